"""Cups, challenges, real dice and bans go on from where a release left them."""

import hashlib
import re

import pytest

from bot.demo.forms import Form
from bot.i18n import words_in
from tests.released.conftest import RELEASES
from tests.released.test_old_controls import levels, people
from tests.wire.loaded import fill_cards
from tests.wire.staging import EN, note, refused
from tests.wire.watching import ticks

pytestmark = pytest.mark.parametrize("release", RELEASES[2:], indirect=True)


def cast(old, *names):
    return [next(p for p in old.rig.discord.people.values() if p.name == name) for name in names]


async def submit(old, person, form, board, **fields):
    message = old.posted[board]
    opened = Form(person, message.channel, old.forms[form], message, None)
    return await old.rig.done(person.submit(opened, **fields))


async def test_a_cup_goes_on_from_its_first_match_to_its_crown(old):
    rig, channel = old.rig, old.posted["cup"].channel
    ida, jon, kim = cast(old, "Ida", "Jon", "Kim")
    assert "Kim" in note(await old.use(jon, "cup", ":my-match")).text
    await fill_cards(rig, {jon: 1465, kim: 18}, old.posted["match"])
    await ticks(rig, 3, 1)
    await fill_cards(rig, {ida: 1465, jon: 18}, rig.board(channel.threads[-1]))
    await ticks(rig, 3, 1)
    [crown] = (message for message in channel.messages if "👑" in message.content)
    assert "Ida" in crown.content


async def test_dropping_out_of_a_cup_is_asked_about_and_done(old):
    [ida] = cast(old, "Ida")
    assert (await old.use(ida, "cup, waiting", ":drop-out")).message.has(":confirm")
    assert (
        EN("cup-you-are-out") in (await old.use(ida, "cup, dropping out", ":confirm")).message.text
    )


async def test_a_coming_cup_takes_entrants_and_is_cancelled(old):
    rig = old.rig
    assert "Cyd" in (await old.use(rig.cyd, "coming cup", ":attend")).original.text
    assert (await old.use(rig.mod, "cups, cancelling", ":cups")).message.has(":night-cancel")
    await old.use(rig.mod, "cups, cancelling", ":confirm")
    await ticks(rig, 2, 1)
    assert refused(await old.use(rig.bob, "coming cup", ":attend"), "night-over")


async def test_one_week_of_a_night_is_skipped(old):
    skipped = await old.use(old.rig.mod, "weekly, cancelling", ":night-skip")
    assert EN("night-skipped") in skipped.message.text


async def test_a_cup_that_was_won_stays_won(old):
    table = await old.table("old final")
    [winner] = (player for player in table.players if player.outcome.place == 1)
    stats = await old.rig.command(*cast(old, winner.name), "stats", rules="classic")
    assert words_in("pl", "yahtzee")("stats-cups", cups=1) in stats.message.text


@pytest.mark.parametrize("where", ["challenge", "inbox"])
async def test_a_challenge_is_accepted(old, where):
    jon, lou = cast(old, "Jon", "Lou")
    await old.use(jon, where, ":join")
    table = await old.table("challenge")
    assert (table.phase, people(table)) == ("playing", {jon.id, lou.id})


async def test_a_challenge_is_declined_and_an_earlier_decline_holds(old):
    rig, (ida, jon, kim) = old.rig, cast(old, "Ida", "Jon", "Kim")
    await old.use(jon, "challenge", ":decline")
    assert (await old.table("challenge")).ending == "declined"
    assert (await old.use(jon, "inbox", ":0:games")).message.has(":rematch")
    again = await rig.command(kim, "challenge", channel=old.posted["finished"].channel, player=ida)
    assert not any(message.pinged for message in again.messages)
    unkeyed = hashlib.sha256(f"ping:{kim.id}".encode()).hexdigest()
    assert (unkeyed,) not in await rig.rows(
        "SELECT sender FROM declines UNION SELECT sender FROM pings"
    )


async def test_open_forms_enter_dice_correct_a_turn_and_name_guests(old):
    ida, jon = cast(old, "Ida", "Jon")
    await submit(old, ida, "dice", "real", dice="23456")
    await submit(old, ida, "correction", "real, correcting", dice="11134")
    ida_s, mum_s = (await old.table("real")).game.seats
    assert (ida_s.turn.dice, dict(mum_s.card.boxes)) == ((2, 3, 4, 5, 6), {"ones": 3})
    await submit(old, jon, "guests", "real lobby", guests="Gran, Tim")
    await old.use(jon, "real lobby", ":stand-down")
    assert [player.name for player in (await old.table("real lobby")).players] == ["Gran", "Tim"]


async def test_the_controls_of_real_dice(old):
    ida, jon = cast(old, "Ida", "Jon")
    for person, name, action in (
        (ida, "real", ":enter"),
        (ida, "real, correcting", ":mend"),
        (jon, "real lobby", ":guests"),
    ):
        assert (await old.use(person, name, action)).form
    assert note(await old.use(ida, "real", ":correct")).has(":mend")
    turns = (await old.use(ida, "real, correcting", ":whose", "0")).message.control(":which")
    assert "66665" in turns["options"][0]["label"]
    assert (await old.use(ida, "real, correcting", ":which", "1")).message.has(":mend")
    assert (await old.use(ida, "real, correcting", ":sit-out")).message.has(":confirm")
    assert (await old.use(ida, "real, sitting out", ":corrections")).message.has(":mend")
    await old.use(ida, "real, sitting out", ":confirm")
    assert (await old.table("real")).people == [0]


async def test_real_results_stay_and_a_void_one_counts_again(old):
    rig, [ida] = old.rig, cast(old, "Ida")

    async def wins():
        board = (await old.use(ida, "real leaderboard", ":by:switch", "wins")).message
        assert "Mamá" in board.text
        return re.search(r"\*\*Ida\*\* · (\d+)", board.text)[1]

    assert await wins() == "1"
    await rig.command(rig.mod, "void", game=old.games["real, void"], off=True)
    assert await wins() == "2"


async def test_bans_hold_are_listed_and_lifted(old):
    rig, (first, last) = old.rig, cast(old, "Banned 1", "Banned 9")
    assert str(last.id) in (await old.use(rig.mod, "bans", ":1:bans")).message.text
    await old.use(rig.mod, "ban", ":unban")
    assert refused(await old.use(first, "lobby", ":join"), "banned")
    await old.use(last, "lobby", ":join")
    assert last.id in people(await old.table("lobby"))


async def test_plain_text_milestones_the_next_level_and_putting_a_game_aside(old):
    rig, (ida, jon, lou) = old.rig, cast(old, "Ida", "Jon", "Lou")
    assert not (await rig.command(lou, "rules")).message.embeds
    await old.use(lou, "me, plain", ":plain")
    assert (await rig.command(lou, "rules")).message.embeds
    assert "Ann" in note(await old.use(rig.ann, "stats", ":milestones")).text
    await old.use(jon, "step up", ":step-up")
    assert levels(await rig.table(rig.board(old.posted["step up"].channel))) == ["normal"]
    await old.use(ida, "aside", ":aside")
    assert (await old.table("alone")).parked
    assert (await rig.table(rig.board(old.posted["alone"].channel))).rules.key == "yatzy"
