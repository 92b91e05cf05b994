# Add to .gitlab-ci.yml. Replace HOST and OWNER with the place of your copy of td2spark, and main with a tag.
td2spark:
  image: golang:1.26
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  before_script:
    - git clone --depth 1 --branch main https://HOST/OWNER/td2spark.git /tmp/td2spark
    - go install -C /tmp/td2spark ./cmd/td2spark
  script:
    # The first run writes the merge request's test report. The second fills the log and decides the job.
    - td2spark check teradata --against spark --format junit > td2spark.xml || true
    - td2spark check teradata --against spark
  artifacts:
    when: always
    reports:
      junit: td2spark.xml
