"""A cup from its sign-up to its crown."""

import pytest

from bot.services.game import seating
from tests.services.club import stored_about
from tests.wire.cups.knockouts import (
    begin_cup,
    brackets,
    crowns,
    matches,
    schedule,
    status,
    thread_of,
    win,
)
from tests.wire.loaded import erase, game, said
from tests.wire.nights.evenings import TONIGHT, until
from tests.wire.staging import note, refused
from tests.wire.watching import ticks


async def test_three_play_to_the_crown_which_counts(rig_on_each_database):
    rig = rig_on_each_database
    sign_up = await begin_cup(rig)
    assert list(await matches(rig)) == [("Bob", "Cyd")]
    semi = await thread_of(rig, rig.bob)
    assert [each.pinged for each in semi.messages] == [[rig.cyd], [rig.bob]]
    assert not rig.board(semi).has(":join")
    assert "through of **Bob**, **Cyd**" in (await status(rig, rig.ann)).text
    assert "Semi-final: against **Cyd**" in note(await rig.tap(rig.bob, ":attend", sign_up)).text
    await win(rig, rig.cyd, rig.bob)
    assert (rig.board(semi).has(":review"), rig.board(semi).has(":rematch")) == (True, False)
    assert semi.messages[-1].content == "✅ **Cyd** goes through.\nFinal: against **Ann**."
    assert "You are out" in (await status(rig, rig.bob)).text
    await win(rig, rig.cyd, rig.ann)
    [crown], [bracket] = crowns(rig), brackets(rig)
    assert ("**Cyd** wins the cup" in crown.content, crown.pinged) == (True, [rig.cyd])
    assert (len(bracket.attachments), bracket.controls) == (1, [])
    stats = (await rig.command(rig.cyd, "stats")).message
    assert ("Cups won: **1**" in stats.text, "Rating" in stats.text) == (True, True)
    assert "🏅 A cup won" in note(await rig.tap(rig.cyd, ":milestones", stats)).text
    assert await rig.rows("SELECT id FROM nights UNION SELECT night_id FROM sign_ups") == []


async def test_seeds_go_by_rating_and_then_by_sign_up(rig):
    await game(rig, {rig.cyd: 110, rig.ann: 62})
    dee = rig.discord.add_person("Dee")
    await begin_cup(rig, rig.ann, dee, rig.bob, rig.cyd)
    assert list(await matches(rig)) == [("Cyd", "Ann"), ("Dee", "Bob")]


async def test_the_reminder_pings_and_two_are_too_few(rig):
    await schedule(rig, rig.ann, rig.bob)
    await until(rig, TONIGHT - 600)
    assert "The cup starts" in rig.channel.messages[-1].content
    assert rig.channel.messages[-1].pinged == [rig.ann, rig.bob]
    await until(rig, TONIGHT)
    assert "it takes three" in rig.channel.messages[-1].content


async def test_a_tie_is_played_again_with_seats_swapped_and_an_ended_match_too(rig):
    await begin_cup(rig)
    thread = await thread_of(rig, rig.bob)
    await win(rig, rig.bob, rig.cyd, tie=True)
    assert await matches(rig) == {("Cyd", "Bob"): thread}
    await rig.command(rig.mod, "end", channel=thread)
    await ticks(rig, 2, 1)
    assert await matches(rig) == {("Cyd", "Bob"): thread}
    assert sum("game 3" in message.content for message in thread.messages) == 1


async def test_two_who_never_come_are_both_out_and_give_a_bye(rig):
    await begin_cup(rig, pace="blitz")
    thread = await thread_of(rig, rig.bob)
    await ticks(rig, 6, 21)
    assert "both are out" in thread.messages[-1].content
    assert "**Ann** wins the cup" in crowns(rig)[0].content
    found = await rig.bot.services.stats.milestones(rig.guild.id, rig.ann.id, rig.ann.id)
    assert "cup" in found.reached
    assert "Cups won: **1**" in (await rig.command(rig.ann, "stats")).message.text
    assert "Cups won" not in (await rig.command(rig.bob, "stats")).message.text


async def test_one_timeout_is_forgiven_and_two_put_a_player_out(rig):
    await begin_cup(rig, pace="blitz")
    thread = await thread_of(rig, rig.bob)
    await rig.wait(21)
    await rig.turn(rig.cyd, rig.board(thread))
    assert list(await matches(rig)) == [("Bob", "Cyd")]
    await rig.wait(21)
    await ticks(rig, 2, 1)
    assert list(await matches(rig)) == [("Ann", "Cyd")]


async def test_with_nobody_left_it_says_so(rig):
    await begin_cup(rig, pace="blitz")
    page = await status(rig, rig.ann)
    await rig.tap(rig.ann, ":drop-out", page)
    await rig.tap(rig.ann, ":confirm", page)
    assert "You are out" in page.text
    await ticks(rig, 6, 21)
    assert "nobody was left" in rig.channel.messages[-1].content


async def test_the_winner_by_forfeit_may_play_on_only_until_their_next_match(rig):
    dee = rig.discord.add_person("Dee")
    await begin_cup(rig, rig.ann, rig.bob, rig.cyd, dee)
    thread = await thread_of(rig, rig.ann)
    for person in (rig.ann, dee):
        await rig.turn(person, rig.board(thread))
    assert refused(await rig.command(dee, "leave"), "cup-in-match", channel=f"<#{thread.id}>")
    await rig.command(dee, "leave", channel=thread)
    await ticks(rig, 2, 1)
    assert list(await matches(rig)) == [("Ann", "Dee"), ("Bob", "Cyd")]
    await win(rig, rig.bob, rig.cyd)
    assert list(await matches(rig)) == [("Ann", "Bob")]


@pytest.mark.parametrize("moderator", [False, True])
async def test_whoever_goes_just_as_the_cup_looks_at_their_walkover_is_out_too(
    rig, monkeypatch, moderator
):
    await begin_cup(rig)
    thread, tables = await thread_of(rig, rig.bob), rig.bot.services.tables
    await rig.turn(rig.bob, rig.board(thread))
    read = tables.readable

    def go(table):
        if moderator:
            return seating.kick(table, rig.mod.id, rig.bob.id, moderator=True)
        return seating.leave(table, rig.bob.id)

    async def read_and_go(game_ids):
        found = await read(game_ids)
        for table in found:
            if table.is_open and len(table.people) == 1:
                await tables.change(table.id, go)
        return found

    monkeypatch.setattr(tables, "readable", read_and_go)
    await rig.command(rig.cyd, "leave", channel=thread)
    await ticks(rig, 3, 1)
    assert await matches(rig) == {}
    assert "**Ann** wins the cup" in crowns(rig)[0].content


async def test_a_kick_a_ban_and_a_deletion_take_entrants_out_for_good(rig):
    others = [rig.discord.add_person(name) for name in ("Dee", "Eve")]
    await begin_cup(rig, rig.ann, rig.bob, rig.cyd, *others)
    assert list(await matches(rig)) == [("Dee", "Eve"), ("Bob", "Cyd")]
    assert refused(await rig.command(rig.bob, "kick", player=rig.ann), "no-game-here")
    assert "out of the cup" in await said(rig, rig.mod, "kick", player=rig.ann)
    exported = await stored_about(rig.bot.services, rig.ann.id)
    assert [(each["seed"], each["withdrawn"]) for each in exported["sign_ups"]] == [(1, 1)]
    await rig.command(rig.mod, "ban", player=rig.bob)
    await rig.command(rig.mod, "ban", player=rig.bob, off=True)
    await erase(rig, others[0])
    await ticks(rig, 3, 1)
    assert list(await matches(rig)) == [("Cyd", "Eve")]
    assert "Dee" not in brackets(rig)[0].text


async def test_a_void_changes_no_bracket(rig):
    await begin_cup(rig)
    game_id = (await rig.table(rig.board(await thread_of(rig, rig.bob)))).id
    await win(rig, rig.cyd, rig.bob)
    await rig.command(rig.mod, "void", game=game_id)
    await ticks(rig, 2, 1)
    assert list(await matches(rig)) == [("Ann", "Cyd")]


async def test_a_moderator_who_is_still_in_cannot_kick_a_way_to_the_crown(rig):
    await begin_cup(rig, rig.ann, rig.mod, rig.bob)
    thread = await thread_of(rig, rig.bob)
    assert refused(await rig.command(rig.mod, "kick", player=rig.ann), "cup-stake")
    await rig.turn(rig.mod, rig.board(thread))
    await rig.turn(rig.bob, rig.board(thread), pick=-1)
    await rig.command(rig.mod, "kick", player=rig.bob, channel=thread)
    await ticks(rig, 2, 1)
    assert list(await matches(rig)) == [(rig.mod.name, "Bob")]


async def test_one_timeout_and_a_rival_who_leaves_put_nobody_else_out(rig):
    await begin_cup(rig, pace="blitz")
    thread = await thread_of(rig, rig.bob)
    await rig.turn(rig.bob, rig.board(thread))
    await rig.wait(21)
    await rig.command(rig.bob, "leave", channel=thread)
    await ticks(rig, 2, 1)
    assert list(await matches(rig)) == [("Ann", "Cyd")]
    assert "needs no more play" in rig.board(thread).text


async def test_a_winner_by_forfeit_who_then_has_a_bye_is_in_one_game_only(rig):
    seeds = {seed: rig.discord.add_person(f"P{seed}") for seed in range(1, 9)}
    await begin_cup(rig, *seeds.values(), pace="slow")
    thread = await thread_of(rig, seeds[1])
    for seed in (1, 8):
        await rig.turn(seeds[seed], rig.board(thread))
    for seed in (5, 4, 8, 7, 6, 3):
        place = rig.channel if seed == 4 else await thread_of(rig, seeds[seed])
        await rig.command(seeds[seed], "leave", channel=place)
        await ticks(rig, 3, 1)
    assert list(await matches(rig)) == [("P1", "P2")]
