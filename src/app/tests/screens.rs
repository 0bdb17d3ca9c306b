use std::time::Duration;

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    time::TimeUpdateStrategy,
    ui::{CalculatedClip, UiGlobalTransform},
};

use super::{
    classic, deal, draw_three, midgame,
    table::{FRAME, Table, shown},
    winning::solution,
};
use crate::{
    app::{
        base::{
            action::{Action, Requested},
            viewport::Viewport,
        },
        features::{
            coach::screen::CoachScreen,
            daily::screen::CalendarScreen,
            endings::{stuck::StuckScreen, won::WonScreen},
            gamepad::{remapping::Remapping, screen::GamepadScreen},
            games::{
                picker::GamesScreen, saved_games::SavedGamesScreen, select_deal::SelectDealScreen,
            },
            help::{controls::ControlsScreen, instructions::RulesScreen},
            language::screen::LanguageScreen,
            lessons::screen::LessonsScreen,
            menu::screen::MenuScreen,
            profile::{import::ConfirmImportScreen, screen::ProfileScreen},
            races::screen::RaceScreen,
            settings::screen::SettingsScreen,
            sharing::screen::ShareScreen,
            statistics::{
                all_games::AllGamesScreen,
                deals_won::DealsWonScreen,
                history::HistoryScreen,
                progress::ProgressScreen,
                summary::{ConfirmResetScreen, StatisticsScreen},
            },
            themes::picker::{ConfirmRemovalScreen, ThemesScreen},
        },
        input::intent::{GivenFile, Intent},
        play::{dealer::DealCommand, side_games::SideGameCommand},
        ui::{screen::Screen, stack::open},
    },
    daily::Challenge,
    rules::{Autoplay, Rules, Variant},
    session::StartRequest,
    store::{DailyGame, Day, MemoryStorage, PadCommand},
};
use bevy::input::keyboard::Key::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Enter, Escape, F2, F3, F4, F5, F6, Space,
    Tab,
};

/// A screen's name and state, with the action that opens it.
pub fn named(screen: impl Screen) -> (String, Action) {
    (format!("{screen:?}"), open(screen))
}

/// The screen that asks for a pad's button is not among these, as it takes every press as its
/// answer. Nor are the 32,000 deals and the screens of a review, which have tests of their own.
pub fn screens_for_pads(rules: Rules) -> Vec<(String, Action)> {
    vec![
        named(MenuScreen),
        named(GamesScreen::at(Rules::default())),
        named(GamesScreen::at(Variant::Klondike.into())),
        named(SelectDealScreen::default()),
        named(SettingsScreen),
        named(LanguageScreen),
        named(StatisticsScreen(rules)),
        named(ProgressScreen::new(rules)),
        named(AllGamesScreen::new(|rules| open(StatisticsScreen(rules)))),
        named(HistoryScreen(rules)),
        named(ConfirmResetScreen(rules)),
        named(RulesScreen(Variant::Klondike.into())),
        named(ControlsScreen),
        named(WonScreen),
        named(StuckScreen),
        named(ThemesScreen::default()),
        named(ConfirmRemovalScreen("plum".to_owned())),
        named(GamepadScreen),
        named(ProfileScreen),
        named(CoachScreen),
        named(CalendarScreen(Day::today())),
        named(LessonsScreen),
        named(RaceScreen),
        named(ShareScreen),
        named(SavedGamesScreen),
        named(ConfirmImportScreen),
    ]
}

pub fn every_screen(rules: Rules) -> Vec<(String, Action)> {
    let mut screens = screens_for_pads(rules);
    screens.push(named(DealsWonScreen(rules)));
    screens.push(named(Remapping::one(default(), default(), PadCommand::Undo)));
    screens
}

pub fn ask(table: &mut Table, command: impl Command<Out = ()> + Clone + Sync) {
    table.app.world_mut().write_message(Requested(Action::new(command)));
    table.frames(1);
}

/// Sends an intent that the platform makes, such as a paste.
pub fn send(table: &mut Table, intent: Intent) {
    table.app.world_mut().write_message(intent);
    table.frames(1);
}

/// Gives the game a file as a browser does.
pub fn give_file(table: &mut Table, name: &str, bytes: &[u8]) {
    send(table, Intent::File(GivenFile { path: name.into(), bytes: Some(bytes.into()) }));
}

#[test]
fn a_deal_is_selected_and_played_within_one_frame() {
    let mut table = Table::new(classic(1));
    table.strike(&[F3]);
    table.write("617\n83");
    assert_eq!((table.title(), table.steps(), table.screen()), ("FreeCell #617", 1, None));
    table.strike(&[F3]);
    table.write("-1\n");
    assert_eq!(table.title(), "FreeCell #-1");
}

#[test]
fn a_number_that_is_no_deal_is_refused_and_can_be_mended() {
    let mut table = Table::new(classic(1));
    table.keys(&[F3]);
    table.write("85899345919\n");
    assert!(table.says("That is no deal"));
    table.keys(&[Backspace, Enter]);
    assert_eq!(table.title(), "FreeCell #8589934591");
}

#[test]
fn a_deal_can_be_pasted_or_clicked_in() {
    let mut table = Table::new(classic(1));
    table.press("Select deal");
    send(&mut table, Intent::Paste("9".repeat(100_000)));
    assert!(table.says("That is no deal"));
    send(&mut table, Intent::Paste(" FreeCell #11,982\n".into()));
    ["Erase", "3", "Deal"].into_iter().for_each(|name| table.press(name));
    assert_eq!(table.title(), "FreeCell #11983");
}

#[test]
fn settings_change_by_keyboard_apply_at_once_and_are_kept() {
    let storage = MemoryStorage::default();
    let mut table = Table::opening(storage.clone(), StartRequest::Start(midgame()));
    table.keys(&[F5, ArrowRight, ArrowRight, ArrowDown, ArrowDown, ArrowDown, Space, Escape]);
    assert!(!table.says("Time"));
    table.write("2c");
    assert!(table.pile_of("5H").is_home());
    table.resize(900.0, 700.0, 1.0);

    let table = Table::opening(storage, StartRequest::Resume);
    let settings = table.player().settings();
    assert_eq!((settings.autoplay, settings.show_timer, table.steps()), (Autoplay::Full, false, 1));
    assert_eq!(table.get::<Viewport>().size, Vec2::new(900.0, 700.0));
}

#[test]
fn the_picker_chooses_a_game_and_its_options_and_each_keeps_its_own_progress() {
    let mut table = Table::new(classic(617));
    table.write("83");
    table.configure(|settings| settings.new_games = crate::store::NewGames::Any);
    table.keys(&[F6]);
    ["Klondike", "Three", "Play"].into_iter().for_each(|name| table.press(name));
    assert_eq!(table.board().rules(), draw_three());

    // From Klondike along the recent games to FreeCell, choose it, and round to its options.
    table.keys(&[F6, ArrowRight, Enter]);
    table.keys(&[const { ArrowUp }; 5]);
    table.keys(&[ArrowRight, ArrowUp, ArrowRight, ArrowUp, ArrowLeft]);
    table.press("Play");
    assert_eq!(table.board().rules().to_string(), "FreeCell (3 cells, 9 columns, take-back)");
    ask(&mut table, DealCommand::Switch(Rules::default()));
    assert_eq!((table.title(), table.steps()), ("FreeCell #617", 1));
}

#[test]
fn statistics_list_past_games_deal_them_again_and_ask_before_a_reset() {
    let mut table = Table::new(classic(1));
    table.write(&solution("freecell-1"));
    table.keys(&[F3]);
    table.write("617\n83");
    table.keys(&[F2, F4]);
    assert!(table.spoken().contains(&"Won 1 of the last 2 games".to_owned()));
    table.press("Deals won");
    assert!(table.spoken().contains(&"Deal 1, won".to_owned()) && table.says("Next unwon: #2"));
    table.keys(&[Escape]);
    ["History", "Won #1 "].into_iter().for_each(|name| table.press(name));
    assert_eq!((table.title(), table.screen()), ("FreeCell #1", None));

    table.keys(&[F4]);
    table.press("Reset");
    table.keys(&[Enter]);
    assert_eq!(table.player().tally(Rules::default()).played, 2);
    ["Reset", "Erase them"].into_iter().for_each(|name| table.press(name));
    assert!(table.spoken().contains(&"Played: 0".to_owned()));
}

#[test]
fn tab_visits_every_screens_controls_and_each_comes_into_the_window() {
    let mut table = Table::new(deal(Variant::Seahaven, 8_589_934_591));
    table.write("1c");
    table.keys(&[F2]);
    table.settle();
    let rules = table.board().rules();
    ask(&mut table, SideGameCommand::Daily(DailyGame::today(Challenge::FreeCell)));
    table.configure(|settings| settings.interface_scale = 200);
    table.resize(640.0, 480.0, 1.0);
    let window = Rect::new(0.0, 0.0, 640.0, 480.0);
    for (screen, open_it) in every_screen(rules) {
        ask(&mut table, open_it);
        table.settle();
        let first = table.get::<InputFocus>().get().unwrap();
        for (name, rect) in table.controls() {
            assert!(rect.min.x >= 0.0 && rect.max.x <= window.max.x, "{name} in {screen:?}");
        }
        table.run_until(|table| {
            table.keys(&[Tab]);
            table.frames(1);
            let focus = table.app.world().entity(table.get::<InputFocus>().get().unwrap());
            let centre = focus.get::<UiGlobalTransform>().unwrap().translation;
            let clip =
                focus.get::<CalculatedClip>().map_or(window, |clip| clip.clip.intersect(window));
            assert!(clip.contains(centre), "{screen:?}");
            focus.id() == first
        });
        table.keys(&[Escape]);
        assert_eq!(table.screen(), None);
    }
}

#[test]
fn a_screen_keeps_keys_and_clicks_from_the_table() {
    let mut table = Table::new(midgame());
    table.write("2c");
    table.keys(&[F5]);
    table.write("12");
    table.command('z');
    table.double_click(table.on_card("6C"));
    assert_eq!((table.steps(), table.screen()), (1, shown(SettingsScreen)));
}

#[test]
fn the_clock_starts_with_the_first_move_and_stops_in_menus_out_of_focus_and_in_a_sleep() {
    let mut table = Table::new(midgame());
    table.wait(1.0);
    table.write("2c");
    table.wait(1.0);
    assert_eq!(table.play().clock(), Duration::from_secs(1));
    assert!(table.says("0:01"));

    table.keys(&[Escape]);
    table.wait(1.0);
    table.keys(&[Escape]);
    table.focus(false);
    table.wait(1.0);
    table.focus(true);
    table.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(3600)));
    table.frames(1);
    assert_eq!(table.play().clock(), Duration::from_secs(1) + 2 * FRAME);
}
