//! The game's schedules and their stages, and the way to add a system to a stage.
//!
//! The systems of a stage run in the order in which they were added, which is the order of the
//! plugins. A schedule refuses to build if two systems share data and have no order.

use std::{collections::HashMap, hash::Hash};

use bevy::{
    app::MainScheduleOrder,
    ecs::{
        schedule::{
            InternedScheduleLabel, InternedSystemSet, LogLevel, ScheduleBuildSettings,
            ScheduleLabel, SingleThreadedExecutor,
        },
        system::ScheduleSystem,
    },
    prelude::*,
};

pub fn plugin(app: &mut App) {
    use FollowUp::{Dealer, Features, Layout, Screens, Tables};
    use Phase::{Animate, Draw, Finish, Input, Measure, Plan, React, Tween, Work};
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_after(First, BeforeFrame);
    order.insert_before(Update, GameUpdate);
    order.insert_after(Last, AfterFrame);
    for label in
        [BeforeFrame.intern(), GameUpdate.intern(), AfterAction.intern(), AfterFrame.intern()]
    {
        app.edit_schedule(label, |schedule| {
            // The systems are too small to gain from threads.
            schedule.set_executor(SingleThreadedExecutor::new());
            schedule.set_build_settings(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..default()
            });
        });
    }
    app.init_resource::<StageLengths>()
        .configure_sets(BeforeFrame, FrameStart)
        .configure_sets(
            GameUpdate,
            (Measure, Input, Work, Plan, Tween, Animate, React, Draw, Finish).chain(),
        )
        .configure_sets(AfterAction, (Screens, Tables, Features, Layout, Dealer).chain())
        .configure_sets(AfterFrame, (FrameEnd::Render, FrameEnd::Report, FrameEnd::Sleep).chain());
}

/// The stage that runs before Bevy reads its input. A platform hands over its events in it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FrameStart;

/// The stages of [`GameUpdate`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The clocks advance, and the window's size is read.
    Measure,
    /// Each input is handled, and the [`FollowUp`] stages run after each.
    Input,
    /// Background jobs are started, and their results are collected.
    Work,
    /// Each table decides where its cards should be.
    Plan,
    /// The cards' tweens advance.
    Tween,
    /// Everything else that moves advances.
    Animate,
    /// Messages and screens respond to what the player can now see.
    React,
    /// Sprites, widgets and sounds are brought up to date.
    Draw,
    /// Pictures are ordered, and the platform serves its requests.
    Finish,
}

/// The stages that run after each input or action, and once before a frame's first input. They
/// bring up to date whatever the next input depends on.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FollowUp {
    Screens,
    Tables,
    Features,
    Layout,
    Dealer,
}

/// The stages that run after all of Bevy's own schedules.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameEnd {
    /// The platform draws the frame.
    Render,
    /// The finished frame is described to screen readers, and a game that is closing is saved.
    Report,
    /// The loop decides whether to sleep.
    Sleep,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct BeforeFrame;

/// The game's own `Update`. Bevy's has engine systems with no order, which would count as ambiguous.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameUpdate;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterAction;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterFrame;

/// Runs the [`FollowUp`] stages.
pub fn follow_up(world: &mut World) {
    world.flush();
    world.run_schedule(AfterAction);
}

/// A set of systems that belongs to one schedule.
pub trait Stage: SystemSet + Copy {
    fn schedule(self) -> InternedScheduleLabel;
}

impl Stage for FrameStart {
    fn schedule(self) -> InternedScheduleLabel {
        BeforeFrame.intern()
    }
}

impl Stage for Phase {
    fn schedule(self) -> InternedScheduleLabel {
        GameUpdate.intern()
    }
}

impl Stage for FollowUp {
    fn schedule(self) -> InternedScheduleLabel {
        AfterAction.intern()
    }
}

impl Stage for FrameEnd {
    fn schedule(self) -> InternedScheduleLabel {
        AfterFrame.intern()
    }
}

/// How many groups of systems have been added to each stage.
#[derive(Resource, Default)]
struct StageLengths(HashMap<InternedSystemSet, usize>);

/// The systems of one call to [`AddToStage::add_to`], by the call's number within its stage.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Group(InternedSystemSet, usize);

pub trait AddToStage {
    /// Adds systems to the end of a stage. They run in the order in which they are written.
    fn add_to<M>(
        &mut self,
        stage: impl Stage,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddToStage for App {
    fn add_to<M>(
        &mut self,
        stage: impl Stage,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let (schedule, stage) = (stage.schedule(), stage.intern());
        let mut lengths = self.world_mut().resource_mut::<StageLengths>();
        let length = lengths.0.entry(stage).or_default();
        *length += 1;
        let (group, previous) = (Group(stage, *length), Group(stage, *length - 1));
        self.configure_sets(schedule, group.in_set(stage).after(previous))
            .add_systems(schedule, systems.chain().in_set(group))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Resource, Default)]
    struct Order(Vec<u8>);

    fn app() -> App {
        let mut app = App::new();
        app.init_resource::<Order>().add_plugins(plugin);
        app
    }

    #[test]
    fn systems_run_by_stage_and_then_in_the_order_that_they_were_added() {
        let (mut app, note) =
            (app(), |number| move |mut order: ResMut<Order>| order.0.push(number));
        app.add_to(Phase::Draw, (note(2), note(3)))
            .add_to(Phase::Draw, note(4))
            .add_to(Phase::Input, note(1))
            .update();
        assert_eq!(app.world().resource::<Order>().0, [1, 2, 3, 4]);
    }

    #[test]
    #[should_panic = "indeterminate execution order"]
    fn a_system_without_an_order_is_an_error() {
        let touch = || |_: ResMut<Order>| {};
        app().add_to(Phase::Draw, touch()).add_systems(GameUpdate, touch()).update();
    }
}
