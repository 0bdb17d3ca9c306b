//! Compares the packed position with the rules module, and the containers with standard ones.

use std::collections::{BTreeSet, HashMap};

use super::{
    Problem,
    arena::NIL,
    cards::{Cards, Code},
    estimate::Expander,
    position::{Forcing, Place, Position, Step},
    queue::Queue,
    score::Scorer,
    tree::{Node, Tree},
    weights::FREECELL,
};
use crate::{
    rules::{Autoplay, Board, Card, DealNumber, Options, Rules, Variant},
    solver::Goal,
};

/// A board's piles by their kind, in no order within a kind.
type Unordered = BTreeSet<(bool, bool, Vec<Card>)>;

fn unordered(board: &Board) -> Unordered {
    let piles = board.rules().piles().filter(|&pile| board.top(pile).is_some());
    piles.map(|pile| (pile.is_column(), pile.is_cell(), board.pile(pile).to_vec())).collect()
}

fn scramble(number: u32) -> u32 {
    number.wrapping_mul(0x9e37_79b9) >> 12
}

fn steps_of(problem: &Problem, position: Position) -> Vec<Step> {
    let (layout, mut scorer, mut queue) = (&problem.layout, Scorer::new(&FREECELL), Queue::new());
    scorer.prepare(layout, &problem.start);
    let node = Node { position, parent: NIL, step: Step::NONE };
    Expander { layout, scorer: &scorer, forcing: Forcing::Free }
        .expand(&node, 0, true, 0, &mut queue);
    std::iter::from_fn(|| queue.pop()).map(|(_, step)| step).collect()
}

/// Walks at random, and compares each position's steps, keys and free cards with the rules' own.
fn walk(start: &Board, seed: u32) {
    let problem = Problem::new(start, Goal::Any);
    let (mut position, mut board) = (problem.start, *start);
    let (mut boards, mut keys) = (HashMap::new(), HashMap::new());
    for turn in 0..15 {
        let mut legal: BTreeSet<Unordered> =
            board.legal_moves().into_iter().map(|legal| unordered(&board.after(legal))).collect();
        legal.remove(&unordered(&board));
        let mut found = Vec::new();
        for step in steps_of(&problem, position) {
            let (mut next, mut next_board) = (position, board);
            let mut writer = super::LineWriter::new(&board, &problem.layout, position);
            writer.write(step);
            next_board.play(writer.finish(&[], Forcing::Free).moves[0]).unwrap();
            next.play(step, &problem.layout);
            let piles = unordered(&next_board);
            assert_eq!(*keys.entry(piles.clone()).or_insert(next.key), next.key);
            assert_eq!(*boards.entry(next.key).or_insert(piles.clone()), piles);
            found.push((next, next_board));
        }
        let reached: BTreeSet<Unordered> = found.iter().map(|(_, next)| unordered(next)).collect();
        assert_eq!(reached, legal, "{board:?}");

        let (mut settled, mut autoplayed) = (position, board);
        settled.settle(Forcing::Free, &problem.layout);
        autoplayed.autoplay(Autoplay::Safe);
        assert_eq!(settled.key.home.count(), autoplayed.cards_home(), "{board:?}");

        // Choose one of the two best steps, because those lead to empty columns and long runs.
        let choice = scramble(seed * 100 + turn) as usize % 2;
        let Some(&next) = found.get(choice).or(found.first()) else { break };
        (position, board) = next;
    }
}

#[test]
fn steps_and_keys_agree_with_the_rules() {
    use Variant::{BakersGame, EightOff, FreeCell, Seahaven};
    let games = [
        (FreeCell, 4, 8),
        (FreeCell, 1, 10),
        (FreeCell, 10, 4),
        (FreeCell, 10, 10),
        (BakersGame, 6, 9),
        (EightOff, 8, 8),
        (Seahaven, 4, 10),
    ];
    for (seed, (variant, cells, columns)) in (1..).zip(games) {
        let options = Options { cells: Some(cells), columns: Some(columns), ..Options::default() };
        let rules = Rules::new(variant, options).unwrap();
        let mut board = Board::deal(rules, DealNumber::new(seed.into()).unwrap());
        let mut search = super::Search::new(1 << 24);
        search.start(&board, Goal::Any);
        search.run(2000);
        walk(&board, seed);
        for part in search.best.map_or(Vec::new(), |line| line.moves).chunks(20) {
            part.iter().for_each(|&next| board.play(next).unwrap());
            walk(&board, seed);
        }
    }
}

#[test]
fn the_queue_gives_every_step_once_and_lowest_first() {
    let mut queue = Queue::new();
    let score = |node: u32, card: u8| (scramble(node * 64 + u32::from(card)) % 500) as i32;
    let mut waiting = BTreeSet::new();
    for node in 0..1500 {
        queue.push(node, |mut batch| {
            for card in 0..(node % 20) as u8 {
                batch.add(
                    score(node, card),
                    Step { card: Code(card), from: Place(3), ..Step::NONE },
                );
                waiting.insert((score(node, card), node, card));
            }
            batch
        });
        for _ in 0..if node < 1499 { 3 } else { waiting.len() + 1 } {
            let lowest = waiting.first().map(|&(score, ..)| score);
            let popped =
                queue.pop().map(|(node, step)| (score(node, step.card.0), node, step.card.0));
            assert_eq!(popped.map(|(score, ..)| score), lowest);
            assert!(popped.is_none_or(|popped| waiting.remove(&popped)));
        }
    }
}

#[test]
fn the_tree_knows_each_position_while_it_grows() {
    let node = |number: u32| {
        let mut position = Position::BLANK;
        position.key.tops = Cards(number.into());
        Node { position, parent: NIL, step: Step::NONE }
    };
    let mut tree = Tree::new();
    tree.clear();
    for number in 0..40_000 {
        assert_eq!(tree.insert(&node(number)), Some(number));
        assert_eq!(tree.insert(&node(scramble(number) % (number + 1))), None);
    }
}
