-- Who has asked to be reminded of a server's daily game. Its row in `posts` says when to look.
CREATE TABLE reminders (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    -- Where they asked, and if that is a thread, its channel.
    channel_id BIGINT NOT NULL,
    parent_id BIGINT,
    -- The last date that needs no further reminder, or ''.
    day TEXT NOT NULL,
    -- How many reminders in a row have brought no game.
    unanswered INTEGER NOT NULL,
    -- The message that is on its way to them: its date and a mark of its own; and its channel.
    batch TEXT,
    batch_channel_id BIGINT,
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX reminders_by_user ON reminders (user_id);
