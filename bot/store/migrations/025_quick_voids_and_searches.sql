-- A result's `mu` and `sigma` are now kept true after a void: they are the rating that the games
-- which count give its player just before it. A ladder is listed here while that is not so of its
-- results from `since` on, as during a void or after one that was cut short.
CREATE TABLE stale_ladders (
    guild_id BIGINT NOT NULL,
    rules TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, rules)
);
-- A void that was taken back has left no trace, so any ladder may be stale.
INSERT INTO stale_ladders
SELECT guild_id, rules, 0 FROM results WHERE mu IS NOT NULL
UNION SELECT guild_id, rules, 0 FROM void_results WHERE mu IS NOT NULL
UNION SELECT guild_id, rules, 0 FROM ratings;

CREATE INDEX void_results_rated ON void_results (guild_id, rules, ended_at) WHERE mu IS NOT NULL;

-- A player's best game, once a void has taken the last one.
CREATE INDEX results_best ON results (user_id, guild_id, rules, for_best, score, day);

-- Finding a game by the start of its id.
CREATE INDEX games_by_id ON games (guild_id, id, created_at, is_open) WHERE is_open = 0;

-- Leaderboards and stats for real dice read this alone, and in the order of their lines.
CREATE INDEX real_results_board ON real_results (
    guild_id, void, rules, user_id, folded, day, ended_at, game_id, guest, score, won, for_wins,
    for_best
);
