//! The fingerprint that tells the game when to load a theme again.

use super::*;

#[test]
fn the_stamp_follows_every_file_of_a_choice_even_while_it_is_broken() {
    let home = Home::new();
    let choice = ThemeChoice { table: Some("cloth".to_owned()), ..ThemeChoice::of("mine") };
    let mut last = home.library().fingerprint(&choice);
    let mut changes = |file: &str, text: &str| {
        home.write(&format!("themes/{file}"), text);
        let fingerprint = home.library().fingerprint(&choice);
        std::mem::replace(&mut last, fingerprint) != fingerprint
    };
    assert!(changes("mine/theme.ron", "("));
    assert!(changes("mine/theme.ron", r#"(extend: "base", back: "art/a.svg")"#));
    assert!(changes("mine/art/a.svg", "<"));
    assert!(changes("mine/art/a.svg", "<s"));
    assert!(changes("base/theme.ron", r#"(extend: "mine")"#));
    assert!(changes("base/theme.ron", r#"(extend: "none")"#));
    assert!(changes("base/font.ttf", ""));
    assert!(changes("cloth/theme.ron", "()"));
    assert!(!changes("unrelated/theme.ron", "()"));
    assert!(!changes("mine/.theme.ron.swp", ""));
}
