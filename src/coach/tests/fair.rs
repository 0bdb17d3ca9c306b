//! Fair hints, and the reasons that they give.

use super::{number, play};
use crate::{
    coach::{Blame, GuessRequest, Sight, blame, describe, hint, play_fairly, reason, run_to_end},
    rules::{
        Autoplay, Board, Card, CardSet, Game, Move, PileId, Start,
        tests::games::{all_rules, board, rules_of},
    },
    support::draw_three,
};

fn sight(board: &Board) -> Sight {
    Sight::of_position(board, CardSet::default())
}

/// The same position to a player, with the face-down cards in another order.
fn shuffled(board: &Board) -> Board {
    let all = board.rules().piles().flat_map(|pile| board.pile(pile)).copied();
    let mut hidden: Vec<Card> = all.filter(|&card| !board.is_face_up(card)).collect();
    hidden.reverse();
    hidden.rotate_left(1);
    board.with_replaced(board.face_down(), &hidden)
}

#[test]
fn what_a_fair_hint_is_made_from_is_the_same_however_the_unseen_cards_lie() {
    let deals = all_rules().into_iter().map(|rules| Board::deal(rules, number(3)));
    let hiding: Vec<Board> =
        deals.filter(|board| board.face_down() != CardSet::default()).collect();
    assert!(hiding.len() > 15);
    for board in hiding {
        assert_ne!(shuffled(&board), board);
        assert_eq!(sight(&shuffled(&board)), sight(&board), "{}", board.rules());
    }
}

#[test]
fn shuffling_the_unseen_cards_gives_the_same_fair_hint() {
    for name in ["klondike", "spiderette", "tripeaks", "pyramid"] {
        let board = Board::deal(rules_of(name), number(3));
        let [one, other] =
            [board, shuffled(&board)].map(|it| run_to_end(hint(&it, Some(sight(&it)))));
        assert_eq!((one.played, &one.reason), (other.played, &other.reason), "{name}");
        assert!(
            board.check(one.played.unwrap()).is_ok() && one.reason.ends_with("This is a guess.")
        );
    }
}

#[test]
fn cards_that_were_drawn_stay_known_in_a_game_and_not_in_a_position() {
    let mut game = Game::new(Start::Deal(rules_of("pyramid"), number(1)));
    while game.board().pass() == 1 {
        let draw = game.board().stock_move().unwrap();
        assert!(!Sight::of_game(&game).is_complete() || game.board().pile(PileId::Stock).len() < 3);
        play(&mut game, draw, Autoplay::Wait);
    }
    assert!(Sight::of_game(&game).is_complete() && !sight(game.board()).is_complete());
}

#[test]
fn a_redeal_is_not_known_before_it_happens() {
    assert!(!sight(&Board::deal(rules_of("la-belle-lucie"), number(1))).is_complete());
    assert!(sight(&Board::deal(rules_of("fan"), number(1))).is_complete());
}

#[test]
fn in_draw_three_the_first_advice_is_to_look_through_the_stock() {
    let mut deals = (1..).map(|deal| Game::new(Start::Deal(draw_three(), number(deal))));
    let game = deals.find(|game| game.board().next_automatic(Autoplay::Safe).is_none()).unwrap();
    let line = run_to_end(GuessRequest::Fair(Sight::of_game(&game)).line());
    assert_eq!(describe(game.board(), line[0]).in_english(), "drawing a card");
    assert_eq!(
        reason(game.board(), &line).in_english(),
        "shows what the stock holds, which costs you nothing"
    );
}

#[test]
fn fair_play_wins_the_end_of_a_game_and_fills_columns_so_that_spider_can_deal() {
    let text = "Foundations: KS KS KS KS KS KS | Stock: AS AS 2S 2S 3S 3S 4S 4S 5S 5S \
        | : KS QS JS TS 9S 8S 7S 6S | : KS QS JS TS 9S 8S 7S 6S | : | : | : | : | : | : | : | :";
    let start = board(rules_of("spider"), text);
    let line = run_to_end(GuessRequest::Fair(sight(&start)).line());
    assert!(reason(&start, &line).in_english().starts_with("fills the empty column"));
    assert!(run_to_end(play_fairly(Start::Board(start), || true)).board().is_won());
}

/// The 8 of spades lies on one hidden card and the 8 of clubs on three. Only one can move.
fn choice_of_eights() -> Board {
    let text = "Foundations: H-7 C-5 D-7 S-5 | Stock: | Waste: \
        | : <6S> 8S | : <6C> <7S> <7C> 8C | : KS QH JS TH 9S 8H | : KC QD JC TD 9C 8D \
        | : KH QS JH TS 9H | : KD QC JD | : <9D> TC";
    board(rules_of("klondike"), text)
}

#[test]
fn a_reason_says_which_hidden_card_is_turned_up() {
    let from = |column| [Move::single(PileId::Column(column), PileId::Column(4))];
    assert_eq!(
        reason(&choice_of_eights(), &from(0)).in_english(),
        "turns up the last hidden card of its column"
    );
    assert_eq!(
        reason(&choice_of_eights(), &from(1)).in_english(),
        "turns up a card where the most are hidden"
    );
}

#[test]
fn a_reason_speaks_of_pairs_streaks_and_runs() {
    let first_reasons = |name| {
        let win = crate::rules::tests::games::recorded_win(rules_of(name));
        let (start, moves) = (win.record().start.board(), win.all_moves());
        let reasons = (0..moves.len())
            .map(|made| reason(&start.after_all(&moves[..made]), &moves[made..]).in_english());
        reasons.collect::<Vec<_>>().join("\n")
    };
    for (name, words) in [
        ("pyramid", "removes a king, which needs no partner"),
        ("pyramid", ", which pairs with the "),
        ("tripeaks", "more cards follow without a draw"),
        ("spider", "finishes a run of spades"),
        ("simple-simon", "which can move together"),
        ("aces-up", "is lower than the "),
    ] {
        assert!(first_reasons(name).contains(words), "{name}: {words}");
    }
}

#[test]
fn a_loss_is_a_mistake_only_if_the_cards_in_sight_showed_a_safer_move() {
    // The 5 lets the 4 and then the 3 follow. After the 7 nothing can, whatever the stock holds.
    let text = "Foundations: * 6S | Stock: KS QS | : 3C 4C 5C | : 7C | : | : | : | : | :";
    let start = board(rules_of("golf"), text);
    let [five, seven] = [0, 1].map(|it| Move::single(PileId::Column(it), PileId::Discard));
    // Both lose here, so neither is to blame.
    assert_eq!(run_to_end(blame(sight(&start), seven)), Blame::BadLuck);

    let start = board(rules_of("golf"), &text.replace("KS QS", "KS 8S"));
    assert_eq!(run_to_end(blame(sight(&start), seven)), Blame::Mistake(five));
    assert_eq!(run_to_end(blame(sight(&start), five)), Blame::BadLuck);
}
