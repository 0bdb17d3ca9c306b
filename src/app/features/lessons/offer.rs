//! Offers each lesson once, before the first move of a game. Making a move declines it.

use bevy::prelude::*;

use super::{screen::LessonsScreen, start::start_lesson};
use crate::{
    app::{
        base::{
            action::{Action, run_system},
            art::icon::Icon,
            frame::{AddToStage, FollowUp},
            player::Player,
        },
        play::{
            happened::GameEvent,
            tables::{FrontEvents, FrontTable},
        },
        ui::{
            kit::{chip, dismiss_button, icon},
            message::message_with_buttons,
            overlay::{MessageKind, TableMessage, TableMessages},
            slot::FillSlot,
            stack::open,
            view::View,
        },
    },
    language::{Words, say},
    lessons::{Lesson, Topic},
    rules::Rules,
    session::{PlayerData, Session},
};

/// The lessons in strategy are offered after this many games of FreeCell.
const GAMES_BEFORE_STRATEGY: u32 = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Offer>().add_to(FollowUp::Features, follow_game).fill(95, offer);
}

#[derive(Resource, Default)]
struct Offer(Option<&'static Lesson>);

fn lesson_for(rules: Rules, player: &PlayerData) -> Option<&'static Lesson> {
    let is_new = |lesson: &&Lesson| !player.settings().lessons_offered.contains(lesson.name);
    let lesson = match player.tally(rules).played {
        0 => Lesson::named(rules.game().name()).filter(is_new).filter(|_| {
            player.played_rules().into_iter().all(|other| other.game() != rules.game())
        }),
        GAMES_BEFORE_STRATEGY.. => Lesson::all().iter().find(|it| it.topic() == Topic::Strategy),
        _ => None,
    };
    lesson.filter(is_new).filter(|lesson| lesson.first_board().rules().game() == rules.game())
}

fn withdraw(mut offer: ResMut<Offer>, mut player: ResMut<Player>) {
    if let Some(lesson) = offer.0.take() {
        let mut settings = player.settings().clone();
        settings.lessons_offered.insert(lesson.name.to_owned());
        player.set_settings(settings);
    }
}

fn follow_game(
    (table, mut events): (FrontTable, FrontEvents),
    (mut offer, player): (ResMut<Offer>, Res<Player>),
    mut commands: Commands,
) {
    match events.last_change().map(|it| &it.event) {
        None => {}
        Some(GameEvent::Stepped(..)) => {
            commands.queue(|world: &mut World| run_system(world, withdraw))
        }
        Some(_) => {
            // The messages about a loss and about help would hide the offer.
            let is_quiet =
                |it: &Session| it.undoable_loss(&player).is_none() && !it.begins_assisted();
            let is_fresh =
                table.session().is_some_and(|it| it.side_game_kind().is_none() && is_quiet(it))
                    && table.start().deal().is_some()
                    && table.game().record().steps.is_empty();
            offer.0 = is_fresh.then(|| lesson_for(table.board().rules(), &player)).flatten();
        }
    }
}

fn offer(view: &View, _: &TableMessages) -> Option<TableMessage> {
    let lesson = view.get::<Offer>().0.filter(|_| view.is_at_table())?;
    let decline = Action::new(|world: &mut World| run_system(world, withdraw));
    let (words, label, accept) = match lesson.topic() {
        Topic::Rules => {
            (say::lessons_offer(lesson.title()), say::lessons_teach_me(), start_lesson(lesson))
        }
        Topic::Strategy => {
            (say::lessons_offer_strategy(), say::lessons_show_them(), open(LessonsScreen))
        }
    };
    // A pad cannot reach the buttons.
    if view.pad().is_some() {
        let words = Words::sentences([words, say::lessons_offer_on_pad()]);
        return Some(TableMessage(
            MessageKind::Offer,
            message_with_buttons(view, &words, Vec::new()),
        ));
    }
    let buttons = vec![
        chip(icon(Icon::Lesson, 16), label, decline.clone().then(accept), view.viewport.is_touch),
        dismiss_button(Icon::Close, say::lessons_no_thanks(), decline),
    ];
    Some(TableMessage(MessageKind::Offer, message_with_buttons(view, &words, buttons)))
}
