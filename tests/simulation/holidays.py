"""More time in the simulation: a slow game whose players give each other weeks, and move on."""

from bot.services.game.more_time import WEEK
from bot.services.game.timing import DAY


class Holiday:
    """Two people in a channel of their own."""

    def __init__(self, world, guild):
        self.world, self.random = world, world.random
        self.channel = guild.add_channel("holiday")
        self.people = [world.discord.add_person(f"H{n}-{guild.id}") for n in range(2)]
        self._given = {}
        """The latest deadline seen for each turn that was given time."""

    def act(self, may_start):
        self._check_clock()
        boards = [each for each in self.channel.messages if each.has(":score") or each.has(":join")]
        if not boards or not self._tables():
            if may_start:
                self.world.command(self.people[0], self.channel, "start", pace="slow")
        elif boards[-1].has(":begin"):
            if len(self._tables()[0].players) == 1:
                self.world.tap(self.people[1], boards[-1], ":join")
            else:
                self.world.tap(self.people[0], boards[-1], ":begin")
        elif boards[-1].has(":more-time"):
            self._play(boards[-1])

    async def finish(self):
        """Both leave, as nobody waits for weeks."""
        for person in self.people:
            if self._tables():
                await person.command(self.channel, "yahtzee leave")
                await self.world.pass_time(1)

    def _play(self, board):
        mover = self.world.person_at(board.control(":score")["custom_id"])
        if not self._given or self.random.random() < 0.4:
            for person in self.people * 2:
                self.world.tap(person, board, ":more-time")
        else:
            self.world.roll_or_score(mover, board)

    def _check_clock(self):
        """Time that was given is never taken back, and nobody has more than three weeks of it."""
        for table in self._tables():
            if not (table.movers and table.timer.deadline):
                continue
            turn, deadline = (table.id, table.round, table.movers), table.timer.deadline
            left = deadline - self.world.clock.now()
            if deadline < self._given.get(turn, 0) or left > 3 * WEEK + DAY + 60:
                self.world.failures.append(("more time", f"{turn} has {left} seconds left"))
            if left > 2 * DAY:
                self.world.figures["turns with more time"] += turn not in self._given
                self._given[turn] = deadline

    def _tables(self):
        games = self.world.stored.games("live_channel_id = ?", self.channel.id)
        return [game.table for game in games]
