-- A night's state also says how entrants went out, when threads may be opened again, how often a
-- cup was postponed, and whose names a finished bracket is waiting to show.

-- 1 once a moderator or an admin has kicked or banned the entrant.
ALTER TABLE sign_ups ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

-- Games that give no night's award: their night was cancelled, or had ended before they did.
CREATE TABLE unawarded_games (game_id TEXT PRIMARY KEY);

-- A crown counts whether or not its game is void, until an admin takes it back.
CREATE INDEX feats_crowns ON feats (guild_id) WHERE feat = 'cup';
