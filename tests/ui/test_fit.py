"""Every kind of page, at its largest, against Discord's limits and a phone's width."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice, product, takewhile

import pytest

from bot.demo.limits import check_message
from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.game import Game, Scoring, Seat
from bot.engine.house import HOUSE_RULES
from bot.engine.rulesets import RULE_SETS, rules_for
from bot.engine.turn import Turn
from bot.i18n import LANGUAGES, Words
from bot.services.daily import DailySummary
from bot.services.game import seating
from bot.services.game.table import Options, Outcome, Player, Table, Timer
from bot.services.standings.counting import KINDS
from bot.services.standings.leaderboards import PAGE_SIZE, Leaderboard
from bot.services.standings.stats import HeadToHead, Stats, Tallies
from bot.solver.review import Choice, Review
from bot.solver.solver import Option
from bot.store.queries.days import Day
from bot.store.queries.games import Board
from bot.store.queries.standings import MEASURES, Entry, Ranking
from bot.ui.boards import scene_of
from bot.ui.coach import review
from bot.ui.daily.pages import daily_results_page, result_page, share_page
from bot.ui.game.board import parked_page
from bot.ui.game.details import CARDS_ON_A_PAGE, cards_page
from bot.ui.game.dice import DiceFaces
from bot.ui.game.final import abandoned_page, beat_this, final_page
from bot.ui.game.lobby import lobby_page
from bot.ui.game.party import _waiting_page
from bot.ui.game.plain import as_text
from bot.ui.games import busy_page, games_page
from bot.ui.manual import help_page, rules_page
from bot.ui.standings import stats
from bot.ui.standings.leaderboard import leaderboard_page
from bot.ui.text import phone
from bot.ui.transport.page import Button
from tests.engine.scripted import MIXES
from tests.i18n.messages import counts

PHONE_WIDTH = 28
SNOWFLAKE = 2**63 - 100
NOW = 2_000_000_000
# Every one of its characters needs an escape.
LONGEST_NAME = "_" * 32
AWKWARD_NAMES = [
    "_a_",
    "@everyone",
    "```",
    "[x](y)",
    "骰" * 32,
    "ש" * 32,
    "🎲🎲",
    "<@1234567>",
    "a\n# b\\",
    "\u202ebackwards name",
    "discord.gg/x",
    "||~~*x*~~||",
]
YAHTZEE = Turn((6,) * 5, (0, 1, 2, 3), (0, 1, 2, 3), ((), (6,) * 4))
LONGEST_TURN = Turn((6,) * 6, (0, 1, 2, 3, 4), (), ((), *[(6,) * 5] * 29), saved=38)
MIX_KEYS = sorted((rules.key for rules in MIXES), key=len, reverse=True)
FACES_AS_DIGITS = DiceFaces()


class StrictWords(Words):
    def __call__(self, key, **values):
        # Fluent gives a string the default form without complaint.
        assert all(isinstance(values[count], int) for count in counts(self.language, key)), key
        return super().__call__(key, **values)


WORDS = {language: StrictWords(language, "x" * 26) for language in LANGUAGES}


@pytest.fixture(params=LANGUAGES)
def words(request, caplog):
    yield WORDS[request.param]
    assert not caplog.get_records("call")


@pytest.fixture(params=[*RULE_SETS, "+".join(["german", *HOUSE_RULES])])
def rules(request):
    return rules_for(request.param)


@pytest.fixture
def no_drawing(monkeypatch):
    for module in (review, stats):
        monkeypatch.setattr(module, "line_chart", lambda *_, **__: b"")


def best_card(rules, boxes):
    """The highest score in each box, and a further five of a kind in every turn."""
    points = {box.key: max(map(box.score, rules.hands)) for box in boxes}
    return Card(points, rules.extra_bonus * (len(points) - 1))


def lobby(rules, names, mode="turns"):
    players = tuple(
        Player(SNOWFLAKE + seat, name, arrival=seat, end_vote=99) for seat, name in enumerate(names)
    )
    options = Options(rules.key, "en", mode=mode, hints=True)
    timer = Timer(NOW, NOW + 120)
    return Table("WWWWWW", SNOWFLAKE, SNOWFLAKE, options, bytes(32), players, NOW, NOW, timer)


def playing(rules, names, mode="turns"):
    """The last round, with a joker on the table where the rules have one."""
    table, card = lobby(rules, names, mode), best_card(rules, rules.boxes[1:])
    turn = LONGEST_TURN if rules.saves_rolls else YAHTZEE
    last = Scoring(turn, rules.top_box, card.boxes[rules.top_box], rules.extra_bonus, timeout=True)
    seats = (Seat(card, turn, last),) * len(names)
    game = Game(rules, Cup(table.seed, "1"), seats, mode == "party", len(names) - 1)
    return replace(table, phase="playing", game=game)


def finished(rules, names, mode="turns", winners=3):
    """Everyone has all that the final board can say. A party has no ratings or records."""
    table = playing(rules, names, mode)
    seats = (Seat(best_card(rules, rules.boxes)),) * len(names)
    table = replace(table, phase="finished", game=replace(table.game, seats=seats))
    for seat in range(len(names)):
        won = seat < winners
        outcome = Outcome(1 if won else seat + 1, luck=1234.5, given_away=123.4)
        if mode == "turns":
            outcome = replace(
                outcome, record="personal", rating=1234, rating_change=-123, provisional=True
            )
        table = table.with_player(seat, outcome=outcome, exit=None if won else "forfeit")
    return table


def with_computers(table):
    """Every seat but the first becomes a computer that has just moved."""
    for seat in range(1, len(table.players)):
        table = table.with_player(seat, user_id=None, level="perfect")
    return table


def ranking_of(names):
    entries = [Entry(100_000 + n, n, name, 12345.6, 5000) for n, name in enumerate(names)]
    return Ranking(entries, entries[0], 200_000)


def table_pages(rules, words, names, mode):
    """Every page that shows one table, from its lobby to its end."""
    game, end = playing(rules, names, mode), finished(rules, names, mode)
    for table in (game, with_computers(game)):
        scene = scene_of(table, words)
        yield scene.board(FACES_AS_DIGITS)
        yield scene.own_board(FACES_AS_DIGITS, SNOWFLAKE)
    yield _waiting_page(scene_of(game, words), FACES_AS_DIGITS, 0)
    yield lobby_page(scene_of(lobby(rules, names, mode), words))
    yield lobby_page(scene_of(with_computers(lobby(rules, names, mode)), words))
    yield final_page(scene_of(end, words))
    yield final_page(scene_of(finished(rules, names, mode, winners=len(names)), words))
    for page in range(-(-len(names) // CARDS_ON_A_PAGE)):
        yield cards_page(scene_of(end, words, revealed=True), page)
    if mode == "turns":
        yield cards_page(scene_of(game, words), 0, dict.fromkeys(range(len(names)), 0.1))


def text_of(page):
    embed = page.embed.to_dict() if page.embed else {}
    fields = (field["value"] for field in embed.get("fields", ()))
    return "\n".join([page.content or "", embed.get("description", ""), *fields])


def grids(page):
    return [block.splitlines() for block in re.findall(r"```\n(.*?)\n```", text_of(page), re.S)]


def heads_of(grid):
    """The names over a grid's columns, each with where it ends."""
    lines = takewhile(lambda line: line.startswith(" "), grid)
    heads = (match for line in lines for match in re.finditer(r"[^\s│]+( [^\s│]+)*", line))
    return [(match[0], match.end()) for match in heads]


def cells(line):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in line)


def assert_rows_have_slack(page):
    for row in page.rows:
        labels = [each.label for each in row if isinstance(each, Button)]
        # Five dice are as narrow as buttons can be, and so fill their row.
        if not any(":hold:" in (each.custom_id or "") for each in row):
            assert sum(map(phone.button_width, labels)) - 6 <= 0.9 * phone.ROW_WIDTH, labels


def assert_fits(page, *, rows_fit=True):
    if rows_fit:
        assert_rows_have_slack(page)
    sent = page.to_send()
    body = {
        "content": sent["content"],
        "embeds": [embed.to_dict() for embed in sent["embeds"]],
        "components": sent["view"].to_components(),
        "attachments": [{"description": page.upload.description}] if page.upload else [],
    }
    check_message(body, ())
    for grid in grids(page):
        [width] = set(map(cells, grid))
        assert width <= PHONE_WIDTH, "\n".join(grid)


def test_tables_of_every_size(rules, words):
    sizes = [*((players, "turns") for players in range(1, 11)), (50, "party")]
    for players, mode in sizes:
        for page in table_pages(rules, words, [LONGEST_NAME] * players, mode):
            assert_fits(page)


@pytest.mark.parametrize("players", [2, 4, 10])
def test_a_last_turns_need_stays_through_its_rolls(rules, words, players):
    table = playing(rules, [f"{n}Katarzyna_91" for n in range(players)])
    table = replace(table, players=tuple(replace(p, end_vote=None) for p in table.players))
    table = replace(table, options=replace(table.options, hints=False))
    card = Card({box.key: 0 for box in rules.boxes[1:]})
    dice = (1, 2, 2, 4, 6, 6)[: rules.dice]
    for turn in (Turn(), *(Turn(dice, keeps=((),) * rolls) for rolls in (1, 3))):
        seats = (Seat(card, turn), *[Seat(card)] * (players - 1))
        scene = scene_of(replace(table, game=replace(table.game, seats=seats)), words)
        assert "🏁" in text_of(scene.board(FACES_AS_DIGITS)), turn


def test_the_first_round_in_a_server_and_in_a_chat(words):
    for guild_id, mode in product((SNOWFLAKE, -SNOWFLAKE), ("turns", "party")):
        table = replace(lobby(RULE_SETS["classic"], ["Ann", "Bob"], mode), guild_id=guild_id)
        assert_fits(lobby_page(scene_of(table, words)))
        table = seating.begin(table, SNOWFLAKE, "", NOW, ())
        rolled = table.game.roll(0)
        for game in (rolled, rolled.score(0, "chance")):
            scene = scene_of(replace(table, game=game), words)
            assert_fits(scene.board(FACES_AS_DIGITS))


def test_plain_text_loses_nothing_to_discords_limit(rules, words):
    plain = StrictWords(words.language, "x" * 26, plain=True)
    for players, mode in ((1, "turns"), (10, "turns"), (50, "party")):
        for page in table_pages(rules, plain, ["Katarzyna_91"] * players, mode):
            page = as_text(page)
            assert_fits(page, rows_fit=False)
            assert not page.content.endswith("…") and "```" not in page.content


def test_four_digit_totals_do_not_run_together(words):
    page = cards_page(scene_of(finished(RULE_SETS["classic"], ["Ann"] * 10), words), 0)
    totals = [total for grid in grids(page) for total in re.findall(r"\d+", grid[-1])]
    assert totals == ["1575"] * 10


def test_no_card_is_left_alone_under_full_rows():
    page = cards_page(scene_of(finished(RULE_SETS["yatzy"], ["Ann"] * 10), WORDS["pl"]), 0)
    assert sorted(len(re.findall(r"\d+", grid[-1])) for grid in grids(page)) == [2, 2, 3, 3]


def test_solo_daily_and_abandoned_games(rules, words):
    game, end = playing(rules, [LONGEST_NAME]), finished(rules, [LONGEST_NAME])
    parked = replace(with_computers(playing(rules, [LONGEST_NAME] * 10)), parked=True)
    daily = scene_of(replace(end, day="2026-03-11"), words, revealed=True)
    summary = DailySummary(999, 999, 999, 1575)
    assert_fits(parked_page(scene_of(parked, words)))
    assert_fits(scene_of(parked, words).own_board(FACES_AS_DIGITS, SNOWFLAKE))
    assert_fits(result_page(daily, summary))
    assert_fits(share_page(daily, summary, beat_this(daily)))
    assert_fits(abandoned_page(scene_of(replace(game, phase="abandoned", ending="ended"), words)))


def test_rules_and_help(rules, words):
    for page in range(7):
        assert_fits(rules_page(rules, words, page=page))
    for topic in ("intro", "commands", "turns"):
        assert_fits(help_page(words, topic))


def test_the_longest_list_of_games(rules, words):
    for mode in ("turns", "party"):
        table, board = playing(rules, ["Ann", "Bob"], mode), Board(SNOWFLAKE)
        games = [(replace(table, id=f"WWWW{n:02}"), board) for n in range(20)]
        for listed, rows_fit in ((games, False), (games[:5], True)):
            page = games_page(listed, SNOWFLAKE, words, {}, 0, 0, server_id=None, may_ask=False)
            assert_fits(page, rows_fit=rows_fit)
        assert_fits(busy_page(table, board, "thread", words, aside_id="aside"))


@pytest.mark.usefixtures("no_drawing")
@pytest.mark.parametrize(("mode", "seats"), [("party", 50), ("turns", 10)])
def test_a_full_review(rules, words, mode, seats):
    box = max((box.key for box in rules.boxes), key=lambda key: len(words(f"box-{key}")))
    scene = scene_of(finished(rules, [LONGEST_NAME] * seats, mode), words)
    for option in (Option(1575.5, box=box, points=50), Option(1575.5, keep=(6,) * 4)):
        choices = (Choice(rules.rounds, (6,) * 5, 2, option, option, 123.4, True),) * 30
        found = Review(1575.5, False, 1234.5, 1234.5, (1000.0, 1575.5), choices)
        reviews = dict.fromkeys(range(seats - review.REVIEWS_ON_A_PAGE, seats), found)
        assert_fits(review.review_page(scene, reviews, 254.6, 1, 10, {}))


@pytest.mark.usefixtures("no_drawing")
def test_standings(rules, words):
    ranking = ranking_of([LONGEST_NAME] * PAGE_SIZE)
    for by in MEASURES:
        for shown in (ranking, Ranking([], None, 0)):
            board = Leaderboard(by, "month", rules.key, 10_000, shown, MIX_KEYS)
            assert_fits(leaderboard_page(board, SNOWFLAKE, words))
    day = Day(SNOWFLAKE, "2026-03-11", rules.key, words.language, "0" * 64, NOW)
    assert_fits(daily_results_page(day, ranking, 1575, words))
    record = HeadToHead([1, 0, -1] * 2000, 9_000_000, 9_000_000)
    assert_fits(stats.versus_page([LONGEST_NAME] * 2, record, rules.key, words))
    many = Counter(dict.fromkeys(KINDS, 5000))
    numbers = Stats(
        rules=rules,
        other_rules=dict.fromkeys(MIX_KEYS, 5000),
        games=many,
        wins=many,
        wins_against_people=5000,
        scores=[1575] * 5000,
        tallies=Tallies(
            boxes={box.key: 49.9 for box in rules.boxes},
            bonus_rate=1.0,
            fives=5000,
            faces=[1_000_000] * 6,
            withheld=True,
        ),
        win_streaks=(5000, 5000),
        daily_streaks=(5000, 5000),
        rating=(1234, 1),
        skill=(254.6, 1),
        luck=[-123.4] * 5000,
    )
    assert_fits(stats.stats_page(LONGEST_NAME, numbers, words, SNOWFLAKE))
    assert_fits(stats.games_page(LONGEST_NAME, numbers, words, SNOWFLAKE))
    assert_fits(stats.scores_page(LONGEST_NAME, numbers, words, SNOWFLAKE))
    assert_fits(stats.boxes_page(LONGEST_NAME, numbers, words))
    assert_fits(stats.faces_page(LONGEST_NAME, numbers, words))


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_an_awkward_name_is_plain_text(name, monkeypatch):
    # A wide name must not change which lines are shown, or the pages cannot be compared.
    monkeypatch.setattr(phone, "lines_for", lambda line: 1)

    def markup(name):
        """What Discord would act on, once escapes are taken out."""
        rules, words = RULE_SETS["classic"], WORDS["en"]
        board = Leaderboard("wins", "all", rules.key, 0, ranking_of([name]))
        pages = [
            *table_pages(rules, words, [name, "Bob"], "turns"),
            *table_pages(rules, words, [name, "Bob"], "party"),
            leaderboard_page(board, SNOWFLAKE, words),
        ]
        for page in pages:
            assert_fits(page)
        text = re.sub(r"\\[^\w\s]|\\_", "", "\n".join(map(text_of, pages)))
        text = re.sub(r"(?s)```\n.*?\n```.*?\n", "", text + "\n")
        return re.findall(r"[*_~`|<>\[\]/\n\u202e]|^#|@\w", text, re.MULTILINE)

    # A name that cannot be a column head gets a line in the key.
    assert markup(name) in (markup("Annabellissima"), markup("骰"))


def test_columns_line_up_under_awkward_names(words):
    for players in (2, 3, 10):
        for start in range(0, len(AWKWARD_NAMES), players):
            names = list(islice(cycle(AWKWARD_NAMES), start, start + players))
            page = cards_page(scene_of(finished(RULE_SETS["yatzy"], names), words), 0)
            for grid in grids(page):
                ends = [match.end() for match in re.finditer(r"\d+", grid[-1])]
                heads = list(takewhile(lambda line: line.startswith(" "), grid))
                words_end = {m.end() for line in heads for m in re.finditer(r"[^\s│]+", line)}
                assert words_end >= set(ends)
                assert all(line.replace("│", "").isascii() for line in grid[: len(ends) - 1])


def test_right_to_left_letters_cannot_turn_the_line_around():
    scene = scene_of(lobby(RULE_SETS["classic"], ["שלום"]), WORDS["en"])
    assert scene.name(0) == "**\u2068שלום\u2069**"


@pytest.mark.parametrize(
    "names",
    [
        ["Ann", "Ann"],
        ["Ann", "Ann", "Ann (2)"],
        ["Ann", "Ann\u200b", "Ann\u200d", " Ann", "Ann\u3164"],
        ["Annabellissima Smithson", "Annabellissima Smithers"],
        ["Ann1", "Ann", "Ann"],
        ["🎲"] * 10,
    ],
)
def test_players_with_one_name_are_told_apart(names, words):
    scene = scene_of(finished(RULE_SETS["classic"], names), words)
    visible = {re.sub("[\u200b\u200d\u3164]", "", name).strip() for name in scene.names}
    page = final_page(scene)
    heads = set(scene.grid().heads(3))
    assert len(visible) == len(heads) == len(names)
    assert all(scene.name(seat) in page.embed.description for seat in range(len(names)))


def test_computers_of_one_level_and_erased_players_have_whole_names(words):
    table = with_computers(finished(RULE_SETS["yatzy"], ["Bob", "", "", ""]))
    scene = scene_of(table.with_player(3, level=None), words, revealed=True)
    page = cards_page(scene, 0)
    heads = {head for grid in grids(page) for head, _ in heads_of(grid)}
    perfect = words("level-perfect")
    assert heads == {"Bob", perfect, f"{perfect} (2)", words("deleted-player")}
    assert all(field.value.endswith("```") for field in page.embed.fields[:-2])
