"""The board after the end, and everyone's full cards."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.services import counting
from bot.services.table import Outcome
from bot.ui.page import GOLD, GREY, Page, paged, pager
from bot.ui.scene import Scene

CARDS_ON_A_PAGE = 10

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_NAMED_WINNERS = 3
# Safely under the 6,000 characters that an embed may hold.
_ROOMY_EMBED = 5500


def medal(place: int) -> str:
    """A place at the start of a line."""
    return _MEDALS.get(place, f"`{place}.`")


def final_page(scene: Scene) -> Page:
    """The places, the records, the cards and the seed."""
    table, words = scene.table, scene.words
    outcomes = {seat: p.outcome for seat, p in enumerate(table.players) if p.outcome}
    order = sorted(outcomes, key=lambda seat: outcomes[seat].place)
    headline = _headline(scene, outcomes)
    lines = [f"## {headline}"]
    if len(order) > 1:
        lines += (_place_line(scene, seat, outcomes[seat]) for seat in order)
    lines += (
        words(f"record-{outcome.record}", name=scene.name(seat))
        for seat, outcome in outcomes.items()
        if outcome.record and not table.void
    )
    notes = [_luck_and_skill(scene, outcomes), words("voided") if table.void else None]
    embed = scene.embed(words("title-final"), [*lines, *notes], GOLD)
    buttons = [scene.button("rematch", ButtonStyle.primary), scene.button("review")]
    if len(order) > CARDS_ON_A_PAGE:
        order = order[:_NAMED_WINNERS]
        buttons.append(scene.button("cards"))
    add_cards(embed, scene, order)
    embed = with_seed(embed, scene)
    if len(embed.fields) > 1 and len(embed) + len(headline) < _ROOMY_EMBED:
        # Several cards push the top of the message off a phone's screen.
        embed.add_field(name="\u200b", value=headline, inline=False)
    return Page(embed=embed, rows=[buttons])


def abandoned_page(scene: Scene) -> Page:
    """Why there is no result, and the seed."""
    line = scene.words(f"ending-{scene.table.ending}")
    embed = with_seed(scene.embed(scene.words("title-abandoned"), [line], GREY), scene)
    return Page(embed=embed, rows=[[scene.button("rematch")] if scene.table.game else []])


def cards_page(scene: Scene, page: int) -> Page:
    """Everyone's cards, for whoever asks."""
    seats, pages = paged(counting.placed_seats(scene.table), page, CARDS_ON_A_PAGE)
    embed = scene.embed(scene.words("title-cards"), [], GREY)
    add_cards(embed, scene, seats)
    return Page(embed=embed, rows=[pager(scene.words, "cards", page, pages, scene.table.id)])


def add_cards(embed: discord.Embed, scene: Scene, seats: Sequence[int]) -> None:
    """Add full cards, as many side by side as fit, with a key to any shortened names."""
    grid = scene.grid(full=True)
    for group in grid.split(seats) if seats else ():
        heads = grid.heads(len(group))
        key = (f"`{heads[s]}` {scene.name(s)}" for s in group if not scene.goes_by(s, heads[s]))
        value = grid.draw(group) + " · ".join(key)
        embed.add_field(name="\u200b", value=value, inline=False)


def with_seed(embed: discord.Embed, scene: Scene) -> discord.Embed:
    """The embed with the seed revealed under its hash."""
    seed = f"{scene.words('seed')} {scene.table.seed.hex()}"
    return embed.set_footer(text=f"{embed.footer.text}\n{seed}")


def _headline(scene: Scene, outcomes: dict[int, Outcome]) -> str:
    table, words = scene.table, scene.words
    if len(outcomes) == 1:
        [seat] = outcomes
        return words("headline-alone", name=scene.name(seat), points=table.begun().total(seat))
    winners = counting.winners(table)
    if not winners:
        return words("headline-no-winner")
    if len(winners) > _NAMED_WINNERS:
        return words("headline-many", winners=len(winners))
    if outcomes[winners[0]].place > 1:
        return words("headline-among-people", names=scene.listed(winners))
    return words("headline-win", names=scene.listed(winners), winners=len(winners))


def _place_line(scene: Scene, seat: int, outcome: Outcome) -> str:
    table, words = scene.table, scene.words
    forfeit = table.players[seat].exit == "forfeit"
    place = f"`{outcome.place}.`" if forfeit else medal(outcome.place)
    parts = [f"{place} {scene.name(seat)} {table.begun().total(seat)}"]
    if forfeit:
        parts.append(words("out"))
    if outcome.rating is not None and not table.void:
        rating = f"{outcome.rating}{'?' if outcome.provisional else ''}"
        change = words.decimal(outcome.rating_change, 0, signed=True)
        parts.append(words("rating-change", rating=rating, change=change))
    return " · ".join(parts)


def _luck_and_skill(scene: Scene, outcomes: dict[int, Outcome]) -> str | None:
    words, players = scene.words, scene.table.players
    reviewed = {
        seat: (outcome.given_away, outcome.luck)
        for seat, outcome in outcomes.items()
        if outcome.given_away is not None and outcome.luck is not None and not players[seat].exit
    }
    if not reviewed:
        return None
    best = min(reviewed, key=lambda seat: reviewed[seat][0])
    luckiest = max(reviewed, key=lambda seat: reviewed[seat][1])
    return words(
        "luck-and-skill" if len(reviewed) > 1 else "luck-and-skill-alone",
        best=scene.name(best),
        given=words.decimal(reviewed[best][0]),
        luckiest=scene.name(luckiest),
        luck=words.decimal(reviewed[luckiest][1], signed=True),
    )
