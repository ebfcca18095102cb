"""The private page on which an earlier turn is picked and corrected, or a player taken out."""

from discord import ButtonStyle, SelectOption

from bot.engine import typed
from bot.services.game.corrections import turn_mark
from bot.ui.game.dice import run_together
from bot.ui.game.scene import Scene
from bot.ui.real.forms import dice_field, turn_name
from bot.ui.text.boxes import box_name
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.form import Json, form, menu_field
from bot.ui.transport.page import Button, Control, Menu, Page, question

_MOST_OPTIONS = 25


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
    if table.is_open and not table.has_full_card(seat):
        label = words("button-sit-out", name=scene.names[seat])
        rows.append([Button(label, actions.SIT_OUT.id(table.id, seat))])
    if table.parked:
        rows.append([Button(words("button-back"), actions.OPEN.id(table.id))])
    return Page(words("correct-pick" if turns else "correct-nothing"), rows=rows)


def correction_form(scene: Scene, seat: int, round_: int) -> Json:
    """Asks for an earlier turn's dice and box, which are filled in as they stand."""
    table, words = scene.table, scene.words
    turns = typed.turns_of(scene.game, seat)
    dice, chosen = turns[round_ - 1]
    rounds = {box: number for number, (_, box) in enumerate(turns, 1) if number != round_}
    boxes = {box.key: box_name(box.key, words) for box in table.rules.boxes}
    if table.has_full_card(seat):
        boxes |= {key: words("form-swap", box=boxes[key], round=n) for key, n in rounds.items()}
    else:
        boxes = {key: name for key, name in boxes.items() if rounds.get(key, round_) >= round_}
    return form(
        actions.CORRECTED.id(Moment(table.id, round_, seat, turn_mark(table, seat, round_))),
        turn_name(scene, seat, round_),
        dice_field(scene, dice),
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
    """A turn's round, dice, box and points, with no markup."""
    dice, box = typed.turns_of(scene.game, seat)[round_ - 1]
    faces, points = run_together(dice, scene.words), scene.game.seats[seat].card.boxes[box]
    return f"#{round_} · {faces} → {box_name(box, scene.words, short=True)} +{points}"


def _menu(custom_id: str, labels: dict[int, str], chosen: int) -> Control:
    options = [SelectOption(label=v, value=str(k), default=k == chosen) for k, v in labels.items()]
    return Menu(custom_id, options[:_MOST_OPTIONS])
