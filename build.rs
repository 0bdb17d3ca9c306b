//! Lists the files of `assets/themes/`, so that the program carries every built-in theme.

use std::{env, fmt::Write, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/themes");
    let mut files = Vec::new();
    find("", &mut files)?;
    files.sort();
    let mut list = String::new();
    for file in files {
        let path = format!("/assets/themes/{file}");
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})");
        writeln!(list, "({file:?}, include_bytes!({path})),").map_err(io::Error::other)?;
    }
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("themes.rs"), format!("&[\n{list}]"))
}

fn find(folder: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(format!("assets/themes/{folder}"))? {
        let entry = entry?;
        match entry.file_name().to_string_lossy() {
            name if name.starts_with('.') => {}
            name if entry.path().is_dir() => find(&format!("{folder}{name}/"), files)?,
            name => files.push(format!("{folder}{name}")),
        }
    }
    Ok(())
}
