//! Tells the player the next step of the lesson on the table, and shows its move.

use accesskit::Role;
use bevy::prelude::*;

use super::start::lesson_of;
use crate::{
    app::{
        base::{
            action::Action,
            art::icon::Icon,
            frame::{AddToStage, FollowUp, Phase},
            player::Player,
            viewport::Viewport,
        },
        features::shared::{
            side_games::back_to_own_game,
            slots::{BarTitle, PlayGuidedMove},
        },
        play::{
            command::PlayCommand,
            game::Suggestion,
            tables::{FrontEvents, FrontTable, TableArea, Tables},
        },
        ui::{
            kit::{chip, column, dismiss_button, icon, pill, text},
            overlay::{MessageKind, TableMessage, TableMessages},
            slot::FillSlot,
            view::View,
            widget::{TextStyle, Tone},
        },
    },
    language::say,
    lessons::{Lesson, Stage},
};

/// The last words of a lesson, or its offer to go back, last for this many moves.
const MOVES_WITH_ENDING: usize = 3;
/// The instruction's width, and the room that it needs. In a narrower window it has more lines.
const WIDTH: f32 = 620.0;
const HEIGHT: f32 = 88.0;
const NARROW_HEIGHT: f32 = 124.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Guide>()
        .add_to(FollowUp::Features, (follow_game, make_room, suggest))
        .add_to(Phase::Work, suggest)
        .fill(65, instruction)
        .fill(0, |view, PlayGuidedMove| match view.get::<Guide>().0 {
            Some((_, Stage::Step(_, next))) => Some(Action::new(PlayCommand::Move(next))),
            _ => None,
        })
        .fill(0, |view, BarTitle| {
            view.get::<Guide>()
                .0
                .map(|(lesson, _)| (say::lesson(), lesson.first_board().rules().game().into()))
        });
}

/// The lesson on the main table, and how far the player has followed it.
#[derive(Resource, Default)]
pub struct Guide(pub Option<(&'static Lesson, Stage)>);

fn follow_game(
    (table, mut events): (FrontTable, FrontEvents),
    (mut guide, mut player): (ResMut<Guide>, ResMut<Player>),
) {
    if events.last_change().is_none() {
        return;
    }
    let game = table.main_session().game();
    guide.0 = lesson_of(table.main_session()).map(|lesson| (lesson, lesson.stage(game)));
    if let Some((lesson, _)) = guide.0 {
        let mut settings = player.settings().clone();
        settings.lessons_offered.insert(lesson.name.to_owned());
        settings.lessons_done.extend(game.board().is_won().then(|| lesson.name.to_owned()));
        player.set_settings(settings);
    }
}

/// The table is shorter during a lesson, so that the instruction covers no card.
fn make_room(
    (guide, tables, viewport): (Res<Guide>, Res<Tables>, Res<Viewport>),
    mut areas: Query<&mut TableArea>,
    mut has_made_room: Local<bool>,
) {
    let had_made_room = std::mem::replace(&mut *has_made_room, guide.0.is_some());
    let Ok(mut area) = areas.get_mut(tables.main) else { return };
    if guide.0.is_some() {
        let height = if viewport.interface_size().x < WIDTH { NARROW_HEIGHT } else { HEIGHT };
        let share = (height * viewport.unit / viewport.table(Vec2::ZERO).height()).min(0.4);
        area.set_if_neq(TableArea(Rect::new(0.0, 0.0, 1.0, 1.0 - share)));
    } else if had_made_room {
        *area = TableArea::WHOLE;
    }
}

/// A mistake that the coach has gone back to comes before the lesson's move.
fn suggest(guide: Res<Guide>, tables: Res<Tables>, mut suggestions: Query<&mut Suggestion>) {
    let Ok(mut suggestion) = suggestions.get_mut(tables.main) else { return };
    match (guide.0, *suggestion) {
        (Some((_, Stage::Step(_, next))), Suggestion::None | Suggestion::Better(_)) => {
            *suggestion = Suggestion::Better(next);
        }
        (_, Suggestion::Better(_)) => *suggestion = Suggestion::None,
        _ => {}
    }
}

fn instruction(view: &View, _: &TableMessages) -> Option<TableMessage> {
    let (lesson, stage) =
        view.get::<Guide>().0.filter(|_| view.is_at_table() && !view.table.board().is_won())?;
    let steps = lesson.step_count() + 1;
    let (caption, words, undo) = match stage {
        Stage::Step(index, _) => {
            (say::lessons_step(lesson.title(), index + 1, steps), lesson.words(index), None)
        }
        Stage::Alone(moves) if moves < MOVES_WITH_ENDING => {
            (say::lessons_step(lesson.title(), steps, steps), lesson.words(steps), None)
        }
        Stage::Alone(_) => return None,
        Stage::Astray(moves) if moves > MOVES_WITH_ENDING => return None,
        Stage::Astray(moves) => {
            let undo =
                move |world: &mut World| (0..moves).for_each(|_| PlayCommand::Undo.apply(world));
            let undo =
                chip(icon(Icon::Undo, 16), say::undo(), Action::new(undo), view.viewport.is_touch);
            (say::lessons_another_way(lesson.title()), say::lessons_astray(), Some(undo))
        }
    };
    let caption = text(caption, TextStyle::SmallBold).ink(Tone::Accent);
    let said =
        column(1.0, [caption, text(&words, TextStyle::Body)]).grow().spoken(Role::Alert, words);
    let leave = dismiss_button(Icon::Close, say::lessons_leave(), back_to_own_game(view));
    // Bevy wraps text to the width that a node asks for, even if the node gets less room.
    let width = WIDTH.min(view.viewport.interface_size().x - 24.0);
    let message = pill([said].into_iter().chain(undo).chain([leave]))
        .width(width)
        .outlined(Tone::Accent, 1.0);
    Some(TableMessage(MessageKind::Reply, message.styled(|node| node.padding.right = px(6))))
}
