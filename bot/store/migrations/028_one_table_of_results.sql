-- Every result: counted or void, with the bot's dice or real ones. Whatever counts results reads
-- one of the two views at the end, and so cannot take in a void one or mix the dice.
CREATE TABLE all_results (
    game_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    -- The member who played, or whose guest did. NULL once they have deleted their data; with real
    -- dice no rating rests on the row, so it is deleted too.
    user_id BIGINT,
    rules TEXT NOT NULL,
    -- `real` for real dice.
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
    -- Whether the player chose half of their boxes; NULL in a result from before that was noted.
    half INTEGER,
    -- 0 with real dice, or if its month had ended when it was played.
    for_season INTEGER NOT NULL,
    -- A guest's name as it was last entered, and casefolded. Both are empty for a member.
    guest TEXT NOT NULL,
    folded TEXT NOT NULL,
    void INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
);

INSERT INTO all_results SELECT *, '', '', 0 FROM results;
INSERT INTO all_results SELECT *, '', '', 1 FROM void_results;
-- With real dice, every full card counts for a best, and every contest for the average.
INSERT INTO all_results (
    game_id, seat, guild_id, user_id, rules, kind, ended_at, day, score, place, won,
    complete, for_wins, for_best, for_average, for_skill, for_season, guest, folded, void
)
SELECT
    game_id, seat, guild_id, user_id, rules, 'real', ended_at, day, score, place, won,
    for_best, for_wins, for_best, for_wins, 0, 0, guest, folded, void
FROM real_results;

DROP TABLE results;
DROP TABLE void_results;
DROP TABLE real_results;

-- An index that is to answer a query by itself has `kind` and `void`, which the views ask for.
-- Stats and versus.
CREATE INDEX results_by_user ON all_results (
    user_id, guild_id, rules, ended_at, game_id, kind, void, score, place, won, complete, for_wins,
    luck
);
-- A person's last few results, in one place or in all.
CREATE INDEX results_newest ON all_results (user_id, ended_at, guild_id, game_id, kind, void);
-- A player's best game, once a void has taken the last one.
CREATE INDEX results_best ON all_results (user_id, guild_id, rules, for_best, score, day, kind, void)
WHERE for_best = 1;
-- A server's export, and its latest games.
CREATE INDEX results_in_order ON all_results (
    guild_id, day, ended_at, game_id, seat, user_id, kind, void
);
CREATE INDEX results_daily ON all_results (user_id, guild_id, day, kind, void) WHERE kind = 'daily';
CREATE INDEX results_by_day ON all_results (guild_id, day, kind, void) WHERE kind = 'daily';
CREATE INDEX results_rated ON all_results (guild_id, rules, ended_at) WHERE mu IS NOT NULL;
CREATE INDEX results_void ON all_results (guild_id, void, day, ended_at, game_id) WHERE void = 1;
-- Leaderboards and stats for real dice, in the order of their lines.
CREATE INDEX results_real ON all_results (
    guild_id, rules, user_id, folded, day, ended_at, game_id, guest, score, won, for_wins, for_best,
    for_average, kind, void
) WHERE kind = 'real';

CREATE VIEW results AS SELECT * FROM all_results WHERE void = 0 AND kind <> 'real';
CREATE VIEW real_results AS SELECT * FROM all_results WHERE void = 0 AND kind = 'real';
