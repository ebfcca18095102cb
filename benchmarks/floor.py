"""The floor: a bare discord.py bot that answers each tap from one handler and stores nothing.

`python -m benchmarks.floor URL` runs it against the stand-in at that address.
"""

import sys

import discord

from bot.demo.loopback import TOKEN, point_discord_py_at


class Floor(discord.Client):
    async def on_interaction(self, interaction):
        embed = discord.Embed(title="Round 1 of 13", description=f"Tap {interaction.id}")
        view = discord.ui.View(timeout=None)
        for number in range(10):
            view.add_item(discord.ui.Button(label=str(number), custom_id=f"floor:{number}"))
        view.stop()
        await interaction.response.edit_message(embed=embed, view=view)


if __name__ == "__main__":
    point_discord_py_at(sys.argv[1])
    Floor(intents=discord.Intents(guilds=True), max_messages=None).run(TOKEN, log_handler=None)
