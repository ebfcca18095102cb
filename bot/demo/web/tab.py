"""One open browser tab: it is sent what has changed on its screen, and sends back actions."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import orjson
from aiohttp import WSMsgType, web
from discord import Locale

from bot.demo.commands import CHANNEL, ROLE, USER, Command, runnable, user_commands
from bot.demo.forms import Form
from bot.demo.interactions import ACKNOWLEDGE_SECONDS, COMPONENT, Interaction
from bot.demo.limits import CHANNEL_SELECT, PICKERS
from bot.demo.messages import Message
from bot.demo.places import Channel
from bot.demo.standin import Discord
from bot.demo.wire import Json, Refusal

_MESSAGES_SHOWN = 100
_GATHER_SECONDS = 0.05


class Tab:
    """Who is looking, and at which channel."""

    def __init__(self, discord: Discord, socket: web.WebSocketResponse) -> None:
        self._discord = discord
        self._socket = socket
        self._guild = discord.guilds[0]
        self._person = next(iter(discord.people.values()))
        self._channel = next(iter(self._guild.channels.values()))
        self._sent: dict[str, bytes] = {}

    def return_to(self, person: str, channel: str) -> None:
        """Be the person and in the channel with these ids, as far as they are still there."""
        with suppress(LookupError, ValueError):
            self._act({"do": "be", "person": person})
            self._act({"do": "open", "channel": channel})

    async def run(self) -> None:
        """Serve the tab until it closes."""
        async with asyncio.TaskGroup() as tasks:
            drawing = tasks.create_task(self._keep_drawing())
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    with suppress(ValueError):
                        tasks.create_task(self._answer(frame.json()))
            drawing.cancel()

    async def _keep_drawing(self) -> None:
        with self._discord.watch() as change:
            while True:
                change.clear()
                await self._draw()
                await change.wait()
                # One move is many changes, which need only one drawing.
                await asyncio.sleep(_GATHER_SECONDS)

    async def _draw(self) -> None:
        # The page keeps the parts that are left out, and the messages that are only named.
        screen, before = self._screen(), self._sent
        messages = {each["id"]: each for each in screen["messages"]}
        screen["messages"] = list(messages)
        self._sent = {key: orjson.dumps(part) for key, part in (screen | messages).items()}
        changed = {key for key, part in self._sent.items() if part != before.get(key)}
        if changed:
            news = {key: part for key, part in screen.items() if key in changed}
            news["messages"] = [each if id in changed else id for id, each in messages.items()]
            await self._send({"screen": news, "skew": self._discord.now() - time.time()})

    async def _answer(self, action: Any) -> None:
        reply: Json = {"ticket": action.get("ticket") if isinstance(action, dict) else None}
        try:
            if call := self._act(action):
                reply["choices"] = (await call.acknowledged(ACKNOWLEDGE_SECONDS)).choices
                reply["form"] = call.form and _form_record(call.form)
        except TimeoutError:
            reply["error"] = "This interaction failed"
        except (AttributeError, LookupError, Refusal, TypeError, ValueError) as error:
            reply["error"] = str(error)
        await self._draw()
        await self._send(reply)

    async def _send(self, frame: Json) -> None:
        with suppress(ConnectionError):
            await self._socket.send_json(frame)

    def _act(self, action: Json) -> Interaction | None:
        person, channel = self._person, self._channel
        match action:
            case {"do": "be", "person": id}:
                self._person = self._discord.people[int(id)]
                self._channel = channel if channel.admits(self._person) else self._person.dm
            case {"do": "open", "channel": id}:
                wanted = self._discord.channels[int(id)]
                self._channel = wanted if wanted.admits(person) else channel
            case {"do": "speak", "locale": locale}:
                person.locale = Locale(locale).value
            case {"do": "say", "text": text}:
                person.say(channel, text)
            case {"do": "delete", "message": id} if self._may_delete(self._message(id)):
                self._message(id).require_awake()
                self._message(id).delete()
            case {"do": "command", "name": name, "options": options}:
                return person.command(channel, name, **self._values(name, options))
            case {"do": "app", "name": name, "target": id}:
                return person.use_app(channel, name, self._discord.users[int(id)])
            case {"do": "autocomplete", "name": name, "options": options}:
                return person.autocomplete(channel, name, **self._values(name, options))
            case {"do": "use", "message": id, "data": dict(data)}:
                # The control may have left the message by now, and Discord would still pass it on.
                return Interaction(person, channel, COMPONENT, self._use(data), self._message(id))
            case {"do": "submit", "form": record, "answers": answers}:
                return person.submit(self._form(record), **answers)
            case _:
                raise ValueError("That cannot be done")
        self._discord.changed()
        return None

    def _message(self, id: str) -> Message:
        message = self._channel.history.get(int(id))
        if message is None or not message.visible_to(self._person):
            raise LookupError("That message is gone")
        return message

    def _use(self, data: Json) -> Json:
        """A control's data, with the channels or roles that were picked in it."""
        if (kind := data.get("component_type")) not in PICKERS:
            return data
        known = self._guild.channels if kind == CHANNEL_SELECT else self._guild.roles
        picked = [known[int(id)] for id in data["values"]]
        return data | {"resolved": self._person.resolved(self._channel, picked)}

    def _form(self, record: Json) -> Form:
        """The form that the page has kept. Of a deleted message only the id is left."""
        discord = self._discord
        channel, id = discord.channels[int(record["channel"])], int(record["message"])
        message = Message(id, channel, discord.bot, discord.now()) if id else None
        installer = discord.people.get(int(record["installer"]))
        person = discord.people[int(record["person"])]
        return Form(person, channel, record["data"], message, installer)

    def _may_delete(self, message: Message) -> bool:
        moderates = self._channel.guild is not None and self._person.permissions.manage_messages
        return message.ephemeral or message.author is self._person or moderates

    def _values(self, name: str, given: Json) -> Json:
        """The options, with people and channels in place of their ids."""
        discord, options = self._discord, self._commands()[name].options
        known: dict[int, Any] = {
            USER: discord.users,
            CHANNEL: discord.channels,
            ROLE: self._guild.roles,
        }
        return {
            key: known[kind][int(value)] if (kind := options[key]["type"]) in known else value
            for key, value in given.items()
        }

    def _commands(self) -> dict[str, Command]:
        return {each.name: each for each in runnable(self._discord.commands) if self._offers(each)}

    def _offers(self, command: Command) -> bool:
        """Whether Discord would offer it to this person here."""
        needed = int(command.path[0]["default_member_permissions"] or 0)
        allowed = self._person.permissions.value & needed == needed
        return allowed and self._person.is_offered(command, self._channel)

    def _screen(self) -> Json:
        person, bot = self._person, self._discord.bot
        if self._channel.deleted:
            self._channel = person.dm
        return {
            "server": self._guild.name,
            "me": str(person.id),
            "locale": person.locale,
            "here": str(self._channel.id),
            "people": [
                {"id": str(each.id), "name": each.name, "admin": each.permissions.manage_guild}
                for each in self._discord.people.values()
            ],
            "roles": [role.payload() for role in self._guild.roles.values()],
            "installers": [each.name for each in self._discord.people.values() if each.has_app],
            "bot": {"id": str(bot.id), "name": bot.name},
            "online": bool(self._discord.gateway.shards),
            "channels": [{"name": bot.name} | each.payload() for each in self._channels()],
            "commands": [each.path[-1] | {"name": name} for name, each in self._commands().items()],
            "apps": [
                each.path[0] for each in user_commands(self._discord.commands) if self._offers(each)
            ],
            "messages": list(map(self._shown, person.sees(self._channel)[-_MESSAGES_SHOWN:])),
        }

    def _channels(self) -> list[Channel]:
        """The server's channels, each before its threads, and then the person's chats."""
        roots = [channel for channel in self._guild.channels.values() if not channel.parent]
        in_server = [each for root in roots for each in (root, *root.threads)]
        chats = [each for each in self._discord.channels.values() if self._person in each.members]
        return [*in_server, *chats, self._person.dm]

    def _shown(self, message: Message) -> Json:
        call, me = message.interaction, self._person.id
        return message.payload() | {
            "command": call and call.name,
            "from_apps": call and "target_id" in call.data,
            "picks": {menu: values for (id, menu), values in message.picks.items() if id == me},
            "deletable": self._may_delete(message),
        }


def _form_record(form: Form) -> Json:
    """All that the page must send back with its answers, since the demo may restart meanwhile."""
    parts = {key: getattr(form, key) for key in ("person", "channel", "message", "installer")}
    return {key: str(part.id if part else 0) for key, part in parts.items()} | {"data": form.data}
