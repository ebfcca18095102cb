"""The public board of a party, which gives nothing away until a round closes."""

from discord import ButtonStyle

from bot.engine.game import places
from bot.ui.board import call_line, deadline, round_title
from bot.ui.lobby import end_votes
from bot.ui.page import GREEN, Page
from bot.ui.scene import Scene


def party_page(scene: Scene) -> Page:
    """The round, its deadline, who is still thinking, and the scores of the closed rounds."""
    table, words, game = scene.table, scene.words, scene.table.begun()
    totals = {
        seat: game.revealed_total(seat)
        for seat, player in enumerate(table.players)
        if not player.exit
    }
    thinking = words("party-thinking", thinking=len(table.movers), players=len(totals))
    lines = [" · ".join([thinking, *deadline(scene)]), ""]
    for place, seat in sorted(zip(places(list(totals.values())), totals, strict=True)):
        mark = "⏳" if seat in table.movers else "✅"
        score = f"`{place}.` {scene.name(seat)} {totals[seat]}"
        lines.append(f"{mark} {score if game.round > 1 else scene.name(seat)}")
    buttons = [scene.button("open", ButtonStyle.primary)]
    buttons.append(scene.button("join" if game.round == 1 else "cards"))
    embed = scene.embed(round_title(scene), [*lines, end_votes(scene)], GREEN)
    return Page(call_line(scene), embed, [buttons])
