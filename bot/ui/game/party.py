"""How a party looks: each plays on their own board, and a round is secret until it closes."""

import re
from math import ceil, inf

from discord import ButtonStyle

from bot.engine.game import places
from bot.ui.game import highlights
from bot.ui.game.board import TurnScene, card_line, deadline_line, decided_line, round_title
from bot.ui.game.chat_pages import menu_button
from bot.ui.game.controls import SHORTCUTS, closed_menu, turn_controls, undo_button
from bot.ui.game.dice import DiceFaces
from bot.ui.game.lesson import lesson_lines
from bot.ui.game.lobby import end_votes
from bot.ui.game.pings import call_line
from bot.ui.game.rows import rows_of
from bot.ui.game.status_line import news
from bot.ui.text import phone
from bot.ui.text.house import house_line
from bot.ui.text.phone import Line
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.page import GREEN, GREY, Button, Page

_LEADERS, _FEWEST_LEADERS, _STRAGGLERS, _MOMENTS = 10, 3, 5, 2
# The lines of an embed that a phone 720 px high has for the mentions, the players and the foot.
_LINES = 18
# The text above the embed is in larger type, and a mention is never split across lines.
_CALL_SCALE = 1.4
# The lines of a phone that a waiting board has, between its title and its foot.
_WAITING_LINES = 11
_TOP_TO_BOTTOM = ("card", "totals", "last", "moments", "lesson", "rolls", "waiting", "deadline")


class PartyScene(TurnScene):
    """A party's pages, on which a player hears only of their own moves."""

    def board(self, faces: DiceFaces) -> Page:
        return _round_page(self)

    def own_board(self, faces: DiceFaces, user_id: int) -> Page:
        seat = self.table.active_seat(user_id)
        if seat in self.table.movers:
            return super().own_board(faces, user_id)
        return _waiting_page(self, faces, seat)

    def scorers(self, reader: int | None = None) -> list[int]:
        return [] if reader is None else [reader]

    def totals(self, seat: int) -> str:
        game, seats = self.game, self.still_in
        own = self.words("total", points=game.total(seat))
        if len(seats) == 1 or game.round == 1:
            return own
        place = 1 + sum(game.revealed_total(s) > game.revealed_total(seat) for s in seats)
        return f"{own} · {self.words('place', place=place, players=len(seats))}"

    def notes(self, seat: int, fresh: list[int]) -> list[str | None]:
        return [
            highlights.last_chance(self, seat),
            end_votes(self),
            *(decided_line(self) or "").splitlines(),
            *highlights.about_scores(self, fresh),
        ]


def _round_page(scene: TurnScene) -> Page:
    """The round, its deadline, who is still thinking, and the scores of the closed rounds."""
    table, words, game = scene.table, scene.words, scene.game
    totals = {seat: game.revealed_total(seat) for seat in scene.still_in}
    ranked = sorted(zip(places(list(totals.values())), totals, strict=True))
    call, foot = call_line(scene), _foot(scene, list(totals))
    stragglers = table.movers if len(table.movers) <= _STRAGGLERS else ()
    taken = _lines_above(scene, call) + sum(map(phone.lines_for, foot)) + len(stragglers)
    rows: list[Line] = []
    for place, seat in ranked:
        mark = "⏳" if seat in table.movers else "✅"
        score = f"`{place}.` {scene.name(seat)} {totals[seat]}"
        text = f"{mark} {score if game.round > 1 else scene.name(seat)}"
        needed = len(rows) < _FEWEST_LEADERS or len(ranked) <= _LEADERS
        rows.append(Line(str(seat), text, needed, height=1))
    shown = [*phone.fit(rows[:_LEADERS], _LINES - taken), *map(str, stragglers)]
    lines = [row.text for row in rows if row.slot in shown]
    if len(lines) < len(ranked):
        lines.append(f"-# {words('more-players', players=len(ranked) - len(lines))}")
    buttons = [scene.button(actions.OPEN, ButtonStyle.primary), scene.button(actions.CARDS)]
    buttons += [*menu_button(scene), *([scene.button(actions.JOIN)] if game.round == 1 else [])]
    embed = scene.embed(round_title(scene), [*lines, "", *foot], GREEN)
    return Page(call, embed, rows_of(buttons))


def _foot(scene: TurnScene, seats: list[int]) -> list[str | None]:
    table, game, moments = scene.table, scene.game, []
    # Once someone has scored, even if they took it back, the closed round is no longer known.
    if all(seat in table.movers and game.seats[seat].last for seat in seats):
        in_time = [seat for seat in seats if not table.players[seat].strikes]
        moments = highlights.about_the_lead(scene, seats) + highlights.about_scores(scene, in_time)
    thinking = scene.words("party-thinking", thinking=len(table.movers), players=len(seats))
    return [
        *moments[:_MOMENTS],
        decided_line(scene),
        end_votes(scene),
        thinking,
        deadline_line(scene),
    ]


def _lines_above(scene: TurnScene, call: str | None) -> int:
    """The room that the mentions and the house rules take from the list of players."""
    names = {str(player.user_id): player.name for player in scene.table.players}
    as_shown = re.sub(r"<@(\d+)>", lambda found: f"@{names.get(found[1], '')}", call or "")
    house = house_line(scene.table.rules, scene.words)
    return ceil(_CALL_SCALE * phone.lines_for(as_shown)) + phone.lines_for(house)


def _waiting_page(scene: TurnScene, faces: DiceFaces, seat: int) -> Page:
    table, words = scene.table, scene.words
    waiting = words("waiting", players=len(table.movers))
    carries_rolls = table.rules.saves_rolls and not table.has_full_card(seat)
    lesson = lesson_lines(scene, seat, bare=True)
    wanted = [
        card_line(scene, seat),
        Line("lesson", lesson.split("\n")[-1], needed=True),
        Line("lesson", lesson),
        Line("rolls", scene.stage(seat) if carries_rolls else None),
        Line("waiting", waiting),  # The closed menu says it too.
        Line("lesson", lesson_lines(scene, seat, short=True)),
        Line("last", news(scene, seat, 1)),
        Line("totals", scene.totals(seat)),
        Line("deadline", deadline_line(scene)),
        Line("moments", "\n".join(highlights.about_scores(scene, [seat]))),
        Line("lesson", lesson_lines(scene, seat)),
    ]
    room = inf if words.plain else _WAITING_LINES - phone.lines_for(house_line(table.rules, words))
    shown = phone.fit(wanted, room)
    moment, onward = Moment(table.id, table.round + 1, seat, 0), scene.button(actions.REFRESH)
    if table.round < table.rules.rounds:
        onward = Button(words("button-roll"), actions.ROLL.id(moment))
    # The same rows as a turn has, since this board becomes one under the player's thumb.
    extras, undo = [scene.button(actions.CARDS)], undo_button(scene, seat)
    *above, (_roll, *beside), _menu = turn_controls(scene, faces, seat, extras, undo)
    # Its id must differ from those of the shortcuts' empty places.
    menu = closed_menu(actions.WAITING.id(moment._replace(roll=SHORTCUTS)), waiting)
    embed = scene.embed(round_title(scene), [shown.get(slot) for slot in _TOP_TO_BOTTOM], GREY)
    return Page(embed=embed, rows=[*above, [onward, *beside], [menu]])
