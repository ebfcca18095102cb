"""The earlier name of `tournament_posts`."""

from bot.ui.nights.tournament_posts import dropping_out_question as dropping_out_question
