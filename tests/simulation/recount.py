"""The standings again from the move logs, with none of the bot's counting or totals."""

from collections import Counter, defaultdict

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
# Boxes, upper bonus, and what a further five of a kind pays.
RULES = {
    "classic": (13, 35, 100),
    "polish": (13, 35, 100),
    "hungarian": (13, 35, 0),
    "german": (13, 35, 0),
    "yatzy": (15, 50, 0),
    "yacht": (12, 0, 0),
    "yacht_dice": (12, 35, 0),
    "maxi": (20, 100, 0),
}
COLUMNS = ("contests", "wins", "best", "averaged", "points", "dailies", "daily_points")


def check_standings(stored, tables, kicked):
    """`kicked` has whom a moderator named, which no log shows: by channel, or a ban by server."""
    expected = defaultdict(Counter)
    for table in tables:
        if table.phase == "finished" and not (table.options.hints or table.void):
            for seat, counts in _counts(table, stored.log(table.id), kicked):
                if table.players[seat].user_id is None:
                    continue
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


def scores(table, log, kicked):
    """What each placed seat adds to a night's sum, at a table of people only."""
    exits = _exits(table, log, kicked)
    seats = (seat for seat in range(len(table.players)) if exits.get(seat) != "excused")
    return {s: card_of(table.options.rules, log, s)[0] * (exits.get(s) != "forfeit") for s in seats}


def _counts(table, log, kicked):
    """What one game adds for each person."""
    exits, mode = _exits(table, log, kicked), table.options.mode
    mode = "turns" if mode == "match" else mode
    seats = [s for s, p in enumerate(table.players) if not p.level and exits.get(s) != "excused"]
    cards = {seat: card_of(table.options.rules, log, seat) for seat in seats}
    ranked = {seat: -1 if exits.get(seat) == "forfeit" else cards[seat][0] for seat in seats}
    contest = len(seats) > 1
    for seat, (total, full) in cards.items():
        averaged = contest and mode == "turns" and (full or exits.get(seat) != "retired")
        counts = (
            contest,
            contest and ranked[seat] == max(*ranked.values(), 0) and table.players[seat].may_win,
            total * (mode == "turns" and full and exits.get(seat) != "forfeit"),
            averaged,
            total * averaged,
            mode == "daily",
            total * (mode == "daily"),
        )
        yield seat, dict(zip(COLUMNS, map(int, counts), strict=True))


def card_of(rules, log, seat):
    """A seat's total, and whether its card is full."""
    base, *house = rules.split("+")
    size, bonus, further = RULES[base]
    further = 100 if "extra" in house else further
    boxes, extras = {}, {}
    for move in log:
        if move.seat == seat and move.action == "score":
            extras[move.box] = boxes.get("five_of_a_kind") == 50 and len(set(move.dice)) == 1
            boxes[move.box] = move.points
        elif move.seat == seat and move.action == "undo":
            del boxes[move.box], extras[move.box]
    needed = (84 if base == "maxi" else 63) - (21 if "in_order" in house else 0)
    earned = sum(boxes.get(box, 0) for box in UPPER) >= needed
    return sum(boxes.values()) + bonus * earned + further * sum(extras.values()), len(boxes) == size


def _exits(table, log, kicked):
    """Who went early, and how: with no result, as a loser, or with the game already won."""
    people = {seat for seat, player in enumerate(table.players) if not player.level}
    seated = set(range(len(table.players))) - {m.seat for m in log if m.action == "join"}
    exits, strikes, struck_in, filled, chose, early = {}, Counter(), {}, Counter(), set(), True
    for move in log:
        early = early and not all(filled[seat] for seat in seated - {*exits})
        seat = move.seat
        seated.add(seat)
        filled[seat] += {"score": 1, "undo": -1}.get(move.action, 0)
        if move.action == "score":
            strikes[seat] = strikes[seat] + 1 if move.timeout else 0
            chose |= set() if move.timeout else {seat}
        if seat in exits or (move.action != "leave" and strikes[seat] < 2):
            continue
        others = people - {seat, *exits}
        if move.timeout and table.options.mode in ("party", "night"):
            # A party's round runs out for all its latecomers at once.
            others |= {other for other in struck_in if struck_in[other] == move.round}
            struck_in[seat] = move.round
        player = table.players[seat]
        places = table.channel_id, table.guild_id
        named = player.user_id is None or any((at, player.user_id) in kicked for at in places)
        named |= table.in_chat and not all(each.may_win for each in table.players)
        if seat not in chose or (named and move.action == "leave" and player.exit == "excused"):
            exits[seat] = "excused"
        elif not others and "forfeit" in exits.values():
            exits[seat] = "retired"
        elif filled[seat] < RULES[table.options.rules.split("+")[0]][0]:
            exits[seat] = "excused" if early else "forfeit"
    by_clock = Counter(move.seat for move in log if move.action == "score" and move.timeout)
    stayed = people - {*exits}
    if len(stayed) > 1 or "forfeit" not in exits.values():
        exits |= {seat: "forfeit" for seat in stayed if 2 * by_clock[seat] > filled[seat]}
    return exits
