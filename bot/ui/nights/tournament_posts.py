"""What a tournament says: its bracket, its matches' news, its ending, and where one stands."""

from discord import ButtonStyle

from bot.i18n import Words
from bot.services.nights.bracket import NOBODY
from bot.services.nights.tournament import Match, Tournament
from bot.services.nights.tournaments import Entrant
from bot.ui.nights.bracket import bracket_page, round_name
from bot.ui.nights.posts import plain_news_page
from bot.ui.text.names import bold, tidy
from bot.ui.transport import actions
from bot.ui.transport.page import Button, Page, mentions_of, question

_NAMED_RIVALS = 4
_LONGEST_THREAD_NAME = 100

Entrants = dict[int, Entrant]
"""By seed."""


def bracket_post(event: Tournament, entrants: Entrants, words: Words, picture: bool) -> Page:
    """The bracket, with a button that tells anyone where they stand. Blocks while it draws."""
    names = {seed: entrant.name for seed, entrant in entrants.items()}
    links = {match.number: _link(event, match) for match in event.matches if match.thread_id}
    cancelled = event.news == "cancelled"
    page = bracket_page(event.begun(), names, links, words, picture=picture, cancelled=cancelled)
    lines = [f"🏆 **{words('title-night')}** · <t:{event.starts_at:.0f}:d>"]
    if event.is_on:
        if event.refused_thread:
            lines.append(f"⚠️ {words('cup-held-up')}")
        elif event.threads_at and event.unopened:
            lines.append(f"⏳ {words('cup-rationed')}")
        mine = actions.MY_MATCH.id(event.id, event.day)
        page.rows = [[Button(words("button-my-match"), mine, ButtonStyle.primary)]]
    page.content = "\n".join(lines)
    return page


def thread_names(event: Tournament, entrants: Entrants, number: int, words: Words) -> list[str]:
    """A name for a match's thread, and one with only seeds in case the server filters that."""
    bracket = event.begun()
    first, second = (_name(entrants, seed, words) for seed in bracket.sides(number))
    seeds = (f"#{seed}" for seed in bracket.sides(number))
    pairs = (first, second), tuple(seeds)
    stage, day = round_name(bracket, number, words), f"{event.day:%m-%d} {event.plan.at:%H:%M}"
    names = (words("thread-for", first=one, others=other) for one, other in pairs)
    return [f"🏆 {stage}: {name} · {day}"[:_LONGEST_THREAD_NAME] for name in names]


def match_page(event: Tournament, entrants: Entrants, match: Match, words: Words) -> Page:
    """That a match begins, with a ping for whoever its first board does not call; or its end."""
    bracket = event.begun()
    if match.news == "begun":
        ids = [entrants[seed].user_id for seed in bracket.seats(match.number) if seed in entrants]
        lines = [f"🏆 **{round_name(bracket, match.number, words)}** {mentions_of(ids)}"]
        if match.games > 1:
            lines.insert(0, words("cup-again", game=match.games))
        return Page("\n".join(lines), pings=ids[1:])
    if (winner := bracket.winners[match.number]) == NOBODY:
        return Page(words("cup-both-out"))
    name = bold(_name(entrants, winner, words))
    if bracket.champion == winner:
        return Page(words("night-winner", name=name))
    return Page(
        "\n".join([words("cup-through", name=name), *_next(event, entrants, winner, words)])
    )


def news_page(event: Tournament, entrants: Entrants, pings: list[int], words: Words) -> Page:
    """Any of a tournament's posts in its channel but the sign-up and the bracket."""
    if event.news not in ("crowned", "stopped"):
        return plain_news_page(event, (), pings, words)
    champion = entrants.get(event.begun().champion)
    if event.news == "stopped" or not champion:  # They may have just been banned or erased.
        return Page(words("night-ended-stopped"))
    crown = words("night-winner", name=bold(tidy(champion.name)))
    called = [champion.user_id] if champion.user_id in pings else []
    return Page(f"## {crown}\n{mentions_of([champion.user_id])}", pings=called)


def status_page(event: Tournament, entrants: Entrants, user_id: int, words: Words) -> Page:
    """Whom a person plays next or is waiting for, or that they are out."""
    seed = next((seed for seed, each in entrants.items() if each.user_id == user_id), None)
    if seed is None:
        return Page(words("cup-not-in"))
    number = None if entrants[seed].withdrawn else event.begun().match_of(seed)
    if number is None:
        return Page(words("cup-you-are-out"))
    lines, match = _next(event, entrants, seed, words), event.match(number)
    if match.live and match.thread_id:
        go = Button(label=words("button-go"), url=_link(event, match))
        return Page("\n".join(lines), rows=[[go]])
    lines.append(words("cup-held-up" if event.refused_thread else "cup-i-will-call"))
    drop = Button(words("button-drop-out"), actions.DROP_OUT.id(event.id, event.day))
    return Page("\n".join(lines), rows=[[drop]])


def dropping_out_question(event: Tournament, words: Words) -> Page:
    """Asks before someone leaves a tournament."""
    stay = Button(words("button-stay"), actions.MY_MATCH.id(event.id, event.day))
    confirm = actions.CONFIRM_DROP_OUT.id(event.id, event.day)
    return question(words("ask-drop-out"), words("button-confirm-leave"), confirm, stay)


def _next(event: Tournament, entrants: Entrants, seed: int, words: Words) -> list[str]:
    """A line on a seed's next match: their opponent, or those who may still become that."""
    bracket = event.begun()
    if (number := bracket.match_of(seed)) is None:
        return []
    rivals = [bold(_name(entrants, each, words)) for each in bracket.rivals_of(seed)]
    names = ", ".join(rivals[:_NAMED_RIVALS]) + ("…" if len(rivals) > _NAMED_RIVALS else "")
    key = "cup-next" if number in bracket.ready else "cup-next-of"
    return [words(key, round=round_name(bracket, number, words), names=names)]


def _name(entrants: Entrants, seed: int, words: Words) -> str:
    entrant = entrants.get(seed)
    return tidy(entrant.name) if entrant else words("deleted-player")


def _link(event: Tournament, match: Match) -> str:
    return f"https://discord.com/channels/{event.plan.guild_id}/{match.thread_id}"
