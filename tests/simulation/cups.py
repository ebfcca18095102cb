"""Cups in the simulation: people who hold one after another, and what must come of each."""

import re
from collections import Counter, defaultdict, deque
from datetime import UTC, datetime
from itertools import pairwise

from bot.i18n import words_in
from bot.services.nights.bracket import PENDING
from bot.services.nights.schedule import decode
from tests.simulation.players import Circle
from tests.simulation.recount import card_of

_WORDS = words_in("en", "yahtzee").under("cup")
_ENDED = ("## 👑", *(_WORDS(f"night-ended-{why}") for why in ("too-few", "stopped", "missed")))
_CLOSING = ("✅", "👑", _WORDS("cup-both-out"))
_BRACKET = f"🏆 **{_WORDS('title-night')}**"


class Organiser:
    """Holds cups, each in a new channel with new people. With `once`, until one is crowned."""

    def __init__(self, world, guild, size, *, once=False):
        self.world, self.guild, self.size, self._once = world, guild, size, once
        self.cups = []

    @property
    def progress(self):
        """How far it is to the first crown of a full cup, from 0 to 1."""
        if any(len(cup.entrants) == self.size and cup.champion for cup in self.cups):
            return 1
        bracket = self.cups and self.cups[-1].night and self.cups[-1].night.bracket
        return 1 - bracket.winners.count(PENDING) / len(bracket.winners) if bracket else 0

    def act(self, may_start):
        if self.cups and not self.cups[-1].is_over:
            self.cups[-1].act(may_start)
        elif self.progress < 1 or (may_start and not self._once):
            self.cups.append(Cup(self.world, self.guild, self.size))


class Cup(Circle):
    """The entrants in a cup's channel, and all that was seen of it."""

    def __init__(self, world, guild, size):
        super().__init__(world, guild)
        self.people += [self._newcomer() for _ in range(size - len(self.people))]
        self.night, self.entrants, self.gone = None, set(), set()
        self._id, self._matches, self._posts, self._faults = None, {}, {}, set()
        self._signed_up, self._open, self._spare = {}, [], Counter()
        self._postponed = False
        self._hour = (world.clock.now() + 30) // 60 * 60 + 60
        at = f"{datetime.fromtimestamp(self._hour, UTC):%H:%M}"
        self._moderator.command(self.channel, "yahtzee-admin cup", time=at, pace="blitz")

    @property
    def is_over(self):
        """The command may also have been lost to a kill."""
        return self.night is None and self.world.clock.now() > self._hour

    @property
    def champion(self):
        crowns = self._starting("## 👑")
        return int(re.search(r"<@(\d+)>", crowns[0].content)[1]) if crowns else None

    @property
    def is_playing(self):
        return self.night is not None and self.night.stage == "playing"

    def act(self, may_start):
        if self.is_playing:
            self._wait_badly()
        else:
            self._sign_up()
        for table in self._open:
            if thread := self.world.discord.channels.get(table.channel_id):
                if (key := (table.id, thread.id)) not in self._matches:
                    self._matches[key] = Match(self, thread, table)
                self._matches[key].act(may_start=False)

    def _sign_up(self):
        now = self.world.clock.now()
        # The button toggles, so they wait a while before they tap again.
        missing = (p for p in self.people if p.id not in self._signed_up)
        eager = [p for p in missing if now >= self._idle_until.get(p, 0)]
        for post in (each for each in self.channel.messages if each.has(":attend")):
            for person in eager[:8]:
                self._idle_until[person] = now + 10
                self.world.tap(person, post, ":attend")

    def _wait_badly(self):
        """Entrants drop out, are kicked or delete their data, and the bracket gets deleted."""
        screen = list(self.channel.history.values())
        self._go_on_deleting(screen)
        for page in (each for each in screen if each.ephemeral and not each.thinking):
            person = page.interaction.person
            if page.has(":confirm"):
                self.gone.add(person.id)
                self.world.tap(person, page, ":confirm")
                self.world.figures["drop-outs from cups"] += 1
            elif page.has(":drop-out") and self._chance(0.3):
                self.world.tap(person, page, ":drop-out")
            elif not page.has(":delete"):
                page.delete()
        # Deleting one of two would hide that it came twice.
        if len(posts := self._starting(_BRACKET)) == 1:
            if self._first_or("deleted brackets", 0.01):
                posts[0].delete()
                self.world.figures["deleted brackets"] += 1
            elif posts[0].has(":my-match") and self._chance(0.01 * len(self.people) ** 0.75):
                self.world.tap(self.random.choice(self.people), posts[0], ":my-match")
        elif self._chance(0.1):
            self._moderator.command(self.channel, "yahtzee-admin cup")
        if self._chance(0.0005 * len(self.people)):
            self.random.choice((self._kick, self._delete_data))()

    def watch(self):
        """Look at what is on at this moment, which the end no longer shows."""
        stored = self.world.stored
        states = stored.rows("SELECT state FROM nights WHERE guild_id = ?", self.guild.id)
        nights = (decode(state) for (state,) in states)
        self.night = next((n for n in nights if n.plan.channel_id == self.channel.id), None)
        if self.night and (self.night.hidden_seeds or self.night.postponements):
            # It is over; or the bot was down until its hour, and it is not waited for.
            self._postponed |= bool(self.night.postponements)
            self._id, self.night = self.night.id, None
        if not (night_id := self.night.id if self.night else self._id):
            return
        self._id, sql = night_id, "SELECT user_id, seed FROM sign_ups WHERE night_id = ?"
        self._signed_up = dict(stored.rows(sql, night_id))
        self.entrants |= {user_id for user_id, seed in self._signed_up.items() if seed}
        games = stored.games("is_open = 1 AND guild_id = ?", self.guild.id)
        self._open = [table for table, *_ in games if table.cup_id == night_id]
        seated = [t.players[seat].user_id for t in self._open for seat in t.people]
        self._faults |= {f"has {user} in two matches at once" for user in _repeated(seated)}
        numbers = (_place(table)[0] for table in self._open)
        self._faults |= {f"has two games on in match {number}" for number in _repeated(numbers)}
        self._posts |= {thread: thread.messages for thread in self.channel.threads}
        self._spare |= _repeated(thread.name for thread in self.channel.threads)

    def check(self, games):
        self.watch()
        yield from self._faults
        if self._postponed:
            self.world.figures["postponed cups"] += 1
            if self.entrants:
                yield "was postponed, and had entrants"
            return
        matches, figures = defaultdict(list), self.world.figures
        for table in sorted(
            (t for t, *_ in games if self._id and t.cup_id == self._id), key=_place
        ):
            matches[_place(table)[0]].append(table)
        endings, brackets = self._starting(_ENDED), self._starting(_BRACKET)
        if len(endings) != bool(self.channel.messages or self._id):
            yield f"ended with {endings}"
        if len(brackets) != bool(self.entrants or matches) or len(self._starting("🎲")) > 1:
            yield f"has the posts {self.channel.messages}"
        for thread, posts in self._posts.items():
            lines = [post.content.partition("\n")[0] for post in posts]
            openings = (line for line in lines if line.startswith(("🏆", "🔁")))
            if _repeated(openings) or sum(line.startswith(_CLOSING) for line in lines) > 1:
                yield f"says {lines} in {thread}"
        hits = (hit for fault in self.world.hidden_threads for hit in fault.hits)
        if unexplained := self._spare - Counter(hit.body["name"] for hit in hits):
            yield f"has threads too many: {unexplained}"
        figures["spare threads after a 5xx"] += self._spare.total()
        for tables in matches.values():
            yield from self._check_replays(tables)
        yield from self._check_champion(matches)
        figures["cups"] += len(endings)
        if self.champion:
            figures[f"cups of {len(self.entrants)} crowned"] += 1

    def _check_replays(self, tables):
        for table, again in pairwise(tables):
            lost = table.channel_id not in self.world.discord.channels
            totals = self._totals(table)
            tied = totals and totals[0] == totals[1]
            self.world.figures["matches played again"] += 1
            if not (tied or table.ending == "ended"):
                yield f"played {table.id} again for no reason"
            if again.channel_id != table.channel_id and not lost:
                yield f"moved {again.id} to a second thread"

    def _check_champion(self, matches):
        """Nobody who has lost plays on or is crowned, and all others have lost or gone."""
        beaten, out = set(), {user_id for _, user_id in self.world.kicked} | self.gone
        out |= {call.person.id for call in self.world.erasures}
        for table in (t for number in sorted(matches, reverse=True) for t in matches[number]):
            ids, totals = [player.user_id for player in table.players], self._totals(table)
            if back := beaten & {*ids} - {None}:
                yield f"let {back} play {table.id} after losing"
            for seat, player in enumerate(table.players):
                outscored = totals and totals[seat] < totals[1 - seat]
                if player.exit == "excused" and table.players[1 - seat].exit == "forfeit":
                    out.add(ids[seat])  # They may have been banned after they had won.
                elif player.exit in ("excused", "forfeit") or outscored:
                    beaten.add(ids[seat])
            self.world.figures["matches played out"] += bool(totals)
        if self.champion in beaten - {None} or self.entrants - beaten - out - {self.champion}:
            yield f"crowned {self.champion}, and {self.entrants - beaten} never lost"

    def _totals(self, table):
        """Both players' points by the log, if they played to the end."""
        if table.phase != "finished" or any(player.exit for player in table.players):
            return []
        log = self.world.stored.log(table.id)
        return [card_of(table.options.rules, log, seat)[0] for seat in (0, 1)]

    def _starting(self, text):
        return [message for message in self.channel.messages if message.content.startswith(text)]


class Match(Circle):
    """Two entrants in their thread. A few play to the end, and the rest soon meet with a mishap."""

    absences = (25,)

    def __init__(self, cup, thread, table):
        self.world, self.guild, self.random, self.channel = cup.world, cup.guild, cup.random, thread
        self.people = [self.world.discord.people.get(p.user_id) for p in table.players]
        self.people = [person or self._newcomer() for person in self.people]
        self.host = self._moderator = cup._moderator
        self._cup, self._seen, self._idle_until = cup, deque(maxlen=6), {}
        self._number = _place(table)[0]
        # These run beside other matches, so they add least to a cup's length.
        self._earnest = self._number == 3 or (self._number >= 32 and self._chance(0.1))
        self._calm_until = self.world.clock.now() + self.random.choice((0, 6, 14, 20))

    def _misbehave(self, board, may_start):
        world, person = self.world, self.random.choice(self.people)
        if self._chance(0.01):
            world.delete(board)
        if self._earnest or world.clock.now() < self._calm_until:
            return
        self._calm_until = world.clock.now() + 10
        odds = {"leave": 10, "kick": 2, "ban": 1, "erase": 2, "end": 2, "thread": 2, "absent": 1}
        match self.random.choices([*odds], odds.values())[0]:
            case "leave":
                self._cup.gone.add(person.id)
                world.command(person, self.channel, "leave")
            case "kick":
                self._kick()
            case "ban":
                world.ban(self._moderator, self.channel, person)
            case "erase":
                self._delete_data()
            case "end":
                world.command(self._moderator, self.channel, "end")
            case "thread":
                self.channel.delete()
                world.figures["deleted threads of matches"] += 1
            case "absent":
                self._calm_until += 90
                away = self.people if self._number > 1 and self._chance(0.5) else [person]
                self._idle_until |= dict.fromkeys(away, self._calm_until)


def is_match_thread(request):
    return request.name == "create_thread" and request.body["name"].startswith("🏆")


def check_cups(world, games):
    for cup in (cup for organiser in world.organisers for cup in organiser.cups):
        yield from (("cup", f"{cup.channel.id} {fault}") for fault in cup.check(games))


def _place(table):
    """A game's match, and which of its games it is."""
    return tuple(map(int, table.game.cup.nonce.split(":")[1:]))


def _repeated(things):
    """How many times too often each comes."""
    counts = Counter(things)
    return counts - Counter(set(counts))
