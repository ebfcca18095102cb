"""Getting to a table: `start`, `challenge`, Join, Rematch, and a new table in a thread."""

import math
from collections import deque
from dataclasses import replace
from typing import NamedTuple

import discord
from discord.app_commands import Choice

from bot.cog import Cog, handles, require_allowed_channel, suggest_house
from bot.engine.errors import Outdated, Refusal
from bot.engine.rulesets import RULE_SETS, as_played
from bot.i18n import Words
from bot.services.game import challenges, seating
from bot.services.game.modes import MODES, mode_named
from bot.services.game.seating import ChannelBusy
from bot.services.game.seats import Party, party_of, with_member
from bot.services.game.table import Options, Player, Table
from bot.services.game.timing import PACES
from bot.services.jobs import JobKind
from bot.services.locks import Locks
from bot.solver.computer import LEVELS
from bot.steps.challenges import tell_of_spared
from bot.steps.inbox import Inbox
from bot.steps.open_challenges import USUAL_PACE, OpenChallenges
from bot.ui.boards import scene_of
from bot.ui.delivery.threads import open_thread, require_thread_permissions
from bot.ui.game.chat_pages import solo_offer
from bot.ui.game.lobby import begin_button
from bot.ui.games import busy_page, link_page
from bot.ui.real.guests import guest_suggestions, read_seats
from bot.ui.real.seats import offered_menu, offered_party
from bot.ui.text.names import tidy
from bot.ui.transport import actions
from bot.ui.transport.access import invite_link
from bot.ui.transport.actions import Wished
from bot.ui.transport.ids import packed, unpacked
from bot.ui.transport.obstacles import require_company
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply


class _Wish(NamedTuple):
    """The table that someone asked for."""

    options: Options
    levels: list[str]
    invited: list[int]
    rematch_of: str | None = None
    party: Party = (None,)
    came_from: int | None = None
    """For a rematch, the `guild_id` of the earlier game."""

    @classmethod
    def again(cls, earlier: Table, options: Options, user_id: int) -> "_Wish":
        """A rematch of an earlier table.

        The other players are invited only if one of its players asks, and only the first time.
        """
        players = sorted(earlier.players, key=lambda player: player.arrival)
        others = [other for other in earlier.member_ids if other != user_id]
        may_call = earlier.has_seen(user_id) and not earlier.rematched
        levels = [player.level for player in players if player.level]
        invited, party = others if may_call else [], _party_in(earlier, user_id)
        return cls(options, levels, invited, earlier.id, party, earlier.guild_id)

    def for_a_button(self) -> Wished:
        """As much of it as a button's id has room for."""
        options, level = self.options, self.levels[0] if self.levels else ""
        opponent = "" if self.rematch_of or not self.invited else str(self.invited[0])
        settings = packed(options.rules), options.pace, options.mode, options.hints
        return Wished(*settings, level, self.rematch_of or "", opponent)


class Start(Cog):
    """Opens lobbies and challenges, and seats those who answer."""

    async def cog_load(self) -> None:
        """Add the commands, and the job that forgets old pings."""
        self._challenges, self._inbox = OpenChallenges(self.bot), Inbox(self.bot)
        self._offers = Locks()
        self._taken_offers: deque[int | None] = deque(maxlen=1000)
        modes = [key for key in MODES if mode_named(key).has_lobby]
        self.bot.slash.add(
            self.start,
            choices={"rules": RULE_SETS, "pace": PACES, "computer": LEVELS, "mode": modes},
            suggest={"house": suggest_house, "guests": self._suggest_guests},
        )
        self.bot.slash.add(
            self.challenge,
            choices={"rules": RULE_SETS, "pace": PACES},
            suggest={"house": suggest_house},
        )
        self.bot.slash.add_for_member(self.challenge, "apps-challenge")
        pings = self.services.pings
        self.services.jobs.add(JobKind(pings.due, pings.forget, lambda _: "pings", 1))

    async def start(
        self,
        reply: Reply,
        rules: str | None = None,
        pace: str | None = None,
        computer: str | None = None,
        mode: str = "turns",
        hints: bool = False,
        opponent: discord.User | None = None,
        house: str | None = None,
        guests: str | None = None,
    ) -> None:
        """Open a lobby here."""
        way = mode_named(mode if guests is None else mode_named(mode).for_guests())
        way.check_players([Player(None, level=computer)] if computer else [])
        if opponent:
            require_company(reply)
            if opponent.bot or opponent.id == reply.user_id:
                raise Refusal("opponent-is-bot" if opponent.bot else "opponent-is-you")
        settings, language = await self.place(reply)
        require_allowed_channel(reply, settings)
        rules = await self.asked_rules(reply, rules, house)
        options = Options(rules, language, way.fixed_pace or pace or settings.pace, way.key, hints)
        wish = _Wish(options, [computer] if computer else [], [opponent.id] if opponent else [])
        if guests:
            _, known = await self.services.lobbies.known_guests(reply.user_id)
            party = read_seats(guests, reply.user_id, reply.player.name, known)
            wish = wish._replace(party=with_member(party))
        wish = await self._without_banned(reply, wish)
        if occupant := await self._open_here(reply, wish):
            await self._point_to(reply, occupant, wish)
        elif pace and way.fixed_pace:
            await reply.note("real-no-pace")
        elif pace and not (reply.venue.has_clock or reply.forced_private):
            await reply.note("chat-no-pace", link=invite_link(reply.interaction))

    async def challenge(
        self,
        reply: Reply,
        player: discord.User | None = None,
        rules: str | None = None,
        house: str | None = None,
        pace: str | None = None,
    ) -> None:
        """Challenge someone, or with no `player` anyone, unless that challenge is open already."""
        if player is None:
            await self._ask_anyone(reply, await self.asked_rules(reply, rules, house), pace)
            return
        require_company(reply)
        if player.bot or player.id == reply.user_id:
            raise Refusal("challenge-bot" if player.bot else "challenge-you")
        if reply.guild_id > 0 and not isinstance(player, discord.Member):
            raise Refusal("challenge-stranger")
        settings, language = await self.place(reply)
        options = Options(
            await self.asked_rules(reply, rules, house), language, pace or settings.pace
        )
        named_rules = None if rules is None and house is None else options.rules
        rival = Player(player.id, player.display_name)
        await self._challenges.ask(reply, rival, options, named_rules, pace)

    async def _ask_anyone(self, reply: Reply, rules: str, pace: str | None) -> None:
        options = Options(rules, (await self.place(reply))[1], pace or USUAL_PACE)
        await self._challenges.ask_anyone(reply, options)

    @handles(actions.ASK_ANYONE)
    async def _find_opponent(self, reply: Reply) -> None:
        async with self._inbox.kept_current(reply):
            await self.challenge(reply)

    @handles(actions.ASK_ANYONE_LIKE)
    async def _find_opponent_for(self, reply: Reply, game_id: str) -> None:
        """Make an open challenge on a closed table's rules. A challenge also passes on its pace."""
        closed = await self.tables.get(game_id)
        pace = closed.options.pace if closed.by_challenge else None
        await self._ask_anyone(reply, as_played(closed.options.rules), pace)

    @handles(actions.WITHDRAW)
    async def _withdraw(self, reply: Reply, game_id: str) -> None:
        def withdraw(table: Table) -> Table:
            if not table.awaits_anyone:
                raise Outdated("already-begun" if table.game else "challenge-over")
            return seating.leave(table, reply.user_id)

        async with self._inbox.kept_current(reply):
            await self.tables.change(game_id, withdraw)
            await reply.update(Page(reply.words("ending-withdrawn")))
            await self.publisher.catch_up(game_id)

    @handles(actions.PLAY)
    async def _play(self, reply: Reply) -> None:
        await self.start(reply)

    @handles(actions.NEW_GAME)
    async def _play_like(self, reply: Reply, game_id: str) -> None:
        """Open a lobby on the terms of one that closed. Nobody is called to it."""
        closed, (settings, language) = await self.tables.get(game_id), await self.place(reply)
        require_allowed_channel(reply, settings)
        levels = [player.level for player in closed.players if player.level]
        party = _party_in(closed, reply.user_id)
        wish = _Wish(replace(closed.options, language=language), levels, [], party=party)
        if occupant := await self._open_here(reply, wish):
            await self._point_to(reply, occupant, wish)

    @handles(actions.PRACTICE)
    async def _practise(self, reply: Reply) -> None:
        await self.start(reply, hints=True)

    @handles(actions.JOIN)
    async def join(self, reply: Reply, game_id: str) -> None:
        """Take a seat, or accept a challenge. The host is told what to tap instead."""
        async with self._inbox.kept_current(reply):
            table = await self.tables.get(game_id)
            if table.awaits_anyone:
                await self._challenges.take_up(reply, game_id)
            elif table.by_challenge:
                await self._challenges.accept(reply, game_id)
            elif _is_seated_host(table, reply.user_id):
                await self._guide_host(reply, table)
            else:
                player = await self.newcomer(reply)
                await self.show_board(reply, await self.services.lobbies.join(game_id, player))

    async def _guide_host(self, reply: Reply, lobby: Table) -> None:
        """Name the buttons as the lobby has them, which may be in another language."""
        scene = scene_of(lobby, self.bot.words(lobby.options.language))
        join, begin = scene.button(actions.JOIN), begin_button(scene)
        await reply.note("lobby-you-host", join=join.label, begin=begin.label)

    @handles(actions.DECLINE)
    async def _decline(self, reply: Reply, game_id: str) -> None:
        members = (await self.tables.get(game_id)).member_ids
        noted = self.services.pings.decline(members, reply.user_id)
        await self.tables.change(game_id, lambda t: challenges.decline(t, reply.user_id), noted)
        await self.publisher.draw(game_id, reply)

    @handles(actions.REMATCH)
    async def _rematch(self, reply: Reply, game_id: str) -> None:
        async with self._inbox.kept_current(reply):
            await self._play_again(reply, game_id, "")

    @handles(actions.STEP_UP)
    async def _play_again(self, reply: Reply, game_id: str, level: str) -> None:
        """Open a lobby like an earlier game's, or join the one that someone just opened.

        A `level` takes the place of its computers. From afar, a game for two gets a challenge.
        """
        earlier, board = await self.tables.with_board(game_id)
        if earlier.by_challenge and not earlier.has_seen(reply.user_id):
            raise Refusal("rematch-not-yours")
        afar = earlier.channel_id != reply.channel_id
        opened = await self.services.lobbies.rematch_for(earlier, reply.user_id)
        by_challenge = earlier.by_challenge or afar or (opened and opened.by_challenge)
        if by_challenge and challenges.rival_in(earlier, reply.user_id):
            await self._challenges.again(reply, game_id)
            return
        if afar and earlier.guild_id != reply.guild_id and len(earlier.members) > 1:
            await reply.private(
                link_page(reply.words("rematch-elsewhere"), earlier, board, reply.words)
            )
            return
        settings, _ = await self.place(reply)
        require_allowed_channel(reply, settings)
        options = replace(earlier.options, language=settings.language or earlier.options.language)
        wish = await self._without_banned(reply, _Wish.again(earlier, options, reply.user_id))
        wish = wish._replace(levels=[level]) if level else wish
        occupant = await self._open_here(reply, wish)
        if occupant and not level and occupant.rematch_of == game_id and occupant.phase == "lobby":
            await self.services.lobbies.join(occupant.id, await self.newcomer(reply))
            await reply.note("rematch-joined")
            await self.publisher.draw(occupant.id)
        elif occupant:
            await self._point_to(reply, occupant, wish)

    @handles(actions.THREAD)
    async def thread(self, reply: Reply, wished: Wished) -> None:
        """Open the lobby that a busy channel had no room for, in a new thread."""
        settings, language = await self.place(reply)
        require_allowed_channel(reply, settings)
        channel, offer = reply.interaction.channel, reply.tapped_id
        async with self._offers(offer):
            if offer in self._taken_offers or not isinstance(channel, discord.TextChannel):
                raise Refusal("stale")
            await self.services.lobbies.require_room(reply.guild_id, reply.player)
            require_thread_permissions(reply)
            wish = await self._wish(reply, wished)
            self.ration(reply, "thread")
            name = self.bot.words(language)("thread-name", name=tidy(reply.player.name))
            thread = await open_thread(channel, name)
            self._taken_offers.append(offer)
            table, spared = await self._open(reply, thread.id, wish)
            await self.publisher.draw(table.id)
            await reply.update(Page(reply.words("thread-opened", thread=thread.mention)))
            await tell_of_spared(reply, spared)

    async def _suggest_guests(
        self, interaction: discord.Interaction, _: Words, typed: str
    ) -> list[Choice[str]]:
        usual, known = await self.services.lobbies.known_guests(interaction.user.id)
        texts = guest_suggestions(typed, usual, known, interaction.user.display_name)
        return [Choice(name=text, value=text) for text in texts]

    @handles(actions.ASIDE)
    async def _put_aside(self, reply: Reply, wished: Wished) -> None:
        """Move the person's own solo game out of the channel, and open the lobby they asked for."""
        require_allowed_channel(reply, (await self.place(reply))[0])
        done, wish = "done", await self._wish(reply, wished)
        if occupant := await self.tables.in_channel(reply.channel_id):
            table = await self.tables.change(
                occupant.id,
                lambda t: seating.yield_channel(t, math.inf) if _is_alone(t, reply.user_id) else t,
            )
            await self.publisher.catch_up(table.id, reply)
            done = "put-aside" if table.parked else done
        await reply.update(Page(reply.words(done)))
        if occupant := await self._open_here(reply, wish):
            await self._point_to(reply, occupant, wish)

    async def _wish(self, reply: Reply, wished: Wished) -> _Wish:
        rules, pace, mode, hints, level, rematch_of, opponent = wished
        options = Options(unpacked(rules), (await self.place(reply))[1], pace, mode, hints)
        if rematch_of:
            wish = _Wish.again(await self.tables.get(rematch_of), options, reply.user_id)
            if level and level not in wish.levels:
                wish = wish._replace(levels=[level])
        else:
            wish = _Wish(options, [level] if level else [], [int(opponent)] if opponent else [])
            offered = offered_party(reply.interaction.message)
            wish = wish._replace(party=await self.services.lobbies.recall(reply.user_id, offered))
        return await self._without_banned(reply, wish)

    async def _without_banned(self, reply: Reply, wish: _Wish) -> _Wish:
        """Leave banned members out of a rematch, and refuse one who was asked for by name."""
        invited = await self.services.pings.invitable(reply.guild_id, wish.invited)
        if invited != wish.invited and not wish.rematch_of:
            raise Refusal("opponent-banned")
        return wish._replace(invited=invited)

    async def _open(self, reply: Reply, channel_id: int, wish: _Wish) -> tuple[Table, list[int]]:
        """A new lobby, and those whom it does not invite since they have had enough pings."""
        players = [await self.newcomer(reply), *(Player(None, level=each) for each in wish.levels)]
        options = replace(wish.options, rules=as_played(wish.options.rules))
        async with self.services.pings.sending(reply.user_id, wish.invited) as invited:
            table, parked = await self.services.lobbies.open(
                *(reply.guild_id, channel_id, options, players),
                *(wish.rematch_of, invited),
                party=wish.party,
                server_id=reply.interaction.guild_id,
            )
        await self.show_parked(reply, parked)
        return table, [each for each in wish.invited if each not in invited]

    async def _open_here(self, reply: Reply, wish: _Wish) -> Table | None:
        """Answer with a new lobby, or give the game that is in the way."""
        if not reply.forced_private:
            try:
                table, spared = await self._open(reply, reply.channel_id, wish)
            except ChannelBusy as busy:
                return await self.tables.get(str(busy.data["game"]))
            if await self.answer_with_lobby(reply, table):
                await tell_of_spared(reply, spared)
                if wish.came_from not in (None, reply.guild_id) and reply.usable:
                    await reply.note("rematch-counts-here")
                return None
        link = invite_link(reply.interaction)
        if not mode_named(wish.options.mode).has_solo_offer:
            raise Refusal("forced-private", link=link)
        await reply.private(solo_offer(wish.options, wish.levels, link, reply.words))
        return None

    async def _point_to(self, reply: Reply, occupant: Table, wish: _Wish) -> None:
        # The link must not lead to a board that has been deleted.
        reply.drew_board = await self.publisher.draw(occupant.id, force=True)
        wished = wish.for_a_button()
        thread_id = actions.THREAD.id(wished) if _may_open_thread(reply.interaction) else None
        table, board = await self.tables.with_board(occupant.id)
        aside_id = actions.ASIDE.id(wished) if _is_alone(table, reply.user_id) else None
        server_id = reply.interaction.guild_id
        page = busy_page(table, board, thread_id, reply.words, server_id, aside_id)
        if any(wish.party) and (thread_id or aside_id) and not wish.rematch_of:
            await self.services.lobbies.remember(reply.user_id, wish.party)
            page.rows = [*page.rows, [offered_menu(wish.party, reply.player.name)]]
        await reply.private(page)


def _party_in(earlier: Table, user_id: int) -> Party:
    """Whom a person brings from an earlier table. One who only kept score does so again."""
    party = party_of(earlier.mode.kept_seats(earlier), user_id)
    kept_score = earlier.has_seen(user_id) and earlier.seat_of(user_id) is None
    return party if kept_score else with_member(party)


def _is_seated_host(table: Table, user_id: int) -> bool:
    in_lobby = table.phase == "lobby" and table.seat_of(user_id) is not None
    return in_lobby and table.host_id == user_id


def _is_alone(table: Table, user_id: int) -> bool:
    """Whether a table holds its channel for this person alone."""
    own = table.has_member(user_id) and table.mode.headcount(table) == 1
    expects_others = table.invited or table.reserved or not table.mode.has_lobby
    return own and table.holds_channel and not (expects_others or table.decided)


def _may_open_thread(interaction: discord.Interaction) -> bool:
    """The bot opens no thread that the member could not have opened themselves."""
    has_threads = isinstance(interaction.channel, discord.TextChannel)
    return has_threads and interaction.permissions.create_public_threads
