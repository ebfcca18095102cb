"""What is one tap away from a board: everyone's full cards, and what proves the dice."""

from collections.abc import Sequence

import discord

from bot.engine.dice import commitment
from bot.engine.game import places
from bot.services.standings import counting
from bot.ui.game.board import total_line
from bot.ui.game.scene import Scene
from bot.ui.game.status_line import last_move
from bot.ui.transport.page import GREY, Page, paged, pager

CARDS_ON_A_PAGE = 10
_PLAIN_CARDS_ON_A_PAGE, _MOST_LAST_MOVES = 2, 4


def cards_page(scene: Scene, page: int) -> Page:
    """Everyone's cards, the leaders' first, for whoever asks."""
    table, ranked = scene.table, _ranked(scene)
    seats, pages = paged(list(ranked), page, _on_a_page(scene))
    lines: list[str | None] = []
    if len(ranked) > _MOST_LAST_MOVES:
        lines += (total_line(scene, seat, f"`{ranked[seat]}.`") for seat in seats)
    else:
        gone = [seat for seat in ranked if table.players[seat].exit == "forfeit"]
        lines += (scene.words("cards-out", name=scene.name(seat)) for seat in gone)
        if not table.mode.private_boards:
            lines += (last_move(scene, seat) for seat in seats if seat not in gone)
    embed = scene.embed(scene.words("title-cards"), lines, GREY)
    add_cards(embed, scene, seats)
    return Page(
        embed=with_seed(embed, scene), rows=[pager(scene.words, "cards", page, pages, table.id)]
    )


def page_with(scene: Scene, user_id: int) -> int:
    """The page of cards that has a person's own, or else the first."""
    seat, seats = scene.table.seat_of(user_id), list(_ranked(scene))
    return seats.index(seat) // _on_a_page(scene) if seat is not None and seat in seats else 0


def fair_page(scene: Scene) -> Page:
    """How the dice can be checked."""
    embed = scene.embed(scene.words("button-fair"), [scene.words("fair-about")], GREY)
    return Page(embed=with_seed(embed, scene))


def full_cards(scene: Scene, seats: Sequence[int]) -> list[str]:
    """Blocks of full cards, as many side by side as fit, with a key to any shortened names."""
    grid, blocks = scene.grid(full=True), []
    if scene.words.plain:
        totals = {seat: scene.game.rules.total(grid.cards[seat]) for seat in seats}
        return [
            f"{scene.words('plain-card', name=scene.name(s), points=totals[s])}\n{grid.draw([s])}"
            for s in seats
        ]
    mover = None if scene.table.is_private else next(iter(scene.table.movers), None)
    for group in grid.split(seats) if seats else ():
        heads = grid.heads(len(group))
        key = (f"`{heads[s]}` {scene.name(s)}" for s in group if not scene.goes_by(s, heads[s]))
        blocks.append(grid.draw(group, mover) + " · ".join(key))
    return blocks


def add_cards(embed: discord.Embed, scene: Scene, seats: Sequence[int]) -> None:
    """Add `full_cards` as fields."""
    for block in full_cards(scene, seats):
        embed.add_field(name="\u200b", value=block, inline=False)


def with_seed(embed: discord.Embed, scene: Scene) -> discord.Embed:
    """The embed with the seed's hash, and the seed too once it may be known."""
    words, seed = scene.words, scene.table.seed
    if scene.table.mode.real_dice:
        return embed
    embed.add_field(name=words("fair-hash"), value=f"`{commitment(seed)}`", inline=False)
    if scene.revealed:
        embed.add_field(name=words("fair-seed"), value=f"`{seed.hex()}`", inline=False)
    return embed


def _on_a_page(scene: Scene) -> int:
    return _PLAIN_CARDS_ON_A_PAGE if scene.words.plain else CARDS_ON_A_PAGE


def _ranked(scene: Scene) -> dict[int, int]:
    """The seats that have a place, in order, each with that place."""
    table, seats = scene.table, counting.placed_seats(scene.table)
    if table.is_open:
        totals = [scene.game.revealed_total(seat) for seat in seats]
        found = dict(zip(seats, places(totals), strict=True))
    else:
        found = counting.places_among(table, seats)
    return dict(sorted(found.items(), key=lambda each: each[1]))
