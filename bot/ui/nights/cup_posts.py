"""What a cup says once it has begun: its bracket, its matches' news, and where one stands."""

from discord import ButtonStyle
from discord.ui import Button, View

from bot.i18n import Words
from bot.services.nights.bracket import NOBODY
from bot.services.nights.night import Match, Night
from bot.services.nights.service import Evening
from bot.ui.nights.bracket import bracket_page, round_name
from bot.ui.text.names import bold, tidy
from bot.ui.transport.ids import control_id
from bot.ui.transport.page import Page, button, mentions_of, question

_NAMED_RIVALS = 4
_LONGEST_THREAD_NAME = 100


def bracket_post(evening: Evening, words: Words, picture: bool) -> Page:
    """The bracket, with a button that tells anyone where they stand. Blocks while it draws."""
    night = evening.night
    names = {seed: entrant.name for seed, entrant in evening.entrants.items()}
    links = {match.number: _link(night, match) for match in night.matches if match.thread_id}
    cancelled = night.news == "cancelled"
    page = bracket_page(night.begun(), names, links, words, picture=picture, cancelled=cancelled)
    lines = [f"🏆 **{words('title-night')}** · <t:{night.starts_at:.0f}:d>"]
    if night.is_on:
        if night.barred:
            lines.append(f"⚠️ {words('cup-held-up')}")
        elif night.threads_at and night.unopened:
            lines.append(f"⏳ {words('cup-rationed')}")
        mine = control_id("my-match", night.id, night.day)
        page.rows = [[button(words("button-my-match"), mine, ButtonStyle.primary)]]
    page.content = "\n".join(lines)
    return page


def thread_names(evening: Evening, number: int, words: Words) -> list[str]:
    """A name for a match's thread, and one with only seeds in case the server filters that."""
    night, bracket = evening.night, evening.night.begun()
    first, second = (_name(evening, seed, words) for seed in bracket.sides(number))
    seeds = (f"#{seed}" for seed in bracket.sides(number))
    pairs = (first, second), tuple(seeds)
    stage, day = round_name(bracket, number, words), f"{night.day:%m-%d} {night.plan.at:%H:%M}"
    names = (words("thread-for", first=one, others=other) for one, other in pairs)
    return [f"🏆 {stage}: {name} · {day}"[:_LONGEST_THREAD_NAME] for name in names]


def match_page(evening: Evening, match: Match, words: Words) -> Page:
    """That a match begins, with a ping for whoever its first board does not call; or its end."""
    bracket, entrants = evening.night.begun(), evening.entrants
    if match.news == "begun":
        ids = [entrants[seed].user_id for seed in bracket.seats(match.number) if seed in entrants]
        lines = [f"🏆 **{round_name(bracket, match.number, words)}** {mentions_of(ids)}"]
        if match.games > 1:
            lines.insert(0, words("cup-again", game=match.games))
        return Page("\n".join(lines), pings=ids[1:])
    if (winner := bracket.winners[match.number]) == NOBODY:
        return Page(words("cup-both-out"))
    name = bold(_name(evening, winner, words))
    if bracket.champion == winner:
        return Page(words("night-winner", name=name))
    return Page("\n".join([words("cup-through", name=name), *_next(evening, winner, words)]))


def crown_page(evening: Evening, pings: list[int], words: Words) -> Page | None:
    """The champion, unless they have just been banned or erased."""
    if champion := evening.entrants.get(evening.night.begun().champion):
        crown = words("night-winner", name=bold(tidy(champion.name)))
        called = [champion.user_id] * (champion.user_id in pings)
        return Page(f"## {crown}\n{mentions_of([champion.user_id])}", pings=called)
    return None


def status_page(evening: Evening, user_id: int, words: Words) -> Page:
    """Whom a person plays next or is waiting for, or that they are out."""
    night, seed = evening.night, evening.seed_of(user_id)
    if seed is None:
        return Page(words("cup-not-in"))
    number = None if evening.entrants[seed].withdrawn else night.begun().match_of(seed)
    if number is None:
        return Page(words("cup-you-are-out"))
    lines, match = _next(evening, seed, words), night.match(number)
    if match.live and match.thread_id:
        go = Button[View](label=words("button-go"), url=_link(night, match))
        return Page("\n".join(lines), rows=[[go]])
    lines.append(words("cup-held-up" if night.barred else "cup-i-will-call"))
    drop = button(words("button-drop-out"), control_id("drop-out", night.id, night.day))
    return Page("\n".join(lines), rows=[[drop]])


def dropping_out_question(night: Night, words: Words) -> Page:
    """Asks before someone leaves a cup."""
    stay = button(words("button-stay"), control_id("my-match", night.id, night.day))
    subject = "drop-out", night.id, night.day
    return question(words("ask-drop-out"), words("button-confirm-leave"), subject, stay)


def _next(evening: Evening, seed: int, words: Words) -> list[str]:
    """A line on a seed's next match: their opponent, or those who may still become that."""
    bracket = evening.night.begun()
    if (number := bracket.match_of(seed)) is None:
        return []
    rivals = [bold(_name(evening, each, words)) for each in bracket.rivals_of(seed)]
    names = ", ".join(rivals[:_NAMED_RIVALS]) + "…" * (len(rivals) > _NAMED_RIVALS)
    key = "cup-next" if number in bracket.ready else "cup-next-of"
    return [words(key, round=round_name(bracket, number, words), names=names)]


def _name(evening: Evening, seed: int, words: Words) -> str:
    entrant = evening.entrants.get(seed)
    return tidy(entrant.name) if entrant else words("deleted-player")


def _link(night: Night, match: Match) -> str:
    return f"https://discord.com/channels/{night.plan.guild_id}/{match.thread_id}"
