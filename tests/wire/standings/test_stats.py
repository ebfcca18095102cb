"""`/yahtzee stats`, alone and head to head."""

import io
import re

import pytest
from PIL import Image

from bot.store.queries import results, standings
from tests.store.made_up import result
from tests.wire.loaded import daily, erase, game, listed, more_stats, said


async def test_stats_with_no_games_say_how_to_begin(rig):
    assert await said(rig, rig.ann, "stats", player=rig.bob) == (
        f"**Bob** has not finished a game here yet. {rig.bot.slash.mention('start')} opens one."
    )
    await game(rig, {rig.ann: 62})
    assert "under these rules (Yacht)" in await said(rig, rig.ann, "stats", rules="yacht")


async def test_one_game_gives_its_figures_and_no_chart(rig):
    await game(rig, {rig.ann: 110})
    stats = (await rig.command(rig.ann, "stats")).message
    assert not stats.attachments
    assert stats.text.splitlines()[2:6] == [
        "🎲 Games played: **1**",
        "⭐ Best game: **110**",
        "📈 Average: **110.0**",
        "-# 1 game finished without hints",
    ]
    assert not stats.has(":scores:profile")
    assert "Wins" not in stats.text
    assert "Rating" not in stats.text
    assert "in a row" not in stats.text


async def test_stats_sum_up_every_kind_of_game(rig_on_each_database):
    rig = rig_on_each_database
    await daily(rig, rig.ann, 62)
    await rig.wait(86400)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await game(rig, {rig.ann: 1465, rig.bob: 62}, mode="party")
    await game(rig, {rig.ann: 18}, hints=True)
    await game(rig, {rig.ann: 110, rig.bob: 116})
    await game(rig, {rig.ann: 62}, rules="polish")
    [(luck,)] = await rig.rows(
        "SELECT SUM(luck) FROM results WHERE user_id = ? AND rules = 'classic'", rig.ann.id
    )

    stats = (await rig.command(rig.bob, "stats", player=rig.ann)).message
    assert stats.text.splitlines()[2:12] == [
        "🎲 Games played: **5**",
        "⭐ Best game: **1,465**",
        "📈 Average: **436.8**",
        "-# 4 games finished without hints",
        "🥇 Wins: **2**",
        "-# In 3 games against people",
        "🔥 Daily streak: **1**",
        "-# Longest so far: 1",
        "⚖️ Rating: **1000** · provisional",
        "-# Rises with wins · 2 games",
    ]
    assert "Also played: Polish (1)" in stats.text
    assert not stats.attachments

    scores = (await rig.tap(rig.cyd, ":scores:profile", stats)).message
    [chart] = (await rig.tap(rig.cyd, ":skill:profile", scores)).message.attachments
    assert "“plays like” in 4 games" in chart.description
    [chart] = scores.attachments
    assert chart.description.endswith("4 games: lowest 62, highest 1,465, latest 110.")

    games = (await rig.tap(rig.cyd, ":stats", stats)).message
    boxes = (await rig.tap(rig.cyd, ":boxes:profile", games)).message
    assert all(page.ephemeral and "## **Ann**" in page.text for page in (scores, games, boxes))
    assert "Wins in a row: **0**\n-# Longest so far: 2" in games.text
    assert f"Luck so far **{luck:+.1f}** points ({luck / 5:+.1f} a game)" in games.text
    assert "With people: 2, won 1\nParty: 1, won 1\nDaily: 1\nPractice: 1" in games.text
    assert "Upper bonus in **0%** of games\n🖐️ Fives of a kind: **13**" in boxes.text
    faces = (await rig.tap(rig.cyd, ":faces:profile", games)).message
    assert "Faces rolled (325 in all" in faces.text
    assert re.search(r"Large straight +24\.0\n", boxes.text)
    assert re.search(r"\n6 +104 +32\.0%", faces.text)


async def test_best_and_average_count_every_game_without_hints_unlike_the_leaderboards(rig):
    for total in (62, 109, 18):
        await game(rig, {rig.ann: total, rig.bob: 62})
    await game(rig, {rig.ann: 110})
    await daily(rig, rig.ann, 116)
    await game(rig, {rig.ann: 1465}, hints=True)
    figures = "Best game: **116**\n📈 Average: **83.0**\n-# 5 games finished without hints"
    assert figures in await said(rig, rig.ann, "stats")
    assert (await listed(rig, by="best"))[0] == "🥇 Ann · 110"
    assert (await listed(rig, by="average"))[0] == "🥇 Ann · 63.0 over 3 games"


@pytest.mark.parametrize("dice", ["bot", "real"])
async def test_milestones_are_there_with_no_game(rig, dice):
    stats = (await rig.command(rig.ann, "stats", dice=dice)).message
    own = (await rig.tap(rig.ann, ":milestones", stats)).message.text
    assert own.startswith("Milestones · 0/13\n**Ann**\n**Still to get**")
    assert "Former player" not in (await rig.tap(rig.bob, ":milestones", stats)).message.text


async def test_milestones_show_how_near_they_are_and_todays_game_only_to_its_player(rig):
    async def seen_by(person):
        return (await more_stats(rig, person, ":milestones", player=rig.ann)).text

    await daily(rig, rig.ann, 62)
    await game(rig, {rig.ann: 1465}, hints=True)
    await rig.wait(86400)
    await daily(rig, rig.ann, 116)
    own, others = await seen_by(rig.ann), await seen_by(rig.bob)
    assert "300 points\n-# \u2003\u2002▰▰▱▱▱▱ Best so far: 116" in own
    assert "300 points\n-# \u2003\u2002▰▱▱▱▱▱ Best so far: 62" in others
    assert "streak of 7\n-# \u2003\u2002▰▰▱▱▱▱ Streak now: 2" in own
    assert ("Today’s daily game" in own, "Today’s daily game" in others) == (False, True)
    await rig.wait(2 * 86400)
    later = await seen_by(rig.bob)
    assert ("Best so far: 116" in later, "Streak now" in later) == (True, False)


async def test_the_fewest_points_given_away_show_until_that_milestone_is_reached(rig):
    for total in (62, 110):
        await game(rig, {rig.ann: total})
    [(least,)] = await rig.rows("SELECT MIN(given_away) FROM results")
    page = (await more_stats(rig, rig.ann, ":milestones")).text
    assert f"given away\n-# \u2003\u2002▰▱▱▱▱▱ Best so far: {least:.1f}" in page


async def test_more_gives_nothing_of_one_who_has_deleted_their_data_since(rig):
    await game(rig, {rig.ann: 110})
    stats = (await rig.command(rig.ann, "stats")).message
    await erase(rig, rig.ann)
    more = (await rig.tap(rig.bob, ":stats", stats)).message
    assert more.text.startswith("**Former player** has not finished")


async def test_five_thousand_games_read_as_well(rig):
    rows = [
        result(rig.ann.id, n, guild_id=rig.guild.id, seat=0, score=150 + n % 200, won=n % 2, luck=1)
        for n in range(5000)
    ]
    summed = (standings.add(row, "all", 1) for row in rows)
    await rig.bot.services.db.write(*map(results.insert, rows), *summed)
    stats = (await rig.command(rig.ann, "stats")).message
    assert "Wins: **2,500**\n-# In 5,000 games against people" in stats.text
    assert "Best game: **349**\n📈 Average: **249.5**" in stats.text
    [chart] = (await rig.tap(rig.ann, ":scores:profile", stats)).message.attachments
    assert Image.open(io.BytesIO(chart.data)).format == "PNG"


async def test_a_dm_shows_ones_own_games_there_and_nobody_elses(rig):
    dm = rig.ann.dm
    await game(rig, {rig.ann: 110})
    await game(rig, {rig.ann: 62}, channel=dm)
    assert "Best game: **62**" in await said(rig, rig.ann, "stats", channel=dm)
    assert "only in a server" in await said(
        rig, rig.bob, "stats", player=rig.ann, channel=rig.bob.dm
    )


async def test_versus_gives_the_head_to_head_from_counted_games(rig):
    await game(rig, {rig.ann: 62, rig.bob: 18, rig.cyd: 116})
    await game(rig, {rig.ann: 110, rig.bob: 110})
    await game(rig, {rig.ann: 62, rig.bob: 109}, rules="polish")
    await game(rig, {rig.ann: 116, rig.bob: 18}, mode="party")
    await game(rig, {rig.ann: 18, rig.bob: 116}, hints=True)
    await game(rig, {rig.ann: 18, rig.cyd: 116})

    assert (await said(rig, rig.ann, "stats", versus=rig.bob)).splitlines() == [
        "Head to head",
        "### **Ann** 2 : 1 **Bob**",
        "4 games together · ties: 1",
        "Points a game together 87.5 : 63.8",
        "Latest for **Ann**, oldest first: ✅ ➖ ❌ ✅",
    ]
    polish = await said(rig, rig.cyd, "stats", player=rig.bob, versus=rig.ann, rules="polish")
    assert "**Bob** 1 : 0 **Ann**" in polish


async def test_versus_needs_two_people_who_have_met(rig):
    assert "two different players" in await said(rig, rig.ann, "stats", versus=rig.ann)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await erase(rig, rig.bob)
    assert "have not finished a counted game" in await said(rig, rig.ann, "stats", versus=rig.bob)
    assert "With people: 1, won 1" in (await more_stats(rig, rig.ann)).text
    assert "has not finished a game" in await said(rig, rig.bob, "stats")
