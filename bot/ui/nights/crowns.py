"""What an admin sees of the tournaments that have been won."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.i18n import Words
from bot.services.nights.tournaments import Crown
from bot.ui.game.rows import rows_of
from bot.ui.transport.ids import control_id
from bot.ui.transport.page import Control, Page, button, mentions_of, paged, pager, question

_ON_A_PAGE = 4


def crowns_button(words: Words) -> Control:
    """Leads from the list of tournaments to that of their crowns."""
    return button(words("button-crowns"), control_id("crowns", 0))


def crowns_page(crowns: Sequence[Crown], page: int, words: Words, done: str | None) -> Page:
    """Some crowns by number, each with a button that takes it back, under what was just `done`."""
    page = min(page, max(0, len(crowns) - 1) // _ON_A_PAGE)
    shown, pages = paged(range(len(crowns)), page, _ON_A_PAGE)
    lines = [done, words("crowns-list", count=len(crowns))]
    buttons = []
    for index in shown:
        lines.append(f"`{index + 1}.` {_described(crowns[index])}")
        label = f"{words('button-take-back')} {index + 1}"
        buttons.append(button(label, control_id(*_taking_back(crowns[index])), ButtonStyle.danger))
    back = button(words("button-back"), control_id("cups"))
    turning = [*pager(words, "crowns", page, pages), back]
    return Page("\n".join(filter(None, lines)), rows=[*rows_of(buttons), turning])


def taking_back_question(crown: Crown, words: Words) -> Page:
    """Asks before a crown is taken back."""
    text = f"{words('ask-take-back')}\n{_described(crown)}"
    back = button(words("button-back"), control_id("crowns", 0))
    return question(text, words("button-take-back"), _taking_back(crown), back)


def _taking_back(crown: Crown) -> tuple[str, int, str]:
    return "uncrown", crown.user_id, crown.game_id


def _described(crown: Crown) -> str:
    winner = f"👑 {mentions_of([crown.user_id])}"
    return f"{winner} · <t:{crown.played_at:.0f}:d>" if crown.played_at else winner
