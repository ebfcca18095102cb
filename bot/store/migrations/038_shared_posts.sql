-- A shared result's message, which is edited to say who has tried to beat it.
CREATE TABLE shared_posts (
    game_id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    -- Above 0 while the message may be behind. It counts up, so that no change is lost.
    news INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX shared_posts_news ON shared_posts (guild_id) WHERE news > 0;
