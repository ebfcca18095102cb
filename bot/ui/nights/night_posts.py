"""What a night says once its hour has come, and to someone who is playing."""

import discord
from discord import ButtonStyle

from bot.i18n import Words
from bot.services.nights.night import Night
from bot.services.standings.night_awards import Standing, winners
from bot.ui.nights.posts import full_time, in_or_out, more_players, plain_news_page
from bot.ui.text.names import escaped, tidy, told_apart
from bot.ui.text.ranks import medal
from bot.ui.transport import actions
from bot.ui.transport.page import BLUE, GOLD, Button, Page, embed_of

_LISTED, _NAMED_WINNERS = 10, 3


def news_page(
    night: Night,
    standings: list[Standing],
    returns_at: float | None,
    pings: list[int],
    words: Words,
) -> Page:
    """Any of a night's posts but the sign-up."""
    outlook = [words("night-pauses")] if night.pauses else []
    if returns_at:
        outlook = [words("night-returns", when=full_time(returns_at))]
    match night.news:
        case "waiting":
            return Page(words("night-waiting"), rows=in_or_out(night, words))
        case "begun":
            line = words("night-begun", game=len(night.game_ids), games=night.plan.games)
            link = thread_link(night, words)
            return Page(f"{line}\n-# {words('night-latecomers')}", rows=[link])
        case "table":
            line = words("night-next-game", game=len(night.game_ids) + 1, games=night.plan.games)
            embed = _standings_embed(standings, "title-night-so-far", BLUE, words)
            return Page(f"{line}\n-# {words('night-seats-kept')}", embed, in_or_out(night, words))
        case "crowned" if winners(standings):
            embed = _standings_embed(standings, "title-night-final", GOLD, words)
            lines = [f"## {_crown(standings, words)}", *outlook]
            return Page("\n".join(lines), embed)
    return plain_news_page(night, outlook, pings, words)


def playing_page(night: Night, words: Words) -> Page:
    """Tells someone that they are in the game that is on, and takes them there."""
    play = Button(words("button-open"), actions.OPEN.id(night.game_ids[-1]), ButtonStyle.primary)
    lines = words("night-you-playing"), words("night-how-to-go", channel=f"<#{night.place_id}>")
    return Page("\n".join(lines), rows=[thread_link(night, words) or [play]])


def thread_link(night: Night, words: Words) -> list[Button]:
    """A button that leads to the night's thread, if it has one."""
    url = f"https://discord.com/channels/{night.plan.guild_id}/{night.place_id}"
    return [Button(label=words("button-go"), url=url)] if night.thread_id else []


def _names(standings: list[Standing]) -> list[str]:
    return [escaped(name) for name in told_apart([tidy(line.player.name) for line in standings])]


def _standings_embed(
    standings: list[Standing], title: str, colour: int, words: Words
) -> discord.Embed:
    """The first ten of the night's standings."""
    top = standings[:_LISTED]
    rows = zip(top, _names(top), strict=True)
    lines = [f"{medal(line.place)} **{name}** {line.points}" for line, name in rows]
    lines += more_players(len(standings) - _LISTED, words)
    if any(line.points > top[0].points for line in top):
        lines.append(f"-# {words('night-outlasted')}")
    return embed_of(lines, colour, words(title))


def _crown(standings: list[Standing], words: Words) -> str:
    names = [f"**{name}**" for name in _names(winners(standings))]
    if len(names) == 1:
        return words("night-winner", name=names[0])
    more = ["…"] if len(names) > _NAMED_WINNERS else []
    return words("night-winners", names=", ".join([*names[:_NAMED_WINNERS], *more]))
