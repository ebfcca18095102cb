import pytest

from bot.i18n import LANGUAGES, words_in
from tests.services.club import stored_about
from tests.wire.staging import finish, note, results

PL, HU = words_in("pl", "yahtzee"), words_in("hu", "yahtzee")


@pytest.mark.parametrize(
    ("setting", "server", "starter", "language", "rules"),
    [
        (None, None, "pl", "pl", "polish"),
        (None, None, "de", "de", "german"),
        (None, None, "it", "en", "classic"),
        (None, None, "es-419", "es-ES", "classic"),
        (None, None, "sv-SE", "sv-SE", "yatzy"),
        *((None, None, locale, "en", "yatzy") for locale in ("da", "no", "fi")),
        (None, "fi", "de", "en", "yatzy"),
        ("en", None, "de", "en", "classic"),
        (None, "hu", "pl", "hu", "hungarian"),
        (None, "en-US", "pl", "en", "classic"),
        ("pl", "hu", "en-GB", "pl", "polish"),
    ],
)
async def test_the_setting_beats_a_community_locale_which_beats_the_starters(
    rig, setting, server, starter, language, rules
):
    guild = rig.discord.add_guild(locale=server or "hu", community=bool(server))
    channel, rig.ann.locale = guild.add_channel(), starter
    if setting:
        await rig.command(rig.mod, "settings", channel=channel, language=setting)
    await rig.command(rig.ann, "start", channel=channel)
    options, words = (await rig.table(rig.board(channel))).options, words_in(language, "yahtzee")
    assert (options.language, options.rules) == (language, rules)
    title = rig.board(channel).embeds[0]["title"]
    assert title == f"{words('title-lobby')} · {words(f'rules-{rules}')}"


async def test_public_messages_are_in_the_tables_language_and_private_ones_in_the_players(rig):
    rig.ann.locale, rig.bob.locale, rig.cyd.locale = "pl", "hu", "hu"
    first, _ = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    assert note(await rig.tap(rig.cyd, ":roll")).text == HU("error-not-playing")
    rules = note(await rig.command(rig.bob, "rules"))
    assert rules.embeds[0]["title"] == f"{HU('title-rules')} · {HU('rules-polish')}"
    await rig.tap(rig.bob, ":1:rules", rules)
    assert "Felső rész" in rules.text
    left = (await rig.command(rig.bob, "leave")).messages[0]
    assert left.text == PL("announce-left", name="**Bob**")


async def test_a_running_game_keeps_its_language_and_its_rematch_follows_the_admin(rig):
    rig.ann.locale = "pl"
    await rig.begin(rig.ann)
    await rig.command(rig.mod, "settings", language="hu")
    await finish(rig, 100)
    assert "Jedynki" in rig.board().text
    await rig.tap(rig.ann, ":rematch")
    options = (await rig.table()).options
    assert (options.language, options.rules) == ("hu", "polish")


@pytest.mark.parametrize("fixed", [None, "en"])
async def test_a_turn_is_drawn_in_its_movers_language_unless_an_admin_has_fixed_one(rig, fixed):
    rig.ann.locale, rig.bob.locale = "pl", "hu"
    if fixed:
        await rig.command(rig.mod, "settings", language=fixed)
    for mover in await rig.begin(rig.ann, rig.bob):
        words = words_in(fixed or mover.locale, "yahtzee")
        await rig.command(rig.cyd, "board")
        assert rig.board().control(":roll")["label"] == words("button-roll")
        await rig.turn(mover)
    await finish(rig, 100, 90)
    assert words_in(fixed or "pl", "yahtzee")("title-final") in rig.board().text


async def test_french_has_its_space_before_a_colon(rig):
    await rig.command(rig.mod, "settings", language="fr")
    await rig.begin(rig.ann)
    await rig.turn(rig.ann)
    assert "Ann\xa0: " in rig.board().text
    await rig.tap(rig.ann, ":roll")
    assert all("\xa0: " in option["label"] for option in rig.board().control(":score")["options"])


async def test_a_players_language_is_exported_and_erased(rig):
    rig.ann.locale = "hu"
    await rig.begin(rig.ann)
    services = rig.bot.services
    assert (await stored_about(services, rig.ann.id))["games"][0]["language"] == "hu"
    await services.privacy.erase(rig.ann.id)
    assert (await rig.table()).players[0].language is None


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_whole_game_and_all_that_follows_it(rig, language):
    words = words_in(language, "yahtzee")
    rig.ann.locale = rig.bob.locale = language
    await rig.begin(rig.ann, rig.bob)
    assert rig.board().control(":roll")["label"] == words("button-roll")
    await rig.play()
    await rig.wait(1)
    assert words("title-final") in rig.board().text
    assert len(await results(rig)) == 2
    for command in ("review", "leaderboard", "stats", "drill", "daily"):
        assert (await rig.command(rig.ann, command)).message.embeds
