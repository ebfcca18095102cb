"""Reminders in the simulation: a server whose evening begins in the thick of play."""

from collections import Counter

from tests.simulation.seasons import APRIL

HOUR, DAY = 3600, 86400


class Forgetful:
    """Two people who ask for reminders and never play, and one who thinks better of it."""

    def __init__(self, world):
        self.world, guild = world, world.discord.add_guild()
        self.channels = [guild.add_channel(name) for name in ("one", "two")]
        self.people = [world.discord.add_person(f"F{n}", manage_guild=True) for n in range(3)]

    async def set_up(self):
        first, second, third = self.people
        one, two = self.channels
        # Its day closes three hours after the one in UTC.
        await first.command(one, "yahtzee-admin settings", time_zone="America/Sao_Paulo").reply()
        for person, channel in ((first, one), (second, two), (third, one), (third, one)):
            await self.world.pass_time(1)
            await person.tap(await person.command(channel, "yahtzee me").reply(), ":remind")
        await self.world.pass_time(1)

    def check(self):
        """Each has one on the first evening, at most one on any other, and at most three."""
        for person, channel in zip(self.people, self.channels, strict=False):
            posts = [each for each in channel.messages if each.has(":remind")]
            times = [divmod(each.created_at - APRIL, DAY) for each in posts]
            days = Counter(day for day, _ in times)
            if days[0] != 1 or max(days.values()) > 1 or len(posts) > 3:
                yield "reminders", f"{person} was reminded on the days {days}"
            if any(second >= 3 * HOUR for _, second in times):
                yield "reminders", f"{person} was reminded outside an evening: {times}"
            if any(each.pinged != [person] for each in posts):
                yield "reminders", f"{channel} pinged {[each.pinged for each in posts]}"
            self.world.figures["reminders"] += len(posts)
