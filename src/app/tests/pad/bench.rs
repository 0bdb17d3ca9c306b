//! Presses for a move, and how soon a press wakes the game. `scripts/bench` runs them.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{input::InputSystems, prelude::*, winit::WinitPlugin};

use super::{button_event, plug_in, route};
use crate::{
    app::{
        base::{
            art::theme_library::ThemeSource,
            frame::{AddToStage, Phase},
            window::primary_window,
        },
        input::pad::watch::PadWatcher,
        platform::engine_plugins::engine_plugins,
        plugins::add_game,
        table::hand::hands::Hands,
        tests::classic,
    },
    rules::{DealNumber, PileId},
    session::{PlayerData, Session, StartRequest},
    store::{MemoryStorage, Store, WriteMode},
    theme::Library,
};

#[test]
#[ignore = "a benchmark, which needs ../shared/data"]
fn bench_pad_presses() {
    let (mut all_presses, mut all_moves) = (0, 0);
    for deal in [1, 3, 5, 617, 6893, 7851, 23_190] {
        let path = format!("{}/../shared/data/solutions/{deal}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        let solution: Vec<&str> = text.lines().filter(|line| !line.starts_with('#')).collect();
        let (presses, moves) = route::win(classic(deal), &solution.join(" "), usize::MAX);
        println!("deal {deal:>5}: {presses} presses for {moves} moves");
        (all_presses, all_moves) = (all_presses + presses, all_moves + moves);
    }
    println!("{:.2} presses a move", all_presses as f64 / all_moves as f64);
}

/// What passes between the stand-in for a pad and the game.
#[derive(Default)]
struct Wire {
    /// As in gilrs, events wait here for a frame.
    queued: Vec<f32>,
    frames: usize,
    pressed_at: Option<Instant>,
    delays: Vec<Duration>,
    is_done: bool,
}

const PRESSES: usize = 20;
const IDLE: Duration = Duration::from_secs(20);

fn act_as_pad(wire: &Mutex<Wire>, mut watch: PadWatcher<&'static str>) {
    let wire = || wire.lock().unwrap();
    let mut set_button = |value| {
        wire().queued.push(value);
        watch.hear("button", value);
    };
    std::thread::sleep(Duration::from_secs(8));
    for press in 0..PRESSES {
        wire().pressed_at = Some(Instant::now());
        set_button(1.0);
        set_button(0.0);
        std::thread::sleep(Duration::from_millis(1500 + 37 * press as u64));
    }
    let (before, started) = (wire().frames, Instant::now());
    while started.elapsed() < IDLE {
        watch.hear("stick", rand::random_range(-0.3..0.3));
        std::thread::sleep(Duration::from_millis(8));
    }
    println!(
        "With a drifting pad and the clock running: {:.2} frames a second",
        (wire().frames - before) as f32 / IDLE.as_secs_f32()
    );
    let mut delays = wire().delays.clone();
    delays.sort();
    println!(
        "{} of {PRESSES} presses acted, after {:.1?} (median) and {:.1?} (worst)",
        delays.len(),
        delays[delays.len() / 2],
        delays[delays.len() - 1]
    );
    wire().is_done = true;
    watch.hear("button", 1.0);
}

#[test]
#[ignore = "a benchmark, which needs a display"]
fn bench_pad_wake() {
    let mut player = PlayerData::new(Store::new(MemoryStorage::default(), WriteMode::AtOnce));
    let mut session =
        Session::open(&mut player, StartRequest::Start(classic(617)), DealNumber::FIRST);
    let first_move = session.game().board().move_to_cell(PileId::Column(0)).unwrap();
    session.play(&mut player, first_move).unwrap();
    let mut app = App::new();
    app.add_plugins((engine_plugins(primary_window()), WinitPlugin { run_on_any_thread: true }));
    add_game(
        &mut app,
        player,
        session,
        ThemeSource { library: Library::built_in(), for_this_run: None },
    );
    let pad = plug_in(app.world_mut(), "Pad", 0);
    let wire = Arc::new(Mutex::new(Wire::default()));
    let [for_pad, for_input] = [wire.clone(), wire.clone()];
    let watch = PadWatcher::new(app.world());
    std::thread::spawn(move || act_as_pad(&for_pad, watch));

    let deliver = move |world: &mut World| {
        let mut wire = for_input.lock().unwrap();
        wire.frames += 1;
        world.write_message_batch(
            wire.queued.drain(..).map(|value| button_event(pad, GamepadButton::DPadRight, value)),
        );
        world.write_message_batch(wire.is_done.then_some(AppExit::Success));
    };
    let notice = move |hand: Single<&Hands>, mut last: Local<Hands>| {
        if std::mem::replace(&mut last.cursor, hand.cursor) != hand.cursor {
            let mut wire = wire.lock().unwrap();
            let delay = wire.pressed_at.take().map(|at| at.elapsed());
            wire.delays.extend(delay);
        }
    };
    app.add_systems(PreUpdate, deliver.before(InputSystems)).add_to(Phase::Plan, notice);
    assert_eq!(app.run(), AppExit::Success);
}
