-- What parts equal sums: first places, and then people beaten.
ALTER TABLE season_points ADD COLUMN firsts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE season_points ADD COLUMN beaten INTEGER NOT NULL DEFAULT 0;
ALTER TABLE season_totals ADD COLUMN firsts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE season_totals ADD COLUMN beaten INTEGER NOT NULL DEFAULT 0;
DROP INDEX season_points_by_user;
DROP INDEX season_totals_board;

INSERT INTO season_points (guild_id, contest, user_id, month, points, firsts, beaten)
SELECT guild_id, contest, user_id, month, points,
    MAX(CASE WHEN reached = field AND field > 1 THEN 1 ELSE 0 END), MAX(reached - tied)
FROM (
    SELECT guild_id, contest, user_id,
        SUM(counts) OVER (PARTITION BY guild_id, contest) AS field,
        SUM(counts) OVER (PARTITION BY guild_id, contest ORDER BY merit) AS reached,
        SUM(counts) OVER (PARTITION BY guild_id, contest, merit) AS tied
    FROM (
        SELECT guild_id, user_id, COALESCE(half, 1) AS counts,
            CASE WHEN kind = 'daily' THEN day ELSE game_id END AS contest,
            CASE WHEN kind = 'daily' THEN score ELSE -place END AS merit
        FROM results WHERE for_season = 1 AND (for_wins = 1 OR kind = 'daily')
    ) AS entered
) AS placed JOIN season_points USING (guild_id, contest, user_id)
GROUP BY guild_id, contest, user_id, month, points
ON CONFLICT (guild_id, contest, user_id)
DO UPDATE SET firsts = excluded.firsts, beaten = excluded.beaten;

INSERT INTO season_totals (guild_id, month, user_id, points, results, firsts, beaten)
SELECT guild_id, month, user_id, SUM(points), COUNT(*), SUM(firsts), SUM(beaten) FROM (
    SELECT guild_id, month, user_id, points, firsts, beaten, ROW_NUMBER() OVER (
        PARTITION BY user_id, guild_id, month ORDER BY points DESC, firsts DESC, beaten DESC
    ) AS nth FROM season_points
) AS ranked WHERE nth <= 20 GROUP BY guild_id, month, user_id
ON CONFLICT (guild_id, month, user_id)
DO UPDATE SET firsts = excluded.firsts, beaten = excluded.beaten;

CREATE INDEX season_points_by_user
ON season_points (user_id, guild_id, month, points, firsts, beaten);
CREATE INDEX season_totals_board
ON season_totals (guild_id, month, user_id, points, results, firsts, beaten);

-- The large contests so far. A void recounts them as they were counted: a point, and one for each
-- person beaten, up to 10.
CREATE TABLE old_contests (
    guild_id BIGINT NOT NULL,
    contest TEXT NOT NULL,
    PRIMARY KEY (guild_id, contest)
);
INSERT INTO old_contests SELECT guild_id, contest FROM (
    SELECT guild_id, day, kind, CASE WHEN kind = 'daily' THEN day ELSE game_id END AS contest
    FROM results WHERE for_wins = 1 OR kind = 'daily'
    UNION ALL
    SELECT guild_id, day, kind, CASE WHEN kind = 'daily' THEN day ELSE game_id END
    FROM void_results WHERE for_wins = 1 OR kind = 'daily'
) AS entered LEFT JOIN days USING (guild_id, day) WHERE kind <> 'daily' OR due_at IS NULL
GROUP BY guild_id, contest HAVING COUNT(*) > 10;

-- Someone who has deleted their data is no rival for a title. `season_months.erased` is unused too.
DROP TABLE former_rivals;

-- The next of a server's dates to check for an outage, while it may have a streak.
CREATE TABLE day_checks (
    guild_id BIGINT PRIMARY KEY,
    day TEXT NOT NULL,
    ends_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX day_checks_due ON day_checks (ends_at);
INSERT INTO day_checks SELECT guild_id, MAX(day), MAX(closes_at) FROM days
GROUP BY guild_id HAVING MAX(closes_at) > (SELECT MIN(since) FROM uptime);
