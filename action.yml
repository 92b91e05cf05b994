name: td2spark check
description: Fails a pull request whose Spark DDL makes a join shuffle that Teradata ran AMP-locally.
branding:
  icon: git-merge
  color: green

inputs:
  paths:
    description: Teradata files or folders, one on each line.
    required: true
  against:
    description: Folder of Spark DDL. Without it, a fresh translation is judged.
  policy:
    description: Policy file. The default is td2spark.yaml in the first path or a parent.
  fail-on:
    description: Least severity that fails the step. The default is error.
  baseline:
    description: File of findings that are accepted for now.
  args:
    description: Further arguments, one on each line, such as --target=iceberg.

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - name: Build td2spark
      shell: bash
      env:
        CGO_ENABLED: "0"
        GOWORK: "off"
      run: go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/td2spark-action/" ./cmd/td2spark
    - name: Check
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_AGAINST: ${{ inputs.against }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh" "$RUNNER_TEMP/td2spark-action/td2spark"
