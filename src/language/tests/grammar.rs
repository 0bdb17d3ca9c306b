//! Case, gender, plurals and numbers in other languages than English.

use super::alone;
use crate::{
    language::{Words, formatter::Language, say},
    rules::{Card, GameId, PileId, Rank, Refusal, Rules, Suit, tests::games::rules_of},
};

const POLISH: &str = r#"
suit-hearts = kier
suit-spades = pik
rank-jack = walet
    .acc = waleta
    .gender = m
rank-queen = dama
    .acc = damę
    .gender = f
rank-king = król
    .acc = króla
    .gender = m
card = { $rank } { $suit }
    .acc = { FORM($rank, "acc") } { $suit }
    .gender = { FORM($rank, "gender") }
pile-stock = talia
    .in = w talii
pile-column = kolumna { $number }
    .in = w kolumnie { $number }
refusal-empty = { CAPITAL(FORM($pile, "in")) } nie ma kart
refusal-not-free =
    { FORM($card, "gender") ->
        [f] { CAPITAL($card) } jest zakryta
       *[m] { CAPITAL($card) } jest zakryty
    }
refusal-does-not-fit = { CAPITAL($other) } przyjmuje { FORM($wanted, "acc") }, a nie { FORM($card, "acc") }
wanted-black = czarny { $rank }
    .acc =
        { FORM($rank, "gender") ->
            [f] czarną
           *[m] czarnego
        } { FORM($rank, "acc") }
reader-holding = Trzymasz { FORM($cards, "acc") }.
game-spider = Pająk
    .acc = Pająka
lessons-play = Zagraj w { FORM($game, "acc") }
move-count =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
number-thousands-separator = { "\u00A0" }
number-decimal-separator = ,
number-least-grouped-digits = 5
"#;

fn polish(words: impl Into<Words>) -> String {
    alone("pl", POLISH).text(&words.into())
}

fn card(rank: u8, suit: Suit) -> Card {
    Card::new(Rank::new(rank).unwrap(), suit)
}

#[test]
fn cards_and_piles_take_the_case_and_the_gender_that_a_sentence_asks_for() {
    let [jack, queen, king] = [11, 12, 13].map(|rank| card(rank, Suit::Hearts));
    assert_eq!(polish(Refusal::NotFree(queen)), "Dama kier jest zakryta");
    assert_eq!(polish(Refusal::NotFree(king)), "Król kier jest zakryty");
    assert_eq!(polish(Refusal::Empty(PileId::Stock)), "W talii nie ma kart");
    assert_eq!(polish(Refusal::Empty(PileId::Column(2))), "W kolumnie 3 nie ma kart");
    let refusal = |card, base| polish(Refusal::DoesNotBuild(card, base, Rules::default()));
    assert_eq!(refusal(jack, king), "Król kier przyjmuje czarną damę, a nie waleta kier");
    assert_eq!(refusal(king, queen), "Dama kier przyjmuje czarnego waleta, a nie króla kier");
    let held = Words::list([queen, card(11, Suit::Spades)]);
    assert_eq!(polish(say::reader_holding(held)), "Trzymasz damę kier, waleta pik.");
}

#[test]
fn a_built_in_title_has_cases_and_a_players_game_has_its_own_translations() {
    let spider = rules_of("spider").game();
    assert_eq!(polish(say::lessons_play(spider)), "Zagraj w Pająka");
    let with = |translations: &str| {
        let field = format!("translations: {{{translations}}}, title:");
        GameId::load("mine", &spider.text().replacen("title:", &field, 1))
    };
    let mine =
        with(r#""pl": (title: "Mój pająk"), "pt": (title: "Minha", summary: "Boa."),"#).unwrap();
    assert_eq!(polish(say::lessons_play(mine)), "Zagraj w Mój pająk");
    assert_eq!(polish(mine.summary()), spider.description().summary);
    assert_eq!(alone("pt-BR", "").text(&mine.summary()), "Boa.");
    assert_eq!(
        (Words::from(mine).in_english(), mine.to_string()),
        ("Spider".into(), "Spider".into())
    );
    assert_eq!(polish(with(r#""pl": (title: " ")"#).unwrap()), "Spider");
    let error = with(&format!(r#""pl": (title: "{}")"#, "a".repeat(31))).unwrap_err().to_string();
    assert!(
        error.contains(r#"the `title` of "pl" in `translations` is over the limit"#),
        "{error}"
    );
    for tag in ["\"Polish\"", "\"pl_PL.UTF-8\"", "\" pl\""] {
        let error = with(&format!("{tag}: (title: \"Pająk\")")).unwrap_err().to_string();
        let cause = format!("{tag} is not a language's tag");
        assert!(error.starts_with("line ") && error.contains(&cause), "{error}");
    }
}

#[test]
fn numbers_have_the_languages_plurals_and_separators() {
    let moves = [1, 3, 5, 22, 1234, 12_345].map(|count| polish(say::move_count(count)));
    assert_eq!(
        moves,
        ["1 ruch", "3 ruchy", "5 ruchów", "22 ruchy", "1234 ruchy", "12\u{a0}345 ruchów"]
    );
    assert_eq!(polish(-2.5), "−2,5");
    assert_eq!(Language::english().text(&say::move_count(1_234_567)), "1,234,567 moves");
}

#[test]
fn a_missing_message_is_english_with_the_english_plurals_and_the_translated_names() {
    assert_eq!(polish(say::option_cells(21)), "21 cells");
    assert_eq!(alone("ru", "").text(&say::option_cells(21)), "21 cells");
    assert_eq!(polish(say::next_game(rules_of("spider").game())), "Next: Pająk");
}

#[test]
fn a_capital_may_be_any_letter() {
    let russian = alone("ru", "move-draw = ход из колоды\nreason-wins = выигрывает");
    let hint = say::coach_hint(say::move_draw(), say::reason_wins());
    assert_eq!(russian.text(&hint), "Ход из колоды: выигрывает");
}
