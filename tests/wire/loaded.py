"""Whole games with loaded dice, so that a test knows every total and place in advance."""

import json
from dataclasses import replace

from bot.engine.record_reader import read_record
from bot.engine.replay import replay
from tests.engine.scripted import throw
from tests.rig import game_id_on

# A player who throws the same hand every turn and takes the best box ends on this total in classic.
HANDS = {18: "11223", 62: "12346", 109: "66655", 110: "23456", 116: "66665", 1465: "66666"}


async def roll_as(rig, *hands, keep=()):
    """Seat 0 throws these hands, holding `keep` between them."""

    def roll(table):
        rolled = throw(table.game, hands[0])
        for hand in hands[1:]:
            rolled = throw(rolled.hold(0, keep), hand)
        return replace(table, game=replace(rolled, cup=table.game.cup))

    table = await rig.bot.services.tables.change(game_id_on(rig.board()), roll)
    await rig.bot.publisher.draw(table.id)


async def fill_cards(rig, totals, message=None, *, until_round=99):
    """Play a begun game in one step. `totals` is by person, and under `None` for computers."""
    hands = {person and person.id: HANDS[total] for person, total in totals.items()}

    def play(table):
        game = table.game
        while game.movers and game.round < until_round:
            seat = game.movers[0]
            game = throw(game, hands[table.players[seat].user_id], seat)
            options = game.options(seat)
            game = game.score(seat, max(options, key=options.get))
        return replace(table, game=replace(game, cup=table.game.cup))

    table = await rig.bot.services.tables.change(game_id_on(message or rig.board()), play)
    await rig.bot.publisher.catch_up(table.id)
    await rig.wait(1)
    return table.id


async def game(rig, totals, *, channel=None, **options):
    """Start a game among these people and play it out; gives its id."""
    await rig.begin(*filter(None, totals), channel=channel, **options)
    return await fill_cards(rig, totals, rig.board(channel))


async def daily(rig, person, total, *, channel=None):
    """Play today's game, and give the message that shows its result."""
    board = (await rig.command(person, "daily", channel=channel)).message
    await fill_cards(rig, {person: total}, board)
    return (await rig.command(person, "daily", channel=channel)).message


async def said(rig, person, name, /, **options):
    """The text that answers a command."""
    return (await rig.command(person, name, **options)).message.text


async def listed(rig, **options):
    """The ranked lines of a leaderboard."""
    board = (await rig.command(rig.mod, "leaderboard", **options)).message
    lines = board.embeds[0]["description"].split("\n\n")[1].splitlines()
    return [line.replace("*", "") for line in lines if " · " in line]


async def erase(rig, person):
    """Delete a person's data as they would."""
    menu = (await rig.command(person, "me")).message
    await rig.tap(person, ":delete", menu)
    await rig.tap(person, ":erase", menu)


async def verified(rig, person, **options):
    """Ask for a record, replay it as `verify` does, and give its JSON."""
    [file] = (await rig.command(person, "record", **options)).message.attachments
    replay(read_record(file.data))
    return json.loads(file.data)


async def more_stats(rig, person, button=":stats", **options):
    """The private message behind a button of `stats`."""
    stats = (await rig.command(person, "stats", **options)).message
    return (await rig.tap(person, button, stats)).message
