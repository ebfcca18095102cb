"""Seasons: the table, the post, the end of a month and the champion's role."""

import json
from datetime import datetime

import pytest

from bot.demo.routes.channels import MOST_PINS
from bot.ui.transport.permissions import INVITE
from tests.openapi import check_requests
from tests.wire.commands.test_me import me, traces
from tests.wire.loaded import daily, erase, game, listed, said
from tests.wire.nights.evenings import begin_night, play_out, posts
from tests.wire.staging import EN, refused

MINUTE, HOUR, DAY = 60, 3600, 86400
APRIL, MAY = "2026-04-01T00:00Z", "2026-05-01T00:00Z"


@pytest.fixture
def prize(rig):
    """A role that both the bot and the admin can give."""
    prize = rig.guild.add_role("Champion")
    rig.own_role = rig.guild.add_role("Dicecup", rig.discord.bot, manage_roles=True)
    rig.admins = rig.guild.add_role("Admins", rig.mod, manage_roles=True)
    return prize


@pytest.fixture
async def hall(rig, prize):
    hall = rig.guild.add_channel("hall")
    hall.allow(pin_messages=True)
    await set_up(rig, channel=hall, role=prize)
    return hall


async def set_up(rig, person=None, **options):
    options = options or {"channel": rig.channel}
    call = (person or rig.mod).command(rig.channel, "yahtzee-admin season", **options)
    return await rig.done(call)


def at(moment):
    return datetime.fromisoformat(moment).timestamp()


async def until(rig, moment):
    await rig.wait(at(moment) - rig.clock.now())
    await rig.wait(MINUTE)


async def restart(rig, down_for):
    await rig.restart(down_for=down_for)
    await rig.discord.until(lambda: not rig.bot.get_guild(rig.guild.id).unavailable)
    for _ in range(2):
        await rig.wait(MINUTE)


def tables(channel):
    return [message for message in channel.messages if message.has(":0:season")]


def news(channel):
    return [m for m in channel.messages if m.has(":season") and not m.has(":0:season")]


async def test_the_table_needs_no_set_up_and_takes_in_every_rule_set_but_no_practice(rig):
    ann, bob, cyd = rig.ann, rig.bob, rig.cyd
    assert "Nobody has season points" in await said(rig, ann, "leaderboard", by="season")
    await game(rig, {ann: 110, bob: 62, cyd: 18})
    await game(rig, {ann: 1465, bob: 18}, rules="yatzy", mode="party")
    await game(rig, {cyd: 110, bob: 62}, hints=True)
    await game(rig, {cyd: 110, None: 18}, computer="easy")
    await daily(rig, cyd, 110)
    await daily(rig, bob, 62)
    before = ["🥇 Ann · 5 points", "🥈 Bob · 3 points", "🥉 Cyd · 1 point"]
    assert await listed(rig, by="season") == before
    await rig.wait(DAY)
    after = ["🥇 Ann · 5 points", "🥈 Bob · 4 points", "🥉 Cyd · 3 points"]
    assert await listed(rig, by="season", period="all", rules="yacht") == after

    board = (await rig.command(ann, "leaderboard", by="season")).message
    assert not board.has(":rules:switch")
    await rig.choose(ann, ":period:switch", "last_month", board)
    assert "Last month\n\nNobody" in board.text


async def test_last_month_works_for_every_measure_with_periods_and_stats_show_titles(rig):
    for _ in range(3):
        await game(rig, {rig.ann: 110, rig.bob: 62})
    await daily(rig, rig.ann, 62)
    measures = ("wins", "best", "average", "daily", "season")
    await rig.wait(DAY)
    march = [await listed(rig, by=by, period="month") for by in measures]
    assert "👑" not in await said(rig, rig.ann, "stats")
    await until(rig, APRIL)
    await game(rig, {rig.ann: 18, rig.bob: 1465})
    assert all(march)
    assert [await listed(rig, by=by, period="last_month") for by in measures] == march
    assert "👑 Seasons won: **1**\n-# Latest: March 2026" in await said(rig, rig.ann, "stats")
    assert "👑" not in await said(rig, rig.bob, "stats")


async def test_one_command_keeps_one_pinned_post_current_with_few_edits(rig):
    rig.channel.allow(pin_messages=True)
    assert "⚠️" not in (await set_up(rig)).message.text
    [post] = tables(rig.channel)
    assert post.pinned
    assert f"Season · March 2026\nEnds <t:{at(APRIL):.0f}:f>" in post.text
    assert "best 20 results" in post.text
    for _ in range(3):
        await game(rig, {rig.ann: 110, rig.bob: 62})
    await rig.wait(MINUTE)
    assert "🥇 **Ann** · 6 points\n🥈 **Bob** · 3 points" in post.text
    assert post.edits == 1
    assert "You are 2 of 2" in (await rig.tap(rig.bob, ":season", post)).message.text

    post.pinned = False
    await rig.wait(HOUR)
    assert not post.pinned
    post.delete()
    await rig.wait(HOUR)
    [again] = tables(rig.channel)
    assert (again.text, again.pinned) == (post.text, True)


async def test_a_post_that_is_too_old_to_edit_is_replaced(rig, hall):
    rig.discord.refuse_old_edits = True
    await rig.wait(HOUR - 1)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await rig.wait(MINUTE)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await rig.wait(MINUTE)
    [post] = hall.messages
    assert "**Ann** · 4 points" in post.text
    assert post.pinned


async def test_the_champion_is_announced_once_after_days_of_downtime(rig, hall, prize):
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await rig.wait(at(APRIL) - HOUR - rig.clock.now())
    for person, total in ((rig.bob, 110), (rig.cyd, 62), (rig.ann, 18)):
        await daily(rig, person, total)
    for _ in range(2):
        await restart(rig, 3 * DAY)
    [crowning], [post] = news(hall), tables(hall)
    assert "March 2026\n### 👑 **Bob** is the champion!\n🥇 **Bob** · 4 points" in crowning.text
    assert (crowning.pinged, prize.members) == ([rig.bob], {rig.bob})
    assert "April 2026" in post.text
    assert "Past champions**\n👑 **Bob** · March 2026" in post.text

    await game(rig, {rig.ann: 110, rig.bob: 62})
    await until(rig, MAY)
    assert (len(news(hall)), prize.members) == (2, {rig.ann})
    routes = {"pin_message", "get_member", "add_role", "remove_role"}
    assert check_requests(rig.discord.requests) >= routes


@pytest.mark.parametrize("route", ["add_role", "create_message", "edit_message"])
@pytest.mark.parametrize("applied", [False, True])
async def test_a_months_end_that_is_cut_off_at_any_step_happens_once(
    rig, hall, prize, route, applied
):
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await rig.wait(MINUTE)
    fault = rig.discord.faults.fail(route, status=503, applied=applied)
    await rig.wait(at(APRIL) - rig.clock.now())
    assert fault.hits
    await restart(rig, 2 * DAY)
    assert (len(news(hall)), prize.members) == (1, {rig.ann})
    assert "April 2026" in tables(hall)[0].text


async def test_without_history_the_nonce_keeps_a_retry_from_doubling(rig, hall):
    hall.allow(read_message_history=False)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    rig.discord.faults.fail("create_message", status=503, applied=True)
    await until(rig, APRIL)
    await rig.wait(HOUR)
    assert len(news(hall)) == 1


async def test_a_tie_shares_the_title_and_a_lone_player_has_none(rig, hall, prize):
    await me(rig, rig.bob, "off:pings")
    await game(rig, {rig.ann: 110, rig.bob: 110, rig.cyd: 62})
    await until(rig, APRIL)
    assert "**Ann**, **Bob** share the title" in news(hall)[0].text
    assert (news(hall)[0].pinged, prize.members) == ([rig.ann], {rig.ann, rig.bob})

    await daily(rig, rig.cyd, 110)
    await until(rig, MAY)
    assert EN("season-no-champion") in news(hall)[1].text
    assert not prize.members
    await until(rig, "2026-06-01T00:00Z")
    assert len(news(hall)) == 2


async def test_only_a_void_that_changes_the_winner_moves_the_title(rig, hall, prize):
    ann, bob, cyd = rig.ann, rig.bob, rig.cyd
    decisive = await game(rig, {ann: 110, cyd: 62, rig.mod: 18})
    await game(rig, {bob: 110, ann: 62})
    minor = await game(rig, {cyd: 62, rig.mod: 62})
    await until(rig, APRIL)
    await rig.command(rig.mod, "void", game=minor)
    await rig.wait(MINUTE)
    assert (len(news(hall)), prize.members) == (1, {ann})

    await rig.command(rig.mod, "void", game=decisive)
    await rig.wait(MINUTE)
    _, correction = news(hall)
    assert f"{EN('season-corrected')}\n### 👑 **Bob**" in correction.text
    assert prize.members == {bob}
    assert "👑 **Bob** · March" in tables(hall)[0].text
    assert "👑" not in await said(rig, ann, "stats")


async def test_the_month_ends_at_the_servers_midnight_and_only_once(rig, hall):
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await rig.command(rig.mod, "settings", time_zone="Tokyo")
    await until(rig, "2026-03-31T14:58Z")
    assert not news(hall)
    await rig.wait(MINUTE)
    assert len(news(hall)) == 1

    await rig.command(rig.mod, "settings", time_zone="UTC")
    for _ in range(2):
        await game(rig, {rig.ann: 62, rig.bob: 110})
    await rig.wait(HOUR)
    assert "April 2026" in tables(hall)[0].text
    await until(rig, APRIL)
    assert len(news(hall)) == 1
    assert await listed(rig, by="season", period="last_month") == [
        "🥇 Ann · 2 points",
        "🥈 Bob · 1 point",
    ]


async def test_a_deleted_channel_loses_no_title_role_or_announcement(rig, hall, prize):
    await game(rig, {rig.ann: 110, rig.bob: 62})
    hall.delete()
    await until(rig, APRIL)
    assert prize.members == {rig.ann}
    await set_up(rig)
    assert (len(news(rig.channel)), len(tables(rig.channel))) == (1, 1)


@pytest.mark.parametrize("lost", ["view_channel", "send_messages", "embed_links"])
async def test_an_announcement_waits_for_a_lost_permission(rig, hall, prize, lost):
    await game(rig, {rig.ann: 110, rig.bob: 62})
    hall.allow(**{lost: False})
    await until(rig, APRIL)
    assert (news(hall), prize.members) == ([], {rig.ann})
    hall.allow(**{lost: True})
    await rig.command(rig.ann, "help")
    await rig.wait(HOUR)
    assert "**Ann** is the champion" in news(hall)[0].text
    assert "April 2026" in tables(hall)[0].text


CHANGES = {
    "role-permission": lambda rig, prize: rig.own_role.edit(manage_roles=False),
    "role-too-high": lambda rig, prize: prize.edit(position=9),
    "role-powerful": lambda rig, prize: prize.edit(kick_members=True),
    "role-orphaned": lambda rig, prize: rig.admins.take(rig.mod),
    "role-gone": lambda rig, prize: prize.delete(),
}


@pytest.mark.parametrize("reason", CHANGES)
async def test_the_role_is_checked_again_when_it_is_given(rig, hall, prize, reason):
    CHANGES[reason](rig, prize)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await until(rig, APRIL)
    [crowning] = news(hall)
    assert "**Ann** is the champion" in crowning.text
    assert EN(reason) in crowning.text
    assert not prize.members


async def test_a_role_follows_once_the_permission_does_and_a_leaver_holds_nothing_up(rig, prize):
    rig.own_role.edit(manage_roles=False)
    answer = (await set_up(rig, role=prize)).message.text
    assert EN("role-permission") in answer
    assert EN("season-unpinned-permission") in answer
    assert not (INVITE.manage_roles or INVITE.pin_messages)
    await game(rig, {rig.ann: 110, rig.bob: 110})
    rig.ann.leave(rig.guild)
    await until(rig, APRIL)
    rig.own_role.edit(manage_roles=True)
    rig.channel.allow(pin_messages=True)
    await rig.command(rig.bob, "help")
    await rig.wait(HOUR)
    assert (prize.members, tables(rig.channel)[0].pinned) == ({rig.bob}, True)


async def test_a_role_is_taken_only_from_an_admin_who_could_give_it_and_without_powers(rig, prize):
    guild = rig.guild
    moderators, helpers = guild.add_role("Mods", manage_messages=True), guild.add_role("Helpers")
    helpers.allow_in(rig.channel, manage_messages=True)
    # In a channel, this bit only means Manage Permissions.
    lesser = rig.discord.add_person("Lee", manage_guild=True, manage_roles=True)
    guild.add_role("High", lesser)
    for person, role, reason in (
        (lesser, prize, "not-yours"),
        (rig.mod, guild.add_role("Higher"), "not-yours"),
        (rig.mod, moderators, "powerful"),
        (rig.mod, helpers, "powerful"),
        (rig.mod, rig.admins, "powerful"),
        (rig.mod, rig.own_role, "fixed"),
        (rig.mod, guild.everyone, "fixed"),
    ):
        assert EN(f"role-{reason}") in (await set_up(rig, person, role=role)).message.text
    assert refused(await set_up(rig, rig.ann), "admin-only")
    assert not rig.channel.messages

    guild.owner = lesser
    await restart(rig, 0)
    assert "The champion gets" in (await set_up(rig, lesser, role=prize)).message.text


async def test_a_set_up_that_cannot_work_changes_nothing(rig, hall):
    told, untold = rig.guild.add_channel(), rig.guild.add_channel()
    told.allow(embed_links=False)
    untold.permissions.update(send_messages=False)
    for channel in (told, untold):
        assert (
            f"I cannot post in <#{channel.id}>" in (await set_up(rig, channel=channel)).message.text
        )
    assert refused(await set_up(rig, off=True, channel=hall), "season-off-alone")
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await rig.wait(HOUR)
    [post] = hall.messages
    assert "**Ann** · 2 points" in post.text


async def test_a_full_pin_board_is_said_and_a_thread_is_refused(rig, prize):
    thread = rig.channel.add_thread("chat")
    assert refused(
        await rig.command(rig.mod, "season", channel=thread, role=prize), "season-channel"
    )
    rig.channel.allow(pin_messages=True)
    for _ in range(MOST_PINS):
        rig.ann.say(rig.channel, "Keep this").pinned = True
    assert EN("season-unpinned-full") in (await set_up(rig)).message.text


async def test_a_new_channel_a_new_role_and_off_each_tidy_up(rig, hall, prize):
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await until(rig, APRIL)
    other = rig.guild.add_role("Winner")
    other.edit(position=1)
    await set_up(rig, channel=rig.channel, role=other)
    assert (tables(hall), len(tables(rig.channel)), news(rig.channel)) == ([], 1, [])
    assert (prize.members, other.members) == (set(), {rig.ann})

    assert EN("season-off") in (await set_up(rig, off=True)).message.text
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await until(rig, MAY)
    assert (tables(rig.channel), news(rig.channel), other.members) == ([], [], set())
    assert "Seasons won: **2**\n-# Latest: April 2026" in await said(rig, rig.ann, "stats")
    await set_up(rig)
    assert (len(tables(rig.channel)), news(rig.channel)) == (1, [])


async def test_titles_are_exported_and_deleted_and_pass_on(rig, hall, prize):
    await game(rig, {rig.ann: 110, rig.bob: 62, rig.cyd: 18})
    minor = await game(rig, {rig.cyd: 62, rig.mod: 62})
    await until(rig, APRIL)
    for person in (rig.ann, rig.mod):
        export = json.loads((await me(rig, person, ":export")).attachments[0].data)
        assert {key for key, rows in export.items() if rows} == {
            "user_id",
            *(table.removeprefix("all_") for table in await traces(rig, person)),
        }
        assert export["titles" if person is rig.ann else "season_setups"]
        await erase(rig, person)
    await rig.command(rig.mod, "void", game=minor)
    await rig.wait(MINUTE)
    assert await traces(rig, rig.ann) == await traces(rig, rig.mod) == set()
    assert (len(news(hall)), prize.members) == (2, set())
    assert "👑 **Bob** · March" in tables(hall)[0].text


async def test_all_of_it_works_on_each_database(rig_on_each_database):
    rig = rig_on_each_database
    prize = rig.guild.add_role("Champion")
    rig.guild.add_role("Dicecup", rig.discord.bot, manage_roles=True)
    rig.guild.add_role("Admins", rig.mod, manage_roles=True)
    await set_up(rig, role=prize)
    await rig.command(rig.mod, "settings", daily_channel=rig.channel)
    won = await game(rig, {rig.ann: 110, rig.bob: 62, rig.cyd: 18})
    await daily(rig, rig.cyd, 110)
    await daily(rig, rig.bob, 62)
    await until(rig, APRIL)
    assert prize.members == {rig.ann}
    assert any("Winners of 2026-03-11" in message.text for message in rig.channel.messages)
    await erase(rig, rig.bob)
    await rig.command(rig.mod, "void", game=won)
    await rig.wait(MINUTE)
    assert (len(news(rig.channel)), await traces(rig, rig.bob)) == (2, set())
    await set_up(rig, off=True)
    assert (tables(rig.channel), prize.members) == ([], set())


async def test_a_nights_games_count_and_outlast_two_months_of_downtime(rig, hall, prize):
    ann, bob = rig.ann, rig.bob
    await rig.command(rig.mod, "settings", house="in_order")
    await begin_night(rig, ann, bob, games=2, weekly=True)
    first = await play_out(rig, {ann: 1465, bob: 18})
    await rig.wait(MINUTE)
    second = await play_out(rig, {ann: 18, bob: 1465})
    assert await listed(rig, by="season") == ["🥇 Ann · 3 points", "🥇 Bob · 3 points"]
    await rig.command(rig.mod, "void", game=first)

    await restart(rig, down_for=at(MAY) + DAY - rig.clock.now())
    [told], [table] = news(hall), tables(hall)
    assert EN("season-won", names="**Bob**") in told.text
    assert "May 2026" in table.text
    assert "**Bob** · March 2026" in table.text
    assert prize.members == set()
    assert len(posts(rig.channel, "night-ended-missed")) == 1

    await rig.command(rig.mod, "void", game=second)
    for _ in range(2):
        await rig.wait(MINUTE)
    assert EN("season-corrected") in news(hall)[1].text
    assert "March 2026" not in table.text
