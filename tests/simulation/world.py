"""One run: the players act, the clock moves, things break, and the checks are made."""

import asyncio
import random
import re
from collections import Counter
from contextlib import suppress

from bot.demo.standin import Discord
from bot.store.queries.privacy.erasures import hashed
from tests.rig import ManualClock
from tests.simulation import seasons
from tests.simulation.backups import check_backups
from tests.simulation.boards import Boards
from tests.simulation.cups import Organiser, check_cups, is_match_thread
from tests.simulation.ghosts import check_ghosts, haunt
from tests.simulation.hindsight import Hindsight
from tests.simulation.holidays import Holiday
from tests.simulation.kitchens import Kitchen, check_kitchens
from tests.simulation.maxi import check_maxi, maxi_modes
from tests.simulation.milestones import check_milestones
from tests.simulation.nights import NightOwls, check_nights
from tests.simulation.players import Circle, Family, Revellers
from tests.simulation.process import BotProcess
from tests.simulation.recount import check_standings
from tests.simulation.reminders import Forgetful
from tests.simulation.stored import Stored
from tests.simulation.voids import Referee, check_voids
from tests.simulation.witness import Witness

STEP_SECONDS = 2
MOST_TABLES = 100
LOOK_SECONDS, QUIET_LOOKS = 0.02, 8
PLAY_ROUTES = (
    "callback followup get_reply edit_reply delete_reply create_message edit_message delete_message"
    " list_messages pin_message get_member add_role remove_role"
)
_MOVE_BUTTON = re.compile(r":(roll|keep:\d+|hold:\d|take|undo)$")


async def simulate(folder, games, kills, seed, planted=None, large_cup=False):
    """Play at least so many games; gives the run's figures, and each failed check with a reason."""
    clock = ManualClock(seasons.START)
    async with Discord(clock.now) as discord:
        world = World(discord, clock, Stored(folder / "dicecup.db"), seed, planted)
        try:
            await world.play(games, kills, large_cup or games >= 100)
            await world.walk_away()
            for maxi in (True, False):
                await haunt(world, maxi)
            await world.halls[0].play_daily()
            await world.end_month()
        finally:
            await world.bot.close()
        world.check_everything()
        return world.figures, world.failures


class World:
    def __init__(self, discord, clock, stored, seed, planted):
        self.discord, self.clock, self.stored = discord, clock, stored
        self.random = random.Random(seed)
        self.bot = BotProcess(discord, planted, database_url=str(stored.path))
        self.witness, self.boards = Witness(self.bot.handled), Boards(discord)
        self.figures, self.failures = Counter(), []
        self.kicked, self.erasures, self.chat_ids = set(), [], set()
        self.deleting_at, self._bans, self._lifted_bans = 0, [], []
        self.organisers, self.hidden_threads = [], []
        """The second has the faults that open a match's thread and answer with a 5xx."""
        self.holidays = []
        self.unplayed = {"party", "night"}
        """The modes that have had no game of Maxi Yatzy, and so go on starting them."""
        self.bouncing = []
        """Taps of this step whose thumb comes down again once the message is redrawn."""
        self._calls, self._seats, self._faults = [], {}, []

    def tap(self, person, message, suffix, value=None):
        call = person.choose(message, suffix, value) if value else person.tap(message, suffix)
        self.witness.tapped(call)
        self._calls.append(call)
        self.figures["taps"] += 1
        self.figures["taps on shortcuts"] += ":keep:" in suffix or suffix.endswith(":take")
        self.figures["taps on Nudge"] += suffix == ":nudge"
        self.figures["taps on Go on"] += suffix == ":go-on"
        return call

    def roll_or_score(self, person, board):
        """The plainest move: roll once, and then take the box that pays best."""
        menu = board.control(":score")
        if menu.get("disabled"):
            return self.tap(person, board, ":roll")
        return self.tap(person, board, ":score", menu["options"][0]["value"])

    def command(self, person, channel, name, **options):
        self._calls.append(person.command(channel, f"yahtzee {name}", **options))
        if name in ("kick", "end", "challenge"):
            self.figures[f"{name} commands"] += 1

    def ban(self, admin, channel, person):
        """Ban someone for a minute or so. They leave all their games as if kicked."""
        self._calls.append(admin.command(channel, "yahtzee-admin ban", player=person))
        self.kicked.add((channel.guild.id, person.id))
        self._bans.append((admin, channel.guild, person, self.clock.now()))
        self.figures["bans"] += 1

    async def _lift_bans(self):
        """In the calm, nobody who is banned may still be playing. Then all bans are lifted."""
        for admin, guild, person, since in self._bans:
            channel = next(iter(guild.channels.values()))
            # A fault or a kill may have cut the command short, and then an admin repeats it.
            await admin.command(channel, "yahtzee-admin ban", player=person).reply()
            for table, *_ in self.stored.games("is_open = 1 AND guild_id = ?", guild.id):
                if table.seat_of(person.id) in table.people and not table.mode.all_day:
                    self.failures.append(("banned", f"{person} is still in {table.id}"))
            await admin.command(channel, "yahtzee-admin ban", player=person, off=True).reply()
            self._lifted_bans.append((guild, person.name, since, self.clock.now()))
        self._bans.clear()

    def banned_at(self, guild, moment):
        """The names of those who were banned then, unless a fault cut the command short."""
        return {
            name
            for place, name, since, until in self._lifted_bans
            if place is guild and since <= moment <= until
        }

    def delete(self, board):
        self.boards.deleted.add(board.id)
        board.delete()

    def person_at(self, custom_id):
        """Whose control this is; `None` for a computer's."""
        _, game_id, _, seat, *_ = custom_id.split(":")
        if (game_id, seat) not in self._seats:
            [game] = self.stored.games("id = ?", game_id)
            self._seats |= {(game_id, str(n)): p.user_id for n, p in enumerate(game.table.players)}
        return self.discord.people.get(self._seats.get((game_id, seat)))

    async def play(self, games, kills, large_cup):
        tables = min(MOST_TABLES, max(games // 2, 1))
        guilds = [self.discord.add_guild() for _ in range(1 + tables // 10)]
        circles = [Circle(self, self.random.choice(guilds)) for _ in range(tables)]
        circles += [Family(self) for _ in range(1 + tables // 10)]
        circles.append(Revellers(self, guilds[0]))
        self.night_owls = [NightOwls(self, guild) for guild in guilds]
        self.halls = [seasons.Hall(self, guild) for guild in guilds]
        self.kitchens = [Kitchen(self, guild) for guild in guilds[:3]]
        self.hindsights = [Hindsight(self, kitchen) for kitchen in self.kitchens]
        self.organisers = [Organiser(self, guilds[0], 5)]
        self.organisers += [Organiser(self, guilds[-1], 64, once=True)] * large_cup
        circles += self.night_owls + self.halls + self.kitchens + self.organisers
        self.holidays = [Holiday(self, guilds[0])]
        circles += self.hindsights + self.holidays
        circles += [Referee(self, guild) for guild in guilds]
        self.discord.patience = 60
        await self.bot.start()
        await self.halls[0].prefer("maxi")
        for hall in self.halls:
            await hall.set_up()
        self.forgetful = Forgetful(self)
        await self.forgetful.set_up()
        self._break_discord()
        begun = last_kill = steps_left = 0
        for step in range(1, 1000 + 200 * games // tables + 10 * kills):
            if self.figures["kills"] < kills:
                await self.bot.prepare()
            for circle in circles:
                circle.act(may_start=begun < games)
            # The kills are spread over the games and the first cups, at least a few steps apart.
            progress = min(begun / games, *(each.progress for each in self.organisers))
            if self.figures["kills"] < kills * progress and step > last_kill + 5:
                for each in self.organisers:
                    self.figures[f"kills in cups of {each.size}"] += each.cups[-1].is_playing
                last_kill = step
                await self._kill()
            elif self.random.random() < 0.02:
                self.random.choice(
                    (self.discord.gateway.disconnect, self.discord.gateway.reconnect)
                )()
                self.figures["gateway reconnects"] += 1
            await self._step()
            if step % 60 == 0:
                await self._calm_down()
                self._break_discord()
                print(
                    f"{begun} games, {self.figures['kills']} kills, {len(self.failures)} failures"
                )
            [(begun,)] = self.stored.rows("SELECT COUNT(DISTINCT game_id) FROM moves")
            if self.unplayed:
                self.unplayed -= maxi_modes(self.stored)
            if begun < games or self.figures["kills"] < kills or (kills and self.unplayed):
                steps_left = 40
            # A run with kills goes on until its cups have had their crowns.
            elif (steps_left := steps_left - 1) <= 0 and (progress == 1 or not kills):
                return
        reason = f"{begun} games began, with none of {self.unplayed}, or a cup was not crowned"
        self.failures.append(("stalled", reason))

    async def walk_away(self):
        """Those who play with no clock leave, one at a time. The clocks must end the rest."""
        await self._calm_down()
        await self._erase_again()
        for kitchen in self.kitchens:
            await kitchen.finish()
        for holiday in self.holidays:
            await holiday.finish()
        for seconds in (3600, *[1] * len(self.halls)):
            await self.pass_time(seconds)
        for hall in self.halls:
            hall.check_returned()
        for hindsight in self.hindsights:
            await hindsight.look_back()
        for _ in range(40 + 2 * len(self.stored.games("is_open = 1"))):
            behind = "shown < revision AND guild_id >= 0"
            left = self.stored.games(f"is_open = 1 OR due_at IS NOT NULL OR {behind}")
            if not left and not self.stored.rows("SELECT 1 FROM nights"):
                break
            for table, *_ in left:
                clockless = table.holds_channel and table.in_chat
                if clockless or (table.phase == "playing" and table.is_solo):
                    await self._quit(table)
            await self.pass_time(3 * 3600)
        await self.pass_time(STEP_SECONDS)

    async def end_month(self):
        """The bot is killed as it tells of a month's end, and stays down for days."""
        stuck = self.discord.faults.hold(seasons.is_announcement, applied=True)
        self.clock.advance(seasons.MAY - self.clock.now())
        self.bot.tell_time()
        with suppress(TimeoutError):  # The checks say so if it never comes.
            await self.discord.until(lambda: stuck.hits, 5)
        await self.bot.kill()
        self.discord.faults.clear()
        self.clock.advance(3 * 86400)
        await self.bot.start()
        for _ in range(4 + len(self.halls)):
            await self.pass_time(60)

    def check_everything(self):
        self._read_requests()
        games = self.stored.games()
        for table, *_ in games:
            log = self.stored.log(table.id)
            self.failures += self.witness.check_shown(table.id, log)
            if not table.mode.real_dice:
                self.failures += self.witness.check_taps(table, log)
            if table.is_open:
                self.failures.append(("stalled", f"{table.id} is still open"))
            if table.by_challenge and table.game and len(table.players) != 2:
                self.failures.append(("challenge", f"{table.id} is not between two"))
            if log:
                computers = any(player.level for player in table.players)
                alone = table.options.mode == "turns" and len(table.players) == 1
                self.figures.update(["games", f"games {table.phase}"], moves=len(log))
                self.figures[f"games {'solo' if alone else table.options.mode}"] += 1
                self.figures["games by challenge"] += table.by_challenge
                self.figures["games with computers"] += computers
                self.figures["games in group DMs"] += table.in_chat
                self.figures["timeouts"] += sum(m.timeout and m.action == "score" for m in log)
                self.figures["undos"] += sum(move.action == "undo" for move in log)
        if left := self.stored.rows("SELECT game_id FROM seats WHERE user_id = 0"):
            self.failures.append(("challenge", f"{left} still wait for anyone"))
        # With no token left, a chat's board can be neither edited nor deleted.
        in_chats = {game.table.id for game in games if game.table.in_chat}
        self.failures += self.boards.check_true(
            self.stored.games("guild_id >= 0 OR shown >= revision")
        )
        for game_id, known in self.boards.dead(games):
            self.figures[
                "stray boards in group DMs" if game_id in in_chats else "stray boards"
            ] += 1
            if known and game_id not in in_chats:
                self.failures.append(("trail", f"{game_id} left a board whose id the bot knew"))
        rolled = [game.table for game in games if game.table.mode.standings == "server"]
        self.failures += check_standings(self.stored, rolled, self.kicked)
        self.failures += check_ghosts(self, [game.table for game in games])
        self.failures += check_maxi(self, [game.table for game in games])
        self.failures += check_voids(self.stored, rolled)
        self.failures += check_milestones(self, rolled)
        self.failures += check_kitchens(self, [t for t, *_ in games if t.mode.real_dice])
        self.failures += self._check_erased(games)
        self.failures += check_backups(self.stored.path, self.clock.now())
        self.failures += self.forgetful.check()
        self.failures += check_nights(self, games)
        self.failures += check_cups(self, games)
        self.failures += seasons.check_seasons(self)
        self.failures += (("error", line) for line in self.bot.errors)
        self.figures["deleted boards"] = len(self.boards.deleted)

    def _break_discord(self):
        faults, seed = self.discord.faults, self.random.getrandbits
        for applied in (False, True):
            self._faults += (
                faults.drop(PLAY_ROUTES, applied=applied).share(0.01, seed=seed(32)),
                faults.fail(PLAY_ROUTES, status=500, applied=applied).share(0.001, seed=seed(32)),
                faults.fail(PLAY_ROUTES, status=503, applied=applied).share(0.002, seed=seed(32)),
                faults.delay(PLAY_ROUTES, seconds=0.04, applied=applied).share(0.05, seed=seed(32)),
            )
            # Threads are few, so they fail more often.
            threads = [
                faults.fail(is_match_thread, status=status, applied=applied).share(
                    0.03, seed=seed(32)
                )
                for status in (500, 503)
            ]
            self.hidden_threads += threads * applied
            self._faults += threads
            self._faults.append(
                faults.drop(is_match_thread, applied=applied).share(0.03, seed=seed(32))
            )
        self._faults.append(faults.rate_limit(is_match_thread).share(0.05, seed=seed(32)))
        self._faults.append(faults.rate_limit(PLAY_ROUTES).share(0.01, seed=seed(32)))

    async def _step(self):
        """Wait until the bot has all but caught up or has gone quiet, and move the clock."""
        waiting, quiet = {call.id for call in self._calls}, 0
        stragglers = len(waiting) // 20
        # The more taps come at once, the longer it is until the first answer.
        while quiet < QUIET_LOOKS + len(waiting):
            sent = len(self.discord.requests)
            await asyncio.sleep(LOOK_SECONDS)
            if len(waiting := {id for id in waiting if id not in self.bot.handled}) <= stragglers:
                break
            quiet += sent == len(self.discord.requests)
        self._calls.clear()
        self._bounce()
        self._read_requests()
        self.clock.advance(STEP_SECONDS)
        self.bot.tell_time()

    def _bounce(self):
        """Make the second taps of double taps, on any move that the redrawn message offers."""
        for call in self.bouncing:
            message = call.original
            if message and not message.deleted and call.id in self.bot.handled:
                usable = (
                    each["custom_id"] for each in message.controls if not each.get("disabled")
                )
                if moves := [each for each in usable if _MOVE_BUTTON.search(each)]:
                    self.tap(call.person, message, self.random.choice(moves))
                    self.figures["double taps on a redrawn board"] += 1
        self.bouncing.clear()

    async def pass_time(self, seconds):
        self.clock.advance(seconds)
        await self.bot.settle()
        self._read_requests()

    async def _kill(self):
        """Strike in the thick of a step, and look at the disk before the bot can mend anything."""
        wanted = len(self.discord.requests) + self.random.randint(0, len(self._calls))
        with suppress(TimeoutError):
            await self.discord.until(lambda: len(self.discord.requests) >= wanted, 1)
        await self.bot.kill()
        self.figures["kills"] += 1
        self.bouncing.clear()
        await self.discord.until(lambda: all(r.status is not None for r in self.discord.requests))
        self._read_requests()
        self.boards.killed(self.stored)
        while self.witness.unchecked:
            game_id = self.witness.unchecked.pop()
            self.failures += self.witness.check_shown(game_id, self.stored.log(game_id))
        self.clock.advance(self.random.choice((1, 1, 5, 5, 30, 30, 200, 1200)))
        await self.bot.start()

    async def _calm_down(self):
        """With Discord well and nobody tapping, every board has to become true."""
        self.discord.faults.clear()
        self.figures["faulty requests"] += sum(len(fault.hits) for fault in self._faults)
        self._faults.clear()
        await self.bot.settle()
        await self._lift_bans()
        sql = "SELECT id, revision FROM games WHERE shown < revision AND guild_id >= 0"
        behind = dict(self.stored.rows(sql))
        for _ in range(100):
            await self.pass_time(1)
            shown = dict(self.stored.rows("SELECT id, shown FROM games"))
            if not (behind := {key: rev for key, rev in behind.items() if shown[key] < rev}):
                break
        self.failures += (("untrue", f"{game_id} stays behind") for game_id in behind)
        self.failures += self.boards.check_true(
            self.stored.games("is_open = 1 AND shown >= revision")
        )
        for owls in self.night_owls:
            await owls.check_returned()

    async def _erase_again(self):
        """Whoever asked in vain asks again. A deletion that was stored has to end by itself."""
        for call in self.erasures:
            self.figures["deletions"] += 1
            notes = self.stored.rows("SELECT person, hash_key FROM erased")
            stored = any(person == hashed(key, call.person.id) for person, key in notes)
            unheard = call.id not in self.bot.handled or call.response is None
            if not stored and (unheard or call.id in self.witness.hasty):
                channel = next(each for each in self.discord.channels.values() if each.guild)
                menu = await call.person.command(channel, "yahtzee me").reply()
                for action in (":delete", ":erase"):
                    await call.person.tap(menu, action)
                    await self.pass_time(1)

    def _check_erased(self, games):
        erased = {call.person.id for call in self.erasures}
        for table in ("erasures", "all_results", "names", "seats"):
            if erased & {
                user_id for (user_id,) in self.stored.rows(f"SELECT user_id FROM {table}")
            }:
                yield "erased", f"{table} still has someone who deleted their data"
        for table, *_ in games:
            named = (p.user_id for p in (*table.players, table.reserved) if p)
            if erased & {*table.invited, *table.barred, *named}:
                yield "erased", f"{table.id} still names someone who deleted their data"

    async def _quit(self, table):
        seat = next((s for s in table.people if not table.has_full_card(s)), table.people[0])
        person = self.discord.people[table.players[seat].user_id]
        channel = self.discord.channels.get(table.channel_id)
        if channel and not table.parked:
            await person.command(channel, "yahtzee leave")
            return
        if not table.in_chat:
            channels = self.discord.channels.values()
            channel = next(c for c in channels if c.guild and c.guild.id == table.guild_id)
        # This alone closes a game whose channel was deleted while the bot was down.
        listing = await person.command(channel, "yahtzee games").reply()
        if not table.parked:
            return
        page = 0
        while not listing.has(f"{table.id}:open"):
            page += 1
            await person.tap(listing, f":{page}:games")
            await self.pass_time(1)
        board = (await person.tap(listing, f"{table.id}:open")).message
        await self.pass_time(1)
        if board.has(":quit"):
            await person.tap(board, ":quit")
            self.clock.advance(1)
            await person.tap(board, ":confirm")

    def _read_requests(self):
        for organiser in self.organisers:
            for cup in organiser.cups[-1:]:
                cup.watch()
        self.failures += (("error", repr(request)) for request in self.discord.bad_requests)
        requests = list(self.discord.requests)
        self.discord.forget(older_than=120)
        for request in requests:
            if request.status is None:
                self.discord.requests.append(request)
            else:
                if request.params.get("channel_id") in self.chat_ids or request.code == 40094:
                    self.failures.append(("error", f"a group DM does not allow {request!r}"))
                self.witness.sent(request)
                self.boards.sent(request)
