"""The champion's role during a reign."""

import pytest

from tests.wire.loaded import game
from tests.wire.nights.evenings import posts
from tests.wire.staging import EN
from tests.wire.standings.test_seasons import APRIL, HOUR, MINUTE, restart, set_up, until


async def crown(rig):
    """Make Ann the champion, and give her role."""
    prize = rig.guild.add_role("Champion")
    rig.own_role = rig.guild.add_role("Dicecup", rig.discord.bot, manage_roles=True)
    rig.guild.add_role("Admins", rig.mod, manage_roles=True)
    await set_up(rig, role=prize)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await until(rig, APRIL)
    return prize


async def heard(rig):
    """Wait until the bot has acted on the events so far."""
    await rig.command(rig.cyd, "help")


async def test_a_server_that_requires_two_factors_is_told_that_this_is_the_cause(rig):
    rig.guild.requires_two_factor = True
    prize = await crown(rig)
    assert len(posts(rig.channel, "role-two-factor")) == 1
    assert not (prize.members or posts(rig.channel, "role-permission"))
    rig.guild.requires_two_factor = False
    await rig.wait(HOUR)
    assert prize.members == {rig.ann}
    rig.guild.requires_two_factor = True
    assert EN("role-two-factor") in (await set_up(rig, off=True)).message.text


@pytest.mark.parametrize("given_while_away", [False, True])
async def test_a_champion_who_comes_back_gets_it(rig_on_each_database, given_while_away):
    rig = rig_on_each_database
    prize = await crown(rig)
    for person in (rig.ann, rig.bob):
        person.leave(rig.guild)
    if given_while_away:
        await set_up(rig, off=True)
        await set_up(rig, role=prize)
    await rig.wait(HOUR)
    for person in (rig.bob, rig.ann):
        assert not prize.members
        person.come_back(rig.guild)
        await rig.command(person, "help")
    assert prize.members == {rig.ann}

    prize.take(rig.ann)
    await rig.command(rig.ann, "help")
    await rig.wait(HOUR)
    assert not prize.members


@pytest.mark.parametrize("in_a_channel", [False, True])
async def test_a_role_with_powers_is_taken_back_and_explained_once_each_time(rig, in_a_channel):
    prize = await crown(rig)

    async def empower(on):
        if in_a_channel:
            prize.allow_in(rig.channel, manage_messages=on)
        else:
            prize.edit(ban_members=on)
        await heard(rig)

    for times in (1, 2):
        await empower(True)
        assert not prize.members
        await rig.wait(MINUTE)
        told = posts(rig.channel, "season-role-taken")
        await restart(rig, HOUR)
        assert posts(rig.channel, "role-powerful") == told
        assert (len(told), told[-1].pinged_roles, prize.members) == (times, [], set())
        await empower(False)
        assert prize.members == {rig.ann}


async def test_the_hourly_check_finds_powers_that_the_bot_missed(rig):
    prize = await crown(rig)
    await rig.stop_bot()
    prize.edit(administrator=True)
    await rig.start_bot()
    await restart(rig, HOUR)
    assert (prize.members, len(posts(rig.channel, "season-role-taken"))) == (set(), 1)

    rig.ann.leave(rig.guild)
    rig.ann.come_back(rig.guild)
    await rig.command(rig.ann, "help")
    assert not prize.members


async def test_a_role_that_cannot_be_taken_is_said_to_be_stuck_and_taken_later(rig):
    prize = await crown(rig)
    prize.edit(position=9, kick_members=True)
    await heard(rig)
    await rig.wait(MINUTE)
    [told] = posts(rig.channel, "role-powerful")
    assert EN("role-too-high") in told.text
    assert EN("season-role-taken") not in told.text
    prize.edit(position=1)
    await heard(rig)
    await rig.wait(HOUR)
    assert (prize.members, posts(rig.channel, "role-powerful")) == (set(), [told])


async def test_a_harmless_change_leaves_the_role_alone(rig):
    prize = await crown(rig)
    prize.edit(add_reactions=True)
    prize.allow_in(rig.channel, attach_files=True)
    await heard(rig)
    await rig.wait(HOUR)
    assert (prize.members, posts(rig.channel, "role-powerful")) == ({rig.ann}, [])


@pytest.mark.parametrize("at_login", [False, True])
async def test_the_admin_is_told_which_channels_could_not_be_checked(rig, at_login):
    prize, staff = await crown(rig), rig.guild.add_channel("staff")
    staff.allow(view_channel=False)
    prize.allow_in(staff, manage_messages=True)
    await (rig.restart() if at_login else heard(rig))
    assert rig.bot.get_channel(staff.id).name == "___hidden___"
    unchecked = EN("season-unchecked", channels=f"<#{staff.id}>")
    assert unchecked in (await set_up(rig, role=prize)).message.text

    staff.allow(view_channel=True)
    await heard(rig)
    assert not prize.members
    assert unchecked not in (await set_up(rig)).message.text


async def test_no_page_names_a_hidden_channel(rig):
    staff = rig.guild.add_channel("staff")
    await rig.begin(rig.ann, rig.bob, channel=staff)
    await set_up(rig, channel=staff)
    await rig.command(rig.mod, "night", channel=staff, time="20:00")
    staff.allow(view_channel=False)
    for here in (staff, rig.channel):
        for name in ("games", "board", "start", "settings", "night", "season"):
            await rig.command(rig.ann if name == "games" else rig.mod, name, channel=here)
    await set_up(rig, channel=staff)
    assert not [each for each in rig.discord.requests if "___hidden___" in str(each.body)]
