//! What holds in every game, checked along seeded random walks.

use std::{collections::HashSet, time::Duration};

use super::{
    all_rules, deal,
    random::{self, Dice},
};
use crate::{
    notation::{
        Dialect, Solution,
        link::{read_link, write_link},
        read_board_of, write_board, write_solution,
    },
    rules::{
        Autoplay, Board, DealNumber, Game, GameId, Move, PileId, Rules, Start, Step,
        description::Stock,
    },
};

/// A game of random moves. It prefers moves that take cards out of play, so that it gets far.
fn walk(rules: Rules, dice: &mut Dice, length: usize) -> Game {
    let number = DealNumber::new(1 + dice.below(1_000_000) as i64).unwrap();
    let mut game = Game::new(Start::Deal(rules, number));
    let autoplay = dice.pick(&[Autoplay::Safe, Autoplay::Off, Autoplay::Wait]);
    for _ in 0..length {
        let board = *game.board();
        let legal = board.legal_moves();
        if legal.is_empty() || board.is_won() {
            break;
        }
        let tries = [(); 3].map(|()| dice.pick(&legal));
        let made = tries.into_iter().max_by_key(|&made| board.after(made).cards_home()).unwrap();
        game.play(Step::new(made, autoplay, Duration::ZERO)).unwrap();
    }
    game
}

/// A redeal is possible with few of the other rules, so some games with one are sought out.
fn random_games() -> impl Iterator<Item = GameId> {
    let has_redeal = |game: &GameId| matches!(game.description().stock, Some(Stock::Redeal { .. }));
    random::games(1).take(60).chain(random::games(2).filter(has_redeal).take(3))
}

fn walks() -> impl Iterator<Item = Game> {
    let mut dice = Dice(16);
    let rules = all_rules().into_iter().chain(random_games().map(Rules::from));
    rules.map(move |rules| walk(rules, &mut dice, 48))
}

fn context(board: &Board) -> String {
    format!("{}\n{}\n{}", board.rules(), board.rules().game().text(), write_board(board))
}

#[test]
fn every_card_is_in_one_place_and_no_forced_move_is_left() {
    for game in walks() {
        for board in game.boards() {
            let rules = board.rules();
            let mut cards: Vec<_> =
                rules.piles().flat_map(|pile| board.pile(pile)).copied().collect();
            cards.sort_by_key(|card| card.id());
            assert!(cards.into_iter().eq(rules.deck()), "{}", context(board));
            assert_eq!(board.forced_move(), None, "{}", context(board));
            let free =
                rules.piles().filter(|&pile| pile != PileId::Stock && !board.is_covered(pile));
            assert!(
                free.filter_map(|pile| board.top(pile)).all(|top| board.is_face_up(top)),
                "{}",
                context(board)
            );
        }
    }
}

#[test]
fn the_listed_moves_are_exactly_those_that_the_rules_accept() {
    for game in walks() {
        for board in game.boards().step_by(12) {
            let (listed, piles) = (board.legal_moves(), board.rules().piles());
            let mut accepted = HashSet::new();
            for (from, to) in piles.clone().flat_map(|from| piles.clone().map(move |to| (from, to)))
            {
                let most = if from == PileId::Stock { 104 } else { board.pile(from).len() + 2 };
                for wanted in (0..=most).map(|count| Move::new(from, to, count)) {
                    match board.check(wanted) {
                        Ok(()) => _ = accepted.insert(wanted),
                        Err(refusal) if wanted.count == 1 => {
                            assert!(refusal.to_string().len() > 10)
                        }
                        Err(_) => {}
                    }
                }
            }
            assert_eq!(listed.len(), accepted.len(), "{}", context(board));
            assert_eq!(HashSet::from_iter(listed), accepted, "{}", context(board));
        }
    }
}

#[test]
fn a_best_move_is_legal_and_a_supermove_is_its_single_moves() {
    for game in walks() {
        for board in game.boards().step_by(12) {
            for best in board.rules().piles().filter_map(|pile| board.best_move(pile, None).ok()) {
                assert_eq!(board.check(best), Ok(()), "{}", context(board));
            }
            for legal in board.legal_moves() {
                let mut by_singles = *board;
                board
                    .expand(legal)
                    .unwrap()
                    .into_iter()
                    .try_for_each(|it| by_singles.play(it))
                    .unwrap();
                assert_eq!(by_singles.shape(), board.after(legal).shape(), "{}", context(board));
            }
        }
    }
}

#[test]
fn a_board_reads_back_from_its_text() {
    for game in walks() {
        for board in game.boards().step_by(6) {
            let (rules, text) = (board.rules(), write_board(board));
            let read = read_board_of(&text, rules.game(), rules.options());
            // The text does not say which cards were taken back, and a new game forgets that too.
            assert_eq!(read, Ok(*Game::new(Start::Board(*board)).board()), "{}", context(board));
        }
    }
}

#[test]
fn the_moves_read_back_from_a_solution() {
    for game in walks() {
        let (first, moves) = (game.record().start.board(), game.all_moves());
        let text = write_solution(&first, &moves, Dialect::Explicit).unwrap();
        let replay =
            Solution::read(&text, first.rules()).unwrap().replay(&first, Dialect::Explicit);
        assert_eq!(replay.moves, moves, "{}{text}", context(&first));
    }
}

#[test]
fn a_game_reads_back_from_its_link_also_when_it_began_from_a_board() {
    let mut dice = Dice(3);
    for game in walks() {
        let mut from_board = Game::new(Start::Board(*game.board()));
        let legal = from_board.board().legal_moves();
        if !legal.is_empty() && !game.board().is_won() {
            from_board.play(Step::new(dice.pick(&legal), Autoplay::Safe, Duration::ZERO)).unwrap();
        }
        for game in [game, from_board] {
            let link = write_link(&game, false, None).unwrap();
            assert_eq!(read_link(&link).unwrap().game, game, "{}", context(game.board()));
        }
    }
}

#[test]
fn undo_and_replay_give_the_same_boards() {
    for mut game in walks() {
        assert_eq!(Game::replay(game.record()).unwrap(), game);
        let boards: Vec<Board> = game.boards().copied().collect();
        for board in boards.iter().rev().skip(1) {
            assert!(game.undo());
            assert_eq!(game.board(), board);
        }
    }
}

#[test]
fn the_joke_deals_and_the_last_deal_use_the_whole_deck() {
    for rules in all_rules() {
        for number in [-2, -1, DealNumber::LAST.get()] {
            let board = deal(rules, number);
            assert_eq!(
                read_board_of(&write_board(&board), rules.game(), rules.options()),
                Ok(board)
            );
        }
    }
}

#[test]
fn the_random_games_use_every_kind_of_foundation_and_stock() {
    let games: Vec<_> = random_games().map(|game| game.description()).collect();
    let foundations: HashSet<_> =
        games.iter().map(|it| std::mem::discriminant(&it.foundations)).collect();
    let stocks: HashSet<_> =
        games.iter().map(|it| it.stock.as_ref().map(std::mem::discriminant)).collect();
    assert_eq!((foundations.len(), stocks.len()), (5, 5));
}
