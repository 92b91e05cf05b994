# Copy to .github/workflows/td2spark.yml. Replace OWNER with the owner of your copy of td2spark, and main with a tag.
name: td2spark
on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/td2spark@main
        with:
          paths: teradata
          against: spark
