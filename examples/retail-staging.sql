-- Spark SQL that stands in for an export of retail.orders, for the walk-through.
CREATE DATABASE IF NOT EXISTS retail_staging;

CREATE TABLE retail_staging.orders USING parquet AS
SELECT id AS order_id, id % 500 AS customer_id, id % 20 AS store_no, date_add(DATE '2024-01-01', int(id % 20)) AS order_date,
  'S' AS status, CAST(id / 100 AS DECIMAL(12,2)) AS total
FROM range(10000);
