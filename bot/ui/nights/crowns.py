"""What an admin sees of the tournaments that have been won."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.i18n import Words
from bot.services.nights.tournaments import Crown
from bot.ui.game.rows import rows_of
from bot.ui.transport import actions
from bot.ui.transport.page import Button, Control, Page, mentions_of, paged, pager, question

_ON_A_PAGE = 4


def crowns_button(words: Words) -> Control:
    """Leads from the list of tournaments to that of their crowns."""
    return Button(words("button-crowns"), actions.CROWNS.id(0))


def crowns_page(crowns: Sequence[Crown], page: int, words: Words, done: str | None) -> Page:
    """Some crowns by number, each with a button that takes it back, under what was just `done`."""
    page = min(page, max(0, len(crowns) - 1) // _ON_A_PAGE)
    shown, pages = paged(range(len(crowns)), page, _ON_A_PAGE)
    lines = [done, words("crowns-list", count=len(crowns))]
    buttons = []
    for index in shown:
        lines.append(f"`{index + 1}.` {_described(crowns[index])}")
        label = f"{words('button-take-back')} {index + 1}"
        uncrown = actions.UNCROWN.id(crowns[index].user_id, crowns[index].game_id)
        buttons.append(Button(label, uncrown, ButtonStyle.danger))
    back = Button(words("button-back"), actions.CUPS.id())
    turning = [*pager(words, page, pages, actions.CROWNS), back]
    return Page("\n".join(filter(None, lines)), rows=[*rows_of(buttons), turning])


def taking_back_question(crown: Crown, words: Words) -> Page:
    """Asks before a crown is taken back."""
    text = f"{words('ask-take-back')}\n{_described(crown)}"
    back = Button(words("button-back"), actions.CROWNS.id(0))
    confirm = actions.CONFIRM_UNCROWN.id(crown.user_id, crown.game_id)
    return question(text, words("button-take-back"), confirm, back)


def _described(crown: Crown) -> str:
    winner = f"👑 {mentions_of([crown.user_id])}"
    return f"{winner} · <t:{crown.played_at:.0f}:d>" if crown.played_at else winner
