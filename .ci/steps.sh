# Runs steps one after another or side by side. Source it after common.sh.
# shellcheck shell=bash

# step COMMAND...: runs the command, and says how long it took.
step() {
    local began=$SECONDS
    say "==> $*"
    "$@"
    say "<== $* took $((SECONDS - began)) s."
}

# side_by_side FUNCTION...: runs the functions at the same time, and puts each one's name before its
# lines of output. It fails as soon as one of them fails.
side_by_side() {
    local name
    # Job control gives each function a process group, so that stop_jobs reaches all that it started.
    set -m
    for name; do
        ("$name" 2>&1 | sed -u "s/^/$name: /") </dev/null &
    done
    set +m
    for name; do
        wait -n || die "a check failed. Its messages are above."
    done
}

stop_jobs() {
    local job
    for job in $(jobs -pr); do
        kill -- "-$job" || true
    done
    wait
}
trap stop_jobs EXIT
