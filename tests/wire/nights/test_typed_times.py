"""A `time` with a day or a zone in it. The rig starts on a Wednesday at noon, UTC."""

from tests.rig import NOON
from tests.wire.nights.evenings import DAY, HOUR
from tests.wire.staging import EN, note, refused


async def test_the_answer_shows_the_moment_that_was_understood(rig):
    for options, shown, after in (
        ({"day": "friday", "time": "midnight"}, "Saturday 00:00", 2 * DAY + 12 * HOUR),
        ({"time": "friday 9pm EST"}, "Saturday 01:00", 2 * DAY + 13 * HOUR),
        ({"time": f"<t:{NOON + 5 * DAY:.0f}:F>"}, "Monday 12:00", 5 * DAY),
    ):
        answer = note(await rig.command(rig.mod, "night", **options)).text
        assert f"**{shown}**" in answer
        assert f"<t:{NOON + after:.0f}:F>" in answer
        assert (EN("night-converted") in answer) == ("EST" in options["time"])


async def test_a_refusal_names_its_cause_and_schedules_nothing(rig):
    call = await rig.command(rig.mod, "night", day="monday", time="friday 8pm")
    assert refused(call, "night-time-days")
    call = await rig.command(rig.mod, "night", time="8pm **Később**")
    assert refused(call, "night-time")
    call = await rig.command(rig.mod, "night", time="8pm Később")
    assert refused(call, "night-time-word", word="Később")
    assert not await rig.bot.services.nights.of_server(rig.guild.id)


async def test_next_is_never_today_and_the_answer_has_the_date(rig):
    answer = note(await rig.command(rig.mod, "night", time="next wednesday 8pm")).text
    assert f"<t:{NOON + 7 * DAY + 8 * HOUR:.0f}:F>" in answer


async def test_a_plural_day_is_weekly_unless_the_option_says_otherwise_or_it_is_a_cup(rig):
    await rig.command(rig.mod, "night", time="thursdays 8pm")
    await rig.command(rig.mod, "night", time="fridays 8pm", weekly=False)
    assert EN("cup-once") in note(await rig.command(rig.mod, "cup", time="saturdays 8pm")).text
    events = await rig.bot.services.nights.of_server(rig.guild.id)
    assert [each.plan.weekly for each in events] == [True, False, False]


async def test_a_refusal_quotes_the_word(rig):
    assert "“**in**”" in note(await rig.command(rig.mod, "night", time="in 2 hours")).text
