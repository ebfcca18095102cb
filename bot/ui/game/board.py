"""The board during a turn, public or private."""

from collections.abc import Iterator, Sequence

import discord

from bot.engine.dice import ROLLS
from bot.ui.game import highlights
from bot.ui.game.chat_pages import menu_button, menu_page
from bot.ui.game.controls import real_controls, turn_controls, undo_button
from bot.ui.game.dice import DiceFaces
from bot.ui.game.lesson import lesson_lines
from bot.ui.game.lobby import end_votes
from bot.ui.game.pings import call_line
from bot.ui.game.plain import dice_in_words
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.game.status_line import (
    clock,
    last_move,
    last_moves as last_moves,
    news,
    recent_scorers,
    totals,
)
from bot.ui.text import phone
from bot.ui.text.boxes import box_name
from bot.ui.text.house import house_line, signs
from bot.ui.text.phone import Line
from bot.ui.transport.page import GOLD, GREEN, GREY, Control, Page, embed_of, relative_time

# The lines of an embed that a phone 720 px high shows along with the controls.
_LINES = 15
# Before the first roll there is no row of shortcuts.
_LINES_FOR_A_ROW = 2
_TOP_TO_BOTTOM = "heading house card totals mended last dice lesson note aim locks status".split()  # noqa: SIM905


class TurnScene(Scene):
    """The pages of a game in turns."""

    menu = menu_page

    def parting_scorers(self) -> list[int]:
        """The seats whose moves ended the board before this one, which a chat keeps as a line."""
        table = self.table
        return (
            self.scorers() if table.game and not (table.is_private or table.mode.real_dice) else []
        )


def board_page(scene: Scene, faces: DiceFaces) -> Page:
    """The public board of a game played in turns."""
    table = scene.table
    seat, content = seat_in_view(scene), call_line(scene)
    if table.mode.real_dice:
        return real_page(scene, faces, [scene.button("join")] * table.is_early + menu_button(scene))
    # A phone's row has no room for Cards, Join and a chat's menu together.
    cards = [scene.button("cards")] if table.venue.has_commands or not table.is_early else []
    join = [scene.button("join")] if table.is_early and not table.is_for_two else []
    extras = [*cards, *join, *menu_button(scene), *undo_button(scene, scene.game.last_scorer)]
    tipped = bool(content and len(table.people) > 1 and not table.timer.warned)
    embed = turn_embed(scene, faces, seat, _overflow(scene, seat, content), tipped=tipped)
    return Page(content, embed, turn_controls(scene, seat, extras))


def real_page(scene: Scene, faces: DiceFaces, extras: Sequence[Control]) -> Page:
    """The board of a game with real dice, public or private."""
    seat = seat_in_view(scene)
    # It has no text above it, but a private one has a line below.
    embed = turn_embed(scene, faces, seat, taken=int(scene.table.parked))
    return Page(embed=embed, rows=real_controls(scene, seat, extras))


def seat_in_view(scene: Scene) -> int:
    """Whose card a game in turns shows: the next person's, or with none to come the last one's."""
    return up_next[1] if (up_next := scene.table.up_next) else scene.table.people[-1]


def turn_embed(
    scene: Scene, faces: DiceFaces, seat: int, taken: int, *, tipped: bool = False
) -> discord.Embed:
    """A seat's turn, cut to fit one phone screen.

    `taken` is how many of the screen's lines the rest of the message uses. `tipped` says that the
    novice's tip is in the text above the embed already.
    """
    turn, card = scene.game.seats[seat].turn, scene.grid(own=seat).draw([seat])
    if scene.words.plain:
        return embed_of(filter(None, [*_in_sentences(scene, seat, tipped), card]), GREEN)
    room, height = _LINES - taken + (0 if turn.dice else _LINES_FOR_A_ROW), card.count("\n") - 1
    lines = list(_by_priority(scene, faces, seat, tipped))
    if scene.table.mode.real_dice and height > room - phone.least(lines):
        shown = phone.fit(lines, room)  # Everyone's totals come before the card.
    else:
        shown = phone.fit(lines, room - height) | {"card": card}
    if scene.table.rules.house and "house" not in shown and "heading" in shown:
        shown["heading"] = _heading(scene, seat, named=False)
    slots = sorted(shown, key=lambda slot: _TOP_TO_BOTTOM.index(slot.split()[0]))
    colour = GOLD if len(set(turn.dice)) == 1 else GREEN
    return embed_of([shown[slot] for slot in slots], colour)


def parked_page(scene: Scene) -> Page:
    """The public board of a parked game: a solo game that gave up its channel."""
    line = scene.words("parked", name=scene.listed(scene.table.people))
    line = scene.words("real-parked") if scene.table.mode.real_dice else line
    embed = scene.embed(scene.words("title-parked"), [line], GREY)
    return Page(embed=embed, rows=rows_of([scene.button("open"), scene.button("cards")]))


def round_title(scene: Scene, seat: int | None = None) -> str:
    """The title that names the round: the table's, or a seat's own, which may be ahead of it."""
    table, round_ = scene.table, scene.table.round
    if seat is not None:
        round_ = min(len(table.begun().seats[seat].card.boxes) + 1, table.rules.rounds)
    return scene.words("title-round", round=round_, rounds=table.rules.rounds)


def turn_lines(scene: Scene, faces: DiceFaces, seat: int, *, tipped: bool = False) -> list[str]:
    """The dice, and how far the turn is. A novice is told what to do, unless `tipped` above."""
    return [faces.row(scene.game.seats[seat].turn), _stage(scene, seat, tipped)]


def deadline(scene: Scene) -> list[str]:
    """A line with the deadline, if any: as a time, and as a countdown, which phones may freeze."""
    moment = scene.table.timer.deadline
    return [f"{clock(scene)} · {relative_time(moment)}"] if moment else []


def decided_line(scene: Scene) -> str | None:
    """The line that tells the last person left in the game that they have won, or what it takes."""
    table = scene.table
    if table.decided and table.players[table.people[0]].may_win:
        left = table.rules.rounds - len(scene.game.seats[table.people[0]].card.boxes)
        if boxes := min(left, table.short_of_half(table.people[0])):
            return scene.words("decided-short", boxes=boxes)
        name, computers = scene.short_name(table.people[0]), any(p.level for p in table.players)
        won = scene.words("decided", name=name)
        if computers:  # One of them may be ahead.
            won = scene.words("headline-among-people", names=name)
        key = "decided-next" if table.venue.has_commands else "chat-decided"
        return f"{won}\n-# {scene.words(key)}"
    return None


def mended_line(scene: Scene) -> str | None:
    """The line that names the turn that was corrected last, and counts any others."""
    if not (mended := scene.table.mended):
        return None
    (seat, round_), more = mended[-1], f" (+{len(mended) - 1})" * (len(mended) > 1)
    name = scene.short_name(seat, plain=True)
    return f"-# {scene.words('real-mended', name=name, round=round_)}{more}"


def total_line(scene: Scene, seat: int, head: str | None = None) -> str:
    """A player's name and the points that everyone may see."""
    table = scene.table
    out = f" · {scene.words('out')}" if table.players[seat].exit else ""
    mark = "▸" if not table.mode.private_boards and seat in table.movers else "·"
    return f"{head or mark} {scene.name(seat)} {scene.game.revealed_total(seat)}{out}"


def _stage(scene: Scene, seat: int, tipped: bool) -> str:
    words, turn = scene.words, scene.game.seats[seat].turn
    if scene.table.has_full_card(seat):
        return words("stage-full")
    if scene.table.mode.real_dice:
        step = "enter" if not turn.dice else "advised" if turn.rolls_left else "score"
        return words(f"real-stage-{step}", name=scene.name(seat), roll=turn.rolls)
    key = "stage-roll" if turn.rolls_left else "stage-last"
    stage = words(key, roll=turn.rolls, rolls=ROLLS) if turn.dice else words("stage-to-roll")
    tip = None if tipped else highlights.tip(scene, seat)
    return f"{stage} · **{tip}**" if tip else stage


def _in_sentences(scene: Scene, seat: int, tipped: bool) -> Iterator[str | None]:
    """A turn's board for the ear, without its card. What the last tap changed comes first."""
    table, words, turn = scene.table, scene.words, scene.game.seats[seat].turn
    yield dice_in_words(turn, words)
    yield f"{_heading(scene, seat, named=True)}. {_stage(scene, seat, tipped)}."
    yield lesson_lines(scene, seat)
    yield from (*highlights.about_the_dice(scene, seat), _aim(scene, seat), *_notes(scene, seat))
    if turn.rolls <= 1:
        yield from [last_move(scene, seat)] if scene.game.simultaneous else last_moves(scene)[-4:]
    yield from (totals(scene, seat), mended_line(scene))
    yield clock(scene) if seat in table.movers else None
    yield from (_locks(scene, seat), house_line(table.rules, words))


def _by_priority(scene: Scene, faces: DiceFaces, seat: int, tipped: bool) -> Iterator[Line]:
    """All that a turn's board could say besides its card, from the most important to the least."""
    table, (dice, stage) = scene.table, turn_lines(scene, faces, seat, tipped=tipped)
    timed = clock(scene) if seat in table.movers else None
    status, heading = f"{stage} · {timed}" if timed else stage, _heading(scene, seat, named=True)
    lesson, last = lesson_lines(scene, seat, short=True), news(scene, seat, 1)
    fives = highlights.about_the_dice(scene, seat)
    notes = [Line(f"note {n}", note) for n, note in enumerate(fives + _notes(scene, seat))]
    pressing = len(fives) or 1

    yield Line("status", status, needed=True)
    if table.mode.real_dice:
        yield Line("totals", totals(scene, seat), needed=True)
        yield Line("mended", mended_line(scene), needed=True)
        if not scene.game.seats[seat].turn.dice:
            dice, lesson = "", ""
    yield Line("dice", dice.removeprefix("# "), needed=True, height=1)
    if lesson:  # For the coach's sake even the heading and the totals give way.
        yield Line("lesson", lesson_lines(scene, seat, bare=True), needed=True)
        yield Line("lesson", lesson)
        yield Line("lesson", lesson_lines(scene, seat), spare=1 + phone.lines_for(heading))
    if lesson or notes or not last:  # Otherwise the last move comes before large dice.
        yield Line("dice", dice, needed=not lesson, height=2)
    yield Line("heading", heading, needed=not lesson)
    yield Line("totals", totals(scene, seat), needed=not lesson)
    yield from notes[:pressing]
    yield Line("last", last)
    yield Line("dice", dice, height=2)
    for moves in range(2, len(recent_scorers(scene)) + 1):
        # More moves must leave a line for something else.
        yield Line("last", news(scene, seat, moves), spare=0 if notes else 1)
    # Before the first roll the house rules' names come first, so that later in the turn their signs
    # are enough.
    usual = Line("aim", _aim(scene, seat)), Line("house", house_line(table.rules, scene.words))
    yield from usual if table.begun().seats[seat].turn.dice else reversed(usual)
    yield from notes[pressing:]
    yield Line("locks", _locks(scene, seat))
    if timed:
        longest = f"{stage}\n-# {timed} · {phone.countdown(scene.words.language)}"
        height = max(phone.lines_for(longest), phone.lines_for(status) + 1)
        yield Line("status", f"{stage}\n-# {deadline(scene)[0]}", height=height)


def _heading(scene: Scene, seat: int, *, named: bool) -> str:
    """The round and the rules. House rules that are not `named` below get signs here."""
    table = scene.table
    parts = [f"**{round_title(scene, seat)}**", *scene.kind.split(" · ")]
    if table.mode.all_day:
        parts.insert(0, scene.words(f"kind-{table.mode.key}"))
    if table.options.hints and phone.lines_for(" · ".join(parts)) > 1:
        parts.pop()
    if named:
        return " · ".join(parts)
    room, marks = phone.lines_for(" · ".join(parts)), signs(table.rules.house)
    while len(parts) > 1 and phone.lines_for(f"{' · '.join(parts)} {marks}") > room:
        parts.pop()
    return f"{' · '.join(parts)} {marks}"


def _aim(scene: Scene, seat: int) -> str:
    """The line that names the one box that this turn can fill, if boxes are filled in order."""
    rules, card = scene.table.rules, scene.game.seats[seat].card
    if rules.in_order and (boxes := rules.open_boxes(card)):
        return scene.words("next-box", box=box_name(boxes[0].key, scene.words))
    return ""


def _notes(scene: Scene, seat: int) -> list[str]:
    """What stands out about this turn besides its dice, the most pressing first."""
    table, game = scene.table, scene.game
    scorers = [seat] if game.simultaneous else recent_scorers(scene)
    # A score is mentioned until the next roll, and a computer's for one roll longer.
    fresh = [s for s in scorers if game.seats[seat].turn.rolls <= bool(table.players[s].level)]
    notes = [
        highlights.last_chance(scene, seat) if game.simultaneous else None,
        end_votes(scene),
        *(decided_line(scene) or "").splitlines(),
        *highlights.about_the_last_turn(scene, seat),
        *highlights.about_scores(scene, fresh),
        *(highlights.about_the_lead(scene, fresh) if fresh and not game.simultaneous else ()),
    ]
    return list(filter(None, notes))


def _locks(scene: Scene, seat: int) -> str:
    turn = scene.game.seats[seat].turn
    if scene.game.rules.locked_holds and turn.dice and turn.rolls_left:
        return f"-# {scene.words('locked-now' if turn.locked else 'locked-next')}"
    return ""


def _overflow(scene: Scene, seat: int, content: str | None) -> int:
    """How many lines past the first the text above the embed takes, in its larger type."""
    if content is None:
        return 0
    return phone.lines_for(content.replace(scene.mentions([seat]), f"@{scene.names[seat]}  ")) - 1
