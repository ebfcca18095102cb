"""Nights, seasons, chats, house rules and drills go on from where a release left them."""

import pytest

from tests.released.conftest import RELEASES
from tests.released.test_old_controls import levels, people
from tests.wire.loaded import fill_cards
from tests.wire.staging import EN, note

pytestmark = pytest.mark.parametrize("release", RELEASES[1:], indirect=True)


async def nights(old):
    found = await old.rig.bot.services.nights.of_server(old.rig.guild.id)
    return {old.rig.discord.channels[night.plan.channel_id].name: night for night in found}


async def test_a_night_that_was_signed_up_for_takes_more_people_and_begins(old):
    rig, channel = old.rig, old.posted["coming night"].channel
    assert "Cyd" in (await old.use(rig.cyd, "coming night", ":attend")).original.text
    await old.use(rig.bob, "coming night", ":attend")
    await rig.wait((await nights(old))[channel.name].starts_at - rig.clock.now())
    assert people(await rig.table(rig.board(channel))) == {rig.ann.id, rig.cyd.id}


async def test_a_night_under_way_seats_its_second_game_and_crowns_a_winner(old):
    rig, channel = old.rig, old.posted["night"].channel
    await old.use(rig.cyd, "night, sign-up", ":attend")
    await old.use(rig.mod, "night, reminder", ":night-in")
    await old.use(rig.cyd, "night, reminder", ":night-out")
    totals = {rig.ann: 1465, rig.bob: 18, rig.mod: 62}
    await fill_cards(rig, totals, (await rig.command(rig.ann, "board", channel=channel)).message)
    for seconds in (1, 60):
        await rig.wait(seconds)
    assert people(await rig.table(rig.board(channel))) == {person.id for person in totals}
    await fill_cards(rig, totals, rig.board(channel))
    await rig.wait(1)
    assert channel.messages[-1].content.startswith("## 👑 **Ann**")


async def test_the_list_of_nights_resumes_and_cancels(old):
    before = await nights(old)
    await old.use(old.rig.mod, "nights", ":night-resume")
    asked = await old.use(old.rig.mod, "nights", f"{before['coming night'].id}:night-cancel")
    await old.rig.tap(old.rig.mod, ":confirm", asked.message)
    after = await nights(old)
    assert (before["paused night"].stage, after["paused night"].stage) == ("paused", "planned")
    assert "coming night" not in after


async def test_a_title_stays_and_its_role_passes_to_the_next_champion(old):
    rig, hall = old.rig, old.posted["season"].channel
    [champion] = old.prize.members
    assert "luty 2026" in (await rig.command(champion, "stats", rules="classic")).original.text
    assert "1 of 2" in note(await old.use(champion, "champion", ":season")).text
    assert "March 2026" in note(await old.use(rig.ann, "season", ":season")).text
    for seconds in (20 * 86400, 60, 60):
        await rig.wait(seconds)
    winners = await rig.rows("SELECT user_id FROM titles WHERE month = '2026-03'")
    assert {(person.id,) for person in old.prize.members} == set(winners) != {(champion.id,)}
    for control in ("2026-02:1:season", "2026-03:1:season", ":0:season"):
        assert sum(message.has(control) for message in hall.messages) == 1


async def test_a_chats_menu_nudge_and_going_on(old):
    rig, absent = old.rig, await old.mover("chat")
    waiting = rig.ann if absent is rig.bob else rig.bob
    assert (await old.use(waiting, "chat", ":menu")).messages[0].has(":go-on")
    assert (await old.use(waiting, "chat, menu", ":nudge")).original.has(":go-on")
    await old.use(waiting, "chat, menu", ":end")
    assert len((await old.table("chat")).end_voters) == 1
    await rig.wait(600)
    await old.use(waiting, "chat, nudged", ":go-on")
    table = await old.table("chat")
    assert table.people == [table.seat_of(waiting.id)]
    asked = await old.use(waiting, "chat, nudged", ":get-up")
    await rig.tap(waiting, ":confirm", asked.message)
    assert not (await old.table("chat")).is_open


async def test_the_offer_of_a_solo_game_keeps_its_rules_and_computer(old):
    table = await old.rig.table((await old.use(old.rig.ann, "chat, solo", ":solo")).message)
    assert (table.rules.key, levels(table)) == ("classic+locked", ["easy"])


async def test_house_rules_stay_on_games_standings_and_the_server(old):
    rig = old.rig
    assert (await old.table("house")).rules.key == "polish+full_five+locked"
    assert "Bob" in (await rig.command(rig.ann, "leaderboard", house="in_order")).message.text
    await rig.command(rig.cyd, "start", channel=old.posted["finished"].channel)
    started = await rig.table(rig.board(old.posted["finished"].channel))
    assert started.rules.key == "classic+locked"


async def test_a_lobbys_menus_and_fair_dice(old):
    bob = old.rig.bob
    for menu, value in (("rules", "german"), ("house", "locked"), ("pace", "slow")):
        await old.use(bob, "house lobby", f":set-{menu}", value)
    options = (await old.table("house lobby")).options
    assert (options.rules, options.pace) == ("german+locked", "slow")
    assert EN("fair-hash") in note(await old.use(bob, "house lobby", ":fair")).text


async def test_shortcuts_and_the_last_rounds_refresh(old):
    bob = old.rig.bob
    await old.use(bob, "house", ":take")
    assert list((await old.seat("house", bob)).card.boxes) == [old.id_parts("house", ":take")[-2]]
    keep, before = old.id_parts("daily", ":keep:"), (await old.seat("daily", bob)).turn
    await old.use(bob, "daily", ":".join(keep))
    after = (await old.seat("daily", bob)).turn
    assert (after.rolls, after.held) == (2, tuple(map(int, keep[-1])))
    assert [after.dice[at] for at in after.held] == [before.dice[at] for at in after.held]
    assert (await old.use(bob, "last round", ":refresh")).message.has(":undo")


@pytest.mark.parametrize("move", [":roll", ":keep:", ":take", ":score"])
async def test_a_drill_is_answered_from_its_old_board(old, move):
    rig, answered = old.rig, "SELECT answered FROM drill_progress"
    [(before,)] = await rig.rows(answered)
    await old.use(rig.ann, "drill", ":hold:0")
    box = old.posted["drill"].control(":score")["options"][0]["value"] if move == ":score" else None
    verdict = await old.use(rig.ann, "drill", ":".join(old.id_parts("drill", move)), box)
    assert verdict.message.has(":next")
    assert await rig.rows(answered) == [(before + 1,)]
    assert (await old.use(rig.ann, "drill, answered", ":next")).message.has(":roll")


async def test_the_greeting_the_days_post_and_the_private_pages(old):
    rig = old.rig
    assert note(await old.use(rig.mod, "hello", ":setup")).has(":season-page")
    assert (await old.use(rig.cyd, "hello", ":play")).message.has(":begin")
    assert note(await old.use(rig.cyd, "day", ":daily")).has(":roll")
    assert "Ann" in note(await old.use(rig.cyd, "day", ":day")).text
    assert EN("stats-games") in note(await old.use(rig.bob, "stats", ":stats")).text
    for name in ("stats", "review"):
        assert note(await old.use(rig.ann, name, ":drill")).has(":roll")
    switched = await old.use(rig.ann, "leaderboard", ":by:switch", "best")
    assert switched.message.has(":best:all:classic:0:by:switch")
    assert (
        EN("help-commands-title") in (await old.use(rig.ann, "help", ":commands:help")).message.text
    )
    assert EN("section-upper") in (await old.use(rig.ann, "rules", ":1:rules")).message.text
