//! Looking through a game that is over.

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    app::{
        features::{
            endings::won::WonScreen,
            review::{reviewer::Reviewer, screen::ReviewScreen},
            settings::screen::SettingsScreen,
            statistics::history::HistoryScreen,
        },
        tests::{
            classic,
            coach::BLUNDER,
            table::{Table, shown},
            winning::solution,
        },
    },
    coach::{Cost, Estimate},
    rules::Rules,
    store::SideGameKind,
};

/// Deal 1 was given up after its blunder, and is under review. Deal 617 is in play.
fn reviewing() -> Table {
    let mut table = Table::new(classic(1));
    table.write(BLUNDER);
    table.keys(&[Key::F3]);
    table.write("617\n2a");
    table.keys(&[Key::F4]);
    ["History", "Review #1"].into_iter().for_each(|name| table.press(name));
    table.settle();
    table
}

#[test]
fn a_review_marks_the_losing_move_with_a_better_one_and_branches_from_it() {
    let mut table = reviewing();
    let review = &table.front::<Reviewer>().review;
    assert!(matches!(
        review.estimates[..],
        [Estimate::Moves(_), _, _, Estimate::Moves(_), Estimate::Lost]
    ));
    let lost = *review.remarks.iter().find(|remark| remark.cost == Cost::Game).unwrap();
    assert_eq!(lost.cursor, 3);
    while table.steps() != 3 {
        table.press("Next mark");
    }
    table.settle();
    table.assert_matches_rules();
    assert!(
        table.says("lost the game. Better: ") && table.says("estimated") && table.arrow().is_some()
    );
    let position = table.board();

    table.press("Play from here");
    assert_eq!(
        (table.board(), table.screen(), table.play().side_game_kind()),
        (position, None, Some(&SideGameKind::Branch))
    );
    table.ask_for_hint();
    table.write(&"h".repeat(400));
    assert!(table.board().is_won());
    table.keys(&[Key::Escape]);
    table.press("My game");
    assert_eq!((table.title(), table.steps()), ("FreeCell #617", 1));
    let history = table.player().history(Rules::default(), 0, 9);
    assert_eq!((history.len(), history[0].record.steps.len(), history[0].won), (1, 4, false));
}

#[test]
fn the_timeline_is_scrubbed_by_mouse_keys_and_pad_and_leaves_the_game_as_it_was() {
    let mut table = reviewing();
    let line = table.controls().into_iter().find(|it| it.0.starts_with("Timeline")).unwrap().1;
    table.start_drag(line.center(), line.max + 50.0);
    assert_eq!(table.steps(), 4);
    table.point(line.center());
    table.let_go();
    assert_eq!(table.steps(), 2);
    table.keys(&[Key::ArrowLeft]);
    table.command('z');
    let pad = table.plug_in("Pad", 0);
    table.push(pad, &[GamepadButton::DPadRight]);
    table.write("1b");
    assert_eq!((table.steps(), table.screen()), (1, shown(ReviewScreen)));
    table.keys(&[Key::Escape]);
    assert_eq!(
        (table.title(), table.screen()),
        ("FreeCell #617", shown(HistoryScreen(Rules::default())))
    );
    table.press("Review #1");
    table.keys(&[Key::F5]);
    assert_eq!(
        (table.title(), table.steps(), table.screen()),
        ("FreeCell #617", 1, shown(SettingsScreen))
    );
    table.settle();
    table.assert_matches_rules();
}

#[test]
fn a_won_game_has_an_estimate_for_every_step_and_its_detours_marked() {
    let mut table = Table::new(classic(617));
    table.write(&solution("freecell-617"));
    table.keys(&[Key::Escape]);
    table.press("Review");
    table.settle();
    let review = &table.front::<Reviewer>().review;
    let counts: Vec<usize> = table.play().game().move_counts().collect();
    for (estimate, count) in review.estimates.iter().zip(&counts) {
        let played = counts.last().unwrap() - count;
        assert!(matches!(*estimate, Estimate::Moves(moves) if moves <= played), "{estimate:?}");
    }
    assert!(
        !review.remarks.is_empty()
            && review.remarks.iter().all(|it| matches!(it.cost, Cost::Moves(3..)))
    );
    table.press("Done");
    assert_eq!((table.screen(), table.player().tally(Rules::default()).won), (shown(WonScreen), 1));
}

#[test]
fn a_game_that_undo_brings_back_after_its_review_is_assisted() {
    let mut table = Table::new(classic(1));
    table.write(BLUNDER);
    table.keys(&[Key::F2, Key::F4]);
    ["History", "Review #1"].into_iter().for_each(|name| table.press(name));
    assert!(table.says("your game of this deal would not count for your records"));
    table.press("Go on");
    table.keys(&[Key::Escape, Key::Escape, Key::Escape]);
    assert!(table.screen().is_none());
    table.command('z');
    assert_eq!((table.title(), table.play().is_assisted()), ("FreeCell #1", true));
}
