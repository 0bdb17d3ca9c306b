use std::sync::Arc;

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    classic, deal, draw_three,
    player::letter,
    screens::ask,
    table::{Table, shown},
};
use crate::{
    app::{
        base::layout::Layout,
        features::{
            endings::won::WonScreen,
            games::{saved_games::SavedGamesScreen, select_deal::SelectDealScreen},
            races::start::RaceCommand,
            shared::side_games::back_to_own_game,
        },
        play::command::PlayCommand,
        table::{cascade::Trail, celebration::Celebration},
        ui::{stack::open, view::View},
    },
    rules::{Game, PileId, Start, Variant},
    session::{StartRequest, tests::won_game},
    store::{MemoryStorage, Rival, RivalKind, WinEffect},
};

pub fn solution(name: &str) -> String {
    let path = format!("{}/tests/fixtures/wins/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().split_once('\n').unwrap().1.to_owned()
}

pub fn cascading() -> Table {
    showing(WinEffect::Cascade)
}

/// A table on which this effect has played for a second.
pub fn showing(effect: WinEffect) -> Table {
    let mut table = Table::new(classic(617));
    table.configure(|settings| settings.win_effect = effect);
    table.write(&solution("freecell-617"));
    table.run_until(|table| table.front::<Celebration>().has_effect());
    table.wait(1.0);
    table
}

fn trail_sprites(table: &mut Table) -> usize {
    table.app.world_mut().query::<&Trail>().iter(table.app.world()).count()
}

pub fn wins() -> [(&'static str, Start); 8] {
    [
        ("freecell-1", classic(1)),
        ("bakers-game-1", deal(Variant::BakersGame, 1)),
        ("eight-off-1", deal(Variant::EightOff, 1)),
        ("seahaven-1", deal(Variant::Seahaven, 1)),
        ("klondike-3", deal(Variant::Klondike, 3)),
        ("klondike-draw-3-3", deal(draw_three(), 3)),
        ("bisley-1", deal(Variant::Bisley, 1)),
        ("king-albert-3", deal(Variant::KingAlbert, 3)),
    ]
}

#[test]
fn every_game_is_won_by_typing_from_the_first_frame_of_the_deal() {
    for (name, start) in wins() {
        let mut table = Table::opening(MemoryStorage::default(), StartRequest::Start(start));
        for key in solution(name).chars() {
            table.keys(&[letter(key)]);
            assert_eq!(table.refusal().as_deref(), None, "{name}");
        }
        assert!(table.title().ends_with("won"), "{name}");
        table.run_until(|table| table.front::<Celebration>().has_effect());
        assert_eq!(table.player().tally(start.rules()).won, 1, "{name}");
    }
}

/// Wins every game with a pointer that `taps` and `carries` cards to a pile.
pub fn win_by_pointer(
    open: fn(Start) -> Table,
    taps: fn(&mut Table, Vec2),
    carries: fn(&mut Table, Vec2, PileId),
) {
    for (name, start) in wins() {
        let mut table = open(start);
        table.write(&solution(name));
        let record = table.play().game().record().clone();
        ask(&mut table, PlayCommand::Restart);
        let mut game = Game::new(start);
        for step in record.steps {
            let made = step.played;
            if start.rules().turns_stock(made) {
                let stock = table.front::<Layout>().slot(PileId::Stock).center();
                taps(&mut table, stock);
            } else {
                let first = table.on_card(&table.board().moving(made)[0].to_string());
                carries(&mut table, first, made.to);
            }
            game.play(step).unwrap();
            assert_eq!(table.board(), *game.board(), "{name}: {made:?}");
        }
        assert!(table.board().is_won(), "{name}");
    }
}

#[test]
fn every_game_is_won_by_dragging() {
    let open = |start| Table::opening(MemoryStorage::default(), StartRequest::Start(start));
    win_by_pointer(open, Table::click, |table, from, to| table.drag(from, table.on_pile(to)));
}

#[test]
fn the_cascade_leaves_capped_trails_and_ends_in_the_panel_that_offers_the_next_deal() {
    let mut table = cascading();
    let mut most = 0;
    table.run_until(|table| {
        most = most.max(trail_sprites(table));
        table.screen().is_some()
    });
    assert!((100..=420).contains(&most), "{most}");
    table.settle();
    assert_eq!((trail_sprites(&mut table), table.screen()), (0, shown(WonScreen)));
    table.assert_matches_rules();
    table.keys(&[Key::Enter]);
    assert_eq!((table.title(), table.screen()), ("FreeCell #618", None));
}

#[test]
fn any_key_or_click_skips_the_cascade_and_does_nothing_else() {
    let skips: [fn(&mut Table); 3] = [
        |table| table.keys(&[Key::Enter]),
        |table| table.write("x"),
        |table| table.click(Vec2::new(780.0, 510.0)),
    ];
    for skip in skips {
        let mut table = cascading();
        skip(&mut table);
        table.settle();
        assert_eq!((table.screen(), table.title()), (shown(WonScreen), "FreeCell #617 - won"));
    }
}

#[test]
fn new_undo_and_select_deal_also_act_during_the_cascade() {
    let mut table = cascading();
    table.command('z');
    assert_eq!((table.screen(), table.title()), (None, "FreeCell #617"));
    table.settle();
    table.assert_matches_rules();

    table.command('y');
    table.run_until(|table| table.front::<Celebration>().has_effect());
    table.keys(&[Key::F3]);
    assert_eq!(table.screen(), shown(SelectDealScreen::default()));
    assert_eq!(table.player().tally(Variant::FreeCell.into()).won, 1);

    let mut table = cascading();
    table.press("New");
    table.settle();
    assert_eq!((table.screen(), table.steps()), (None, 0));
    table.assert_matches_rules();
}

#[test]
fn a_win_counts_even_if_the_window_closes_in_the_finish() {
    let storage = MemoryStorage::default();
    let mut table = Table::opening(storage.clone(), StartRequest::Start(classic(617)));
    table.write(&solution("freecell-617"));
    assert_eq!(*table.front::<Celebration>(), Celebration::Finishing);
    let reopened = Table::opening(storage, StartRequest::Resume);
    let tally = reopened.player().tally(Variant::FreeCell.into());
    assert_eq!((tally.played, tally.won, reopened.steps()), (1, 1, 0));
}

#[test]
fn a_won_race_that_is_chosen_in_side_games_shows_its_result() {
    let mut table = Table::new(classic(1));
    let rival =
        Rival { who: RivalKind::Friend, record: won_game(617).record().clone(), assisted: false };
    ask(&mut table, RaceCommand::Rival(Arc::new(rival)));
    table.write(&solution("freecell-617"));
    let way_back = back_to_own_game(&View::new(table.app.world()));
    ask(&mut table, way_back);
    ask(&mut table, open(SavedGamesScreen));
    table.press("Race: FreeCell #617");
    assert_eq!(table.screen(), shown(WonScreen));
    assert!(table.says("You won the race!"));
}
