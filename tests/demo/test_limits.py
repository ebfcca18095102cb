import pytest

from bot.demo.commands import check_commands
from bot.demo.limits import check_message
from bot.demo.wire import Refusal


def rows(*controls):
    return {"components": [{"type": 1, "components": row} for row in controls]}


def button(id="a", **parts):
    return {"type": 2, "style": 1, "custom_id": str(id), "label": "x"} | parts


def select(count=1, **parts):
    options = [{"label": "x", "value": str(n)} | parts for n in range(count)]
    return {"type": 3, "custom_id": "select", "options": options}


def embed(**parts):
    return {"embeds": [parts]}


def command(name="a", **parts):
    return {"name": name, "description": "x", "type": 1} | parts


MESSAGE_LIMITS = {
    "content": (2000, lambda n: {"content": "x" * n}),
    "nonce": (25, lambda n: {"nonce": "x" * n}),
    "title": (256, lambda n: embed(title="x" * n)),
    "description": (4096, lambda n: embed(description="x" * n)),
    "fields": (25, lambda n: embed(fields=[{"name": "x", "value": "x"}] * n)),
    "field name": (256, lambda n: embed(fields=[{"name": "x" * n, "value": "x"}])),
    "field value": (1024, lambda n: embed(fields=[{"name": "x", "value": "x" * n}])),
    "footer": (2048, lambda n: embed(footer={"text": "x" * n})),
    "total": (3000, lambda n: {"embeds": [{"description": "x" * size} for size in (3000, n)]}),
    "rows": (5, lambda n: rows(*([button(id)] for id in range(n)))),
    "buttons": (5, lambda n: rows([button(id) for id in range(n)])),
    "beside a select": (0, lambda n: rows([select(), *[button()] * n])),
    "label": (80, lambda n: rows([button(label="x" * n)])),
    "custom id": (100, lambda n: rows([button("x" * n)])),
    "uses of an id": (1, lambda n: rows(*[[button()]] * n)),
    "options": (25, lambda n: rows([select(n)])),
    "option label": (100, lambda n: rows([select(label="x" * n)])),
    "uses of a value": (1, lambda n: rows([select(n, value="same")])),
    "known emoji": (7, lambda n: rows([button(emoji={"id": n, "name": "dot"})])),
}
COMMAND_LIMITS = {
    "name": (32, lambda n: command("x" * n)),
    "translation": (100, lambda n: command(description_localizations={"hu": "x" * n})),
    "subcommands": (25, lambda n: command(options=[command(f"c{i}") for i in range(n)])),
    "size": (
        3,
        lambda n: command(
            options=[
                command(f"o{i}", type=3, choices=[{"name": "x" * 50, "value": "x" * 50}] * 25)
                for i in range(n)
            ]
        ),
    ),
}


@pytest.mark.parametrize(("most", "body"), MESSAGE_LIMITS.values(), ids=MESSAGE_LIMITS)
def test_a_message_at_and_past_each_limit(most, body):
    check_message(body(most), emoji_ids={7})
    with pytest.raises(Refusal, match="Invalid Form Body"):
        check_message(body(most + 1), emoji_ids={7})


@pytest.mark.parametrize(
    "body",
    [rows([select(0)]), rows([]), rows([button(label="")]), rows([button(emoji={"name": "3"})])],
)
def test_malformed_controls(body):
    with pytest.raises(Refusal):
        check_message(body, emoji_ids=())


@pytest.mark.parametrize(("most", "body"), COMMAND_LIMITS.values(), ids=COMMAND_LIMITS)
def test_a_command_at_and_past_each_limit(most, body):
    check_commands([body(most)])
    with pytest.raises(Refusal, match="Invalid Form Body"):
        check_commands([body(most + 1)])


@pytest.mark.parametrize(
    "commands",
    [
        [command("Upper")],
        [command(), command()],
        [command(name_localizations={"pl": "dwa słowa"})],
        [command(description_localizations={"klingon": "x"})],
        [command(options=[command("a", type=3), command("b", type=3, required=True)])],
    ],
)
def test_malformed_commands(commands):
    with pytest.raises(Refusal):
        check_commands(commands)
