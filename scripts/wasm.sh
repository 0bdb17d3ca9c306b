# The toolchain for the browser. Source it after common.sh.
# shellcheck shell=bash disable=SC2154

wasm_target=wasm32-unknown-unknown
wasm_folder=${CARGO_TARGET_DIR:-$root/target}/web

use_targets "$wasm_folder" "$wasm_target"
wasm_folder=$targets_folder

# wasm_cargo COMMAND [ARGUMENTS]. Each library keeps both its machine code and its bitcode, so one
# build of the engine serves a quick link and an optimised one. No path of this machine is kept.
wasm_cargo() {
    local flags=(-C embed-bitcode=yes -C target-feature=+simd128
        "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=")
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") cargo "$1" --locked \
        --manifest-path "$root/Cargo.toml" --profile web --target "$wasm_target" \
        --target-dir "$wasm_folder" "${@:2}"
}

# locked_version LOCK-FILE CRATE
locked_version() { sed -n "/^name = \"$2\"\$/{n;s/.*\"\(.*\)\"/\1/p;}" "$1"; }

# bindgen_cargo COMMAND [ARGUMENTS]: runs Cargo on the tool in web/bindgen.
bindgen_cargo() {
    local needed pinned
    needed=$(locked_version "$root/Cargo.lock" wasm-bindgen)
    pinned=$(locked_version "$root/web/bindgen/Cargo.lock" wasm-bindgen-cli-support)
    [[ $pinned == "$needed" ]] || die "the game uses wasm-bindgen $needed, but web/bindgen uses" \
        "$pinned. Set that version in web/bindgen/Cargo.toml, and run 'cargo fetch' in that folder."
    cargo "$1" --locked --manifest-path "$root/web/bindgen/Cargo.toml" --release --example bindgen \
        --target-dir "$wasm_folder/bindgen" "${@:2}"
}

require_node() {
    has node || install_packages nodejs
    has node || die "this needs Node.js 18 or newer, from https://nodejs.org."
}

install_node_packages() {
    require_node
    has npm || install_packages npm
    [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
        npm ci --prefix "$root/web" --no-audit --no-fund >&2
}
