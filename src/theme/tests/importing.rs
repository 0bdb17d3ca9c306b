//! Installing themes and the decks of other games.

use super::*;
use crate::theme::Origin;

fn words(card: Card) -> (&'static str, &'static str) {
    let rank = if card.rank() == Rank::ACE { "1" } else { card.rank().name() };
    (rank, card.suit().name().trim_end_matches('s'))
}

/// A GNOME deck whose cards are in groups that move and scale them.
fn gnome_deck() -> String {
    let cards = sheet_elements(|card| format!("{}_{}", words(card).1, words(card).0));
    svg(&format!(
        "<!-- Copyright Grace --><g transform='translate(99 -7)'><g transform='scale(3 2)'>{cards}</g></g>"
    ))
}

/// A KDE deck whose cards are defined but never drawn.
fn kde_deck(home: &Home, folder: &str) -> PathBuf {
    let cards = sheet_elements(|card| format!("{}_{}", words(card).0, words(card).1));
    let sheet = gzip(svg(&format!("<defs>{cards}</defs>")).as_bytes());
    home.write(&format!("{folder}/cards.svgz"), sheet);
    let index = "[KDE Backdeck]\nName[de]=Meer\nName=The \"Sea\"\nAuthor=Ada\nSVG=cards.svgz\n";
    home.write(&format!("{folder}/index.desktop"), index);
    home.path(folder)
}

#[track_caller]
fn install(home: &Home, source: &Path) -> (String, Theme) {
    let name = home.library().install(source, None).map_err(|error| error.to_string()).unwrap();
    (name.clone(), home.load(&name))
}

#[test]
fn a_gnome_deck_keeps_its_faces_back_shape_and_credits() {
    let home = Home::new();
    let source = home.write("Old_Paris.svg", gnome_deck());
    let (name, theme) = install(&home, &source);
    assert_eq!((&*name, theme.title(), theme.card_height()), ("old-paris", "Old Paris", 1.0));
    assert_says(theme.credits(), "Copyright Grace");
    fs::remove_file(source).unwrap();
    assert_eq!(middle(&Painter::new(home.load(&name), ColourSettings::default()).back(CARD)), BLUE);
    assert_right_faces(theme);
}

#[test]
fn a_kde_deck_is_taken_by_its_folder_its_index_or_its_sheet() {
    let home = Home::new();
    let folder = kde_deck(&home, "svg-sea");
    for file in ["", "index.desktop", "cards.svgz"] {
        let (name, theme) = install(&home, &folder.join(file));
        assert_eq!((&*name, theme.title(), theme.card_height()), ("sea", "The \"Sea\"", 1.5));
        assert_says(theme.credits(), "Ada");
        assert_right_faces(theme);
    }
}

#[test]
fn a_pysol_cardset_keeps_its_faces_back_and_credits() {
    let home = Home::new();
    let config = "PySolFC solitaire cardset;4;.png;1;52;7\r\n123-x;Oxford\r\n10 15 8\r\n\
                  16 25 7 7\r\nback02.gif\r\nback01.png;back02.gif\r\n";
    home.write("cardset-oxford/config.txt", config);
    home.write("cardset-oxford/COPYRIGHT", b"Copyright Ren\xe9\n");
    home.write("cardset-oxford/back01.png", png(RED));
    home.write("cardset-oxford/back02.gif", BLUE_GIF);
    for card in Card::all() {
        let name = format!("{:02}{}", card.rank().number(), &card.suit().name()[..1]);
        home.write(&format!("cardset-oxford/{name}.png"), png(colour_of(card)));
    }
    let (name, theme) = install(&home, &home.path("cardset-oxford"));
    assert_eq!((&*name, theme.title()), ("oxford", "Oxford"));
    assert_says(theme.credits(), "Copyright René");
    assert_eq!(middle(&Painter::new(theme.clone(), ColourSettings::default()).back(CARD)), BLUE);
    assert_right_faces(theme);

    fs::remove_file(home.path("cardset-oxford/13s.png")).unwrap();
    home.assert_not_installed(&home.path("cardset-oxford"), "the king of spades is missing");
    let hanafuda = home.write("cardset-oxford/config.txt", config.replace(";1;52", ";2;48"));
    home.assert_not_installed(&hanafuda, "52 French cards");
}

#[test]
fn a_zip_may_hold_the_files_their_folder_or_a_deck() {
    let (home, back) = (Home::new(), png(BLUE));
    let theme = br#"(back: "art/b.png")"#;
    let zips = [
        zip(&[("theme.ron", theme), ("art/b.png", &back)]),
        zip(&[(r"x\theme.ron", theme), (r"x\art\b.png", &back), ("READ ME.txt", b"")]),
        zip(&[("a/b/theme.ron", theme), ("a/b/art/b.png", &back), ("__MACOSX/a/._b", b"")]),
        zip(&[("deck.svg", gnome_deck().as_bytes())]),
    ];
    for zip in zips {
        let zip = home.write("Plum (1).zip", zip);
        let (name, installed) = install(&home, &zip);
        assert!(name.starts_with("plum-1"));
        for theme in [installed, home.load(zip.to_str().unwrap())] {
            assert_eq!(middle(&Painter::new(theme, ColourSettings::default()).back(CARD)), BLUE);
        }
    }
}

#[test]
fn what_does_not_load_is_not_installed_and_is_blamed_where_it_came_from() {
    let home = Home::new();
    let broken = zip(&[("x/theme.ron", b"(tabel: 1)")]);
    home.assert_not_installed(&home.write("a.zip", &broken), "a.zip/x/theme.ron:1:2: ");
    home.assert_not_installed(&home.write("b.zip", &broken[..40]), "b.zip: expected a zip");
    home.assert_not_installed(&home.write("c.txt", "hello"), "c.txt: expected a theme's folder");
    home.assert_not_installed(&home.write("d.svg", plain_svg(RED)), "expected a KDE or GNOME deck");
    home.assert_not_installed(&home.path("nothing"), "there is no such file");
}

#[test]
fn nothing_is_overwritten() {
    let home = Home::with(r#"(title: "First")"#);
    let source = home.write("mine/theme.ron", r#"(title: "Second")"#);
    for name in ["mine", "classic"] {
        let error = home.library().install(&source, Some(name)).unwrap_err();
        assert_says(&error.to_string(), "there is already a theme called");
        assert!(home.library().create(name).is_err());
    }
    assert_eq!(install(&home, &source).0, "mine-2");
    assert_eq!(home.load("mine").title(), "First");
}

#[test]
fn two_themes_in_files_of_one_name_are_both_kept_and_neither_is_kept_twice() {
    let archive = |title: &str| zip(&[("theme.ron", format!("(title: {title:?})").as_bytes())]);
    let archives = [
        (archive("Plum"), "Archive"),
        (archive("Pear"), "Archive-2"),
        (archive("Plum"), "Archive"),
        (zip(&[("again/theme.ron", br#"(title: "Pear")"#)]), "Archive-2"),
    ];
    let (home, browser) = (Home::new(), Library::built_in());
    for (zip, name) in archives {
        assert_eq!(install(&home, &home.write("Archive.zip", &zip)).0, name);
        assert_eq!(browser.add_zip("Archive.zip", zip.into()).unwrap(), name);
    }
    for library in [home.library(), browser] {
        let own = library.list().into_iter().filter(|theme| theme.origin == Origin::Player);
        assert_eq!(Vec::from_iter(own.map(|theme| theme.title)), ["Plum", "Pear"]);
    }
    let copy = home.library().install(&home.path("Archive.zip"), Some("copy"));
    assert_eq!(copy.unwrap(), "copy", "a name that is asked for is always given");
}

#[test]
fn a_deck_with_no_title_of_its_own_is_not_installed_twice() {
    let home = Home::new();
    let source = home.write("deck.zip", zip(&[("cards.svg", gnome_deck().as_bytes())]));
    assert_eq!([(); 2].map(|()| install(&home, &source).0), ["deck", "deck"]);
}

#[test]
fn decks_on_the_system_are_listed_and_used_where_they_are() {
    let home = Home::with(r#"(extend: "kde-sea")"#);
    kde_deck(&home, "share/carddecks/svg-sea");
    home.write("share/aisleriot/cards/old_paris.svgz", gzip(gnome_deck().as_bytes()));
    let list = home.library().list();
    let system = list.iter().filter(|theme| theme.origin == Origin::System);
    let system: Vec<_> = system.map(|theme| (&*theme.name, &*theme.title)).collect();
    assert_eq!(system, [("kde-sea", "The \"Sea\""), ("gnome-old-paris", "Old paris")]);
    assert_right_faces(home.load("gnome-old-paris"));
    assert_right_faces(home.load("mine"));
}

#[test]
fn names_survive_an_import() {
    let home = Home::new();
    let gnome = |card: Card| {
        let rank = card.rank().name().replace("ace", "1");
        format!("{}_{rank}", card.suit().name().trim_end_matches('s'))
    };
    let deck = home.write("Franc\u{327}ais.svg", svg(&sheet_elements(gnome)));
    assert_right_faces(home.load(&home.library().install(&deck, None).unwrap()));

    let mut zipped = zip(&[
        ("theme.ron", "(back: \"rück.png\")".as_bytes()),
        ("r--ck.png", &png(RED)),
        ("theme.ron:Zone.Identifier", b""),
    ]);
    // UTF-8 without the flag that says so.
    while let Some(at) = zipped.windows(5).position(|name| name == b"r--ck") {
        zipped[at..at + 5].copy_from_slice("rück".as_bytes());
    }
    let name = home.library().install(&home.write("My_Base.zip", zipped), None);
    assert_eq!(name.map_err(|error| error.to_string()).as_deref(), Ok("My_Base"));
}

#[test]
fn what_could_not_be_shared_or_is_misnamed_is_explained() {
    let home = Home::with("(back: \".art/back.png\")");
    home.add(".art/back.png", png(RED)).assert_refused("is hidden");
    home.write("new/back.svg", plain_svg(RED));
    home.write("new/theme.ron.txt", "()");
    home.assert_not_installed(&home.path("new"), "did you mean \"theme.ron.txt\"");
}
