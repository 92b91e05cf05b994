# Every key of format version 1. Later releases must open this file as it is.
version: 1
target: Iceberg
spark_version: 3.5
iceberg_catalog: lake
spark_settings: {spark.sql.ansi.enabled: true}
session_mode: ansi
default_database: EDW
primary_index_default: none
encoding: windows-1252
ordered_migrations: yes
exclude: [archive]
variables: {DB: "007"}
stats: sizes.csv
query_log: dbql.csv
joins: [edw.a.x = edw.b.x]
infer_joins: false
fold: true
bucket_lookups: true
buckets: {default: 16, min: 4, max: 1024}
sizes: {compression: 2.5, broadcast: 64m, bucket: 512 MiB, max_bucket: 1.5GB, min_file: 16MB, tiny_file: 1000}
budgets: {directories: 50, files: 1000, finest_grain: day, last_year: 2035}
load: {staging: "landing.{table}", append: true}
tables:
  edw.a:
    skip: false
    bucket_by: [x]
    buckets: 8
    grain: year
    types: {x: BIGINT}
    size: 2TB
    fold: false
    staging: landing.a_copy
    append: false
waivers:
  - {rule: renamed, table: "edw.*", reason: Agreed with the analysts}
rules: {small-files: "off"}
