"""`/yahtzee-admin export`."""

import codecs
import csv
import io
import zipfile

import pytest
from discord import Locale

from bot.i18n import words_in
from bot.store.queries import people, results
from bot.ui.standings.export import as_text
from tests.wire.loaded import daily, erase, game, said
from tests.wire.staging import refused


def rows_in(data, delimiter=","):
    assert data.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


async def exported(rig, person=None, **options):
    message = (await rig.command(person or rig.mod, "export", **options)).message
    assert message.ephemeral
    return message.attachments[0]


async def test_a_row_for_each_player_in_each_game_but_none_for_the_erased(
    rig_on_each_database, monkeypatch
):
    rig = rig_on_each_database
    monkeypatch.setattr("bot.services.standings.export.PAGE_ROWS", 2)
    first = await game(rig, {rig.ann: 110, rig.bob: 62, rig.cyd: 18})
    await game(rig, {rig.ann: 110}, channel=rig.discord.add_guild().add_channel())
    await rig.wait(86400)
    void = await game(rig, {rig.ann: 62, rig.cyd: 110}, mode="party")
    last = (await rig.table(await daily(rig, rig.bob, 116))).id
    await rig.command(rig.mod, "void", game=void)
    await erase(rig, rig.cyd)
    first, void, last = (as_text(each, "en") for each in (first, void, last))
    head, *rows = rows_in((await exported(rig)).data)
    assert head == ["Date", "Game", "Player", "Rules", "Kind", "Place", "Score", "Void"]
    assert sorted(rows[:2]) + rows[2:] == [
        ["2026-03-11", first, "Ann", "Classic", "In turns", "1", "110", "no"],
        ["2026-03-11", first, "Bob", "Classic", "In turns", "2", "62", "no"],
        ["2026-03-12", void, "Ann", "Classic", "Party", "2", "62", "yes"],
        ["2026-03-12", last, "Bob", "Classic", "Daily", "1", "116", "no"],
    ]
    assert rows_in((await exported(rig, period="today")).data) == [head, *rows[2:]]
    assert rows_in((await exported(rig, period="last_month")).data) == [head]


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+48", "-x", "@Ann", "\tx", "\rx", " =1", "＝1", "'x", "#N/A"),
        *("007", "1e5", "2E4567", "1/2", "5%", "$5", "Mar 3", "SEPT2", "8 pm", "true", "WAHR"),
    ],
)
def test_what_excel_would_misread_is_marked_as_text(name):
    assert as_text(name, "en") == f"'{name}"


@pytest.mark.parametrize("name", ["Ann", "Żółć", "2Pac", "Ann99", "May", "🎲", 'a, "b"', "K7Q2BC"])
def test_other_names_are_left_alone(name):
    assert as_text(name, "en") == name


def test_no_formula_hides_behind_a_separator():
    assert as_text("x;=1+1,@y", "en") == "x;'=1+1,'@y"


async def test_a_polish_admin_gets_polish_words_and_semicolons(rig):
    admin = rig.discord.add_person("Ola", manage_guild=True, locale="pl")
    await game(rig, {rig.discord.add_person('=1; "Żuk"'): 110})
    head, row = rows_in((await exported(rig, admin)).data, ";")
    assert (head[2], row[2]) == ("Gracz", '\'=1; "Żuk"')
    assert row[-1] == words_in("pl", "yahtzee")("export-no")


async def test_the_separator_follows_the_admins_own_decimal_sign(rig):
    commas = {"en-US", "en-GB", "es-419", "hi", "ja", "ko", "th", "zh-CN", "zh-TW", "xx-new"}
    for locale in commas | {each.value for each in Locale}:
        admin = rig.discord.add_person("Admin", manage_guild=True, locale=locale)
        [head] = rows_in((await exported(rig, admin)).data, "," if locale in commas else ";")
        assert len(head) == 8, locale


async def test_past_the_upload_limit_it_is_zipped_and_then_refused(rig, monkeypatch):
    game_id = await game(rig, {rig.ann: 110})
    db = rig.bot.services.db
    [row] = await results.of_game(db, game_id)
    copies = (results.insert(row._replace(game_id=f"G{n}")) for n in range(2500))
    await db.write(*copies, people.set_name(rig.ann.id, rig.guild.id, "Ann"))
    whole = (await exported(rig)).data
    assert len(rows_in(whole)) == 2502
    monkeypatch.setattr("bot.demo.interactions.UPLOAD_BYTES", len(whole) - 1)
    assert zipfile.ZipFile(io.BytesIO((await exported(rig)).data)).read("results-all.csv") == whole
    monkeypatch.setattr("bot.demo.interactions.UPLOAD_BYTES", 1000)
    assert "shorter `period`" in await said(rig, rig.mod, "export")


async def test_it_is_for_admins_and_rationed(rig):
    assert refused(await rig.command(rig.ann, "export"), "admin-only")
    for _ in range(5):
        await exported(rig)
    assert "5 times" in await said(rig, rig.mod, "export")
