//! Lists the files of `assets/themes/` and `assets/games/`, so that the program carries them all.

use std::{env, fmt::Write, fs, io, path::Path};

fn main() -> io::Result<()> {
    write_list("themes.rs", &themes()?)?;
    write_list("games.rs", &games()?)
}

/// Each file's path within `assets/themes`, with its bytes.
fn themes() -> io::Result<String> {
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
    Ok(list)
}

/// Each game's name, with its text.
fn games() -> io::Result<String> {
    println!("cargo::rerun-if-changed=assets/games");
    let mut names = Vec::new();
    for entry in fs::read_dir("assets/games")? {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(".ron").map(str::to_owned));
    }
    names.sort();
    let line = |name: &String| {
        let path = format!("/assets/games/{name}.ron");
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n")
    };
    Ok(names.iter().map(line).collect())
}

fn write_list(file: &str, list: &str) -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join(file), format!("&[\n{list}]"))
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
