"""Events that are scheduled ahead and run by themselves: game nights and tournaments."""

from bot.services.nights.service import Nights as Nights
