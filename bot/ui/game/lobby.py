"""The board before Begin."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle, SelectOption

from bot.engine.rulesets import RULE_SETS, house_rules_for
from bot.services.game.modes import TURNS
from bot.services.game.table import Player
from bot.services.game.timing import PACES
from bot.solver.computer import LEVELS
from bot.ui.game.chat_pages import menu_button
from bot.ui.game.pings import invitation
from bot.ui.game.rows import rows_of, squeeze
from bot.ui.game.scene import Scene
from bot.ui.text import phone
from bot.ui.text.house import house_line, house_names, signs
from bot.ui.text.phone import Line
from bot.ui.transport import actions
from bot.ui.transport.ids import Action
from bot.ui.transport.page import BLUE, Button, Control, Menu, Page, relative_time

_MOST_OPTIONS, _LONGEST_DESCRIPTION = 25, 100
# The lines of an embed that a phone 720 px high shows along with its title and five rows.
_LINES = 11
_TOP_TO_BOTTOM = ("next", "mode", "pace", "hints", "seated", "names", "scribes", "votes", "closes")


def lobby_page(scene: Scene) -> Page:
    """What to do next, who is seated, how the game will be played, and the controls."""
    table, words, pace = scene.table, scene.words, scene.table.options.pace
    lines = [
        *seating_lines(scene, "lobby-gather", needed=True),
        Line("pace", _about_pace(scene, pace) if table.timer.deadline else words("chat-lobby")),
    ]
    paces = {key: (words(f"lobby-speed-{key}"), _about_pace(scene, key)) for key in PACES}
    rows = [
        *rules_menus(scene),
        [_setting(scene, actions.SET_PACE, pace, paces)] if table.venue.has_clock else [],
        [computers_menu(scene, "computer-menu", LEVELS)],
        menu_button(scene),
    ]
    title = words("title-rematch" if table.rematch_of else "title-lobby")
    return lobby_of(scene, title, lines, [scene.button(actions.FAIR)], rows)


def lobby_of(
    scene: Scene,
    title: str,
    lines: list[Line],
    extras: list[Button],
    rows: Sequence[Sequence[Control]],
    taken: int = 0,
) -> Page:
    """A lobby with those `lines` that fit, `extras` beside Begin, and `rows` below that.

    `taken` is how many more of the screen's lines its title and rows use than the usual ones.
    """
    words, closes, call = scene.words, scene.table.timer.deadline, invitation(scene)
    join = scene.button(actions.JOIN, ButtonStyle.primary)
    begin = scene.button(
        actions.BEGIN, ButtonStyle.success if _is_ready(scene) else ButtonStyle.secondary
    )
    buttons = [join, scene.button(actions.LEAVE), begin, *extras]
    key = [] if scene.worded else squeeze(buttons)
    taken += phone.lines_for(house_line(scene.table.rules, words)) + phone.lines_for(call)
    closing = f"-# {words('lobby-closes')} {relative_time(closes)}" if closes else None
    shown = phone.fit([*lines, Line("closes", closing)], _LINES - taken - (len(key) > 1))
    embed = scene.embed(title, [shown.get(slot) for slot in _TOP_TO_BOTTOM], BLUE)
    embed.set_footer(text=" · ".join([embed.footer.text or "", *key]))
    return Page(call, embed, [buttons, *rows])


def seating_lines(scene: Scene, gather: str, *, needed: bool) -> Iterator[Line]:
    """What any lobby says, the most important first. The message `gather` asks for players.

    `needed` is whether whole names, and what an unusual mode is like, come before fitting a phone.
    """
    table, words, options = scene.table, scene.words, scene.table.options
    names = (
        scene.name(seat) + (f" · {words('host')}" if player is table.members[0] else "")
        for seat, player in enumerate(table.players)
    )
    yield Line("next", words("lobby-begin" if _is_ready(scene) else gather), needed=True)
    yield Line("votes", end_votes(scene), needed=True)
    yield Line("hints", words("lobby-hints") if options.hints else None, needed=True)
    yield Line("names", ", ".join(names), needed)
    yield Line("mode", words(f"lobby-mode-{options.mode}"), needed and options.mode != TURNS.key)
    yield Line("seated", words("lobby-seated", seated=len(table.players), seats=table.mode.seats))


def rules_menus(scene: Scene) -> list[Sequence[Control]]:
    """The rows with the menus of rule sets and of house rules."""
    words = scene.words
    rules = {key: (words(f"rules-{key}"), words(f"rules-{key}-about")) for key in RULE_SETS}
    base = _setting(scene, actions.SET_RULES, scene.table.rules.base, rules)
    return [[base], [_house_rules(scene)]]


def computers_menu(scene: Scene, title: str, levels: Sequence[str]) -> Menu:
    """The menu that adds computers of these levels, removes them, and turns hints on or off."""
    table, words = scene.table, scene.words
    options = [
        SelectOption(
            label=words("computer-add", level=words(f"level-{level}")),
            description=words(f"level-{level}-about"),
            value=level,
        )
        for level in levels
    ]
    hints = "hints-off" if table.options.hints else "hints-on"
    options.append(SelectOption(label=words(f"computer-{hints}"), value=hints))
    options += (
        SelectOption(label=words("computer-remove", name=name), value=str(player.arrival))
        for player, name in zip(table.players, scene.names, strict=True)
        if player.level
    )
    return Menu(actions.COMPUTERS.id(table.id), options[:_MOST_OPTIONS], words(title))


def challenge_page(scene: Scene, rival: Player) -> Page:
    """Who challenges whom and at what pace, with Accept, Decline and Withdraw."""
    table, words = scene.table, scene.words
    lines = [
        f"### {words('challenge-line', name=scene.name(0), rival=scene.member_name(rival))}",
        _about_pace(scene, table.options.pace) if table.venue.has_clock else words("chat-no-clock"),
        f"-# {words('challenge-lapses')} {relative_time(table.timer.deadline or 0)}",
    ]
    title = words("title-rematch" if table.rematch_of else "title-challenge")
    accept = Button(words("button-accept"), actions.JOIN.id(table.id), ButtonStyle.success)
    withdraw = Button(words("button-withdraw"), actions.LEAVE.id(table.id))
    rows = [
        *rows_of([accept, scene.button(actions.DECLINE)]),
        *rows_of([withdraw, scene.button(actions.FAIR), *menu_button(scene)]),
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


def _setting(
    scene: Scene, action: Action[str], chosen: str, choices: dict[str, tuple[str, str]]
) -> Control:
    """A menu for the host, which names what is chosen now. A choice has a label and a text."""
    options = [
        SelectOption(label=label, value=key, description=text[:_LONGEST_DESCRIPTION])
        for key, (label, text) in choices.items()
    ]
    name = action.name.removeprefix("set-")
    placeholder = scene.words(f"lobby-menu-{name}", chosen=choices[chosen][0])
    return Menu(action.id(scene.table.id), options, placeholder)


def _about_pace(scene: Scene, pace: str) -> str:
    """What a pace means in this mode. One that another program added may lack a newer pace's."""
    key = f"lobby-pace-{scene.table.options.mode}-{pace}"
    return scene.words(key if scene.words.has(key) else f"pace-{pace}")


def _house_rules(scene: Scene) -> Control:
    rules, words = scene.table.rules, scene.words
    options = [
        SelectOption(
            label=house_names([key], words),
            description=words(f"house-{key}-about"),
            emoji=signs([key]),
            value=key,
            default=key in rules.house,
        )
        for key in house_rules_for(rules.base)
    ]
    custom_id = actions.SET_HOUSE.id(scene.table.id)
    return Menu(
        custom_id, options, words("lobby-menu-house"), min_values=0, max_values=len(options)
    )
