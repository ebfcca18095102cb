-- Deletions that are under way. The process that serves `guild_id` sees each to its end.
CREATE TABLE erasures (
    user_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL
);

-- The key for hashes of ids, which is made when it is first needed. There is one row.
CREATE TABLE hash_keys (
    number INTEGER PRIMARY KEY,
    hash_key TEXT NOT NULL
);

-- Who has deleted their data, so that restoring a backup cannot bring them back. Each row has its
-- key, since it may be carried into a database that has another.
CREATE TABLE erased (
    person TEXT NOT NULL,
    erased_at DOUBLE PRECISION NOT NULL,
    hash_key TEXT NOT NULL,
    PRIMARY KEY (person, erased_at)
);

-- When the latest deletion ended, since SQLite's file has to be rewritten after one.
CREATE TABLE last_erasure (ended_at DOUBLE PRECISION NOT NULL);
