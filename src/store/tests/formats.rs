//! The files as text. The samples represent what players have on disk, and must always load.

use std::{collections::BTreeSet, fs, path::Path, time::Duration};

use proptest::prelude::*;

use super::more_games::{own_game, vegas_klondike};
use crate::{
    daily::Challenge,
    notation::link::read_link,
    rules::{Autoplay, Board, DealNumber, Options, Rules, Start, Step, Variant},
    session::tests::{deal, number, won_game},
    store::{
        Attempt, Calendar, Day, FileStorage, MemoryStorage, NewGames, Notice, PadButton,
        PadCommand, PadModel, Profile, Recent, RivalKind, Settings, SideGameKind, Speed, Storage,
        Store, Tally, Timestamp, WriteMode,
        file::{Document, File},
        help::Help,
        history::{Entry, MAX_STEPS, PAGE_LENGTH, Page},
        order::Order,
        side_games::SideGames,
        statistics::{Counted, Statistics},
        table::Table,
        text,
    },
};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/store/version-1");

#[test]
fn the_version_1_samples_load() {
    let (mut store, classic) =
        (Store::new(FileStorage::in_folder(SAMPLES), WriteMode::Never), Rules::default());
    let settings = Settings {
        autoplay: Autoplay::Full,
        speed: Speed::Fast,
        window_size: Some((1280, 800)),
        ..Settings::default()
    };
    assert_eq!((store.read_settings(), store.recent().last()), (settings, classic));
    let (best_time, fewest_moves) =
        (Some(Duration::from_secs(174)), Some(won_game(1).move_count()));
    let tally = Tally {
        played: 3,
        in_progress: 0,
        won: 1,
        assisted: 0,
        streak: 0,
        best_streak: 1,
        best_time,
        fewest_moves,
    };
    assert_eq!(store.tally(classic), tally);
    let history = store.latest_games(classic, 9);
    let starts: Vec<Start> = history.iter().map(|game| game.record.start).collect();
    assert_eq!(starts, [deal(617), deal(1), deal(2)]);
    assert_eq!(&history[1].record, won_game(1).record());
    assert_eq!(store.unfinished(classic)[0].current.start(), deal(3));
    let klondike = store.recent().rules_for(Variant::Klondike.into());
    let position = Start::Board(Board::deal(klondike, number(3)));
    assert_eq!((klondike.draw(), store.unfinished(klondike)[0].current.start()), (3, position));
    assert_eq!(store.side_games().iter().filter_map(|game| game.attempt()).count(), 4);
    let day = |text: &str| text.to_owned().try_into().unwrap();
    assert_eq!(
        ["2026-12-24", "2026-12-25", "2026-12-26"].map(|it| store.daily_wins().streak(day(it))),
        [1, 1, 0]
    );
    assert_eq!(store.take_notices(), []);
}

#[test]
fn the_version_2_samples_load_from_a_folder_and_from_a_profile() {
    let folder = Path::new(SAMPLES).with_file_name("version-2");
    let mut imported = Store::new(MemoryStorage::default(), WriteMode::AtOnce);
    let profile = Profile::read(include_bytes!("../../../tests/fixtures/profile/version-2.ron"));
    imported.import(profile.unwrap(), |_| true).unwrap();
    let stored = Store::new(FileStorage::in_folder(folder), WriteMode::Never);
    let stick = stored.read_settings().pad_map(&PadModel::numbered("Arcade stick"));
    assert_eq!(stick.button(PadCommand::Up), Some(PadButton::HatUp(9)));
    for mut store in [stored, imported] {
        let (classic, day) = (Rules::default(), Day::try_from("2026-12-26".to_owned()).unwrap());
        let menu = store.read_settings().pad_buttons.button(PadCommand::Menu);
        assert_eq!(menu, Some(PadButton::Select));
        let history = store.latest_games(classic, 9);
        let results: Vec<_> = history.iter().map(|game| (game.record.start, game.won)).collect();
        assert_eq!(
            (results, store.tally(classic).streak),
            (vec![(deal(1), true), (deal(2), false)], 1)
        );
        let game = store.unfinished(classic).remove(0).current;
        assert_eq!((game.begun, game.game.record().steps[1].autoplay), (Some(day), Autoplay::Wait));
        assert_eq!(store.last_help(deal(617)), Some(day));
        let albert = store.recent().rules_for(Variant::KingAlbert.into());
        assert_eq!((albert.take_back(), store.tally(albert).played), (false, 1));
        assert!(matches!(&store.side_games()[0].kind, SideGameKind::Race(rival) if rival.assisted));
        assert_eq!(
            store.calendar(Challenge::FreeCell).0[&day].ended(day),
            Timestamp(1_798_280_000)
        );
        assert_eq!(store.take_notices(), []);
    }
}

#[test]
fn every_line_of_the_samples_is_written_again() {
    fn check<T: Document>(version: &str, file: File) {
        let path = Path::new(SAMPLES).with_file_name(version).join(file.key());
        let sample = fs::read_to_string(path).unwrap();
        let document: T = file.decode(Some(sample.as_bytes())).unwrap();
        let written = file.encode(&document).unwrap();
        let mut written = written.lines();
        let mut lines = sample.lines().filter(|line| !line.contains("version:"));
        assert!(lines.all(|line| written.any(|it| it == line)), "{version} {file:?}");
    }
    for version in ["version-1", "version-2"] {
        check::<Settings>(version, File::Settings);
        check::<Recent>(version, File::Recent);
        check::<SideGames>(version, File::SideGames);
        check::<Calendar>(version, File::Daily(Challenge::FreeCell));
        check::<Table>(version, File::Table(Rules::default()));
        check::<Statistics>(version, File::Statistics(Rules::default()));
        check::<Page>(version, File::Page(Rules::default(), 0));
    }
    check::<Table>("version-1", File::Table(text::rules::named("klondike_draw-3").unwrap()));
    check::<Help>("version-2", File::Help);
    check::<Order>("version-2", File::Order(Rules::default()));

    let more = "version-2-more-games";
    check::<Settings>(more, File::Settings);
    check::<Recent>(more, File::Recent);
    check::<SideGames>(more, File::SideGames);
    check::<Calendar>(more, File::Daily(Challenge::TriPeaks));
    check::<Calendar>(more, File::Daily(Challenge::Puzzle));
    for rules in [own_game(), vegas_klondike()] {
        check::<Table>(more, File::Table(rules));
        check::<Statistics>(more, File::Statistics(rules));
        check::<Page>(more, File::Page(rules, 0));
    }
    for name in ["spider", "pyramid"] {
        check::<Table>(more, File::Table(text::rules::named(name).unwrap()));
    }
}

/// A save and a link hold only the player's moves. So a change to the legal moves, to autoplay or to
/// the finish would change what they mean.
#[test]
fn a_version_1_win_of_every_game_is_still_a_win_from_its_save_and_its_link() {
    let sample = fs::read_to_string(Path::new(SAMPLES).with_file_name("version-1-wins.ron"));
    let wins: Vec<(Attempt, usize, String)> = ron::from_str(&sample.unwrap()).unwrap();
    for (Attempt { game, .. }, moves, link) in &wins {
        assert!(game.board().is_won() && game.move_count() == *moves, "{link}");
        assert_eq!(read_link(link).as_ref().map(|shared| &shared.game), Ok(game));
    }
    let games: BTreeSet<Variant> = wins.iter().map(|win| win.0.rules().variant()).collect();
    assert_eq!(games.len(), 7);
}

#[test]
fn the_version_1_names_that_no_sample_has_are_known() {
    let named = ["autoplay: Off, speed: Slow, new_games: Any", "autoplay: Safe, speed: Normal"];
    let [first, second] = named.map(settings);
    assert_eq!(
        (first.autoplay, first.speed, first.new_games),
        (Autoplay::Off, Speed::Slow, NewGames::Any)
    );
    assert_eq!(second, Settings::default());
    assert_eq!(
        ron::from_str("[Easy, Medium, Hard]"),
        Ok(vec![NewGames::Easy, NewGames::Medium, NewGames::Hard])
    );
    assert_eq!(
        ron::from_str("[Yourself, Computer]"),
        Ok(vec![RivalKind::Yourself, RivalKind::Computer])
    );
    assert_eq!(ron::from_str("Forgotten"), Ok(Counted::Forgotten));
}

fn settings(fields: &str) -> Settings {
    let text = format!("\u{feff}(version: 1, content: ({fields}))");
    File::Settings.decode(Some(text.as_bytes())).unwrap()
}

#[test]
fn wild_settings_are_clamped_and_missing_ones_are_usual() {
    assert_eq!(settings("volume: NaN, interface_scale: NaN, unknown: 1"), Settings::default());
    let low = settings("volume: -5, interface_scale: 0, window_size: Some((0, -inf))");
    assert_eq!((low.volume, low.interface_scale, low.window_size), (0, 75, Some((240, 240))));
    let high = settings("volume: 300, interface_scale: inf, tips_seen: 1e30");
    assert_eq!((high.volume, high.interface_scale, high.tips_seen), (100, 200, 255));
}

#[test]
fn the_next_unwon_deal_skips_11982_only_in_classic_freecell() {
    let storage = MemoryStorage::default();
    let (classic, other) = (Rules::default(), Variant::BakersGame.into());
    let next_after = |rules, last_won| {
        let mut statistics = Statistics::default();
        (1..=last_won).for_each(|deal| statistics.won_deals.insert(number(deal)));
        let file = File::Statistics(rules);
        storage.write(&file.key(), file.encode(&statistics).unwrap().as_bytes()).unwrap();
        Store::new(storage.clone(), WriteMode::Never).next_unwon(rules).map(DealNumber::get)
    };
    assert_eq!(next_after(classic, 11_981), Some(11_983));
    assert_eq!(next_after(other, 11_981), Some(11_982));
    assert_eq!(next_after(classic, 31_999), Some(32_000));
    assert_eq!(next_after(classic, 32_001), None);
}

#[test]
fn a_page_of_the_longest_games_fits_its_file() {
    let mut attempt = Attempt::new(deal(1));
    attempt.game = won_game(1);
    let (mut entry, mut record) =
        (Entry::new(&attempt, Timestamp::now()), won_game(1).record().clone());
    let mut step = Step::new(record.steps[0].played, Autoplay::Off, Duration::from_hours(9999));
    (step.played.count, step.assisted) = (24, true);
    record.steps = vec![step; MAX_STEPS];
    entry.record = (&record).into();
    let file = File::Page(Rules::default(), 0);
    assert!(file.encode(&Page(vec![entry])).unwrap().len() * (PAGE_LENGTH as usize) < file.limit());
}

#[test]
fn what_could_not_be_read_again_is_not_written() {
    let page = Page(vec![Entry::new(&Attempt::new(deal(1)), Timestamp::now()); 1000]);
    assert_eq!(File::Settings.encode(&page), Err(Notice::Unavailable));
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let options = (0..=10_u8, 4..=10_u8, any::<bool>());
    (prop::sample::select(Variant::ALL), options).prop_map(|(variant, (cells, columns, flag))| {
        let (cells, columns, take_back) = (Some(cells), Some(columns), Some(flag));
        Rules::new(variant, Options { cells, columns, take_back, ..Options::default() })
            .or(Rules::new(
                variant,
                Options { take_back, draw: flag.then_some(3), ..Options::default() },
            ))
            .unwrap_or(variant.into())
    })
}

proptest! {
    #[test]
    fn any_game_comes_back_as_it_was_saved(
        rules in any_rules(),
        deal in 1..=DealNumber::LAST.get(),
        choices in prop::collection::vec(any::<u16>(), 0..60),
        position_after in 0..100_usize,
    ) {
        let mut attempt = Attempt::new(Start::Deal(rules, number(deal)));
        for (index, choice) in choices.into_iter().map(usize::from).enumerate() {
            let board = *attempt.game.board();
            if index == position_after {
                attempt = Attempt::new(Start::Board(board));
                prop_assert!(rules.piles().all(|at| attempt.game.board().pile(at) == board.pile(at)));
            }
            let legal = board.legal_moves();
            let Some(&played) = legal.get(choice % legal.len().max(1)) else { break };
            let autoplay = [Autoplay::Off, Autoplay::Safe, Autoplay::Full, Autoplay::Wait][choice / 7 % 4];
            let step = Step::new(played, autoplay, Duration::from_millis(choice as u64));
            attempt.game.play(Step { assisted: choice % 11 == 0, ..step }).unwrap();
        }
        let read: Attempt = ron::from_str(&ron::to_string(&attempt).unwrap()).unwrap();
        prop_assert_eq!(read.game, attempt.game);
    }
}

#[test]
fn a_win_of_every_game_reads_back_from_its_text_also_as_a_players_own_game() {
    use crate::{
        rules::{GameId, Start, tests::games::recorded_win},
        store::text::RecordText,
    };

    for built_in in GameId::built_in() {
        let mut record = recorded_win(built_in.into()).record().clone();
        for game in [built_in, GameId::load("mine", built_in.text()).unwrap()] {
            record.start = Start::Deal(game.into(), record.start.deal().unwrap());
            let text = ron::to_string(&RecordText::from(&record)).unwrap();
            assert_eq!(
                ron::from_str::<RecordText>(&text).unwrap().parsed(),
                Some(record.clone()),
                "{game}"
            );
        }
    }
}
