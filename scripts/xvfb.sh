# shellcheck shell=bash
# Shared by the scripts that drive a real window. It reruns the script on a display of its own.

if [ -z "${HUNCH_IN_XVFB:-}" ]; then
    HUNCH_IN_XVFB=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24' "$0" "$@"
fi

unset WAYLAND_DISPLAY
scratch=$(mktemp -d)
export LANGUAGE=en XDG_RUNTIME_DIR=$scratch HUNCH_DATA_DIR=$scratch/data
openbox >/dev/null 2>&1 &
window_manager=$!
game=
trap 'kill $game $window_manager 2>/dev/null || true; rm -rf "$scratch"' EXIT

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# Starts a command, and waits until its window has drawn and come to rest.
open_window() {
    "$@" </dev/null &
    game=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Hunch$')
    timeout 20 xdotool windowactivate --sync "$window"
    settle
}

close_window() {
    kill "$game"
    wait "$game" || true
}

# The processor time that the game has used, in clock ticks.
ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }

settle() {
    local before
    for _ in $(seq 300); do
        before=$(ticks)
        sleep 0.4
        [ "$(ticks)" = "$before" ] && return
    done
    fail "the window never came to rest"
}

press() {
    xdotool key --delay 10 "$@"
    settle
}

resize() {
    xdotool windowsize "$window" "$1" "$2" windowmove "$window" 10 30
    settle
}

picture() { import -window "$window" "$1"; }
