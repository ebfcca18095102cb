"""How the daily game looks: its board, the invitation, a result, its strip and a day's results."""

from discord import ButtonStyle

from bot.i18n import Words
from bot.services.daily import DailySummary, Day, Invitation
from bot.services.hub import Services
from bot.services.standings.leaderboards import Ranking
from bot.ui.game.board import TurnScene
from bot.ui.game.final import milestone_lines, tries_line
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.game.status_line import until
from bot.ui.text.house import rules_name
from bot.ui.text.ranks import ranked_lines
from bot.ui.transport import actions
from bot.ui.transport.page import (
    GOLD,
    GREEN,
    GREY,
    Button,
    Page,
    embed_of,
    hour_ahead,
    relative_time,
)

_PLACES_TODAY, _PLACES_BEFORE = 5, 3
# A round gets the first square whose limit is above the points that it gave away. The squares
# differ in lightness as well as in hue.
_SQUARES = ((1.0, "🟩"), (5.0, "🟨"), (float("inf"), "⬜"))


class DailyScene(TurnScene):
    """A daily game's pages, which only its player sees."""

    solo_message = "kind-daily"

    def heading(self, seat: int) -> list[str]:
        return [self.words(f"kind-{self.table.mode.key}"), *super().heading(seat)]

    def clock(self, deadline: float, allowed: int) -> str:
        return self.words("clock-day", until=until(deadline, allowed))

    async def own_result(self, services: Services) -> Page:
        self.revealed = self.table.timer.is_late(services.clock.now())
        if self.table.phase == "finished":
            table, reminded = self.table, None
            if table.venue.has_bot and (user_id := table.players[0].user_id):
                reminded = await services.reminders.is_on(table.guild_id, user_id)
            return result_page(self, await services.daily.summary(table), reminded)
        return Page(self.words("error-day-closed" if self.revealed else "error-daily-used"))


def play_button(words: Words, subject: str = "") -> Button:
    """A button that opens today's game, whichever day its message is from."""
    return Button(words("button-play"), actions.DAILY.id(subject), ButtonStyle.primary)


def invitation_page(invitation: Invitation, words: Words) -> Page:
    """The day's post: the last winners, today's standings so far, and a Play button."""
    today, lines = invitation.today, []
    rules = f" · {rules_name(invitation.rules, words)}" if invitation.rules else ""
    buttons = [play_button(words, invitation.day)]
    if last := invitation.last:
        key = "daily-yesterday" if invitation.last_was_yesterday else "daily-last-winners"
        lines.append(f"**{words(key, day=last.day)}**")
        lines += *ranked_lines(invitation.winners, "daily", words)[:_PLACES_BEFORE], ""
        buttons.append(Button(words("button-day-results"), actions.DAY.id(last.day)))
    if best := invitation.winning_game:
        buttons.append(Button(words("button-ghost-winner"), actions.GHOST.id(best)))
    if today.entries:
        lines.append(f"**{words('daily-so-far', players=today.players)}**")
        lines += ranked_lines(today, "daily", words)[:_PLACES_TODAY]
    else:
        lines.append(words("daily-nobody-yet"))
    lines.append("")
    if invitation.streak:
        lines.append(words("daily-server-streak", days=invitation.streak))
    lines.append(words("daily-closes", time=hour_ahead(invitation.closes_at)))
    embed = embed_of(lines, GREEN, f"{words('daily')} {invitation.day}{rules}")
    return Page(embed=embed, rows=rows_of(buttons))


def result_page(scene: Scene, summary: DailySummary, reminded: bool | None = None) -> Page:
    """A finished daily game, for its player. The Review button comes once the day has closed.

    `reminded` is None where there can be no reminder.
    """
    table, words = scene.table, scene.words
    lines = [
        f"## {words('headline-alone', name=scene.name(0), points=scene.game.total(0))}",
        _rank_line(scene, summary),
        words("daily-streak", days=summary.streak),
        words("daily-perfect", points=summary.perfect),
        *milestone_lines(scene),
        tries_line(scene),
    ]
    buttons = [scene.button(actions.SHARE, ButtonStyle.primary)]
    if scene.revealed:
        buttons.append(scene.button(actions.REVIEW))
    else:
        if summary.for_season:
            lines.append(words("daily-season-points"))
        lines.append(f"{words('daily-opens')} {relative_time(table.timer.deadline or 0)}")
    buttons.append(scene.button(actions.CARDS))
    if reminded is not None:
        other = "off" if reminded else "on"
        buttons.append(Button(words(f"button-remind-{other}"), actions.REMIND.id(table.id, other)))
    if reminded:
        lines.append(words("me-remind-on"))
    embed = scene.embed(f"{words('daily')} {table.day}", lines, GOLD)
    return Page(embed=embed, rows=rows_of(buttons))


def share_page(scene: Scene, summary: DailySummary, offer: list[Button]) -> Page:
    """A daily result with no die or box in it: a square for how well each round was played."""
    words, total = scene.words, scene.game.total(0)
    lines = [words("daily-share", name=scene.name(0), day=scene.table.day or "", points=total)]
    if summary.costs:
        # In two rows, as a phone has room for only twelve.
        strip, half = "".join(map(_square, summary.costs)), (len(summary.costs) + 1) // 2
        lines += strip[:half], strip[half:], f"-# {words('daily-squares')}"
    standing = _rank_line(scene, summary), words("daily-streak", days=summary.streak)
    text = "\n".join(filter(None, [*lines, *standing, tries_line(scene)]))
    return Page(text, rows=rows_of([play_button(words), *offer]))


def daily_results_page(day: Day, ranking: Ranking, perfect: int, words: Words) -> Page:
    """A closed day's best players."""
    lines = [
        *ranked_lines(ranking, "daily", words),
        "",
        words("daily-players", players=ranking.players),
        words.under(day.rules)("daily-perfect", points=perfect),
        words("daily-invite"),
    ]
    title = f"{words('daily')} {day.day} · {rules_name(day.rules, words)}"
    fair = Button(words("button-fair"), actions.DAY_FAIR.id(day.day))
    return Page(embed=embed_of(lines, GOLD, title), rows=[[fair]])


def day_seed_page(day: Day, words: Words) -> Page:
    """The seed of a closed day's dice."""
    lines = [words("daily-fair", day=day.day), f"`{day.seed}`"]
    return Page(embed=embed_of(lines, GREY, words("button-fair")))


def _square(cost: float) -> str:
    return next(square for limit, square in _SQUARES if cost < limit)


def _rank_line(scene: Scene, summary: DailySummary) -> str | None:
    if summary.rank is None:  # A ban or a deletion also takes the rank away.
        return scene.words("voided") if scene.table.void else None
    return scene.words("daily-rank", rank=summary.rank, players=summary.players)
