"""Every control that a release posted still has its effect."""

import json
import re

import pytest

from tests.wire.staging import note, refused


def levels(table):
    return [player.level for player in table.players if player.level]


def people(table):
    return {player.user_id for player in table.players} - {None}


async def test_a_lobbys_join_leave_computers_and_begin(old):
    rig = old.rig
    await old.use(rig.cyd, "lobby", ":join")
    await old.use(rig.bob, "lobby", ":leave")
    await old.use(rig.ann, "lobby", ":computers", "hard")
    assert levels(await old.table("lobby")) == ["easy", "hard"]
    remove_easy = old.posted["lobby"].control(":computers")["options"][-1]["value"]
    await old.use(rig.ann, "lobby", ":computers", remove_easy)
    await old.use(rig.ann, "lobby", ":begin")
    table = await old.table("lobby")
    assert (table.phase, levels(table)) == ("playing", ["hard"])
    assert people(table) == {rig.ann.id, rig.cyd.id}


async def test_hint_hold_and_roll_with_locked_dice(old):
    mover = await old.mover("locked")
    before = (await old.seat("locked", mover)).turn
    assert (before.held, before.locked, before.rolls) == ((0, 1, 2), (0, 1), 2)
    assert re.search(r"💡.*\d", (await old.use(mover, "locked", ":hint")).message.text)
    for control in (":hold:2", ":hold:4", ":roll"):
        await old.use(mover, "locked", control)
    after = (await old.seat("locked", mover)).turn
    assert (after.locked, after.rolls) == ((0, 1, 4), 3)
    assert [after.dice[at] for at in after.locked] == [before.dice[at] for at in after.locked]


@pytest.mark.parametrize(
    ("game", "board"), [("locked", "locked"), ("party", "party, rolled"), ("daily", "daily")]
)
async def test_the_score_menu_pays_what_it_offered(old, game, board):
    person = await old.mover(game) if game == "locked" else old.rig.bob
    best = old.posted[board].control(":score")["options"][0]
    await old.use(person, board, ":score", best["value"])
    points = (await old.seat(game, person)).card.boxes[best["value"]]
    assert best["label"].endswith(f": {points}")


async def test_undo_and_a_late_join(old):
    rig = old.rig
    scorer = rig.bob if await old.mover("slow") is rig.ann else rig.ann
    await old.use(rig.cyd, "slow", ":join")
    await old.use(scorer, "slow", ":undo")
    assert await old.mover("slow") is scorer
    assert not (await old.seat("slow", scorer)).card.boxes
    assert (await old.table("slow")).seat_of(rig.cyd.id) == 2


async def test_a_partys_open_cards_undo_and_next_round(old):
    rig = old.rig
    assert "Bob" in note(await old.use(rig.cyd, "party", ":cards")).text
    await old.use(rig.ann, "party, scored", ":undo")
    assert len((await old.seat("party", rig.ann)).card.boxes) == 1
    for person in (rig.ann, rig.bob, rig.mod):
        await rig.turn(person, (await old.use(person, "party", ":open")).message)
    await rig.wait(7)
    await old.use(rig.ann, "party, scored", ":roll")
    assert (await old.table("party")).round == 3
    assert (await old.seat("party", rig.ann)).turn.rolls == 1


async def test_a_parked_games_open_refresh_roll_and_quit(old):
    ann = old.rig.ann
    assert note(await old.use(ann, "parked", ":open")).has(":roll")
    if old.posted["parked, waiting"].has(":refresh"):  # Only the first release had one here.
        assert (await old.use(ann, "parked, waiting", ":refresh")).message.has(":roll")
    await old.use(ann, "parked, to move", ":roll")
    assert (await old.seat("parked", ann)).turn.rolls == 1
    question = (await old.use(ann, "parked, to move", ":quit")).message
    await old.rig.tap(ann, ":confirm", question)
    assert not (await old.table("parked")).is_open


async def test_a_daily_games_resume_share_and_review(old):
    rig = old.rig
    resumed = await old.use(rig.bob, "games", f"{old.games['daily']}:open")
    assert resumed.message.has(f"{old.games['daily']}:3:0:1:roll")
    for name in ("closed daily", "finished daily"):
        shared = (await old.use(rig.ann, name, ":share")).message
        assert not shared.ephemeral
        assert str((await old.table(name)).game.total(0)) in shared.text
    if old.posted["closed daily"].has(":review"):  # Later releases show it once the day is over.
        assert "Ann" in (await old.use(rig.ann, "closed daily", ":review")).message.text
        assert refused(await old.use(rig.ann, "finished daily", ":review"), "day-still-open")
    assert refused(await old.use(rig.bob, "missed daily", ":roll"), "game-over")


async def test_a_final_boards_review_and_rematch(old):
    rig = old.rig
    for name in ("finished", "void", "erased"):
        review = note(await old.use(rig.ann, name, ":review")).text
        assert "Ann" in review
        assert "Cyd" not in review
    for person in (rig.ann, rig.bob):
        await old.use(person, "finished", ":rematch")
    lobby = await rig.bot.services.tables.in_channel(old.posted["finished"].channel.id)
    assert (lobby.rematch_of, levels(lobby)) == (old.games["finished"], ["easy"])
    assert people(lobby) == {rig.ann.id, rig.bob.id}


async def test_next_turns_the_page_of_cards_reviews_and_leaderboards(old):
    for name in ("cards", "review", "leaderboard"):
        second_page = (await old.use(old.rig.ann, name, f":1:{name}")).message
        assert not second_page.control(f":0:{name}").get("disabled")


async def test_the_offer_of_a_thread_opens_the_lobby_that_was_asked_for(old):
    rig = old.rig
    await old.use(rig.cyd, "busy", ":thread")
    [thread] = old.posted["busy"].channel.threads
    lobby = await rig.bot.services.tables.in_channel(thread.id)
    assert (people(lobby), levels(lobby)) == ({rig.cyd.id}, ["hard"])


async def test_pings_export_delete_keep_and_erase(old):
    rig = old.rig
    await old.use(rig.ann, "me", ":pings")
    await old.use(rig.bob, "me, quiet", ":pings")
    assert await rig.rows("SELECT user_id FROM quiet_users") == [(rig.ann.id,)]
    [export] = (await old.use(rig.ann, "me", ":export")).message.attachments
    assert old.games["finished"] in [game["game_id"] for game in json.loads(export.data)["games"]]
    question = (await old.use(rig.ann, "me", ":delete")).message
    assert question.controls
    assert not question.has("1:delete")
    assert (await old.use(rig.ann, "me, asking", ":me")).message.has(":export")
    results = "SELECT game_id FROM results WHERE user_id = ?"
    assert await rig.rows(results, rig.ann.id)
    await old.use(rig.ann, "me, asking", ":erase")
    assert not await rig.rows(results, rig.ann.id)
    for name in old.games:
        assert rig.ann.id not in people(await old.table(name)), name


async def test_an_action_that_the_bot_has_dropped_is_noticed(old):
    del old.rig.bot.router.handlers["open"]
    with pytest.raises(AssertionError, match="open"):
        await old.use(old.rig.ann, "parked", ":open")


async def test_the_releases_games_give_drills_and_progress(old):
    rig = old.rig
    profile = (await rig.command(rig.ann, "stats")).message
    stats = (await rig.tap(rig.ann, ":weakness:profile", profile)).message
    assert "🎓" in stats.text
    assert "From your game" in (await rig.tap(rig.ann, ":drill", stats)).message.text
