"""1,000 servers' work falling due at one instant. `python -m benchmarks.due_at_once [KIND ...]`.

Discord's rate limits are on, and 50 two-player games each tap once a second throughout.
To add a kind, write its `prepare` and `is_done`, and list them in `KINDS`.
"""

import asyncio
import math
import sys
import time
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from benchmarks.players import Tally, open_tables
from benchmarks.processes import running_bot
from bot.clock import Clock
from bot.services.game.table import Player
from bot.services.hub import Services
from bot.services.nights.event import Plan
from bot.services.posts import SEASON
from bot.services.standings.seasons import Holder, on_result
from bot.store.drivers.connect import locate
from bot.store.queries import results
from bot.store.queries.results import Result

SERVERS, TABLES = 1000, 50
_SECONDS_TO_PREPARE, _SECONDS_BEFORE, _PATIENCE = 60, 15, 900


class Kind(NamedTuple):
    prepare: Callable
    """Given services, a new server's channel and a whole minute, stores work that is due then."""
    is_done: Callable
    """Whether a channel shows that its work is done."""


async def prepare_night(services, channel, instant, people=20, **cup):
    """A night with people signed up, and only its start to come."""
    discord, at = channel.discord, datetime.fromtimestamp(instant, UTC)
    nights = services.nights.tournaments if cup else services.nights.parties
    night = await nights.schedule(
        Plan(channel.guild.id, channel.id, "en", at.time(), 3, not cup, **cup), None
    )
    post = channel.post(discord.bot, {"content": "The sign-up"}, {})
    await nights.mark_posted(await nights.step(night), post.id)
    for person in list(discord.people.values())[:people]:
        await nights.attend(night.id, str(night.day), Player(person.id, person.name), True)


async def prepare_month(services, channel, instant):
    """A month with a champion, a role to take from the last one, and a post to turn over."""
    guild, seasons, posts = channel.guild, services.seasons, services.posts
    admin, last, *players = list(guild.discord.people.values())[:12]
    role = guild.add_role("Champion", last)
    guild.add_role("Bot", guild.discord.bot, manage_roles=True)
    guild.add_role("Admins", admin, manage_roles=True)
    # The last month's last day is held until the instant, as after a move of the time zone.
    day = str(datetime.fromtimestamp(instant, UTC).date().replace(day=1) - timedelta(days=1))
    await services.guilds.change(guild.id, lambda s: replace(s, held_day=day, held_until=instant))
    party = Result(
        f"G{guild.id}", 0, guild.id, 0, "classic", "party", 0, day, 200, 1, 0, 1, 1, 0, 0, 0
    )
    rows = [party._replace(seat=n, user_id=p.id, place=n + 1) for n, p in enumerate(players)]
    await services.db.write(*map(results.insert, rows), *on_result(party, False))
    await seasons.decide(guild.id)
    await seasons.set_up(guild.id, channel.id, (role.id, admin.id), "en")
    await seasons.hold(Holder(guild.id, role.id, last.id), given=True)
    message = channel.post(guild.discord.bot, {"content": "The table"}, {})
    post = await posts.get(guild.id, SEASON)
    await posts.sent(post._replace(channel_id=channel.id, message_id=message.id, pinned=1))
    await posts.drawn(post, instant)


KINDS = {
    "nights": Kind(prepare_night, lambda channel: channel.messages[-1].has(":open")),
    "months": Kind(prepare_month, lambda channel: channel.messages[0].has(":season")),
}


async def measure(kind):
    async with running_bot() as bot:
        discord = bot.discord
        tables = await staggered_tables(discord)
        await bot.kill()
        channels = [discord.add_guild().add_channel() for _ in range(SERVERS)]
        instant = 60 * math.ceil((time.time() + _SECONDS_TO_PREPARE) / 60)
        db = await locate(bot.database_url).open()
        services = Services(db, Clock())
        await asyncio.gather(*(kind.prepare(services, channel, instant) for channel in channels))
        await db.close()
        await bot.start()
        discord.rate_limits.enabled = True
        assert time.time() < instant - _SECONDS_BEFORE, "preparing took too long"
        await asyncio.sleep(instant - _SECONDS_BEFORE - time.time())
        assert not any(map(kind.is_done, channels))

        before, during = Tally(), Tally()
        await tap_until(tables, before, lambda: time.time() >= instant - 1)
        discord.requests.clear()
        cpu_before = bot.cpu_seconds
        async with asyncio.timeout(_PATIENCE):
            await tap_until(tables, during, lambda: all(map(kind.is_done, reversed(channels))))
        print(f"  all {SERVERS:,} were done {time.time() - instant:.0f} s after the instant")
        print(f"  the bot took {bot.cpu_seconds - cpu_before:.0f} s of CPU, taps included")
        report_requests(discord.requests)
        for name, tally in (("before", before), ("during", during)):
            p50, p99, slowest = (1000 * tally.percentile(share) for share in (0.5, 0.99, 1))
            print(
                f"  taps {name}: p50 {p50:.0f} ms, p99 {p99:.0f} ms, slowest {slowest:.0f} ms"
                f" ({len(tally.latencies):,} taps)"
            )


async def staggered_tables(discord):
    """Games at different points of a turn, or all would end theirs, and ping, in one second."""
    tables = await open_tables(discord, TABLES)
    for number, table in enumerate(tables):
        for _ in range(number % 8):
            await table.tap(Tally())
    return tables


async def tap_until(tables, tally, is_over):
    async def keep_tapping(number, table):
        await asyncio.sleep(number / len(tables))
        while not is_over():
            await asyncio.gather(table.tap(tally), asyncio.sleep(1))

    await asyncio.gather(*(keep_tapping(*pair) for pair in enumerate(tables)))


def report_requests(requests):
    """Those made with an interaction's token do not count toward the 50 a second."""
    own = [each for each in requests if not each.route.startswith(("/interactions", "/webhooks"))]
    times = sorted(each.at for each in own)
    busiest = max(bisect_left(times, at + 1) - number for number, at in enumerate(times))
    limited = sum(each.status == 429 for each in own)
    print(f"  {len(own):,} requests, {busiest} in the busiest second, {limited} answered with 429")


if __name__ == "__main__":
    for name in sys.argv[1:] or KINDS:
        print(f"{name}:", flush=True)
        asyncio.run(measure(KINDS[name]))
