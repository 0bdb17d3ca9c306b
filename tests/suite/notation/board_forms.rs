use freecell::{
    notation::{decode, read_board, write_board},
    rules::{Board, Options, PileId, Rules, Variant},
};

use crate::support::{deal, every_rules, freecell, names, options, position};

const MIDGAME: &str = "\
Foundations: H-T C-7 D-0 S-J
Freecells: 3D - 7D -
:
: KH QC JD
: KC QH AD
:
: KS QD JC TD 9C 8D
: 2D KD QS JH TC 9D 8C
: 5D 4D 6D
:
";

const ROWS: &str = "\
JD 2D 9H JC 5D 7H 7C 5H
KD KC 9S 5S AD QC KH 3H
2S KS 9D QD JS AS AH 3C
4C 5C TS QH 4H AC 4D 7S
3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS 6C 3D 8C TC
6S 9C 2H 6H
";

#[track_caller]
fn read(text: &str) -> Board {
    read_board(text, Variant::FreeCell, Options::default())
        .unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn without_colons(text: &str) -> String {
    text.replace("\n: ", "\n").replace("\n:", "\n")
}

fn bare_columns(board: &Board) -> String {
    let column = |index| names(board.pile(PileId::Column(index))) + "\n";
    (0..board.rules().columns()).map(column).collect()
}

fn with_symbols(text: &str, symbols: [&str; 4]) -> String {
    let (labelled, columns) = text.split_at(text.find("\n:").or(text.find("\n\n")).unwrap());
    let swap = |text: String, (letter, symbol)| text.replace(letter, symbol);
    labelled.to_owned()
        + &["C", "D", "H", "S"].into_iter().zip(symbols).fold(columns.to_owned(), swap)
}

#[test]
fn we_write_freecell_solvers_format() {
    let board = read(MIDGAME);
    assert_eq!(names(board.pile(PileId::Cell(2))), "7D");
    assert_eq!(names(board.pile(PileId::Column(1))), "KH QC JD");
    assert_eq!(board.cards_home(), 28);
    assert_eq!(write_board(&board), MIDGAME);
}

#[test]
fn other_games_add_labelled_lines() {
    let head = |board: Board| write_board(&board).lines().take(4).collect::<Vec<_>>().join("/");
    assert_eq!(
        head(position(Variant::Klondike, "Stock: 2C 3C / Waste: 4C / : <5C> 6C / : *")),
        "Foundations: H-0 C-0 D-0 S-0/Stock: 2C 3C/Waste: 4C/: <5C> 6C"
    );
    assert_eq!(
        head(position(
            Variant::Bisley,
            "Foundations: H-2 C-A D-A S-A / Kings: D-Q / : 5C / : / : *"
        )),
        "Foundations: H-2 C-A D-A S-A/Kings: H-0 C-0 D-Q S-0/: 5C/:"
    );
    assert_eq!(
        head(position(Variant::KingAlbert, "Reserve: - 2C / : 5C / : / : *")),
        "Foundations: H-0 C-0 D-0 S-0/Reserve: - 2C - - - - -/: 5C/:"
    );
}

#[test]
fn every_form_reads_as_the_same_board() {
    for text in [MIDGAME.to_owned(), without_colons(MIDGAME)] {
        let forms = [
            text.replace("Freecells", "FC").replace("Foundations", "Founds"),
            text.replace("Freecells", "Freecell").replace("Foundations", "Deck"),
            text.replace("H-T C-7 D-0 S-J", "JS 7C TH"),
            text.replace("7D -", "7D"),
            text.replace('T', "10").replace("AD", "1D"),
            text.to_lowercase(),
            text.to_uppercase(),
            with_symbols(&text, ["♣", "♦", "♥", "♠"]),
            with_symbols(&text, ["♣\u{fe0f}", "♦\u{fe0f}", "♥\u{fe0e}", "♤"]),
            text.replace(' ', ","),
            text.replace(' ', ", "),
            text.replace(' ', "\t"),
            text.replace(' ', "\u{a0}"),
            text.replace('\n', "  \n  "),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace("KH", "\u{1b}[1;31mKH\u{1b}[m"),
            format!("\u{feff}{text}"),
            format!("FreeCell #24\n\n{text}"),
            format!("FreeCell: game 24\n{text}"),
            format!("As played on Monday\n{text}\nSent from my phone"),
            text.replace("8C\n", "8C # stuck here\n# two to go\n"),
            format!("{text}\n\n\n"),
        ];
        for form in forms {
            assert_eq!(read(&form), read(MIDGAME), "{form}");
        }
    }
}

#[test]
fn a_fresh_deal_reads_in_columns_or_in_rows() {
    let board = deal(Rules::default(), 1);
    let columns = bare_columns(&board);
    let forms = [
        columns.trim_end().to_owned(),
        format!("\n{columns}\n\n"),
        format!("Deal 1\n\n{columns}"),
        columns.replace('\n', "\n\n"),
        ROWS.to_owned(),
        format!("Game #1\n1 2 3 4 5 6 7 8\n\n{ROWS}\n"),
        ROWS.lines().map(|row| format!(": {row}\n")).collect(),
    ];
    for form in forms {
        assert_eq!(read(&form), board, "{form}");
    }
}

#[test]
fn seven_columns_in_the_shape_of_rows_stay_columns_when_we_write_or_ask_for_them() {
    let seven = options(|options| options.columns = Some(7));
    let board = read_board(ROWS, Variant::FreeCell, seven).unwrap();
    assert_eq!(names(board.pile(PileId::Column(6))), "6S 9C 2H 6H");
    assert_eq!(read(&write_board(&board)), board);
}

#[test]
fn the_text_gives_the_columns() {
    for columns in 4..=10 {
        let board = deal(freecell(4, columns), 1);
        assert_eq!(read(&bare_columns(&board)), board);
        assert_eq!(read(&(write_board(&board) + "\n\n")), board);
    }
}

#[test]
fn trailing_blank_lines_are_columns_up_to_the_usual_number() {
    let six = bare_columns(&deal(freecell(4, 6), 1));
    for (blanks, columns) in [(1, 7), (2, 8), (9, 8)] {
        assert_eq!(read(&(six.clone() + &"\n".repeat(blanks))).rules().columns(), columns);
    }
}

#[test]
fn every_game_reads_without_colons() {
    for rules in every_rules() {
        let text = without_colons(&write_board(&deal(rules, 5)));
        assert_eq!(read_board(&text, rules.variant(), rules.options()), Ok(deal(rules, 5)));
    }
}

#[test]
fn bisleys_aces_go_without_saying() {
    let board = deal(Variant::Bisley, 1);
    assert_eq!(read_board(&bare_columns(&board), Variant::Bisley, Options::default()), Ok(board));
}

#[test]
fn a_talon_lists_the_next_card_first() {
    let board = deal(Variant::Klondike, 7);
    let talon: Vec<_> = board.pile(PileId::Stock).iter().rev().copied().collect();
    let columns = without_colons(&write_board(&board));
    let (_, columns) = columns.split_once("Waste:\n").unwrap();
    let hidden: String = talon.iter().map(|card| format!(" <{card}>")).collect();
    for talon in [names(&talon), hidden] {
        let text = format!("Talon: {talon}\n{columns}");
        assert_eq!(read_board(&text, Variant::Klondike, Options::default()), Ok(board), "{text}");
    }
}

/// The mid-game board, with a label for each column in place of its colon.
fn numbered(label: impl Fn(usize) -> String) -> String {
    let mut lines: Vec<String> = MIDGAME.lines().map(str::to_owned).collect();
    for (number, line) in (1..).zip(&mut lines[2..]) {
        *line = line.replace(':', &label(number));
    }
    lines.join("\n")
}

fn refusal(text: &str) -> String {
    read_board(text, Variant::FreeCell, Options::default()).unwrap_err().to_string()
}

#[test]
fn columns_may_start_with_their_numbers() {
    let labels = ["N:", "N.", "N)", "[N]", "cascade N:", "Column N :", "CN:", "\"Pile N\","];
    for label in labels {
        for first in [0, 1] {
            let text = numbered(|number| label.replace('N', &(number - 1 + first).to_string()));
            assert_eq!(read(&text), read(MIDGAME), "{text}");
        }
    }
    let text = numbered(|number| format!("cascade {number}:"));
    let backwards: Vec<&str> = text.lines().rev().collect();
    assert_eq!(read(&backwards.join("\n")), read(MIDGAME));
    assert_eq!(read(&(text.replace("1:", "1: -") + " (empty)")), read(MIDGAME));
}

#[test]
fn each_column_is_numbered_once() {
    let text = numbered(|number| format!("{number}:"));
    assert_eq!(refusal(&text.replace("3:", "2:")), "line 5: there is already a line for column 2");
    assert!(refusal(&text.replace("4:\n", "")).starts_with("there is no line for column 4"));
    assert!(refusal(&text.replace("3:", "")).contains("number every column"));
    assert!(refusal(&text.replace("QH AD", "QH AX")).starts_with("line 5: \"AX\" is not a card"));
}

#[test]
fn a_columns_name_on_a_line_of_its_own_is_a_remark() {
    let board = deal(Rules::default(), 1);
    let columns = bare_columns(&board);
    let named = (1..).zip(columns.lines()).map(|(n, cards)| format!("Column {n}:\n{cards}\n"));
    assert_eq!(read(&(named.collect::<String>() + "Column 3: 2H first")), board);
}

#[test]
fn numbers_that_could_be_those_of_rows_are_refused() {
    let labelled = |word: &str| -> String {
        (1..).zip(ROWS.lines()).map(|(number, row)| format!("{word}{number}: {row}\n")).collect()
    };
    assert!(refusal(&labelled("")).contains("could be rows or columns"));
    assert_eq!(read(&labelled("column ")).rules().columns(), 7);
}

#[test]
fn one_line_is_a_deck_in_the_order_of_the_deal() {
    let deck = ROWS.replace('\n', " ");
    for rules in every_rules() {
        assert_eq!(read_board(&deck, rules.variant(), rules.options()), Ok(deal(rules, 1)));
    }
    let forms = [
        format!("Deal 1: {deck}"),
        format!("Deck: {deck}"),
        format!("Game 1\n\n{deck}\n\n\n\n"),
        deck.replace(' ', ",").replace('T', "10").to_lowercase(),
    ];
    for form in forms {
        assert_eq!(read(&form), deal(Rules::default(), 1), "{form}");
    }
    assert_eq!(refusal(&deck.replace("KS ", "")), "missing from the board: KS");
    assert_eq!(refusal(&deck.replace("KS", "KH")), "line 1: KH appears twice, and KS is missing");
}

#[test]
fn one_line_with_a_blank_for_every_other_column_is_a_column() {
    let board = read(&(ROWS.replace('\n', " ") + &"\n".repeat(8)));
    assert_eq!(board.pile(PileId::Column(0)).len(), 52);
}

#[test]
fn utf_16_reads_with_or_without_a_mark() {
    let plain = with_symbols(MIDGAME, ["♣\u{fe0f}", "♦", "♥", "♠"]);
    for text in [format!("\u{feff}{plain}"), plain.clone()] {
        assert_eq!(decode(text.as_bytes()), plain);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(decode(&bytes), plain);
        }
    }
}

#[test]
fn a_title_in_an_old_code_page_does_no_harm() {
    let bytes = [b"Partie n\xb0 24, perdue\n", MIDGAME.as_bytes()].concat();
    assert_eq!(read(&decode(&bytes)), read(MIDGAME));
}
