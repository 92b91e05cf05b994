CREATE MULTISET TABLE d."it's */ ${not a placeholder};" (
  "select" INTEGER,
  "a b`c.d" VARCHAR(40) NOT NULL DEFAULT 'it''s; "q" \n ${env:HOME} */ --',
  "größe#(%s)" DECIMAL(5,2) CHECK ("größe#(%s)" > 0),
  "semi;colon's, ""q"" -- /*" TIMESTAMP(0) DEFAULT TIMESTAMP '2020-01-02 03:04:05',
  "_new" BYTEINT DEFAULT 7,
  "_raw_select" DATE,
  "_raw_select_month" INTEGER
) PRIMARY INDEX ("a b`c.d")
PARTITION BY RANGE_N("_raw_select" BETWEEN DATE '2024-01-01' AND DATE '2024-12-31' EACH INTERVAL '1' MONTH);

COMMENT ON TABLE d."it's */ ${not a placeholder};" IS 'one; ''two''
-- three ${env:HOME} /* 四 \';
COMMENT ON COLUMN d."it's */ ${not a placeholder};"."select" IS 'one; ''two''
-- three ${env:HOME} /* 四 \';
