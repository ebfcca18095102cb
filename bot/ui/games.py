"""Finding games: a person's own, and the one that occupies a channel."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

import discord

from bot.i18n import Words
from bot.services.game import more_time, placing
from bot.services.game.corrections import may_mend_result
from bot.services.game.inbox import Listed, is_challenged, waits_for
from bot.services.game.table import Table
from bot.services.game.tables import Board
from bot.ui.boards import scene_of
from bot.ui.game.board import TurnScene, more_time_button
from bot.ui.game.rows import rows_of
from bot.ui.text import phone
from bot.ui.text.house import short_rules_name
from bot.ui.text.names import bold, escaped, tidy
from bot.ui.transport import actions
from bot.ui.transport.page import (
    BLUE,
    Button,
    Control,
    Page,
    embed_of,
    pager,
    relative_time,
)

# The lines of a phone between the title and the last two rows, and how many a further row takes.
_LINES, _ROW_LINES = 16, 2.5
_MOST_ROWS = 3

Servers = Mapping[str, discord.Guild]
"""The server to name for a game, by the game's id."""


class _Entry(NamedTuple):
    table: Table
    board: Board
    heading: str
    headline: str
    details: str
    buttons: list[Button]
    height: int


def link_to(table: Table, board: Board, server_id: int | None = None) -> str:
    """The address of a game's board, or else its channel.

    `server_id` is a guess for a chat's game from an earlier release, which stored no server.
    """
    server = table.guild_id if table.venue.has_bot else table.chat_server_id or server_id
    channel = f"https://discord.com/channels/{server or '@me'}/{table.channel_id}"
    return f"{channel}/{board.message_id}" if board.message_id else channel


def games_page(
    games: Sequence[Listed],
    user_id: int,
    words: Words,
    servers: Servers,
    page: int,
    now: float,
    *,
    server_id: int | None,
    may_ask: bool,
) -> Page:
    """One screen of a person's games, challenges and results, in the order given.

    If they `may_ask`, it has a button that makes an open challenge.
    """
    ask = [Button(words("button-anyone"), actions.ASK_ANYONE.id())] if may_ask else []
    if not games:
        offer = f"\n{words('anyone-offer')}" if may_ask else ""
        return Page(words("games-none") + offer, rows=rows_of(ask))

    def link(table: Table, board: Board) -> str:
        return link_to(table, board, servers[table.id].id if table.id in servers else server_id)

    pages = _pages(games, user_id, words, servers, now)
    page = min(page, len(pages) - 1)
    lines: list[str] = []
    for table, board, heading, headline, details, *_ in pages[page]:
        name = f"[{table.id}]({link(table, board)})" if _has_board(table) else table.id
        lines += [] if heading in lines else [heading]
        lines += headline, f"-# {name} · {details}"
    footer = words("page", page=page + 1, pages=len(pages)) if len(pages) > 1 else None
    last = [Button(words("button-refresh"), actions.GAMES.id(page))]
    urgent = [each for each in games if waits_for(each[0], user_id) and _has_board(each[0])]
    last += [Button(label=words("inbox-play"), url=link(*each)) for each in urgent[:1]]
    turning = pager(words, page, len(pages), actions.GAMES)
    if turning and not urgent:  # A phone has room for two rows here, and a move comes first.
        last += ask
    rows: list[Sequence[Control]] = [*_rows(pages[page]), turning or ask, last]
    embed = embed_of(lines, BLUE, words("title-games"), footer)
    return Page(embed=embed, rows=[row for row in rows if row])


def games_on(
    games: Sequence[Listed], user_id: int, words: Words, servers: Servers, page: int, now: float
) -> list[Table]:
    """The games that `games_page` shows on a page."""
    pages = _pages(games, user_id, words, servers, now)
    return [entry.table for entry in pages[min(page, len(pages) - 1)]]


def next_game_page(
    table: Table, board: Board, user_id: int, words: Words, server_id: int | None = None
) -> Page:
    """Points to another game in which it is this person's move."""
    text = words("inbox-next", name=_rival(scene_of(table, words), user_id)[0])
    return link_page(text, table, board, words, server_id)


def link_page(
    text: str, table: Table, board: Board, words: Words, server_id: int | None = None
) -> Page:
    """Some words, and a button that leads to a game's board."""
    return Page(text, rows=[[Button(words("button-go"), url=link_to(table, board, server_id))]])


def withdraw_button(table: Table, words: Words) -> Button:
    """Takes back an open challenge, from a private page."""
    return Button(words("button-withdraw"), actions.WITHDRAW.id(table.id))


def busy_page(
    table: Table,
    board: Board,
    thread_id: str | None,
    words: Words,
    server_id: int | None = None,
    aside_id: str | None = None,
) -> Page:
    """Points to a channel's game. It offers a thread, or to put the game aside, given those ids."""
    buttons = [Button(label=words("button-go"), url=link_to(table, board, server_id))]
    if aside_id:
        buttons.append(Button(words("button-aside"), aside_id))
    if thread_id:
        buttons.append(Button(words("button-thread"), thread_id, discord.ButtonStyle.primary))
    return Page(words("error-channel-busy", game=table.id), rows=rows_of(buttons))


def _pages(
    games: Sequence[Listed], user_id: int, words: Words, servers: Servers, now: float
) -> list[list[_Entry]]:
    """The entries, as many to a page as a phone shows with their headings and buttons."""
    pages: list[list[_Entry]] = [[]]
    numbers = count(1)
    for table, board in games:
        entry = _entry(scene_of(table, words), board, user_id, servers.get(table.id), numbers, now)
        entries = [*pages[-1], entry]
        rows, headings = len(_rows(entries)), len({each.heading for each in entries})
        height = headings + sum(each.height for each in entries) + _ROW_LINES * rows
        if height > _LINES or rows > _MOST_ROWS:
            pages.append([])
        pages[-1].append(entry)
    return pages


def _rows(entries: Sequence[_Entry]) -> list[list[Button]]:
    return rows_of([button for entry in entries for button in entry.buttons])


def _entry(
    scene: TurnScene,
    board: Board,
    user_id: int,
    server: discord.Guild | None,
    numbers: Iterator[int],
    now: float,
) -> _Entry:
    """A game's two lines and its buttons. One of `numbers` ties those to its line."""
    table, words = scene.table, scene.words
    number, control = 0, None
    if table.awaits_anyone and table.has_member(user_id):
        control = withdraw_button(table, words)
    elif table.awaits_anyone or is_challenged(table, user_id):
        number = next(numbers)
        label = words("inbox-accept", number=number)
        control = Button(label, actions.JOIN.id(table.id), discord.ButtonStyle.success)
    elif not table.is_open and table.mode.has_rematch:
        number = next(numbers)
        control = Button(f"{words('button-rematch')} {number}", actions.REMATCH.id(table.id))
    elif _may_want_more_time(table, user_id):
        number, control = next(numbers), more_time_button(scene)
        control.label += f" {number}"
    elif table.is_open and table.is_private:
        control = Button(words("button-resume", game=table.id), actions.OPEN.id(table.id))
    buttons = [control] if control else []
    if may_mend_result(table, user_id, now):
        buttons.append(Button(f"{words('button-correct')} {number}", actions.CORRECT.id(table.id)))
    headline = (f"`{number}.` " if number else "") + _headline(scene, user_id)
    details, seen = _details(scene, server)
    height = phone.lines_for(f"{headline}\n-# {table.id} · {seen}")
    section = "yours" if waits_for(table, user_id) else "waiting"
    section = "results" if not table.is_open else "challenges" if table.is_challenge else section
    heading = f"__**{words(f'inbox-heading-{section}')}**__"
    return _Entry(table, board, heading, headline, details, buttons, height)


def _may_want_more_time(table: Table, user_id: int) -> bool:
    """Whether the other player seems to be away. The list has no room to offer it in every game."""
    away = table.timer.warned or table.gift is not None
    return away and more_time.is_offered(table) and not waits_for(table, user_id)


def _details(scene: TurnScene, server: discord.Guild | None) -> tuple[str, str]:
    """A game's second line: as it is sent, and with its countdown as a reader sees that."""
    table, words, parts = scene.table, scene.words, []
    if table.is_open and not table.is_challenge:
        parts.append(words("games-waiting" if table.game else "games-lobby", round=table.round))
    moment = table.timer.deadline if table.is_open else table.touched_at
    time = relative_time(moment) if moment else ""
    if time:
        parts.append(f"{words('ends')} {time}" if table.is_open and words.plain else time)
    parts += scene.labels()
    if table.void:
        parts.append(words("kind-struck" if table.struck else "kind-void"))
    elif table.mended and not table.is_open:
        parts.append(words("kind-corrected"))
    if len(table.players) == 1 and not table.reserved:
        parts.append(short_rules_name(table.options.rules, words))
    if table.awaits_anyone:
        parts.append(words(f"lobby-speed-{table.options.pace}"))
    if server:
        parts.append(escaped(tidy(server.name)))
    details = " · ".join(parts)
    return details, details.replace(time, phone.countdown(words.language)) if time else details


def _headline(scene: TurnScene, user_id: int) -> str:
    """Whom a game is against, and how it stands."""
    table, words = scene.table, scene.words
    seat, (name, theirs) = table.seat_of(user_id), _rival(scene, user_id)
    if is_challenged(table, user_id):
        return words("inbox-from", name=name)
    if table.awaits_anyone:
        return words("anyone-line", name=name) if name else words("anyone-yours")
    if table.reserved:
        return words("inbox-to", name=bold(tidy(table.reserved.name)))
    if not table.game:
        return name or words("inbox-alone")
    if seat is None:
        return f"{name} · {theirs}"
    mine = _points(table, seat)
    if not name:
        return f"{words(scene.solo_message)} · {mine}"
    winners = [] if table.is_open or table.void else placing.winners(table)
    if not winners:
        return words("inbox-score", mine=mine, theirs=theirs, name=name)
    verdict = "lost" if seat not in winners else "won" if len(winners) == 1 else "tied"
    return f"{words(f'inbox-verdict-{verdict}')} {mine}–{theirs} · {name}"


def _rival(scene: TurnScene, user_id: int) -> tuple[str, int]:
    """The leading opponent, a person if there is one, with how many more; and their points."""
    table, players = scene.table, scene.table.players
    others = [s for s, p in enumerate(players) if p.user_id != user_id and p.exit != "excused"]
    if not others:
        return "", 0
    best = min(
        others,
        key=lambda s: (bool(players[s].level), players[s].exit == "forfeit", -_points(table, s)),
    )
    more = f" +{len(others) - 1}" if len(others) > 1 else ""
    return scene.name(best) + more, _points(table, best)


def _points(table: Table, seat: int) -> int:
    if not table.game:
        return 0
    return table.game.revealed_total(seat) if table.is_open else table.game.total(seat)


def _has_board(table: Table) -> bool:
    return table.mode.takes_channel and not (table.is_open and table.parked)
