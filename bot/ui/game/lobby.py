"""The board before Begin, which asks one thing: who is playing?"""

from collections.abc import Callable, Iterable

from discord import ButtonStyle

from bot.ui.game.chat_pages import menu_button
from bot.ui.game.options import how_it_is_played
from bot.ui.game.pings import invitation
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.transport import actions
from bot.ui.transport.page import BLUE, Button, Page, relative_time

# Below more lines of names than this, a phone has no room to say how the game is played.
_SHORT_ROSTER = 6


def lobby_page(scene: Scene) -> Page:
    """Who is playing and how, with the buttons that seat someone or begin."""
    title = scene.words("title-rematch" if scene.table.rematch_of else "title-lobby")
    return lobby_of(scene, title, "lobby-gather", [scene.button(actions.ADD_COMPUTER)])


def lobby_of(
    scene: Scene,
    title: str,
    gather: str,
    extras: list[Button],
    listed: Callable[[Iterable[str]], str] = ", ".join,
) -> Page:
    """A lobby with `extras` before Options. The message `gather` asks for players."""
    table, words = scene.table, scene.words
    names = (
        scene.name(seat) + (f" ({words('host')})" if player is table.members[0] else "")
        for seat, player in enumerate(table.players)
    )
    scribes = ", ".join(map(scene.member_name, table.scribes))
    roster = listed(names)
    has_room = len(roster.splitlines()) <= _SHORT_ROSTER
    lines = [
        f"### {words('lobby-who')}",
        roster,
        words("lobby-scribes", names=scribes) if scribes else None,
        f"\n{how_it_is_played(scene)}" if has_room else None,
        words("lobby-hints") if table.options.hints else None,
        end_votes(scene),
        words("lobby-begin" if _is_ready(scene) else gather),
    ]
    rows = [
        *rows_of(
            [scene.button(actions.JOIN), begin_button(scene), *menu_button(scene, has_room=True)]
        ),
        *rows_of([*extras, scene.button(actions.OPTIONS)]),
    ]
    return Page(invitation(scene), scene.embed(title, lines, BLUE), rows)


def begin_button(scene: Scene) -> Button:
    """Begin, which is bright only once there is company and nobody else is expected."""
    label = scene.words("button-begin" if len(scene.table.players) > 1 else "button-begin-alone")
    style = ButtonStyle.success if _is_ready(scene) else ButtonStyle.secondary
    return Button(label, actions.BEGIN.id(scene.table.id), style)


def challenge_page(scene: Scene) -> Page:
    """Who challenges whom and at what pace, with Accept, Decline and Withdraw."""
    table, words = scene.table, scene.words
    if rival := table.reserved:
        title = words("title-rematch" if table.rematch_of else "title-challenge")
        heading = words("challenge-line", name=scene.name(0), rival=scene.member_name(rival))
    else:
        title, heading = words("title-anyone"), words("anyone-line", name=scene.name(0))
    pace = words("challenge-pace", pace=words(f"pace-{table.options.pace}"))
    lines = [
        f"### {heading}",
        None if rival else words("anyone-how", button=words("button-accept")),
        pace if table.venue.has_clock else words("chat-no-clock"),
        f"{words('challenge-lapses')} {relative_time(table.timer.deadline or 0)}",
    ]
    accept = Button(words("button-accept"), actions.JOIN.id(table.id), ButtonStyle.success)
    withdraw = Button(words("button-withdraw"), actions.LEAVE.id(table.id))
    rows = [
        *rows_of([accept, scene.button(actions.DECLINE)] if rival else [accept]),
        *rows_of([withdraw, scene.fair_button(), *menu_button(scene, has_room=True)]),
    ]
    return Page(invitation(scene), scene.embed(title, lines, BLUE), rows)


def end_votes(scene: Scene) -> str | None:
    """A line that says how many want to end the game, if any do."""
    if voters := scene.table.end_voters:
        key = "end-votes" if scene.table.venue.has_commands else "chat-end-votes"
        return scene.words(key, votes=len(voters), players=len(scene.table.people))
    return None


def _is_ready(scene: Scene) -> bool:
    return len(scene.table.players) > 1 and not scene.table.invited
