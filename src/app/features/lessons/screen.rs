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
            let (shape, tone, state) = match is_done(view, lesson) {
                true => (Icon::Check, Tone::Accent, ", done"),
                false => (Icon::Play, Tone::Quiet, ""),
            };
            row(8.0, [icon(shape, 16).ink(tone), body(&lesson.title)])
                .height(36.0)
                .padded(10.0, 0.0)
                .filled(Tone::Control, RADIUS)
                .on_press(start_lesson(lesson))
                .focused_first(
                    !is_done(view, lesson) && lesson.first_board().rules().game() == game,
                )
                .spoken(Role::Button, format!("{}{state}", lesson.title))
        };
        let [rules, strategy] = [Topic::Rules, Topic::Strategy]
            .map(|topic| Lesson::all().iter().filter(move |it| it.topic() == topic).map(line));
        let [learn, improve] = ["Learn a game", "Play FreeCell better"].map(heading);
        let lists = if view.is_slim() {
            column(4.0, [learn]).with(rules).with([improve]).with(strategy)
        } else {
            let pairs =
                [[learn, improve]].into_iter().chain(rules.zip(strategy).map(<[Widget; 2]>::from));
            column(4.0, pairs.map(|pair| row(12.0, pair.map(Widget::grow))))
        };
        let about =
            note("A lesson takes two or three minutes. Your own game waits while you play it.");
        panel("Lessons", 560.0, vec![lists], vec![about])
    }
}

fn after_lesson(view: &View, _: &WinScreen) -> Option<Widget> {
    let lesson = lesson_of(view.session())?;
    let game = lesson.first_board().rules().game();
    let next = Lesson::all().iter().find(|it| it.topic() == Topic::Strategy && !is_done(view, it));
    let (words, onward) = match (lesson.topic(), next) {
        (Topic::Rules, _) => (
            format!(
                "You know how to play {game}. The Hint button helps in any game, and the menu has the full rules."
            ),
            vec![main_button(
                &format!("Play {game}"),
                Action::new(DealCommand::Switch(view.player.rules_for(game))),
            )],
        ),
        (Topic::Strategy, Some(next)) => (
            format!("The next lesson is “{}”.", next.title),
            vec![
                button("My game", back_to_own_game(view)),
                main_button("Next lesson", start_lesson(next)),
            ],
        ),
        (Topic::Strategy, None) => (
            "You have finished all five lessons in strategy.".to_owned(),
            vec![main_button("My game", back_to_own_game(view))],
        ),
    };
    Some(panel(
        "Well done!",
        440.0,
        vec![body(words)],
        vec![buttons([button("Lessons", open(LessonsScreen))]).with(onward)],
    ))
}
