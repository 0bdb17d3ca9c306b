use freecell::{
    notation::{read_board, write_board},
    rules::{Options, Rules, Variant},
};

use crate::support::{deal, freecell, options};

fn first_deal(rules: impl Into<Rules>) -> String {
    write_board(&deal(rules, 1))
}

fn error(text: &str, variant: Variant, options: Options) -> String {
    read_board(text, variant, options).unwrap_err().to_string()
}

/// The error in FreeCell's deal 1 after an edit. Column 1 is on line 3.
fn edited(old: &str, new: &str) -> String {
    error(&first_deal(Rules::default()).replace(old, new), Variant::FreeCell, Options::default())
}

#[test]
fn a_duplicate_names_both_lines_and_the_card_that_was_meant() {
    assert_eq!(
        edited("9S", "JD"),
        "line 5: JD appears twice, here and on line 3, and 9S is missing"
    );
    assert_eq!(edited("9S", "9S 9S"), "line 5: 9S appears twice");
    assert_eq!(edited("H-0", "H-A"), "line 9: AH appears twice, here and on line 1");
}

#[test]
fn missing_cards_are_listed() {
    assert_eq!(edited("KC KS ", ""), "missing from the board: KC KS");
}

#[test]
fn a_stray_token_is_named_with_its_line() {
    assert!(edited("9S", "9S d").starts_with("line 5: \"d\" is not a card"));
    assert!(edited("- - - -", "- x").starts_with("line 2: \"x\" is not a card"));
    assert!(edited("D-0", "D-14").starts_with("line 1: \"D-14\" is not a foundation"));
    assert!(edited(": JD KD", "JX KD").starts_with("line 3: \"JX\" is not a card"));
    assert!(edited("7D TC\n", "7D TC\nd\n").starts_with("line 11: \"d\" is not a card"));
}

#[test]
fn a_stray_token_is_echoed_short_and_harmless() {
    assert!(edited("9S", "\u{1b}[2J").starts_with(r#"line 5: "\u{1b}[2J" is"#));
    assert!(
        edited("9S", &"é".repeat(999)).starts_with(&format!("line 5: \"{}…\"", "é".repeat(20)))
    );
}

#[test]
fn text_with_no_cards_is_shown_an_example() {
    for text in ["", "\n\n", "# nothing\n", "Dear diary"] {
        assert!(error(text, Variant::FreeCell, Options::default()).contains("KH QC JD"), "{text}");
    }
}

#[test]
fn columns_must_agree_with_the_game_and_the_options() {
    let seven = first_deal(freecell(4, 7));
    let eight = options(|options| options.columns = Some(8));
    assert_eq!(error(&seven, Variant::FreeCell, eight), "the board has 7 columns, not 8");
    let usual = Options::default();
    assert_eq!(error(&seven, Variant::Seahaven, usual), "the board has 7 columns, not 10");
    let many = seven + &":\n".repeat(300);
    let message = "the board has 307 columns, and FreeCell takes 4 to 10";
    assert_eq!(error(&many, Variant::FreeCell, usual), message);
}

#[test]
fn a_board_of_another_game_is_not_misread() {
    let as_freecell =
        |variant: Variant| error(&first_deal(variant), Variant::FreeCell, Options::default());
    assert!(as_freecell(Variant::EightOff).starts_with("line 2: the board has 8 free cells"));
    assert!(as_freecell(Variant::Klondike).starts_with("line 2: FreeCell has no \"Stock:\" line"));
    assert!(as_freecell(Variant::KingAlbert).starts_with("line 2: FreeCell has no \"Reserve:\""));
    assert!(as_freecell(Variant::Bisley).starts_with("line 2: FreeCell has no \"Kings:\""));
}

#[test]
fn a_card_needs_a_cell_that_the_game_has() {
    let two_cells = options(|options| options.cells = Some(2));
    let text = first_deal(Rules::default());
    assert_eq!(read_board(&text, Variant::FreeCell, two_cells), Ok(deal(freecell(2, 8), 1)));
    let text = text.replace(" 6S", "").replace("- - - -", "- - 6S -");
    assert!(
        error(&text, Variant::FreeCell, two_cells).starts_with("line 2: there is no place for 6S")
    );
}

#[test]
fn only_the_start_of_a_klondike_column_is_face_down() {
    assert_eq!(edited("JD", "<JD>"), "line 3: JD cannot be face down there");
    let text = first_deal(Variant::Klondike).replace("5H", "<5H>");
    let message = "line 5: 5H cannot be face down there";
    assert_eq!(error(&text, Variant::Klondike, Options::default()), message);
}

#[test]
fn a_board_of_another_game_names_that_game() {
    let text = first_deal(Variant::Klondike).replace("Stock", "Talon");
    let message = error(&text, Variant::FreeCell, Options::default());
    assert!(message.starts_with("line 2: FreeCell has no \"Talon:\" line"), "{message}");
    assert!(message.ends_with("(--game klondike)"), "{message}");
}

#[test]
fn a_talon_and_a_stock_are_one_pile() {
    let text = first_deal(Variant::Klondike).replace("Waste:", "Talon:");
    let message = "line 3: there is already a \"Stock:\" line";
    assert_eq!(error(&text, Variant::Klondike, Options::default()), message);
}

#[test]
fn an_unknown_label_is_shown_those_that_work() {
    let message = edited(": JD KD", "Row 1: JD KD");
    assert!(message.starts_with("line 3: \"Row 1:\" is not a label"), "{message}");
    assert!(message.contains("\"column 1:\""), "{message}");
}

#[test]
fn a_card_in_a_skipped_line_is_not_just_called_missing() {
    let text = first_deal(Rules::default()).replace(" 6S", "") + "In the open cell: 6S";
    let message = error(&text, Variant::FreeCell, Options::default());
    assert!(message.starts_with("line 11: 6S is only on this line, which reads as a remark"));
}

#[test]
fn a_label_comes_once() {
    assert_eq!(
        edited("Freecells:", "FC:\nFreecells:"),
        "line 3: there is already a \"Freecells:\" line"
    );
}
