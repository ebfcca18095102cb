"""The public boards, held against the stored games."""

import re

from bot.i18n import words_in
from bot.ui.boards import public_page, scene_of
from bot.ui.delivery.pictures import picture_mark
from bot.ui.game.dice import DiceFaces
from tests.rig import game_id_on

_DICE = re.compile(r"# |<:\w+:\d+>|(\[?🔒?[1-6▫]\]? ?){5,6}$")


class Boards:
    def __init__(self, discord):
        self._discord = discord
        self.deleted = set()
        """The boards that a moderator deleted, which the bot is not told."""
        self._unconfirmed = set()
        self._after_kill = set()

    def sent(self, request):
        """Remember the nonce or token of a request whose reply did not reach the bot."""
        if request.status == 0 or request.status >= 500:
            nonce = isinstance(request.body, dict) and request.body.get("nonce")
            params = request.params
            self._unconfirmed.add(
                nonce or params.get("interaction_token") or params.get("webhook_token")
            )

    def killed(self, stored):
        """Remember the boards that the bot had posted and not yet stored."""
        known = dict(stored.rows("SELECT id, message_id FROM games"))
        for game_id, message in self._public():
            if message.id > (known.get(game_id) or 0):
                self._after_kill.add(message.id)

    def check_true(self, games):
        for table, message_id, *_ in games:
            channel = self._discord.channels.get(table.channel_id)
            if not table.mode.takes_channel or channel is None or message_id in self.deleted:
                continue
            erased = any(not (player.user_id or player.level) for player in table.players)
            if erased and not table.is_open and table.version > table.revision:
                continue  # Deleting one's data edits no result that is already posted.
            words = words_in(table.options.language, "yahtzee")
            page = public_page(scene_of(table, words), DiceFaces()).to_edit()
            true = _gist(page["embeds"][0].to_dict(), page["view"].to_components())
            message = channel.history.get(message_id)
            shown = message and _gist(message.embeds[0], message.components)
            if shown != true:
                yield "untrue", f"{table.id} shows {shown}, and should show {true}"
            elif message.attachments and not picture_mark(table):
                yield "untrue", f"{table.id} has a picture that is no longer due"
            elif len(message.attachments) > 1:
                yield "untrue", f"{table.id} has its picture twice"

    def dead(self, games):
        """The boards that are no game's own, each with whether the bot ever learnt its id."""
        own = {game.message_id for game in games}
        for game_id, message in self._public():
            if message.id not in own:
                way = message.interaction.token if message.interaction else message.nonce
                yield game_id, way not in self._unconfirmed and message.id not in self._after_kill

    def _public(self):
        for channel in self._discord.channels.values():
            for message in channel.messages:
                if game_id := game_id_on(message):
                    yield game_id, message


def label_of(control):
    """A control's label, or for a die's emoji the label that stands in for it."""
    if ":hold:" not in control["custom_id"] or "emoji" not in control:
        return control.get("label")
    state, _, face = control["emoji"]["name"].partition("_")
    return {"dice": face, "held": f"[{face}]", "locked": f"🔒{face}", "not": "–"}[state]


def _gist(embed, rows):
    """All but the large dice, which are emoji or digits; the buttons carry them too."""
    lines = [line for line in embed["description"].splitlines() if not _DICE.match(line)]
    controls = [
        (each["custom_id"], label_of(each), each.get("style"), bool(each.get("disabled")))
        for row in rows
        for each in row["components"]
    ]
    return embed.get("title"), lines, embed.get("fields", []), embed.get("footer"), controls
