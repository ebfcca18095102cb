"""A table in one language, from which each of its pages is built."""

from collections.abc import Sequence
from functools import cached_property

import discord

from bot.engine.dice import commitment
from bot.engine.game import Game
from bot.i18n import Words
from bot.services.game.table import Player, Table
from bot.solver.computer import LEVELS
from bot.ui.game.cards import Grid, own_card
from bot.ui.text.house import house_line, rules_name
from bot.ui.text.names import COMPUTER_MARK, bold, escaped, names_of, narrowed, tidy
from bot.ui.transport import actions
from bot.ui.transport.ids import Action
from bot.ui.transport.page import Button, embed_of, mentions_of


class Scene:
    """A table in one language, with the names, cards and buttons that its pages share.

    Get one from `scene_of`, which gives the subclass for the table's mode.
    """

    computer_levels: Sequence[str] = LEVELS
    # The label and the text of the page that has the game's id and its `proof`.
    fair_label_message = "button-fair"
    fair_message = "fair-about"

    def __init__(self, table: Table, words: Words, *, revealed: bool = False) -> None:
        self.table = table
        self.words = words.under(table.options.rules)
        self.names = names_of(table, words)
        self.revealed = revealed
        """Whether the seed may be shown."""

    @cached_property
    def game(self) -> Game:
        """The table's game, which must have begun."""
        return self.table.begun()

    @property
    def still_in(self) -> list[int]:
        """The seats of the people and computers who have not left, in the order of play."""
        return [seat for seat in self.game.lineup if not self.table.players[seat].exit]

    def name(self, seat: int) -> str:
        """A player's name for a message."""
        return bold(self.names[seat])

    def member_name(self, member: Player) -> str:
        """The same for a member, who may only be keeping score."""
        seat = self.table.seat_of(member.id)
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
        """A seat's card and where its dice or typed points can go, for a page that may show it."""
        own = self.game.seats[seat]
        return own_card(self.game.rules, self.words, own.card, own.turn.entry)

    def grid(self) -> Grid:
        """The full cards, as anyone may see them."""
        cards = [
            self.game.revealed_card(number) if self.table.is_open else seat.card
            for number, seat in enumerate(self.game.seats)
        ]
        return Grid(self.game.rules, self.words, cards, self.names)

    def embed(self, title: str, lines: Sequence[str | None], colour: int) -> discord.Embed:
        """An embed that names the rules."""
        lines = [house_line(self.table.rules, self.words), *lines]
        return embed_of(lines, colour, f"{title} · {self.kind}")

    def button(
        self, action: Action[str], style: discord.ButtonStyle = discord.ButtonStyle.secondary
    ) -> Button:
        """A button whose handler needs only the game."""
        return Button(self.words(f"button-{action.name}"), action.id(self.table.id), style)

    def fair_button(self) -> Button:
        """The way to the game's id, and to what proves its dice."""
        return Button(self.words(self.fair_label_message), actions.FAIR.id(self.table.id))

    @property
    def kind(self) -> str:
        """The rule set before any house rules, and whether this is practice."""
        rules = rules_name(self.table.rules.base, self.words)
        return f"{rules} · {self.words('practice')}" if self.table.options.hints else rules

    # What follows is for a game in turns, and another mode may override it.

    def scorers(self, reader: int | None = None) -> list[int]:
        """The seats whose last moves are news, on a seat's own board or else to everyone.

        They are the last person to score, and the computers that have scored since.
        """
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

    def footnote(self) -> str | None:
        """A line that both a turn's board and the result must show."""
        return None

    def proof(self) -> dict[str, str]:
        """What proves the dice, by its heading: the seed's hash, and the seed once `revealed`."""
        proof = {self.words("fair-hash"): commitment(self.table.seed)}
        if self.revealed:
            proof[self.words("fair-seed")] = self.table.seed.hex()
        return proof

    def looking_back(self) -> list[Button]:
        """The buttons that a game offers after its end, besides a rematch."""
        if self.table.phase == "abandoned":
            return [self.fair_button()]
        return [self.button(actions.REVIEW), self.button(actions.CARDS)]

    def cost_of_leaving(self) -> str | None:
        """What a player should know before they leave."""
        table = self.table
        if len(table.people) > 1 and not table.is_early:
            return self.words("ask-leave-cost")
        if table.decided and (boxes := table.short_of_half(table.people[0])):
            return self.words("decided-short", boxes=boxes)
        return None

    def labels(self) -> list[str]:
        """What marks it in a list of games."""
        return []
