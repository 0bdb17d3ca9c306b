//! Dragging, rewards and win effects.

use bevy::{ecs::message::MessageCursor, input::keyboard::Key, prelude::*};

use super::{
    card, classic, midgame,
    screens::ask,
    table::{Table, shown},
    winning::{showing, solution},
};
use crate::{
    app::{
        base::layout::Layout,
        features::endings::won::WonScreen,
        play::{command::PlayCommand, dealer::DealCommand},
        table::{
            cards::Card,
            celebration::Celebration,
            formation::paths::{Formation, Turn},
            pose::{AtRest, Pose},
            reward::{Reward, Rewarded},
            sparks::Spark,
        },
        tests::layout::{WINDOWS, layout},
    },
    rules::{
        Autoplay, PileId,
        tests::games::{recorded_win, rules_of},
    },
    store::WinEffect,
};

fn pose_of(table: &mut Table, name: &str) -> Pose {
    let world = table.app.world_mut();
    *world.query::<(&Card, &Pose)>().iter(world).find(|it| it.0.0 == card(name)).unwrap().1
}

#[test]
fn a_dragged_run_tilts_and_trails_and_settles_flat_unless_motion_is_reduced() {
    for is_calm in [false, true] {
        let mut table = Table::new(midgame());
        table.configure(|settings| settings.reduced_motion = is_calm);
        let from = table.on_card("8S");
        for step in 1..=5_u8 {
            let to = from + Vec2::X * 60.0 * f32::from(step);
            if step == 1 {
                table.start_drag(from, to)
            } else {
                table.point(to)
            }
            table.frames(1);
        }
        let [first, last] = ["8S", "6C"].map(|name| pose_of(&mut table, name));
        assert_eq!(first.tilt.abs() > 0.05, !is_calm, "{first:?}");
        assert_eq!(first.at.x - last.at.x > 10.0, !is_calm, "{last:?}");
        table.point(table.on_pile(PileId::Column(7)));
        table.let_go();
        table.settle();
        assert_eq!(table.pile_of("8S"), PileId::Column(7));
        table.assert_matches_rules();
    }
}

/// Plays a recorded win, and returns its rewards and whether any of them had sparks.
fn rewards_of(table: &mut Table, game: &str) -> (Vec<Reward>, bool) {
    let win = recorded_win(rules_of(game));
    ask(table, DealCommand::Start(win.record().start));
    let (mut cursor, mut rewards, mut has_sparks) =
        (MessageCursor::<Rewarded>::default(), Vec::new(), false);
    for step in &win.record().steps {
        table.configure(|settings| settings.autoplay = step.autoplay);
        ask(table, PlayCommand::Move(step.played));
        rewards.extend(cursor.read(table.get()).map(|it| it.reward));
        let is_over = table.board().is_won();
        let waits = is_over || table.board().rules().has(PileId::Discard);
        while waits && !table.front::<AtRest>().0 {
            table.frames(1);
            rewards.extend(cursor.read(table.get()).map(|it| it.reward));
        }
        let world = table.app.world_mut();
        has_sparks |= world.query::<&Spark>().iter(world).next().is_some();
    }
    assert!(table.board().is_won(), "{game}");
    (rewards, has_sparks)
}

#[test]
fn each_finished_suit_and_run_and_each_card_of_a_streak_is_rewarded() {
    let mut table = Table::new(classic(1));
    assert_eq!(rewards_of(&mut table, "freecell"), (vec![Reward::Suit; 4], true));
    assert_eq!(rewards_of(&mut table, "bisley").0, [Reward::Suit; 4]);
    assert_eq!(rewards_of(&mut table, "scorpion").0, [Reward::Run; 4]);
    let (streaks, _) = rewards_of(&mut table, "tripeaks");
    assert_eq!(streaks[0], Reward::Streak(2));
    for pair in streaks.windows(2) {
        let &[Reward::Streak(last), Reward::Streak(next)] = pair else { panic!("{pair:?}") };
        assert!(next == 2 || next == last + 1, "{streaks:?}");
    }
}

#[test]
fn a_streak_is_counted_on_the_pile_until_the_next_draw_and_has_no_sparks_with_reduced_motion() {
    let mut table = Table::new(classic(1));
    table.configure(|settings| settings.reduced_motion = true);
    let win = recorded_win(rules_of("tripeaks"));
    ask(&mut table, DealCommand::Start(win.record().start));
    let mut steps = win.record().steps.iter();
    while !table.says("×2") {
        ask(&mut table, PlayCommand::Move(steps.next().unwrap().played));
        table.frames(2);
    }
    let world = table.app.world_mut();
    assert_eq!(world.query::<&Spark>().iter(world).count(), 0);
    table.write("s");
    assert!(!table.says("×"));
}

#[test]
fn every_formation_ends_in_the_result_and_any_key_skips_it() {
    for effect in [WinEffect::Wheel, WinEffect::Fireworks, WinEffect::Ribbon] {
        let mut table = showing(effect);
        assert!(matches!(table.front::<Celebration>(), Celebration::Formation(..)));
        let world = table.app.world_mut();
        assert!(
            world.query::<&Pose>().iter(world).any(|pose| pose.is_airborne && pose.scale < 1.0)
        );
        if effect == WinEffect::Wheel {
            table.keys(&[Key::Enter]);
        }
        table.settle();
        assert_eq!(table.screen(), shown(WonScreen));
        table.assert_matches_rules();
    }
}

#[test]
fn no_card_of_a_formation_jumps_and_all_have_left_the_table_at_its_end() {
    for formation in [Formation::Wheel, Formation::Fireworks, Formation::Ribbon] {
        for (window, count) in WINDOWS.into_iter().zip([52, 104].into_iter().cycle()) {
            let layout: Layout = layout(&classic(1).board(), window, default());
            let home = Pose::lying_at(layout.slot(PileId::Cell(0)).center());
            for turn in (0..count).step_by(3).map(|order| Turn { order, count }) {
                let at = |share: f32| {
                    formation
                        .pose(turn, share * formation.length(), home, &layout)
                        .unwrap_or(home)
                        .at
                };
                for step in (0..400_u16).map(|step| f32::from(step) / 400.0) {
                    let moved = at(step).distance(at(step + 1.0 / 400.0));
                    assert!(moved < 0.08 * layout.table.size().length(), "{formation:?} at {step}");
                }
                assert!(!layout.table.contains(at(1.0)), "{formation:?} in {window:?}");
            }
        }
    }
}

#[test]
fn a_random_effect_is_never_the_same_twice_running_and_reduced_motion_has_none() {
    let mut table = Table::new(classic(617));
    table.configure(|settings| settings.autoplay = Autoplay::Safe);
    table.write(&solution("freecell-617"));
    let mut last = Celebration::None;
    for _ in 0..6 {
        table.run_until(|table| table.front::<Celebration>().has_effect());
        let effect = match *table.front() {
            Celebration::Formation(formation, _) => Celebration::Formation(formation, 0.0),
            _ => Celebration::Cascade(0.0),
        };
        assert_ne!(std::mem::replace(&mut last, effect), effect);
        table.command('z');
        table.command('y');
    }
    table.configure(|settings| settings.reduced_motion = true);
    table.run_until(|table| {
        assert!(!table.front::<Celebration>().has_effect());
        table.screen().is_some()
    });
}
