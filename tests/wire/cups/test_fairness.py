"""Nobody with a stake in a cup decides it by their office, and a crown stands until taken back."""

import pytest

from tests.wire.cups.knockouts import begin_cup, crowns, matches, status, thread_of, win
from tests.wire.nights.evenings import cancel
from tests.wire.staging import EN, note, refused
from tests.wire.watching import ticks


async def cups_won(rig, person):
    return "Cups won: **1**" in (await rig.command(person, "stats")).message.text


async def crown_list(rig, admin):
    page = note(await rig.command(admin, "cup"))
    await rig.tap(admin, ":crowns", page)
    return page


@pytest.mark.parametrize("command", ["end", "kick"])
async def test_a_rivals_match_is_not_theirs_to_stop_until_they_have_left(rig, command):
    await begin_cup(rig, rig.mod, rig.ann, rig.bob)
    thread = await thread_of(rig, rig.ann)
    table, options = await rig.table(rig.board(thread)), {"channel": thread}
    if command == "kick":
        options["player"] = rig.bob
    assert refused(await rig.command(rig.mod, command, **options), "cup-stake")
    assert await rig.bot.services.tables.reload(table.id) == table
    await rig.command(rig.mod, "leave")
    await rig.command(rig.mod, command, **options)
    assert (await rig.bot.services.tables.reload(table.id)).version > table.version


async def test_in_their_own_match_end_is_only_a_vote(rig):
    await begin_cup(rig, rig.ann, rig.mod, rig.bob)
    thread = await thread_of(rig, rig.bob)
    game_id = (await rig.table(rig.board(thread))).id
    await rig.command(rig.mod, "end", channel=thread)
    table = await rig.bot.services.tables.reload(game_id)
    assert (table.is_open, table.end_voters) == (True, [0])


async def test_they_ban_no_rival_until_one_of_the_two_is_out(rig):
    await begin_cup(rig, rig.ann, rig.mod, rig.bob)
    elsewhere = rig.guild.add_channel()
    for rival in (rig.ann, rig.bob):
        ban = await rig.command(rig.mod, "ban", player=rival, channel=elsewhere)
        assert refused(ban, "cup-stake")
    await rig.command(rig.mod, "ban", player=rig.cyd)
    await win(rig, rig.mod, rig.bob)
    await rig.command(rig.mod, "ban", player=rig.bob)
    assert await rig.bot.services.bans.of_server(rig.guild.id) == [rig.bob.id, rig.cyd.id]
    assert list(await matches(rig)) == [("Ann", "Mod")]


async def test_they_cannot_cancel_it_even_with_a_question_from_before_it_began(rig):
    await rig.command(rig.mod, "cup", time="20:00")
    asked = note(await rig.command(rig.mod, "cup"))
    await rig.tap(rig.mod, ":night-cancel", asked)
    await begin_cup(rig, rig.mod, rig.ann, rig.bob)
    assert refused(await rig.tap(rig.mod, ":confirm", asked), "cup-stake")
    listing = note(await rig.command(rig.mod, "cup"))
    assert refused(await rig.tap(rig.mod, ":night-cancel", listing), "cup-stake")
    await rig.command(rig.mod, "leave")
    await cancel(rig, listing)
    assert "No cups" in listing.text


async def test_a_crown_outlasts_a_void_and_is_taken_back_from_the_list(rig_on_each_database):
    rig = rig_on_each_database
    await begin_cup(rig)
    await win(rig, rig.bob, rig.cyd)
    final = await rig.table(rig.board(await thread_of(rig, rig.bob)))
    await win(rig, rig.bob, rig.ann)
    assert EN("void-cup-stands") in note(await rig.command(rig.mod, "void", game=final.id)).text
    assert await cups_won(rig, rig.bob)
    page, stale = await crown_list(rig, rig.mod), await crown_list(rig, rig.mod)
    assert f"👑 <@{rig.bob.id}>" in page.text
    await rig.tap(rig.mod, ":uncrown", page)
    assert await cups_won(rig, rig.bob)
    await rig.tap(rig.mod, ":confirm", page)
    assert ("no longer has" in page.text, await cups_won(rig, rig.bob)) == (True, False)
    assert refused(await rig.tap(rig.mod, ":uncrown", stale), "crown-gone")
    assert not note(await rig.command(rig.mod, "cup")).has(":crowns")


async def test_the_beaten_finalist_cannot_take_the_crown_back(rig):
    await begin_cup(rig, rig.mod, rig.ann, rig.bob)
    await win(rig, rig.ann, rig.bob)
    await win(rig, rig.ann, rig.mod)
    page = await crown_list(rig, rig.mod)
    assert refused(await rig.tap(rig.mod, ":uncrown", page), "crown-stake")


async def test_leave_in_the_thread_of_a_match_that_is_over_asks_first(rig):
    dee = rig.discord.add_person("Dee")
    await begin_cup(rig, rig.ann, rig.bob, rig.cyd, dee)
    thread = await thread_of(rig, rig.ann)
    await win(rig, rig.ann, dee)
    question = note(await rig.command(rig.ann, "leave", channel=thread))
    await ticks(rig, 2, 1)
    assert question.text == EN("ask-drop-out")
    assert "I will call you" in (await status(rig, rig.ann)).text
    await rig.tap(rig.ann, ":confirm", question)
    assert "You are out" in question.text


async def test_someone_who_has_left_the_server_gives_a_walkover_at_once(rig):
    await begin_cup(rig, pace="relaxed")
    rig.ann.leave(rig.guild)
    await win(rig, rig.bob, rig.cyd)
    await ticks(rig, 2, 1)
    assert ("**Bob** wins the cup" in crowns(rig)[0].content, len(rig.channel.threads)) == (True, 1)


async def test_a_match_whose_thread_is_deleted_goes_on_as_it_stands(rig):
    await begin_cup(rig, pace="slow")
    thread = await thread_of(rig, rig.bob)
    await rig.turn(rig.bob, rig.board(thread))
    before = await rig.table(rig.board(thread))
    thread.delete()
    await rig.discord.until(lambda: not rig.bot.get_channel(thread.id))
    await ticks(rig, 3, 1)
    after = await rig.table(rig.board(await thread_of(rig, rig.bob)))
    assert (after.id, after.game) == (before.id, before.game)
    assert after.timer.deadline > rig.clock.now() + 23 * 3600


async def test_a_match_that_waits_for_a_thread_is_closed_with_its_cup(rig):
    await begin_cup(rig, pace="slow")
    thread = await thread_of(rig, rig.bob)
    rig.channel.allow(create_public_threads=False)
    thread.delete()
    await rig.discord.until(lambda: not rig.bot.get_channel(thread.id))
    await ticks(rig, 3, 1)
    assert await rig.rows("SELECT is_open FROM games") == [(1,)]
    await cancel(rig, note(await rig.command(rig.mod, "cup")))
    await ticks(rig, 2, 61)
    assert await rig.rows("SELECT is_open FROM games") == [(0,)]
