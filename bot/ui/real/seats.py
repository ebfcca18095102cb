"""Who sits where: the lobby, the forms for guests, and the page that mends the order of play."""

from collections.abc import Iterable

import discord
from discord import SelectOption

from bot.services.game.seats import Party, order_of, party_of
from bot.services.game.table import Player
from bot.ui.game.lobby import lobby_of
from bot.ui.game.scene import Scene
from bot.ui.real.guests import write_seats
from bot.ui.text.names import tidy
from bot.ui.transport import actions
from bot.ui.transport.form import Json, form, text_field
from bot.ui.transport.page import Button, Control, Menu, Page

_OFFERED, _ME = "party", "<@0>"
"""The id of the menu in which an offer lists a party, and a value that can be no guest's name."""
_LONGEST_PLACEHOLDER = 150


def lobby_page(scene: Scene) -> Page:
    """One player to a line, so that a misread list of guests is seen before Begin."""
    order = [scene.button(actions.ORDER)] if len(scene.table.players) > 1 else []
    extras = [scene.button(actions.GUESTS), *order, scene.button(actions.STAND_DOWN)]
    return lobby_of(scene, scene.words("kind-real"), "lobby-gather-real", extras, _numbered)


def guests_form(scene: Scene, member: Player, usual: list[str]) -> Json:
    """Asks for a member's party, which is filled in, with their `usual` guests if it has none."""
    table, words = scene.table, scene.words
    party = party_of(table.players, member.id)
    typed = write_seats(party if any(party) else [*party, *usual], member.name, words)
    label, hint = words("form-guests"), words("form-guests-hint")
    field = text_field("guests", label, hint, typed, required=False)
    return form(actions.SET_GUESTS.id(table.id), words("button-guests"), field)


def latecomers_form(scene: Scene) -> Json:
    """Asks for the guests who have come since Begin."""
    words = scene.words
    field = text_field("guests", words("form-latecomers"), words("form-latecomers-hint"))
    # With the next seat's number, a phone does not show the last latecomer's name again.
    custom_id = f"{actions.ADD_GUESTS.id(scene.table.id)}#{len(scene.table.players)}"
    return form(custom_id, words("button-guests"), field)


def order_page(scene: Scene, place: int = 0) -> Page:
    """The order of play, and a menu that asks who has this place in it. The last needs none."""
    table, words = scene.table, scene.words
    order = order_of(table)
    lines = [f"### {words('order-title')}", _numbered(map(scene.name, order))]
    rows: list[list[Control]] = []
    if place < len(order) - 1:
        ask = words("order-next", number=place + 1) if place else words("order-first")
        options = [
            SelectOption(label=scene.names[seat], value=str(table.players[seat].arrival))
            for seat in order[place:]
        ]
        rows.append([Menu(actions.PLACE.id(table.id, place), options, ask)])
    if place:
        lines.append(words("order-saved"))
        rows.append([Button(words("button-order-again"), actions.ORDER.id(table.id))])
    if table.parked:
        rows.append([Button(words("button-back"), actions.OPEN.id(table.id))])
    return Page("\n".join(lines), rows=rows)


def offered_menu(party: Party, own_name: str) -> Menu:
    """Shows a party under an offer, and carries it, as a button's id has no room for names."""
    options = [SelectOption(label=name or tidy(own_name), value=name or _ME) for name in party]
    names = ", ".join(option.label for option in options)
    return Menu(_OFFERED, options, names[:_LONGEST_PLACEHOLDER], disabled=True)


def offered_party(offer: discord.Message | None) -> Party:
    """The party in an offer's `offered_menu`, or the member alone if it has none."""
    for row in offer.components if offer else ():
        for menu in row.children if isinstance(row, discord.ActionRow) else ():
            if isinstance(menu, discord.SelectMenu) and menu.custom_id == _OFFERED:
                return [None if each.value == _ME else each.value for each in menu.options]
    return [None]


def _numbered(names: Iterable[str]) -> str:
    return "\n".join(f"{number}. {name}" for number, name in enumerate(names, 1))
