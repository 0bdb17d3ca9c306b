//! Wins that need a card back from the foundations.

use freecell::{
    rules::{Autoplay, Board, Card, Rules, Variant},
    solver::{Goal, Verdict},
};

use super::{plain, solve, win};
use crate::support::{draw_three, freecell, names, position, strict_king_albert, with_take_back};

/// The only move that helps takes a black 4 back onto the red 5 that ends column 1, for the 3D.
fn needing_a_black_four(rules: Rules, five: &str, other_five: &str) -> Board {
    let idle = &["KC", "KS", "KD", "KH", "9C", "9S", "9D"][..usize::from(rules.columns() - 2)];
    let is_high = |card: &Card| card.rank().number() > 6 && !idle.contains(&&*card.to_string());
    let high = names(&Card::all().rev().filter(is_high).collect::<Vec<_>>());
    let low = format!("6C 6S 6H 5C 5S {other_five} 4D 2D AD 3D");
    let idle = idle.join(" / : ");
    position(rules, &format!("Foundations: H-4 C-4 S-4 / : {high} 6D {five} / : {low} / : {idle}"))
}

fn games() -> [Rules; 4] {
    let others = [Variant::KingAlbert, Variant::Klondike].map(Rules::from);
    [with_take_back(freecell(0, 4)), others[0], others[1], draw_three()]
}

#[test]
fn a_card_comes_back_when_nothing_else_wins() {
    for rules in games() {
        for goal in [Goal::Any, Goal::Short] {
            let moves = win(&needing_a_black_four(rules, "5D", "5H"), goal, 1000).unwrap();
            assert!(moves.iter().any(|next| next.from.is_home()), "{rules}");
        }
    }
    for rules in [freecell(0, 4), strict_king_albert()] {
        let without = needing_a_black_four(rules, "5D", "5H");
        assert_eq!(solve(&without, Goal::Any, 1000), Verdict::Unwinnable, "{rules}");
    }
}

#[test]
fn a_win_that_safe_autoplay_would_spoil_is_found() {
    for rules in games() {
        let mut board = needing_a_black_four(rules, "5H", "5D");
        for goal in [Goal::Any, Goal::Short] {
            assert!(win(&board, goal, 1000).is_some(), "{rules}");
        }
        assert_eq!(board.autoplay(Autoplay::Safe).len(), 1);
        assert_eq!(plain::is_winnable(&board, 1000), Some(false), "{rules}");
        assert_eq!(solve(&board, Goal::Any, 1000), Verdict::Unwinnable);
    }
}
