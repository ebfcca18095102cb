"""Which mode's pages a table gets, and which of them its channel shows."""

from collections.abc import Set

from bot.i18n import Words, words_in
from bot.services.game.table import Table
from bot.ui.daily.pages import DailyScene
from bot.ui.game.board import TurnScene, parked_page
from bot.ui.game.dice import DiceFaces
from bot.ui.game.final import end_page
from bot.ui.game.ghost import GhostScene
from bot.ui.game.lobby import challenge_page
from bot.ui.game.party import PartyScene
from bot.ui.game.plain import as_text
from bot.ui.real.scene import RealScene
from bot.ui.transport.page import Page

_SCENES = {
    "turns": TurnScene,
    "party": PartyScene,
    "daily": DailyScene,
    "real": RealScene,
    "ghost": GhostScene,
}


def scene_of(table: Table, words: Words, *, revealed: bool = False) -> TurnScene:
    """A table as its mode shows it, in these words."""
    return _SCENES[table.mode.board](table, words, revealed=revealed)


def public_scene(table: Table, command: str, listeners: Set[int]) -> TurnScene:
    """A table in the next mover's language or else its own, and plain if a listener reads it."""
    up_next = None if table.parked else table.mode.next_turn(table)
    language = (up_next and table.players[up_next[1]].language) or table.options.language
    plain = not listeners.isdisjoint(table.mode.readers(table))
    scene = scene_of(table, words_in(language, command, plain))
    if up_next and (scorers := scene.scorers()):
        scorer = table.players[scorers[0]]
        own = scorer.language or table.options.language
        scene.scorers_words = words_in(own, command, scorer.user_id in listeners)
    return scene


def public_page(scene: TurnScene, faces: DiceFaces) -> Page:
    """What a game's channel should show."""
    table = scene.table
    if table.phase == "playing":
        page = parked_page(scene) if table.parked else scene.board(faces)
    elif table.phase == "lobby":
        page = challenge_page(scene) if table.is_challenge else scene.lobby()
    else:
        page = end_page(scene)
    return as_text(page) if scene.words.plain else page
