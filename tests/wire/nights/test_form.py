"""Scheduling from a list, by its form. The rig starts on a Wednesday at noon, UTC."""

import pytest

from bot.i18n import LANGUAGES
from tests.rig import NOON
from tests.wire.nights.evenings import DAY, HOUR
from tests.wire.staging import EN, note, refused


async def opened(rig, kind="night", **where):
    page = note(await rig.command(rig.mod, kind, **where))
    return page, (await rig.tap(rig.mod, ":schedule", page)).form


async def plans(rig):
    return [each.plan for each in await rig.bot.services.nights.of_server(rig.guild.id)]


async def test_a_night_is_scheduled_from_an_empty_list_across_a_restart(rig):
    await rig.command(rig.mod, "settings", time_zone="Warsaw")
    page, form = await opened(rig)
    assert "Europe/Warsaw" in form.text
    await rig.restart()
    await rig.done(rig.mod.submit(form, when="next friday 8pm", games="2", often="weekly"))
    assert f"<t:{NOON + 2 * DAY + 7 * HOUR:.0f}:F>" in page.text
    [plan] = await plans(rig)
    assert (plan.channel_id, plan.games, plan.weekly) == (rig.channel.id, 2, True)
    await rig.tap(rig.mod, ":nights", page)
    assert EN("title-nights") in page.text
    assert (await rig.tap(rig.mod, ":schedule", page)).form


@pytest.mark.parametrize(
    ("when", "often", "weekly"),
    [("friday 8pm", [], False), ("fridays 8pm", [], True), ("fridays 8pm", "once", False)],
)
async def test_the_words_say_how_often_unless_the_menu_does(rig, when, often, weekly):
    _, form = await opened(rig)
    await rig.done(rig.mod.submit(form, when=when, often=often))
    assert [(plan.games, plan.weekly) for plan in await plans(rig)] == [(3, weekly)]


async def test_a_cup_has_the_servers_pace_unless_another_is_picked(rig):
    await rig.command(rig.mod, "settings", pace="slow")
    for answers in ({"when": "friday 8pm"}, {"when": "saturday 8pm", "pace": "blitz"}):
        page, form = await opened(rig, "cup")
        await rig.done(rig.mod.submit(form, **answers))
        assert EN("title-night-set--cup") in page.text
    assert [plan.cup_pace for plan in await plans(rig)] == ["slow", "blitz"]


@pytest.mark.parametrize("typed", ["fridey 20:30", "#1: 100% piątek", "8 🎲", "25", "é" * 400])
async def test_a_refused_time_comes_back_in_the_form_to_be_mended(rig, typed):
    page, form = await opened(rig)
    await rig.done(rig.mod.submit(form, when=typed, games="5", often="weekly"))
    assert EN("night-time-example") in page.text
    assert not await plans(rig)
    await rig.restart()
    form = (await rig.tap(rig.mod, ":schedule", page)).form
    assert form.fields["when"].get("value") == (typed if len(typed) < 400 else None)
    await rig.done(rig.mod.submit(form, when="friday 20:30"))
    assert [(plan.games, plan.weekly) for plan in await plans(rig)] == [(5, True)]


async def test_the_form_is_checked_as_the_options_are(rig):
    await rig.command(rig.mod, "night", time="friday 8pm")
    page, form = await opened(rig)
    await rig.done(rig.mod.submit(form, when="friday 8pm"))
    assert page.text == EN("error-night-exists")
    page, form = await opened(rig, "cup", channel=rig.channel.add_thread("aside"))
    await rig.done(rig.mod.submit(form, when="sunday 8pm"))
    assert page.text == EN("error-cup-needs-channel")
    page, form = await opened(rig)
    await rig.command(rig.mod, "settings", disallow_channel=rig.channel)
    await rig.done(rig.mod.submit(form, when="sunday 8pm"))
    assert page.text == EN("error-channel-barred")
    assert refused(await rig.tap(rig.mod, ":schedule", page), "channel-barred")
    assert len(await plans(rig)) == 1


async def test_someone_who_is_no_longer_an_admin_cannot_send_it(rig):
    _, form = await opened(rig)
    rig.mod.permissions.manage_guild = False
    assert refused(await rig.done(rig.mod.submit(form, when="8pm")), "admin-only")
    assert not await plans(rig)


async def test_full_lists_and_their_forms_are_within_discords_limits_in_each_language(rig):
    for hour in range(15, 20):
        await rig.command(rig.mod, "night", time=f"sunday {hour}:00")
    for language in LANGUAGES:
        rig.mod.locale = {"en": "en-US"}.get(language, language)
        page, form = await opened(rig)
        assert list(form.fields) == ["when", "games", "often"]
        assert len(page.components) < 5, "No row is left for Resume"
