"""What boards say of who wins, against the totals beside it, in seeded games with leavers."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.i18n import words_in
from bot.services.game import exits, placing, play, seating, tables
from bot.services.game.lobbies import new_table
from bot.services.game.table import Options, Outcome, Player
from bot.ui.boards import scene_of
from bot.ui.game import highlights
from bot.ui.game.dice import DiceFaces
from bot.ui.game.final import final_page

EN = words_in("en", "yahtzee")


def tables_of_a_game(seed):
    """Each table of a game in which everyone takes a good box of their first roll, or leaves."""
    chance = random.Random(seed)
    players = [Player(n, name) for n, name in enumerate(["Ann", "Bob", "Cyd"], 1)]
    players = players[: chance.randint(1, 3)] + [Player(None, level="easy")] * chance.randint(0, 2)
    table = new_table(1, 1, Options(chance.choice(["classic", "yacht"]), "en"), players, 0)
    table = seating.begin(replace(table, seed=str(seed).encode()), 1, "", 0, ())
    while table.is_open:
        yield table
        [seat], before = table.movers, table
        leaver = chance.choice(table.people)
        if chance.random() < 0.012 and not table.has_full_card(leaver):
            table = exits.depart(table, [leaver])
        else:
            table = replace(table, game=table.game.roll(seat))
            options = table.game.options(seat)
            box = max(options, key=options.get)
            tap = play.Tap(table.players[seat].user_id, 0, table.round, seat, 1)
            scored = replace(table, game=table.game.score(seat, box))
            table = play.score(table, tap, box) if tap.user_id else scored
        table = tables._advance(before, table, 0)
    if table.phase == "finished":
        for seat, place in placing.places_among(table, placing.placed_seats(table)).items():
            table = table.with_player(seat, outcome=Outcome(place))
        yield table


def check_turn(table, end, seen):
    """Hold a last turn's claim against how the game then ended, for all who were on that board."""
    if table.round < table.rules.rounds:
        return
    text = scene_of(table, EN).board(DiceFaces()).embed.description
    if not (claim := re.search(r"🏁 \*\*\w+\*\* (.*)", text)):
        return
    seat = table.up_next[1]
    if any(end.players[s].exit != player.exit for s, player in enumerate(table.players)):
        return
    shown = [s for s, player in enumerate(table.players) if not player.exit and s != seat]
    own, best = end.game.total(seat), max(map(end.game.total, shown))
    points, aim = re.search(r"\d+", claim[1])[0], re.sub(r" \*\*\d+\*\*", "", claim[1])
    last = end.game.seats[seat].last
    made_it = last.points + last.extra >= int(points)
    at_most = table.game.total(seat) + int(points) + table.rules.upper_bonus
    assert at_most >= max(map(table.game.total, shown)), text
    if aim == "needs to win":
        assert (own > best) == made_it, text
    elif aim == "is safe with":
        assert own > best or not made_it, text
    elif aim == "needs to tie":
        assert own < best + made_it, text
    else:
        assert (own > max(map(table.game.total, shown))) == made_it, text
    seen[aim] += 1


def check_result(table, seen):
    text = final_page(scene_of(table, EN)).embed.description
    lines = re.findall(r"^(?:[🥇🥈🥉]|`\d\.`) \*\*(.+?)\*\* (\d+)( · out)?", text, re.MULTILINE)
    stayed = [(name, int(points)) for name, points, out in lines if not out]
    if found := re.search(r"\*\*(.+?)\*\* wins by (\d+) point", text):
        (first, most), (_, next_most) = stayed[:2]
        assert (found[1], int(found[2])) == (first, most - next_most), text
        seen["margin"] += 1
    elif "Best of the people" in text:
        assert any("🤖" in name and points == stayed[0][1] for name, points in stayed), text
        seen["a computer led"] += 1
    elif "wins" in text:
        assert EN("why-others-left") in text and len(stayed) < len(lines), text
        seen["the others left"] += 1


def check_games():
    seen = Counter()
    for seed in range(500):
        *turns, end = tables_of_a_game(seed)
        if end.phase == "finished":
            check_result(end, seen)
            for table in turns:
                check_turn(table, end, seen)
    return seen


@pytest.mark.slow
def test_every_claim_agrees_with_the_totals():
    seen = check_games()
    kinds = ("needs to lead", "is safe with", "needs to win", "margin", "a computer led")
    assert min(seen[kind] for kind in (*kinds, "the others left")) >= 5, seen


def test_a_claim_that_leaves_computers_out_is_noticed(monkeypatch):
    against = highlights._last_turn_against

    def people_only(scene, seat, rivals):
        return against(scene, seat, [s for s in rivals if s in placing.contenders(scene.table)])

    monkeypatch.setattr(highlights, "_last_turn_against", people_only)
    with pytest.raises(AssertionError, match="🏁"):
        check_games()
