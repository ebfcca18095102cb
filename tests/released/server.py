"""A server with every kind of game and control in it: played on a release, restored on a later one.

Dice and seating are random, so each run gives another server with the same things in it.
"""

from bot.ui.transport import ids
from tests.released import contests, features
from tests.rig import NOON

CHANNELS = (
    *("finished", "results", "parked", "locked", "slow", "party", "lobby", "computer"),
    *("hall", "paused night", "coming night", "night", "house", "house lobby", "last round"),
    *contests.CHANNELS,
)
# Enough for a second page of the leaderboard, of the cards and of a review.
CROWD = [f"Guest {number}" for number in range(1, 12)]
# Enough for a second page of bans.
BANNED = [f"Banned {number}" for number in range(1, 10)]


class Recording:
    """Plays the games, and keeps them and their messages by name."""

    def __init__(self, rig):
        self.rig = rig
        self.channels = {name: rig.guild.add_channel(name) for name in CHANNELS}
        self.crowd = [rig.discord.add_person(name) for name in CROWD]
        self.cast = [rig.discord.add_person(name) for name in contests.CAST]
        self.banned = [rig.discord.add_person(name) for name in BANNED]
        self.games, self.messages, self.chats, self.forms = {}, {}, {}, {}

    async def play(self):
        await features.last_month(self)
        await self.rig.wait(NOON - self.rig.clock.now())
        await self.yesterday()
        await self.rig.wait(24 * 3600)
        await self.today()
        controls = [each for message in self.messages.values() for each in message.controls]
        controls += self.forms.values()
        actions = {ids.parse(each["custom_id"])[0] for each in controls if "custom_id" in each}
        missing = self.rig.bot.router.handlers.keys() - actions
        assert not missing, f"no message has {missing}"

    async def yesterday(self):
        rig, here = self.rig, self.channels["finished"]
        for channel in self.channels.values():
            await rig.command(rig.mod, "settings", allow_channel=channel)
        choices = {"language": "pl", "rules": "classic", "time_zone": "Europe/Warsaw"}
        await rig.command(rig.mod, "settings", daily_channel=self.channels["results"], **choices)
        for name, rival in (("erased", rig.cyd), ("void", rig.bob), ("finished", rig.bob)):
            await rig.begin(rig.ann, rival, channel=here, computer="easy")
            await rig.play(here, loser=rival)
            await self.keep_game(name, rig.board(here))
        await rig.command(rig.mod, "void", game=self.games["void"])
        menu = await self.answer(rig.cyd, "me")
        await rig.tap(rig.cyd, ":delete", menu)
        await rig.tap(rig.cyd, ":erase", menu)
        await rig.begin(*self.crowd, channel=here, mode="party")
        for _ in range(13):
            for guest in self.crowd:
                await rig.turn(guest, await self.opened(guest, rig.board(here)))
        final = await self.keep_game("crowd", rig.board(here))
        self.keep("cards", (await rig.tap(rig.ann, ":cards", final)).message)
        self.keep("review", (await rig.tap(rig.ann, ":review", final)).message)
        await contests.old_cup(self)
        await self.daily("closed daily", rig.ann, turns=13)
        await self.daily("missed daily", rig.bob, turns=1)

    async def today(self):
        rig, ann, bob, channels = self.rig, self.rig.ann, self.rig.bob, self.channels
        await self.parked(channels["parked"])
        await contests.choices(self)
        await contests.cups(self)
        await contests.challenges(self)
        await contests.real_dice(self)
        await features.nights(self)
        await features.chats(self)
        await features.house_rules(self)
        await self.daily("finished daily", ann, turns=13)
        board = await self.daily("daily", bob, turns=2)
        await rig.tap(bob, ":roll", board)
        self.keep("daily", board)
        await rig.begin(bob, channel=bob.dm)
        await self.keep_game("direct", rig.board(bob.dm))
        await self.locked(channels["locked"])
        first, _ = await rig.begin(ann, bob, channel=channels["slow"], pace="slow")
        await rig.turn(first, rig.board(channels["slow"]))
        await self.keep_game("slow", rig.board(channels["slow"]))
        await self.party(channels["party"])
        await self.last_round(channels["last round"])
        await rig.command(ann, "start", channel=channels["lobby"], computer="easy")
        await rig.tap(bob, ":join", rig.board(channels["lobby"]))
        await self.keep_game("lobby", rig.board(channels["lobby"]))
        busy = await rig.command(rig.cyd, "start", channel=channels["lobby"], computer="hard")
        self.keep("busy", busy.message)
        self.keep("games", await self.answer(bob, "games"))
        self.keep("leaderboard", await self.answer(ann, "leaderboard", by="wins"))
        await contests.real_lobby(self)
        await self.menus()
        await features.pages(self)
        # Last, so that the computer's move is still due.
        await rig.begin(ann, channel=channels["computer"], computer="normal")
        await rig.play(channels["computer"], until_round=3)
        if not (await rig.table(rig.board(channels["computer"]))).players[0].level:
            await rig.turn(ann, rig.board(channels["computer"]))
        await self.keep_game("computer", rig.board(channels["computer"]))
        await rig.command(rig.mod, "settings", house="locked")

    async def parked(self, here):
        rig = self.rig
        await rig.begin(rig.ann, channel=here, computer="easy")
        await rig.play(here, until_round=2)
        await rig.wait(7)
        board = rig.board(here)
        await rig.wait(600)
        await rig.command(rig.bob, "start", channel=here)
        await rig.command(rig.bob, "end", channel=here)
        await rig.wait(1)
        await self.keep_game("parked", board)
        waiting = await self.opened(rig.ann, board)
        await rig.turn(rig.ann, waiting)
        self.keep("parked, waiting", waiting)
        await rig.wait(7)
        self.keep("parked, to move", await self.opened(rig.ann, board))

    async def locked(self, here):
        rig = self.rig
        first, _ = await rig.begin(rig.ann, rig.bob, channel=here, rules="hungarian", hints=True)
        await rig.play(here, until_round=3)
        for control in (":roll", ":hold:0", ":hold:1", ":roll", ":hold:2"):
            await rig.tap(first, control, rig.board(here))
        await self.keep_game("locked", rig.board(here))

    async def party(self, here):
        rig = self.rig
        await rig.begin(rig.ann, rig.bob, rig.mod, channel=here, mode="party", computer="easy")
        await rig.wait(3)
        for person in (rig.ann, rig.bob, rig.mod, rig.ann):
            await rig.turn(person, board := await self.opened(person, rig.board(here)))
        self.keep("party, scored", board)
        await rig.wait(3)
        await rig.tap(rig.bob, ":roll", board := await self.opened(rig.bob, rig.board(here)))
        self.keep("party, rolled", board)
        await self.keep_game("party", rig.board(here))

    async def last_round(self, here):
        rig = self.rig
        await rig.begin(rig.bob, rig.mod, channel=here, mode="party", pace="slow")
        for person in [rig.bob, rig.mod] * 12 + [rig.bob]:
            await rig.turn(person, board := await self.opened(person, rig.board(here)))
        await self.keep_game("last round", board)

    async def menus(self):
        rig = self.rig
        self.keep("me", await self.answer(rig.ann, "me"))
        await rig.tap(rig.ann, ":delete", asking := await self.answer(rig.ann, "me"))
        self.keep("me, asking", asking)
        await rig.tap(rig.bob, ":pings", quiet := await self.answer(rig.bob, "me"))
        self.keep("me, quiet", quiet)

    async def daily(self, name, person, *, turns):
        board = await self.answer(person, "daily")
        for _ in range(turns):
            await self.rig.turn(person, board)
        return await self.keep_game(name, board)

    async def answer(self, person, command, **options):
        here = self.channels["finished"]
        return (await self.rig.command(person, command, channel=here, **options)).message

    async def opened(self, person, board):
        return (await self.rig.tap(person, ":open", board)).message

    async def keep_game(self, name, board):
        self.games[name] = (await self.rig.table(board)).id
        self.keep(name, board)
        return board

    def keep(self, name, message):
        self.messages[name] = message.snapshot()

    def keep_form(self, name, tap):
        self.forms[name] = tap.form.data

    def as_json(self):
        threads = [thread for channel in self.channels.values() for thread in channel.threads]
        return {
            "now": self.rig.clock.now(),
            "games": self.games,
            "channels": {name: channel.id for name, channel in self.channels.items()},
            "threads": [
                {"id": thread.id, "name": thread.name, "parent": thread.parent.id}
                for thread in threads
            ],
            "forms": self.forms,
            "direct": self.rig.bob.dm.id,
            "chats": {name: chat.id for name, chat in self.chats.items()},
            "champions": [person.id for person in self.prize.members],
            "messages": {
                name: {
                    "id": message.id,
                    "channel": message.channel.id,
                    "only_for": message.interaction.person.id if message.ephemeral else None,
                    "flags": message.flags,
                    "components": message.components,
                }
                for name, message in self.messages.items()
            },
        }
