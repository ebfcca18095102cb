"""Dice faces: our own art as application emoji, and digits until or unless that works."""

import asyncio
import logging
from collections.abc import Iterable

import discord

from bot.engine.dice import FACES, Dice
from bot.engine.turn import Turn
from bot.i18n import Words
from bot.ui.game.dice_art import draw_die
from bot.ui.transport.errors import DISCORD_ERRORS

log = logging.getLogger(__name__)

# A screen reader says an emoji's name, and its digit in the listener's own language. Emoji cannot
# be redrawn, so new art needs new names.
_NAMES = {"free": "dice", "held": "held", "locked": "locked"}
_ART = {
    "not_rolled": (0, "free"),
    **{f"{name}_{face}": (face, state) for state, name in _NAMES.items() for face in FACES},
}
# A die as text, in each state. Each fits the narrowest button, so a hold moves no button.
DIE_LABELS = {"free": "{}", "held": "[{}]", "locked": "🔒{}"}


def spelled(dice: Dice) -> str:
    """Dice inside a sentence."""
    return f"`{' '.join(map(str, dice))}`"


def run_together(dice: Iterable[int], words: Words) -> str:
    """Dice on a label. A screen reader needs spaces, or it reads one large number."""
    return (" " if words.plain else "").join(map(str, dice))


class DiceFaces:
    """Renders a turn's dice, as emoji once they are uploaded and as digits until then."""

    def __init__(self) -> None:
        self._emoji: dict[tuple[int, str], discord.Emoji] = {}

    def emoji(self, face: int, state: str) -> discord.Emoji | None:
        """A die's emoji, if they are up. Face 0 has not been rolled."""
        return self._emoji.get((face, state))

    def row(self, turn: Turn) -> str:
        """A heading, which Discord draws large, with a turn's dice."""
        dice = [(face, state_of(turn, at)) for at, face in enumerate(turn.dice)]
        if self._emoji:
            return "# " + " ".join(str(self._emoji[die]) for die in dice)
        return "# " + " ".join(DIE_LABELS[state].format(face) for face, state in dice)

    async def upload(self, client: discord.Client) -> None:
        """Upload the emoji that the application lacks. If any fails, all dice stay digits."""
        try:
            known = await _uploaded(client)
            for name in [name for name in _ART if name not in known]:
                image = await asyncio.to_thread(draw_die, *_ART[name])
                try:
                    known[name] = await client.create_application_emoji(name=name, image=image)
                except DISCORD_ERRORS:
                    # Another process may have got there first, or only the reply was lost.
                    known = await _uploaded(client)
                    if name not in known:
                        raise
        except DISCORD_ERRORS as error:
            log.warning("The dice faces could not be uploaded, so digits are shown: %s", error)
        else:
            self._emoji = {die: known[name] for name, die in _ART.items()}


async def _uploaded(client: discord.Client) -> dict[str, discord.Emoji]:
    return {emoji.name: emoji for emoji in await client.fetch_application_emojis()}


def state_of(turn: Turn, position: int) -> str:
    """Whether a die is free, held or locked. After the last roll, holds no longer matter."""
    if not turn.rolls_left or position not in turn.held:
        return "free"
    return "locked" if position in turn.locked else "held"
