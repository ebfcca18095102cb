-- A cup kept two facts in fields that mean something else for a night. Each gets a name of its own.
UPDATE nights SET state = REPLACE(state, '"misses":', '"refused_endings":')
WHERE state LIKE '%"winners":%';

UPDATE nights SET state = REPLACE(state, '"barred":', '"refused_thread":')
WHERE state LIKE '%"winners":%' AND state LIKE '%"playing"%';
