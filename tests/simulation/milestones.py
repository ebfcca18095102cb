"""Milestones in the simulation, counted again from the results and the move log."""

from collections import Counter

from bot.services.standings.milestones import MILESTONES

# Those that rest on several games have tests of their own.
_NOT_OF_ONE_GAME = ("streak-7", "streak-30", "night", "cup")


def check_milestones(world, tables):
    """Feats match the results, void or not, and each is named by exactly one of them."""
    stored, by_id, expected = world.stored, {table.id: table for table in tables}, set()
    feats = set(stored.rows("SELECT user_id, guild_id, feat, game_id FROM feats"))
    select = "SELECT user_id, guild_id, game_id, won, seat, score, complete FROM all_results"
    rows = stored.rows(f"{select} WHERE user_id AND kind <> 'real'")
    for user_id, guild_id, game_id, won, *result in rows:
        met = _met(by_id[game_id], stored.log(game_id), *result)
        expected |= {(user_id, guild_id, feat, game_id) for feat in met}
        # Only the solver can tell which wins were comebacks, but nothing else may be one.
        if won and not by_id[game_id].options.hints:
            expected |= feats & {(user_id, guild_id, "comeback", game_id)}
    if strangers := {row[0] for row in feats} & {call.person.id for call in world.erasures}:
        yield "milestones", f"{strangers} deleted their data, and have feats"
    found = {row for row in feats if row[2] not in _NOT_OF_ONE_GAME}
    if found != expected:
        yield "milestones", f"missing {expected - found}, and unearned {found - expected}"
    named = Counter(
        (player.user_id, table.guild_id, key)
        for table in tables
        for player in table.players
        if player.user_id and player.outcome
        for key in player.outcome.milestones
    )
    keys = {milestone.key for milestone in MILESTONES}
    if named != Counter({row[:3] for row in expected if row[2] in keys}):
        yield "milestones", f"not each is named once: {named}"
    world.figures["milestones"] = named.total()


def _met(table, log, seat, score, complete):
    if table.options.hints:
        return
    own, card = [move for move in log if move.seat == seat], table.game.seats[seat].card.boxes
    last_dice = {move.box: move.dice for move in own if move.action == "score"}
    fives = sum(len(set(last_dice[box])) == 1 for box in card)
    usual = not table.options.rules.startswith("maxi")
    given_away = table.players[seat].outcome.given_away
    chosen = complete and not any(move.timeout for move in own)
    conditions = {
        "five": usual and fives,
        "two-fives": usual and fives > 1,
        "no-zero": complete and all(card.values()),
        "points-300": usual and score >= 300,
        "points-400": usual and score >= 400,
        "flawless": chosen and given_away is not None and given_away < 5,
    }
    yield from filter(conditions.get, conditions)
    forfeit = table.players[seat].exit == "forfeit"
    computers = [(p.level, n) for n, p in enumerate(table.players) if p.level and p.outcome]
    for level in {level for level, _ in computers}:
        seats = [n for each, n in computers if each == level]
        totals = [table.game.total(n) for n in seats if table.has_full_card(n)]
        if forfeit or (complete and totals and score < max(totals)):
            yield f"{level}:lost"
        elif complete and totals:
            yield f"{level}:{'won' if score > max(totals) else 'tied'}"
            yield from ["beat-perfect"] * (level == "perfect" and score > max(totals))
