"""A lobby's Options, in private: the host's menus, and for everyone the terms and the way out."""

from discord import SelectOption

from bot.engine.rulesets import RULE_SETS, house_rules_for
from bot.services.game.timing import PACES
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.text.house import house_names, signs
from bot.ui.transport import actions
from bot.ui.transport.ids import Action
from bot.ui.transport.page import (
    BLUE,
    LONGEST_LABEL,
    MOST_OPTIONS,
    Control,
    Menu,
    Page,
    relative_time,
)


def options_page(scene: Scene, user_id: int) -> Page:
    """How the game will be played. Only the host gets the menus, and only a member Leave."""
    table, words, closes = scene.table, scene.words, scene.table.timer.deadline
    is_host = user_id == table.host_id
    lines = [
        words(f"rules-{table.rules.base}-about"),
        how_it_is_played(scene),
        words("lobby-hints") if table.options.hints else None,
        words("lobby-seated", seated=len(table.players), seats=table.mode.seats),
        None if is_host else words("lobby-host-chooses", name=scene.member_name(table.members[0])),
        f"-# {words('lobby-closes')} {relative_time(closes)}" if closes else None,
    ]
    rows = [[menu] for menu in _menus(scene)] if is_host else []
    leave = [scene.button(actions.LEAVE)] if table.has_member(user_id) else []
    embed = scene.embed(words("button-options"), lines, BLUE)
    return Page(embed=embed, rows=[*rows, *rows_of([*leave, scene.fair_button()])])


def how_it_is_played(scene: Scene) -> str:
    """The mode and its clock, as one line."""
    table, words = scene.table, scene.words
    mode = words(f"lobby-mode-{table.options.mode}")
    if table.mode.fixed_pace:
        return mode
    clock = about_pace(scene, table.options.pace) if table.venue.has_clock else words("chat-lobby")
    return f"{mode} {clock}"


def _menus(scene: Scene) -> list[Control]:
    """The menus of rules, house rules, any pace, and computers and hints."""
    table, words = scene.table, scene.words
    rules = {key: (words(f"rules-{key}"), words(f"rules-{key}-about")) for key in RULE_SETS}
    menus = [_setting(scene, actions.SET_RULES, table.rules.base, rules), _house_rules(scene)]
    if table.venue.has_clock and not table.mode.fixed_pace:
        paces = {key: (words(f"lobby-speed-{key}"), about_pace(scene, key)) for key in PACES}
        menus.append(_setting(scene, actions.SET_PACE, table.options.pace, paces))
    return [*menus, _computers_menu(scene)]


def _computers_menu(scene: Scene) -> Menu:
    """The menu that adds and removes computers, and turns hints on or off."""
    table, words = scene.table, scene.words
    options = [
        SelectOption(
            label=words("computer-add", level=words(f"level-{level}")),
            description=words(f"level-{level}-about"),
            value=level,
        )
        for level in scene.computer_levels
    ]
    hints = "hints-off" if table.options.hints else "hints-on"
    options.append(SelectOption(label=words(f"computer-{hints}"), value=hints))
    options += (
        SelectOption(label=words("computer-remove", name=name), value=str(player.arrival))
        for player, name in zip(table.players, scene.names, strict=True)
        if player.level
    )
    title = words("computer-menu" if scene.computer_levels else "real-hints-menu")
    return Menu(actions.COMPUTERS.id(table.id), options[:MOST_OPTIONS], title)


def about_pace(scene: Scene, pace: str) -> str:
    """What a pace means in this mode. One that another program added may lack a newer pace's."""
    key = f"lobby-pace-{scene.table.options.mode}-{pace}"
    return scene.words(key if scene.words.has(key) else f"pace-{pace}")


def _setting(
    scene: Scene, action: Action[str], chosen: str, choices: dict[str, tuple[str, str]]
) -> Control:
    """A menu for the host, which names what is chosen now. A choice has a label and a text."""
    options = [
        SelectOption(label=label, value=key, description=text[:LONGEST_LABEL])
        for key, (label, text) in choices.items()
    ]
    name = action.name.removeprefix("set-")
    placeholder = scene.words(f"lobby-menu-{name}", chosen=choices[chosen][0])
    return Menu(action.id(scene.table.id), options, placeholder)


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
