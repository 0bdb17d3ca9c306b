//! The time that the game's own systems take in a frame. `scripts/bench` runs it.

use std::time::{Duration, Instant};

use bevy::{input::keyboard::Key, prelude::*, time::TimeUpdateStrategy};

use super::{classic, screens::ask, table::Table, winning::solution};
use crate::{
    app::{
        base::{
            frame::{GameUpdate, Phase},
            sleep::Pace,
        },
        features::daily::screen::CalendarScreen,
        play::dealer::DealCommand,
        table::celebration::Celebration,
        ui::stack::open,
    },
    rules::{Rules, tests::games::rules_of},
    store::{Day, NewGames},
};

const SIXTY_HERTZ: Duration = Duration::from_micros(16_667);

#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    frames: Vec<Duration>,
}

/// Times the frames from `begin` until the game would sleep, at the pace of a real display.
fn report(table: &mut Table, scene: &str, begin: impl FnOnce(&mut Table)) {
    table.app.insert_resource(Stopwatch::default());
    begin(table);
    table.run_until(|table| {
        std::thread::sleep(SIXTY_HERTZ);
        *table.get::<Pace>() < Pace::OnWake
    });
    let mut frames = table.get::<Stopwatch>().frames.clone();
    frames.sort();
    let at =
        |share: f32| frames[((frames.len() - 1) as f32 * share) as usize].as_secs_f64() * 1000.0;
    println!(
        "{scene:<10} {:>4} frames  median {:.2} ms  99% {:.2} ms  worst {:.2} ms",
        frames.len(),
        at(0.5),
        at(0.99),
        at(1.0)
    );
}

#[test]
#[ignore = "a benchmark"]
fn bench_frames() {
    let mut table = Table::new(classic(617));
    let start = |mut watch: ResMut<Stopwatch>| watch.started = Some(Instant::now());
    let stop = |mut watch: ResMut<Stopwatch>| {
        let taken = watch.started.map(|started| started.elapsed());
        watch.frames.extend(taken);
    };
    table
        .app
        .init_resource::<Stopwatch>()
        .insert_resource(TimeUpdateStrategy::ManualDuration(SIXTY_HERTZ));
    table.app.add_systems(GameUpdate, (start.before(Phase::Measure), stop.after(Phase::Finish)));
    table.configure(|settings| settings.win_effect = crate::store::WinEffect::Cascade);
    table.write(&solution("freecell-617"));
    table.run_until(|table| table.front::<Celebration>().has_effect());
    report(&mut table, "cascade", |_| {});
    report(&mut table, "deal", |table| table.keys(&[Key::F2]));
    table.configure(|settings| settings.new_games = NewGames::Any);
    ask(&mut table, DealCommand::Switch(rules_of("spider")));
    table.settle();
    report(&mut table, "104 cards", |table| table.keys(&[Key::F2]));
    ask(&mut table, DealCommand::Switch(Rules::default()));
    table.settle();
    report(&mut table, "daily set", |table| ask(table, open(CalendarScreen(Day::today()))));
    table.keys(&[Key::Escape]);
    report(&mut table, "resize", |table| {
        for step in 0..=60_u8 {
            let share = f32::from(step) / 60.0;
            table.resize(
                640.0_f32.lerp(3840.0, share).round(),
                480.0_f32.lerp(2160.0, share).round(),
                1.0,
            );
            std::thread::sleep(SIXTY_HERTZ);
        }
    });
}
