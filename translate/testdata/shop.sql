DATABASE d;

CREATE SET TABLE customer (
  customer_code CHAR(8) NOT NULL,
  name VARCHAR(40) DEFAULT 'unknown',
  joined TIMESTAMP(0)
) UNIQUE PRIMARY INDEX (customer_code);

COMMENT ON TABLE customer IS 'People who order';
COMMENT ON COLUMN customer.name IS 'As on the invoice';

CREATE SET TABLE orders (
  customer_code CHAR(8) NOT NULL REFERENCES customer (customer_code),
  order_date DATE,
  total DECIMAL(9,2) CHECK (total >= 0)
) PRIMARY INDEX (customer_code)
PARTITION BY RANGE_N(order_date BETWEEN DATE '2024-01-01' AND DATE '2024-12-31' EACH INTERVAL '1' MONTH, NO RANGE, UNKNOWN);
