/** What wasm-bindgen writes beside the game. It resolves once the game's `main` has returned. */
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
