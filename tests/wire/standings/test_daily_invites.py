"""The daily game's post, its Share strip, and the greeting in a new server."""

import re
from dataclasses import replace

import pytest

from bot.engine.turn import Turn
from tests.wire.loaded import daily, erase, fill_cards
from tests.wire.staging import EN, refused

MINUTE, HOUR, DAY = 60, 3600, 86400


@pytest.fixture
async def news(rig):
    news = rig.guild.add_channel("news")
    await rig.command(rig.mod, "settings", daily_channel=news)
    await rig.wait(1)
    return news


def posts(channel):
    return [message for message in channel.messages if message.has(":daily")]


def dates(channel):
    return [re.search(r"2026-(\S+)", post.text)[1] for post in posts(channel)]


async def test_the_days_one_post_plays_and_lists_who_has(rig, news):
    await rig.command(rig.mod, "settings", allow_channel=rig.channel)
    [post] = posts(news)
    assert EN("daily-nobody-yet") in post.text
    for person, total in ((rig.ann, 62), (rig.bob, 110)):
        board = (await rig.tap(person, ":daily", post)).message
        assert board.ephemeral
        await fill_cards(rig, {person: total}, board)
    await rig.wait(MINUTE)
    assert posts(news) == [post]
    assert "Played today: 2**\n🥇 **Bob** · 110\n🥈 **Ann** · 62" in post.text
    assert "Server streak: 1 day" in post.text
    assert post.edits == 1

    await erase(rig, rig.bob)
    await rig.wait(MINUTE)
    assert "Bob" not in post.text


async def test_the_next_day_has_the_winners_the_seed_and_ones_own_review(rig, news):
    table = await rig.table(await daily(rig, rig.ann, 62))
    await daily(rig, rig.bob, 110)
    await rig.wait(MINUTE)
    assert table.seed.hex() not in posts(news)[0].text
    for down_for in (DAY, HOUR):
        await rig.restart(down_for=down_for)
        await rig.wait(1)
    first, post = posts(news)
    assert "Yesterday’s winners**\n🥇 **Bob** · 110\n🥈 **Ann** · 62\n" in post.text

    results = (await rig.tap(rig.ann, ":day", post)).message
    assert table.seed.hex() not in post.text + results.text
    assert table.seed.hex() in (await rig.tap(rig.ann, ":fair", results)).message.text
    assert "2 players finished" in results.text
    assert "Played like" in (await rig.tap(rig.ann, ":review", results)).message.text
    assert not (await rig.tap(rig.cyd, ":day", post)).message.has(":review")
    board = (await rig.tap(rig.cyd, ":daily", first)).message
    assert (await rig.table(board)).day == "2026-03-12"


async def test_the_servers_streak_takes_anyones_game_and_breaks_on_an_empty_day(rig, news):
    streaks = []
    for person in (rig.ann, rig.bob, None, rig.ann):
        if person:
            await daily(rig, person, 62)
        await rig.wait(DAY)
        streaks.append(re.findall(r"Server streak: (\d)", posts(news)[-1].text))
    assert streaks == [["1"], ["2"], [], ["1"]]


async def test_it_rests_after_seven_empty_days_and_wakes_at_the_next_game(rig, news):
    await daily(rig, rig.ann, 62)
    for _ in range(10):
        await rig.wait(DAY)
    assert dates(news) == [f"03-{day}" for day in range(11, 19)]
    assert "Winners of 2026-03-11" in posts(news)[-1].text
    await rig.command(rig.bob, "daily")
    await rig.wait(1)
    await rig.wait(DAY)
    assert dates(news)[8:] == ["03-21", "03-22"]


async def test_the_winners_are_told_after_any_downtime(rig, news):
    await daily(rig, rig.ann, 62)
    await rig.restart(down_for=20 * DAY)
    for seconds in (1, DAY):
        await rig.wait(seconds)
    assert dates(news) == ["03-11", "03-31"]
    assert "**Ann** · 62" in posts(news)[-1].text


async def test_a_post_whose_reply_was_lost_is_found_again_hours_later(rig, news):
    rig.discord.faults.fail("create_message", status=503, applied=True)
    await rig.wait(12 * HOUR)
    await rig.restart(down_for=5 * HOUR)
    await daily(rig, rig.ann, 62)
    await rig.wait(MINUTE)
    assert dates(news) == ["03-11", "03-12"]
    assert "**Ann** · 62" in posts(news)[-1].text


async def test_a_deleted_post_returns_a_new_channel_gets_it_and_reset_ends_it(rig, news):
    posts(news)[0].delete()
    await daily(rig, rig.ann, 62)
    await rig.wait(MINUTE)
    assert dates(news) == ["03-11"]
    await rig.command(rig.mod, "settings", daily_channel=rig.channel)
    await rig.wait(1)
    assert (dates(news), dates(rig.channel)) == ([], ["03-11"])
    await rig.command(rig.mod, "settings", reset="daily_channel")
    await rig.wait(DAY)
    assert dates(rig.channel) == ["03-11"]


async def test_a_deleted_post_returns_within_the_hour_or_when_someone_opens_their_game(rig, news):
    await rig.command(rig.ann, "daily")
    await rig.wait(MINUTE)
    posts(news)[0].delete()
    await rig.wait(HOUR)
    assert dates(news) == ["03-11"]
    posts(news)[0].delete()
    await rig.command(rig.ann, "daily")
    await rig.wait(MINUTE)
    assert dates(news) == ["03-11"]


async def test_share_works_in_the_daily_channel_where_games_may_not_start(rig, news):
    await rig.command(rig.mod, "settings", allow_channel=rig.channel)
    result = await daily(rig, rig.ann, 62, channel=news)
    shared = (await rig.tap(rig.ann, ":share", result)).message
    assert shared in news.messages and "**Ann** scored **62**" in shared.text


async def test_a_result_says_that_season_points_come_at_midnight_unless_it_is_void(rig):
    result = await daily(rig, rig.ann, 62)
    assert EN("daily-season-points") in result.text
    await rig.command(rig.mod, "void", game=(await rig.table(result)).id)
    assert EN("daily-season-points") not in (await rig.command(rig.ann, "daily")).message.text


async def test_the_post_speaks_the_admins_language_until_the_server_has_one(rig):
    admin = rig.discord.add_person("Ola", locale="pl", manage_guild=True)
    await rig.command(admin, "settings", daily_channel=rig.channel)
    await rig.wait(1)
    assert "Gra dnia" in posts(rig.channel)[0].text
    await rig.command(admin, "settings", language="hu")
    await rig.wait(MINUTE)
    assert "Napi játék" in posts(rig.channel)[0].text


async def test_share_has_a_square_for_each_round_and_play_and_no_die_or_box(rig):
    board = (await rig.command(rig.ann, "daily")).message
    table = await rig.table(board)
    solver = await rig.bot.services.coach.solver(table.rules)

    def play(table):
        """Perfectly, but for round 3, which takes the worst box after one roll."""
        game = table.game
        while not game.over:
            seat = game.seats[0]
            if seat.turn == Turn():
                game = game.roll(0)
                continue
            ranked = solver.rank(seat.card, seat.turn)
            option = [each for each in ranked if each.box][-1] if game.round == 3 else ranked[0]
            if option.box:
                game = game.score(0, option.box)
            else:
                free = list(seat.turn.dice)
                for face in option.keep:
                    free[free.index(face)] = None
                game = game.hold(0, {at for at, face in enumerate(free) if face is None}).roll(0)
        return replace(table, game=game)

    total = (await rig.bot.services.tables.change(table.id, play)).game.total(0)
    result = (await rig.command(rig.ann, "daily")).message
    shared = (await rig.tap(rig.ann, ":share", result)).message
    assert not shared.ephemeral
    assert shared.text.splitlines() == [
        f"🎲 **Ann** scored **{total}** in the daily game of 2026-03-11",
        "🟩🟩⬜🟩🟩🟩🟩",
        "🟩" * 6,
        f"-# {EN('daily-squares')}",
        "🏅 Rank 1 of 1",
        "🔥 Streak: 1 day",
    ]
    assert "Round 1 of 13" in (await rig.tap(rig.bob, ":daily", shared)).message.text


def new_server(rig, **options):
    guild = rig.discord.add_guild(with_bot=False, **options)
    return guild, [guild.add_channel(name) for name in ("rules", "general", "welcome")]


async def arrive(rig, guild):
    await rig.bot.wait_until_ready()
    joined = rig.bot.wait_for("guild_join", timeout=10)
    guild.add_bot()
    await joined
    await rig.settle()
    await rig.wait(1)


async def test_the_bot_says_hello_once_with_play_daily_and_set_up(rig):
    guild, (_, _, welcome) = new_server(rig)
    guild.system_channel = welcome
    await arrive(rig, guild)
    await rig.restart(down_for=HOUR)
    guild.remove_bot()
    await arrive(rig, guild)
    [hello] = [message for channel in guild.channels.values() for message in channel.messages]
    assert hello.channel is welcome
    assert [control["label"] for control in hello.controls] == ["Play", "Daily", "Set up"]

    assert "Round 1 of 13" in (await rig.tap(rig.ann, ":daily", hello)).message.text
    assert refused(await rig.tap(rig.ann, ":setup", hello), "admin-only")
    assert (await rig.tap(rig.mod, ":setup", hello)).message.has(":recommended")
    await rig.tap(rig.ann, ":play", hello)
    assert rig.board(welcome).has(":begin")
    assert hello.has(":play")
    assert not rig.channel.messages


async def test_hello_goes_where_the_bot_may_write_or_nowhere(rig):
    guild, (rules, general, _) = new_server(rig, locale="pl", community=True)
    guild.system_channel = rules
    rules.allow(send_messages=False)
    await arrive(rig, guild)
    assert "Cześć" in general.messages[0].text

    closed, channels = new_server(rig)
    for channel in channels:
        channel.allow(view_channel=False)
    await arrive(rig, closed)
    assert not [request for request in rig.discord.requests if request.status == 403]


async def test_a_server_that_was_joined_while_the_bot_was_down_is_greeted(rig):
    guild, (first, *_) = new_server(rig)
    await rig.stop_bot()
    guild.add_bot()
    await rig.start_bot()
    await rig.bot.wait_until_ready()
    await rig.settle()
    await rig.wait(1)
    assert len(first.messages) == 1
