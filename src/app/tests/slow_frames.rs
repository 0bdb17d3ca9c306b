//! Motion keeps real time on a computer that draws three frames a second.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*, time::TimeUpdateStrategy};

use super::{
    card, classic, midgame,
    screens::ask,
    table::{FRAME, Table},
    winning::solution,
};
use crate::app::{
    base::sleep::Pace,
    features::coach::{reply::CoachCommand, state::Coach},
    play::dealer::DealCommand,
    table::{celebration::Celebration, pose::AtRest, sound::Sound},
};

const SLOW_FRAME: Duration = Duration::from_millis(333);

fn set_frame(table: &mut Table, frame: Duration) {
    table.app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
}

/// The seconds on the player's watch from now until `is_done` holds.
fn seconds_until(table: &mut Table, mut is_done: impl FnMut(&mut Table) -> bool) -> f32 {
    let began = table.get::<Time<Real>>().elapsed();
    if !is_done(table) {
        table.run_until(is_done);
    }
    (table.get::<Time<Real>>().elapsed() - began).as_secs_f32()
}

fn is_still(table: &mut Table) -> bool {
    table.front::<AtRest>().0
}

/// What `measure` times, given the length of a frame, ends within a slow frame or two of its usual
/// time.
fn assert_keeps_time(measure: impl Fn(Duration) -> f32) {
    let [usual, slow] = [FRAME, SLOW_FRAME].map(measure);
    let allowed = 2.0 * SLOW_FRAME.as_secs_f32();
    assert!((slow - usual).abs() <= allowed, "{slow} s, and usually {usual} s");
}

#[test]
fn a_move_lands_with_its_sound_in_the_next_slow_frame() {
    let mut table = Table::new(midgame());
    set_frame(&mut table, SLOW_FRAME);
    let mut sounds = table.get::<Messages<Sound>>().get_cursor_current();
    let mut has_heard_a_drop = |table: &Table| {
        sounds.read(table.get::<Messages<Sound>>()).filter(|&&it| it == Sound::Drop).count() > 0
    };
    table.write("2c");
    table.frames(1);
    assert!(is_still(&mut table) && has_heard_a_drop(&table));

    // While the game is awake, a whole flight passes within the frame that starts it.
    table.write("4d");
    table.command('z');
    assert!(is_still(&mut table) && has_heard_a_drop(&table));
}

#[test]
fn the_first_frame_after_a_sleep_does_not_skip_the_move_that_it_starts() {
    let mut table = Table::new(midgame());
    set_frame(&mut table, Duration::from_secs(60));
    table.write("2c");
    let first_seen = table.seen_at(card("TS"));
    set_frame(&mut table, FRAME);
    assert!(seconds_until(&mut table, is_still) >= 0.1);
    assert!(first_seen.distance(table.seen_at(card("TS"))) > 50.0);
}

#[test]
fn the_deal_keeps_time() {
    assert_keeps_time(|frame| {
        let mut table = Table::new(midgame());
        set_frame(&mut table, frame);
        ask(&mut table, DealCommand::Start(classic(1)));
        seconds_until(&mut table, is_still)
    });
}

#[test]
fn a_panel_has_faded_in_by_the_next_slow_frame() {
    let mut table = Table::new(midgame());
    // The menu is opened once before, so that its pictures have been drawn.
    for _ in 0..2 {
        table.keys(&[Key::Escape]);
        table.settle();
    }
    set_frame(&mut table, SLOW_FRAME);
    table.keys(&[Key::Escape]);
    assert_eq!(*table.get::<Pace>(), Pace::EachFrame);
    table.frames(2);
    assert!(*table.get::<Pace>() < Pace::EachFrame);
}

/// A table on which the winning move has just been made, with only the automatic finish to show.
fn finishing(frame: Duration) -> Table {
    let mut table = Table::new(classic(617));
    table.write(&solution("freecell-617"));
    table.command('z');
    table.settle();
    set_frame(&mut table, frame);
    table.command('y');
    table
}

fn has_effect(table: &mut Table) -> bool {
    table.front::<Celebration>().has_effect()
}

#[test]
fn the_automatic_finish_keeps_time() {
    assert_keeps_time(|frame| seconds_until(&mut finishing(frame), has_effect));
}

#[test]
fn the_cascade_keeps_time() {
    assert_keeps_time(|frame| {
        let mut table = finishing(frame);
        table.configure(|settings| settings.win_effect = crate::store::WinEffect::Cascade);
        table.run_until(has_effect);
        // The aces are thrown last. How long they bounce is a matter of chance.
        let aces = ["AC", "AD", "AH", "AS"].map(card).map(|ace| (ace, table.seen_at(ace).x));
        seconds_until(&mut table, |table| aces.iter().all(|&(ace, x)| table.seen_at(ace).x != x))
    });
}

#[test]
fn show_me_keeps_its_pace() {
    const MOVES: usize = 8;
    let [usual, slow] = [FRAME, SLOW_FRAME].map(|frame| {
        let mut table = Table::new(classic(1));
        ask(&mut table, CoachCommand::Hint);
        table.think_until(|table| {
            let coach = table.get::<Coach>();
            coach.reply.is_some() && !coach.is_searching()
        });
        set_frame(&mut table, frame);
        ask(&mut table, CoachCommand::ShowMe);
        seconds_until(&mut table, |table| table.steps() >= MOVES) / MOVES as f32
    });
    assert!((slow - usual).abs() < SLOW_FRAME.as_secs_f32(), "{slow} s a move, usually {usual} s");
}
