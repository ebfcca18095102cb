"""How a server is doing, as its admins see it."""

from collections.abc import Mapping, Sequence

from bot import __version__
from bot.i18n import Words
from bot.services.activity import Played
from bot.services.nights.event import Event
from bot.ui.transport.page import BLUE, Page, embed_of

_CHANNELS_NAMED = 4


def status_page(
    played: Mapping[str, Played], scheduled: Sequence[str], lacking: Sequence[str], words: Words
) -> Page:
    """The figures of each period, over the lines of what is scheduled and of what the bot lacks."""
    lines = []
    for period, each in played.items():
        lines += [
            f"**{words(f'past-{period}')}**",
            words("server-players", players=each.players, returning=each.returning),
            words("server-games", games=each.games),
        ]
    lines += f"-# {words('server-returning')}", "", f"**{words('server-scheduled')}**", *scheduled
    lines += "", f"**{words('server-permissions')}**", *(lacking or [words("server-permitted")])
    return Page(embed=embed_of(lines, BLUE, words("title-server-status"), f"Dicecup {__version__}"))


def event_lines(events: Sequence[Event], words: Words) -> list[str]:
    """When and where each night and cup is."""
    lines = []
    for event in events:
        when = words("server-paused") if event.stage == "paused" else f"<t:{event.starts_at:.0f}:f>"
        parts = [words.under(event.kind)("title-night"), when, f"<#{event.plan.channel_id}>"]
        if event.plan.weekly:
            parts.append(words("night-weekly"))
        lines.append(" · ".join(parts))
    return lines or [words("server-no-events")]


def lacking_lines(missing: Mapping[int, Sequence[str]], words: Words) -> list[str]:
    """The permissions that are missing in the first few channels, and a count of the others."""
    lines = []
    for channel_id, names in list(missing.items())[:_CHANNELS_NAMED]:
        listed = ", ".join(words(f"permission-{name}") for name in names)
        lines.append(words("server-lacks", channel=f"<#{channel_id}>", permissions=listed))
    if len(missing) > _CHANNELS_NAMED:
        lines.append(words("server-more-channels", channels=len(missing) - _CHANNELS_NAMED))
    return lines
