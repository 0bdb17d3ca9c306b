//! Tests of the documentation's examples and the built-in themes.

use super::*;
use crate::theme::{Origin, folder::Folder, limits as stated};

const DOCS: &str = include_str!("../../../docs/themes.md");

#[test]
fn every_example_in_the_documentation_loads() {
    let home = Home::new();
    home.add("deck.svg", svg(&sheet_elements(usual_id)))
        .add("deck.png", canvas::blank(UVec2::new(130, 70)).encode_png().unwrap())
        .add("table.png", png(RED))
        .add("tap.wav", wav(100))
        .add("font.ttf", damascene_fonts_inter::INTER_VARIABLE)
        .add("back.svg", plain_svg(BLUE))
        .add("marker.svg", plain_svg(BLUE));
    for card in Card::all() {
        let (rank, suit) = (card.rank().name(), card.suit().name());
        let parts = ["ranks", "suits", "aces", "courts"].into_iter();
        for (folder, name) in parts.zip([rank, suit, suit, &usual_id(card)]) {
            home.add(&format!("{folder}/{name}.svg"), plain_svg(RED));
        }
        home.add(&format!("cards/{card}.png"), png(RED));
    }
    let examples: Vec<_> =
        DOCS.split("```ron").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(examples.len() >= 10);
    for example in examples {
        let sample = home
            .add("theme.ron", example)
            .painter()
            .sample(crate::theme::ThemePart::All, UVec2::new(60, 40));
        assert_eq!(middle(&sample).alpha(), 1.0, "{example}");
    }
}

#[test]
fn the_documentation_states_every_limit() {
    for limit in stated::ALL {
        assert!(DOCS.contains(&limit.to_string()), "{limit}");
    }
}

/// The built-in art is not checked when it is loaded, so this imports it as an untrusted theme.
#[test]
fn the_built_in_themes_pass_every_check() {
    let home = Home::new();
    for name in Folder::built_in_names() {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/themes").join(name);
        let copy = home.library().install(&source, None).map_err(|error| error.to_string());
        let own_name = name.strip_prefix("extra/").map_or(format!("{name}-2"), str::to_owned);
        assert_eq!(copy, Ok(own_name));
        assert!(!home.load(name).credits().is_empty());
    }
    let first = &home.library().list()[0];
    assert_eq!(
        (&*first.name, &*first.title, first.origin),
        ("classic", "Classic", Origin::BuiltIn)
    );
}

#[test]
fn the_built_in_themes_can_be_read_with_every_setting() {
    for name in Folder::built_in_names() {
        let theme = Library::built_in().load(&ThemeChoice::of(name)).unwrap();
        for (high_contrast, four_colours) in
            [(false, false), (false, true), (true, false), (true, true)]
        {
            let colour_settings = ColourSettings { high_contrast, four_colours };
            let palette = theme.palette(colour_settings);
            for suit in Suit::ALL {
                assert!(
                    theme.ink(suit, colour_settings).contrast(palette.paper) >= 3.0,
                    "{name} {suit:?}"
                );
            }
            assert!(palette.text.contrast(palette.panel) >= 4.5, "{name}");
        }
    }
}

#[test]
fn a_new_theme_is_the_commented_example_under_its_own_name() {
    let home = Home::new();
    let file = home.library().create("mine").unwrap();
    assert_eq!(file, home.path("themes/mine/theme.ron"));
    assert_eq!(home.load("mine").title(), "mine");
    assert_ne!(home.painter().palette(), Theme::classic().palette(ColourSettings::default()));
}
