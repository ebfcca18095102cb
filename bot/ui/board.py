"""The board during a turn, public or private."""

from bot.engine.dice import ROLLS
from bot.services import timing
from bot.ui.cards import box_name
from bot.ui.controls import turn_controls, undo_button
from bot.ui.dice import DiceFaces, spelled
from bot.ui.lobby import end_votes
from bot.ui.page import GREEN, GREY, Page, relative_time
from bot.ui.scene import Scene


def board_page(scene: Scene, faces: DiceFaces) -> Page:
    """The public board of a game played in turns."""
    table, game = scene.table, scene.table.begun()
    [mover] = table.movers
    grid = scene.grid()
    seats = [seat for seat, player in enumerate(table.players) if player.exit != "excused"]
    shown = seats if len(seats) <= grid.columns else [mover]
    heads = grid.heads(len(shown))
    lines: list[str | None] = [grid.draw(shown, mover if len(seats) > 1 else None)]
    for seat in seats if len(seats) > 1 else ():
        if shown != seats:
            lines.append(total_line(scene, seat))
        elif not scene.goes_by(seat, heads[seat]) or table.players[seat].exit:
            lines.append(total_line(scene, seat, f"`{heads[seat]}`"))
    lines += last_moves(scene)
    if table.decided and table.players[table.people[0]].may_win:
        lines.append(scene.words("decided", name=scene.name(table.people[0])))
    # The dice come last, beside their buttons, so that no card pushes them off a small screen.
    lines += end_votes(scene), *turn_lines(scene, faces, mover)
    extras = undo_button(scene, game.last_scorer)
    if shown != seats:
        extras.append(scene.button("cards"))
    if game.round == 1:
        extras.append(scene.button("join"))
    embed = scene.embed(round_title(scene), lines, GREEN)
    return Page(call_line(scene), embed, turn_controls(scene, mover, extras))


def parked_page(scene: Scene) -> Page:
    """What stays in the channel of a solo game that made way for another."""
    line = scene.words("parked", name=scene.listed(scene.table.people))
    embed = scene.embed(scene.words("title-parked"), [line], GREY)
    return Page(embed=embed, rows=[[scene.button("open")]])


def round_title(scene: Scene) -> str:
    """Which round it is."""
    return scene.words("title-round", round=scene.table.round, rounds=scene.table.rules.rounds)


def call_line(scene: Scene) -> str | None:
    """The mention that calls players to their turn."""
    table = scene.table
    if not timing.call(table):
        return None
    key = "call-turn" if table.options.mode == "turns" else "call-round"
    if table.reminded_turn == timing.turn_number(table):
        key = "call-reminder"
    mentions = (f"<@{table.players[seat].user_id}>" for seat in timing.waiting_people(table))
    return scene.words(key, mentions=" ".join(mentions))


def turn_lines(scene: Scene, faces: DiceFaces, seat: int) -> list[str]:
    """The dice, how far the turn is, and whatever restricts the player."""
    table, words, game = scene.table, scene.words, scene.table.begun()
    card, turn = game.seats[seat].card, game.seats[seat].turn
    if table.players[seat].level:
        stage = words("stage-thinking")
    elif turn.dice:
        stage = words("stage-roll", roll=turn.rolls, rolls=ROLLS)
    else:
        stage = words("stage-to-roll")
    lines = [faces.row(turn), " · ".join([scene.name(seat), stage, *deadline(scene)])]
    if turn.dice and game.rules.is_joker(card, turn.dice):
        first = next(box for box in game.rules.boxes if box.key in game.options(seat))
        where = "own" if first.face == turn.dice[0] else "upper" if first.face else "lower"
        lines.append(words(f"joker-{where}", box=box_name(first.key, words)))
    if game.rules.locked_holds and turn.dice and turn.rolls_left:
        if turn.locked:
            lines.append(words("locked-now"))
        elif turn.rolls == 1:
            lines.append(f"-# {words('locked-next')}")
    return lines


def deadline(scene: Scene) -> list[str]:
    """When time runs out, if it does."""
    moment = scene.table.timer.deadline
    return [f"{scene.words('ends')} {relative_time(moment)}"] if moment else []


def total_line(scene: Scene, seat: int, head: str | None = None) -> str:
    """A player's name and the points that everyone may see."""
    table = scene.table
    total = table.begun().revealed_total(seat)
    out = f" · {scene.words('out')}" if table.players[seat].exit else ""
    mark = "▸" if table.options.mode == "turns" and seat in table.movers else "·"
    return f"{head or mark} {scene.name(seat)} {total}{out}"


def last_moves(scene: Scene) -> list[str]:
    """The last person's turn, and those of the computers that have moved since."""
    table, game = scene.table, scene.table.begun()
    if game.last_scorer is None:
        return []
    seats: list[int] = []
    for back in range(len(game.seats)):
        seat = (game.last_scorer - back) % len(game.seats)
        if game.seats[seat].playing or not back:
            seats.insert(0, seat)
            if not table.players[seat].level:
                break
    return [line for seat in seats if (line := last_move(scene, seat))]


def last_move(scene: Scene, seat: int) -> str | None:
    """How a seat's last turn ended."""
    words, last = scene.words, scene.table.begun().seats[seat].last
    if last is None:
        return None
    line = words(
        "last-timeout" if last.timeout else "last-score",
        name=scene.name(seat),
        dice=spelled(tuple(sorted(last.turn.dice))),
        box=box_name(last.box, words),
        points=f"{last.points} + {last.extra}" if last.extra else str(last.points),
    )
    if scene.table.players[seat].level and last.turn.rolls > 1:
        keeps = (spelled(keep) if keep else words("nothing") for keep in last.turn.keeps[1:])
        line += " " + words("last-keeps", keeps=" → ".join(keeps))
    return f"-# {line}"
