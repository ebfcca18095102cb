"""The standings again from the move logs, with none of the bot's counting or totals."""

from collections import Counter, defaultdict

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
# Boxes, upper bonus, and what a further five of a kind pays.
RULES = {
    "classic": (13, 35, 100),
    "polish": (13, 35, 100),
    "hungarian": (13, 35, 0),
    "yatzy": (15, 50, 0),
    "yacht": (12, 0, 0),
}
COLUMNS = ("contests", "wins", "best", "averaged", "points", "dailies", "daily_points")


def check_standings(stored, tables):
    expected = defaultdict(Counter)
    for table in tables:
        if table.phase == "finished" and not table.options.hints:
            for seat, counts in _counts(table, stored.log(table.id)):
                row = expected[table.guild_id, table.options.rules, table.players[seat].user_id]
                best = max(row["best"], counts.pop("best"))
                row.update(counts)
                row["best"] = best
    sql = f"SELECT guild_id, rules, user_id, {', '.join(COLUMNS)} FROM standings WHERE period = ?"
    actual = defaultdict(Counter)
    for row in stored.rows(sql, "all"):
        actual[row[:3]].update({name: n or 0 for name, n in zip(COLUMNS, row[3:], strict=True)})
    for key in {*expected, *actual}:
        if expected[key] != actual[key]:
            yield "standings", f"{key} has {+actual[key]}, and the logs give {+expected[key]}"


def _counts(table, log):
    """What one game adds for each person."""
    exits, mode = _exits(table, log), table.options.mode
    seats = [s for s, p in enumerate(table.players) if not p.level and exits.get(s) != "excused"]
    cards = {seat: _card(table.options.rules, log, seat) for seat in seats}
    ranked = {seat: -1 if exits.get(seat) == "forfeit" else cards[seat][0] for seat in seats}
    contest = len(seats) > 1
    for seat, (total, full) in cards.items():
        averaged = contest and mode == "turns" and exits.get(seat) != "retired"
        counts = (
            contest,
            contest and ranked[seat] == max(*ranked.values(), 0),
            total * (mode == "turns" and full and seat not in exits),
            averaged,
            total * averaged,
            mode == "daily",
            total * (mode == "daily"),
        )
        yield seat, dict(zip(COLUMNS, map(int, counts), strict=True))


def _card(rules, log, seat):
    """A seat's total, and whether its card is full."""
    size, bonus, further = RULES[rules]
    boxes, extras = {}, {}
    for move in log:
        if move.seat == seat and move.action == "score":
            extras[move.box] = boxes.get("five_of_a_kind") == 50 and len(set(move.dice)) == 1
            boxes[move.box] = move.points
        elif move.seat == seat and move.action == "undo":
            del boxes[move.box], extras[move.box]
    earned = sum(boxes.get(box, 0) for box in UPPER) >= 63
    return sum(boxes.values()) + bonus * earned + further * sum(extras.values()), len(boxes) == size


def _exits(table, log):
    """Who went early, and how: in round one, as a loser, or with the game already won."""
    people = {seat for seat, player in enumerate(table.players) if not player.level}
    exits, strikes, struck_in = {}, Counter(), {}
    for move in log:
        if move.action == "score":
            strikes[move.seat] = strikes[move.seat] + 1 if move.timeout else 0
        if move.seat in exits or (move.action != "leave" and strikes[move.seat] < 2):
            continue
        others = people - {move.seat, *exits}
        if move.timeout and table.options.mode == "party":
            # A party's round runs out for all its latecomers at once.
            others |= {seat for seat in struck_in if struck_in[seat] == move.round}
            struck_in[move.seat] = move.round
        if not others and "forfeit" in exits.values():
            exits[move.seat] = "retired"
        else:
            exits[move.seat] = "excused" if move.round == 1 else "forfeit"
    return exits
