"""The admins' panel."""

import pytest

from bot.services.guilds import GuildSettings
from bot.ui.transport import ids
from tests.openapi import check_requests
from tests.wire.commands.test_admin import settings
from tests.wire.loaded import game
from tests.wire.staging import EN, note, refused
from tests.wire.standings.test_seasons import APRIL, MINUTE, prize as prize, set_up, tables, until


async def opened(rig, page=None, **options):
    panel = note(await rig.command(rig.mod, "settings", **options))
    if page:
        await rig.tap(rig.mod, f":{page}-page", panel)
    return panel


async def pick(rig, panel, suffix, picked):
    return await rig.done(rig.mod.pick(panel, suffix, picked))


async def season(rig):
    return await rig.bot.services.seasons.setup(rig.guild.id)


async def test_one_tap_posts_the_daily_game_and_the_season_here(rig):
    panel, older = await opened(rig), await opened(rig)
    assert not rig.channel.messages
    await rig.tap(rig.mod, ":recommended", panel)
    await rig.wait(MINUTE)
    assert f"Daily post: <#{rig.channel.id}>\nMonthly top 10: <#{rig.channel.id}>" in panel.text
    assert EN("season-unpinned-permission") in panel.text
    assert not panel.has(":recommended")
    posted = list(rig.channel.messages)
    assert [each.has(":daily") for each in posted].count(True) == len(tables(rig.channel)) == 1
    await rig.tap(rig.mod, ":recommended", older)
    await rig.wait(MINUTE)
    assert rig.channel.messages == posted


@pytest.mark.parametrize("permission", ["send_messages", "embed_links"])
async def test_where_the_bot_cannot_post_no_control_changes_anything(rig, permission):
    rig.channel.allow(**{permission: False})
    calls = [await rig.tap(rig.mod, ":recommended", await opened(rig))]
    for page in ("daily", "season"):
        panel = await opened(rig, page)
        calls.append(await pick(rig, panel, f":{page}-channel", rig.channel))
        assert not panel.picks
    assert all(refused(call, "cannot-post", channel=f"<#{rig.channel.id}>") for call in calls)
    assert (await settings(rig), await season(rig)) == (GuildSettings(), None)
    assert not rig.channel.messages


async def test_nothing_is_recommended_in_a_thread_or_over_an_admins_own_choice(rig):
    assert not (await opened(rig, channel=rig.channel.add_thread("aside"))).has(":recommended")
    assert (await opened(rig, daily_channel=rig.channel)).has(":recommended")
    assert not (await opened(rig, daily_channel=rig.guild.add_channel())).has(":recommended")


async def test_the_controls_set_what_the_typed_options_do_across_a_restart(rig):
    panel = await opened(rig)
    await rig.choose(rig.mod, ":set-language", "pl", panel)
    assert "Polski" in panel.text
    await rig.tap(rig.mod, ":rules-page", panel)
    await rig.restart()
    await rig.choose(rig.mod, ":default-rules", "classic", panel)
    await rig.choose(rig.mod, ":default-pace", "slow", panel)
    await rig.done(rig.mod.choose(panel, ":default-house", "locked", "in_order"))
    await rig.tap(rig.mod, ":setup", panel)
    await rig.tap(rig.mod, ":zone-page", panel)
    await rig.choose(rig.mod, ":set-zone", "Asia/Tokyo", panel)
    assert "`Asia/Tokyo` · now 21:00" in panel.text
    house = ("in_order", "locked")
    assert await settings(rig) == GuildSettings("pl", "classic", "slow", "Asia/Tokyo", house=house)
    panel = await opened(rig, "rules")
    await rig.done(rig.mod.choose(panel, ":default-house"))
    await rig.choose(rig.mod, ":default-rules", "auto", panel)
    assert await settings(rig) == GuildSettings("pl", None, "slow", "Asia/Tokyo")


async def test_every_listed_zone_is_taken_and_any_other_can_be_typed(rig):
    panel = await opened(rig, "zone")
    for option in panel.control(":set-zone")["options"]:
        await rig.choose(rig.mod, ":set-zone", option["value"], panel)
        assert (await settings(rig)).time_zone == option["value"]
    form = (await rig.tap(rig.mod, ":type-zone", panel)).form
    await rig.done(rig.mod.submit(form, zone="Lima"))
    assert "`America/Lima`" in panel.text
    assert refused(await rig.done(rig.mod.submit(form, zone="Mars")), "no-such-zone")
    assert (await settings(rig)).time_zone == "America/Lima"


async def test_the_daily_post_is_placed_and_turned_off(rig):
    hall, panel = rig.guild.add_channel("hall"), await opened(rig, "daily")
    hall.allow(read_message_history=False)
    call = await pick(rig, panel, ":daily-channel", hall)
    assert note(call).text == EN("missing-history", channels=f"<#{hall.id}>")
    assert hall.messages[0].text == EN("daily-here")
    shown = panel.control(":daily-channel")["default_values"]
    assert shown == [{"id": str(hall.id), "type": "channel"}]
    await rig.tap(rig.mod, ":daily-off", panel)
    assert EN("panel-post-off") in panel.text
    assert await settings(rig) == GuildSettings()


async def test_a_bare_season_only_shows(rig, prize):
    assert EN("panel-post-off") in note(await rig.command(rig.mod, "season")).text
    await rig.wait(MINUTE)
    assert (await season(rig), rig.channel.messages) == (None, [])
    hall = rig.guild.add_channel("hall")
    await set_up(rig, channel=hall, role=prize)
    hall.messages[0].delete()
    shown = note(await rig.command(rig.mod, "season")).text
    assert f"<#{hall.id}>" in shown
    assert f"<@&{prize.id}>" in shown
    assert hall.messages == rig.channel.messages == []


async def test_the_season_gets_a_channel_and_a_safe_role_and_loses_each(rig, prize):
    hall, panel = rig.guild.add_channel("hall"), await opened(rig, "season")
    await pick(rig, panel, ":season-channel", hall)
    call = await pick(rig, panel, ":season-role", rig.admins)
    assert refused(call, "season-role", reason=EN("role-powerful"))
    assert ((await season(rig)).role_id, panel.picks) == (None, {})
    await pick(rig, panel, ":season-role", prize)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await until(rig, APRIL)
    assert prize.members == {rig.ann}
    await rig.tap(rig.mod, ":season-no-role", panel)
    assert (prize.members, len(tables(hall))) == (set(), 1)
    assert EN("season-no-role") in panel.text
    older = await opened(rig, "season")
    await rig.tap(rig.mod, ":season-off", panel)
    await pick(rig, older, ":season-role", prize)
    assert (await season(rig), tables(hall), tables(rig.channel)) == (None, [], [])


async def test_pickers_show_no_deleted_channel_or_role(rig, prize):
    hall = rig.guild.add_channel("hall")
    await set_up(rig, channel=hall, role=prize)
    check_requests(rig.discord.requests)
    hall.delete()
    prize.delete()
    panel = await opened(rig, "season")
    assert [each["default_values"] for each in panel.controls[:2]] == [[], []]
    assert EN("role-gone") in panel.text


async def test_every_tap_needs_manage_server(rig):
    panels = [await opened(rig, page) for page in (None, "rules", "zone", "daily", "season")]
    names = {ids.parse(each["custom_id"])[0] for panel in panels for each in panel.controls}
    assert {each.for_admins for name in names for each in rig.bot.router.handlers[name]} == {True}
    home, daily = await opened(rig), await opened(rig, "daily")
    rig.mod.permissions.manage_guild = False
    assert refused(await rig.tap(rig.mod, ":recommended", home), "admin-only")
    assert refused(await pick(rig, daily, ":daily-channel", rig.channel), "admin-only")
    assert (await settings(rig), await season(rig)) == (GuildSettings(), None)


async def test_the_panel_comes_in_plain_text_and_leads_to_nights_and_cups(rig):
    await rig.tap(rig.mod, ":on:plain", note(await rig.command(rig.mod, "me")))
    for page in (None, "rules", "zone", "daily", "season"):
        panel = await opened(rig, page)
        assert panel.content
        assert not panel.embeds
    for suffix, words in ((":nights", EN), (":cups", EN.under("cup"))):
        call = await rig.tap(rig.mod, suffix, await opened(rig))
        assert words("nights-none") in call.message.text
