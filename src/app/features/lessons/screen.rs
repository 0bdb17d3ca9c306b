//! The list of lessons, and the screen that follows one.

use accesskit::Role;
use bevy::prelude::*;

use super::start::{lesson_of, start_lesson};
use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::{side_games::back_to_own_game, slots::WinScreen},
        play::dealer::DealCommand,
        ui::{
            kit::{
                RADIUS, body, button, buttons, column, heading, icon, main_button, note, panel, row,
            },
            screen::Screen,
            slot::FillSlot,
            stack::open,
            view::View,
            widget::{Tone, Widget},
        },
    },
    language::say,
    lessons::{Lesson, Topic},
};

pub fn plugin(app: &mut App) {
    app.fill(0, after_lesson);
}

#[derive(Debug)]
pub struct LessonsScreen;

fn is_done(view: &View, lesson: &Lesson) -> bool {
    view.settings().lessons_done.contains(lesson.name)
}

impl Screen for LessonsScreen {
    fn build(&self, view: &View) -> Widget {
        let game = view.rules().game();
        let line = |lesson: &'static Lesson| {
            let (shape, tone, spoken) = match is_done(view, lesson) {
                true => (Icon::Check, Tone::Accent, say::lessons_done_spoken(lesson.title())),
                false => (Icon::Play, Tone::Quiet, lesson.title()),
            };
            row(8.0, [icon(shape, 16).ink(tone), body(lesson.title())])
                .height(36.0)
                .padded(10.0, 0.0)
                .filled(Tone::Control, RADIUS)
                .on_press(start_lesson(lesson))
                .focused_first(
                    !is_done(view, lesson) && lesson.first_board().rules().game() == game,
                )
                .spoken(Role::Button, spoken)
        };
        let [rules, strategy] = [Topic::Rules, Topic::Strategy]
            .map(|topic| Lesson::all().iter().filter(move |it| it.topic() == topic).map(line));
        let [learn, improve] = [say::lessons_learn_a_game(), say::lessons_improve()].map(heading);
        let lists = if view.is_slim() {
            column(4.0, [learn]).with(rules).with([improve]).with(strategy)
        } else {
            let pairs =
                [[learn, improve]].into_iter().chain(rules.zip(strategy).map(<[Widget; 2]>::from));
            column(4.0, pairs.map(|pair| row(12.0, pair.map(Widget::grow))))
        };
        let about = note(say::lessons_note());
        panel(say::lessons(), 560.0, vec![lists], vec![about])
    }
}

fn after_lesson(view: &View, _: &WinScreen) -> Option<Widget> {
    let lesson = lesson_of(view.session())?;
    let game = lesson.first_board().rules().game();
    let next = Lesson::all().iter().find(|it| it.topic() == Topic::Strategy && !is_done(view, it));
    let (words, onward) = match (lesson.topic(), next) {
        (Topic::Rules, _) => (
            say::lessons_rules_learnt(game),
            vec![main_button(
                say::lessons_play(game),
                Action::new(DealCommand::Switch(view.player.rules_for(game))),
            )],
        ),
        (Topic::Strategy, Some(next)) => (
            say::lessons_next_is(next.title()),
            vec![
                button(say::my_game(), back_to_own_game(view)),
                main_button(say::lessons_next_lesson(), start_lesson(next)),
            ],
        ),
        (Topic::Strategy, None) => {
            (say::lessons_all_done(), vec![main_button(say::my_game(), back_to_own_game(view))])
        }
    };
    Some(panel(
        say::lessons_well_done(),
        440.0,
        vec![body(words)],
        vec![buttons([button(say::lessons(), open(LessonsScreen))]).with(onward)],
    ))
}
