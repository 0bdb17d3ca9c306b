//! Boards that are written as they lie on the table.

use freecell::{
    notation::{read_board, write_board},
    rules::{Board, Options, PileId, Rules, Variant},
};

use crate::support::{deal, names, options};

/// A way to write rows that shows every column.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    Ruler,
    NumbersAbove,
    NumbersBelow,
    Spreadsheet,
    Tabs,
    Markdown,
}

impl Style {
    pub const ALL: [Self; 6] = [
        Self::Ruler,
        Self::NumbersAbove,
        Self::NumbersBelow,
        Self::Spreadsheet,
        Self::Tabs,
        Self::Markdown,
    ];

    fn line(self, words: &[String]) -> String {
        let padded = |pad: fn(&String) -> String| words.iter().map(pad).collect::<String>();
        let line = match self {
            Self::Ruler => padded(|word| format!("{word:>6}")),
            Self::NumbersAbove => padded(|word| format!("{word:<6}")),
            Self::NumbersBelow => padded(|word| format!("{word:^7}")),
            Self::Spreadsheet => words.join(","),
            Self::Tabs => words.join("\t"),
            Self::Markdown => format!("| {} |", words.join(" | ")),
        };
        line.trim_end().to_owned() + "\n"
    }
}

/// Writes the labelled lines, and then the columns side by side, with `10` for `T`.
pub fn in_rows(board: &Board, style: Style) -> String {
    let text = write_board(board);
    let (labelled, columns) = text.split_once("\n:").unwrap();
    let columns = columns.replace('T', "10");
    let columns: Vec<Vec<&str>> =
        columns.split(':').map(|column| column.split_whitespace().collect()).collect();
    let line = |word: &dyn Fn(usize) -> String| {
        style.line(&(0..columns.len()).map(word).collect::<Vec<_>>())
    };
    let depth = columns.iter().map(Vec::len).max().unwrap();
    let rows: String = (0..depth)
        .map(|row| line(&|column| columns[column].get(row).unwrap_or(&"").to_string()))
        .collect();
    let (ruler, numbers) = (line(&|_| "--".into()), line(&|column| (column + 1).to_string()));
    match style {
        Style::Ruler => format!("{labelled}\n{ruler}{rows}"),
        Style::NumbersBelow => format!("{labelled}\n{rows}{numbers}"),
        Style::Markdown => format!("{labelled}\n{numbers}{ruler}{rows}"),
        _ => format!("{labelled}\n{numbers}{rows}"),
    }
}

pub const COLUMNS: &str = "\
Foundations: H-T C-7 D-0 S-J
Freecells: - 3D - 7D
: 6D
: KH QC JD
: KC QH AD
:
: KS QD JC TD 9C 8D
: 2D KD QS JH TC 9D 8C
: 5D
: 4D
";

const LABELS: &str = "Foundations: H-T C-7 D-0 S-J\nFreecells: - 3D - 7D\n";

const ROWS: &str = "\
6D KH KC    KS 2D 5D 4D
   QC QH    QD KD
   JD AD    JC QS
            TD JH
            9C TC
            8D 9D
               8C
";

/// The same position as Freecell Solver draws it.
const DRAWN: &str = "
     3D      7D         H-10 C-7 D-0 S-J
--- --- --- ---


 --  --  --  --  --  --  --  --
 6D  KH  KC      KS  2D  5D  4D
     QC  QH      QD  KD
     JD  AD      JC  QS
                10D  JH
                 9C 10C
                 8D  9D
                     8C
";

/// Deal 1 with the last card of column 1 on column 3, so the last row has a gap at its start.
const FULL_DECK: &str = "\
JD 2D 9H JC 5D 7H 7C 5H
KD KC 9S 5S AD QC KH 3H
2S KS 9D QD JS AS AH 3C
4C 5C TS QH 4H AC 4D 7S
3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS 6C 3D 8C TC
   9C 2H 6H
      6S
";

#[track_caller]
fn read(text: &str) -> Board {
    read_board(text, Variant::FreeCell, Options::default())
        .unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

#[track_caller]
fn assert_refused(text: &str, parts: &[&str]) {
    let error = read_board(text, Variant::FreeCell, Options::default()).unwrap_err().to_string();
    assert!(parts.iter().all(|part| error.contains(part)), "{error}");
}

fn column(board: &Board, number: u8) -> String {
    names(board.pile(PileId::Column(number - 1)))
}

#[test]
fn a_ruler_or_names_or_gaps_mean_rows() {
    let joined = |gap: &str, between: &str| -> String {
        let row = |row: &str| {
            let places = row.as_bytes().chunks(3).map(|it| str::from_utf8(it).unwrap().trim());
            let words: Vec<&str> = places.map(|it| if it.is_empty() { gap } else { it }).collect();
            words.join(between) + "\n"
        };
        LABELS.to_owned() + &ROWS.lines().map(row).collect::<String>()
    };
    let forms = [
        DRAWN.to_owned(),
        format!("-=-=-=-=-\n{DRAWN}\n\n====================\n"),
        format!("{LABELS}{ROWS}"),
        format!("{LABELS}\n{}", ROWS.replace('\n', "\n\n")),
        joined("--", " "),
        joined(".", " "),
        joined("", ","),
        joined("", "\t"),
        joined("  ", " | "),
        format!("{LABELS}0  1  2  3  4  5  6  7\n{ROWS}"),
        format!("{LABELS}A  B  C  D  E  F  G  H\n{ROWS}"),
        format!("{LABELS}C1 C2 C3 C4 C5 C6 C7 C8\n-----------------------\n{ROWS}"),
        format!("Game 9\na  3♦ c  7♦ 7♣ ♦  T♥ J♠\n{ROWS}1  2  3  4  5  6  7  8"),
    ];
    for form in forms {
        assert_eq!(read(&form), read(COLUMNS), "{form}");
    }
}

#[test]
fn eight_rows_of_a_whole_deck_are_not_eight_columns() {
    for guide in ["", "-- -- -- -- -- -- -- --\n", "1 2 3 4 5 6 7 8\n"] {
        let board = read(&format!("{guide}{FULL_DECK}"));
        assert_eq!(column(&board, 1), "JD KD 2S 4C 3S 6D");
        assert_eq!(column(&board, 3), "9H 9S 9D TS 4S 8D 2H 6S");
    }
}

#[test]
fn rows_with_no_gaps_need_a_guide() {
    let rows = FULL_DECK.replace("   9C 2H 6H\n      6S", "9C 2H 6H\n6S");
    assert_eq!(column(&read(&rows), 1), "JD 2D 9H JC 5D 7H 7C 5H");
    let guided = format!("1  2  3  4  5  6  7  8\n{rows}");
    assert_eq!(column(&read(&guided), 1), "JD KD 2S 4C 3S 6D 9C 6S");
    let divided = format!("Freecells:\n----------\n{rows}");
    assert_refused(&divided, &["could be rows or columns", "start each column with a colon"]);
}

#[test]
fn unevenly_spaced_columns_stay_columns() {
    let board = deal(Rules::default(), 1);
    let fresh: String = (1..=8).map(|number| column(&board, number) + "\n").collect();
    for text in [fresh, COLUMNS.replace("\n: ", "\n").replace("\n:", "\n")] {
        let forms = [
            text.replacen("KD ", "KD    ", 1),
            text.replace("\n2D", "\n   2D"),
            text.replace('\n', "\n   "),
            text.replace('\n', "\n    "),
            text.replace(' ', "\t\t"),
            text.replace(' ', ",").replace('\n', ",,\n"),
            text.replace('T', "10"),
            format!("Deal 1\n------------\n{text}"),
            format!("- - - - - - - -\n{text}"),
        ];
        for form in forms {
            assert_eq!(read(&form), read(&text), "{form}");
        }
    }
}

#[test]
fn a_slip_in_rows_is_named_and_not_read_as_columns() {
    let floating = FULL_DECK.replace("   9C 2H 6H\n      6S", "9C    2H 6H\n   6S");
    assert_refused(&floating, &["line 8: 6S lies under a gap"]);
    assert_refused(&DRAWN.replace("8D  9D", "8D    9D"), &["line 12:", "write -- for each gap"]);
    let indented = FULL_DECK.replace("      6S", "     6S");
    assert_eq!(read(&indented), read(FULL_DECK));
    assert_refused(&indented.replace("   9C", "    9C"), &["could be rows or columns"]);
    let narrow = format!("1  2  3  4  5  6  7\n{FULL_DECK}");
    assert_refused(&narrow, &["line 2: this row has 8 cards, and there are 7 columns"]);
    assert_refused(&format!("{DRAWN}{DRAWN}"), &["line 15: a second board starts here"]);
}

#[test]
fn an_empty_column_at_the_side_must_be_shown_or_asked_for() {
    let text = format!("{LABELS}{}", ROWS.replace(" 5D 4D\n   QC", " 5D\n4D QC"));
    assert_refused(&text, &["the rows show 7 columns", "1  2  3  4"]);
    for columns in [7, 8] {
        let asked = options(|options| options.columns = Some(columns));
        let board = read_board(&text, Variant::FreeCell, asked).unwrap();
        assert_eq!((board.rules().columns(), column(&board, 1).as_str()), (columns, "6D 4D"));
    }
    let shifted: String = text.lines().skip(2).map(|row| format!("   {row}\n")).collect();
    assert_eq!(column(&read(&format!("{LABELS}{shifted}")), 2), "6D 4D");
}

#[test]
fn a_top_row_that_is_full_of_cards_is_told_from_the_first_row() {
    let numbers = "1  2  3  4  5  6  7  8";
    let text = format!("K♣ K♦ K♥ K♠ Q♣ Q♦ J♥ Q♠\n      Q♥\n{numbers}");
    let board = read(&text);
    assert_eq!((board.cards_home(), column(&board, 3).as_str()), (47, "QH"));
    let aces_last = FULL_DECK.replace("5D 7H 7C 5H", "A♣ A♦ A♥ A♠");
    let text = aces_last.replace("AC", "5D").replace("AD", "7H").replace("AS AH", "7C 5H");
    assert_refused(&(text + numbers), &["line 1:", "label the foundations"]);
}

#[test]
fn cells_may_take_several_lines() {
    let text =
        DRAWN.replace("---\n", "---\n         4D\n--- --- --- ---\n").replace("  4D\n ", "\n ");
    let board = read_board(&text, Variant::EightOff, Options::default()).unwrap();
    assert_eq!(names(board.pile(PileId::Cell(6))), "4D");
    assert_refused(&text, &["line 2:", "no place for 4D"]);
}
