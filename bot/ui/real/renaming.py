"""The form and the pages for renaming a guest."""

import zlib

from bot.i18n import Words
from bot.services.game.guests import Guest
from bot.ui.game.scene import Scene
from bot.ui.text.names import bold
from bot.ui.transport import actions
from bot.ui.transport.form import Json, form, menu_field, text_field
from bot.ui.transport.page import MOST_OPTIONS, Button, Page, question

HERE = "here"


def form_at_table(scene: Scene, user_id: int) -> Json | None:
    """Asks which of a game's guests to rename, if this member may rename any."""
    table, words = scene.table, scene.words
    guests = {
        f"{player.guest_of}:{player.name}": name
        for player, name in zip(table.players, scene.names, strict=True)
        if player.guest_of == user_id or (player.guest_of and table.is_open)
    }
    if not guests:
        return None
    fields = [menu_field("guest", words("form-which-guest"), guests, ""), _new_name(words)]
    if table.is_open and table.guests_of(user_id):
        reach = {"all": words("form-rename-all"), HERE: words("form-rename-here")}
        fields.append(menu_field("where", words("form-rename-where"), reach, "all"))
    return form(actions.RENAMED.id(table.id), words("button-rename"), *fields)


def form_for_member(user_id: int, guests: list[Guest], words: Words) -> Json:
    """Asks which of all a member's guests to rename. If no menu holds them, the name is typed."""
    label, names = words("form-which-guest"), {f"{user_id}:{g.name}": g.name for g in guests}
    which = menu_field("guest", label, names, "")
    if len(guests) > MOST_OPTIONS:
        which = text_field("typed", label, "")
    return form(actions.RENAMED.id(""), words("button-rename"), which, _new_name(words))


def merge_question(game_id: str, old: Guest, other: Guest, words: Words) -> Page:
    """Asks before two guests become one."""
    text = words("ask-merge", old=bold(old.name), new=bold(other.name))
    confirm = actions.CONFIRM_MERGE.id(game_id, mark_of(old), mark_of(other))
    apart = Button(words("button-keep-apart"), actions.KEEP_APART.id())
    return question(text, words("button-confirm-merge"), confirm, apart)


def mark_of(guest: Guest) -> int:
    """What stands for a guest in an id, which has no room for two names."""
    return zlib.crc32(guest.folded.encode())


def _new_name(words: Words) -> Json:
    return text_field("name", words("form-new-name"), "")
