"""The form for guests."""

from bot.ui.game.scene import Scene
from bot.ui.transport import actions
from bot.ui.transport.form import Json, form, text_field


def guests_form(scene: Scene, user_id: int, usual: list[str]) -> Json:
    """Asks for a member's guests. Those they have here, or else their `usual`, are filled in."""
    words, names = scene.words, ", ".join(scene.table.guests_of(user_id) or usual)
    label, hint = words("form-guests"), words("form-guests-hint")
    field = text_field("guests", label, hint, names, required=False)
    return form(actions.SET_GUESTS.id(scene.table.id), words("button-guests"), field)
