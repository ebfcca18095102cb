"""Every text that a person can send has a limit, which Discord is told and the bot checks too."""

import pytest

from bot.demo.commands import STRING, runnable
from bot.i18n import LANGUAGES, words_in
from bot.ui.text.house import rules_name
from tests.engine.scripted import MIXES
from tests.wire.real.kitchen import sit_down
from tests.wire.staging import refused

LONGEST = 400
FLOOD = "é " * 3000


def text_options(rig):
    return [
        (command, name, option)
        for command in runnable(rig.discord.commands)
        for name, option in command.options.items()
        if option["type"] == STRING and "choices" not in option
    ]


async def test_every_text_option_states_its_limit(rig):
    found = text_options(rig)
    assert {name for _, name, _ in found} >= {"house", "guests", "game", "time", "time_zone"}
    assert {option.get("max_length") for _, _, option in found} == {LONGEST}


async def test_a_longer_option_is_refused_unread_if_discord_lets_it_through(rig):
    for command, name, option in text_options(rig):
        option.pop("max_length", None)
        others = {"player": rig.bob} if command.name == "yahtzee challenge" else {}
        call = await rig.done(rig.mod.command(rig.channel, command.name, **others, **{name: FLOOD}))
        assert refused(call, "too-long", longest=LONGEST), (command.name, name)


async def test_a_longer_option_gets_no_suggestions(rig):
    async def suggested(typed):
        return (await rig.ann.autocomplete(rig.channel, "yahtzee rules", house=typed)).choices

    assert await suggested("locked".ljust(LONGEST))
    assert await suggested("locked".ljust(LONGEST + 1)) == []


async def test_an_option_of_just_the_limit_is_read(rig):
    call = await rig.command(rig.ann, "rules", house="locked".ljust(LONGEST, ","))
    assert "Locked holds" in call.message.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_limit_is_twice_the_longest_name_of_a_mix(language):
    words = words_in(language, "yahtzee")
    assert max(len(rules_name(rules.key, words)) for rules in MIXES) * 2 < LONGEST


async def test_a_longer_field_of_a_form_is_refused_unread(rig):
    await sit_down(rig)
    form = (await rig.tap(rig.ann, ":enter")).form
    assert form.fields["dice"].pop("max_length") == LONGEST
    call = await rig.done(rig.ann.submit(form, dice="66352".ljust(LONGEST + 1)))
    assert refused(call, "too-long", longest=LONGEST)
    assert (await rig.table()).game.seats[0].turn.dice == ()


async def test_the_admins_commands_are_for_servers_by_their_contexts(rig):
    [admins] = (each for each in rig.discord.commands if each["name"] == "yahtzee-admin")
    assert admins["contexts"] == [0]
    assert not any("dm_permission" in each for each in rig.discord.commands)
