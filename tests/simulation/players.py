"""The people in one channel. They go by what is on their screens, and behave badly."""

from collections import deque

from bot.engine.rulesets import RULE_SETS
from tests.rig import game_id_on


class Circle:
    """Four friends, who start a new game whenever their channel is free."""

    absences = (25, 25, 70, 300)

    def __init__(self, world, guild):
        self.world, self.guild, self.random = world, guild, world.random
        self.channel = self._new_channel()
        self.people = [self._newcomer() for _ in range(4)]
        self.host = self.people[0]
        self._seen = deque(maxlen=6)
        self._idle_until = {}
        self._moderator = world.discord.add_person(
            f"M{self.channel.id}", manage_messages=True, manage_guild=True
        )

    def act(self, may_start):
        """Make one step's worth of taps and commands."""
        screen = list(self.channel.history.values())
        boards = [each for each in screen if game_id_on(each) and not each.ephemeral]
        self._go_on_deleting(screen)
        self._leave_lobbies(screen)
        private = self._private_boards(screen)
        for message in private.values():
            self._move(message.interaction.person, message)
        board = boards[-1] if boards else None
        if board and board.has(":begin"):
            self._gather(board)
        elif board and board.has(":decline"):
            action = self.random.choices((":join", ":decline", ":leave"), (20, 1, 1))[0]
            for person in self.random.sample(self.people, 2):
                self._use(person, board, action)
        elif board and board.has(":leave"):  # An open challenge, which two may accept at once.
            for person in self.random.sample(self.people, 2):
                self._use(person, board, ":join")
        elif board and board.has(":score"):
            self._move(self.world.person_at(board.control(":score")["custom_id"]), board)
            self._misbehave(board, may_start)
        elif board and board.has(":open") and "Paused" not in board.text:
            for person in self.people:
                if (person, game_id_on(board)) not in private and self._chance(0.2):
                    self.world.tap(person, board, ":open")
            self._misbehave(board, may_start)
        elif may_start and not private:
            self._start(board)
        elif self._chance(0.1):
            self._command("board")

    def _go_on_deleting(self, screen):
        for message in screen:
            if message.has(":delete"):
                self.world.tap(message.interaction.person, message, ":delete")
            elif message.has(":erase"):
                call = self.world.tap(message.interaction.person, message, ":erase")
                self.world.erasures.append(call)

    def _leave_lobbies(self, screen):
        """Whoever opened a lobby's options did so to give up their seat."""
        for message in screen:
            if message.ephemeral and message.has(":leave"):
                self._use(message.interaction.person, message, ":leave")

    def _delete_data(self):
        """Someone goes for good, and a newcomer takes their place."""
        person = self.people.pop(self.random.randrange(len(self.people)))
        self.people.append(self._newcomer())
        self.host = self.people[0] if self.host is person else self.host
        self._idle_until[person] = float("inf")
        self._seen.clear()
        self.world.deleting_at = self.world.clock.now()
        self.world.command(person, self.channel, "me")

    def _kick(self):
        by, target = (
            self.random.choice((self.host, self._moderator)),
            self.random.choice(self.people),
        )
        if by is self._moderator:
            self.world.kicked.add((self.channel.id, target.id))
        self.world.command(by, self.channel, "kick", player=target)

    def _private_boards(self, screen):
        """Each person's newest private board of each game. They dismiss everything else."""
        newest = {
            (message.interaction.person, game_id_on(message)): message
            for message in screen
            if message.ephemeral and any(map(message.has, (":roll", ":refresh")))
        }
        for message in screen:
            asks = any(map(message.has, (":delete", ":get-up", ":confirm")))
            in_use = message.thinking or asks or message in newest.values()
            if message.ephemeral and not in_use:
                message.delete()
        return newest

    def _start(self, last_board):
        self.host = self.random.choice(self.people)
        if self._chance(0.15):
            self.world.command(self._newcomer(), self.channel, "daily")
        elif last_board and last_board.has(":rematch") and self._chance(0.2):
            self._use(self.host, last_board, ":rematch")
        elif self._first_or("challenge commands", 0.15):
            rival = self.random.choice([each for each in self.people if each is not self.host])
            self.world.command(self.host, self.channel, "challenge", player=rival, pace="blitz")
        elif self._first_or("open challenges", 0.1):
            self.world.figures["open challenges"] += 1
            for person in self.random.choices(self.people, k=2):
                self.world.command(person, self.channel, "challenge", pace="blitz")
        else:
            options = {
                "rules": self.random.choice(list(RULE_SETS)),
                "pace": self.random.choice(("blitz", "blitz", "live")),
                "mode": "party" if self._chance(0.15) else "turns",
                "hints": self._chance(0.05),
            }
            if self._chance(0.25):
                # In order, so that their tables take no time to build.
                others = self.random.sample(("extra", "full_five", "locked"), 2)
                others = [] if options["rules"] == "maxi" else others
                options["house"] = " ".join(["in_order", *others[: self.random.randrange(3)]])
            if self._chance(0.2):
                options["computer"] = self.random.choice(("easy", "perfect"))
            if self._chance(0.2):
                options["opponent"] = self.random.choice(self.people)
            for person in (self.host, *self.random.sample(self.people, self._chance(0.1))):
                self.world.command(person, self.channel, "start", **options)

    def _gather(self, lobby):
        actions = (":join", ":begin", ":options", ":add-computer")
        action = self.random.choices(actions, (8, 10, 1, 1))[0]
        person = self.random.choice(self.people)
        hosts_own = action in (":begin", ":add-computer")
        self._use(self.host if hosts_own and self._chance(0.7) else person, lobby, action)

    def _move(self, person, board):
        now = self.world.clock.now()
        if person is None or now < self._idle_until.get(person, 0):
            return
        if self._chance(0.01):
            self._idle_until[person] = now + self.random.choice(self.absences)
            return
        usable = [each["custom_id"] for each in board.controls if not each.get("disabled")]
        holds = [each for each in usable if ":hold:" in each]
        rolls = [each for each in usable if each.endswith((":roll", ":refresh"))]
        shortcuts = [each for each in usable if ":keep:" in each or each.endswith(":take")]
        if board.has(":undo") and self._chance(0.08):
            self._use(self.world.person_at(board.control(":undo")["custom_id"]), board, ":undo")
        elif holds and self._chance(0.15):
            for hold in self.random.sample(holds, min(len(holds), self.random.randint(1, 3))):
                self._use(person, board, hold)
            if rolls and self._chance(0.7):
                self._use(person, board, ":roll")
        elif rolls and board.has(":hold:5") and self._chance(0.3):  # To spend saved rolls.
            self._use(person, board, rolls[0])
        elif shortcuts and self._chance(0.5):
            self._use(person, board, self.random.choice(shortcuts))
        elif any(each.endswith(":score") for each in usable):
            self._use(person, board, ":score")
        elif rolls and (board.has(":score") or self._chance(0.4)):
            self._use(person, board, rolls[0])

    def _misbehave(self, board, may_start):
        if self._chance(0.04) and self._seen:
            person, old = self.random.choice(self._seen)
            usable = [each["custom_id"] for each in old.controls if not each.get("disabled")]
            anyone = person if old.ephemeral else self.random.choice([person, *self.people])
            self._use(anyone, old, self.random.choice(usable))
        if board.has(":join") and self._chance(0.015):
            self._use(self.random.choice(self.people), board, ":join")
        for name, chance in (("board", 0.01), ("leave", 0.006)):
            if self._chance(chance):
                self._command(name)
        if self._first_or("end commands", 0.003):
            self._command("end")
        if self._first_or("kick commands", 0.012):
            self._kick()
        if self.guild and self._first_or("bans", 0.002):
            self.world.ban(self._moderator, self.channel, self.random.choice(self.people))
        if self._chance(0.004):
            for person in self.random.sample(self.people, self.random.randint(3, 4)):
                self.world.command(person, self.channel, "end")
        # A fault can cut a deletion short, so one is begun now and then until one gets through.
        overdue = not self.world.erasures and self.world.clock.now() > self.world.deleting_at + 30
        if overdue or self._chance(0.006):
            self._delete_data()
        if may_start and self._chance(0.01):
            self._command("start")
        if self._chance(0.005):
            self.world.delete(board)
        elif self.guild and self._chance(0.0003):
            self.channel.delete()
            self.channel = self._new_channel()
            self._seen.clear()

    def _use(self, person, message, suffix):
        if person not in self.people and not message.ephemeral:
            return
        self._seen.append((person, message.snapshot()))
        for _ in range(1 + self._chance(0.08)):
            options = message.control(suffix).get("options")
            value = options and self.random.choice(options[:3])["value"]
            call = self.world.tap(person, message, suffix, value)
        if ":hold:" not in suffix and message.has(":score") and self._chance(0.08):
            self.world.bouncing.append(call)

    def _command(self, name):
        self.world.command(self.random.choice(self.people), self.channel, name)

    def _new_channel(self):
        return self.guild.add_channel()

    def _newcomer(self):
        return self.world.discord.add_person(f"P{len(self.world.discord.people)}")

    def _first_or(self, figure, chance):
        """What every run must have is done at the first opportunity, and then by chance."""
        return not self.world.figures[figure] or self._chance(chance)

    def _chance(self, chance):
        return self.random.random() < chance


class Revellers(Circle):
    """They only hold parties of Maxi Yatzy, so that every run has one."""

    def act(self, may_start):
        super().act(may_start or "party" in self.world.unplayed)

    def _start(self, last_board):
        self.host = self.random.choice(self.people)
        self.world.command(self.host, self.channel, "start", rules="maxi", mode="party")


class Family(Circle):
    """The same in a group DM, where each has installed the bot and only tokens work."""

    absences = (25, 70, 1500)

    def __init__(self, world):
        self._members = []
        super().__init__(world, None)
        self._moderator = self._newcomer()

    def act(self, may_start):
        """With no clock, they nudge whoever is away, and go on without them."""
        screen = list(self.channel.history.values())
        for question in (each for each in screen if each.has(":confirm")):
            self._use(question.interaction.person, question, ":confirm")
            if self._chance(0.5):
                question.delete()
        for menu in (each for each in screen if each.has(":get-up")):
            odds = {":nudge": 0.7, ":go-on": 0.5, ":end": 0.02, ":get-up": 0.01}
            action = next((a for a, odds in odds.items() if menu.has(a) and self._chance(odds)), "")
            if action:
                self._use(menu.interaction.person, menu, action)
            else:
                menu.delete()
        boards = [each for each in screen if each.has(":menu") and not each.ephemeral]
        if boards and self._chance(0.1):
            self._use(self.random.choice(self.people), boards[-1], ":menu")
        super().act(may_start)

    def _new_channel(self):
        chat = self.world.discord.add_chat(name="Family")
        chat.members = self._members
        self.world.chat_ids.add(str(chat.id))
        return chat

    def _newcomer(self):
        self._members.append(person := super()._newcomer())
        person.has_app = True
        return person
