"""The services, wired together over one database and one clock."""

from bot.clock import Clock
from bot.services.activity import Activity
from bot.services.bans import Bans
from bot.services.chats import Chats
from bot.services.coaching.coach import Coach
from bot.services.coaching.drills import Drills
from bot.services.coaching.solvers import Solvers
from bot.services.daily import Daily
from bot.services.deadlines import Deadlines
from bot.services.erasure import Erasure
from bot.services.game.guests import Guests
from bot.services.game.inbox import Inbox
from bot.services.game.lobbies import Lobbies
from bot.services.game.tables import Tables
from bot.services.game.uptime import Uptime
from bot.services.ghosts import Ghosts
from bot.services.guilds import Guilds
from bot.services.jobs import Jobs
from bot.services.nights import Nights
from bot.services.pings import Pings
from bot.services.posts import Posts
from bot.services.privacy import Privacy
from bot.services.reminders import Reminders
from bot.services.reviews import Reviews
from bot.services.standings import seasons
from bot.services.standings.archive import Archive
from bot.services.standings.export import Export
from bot.services.standings.leaderboards import Leaderboards
from bot.services.standings.scorekeeper import Scorekeeper
from bot.services.standings.stats import PlayerStats
from bot.services.standings.voids import Voids
from bot.store.drivers.database import (
    Database,
    Unavailable as Unavailable,
    watch_writes as watch_writes,
)


class Services:
    """Everything that the layers above may ask for."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self.db = db
        self.clock = clock
        self.jobs = Jobs()
        self.solvers = Solvers()
        self.guilds = Guilds(db, self.solvers.expect)
        self.uptime = Uptime(db, clock)
        scorekeeper = Scorekeeper(db, self.guilds)
        self.tables = Tables(db, clock, scorekeeper, self.solvers.expect)
        self.lobbies = Lobbies(db, clock, self.tables)
        self.guests = Guests(db, clock, self.tables)
        self.inbox = Inbox(db, self.tables)
        self.coach = Coach(db, self.tables, self.solvers)
        self.reviews = Reviews(db, self.tables, self.coach)
        self.drills = Drills(db, clock, self.tables, self.coach)
        self.deadlines = Deadlines(clock, self.tables, self.uptime, self.coach, self.reviews)
        self.chats = Chats(db, clock, self.tables, self.lobbies, self.uptime, self.coach)
        self.daily = Daily(db, clock, self.tables, self.guilds, self.coach, self.uptime)
        self.ghosts = Ghosts(db, clock, self.tables, self.lobbies)
        self.reminders = Reminders(db, clock, self.daily)
        self.pings = Pings(db, clock)
        self.posts = Posts(db, clock)
        self.seasons = seasons.Seasons(db, clock, self.guilds, self.daily, scorekeeper.lock)
        self.guilds.listeners.append(seasons.on_settings)
        self.leaderboards = Leaderboards(db, clock, self.guilds, self.daily, self.coach)
        self.stats = PlayerStats(db, clock, self.guilds, self.daily, self.coach)
        self.archive = Archive(db, clock, self.tables)
        self.voids = Voids(db, self.tables, self.guilds, scorekeeper, self.seasons)
        self.export = Export(db, clock, self.guilds)
        self.activity = Activity(db, clock, self.guilds)
        self.nights = Nights(db, clock, self.tables, self.lobbies, self.guilds, self.uptime)
        self.bans = Bans(db, clock, self.tables)
        self.erasure = Erasure(db, clock, self.tables, self.drills.locks)
        self.privacy = Privacy(db, self.tables, self.erasure)
