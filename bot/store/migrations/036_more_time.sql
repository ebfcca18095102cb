-- A player may have been given more time, which earlier versions cannot read.
SELECT 1;
