-- A mark of the picture that a result's message has, so that an edit keeps it while it is true.
ALTER TABLE games ADD COLUMN picture INTEGER NOT NULL DEFAULT 0;
