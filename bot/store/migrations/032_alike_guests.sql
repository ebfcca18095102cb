-- A guest's name without case, accents and the like. `drivers/alike_guests.py` fills it in this
-- transaction, and merges the guests who share it.
ALTER TABLE guests ADD COLUMN alike TEXT NOT NULL DEFAULT '';
