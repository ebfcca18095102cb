"""The private page on which a turn is corrected, a player taken out, or a result struck."""

from discord import ButtonStyle, SelectOption

from bot.engine import typed
from bot.services.game.corrections import boxes_for, closes_at, turn_mark
from bot.ui.game.dice import run_together
from bot.ui.game.scene import Scene
from bot.ui.real.forms import dice_field, turn_name
from bot.ui.text.boxes import box_name
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.form import Json, form, menu_field
from bot.ui.transport.page import MOST_OPTIONS, Button, Control, Menu, Page, question, relative_time


def corrections_page(scene: Scene, seat: int | None = None, round_: int | None = None) -> Page:
    """Menus of the players and of one's turns. By default the last turn that was scored."""
    table, words = scene.table, scene.words
    if seat is None:
        seat = scene.game.last_scorer if scene.game.last_scorer in table.people else None
        seat = table.people[0] if seat is None else seat
    turns = {
        n: turn_line(scene, seat, n) for n in range(len(scene.game.seats[seat].entered), 0, -1)
    }
    round_ = round_ if round_ and round_ in turns else len(turns)
    players = {each: f"{scene.names[each]} · {scene.game.total(each)}" for each in table.people}
    rows: list[list[Control]] = [[_menu(actions.WHOSE.id(table.id), players, seat)]]
    if turns:
        mend = actions.MEND.id(Moment(table.id, round_, seat, 0))
        rows.append([_menu(actions.WHICH.id(table.id, seat), turns, round_)])
        rows.append([Button(words("button-mend"), mend, ButtonStyle.primary)])
    rows += _other_ways(scene, seat)
    prompt = words("correct-pick" if turns else "correct-nothing")
    return Page("\n".join([*_about_result(scene), prompt]), rows=rows)


def _other_ways(scene: Scene, seat: int) -> list[list[Control]]:
    """At most two rows, for what else can be wrong with a game."""
    table, words = scene.table, scene.words
    removing: list[Control] = []
    if table.is_open and not table.has_full_card(seat):
        label = words("button-sit-out", name=scene.names[seat])
        removing.append(Button(label, actions.SIT_OUT.id(table.id, seat)))
    if table.phase == "finished" and (table.struck or not table.void):
        removing.append(scene.button(actions.UNSTRIKE if table.struck else actions.STRIKE))
    rest: list[Control] = []
    if table.is_open and len(table.people) > 1:
        rest.append(scene.button(actions.ORDER))
    if any(player.guest_of for player in table.players):
        rest.append(scene.button(actions.RENAME))
    if table.parked:
        rest.append(Button(words("button-back"), actions.OPEN.id(table.id)))
    # The last row is where a question has its No, so a second tap removes nothing.
    return [row for row in (rest, removing) if row]


def strike_question(scene: Scene) -> Page:
    """Asks before a result is struck."""
    table, words = scene.table, scene.words
    keep = Button(words("button-keep-result"), actions.CORRECTIONS.id(table.id))
    text = words("ask-strike", game=table.id)
    return question(text, words("button-confirm-strike"), actions.CONFIRM_STRIKE.id(table.id), keep)


def struck_page(scene: Scene) -> Page:
    """Says that a result is struck, with the way to take that back; or that it counts again."""
    if scene.table.void:
        return Page(scene.words("struck"), rows=[[scene.button(actions.UNSTRIKE)]])
    return Page(scene.words("void-off", game=scene.table.id))


def _about_result(scene: Scene) -> list[str]:
    """Which finished game this is, how long it can be changed, and whether it counts."""
    table, words = scene.table, scene.words
    if table.is_open:
        return []
    lines = [words("correct-until", game=table.id, time=relative_time(closes_at(table)))]
    return [*lines, words("struck" if table.struck else "voided")] if table.void else lines


def correction_form(scene: Scene, seat: int, round_: int) -> Json:
    """Asks for an earlier turn's dice or points and its box, which are filled in as they stand."""
    table, words = scene.table, scene.words
    turns = typed.turns_of(scene.game, seat)
    entry, chosen = turns[round_ - 1]
    rounds = {box: number for number, (_, box) in enumerate(turns, 1) if number != round_}
    boxes = {key: box_name(key, words) for key in boxes_for(table, seat, round_)}
    for key in boxes.keys() & rounds.keys():
        boxes[key] = words("form-swap", box=boxes[key], round=rounds[key])
    return form(
        actions.CORRECTED.id(Moment(table.id, round_, seat, turn_mark(table, seat, round_))),
        turn_name(scene, seat, round_),
        dice_field(scene, entry),
        menu_field("box", words("form-box"), boxes, chosen),
    )


def corrected_page(scene: Scene, seat: int, round_: int) -> Page:
    """Says what a turn is now, and what its player's total has become."""
    line = turn_line(scene, seat, round_)
    total = scene.words("total", points=scene.game.total(seat))
    return Page(f"✏️ {scene.name(seat)}\n{line}\n{total}")


def sitting_out_question(scene: Scene, seat: int) -> Page:
    """Asks before a player is taken out of the game."""
    table, words = scene.table, scene.words
    stay = Button(words("button-stay"), actions.CORRECTIONS.id(table.id))
    confirm = actions.CONFIRM_SIT_OUT.id(table.id, seat)
    text = words("ask-sit-out", name=scene.name(seat))
    return question(text, words("button-confirm-sit-out"), confirm, stay)


def turn_line(scene: Scene, seat: int, round_: int) -> str:
    """A turn's round, its dice if they were typed, its box and its points, with no markup."""
    entry, box = typed.turns_of(scene.game, seat)[round_ - 1]
    faces = "" if isinstance(entry, int) else f"{run_together(entry, scene.words)} → "
    points = scene.game.seats[seat].card.boxes[box]
    return f"#{round_} · {faces}{box_name(box, scene.words, short=True)} +{points}"


def _menu(custom_id: str, labels: dict[int, str], chosen: int) -> Control:
    options = [SelectOption(label=v, value=str(k), default=k == chosen) for k, v in labels.items()]
    return Menu(custom_id, options[:MOST_OPTIONS])
