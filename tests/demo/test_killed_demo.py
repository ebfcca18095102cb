"""`dicecup demo` in a process of its own, killed and started again under an open page."""

import asyncio
import json
import os
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from playwright.async_api import expect

from tests.browser import browser_fixture, play_as, send, tap
from tests.rig import TAP_GAP

TESTS = Path(__file__).parents[1]
expect.set_options(timeout=20_000)


class Demo:
    def __init__(self, folder):
        self.data = folder / "data"
        self.process = None

    async def start(self):
        """The demo points discord.py at its own loopback server."""
        variables = {
            "PYTHONPATH": str(TESTS.parent),
            "XDG_CACHE_HOME": os.environ["XDG_CACHE_HOME"],
        }
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot", "demo"),
            cwd=self.data.parent,
            env=variables,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        line = await asyncio.wait_for(self.process.stdout.readline(), 60)
        assert line, await self.process.stderr.read()
        return re.search(r"http://\S+", line.decode())[0]

    async def kill(self):
        """SIGKILL; gives what was logged."""
        self.process.kill()
        return (await self.process.communicate())[1].decode()

    def stored(self, sql):
        with closing(sqlite3.connect(self.data / "demo.db")) as db:
            return db.execute(sql).fetchall()


@browser_fixture
async def demo(tmp_path):
    demo = Demo(tmp_path)
    yield demo
    if demo.process and demo.process.returncode is None:
        await demo.kill()


def control(page, suffix):
    return page.locator(f'[data-control$="{suffix}"]')


async def pause():
    """The real demo goes by the real clock, so only waiting keeps two taps from being one."""
    await asyncio.sleep(TAP_GAP)


async def visit(page, name):
    await page.locator("#channels button", has_text=name).click()
    await expect(page.locator("#title")).to_contain_text(name)


async def chat(page):
    """The messages as drawn, less the countdowns."""
    return re.sub(r"<time.*?</time>", "", await page.locator("#messages").inner_html())


async def test_a_killed_demo_goes_on_in_mid_turn(demo, open_page):
    url = await demo.start()
    page = await open_page(url)
    await send(page, "/yahtzee-admin settings allow_channel:games")
    await page.locator(".private").wait_for()
    await send(page, "/yahtzee daily")
    await expect(page.locator(".private")).to_have_count(2)
    await visit(page, "games")
    await send(page, "/yahtzee start")
    await control(page, ":begin").wait_for()
    await play_as(page, "Bob")
    await send(page, "/yahtzee start")
    await tap(page, ":thread")
    await visit(page, "Bob")
    await pause()
    await tap(page, ":begin")
    await pause()
    await tap(page, ":0:roll")
    await control(page, ":1:hold:2").wait_for()
    async with page.expect_event("load"):
        await page.get_by_label("Language").select_option("pl")
        await page.reload()
    await expect(page.get_by_label("Language")).to_have_value("pl")
    await send(page, "/yahtzee daily")
    await pause()
    await page.locator('.private [data-control$=":0:roll"]').click()
    await page.locator('.private [data-control$=":1:roll"]').wait_for()
    public = page.locator(".message:not(.private)")
    hold = public.locator('[data-control$=":1:hold:2"]')
    free = await hold.get_attribute("class")
    await pause()
    await hold.click()
    await expect(hold).not_to_have_class(free)
    before, games = await chat(page), demo.stored("SELECT state FROM games ORDER BY id")

    assert await demo.kill() == ""
    await expect(page.locator("#notice")).not_to_be_empty()
    assert await demo.start() == url
    await expect(page.locator("#notice")).to_be_empty()
    assert await chat(page) == before
    await page.reload()
    await hold.wait_for()
    assert await chat(page) == before
    await expect(page.get_by_role("button", name="Bob", pressed=True)).to_be_visible()
    await expect(page.get_by_label("Language")).to_have_value("pl")
    await expect(page.locator(".message img").first).not_to_have_js_property("naturalWidth", 0)
    assert demo.stored("SELECT state FROM games ORDER BY id") == games

    for board in (public, page.locator(".private")):
        await pause()
        await board.locator('[data-control$=":1:roll"]').click()
        await board.locator('[data-control$=":2:roll"]').wait_for()
    assert sorted(demo.stored("SELECT held FROM moves")) == [("",), ("",), ("",), ("2",)]
    assert demo.stored("SELECT is_open FROM games") == [(1,)] * 3
    await play_as(page, "Ann")
    await expect(page.locator(".private")).to_have_count(0)
    await visit(page, "games")
    await tap(page, ":begin")
    await control(page, ":0:roll").wait_for()
    [(settings,)] = demo.stored("SELECT settings FROM guilds")
    here = await page.locator('#channels [aria-current="true"]').get_attribute("data-channel")
    assert json.loads(settings)["channels"] == [int(here)]
    assert await demo.kill() == ""


async def test_with_a_damaged_chat_a_game_comes_back_at_the_next_command(demo, open_page):
    page = await open_page(await demo.start())
    await send(page, "/yahtzee start")
    await tap(page, ":begin")
    await pause()
    await tap(page, ":0:roll")
    roll = await control(page, ":1:roll").get_attribute("data-control")
    await demo.kill()
    for file in demo.data.glob("demo-chat.*"):
        file.write_bytes(b"Not a database" * 99)
    page = await open_page(await demo.start())
    await send(page, "/yahtzee board")
    # A board that was behind at the kill comes back by itself first, and is then replaced.
    await expect(page.locator(".message")).to_have_text([re.compile("yahtzee board")])
    await tap(page, roll)
    await control(page, ":2:roll").wait_for()
    assert "The chat is damaged" in await demo.kill()

    for file in demo.data.glob("demo.db*"):
        file.unlink()
    page = await open_page(await demo.start())
    await expect(page.locator(".message")).to_have_count(0)


async def test_the_first_releases_database_opens_with_its_results(demo, open_page):
    demo.data.mkdir()
    with closing(sqlite3.connect(demo.data / "demo.db")) as db:
        db.executescript((TESTS / "golden" / "database-v1.sql").read_text(encoding="utf-8"))
    page = await open_page(await demo.start())
    await send(page, "/yahtzee leaderboard")
    await expect(page.locator(".embed")).to_contain_text("Bob")
    await send(page, "/yahtzee start")
    await tap(page, ":begin")
    await control(page, ":0:roll").wait_for()
    assert "Traceback" not in await demo.kill()
