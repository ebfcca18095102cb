"""Routes that go by an interaction's token, and so need no permission."""

from discord import InteractionResponseType as Response

from bot.demo.commands import check_choices
from bot.demo.forms import Form
from bot.demo.interactions import ACKNOWLEDGE_SECONDS, RESPONSES_TO, TOKEN_SECONDS, Interaction
from bot.demo.limits import check_form
from bot.demo.messages import EPHEMERAL, LOADING, Message
from bot.demo.wire import Json, Problem, Request, refusal, require
from bot.demo.world import World

_FOLLOW_UPS_BY_USER_INSTALL = 5


def callback(discord: World, request: Request) -> Json | None:
    """Take the bot's first answer to an interaction. A refused one leaves the interaction open."""
    call = discord.interactions.get(request.params["interaction_token"])
    if call and call.response:
        raise refusal(Problem.ACKNOWLEDGED)
    if not call or call.age > ACKNOWLEDGE_SECONDS:
        raise refusal(Problem.UNKNOWN_INTERACTION)
    if call.channel.locked:
        raise refusal(Problem.ARCHIVED)
    require(request.body["type"] in RESPONSES_TO[call.type], "type", "Not allowed here.")
    response, data = Response(request.body["type"]), request.body.get("data") or {}
    is_update = response in (Response.message_update, Response.deferred_message_update)
    require(call.original or not is_update, "type", "No message opened this form.")
    message = None
    if response is Response.channel_message:
        message = call.original = call.post(data, request.files)
    elif response is Response.deferred_channel_message:
        flags = LOADING | (data.get("flags") or 0) & EPHEMERAL
        message = call.original = call.post({"flags": flags}, {})
    elif response is Response.message_update:
        message = call.message
        message.edit(data, request.files)
    elif response is Response.autocomplete_result:
        check_choices(data["choices"], "data.choices")
        call.choices = data["choices"]
    elif response is Response.modal:
        check_form(data, discord.emoji)
        call.form = Form(call.person, call.channel, data, call.original, call.installer)
    call.acknowledge(response)
    if request.params.get("with_response", "").lower() not in ("1", "true"):
        return None
    return _receipt(call, response, message)


def followup(discord: World, request: Request) -> Json:
    """Send a follow-up message.

    If a deferred answer is still "thinking", this fills it instead, and it stays as private or
    public as it was.
    """
    call = _interaction(discord, request)
    if call.by_user_install and call.follow_ups >= _FOLLOW_UPS_BY_USER_INSTALL:
        raise refusal(Problem.FOLLOW_UPS)
    call.follow_ups += 1
    if call.messages and call.message.thinking and not call.message.deleted:
        call.message.edit(request.body, request.files)
        return call.message.payload()
    return call.post(request.body, request.files).payload()


def get_reply(discord: World, request: Request) -> Json:
    return _reply(discord, request).payload()


def edit_reply(discord: World, request: Request) -> Json:
    message = _reply(discord, request)
    message.edit(request.body, request.files)
    return message.payload()


def delete_reply(discord: World, request: Request) -> None:
    message = _reply(discord, request)
    message.require_awake()
    message.delete()


def _receipt(call: Interaction, response: Response, message: Message | None) -> Json:
    interaction: Json = {"id": str(call.id), "type": call.type}
    resource: Json = {"type": response.value}
    if message:
        interaction["response_message_id"] = str(message.id)
        interaction["response_message_loading"] = message.thinking
        interaction["response_message_ephemeral"] = message.ephemeral
        if not message.thinking:
            resource["message"] = message.payload()
    return {"interaction": interaction, "resource": resource}


def _interaction(discord: World, request: Request) -> Interaction:
    call = discord.interactions.get(request.params["webhook_token"])
    if not call or not call.response:
        raise refusal(Problem.UNKNOWN_WEBHOOK)
    if call.age > TOKEN_SECONDS:
        raise refusal(Problem.TOKEN_EXPIRED)
    return call


def _reply(discord: World, request: Request) -> Message:
    call = _interaction(discord, request)
    message = None if call.form else call.original
    if wanted := request.params.get("message_id"):
        own = (each for each in (message, *call.messages) if each)
        message = next((each for each in own if str(each.id) == wanted), None)
    if message is None or message.deleted:
        raise refusal(Problem.UNKNOWN_MESSAGE)
    return message
