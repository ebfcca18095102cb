from tests.wire.staging import EN, half_way, near_the_end, note, refused, results, stage, totals


async def in_round_two(rig, totals):
    """Begin a game in which these people have these totals after one round."""
    seated = await rig.begin(*totals)
    for seat, person in enumerate(seated):
        await stage(rig, seat, chance=totals[person])
    return seated


async def at_half_time(rig, totals):
    """The same, with half of each card filled."""
    await half_way(rig, *(totals[person] for person in await rig.begin(*totals)))


async def test_a_leaver_comes_last_whatever_their_lead_and_it_counts_to_their_average(rig):
    await at_half_time(rig, {rig.ann: 30, rig.bob: 5})
    assert (await rig.command(rig.ann, "leave")).messages[0].text == "**Ann** left the game."
    assert EN("decided", name="**Bob**") in rig.board().text
    await rig.command(rig.bob, "end")
    assert await results(rig) == {rig.ann: (30, 2, 0), rig.bob: (5, 1, 1)}
    assert "**Bob** wins" in rig.board().text
    assert await rig.rows("SELECT user_id FROM results WHERE for_average = 1") == [(rig.ann.id,)]


async def test_leaving_in_round_one_costs_nothing_and_hands_over_no_win(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    await rig.command(first, "leave")
    assert refused(await rig.tap(first, ":join"), "cannot-return")
    table = await rig.play()
    assert await results(rig) == {second: (table.game.total(1), 1, 0)}


async def test_leaving_on_ones_own_turn_calls_the_next_player_with_a_full_clock(rig):
    first, second, _ = await in_round_two(rig, {rig.ann: 9, rig.bob: 9, rig.cyd: 9})
    await rig.tap(first, ":roll")
    await rig.wait(100)
    await rig.command(first, "leave")
    [board] = rig.boards()
    assert board.pinged == [second]
    assert totals(board) == [9, 9]
    assert first.name not in board.text
    assert (await rig.table()).timer.deadline == rig.clock.now() + 120
    assert refused(await rig.command(first, "leave"), "not-playing")


async def test_leaving_on_the_last_turn_ends_the_game(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await near_the_end(rig, 100, 200)
    await rig.choose(first, ":score", "ones")
    await rig.command(second, "leave")
    assert await results(rig) == {first: (100, 1, 1), second: (200, 2, 0)}
    assert "Game over" in rig.board().text


async def test_a_game_with_computers_ends_when_its_last_person_leaves(rig):
    await rig.begin(rig.ann, computer="easy")
    await rig.play(until_round=2)
    await rig.command(rig.ann, "leave")
    assert "Game over" in rig.board().text
    assert await rig.rows("SELECT place, won, for_wins FROM results") == [(2, 0, 0)]


async def test_ending_takes_everyone_and_gives_no_result(rig):
    await in_round_two(rig, {rig.ann: 5, rig.bob: 30})
    assert refused(await rig.command(rig.cyd, "end"), "not-playing")
    for _ in range(2):
        await rig.command(rig.ann, "end")
    assert "1 of 2 want to `/yahtzee end`" in rig.board().text
    assert (await rig.command(rig.bob, "end")).message.text == "**Bob** ended the game."
    assert EN("ending-ended") in rig.board().text
    assert (await rig.table()).seed.hex() in note(await rig.tap(rig.ann, ":fair")).text
    assert await results(rig) == {}
    assert refused(await rig.command(rig.ann, "end"), "no-game-here")


async def test_a_moderator_ends_a_game_unless_they_are_losing_it(rig):
    await in_round_two(rig, {rig.ann: 30, rig.mod: 5})
    assert note(await rig.command(rig.mod, "end")).text == EN("moderator-behind")
    assert "1 of 2 want to `/yahtzee end`" in rig.board().text
    await rig.command(rig.discord.add_person("Other", manage_messages=True), "end")
    assert "No result" in rig.board().text
    assert await results(rig) == {}


async def test_the_host_kicks_from_the_lobby_for_good(rig):
    await rig.command(rig.ann, "start")
    await rig.tap(rig.bob, ":join")
    assert refused(await rig.command(rig.bob, "kick", player=rig.ann), "kick-not-allowed")
    assert refused(await rig.command(rig.ann, "kick", player=rig.cyd), "target-not-playing")
    call = await rig.command(rig.ann, "kick", player=rig.bob)
    assert (call.message.text, call.message.pinged) == (
        "**Ann** removed **Bob** from the game.",
        [],
    )
    assert "Bob" not in rig.board().text
    assert refused(await rig.tap(rig.bob, ":join"), "cannot-return")
    await rig.tap(rig.ann, ":begin")
    assert refused(await rig.tap(rig.bob, ":join"), "cannot-return")


async def test_the_host_kicks_only_someone_who_is_behind_and_has_timed_out(rig):
    seated = await in_round_two(rig, {rig.ann: 200, rig.bob: 5})
    assert refused(await rig.command(rig.ann, "kick", player=rig.bob), "kick-needs-timeout")
    for person in seated:
        await (rig.turn(person) if person is rig.ann else rig.wait(120))
    await rig.command(rig.ann, "kick", player=rig.bob)
    assert EN("decided-short", boxes=5) in rig.board().text.replace("\n", " ")


async def test_a_moderators_kick_gives_its_target_no_result_and_a_seated_moderator_no_win(rig):
    await at_half_time(rig, {rig.ann: 5, rig.bob: 9, rig.mod: 30})
    await rig.command(rig.mod, "kick", player=rig.bob)
    await rig.command(rig.ann, "leave")
    await rig.command(rig.mod, "leave")
    assert await results(rig) == {rig.ann: (5, 2, 0), rig.mod: (30, 1, 0)}


async def test_the_game_ends_when_the_only_one_who_has_not_voted_leaves(rig):
    first, second, third = await rig.begin(rig.ann, rig.bob, rig.cyd)
    await rig.play(until_round=2)
    await rig.command(first, "end")
    await rig.command(second, "end")
    assert "2 of 3 want to `/yahtzee end`" in rig.board().text

    await rig.command(third, "leave")

    assert "ended early" in rig.board().text


async def test_a_vote_stays_when_another_leaves_and_never_costs_the_voter_a_win(rig):
    first, second, third = await rig.begin(rig.ann, rig.bob, rig.cyd)
    await rig.play(until_round=2)
    await rig.command(first, "end")
    await rig.command(third, "leave")
    assert "1 of 2 want to `/yahtzee end`" in rig.board().text
    await rig.command(second, "leave")
    assert (await rig.table()).decided
    assert "want to" not in rig.board().text


async def test_a_full_card_cannot_be_forfeited_by_leaving_before_the_others_finish(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await near_the_end(rig, 300, 100)
    await rig.choose(first, ":score", "ones")
    assert refused(await rig.command(first, "leave"), "card-full")
    await rig.choose(second, ":score", "ones")
    assert await results(rig) == {first: (300, 1, 1), second: (100, 2, 0)}


async def test_the_final_board_names_the_person_who_won_below_a_computer(rig):
    await rig.begin(rig.ann, rig.bob, computer="perfect")
    await rig.play(until_round=2)
    await half_way(rig, *(30 if player.level else 10 for player in (await rig.table()).players))
    await rig.command(rig.bob, "leave")
    assert EN("headline-among-people", names="**Ann**") in rig.board().text
    await rig.command(rig.ann, "leave")
    assert EN("headline-among-people", names="**Ann**") in rig.board().text
    assert (await results(rig))[rig.ann] == (10, 1, 1)


async def test_the_board_comes_back_under_an_announcement_and_pings_nobody_again(rig):
    await in_round_two(rig, {rig.ann: 5, rig.bob: 30})
    vote = (await rig.command(rig.ann, "end")).messages[0]
    assert rig.channel.messages[-2:] == [vote, *rig.boards()]
    assert rig.board().pinged == []
