"""The board during a turn, public or private."""

from collections.abc import Iterator

import discord

from bot.engine.dice import ROLLS
from bot.i18n import Words
from bot.services.game import more_time
from bot.services.hub import Services
from bot.ui.game import highlights
from bot.ui.game.cards import card_key
from bot.ui.game.chat_pages import menu_button, menu_page
from bot.ui.game.controls import can_save, turn_controls, undo_button
from bot.ui.game.dice import DiceFaces
from bot.ui.game.final import end_page
from bot.ui.game.lesson import lesson_lines
from bot.ui.game.lobby import end_votes, lobby_page
from bot.ui.game.pings import call_line
from bot.ui.game.plain import dice_in_words, heard
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.game.status_line import last_move, last_moves, news, span, totals, until
from bot.ui.text import phone
from bot.ui.text.boxes import box_name
from bot.ui.text.house import house_line, signs
from bot.ui.text.phone import Line
from bot.ui.transport import actions
from bot.ui.transport.page import GOLD, GREEN, GREY, Button, Page, embed_of, relative_time

# The lines of an embed that a phone 720 px high shows along with four rows of controls.
_LINES = 15
# The lines that one more row takes from those.
FIFTH_ROW = 2
# How many notes come before the last move.
_PRESSING = 2
_TOP_TO_BOTTOM = """heading house card key totals footnote last dice lesson above cheer note
below aim locks saving gap status tip""".split()  # noqa: SIM905
# Discord drops a line that is really empty.
_BLANK = "\u200b"
# Large type would move the rows, so five of a kind gets whole lines of this.
_CONFETTI = "🎊✨" * 5 + "🎊"


class TurnScene(Scene):
    """The pages of a game in turns. Another mode's scene overrides what it shows differently."""

    lobby = lobby_page
    menu = menu_page
    parked_message = "parked"
    solo_message = "kind-solo"
    scorers_words: Words | None = None
    """The words of the last person to score, whose Undo is on the next player's board."""

    def board(self, faces: DiceFaces) -> Page:
        """The public board during play."""
        table, seat = self.table, self.seat_in_view
        content = "\n".join(filter(None, [call_line(self), _for_a_listener(self)])) or None
        join = [self.button(actions.JOIN)] if table.is_early and not table.is_for_two else []
        more = [more_time_button(self)] if more_time.is_offered(table) else []
        # A phone's row has no room for Cards beside Join and a chat's menu or More time.
        crowded = (table.is_early and not table.venue.has_commands) or (join and more)
        cards = [] if crowded else [self.button(actions.CARDS)]
        scorer = self.game.last_scorer
        undo = undo_button(self, scorer, self.scorers_words, named=scorer != seat)
        extras = [*cards, *join, *more, *menu_button(self)]
        rows = turn_controls(self, faces, seat, extras, undo)
        return Page(
            content, turn_embed(self, seat, FIFTH_ROW + _overflow(self, seat, content)), rows
        )

    def own_board(self, faces: DiceFaces, user_id: int) -> Page:
        """A player's private board during play; raises a refusal for anyone else."""
        seat = self.table.active_seat(user_id)
        give_up = [self.button(actions.QUIT)] if self.may_give_up else []
        extras = [self.button(actions.CARDS), *give_up]
        rows = turn_controls(self, faces, seat, extras, undo_button(self, seat))
        # Discord adds a line that says who can see the message.
        return Page(embed=turn_embed(self, seat, FIFTH_ROW + 1), rows=rows)

    async def own_result(self, services: Services) -> Page:
        """A private board after the end."""
        return end_page(self)

    @property
    def may_give_up(self) -> bool:
        """Whether a private board has a button that ends its game."""
        return self.table.parked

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

    def stage(self, seat: int) -> str:
        """How far a turn is, and any locked dice, whose greyed-out pips are hard to count."""
        words, turn = self.words, self.game.seats[seat].turn
        if self.game.rules.saves_rolls and turn.rolls_left:
            left = words("stage-left", rolls=turn.rolls_left)
            saved = min(turn.saved, turn.rolls_left)  # A turn's own three are used first.
            return words("stage-saved", left=left, saved=saved) if saved else left
        if not turn.dice:
            return words("stage-to-roll")
        if not turn.rolls_left:
            return words("stage-last")
        stage = words("stage-roll", roll=turn.rolls, rolls=ROLLS)
        locked = " ".join(str(turn.dice[at]) for at in turn.locked)
        return f"{stage} · 🔒 **{locked}**" if locked and not words.plain else stage

    def tip(self, seat: int) -> str:
        """What to do next. The last roll is spelled out, as its buttons are greyed out."""
        words, turn = self.words, self.game.seats[seat].turn
        if not turn.dice:
            return words("tip-roll")
        if not turn.rolls_left:
            return words("tip-score", dice=" ".join(map(str, turn.dice)))
        held = ", ".join(sorted(str(turn.dice[at]) for at in turn.held))
        return words("tip-held", dice=held) if held else words("tip-keep")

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
            _gift_line(self),
            *highlights.about_scores(self, fresh, warn=True),
            *(highlights.about_the_lead(self, fresh) if fresh else ()),
        ]

    def cut(self, seat: int, lines: list[Line], card: Line, room: int) -> dict[str, str]:
        """What of a turn is shown: its card, and the lines that fit beside that.

        It fills the room exactly, so that the rows below stay where they are all through a turn.
        """
        clock = _clock(self) if seat in self.table.movers else None
        # Even a crowded board has these, and its stage.
        always = _height(_heading(self, seat, named=True), phone.wrapped(self.totals(seat)), clock)
        room = max(room, phone.least([card]) + always + 1)
        return filling([card, *lines], room)


def filling(lines: list[Line], room: int) -> dict[str, str]:
    """What fits of these lines, and a gap for the room that they leave."""
    shown = phone.fit(lines, room)
    stated = {line.text: line.height for line in lines}
    used = sum(stated[text] or phone.lines_for(text) for text in shown.values())
    return shown | ({"gap": "\n".join([_BLANK] * (room - used))} if used < room else {})


def turn_embed(scene: TurnScene, seat: int, taken: int, dice: str | None = None) -> discord.Embed:
    """A seat's turn, cut to fit one phone screen.

    `taken` is how many of the screen's lines the rest of the message uses. `dice` is a row of
    large dice, for a board that has none among its buttons.
    """
    cheer, full = _cheer(scene, seat), scene.table.has_full_card(seat)
    stage = scene.words("stage-full") if full else scene.stage(seat)
    if scene.words.plain:
        return embed_of(filter(None, _in_sentences(scene, seat, stage)), GREEN)
    lines = [Line("dice", dice, needed=True, height=2), *_by_priority(scene, seat, stage, cheer)]
    shown = scene.cut(seat, lines, card_line(scene, seat), _LINES - taken)
    # On a crowded board these take the heading's place, if they are one line long.
    moments = (cheer, *highlights.about_the_last_turn(scene, seat))
    dropped = [text for slot, text, *_ in lines if text and text in moments and slot not in shown]
    if dropped and "heading" in shown:
        shown["heading"] = dropped[0]
    elif scene.table.rules.house and "house" not in shown and "heading" in shown:
        shown["heading"] = _heading(scene, seat, named=False)
    elif "heading" not in shown:
        # A card with nothing above it sits a few pixels higher.
        shown["heading"] = shown.pop("lesson", _BLANK)
    slots = sorted(shown, key=lambda slot: _TOP_TO_BOTTOM.index(slot.split()[0]))
    return embed_of([shown[slot] for slot in slots], GOLD if cheer else GREEN)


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


def more_time_button(scene: Scene) -> Button:
    """More time, for the deadline that the table has now."""
    custom_id = actions.MORE_TIME.id(scene.table.id, more_time.shown_deadline(scene.table))
    return Button(scene.words("button-more-time"), custom_id)


def _gift_line(scene: Scene) -> str | None:
    gift = scene.table.gift
    return scene.words("more-time-given", name=scene.short_name(gift.giver)) if gift else None


def _clock(scene: TurnScene) -> str | None:
    deadline, started_at = scene.table.timer.deadline, scene.table.timer.started_at
    return scene.clock(deadline, round(deadline - started_at)) if deadline else None


def _in_sentences(scene: TurnScene, seat: int, stage: str) -> Iterator[str | None]:
    """A turn's board for the ear. What the last tap changed comes first."""
    table, words, turn = scene.table, scene.words, scene.game.seats[seat].turn
    yield dice_in_words(turn, words)
    yield f"{_heading(scene, seat, named=True)}. {stage}."
    yield lesson_lines(scene, seat)
    yield from (highlights.five_rolled(scene, seat), highlights.about_the_joker(scene, seat))
    yield from (_aim(scene, seat), *_notes(scene, seat))
    if turn.rolls <= 1:
        yield from last_moves(scene, seat)[-4:]
    yield from (scene.totals(seat), scene.footnote())
    yield _clock(scene) if seat in table.movers else None
    yield from (_locks(scene, seat), _saving(scene, seat))
    yield from (house_line(table.rules, words), scene.card(seat))


def _by_priority(scene: TurnScene, seat: int, stage: str, cheer: str | None) -> Iterator[Line]:
    """All that a turn's board could say besides its card, from the most important to the least."""
    table, turn = scene.table, scene.game.seats[seat].turn
    timed = _clock(scene) if seat in table.movers else None
    status, heading = f"{stage} · {timed}" if timed else stage, _heading(scene, seat, named=True)
    lesson = lesson_lines(scene, seat, short=True)
    notes = _note_lines(scene, seat, cheer)
    countdown = _counting_down(scene, stage, timed)
    tip = _line("tip", None if table.has_full_card(seat) else scene.tip(seat))
    key, locks = _line("key", card_key(scene.words)), _line("locks", _locks(scene, seat))

    if timed and phone.lines_for(status) > 1:
        is_news = turn.dice or table.rules.saves_rolls
        status = f"{stage}\n-# {timed}" if is_news else f"-# {timed}"
    yield Line("status", status, needed=True)
    if lesson:  # For the coach's sake even the heading and the totals give way.
        yield from _lessons(scene, seat, lesson, notes)
    yield Line("heading", heading, needed=not lesson)
    yield _line("totals", scene.totals(seat))._replace(needed=not lesson)
    if countdown and _is_urgent(scene):
        yield Line("status", countdown.rpartition("\n")[0])
    yield _line("cheer", cheer)
    if not turn.rolls_left:  # It names the dice, which are greyed out.
        yield tip
    yield from notes[:_PRESSING]
    yield Line("above", cheer and _CONFETTI)
    if turn.dice and table.players[seat].novice:
        yield from (key, tip)
    # A cheer tells of its own box, but not of the computers' that followed.
    below, last = Line("below", cheer and _CONFETTI), _line("last", news(scene, seat, 1))
    yield from (last, below) if len(scene.scorers(seat)) > 1 else (below, last)
    # Before the first roll the house rules' names come first, so that later in the turn their signs
    # are enough.
    aim, house = (
        _line("aim", _aim(scene, seat)),
        _line("house", house_line(table.rules, scene.words)),
    )
    yield from (aim,) if turn.dice else (house, aim)
    yield Line("status", countdown)
    yield from notes[_PRESSING:]
    yield from (key, locks, tip) if turn.dice else (tip,)
    yield _line("saving", _saving(scene, seat))
    for moves in range(2, len(scene.scorers(seat)) + 1):
        yield _line("last", news(scene, seat, moves))
    yield house


def _lessons(scene: Scene, seat: int, short: str, notes: list[Line]) -> Iterator[Line]:
    """The coach's words, from the briefest to the fullest."""
    bare = lesson_lines(scene, seat, bare=True)
    yield _line("lesson", bare.split("\n")[-1])
    if "\n" in bare:  # A costly move leaves no heading for a last turn's need to replace.
        needs = highlights.about_the_last_turn(scene, seat)
        yield from (note for note in notes if note.text in needs)
    yield from (_line("lesson", bare), _line("lesson", short))
    yield _line("lesson", lesson_lines(scene, seat), spare=2)


def _is_urgent(scene: Scene) -> bool:
    """Whether time is so short that a countdown says more than a time of day."""
    timer = scene.table.timer
    was_reminded = scene.table.reminded_turn == scene.table.mode.turn_number(scene.table)
    return was_reminded or (timer.deadline or 0) - timer.started_at <= 60


def _counting_down(scene: Scene, stage: str, timed: str | None) -> str | None:
    """The stage with a countdown, and below that the clock, as phones may freeze a countdown."""
    if not (timed and (deadline := scene.table.timer.deadline)):
        return None
    longest = f"{stage} · ⏱️ {phone.countdown(scene.words.language)}"
    gap = " · " if phone.lines_for(longest) == 1 else "\n"
    return f"{stage}{gap}⏱️ {relative_time(deadline)}\n-# {timed}"


def _line(slot: str, text: str | None, spare: int = 0) -> Line:
    return Line(slot, text and phone.wrapped(text), spare=spare)


def _height(*texts: str | None) -> int:
    return sum(phone.lines_for(text) for text in texts)


def _heading(scene: TurnScene, seat: int, *, named: bool) -> str:
    """The round and the rules. House rules that are not `named` below get signs here."""
    table, parts = scene.table, scene.heading(seat)
    marks = "" if named else f" {signs(table.rules.house)}"
    while not scene.words.plain and len(parts) > 1 and _height(" · ".join(parts) + marks) > 1:
        parts.pop()
    return " · ".join(parts) + marks


def _for_a_listener(scene: TurnScene) -> str | None:
    """The last box in its scorer's own plain text, if this board is an embed.

    It outlasts their Undo by the rest of the turn, or the rows would move at the first roll.
    """
    words = scene.scorers_words
    if words is None or not words.plain or scene.words.plain:
        return None
    return heard(last_move(Scene(scene.table, words), scene.scorers()[0]) or "")


def _aim(scene: Scene, seat: int) -> str:
    """The line that names the one box that this turn can fill, if boxes are filled in order."""
    rules, card = scene.table.rules, scene.game.seats[seat].card
    if rules.in_order and (boxes := rules.open_boxes(card)):
        return scene.words("next-box", box=box_name(boxes[0].key, scene.words))
    return ""


def _cheer(scene: TurnScene, seat: int) -> str | None:
    """Five of a kind: on the table, or until the next roll in the last box to get one."""
    if scene.game.seats[seat].turn.dice:
        return highlights.five_rolled(scene, seat)
    cheers = (highlights.five_scored(scene, scorer) for scorer in reversed(scene.scorers(seat)))
    return next(filter(None, cheers), None)


def _note_lines(scene: TurnScene, seat: int, cheer: str | None) -> list[Line]:
    """The notes besides the cheer, which has a line of its own."""
    notes = filter(None, [highlights.about_the_joker(scene, seat), *_notes(scene, seat)])
    return [_line(f"note {n}", note) for n, note in enumerate(notes) if note != cheer]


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


def _saving(scene: Scene, seat: int) -> str:
    saves = scene.game.seats[seat].turn.rolls_left and can_save(scene.game, seat)
    return f"-# {scene.words('tip-saving')}" if saves else ""


def _overflow(scene: Scene, seat: int, content: str | None) -> int:
    """Whether the text above the embed takes a second line from it. Any more may scroll away."""
    shown = (content or "").replace(scene.mentions([seat]), f"@{scene.names[seat]}  ")
    return int(phone.lines_for(shown) > 1)
