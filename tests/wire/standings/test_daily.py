"""The daily game."""

import json
import re
from datetime import datetime
from itertools import permutations
from zoneinfo import ZoneInfo

import pytest

from bot.store.queries.standings import MEASURES
from tests.rig import game_id_on
from tests.wire.loaded import daily, erase, fill_cards, game, listed, more_stats, said, verified

HOUR, DAY = 3600, 86400


def at(moment):
    return datetime.fromisoformat(moment).timestamp()


async def wait_until(rig, moment):
    await rig.wait(at(moment) - rig.clock.now())


async def board_of(rig, person, **options):
    return (await rig.command(person, "daily", **options)).message


async def test_a_server_shares_one_set_of_dice_on_private_boards_that_hold_no_channel(rig):
    boards = {person: await board_of(rig, person) for person in (rig.ann, rig.bob)}
    for person, board in boards.items():
        await rig.tap(person, ":roll", board)
        assert board.ephemeral
    ann, bob = [(await rig.table(board)).game for board in boards.values()]
    assert (ann.cup, ann.seats[0].turn) == (bob.cup, bob.seats[0].turn)
    assert not rig.channel.messages
    assert "New game" in await said(rig, rig.ann, "start")


async def test_the_seed_is_another_in_each_server_and_on_each_day_and_there_is_none_in_a_dm(rig):
    boards = [await board_of(rig, rig.ann)]
    boards.append(await board_of(rig, rig.ann, channel=rig.discord.add_guild().add_channel()))
    await rig.wait(DAY)
    boards.append(await board_of(rig, rig.ann))
    assert len({(await rig.table(board)).seed for board in boards}) == 3
    assert "only in a server" in await said(rig, rig.ann, "daily", channel=rig.ann.dm)


async def test_asking_at_once_opens_one_day_and_one_attempt_each(rig_on_each_database):
    rig = rig_on_each_database
    calls = [person.command(rig.channel, "yahtzee daily") for person in (rig.ann, rig.bob) * 2]
    boards = [await call.reply() for call in calls]
    await rig.settle()
    assert len(set(map(game_id_on, boards))) == 2
    assert len({(await rig.table(board)).seed for board in boards}) == 1


async def test_a_game_resumes_across_a_restart_and_stops_at_midnight(rig):
    board = await board_of(rig, rig.ann)
    await rig.turn(rig.ann, board)
    await rig.tap(rig.ann, ":roll", board)
    await rig.tap(rig.ann, ":hold:2", board)
    await rig.restart(down_for=HOUR)
    resumed = await board_of(rig, rig.ann, channel=rig.guild.add_channel())
    assert (resumed.text, resumed.components) == (board.text, board.components)

    await wait_until(rig, "2026-03-11T23:59:59Z")
    await rig.tap(rig.ann, ":roll", board)
    assert "Roll 2 of 3" in board.text
    await rig.restart(down_for=1)
    assert "That day has closed" in (await rig.tap(rig.ann, ":roll", board)).message.text
    await rig.wait(1)
    assert await rig.rows("SELECT * FROM results") == []
    assert not (await verified(rig, rig.ann))["over"]
    assert "Round 1 of 13" in await said(rig, rig.ann, "daily")


async def test_a_finished_game_gives_rank_streak_and_the_perfect_score_and_no_second_go(rig):
    await daily(rig, rig.bob, 110)
    board = await board_of(rig, rig.ann)
    for _ in range(13):
        await rig.turn(rig.ann, board)
    table = await rig.table(board)
    total, perfect = table.game.total(0), await rig.bot.services.coach.perfect_score(table.game)

    assert f"**Ann** scored {total}" in board.text
    assert f"Rank {1 if total >= 110 else 2} of 2" in board.text
    assert "Streak: 1 day" in board.text
    assert f"Perfect play scored {perfect} with these dice" in board.text
    assert (await board_of(rig, rig.ann)).text == board.text


async def test_a_streak_grows_by_the_day_and_breaks_on_a_missed_one(rig):
    streaks = []
    for days in (0, 1, 1, 2):
        await rig.wait(days * DAY)
        streaks += re.findall(r"Streak: (\d)", (await daily(rig, rig.ann, 62)).text)
    assert streaks == ["1", "2", "3", "1"]
    assert "Daily streak: **1**\n-# Longest so far: 3" in await said(rig, rig.ann, "stats")


async def test_the_seed_the_record_and_the_review_open_only_when_the_day_closes(rig):
    result = await board_of(rig, rig.ann)
    for _ in range(13):
        await rig.turn(rig.ann, result)
    quitter = await board_of(rig, rig.bob)
    await erase(rig, rig.bob)
    table = await rig.table(result)
    await rig.command(rig.mod, "void", game=table.id)
    await wait_until(rig, "2026-03-11T23:59:59Z")

    refusal = "open when its day closes"
    assert not result.has(":review")
    for name in ("review", "record"):
        assert refusal in await said(rig, rig.ann, name)
        assert refusal in await said(rig, rig.ann, name, game=table.id, channel=rig.ann.dm)
        assert refusal in await said(rig, rig.mod, name, game=game_id_on(quitter))
    await rig.tap(rig.ann, ":export", (await rig.command(rig.ann, "me")).message)
    assert table.seed.hex() not in repr([(r.body, r.files) for r in rig.discord.requests])

    await rig.wait(1)
    assert (await verified(rig, rig.ann))["seed"] == table.seed.hex()
    assert "Played like" in await said(rig, rig.ann, "review")


async def test_luck_and_points_given_away_wait_for_the_day_to_close(rig):
    async def exported():
        menu = (await rig.command(rig.ann, "me")).message
        [file] = (await rig.tap(rig.ann, ":export", menu)).message.attachments
        return json.loads(file.data)["results"][0]["given_away"]

    await daily(rig, rig.ann, 110)
    assert "Luck" not in (await more_stats(rig, rig.ann)).text
    assert await exported() is None
    await rig.wait(DAY)
    assert "Luck" in (await more_stats(rig, rig.ann)).text
    assert await exported() > 0


async def test_stats_give_away_no_box_or_die_of_the_open_day(rig):
    async def behind(part):
        games = await more_stats(rig, rig.bob, player=rig.ann)
        return (await rig.tap(rig.bob, f":{part}:profile", games)).message.text

    async def details():
        return await behind("boxes"), await behind("faces")

    await daily(rig, rig.ann, 62)
    assert not (await more_stats(rig, rig.bob, player=rig.ann)).has(":boxes:profile")
    assert "Daily: 1" in (await more_stats(rig, rig.ann)).text
    await rig.wait(DAY)
    yesterdays = await details()
    await daily(rig, rig.ann, 1465)
    assert await details() == yesterdays
    await rig.wait(DAY)
    assert "Fives of a kind: **13**" in await behind("boxes")


@pytest.mark.parametrize(
    ("zone", "opened", "closes"),
    [
        ("Europe/Warsaw", "2026-03-29T00:00+01:00", "2026-03-30T00:00+02:00"),
        ("Europe/Budapest", "2026-10-25T00:00+02:00", "2026-10-26T00:00+01:00"),
        ("America/Santiago", "2026-09-05T12:00-04:00", "2026-09-06T01:00-03:00"),
    ],
    ids=["23 hours", "25 hours", "no midnight"],
)
async def test_a_day_ends_at_the_servers_midnight_when_the_clocks_change(rig, zone, opened, closes):
    await rig.command(rig.mod, "settings", time_zone=zone)
    await wait_until(rig, opened)
    board = await board_of(rig, rig.ann)
    assert f"<t:{at(closes):.0f}:R>" in board.text
    await rig.wait(at(closes) - 1 - rig.clock.now())
    assert game_id_on(await board_of(rig, rig.ann)) == game_id_on(board)
    await rig.wait(1)
    assert (await rig.table(await board_of(rig, rig.ann))).day == closes[:10]


@pytest.mark.parametrize(
    ("zone", "next_closes"),
    [("Pacific/Honolulu", "2026-03-13T00:00-10:00"), ("Asia/Tokyo", "2026-03-13T00:00+09:00")],
)
async def test_new_settings_change_no_open_day_and_give_no_day_twice(rig, zone, next_closes):
    result = await daily(rig, rig.ann, 110)
    await rig.command(rig.mod, "settings", time_zone=zone, rules="yacht")
    await wait_until(rig, "2026-03-11T23:00Z")
    assert (await board_of(rig, rig.ann)).text == result.text
    assert "Round 1 of 13** · Classic" in await said(rig, rig.bob, "daily")
    assert await listed(rig, by="daily") == ["🥇 Ann · 110"]

    await wait_until(rig, "2026-03-12T00:00Z")
    table = await rig.table(await board_of(rig, rig.ann))
    assert (table.day, table.rules.key) == ("2026-03-12", "yacht")
    assert table.timer.deadline == at(next_closes)


@pytest.mark.parametrize("until_round", [1, 5, 99])
async def test_deleting_ones_data_gives_no_second_attempt_that_day(rig, until_round):
    await fill_cards(rig, {rig.ann: 62}, await board_of(rig, rig.ann), until_round=until_round)
    board = await board_of(rig, rig.ann)
    await erase(rig, rig.ann)
    await rig.restart()
    await rig.tap(rig.ann, ":share" if board.has(":share") else ":roll", board)

    assert not rig.channel.messages
    assert "That day has closed" not in board.text
    assert "You have had today’s attempt" in await said(rig, rig.ann, "daily")
    assert await listed(rig, by="daily") == []
    await rig.wait(DAY)
    assert await rig.rows("SELECT * FROM attempts") == []
    assert "Round 1 of" in await said(rig, rig.ann, "daily")


async def test_a_daily_game_counts_on_its_own_board_and_no_other(rig):
    assert "/yahtzee daily" in await said(rig, rig.ann, "leaderboard", by="daily")
    await daily(rig, rig.ann, 110)
    await rig.wait(DAY)
    await daily(rig, rig.ann, 18)
    await daily(rig, rig.bob, 62)
    assert [by for by in MEASURES if await listed(rig, by=by)] == ["daily", "season"]
    assert await listed(rig, by="daily") == ["🥇 Bob · 62", "🥈 Ann · 18"]
    assert await listed(rig, by="daily", period="week") == [
        "🥇 Ann · 128 in 2 days",
        "🥈 Bob · 62",
    ]


async def test_a_results_channel_that_is_out_of_reach_is_tried_once(rig):
    await rig.command(rig.mod, "settings", daily_channel=rig.guild.add_channel())
    await daily(rig, rig.ann, 62)
    refused = rig.discord.faults.fail("create_message", code=50013).always()
    await rig.wait(DAY)
    await rig.wait(HOUR)
    assert len(refused.hits) == 1


async def test_a_results_channel_that_the_bot_cannot_post_in_is_refused(rig):
    channel = rig.guild.add_channel()
    channel.permissions.update(send_messages=False)
    call = await rig.command(rig.mod, "settings", daily_channel=channel)
    assert f"I cannot post in <#{channel.id}>" in call.message.text
    assert "Daily post: **off**" in (await rig.command(rig.mod, "settings")).message.text


async def test_the_first_players_language_does_not_change_the_rules_from_day_to_day(rig):
    await board_of(rig, rig.ann)
    await rig.wait(DAY)
    hungarian = rig.discord.add_person("Zoli", locale="hu")
    assert (await rig.table(await board_of(rig, hungarian))).options.rules == "classic"


ZONES = ("Pacific/Pago_Pago", "UTC", "Pacific/Kiritimati")


@pytest.mark.parametrize(
    ("old", "new"), [*permutations(ZONES, 2), ("Pacific/Honolulu", "Pacific/Auckland")]
)
@pytest.mark.parametrize("hour", [10.5, 23.5])
async def test_moving_the_time_zone_keeps_todays_games_and_every_streak(rig, old, new, hour):
    await rig.command(rig.mod, "settings", time_zone=old)
    await rig.wait((hour + 12) * HOUR)
    await daily(rig, rig.ann, 62)
    await game(rig, {rig.bob: 110})
    await rig.command(rig.mod, "settings", time_zone=new)
    assert await listed(rig, by="best", period="today") == ["🥇 Bob · 110"]
    assert await listed(rig, by="daily") == ["🥇 Ann · 62"]

    for streak in (1, 2):
        assert f"Daily streak: **{streak}**" in await said(rig, rig.ann, "stats")
        closes_at = (await rig.bot.services.daily.open_day(rig.guild.id)).closes_at
        await rig.wait(closes_at - rig.clock.now())
        assert f"Daily streak: **{streak}**" in await said(rig, rig.ann, "stats")
        assert f"Streak: {streak + 1} days" in (await daily(rig, rig.ann, 62)).text
    closes_at = (await rig.bot.services.daily.open_day(rig.guild.id)).closes_at
    assert f"{datetime.fromtimestamp(closes_at, ZoneInfo(new)):%H:%M}" == "00:00"
    await rig.wait(closes_at - rig.clock.now() + DAY)
    assert "Streak: 1 day" in (await daily(rig, rig.ann, 62)).text
