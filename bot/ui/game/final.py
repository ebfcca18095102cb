"""The board after the end."""

from collections.abc import Iterator
from math import ceil

from discord import ButtonStyle

from bot.services.game import placing
from bot.services.game.table import Outcome, Table
from bot.services.ghosts import seat_to_beat
from bot.solver.computer import LEVELS
from bot.ui.game.chat_pages import menu_button
from bot.ui.game.details import CARDS_ON_A_PAGE
from bot.ui.game.pings import ending_call
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.game.status_line import last_moves
from bot.ui.text import phone
from bot.ui.text.house import house_line
from bot.ui.text.names import bold, first_few, tidy
from bot.ui.text.phone import Line
from bot.ui.text.ranks import medal
from bot.ui.transport import actions
from bot.ui.transport.page import GOLD, GREY, Button, Page

_NAMED_WINNERS, _LAST_MOVES, _FEW_PLAYERS = 3, 3, 4
# The lines of an embed that a phone 720 px high shows along with its title and two rows of buttons.
_LINES = 18
_TOP_TO_BOTTOM = (
    *("headline", "why", "place", "more", "void", "footnote", "rivals", "milestones"),
    *("record", "five", "bonus", "skill", "last", "tries"),
)
# In points: giving away less is all but flawless.
_FLAWLESS = 1.5
# Points a turn by the number of dice, a little under what the easy computer makes.
_DECENT_TURN, _DECENT_IN_ORDER = {5: 12, 6: 15}, {5: 7, 6: 10}


def end_page(scene: Scene) -> Page:
    """The result, or why there is none."""
    return final_page(scene) if scene.table.phase == "finished" else abandoned_page(scene)


def final_page(scene: Scene) -> Page:
    """Who won, by how much, and what stood out, on one screen. The cards are a tap away."""
    table = scene.table
    call = ending_call(scene)
    room = _LINES - phone.lines_for(house_line(table.rules, scene.words)) - (2 if call else 0)
    shown = phone.fit(_by_priority(scene), room)
    slots = sorted(shown, key=lambda slot: _TOP_TO_BOTTOM.index(slot.split()[0]))
    embed = scene.embed(scene.words("title-final"), [shown[slot] for slot in slots], GOLD)
    step_up = _step_up(scene)
    style = ButtonStyle.secondary if step_up else ButtonStyle.primary
    rematch = [*step_up, scene.button(actions.REMATCH, style)] if table.mode.has_rematch else []
    share = [] if table.void or is_between_people(table) else [scene.button(actions.SHARE)]
    buttons = [*rematch, *scene.looking_back(), *share, *beat_this(scene), *menu_button(scene)]
    return Page(call, embed, rows_of(buttons))


def beat_this(scene: Scene) -> list[Button]:
    """The button that begins a ghost game, if this result offers one."""
    return [] if seat_to_beat(scene.table) is None else [scene.button(actions.GHOST)]


def tries_line(scene: Scene) -> str | None:
    """How many have tried to beat a result, and who did best."""
    tries = scene.table.tries
    if scene.table.void or not (tries.best and tries.best.user_id):
        return None
    name = bold(tidy(tries.best.name))
    return scene.words("ghost-tally", tries=tries.count, name=name, points=tries.best_total)


def is_between_people(table: Table) -> bool:
    """Whether several people or guests have a place, so that the result comes with its picture."""
    return sum(not table.players[seat].level for seat in placing.placed_seats(table)) > 1


def abandoned_page(scene: Scene) -> Page:
    """Why there is no result. A table that never began only offers another."""
    table, words = scene.table, scene.words
    if table.game:
        rematch = [scene.button(actions.REMATCH)] if table.mode.has_rematch else []
        title, buttons = words("title-abandoned"), [*rematch, *scene.looking_back()]
    else:
        title = words("title-closed")
        buttons = [Button(words("title-lobby"), actions.NEW_GAME.id(table.id))]
    lines = [words(f"ending-{table.ending}")]
    ask = actions.ASK_ANYONE_LIKE.id(table.id)
    if table.ending == "lapsed" and not table.reserved and table.guild_id > 0:
        lines = [words("anyone-lapsed")]
        buttons.insert(0, Button(words("button-anyone-again"), ask, ButtonStyle.primary))
    elif table.ending == "expired" and _found_nobody(table):
        lines.append(words("anyone-offer"))
        buttons.insert(0, Button(words("button-anyone"), ask, ButtonStyle.primary))
    embed = scene.embed(title, lines, GREY)
    return Page(ending_call(scene), embed, rows_of([*buttons, *menu_button(scene)]))


def _found_nobody(lobby: Table) -> bool:
    """Whether one person waited in a server for a game that a challenge could give them."""
    return lobby.guild_id > 0 and lobby.mode.rated and len(lobby.players) == 1


def milestone_lines(scene: Scene) -> list[str]:
    """A line for each set of new milestones, with who reached it. The largest set is first."""
    words, lines = scene.words, []
    for keys, seats in _new_milestones(scene).items():
        names = first_few([scene.name(seat) for seat in seats], _NAMED_WINNERS)
        named = " · ".join(words(f"milestone-{key}") for key in keys)
        lines.append(words("milestones-new", names=names, milestones=named, number=len(keys)))
    return lines


def _new_milestones(scene: Scene) -> dict[tuple[str, ...], list[int]]:
    seats: dict[tuple[str, ...], list[int]] = {}
    for seat, player in enumerate(scene.table.players):
        if player.user_id and player.outcome and player.outcome.milestones:
            seats.setdefault(player.outcome.milestones, []).append(seat)
    return {} if scene.table.void else dict(sorted(seats.items(), key=lambda each: -len(each[0])))


def _milestones(scene: Scene) -> Iterator[Line]:
    """As many of the `milestone_lines` as fit, and a count of the milestones left out."""
    lines = milestone_lines(scene)
    sizes = [len(keys) * len(seats) for keys, seats in _new_milestones(scene).items()]
    for shown in range(len(lines) + 1):
        rest = sum(sizes[shown:])
        more = [scene.words("milestones-more", number=rest)] if rest else []
        yield Line("milestones", "\n".join(lines[:shown] + more), needed=not shown)


def _head_to_head(scene: Scene, outcomes: dict[int, Outcome]) -> str | None:
    """How two people stand with this game. It says nothing once that no longer counts."""
    words, table = scene.words, scene.table
    sides = {seat: each.head_to_head for seat, each in outcomes.items() if each.head_to_head}
    if not sides or table.void or not all(table.players[seat].user_id for seat in sides):
        return None
    leader = max(sides, key=lambda seat: sides[seat][0])
    wins, losses, ties, _ = sides[leader]
    score = f"{wins}–{losses}"
    parts = [
        words("rivals-lead", name=scene.name(leader), score=score)
        if wins > losses
        else words("rivals-even", score=score)
    ]
    if wins + losses + ties == 1:
        return words("rivals-first", standing=parts[0])
    parts += [words("rivals-ties", ties=ties)] if ties else []
    for seat, (*_, run) in sides.items():
        if run > 1:
            key = "rivals-run" if seat == leader and wins > losses else "rivals-run-by"
            parts.append(words(key, name=scene.name(seat), wins=run))
    return f"⚔️ {', '.join(parts)}"


def _step_up(scene: Scene) -> list[Button]:
    """A button for the next level, if one person has beaten every computer at the table."""
    table = scene.table
    seats = placing.placed_seats(table)
    levels = [LEVELS.index(level) for seat in seats if (level := table.players[seat].level)]
    people = [seat for seat in seats if not table.players[seat].level]
    if table.void or len(people) != 1 or placing.winners(table) != people:
        return []
    if not (harder := LEVELS[max(levels) + 1 :]):
        return []
    label = scene.words("button-step-up", level=scene.words(f"level-{harder[0]}"))
    return [Button(label, actions.STEP_UP.id(table.id, harder[0]), ButtonStyle.primary)]


def _by_priority(scene: Scene) -> Iterator[Line]:
    """All that a result could say, from the most important to the least."""
    table, words = scene.table, scene.words
    outcomes = {seat: p.outcome for seat, p in enumerate(table.players) if p.outcome}
    order = sorted(outcomes, key=lambda seat: outcomes[seat].place) if len(outcomes) > 1 else []
    heading, why = headline(scene)
    # The picture takes half a phone's screen, so what it shows is not said at length.
    pictured = is_between_people(table) and not (table.void or words.plain)
    yield Line("headline", heading, needed=True) if pictured else _large(heading)
    yield Line("why", _forfeits_by_the_clock(scene, order) or why, needed=True)
    if table.void:
        yield Line("void", words("struck" if table.struck else "voided"), needed=True)
    yield Line("footnote", scene.footnote(), needed=True)
    listed = order[:CARDS_ON_A_PAGE]
    for seat in listed:
        yield Line(f"place {seat}", _place_line(scene, seat, outcomes[seat]), needed=True)
    if more := len(order) - len(listed):
        yield Line("more", f"-# {words('more-players', players=more)}", needed=True)
    yield Line("tries", tries_line(scene), needed=True)
    yield Line("rivals", _head_to_head(scene, outcomes))
    yield from _milestones(scene)
    yield from _records(scene, outcomes)
    moves = _last_turns(scene)
    yield Line("last", "\n".join(moves[-1:]))
    if len(order) <= _FEW_PLAYERS:
        yield from _ratings(scene, outcomes, listed)
    if not pictured or len(order) > _FEW_PLAYERS:
        stayed = [seat for seat in order or outcomes if table.players[seat].exit is None]
        yield from _highlights(scene, stayed)
    yield Line("skill", _flawless(scene, outcomes))
    yield Line("last", "\n".join(moves))
    yield from _ratings(scene, outcomes, listed)


def _large(heading: str) -> Line:
    """A heading's type is half as large again as the rest, and has a line's worth of margins."""
    height = 1 + ceil(1.5 * ceil(phone.lines_for(heading * 5) / 3))
    return Line("headline", f"## {heading}", needed=True, height=height)


def _last_turns(scene: Scene) -> list[str]:
    """The turns that ended the game, which no other board has shown."""
    game = scene.game
    if not game.over or game.last_scorer is None:
        return []
    return last_moves(scene)[-_LAST_MOVES:] if scene.table.has_full_card(game.last_scorer) else []


def headline(scene: Scene) -> tuple[str, str | None]:
    """Who won, and the reason if the scores alone do not give it."""
    table, words, total = scene.table, scene.words, scene.game.total
    placed = [seat for seat, player in enumerate(table.players) if player.outcome]
    if len(placed) == 1:
        [seat] = placed
        return words("headline-alone", name=scene.name(seat), points=total(seat)), None
    winners = placing.winners(table)
    stayed = [seat for seat in placed if table.players[seat].exit != "forfeit"]
    if not winners:
        barred = [seat for seat in stayed if not table.players[seat].may_win][:_NAMED_WINNERS]
        why = words("why-no-win", names=scene.listed(barred)) if barred else words("why-all-left")
        return words("headline-no-winner"), why
    if len(winners) > _NAMED_WINNERS:
        return words("headline-many", winners=len(winners)), None
    return _win(scene, winners, [seat for seat in stayed if seat not in winners])


def _win(scene: Scene, winners: list[int], others: list[int]) -> tuple[str, str | None]:
    """The `headline` that names the winners, over the `others` who stayed."""
    table, words, total = scene.table, scene.words, scene.game.total
    names, best = scene.listed(winners), total(winners[0])
    if any(table.players[seat].level and total(seat) >= best for seat in others):
        return words("headline-among-people", names=names), None
    if not any(seat in others for seat in placing.contenders(table)) and len(winners) == 1:
        return words("headline-win", names=names, winners=1), words("why-others-left")
    if len(winners) == 1 and (margin := best - max(map(total, others))) > 0:
        return words("headline-margin", name=names, points=margin), None
    return words("headline-win", names=names, winners=len(winners)), None


def _forfeits_by_the_clock(scene: Scene, seats: list[int]) -> str | None:
    """Why a full card is in last place, if one is."""
    table = scene.table
    out = [s for s in seats if table.players[s].exit == "forfeit" and table.has_full_card(s)]
    return scene.words("why-clock", names=scene.listed(out[:_NAMED_WINNERS])) if out else None


def _place_line(scene: Scene, seat: int, outcome: Outcome) -> str:
    words, points = scene.words, scene.game.total(seat)
    forfeit = scene.table.players[seat].exit == "forfeit"
    place = f"`{outcome.place}.`" if forfeit else medal(outcome.place)
    line = f"{place} {scene.name(seat)} {points}"
    if words.plain:
        line = words("plain-place", place=outcome.place, name=scene.name(seat), points=points)
    return f"{line} · {words('out')}" if forfeit else line


def _ratings(scene: Scene, outcomes: dict[int, Outcome], seats: list[int]) -> Iterator[Line]:
    for seat in seats:
        if (outcome := outcomes[seat]).rating is not None and not scene.table.void:
            change = scene.words.decimal(outcome.rating_change, 0, signed=True)
            rating = scene.words("rating-change", rating=str(outcome.rating), change=change)
            yield Line(f"place {seat}", f"{_place_line(scene, seat, outcome)} · {rating}")


def _records(scene: Scene, outcomes: dict[int, Outcome]) -> Iterator[Line]:
    """The records that were set with a decent score. A server's first game sets one with any."""
    table = scene.table
    by_dice = _DECENT_IN_ORDER if table.rules.in_order else _DECENT_TURN
    decent = table.rules.rounds * by_dice[table.rules.dice]
    for seat, outcome in outcomes.items():
        if outcome.record and not table.void and scene.game.total(seat) >= decent:
            in_chat = table.in_chat and outcome.record == "server"
            key = "chat-record" if in_chat else f"record-{outcome.record}"
            yield Line(f"record {seat}", scene.words(key, name=scene.name(seat)))


def _highlights(scene: Scene, seats: list[int]) -> Iterator[Line]:
    cards = {seat: scene.game.seats[seat].card for seat in seats}
    fives = [seat for seat, card in cards.items() if card.boxes.get(scene.game.rules.top_box)]
    told = [seat for keys, new in _new_milestones(scene).items() if "five" in keys for seat in new]
    fives = [] if set(fives) <= set(told) else fives
    bonuses = [seat for seat, card in cards.items() if scene.game.rules.bonus(card)]
    # What more than a few players did does not stand out.
    if 0 < len(fives) <= _NAMED_WINNERS:
        yield Line("five", scene.words("result-five", names=scene.listed(fives)))
    if 0 < len(bonuses) <= _NAMED_WINNERS:
        yield Line("bonus", scene.words("result-bonus", names=scene.listed(bonuses)))


def _flawless(scene: Scene, outcomes: dict[int, Outcome]) -> str | None:
    """Praise for the best-placed person who chose all but perfectly. The rest is private."""
    players = scene.table.players
    seats = [
        seat
        for seat, outcome in sorted(outcomes.items(), key=lambda each: each[1].place)
        if outcome.given_away is not None and outcome.given_away < _FLAWLESS
        if not (players[seat].exit or players[seat].level)
    ]
    return scene.words("result-flawless", name=scene.name(seats[0])) if seats else None
