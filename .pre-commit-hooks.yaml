- id: td2spark
  name: td2spark check
  description: Fails a commit whose Spark DDL makes a join shuffle that Teradata ran AMP-locally.
  language: golang
  entry: td2spark check
  args: [teradata, --against, spark]
  # A join spans files, and pre-commit does not list deleted ones, so the hook reads the whole warehouse each time.
  pass_filenames: false
  always_run: true
