"""Discord's limits on what a message may hold."""

from collections.abc import Container

from bot.demo.wire import Json, require, require_list, require_text

ROW, BUTTON, SELECT = 1, 2, 3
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
    require(select["type"] == SELECT, f"{path}.type", "Only string selects are served.")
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


def _check_emoji(holder: Json, path: str, emoji_ids: Container[int]) -> None:
    if emoji := holder.get("emoji"):
        known = int(emoji["id"]) in emoji_ids if emoji.get("id") else not emoji["name"].isascii()
        require(known, f"{path}.emoji", "Invalid emoji", "COMPONENT_INVALID_EMOJI")
