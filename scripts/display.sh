# A virtual display with a window manager, and the game in a window on it. Source it after common.sh,
# with $binary set.
# shellcheck shell=bash disable=SC2154

install_packages "${window_test_packages[@]}"

# The scripts wait for the game's English words. This variable comes before the others of the locale.
export LANGUAGE=en

scratch=$(mktemp -d)
game=
helpers=()
clean_up() {
    kill ${game:+"$game"} "${helpers[@]}" 2>/dev/null || true
    wait 2>/dev/null
    rm -rf "$scratch"
}
trap clean_up EXIT

# wait_for WHAT COMMAND...: waits for a state and never for a time, as software rendering is slow.
wait_for() {
    local what=$1 deadline=$((SECONDS + 120))
    shift
    until "$@"; do
        if ((SECONDS > deadline)) || { [[ $game ]] && ! kill -0 "$game" 2>/dev/null; }; then
            { cat "$scratch/game.log" && "$binary" saved; } >&2 || true
            die "waited in vain for $what."
        fi
        sleep 0.1
    done
}

Xvfb -noreset -displayfd 3 -screen 0 "${display_size:-1400x960}x24" "${display_options[@]}" 3>"$scratch/display" 2>/dev/null &
helpers+=($!)
wait_for "the display" test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY FREECELL_DATA_DIR=$scratch/data XDG_RUNTIME_DIR=$scratch
unset WAYLAND_DISPLAY
openbox >/dev/null 2>&1 &
helpers+=($!)
has_manager() { xprop -root _NET_SUPPORTING_WM_CHECK | grep -q 'window id'; }
wait_for "the window manager" has_manager

find_window() { window=$(xdotool search --onlyvisible --class "${1:-freecell}"); }

no_window() { ! xdotool search --onlyvisible --class freecell >/dev/null 2>&1; }

# Sets left and top to the window's corner. xdotool's own --window counts the title bar twice.
# shellcheck disable=SC2034
find_corner() {
    read -r left top < <(xwininfo -id "$window" | awk '/Absolute upper-left/ { printf "%s ", $NF } END { print "" }')
}

title_is() { [[ $(xdotool getwindowname "$window") == "$1" ]]; }

# A dealt table is about a quarter paper, but much less on a phone or with its cards face down.
shows_cards() {
    local share
    share=$(import -silent -window "$window" ppm:- |
        convert - -colorspace Gray -threshold 90% -format '%[fx:int(100*mean)]' info:)
    ((share >= 5 && share <= 50))
}

start_game() {
    "$binary" "$@" >"$scratch/game.log" 2>&1 &
    game=$!
    wait_for "the window" find_window
    xdotool windowactivate --sync "$window"
    wait_for "the cards" shows_cards
}

quit_game() {
    xdotool key ctrl+q
    local ended=$game
    game=
    wait "$ended" || die "the game ended with an error: $(<"$scratch/game.log")"
}

solution() { grep -v '^#' "$root/tests/fixtures/wins/$1.txt"; }
