"""What an admin is told of a void: what it changed, or which games they may have meant."""

from collections.abc import Sequence

from bot.i18n import Words
from bot.services.game.table import Player, Table
from bot.services.standings.seasons import Title
from bot.services.standings.voids import Change, Result
from bot.ui.game.past_games import game_label
from bot.ui.text.names import bold, escaped, first_few, names_of, tidy
from bot.ui.text.ranks import month_name
from bot.ui.transport.page import BLUE, Page, embed_of

_PLAYERS, _CHAMPIONS = 10, 3


def change_page(change: Change, words: Words) -> Page:
    """The first players' results and figures, how many others' moved, and any new winners."""
    table, before, after = change.table, change.before, change.after
    names = names_of(table, words)
    rows = sorted(change.results, key=lambda row: row.place)
    lines = [_player_line(change, row, names[row.seat], words) for row in rows[:_PLAYERS]]
    if rows[_PLAYERS:]:
        lines.append(words("void-more", players=len(rows) - _PLAYERS))
    moved = before.ratings.items() ^ after.ratings.items()
    moved |= before.points.items() ^ after.points.items()
    if others := {user for user, _ in moved} - {row.user_id for row in rows}:
        lines += "", words("void-others", players=len(others))
    if crowned := _new_winners(before.champions, after.champions, words):
        lines += "", f"👑 {month_name(rows[0].day[:7], words)} · {crowned}"
    if crowned := _new_winners(before.night_winners, after.night_winners, words):
        lines += "", f"👑 {words('title-night')} · {crowned}"
    if table.cup_id and table.void:
        lines += "", words("void-cup-stands")
    done = words("void-done", game=table.id) if table.void else words("void-off", game=table.id)
    title = change.title and words(change.title)
    return Page(done, embed_of(lines, BLUE, title) if lines else None)


def choices_page(tables: Sequence[Table], time_zone: str, words: Words) -> Page:
    """The games that fit something that is not a game's id."""
    labels = (escaped(game_label(table, time_zone, words)) for table in tables)
    return Page(words("void-which"), embed_of(labels, BLUE))


def _player_line(change: Change, row: Result, name: str, words: Words) -> str:
    parts, user = [f"{bold(name)} {row.score}"], row.user_id
    if change.table.players[row.seat].owner and row.for_wins and row.won:
        parts.append(f"{words('by-wins')} {'−' if change.table.void else '+'}1")
    for label, old, new in (
        (words("by-rating"), change.before.ratings, change.after.ratings),
        (words("void-points"), change.before.points, change.after.points),
    ):
        if user and old.get(user) != new.get(user):
            parts.append(f"{label} {old.get(user, 0)} → {new.get(user, 0)}")
    return " · ".join(parts)


def _new_winners(old: Sequence[Title | Player], new: Sequence[Title | Player], words: Words) -> str:
    """Who had won and who has now, or nothing if they are the same."""
    if [each.user_id for each in old] == [each.user_id for each in new]:
        return ""
    return f"{_champions(old, words)} → {_champions(new, words)}"


def _champions(titles: Sequence[Title | Player], words: Words) -> str:
    names = [bold(tidy(t.name) if t.user_id else words("deleted-player")) for t in titles]
    return first_few(names, _CHAMPIONS) or words("void-nobody")
