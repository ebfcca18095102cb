"""The permissions that the bot uses."""

import discord

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
)


def missing_permissions(interaction: discord.Interaction) -> list[str]:
    """What the bot lacks here to post and edit boards without an interaction."""
    if not interaction.guild_id:
        return []
    # Not `isinstance`, which is slow on discord.py's channels.
    kind = type(interaction.channel)
    send = "send_messages_in_threads" if kind is discord.Thread else "send_messages"
    needed = ["view_channel", send, "embed_links"]
    if kind in (discord.VoiceChannel, discord.StageChannel):
        needed.append("connect")
    granted = interaction.app_permissions
    return [name for name in needed if not getattr(granted, name)]
