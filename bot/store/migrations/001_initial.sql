-- Times are Unix seconds, days are ISO dates in the server's time zone, flags are 0 or 1,
-- and guild 0 stands for direct messages.

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    -- Set while the game occupies its channel.
    live_channel_id BIGINT,
    is_open INTEGER NOT NULL,
    created_at DOUBLE PRECISION NOT NULL,
    -- An update from the wrong version sets this to NULL, and so fails.
    version INTEGER NOT NULL,
    due_at DOUBLE PRECISION,
    -- The public board is out of date while shown < revision.
    revision INTEGER NOT NULL,
    shown INTEGER NOT NULL DEFAULT 0,
    message_id BIGINT,
    old_message_id BIGINT,
    called INTEGER NOT NULL DEFAULT 0,
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX games_by_channel ON games (live_channel_id) WHERE live_channel_id IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild_id, created_at);
CREATE INDEX games_open ON games (guild_id) WHERE is_open = 1;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_unshown ON games (guild_id) WHERE shown < revision;

CREATE TABLE seats (
    game_id TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    created_at DOUBLE PRECISION NOT NULL,
    playing INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX seats_by_user ON seats (user_id, playing, guild_id, created_at);

CREATE TABLE moves (
    game_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    dice TEXT NOT NULL,
    held TEXT NOT NULL,
    box TEXT,
    points INTEGER NOT NULL,
    timeout INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
);

CREATE TABLE results (
    game_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    -- NULL once the person has deleted their data.
    user_id BIGINT,
    rules TEXT NOT NULL,
    kind TEXT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    complete INTEGER NOT NULL,
    for_wins INTEGER NOT NULL,
    for_best INTEGER NOT NULL,
    for_average INTEGER NOT NULL,
    for_skill INTEGER NOT NULL,
    -- The rating that the player came in with; NULL where the result is not rated.
    mu DOUBLE PRECISION,
    sigma DOUBLE PRECISION,
    -- NULL until the game has been reviewed.
    luck DOUBLE PRECISION,
    given_away DOUBLE PRECISION,
    PRIMARY KEY (game_id, seat)
);
-- The columns after ended_at let stats and versus read nothing else.
CREATE INDEX results_by_user ON results (
    user_id, guild_id, rules, ended_at, game_id, kind, score, place, won, complete, for_wins, luck
);
CREATE INDEX results_daily ON results (user_id, guild_id, day) WHERE kind = 'daily';
CREATE INDEX results_rated ON results (guild_id, rules, ended_at) WHERE mu IS NOT NULL;

-- Results summed for each period, so that a leaderboard reads one row for each player.
CREATE TABLE standings (
    guild_id BIGINT NOT NULL,
    rules TEXT NOT NULL,
    period TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    contests INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    best INTEGER,
    averaged INTEGER NOT NULL,
    points INTEGER NOT NULL,
    dailies INTEGER NOT NULL,
    daily_points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, rules, period, user_id)
);
CREATE INDEX standings_by_user ON standings (user_id);
-- A server's rows lie scattered among all others', so each board reads an index that covers it.
CREATE INDEX standings_board ON standings (
    guild_id, rules, period, user_id, contests, wins, best, averaged, points, dailies, daily_points
);

CREATE TABLE ratings (
    guild_id BIGINT NOT NULL,
    rules TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, rules, user_id)
);
CREATE INDEX ratings_by_user ON ratings (user_id);
CREATE INDEX ratings_board ON ratings (guild_id, rules, user_id, mu, games);

CREATE TABLE skills (
    guild_id BIGINT NOT NULL,
    rules TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    given_away DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, rules, user_id)
);
CREATE INDEX skills_by_user ON skills (user_id);
CREATE INDEX skills_board ON skills (guild_id, rules, user_id, given_away, games);

-- Running sums for a player's stats: points by box key, rolls by face, bonuses, fives of a kind.
CREATE TABLE tallies (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    rules TEXT NOT NULL,
    subject TEXT NOT NULL,
    total INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, rules, subject)
);

CREATE TABLE names (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);

CREATE TABLE quiet_users (user_id BIGINT PRIMARY KEY);

CREATE TABLE guilds (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE days (
    guild_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    rules TEXT NOT NULL,
    language TEXT NOT NULL,
    seed TEXT NOT NULL,
    closes_at DOUBLE PRECISION NOT NULL,
    -- When to post the results; NULL once that is done.
    due_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, day)
);
CREATE INDEX days_due ON days (due_at) WHERE due_at IS NOT NULL;

-- Keyed hashes of who has begun an open day's game: they outlive "delete my data" until it closes.
CREATE TABLE attempts (
    guild_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    player_hash TEXT NOT NULL,
    game_id TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, player_hash)
);

-- When each shard could take moves, so that no clock counts our downtime.
CREATE TABLE uptime (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard_id, since)
);

CREATE TABLE synced_commands (
    application_id BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);
