import json

from discord import Intents, Permissions
from yarl import URL

from bot.demo.commands import USER_COMMAND
from bot.i18n import LANGUAGES
from tests.wire.staging import die, note, stage


def count(rig, name):
    return sum(request.name == name for request in rig.discord.requests)


def dice(rig):
    return [die(rig.board(), at) for at in range(5)]


def typed_names(rig):
    return [each["name"] for each in rig.discord.commands if each["type"] != USER_COMMAND]


async def test_commands_are_synced_only_when_they_differ_from_discords(rig_on_each_database):
    rig = rig_on_each_database
    await rig.restart()
    assert count(rig, "sync_commands") == 1
    rig.discord.commands.clear()
    await rig.restart()
    assert count(rig, "sync_commands") == 2


async def test_a_sync_that_failed_is_tried_again_ever_more_slowly(rig):
    rig.expect_errors = True
    refusals = rig.discord.faults.fail("sync_commands", status=403).times(2)
    await rig.restart(command_name="dice")
    await rig.wait(5)
    await rig.wait(9)
    assert (len(refusals.hits), rig.discord.commands[0]["name"]) == (2, "yahtzee")
    await rig.wait(1)
    assert typed_names(rig) == ["dice", "dice-admin"]
    asked = count(rig, "get_commands")
    await rig.wait(3600)
    assert count(rig, "get_commands") == asked


async def test_a_command_that_another_program_changed_is_put_back(rig):
    rig.discord.commands[0] |= {"options": [], "version": "1"}
    await rig.restart()
    assert rig.discord.commands[0]["options"]


async def test_an_activitys_entry_point_is_kept_as_it_is(rig):
    rig.discord.commands.clear()
    launch = rig.discord.add_activity()
    launch["name_localizations"] = {"pl": "uruchom"}
    for _ in range(2):
        await rig.restart()
    assert typed_names(rig) == ["yahtzee", "yahtzee-admin", "launch"]
    assert rig.discord.commands[-1] | {"version": ""} == launch | {"version": ""}
    assert count(rig, "sync_commands") == 2


async def test_an_old_server_level_command_is_answered_and_named_once(rig, caplog):
    rig.discord.add_guild_command(rig.guild, "yahtzee")
    for _ in range(2):
        await rig.done(rig.ann.command(rig.channel, "yahtzee"))
    assert caplog.text.count(f"dicecup clear-commands {rig.guild.id}") == 1


async def test_another_command_name_replaces_the_trademark_and_old_buttons_still_work(rig):
    await rig.begin(rig.ann)
    await rig.restart(command_name="kości")
    assert typed_names(rig) == ["kości", "kości-admin"]
    texts = [json.dumps(rig.discord.commands)]
    for rig.bob.locale in ("en-US", "pl", "hu"):
        texts.append(note(await rig.done(rig.bob.command(rig.channel, "kości help"))).text)
        assert "</kości start:" in texts[-1]
        texts.append(note(await rig.done(rig.bob.command(rig.channel, "kości rules"))).text)
    await rig.turn(rig.ann)
    assert "Round 2" in rig.board().text
    assert "yahtzee" not in "".join([*texts, rig.board().text]).lower()


async def test_the_commands_are_described_in_three_languages_and_the_admins_are_guarded(rig):
    players, admins, *_ = rig.discord.commands
    names = {"start", "board", "leave", "end", "kick", "games", "rules", "help", "me"}
    assert names < {command["name"] for command in players["options"]}
    assert players["default_member_permissions"] is None
    assert admins["default_member_permissions"] == str(Permissions(manage_guild=True).value)
    for command in (*players["options"], *admins["options"]):
        for described in (command, *command.get("options", ())):
            assert described["description_localizations"].keys() == {*LANGUAGES[1:], "es-419"}


async def test_the_dice_are_uploaded_once_and_shown_by_face_and_state(new_rig):
    rig = new_rig
    uploads = count(rig, "create_emoji")
    del rig.discord.emoji[next(iter(rig.discord.emoji))]
    await rig.restart()
    assert (uploads, count(rig, "create_emoji")) == (19, 20)
    await rig.begin(rig.ann)
    await stage(rig, 0, "61523")
    await rig.tap(rig.ann, ":hold:2")
    ids = [rig.board().control(f":hold:{at}")["emoji"]["id"] for at in range(5)]
    shown = [rig.discord.emoji[int(id)].name for id in ids]
    assert shown == ["dice_6", "dice_1", "held_5", "dice_2", "dice_3"]


async def test_digits_stand_in_when_the_upload_fails(rig):
    rig.discord.emoji.clear()
    rig.discord.faults.fail("create_emoji", code=30008).always()
    await rig.restart()
    await rig.begin(rig.ann)
    await stage(rig, 0, "61523")
    await rig.tap(rig.ann, ":hold:2")
    assert dice(rig) == ["6", "1", "[5]", "2", "3"]


async def test_uploads_that_land_but_are_not_confirmed_still_give_faces(rig):
    rig.discord.emoji.clear()
    rig.discord.faults.drop("create_emoji", applied=True).times(3)
    await rig.restart()
    await rig.begin(rig.ann)
    assert dice(rig) == ["not_rolled"] * 5


async def test_the_bot_asks_for_one_plain_intent_and_seven_permissions(rig):
    assert rig.bot.intents == Intents(guilds=True)
    query = URL(rig.bot.invite_url).query
    assert query["client_id"] == str(rig.discord.bot.id)
    assert query["scope"] == "bot applications.commands"
    assert Permissions(int(query["permissions"])) == Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        create_public_threads=True,
        embed_links=True,
        attach_files=True,
        read_message_history=True,
    )
