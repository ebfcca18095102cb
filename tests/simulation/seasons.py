"""Seasons in the simulation: one month ends in the thick of play, and the next after it."""

import re
from collections import Counter, defaultdict
from datetime import UTC, datetime

APRIL, MAY = (datetime(2026, month, 1, tzinfo=UTC).timestamp() for month in (4, 5))
START = APRIL - 240
MONTHS = {"2026-03": "March 2026", "2026-04": "April 2026"}
_MOST_ROUNDS = 20


class Hall:
    """A server's channel for its season and its daily game, whose moderator deletes posts."""

    def __init__(self, world, guild):
        self.world, self.guild = world, guild
        self.channel, self.role = guild.add_channel("hall"), guild.add_role("Champion")
        self.channel.allow(pin_messages=True)
        self._admin = world.discord.add_person(f"S{guild.id}", manage_guild=True)
        guild.add_role("Bot", world.discord.bot, manage_roles=True)
        guild.add_role("Admins", self._admin, manage_roles=True)

    async def set_up(self):
        here = self.channel
        await self._admin.command(here, "yahtzee-admin season", role=self.role).reply()
        await self._admin.command(here, "yahtzee-admin settings", daily_channel=here).reply()

    async def prefer(self, rules):
        """Set the rules of the server's daily games, nights, cups and challenges."""
        await self._admin.command(self.channel, "yahtzee-admin settings", rules=rules).reply()

    def act(self, may_start):
        if self.world.random.random() < 0.01:
            for post in self._with(":0:season"):
                post.delete()
        # Deleting one of two would hide that it came twice.
        if len(today := self._todays_posts()) == 1 and self.world.random.random() < 0.02:
            today[0].delete()
            self.world.figures["deleted daily posts"] += 1

    def check_returned(self):
        """An hour after the last deletion, the day has its one post."""
        if len(today := self._todays_posts()) != 1:
            self.world.failures.append(("season", f"{self.guild.id} has {today} for today"))

    def _todays_posts(self):
        return self._with(f"{datetime.fromtimestamp(self.world.clock.now(), UTC).date()}:daily")

    async def play_daily(self):
        """Two who keep their data play in the calm, so that the month is sure of a champion."""
        world = self.world
        people = [world.discord.add_person(f"D{self.guild.id}{n}") for n in range(2)]
        boards = [await each.command(self.channel, "yahtzee daily").reply() for each in people]
        for _ in range(2 * _MOST_ROUNDS):
            world.clock.advance(1)
            await world.bot.settle()
            for person, board in zip(people, boards, strict=True):
                if board.has(":score"):
                    await world.roll_or_score(person, board)
        await world.bot.settle()
        if not all(board.has(":share") for board in boards):
            world.failures.append(("stalled", "a daily game in the calm did not end"))

    def check(self):
        stored, key = self.world.stored, self.guild.id
        expected = _points(stored, key)
        sql = "SELECT month, user_id, points, firsts, beaten FROM season_totals WHERE guild_id = ?"
        actual = {(month, user): tuple(line) for month, user, *line in stored.rows(sql, key)}
        if actual != expected:
            yield f"has {actual}, and the results give {expected}"
        for month, name in MONTHS.items():
            table = {user: points for (m, user), points in expected.items() if m == month}
            yield from self._check_month(month, name, table)
        posts = self._with(":0:season")
        if [("May 2026" in post.text, post.pinned) for post in posts] != [(True, True)]:
            yield f"shows {posts}"
        days = Counter(post.control(":daily")["custom_id"] for post in self._with(":daily"))
        if set(days.values()) != {1}:
            yield f"has the daily posts {days}"

    def _check_month(self, month, name, table):
        sql = "SELECT user_id FROM titles WHERE guild_id = ? AND month = ?"
        titled = {user for (user,) in self.world.stored.rows(sql, self.guild.id, month)}
        leaders = {user for user, points in table.items() if points == max(table.values())}
        if len(table) > 1 and titled != leaders:
            yield f"gave {month} to {titled}, and {leaders} lead"
        told = self._with(f":{month}:1:season")
        # A lone player wins nothing, and may have been banned or voided as the month ended.
        if len(told) > 1 or ((len(table) > 1 or titled) and not self._names(month)):
            yield f"announced {month} {len(told)} times"
        # A void may have changed the champion, which is announced under a later number.
        sql = "SELECT verdict FROM season_months WHERE guild_id = ? AND month = ?"
        for (verdict,) in self.world.stored.rows(sql, self.guild.id, month):
            told = self._with(f":{month}:{verdict}:season")
            if verdict > 1 and len(told) != 1:
                yield f"corrected {month} {len(told)} times"
        if titled and told:
            self.world.figures["season champions"] += len(titled)
            if set(map(int, re.findall(r"<@(\d+)>", told[0].content))) != titled:
                yield f"announced {told[0]} for {name}, which {titled} won"
        if month == max(MONTHS) and {person.id for person in self.role.members} != titled:
            yield f"left the role with {self.role.members}, and {titled} reign"

    def _names(self, month):
        return any(f":{month}:" in str(message.controls) for message in self.channel.messages)

    def _with(self, suffix):
        return [message for message in self.channel.messages if message.has(suffix)]


def is_announcement(request):
    return request.name == "create_message" and ":1:season" in str(request.body)


def check_seasons(world):
    for hall in world.halls:
        yield from (("season", f"{hall.guild.id} {fault}") for fault in hall.check())


def _points(stored, guild_id):
    """Points, first places and people beaten, by month and person, from the results alone."""
    contests, won = defaultdict(list), defaultdict(list)
    for game_id, user, kind, day, score, place, finished, half in stored.rows(
        "SELECT game_id, user_id, kind, day, score, place, complete, half FROM results"
        " WHERE guild_id = ? AND kind NOT IN ('solo', 'computer', 'practice')",
        guild_id,
    ):
        contest, standing = (day, score) if kind == "daily" else (game_id, -place)
        contests[day[:7], contest, kind == "daily"].append((user, standing, finished, half))
    for (month, _, daily), field in contests.items():
        for user, standing, finished, _ in field:
            if user and finished and (daily or len(field) > 1):
                below = sum(half and other < standing for _, other, _, half in field)
                rivals = [other for _, other, _, half in field if half]
                size = len(rivals)
                points = 1 + (below if size <= 10 else 9 * below // (size - 1))
                won[month, user].append((points, size > 1 and standing >= max(rivals), below))
    return {
        key: tuple(map(sum, zip(*sorted(awards)[-20:], strict=True))) for key, awards in won.items()
    }
