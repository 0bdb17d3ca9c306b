use freecell::{notation::write_board, rules::Rules};

use super::{Outcome, flags, run};
use crate::support::{deal, every_rules};

fn printed(rules: Rules, number: i64) -> Outcome {
    Outcome { status: 0, stdout: write_board(&deal(rules, number)), stderr: String::new() }
}

#[test]
fn it_prints_any_deal_of_any_game() {
    for number in [1, -1, -2, 8_589_934_591] {
        assert_eq!(run(&format!("deal {number}")), printed(Rules::default(), number));
    }
    for rules in every_rules() {
        assert_eq!(run(&format!("deal {} -2", flags(rules))), printed(rules, -2));
    }
}

#[test]
fn a_wrong_number_is_told_the_range() {
    for number in ["0", "-3", "8589934592", "six"] {
        run(&format!("deal {number}")).assert_refused("1 to 8,589,934,591");
    }
}

#[test]
fn a_wrong_option_is_told_what_is_allowed() {
    for (flags, allowed) in [
        (
            "--game nonesuch",
            "freecell, bakers-game, eight-off, seahaven, klondike, bisley, king-albert",
        ),
        ("--cells 11", "0 to 10 cells"),
        ("--cells 300", "0 to 10 cells"),
        ("--cells -1", "0 to 10 cells"),
        ("--columns 3", "4 to 10 columns"),
        ("--columns many", "4 to 10 columns"),
        ("--draw 3", "cells (0 to 10), columns (4 to 10) and take-back"),
        ("--game klondike --draw 2", "1 or 3"),
        ("--game klondike --draw -1", "1 or 3"),
        ("--game klondike --cells 2", "its options are draw (1 or 3) and passes (1 to 99)"),
        ("--game bisley --take-back", "it has no options"),
        ("--game klondike --no-take-back", "Klondike has no take-back option"),
        ("--game king-albert --cells 2", "its only option is take-back"),
        ("--game king-albert --take-back --no-take-back", "cannot be used with"),
        ("--game seahaven --columns 8", "always has 10 columns"),
    ] {
        run(&format!("deal 1 {flags}")).assert_refused(allowed);
    }
}
