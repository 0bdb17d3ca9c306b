//! Lists the themes, games and languages in `assets/`, so that the program carries them all, and
//! writes a function for each English message.

use std::{collections::BTreeMap, env, fmt::Write, fs, io, path::Path};

fn main() -> io::Result<()> {
    write_list("themes.rs", &themes()?)?;
    write_list("games.rs", &games()?)?;
    write_list("languages.rs", &languages()?)?;
    let english = fs::read_to_string("assets/languages/en.ftl")?;
    let messages = messages(&english);
    let line = |(id, variables): (&&str, &Vec<&str>)| format!("({id:?}, &{variables:?}),\n");
    write_list("messages.rs", &messages.iter().map(line).collect::<String>())?;
    write("say.rs", &messages.iter().enumerate().filter_map(function).collect::<String>())
}

/// The messages that start like this are looked up by their ids, and so get no function.
const LOOKED_UP: [&str; 7] =
    ["game-", "language-name", "language-version", "lesson-", "number-", "page-", "theme-"];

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
    let names = names_in("assets/games", ".ron")?;
    let line = |name: &String| {
        let path = format!("/assets/games/{name}.ron");
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n")
    };
    Ok(names.iter().map(line).collect())
}

/// Each language's tag, name and text, with English first. A browser downloads the other texts, and
/// needs no comments.
fn languages() -> io::Result<String> {
    println!("cargo::rerun-if-changed=assets/languages");
    let mut tags = names_in("assets/languages", ".ftl")?;
    tags.sort_by_key(|tag| tag != "en");
    let is_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|it| it.contains("wasm"));
    let mut list = String::new();
    for tag in tags {
        let text = fs::read_to_string(format!("assets/languages/{tag}.ftl"))?;
        let name = text.lines().find_map(|line| line.strip_prefix("language-name ="));
        let name = name.map_or(tag.as_str(), str::trim);
        let lines =
            text.split_inclusive('\n').filter(|line| !(is_browser && line.starts_with('#')));
        let text = (!is_browser || tag == "en").then(|| lines.collect::<String>());
        writeln!(list, "({tag:?}, {name:?}, {text:?}),").map_err(io::Error::other)?;
    }
    Ok(list)
}

/// Each message's variables, by its id. Those of the text come first, and then those that a comment
/// above it offers with `# Optional:`.
fn messages(english: &str) -> BTreeMap<&str, Vec<&str>> {
    let (mut lines_of, mut id, mut offer) = (BTreeMap::<_, Vec<&str>>::new(), "", None);
    for line in english.lines().filter(|line| !line.is_empty()) {
        if line.starts_with('#') {
            offer = line.strip_prefix("# Optional:").or(offer);
        } else if let Some(lines) = lines_of.get_mut(id).filter(|_| line.starts_with(' ')) {
            lines.insert(lines.len() - 1, line);
        } else {
            id = line.split(' ').next().unwrap_or_default();
            lines_of.insert(id, vec![line, offer.take().unwrap_or_default()]);
        }
    }
    lines_of.into_iter().map(|(id, lines)| (id, variables(&lines))).collect()
}

fn variables<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for after in lines.iter().flat_map(|line| line.split('$').skip(1)) {
        let name = after.split(|it: char| !it.is_ascii_lowercase() && it != '-').next();
        names.extend(name.filter(|name| !name.is_empty() && !names.contains(name)));
    }
    names
}

/// A variable whose name ends in `count` takes only a number.
fn function((index, (id, variables)): (usize, (&&str, &Vec<&str>))) -> Option<String> {
    let names: Vec<String> =
        variables.iter().map(|name| format!("r#{}", name.replace('-', "_"))).collect();
    let bound = |name: &str| if name.ends_with("count") { "Number" } else { "Into<Words>" };
    let inputs: String = names.iter().map(|it| format!("{it}: impl {}, ", bound(it))).collect();
    let values: String = names.iter().map(|it| format!("{it}.into(), ")).collect();
    let (kind, body) = match names[..] {
        [] => ("const fn", format!("Words::plain({index})")),
        _ => ("fn", format!("Words::filled({index}, [{values}])")),
    };
    // Only a browser has an address.
    let lint = if id.starts_with("address-") { "#[allow(dead_code)] " } else { "" };
    let function =
        format!("{lint}pub {kind} {}({inputs}) -> Words {{ {body} }}\n", id.replace('-', "_"));
    (!LOOKED_UP.iter().any(|start| id.starts_with(start))).then_some(function)
}

fn write_list(file: &str, list: &str) -> io::Result<()> {
    write(file, &format!("&[\n{list}]"))
}

fn write(file: &str, text: &str) -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join(file), text)
}

/// The names of a folder's files that have this ending, without it and in order.
fn names_in(folder: &str, ending: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(ending).map(str::to_owned));
    }
    names.sort();
    Ok(names)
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
