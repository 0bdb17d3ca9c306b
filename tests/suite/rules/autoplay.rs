use freecell::rules::{
    Autoplay::{self, Full, Off, Safe, Wait},
    Board, Card, Game, Refusal, Rules, Start, Variant,
};

use crate::support::{card, draw_three, names, play, played, position, step, with_take_back};

/// The cards that autoplay sends home, in the order of the deck.
fn sent_home(board: Board, mode: Autoplay) -> String {
    let mut after = board;
    after.autoplay(mode);
    let moved = |&card: &_| after.find(card) != board.find(card);
    names(&Card::all().filter(moved).collect::<Vec<_>>())
}

fn is_home(game: &Game, name: &str) -> bool {
    game.board().find(card(name)).0.is_home()
}

#[test]
fn safe_autoplay_is_microsofts_rule() {
    let low = position(Rules::default(), ": 3H 2H AH / : *");
    assert_eq!(sent_home(low, Off), "");
    assert_eq!(sent_home(low, Wait), "");
    assert_eq!(sent_home(low, Safe), "AH 2H");
    assert_eq!(sent_home(low, Full), "AH 2H 3H");

    let one_lags = position(Rules::default(), "Foundations: H-4 C-4 S-3 / : 5H / : *");
    assert_eq!(sent_home(one_lags, Safe), "");
    let neither_lags = position(Rules::default(), "Foundations: H-4 C-4 S-4 / : 5H / : *");
    assert_eq!(sent_home(neither_lags, Safe), "5H");
}

#[test]
fn in_suit_every_playable_card_is_safe() {
    for variant in [Variant::BakersGame, Variant::EightOff, Variant::Seahaven] {
        let board = position(variant, "Foundations: H-7 / Freecells: 9H / : 8H / : *");
        assert_eq!(sent_home(board, Safe), "8H 9H");
    }
}

#[test]
fn bisley_plays_to_both_foundations_until_they_meet() {
    let board = position(Variant::Bisley, "Foundations: H-5 / Kings: H-9 / : 7H 8H 6H / : * 3S");
    assert_eq!(sent_home(board, Safe), "6H 7H 8H");
}

#[test]
fn nothing_is_safe_to_take_from_a_draw_three_waste() {
    let text = "Waste: AH / : AS / : *";
    assert_eq!(sent_home(position(Variant::Klondike, text), Safe), "AH AS");
    assert_eq!(sent_home(position(draw_three(), text), Safe), "AS");
    assert_eq!(sent_home(position(draw_three(), text), Full), "AH AS");
}

#[test]
fn autoplay_waits_for_the_first_move_and_is_undone_with_it() {
    let start = position(Rules::default(), ": AH / : *");
    let mut game = Game::new(Start::Board(start));
    assert!(!is_home(&game, "AH"));
    play(&mut game, Safe, "2a");
    assert!(is_home(&game, "AH"));
    game.undo();
    assert_eq!(game.board(), &start);
}

fn with_a_card_taken_back(rules: Rules, mode: Autoplay) -> Game {
    let start = position(rules, "Foundations: H-3 C-2 S-A / : 4S / : 2S 9D / : * / : TC / : 3C 8C");
    played(start, mode, "u1")
}

#[test]
fn a_card_taken_back_stays_until_it_is_moved() {
    let freecell = with_take_back(Rules::default());
    for rules in [freecell, Variant::KingAlbert.into(), Variant::Klondike.into()] {
        for mode in [Safe, Full] {
            let mut game = with_a_card_taken_back(rules, mode);
            play(&mut game, mode, "24");
            assert!(is_home(&game, "2S") && !is_home(&game, "3H"), "{rules}");
        }
    }
    let mut game = with_a_card_taken_back(freecell, Safe);
    play(&mut game, Safe, "24 1a");
    assert!(is_home(&game, "3H"));
}

#[test]
fn moving_a_card_off_a_taken_back_card_frees_it_at_no_cost() {
    let text = "Foundations: H-3 C-2 S-2 / : 4S / : *";
    let mut game = played(position(with_take_back(Rules::default()), text), Safe, "u1 i1");
    assert!(!is_home(&game, "3H") && !is_home(&game, "2C"));
    play(&mut game, Safe, "1h");
    assert!(is_home(&game, "3H"));
    assert_eq!(game.move_count(), 3);
}

#[test]
fn the_move_count_is_the_same_in_every_mode() {
    let start = position(Rules::default(), ": 3H 2H AH 9C / : *");
    for (mode, words) in
        [(Off, "1a 1h 1h 1h"), (Wait, "1a 1h 1h 1h"), (Safe, "1a 1h"), (Full, "1a")]
    {
        let game = played(start, mode, words);
        assert!(is_home(&game, "3H"));
        assert_eq!(game.move_count(), 2, "{mode:?}");
    }
}

#[test]
fn a_run_is_one_move_and_the_first_move_always_counts() {
    let start = position(Rules::default(), ": AH / : 9C 8D 7S / : *");
    assert_eq!(played(start, Off, "1h").move_count(), 1);
    assert_eq!(played(start, Off, "24 1h").move_count(), 1);
}

#[test]
fn the_game_finishes_itself_once_only_home_moves_are_left() {
    let text = "Foundations: H-J C-K D-K S-T / : JS KH QH / : QS KS";
    let mut game = played(position(Rules::default(), text), Off, "1a");
    assert!(!game.board().is_won());
    play(&mut game, Off, "2b");
    assert!(game.board().is_won());
    let last = game.record().steps[1].played;
    assert_eq!(game.play(step(last, Off)), Err(Refusal::AlreadyWon));
}

#[test]
fn a_waiting_game_is_won_only_by_its_last_card() {
    let start = position(Rules::default(), "Foundations: H-J C-K D-K S-T / : JS KH QH / : QS KS");
    let mut game = played(start, Wait, "1a 2b");
    assert_eq!(game.board().cards_home(), start.cards_home());
    play(&mut game, Wait, "ah 1h 1h 2h");
    assert!(!game.board().is_won());
    play(&mut game, Wait, "bh");
    assert!(game.board().is_won());
    assert_eq!(game.move_count(), played(start, Off, "1a 2b").move_count());
}

#[test]
fn klondike_draws_to_finish_only_when_nothing_is_hidden() {
    let home = "Foundations: H-K C-K D-J S-T / Stock: JS QS";
    let open = position(Variant::Klondike, &format!("{home} / : KS / : KD / : QD"));
    assert!(played(open, Safe, "s").board().is_won());
    let hidden = position(Variant::Klondike, &format!("{home} / : <KD> KS / : QD"));
    assert!(!played(hidden, Off, "2h").board().is_won());
}

#[test]
fn a_draw_three_stock_that_hides_the_next_card_does_not_finish() {
    let start = position(draw_three(), "Foundations: H-K C-K D-K S-9 / Stock: QS JS TS / : KS");
    assert!(!played(start, Safe, "s").board().is_won());
}
