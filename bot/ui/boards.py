"""Which mode's pages a table gets, and which of them its channel shows."""

from collections.abc import Iterable, Set

from bot.i18n import Words, words_in
from bot.services.game.table import Table
from bot.ui.game.board import TurnScene, board_page, parked_page
from bot.ui.game.dice import DiceFaces
from bot.ui.game.final import abandoned_page, final_page
from bot.ui.game.lobby import challenge_page, lobby_page
from bot.ui.game.party import party_page
from bot.ui.game.plain import as_text
from bot.ui.transport.page import Page


def scene_of(table: Table, words: Words, *, revealed: bool | None = None) -> TurnScene:
    """A table as its mode shows it, in these words."""
    return TurnScene(table, words, revealed=revealed)


def public_scene(table: Table, command: str, listeners: Set[int]) -> TurnScene:
    """A table in its public board's language, and in plain text if a listener is to read it."""
    plain = not listeners.isdisjoint(_readers(table))
    scene = scene_of(table, words_in(_language(table), command, plain))
    # Their Undo is on the next player's board.
    scene.worded = not listeners.isdisjoint(player.user_id for player in table.players)
    return scene


def public_page(scene: TurnScene, faces: DiceFaces) -> Page:
    """What a game's channel should show."""
    page = _page(scene, faces)
    return as_text(page) if scene.words.plain else page


def _page(scene: TurnScene, faces: DiceFaces) -> Page:
    table = scene.table
    if table.phase == "playing":
        if table.parked:
            return parked_page(scene)
        return party_page(scene) if table.is_private else board_page(scene, faces)
    if table.phase == "lobby" and table.reserved:
        return challenge_page(scene, table.reserved)
    pages = {"lobby": lobby_page, "finished": final_page, "abandoned": abandoned_page}
    return pages[table.phase](scene)


def _language(table: Table) -> str:
    """A public board's language: the next mover's own, if they have one, and else the table's."""
    up_next = None if table.is_private or table.mode.real_dice else table.up_next
    return (up_next and table.players[up_next[1]].language) or table.options.language


def _readers(table: Table) -> Iterable[int | None]:
    """Whose wish for plain text counts: the next mover's on a turn's board, and else anyone's."""
    if table.mode.real_dice:
        return (member.user_id for member in table.members)
    if not table.is_private and (up_next := table.up_next):
        return [table.players[up_next[1]].user_id]
    players = (*table.players, *filter(None, [table.reserved]))
    return (player.user_id for player in players if not (player.exit and table.is_open))
