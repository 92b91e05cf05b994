#!/usr/bin/env bash
# The GitHub Action's check: annotations in the log, and a job summary. $1 is the td2spark binary.
# Inputs arrive in the environment and only ever become arguments, so none is run as shell code.
set -euo pipefail

command=("$1" check)

add_lines() {
	local line
	while read -r line; do
		if [[ -n $line ]]; then command+=("$line"); fi
	done <<<"${1//$'\r'/}"
}

add_flag() {
	if [[ -n $2 ]]; then command+=("--$1=$2"); fi
}

add_flag against "${INPUT_AGAINST-}"
add_flag policy "${INPUT_POLICY-}"
add_flag fail-on "${INPUT_FAIL_ON-}"
add_flag baseline "${INPUT_BASELINE-}"
add_lines "${INPUT_ARGS-}"
add_lines "${INPUT_PATHS-}"

status=0
"${command[@]}" --format=github || status=$?
if ((status > 1)); then
	echo "::error title=td2spark::The check could not run. The step's log says why."
	exit "$status"
fi
"${command[@]}" --format=markdown >>"$GITHUB_STEP_SUMMARY"
