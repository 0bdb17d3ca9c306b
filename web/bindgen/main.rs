//! Writes the JavaScript that joins the game's WebAssembly to the page.
//!
//! This program calls the library inside `wasm-bindgen-cli`. That package also holds a test runner,
//! a web server and an HTTP client, which the site's build does not need.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        bail!("Usage: bindgen MODULE.wasm OUTPUT-FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        // The names are removed, so making them readable first would be wasted work.
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
