"""Two people keep three games going for a week, in Chromium on a small phone."""

from tests.browser import SMALL_PHONE, choose, play_as, send, tap, use_app
from tests.wire.screens import FITS, answered, caught_up, misfits, put, screen as screen, shot
from tests.wire.watching import ticks

DAY = 86400


async def test_three_games_go_on_from_the_inbox_alone_across_restarts(screen, open_page):
    page, rig = await open_page(screen.discord.url, **SMALL_PHONE), screen

    async def follow_last_link():
        await page.locator("a.button").last.click()
        await caught_up(page)

    for rules in ("polish", "classic", "german"):
        await answered(
            rig, page, send(page, f"/yahtzee challenge player:@Bob pace:relaxed rules:{rules}")
        )
    await follow_last_link()
    await shot(page, "week-challenge")
    await play_as(page, "Bob")
    for _ in range(3):
        await answered(rig, page, send(page, "/yahtzee games"))
        await shot(page, "week-accept")
        await answered(rig, page, tap(page, ":join"))
    threads = rig.channel.threads
    for thread in threads:
        await put(rig, 6, message=rig.board(thread), five_of_a_kind=50, chance=250)

    for day in range(7):
        for person in (rig.ann, rig.bob):
            await play_as(page, person.name)
            await answered(rig, page, send(page, "/yahtzee games"))
            await shot(page, f"week-inbox-{person.name}")
            for game in range(3):
                await follow_last_link()
                rolled = await answered(rig, page, tap(page, ":roll"))
                assert await misfits(page, rig.board(rolled.channel)) == FITS
                await answered(rig, page, choose(page, ":score"))
                await shot(page, f"week-moved-{person.name}-{game}")
            await rig.restart(down_for=60 if day % 2 else 0)
            await rig.wait(DAY / 2)
    await ticks(rig, 3, 10)

    results = [message for thread in threads for message in thread.messages]
    assert [(each.has(":rematch"), each.pinged) for each in results] == [(True, [rig.ann])] * 3
    lines = [line for each in results for line in each.text.splitlines() if "🏅" in line]
    for person in (rig.ann, rig.bob):
        assert sum(person.name in line and "300 points" in line for line in lines) == 1
    await answered(rig, page, send(page, "/yahtzee games"))
    await shot(page, "week-results")
    await answered(rig, page, tap(page, ":rematch"))
    assert sum(rig.board(thread).has(":decline") for thread in threads) == 1


async def test_a_challenge_from_the_apps_menu_fits(screen, open_page):
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await use_app(page, "Bob", "Challenge to dice")
    await page.get_by_role("button", name="Accept").wait_for()
    assert await misfits(page, screen.board()) == FITS
