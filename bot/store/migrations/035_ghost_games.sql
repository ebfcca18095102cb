-- Each person's one try at a finished game's dice.
CREATE TABLE ghost_tries (
    original_id TEXT NOT NULL,
    -- It outlasts a deletion, which so gives no second try.
    player_hash TEXT NOT NULL,
    game_id TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    -- NULL once the person has deleted their data.
    user_id BIGINT,
    -- NULL until the card is full.
    score INTEGER,
    ended_at DOUBLE PRECISION,
    -- Above 0 while the original's count of tries may be behind.
    news INTEGER NOT NULL DEFAULT 0,
    -- 1 while the original's owner has yet to be told that this try beat them.
    ping INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (original_id, player_hash)
);
CREATE INDEX ghost_tries_by_game ON ghost_tries (game_id);
CREATE INDEX ghost_tries_by_user ON ghost_tries (user_id);
CREATE INDEX ghost_tries_news ON ghost_tries (guild_id) WHERE news > 0;
CREATE INDEX ghost_tries_pings ON ghost_tries (guild_id) WHERE ping = 1;
