-- A hint may give saved rolls as its reason, which earlier versions cannot read.
SELECT 1;
