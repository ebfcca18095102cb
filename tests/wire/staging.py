"""Puts a game in a chosen position, and reads what the bot answered."""

import re
import shutil
from contextlib import contextmanager
from dataclasses import replace
from importlib.resources import files
from itertools import dropwhile, takewhile

from bot import i18n
from bot.engine.card import Card
from bot.engine.turn import Turn
from bot.i18n import words_in
from tests.rig import game_id_on

EN = words_in("en", "yahtzee")


@contextmanager
def more_words(messages, monkeypatch, folder):
    """Give every language these messages too."""
    shutil.copytree(files("bot") / "locales", folder / "locales")
    for language in i18n.LANGUAGES:
        (folder / "locales" / language / "more.ftl").write_text(messages)
    monkeypatch.setattr(i18n, "files", lambda _: folder)
    for loaded in (i18n._messages, i18n.words_in):
        loaded.cache_clear()
    yield
    for loaded in (i18n._messages, i18n.words_in):
        loaded.cache_clear()


async def stage(rig, seat, dice="", **boxes):
    """Give a seat these filled boxes, and these dice as its first roll, and redraw."""

    def change(table):
        seats = list(table.game.seats)
        turn = Turn(tuple(map(int, dice)), keeps=((),)) if dice else Turn()
        seats[seat] = replace(seats[seat], card=Card(boxes), turn=turn)
        return replace(table, game=replace(table.game, seats=tuple(seats)))

    await rig.bot.services.tables.change(game_id_on(rig.board()), change)
    await rig.bot.publisher.draw(game_id_on(rig.board()))


async def near_the_end(rig, *points):
    """Leave each seat only the ones to fill, with its total so far in Chance."""
    zeros = {box.key: 0 for box in (await rig.table()).rules.boxes[1:]}
    for seat, total in enumerate(points):
        await stage(rig, seat, "23456", **zeros | {"chance": total})


async def finish(rig, *points):
    """End the game with exactly these totals."""
    await near_the_end(rig, *points)
    for player in (await rig.table()).players:
        await rig.choose(rig.discord.people[player.user_id], ":score", "ones")


async def at_once(rig, *calls):
    """Wait for interactions that were all sent before any was answered."""
    return [await rig.done(call) for call in calls]


def note(call):
    """The one private message that an interaction was answered with."""
    [message] = (each for each in call.messages if each.ephemeral)
    return message


def refused(call, code, **values):
    """Whether the private answer is this refusal."""
    return note(call).text == EN(f"error-{code}", **values)


def die(board, at):
    """What a hold button shows: its emoji's name, or else its label."""
    button = board.control(f":hold:{at}")
    return button["emoji"]["name"] if "emoji" in button else button["label"]


def faces(board):
    """The dice, as the hold buttons read."""
    return [int(re.search("[1-6]", die(board, at))[0]) for at in _places(board)]


def held(board):
    """The positions whose buttons are marked."""
    marks = ("[", "🔒", "held", "locked")
    return [at for at in _places(board) if die(board, at).startswith(marks)]


def _places(board):
    return range(sum(":hold:" in each.get("custom_id", "") for each in board.controls))


def menu(board):
    """The points that the menu offers for each box."""
    options = board.control(":score")["options"]
    return {option["value"]: int(option["label"].rpartition(": ")[2]) for option in options}


def row(board, label):
    """A row's cells across all the cards on a message, in either half of a folded one."""
    halves = (half for line in board.text.splitlines() for half in line.split("│ "))
    lines = (half for half in halves if half.startswith((f"{label} ", f"{label}(")))
    return [cell for line in lines for cell in line.removeprefix(label).split()]


def totals(board):
    """The totals under the card of a turn's board."""
    below = board.text.split("```\n")[2]
    after_key = dropwhile(lambda line: line.startswith("-# ( )"), below.splitlines())
    lines = takewhile(re.compile(r"(?!.*Roll )[^-#].*\d\**$").match, after_key)
    return [int(each.split()[-1].strip("*")) for line in lines for each in line.split(" · ")]


async def results(rig):
    """Each person's score, place and win."""
    rows = await rig.rows("SELECT user_id, score, place, won FROM results")
    return {rig.discord.people.get(user_id): tuple(rest) for user_id, *rest in rows}


async def half_way(rig, *points):
    """Give each seat half a card, with its total so far in Chance."""
    zeros = {box.key: 0 for box in (await rig.table()).rules.boxes[:6]}
    for seat, total in enumerate(points):
        await stage(rig, seat, **zeros, chance=total)
