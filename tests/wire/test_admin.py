from bot.services.guilds import GuildSettings
from tests.rig import game_id_on
from tests.wire.staging import EN, finish, note, refused, results


async def settings(rig):
    return await rig.bot.services.guilds.settings(rig.guild.id)


async def test_the_permission_is_checked_when_the_command_runs(rig):
    await rig.begin(rig.ann)
    await finish(rig, 100)
    moderator = rig.discord.add_person("Moderator", manage_messages=True)
    assert refused(await rig.command(moderator, "settings", language="pl"), "admin-only")
    assert refused(await rig.command(moderator, "void", game=game_id_on(rig.board())), "admin-only")
    assert await settings(rig) == GuildSettings()
    assert await results(rig) == {rig.ann: (100, 1, 0)}


async def test_settings_add_up_outlast_a_restart_and_stay_in_their_server(rig_on_each_database):
    rig = rig_on_each_database
    await rig.command(rig.mod, "settings", rules="yacht", time_zone="america/new york")
    await rig.command(rig.mod, "settings", pace="blitz", language="hu")
    await rig.restart()
    shown = note(await rig.command(rig.mod, "settings")).text
    assert all(word in shown for word in ("Magyar", "Yacht", "Blitz", "America/New_York"))
    elsewhere = rig.discord.add_guild().add_channel()
    named, started = {"rules": "yatzy", "pace": "slow"}, []
    for channel, options in ((rig.channel, {}), (elsewhere, {}), (rig.guild.add_channel(), named)):
        await rig.command(rig.ann, "start", channel=channel, **options)
        chosen = (await rig.table(rig.board(channel))).options
        started.append((chosen.language, chosen.rules, chosen.pace))
    assert started == [("hu", "yacht", "blitz"), ("en", "classic", "live"), ("hu", "yatzy", "slow")]
    await rig.command(rig.mod, "settings", language="auto", rules="auto")
    assert await settings(rig) == GuildSettings(pace="blitz", time_zone="America/New_York")


async def test_time_zones_are_suggested_and_an_unknown_one_changes_nothing(rig):
    typing = rig.mod.autocomplete(rig.channel, "yahtzee-admin settings", time_zone="budap")
    assert [choice["value"] for choice in (await typing).choices] == ["Europe/Budapest"]
    for zone in ("Mars/Olympus", "Europe", "localtime", "../UTC"):
        call = await rig.command(rig.mod, "settings", time_zone=zone, pace="slow")
        assert refused(call, "no-such-zone")
    assert await settings(rig) == GuildSettings()


async def test_games_start_only_in_allowed_channels_and_running_ones_go_on(rig):
    games = rig.guild.add_channel("games")
    await rig.begin(rig.ann)
    await rig.command(rig.mod, "settings", allow_channel=games)
    await finish(rig, 100)
    for call in (await rig.command(rig.ann, "start"), await rig.tap(rig.ann, ":rematch")):
        assert refused(call, "channel-not-allowed", channels=f"<#{games.id}>")
    for channel in (games, games.add_thread("more")):
        await rig.command(rig.ann, "start", channel=channel)
        assert rig.boards(channel)
    await rig.command(rig.mod, "settings", reset="channels")
    await rig.command(rig.ann, "start")
    assert "New game" in rig.board().text


async def test_the_list_of_channels_grows_and_shrinks_within_its_limit(rig):
    first, *middle, last = (rig.guild.add_channel() for _ in range(41))
    for channel in (first, first, *middle):
        await rig.command(rig.mod, "settings", allow_channel=channel)
    call = await rig.command(rig.mod, "settings", allow_channel=last)
    assert refused(call, "too-many-channels", limit=40)
    call = await rig.command(rig.mod, "settings", disallow_channel=last)
    assert refused(call, "channel-not-listed")
    await rig.command(rig.mod, "settings", allow_channel=last, disallow_channel=first)
    assert (await settings(rig)).channels == tuple(channel.id for channel in (*middle, last))


async def test_void_strikes_a_game_from_the_standings_once(rig_on_each_database):
    rig = rig_on_each_database
    await rig.begin(rig.ann)
    await finish(rig, 100)
    await rig.begin(rig.ann, rig.bob)
    game = game_id_on(rig.board())
    assert refused(await rig.command(rig.mod, "void", game=game), "nothing-to-void")
    await finish(rig, 300, 200)
    typing = await rig.mod.autocomplete(rig.channel, "yahtzee-admin void", game=game[:5].lower())
    assert game in [choice["value"] for choice in typing.choices]
    call = await rig.command(rig.mod, "void", game=f" {game.lower()} ")
    assert note(call).text == EN("void-done", game=game)
    assert EN("voided") in rig.board().text
    best = (await rig.command(rig.ann, "leaderboard", by="best")).message.text
    assert "🥇 **Ann** · 100" in best
    assert "Bob" not in best
    assert refused(await rig.command(rig.mod, "void", game=game), "nothing-to-void")


async def test_void_reaches_no_other_servers_games(rig):
    await rig.begin(rig.ann)
    await finish(rig, 100)
    elsewhere = rig.discord.add_guild().add_channel()
    for game in (game_id_on(rig.board()), "nonsense", "?"):
        call = await rig.command(rig.mod, "void", game=game, channel=elsewhere)
        assert refused(call, "no-such-game")
    assert await results(rig) == {rig.ann: (100, 1, 0)}
