-- A lesson's advice may give a chance to win, which earlier versions cannot read.
SELECT 1;
