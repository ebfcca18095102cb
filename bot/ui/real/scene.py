"""How a game with real dice looks, where that differs from a game in turns."""

from discord import ButtonStyle

from bot.services.game.chats import Wait
from bot.ui.game.board import FIFTH_ROW, TurnScene, filling, turn_embed
from bot.ui.game.chat_pages import me_button, menu_button
from bot.ui.game.dice import DiceFaces
from bot.ui.game.status_line import totals
from bot.ui.real.controls import turn_rows
from bot.ui.real.seats import lobby_page
from bot.ui.text import phone
from bot.ui.text.boxes import box_name
from bot.ui.text.phone import Line
from bot.ui.transport import actions
from bot.ui.transport.page import Button, Page


class RealScene(TurnScene):
    """One board for the whole table, on which any member types in a turn. It calls nobody."""

    parked_message = "real-parked"
    computer_levels = ()
    fair_label_message = "button-game-id"
    fair_message = "real-game-id"

    def lobby(self) -> Page:
        """It has guests and scribes in place of computers."""
        return lobby_page(self)

    def board(self, faces: DiceFaces) -> Page:
        join = [self.button(actions.JOIN)] if self.table.is_early else []
        guests = [self.button(actions.GUESTS)] if self.table.is_early else []
        return self._turn_page(faces, [*join, *menu_button(self)], guests)

    def own_board(self, faces: DiceFaces, user_id: int) -> Page:
        self.table.require_member(user_id)
        return self._turn_page(faces, [self.button(actions.QUIT)], [])

    def menu(self, wait: Wait | None, now: float) -> Page:
        """Nobody is waited for, so there is only a way out."""
        words, get_up = self.words, actions.GET_UP.id(self.table.id)
        leave = Button(words("button-leave"), get_up, ButtonStyle.danger)
        return Page(words("lobby-mode-real"), rows=[[leave], [me_button(words)]])

    def stage(self, seat: int) -> str:
        turn = self.game.seats[seat].turn
        if turn.dice and turn.rolls_left and self.game.rules.saves_rolls:
            return self.words("real-stage-left", name=self.name(seat), rolls=turn.rolls_left)
        if turn.rolls_left:
            step = "advised" if turn.dice else "enter"
        else:
            step = "cross" if turn.points == 0 else "score"
        stage = self.words(f"real-stage-{step}", name=self.name(seat), roll=turn.rolls)
        if turn.points and self.words.plain:
            return f"{self.words('real-points', points=turn.points)}. {stage}"
        return stage

    def tip(self, seat: int) -> str:
        """None, as the stage says what to do."""
        return ""

    def totals(self, seat: int) -> str:
        return totals(self, seat, everyone=True)

    def footnote(self) -> str | None:
        """Names the turn that was corrected last, and counts any others."""
        if not self.table.mended:
            return None
        *others, (seat, round_) = self.table.mended
        line = self.words("real-mended", name=self.short_name(seat, plain=True), round=round_)
        return f"-# {line} (+{len(others)})" if others else f"-# {line}"

    def cut(self, seat: int, lines: list[Line], card: Line, room: int) -> dict[str, str]:
        """Everyone's totals come before the card, which shrinks to its open boxes if it must."""
        first = {"totals": self.totals(seat), "footnote": self.footnote()}
        lines = [*(Line(slot, text, needed=True) for slot, text in first.items()), *lines]
        if phone.least([card, *lines]) <= room:
            return filling([card, *lines], room)
        lines = [line for line in lines if line.slot != "key"]
        return filling(sorted([*lines, self._open_boxes(seat)], key=_is_extra), room)

    def parting_scorers(self) -> list[int]:
        """None, as one board lasts for many moves."""
        return []

    def proof(self) -> dict[str, str]:
        return {}

    def looking_back(self) -> list[Button]:
        """There is no review, but a result can be corrected for a while."""
        if self.table.phase == "finished":
            return [self.button(actions.CORRECT), self.button(actions.CARDS)]
        return [self.button(actions.CARDS)]

    def cost_of_leaving(self) -> str | None:
        return self.words("ask-leave-real") if len(self.table.members) == 1 else None

    def labels(self) -> list[str]:
        return [self.words("kind-real")]

    def _turn_page(self, faces: DiceFaces, extras: list[Button], late: list[Button]) -> Page:
        seat = self.seat_in_view
        turn = self.game.seats[seat].turn
        large = faces.row(turn) if turn.dice else None
        if turn.points is not None:
            large = f"# {self.words('real-points', points=turn.points)}"
        # It has no text above it, but a private one has a line below.
        embed = turn_embed(self, seat, FIFTH_ROW + int(self.table.parked), large)
        return Page(None, embed, turn_rows(self, seat, extras, late))

    def _open_boxes(self, seat: int) -> Line:
        """The names of a seat's open boxes, for when its card has no room."""
        own = self.game.seats[seat]
        keys = (box.key for box in self.table.rules.boxes if box.key not in own.card.boxes)
        names = (box_name(key, self.words, short=True).replace(" ", "\xa0") for key in keys)
        text = phone.wrapped(f"-# {self.words('plain-open', boxes=', '.join(names))}")
        # After that the buttons and the menu name them.
        return Line("card", text, needed=own.turn.entry is None)


def _is_extra(line: Line) -> bool:
    """Whether a line has to wait until the open boxes have their room."""
    return not (line.needed or line.slot in ("lesson", "card"))
