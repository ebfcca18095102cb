"""Someone with a full card keeps their seat when they delete their data, but it has no id."""

from tests.wire.loaded import fill_cards
from tests.wire.nights.evenings import MINUTE, begin_night, posts, seated


async def end_game_and_erase(rig, monkeypatch, totals, person):
    """The deletion comes before the night hears that its game has ended."""
    parties = rig.bot.services.nights.parties
    step = parties.step

    async def overtaken(night):
        monkeypatch.setattr(parties, "step", step)
        await rig.bot.services.privacy.erase(person.id)
        return await step(night)

    monkeypatch.setattr(parties, "step", overtaken)
    await fill_cards(rig, totals)
    await rig.wait(1)


async def test_the_others_play_the_next_game(rig, monkeypatch):
    await begin_night(rig, rig.ann, rig.bob, rig.cyd)
    await end_game_and_erase(rig, monkeypatch, {rig.ann: 116, rig.bob: 62, rig.cyd: 62}, rig.cyd)
    assert len(posts(rig.channel, "night-next-game", game=2, games=3)) == 1
    await rig.wait(MINUTE)
    assert await seated(rig) == {rig.ann, rig.bob}


async def test_no_next_game_is_promised_to_the_one_who_is_left(rig, monkeypatch):
    await begin_night(rig, rig.ann, rig.bob)
    await end_game_and_erase(rig, monkeypatch, {rig.ann: 116, rig.bob: 62}, rig.bob)
    assert not posts(rig.channel, "night-next-game", game=2, games=3)
    assert posts(rig.channel, "night-winner", name="**Ann**")
