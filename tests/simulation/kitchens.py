"""Real dice in the simulation: two members type in a family's turns at once, and correct them."""

from tests.rig import game_id_on
from tests.simulation.recount import card_of


class Kitchen:
    """Their forms stay open for a while, through kills too."""

    def __init__(self, world, guild):
        self.world, self.random = world, world.random
        self.channel = guild.add_channel("kitchen")
        self.people = [world.discord.add_person(f"K{n}-{guild.id}") for n in range(2)]
        self.typed = set()
        """The game, round, seat, and dice or points of every form that was sent."""
        self._opening = []

    def act(self, may_start):
        self._submit_forms()
        for page in [each for each in self.channel.history.values() if each.ephemeral]:
            if page.has(":place"):
                picked = self.random.choice(page.control(":place")["options"])["value"]
                page.interaction.person.choose(page, ":place", picked)
            elif page.has(":order") and self.random.random() < 0.3:
                page.interaction.person.tap(page, ":order")
                continue
            elif page.has(":rename") and self.random.random() < 0.3:
                self._opening.append(page.interaction.person.tap(page, ":rename"))
            elif page.has(":mend"):
                self._opening.append(page.interaction.person.tap(page, ":mend"))
            if not page.thinking:
                page.delete()
        boards = [each for each in self.channel.messages if game_id_on(each)]
        if boards and boards[-1].has(":begin"):
            self.people[1].tap(boards[-1], ":join")
            self.people[0].tap(boards[-1], ":begin")
        elif boards and boards[-1].has(":enter"):
            self._play(boards[-1])
        elif boards and boards[-1].has(":correct") and self.random.random() < 0.5:
            self.people[0].tap(boards[-1], ":correct")
        else:
            rules = self.random.choice(("polish", "classic", "yacht_dice", "maxi"))
            rules = rules if boards else "maxi"
            options = {"mode": "real", "guests": "Mum", "rules": rules}
            self.world.command(self.people[0], self.channel, "start", **options)

    async def finish(self):
        """With Discord well, fill the cards of the game that is on."""
        self._opening.clear()
        host = self.people[0]
        while games := self.world.stored.games("live_channel_id = ?", self.channel.id):
            board = await host.command(self.channel, "yahtzee board").reply()
            suffix = next(each for each in (":begin", ":enter") if board.has(each))
            if games[0].table.game and not board.control(":score").get("disabled"):
                await self._score(host, board)
            elif form := (await host.tap(board, suffix)).form:
                self.world.clock.advance(1)
                await self._submit(form)
            await self.world.pass_time(1)

    def _play(self, board):
        for person in self.random.sample(self.people, 1 + (self.random.random() < 0.3)):
            chance = self.random.random()
            if chance < 0.05 and board.has(":undo"):
                person.tap(board, ":undo")
            elif chance < 0.08 and board.has(":cross-out"):
                self._cross_out(person, board)
            elif chance < 0.2:
                person.tap(board, ":correct")
            elif chance < 0.25 and board.has(":guests"):
                self._opening.append(person.tap(board, ":guests"))
            elif chance < 0.3 or board.control(":score").get("disabled"):
                self._opening.append(person.tap(board, ":enter"))
            else:
                self._score(person, board)

    def _cross_out(self, person, board):
        if not (button := board.control(":cross-out")).get("disabled"):
            self._note(button["custom_id"], "0")
            person.tap(board, ":cross-out")

    def _note(self, custom_id, entry):
        _, game_id, round_, seat, *_ = custom_id.split(":")
        self.typed.add((game_id, int(round_), int(seat), entry))

    def _score(self, person, board):
        box = self.random.choice(board.control(":score")["options"])["value"]
        return person.choose(board, ":score", box)

    def _submit_forms(self):
        opening, self._opening = self._opening, []
        for call in opening:
            if call.form and self.random.random() < 0.7:
                self._submit(call.form)
            elif call.form or call.age < 5:
                self._opening.append(call)

    def _submit(self, form):
        if menu := form.fields.get("guest"):
            self.world.figures["renames"] += 1
            name = self.random.choice(("Mum", "Mun", "Múm"))
            return form.person.submit(form, guest=menu["options"][0]["value"], name=name)
        if "guests" in form.fields:
            return form.person.submit(form, guests="Gran")
        dice = "".join(self.random.choices(self.random.choice(("123456", "6")), k=dice_asked(form)))
        if self.random.random() < 0.4:
            dice = str(self.random.choice((0, 0, 25, 30, 50, sum(map(int, dice)))))
        self._note(form.custom_id, dice)
        return form.person.submit(form, dice=dice)


def dice_asked(form):
    """How many dice a form's words ask for."""
    return 6 if "six dice" in form.data["components"][0]["label"] else 5


def check_kitchens(world, tables):
    """Dice are on the card that they were typed for, and results are what the logs add up to."""
    typed = {each for kitchen in world.kitchens for each in kitchen.typed}
    sql = (
        "SELECT game_id, guest FROM all_results AS result WHERE folded <> '' AND NOT EXISTS"
        " (SELECT 1 FROM guests WHERE user_id = result.user_id AND folded = result.folded)"
    )
    for game_id, guest in world.stored.rows(sql):
        yield "misfiled", f"{game_id} counts for {guest}, whom no rename can reach"
    for table in tables:
        turns = {}
        for move in world.stored.log(table.id):
            world.figures["seats sent last"] += move.action == "last"
            if move.action == "undo":
                del turns[move.round, move.seat]
            elif move.action in ("score", "correct"):
                turns[move.round, move.seat] = move._replace(action="score")
                world.figures["corrections"] += move.action == "correct"
                world.figures["turns as points"] += not move.dice
                if (table.id, move.round, move.seat, move.dice or str(move.points)) not in typed:
                    yield "misfiled", f"{table.id}: nobody typed {move}"
        seats = range(len(table.players)) if table.phase == "finished" else ()
        # A joker's points depend on earlier turns, so they are read from the card.
        log = [
            m._replace(points=table.game.seats[m.seat].card.boxes[m.box]) for m in turns.values()
        ]
        expected = {(s, card_of(table.options.rules, log, s)[0], table.void) for s in seats}
        sql = "SELECT seat, score, void FROM all_results WHERE kind = 'real' AND game_id = ?"
        if (found := set(world.stored.rows(sql, table.id))) != expected:
            yield "misfiled", f"{table.id} has the results {found}, and its log gives {expected}"
