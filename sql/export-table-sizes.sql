-- Table sizes for --stats, one row for each table and AMP. Save the result as CSV, with its header.
-- This query follows Teradata's manuals and has not been run on a Teradata server.
--
-- It gives bytes and skew, and needs no access to DBC.StatsV. Keep the rows whose CurrentPerm is 0: skew counts them.
LOCKING ROW FOR ACCESS
SELECT Vproc, DataBaseName, TableName, CurrentPerm
FROM DBC.TableSizeV
WHERE DataBaseName <> 'DBC'
ORDER BY DataBaseName, TableName, Vproc;
