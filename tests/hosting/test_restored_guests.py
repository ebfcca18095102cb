"""A restore takes a guest's later rename back in every place at once."""

from bot.hosting.backup import back_up
from tests.hosting.test_carrying import restored
from tests.wire.real.kitchen import sit_down, turn
from tests.wire.real.test_names import evening, guest_lines, names, rename, stored


async def test_a_merge_is_undone_whole_and_can_be_made_again(rig, tmp_path):
    await evening(rig, "Mum")
    await evening(rig, "Mun")
    await sit_down(rig, guests="Mun, me")
    await back_up(rig.database_url, backup := tmp_path / "backup.db")
    await rig.tap(rig.ann, ":confirm", (await rename(rig, "Mun", "Mum")).message)
    assert "Mun" not in await stored(rig)
    assert "**Mum** rolls" in rig.board().text

    await restored(rig, backup)
    apart = [f"{name} (Ann) · 1 win in 1 game" for name in ("Mum", "Mun")]
    assert await guest_lines(rig) == apart
    assert "**Mun** rolls" in rig.board().text
    await turn(rig, "66655")
    assert await names(rig) == ["Mun", "Ann"]

    page = (await rename(rig, "Mun", "Mum")).message
    await rig.tap(rig.ann, ":confirm", page)
    assert "**Mun** is now **Mum**" in page.text
    assert await guest_lines(rig) == ["Mum (Ann) · 2 wins in 2 games"]
    assert "Mun" not in await stored(rig)
