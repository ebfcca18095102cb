from collections import Counter
from itertools import permutations, product

from bot.engine.dice import Cup, commitment
from bot.engine.game import Game
from bot.engine.rulesets import CLASSIC

SEED = bytes(range(32))
CUP = Cup(SEED, "1234")

# The known answers were worked out with `openssl dgst -sha256 -mac HMAC` and shell arithmetic.


def hand(cup, seat=0, round_=1, roll=1):
    return tuple(cup.face(seat, round_, roll, position) for position in range(5))


def chi_squared(counts, outcomes):
    each = counts.total() / len(outcomes)
    return sum((counts[outcome] - each) ** 2 / each for outcome in outcomes)


def test_known_answers():
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert Game.begin(CLASSIC, CUP, 1).roll(0).seats[0].turn.dice == (5, 5, 2, 6, 3)
    assert hand(CUP, seat=2, round_=13, roll=3) == (4, 2, 3, 4, 1)
    assert hand(Cup(SEED, "1234", shared=True)) == (3, 4, 1, 4, 4)
    assert CUP.order(5) == [2, 1, 3, 0, 4]


def test_a_byte_that_would_favour_low_faces_is_passed_over():
    # This die's digest begins with the bytes 255 and 118.
    assert CUP.face(0, 64, 1, 0) == 5


def test_faces_are_uniform_and_independent_of_their_neighbours():
    hands = [hand(CUP, *place) for place in product(range(100), range(1, 14), range(1, 4))]
    faces = Counter(face for dice in hands for face in dice)
    pairs = Counter(dice[at : at + 2] for dice in hands for at in (0, 2))
    # The limits that fair dice pass 999 times in 1,000.
    assert chi_squared(faces, range(1, 7)) < 20.5
    assert chi_squared(pairs, list(product(range(1, 7), repeat=2))) < 66.6


def test_every_seating_is_as_likely():
    orders = Counter(tuple(Cup(SEED, str(nonce)).order(3)) for nonce in range(1200))
    assert chi_squared(orders, list(permutations(range(3)))) < 20.5


def test_seed_nonce_seat_round_and_roll_each_change_the_dice():
    others = [hand(Cup(b"other", "1234")), hand(Cup(SEED, "1235"))]
    others += [hand(CUP, seat=1), hand(CUP, round_=2), hand(CUP, roll=2)]
    assert len({hand(CUP), *others}) == 6


def test_a_shared_cup_deals_everyone_the_same_dice_whatever_they_hold():
    game = Game.begin(CLASSIC, Cup(SEED, "1234", shared=True), 2, simultaneous=True)
    game = game.roll(0).roll(1)
    assert game.seats[0].turn.dice == game.seats[1].turn.dice
    game = game.hold(0, [0, 1]).roll(0).roll(1)
    assert game.seats[0].turn.dice[2:] == game.seats[1].turn.dice[2:]
