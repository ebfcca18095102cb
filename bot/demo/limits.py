"""Discord's limits on what a message or a form may hold."""

from collections.abc import Container

from discord import ChannelType

from bot.demo.wire import Json, require, require_list, require_text

ROW, BUTTON, SELECT, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18
ROLE_SELECT, CHANNEL_SELECT = 6, 8
PICKERS = {ROLE_SELECT: "role", CHANNEL_SELECT: "channel"}
"""The selects that Discord fills by itself, and what each offers."""
INPUT_LENGTH = 4000
LINK_STYLE = 5
UPLOAD_BYTES = 10 * 2**20

_COMPONENTS_V2 = 1 << 15


def check_message(body: Json, emoji_ids: Container[int]) -> None:
    """Refuse a message body that Discord would refuse."""
    require_text(body.get("content"), "content", 2000)
    require_text(str(body.get("nonce", "")), "nonce", 25)
    require(not (body.get("flags") or 0) & _COMPONENTS_V2, "flags", "Components V2 is not served.")
    embeds = require_list(body.get("embeds"), "embeds", 10)
    size = sum(_check_embed(embed, path) for path, embed in embeds)
    require(size <= 6000, "embeds", "Embed size exceeds maximum size of 6000")
    _check_rows(body.get("components"), emoji_ids)
    for path, attachment in require_list(body.get("attachments"), "attachments", 10):
        require_text(attachment.get("description"), f"{path}.description", 1024)
    mentions = body.get("allowed_mentions") or {}
    users = require_list(mentions.get("users"), "allowed_mentions.users", 100)
    both = users and "users" in (mentions.get("parse") or ())
    require(not both, "allowed_mentions", "parse users and a list of users are exclusive.")


def check_form(data: Json, emoji_ids: Container[int]) -> None:
    """Refuse a form that Discord would refuse."""
    require_text(data.get("custom_id"), "data.custom_id", 100, required=True)
    require_text(data.get("title"), "data.title", 45, required=True)
    seen: set[str] = set()
    for where, label in require_list(data.get("components"), "data.components", 5, least=1):
        require(label.get("type") == LABEL, f"{where}.type", "Only labels are served.")
        require_text(label.get("label"), f"{where}.label", 45, required=True)
        if label.get("description") is not None:
            require_text(label["description"], f"{where}.description", 100, required=True)
        field, path = label.get("component") or {}, f"{where}.component"
        require_text(field.get("custom_id"), f"{path}.custom_id", 100, required=True)
        require(field["custom_id"] not in seen, path, "Custom id cannot be duplicated")
        seen.add(field["custom_id"])
        require(not field.get("disabled"), f"{path}.disabled", "Cannot be disabled in a modal.")
        if field["type"] == TEXT_INPUT:
            _check_input(field, path)
        else:
            _check_select(field, path, emoji_ids)
            may_be_empty = field.get("min_values") == 0
            require(not may_be_empty or field.get("required") is False, path, "Needs a value.")


def _check_input(field: Json, path: str) -> None:
    require(field.get("style") in (1, 2), f"{path}.style", "Not a text input style.")
    require(field.get("label") is None, f"{path}.label", "Cannot have a label inside a label.")
    require_text(field.get("placeholder"), f"{path}.placeholder", 100)
    least, most = field.get("min_length") or 0, field.get("max_length")
    most = INPUT_LENGTH if most is None else most
    require(most and 0 <= least <= most <= INPUT_LENGTH, path, "Not a range of lengths.")
    if field.get("value") is not None:
        size = require_text(field["value"], f"{path}.value", most)
        require(size >= least, f"{path}.value", f"Must be {least} or more in length.")


def _check_embed(embed: Json, path: str) -> int:
    """Check one embed; return how much it counts toward the total."""
    size = require_text(embed.get("title"), f"{path}.title", 256)
    size += require_text(embed.get("description"), f"{path}.description", 4096)
    size += require_text(embed.get("footer", {}).get("text"), f"{path}.footer.text", 2048)
    size += require_text(embed.get("author", {}).get("name"), f"{path}.author.name", 256)
    for where, field in require_list(embed.get("fields"), f"{path}.fields", 25):
        size += require_text(field["name"], f"{where}.name", 256)
        size += require_text(field["value"], f"{where}.value", 1024)
    shows_something = size or "image" in embed or "thumbnail" in embed
    require(shows_something, f"{path}.description", "This field is required")
    require(0 <= (embed.get("color") or 0) <= 0xFFFFFF, f"{path}.color", "Not a colour.")
    return size


def _check_rows(rows: list[Json] | None, emoji_ids: Container[int]) -> None:
    seen: set[str] = set()
    for row_path, row in require_list(rows, "components", 5):
        require(row["type"] == ROW, f"{row_path}.type", "Must be an action row.")
        controls = require_list(row["components"], f"{row_path}.components", 5, least=1)
        for path, control in controls:
            if control["type"] == BUTTON:
                _check_button(control, path, emoji_ids)
            else:
                require(len(controls) == 1, path, "The component exceeds the row's width.")
                if control["type"] in PICKERS:
                    _check_picker(control, path)
                else:
                    _check_select(control, path, emoji_ids)
            if control.get("style") != LINK_STYLE:
                require_text(control.get("custom_id"), f"{path}.custom_id", 100, required=True)
                require(control["custom_id"] not in seen, path, "Custom id cannot be duplicated")
                seen.add(control["custom_id"])


def _check_button(button: Json, path: str, emoji_ids: Container[int]) -> None:
    require_text(button.get("label"), f"{path}.label", 80, required=not button.get("emoji"))
    require(1 <= button["style"] <= LINK_STYLE, f"{path}.style", "Not a button style.")
    if button["style"] == LINK_STYLE:
        require_text(button.get("url"), f"{path}.url", 512, required=True)
        is_link = button["url"].startswith(("http://", "https://", "discord://"))
        require(is_link and "custom_id" not in button, path, "Needs a URL and no custom id.")
    _check_emoji(button, path, emoji_ids)


def _check_select(select: Json, path: str, emoji_ids: Container[int]) -> None:
    require(select["type"] == SELECT, f"{path}.type", "This kind of select is not served.")
    require_text(select.get("placeholder"), f"{path}.placeholder", 150)
    options = require_list(select.get("options"), f"{path}.options", 25, least=1)
    for where, option in options:
        require_text(option.get("label"), f"{where}.label", 100, required=True)
        require_text(option.get("value"), f"{where}.value", 100, required=True)
        require_text(option.get("description"), f"{where}.description", 100)
        _check_emoji(option, where, emoji_ids)
    values = {option["value"] for _, option in options}
    require(len(values) == len(options), f"{path}.options", "An option value is used twice.")
    most = select.get("max_values", 1)
    require(select.get("min_values", 1) <= most <= len(options), path, "Too few options.")
    defaults = sum(bool(option.get("default")) for _, option in options)
    require(defaults <= most, f"{path}.options", "Too many default options.")


def _check_picker(picker: Json, path: str) -> None:
    require_text(picker.get("placeholder"), f"{path}.placeholder", 150)
    require("options" not in picker, f"{path}.options", "Only a string select has options.")
    least, most = picker.get("min_values", 1), picker.get("max_values", 1)
    require(most and 0 <= least <= most <= 25, path, "Not a range of values.")
    defaults = require_list(picker.get("default_values"), f"{path}.default_values", most)
    require(not 0 < len(defaults) < least, f"{path}.default_values", "Too few default values.")
    for where, default in defaults:
        require(default.get("type") == PICKERS[picker["type"]], f"{where}.type", "Another kind.")
        require(str(default.get("id")).isdecimal(), f"{where}.id", "Not a snowflake.")
    types = picker.get("channel_types") or []
    known = {each.value for each in ChannelType} if picker["type"] == CHANNEL_SELECT else set()
    require(len(known & set(types)) == len(types), f"{path}.channel_types", "Not a set of types.")


def _check_emoji(holder: Json, path: str, emoji_ids: Container[int]) -> None:
    if emoji := holder.get("emoji"):
        known = int(emoji["id"]) in emoji_ids if emoji.get("id") else not emoji["name"].isascii()
        require(known, f"{path}.emoji", "Invalid emoji", "COMPONENT_INVALID_EMOJI")
