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

# It has to be the very version that the game is built with.
install_wasm_bindgen() {
    local version tools=$wasm_folder/tools
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' "$root/Cargo.lock")
    PATH=$tools/bin:$PATH
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
        CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --version "$version" \
            --bin wasm-bindgen --root "$tools" --target-dir "$tools/build" --force
    rm -rf "$tools/build"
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
