//! The text that a player's new file starts with.

use super::{catalogue::Catalogue, plurals::plural_forms, tag::Tag};

/// A copy of the nearest shipped language, or else of the English with this language's plural forms.
pub(crate) fn template(tag: &Tag) -> String {
    let shipped = Catalogue::default();
    let nearest = shipped.nearest(&tag.to_string()).and_then(|tag| shipped.layers(tag).pop());
    let model = nearest.unwrap_or(&shipped.0[0]);
    let text = match nearest {
        Some(file) => file.text().to_owned(),
        None => with_plural_forms(model.text(), &plural_forms(tag)),
    };
    // A new language must not be listed under the name of the one that it was copied from.
    match model.name.as_ref().filter(|_| model.tag != *tag) {
        Some(name) => {
            text.replacen(&format!("language-name = {name}"), &format!("language-name = {tag}"), 1)
        }
        None => text,
    }
}

/// It relies on the layout of `en.ftl`, where each text and each variant is on one line.
fn with_plural_forms(english: &str, forms: &[&str]) -> String {
    let (mut copy, mut selector, mut singular) = (String::new(), "", "");
    for line in english.lines() {
        let content = line.trim_start();
        if let Some(text) = content.strip_prefix("[one] ") {
            singular = text;
        } else if let Some(plural) = content.strip_prefix("*[other] ") {
            copy += &variants([singular, plural], forms, &[selector]);
        } else if let Some((id, text)) = line.split_once(" = ").filter(|_| !line.starts_with('#')) {
            copy += &format!("{id} ={}\n", value(text, forms, &[]));
        } else {
            let opened = content.strip_prefix("{ $").and_then(|it| it.strip_suffix(" ->"));
            selector = opened.unwrap_or(selector);
            copy.extend([line, "\n"]);
        }
    }
    copy
}

/// The lines of the variants of the last of `selectors`, which are the choices that are open.
fn variants([singular, plural]: [&str; 2], forms: &[&str], selectors: &[&str]) -> String {
    let indent = " ".repeat(8 * selectors.len() - 1);
    let line = |form: &&str| {
        let mark = if *form == "other" { '*' } else { ' ' };
        let text = value(if *form == "one" { singular } else { plural }, forms, selectors);
        format!("{indent}{mark}[{form}]{text}\n")
    };
    forms.iter().chain(&["other"]).map(line).collect()
}

/// What follows `=` or a variant's key. A language with more than two forms needs them for every count.
fn value(text: &str, forms: &[&str], selectors: &[&str]) -> String {
    let mut variables = text.split('$').skip(1).filter_map(|after| after.split(' ').next());
    let count = variables.find(|name| name.ends_with("count") && !selectors.contains(name));
    let Some(count) = count.filter(|_| forms.len() > 1) else { return format!(" {text}") };
    let indent = " ".repeat(8 * selectors.len() + 4);
    let variants = variants([text; 2], forms, &[selectors, &[count]].concat());
    format!("\n{indent}{{ ${count} ->\n{variants}{indent}}}")
}
