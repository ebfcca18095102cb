"""Game nights in the simulation: people who hold one after another, and what must come of each."""

import re
from collections import Counter, defaultdict
from datetime import UTC, datetime

from bot.i18n import words_in
from bot.services.nights.schedule import decode
from bot.services.nights.tournament import Tournament
from tests.simulation.players import Circle
from tests.simulation.recount import scores

_WORDS = words_in("en", "yahtzee")
_ENDED = [_WORDS(f"night-ended-{why}") for why in ("too-few", "stopped", "missed", "no-room")]


class NightOwls(Circle):
    """Each night gets a new channel. At times another game is on there when its hour comes."""

    def __init__(self, world, guild):
        super().__init__(world, guild)
        self._admin = world.discord.add_person(f"A{self.channel.id}", manage_guild=True)
        self._home, self._threads = None, defaultdict(set)
        self._lost_sign_up = set()
        self.planned = {}
        """How many games each channel's night has."""

    def act(self, may_start):
        home = self._home
        if home is None or home.deleted or _endings(home) or self._was_never_posted():
            if may_start or "night" in self.world.unplayed:
                self._schedule()
            return
        self._threads[home].update(thread.id for thread in home.threads)
        self.channel = next(iter(home.threads), home)
        for post in (each for place in {home, self.channel} for each in place.messages):
            for suffix, chance in ((":attend", 0.02), (":night-in", 0.1), (":night-out", 0.02)):
                if post.has(suffix) and self._chance(chance):
                    self.world.tap(self.random.choice(self.people), post, suffix)
            if post.has(":attend") and _WORDS("night-nobody-yet") in post.text:
                for person in self.people:
                    self.world.tap(person, post, ":attend")
        self._delete_posts(home)
        super().act(may_start and self._crowded and self.world.clock.now() < self._hour)

    async def check_returned(self):
        """With Discord well, listing the nights brings a deleted sign-up back."""
        if (home := self._home) is None or home.deleted:
            return
        self._delete_sign_up(home)
        await self._admin.command(home, "yahtzee-admin night").reply()
        await self.world.bot.settle()
        for (state,) in self.world.stored.rows("SELECT state FROM nights"):
            night = decode(state)
            # Other news that is waiting for a retry goes first.
            if (
                night.plan.channel_id == home.id
                and night.is_on
                and night.post_id
                and not night.news
            ):
                if not any(map(_is_sign_up, home.messages)):
                    self.world.failures.append(("night", f"{home.id}'s sign-up did not return"))
                self.world.figures["sign-ups that returned"] += 1

    def _delete_posts(self, home):
        """A moderator deletes the sign-up, and at times the admin lists the nights."""
        if self._chance(0.04):
            self._delete_sign_up(home)
        elif home in self._lost_sign_up and self._chance(0.1):
            self._admin.command(home, "yahtzee-admin night")

    def _delete_sign_up(self, home):
        # Deleting one of two would hide that it came twice.
        if len(sign_ups := list(filter(_is_sign_up, home.messages))) == 1:
            sign_ups[0].delete()
            self._lost_sign_up.add(home)
            self.world.figures["deleted sign-ups"] += 1

    def check(self, games):
        """Each night that was announced has ended once, with no game too many and true sums."""
        for home, planned in self.planned.items():
            if home.deleted or not home.messages:
                continue
            places = {home.id, *self._threads[home], *(thread.id for thread in home.threads)}
            played = [t for t, *_ in games if t.options.mode == "night" and t.channel_id in places]
            endings = _endings(home)
            # One whose sign-up never went out, as the bot was down, is still skipped with a word.
            missed = [each.content for each in endings] == [_WORDS("night-ended-missed")]
            announced = missed or home in self._lost_sign_up or any(map(_is_sign_up, home.messages))
            if len(endings) != announced or len(played) > planned:
                yield "night", f"{home.id} had {len(played)} of {planned} games, then {endings}"
            if sum(map(_is_sign_up, home.messages)) > 1:
                yield "night", f"{home.id} has two sign-ups"
            for thread in home.threads:
                if len(_endings(thread)) > 1:
                    yield "night", f"{home.id} ended twice in its thread"
            self.world.figures["nights"] += len(endings)
            for crown in (message for message in endings if message.embeds):
                self.world.figures["nights with a winner"] += 1
                yield from self._check_sums(crown, played)

    def _check_sums(self, crown, played):
        sums = Counter()
        for table in played:
            counts = table.phase == "finished" or table.ending == "unearned"
            if counts and table.touched_at <= crown.created_at:
                log = self.world.stored.log(table.id)
                for seat, points in scores(table, log, self.world.kicked).items():
                    sums[table.players[seat].name] += points
        del sums[""]  # They have deleted their data.
        shown = {name: int(n) for name, n in re.findall(r"\*\*(P\d+)\*\* (\d+)", crown.text)}
        hidden = self.world.banned_at(self.guild, crown.created_at) & (sums.keys() - shown.keys())
        self.world.figures["banned players left off a night's table"] += len(hidden)
        listed = [name for name in sums.keys() - hidden if name in shown or len(shown) < 10]
        if any(shown.get(name) != sums[name] for name in listed):
            yield "night", f"{crown.channel.id} shows {shown}, and the logs give {dict(sums)}"

    def _schedule(self):
        now = self.world.clock.now()
        self._home = self.channel = self.guild.add_channel()
        self._seen.clear()
        self._hour = (now + 20) // 60 * 60 + 60
        self._crowded = self._chance(0.3)
        self.planned[self._home] = games = self.random.choice((1, 2, 2))
        at = f"{datetime.fromtimestamp(self._hour, UTC):%H:%M}"
        self._admin.command(self._home, "yahtzee-admin night", time=at, games=games)

    def _was_never_posted(self):
        """The command may have been lost to a kill."""
        posted = self._home.messages or self._home in self._lost_sign_up
        return not posted and self.world.clock.now() > self._hour


def check_nights(world, games):
    """After everyone has walked away, no night or sign-up is left either."""
    for owls in world.night_owls:
        yield from owls.check(games)
    stored = [decode(state) for (state,) in world.stored.rows("SELECT state FROM nights")]
    cups = [each for each in stored if isinstance(each, Tournament)]
    kept = {cup.id for cup in cups if cup.postponements or _hides_the_banned(world, cup)}
    for (left,) in world.stored.rows("SELECT id FROM nights UNION SELECT night_id FROM sign_ups"):
        if left not in kept:
            yield "night", f"{left} is still stored"


def _hides_the_banned(world, night):
    """Whether it is a finished cup that waits for just those of its entrants who are banned now."""
    sql = "SELECT seed FROM sign_ups JOIN bans USING (user_id, guild_id) WHERE night_id = ?"
    banned = {seed for (seed,) in world.stored.rows(sql, night.id) if seed}
    return bool(banned) and banned == set(night.hidden_seeds)


def _is_sign_up(message):
    return message.content.startswith(f"🎲 **{_WORDS('title-night')}**")


def _endings(channel):
    return [
        message
        for message in channel.messages
        if "👑" in message.content or message.content.startswith(tuple(_ENDED))
    ]
