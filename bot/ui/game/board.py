"""The board during a turn, public or private."""

from collections.abc import Iterator

import discord

from bot.engine.dice import ROLLS
from bot.services.hub import Services
from bot.ui.game import highlights
from bot.ui.game.chat_pages import menu_button, menu_page
from bot.ui.game.controls import turn_controls, undo_button
from bot.ui.game.dice import DiceFaces
from bot.ui.game.final import end_page
from bot.ui.game.lesson import lesson_lines
from bot.ui.game.lobby import end_votes, lobby_page
from bot.ui.game.pings import call_line
from bot.ui.game.plain import dice_in_words
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.game.status_line import last_moves, news, span, totals, until
from bot.ui.text import phone
from bot.ui.text.boxes import box_name
from bot.ui.text.house import house_line, signs
from bot.ui.text.phone import Line
from bot.ui.transport import actions
from bot.ui.transport.page import GOLD, GREEN, GREY, Page, embed_of, relative_time

# The lines of an embed that a phone 720 px high shows along with the controls.
_LINES = 15
# Before the first roll there is no row of shortcuts.
_LINES_FOR_A_ROW = 2
_TOP_TO_BOTTOM = "heading house card totals footnote last dice lesson note aim locks status".split()  # noqa: SIM905


class TurnScene(Scene):
    """The pages of a game in turns. Another mode's scene overrides what it shows differently."""

    lobby = lobby_page
    menu = menu_page
    parked_message = "parked"
    solo_message = "kind-solo"

    def board(self, faces: DiceFaces) -> Page:
        """The public board during play."""
        table, seat, content = self.table, self.seat_in_view, call_line(self)
        # A phone's row has no room for Cards, Join and a chat's menu together.
        has_cards = table.venue.has_commands or not table.is_early
        cards = [self.button(actions.CARDS)] if has_cards else []
        join = [self.button(actions.JOIN)] if table.is_early and not table.is_for_two else []
        extras = [*cards, *join, *menu_button(self), *undo_button(self, self.game.last_scorer)]
        tipped = bool(content and len(table.people) > 1 and not table.timer.warned)
        embed = turn_embed(self, faces, seat, _overflow(self, seat, content), tipped=tipped)
        return Page(content, embed, turn_controls(self, seat, extras))

    def own_board(self, faces: DiceFaces, user_id: int) -> Page:
        """A player's private board during play; raises a refusal for anyone else."""
        seat = self.table.active_seat(user_id)
        give_up = [self.button(actions.QUIT)] if self.table.parked else []
        extras = [self.button(actions.CARDS), *give_up, *undo_button(self, seat)]
        # Discord adds a line that says who can see the message.
        embed = turn_embed(self, faces, seat, taken=1)
        return Page(embed=embed, rows=turn_controls(self, seat, extras))

    async def own_result(self, services: Services) -> Page:
        """A private board after the end."""
        return end_page(self)

    @property
    def seat_in_view(self) -> int:
        """Whose card the board shows: the next person's, or with none to come the last one's."""
        return up_next[1] if (up_next := self.table.up_next) else self.table.people[-1]

    def parting_scorers(self) -> list[int]:
        """The seats whose moves ended the board before this one, which a chat keeps as a line."""
        return self.scorers() if self.table.game and not self.table.is_private else []

    def heading(self, seat: int) -> list[str]:
        """The parts of a turn's heading. The last give way first."""
        return [f"**{round_title(self, seat)}**", *self.kind.split(" · ")]

    def stage(self, seat: int, tipped: bool) -> str:
        """How far a turn is. A novice is told what to do, unless `tipped` above."""
        words, turn = self.words, self.game.seats[seat].turn
        key = "stage-roll" if turn.rolls_left else "stage-last"
        stage = words(key, roll=turn.rolls, rolls=ROLLS) if turn.dice else words("stage-to-roll")
        tip = None if tipped else highlights.tip(self, seat)
        return f"{stage} · **{tip}**" if tip else stage

    def totals(self, seat: int) -> str:
        """The points that a seat's board shows."""
        return totals(self, seat)

    def clock(self, deadline: float, allowed: int) -> str:
        """The seconds allowed and when they end."""
        return self.words("clock", span=span(allowed, self.words), until=until(deadline, allowed))

    def notes(self, seat: int, fresh: list[int]) -> list[str | None]:
        """What stands out besides the dice, the most pressing first. `fresh` seats just scored."""
        return [
            end_votes(self),
            *(decided_line(self) or "").splitlines(),
            *highlights.about_the_last_turn(self, seat),
            *highlights.about_scores(self, fresh, warn=True),
            *(highlights.about_the_lead(self, fresh) if fresh else ()),
        ]

    def cut(self, seat: int, lines: list[Line], card: Line, room: int) -> dict[str, str]:
        """What of a turn is shown in this room: its card, and the lines that fit beside that."""
        return phone.fit([card, *lines], room)


def turn_embed(
    scene: TurnScene, faces: DiceFaces, seat: int, taken: int, *, tipped: bool = False
) -> discord.Embed:
    """A seat's turn, cut to fit one phone screen.

    `taken` is how many of the screen's lines the rest of the message uses. `tipped` says that the
    novice's tip is in the text above the embed already.
    """
    turn = scene.game.seats[seat].turn
    stage = (
        scene.words("stage-full") if scene.table.has_full_card(seat) else scene.stage(seat, tipped)
    )
    if scene.words.plain:
        return embed_of(filter(None, _in_sentences(scene, seat, stage)), GREEN)
    room = _LINES - taken + (0 if turn.dice else _LINES_FOR_A_ROW)
    lines = list(_by_priority(scene, seat, faces.row(turn), stage))
    shown = scene.cut(seat, lines, card_line(scene, seat), room)
    if scene.table.rules.house and "house" not in shown and "heading" in shown:
        shown["heading"] = _heading(scene, seat, named=False)
    slots = sorted(shown, key=lambda slot: _TOP_TO_BOTTOM.index(slot.split()[0]))
    colour = GOLD if len(set(turn.dice)) == 1 else GREEN
    return embed_of([shown[slot] for slot in slots], colour)


def card_line(scene: Scene, seat: int) -> Line:
    """A seat's own card, for `phone.fit`."""
    card = scene.card(seat)
    return Line("card", card, needed=True, height=card.count("\n") - 1)


def parked_page(scene: TurnScene) -> Page:
    """The public board of a parked game: a solo game that gave up its channel."""
    line = scene.words(scene.parked_message, name=scene.listed(scene.table.people))
    embed = scene.embed(scene.words("title-parked"), [line], GREY)
    buttons = [scene.button(actions.OPEN), scene.button(actions.CARDS)]
    return Page(embed=embed, rows=rows_of(buttons))


def round_title(scene: Scene, seat: int | None = None) -> str:
    """The title that names the round: the table's, or a seat's own, which may be ahead of it."""
    table, round_ = scene.table, scene.table.round
    if seat is not None:
        round_ = min(len(table.begun().seats[seat].card.boxes) + 1, table.rules.rounds)
    return scene.words("title-round", round=round_, rounds=table.rules.rounds)


def deadline_line(scene: TurnScene) -> str | None:
    """The deadline, if any: as a time, and as a countdown, which phones may freeze."""
    moment = scene.table.timer.deadline
    return f"{_clock(scene)} · {relative_time(moment)}" if moment else None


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


def _clock(scene: TurnScene) -> str | None:
    deadline, started_at = scene.table.timer.deadline, scene.table.timer.started_at
    return scene.clock(deadline, round(deadline - started_at)) if deadline else None


def _in_sentences(scene: TurnScene, seat: int, stage: str) -> Iterator[str | None]:
    """A turn's board for the ear. What the last tap changed comes first."""
    table, words, turn = scene.table, scene.words, scene.game.seats[seat].turn
    yield dice_in_words(turn, words)
    yield f"{_heading(scene, seat, named=True)}. {stage}."
    yield lesson_lines(scene, seat)
    yield from (*highlights.about_the_dice(scene, seat), _aim(scene, seat), *_notes(scene, seat))
    if turn.rolls <= 1:
        yield from last_moves(scene, seat)[-4:]
    yield from (scene.totals(seat), scene.footnote())
    yield _clock(scene) if seat in table.movers else None
    yield from (_locks(scene, seat), house_line(table.rules, words), scene.card(seat))


def _by_priority(scene: TurnScene, seat: int, dice: str, stage: str) -> Iterator[Line]:
    """All that a turn's board could say besides its card, from the most important to the least."""
    table = scene.table
    timed = _clock(scene) if seat in table.movers else None
    status, heading = f"{stage} · {timed}" if timed else stage, _heading(scene, seat, named=True)
    lesson, last = lesson_lines(scene, seat, short=True), news(scene, seat, 1)
    fives = highlights.about_the_dice(scene, seat)
    notes = [Line(f"note {n}", note) for n, note in enumerate(fives + _notes(scene, seat))]
    pressing = len(fives) or 1

    yield Line("status", status, needed=True)
    yield Line("dice", dice.removeprefix("# "), needed=True, height=1)
    if lesson:  # For the coach's sake even the heading and the totals give way.
        yield Line("lesson", lesson_lines(scene, seat, bare=True), needed=True)
        yield Line("lesson", lesson)
        yield Line("lesson", lesson_lines(scene, seat), spare=1 + phone.lines_for(heading))
    if lesson or notes or not last:  # Otherwise the last move comes before large dice.
        yield Line("dice", dice, needed=not lesson, height=2)
    yield Line("heading", heading, needed=not lesson)
    yield Line("totals", scene.totals(seat), needed=not lesson)
    yield from notes[:pressing]
    yield Line("last", last)
    yield Line("dice", dice, height=2)
    for moves in range(2, len(scene.scorers(seat)) + 1):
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
        yield Line("status", f"{stage}\n-# {deadline_line(scene)}", height=height)


def _heading(scene: TurnScene, seat: int, *, named: bool) -> str:
    """The round and the rules. House rules that are not `named` below get signs here."""
    table, parts = scene.table, scene.heading(seat)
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


def _notes(scene: TurnScene, seat: int) -> list[str]:
    rolls, players = scene.game.seats[seat].turn.rolls, scene.table.players
    # A score is mentioned until the next roll, and a computer's for one roll longer.
    fresh = [s for s in scene.scorers(seat) if rolls <= (1 if players[s].level else 0)]
    return list(filter(None, scene.notes(seat, fresh)))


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
