//! Live races, played with the events that a window and pads would send.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{
    command::LiveRaceCommand,
    computer::Plan,
    state::{LiveRace, SeatTable, Stage},
};
use crate::{
    app::{
        base::{layout::Layout, viewport::Viewport},
        play::game::TableGame,
        table::{cards::Card, hand::hands::Hands},
        tests::{classic, player::letter, screens::ask, table::Table},
    },
    coach::{computer_game, run_to_end},
    notation::{Dialect, keys::key_of, write_solution},
    rules::{Game, PileId, Rules, tests::games::rules_of},
    session::{Race, RacerState, StartRequest},
    store::{Contestant, MatchLength, MemoryStorage, RaceSetup, RivalSpeed, Seat},
};
use GamepadButton::{
    DPadDown, DPadLeft, DPadRight, DPadUp, East, LeftTrigger, North, South, Start, West,
};
use Seat::{Blue, Orange, Pink, White};

impl Table {
    fn stage(&self) -> Stage {
        self.get::<LiveRace>().stage()
    }

    fn race(&self) -> &Race {
        self.get::<LiveRace>().race.as_ref().unwrap()
    }

    fn at<C: Component>(&self, seat: Seat) -> &C {
        let world = self.app.world();
        let mut tables = world.try_query::<(Entity, &SeatTable)>().unwrap();
        world.get(tables.iter(world).find(|it| it.1.0 == seat).unwrap().0).unwrap()
    }

    fn game_at(&self, seat: Seat) -> &Game {
        self.at::<TableGame>(seat).game()
    }

    fn spot_at(&self, seat: Seat, pile: PileId) -> Vec2 {
        self.at::<Layout>(seat).top_rect(self.game_at(seat).board(), pile).center()
    }

    fn set_up(&mut self, change: impl FnOnce(&mut RaceSetup)) {
        let mut setup = self.get::<LiveRace>().draft.clone();
        change(&mut setup);
        ask(self, LiveRaceCommand::Choose(setup));
    }

    fn start_race(&mut self) {
        self.press("Start");
        self.think_until(|table| table.stage() == Stage::Playing);
        self.run_until(|table| table.get::<LiveRace>().is_running());
    }

    fn type_win(&mut self) {
        let start = self.race().start();
        let win = run_to_end(computer_game(start, RivalSpeed::Expert)).unwrap();
        self.write(&write_solution(&start.board(), &win.all_moves(), Dialect::Standard).unwrap());
    }
}

/// The lobby, over the player's own game with one move. The keys have the blue seat.
fn lobby(storage: &MemoryStorage) -> Table {
    let mut table = Table::opening(storage.clone(), StartRequest::Start(classic(1)));
    table.write("1a");
    table.choose(&["Live race"]);
    table.keys(&[Key::Space]);
    table
}

fn keys_against_mouse(storage: &MemoryStorage) -> Table {
    let mut table = lobby(storage);
    table.press("Join as Pink");
    table
}

fn pad(table: &mut Table) -> Entity {
    table.plug_in("Xbox Wireless Controller", 0x045e)
}

#[test]
fn the_first_to_finish_wins_and_the_players_own_game_and_statistics_stay_as_they_were() {
    let mut table = keys_against_mouse(&MemoryStorage::default());
    let (own, tally) = (table.play().game().clone(), table.player().tally(Rules::default()));
    table.press("Start");
    table.write("1a");
    assert_eq!(table.game_at(Blue).record().cursor, 0, "no one moves in the countdown");
    let own_clock = table.play().clock();
    table.run_until(|table| table.get::<LiveRace>().is_running());
    table.keys(&[Key::F2, Key::F3, letter('h')]);
    assert!(table.stage() == Stage::Playing && table.says("A race has no hints"));

    table.type_win();
    assert!(table.says("Blue wins in") && table.title().ends_with(" - race - won"));
    table.drag(table.spot_at(Pink, PileId::Column(0)), table.spot_at(Pink, PileId::Cell(0)));
    assert_eq!(table.game_at(Pink).record().cursor, 1, "the other player may play on");
    table.press("Result");
    assert!(table.says("Blue wins!"));
    assert!(table.spoken().contains(&"Each player's progress over time".to_owned()));

    table.press("Review Blue");
    assert!(
        table.play().game().record().steps.len() > 10
            && table.play().start() == table.race().start()
    );
    table.keys(&[Key::Escape]);
    assert_eq!((table.stage(), table.play().clock()), (Stage::Result, own_clock));
    table.keys(&[Key::Escape]);
    table.settle();
    assert_eq!((table.play().game(), table.player().tally(Rules::default())), (&own, tally));
    table.assert_matches_rules();
}

/// One random input of the device in this seat. Pointers stray over the other tables too.
fn act(table: &mut Table, seat: Seat, pad: Entity, is_finger_down: &mut bool, random: &mut StdRng) {
    let made = table.game_at(seat).board().legal_moves().choose(random).copied();
    let pile = made.map_or(PileId::Column(0), |it| if random.random() { it.from } else { it.to });
    let aimed_at = if random.random_bool(0.85) { seat } else { *Seat::ALL.choose(random).unwrap() };
    let at = table.spot_at(aimed_at, pile);
    match (seat, random.random_range(0..4)) {
        (Blue, 0) => table
            .strike(&[Table::command_key(), letter(*['z', 'z', 'y', 'n'].choose(random).unwrap())]),
        (Blue, 1) => table.strike(&[[Key::ArrowLeft, Key::ArrowUp, Key::Space, Key::Enter]
            .choose(random)
            .unwrap()
            .clone()]),
        (Blue, _) => key_of(pile).into_iter().for_each(|key| table.strike(&[letter(key)])),
        (Pink, 0) => table.click(at),
        (Pink, _) => {
            table.point(at);
            table.set_button(MouseButton::Left, random.random());
        }
        (White, _) => {
            let buttons = [
                DPadDown,
                DPadLeft,
                DPadRight,
                DPadUp,
                East,
                LeftTrigger,
                North,
                South,
                South,
                West,
            ];
            table.push(pad, &[*buttons.choose(random).unwrap()]);
        }
        (Orange, choice) => {
            let phase = match (*is_finger_down, choice) {
                (false, _) => TouchPhase::Started,
                (true, 0) => TouchPhase::Moved,
                (true, 1) if random.random_bool(0.2) => TouchPhase::Canceled,
                (true, _) => TouchPhase::Ended,
            };
            *is_finger_down = matches!(phase, TouchPhase::Started | TouchPhase::Moved);
            table.finger(7, phase, at);
        }
    }
    table.frames(1);
}

#[test]
fn four_devices_play_at_once_and_no_table_disturbs_another() {
    for (seed, game) in (0..).zip(["freecell", "klondike", "pyramid"]) {
        let (mut table, mut random) =
            (keys_against_mouse(&MemoryStorage::default()), StdRng::seed_from_u64(seed));
        table.resize(1920.0, 1080.0, 1.0);
        let (pad, own) = (pad(&mut table), table.play().game().clone());
        table.push(pad, &[South]);
        table.tap_control("Join as Orange");
        table.set_up(|setup| setup.rules = rules_of(game));
        assert!(!table.says("too small"));
        table.start_race();
        let (mut is_finger_down, mut has_moved) = (false, [false; 4]);
        for _ in 0..700 {
            let seat = *Seat::ALL.choose(&mut random).unwrap();
            let others = |table: &Table| {
                let state = |other| {
                    (
                        table.game_at(other).record().clone(),
                        table.at::<Hands>(other).held,
                        table.at::<Hands>(other).cursor,
                    )
                };
                Vec::from_iter(Seat::ALL.into_iter().filter(|&other| other != seat).map(state))
            };
            let before = others(&table);
            act(&mut table, seat, pad, &mut is_finger_down, &mut random);
            assert_eq!(others(&table), before, "{seat:?} in {game}");
            assert_eq!(table.race().racer(seat).unwrap().game(), table.game_at(seat));
            has_moved[seat as usize] |= table.game_at(seat).can_undo();
        }
        assert_eq!(
            (has_moved, table.stage(), table.play().game()),
            ([true; 4], Stage::Playing, &own),
            "{game}"
        );
    }
}

#[test]
fn two_fingers_drag_at_once_each_on_its_own_side() {
    let mut table = Table::new(classic(1));
    table.choose(&["Live race"]);
    ["Join as Blue", "Join as Pink"].into_iter().for_each(|name| table.tap_control(name));
    table.start_race();
    let moved =
        [0, 1].map(|column| table.game_at(Blue).board().top(PileId::Column(column)).unwrap());
    for phase in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended] {
        for (index, seat) in (0..).zip([Blue, Pink]) {
            let pile = if phase == TouchPhase::Started {
                PileId::Column(index)
            } else {
                PileId::Cell(index)
            };
            table.finger(index.into(), phase, table.spot_at(seat, pile));
        }
    }
    let made = [Blue, Pink].map(|seat| table.game_at(seat).record().steps[0].played);
    let first = table.race().start().board();
    assert_eq!(
        made.map(|it| (first.top(it.from).unwrap(), it.to)),
        [(moved[0], PileId::Cell(0)), (moved[1], PileId::Cell(1))]
    );
}

#[test]
fn an_unplugged_pad_pauses_everyone_and_covers_the_tables_until_it_is_back() {
    let mut table = lobby(&MemoryStorage::default());
    let [first, spare] = [pad(&mut table), pad(&mut table)];
    table.push(first, &[South]);
    table.start_race();
    table.unplug(first);
    let clock = table.race().clock();
    table.keys(&[Key::Escape, Key::Enter]);
    table.wait(4.0);
    assert!(table.says("Pink has no gamepad") && table.race().clock() == clock);
    assert!([Blue, Pink].iter().all(|&seat| table.at::<Visibility>(seat) == Visibility::Hidden));

    table.plug_in_again(first);
    table.push(spare, &[South]);
    table.run_until(|table| table.get::<LiveRace>().is_running());
    table.push(spare, &[North]);
    assert_eq!(table.game_at(Pink).record().cursor, 0, "the seat is the first pad's again");
    table.push(first, &[North, Start]);
    assert_eq!((table.game_at(Pink).record().cursor, table.stage()), (1, Stage::Paused));
}

#[test]
fn a_race_opens_paused_after_a_restart_unless_another_game_is_asked_for() {
    let storage = MemoryStorage::default();
    let mut table = lobby(&storage);
    let first = pad(&mut table);
    table.push(first, &[South]);
    table.start_race();
    table.wait(2.0);
    table.write("1a2b");
    let (game, clock) = (table.game_at(Blue).clone(), table.race().clock());
    drop(table);

    let other = Table::opening(storage.clone(), StartRequest::Start(classic(1)));
    assert_eq!(other.stage(), Stage::Away);
    let mut table = Table::opening(storage, StartRequest::Resume);
    assert_eq!((table.stage(), table.game_at(Blue)), (Stage::Paused, &game));
    assert_eq!(table.race().clock().as_millis(), clock.as_millis());
    let new = pad(&mut table);
    table.push(new, &[South, South]);
    table.run_until(|table| table.get::<LiveRace>().is_running());
    table.command('z');
    assert_eq!(table.game_at(Blue).record().cursor, 1);

    table.keys(&[Key::Escape]);
    table.press("Put away");
    table.settle();
    table.assert_matches_rules();
    table.choose(&["Resume live race"]);
    assert_eq!(table.game_at(Blue).record().cursor, 1);
}

#[test]
fn a_handicap_hides_a_table_and_a_match_ends_after_two_wins_with_a_rematch_in_one_press() {
    let mut table = keys_against_mouse(&MemoryStorage::default());
    table.set_up(|setup| {
        (setup.length, setup.entrants[0].handicap_seconds) = (MatchLength::BestOfThree, 5)
    });
    table.start_race();
    for title in ["Blue wins game 1", "Blue wins the match!"] {
        table.write("1a");
        assert_eq!((table.game_at(Blue).record().cursor, table.at(Blue)), (0, &Visibility::Hidden));
        table.wait(5.1);
        table.type_win();
        table.keys(&[Key::Escape]);
        table.press("Pink gives up");
        assert!(table.says(title));
        table.keys(&[Key::Enter]);
        table.run_until(|table| table.get::<LiveRace>().is_running());
    }
    assert_eq!(table.race().game_number(), 1);
}

#[test]
fn enter_shows_the_result_after_the_only_person_gives_up() {
    let mut table = lobby(&MemoryStorage::default());
    table.press("Computer as Pink");
    table.start_race();
    table.keys(&[Key::Escape]);
    table.press("Blue gives up");
    table.keys(&[Key::Enter]);
    assert_eq!(table.stage(), Stage::Result);
}

#[test]
fn the_computer_plays_on_quickly_after_the_person_gives_up() {
    let mut table = lobby(&MemoryStorage::default());
    table.press("Computer as Pink");
    table.set_up(|setup| {
        (setup.rules, setup.entrants[1].contestant) =
            (rules_of("tripeaks"), Contestant::Computer(RivalSpeed::Expert))
    });
    table.start_race();
    table.keys(&[Key::Escape]);
    ["Blue gives up", "Resume"].into_iter().for_each(|name| table.press(name));
    table.run_until(|table| {
        let is_thinking = |table: &mut Table| {
            table.get::<LiveRace>().is_running() && table.at::<Plan>(Pink).search.is_some()
        };
        if is_thinking(table) {
            table.think_until(|table| !is_thinking(table));
        }
        table.stage() == Stage::Result
    });
    let (race, computer) = (table.race(), table.race().racer(Pink).unwrap());
    assert!(race.state_of(computer) != RacerState::Playing && computer.game().move_count() > 10);
    assert_eq!(race.winner(), Some(Pink));
}

#[test]
fn the_tables_fit_the_window_and_the_lobby_says_when_it_is_too_small() {
    for (size, players, game) in [
        ((1280.0, 800.0), 2, "spider"),
        ((1920.0, 1080.0), 4, "spider"),
        ((640.0, 480.0), 4, "freecell"),
    ] {
        let mut table = lobby(&MemoryStorage::default());
        for name in ["Pink", "White", "Orange"].into_iter().take(players - 1) {
            table.press(&format!("Computer as {name}"));
        }
        table.resize(size.0, size.1, 1.0);
        table.set_up(|setup| setup.rules = rules_of(game));
        assert_eq!(table.says("The window is too small"), size.0 < 1000.0);
        table.start_race();
        let areas =
            Vec::from_iter(Seat::ALL[..players].iter().map(|&seat| table.at::<Layout>(seat).table));
        for (index, area) in areas.iter().enumerate() {
            assert!(area.max.cmple(table.get::<Viewport>().size).all());
            assert!(areas[..index].iter().all(|other| other.intersect(*area).is_empty()));
        }
        let world = table.app.world_mut();
        assert_eq!(
            world.query::<&Card>().iter(world).count(),
            players * rules_of(game).deck().count()
        );
    }
}
