import pytest

from bot.demo.standin import Discord
from tests.demo.toy import running_toy


class Clock:
    seconds = 1_800_000_000.0

    def __call__(self) -> float:
        return self.seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def standin(clock):
    async with Discord(clock) as standin:
        yield standin


@pytest.fixture
def channel(standin):
    return standin.add_guild().add_channel()


@pytest.fixture
def ann(standin):
    return standin.add_person("Ann")


@pytest.fixture
def bob(standin):
    return standin.add_person("Bob")


@pytest.fixture
async def toy(standin, channel):
    async with running_toy(standin) as toy:
        yield toy


@pytest.fixture
def outlet(toy, channel):
    """The channel, from the bot's side."""
    return toy.get_partial_messageable(channel.id)


@pytest.fixture
def heard(standin, toy):
    """Gives an interaction from the bot's side, for the test to answer."""
    return lambda call: standin.until(lambda: toy.heard.get(call.id))
