"""What a well-played turn costs. `python -m benchmarks.turns [taps|cpu|requests ...]`."""

import argparse
import asyncio
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from statistics import mean, stdev

from benchmarks._perfect import PerfectTable
from benchmarks.processes import checked_out, running_bot
from bot.engine.rulesets import CLASSIC, RULE_SETS
from bot.solver.cache import load_solver

_TABLES = 20


def _tables(bot, solver, people):
    return [PerfectTable(bot.discord, number, people, solver) for number in range(_TABLES)]


async def _play(*sides):
    """A game at every table of each (bot, tables), turn by turn in step."""
    tables = [table for row in zip(*(tables for _, tables in sides), strict=True) for table in row]
    await asyncio.gather(*(table.begin() for table in tables))
    for _ in range(tables[0].turns):
        await asyncio.gather(*(table.play_turn() for table in tables))
    for bot, _ in sides:
        bot.discord.forget(older_than=5)


async def _settle(bot):
    async with asyncio.timeout(bot.discord.patience):
        while not bot.is_idle():  # noqa: ASYNC110 (another process's database gives no event)
            await asyncio.sleep(0.1)


def _with_error(samples, digits=2):
    return f"{mean(samples):.{digits}f} ± {stdev(samples) / len(samples) ** 0.5:.{digits}f}"


async def _taps(batches):
    """Taps a turn for perfect play's choices in solo games, ± the standard error over games."""
    async with running_bot() as bot:
        for key, rules in RULE_SETS.items():
            tables = _tables(bot, await asyncio.to_thread(load_solver, rules), people=1)
            taps, limits, actions = [], [], Counter()
            for _ in range(batches):
                await _play((bot, tables))
                for table in tables:
                    taps.append(table.taps / table.turns)
                    limits.append(table.limit / table.turns)
                    actions += table.actions
            turns = len(taps) * rules.rounds
            mix = ", ".join(
                f"{kind} {count / turns:.2f}" for kind, count in sorted(actions.items())
            )
            print(
                f"  {key:<12}{_with_error(taps)}, limit {mean(limits):.2f}"
                f" ({len(taps)} games; {mix})"
            )


async def _cpu(batches, against=None):
    """The bot's CPU for whole classic games, lobby and review included."""
    solver = load_solver(CLASSIC)
    async with AsyncExitStack() as stack:
        bots = {"now": await stack.enter_async_context(running_bot())}
        if against:
            source = stack.enter_context(checked_out(against))
            bots[against] = await stack.enter_async_context(running_bot(source))
        for name, people in (("solo", 1), ("two players", 2)):
            sides = [(bot, _tables(bot, solver, people)) for bot in bots.values()]
            # The first batch warms them up.
            await _timed(sides)
            timed = [await _timed(sides) for _ in range(max(2, round(batches / people)))]
            print(f"  {name} ({len(timed) * _TABLES} games)")
            for label, games in zip(bots, zip(*timed, strict=True), strict=True):
                a_game, a_tap = (1000 * mean(each) for each in zip(*games, strict=True))
                print(f"    {label:<9}{a_game:4.0f} ms a game, {a_tap:.2f} ms a tap")
            if against:
                ratios = [ours[1] / theirs[1] for ours, theirs in timed]
                print(f"    a tap costs {_with_error(ratios, 3)} of that commit's")


async def _timed(sides):
    """Play a batch; give each side's CPU seconds a game and a tap."""
    before = [bot.cpu_seconds for bot, _ in sides]
    await _play(*sides)
    for bot, _ in sides:
        await _settle(bot)
    spent = [bot.cpu_seconds - began for (bot, _), began in zip(sides, before, strict=True)]
    return [
        (seconds / len(tables), seconds / sum(table.taps for table in tables))
        for (_, tables), seconds in zip(sides, spent, strict=True)
    ]


class _WatchedTable(PerfectTable):
    """Alone on its bot, so every request between two of its taps belongs to the first."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.requests = defaultdict(list)

    async def act(self, kind, call):
        log = self._discord.requests
        log.clear()
        await super().act(kind, call)
        await asyncio.sleep(0.03)
        self.requests[kind].append(len(log))


async def _requests(_):
    """Requests to Discord for each kind of tap: the mean, and the most."""
    solver = load_solver(CLASSIC)
    async with running_bot() as bot:
        # This gives the bot time to upload its dice.
        await _play((bot, _tables(bot, solver, people=1)))
        for name, people in (("solo", 1), ("two players", 2)):
            table = _WatchedTable(bot.discord, 0, people, solver)
            for _ in range(4 // people):
                await _settle(bot)
                await _play((bot, [table]))
            print(f"  {name}")
            for kind, counts in sorted(table.requests.items()):
                print(f"    {kind}  {mean(counts):.2f}, at most {max(counts)} ({len(counts)} taps)")


def _main():
    measures = {"taps": _taps, "cpu": _cpu, "requests": _requests}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help="by default, all three")
    parser.add_argument("--games", type=int, default=100, help=f"for each figure, in {_TABLES}s")
    parser.add_argument("--against", metavar="COMMIT", help="run `cpu` in step with this commit")
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - measures.keys():
        parser.error(f"{min(unknown)} is not among {', '.join(measures)}")
    for name in arguments.measures or measures:
        print(f"{name}: {measures[name].__doc__}", flush=True)
        against = [arguments.against] if name == "cpu" else []
        asyncio.run(measures[name](max(1, arguments.games // _TABLES), *against))


if __name__ == "__main__":
    _main()
