"""The ways to play. `base.py` is a game in turns, and each other file states only what differs."""

from dataclasses import asdict, replace

from bot.services.game.modes.base import Mode as Mode
from bot.services.game.modes.daily import DailyGame
from bot.services.game.modes.ghost import GhostGame
from bot.services.game.modes.match import Match
from bot.services.game.modes.party import NightParty, Party
from bot.services.game.modes.real_dice import RealDice

TURNS = Mode("turns", seats=10, rated=True)
PARTY = Party("party", seats=50, simultaneous=True, shared_dice=True, pace_factor=3)
DAILY = DailyGame("daily", seats=1, shared_dice=True, all_day=True)
NIGHT = replace(NightParty(**asdict(PARTY)), key="night", booked=True, counts_as=PARTY.key)
MATCH = Match("match", seats=2, rated=True, booked=True, counts_as=TURNS.key)
REAL = RealDice("real", seats=10, real_dice=True)
GHOST = GhostGame("ghost", seats=1)

MODES = {mode.key: mode for mode in (TURNS, PARTY, DAILY, NIGHT, MATCH, REAL, GHOST)}


def mode_named(key: str) -> Mode:
    """The mode with this key. A plain `Mode(...)` gets the hooks that its fields describe."""
    mode = MODES[key]
    kind = _described_by(mode) if type(mode) in (Mode, Party) else type(mode)
    return mode if kind is type(mode) else kind(**asdict(mode))


def _described_by(mode: Mode) -> type[Mode]:
    if mode.real_dice:
        return RealDice
    if mode.all_day:
        return DailyGame
    if mode.simultaneous:
        return NightParty if mode.booked else Party
    return Match if mode.booked else Mode
