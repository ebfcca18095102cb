"""Every button, menu and form: its name in an id, its arguments, and how a tap on it is treated.

A page gets an id from `JOIN.id(game_id)`, and a cog marks the handler with `@handles(JOIN)`. Posted
ids stay in use for good, so change no name and no order of arguments.
"""

from datetime import date
from typing import NamedTuple

from bot.ui.transport.ids import Action


class Moment(NamedTuple):
    """One roll of one turn. It leaves out the holds, so quick taps do not outdate each other."""

    game_id: str
    round: int
    seat: int
    roll: int


class DrillMoment(NamedTuple):
    """A `Moment` on a drill's board, which has the first three in place of a game's id."""

    drill_id: str
    tries: int
    focus: str
    round: int
    seat: int
    roll: int


class Wished(NamedTuple):
    """A table that a busy channel had no room for. Old buttons lack the last two."""

    rules: str
    pace: str
    mode: str
    hints: bool
    level: str
    rematch_of: str = ""
    opponent: str = ""


class Ranks(NamedTuple):
    """A leaderboard, and who asked for it."""

    owner_id: int
    by: str
    period: str
    rules: str


class Cancelled(NamedTuple):
    """An event to cancel. Any kind but the default is named, for when the event is gone."""

    event_id: str
    kind: str | None = None


class Draft(NamedTuple):
    """What is in each field. In an id, `when` is quoted as in a URL."""

    when: str = ""
    games: str = ""
    often: str = ""
    pace: str = ""


# Opening a table. Here and below, a first `str` is the game's id unless a note says otherwise.
PLAY = Action[()]("play")
NEW_GAME = Action[str]("play")
PRACTICE = Action[()]("practice")
SOLO = Action[str, bool, str]("solo")  # rules, hints, level
THREAD = Action[Wished]("thread")
ASIDE = Action[Wished]("aside")
REMATCH = Action[str]("rematch")
STEP_UP = Action[str, str]("step-up")  # game, level
ASK_ANYONE = Action[()]("anyone")
ASK_ANYONE_LIKE = Action[str]("anyone")
WITHDRAW = Action[str]("withdraw")

# A lobby
JOIN = Action[str]("join", redraws=True)
DECLINE = Action[str]("decline", redraws=True)
LEAVE = Action[str]("leave", redraws=True)
COMPUTERS = Action[str]("computers", redraws=True)
ADD_COMPUTER = Action[str]("add-computer", redraws=True)
OPTIONS = Action[str]("options", redraws=True, only_shows=True)
SET_RULES = Action[str]("set-rules", redraws=True)
SET_HOUSE = Action[str]("set-house", redraws=True)
SET_PACE = Action[str]("set-pace", redraws=True)
BEGIN = Action[str]("begin", redraws=True)

# A board
HOLD = Action[Moment, int]("hold", redraws=True, ends_in_dice=True, toggles=True)
KEEP = Action[Moment, str]("keep", redraws=True, ends_in_dice=True)  # a digit for each position
ROLL = Action[Moment]("roll", redraws=True)
TAKE = Action[Moment, str]("take", redraws=True)  # the box
SCORE = Action[Moment]("score", redraws=True)
UNDO = Action[Moment]("undo", redraws=True)
HINT = Action[Moment]("hint", redraws=True)
MORE_TIME = Action[str, int]("more-time", redraws=True)  # the deadline shown
WAITING = Action[Moment]("waiting")
OPEN = Action[str]("open")
REFRESH = Action[str]("refresh")
QUIT = Action[str]("quit", redraws=True)
CONFIRM_QUIT = Action[str]("confirm", under="quit", redraws=True)
CARDS = Action[str]("cards", only_shows=True)
CARDS_PAGE = Action[str, int]("cards", turns_page=True)
FAIR = Action[str]("fair", only_shows=True)
REVIEW = Action[str]("review", only_shows=True)
REVIEW_PAGE = Action[str, int]("review", turns_page=True)
STORY = Action[str]("story", turns_page=True)

# A chat's menu
MENU = Action[str]("menu")
NUDGE = Action[str]("nudge")
GO_ON = Action[str, int, str]("go-on")  # game, turn, terms
END = Action[str]("end")
GET_UP = Action[str]("get-up")
CONFIRM_GET_UP = Action[str]("confirm", under="get-up")

# Real dice. An `int` is a seat.
GUESTS = Action[str]("guests", redraws=True, opens_form=True)
SET_GUESTS = Action[str]("set-guests", redraws=True)
ADD_GUESTS = Action[str]("add-guests", redraws=True)
ORDER = Action[str]("order", only_shows=True)
PLACE = Action[str, int]("place")  # the place in the order of play
STAND_DOWN = Action[str]("stand-down", redraws=True)
ENTER = Action[Moment]("enter", redraws=True, opens_form=True)
CROSS_OUT = Action[Moment]("cross-out", redraws=True)
ENTERED = Action[Moment]("entered", redraws=True)
CORRECT = Action[str]("correct", only_shows=True)
CORRECTIONS = Action[str]("corrections")
WHOSE = Action[str]("whose", turns_page=True)
WHICH = Action[str, int]("which")
MEND = Action[Moment]("mend", opens_form=True)
CORRECTED = Action[Moment]("corrected")
STRIKE = Action[str]("strike")
CONFIRM_STRIKE = Action[str]("confirm", under="strike")
UNSTRIKE = Action[str]("unstrike")
SIT_OUT = Action[str, int]("sit-out")
CONFIRM_SIT_OUT = Action[str, int]("confirm", under="sit-out")
RENAME = Action[str]("rename", opens_form=True)
RENAME_OWN = Action[int]("rename-own", opens_form=True)  # whose guests
RENAMED = Action[str]("renamed")  # the game, if it was asked for in one
CONFIRM_MERGE = Action[str, int, int]("confirm", under="merge")  # that game, two guests' marks
KEEP_APART = Action[()]("keep-apart")

# Drills
DRILL = Action[str, str]("drill")  # rules, focus
NEXT_DRILL = Action[str, str]("next")
DRILL_HOLD = Action[DrillMoment, int]("hold", under="drill", ends_in_dice=True, toggles=True)
DRILL_KEEP = Action[DrillMoment, str]("keep", under="drill", ends_in_dice=True)
DRILL_ROLL = Action[DrillMoment]("roll", under="drill")
DRILL_TAKE = Action[DrillMoment, str]("take", under="drill")
DRILL_SCORE = Action[DrillMoment]("score", under="drill")

# The daily game and standings
DAILY = Action[str]("daily")  # the day of its post, if any
DAY = Action[str]("day", only_shows=True)  # the day
DAY_FAIR = Action[str]("fair", under="day", only_shows=True)  # the day
REMIND = Action[str, str]("remind", under="result")  # game, on or off
REMIND_ME = Action[str]("remind", under="me")  # on or off
STOP_REMINDING = Action[()]("remind")
SHARE = Action[str]("share")
GHOST = Action[str]("ghost")
LEADERBOARD = Action[Ranks, int]("leaderboard", turns_page=True)  # the page
SWITCH = Action[Ranks, int, str]("switch", turns_page=True)  # the page, and the field picked
REAL_LEADERBOARD = Action[Ranks, int]("leaderboard", under="real-ranks", turns_page=True)
REAL_SWITCH = Action[Ranks, int, str]("switch", under="real-ranks", turns_page=True)
STATS = Action[int, str]("stats", turns_page=True)  # user, rules
PROFILE = Action[int, str, str]("profile", only_shows=True)  # user, rules, part
MILESTONES = Action[int]("milestones", turns_page=True)  # user
SEASON = Action[str, int]("season", only_shows=True)  # month, verdict

# Nights and cups. A first `str` is the event's id.
ATTEND = Action[str, date]("attend")
NIGHT_IN = Action[str, date]("night-in")
NIGHT_OUT = Action[str, date]("night-out")
MY_MATCH = Action[str, date]("my-match", only_shows=True)
DROP_OUT = Action[str, date]("drop-out")
CONFIRM_DROP_OUT = Action[str, date]("confirm", under="drop-out")
NIGHTS = Action[()]("nights", for_admins=True)
CUPS = Action[()]("cups", for_admins=True)
SCHEDULE = Action[str, Draft]("schedule", for_admins=True, opens_form=True)  # the kind of event
SCHEDULED = Action[str]("scheduled", for_admins=True, places_post=True)
SKIP_NIGHT = Action[str, date]("night-skip", for_admins=True)
RESUME_NIGHT = Action[str]("night-resume", for_admins=True)
CANCEL = Action[Cancelled]("night-cancel", for_admins=True)
CONFIRM_CANCEL = Action[Cancelled]("confirm", under="night-cancel", for_admins=True)
CROWNS = Action[int]("crowns", for_admins=True, turns_page=True)  # page
UNCROWN = Action[int, str]("uncrown", for_admins=True)  # user, game
CONFIRM_UNCROWN = Action[int, str]("confirm", under="uncrown", for_admins=True)

# The admins' panel
RECOMMENDED = Action[()]("recommended", for_admins=True, places_post=True)
SET_LANGUAGE = Action[()]("set-language", for_admins=True)
RULES_PAGE = Action[()]("rules-page", for_admins=True)
DEFAULT_RULES = Action[()]("default-rules", for_admins=True)
DEFAULT_HOUSE = Action[()]("default-house", for_admins=True)
DEFAULT_PACE = Action[()]("default-pace", for_admins=True)
ZONE_PAGE = Action[()]("zone-page", for_admins=True)
SET_ZONE = Action[()]("set-zone", for_admins=True)
TYPE_ZONE = Action[()]("type-zone", for_admins=True, opens_form=True)
TYPED_ZONE = Action[()]("typed-zone", for_admins=True)
DAILY_PAGE = Action[()]("daily-page", for_admins=True)
DAILY_CHANNEL = Action[()]("daily-channel", for_admins=True, places_post=True)
DAILY_OFF = Action[()]("daily-off", for_admins=True)
SEASON_PAGE = Action[()]("season-page", for_admins=True)
SEASON_CHANNEL = Action[()]("season-channel", for_admins=True, places_post=True)
SEASON_ROLE = Action[()]("season-role", for_admins=True)
SEASON_NO_ROLE = Action[()]("season-no-role", for_admins=True)
SEASON_OFF = Action[()]("season-off", for_admins=True)

# Other pages
GAMES = Action[int]("games", turns_page=True)  # page
HELP = Action[str]("help", turns_page=True)  # topic
RULES = Action[str, int]("rules", turns_page=True)  # rules, page
ME = Action[()]("me")
PINGS = Action[str]("pings")  # on or off
PLAIN = Action[str]("plain")  # on or off
PRIVACY = Action[()]("privacy", only_shows=True)
EXPORT = Action[()]("export", only_shows=True)
DELETE = Action[()]("delete")
ERASE = Action[()]("erase")
SETUP = Action[()]("setup", for_admins=True)
BANS = Action[int]("bans", for_admins=True, turns_page=True)  # page
UNBAN = Action[int]("unban", for_admins=True)  # user
