mod files;
mod grammar;
mod shipped;
mod templates;
mod versions;

use std::{borrow::Cow, sync::Arc};

use super::{Catalogue, LanguageFile, check, formatter::Language, read_tag};

/// A player's file, which must have no mistake.
pub fn own_file(tag: &str, text: &str) -> LanguageFile {
    let report = check(&read_tag(tag).unwrap(), text);
    assert_eq!(report.mistakes, []);
    report.file
}

/// A language that has only this text, whichever languages are shipped.
fn alone(tag: &str, text: &str) -> Language {
    let file = own_file(tag, text);
    Catalogue(vec![Catalogue::default().0.remove(0), file.clone()]).load(&file.tag).unwrap()
}

/// English with an accent on every letter, and 40% longer.
pub fn pseudo_language() -> Language {
    fn transform(text: &str) -> Cow<'_, str> {
        const ACCENTED: &str = "áƀçđéƒğĥíĵķĺɱñóþɋŕšťúṽŵẋýžÁƁÇĐÉḞĞĤÍĴĶĹḾÑÓÞɊŔŠŤÚṼŴẊÝŽ";
        let (mut longer, mut owed) = (String::new(), 0);
        for letter in text.chars() {
            let place = ('a'..='z').chain('A'..='Z').position(|it| it == letter);
            let accented = place.and_then(|place| ACCENTED.chars().nth(place));
            longer.push(accented.unwrap_or(letter));
            owed += 2;
            if let Some(accented) = accented.filter(|_| owed >= 5) {
                longer.extend(accented.to_lowercase());
                owed -= 5;
            }
        }
        longer.into()
    }
    let mut language = Language::new(read_tag("en-XA").unwrap(), [super::shipped::english()]);
    Arc::get_mut(&mut language.bundle).unwrap().set_transform(Some(transform));
    language
}

#[test]
fn the_pseudo_language_is_accented_and_two_fifths_longer() {
    let words = super::say::coach_records_note();
    let (english, pseudo) = (words.in_english(), pseudo_language().text(&words));
    assert!(!pseudo.contains(|it: char| it.is_ascii_alphabetic()), "{pseudo}");
    assert!((139..=140).contains(&(100 * pseudo.chars().count() / english.len())), "{pseudo}");
}
