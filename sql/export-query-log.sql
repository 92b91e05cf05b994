-- The last 30 days of queries, for --query-log. Save the result as CSV, with its header and with texts in quotes.
-- This query follows Teradata's manuals and has not been run on a Teradata server.
--
-- DBC.QryLogSQLV has rows only where logging was begun WITH SQL. A long text takes several, numbered by SqlRowNo.
-- If a nightly job moves the log to history tables, read those instead.
-- Query texts hold literals, so treat the file as you would the data. td2spark copies none of them to its output.
LOCKING ROW FOR ACCESS
SELECT requests.ProcID, requests.QueryID, requests.DefaultDatabase, texts.SqlRowNo, texts.SqlTextInfo
FROM DBC.QryLogV AS requests
JOIN DBC.QryLogSQLV AS texts ON texts.ProcID = requests.ProcID AND texts.QueryID = requests.QueryID
WHERE CAST(requests.StartTime AS DATE) >= CURRENT_DATE - 30
  AND requests.ErrorCode = 0
  AND requests.StatementType IN ('Select', 'Insert', 'Update', 'Delete', 'Merge Into', 'Create Table')
ORDER BY requests.ProcID, requests.QueryID, texts.SqlRowNo;
