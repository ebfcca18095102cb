"""Voids in the simulation: an admin strikes games out, and counts some again."""

from collections import Counter


class Referee:
    """A server's admin, who cannot make up their mind."""

    def __init__(self, world, guild):
        self.world, self.guild = world, guild
        self._channel = guild.add_channel("office")
        self._admin = world.discord.add_person(f"V{guild.id}", manage_guild=True)
        self._void = set()

    def act(self, may_start):
        world = self.world
        if world.random.random() > 0.25:
            return
        games = world.stored.games("guild_id = ? AND is_open = 0", self.guild.id)
        # A night's crown is checked against all of its games.
        tables = [t for t, *_ in games if t.phase == "finished" and t.options.mode != "night"]
        void = {table.id for table in tables if table.void}
        world.figures["voids"] += len(void - self._void)
        world.figures["voids taken back"] += len(self._void - void)
        self._void = void
        off = bool(void) and world.random.random() < 0.5
        if ids := [table.id for table in tables if table.void == off]:
            game_id = world.random.choice(ids)
            self._admin.command(self._channel, "yahtzee-admin void", game=game_id, off=off)


def check_voids(stored, tables):
    """A game's results are all void or all counted, and a rating rests on those that count."""
    for void in (False, True):
        sql = f"SELECT game_id FROM all_results WHERE kind <> 'real' AND void = {void:d}"
        found = {game_id for (game_id,) in stored.rows(sql)}
        if wrong := found ^ {t.id for t in tables if t.phase == "finished" and t.void == void}:
            yield "void", f"the results with void = {void:d} are wrong about {wrong}"
    member = "guild_id, rules, user_id"
    rated = Counter(stored.rows(f"SELECT {member} FROM results WHERE mu IS NOT NULL AND user_id"))
    games = {row[:3]: row[3] for row in stored.rows(f"SELECT {member}, games FROM ratings")}
    if Counter(games) != rated:
        yield "void", f"ratings count {games}, and the results give {rated}"
