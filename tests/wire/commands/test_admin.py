from bot.services.guilds import GuildSettings
from bot.store.queries import guilds
from tests.rig import NOON, game_id_on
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
    [choice] = (await typing).choices
    assert choice["value"] == "Europe/Budapest"
    assert choice["name"] == "Europe/Budapest · now 13:00 (UTC+01:00)"
    for zone in ("Mars/Olympus", "Europe", "localtime", "../UTC"):
        call = await rig.command(rig.mod, "settings", time_zone=zone, pace="slow")
        assert refused(call, "no-such-zone")
    assert await settings(rig) == GuildSettings()


async def test_a_zone_is_stored_by_its_iana_name_and_shown_with_its_time(rig):
    shown = note(await rig.command(rig.mod, "settings", time_zone="est")).text
    assert "`America/New_York` · now 08:00 (UTC−04:00)" in shown
    assert "summer time" not in shown
    shown = note(await rig.command(rig.mod, "settings", time_zone="GMT+2")).text
    assert "now 14:00 (UTC+02:00)" in shown
    assert "no summer time" in shown
    assert "several" in note(await rig.command(rig.mod, "settings", time_zone="Australia")).text
    assert (await settings(rig)).time_zone == "Etc/GMT-2"


async def test_a_zone_that_the_release_stored_keeps_its_meaning(rig):
    await rig.bot.services.db.write(guilds.save(rig.guild.id, '{"time_zone": "EST"}'))
    shown = note(await rig.command(rig.mod, "settings", pace="slow")).text
    assert "`EST` · now 07:00 (UTC−05:00)" in shown


async def may_start(rig, *channels):
    found = []
    for channel in channels:
        found.append((await rig.command(rig.ann, "daily", channel=channel)).message.has(":roll"))
    return found


async def test_a_channel_is_barred_on_a_fresh_server_with_its_threads_until_it_is_allowed(rig):
    places = (rig.channel, rig.channel.add_thread("aside"), rig.guild.add_channel())
    shown = note(await rig.command(rig.mod, "settings", disallow_channel=rig.channel)).text
    assert f"all but <#{rig.channel.id}>" in shown
    assert refused(await rig.command(rig.ann, "start"), "channel-barred")
    assert await may_start(rig, *places) == [False, False, True]
    await rig.command(rig.mod, "settings", allow_channel=rig.channel)
    assert await may_start(rig, *places) == [True, True, True]


async def test_disallowing_the_only_allowed_channel_opens_no_other(rig):
    places = (rig.channel, rig.guild.add_channel())
    await rig.command(rig.mod, "settings", allow_channel=rig.channel)
    shown = note(await rig.command(rig.mod, "settings", disallow_channel=rig.channel)).text
    assert "Allowed channels: none" in shown
    assert await may_start(rig, *places) == [False, False]
    await rig.command(rig.mod, "settings", allow_channel=places[1])
    assert await may_start(rig, *places) == [False, True]
    await rig.command(rig.mod, "settings", disallow_channel=places[1])
    await rig.command(rig.mod, "settings", reset="channels")
    assert await settings(rig) == GuildSettings()


async def test_a_results_channel_hears_only_of_saved_settings_in_their_language(rig):
    news, other = rig.guild.add_channel(), rig.guild.add_channel()
    await rig.command(rig.mod, "settings", allow_channel=rig.channel)
    before = await settings(rig)
    call = await rig.command(rig.mod, "settings", daily_channel=news, disallow_channel=other)
    assert refused(call, "channel-not-listed")
    call = await rig.command(rig.mod, "settings", allow_channel=news, disallow_channel=news)
    assert refused(call, "allow-and-disallow")
    other.permissions.update(send_messages=False)
    await rig.command(rig.mod, "settings", daily_channel=other, language="hu", time_zone="Tokyo")
    assert (await settings(rig), news.messages) == (before, [])
    await rig.command(rig.mod, "settings", daily_channel=news, language="pl")
    assert [message.text for message in news.messages] == [rig.bot.words("pl")("daily-here")]


async def test_settings_give_the_daily_rules_their_cause_and_when_a_change_applies(rig):
    async def shown(**options):
        return note(await rig.command(rig.mod, "settings", **options)).text

    async def daily_page():
        panel = note(await rig.command(rig.mod, "settings"))
        return (await rig.tap(rig.mod, ":daily-page", panel)).message.text

    assert "Daily rules: by the first player’s language" in await daily_page()
    await rig.command(rig.discord.add_person("Ola", locale="pl"), "daily")
    assert "Daily rules: Polish" in await daily_page()
    assert EN("settings-daily-kept") in await daily_page()
    assert f"From <t:{NOON + 12 * 3600:.0f}:f>: Yacht." in await shown(rules="yacht")
    assert "Daily rules: Polish" in await daily_page()
    await rig.wait(12 * 3600)
    assert "From <t:" not in await shown()
    assert "Daily rules: Yacht\n" in await daily_page()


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
    assert note(call).content == EN("void-done", game=game)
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
