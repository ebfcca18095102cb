"""Each id that a release posted belongs to one action, which still writes it the same way."""

import re
from pathlib import Path

import pytest

from bot.ui.transport import actions, ids

RELEASES = sorted((Path(__file__).parents[1] / "golden").glob("release-*"))
DECLARED = [each for each in vars(actions).values() if isinstance(each, ids.Action)]
# Its two last arguments came later, and are written empty.
GROWN = {"1:classic:live:turns:0:hard:thread": "1:classic:live:turns:0:hard:::thread"}


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_posted_id_is_read_by_one_action_and_written_back(release):
    text = "".join(file.read_text(encoding="utf-8") for file in release.glob("*.json"))
    posted = set(re.findall(r'"custom_id": ?"(1:[^"#]*)', text))
    assert posted
    for custom_id in posted:
        name, parts = ids.parse(custom_id)
        read = [(each, each.read(parts)) for each in DECLARED if each.name == name]
        written = [action.id(*arguments) for action, arguments in read if arguments is not None]
        assert written == [GROWN.get(custom_id, custom_id)]
