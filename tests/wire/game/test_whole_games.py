from statistics import mode

import pytest

from bot.engine.dice import Cup, commitment
from tests.wire.loaded import verified
from tests.wire.recount import BONUS, Tally
from tests.wire.staging import faces, held, menu, results, row

pytestmark = pytest.mark.quick


async def play_turn(rig, person, tally, channel):
    """Go for the commonest face, and check every roll and menu on the way."""
    board = rig.board(channel)
    await rig.tap(person, ":roll", board)
    for _ in range(2):
        dice = faces(board)
        assert menu(board) == tally.offers(dice)
        wanted = {at for at, face in enumerate(dice) if face == mode(dice)}
        if tally.locked:
            wanted |= set(held(board))
        if len(wanted) == 5:
            break
        for at in wanted ^ set(held(board)):
            await rig.tap(person, f":hold:{at}", board)
        await rig.tap(person, ":roll", board)
        assert [faces(board)[at] for at in wanted] == [dice[at] for at in wanted]
    offers = tally.offers(faces(board))
    assert menu(board) == offers
    box = max(offers, key=offers.get)
    tally.fill(box, faces(board))
    await rig.choose(person, ":score", box, board)


async def play_and_recount(rig, rules, rounds, *people, channel=None):
    key, (rules, _, house) = rules, rules.partition("+")
    seated = await rig.begin(*people, channel=channel, rules=rules, house=house or "none")
    tallies = {person: Tally(key) for person in seated}
    name = rules.replace("_", " ").title()
    for round_ in range(1, rounds + 1):
        for person in seated:
            heading = f"Round {round_} of {rounds}**{'' if house else f' · {name}'}"
            assert heading in rig.board(channel).text
            await play_turn(rig, person, tallies[person], channel)

    [final] = rig.boards(channel)
    cards = sorted(tallies.values(), key=lambda tally: -tally.total)
    assert all(str(card.total) in final.text for card in cards)
    cards_page = (await rig.tap(people[0], ":cards", final)).message
    assert row(cards_page, "Grand total") == [str(card.total) for card in cards]
    assert row(cards_page, "Upper sum") == [str(card.upper) for card in cards]
    assert row(cards_page, "Lower sum") == [str(sum(c.boxes.values()) - c.upper) for c in cards]
    assert bool(row(cards_page, "With bonus")) == bool(BONUS[rules])
    assert bool(row(cards_page, "Extra +100s")) == any(card.hundreds for card in cards)
    seed = (await rig.table(final)).seed
    fair = (await rig.tap(people[0], ":fair", cards_page)).message
    assert seed.hex() in fair.text
    assert commitment(seed) in fair.text
    assert seed.hex() not in final.text
    assert final.has(":rematch")
    stored = await results(rig)
    for person, tally in tallies.items():
        place = 1 + sum(card.total > tally.total for card in cards)
        assert stored[person] == (tally.total, place, int(place == 1 and len(cards) > 1))


async def test_classic_between_two(rig_on_each_database):
    rig = rig_on_each_database
    await play_and_recount(rig, "classic", 13, rig.ann, rig.bob)


async def test_polish_alone_in_a_direct_message(rig):
    await play_and_recount(rig, "polish", 13, rig.ann, channel=rig.ann.dm)


async def test_hungarian_between_two_in_a_thread(rig):
    thread = rig.channel.add_thread("dice")
    await play_and_recount(rig, "hungarian", 13, rig.ann, rig.bob, channel=thread)
    assert not rig.channel.messages


@pytest.mark.parametrize(
    ("rules", "rounds"), [("yatzy", 15), ("yacht", 12), ("yacht_dice", 12), ("german", 13)]
)
async def test_the_other_cards_alone(rig, rules, rounds):
    await play_and_recount(rig, rules, rounds, rig.ann)


@pytest.mark.parametrize(
    ("key", "rounds"),
    [
        ("classic+free_joker", 13),
        ("german+full_five+locked", 13),
        ("yatzy+in_order", 15),
        ("yacht+extra+full_five", 12),
        ("yacht_dice+extra+in_order+locked", 12),
        ("german+extra+full_five+in_order+locked", 13),
    ],
)
async def test_house_rules_with_dice_that_often_match(rig, monkeypatch, key, rounds):
    fair = Cup.face
    monkeypatch.setattr(Cup, "face", lambda *die: max(5, fair(*die)))
    await play_and_recount(rig, key, rounds, rig.ann, rig.bob)
    assert (await verified(rig, rig.ann))["rules"] == key
