"""How a game with real dice looks, where that differs from a game in turns."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.engine import shortcuts
from bot.engine.boxes import CHANCE
from bot.engine.dice import ROLLS
from bot.services.coaching.practice import advice_for
from bot.services.game.chats import Wait
from bot.ui.game import controls, lobby
from bot.ui.game.board import FIFTH_ROW, TurnScene, turn_embed
from bot.ui.game.chat_pages import me_button, menu_button
from bot.ui.game.dice import DiceFaces
from bot.ui.game.rows import rows_of
from bot.ui.game.status_line import totals
from bot.ui.text import phone
from bot.ui.text.phone import Line
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.page import Button, Control, Page

_MOST_ROWS = 5


class RealScene(TurnScene):
    """One board for the whole table, on which any member types in the dice. It calls nobody."""

    parked_message = "real-parked"
    computer_levels = ()
    fair_label_message = "button-game-id"
    fair_message = "real-game-id"

    def lobby(self) -> Page:
        """It has guests and scribes in place of computers."""
        extras = [self.button(actions.GUESTS), self.button(actions.STAND_DOWN)]
        return lobby.lobby_of(self, self.words("kind-real"), "lobby-gather-real", extras)

    def board(self, faces: DiceFaces) -> Page:
        join = [self.button(actions.JOIN)] if self.table.is_early else []
        return self._turn_page(faces, [*join, *menu_button(self)])

    def own_board(self, faces: DiceFaces, user_id: int) -> Page:
        self.table.require_member(user_id)
        return self._turn_page(faces, [self.button(actions.QUIT)])

    def menu(self, wait: Wait | None, now: float) -> Page:
        """Nobody is waited for, so there is only a way out."""
        words, get_up = self.words, actions.GET_UP.id(self.table.id)
        leave = Button(words("button-leave"), get_up, ButtonStyle.danger)
        return Page(words("lobby-mode-real"), rows=[[leave], [me_button(words)]])

    def stage(self, seat: int) -> str:
        turn = self.game.seats[seat].turn
        step = "enter" if not turn.dice else "advised" if turn.rolls_left else "score"
        return self.words(f"real-stage-{step}", name=self.name(seat), roll=turn.rolls)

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
        """Everyone's totals come before the card."""
        first = {"totals": self.totals(seat), "footnote": self.footnote()}
        lines = [*(Line(slot, text, needed=True) for slot, text in first.items()), *lines]
        return phone.fit([card, *lines] if phone.least([card, *lines]) <= room else lines, room)

    def parting_scorers(self) -> list[int]:
        """None, as one board lasts for many moves."""
        return []

    def proof(self) -> dict[str, str]:
        return {}

    def looking_back(self) -> list[Button]:
        """There is no review, but a result can be corrected for a while."""
        if self.table.phase == "finished" and not self.table.reviewed:
            return [self.button(actions.CORRECT), self.button(actions.CARDS)]
        return [self.button(actions.CARDS)]

    def cost_of_leaving(self) -> str | None:
        return self.words("ask-leave-real") if len(self.table.members) == 1 else None

    def labels(self) -> list[str]:
        return [self.words("kind-real")]

    def _turn_page(self, faces: DiceFaces, extras: list[Button]) -> Page:
        """The likeliest boxes, Enter, Correct with `extras`, and the menu."""
        table, seat = self.table, self.seat_in_view
        turn = self.game.seats[seat].turn
        moment = Moment(table.id, table.round, seat, table.mode.roll_mark(table, seat))
        best = advice.best if turn.dice and (advice := advice_for(table, seat)) else None
        advised = {best.box: best.points} if best and best.box else {}
        offers = self._likeliest(seat, advised)
        takes = rows_of(controls.shortcut_buttons(offers, moment, bright=bool(advised)))
        label = self.words("button-enter-again" if turn.dice else "button-enter")
        rolling = not turn.dice or (best and not best.box)
        style = ButtonStyle.primary if rolling else ButtonStyle.secondary
        enter = Button(label, actions.ENTER.id(moment), style)
        rows: list[Sequence[Control]] = [
            *controls.roll_rows([enter, *controls.undo_button(self, self.game.last_scorer)], self),
            *controls.roll_rows(
                [self.button(actions.CORRECT), self.button(actions.CARDS), *extras], self
            ),
            [controls.box_menu(self, seat, moment, "menu-enter-first")],
        ]
        takes = takes[: _MOST_ROWS - len(rows)]
        # It has no text above it, but a private one has a line below.
        taken = int(table.parked) + FIFTH_ROW * (len(takes) - 1)
        embed = turn_embed(self, seat, taken, faces.row(turn) if turn.dice else None)
        return Page(None, embed, [*takes, *rows])

    def _likeliest(self, seat: int, advised: dict[str, int]) -> list[controls.Shortcut]:
        own = self.game.seats[seat]
        last_roll = replace(own.turn, keeps=((),) * ROLLS)
        boxes = dict(shortcuts.takes(self.game.rules, own.card, last_roll))
        # Chance takes anything, and would crowd out what was rolled.
        if list(boxes)[:1] != [CHANCE.key]:
            boxes.pop(CHANCE.key, None)
        takes = [controls.take(*each, self.words) for each in (advised | boxes).items()]
        return takes[: controls.SHORTCUTS]
