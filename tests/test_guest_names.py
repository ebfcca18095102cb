"""Lists of guests as people type them."""

from random import Random

import pytest

from bot.engine.errors import Refusal
from bot.i18n import LANGUAGES, words_in
from bot.i18n.guest_names import guest_key
from bot.ui.real.guests import guest_suggestions, read_seats, write_seats
from bot.ui.text.names import visible


@pytest.mark.parametrize(
    "names",
    ["Mamá|MAMA|mama.|Mama\u0301", "D'Arcy|D’Arcy|d´arcy|D`Arcy", "Michał|MICHAL", "Győző|gyozo"],
)
def test_spellings_of_one_name(names):
    assert len(set(map(guest_key, names.split("|")))) == 1


@pytest.mark.parametrize("names", ["かき|がき", "Май|Маи", "🐱|🐶|👍|👍🏽|1|1️⃣", "किम|कम", ".|..|!"])
def test_different_names(names):
    assert len(set(map(guest_key, names.split("|")))) == len(names.split("|"))


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Mum, Dad and Tim", "Mum|Dad|Tim"),
        ("Mum, Dad, and Tim", "Mum|Dad|Tim"),
        ("Mum&Dad / Tim+Gran;Al，Bo،Cy", "Mum|Dad|Tim|Gran|Al|Bo|Cy"),
        ("Mum,\r\n\nDad, & Tim and\nGran,", "Mum|Dad|Tim|Gran"),
        ('"Mum, Dad and me"', "Mum|Dad|*"),
        ("«Mum, Sr»", "Mum, Sr"),
        ("Mama i Tata", "Mama|Tata"),
        ("Mama I Tata", "Mama|Tata"),
        ("Mama I ja", "Mama|*"),
        ("MAMA I TATA", "MAMA|TATA"),
        (
            "Anya és Apa es Mama und Papi et Zoé och Åsa e Rui y Paz",
            "Anya|Apa|Mama|Papi|Zoé|Åsa|Rui|Paz",
        ),
        ("\"Mum\", „Dad”, « Tim » and 'Al'", "Mum|Dad|Tim|Al"),
        ('"Ortega y Gasset", "Mum, Sr" & "me", "Ann"', "Ortega y Gasset|Mum, Sr|me|Ann"),
        ("\"Mum, D'Arcy", "Mum|D'Arcy"),
        ("Anna E Smith, Tim I, Jo e. Lee, Aunt Meg, Y", "Anna E Smith|Tim I|Jo e. Lee|Aunt Meg|Y"),
        ("Mum and I", "Mum|*"),
        ("mum, i and dad", "mum|*|dad"),
        ("mum and i and dad", "mum|*|dad"),
        ("Mama i ja", "Mama|*"),
        ("Anya, Én, Apa", "Anya|*|Apa"),
        ("Mum, ANN, Dad", "Mum|*|Dad"),
        ("Mum, @Ann", "Mum|*"),
        ("<@7> & Dad", "*|Dad"),
    ],
)
def test_lists(typed, read):
    assert "|".join(name or "*" for name in read_seats(typed, 7, "Ann")) == read


@pytest.mark.parametrize(
    ("typed", "code"),
    [("Mama, Mamá", "guest-twice"), ("me, Ann", "member-twice"), ("<@&7>", "guest-is-member")],
)
def test_bad_lists(typed, code):
    with pytest.raises(Refusal) as refused:
        read_seats(typed, 7, "Ann", known=["Mama"])
    assert refused.value.code == code


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_names_are_read_as_they_were_written(language):
    random, parts = Random(language), [*"\"'’„,&/ ie", " and ", " y ", "Ann", "me", "Tim", " "]
    for _ in range(300):
        names = (visible("".join(random.choices(parts, k=random.randint(1, 4)))) for _ in range(4))
        seats = [*{guest_key(name): name for name in names if name}.values(), None]
        random.shuffle(seats)
        assert read_seats(write_seats(seats, "Ann", words_in(language, "")), 7, "Ann") == seats


def test_suggestions_go_on_from_any_list():
    known = ["Mamá", "Dad and Tim", "Ann"]
    assert guest_suggestions("me & mama and ", [], known, "Ann")[1:] == [
        'me & mama and "Dad and Tim"',
        'me & mama and "Ann"',
    ]
    assert guest_suggestions("mama", known, known)[1:] == ['Mamá, "Dad and Tim", Ann', "Mamá"]
