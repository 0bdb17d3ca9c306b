//! The charts and the long lists, with no games, one game and years of games.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityNode,
    input::{
        keyboard::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, F4, Tab},
        touch::TouchPhase,
    },
    input_focus::InputFocus,
    prelude::{GamepadButton::*, *},
    ui::{CalculatedClip, UiGlobalTransform},
};

use super::{deals_won::DealsWonScreen, history::HistoryScreen, summary::StatisticsScreen};
use crate::{
    app::{
        base::capabilities::Platform,
        input::intent::Intent,
        play::dealer::DealCommand,
        tests::{
            classic, deal,
            screens::{ask, send},
            table::{Table, shown},
            winning::solution,
        },
        ui::stack::open,
    },
    coach::run_to_end,
    rules::{Rules, Variant},
    session::StartRequest,
    store::{
        GameResult, MemoryStorage, Month, Timestamp,
        tests::made_up::{win_at, write_history},
    },
};

const DAY: u64 = 24 * 60 * 60;

fn table_with(storage: MemoryStorage) -> Table {
    let mut table = Table::opening(storage, StartRequest::Start(classic(20_000)));
    table.configure(|settings| settings.reduced_motion = true);
    table.frames(2);
    table
}

/// A table whose history has wins of the deals from 1 on, six hours apart and ending now.
fn after_wins(count: u64) -> Table {
    let (storage, now) = (MemoryStorage::default(), Timestamp::now().0);
    let wins = (0..count).rev().map(|back| win_at(now - back * DAY / 4));
    write_history(&storage, Rules::default(), wins);
    table_with(storage)
}

/// Waits until a screen reader is told something that starts so, and returns it.
fn hear(table: &mut Table, start: &str) -> String {
    let find = |table: &mut Table| table.spoken().into_iter().find(|it| it.starts_with(start));
    table.think_until(|table| find(table).is_some());
    find(table).unwrap()
}

/// The name of the focused control, which must be in sight.
fn focused(table: &mut Table) -> String {
    table.think_until(|table| !table.says("Reading…"));
    table.frames(2);
    let focus = table.app.world().entity(table.get::<InputFocus>().get().unwrap());
    let name = focus.get::<AccessibilityNode>().unwrap().label().unwrap().to_owned();
    let centre = focus.get::<UiGlobalTransform>().unwrap().translation;
    assert!(focus.get::<CalculatedClip>().is_none_or(|it| it.clip.contains(centre)), "{name}");
    name
}

/// The deal of the focused game of the history.
fn focused_deal(table: &mut Table) -> usize {
    focused(table).split([' ', '#']).nth(2).unwrap().parse().unwrap()
}

fn become_small_phone(table: &mut Table, interface_scale: u16) {
    table.app.insert_resource(Platform { is_touch: true, ..default() });
    table.configure(|settings| settings.interface_scale = interface_scale);
    table.resize(375.0, 667.0, 2.0);
}

fn name_of(month: Month) -> String {
    let first = chrono::NaiveDate::from_ymd_opt(month.year(), month.index() + 1, 1).unwrap();
    first.format("%B %Y").to_string()
}

#[test]
fn the_charts_give_each_month_and_step_back_to_earlier_games() {
    let (storage, now) = (MemoryStorage::default(), Timestamp::now().0);
    let (long_ago, time) = (now - 1500 * DAY, Duration::from_secs(240));
    let results = [
        GameResult { par: Some(103), ..win_at(long_ago) },
        GameResult { par: Some(90), ..win_at(now) },
        GameResult { time, moves: 120, ..win_at(now) },
        GameResult { won: false, ..win_at(now) },
    ];
    write_history(&storage, Rules::default(), results);
    let mut table = table_with(storage);
    table.keys(&[F4]);
    table.press("Progress");
    let month = Month::of(Timestamp(now));
    for (title, figure) in [
        ("Win rate", "67%"),
        ("Games played", "3"),
        ("Average time", "3:00"),
        ("Average moves", "110"),
        ("Moves against par", "10 moves over"),
        ("Time played", "8 min"),
    ] {
        let label = hear(&mut table, &format!("{title}: {figure}."));
        assert!(label.contains(&format!(". {}: {figure}.", name_of(month))), "{label}");
    }
    // The years without a game are skipped.
    table.keys(&[ArrowLeft]);
    let label = hear(&mut table, "Moves against par: 3 moves under.");
    assert!(label.contains(&name_of(Month::of(Timestamp(long_ago)))) && table.says("−3"));
    table.keys(&[ArrowLeft, ArrowRight]);
    assert!(table.says("+10"));
}

#[test]
fn a_win_gets_its_par_in_the_history() {
    let mut table = Table::new(classic(617));
    table.write(&solution("freecell-617"));
    let over_par = |table: &Table| {
        run_to_end(table.player().monthly_totals(Rules::default())).within(..).average_over_par()
    };
    table.think_until(|table| over_par(table).is_some());
    assert_eq!(over_par(&table), Some(table.play().game().move_count() as i64 - 41));
}

#[test]
fn with_no_games_the_screens_say_so() {
    let mut table = after_wins(0);
    table.keys(&[F4]);
    assert!(table.controls().iter().all(|(name, _)| name != "Progress" && name != "History"));
    table.press("All games");
    assert!(table.says("will appear here"));
    ask(&mut table, open(HistoryScreen(Rules::default())));
    table.keys(&[ArrowUp, ArrowDown, Enter]);
    assert!(table.says("0 games of FreeCell"));
}

#[test]
fn all_games_lists_the_most_played_first_and_leads_to_a_games_statistics() {
    let (storage, now) = (MemoryStorage::default(), Timestamp::now().0);
    let (klondike, loss) = (Variant::Klondike.into(), GameResult { won: false, ..win_at(now) });
    write_history(&storage, Rules::default(), [win_at(now)]);
    write_history(&storage, klondike, [loss, loss, loss, win_at(now)]);
    let mut table = table_with(storage);
    table.keys(&[F4]);
    table.press("All games");
    hear(&mut table, "Time played: 10 min.");
    hear(&mut table, "FreeCell: 1 game, 100% won, best time 2:00, played for 2 min");
    let top_of = |table: &mut Table, name: &str| {
        table.controls().into_iter().find(|it| it.0.starts_with(name)).unwrap().1.min.y
    };
    assert!(top_of(&mut table, "Klondike: 4 games, 25% won") < top_of(&mut table, "FreeCell: 1"));
    table.press("Klondike: 4");
    assert_eq!(table.screen(), shown(StatisticsScreen(klondike)));
}

#[test]
fn a_game_in_progress_is_no_longer_one_to_try() {
    let mut table = after_wins(1);
    ask(&mut table, DealCommand::Start(deal(Variant::Klondike, 1)));
    table.write("s");
    table.keys(&[F4]);
    table.press("All games");
    assert!(table.says("Still to try: 28 games."));
}

#[test]
fn the_key_of_the_recent_games_tells_a_win_with_help_apart() {
    for assisted in [false, true] {
        let (storage, win) = (MemoryStorage::default(), win_at(Timestamp::now().0));
        write_history(&storage, Rules::default(), [GameResult { assisted, ..win }]);
        let mut table = table_with(storage);
        table.keys(&[F4]);
        let count = table.words().iter().filter(|words| *words == "With help").count();
        assert_eq!(count, 1 + usize::from(assisted), "a tile always has those words");
    }
}

#[test]
fn thousands_of_games_scroll_by_keys_and_wheel_with_few_widgets() {
    let mut table = after_wins(3000);
    table.resize(640.0, 480.0, 1.0);
    ask(&mut table, open(HistoryScreen(Rules::default())));
    assert_eq!(focused_deal(&mut table), 3000);
    table.keys(&[const { ArrowDown }; 70]);
    assert_eq!(focused_deal(&mut table), 2930);
    assert!(table.controls().len() < 60);

    // The focus follows the wheel, so the arrows go on from what is in sight.
    send(&mut table, Intent::Scroll(39.0 * 1000.0));
    let deal = focused_deal(&mut table);
    assert!((1930..1945).contains(&deal), "{deal}");
    send(&mut table, Intent::Scroll(-1e9));
    table.frames(2);
    while focused_deal(&mut table) < 3000 {
        table.keys(&[ArrowUp]);
    }
    table.keys(&[ArrowUp, ArrowUp]);
    assert_eq!(focused_deal(&mut table), 2);
    table.keys(&[Enter]);
    assert_eq!((table.title(), table.screen()), ("FreeCell #2", None));
}

#[test]
fn a_finger_scrolls_the_history_and_no_words_overlap_on_a_small_phone() {
    let mut table = after_wins(200);
    become_small_phone(&mut table, 150);
    ask(&mut table, open(HistoryScreen(Rules::default())));
    table.wait(0.3);
    table.finger(1, TouchPhase::Started, Vec2::new(300.0, 900.0));
    for y in [850.0, 600.0, 400.0, 400.0] {
        table.finger(1, TouchPhase::Moved, Vec2::new(300.0, y));
    }
    assert!(focused_deal(&mut table) < 198);

    let world = table.app.world_mut();
    let mut texts = world.query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
    let of_games = texts
        .iter(world)
        .filter(|it| (it.0.starts_with('#') && it.0.len() < 5) || it.0.contains('-'));
    let places: Vec<Rect> = of_games
        .map(|(_, node, at)| Rect::from_center_size(at.translation, node.size - 2.0))
        .collect();
    assert!(places.len() > 20);
    for (index, one) in places.iter().enumerate() {
        assert!(places[..index].iter().all(|other| one.intersect(*other).is_empty()), "{one:?}");
    }
}

#[test]
fn the_deals_open_at_the_next_unwon_and_a_pad_reaches_any_of_them() {
    let mut table = after_wins(123);
    let pad = table.plug_in("Pad", 1);
    ask(&mut table, open(DealsWonScreen(Rules::default())));
    assert_eq!(focused(&mut table), "Deal 124, not won");
    table.push(pad, &[DPadUp, DPadLeft]);
    assert_eq!(focused(&mut table), "Deal 113, won");
    table.push(pad, &[DPadLeft; 3]);
    assert_eq!(focused(&mut table), "Deals: 1–1,000");
    table.push(pad, &[DPadRight; 31]);
    table.push(pad, &[DPadDown, DPadDown, DPadRight]);
    assert_eq!(focused(&mut table), "Deal 31012, not won");
    table.push(pad, &[South]);
    assert_eq!(table.title(), "FreeCell #31012");
}

#[test]
fn tab_passes_over_the_deals_and_the_last_one_can_be_scrolled_to() {
    let mut table = after_wins(1);
    ask(&mut table, open(DealsWonScreen(Rules::default())));
    table.keys(&[Tab]);
    send(&mut table, Intent::Scroll(1e9));
    assert_eq!(focused(&mut table), "Next unwon: #2");
    table.press("Deal 32000,");
    assert_eq!(table.title(), "FreeCell #32000");
}
