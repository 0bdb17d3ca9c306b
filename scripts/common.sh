# What the scripts share. Source it; it prints only to standard error.
# shellcheck shell=bash disable=SC2034

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian packages.
build_packages=(gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
# winit, wgpu and rfd open these at run time, so the linker does not know of them.
loaded_packages=(
    libdbus-1-3 libegl1 libvulkan1 libwayland-client0 libwayland-egl1 libx11-6 libx11-xcb1 libxcb1
    libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0
)
run_packages=("${loaded_packages[@]}" mesa-vulkan-drivers libgl1-mesa-dri)
window_test_packages=("${run_packages[@]}" xvfb xauth xdotool openbox imagemagick x11-utils)
opengl_test_packages=(libegl1 libegl-mesa0 libgl1-mesa-dri)
wayland_test_packages=("${opengl_test_packages[@]}" libwayland-egl1 sway wl-clipboard jq)
screen_reader_test_packages=(at-spi2-core dbus python3-pyatspi)

say() { printf '%s\n' "$*" >&2; }

die() {
    say "error: $*"
    exit 1
}

has() { command -v "$1" >/dev/null; }

is_debian() { [[ -e /etc/debian_version ]] && has apt-get; }

# manifest_field NAME: a string from the [package] table of Cargo.toml.
manifest_field() { sed -n "/^\[package\]/,/^\[/s/^$1 = \"\(.*\)\".*/\1/p" "$root/Cargo.toml"; }

require_rust() {
    local needed found advice="Run 'rustup update stable', or get Rust from https://rustup.rs."
    needed=$(manifest_field rust-version)
    if ! has cargo || ! found=$(rustc --version 2>/dev/null | cut -d' ' -f2 | grep .); then
        die "FreeCell needs Rust $needed or newer, and none was found. $advice"
    fi
    printf '%s\n' "$needed" "$found" | sort -c -t. -k1,1n -k2,2n -k3,3n -s 2>/dev/null ||
        die "FreeCell needs Rust $needed or newer, and this is $found. $advice"
}

# The packages installed for this architecture and the names that they provide, one a line.
installed_packages() {
    dpkg-query -W -f='${db:Status-Status} ${Architecture} ${Package},${Provides}\n' |
        sed -En "s/^installed ($(dpkg --print-architecture)|all) //p" | tr , '\n' | awk '{print $1}'
}

# install_packages PACKAGE...: installs those that are missing. Other systems only get their names.
install_packages() {
    if ! is_debian; then
        case $(uname -s) in
        Darwin) say "FreeCell needs the Xcode command line tools: xcode-select --install" ;;
        MINGW* | MSYS* | CYGWIN*) say "FreeCell needs the Visual Studio C++ build tools." ;;
        *) say "This needs your system's equivalents of these Debian packages" \
            "(see docs/building.md): $*" ;;
        esac
        return
    fi

    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    mapfile -t missing < <(printf '%s\n' "$@" | grep -vxFf <(installed_packages) | sort -u)
    ((${#missing[@]})) || return 0

    say "Installing missing system packages: ${missing[*]}"
    local by_hand="As root, run: apt-get install ${missing[*]}"
    if (($(id -u) != 0)); then
        has sudo || die "sudo was not found. $by_hand"
        apt=(sudo "${apt[@]}")
    fi
    # Standard input and output belong to the game. One broken source need not stop the install.
    "${apt[@]}" update </dev/null >&2 || say "The package lists could not all be updated."
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        die "the packages could not be installed. $by_hand"
}

# use_targets FOLDER TARGET...: gets Rust's standard library for each target, and sets
# targets_folder to where they should be built.
use_targets() {
    # conda-forge has the standard libraries for only some versions of Rust.
    local conda_rust=1.96.0 targets=("${@:2}")
    targets_folder=$1
    rustup target add "${targets[@]}" && return
    say "rustup could not add the targets, so Rust $conda_rust from conda-forge is used."
    targets_folder+=-conda-$conda_rust
    local toolchain=$targets_folder/toolchain packages=(rust "${targets[@]/#/rust-std-}")
    if [[ ! -e $toolchain/complete ]]; then
        has micromamba || die "micromamba was not found."
        rm -rf "$toolchain"
        micromamba create -y -q -p "$toolchain" -c conda-forge "${packages[@]/%/=$conda_rust}"
        touch "$toolchain/complete"
    fi
    PATH=$toolchain/bin:$PATH
}
