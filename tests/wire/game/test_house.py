"""House rules, from choosing them to their own standings."""

import asyncio
import threading

import pytest

from bot.engine.house import HOUSE_RULES
from bot.services.coaching import solvers
from bot.services.game import seating
from tests.wire.chatting import group_dm
from tests.wire.loaded import fill_cards, game, said
from tests.wire.staging import EN, finish, menu, note, refused, row, stage

EVERY = "german+extra+full_five+in_order+locked"
OLD_KEY = "classic+free_joker+in_order"


async def rules_here(rig, channel=None):
    return (await rig.table(rig.board(channel))).options.rules


async def pick(rig, person, *house):
    return await rig.done(person.choose(await rig.options(person), ":set-house", *house))


def offered(message, suffix):
    return [option["value"] for option in message.control(suffix)["options"]]


async def suggested(rig, person, command, **options):
    call = await person.autocomplete(rig.channel, command, **options)
    return {choice["value"]: choice["name"] for choice in call.choices}


async def test_start_takes_them_as_typed_and_a_rematch_keeps_them(rig):
    found = await suggested(rig, rig.ann, "yahtzee start", rules="polish", house="locked, five")
    assert found == {"locked+full_five": "Locked holds + Five as full house"}
    await rig.begin(rig.ann, rules="polish", house="Locked, +100 and full five")
    assert await rules_here(rig) == "polish+full_five+locked"
    await rig.restart()
    await rig.command(rig.ann, "board")
    assert "Five as full house" in rig.board().text
    await finish(rig, 100)
    assert "Locked holds" in rig.board().text
    await rig.tap(rig.ann, ":rematch")
    assert await rules_here(rig) == "polish+full_five+locked"


async def test_what_cannot_be_played_says_why_and_opens_nothing(rig):
    unknown = note(await rig.command(rig.ann, "start", house="locked, wild ones")).text
    assert "“wild ones”" in unknown
    assert all(EN(f"house-{key}") in unknown for key in HOUSE_RULES)
    call = await rig.command(rig.ann, "start", rules="yatzy", house="free joker")
    assert refused(call, "house-unsuited", rule="Free joker", rules="Yatzy")
    assert not rig.channel.messages


async def test_the_host_picks_them_in_the_lobby_and_they_follow_the_rule_set(rig):
    await rig.command(rig.ann, "start")
    await rig.tap(rig.bob, ":join")
    page = await rig.options(rig.ann)
    assert offered(page, ":set-house") == ["free_joker", "full_five", "in_order", "locked"]
    assert not (await rig.options(rig.bob)).has(":set-house")
    await pick(rig, rig.ann, "locked", "free_joker")
    assert await rules_here(rig) == "classic+free_joker+locked"
    assert "Free joker" in rig.board().embeds[0]["description"]

    await rig.choose(rig.ann, ":set-rules", "yacht", page)
    assert await rules_here(rig) == "yacht+locked"
    options = page.control(":set-house")["options"]
    assert [option["value"] for option in options if option["default"]] == ["locked"]
    await pick(rig, rig.ann)
    assert await rules_here(rig) == "yacht"

    await rig.tap(rig.ann, ":begin")
    assert refused(await rig.choose(rig.ann, ":set-house", "extra", page), "already-begun")


async def test_the_longest_key_fits_the_button_that_opens_a_thread(rig):
    await rig.command(rig.ann, "start")
    options = {"house": EVERY, "pace": "blitz", "computer": "perfect", "opponent": rig.cyd}
    await rig.tap(rig.bob, ":thread", note(await rig.command(rig.bob, "start", **options)))
    assert await rules_here(rig, rig.channel.threads[0]) == EVERY


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({}, "classic+free_joker+locked"),
        ({"rules": "yatzy"}, "yatzy+locked"),
        ({"house": "in order"}, "classic+in_order"),
        ({"house": "none"}, "classic"),
    ],
)
async def test_a_servers_default_fills_in(rig, options, key):
    settings = note(await rig.command(rig.mod, "settings", house="locked joker"))
    assert " + Free joker + Locked holds**" in settings.text
    await rig.command(rig.ann, "start", **options)
    assert await rules_here(rig) == key


async def test_the_default_reaches_the_next_daily_game_and_can_be_reset(rig):
    async def daily_rules():
        return (await rig.table((await rig.command(rig.ann, "daily")).message)).options.rules

    rig.ann.locale = "da"
    assert await daily_rules() == "yatzy"
    assert "Yatzy + In order" in note(await rig.command(rig.mod, "settings", house="in_order")).text
    await rig.wait(24 * 3600)
    assert await daily_rules() == "yatzy+in_order"
    await rig.command(rig.mod, "settings", house="nonsense", pace="slow")
    settings = note(await rig.command(rig.mod, "settings")).text
    assert "language + In order**" in settings
    assert EN("pace-slow") not in settings
    assert "language**" in note(await rig.command(rig.mod, "settings", reset="house")).text
    await rig.wait(24 * 3600)
    assert await daily_rules() == "yatzy"


async def test_settings_say_when_the_default_does_not_suit_the_rule_set(rig):
    await rig.command(rig.mod, "settings", house="free_joker")
    settings = note(await rig.command(rig.mod, "settings", rules="yacht"))
    assert EN("error-house-unsuited", rule="Free joker", rules="Yacht") in settings.text


async def test_in_order_the_board_shows_the_next_box_and_the_lower_bonus(rig):
    await rig.begin(rig.ann, house="in order", hints=True)
    assert row(rig.board(), "Ones") == ["←"]
    await stage(rig, 0, "33666", ones=2, twos=4)
    board = rig.board()
    assert "Rolling for: **Threes**" in board.text
    assert (row(board, "Threes"), row(board, "Bonus")) == (["(6)"], ["6/42"])
    assert menu(board) == {"threes": 6}
    assert board.has(":keep:01")
    assert not board.has(":keep:234")
    assert "💡 Best: **keep `3 3`**" in (await rig.tap(rig.ann, ":hint")).message.text


async def test_a_free_joker_is_announced(rig):
    await rig.begin(rig.ann, house="free joker")
    await stage(rig, 0, "44444", five_of_a_kind=50, fours=12)
    assert EN("joker-free") in rig.board().text
    assert (menu(rig.board())["large_straight"], menu(rig.board())["ones"]) == (40, 0)


async def test_the_rules_begin_with_those_of_the_house_and_tell_no_other(rig):
    await rig.command(rig.ann, "start", house="full_five in_order")
    page = note(await rig.command(rig.bob, "rules"))
    assert [key for key in HOUSE_RULES if EN(f"house-{key}-about") in page.text] == [
        "full_five",
        "in_order",
    ]
    text = ""
    for number in range(1, 5):
        await rig.tap(rig.bob, f":{number}:rules", page)
        text += page.text
    assert "Page 5 of 5" in page.text
    assert "at least 42, as two of each" in text
    assert "two of another, or five of a kind" in text
    assert "joker" not in text
    assert "not a full house" not in text


async def test_a_mix_has_its_own_standings_which_are_offered_once_played(rig_on_each_database):
    rig, name = rig_on_each_database, "Classic + In order"
    assert await suggested(rig, rig.ann, "yahtzee leaderboard", house="") == {}
    for house in ("none", EVERY, "in order"):
        await rig.begin(rig.ann, rig.bob, house=house)
        await rig.play()
        await rig.wait(1)
    scores = dict(await rig.rows("SELECT rules, MAX(score) FROM results GROUP BY rules"))
    for command in ("yahtzee leaderboard", "yahtzee stats"):
        assert set(await suggested(rig, rig.ann, command, house="")) == {EVERY, "classic+in_order"}
        assert list(await suggested(rig, rig.ann, command, house="lock")) == [EVERY]
        found = await suggested(rig, rig.ann, command, rules="classic", house="")
        assert found == {"classic+in_order": name}
    assert await suggested(rig, rig.cyd, "yahtzee stats", house="") == {}
    assert await suggested(rig, rig.cyd, "yahtzee stats", player=rig.ann, house="")

    board = (await rig.command(rig.ann, "leaderboard", by="best")).message
    assert name in board.embeds[0]["description"]
    assert offered(board, ":rules:switch")[-2:] == ["classic+in_order", EVERY]
    for key in (EVERY, "classic", EVERY):
        await rig.choose(rig.ann, ":rules:switch", key, board)
        assert f"{scores[key]}" in board.embeds[0]["description"]
    await rig.choose(rig.ann, ":by:switch", "skill", board)
    assert "Locked holds" in board.embeds[0]["description"]

    stats = (await rig.command(rig.ann, "stats", house=EVERY)).message
    assert f"{name} (1)" in stats.text
    assert "Locked holds" in note(await rig.tap(rig.ann, ":stats", stats)).embeds[0]["title"]
    unplayed = (await rig.command(rig.ann, "stats", house="locked")).message
    assert "Classic + Locked holds" in unplayed.text


@pytest.mark.parametrize("house", ["in_order locked", "free_joker"])
async def test_a_perfect_computer_gives_nothing_away(rig, house):
    await rig.begin(rig.ann, house=house, computer="perfect")
    await rig.play()
    await rig.wait(1)
    table = await rig.table()
    seat = 1 - table.seat_of(rig.ann.id)
    reviews = await rig.bot.services.coach.reviews(table, [seat, 1 - seat])
    assert (reviews[seat].complete, reviews[seat].given_away) == (True, 0)
    assert reviews[1 - seat].given_away > 0
    assert (
        EN(f"house-{table.rules.house[0]}") in (await rig.command(rig.ann, "review")).message.text
    )


async def test_other_games_go_on_while_a_table_is_being_built(rig, monkeypatch):
    await rig.begin(rig.bob, channel=rig.bob.dm, rules="yacht", hints=True)
    await rig.tap(rig.bob, ":roll", rig.board(rig.bob.dm))
    solvers.load_solver((await rig.table(rig.board(rig.bob.dm))).rules)
    await rig.begin(rig.ann, house="in_order", hints=True)
    await rig.tap(rig.ann, ":roll")

    building, go_on = threading.Event(), threading.Event()
    build, read = solvers.load_solver, solvers.saved_solver

    def slowly(rules, stop):
        building.set()
        go_on.wait(30)
        return build(rules)

    monkeypatch.setattr(solvers, "saved_solver", lambda r: None if r.house else read(r))
    monkeypatch.setattr(solvers, "load_solver", slowly)
    waiting = rig.ann.tap(rig.board(), ":hint")
    assert await asyncio.to_thread(building.wait, 30)
    hint = await rig.bob.tap(rig.board(rig.bob.dm), ":hint")
    assert "💡" in hint.message.text
    assert not waiting.messages
    go_on.set()
    assert "💡" in (await rig.done(waiting)).message.text


async def test_a_group_dm_plays_a_mix_and_is_offered_its_own_standings(rig):
    rig.ann.has_app = True
    server_channel, rig.channel = rig.channel, group_dm(rig)
    await rig.begin(rig.ann, rig.bob, rules="yacht", house="in order", computer="easy")
    await rig.play()
    assert list(await suggested(rig, rig.ann, "yahtzee leaderboard", house="")) == [
        "yacht+in_order"
    ]
    rig.channel = server_channel
    assert await suggested(rig, rig.ann, "yahtzee leaderboard", house="") == {}


async def test_in_order_drops_the_free_joker_wherever_a_game_is_set_up(rig):
    await rig.command(rig.ann, "start", house="in_order free_joker")
    assert await rules_here(rig) == "classic+in_order"
    await pick(rig, rig.ann, "free_joker", "in_order", "locked")
    assert await rules_here(rig) == "classic+in_order+locked"
    # Nothing changes now, but the menu must not go on showing the joker as picked.
    again = await pick(rig, rig.ann, "free_joker", "in_order", "locked")
    assert again.response.name == "message_update"

    settings = note(await rig.command(rig.mod, "settings", house="joker, in order"))
    assert "language + In order**" in settings.text
    daily = (await rig.command(rig.ann, "daily")).message
    assert (await rig.table(daily)).options.rules == "classic+in_order"


async def test_an_old_game_with_both_announces_no_joker_and_keeps_its_standings(rig):
    await rig.command(rig.ann, "start")
    await rig.bot.services.tables.change(
        (await rig.table()).id, lambda table: seating.choose(table, rig.ann.id, rules=OLD_KEY)
    )
    await rig.restart()
    await rig.tap(rig.ann, ":begin")
    assert "In order" in rig.board().text
    assert "🃏" not in rig.board().text
    await fill_cards(rig, {rig.ann: 110})
    assert "🃏" not in rig.board().text + await said(rig, rig.ann, "review")
    assert "Free joker + In order" in await said(rig, rig.ann, "stats", house="in order")

    await rig.tap(rig.ann, ":rematch")
    assert await rules_here(rig) == "classic+in_order"
    await rig.tap(rig.ann, ":begin")
    await fill_cards(rig, {rig.ann: 62})
    for command in ("stats", "leaderboard"):
        assert "Free joker + In order" in await said(rig, rig.ann, command, house=OLD_KEY)
        assert "Classic + In order" in await said(rig, rig.ann, command, house="in order")


@pytest.mark.parametrize("command", ["leaderboard", "stats"])
async def test_house_rules_alone_mean_the_mix_that_was_played(rig, command):
    for house in ("locked", "free_joker", "none"):
        await game(rig, {rig.ann: 110}, house=house)
    rig.ann.locale = "da"
    for house, name in (("locked", " + Locked holds"), ("joker", " + Free joker"), ("none", "")):
        assert f"Classic{name}" in await said(rig, rig.ann, command, house=house)
    for options in ({"rules": "yatzy", "house": "locked"}, {"house": "yatzy locked"}):
        assert "Yatzy + Locked holds" in await said(rig, rig.ann, command, **options)
    await game(rig, {rig.ann: 110}, house="locked")
    assert "Yatzy + Locked holds" in await said(rig, rig.ann, command, house="locked")


async def test_stats_open_on_the_rules_with_real_games(rig_on_each_database):
    rig = rig_on_each_database
    await game(rig, {rig.ann: 110}, rules="polish")
    for _ in range(2):
        await game(rig, {rig.ann: 110}, hints=True)
    assert (await rig.command(rig.ann, "stats")).message.embeds[0]["title"].endswith("Polish")
