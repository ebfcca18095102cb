"""What is one tap away from a board: everyone's full cards, and what proves the dice."""

from collections.abc import Iterator, Mapping, Sequence

from bot.engine.game import places
from bot.services.game import placing
from bot.ui.game.cards import card_in_words
from bot.ui.game.scene import Scene
from bot.ui.game.status_line import last_move
from bot.ui.text.reasons import chance_to_win
from bot.ui.transport import actions
from bot.ui.transport.page import GREY, Page, paged, pager

CARDS_ON_A_PAGE = 10
_PLAIN_CARDS_ON_A_PAGE, _MOST_LAST_MOVES = 2, 4
_BAR = 8
_LONGEST_FIELD = 1024


def cards_page(scene: Scene, page: int, chances: Mapping[int, float] | None = None) -> Page:
    """Everyone's cards, the leaders' first, for whoever asks, and then any chances to win."""
    table, ranked = scene.table, _ranked(scene)
    seats, pages = paged(list(ranked), page, _on_a_page(scene))
    lines: list[str | None] = []
    if len(ranked) > _MOST_LAST_MOVES:
        lines += (_total_line(scene, seat, ranked[seat]) for seat in seats)
    else:
        gone = [seat for seat in ranked if table.players[seat].exit == "forfeit"]
        lines += (scene.words("cards-out", name=scene.name(seat)) for seat in gone)
        if not table.mode.private_boards:
            lines += (last_move(scene, seat) for seat in seats if seat not in gone)
    embed = scene.embed(scene.words("title-cards"), lines, GREY)
    for block in _full_cards(scene, seats):
        embed.add_field(name="\u200b", value=block, inline=False)
    if saved := _saved_rolls(scene, seats):  # Below the cards, since a phone shows a message's end.
        embed.add_field(name="\u200b", value=saved, inline=False)
    if chances:
        shares = "\n".join(_chance_lines(scene, chances))
        embed.add_field(name=scene.words("scores-chances"), value=shares, inline=False)
    turning = pager(scene.words, page, pages, actions.CARDS_PAGE, table.id)
    return Page(embed=embed, rows=[turning, [scene.fair_button()]])


def page_with(scene: Scene, user_id: int) -> int:
    """The page of cards that has a person's own, or else the first."""
    seat, seats = scene.table.seat_of(user_id), list(_ranked(scene))
    return seats.index(seat) // _on_a_page(scene) if seat is not None and seat in seats else 0


def fair_page(scene: Scene) -> Page:
    """The game's id, and how its dice can be checked."""
    words = scene.words
    lines = [f"{words('game')} `{scene.table.id}`", words(scene.fair_message)]
    embed = scene.embed(words(scene.fair_label_message), lines, GREY)
    for heading, digits in scene.proof().items():
        embed.add_field(name=heading, value=f"`{digits}`", inline=False)
    return Page(embed=embed)


def _total_line(scene: Scene, seat: int, place: int) -> str:
    out = f" · {scene.words('out')}" if scene.table.players[seat].exit else ""
    return f"`{place}.` {scene.name(seat)} {scene.game.revealed_total(seat)}{out}"


def _saved_rolls(scene: Scene, seats: Sequence[int]) -> str | None:
    """The rolls that each has in hand. In a party, those that they began the round with."""
    table, game, counts = scene.table, scene.game, []
    if not (game.rules.saves_rolls and table.is_open) or game.typed:
        return None
    for seat in seats:
        own, card = game.seats[seat], game.revealed_card(seat)
        turn = own.last.turn if own.last and card != own.card else own.turn
        saved = turn.saved if game.simultaneous else min(turn.saved, turn.rolls_left)
        if own.playing and len(card.boxes) < game.rules.rounds:
            counts.append(f"{scene.name(seat)}\N{NO-BREAK SPACE}{saved}")
    return scene.words("saved-rolls", counts=" · ".join(counts)) if counts else None


def _chance_lines(scene: Scene, chances: Mapping[int, float]) -> Iterator[str]:
    """A line for each seat, the likeliest winner's first, and what the figures assume."""
    for seat in sorted(chances, key=lambda seat: -chances[seat]):
        figure = chance_to_win(chances[seat], scene.words)
        if scene.words.plain:
            yield f"{scene.name(seat)} {figure}"
        else:
            bar = ("█" * round(chances[seat] * _BAR)).ljust(_BAR, "░")
            yield f"`{bar} {figure:>5}` {scene.short_name(seat)}"
    yield f"-# {scene.words('scores-assume')}"


def _full_cards(scene: Scene, seats: Sequence[int]) -> Iterator[str]:
    """Blocks of full cards, as many side by side as fit, with a key to any shortened names."""
    grid, rules, words = scene.grid(), scene.game.rules, scene.words
    if words.plain:
        for seat in seats:
            head = words("plain-card", name=scene.name(seat), points=rules.total(grid.cards[seat]))
            yield f"{head}\n{card_in_words(rules, grid.cards[seat], words)}"
        return
    mover = None if scene.table.is_private else next(iter(scene.table.movers), None)
    for group in grid.split(seats) if seats else ():
        heads = grid.heads(len(group))
        key = (f"`{heads[s]}` {scene.name(s)}" for s in group if not scene.goes_by(s, heads[s]))
        block, names = grid.draw(group, mover), " · ".join(key)
        yield from [block + names] if len(block + names) <= _LONGEST_FIELD else [block, names]


def _on_a_page(scene: Scene) -> int:
    return _PLAIN_CARDS_ON_A_PAGE if scene.words.plain else CARDS_ON_A_PAGE


def _ranked(scene: Scene) -> dict[int, int]:
    """The seats that have a place, in order, each with that place."""
    table, seats = scene.table, placing.placed_seats(scene.table)
    if table.is_open:
        totals = [scene.game.revealed_total(seat) for seat in seats]
        found = dict(zip(seats, places(totals), strict=True))
    else:
        found = placing.places_among(table, seats)
    return dict(sorted(found.items(), key=lambda each: each[1]))
