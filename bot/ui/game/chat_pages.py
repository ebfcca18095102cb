"""Pages for a chat that the bot is not in, where most players have buttons but no commands."""

from discord import ButtonStyle

from bot.i18n import Words
from bot.services.game.chats import Wait
from bot.services.game.table import Options
from bot.ui.game.scene import Scene
from bot.ui.transport import actions
from bot.ui.transport.ids import Action, packed
from bot.ui.transport.page import Button, Control, Page, question, relative_time

_NAMED = 5


def menu_button(scene: Scene, *, has_room: bool = False) -> list[Button]:
    """The ⋯ button that opens `menu_page`, on a chat's board only."""
    table = scene.table
    label = f"⋯ {scene.words('button-fine-print')}" if has_room or scene.words.plain else "⋯"
    return [] if table.venue.has_commands else [Button(label, actions.MENU.id(table.id))]


def menu_page(scene: Scene, wait: Wait | None, now: float) -> Page:
    """A player's menu: nudge, go on without someone, leave or end, each with what it costs."""
    table, words = scene.table, scene.words
    lines, onward = [words("chat-no-clock")], []
    if wait:
        terms = [wait.terms, "vanished"] if wait.terms == "behind" else [wait.terms]
        lines = [words("chat-waiting", names=listed(scene, wait.seats)), words("chat-nudge-first")]
        lines += (f"- {words(f'chat-terms-{each}')}" for each in terms)
        onward = [scene.button(actions.NUDGE, ButtonStyle.primary)]
        if wait.seconds_left is not None:
            # Never disabled: nothing could redraw this page when the time comes.
            go_on = actions.GO_ON.id(table.id, table.mode.turn_number(table), wait.terms)
            style = ButtonStyle.primary if wait.is_over else ButtonStyle.secondary
            onward = [Button(words("button-go-on"), go_on, style)]
            if not wait.is_over:
                lines.append(words("chat-go-on-at", time=relative_time(now + wait.seconds_left)))
    get_up = actions.GET_UP.id(table.id)
    ways_out: list[Control] = [Button(words("button-leave"), get_up, ButtonStyle.danger)]
    if table.decided and not table.short_of_half(table.people[0]):
        ways_out = [Button(words("button-collect"), get_up)]
    elif len(table.people) > 1:
        lines += "", f"-# {words('chat-ways-out')}"
        ways_out.insert(0, scene.button(actions.END))
    return Page("\n".join(lines), rows=[onward, *([each] for each in ways_out), [me_button(words)]])


def me_button(words: Words) -> Control:
    """The way to `/yahtzee me`, for a player who lacks that command."""
    return Button(words("button-me"), actions.ME.id())


def leaving_question(scene: Scene, confirm: Action[str], back: Action[str]) -> Page:
    """Asks before `confirm` takes a player out of a game. No leads to the action `back`."""
    table, words = scene.table, scene.words
    text = "\n".join(filter(None, [words("ask-leave"), scene.cost_of_leaving()]))
    stay = Button(words("button-stay"), back.id(table.id))
    return question(text, words("button-confirm-leave"), confirm.id(table.id), stay)


def nudge_page(scene: Scene, by: int, pings: list[int]) -> Page:
    """The message that nudges everyone whom the game is waiting for, and starts their notice."""
    mentions = scene.mentions(scene.table.mode.awaited(scene.table))
    return Page(scene.words("chat-nudge", mentions=mentions, name=scene.name(by)), pings=pings)


def solo_offer(options: Options, levels: list[str], link: str, words: Words) -> Page:
    """Says that no lobby can open where Discord keeps answers private, and offers a solo game."""
    level = levels[0] if levels else ""
    solo = actions.SOLO.id(packed(options.rules), options.hints, level)
    text = f"{words('error-forced-private', link=link)}\n{words('chat-solo')}"
    return Page(text, rows=[[Button(words("button-solo"), solo, ButtonStyle.primary)]])


def listed(scene: Scene, seats: list[int]) -> str:
    """The first few of these players' names."""
    return scene.listed(seats[:_NAMED]) + ("…" if len(seats) > _NAMED else "")
