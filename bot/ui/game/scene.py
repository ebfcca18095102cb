"""A table in one language, from which each of its pages is built."""

from collections.abc import Sequence
from functools import cached_property

import discord
from discord.ui import Button, View

from bot.engine.game import Game
from bot.i18n import Words
from bot.services.game.table import Player, Table
from bot.ui.game.cards import Grid
from bot.ui.text.house import house_line, rules_name
from bot.ui.text.names import COMPUTER_MARK, bold, escaped, names_of, narrowed, tidy
from bot.ui.transport.ids import control_id
from bot.ui.transport.page import button, embed_of, mentions_of


class Scene:
    """A table in one language, with the names, cards and buttons that its pages share."""

    def __init__(self, table: Table, words: Words, *, revealed: bool | None = None) -> None:
        self.table = table
        self.words = words.under(table.options.rules)
        self.names = names_of(table.players, words)
        self.revealed = not (table.is_open or table.mode.all_day) if revealed is None else revealed
        """Whether the seed may be shown."""
        self.worded = words.plain
        """Whether every button has to keep its words, for someone who may be listening."""

    @cached_property
    def game(self) -> Game:
        """The table's game, which must have begun."""
        return self.table.begun()

    def name(self, seat: int) -> str:
        """A player's name for a message."""
        return bold(self.names[seat])

    def member_name(self, member: Player) -> str:
        """The same for a member, who may only be keeping score."""
        seat = self.table.seat_of(member.user_id or 0)
        return bold(tidy(member.name)) if seat is None else self.name(seat)

    def short_name(self, seat: int, *, plain: bool = False) -> str:
        """A player's name for a line that must not wrap."""
        name = narrowed(tuple(self.names))[seat]
        return escaped(name) if plain else bold(name)

    def listed(self, seats: Sequence[int]) -> str:
        """Several players' names."""
        return ", ".join(map(self.name, seats))

    def mentions(self, seats: Sequence[int]) -> str:
        """A mention of the person in each of these seats."""
        return mentions_of(self.table.players[seat].user_id for seat in seats)

    def goes_by(self, seat: int, head: str) -> bool:
        """Whether a column head is the player's whole name, so that it needs no key."""
        return self.names[seat].removeprefix(COMPUTER_MARK) == head

    def card(self, seat: int) -> str:
        """A seat's card as its own player sees it."""
        return self.grid(own=seat).draw([seat])

    def scorers(self) -> list[int]:
        """The last person to score, and the computers that have scored since."""
        table, game = self.table, self.game
        if game.last_scorer is None:
            return []
        seats: list[int] = []
        for back in range(len(game.seats)):
            seat = (game.last_scorer - back) % len(game.seats)
            if game.seats[seat].playing or not back:
                seats.insert(0, seat)
                if not table.players[seat].level:
                    break
        return [seat for seat in seats if game.seats[seat].last]

    def grid(self, *, full: bool = False, own: int | None = None) -> Grid:
        """The cards as anyone may see them; `own` is a seat that sees its secret box too."""
        cards = [
            self.game.revealed_card(number) if self.table.is_open and number != own else seat.card
            for number, seat in enumerate(self.game.seats)
        ]
        return Grid(self.game.rules, self.words, cards, self.names, full)

    def embed(self, title: str, lines: Sequence[str | None], colour: int) -> discord.Embed:
        """An embed that names the rules and the game."""
        lines = [house_line(self.table.rules, self.words), *lines]
        footer = f"{self.words('game')} {self.table.id}"
        return embed_of(lines, colour, f"{title} · {self.kind}", footer)

    def button(
        self, action: str, style: discord.ButtonStyle = discord.ButtonStyle.secondary
    ) -> Button[View]:
        """A button whose handler needs only the game."""
        return button(self.words(f"button-{action}"), control_id(action, self.table.id), style)

    @property
    def kind(self) -> str:
        """The rule set before any house rules, and whether this is practice."""
        rules = rules_name(self.table.rules.base, self.words)
        return f"{rules} · {self.words('practice')}" if self.table.options.hints else rules
