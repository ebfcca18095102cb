"""Second thoughts in the simulation: a kitchen's members correct and strike its finished games."""

from tests.simulation.kitchens import dice_asked

_WAYS = (":unstrike", ":confirm", ":mend", ":strike")


class Hindsight:
    """They go through `games` in another channel, while the next game is on."""

    def __init__(self, world, kitchen):
        self.world, self.random, self.kitchen = world, world.random, kitchen
        self._channel = kitchen.channel.guild.add_channel("porch")
        self._opening, self._struck, self._sent = [], set(), set()

    def act(self, may_start):
        self._count()
        opening, self._opening = self._opening, []
        for call in opening:
            if call.form:
                self._submit(call.form)
            elif call.age < 5:
                self._opening.append(call)
        pages = [each for each in self._channel.history.values() if each.ephemeral]
        for page in [each for each in pages if not each.thinking]:
            ids = [each.get("custom_id", "") for each in page.controls]
            ways = [each for each in ids if each.endswith((*_WAYS, ":correct"))]
            if ways and self.random.random() < 0.9:
                call = page.interaction.person.tap(page, self.random.choice(ways))
                self._opening.append(call)
            else:
                page.delete()
        if not pages and self.random.random() < 0.2:
            self.random.choice(self.kitchen.people).command(self._channel, "yahtzee games")

    async def look_back(self):
        """With Discord well, long after the end, take each way that the newest result offers."""
        host = self.kitchen.people[0]
        for way in (":mend", ":strike", ":unstrike", ":strike"):
            page = await host.command(self._channel, "yahtzee games").reply()
            ids = [each.get("custom_id", "") for each in page.controls]
            for suffix in [*[each for each in ids if each.endswith(":correct")][:1], way, _WAYS[1]]:
                if page.has(suffix) and (form := (await host.tap(page, suffix)).form):
                    await self._submit(form)
                await self.world.pass_time(1)
            self._count()

    def _submit(self, form):
        dice = "".join(self.random.choices("123456", k=dice_asked(form)))
        _, game_id, round_, seat, *_ = form.custom_id.split(":")
        self.kitchen.typed.add((game_id, int(round_), int(seat), dice))
        self._sent.add((game_id, int(round_), int(seat), dice))
        return form.person.submit(form, dice=dice)

    def _count(self):
        stored, figures = self.world.stored, self.world.figures
        ended = stored.games("guild_id = ? AND is_open = 0", self._channel.guild.id)
        tables = [table for table, *_ in ended if table.mode.real_dice]
        struck = {table.id for table in tables if table.struck}
        figures["strikes"] += len(struck - self._struck)
        figures["strikes ended"] += len(self._struck - struck)
        self._struck = struck
        for game_id in {each[0] for each in self._sent}:
            made = {(game_id, move.round, move.seat, move.dice) for move in stored.log(game_id)}
            figures["late corrections"] += len(self._sent & made)
            self._sent -= made
