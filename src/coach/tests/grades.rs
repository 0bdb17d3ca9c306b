//! The grades of deals.

use std::cell::Cell;

use super::{QUICK, counting};
use crate::{
    coach::{Analyst, DealFit, Grade, grade::Scale, run_to_end},
    rules::{
        GameId, Rules,
        tests::games::{all_rules, rules_of},
    },
    store::NewGames,
    support::draw_three,
};

fn graded_rules() -> impl Iterator<Item = Rules> {
    all_rules().into_iter().chain([draw_three()]).filter(|&rules| rules != Rules::default())
}

#[test]
fn every_built_in_game_has_a_scale() {
    for rules in graded_rules() {
        assert!(Scale::built_in(rules).is_some_and(|scale| scale.easy < scale.medium), "{rules}");
    }
}

#[test]
fn a_deal_gets_the_grade_that_it_was_chosen_for_in_a_players_own_game_too() {
    let own = GameId::load("mine", &rules_of("tripeaks").game().text().replace("TriPeaks", "Mine"));
    for rules in [rules_of("pyramid"), rules_of("eight-off"), own.unwrap().into()] {
        for (wish, grade) in [
            (NewGames::Easy, Grade::Easy),
            (NewGames::Medium, Grade::Medium),
            (NewGames::Hard, Grade::Hard),
        ] {
            let slices = Cell::new(0);
            let has_time = || slices.replace(slices.get() + 1) < 2000;
            let dealt =
                run_to_end(Analyst::new(QUICK).find_deal(rules, wish, counting(), has_time));
            let found = run_to_end(Analyst::new(QUICK).grade(rules, dealt.number));
            assert_eq!((dealt.matches, found), (DealFit::Fully, Some(grade)), "{rules}");
        }
    }
}

#[test]
#[ignore = "rewrites the file of scales; run it with scripts/fit-solver"]
fn fit_grades() {
    let line = |rules: Rules| {
        let Scale { easy, medium } = run_to_end(Scale::measure(rules, (90, 12_000_000))).unwrap();
        format!("    ({:?}, {easy}, {medium}),\n", rules.to_string())
    };
    let lines: String = graded_rules().map(line).collect();
    std::fs::write("src/coach/grades.in", format!("[\n{lines}]\n")).unwrap();
}
