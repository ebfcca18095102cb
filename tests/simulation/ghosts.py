"""Ghost games in the simulation: a newcomer takes on a result, across two kills."""

from tests.simulation.recount import card_of


async def haunt(world, maxi):
    """With Discord well, tap Beat this before and after a kill, and die again before the count."""
    # Voids, bans and deletions may have left no other result on offer.
    await _set_a_score(world, "maxi" if maxi else "classic")
    servers = [each for each in world.discord.channels.values() if each.guild]
    results = [m for channel in servers for m in channel.messages if m.has(":ghost")]
    games = {game.table.id: game.table for game in world.stored.games()}
    results = [m for m in results if (games[_original(m)].rules.base == "maxi") == maxi]
    person = world.discord.add_person("Haunter")
    for result in results:
        if (await person.tap(result, ":ghost").reply()).has(":roll"):
            break
        await world.pass_time(1)
    await _restart(world)
    await _play_out(world, person, await person.tap(result, ":ghost").reply())
    await _restart(world)


async def _set_a_score(world, rules):
    person, channel = world.discord.add_person("Setter"), world.discord.guilds[0].add_channel()
    lobby = await person.command(channel, "yahtzee start", rules=rules).reply()
    await world.pass_time(1)
    await person.tap(lobby, ":begin")
    await world.pass_time(1)
    await _play_out(world, person, channel.messages[-1])


async def _play_out(world, person, board):
    for _ in range(40):
        if board.deleted or not board.has(":roll"):
            break
        await world.pass_time(1)
        await world.roll_or_score(person, board)
        await world.bot.settle()


def _original(result):
    return result.control(":ghost")["custom_id"].split(":")[1]


async def _restart(world):
    await world.bot.kill()
    await world.bot.start()
    for _ in range(3):
        await world.pass_time(1)


def check_ghosts(world, tables):
    """Nobody has two tries, and each original tells of its own as the logs have them."""
    tries = [table for table in tables if table.ghost]
    if len({(t.ghost.game_id, t.players[0].user_id) for t in tries}) < len(tries):
        yield "ghosts", "someone had a second try"
    for table in tables:
        done = [t for t in tries if t.ghost.game_id == table.id and t.phase == "finished"]
        totals = [card_of(t.options.rules, world.stored.log(t.id), 0)[0] for t in done]
        if (table.tries.count, table.tries.best_total) != (len(totals), max(totals, default=0)):
            yield "ghosts", f"{table.id} has {table.tries}, and the logs give {totals}"
        world.figures["finished ghost games"] += len(totals)
