//! Nothing reaches outside a theme's folder.

use super::*;

const OUTSIDE: &str = "is outside the theme's folder";

#[test]
fn no_path_leads_out() {
    let home = Home::new();
    let secret = home.write("themes/secret.png", png(RED));
    let paths =
        ["../secret.png", r"..\secret.png", "a/../../secret.png", r"C:\a.png", r"\\a\b.png"];
    for path in paths.into_iter().chain(secret.to_str()) {
        for field in ["back: @", "font: @", "sounds: (win: @)", "table: Picture(path: @)"] {
            let field = field.replace('@', &format!("\"{path}\""));
            home.add("theme.ron", format!("({field})")).assert_refused(OUTSIDE);
        }
    }
    let names = r#"(faces: Files(path: "{suit}/{rank}.png", suits: ["..", "b", "c", "d"]))"#;
    home.add("theme.ron", names).assert_refused(OUTSIDE);
}

#[test]
fn extend_takes_only_a_name() {
    let home = Home::with(r#"(extend: "../../other")"#);
    home.write("other/theme.ron", "()");
    home.assert_refused("there is no theme called");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_within_the_folder() {
    use std::os::unix::fs::symlink;
    let home = Home::with(r#"(back: "inner.png")"#);
    let secret = home.write("private/secret.png", png(RED));
    home.add("real.png", png(BLUE));
    symlink("real.png", home.path("themes/mine/inner.png")).unwrap();
    assert_eq!(middle(&home.painter().back(CARD)), BLUE);

    symlink(&secret, home.path("themes/mine/outer.png")).unwrap();
    symlink(home.path("private"), home.path("themes/mine/folder")).unwrap();
    home.assert_not_installed(&home.path("themes/mine"), OUTSIDE);
    for path in ["outer.png", "folder/secret.png"] {
        home.add("theme.ron", format!("(back: {path:?})")).assert_refused(OUTSIDE);
    }
    fs::remove_file(home.path("themes/mine/theme.ron")).unwrap();
    symlink(home.write("private/theme.ron", "()"), home.path("themes/mine/theme.ron")).unwrap();
    home.assert_refused(OUTSIDE);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_not_waited_for() {
    let home = Home::with(r#"(back: "pipe")"#);
    let made = std::process::Command::new("mkfifo").arg(home.path("themes/mine/pipe")).status();
    assert!(made.unwrap().success());
    home.assert_refused("not a plain file");
}

#[test]
fn an_svg_links_only_to_bitmaps_within_the_folder() {
    let home = Home::with(r#"(back: "art/back.svg")"#);
    let image = |link: &str| svg(&format!("\n<image href='{link}' width='50' height='70'/>"));
    home.add("my photo.png", png(BLUE)).add("art/back.svg", image("../my%20photo.png"));
    assert_eq!(middle(&home.painter().back(CARD)), BLUE);

    let secret = home.write("themes/secret.png", png(RED)).display().to_string();
    for link in ["../../secret.png", &secret, &format!("file://{secret}")] {
        home.add("art/back.svg", image(link)).assert_refused("back.svg:2:1: ");
        home.assert_refused(OUTSIDE);
        let filter = format!("<filter id='f'><feImage href='{link}'/></filter>");
        home.add("art/back.svg", svg(&filter)).assert_refused(OUTSIDE);
    }
    for inner in ["back.svg", "data:image/svg+xml,%3Csvg/%3E"] {
        home.add("art/back.svg", image(inner)).assert_refused("WebP bitmap in each <image>");
    }
}

#[test]
fn an_entity_reads_no_file() {
    let home = Home::with(r#"(back: "back.svg")"#);
    let secret = home.write("secret.xml", "<rect width='50' height='70'/>");
    let back = format!("<!DOCTYPE svg [<!ENTITY a SYSTEM '{}'>]>{}", secret.display(), svg("&a;"));
    home.add("back.svg", back).assert_refused("&a; is not defined");
}

#[test]
fn a_deck_that_is_one_file_cannot_read_those_beside_it() {
    let home = Home::new();
    home.write("downloads/photo.png", png(RED));
    let deck = svg("<g id='club_1'><image href='photo.png'/></g>");
    let deck = home.write("downloads/deck.svg", deck);
    let error = home.library().load(&ThemeChoice::of(deck.to_str().unwrap())).unwrap_err();
    assert_says(&error.to_string(), OUTSIDE);
    home.assert_not_installed(&deck, "photo.png");
}

#[test]
fn the_index_of_a_deck_leads_nowhere_else() {
    let home = Home::new();
    home.write("other.svg", svg("<g id='1_club'/>"));
    let index = home.write("deck/index.desktop", "SVG=../other.svg");
    home.assert_not_installed(&index, OUTSIDE);
}

#[test]
fn no_zip_entry_is_written_outside() {
    let home = Home::new();
    let target = home.path("planted");
    for name in ["../../../planted", r"..\..\..\planted", target.to_str().unwrap()] {
        let zip = home.write("a.zip", zip(&[("theme.ron", b"()"), (name, b"x")]));
        home.assert_not_installed(&zip, OUTSIDE);
        assert!(!target.exists());
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("link", "..", SimpleFileOptions::default()).unwrap();
    let zip = home.write("a.zip", zip.finish().unwrap().into_inner());
    home.assert_not_installed(&zip, "not a plain file");
}

#[test]
fn a_name_is_not_a_path() {
    let home = Home::new();
    let source = home.write("source/theme.ron", "()");
    for name in ["../up", "a/b", "", ".", ".hidden", "nul", &"a".repeat(65)] {
        assert_says(&home.library().create(name).unwrap_err().to_string(), "cannot name a theme");
        assert!(home.library().install(&source, Some(name)).is_err());
    }
    assert!(!home.path("themes").exists());
}
