"""A night's posts as Chromium lays them out. `SCREENSHOTS` names a folder to keep pictures in."""

import pytest

from bot.i18n import LANGUAGES
from tests.browser import DESKTOP, SMALL_PHONE
from tests.wire.loaded import HANDS
from tests.wire.nights.evenings import MINUTE, listing, play_out, until
from tests.wire.screens import must_fit, put, screen  # noqa: F401

NAMES = "Vic Dee Zsófia Bartłomiej Eve Kinga Mo Gergő Ola Tom Réka Jan Lili Max Iga Pál Uma"


@pytest.mark.parametrize(
    ("language", "device"), [*((each, SMALL_PHONE) for each in LANGUAGES), ("en", DESKTOP)]
)
async def test_each_post_of_a_night_of_twenty_is_one_screen(screen, open_page, language, device):  # noqa: F811
    rig, locale = screen, {"en": "en-US"}.get(language, language)
    people = [rig.ann, rig.bob, rig.cyd, *map(rig.discord.add_person, NAMES.split())]
    rig.mod, rig.ann.permissions.manage_guild = rig.ann, True
    page = await open_page(rig.discord.url, **device)
    await page.locator("#locale").select_option(locale)
    await rig.discord.until(lambda: rig.ann.locale == locale)

    async def look(name, message=None):
        width = device["viewport"]["width"]
        await must_fit(
            page, message or rig.channel.messages[-1], f"night-{language}-{width}-{name}"
        )

    hour = (rig.clock.now() // 3600 + 3) * 3600
    role = rig.guild.add_role("Players", mentionable=True)
    options = {"time": f"{hour % 86400 // 3600:02.0f}", "games": 2, "weekly": True, "ping": role}
    answer = (await rig.command(rig.ann, "night", **options)).message
    await look("1-set", answer)
    answer.delete()
    [post] = rig.channel.messages
    for person in people[::-1]:
        call = await rig.tap(person, ":attend", post)
    await look("2-signed-up", call.messages[-1])
    await look("2-signed-up", post)
    await until(rig, hour - 10 * MINUTE)
    await look("3-reminder")
    await until(rig, hour)
    await look("4-begun")
    totals = sorted(HANDS)[:-1]
    await play_out(rig, {person: totals[n % 5] for n, person in enumerate(people)})
    await look("5-table")
    await rig.wait(MINUTE)
    await play_out(rig, {person: totals[n % 4 + (n == 4) * 4] for n, person in enumerate(people)})
    await look("6-crown")
    await look("7-list", listed := await listing(rig))
    await rig.tap(rig.ann, ":night-cancel", listed)
    await look("8-cancel", listed)


async def test_a_full_sign_up_of_long_names_is_one_screen(screen, open_page):  # noqa: F811
    rig = screen
    page = await open_page(rig.discord.url, **SMALL_PHONE)
    await rig.command(rig.mod, "night", time="20")
    [post] = rig.channel.messages
    for n in range(50):
        await rig.tap(rig.discord.add_person(f"Wolfeschlegel{n}steinhausen"), ":attend", post)
    await must_fit(page, post, "night-full")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_party_of_twenty_lists_fewer_to_stay_on_one_screen(screen, open_page, language):  # noqa: F811
    rig = screen
    people = [rig.ann, rig.bob, rig.cyd, *map(rig.discord.add_person, NAMES.split())]
    page = await open_page(rig.discord.url, **SMALL_PHONE)
    await rig.command(rig.mod, "settings", language=language)
    await rig.begin(*people, mode="party", rules="classic", house="in_order extra")
    await put(rig, 4)
    assert rig.board().content.count("<@") == 20
    await must_fit(page, rig.board(), f"party-{language}")
