"""The board before Begin."""

from discord import ButtonStyle, SelectOption
from discord.ui import Select

from bot.services.table import SEATS
from bot.solver.computer import LEVELS
from bot.ui.ids import control_id
from bot.ui.page import BLUE, Control, Page, relative_time
from bot.ui.scene import Scene

_MOST_OPTIONS = 25


def lobby_page(scene: Scene) -> Page:
    """Who is seated, how the game will be played, and the ways in and out."""
    table, words = scene.table, scene.words
    options, seats = table.options, SEATS[table.options.mode]
    lines = [
        words(f"lobby-mode-{options.mode}"),
        words(f"lobby-pace-{options.mode}-{options.pace}"),
        words("lobby-hints") if options.hints else None,
        "",
        words("lobby-seated", seated=len(table.players), seats=seats),
        *(
            f"- {scene.name(seat)}" + (f" · {words('host')}" if seat == table.host else "")
            for seat in range(len(table.players))
        ),
        "",
        end_votes(scene),
        f"-# {words('lobby-closes')} {relative_time(table.timer.deadline or 0)}",
    ]
    buttons = [
        scene.button("join", ButtonStyle.primary),
        scene.button("leave"),
        scene.button("begin", ButtonStyle.success),
    ]
    title = words("title-rematch" if table.rematch_of else "title-lobby")
    return Page(embed=scene.embed(title, lines, BLUE), rows=[buttons, [_computers(scene)]])


def end_votes(scene: Scene) -> str | None:
    """A line that says how many want to end the game, if any do."""
    table = scene.table
    if voters := table.end_voters:
        return scene.words("end-votes", votes=len(voters), players=len(table.people))
    return None


def _computers(scene: Scene) -> Control:
    table, words = scene.table, scene.words
    options = [
        SelectOption(
            label=words("computer-add", level=words(f"level-{level}")),
            description=words(f"level-{level}-about"),
            value=level,
        )
        for level in LEVELS
    ]
    options += (
        SelectOption(label=words("computer-remove", name=name), value=str(player.arrival))
        for player, name in zip(table.players, scene.names, strict=True)
        if player.level
    )
    return Select(
        custom_id=control_id("computers", table.id),
        placeholder=words("computer-menu"),
        options=options[:_MOST_OPTIONS],
    )
