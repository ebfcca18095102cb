"""How a ghost game looks: its private board, its end, and the news that it has won."""

from functools import cached_property
from itertools import zip_longest

from bot.services import ghosts
from bot.services.game.table import Ghost
from bot.services.hub import Services
from bot.ui.game import highlights
from bot.ui.game.board import TurnScene, round_title
from bot.ui.game.cards import code_block
from bot.ui.game.final import abandoned_page
from bot.ui.game.rows import rows_of
from bot.ui.text.names import bold, escaped, narrowed, tags, tidy
from bot.ui.transport import actions
from bot.ui.transport.page import GOLD, GREY, Button, Page, mentions_of


class GhostScene(TurnScene):
    """A try's pages. Of the ghost's turns they show only totals, and none that lies ahead."""

    solo_message = "kind-ghost"
    may_give_up = True

    @cached_property
    def ghost(self) -> Ghost:
        """What there is to beat."""
        assert self.table.ghost
        return self.table.ghost

    @cached_property
    def rival(self) -> str:
        """The tidy name of whoever set the score."""
        owner = self.ghost.owner
        return tidy(owner.name) if owner.user_id else self.words("deleted-player")

    def heading(self, seat: int) -> list[str]:
        return [f"**{round_title(self, seat)}**", self.words("kind-ghost")]

    def clock(self, deadline: float, allowed: int) -> str:
        """Its lapse is a month away, and no reason to hurry."""
        return ""

    def totals(self, seat: int) -> str:
        """Both totals after the same number of rounds, and what to aim for."""
        words, points = self.words, self.game.total(seat)
        turns = ghosts.turns_so_far(self.table)
        theirs = turns[-1].total if turns else 0
        if words.plain:
            name = bold(self.rival)
            standing = words("ghost-so-far", points=points, name=name, theirs=theirs)
        else:
            name = escaped(narrowed((self.rival,))[0])
            standing = f"▸{self.short_name(seat)} {points} · 👻 {name} {theirs}"
        if len(turns) == self.table.rules.rounds - 1:
            return f"{standing}\n{self._last_box(seat)}"
        return f"{standing}\n{words('ghost-same', name=name, points=self.ghost.total)}"

    def looking_back(self) -> list[Button]:
        return [self.button(actions.CARDS)]

    def cost_of_leaving(self) -> str:
        return self.words("ghost-leaving")

    async def own_result(self, services: Services) -> Page:
        if self.table.phase != "finished":
            return abandoned_page(self)
        words, points, theirs = self.words, self.game.total(0), self.ghost.total
        verdict = "won" if points > theirs else "tied" if points == theirs else "lost"
        lines = [
            f"## {words(f'ghost-{verdict}', name=bold(self.rival))}",
            words("ghost-score", points=points, theirs=theirs),
            f"-# {words('ghost-rounds', name=escaped(self.rival))}",
            self._race(await services.ghosts.own_totals(self.table)),
            words("ghost-for-fun"),
        ]
        embed = self.embed(words("kind-ghost"), lines, GOLD if points > theirs else GREY)
        return Page(embed=embed, rows=rows_of(self.looking_back()))

    def beaten_page(self, owner_id: int, result: str | None) -> Page:
        """Tells the owner that this try has done better, and links to their `result`."""
        news = self.words(
            "ghost-beaten",
            mentions=mentions_of([owner_id]),
            name=self.name(0),
            points=self.game.total(0),
            theirs=self.ghost.total,
        )
        rows = [[Button(self.words("button-go"), url=result)]] if result else []
        return Page(f"{news}\n-# {self.words('ghost-told-once')}", rows=rows, pings=[owner_id])

    def _last_box(self, seat: int) -> str:
        behind = self.ghost.total - self.game.total(seat)
        gains = highlights.gains_of(self.game.rules, self.game.seats[seat].card)
        if min(gains) > behind:
            return self.words("ghost-safe", points=self.ghost.total)
        if max(gains) < behind:
            return self.words("ghost-too-far", points=self.ghost.total)
        aim, gain = ("tie", behind) if max(gains) == behind else ("win", behind + 1)
        return highlights.needs(self, seat, aim, gain)

    def _race(self, own: list[int]) -> str:
        """Both totals after each round, in two columns."""
        rounds = list(enumerate(zip(own, self.ghost.turns, strict=False), 1))
        if self.words.plain:
            return "; ".join(f"{n}) {mine}, {turn.total}" for n, (mine, turn) in rounds)
        cells = [f"{n:>2}. {mine:>3} {turn.total:>4}" for n, (mine, turn) in rounds]
        half = (len(cells) + 1) // 2
        head = "{:>7} {:>4}".format(*tags((self.names[0], self.rival), 4))
        rows = zip_longest([head, *cells[:half]], [head, *cells[half:]], fillvalue="")
        return code_block([f"{left} │ {right}".rstrip() for left, right in rows])
