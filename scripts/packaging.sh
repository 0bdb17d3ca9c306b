# What the package-* scripts share. Source it after common.sh, with the script's arguments.
# It also runs on macOS, which has Bash 3.2 and BSD's tools.
# shellcheck shell=bash disable=SC2034,SC2154

usage="usage: scripts/${0##*/} [--binary FILE] [--output FOLDER] [--fast]"
target_folder=${CARGO_TARGET_DIR:-$root/target}
binary=
output=$target_folder/packages
fast=false
while (($#)); do
    case $1 in
    --binary) binary=${2-} && shift ;;
    --output) output=${2-} && shift ;;
    --fast) fast=true ;;
    -h | --help) echo "$usage" && exit ;;
    *) die "unknown argument '$1'"$'\n'"$usage" ;;
    esac
    shift || die "the last option needs a value"$'\n'"$usage"
done
[[ -z $binary || -f $binary ]] || die "'$binary' is not a file."

require_rust
mkdir -p -- "$output"
output=$(CDPATH='' cd -- "$output" && pwd)
version=$(manifest_field version)
epoch=${SOURCE_DATE_EPOCH:-$(date +%s)}

umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# release_cargo COMMAND [ARGUMENTS]
release_cargo() {
    cargo "$1" --release --locked --bin freecell --manifest-path "$root/Cargo.toml" \
        --target-dir "$target_folder" "${@:2}"
}

# fill TEMPLATE: prints a file of packaging/, with a value in place of each @NAME@.
fill() {
    local major minor patch day
    IFS=.+- read -r major minor patch _ <<<"$version"
    day=$(date -u -d "@$epoch" +%F 2>/dev/null || date -u -r "$epoch" +%F)
    sed -e "s/@VERSION@/$version/g; s/@MAJOR@/$major/g; s/@MINOR@/$minor/g; s/@PATCH@/$patch/g" \
        -e "s/@DATE@/$day/g; s/@COPYRIGHT@/$(grep '^Copyright' "$root/LICENSE-MIT")/g" \
        "$root/packaging/$1"
}

# draw_icon SIZE: prints the icon as a PNG file.
draw_icon() { rsvg-convert -w "$1" -h "$1" "$root/assets/icon.svg"; }

# put FILE: writes standard input to a file, and makes its folder.
put() { mkdir -p "${1%/*}" && cat >"$1"; }

# put_licences FOLDER TARGET...
put_licences() {
    put "$1/LICENSE-MIT.txt" <"$root/LICENSE-MIT"
    put "$1/LICENSE-APACHE.txt" <"$root/LICENSE-APACHE"
    "$root/scripts/licence-notices" "${@:2}" >"$1/third-party-licences.txt"
}

# stage_linux PREFIX ZSH-FOLDER: lays out the files that the tarball and the Debian package share.
stage_linux() {
    local program=$1/bin/freecell share=$1/share size
    local metainfo=local.freecell.freecell.metainfo.xml
    install_packages "${build_packages[@]}" binutils jq librsvg2-bin
    if [[ -z $binary ]]; then
        release_cargo build
        binary=$target_folder/release/freecell
    fi
    mkdir -p "$1/bin"
    strip -R .comment -o "$program" "$binary"
    chmod 755 "$program"

    put "$share/applications/freecell.desktop" <"$root/packaging/linux/freecell.desktop"
    fill "linux/$metainfo" | put "$share/metainfo/$metainfo"
    gzip -9n <"$root/packaging/linux/freecell.6" | put "$share/man/man6/freecell.6.gz"
    put "$share/icons/hicolor/scalable/apps/freecell.svg" <"$root/assets/icon.svg"
    for size in 48 128 256; do
        draw_icon $size | put "$share/icons/hicolor/${size}x$size/apps/freecell.png"
    done
    "$program" completions bash | put "$share/bash-completion/completions/freecell"
    "$program" completions fish | put "$share/fish/vendor_completions.d/freecell.fish"
    "$program" completions zsh | put "$share/zsh/$2/_freecell"
    put_licences "$share/doc/freecell" "$(rustc --print host-tuple)"
}
