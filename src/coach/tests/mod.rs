#[cfg(feature = "app")]
mod bench;
mod fair;
mod grades;

use std::{cell::Cell, time::Duration};

use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{advice::Advice, *};
use crate::{
    notation::read_board,
    rules::{
        Autoplay, Board, DealNumber, Game, Move, Options, PileId, Rules, Start, Step, Variant,
        tests::games::rules_of,
    },
    session::tests::{deal, number},
    solver::{Goal, Verdict},
    store::{NewGames, RivalSpeed},
    support::{draw_three, freecell, with_take_back},
};

const QUICK: Effort = Effort { shortening_nodes: 0, limit: 60_000, ..Effort::DESKTOP };

fn search(known: &mut KnownPositions, game: &Game, effort: Effort) {
    while let Some(board) = known.next_to_search(game) {
        known.learn(board, &run_to_end(Analyst::new(effort).solve(board, Goal::Short)));
    }
}

fn play(game: &mut Game, played: Move, autoplay: Autoplay) {
    game.play(Step::new(played, autoplay, Duration::ZERO)).unwrap();
}

fn seeded(seed: u8) -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32])
}

fn any_of(moves: &[Move], random: &mut TestRng) -> Option<Move> {
    let draw = proptest::prelude::Rng::next_u32(random) as usize;
    moves.get(draw % moves.len().max(1)).copied()
}

fn with_cells(cells: u8) -> Rules {
    freecell(cells, 8)
}

fn verdict(board: Board) -> Verdict {
    run_to_end(Analyst::new(Effort::DESKTOP).solve(board, Goal::Any))
}

#[test]
fn hints_win_every_game_in_every_mode_whichever_free_place_the_player_takes() {
    let mut random = seeded(1);
    let modes = [Autoplay::Off, Autoplay::Safe, Autoplay::Full];
    let others = [draw_three(), with_take_back(Rules::default()), freecell(2, 10), freecell(6, 6)];
    let newer = ["pyramid", "golf", "yukon", "canfield", "penguin", "easthaven", "la-belle-lucie"]
        .map(rules_of);
    for rules in Variant::ALL.iter().map(|&variant| Rules::from(variant)).chain(others).chain(newer)
    {
        let mut wins = 0;
        for (deal, &mode) in (1..40).zip(modes.iter().cycle()) {
            let (mut game, mut known) =
                (Game::new(Start::Deal(rules, number(deal))), KnownPositions::default());
            search(&mut known, &game, Effort { limit: 10_000, ..QUICK });
            let Some(line) = known.line(game.board()) else { continue };
            while !game.board().is_won() {
                let board = *game.board();
                let advice = known.advice(&board, mode).unwrap();
                assert!(
                    advice.autoplay != Autoplay::Full
                        && !reason(&board, &known.line(&board).unwrap()).in_english().is_empty()
                );
                let mut alike = board.legal_moves();
                alike.retain(|&other| {
                    board.after(other).shape() == board.after(advice.played).shape()
                });
                play(&mut game, any_of(&alike, &mut random).unwrap(), advice.autoplay);
                assert!(game.record().cursor <= line.len(), "{rules} {deal} goes in circles");
            }
            wins += 1;
            if wins == modes.len() {
                break;
            }
        }
        assert_eq!(wins, modes.len(), "{rules}");
    }
}

#[test]
fn the_mistake_is_the_step_from_a_winnable_position_to_a_lost_one() {
    let (mut random, mut lost_games) = (seeded(2), 0);
    for deal in 1..=8 {
        let mut game = Game::new(Start::Deal(with_cells(2), number(deal)));
        for _ in 0..12 {
            let Some(next) = any_of(&game.board().legal_moves(), &mut random) else { break };
            play(&mut game, next, Autoplay::Safe);
        }
        let mut known = KnownPositions::default();
        assert_eq!(known.winnability(&game), Winnability::Thinking);
        search(&mut known, &game, QUICK);
        let is_lost = |cursor| verdict(*game.boards().nth(cursor).unwrap()) == Verdict::Unwinnable;
        match (known.winnability(&game), known.mistake(&game)) {
            (
                Winnability::NoLongerWinnable,
                Some(Mistake { cursor, cause: MistakeCause::Move }),
            ) => {
                assert!(!is_lost(cursor) && is_lost(cursor + 1), "{deal}");
                lost_games += 1;
            }
            (Winnability::Hopeless, None) => assert!(is_lost(0)),
            (Winnability::Unwinnable, None) => assert!(is_lost(game.record().cursor)),
            (Winnability::Unknown, None) => {}
            (Winnability::Winnable, None) => assert!(!is_lost(game.record().cursor)),
            other => panic!("deal {deal}: {other:?}"),
        }
    }
    assert!(lost_games >= 3);
}

#[test]
fn a_sound_move_is_not_blamed_for_what_autoplay_then_did() {
    let mut game = Game::new(deal(1941));
    let Verdict::Winnable(line) = verdict(*game.board()) else { panic!("it has a win") };
    let mut known = KnownPositions::default();
    while known.winnability(&game) != Winnability::NoLongerWinnable {
        let next = known.line(game.board()).map_or(line[0], |line| line[0]);
        play(&mut game, next, Autoplay::Full);
        search(&mut known, &game, Effort { shortening_nodes: 0, ..Effort::DESKTOP });
    }
    let cursor = game.record().cursor - 1;
    assert_eq!(known.mistake(&game), Some(Mistake { cursor, cause: MistakeCause::Autoplay }));
}

/// `web/tests` expects the same par in a browser. New solver weights change it.
#[test]
fn par_is_the_same_on_every_machine() {
    assert_eq!(run_to_end(par(deal(617).board())), Some(41));
}

#[test]
#[ignore = "needs ../shared/data"]
fn reference_data_lists_just_the_deals_that_are_passed_over() {
    let list = "/../shared/data/unwinnable-4-cells-to-1000000.txt";
    let list = std::fs::read_to_string(env!("CARGO_MANIFEST_DIR").to_owned() + list).unwrap();
    let lost = (1..=1_000_000).filter(|&deal| !number(deal).is_known_winnable());
    assert!(lost.eq(list.split_whitespace().map(|deal| deal.parse::<i64>().unwrap())));
}

#[test]
fn nothing_is_claimed_without_proof() {
    let mut game = Game::new(deal(11_982));
    let mut known = KnownPositions::default();
    known.learn(*game.board(), &Verdict::Unknown);
    assert_eq!(
        (known.winnability(&game), known.next_to_search(&game)),
        (Winnability::Unknown, None)
    );
    play(&mut game, Move::single(PileId::Column(0), PileId::Cell(0)), Autoplay::Safe);
    known.learn(*game.board(), &Verdict::Unwinnable);
    assert_eq!((known.winnability(&game), known.mistake(&game)), (Winnability::Unwinnable, None));
    known.learn(deal(11_982).board(), &Verdict::Unwinnable);
    assert_eq!(known.winnability(&game), Winnability::Hopeless);
}

#[test]
fn a_reason_names_what_the_move_is_for() {
    let text =
        "Foundations: H-K C-0 D-K S-T\n: AC JS\n: QS\n: KS\n: KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C";
    let board = read_board(text, Variant::FreeCell, Options::default()).unwrap();
    let (first, cell) = (PileId::Column(0), PileId::Cell(0));
    let line = [
        Move::single(first, cell),
        Move::single(first, PileId::Foundation(crate::rules::Suit::Clubs)),
    ];
    assert_eq!(describe(&board, line[0]).in_english(), "the jack of spades to a free cell");
    assert_eq!(reason(&board, &line).in_english(), "frees the ace of clubs");
}

fn counting() -> impl FnMut() -> DealNumber {
    let mut last = 0;
    move || {
        last += 1;
        number(last)
    }
}

#[test]
fn a_graded_deal_needs_just_that_many_cells() {
    for (wanted, enough) in [(NewGames::Easy, 1), (NewGames::Medium, 2), (NewGames::Hard, 4)] {
        let dealt =
            run_to_end(
                Analyst::new(QUICK).find_deal(Rules::default(), wanted, counting(), || true),
            );
        let wins =
            |cells| verdict(Board::deal(with_cells(cells), dealt.number)) != Verdict::Unwinnable;
        assert!(dealt.matches == DealFit::Fully && wins(enough), "{wanted:?}");
        assert!(wanted == NewGames::Easy || !wins((enough - 1).min(2)), "{wanted:?}");
    }
}

#[test]
fn a_winnable_deal_is_found_in_any_game_or_else_the_dealer_says_so() {
    let rules = with_cells(1);
    let dealt =
        run_to_end(Analyst::new(QUICK).find_deal(rules, NewGames::Hard, counting(), || true));
    assert!(matches!(verdict(Board::deal(rules, dealt.number)), Verdict::Winnable(_)));
    let slices = Cell::new(0);
    let has_time = || slices.replace(slices.get() + 1) < 5;
    let dealt = run_to_end(Analyst::new(QUICK).find_deal(
        with_cells(0),
        NewGames::Winnable,
        counting(),
        has_time,
    ));
    assert_eq!(dealt.matches, DealFit::Unchecked);
    let mut numbers = [11_982, 781_948, 5].map(number).into_iter();
    let dealt =
        FoundDeal::at_once(Rules::default(), NewGames::Winnable, || numbers.next().unwrap());
    assert_eq!(dealt.map(|it| it.number), Some(number(5)));
}

/// The time from a new position to its hint, over games in which one move in four is at random.
#[test]
#[ignore = "a benchmark"]
fn bench_hints() {
    let (mut random, mut times) = (seeded(3), Vec::new());
    let mut without_win = 0;
    for start in (500_001..=500_040).map(deal) {
        let mut game = Game::new(start);
        for turn in 0..40 {
            // Start with no known positions, so that no hint comes from an earlier search.
            let (mut known, board, began) =
                (KnownPositions::default(), *game.board(), std::time::Instant::now());
            known
                .learn(board, &run_to_end(Analyst::new(Effort::DESKTOP).solve(board, Goal::Short)));
            let advice = known.advice(&board, Autoplay::Safe);
            times.push(began.elapsed());
            without_win += usize::from(advice.is_none());
            let Some(advice) = advice else { break };
            let stray = any_of(&board.legal_moves(), &mut random).filter(|_| turn % 4 == 0);
            play(&mut game, stray.unwrap_or(advice.played), advice.autoplay);
            if game.board().is_won() {
                break;
            }
        }
    }
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    println!(
        "Hints in {} positions, {} of them with no win: median {:.1?}, 99th percentile {:.1?}, worst {:.1?}",
        times.len(),
        without_win,
        at(0.5),
        at(0.99),
        at(1.0)
    );
}

/// The guess for a game's position. A new one is made if the last one does not cover it.
fn guess(known: &mut KnownPositions, game: &Game, mode: Autoplay) -> Option<Advice> {
    if matches!(known.guess(game.board(), mode), Guess::NotMade) {
        known.learn_guess(*game.board(), &run_to_end(known.guess_request(game).line()));
    }
    let Guess::Move(advice, line) = known.guess(game.board(), mode) else { return None };
    assert_eq!(advice.played, line[0]);
    Some(advice)
}

/// Plays guesses alone, as if no search ever had a verdict.
fn follow_guesses(start: Start, mode: Autoplay, most: usize) -> Game {
    let (mut game, mut known) = (Game::new(start), KnownPositions::default());
    while !game.board().is_won() && game.record().cursor < most {
        let Some(advice) = guess(&mut known, &game, mode) else { break };
        play(&mut game, advice.played, advice.autoplay);
    }
    game
}

#[test]
fn the_guess_in_an_undecided_position_sends_an_exposed_ace_home() {
    let (game, mut known) =
        (Game::new(Start::Deal(draw_three(), number(5))), KnownPositions::default());
    search(&mut known, &game, QUICK);
    assert_eq!(known.winnability(&game), Winnability::Unknown);
    let advice = guess(&mut known, &game, Autoplay::Safe).unwrap();
    let words = describe(game.board(), advice.played).in_english();
    assert!(words.starts_with("the ace of") && words.ends_with("home"), "{words}");
}

#[test]
fn guesses_never_go_back_and_forth_in_any_game() {
    let usual = Variant::ALL.iter().map(|&variant| Rules::from(variant));
    let games = usual.chain([draw_three(), with_take_back(with_cells(2))]);
    for (rules, &mode) in games.zip([Autoplay::Safe, Autoplay::Off, Autoplay::Full].iter().cycle())
    {
        let game = follow_guesses(Start::Deal(rules, number(5)), mode, 60);
        let shapes: Vec<_> = game.boards().map(Board::shape).collect();
        assert!(shapes.len() > 5, "{rules} has a guess for only {} moves", shapes.len() - 1);
        assert!(shapes.windows(4).all(|four| four[..2] != four[2..]), "{rules}");
    }
}

#[test]
fn guesses_alone_win_an_ordinary_deal() {
    for variant in [Variant::FreeCell, Variant::EightOff, Variant::Klondike] {
        let wins = |deal| {
            let start = Start::Deal(variant.into(), number(deal));
            follow_guesses(start, Autoplay::Safe, 250).board().is_won()
        };
        assert!((2..5).any(wins), "{variant}");
    }
}

#[test]
fn a_guess_keeps_away_from_positions_that_are_proved_lost() {
    let (game, mut known) = (Game::new(deal(1)), KnownPositions::default());
    let first = guess(&mut known, &game, Autoplay::Safe).unwrap();
    let mut lost = game.board().after(first.played);
    lost.autoplay(Autoplay::Safe);
    known.learn(lost, &Verdict::Unwinnable);
    let second = guess(&mut known, &game, Autoplay::Safe).unwrap();
    assert_ne!(game.board().after(second.played).shape(), game.board().after(first.played).shape());
}

#[test]
fn guesses_in_a_lost_game_end_when_nothing_can_be_improved() {
    let (mut game, mut known) = (Game::new(deal(11_982)), KnownPositions::default());
    known.learn(*game.board(), &Verdict::Unwinnable);
    while let Some(advice) = guess(&mut known, &game, Autoplay::Safe) {
        play(&mut game, advice.played, advice.autoplay);
        assert!(game.record().cursor < 100);
    }
    assert!(game.record().cursor > 0);
}

#[test]
fn each_speed_of_rival_is_quicker_than_the_last() {
    let speeds = [RivalSpeed::Relaxed, RivalSpeed::Brisk, RivalSpeed::Expert];
    assert!(speeds.map(RivalSpeed::seconds_a_move).is_sorted_by(|slow, quick| slow > quick));
}
