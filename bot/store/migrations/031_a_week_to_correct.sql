-- A game also stores whether its void is a strike by those who kept it.
-- A result with real dice is no longer closed by a timer.
UPDATE games SET due_at = NULL
WHERE due_at IS NOT NULL AND is_open = 0 AND state LIKE '%"mode":"real"%';
