"""What a result and `stats` say of milestones, computers and the head-to-head."""

from tests.wire.loaded import daily, fill_cards, game, more_stats


async def against(rig, level, own, theirs):
    await rig.command(rig.ann, "start", computer=level)
    if rig.board().has(":begin"):
        await rig.tap(rig.ann, ":begin")
    return await fill_cards(rig, {rig.ann: own, None: theirs})


async def test_a_result_names_a_milestone_once_and_tells_how_two_people_stand(rig):
    await game(rig, {rig.ann: 1465, rig.bob: 62})
    await rig.restart()
    await rig.bot.publisher.draw((await rig.table()).id, force=True)
    assert rig.board().text.count("400 points") == 1
    assert "First meeting. **Ann** leads 1–0" in rig.board().text
    for ann, bob, line in (
        (1465, 62, "**Ann** leads 2–0, 2 in a row"),
        (62, 62, "**Ann** leads 2–0, 1 tie\n"),
        (62, 110, "**Ann** leads 2–1, 1 tie\n"),
        (62, 110, "All square at 2–2, 1 tie, 2 in a row for **Bob**"),
    ):
        game_id = await game(rig, {rig.ann: ann, rig.bob: bob})
        assert line in rig.board().text
        assert "400 points" not in rig.board().text
    await rig.command(rig.mod, "void", game=game_id)
    await rig.wait(11)
    assert "⚔️" not in rig.board().text


async def test_what_only_the_review_knows_comes_with_its_edit(rig, monkeypatch):
    reviews = rig.bot.services.coach.reviews

    class Flawless:
        luck = given_away = 0.0

    async def flawless(table, seats, log):
        return dict.fromkeys(await reviews(table, seats, log), Flawless)

    monkeypatch.setattr(rig.bot.services.coach, "reviews", flawless)
    for times in (1, 0):
        await game(rig, {rig.ann: 1465, rig.bob: 62})
        await rig.bot.services.reviews.store(await rig.table())
        assert rig.board().text.count("400 points · Under 5 points given away") == times


async def test_a_daily_result_names_them_and_its_share_does_not(rig):
    result = await daily(rig, rig.ann, 1465)
    assert "Five of a kind" in result.text
    assert "Five of a kind" not in (await rig.tap(rig.ann, ":share", result)).message.text


async def test_a_win_offers_the_next_computer_and_stats_keep_the_record(rig):
    won = await against(rig, "easy", 110, 62)
    assert rig.board().control(":step-up")["custom_id"] == f"1:{won}:normal:step-up"
    assert [each["style"] for each in rig.board().controls].count(1) == 1
    for level, own in (("easy", 18), ("hard", 62), ("perfect", 110)):
        await against(rig, level, own, 62)
        assert not rig.board().has(":step-up")
    assert "A win over the best computer" in rig.board().text
    record = "Won–lost–tied: Easy\xa0**1–1**, Hard\xa0**0–0–1**, Perfect\xa0**1–0**"
    assert record in (await more_stats(rig, rig.ann)).text
    await rig.command(rig.mod, "void", game=won)
    stats = (await rig.command(rig.ann, "stats")).message
    assert "Easy\xa0**0–1**" in (await more_stats(rig, rig.ann)).text
    page = (await rig.tap(rig.bob, ":milestones", stats)).message.text
    assert page.index("best computer") < page.index("Still to get") < page.index("400 points")
