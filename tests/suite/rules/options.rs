use freecell::rules::{Rules, Variant};

use crate::support::{draw_three, every_rules, freecell, strict_king_albert, with_take_back};

#[test]
fn options_give_back_their_rules() {
    for rules in every_rules() {
        assert_eq!(Rules::new(rules.variant(), rules.options()), Ok(rules));
    }
}

#[test]
fn a_title_names_only_unusual_options() {
    assert_eq!(freecell(4, 8).to_string(), "FreeCell");
    assert_eq!(draw_three().to_string(), "Klondike (draw 3)");
    assert_eq!(strict_king_albert().to_string(), "King Albert (no take-back)");
    let unusual = with_take_back(freecell(1, 10));
    assert_eq!(unusual.to_string(), "FreeCell (1 cell, 10 columns, take-back)");
}

#[test]
fn a_game_answers_to_its_name_and_its_title() {
    for &variant in Variant::ALL {
        assert_eq!(variant.name().parse(), Ok(variant));
        assert_eq!(variant.to_string().parse(), Ok(variant));
    }
    assert_eq!("prince-albert".parse(), Ok(Variant::KingAlbert));
    assert_eq!("bakers_game".parse(), Ok(Variant::BakersGame));
}
