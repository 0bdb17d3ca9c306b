//! Visits every screen and message, and looks at each in a pseudo-language and in every shipped one.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{input::keyboard::Key, prelude::*, time::TimeUpdateStrategy};

use crate::{
    app::{
        base::{capabilities::Platform, language::ActiveLanguage},
        features::{
            coach::state::Coach,
            daily::screen::CalendarScreen,
            difficulty::screen::DifficultyScreen,
            endings::won::WonScreen,
            games::picker::GamesScreen,
            help::{controls::ControlsScreen, instructions::RulesScreen},
            lessons::start::start_lesson,
            live_race::{
                command::LiveRaceCommand,
                state::{LiveRace, Stage},
            },
            races::start::RaceCommand,
        },
        input::intent::Intent,
        play::{dealer::DealCommand, side_games::SideGameCommand},
        tests::{
            classic, deal, midgame,
            screens::{ask, every_screen, give_file, send},
            table::{FRAME, Table},
        },
        ui::stack::{close_all_screens, open},
    },
    daily::Challenge,
    language::{Catalogue, Language, tests::pseudo_language},
    lessons::Lesson,
    notation::link::write_link,
    rules::{GameId, Options, Rules, tests::games::rules_of},
    session::tests::won_game,
    store::{
        Contestant, DailyGame, Day, Entrant, MatchLength, Rival, RivalKind, RivalSpeed,
        ScoreSetting, Seat,
    },
};

struct Tour {
    table: Table,
    /// The pseudo-language comes first.
    languages: Vec<Language>,
    /// The names that are the same in every language.
    names: Vec<String>,
    /// Each problem, with the first scene that had it.
    problems: BTreeMap<String, String>,
}

impl Tour {
    fn new(width: f32, height: f32, is_touch: bool) -> Self {
        let mut table = Table::new(classic(617));
        table.configure(|settings| {
            (settings.reduced_motion, settings.score) = (true, ScoreSetting::Vegas)
        });
        table.app.world_mut().resource_mut::<Platform>().is_touch = is_touch;
        table.resize(width, height, 1.0);
        let catalogue = Catalogue::default();
        let files = catalogue.languages();
        let shipped = files.iter().map(|file| catalogue.load(&file.tag).unwrap());
        let names =
            files.iter().filter_map(|file| file.name.clone()).chain(["plum".to_owned()]).collect();
        Self {
            table,
            languages: [pseudo_language()].into_iter().chain(shipped).collect(),
            names,
            problems: default(),
        }
    }

    fn look(&mut self, scene: &str) {
        let Self { table, languages, names, problems } = self;
        table.wait(0.1);
        table.app.insert_resource(TimeUpdateStrategy::ManualDuration(default()));
        for language in languages.iter().chain([&Language::english()]) {
            table.app.insert_resource(ActiveLanguage(language.clone()));
            table.frames(2);
            let mut found = table.misfits();
            if *language == languages[0] {
                found.extend(
                    table.plain_words(names).iter().map(|it| format!("\"{it}\" is not translated")),
                );
            }
            for problem in found {
                problems
                    .entry(format!("{language:?}: {problem}"))
                    .or_insert_with(|| format!("{scene:.40}"));
            }
        }
        table.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    fn visit(&mut self, scene: &str, command: impl Command<Out = ()> + Clone + Sync) {
        ask(&mut self.table, close_all_screens);
        ask(&mut self.table, command);
        self.look(scene);
    }

    /// Leaves any side game for a FreeCell deal. A random deal would change the width of some texts.
    fn start(&mut self, number: i64) {
        ask(&mut self.table, DealCommand::Switch(Rules::default()));
        self.table.settle();
        ask(&mut self.table, DealCommand::Start(classic(number)));
        self.table.settle();
    }

    fn table_messages(&mut self) {
        self.look("the offer of a lesson");
        self.table.write("1a2a");
        self.look("a refusal");
        self.visit("a loss", DealCommand::Start(midgame()));
        self.table.write("h");
        self.table.think_until(|table| table.get::<Coach>().reply.is_some());
        self.look("a hint");
        give_file(&mut self.table, "plum", b"");
        self.look("a file that cannot be used");
        self.table.press("Dismiss");
        for lesson in Lesson::all() {
            self.visit(lesson.name, start_lesson(lesson));
        }
        self.visit("the puzzle", SideGameCommand::Daily(DailyGame::today(Challenge::Puzzle)));
    }

    fn wins(&mut self) {
        self.start(617);
        self.table.win_as(&won_game(617));
        self.look("a win");
        ["Review", "Step on"].into_iter().for_each(|name| self.table.press(name));
        self.look("a review");
        send(&mut self.table, Intent::Paste(write_link(&won_game(1), true, None).unwrap()));
        self.look("an invitation");
        let rival = Rival {
            who: RivalKind::Yourself,
            record: won_game(617).record().clone(),
            assisted: false,
        };
        self.visit("a race", RaceCommand::Rival(Arc::new(rival)));
        self.table.win_as(&won_game(617));
        self.look("the result of a race");
        self.start(21_013);
        self.visit("the offer of a deal with five digits", open(WonScreen));
        self.start(8_589_934_590);
    }

    fn screens(&mut self) {
        for (scene, open_it) in every_screen(Rules::default()) {
            self.visit(&scene, open_it);
        }
        self.visit("the difficulty", open(DifficultyScreen));
        for month in 1..=12 {
            let day = Day(format!("2025-{month:02}-24").parse().unwrap());
            self.visit(&format!("a day in month {month}"), open(CalendarScreen(day)));
        }
        let options = Options { cells: Some(10), take_back: Some(true), ..default() };
        let unusual = Rules::of(GameId::default(), options).unwrap();
        let games =
            ["klondike", "spider", "pyramid", "tripeaks", "beleaguered-castle", "la-belle-lucie"];
        for rules in games.map(rules_of).into_iter().chain([unusual]) {
            self.visit(&format!("{rules}"), DealCommand::Start(deal(rules, 123_456)));
            self.visit(&format!("the rules of {rules}"), open(RulesScreen(rules)));
            self.visit(&format!("the controls of {rules}"), open(ControlsScreen));
            self.visit(&format!("{rules} in the picker"), open(GamesScreen::at(rules)));
            if self.table.controls().iter().any(|control| control.0 == "Options") {
                self.table.press("Options");
                self.look(&format!("the options of {rules}"));
            }
        }
    }

    fn live_race(&mut self) {
        self.visit("an empty lobby", LiveRaceCommand::Open);
        let mut setup = self.table.get::<LiveRace>().draft.clone();
        let entrant = |seat, contestant| Entrant { seat, contestant, handicap_seconds: 0 };
        let computer = Contestant::Computer(RivalSpeed::Relaxed);
        setup.entrants =
            vec![entrant(Seat::Blue, Contestant::Mouse), entrant(Seat::Orange, computer)];
        (setup.rules, setup.length, setup.minutes_allowed) =
            (Rules::default(), MatchLength::BestOfThree, Some(10));
        ask(&mut self.table, LiveRaceCommand::Choose(setup));
        self.look("the lobby");
        ask(&mut self.table, LiveRaceCommand::Deal);
        self.table.think_until(|table| table.get::<LiveRace>().stage() == Stage::Playing);
        self.look("a live race");
        ask(&mut self.table, LiveRaceCommand::Show(Stage::Paused));
        self.look("a pause");
        ask(&mut self.table, LiveRaceCommand::GiveUp(Seat::Blue));
        ask(&mut self.table, LiveRaceCommand::Stop);
        self.look("the result of a live race");
        self.table.keys(&[Key::Escape]);
    }

    fn gamepad(&mut self) {
        self.start(617);
        let pad = self.table.plug_in("Xbox Wireless Controller", 0x045e);
        for (scene, button) in [
            ("a pad", GamepadButton::DPadLeft),
            ("a pad that holds a card", GamepadButton::South),
            ("a pad in the menu", GamepadButton::Start),
        ] {
            self.table.push(pad, &[button]);
            self.look(scene);
        }
    }

    fn run(mut self) {
        self.table_messages();
        self.wins();
        self.screens();
        self.live_race();
        self.gamepad();
        let lines: String = self
            .problems
            .iter()
            .map(|(problem, scene)| format!("{problem} in {scene}\n"))
            .collect();
        assert!(lines.is_empty(), "\n{lines}");
    }
}

#[test]
fn all_text_is_translated_and_fits_on_a_desktop() {
    Tour::new(1280.0, 800.0, false).run();
}

#[test]
fn all_text_is_translated_and_fits_in_the_smallest_window() {
    Tour::new(640.0, 480.0, false).run();
}

#[test]
fn all_text_is_translated_and_fits_on_a_phone() {
    Tour::new(375.0, 667.0, true).run();
}

#[test]
fn the_tour_finds_english_and_a_word_that_is_too_long() {
    let mut tour = Tour::new(375.0, 667.0, true);
    let long = crate::language::tests::own_file("cs", &format!("undo = {}", "Z".repeat(60)));
    tour.languages = vec![Catalogue::with([long.clone()]).load(&long.tag).unwrap()];
    tour.look("the table");
    let has = |start: &str, end: &str| {
        tour.problems.keys().any(|it| it.starts_with(start) && it.ends_with(end))
    };
    assert!(
        has("cs: \"Redo\"", "is not translated") && has("cs: \"ZZZ", "leaves its box"),
        "{:?}",
        tour.problems
    );
}
