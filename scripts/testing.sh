# What the tests in a real window share. Source it after common.sh. The script's first argument is
# the program to test, and without one the dev build is made.
# shellcheck shell=bash disable=SC2154

binary=${1:-${CARGO_TARGET_DIR:-$root/target}/debug/freecell}
if ((!$#)); then
    install_packages "${build_packages[@]}"
    cargo build --locked --manifest-path "$root/Cargo.toml"
fi
# shellcheck source=scripts/display.sh
source "$root/scripts/display.sh"

passed() { echo "test $1 ... ok"; }

expect_wins() {
    "$binary" stats --json | grep -Eq "^\{\"played\": ?$1, ?\"won\": ?$1," ||
        die "expected $1 played and won: $("$binary" stats --json)"
}

cells_are() { "$binary" saved | grep -qx "Freecells: $1"; }

expect_silence() { [[ ! -s $scratch/game.log ]] || die "the game printed: $(<"$scratch/game.log")"; }

# Makes the games that start from now on find no Vulkan driver.
hide_vulkan() { export VK_ICD_FILENAMES=/nonexistent VK_DRIVER_FILES=/nonexistent; }

expect_opengl() {
    if grep -q libvulkan_ "/proc/$game/maps" || ! grep -q libEGL_mesa "/proc/$game/maps"; then
        die "the game is not drawn with OpenGL."
    fi
}
