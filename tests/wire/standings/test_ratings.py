"""The rating ladder and `skill`, as players meet them."""

from statistics import fmean

from tests.wire.loaded import erase, fill_cards, game, listed, said


async def test_the_final_board_shows_each_rating_and_its_change(rig_on_each_database):
    rig = rig_on_each_database
    await game(rig, {rig.ann: 110, rig.bob: 62})
    assert "🥇 **Ann** 110 · rating 1019 (+19)" in rig.board().text
    assert "🥈 **Bob** 62 · rating 981 (−19)" in rig.board().text
    await game(rig, {rig.ann: 62, rig.bob: 110})
    assert "🥇 **Bob** 110 · rating 1000 (+19)" in rig.board().text


async def test_a_tie_between_equals_moves_nobody(rig):
    await game(rig, {rig.ann: 110, rig.bob: 110})
    assert await listed(rig, by="rating") == [
        "🥇 Ann · 1000? after 1 game",
        "🥇 Bob · 1000? after 1 game",
    ]


async def test_leaving_while_ahead_is_rated_as_a_loss(rig):
    await rig.begin(rig.ann, rig.bob)
    await fill_cards(rig, {rig.ann: 110, rig.bob: 18}, until_round=3)
    await rig.command(rig.ann, "leave")
    await fill_cards(rig, {rig.bob: 18})
    assert await listed(rig, by="rating") == [
        "🥇 Bob · 1019? after 1 game",
        "🥈 Ann · 981? after 1 game",
    ]
    assert [line[:5] for line in await listed(rig, by="skill")] == ["🥇 Bob"]


async def test_deleting_ones_data_in_a_game_still_gives_the_other_their_win(rig):
    await rig.begin(rig.ann, rig.bob)
    await fill_cards(rig, {rig.ann: 110, rig.bob: 18}, until_round=3)
    await erase(rig, rig.ann)
    await fill_cards(rig, {rig.bob: 18})
    assert await listed(rig, by="rating") == ["🥇 Bob · 1019? after 1 game"]


async def test_a_rating_is_provisional_for_ten_games_and_ranks_below_the_settled_ones(rig):
    await game(rig, {rig.cyd: 110, rig.mod: 62})
    for _ in range(9):
        await game(rig, {rig.ann: 62, rig.bob: 62})
    assert "Rating: **1000** · provisional\n-# Rises with wins · 9 games" in await said(
        rig, rig.ann, "stats"
    )
    await game(rig, {rig.ann: 62, rig.bob: 62})
    assert "rating 1000 (+0)" in rig.board().text
    assert await listed(rig, by="rating", period="today") == [
        "🥇 Ann · 1000 after 10 games",
        "🥇 Bob · 1000 after 10 games",
        "🥉 Cyd · 1019? after 1 game",
        "`4.` Mod · 981? after 1 game",
    ]


async def test_each_rule_set_and_server_has_its_own_ladder(rig):
    elsewhere = rig.discord.add_guild().add_channel()
    for options in ({}, {"rules": "polish"}, {"channel": elsewhere}):
        await game(rig, {rig.ann: 110, rig.bob: 62}, **options)
        assert "rating 1019 (+19)" in rig.board(options.get("channel")).text


async def test_skill_is_the_optimal_mean_less_what_is_given_away_alone_or_with_people(rig):
    await game(rig, {rig.ann: 110})
    await game(rig, {rig.ann: 116, None: 18}, computer="easy")
    assert (await listed(rig, by="skill"))[0].endswith("?")
    await game(rig, {rig.ann: 1465, rig.bob: 18})
    rows = await rig.rows("SELECT given_away FROM results WHERE user_id = ?", rig.ann.id)
    like = f"{254.5877 - fmean(row[0] for row in rows):.0f}"
    assert (await listed(rig, by="skill"))[0] == f"🥇 Ann · plays like a {like}"
    assert f"Skill: **{like}**\n-# Score at normal luck · 3 games" in await said(
        rig, rig.ann, "stats"
    )


async def test_a_card_with_a_timeout_on_it_does_not_count_toward_skill(rig):
    late, prompt = await rig.begin(rig.ann, rig.bob)
    await rig.wait(121)
    await fill_cards(rig, {late: 62, prompt: 62})
    assert [line[:5] for line in await listed(rig, by="skill")] == [f"🥇 {prompt.name}"]
    assert len(await listed(rig, by="rating")) == 2
