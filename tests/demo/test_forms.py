import os

import discord
import pytest
from discord import InteractionResponseType as Response
from playwright.async_api import expect

from bot.demo.limits import check_form
from bot.demo.web.page import open_demo
from bot.demo.wire import Refusal
from tests.browser import DESKTOP, SMALL_PHONE, send, submit, tap
from tests.demo.toy import order_form, running_toy
from tests.openapi import check_requests


@pytest.fixture
async def board(toy, channel, ann):
    return (await ann.command(channel, "toy order")).message


async def test_a_form_is_opened_and_submitted(standin, board, ann, heard):
    standin.tap_gap = 2
    opener = await ann.tap(board, ":order")
    form = opener.form
    assert (opener.response, form.custom_id, form.title) == (Response.modal, "toy:ordered", "Order")
    assert list(form.fields) == ["name", "size", "side", "note"]
    assert {"Your name", "Two to twelve letters", "Large", "No <b>ice</b>"} <= {
        *form.text.split("\n")
    }
    call = await ann.submit(form, name="Ann", side="rice")
    assert (call.response, call.form) == (Response.message_update, None)
    assert board.content == "Ann / large / rice / No <b>ice</b>"
    assert (call.id >> 22) - (opener.id >> 22) == 2000
    sent = await heard(call)
    assert (sent.type, sent.message.id) == (discord.InteractionType.modal_submit, board.id)
    name = {"type": 4, "id": 2, "custom_id": "name", "value": "Ann"}
    assert sent.data["components"][0] == {"type": 18, "id": 1, "component": name}
    with pytest.raises(discord.NotFound, match="Unknown Message"):
        await (await heard(opener)).edit_original_response(content="Hello")
    check_requests(each for each in standin.requests if each.name == "callback")


async def test_a_submit_that_discord_would_not_send(board, ann, bob):
    form = (await ann.tap(board, ":order")).form
    for wrong, complaint in [
        ({"name": ""}, "name is required"),
        ({"name": "A"}, "2 to 12"),
        ({"name": "A" * 13}, "2 to 12"),
        ({"name": "A\nn"}, "cannot be typed"),
        ({"size": []}, "size is required"),
        ({"size": "huge"}, "not among"),
        ({"size": ["small", "large"]}, "1 to 1"),
        ({"colour": "red"}, "not among"),
    ]:
        with pytest.raises(ValueError, match=complaint):
            ann.submit(form, **{"name": "Ann"} | wrong)
    with pytest.raises(ValueError, match="no such form"):
        bob.submit(form, name="Bob")


async def test_what_cannot_answer_a_submit(toy, channel, ann, heard):
    call = ann.command(channel, "toy manual")
    await (await heard(call)).response.send_modal(order_form("toy:manual"))
    response = (await heard(ann.submit(call.form, name="Ann"))).response
    with pytest.raises(discord.HTTPException, match="Not allowed here"):
        await response.send_modal(order_form())
    with pytest.raises(discord.HTTPException, match="No message opened"):
        await response.defer()
    await response.send_message("Thanks")


async def test_a_form_outlives_the_bot_its_token_and_its_message(standin, clock, ann, bob):
    ann.has_app = True
    chat = standin.add_chat(ann, bob)
    async with running_toy(standin):
        standin.commands[0] |= {"integration_types": [0, 1], "contexts": [0, 1, 2]}
        board = (await ann.command(chat, "toy order")).message
        form = (await bob.tap(board, ":order")).form
    clock.seconds += 3600
    standin.forget()
    async with running_toy(standin):
        call = await bob.submit(form, name="Bob", note="")
        assert (call.installer, board.content) == (ann, "Bob / large")
        board.delete()
        assert bob.submit(form, name="Bob").original is None
        await standin.until(lambda: standin.requests[-1].code == 50035)


async def test_a_form_keeps_the_first_contents_of_its_id(toy, channel, ann, bob, heard):
    async def title_shown(person, title, custom_id):
        call, form = person.command(channel, "toy manual"), order_form(custom_id)
        form.title = title
        await (await heard(call)).response.send_modal(form)
        return call.form.title

    assert await title_shown(ann, "First", "toy:one") == "First"
    assert await title_shown(ann, "Second", "toy:one") == "First"
    assert await title_shown(ann, "Second", "toy:two") == "Second"
    assert await title_shown(bob, "Second", "toy:one") == "Second"


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("title", "x" * 46),
        ("custom_id", ""),
        ("components", []),
        ("components.0.type", 1),
        ("components.0.label", "x" * 46),
        ("components.0.description", ""),
        ("components.0.description", "x" * 101),
        ("components.0.component.custom_id", "size"),
        ("components.0.component.label", "Name"),
        ("components.0.component.placeholder", "x" * 101),
        ("components.0.component.min_length", 13),
        ("components.0.component.value", "x"),
        ("components.0.component.value", "x" * 13),
        ("components.1.component.options", []),
        ("components.1.component.options.0.default", True),
        ("components.1.component.disabled", True),
        ("components.1.component.min_values", 0),
    ],
)
async def test_a_form_that_discord_would_refuse(path, value):
    part = data = order_form().to_dict()
    check_form(data, ())
    *keys, last = path.split(".")
    for key in keys:
        part = part[int(key) if key.isdigit() else key]
    part[last] = value
    with pytest.raises(Refusal):
        check_form(data, ())


@pytest.mark.parametrize("device", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_the_page_shows_a_form(open_page, device):
    async with open_demo() as standin, running_toy(standin):
        page = await open_page(standin.url, **device)
        form, name = page.locator("[role=dialog]"), page.locator('[data-field="name"]')
        await send(page, "/toy order")
        for leave in (lambda: name.press("Escape"), form.get_by_text("Cancel").click):
            await tap(page, ":order")
            await expect(name).to_be_focused()
            await leave()
            await expect(form).to_have_count(0)
        await tap(page, ":order")
        for typed, complaint in (("", "is required"), ("A", "2 characters or more")):
            await name.fill(typed)
            await name.press("Enter")
            await expect(form).to_contain_text(complaint)
        await expect(form).to_contain_text("<i>Note</i> **here**")
        assert await form.evaluate("(form) => form.scrollWidth <= form.clientWidth")
        if folder := os.environ.get("SCREENSHOTS"):
            await page.screenshot(path=f"{folder}/form-{device['viewport']['width']}.png")
        await name.fill("Ann")
        await name.press("Enter")
        await expect(page.locator(".message .text")).to_have_text("Ann / large / No <b>ice</b>")
        await expect(form).to_have_count(0)


async def test_a_form_stays_open_across_a_restart_of_the_demo(open_page, tmp_path):
    chat = tmp_path / "chat.db"
    async with open_demo(kept_in=chat) as standin, running_toy(standin):
        page = await open_page(standin.url, **SMALL_PHONE)
        await send(page, "/toy order")
        await tap(page, ":order")
        await page.locator('[data-field="name"]').fill("Ann")
    await page.get_by_role("button", name="Submit").click()
    await expect(page.locator("[role=dialog]")).to_contain_text("The demo has stopped")
    async with open_demo(kept_in=chat) as standin, running_toy(standin):
        await expect(page.locator("#notice")).to_be_empty()
        await submit(page, size="small", side="rice", note="Hot")
        await expect(page.locator(".message .text")).to_have_text("Ann / small / rice / Hot")
