"""Three people who are never present at the same time, for a week, in Chromium on a small phone."""

from tests.browser import SMALL_PHONE, choose, play_as, send, tap
from tests.wire.screens import answered, caught_up, must_fit, screen as screen
from tests.wire.watching import ticks

HOUR, DAY = 3600, 86400
BEST, WORST = 0, -1


class Week:
    """One phone that is handed on, and a log of every ping. Hours are in UTC."""

    def __init__(self, rig, page):
        self.rig, self.page = rig, page
        self._start = (rig.clock.now() // DAY + 1) * DAY
        self._heard = set()
        self._pings = []

    async def until(self, day, hour):
        """Let time pass, with a restart in each night."""
        rig, moment = self.rig, self._start + day * DAY + hour * HOUR
        while (night := (rig.clock.now() // DAY + 1) * DAY) < moment:
            await rig.wait(night - rig.clock.now())
            self._listen()
            await rig.restart(down_for=60)
        assert moment > rig.clock.now()
        await rig.wait(moment - rig.clock.now())
        await ticks(rig, 2, 10)
        self._listen()

    async def visit(self, person, day, hour):
        await self.until(day, hour)
        self.person = person
        await play_as(self.page, person.name)

    async def command(self, name):
        return (await self._do(send(self.page, f"/yahtzee {name}"))).message

    async def tap(self, suffix):
        return (await self._do(tap(self.page, suffix))).message

    async def follow_link(self):
        await self.page.locator("a.button").last.click()
        await caught_up(self.page)

    async def open_channel(self):
        await self.page.get_by_role("button", name="Show channels").click()
        await self.page.locator("#sidebar").get_by_text("general").click()
        await caught_up(self.page)

    async def turn(self, board, pick):
        await self.tap(":roll")
        await self._do(
            choose(self.page, ":score", board.control(":score")["options"][pick]["value"])
        )

    async def fill_card(self, board):
        """A private game. Only its last turn goes through the browser, which is slow."""
        for _ in range(12):
            await self.rig.turn(self.person, board)
        await caught_up(self.page)
        await self.turn(board, BEST)

    async def look(self, name, message):
        await must_fit(self.page, message, f"apart-{name}")

    def pings(self):
        """The names of those who were pinged since the last call, in order."""
        self._listen()
        pings, self._pings = self._pings, []
        return pings

    async def _do(self, action):
        call = await answered(self.rig, self.page, action)
        self._listen()
        return call

    def _listen(self):
        for channel in self.rig.discord.channels.values():
            for message in channel.messages:
                if message.id not in self._heard:
                    self._heard.add(message.id)
                    self._pings += [person.name for person in message.pinged]


async def test_they_finish_a_game_beat_a_ghost_and_keep_a_streak(screen, open_page):
    rig, ann, bob, cyd = screen, screen.ann, screen.bob, screen.cyd
    week = Week(rig, await open_page(rig.discord.url, **SMALL_PHONE))

    async def daily(day):
        await week.visit(cyd, day, 10)
        await week.fill_card(board := await week.command("daily"))
        return board

    async def take_turns(day, people):
        """A turn every half hour. They play badly, so that their ghost can be beaten."""
        for number, person in enumerate(people):
            await week.visit(person, day, 13 + number / 2)
            if 0 < number < len(people) - 1:
                await rig.turn(person, rig.board(thread), pick=WORST)
                continue
            await week.open_channel()
            await week.command("games")
            await week.follow_link()
            await week.look(f"turn-{person.name}", rig.board(thread))
            await week.turn(rig.board(thread), WORST)

    # Ann finds nobody, Cyd asks to be reminded, and Bob finds Ann's challenge.
    await week.visit(ann, 0, 8)
    await week.look("no-games", await week.command("games"))
    await week.command("challenge")
    await week.look("challenge", rig.board())
    result = await daily(0)
    await week.tap(":remind")
    await week.look("remind-me", result)
    await week.visit(bob, 0, 12)
    await week.look("waiting", await week.command("games"))
    assert week.pings() == []
    await week.tap(":join")
    [thread] = rig.channel.threads
    await take_turns(0, [ann, bob] * 6 + [ann])
    assert week.pings() == ["Ann", "Bob"] * 7

    # Bob goes away for longer than a turn may take, and Ann gives him a week.
    await week.open_channel()
    await daily(1)
    await daily(2)
    assert week.pings() == []
    await week.visit(ann, 3, 8)
    assert week.pings() == ["Bob"]
    await week.look("more-time", await week.command("games"))
    await week.tap(":more-time")
    assert "**Ann** gave more time" in rig.board(thread).text

    # Cyd forgets the daily game, once.
    await week.until(3, 20.9)
    assert week.pings() == []
    await week.until(3, 21)
    assert week.pings() == ["Cyd"]
    await week.visit(cyd, 3, 22)
    await week.look("reminder", rig.channel.messages[-1])
    await week.fill_card(await week.tap(":daily"))
    await daily(4)
    await week.until(4, 21)
    await daily(5)
    assert week.pings() == []

    # Bob is back, and has lost no turn.
    await take_turns(5, [bob, ann] * 6 + [bob])
    assert week.pings() == ["Ann", "Bob"] * 6 + ["Ann"]
    await week.visit(cyd, 6, 9)
    table = await rig.table(post := rig.board(thread))
    assert (table.phase, [player.timeouts for player in table.players]) == ("finished", [0, 0])

    # Cyd plays the winner's dice.
    await week.look("result", post)
    await week.look("ghost", ghost := await week.tap(":ghost"))
    await week.fill_card(ghost)
    await week.look("ghost-beaten", ghost)
    assert "You beat" in ghost.text
    await week.until(6, 9.5)
    winner = table.players[max((0, 1), key=table.game.total)]
    assert week.pings() == [winner.name]
    assert "1 tried" in post.text
    await week.look("owner-told", thread.messages[-1])

    await week.open_channel()
    await week.look("streak", result := await daily(6))
    assert "Streak: 7 days" in result.text
    await week.until(7, 8)
    assert week.pings() == []
