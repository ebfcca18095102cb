"""A drill's board, and the verdict on its answer."""

from dataclasses import replace

import discord

from bot.i18n import Words
from bot.services.coaching.drills import Drill, Verdict
from bot.services.game.table import Options, Player, Table, Timer
from bot.solver.reasons import TIE
from bot.ui.game.board import FIFTH_ROW, TurnScene, turn_embed
from bot.ui.game.controls import turn_controls
from bot.ui.game.dice import DiceFaces
from bot.ui.game.plain import dice_in_words
from bot.ui.text import phone
from bot.ui.text.reasons import option_name, reason
from bot.ui.transport import actions
from bot.ui.transport.ids import packed, written
from bot.ui.transport.page import GOLD, GREEN, Button, Page, embed_of

_BRIGHT = discord.ButtonStyle.primary


def drill_button(label: str, rules: str, focus: str) -> Button:
    """A button that starts drills for whoever taps it."""
    return Button(label, actions.DRILL.id(packed(rules), focus), _BRIGHT)


def drill_page(drill: Drill, focus: str, words: Words, faces: DiceFaces) -> Page:
    """The position on the ordinary board."""
    scene = _scene(drill, focus, words)
    ask = words("drill-again" if drill.tries else "drill-own" if drill.own else "drill-new")
    # Discord adds a line that says who can see the message.
    embed = turn_embed(scene, 0, taken=FIFTH_ROW + 1 + phone.lines_for(ask))
    return Page(ask, embed, turn_controls(scene, faces, 0, []))


def verdict_page(verdict: Verdict, focus: str, words: Words, faces: DiceFaces) -> Page:
    """The card again, with the best keep held, and how the answer compares."""
    advice, progress, game = verdict.advice, verdict.progress, verdict.drill.game
    how = "best" if advice.cost < TIE else "close" if verdict.right else "missed"
    fate = "retired" if verdict.retired else "once-more" if verdict.right else "returns"
    words = words.under(game.rules.key)
    tally = words("drill-tally", solved=progress.solved, answered=progress.answered)
    yours, turn = option_name(advice.chosen or advice.best, words), game.seats[0].turn
    held = turn.positions_of(advice.best.keep) if advice.best.keep else turn.locked
    lines = [
        _scene(verdict.drill, focus, words).card(0),
        dice_in_words(turn, words) if words.plain else faces.row(replace(turn, held=tuple(held))),
        f"**{words(f'drill-{how}', cost=words.decimal(advice.cost))}**",
        None if how == "best" else words("drill-yours", chosen=yours),
        words("hint-best", best=option_name(advice.best, words)),
        reason(advice, words),
    ]
    run = [words("drill-run", run=progress.run)] if progress.run > 1 else []
    footer = f"{words(f'drill-{fate}')}\n{' · '.join([tally, *run])}"
    embed = embed_of(lines, GREEN if verdict.right else GOLD, footer=footer)
    onward = actions.NEXT_DRILL.id(packed(game.rules.key), focus)
    return Page(embed=embed, rows=[[Button(words("button-next"), onward, _BRIGHT)]])


def _scene(drill: Drill, focus: str, words: Words) -> TurnScene:
    """A scene for a drill, on a made-up table that is never stored.

    The table's id goes into each control's id, where it makes a `Moment` a `DrillMoment`.
    """
    table = Table(
        id=written(actions.DRILL_ROLL.under, drill.id, drill.tries, focus),
        guild_id=0,
        channel_id=0,
        options=Options(drill.game.rules.key, words.language),
        seed=b"",
        players=(Player(None, novice=True),),
        created_at=0,
        touched_at=0,
        timer=Timer(0),
        phase="playing",
        game=drill.game,
    )
    return TurnScene(table, words)
