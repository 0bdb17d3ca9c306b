//! Warns before help that would cost more than the player may expect. Asking again accepts the cost.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::Action,
            art::icon::Icon,
            frame::{AddToStage, FollowUp},
        },
        play::tables::FrontEvents,
        ui::{
            kit::{chip, dismiss_button, icon},
            message::message_with_buttons,
            overlay::{MessageKind, TableMessage, TableMessages},
            slot::FillSlot,
            stack::Screens,
            view::View,
            widget::Tone,
        },
    },
    language::{Words, say},
    rules::Start,
    session::HelpCost,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<HelpWarning>().add_to(FollowUp::Features, withdraw).fill(80, question);
}

#[derive(Resource, Default)]
pub struct HelpWarning {
    /// What the help would cost, and the action that goes on with it.
    shown: Option<(HelpCost, Action)>,
    /// The deal that the player has been warned about.
    warned_of: Option<Start>,
    /// The generation of the screens when the help was asked for.
    asked_in: u32,
}

/// Returns whether a request for help with this deal has to wait for the player's answer.
pub fn must_warn_first(
    world: &mut World,
    request: Action,
    start: Start,
    is_worth_warning: fn(&HelpCost) -> bool,
) -> bool {
    let view = View::new(world);
    let is_warned = view.get::<HelpWarning>().warned_of == Some(start);
    let cost = (!is_warned)
        .then(|| view.session().cost_of_help(view.player, start))
        .flatten()
        .filter(is_worth_warning);
    *world.resource_mut() = HelpWarning {
        shown: cost.map(|cost| (cost, request)),
        warned_of: (is_warned || cost.is_some()).then_some(start),
        asked_in: world.resource::<Screens>().generation,
    };
    cost.is_some()
}

pub fn dismiss_help_warning(world: &mut World) {
    *world.resource_mut() = HelpWarning::default();
}

/// A player who does something else has declined, and is warned again the next time.
fn withdraw(mut events: FrontEvents, screens: Res<Screens>, mut warning: ResMut<HelpWarning>) {
    if events.last_change().is_some() || screens.generation != warning.asked_in {
        *warning = default();
    }
}

/// What help with the deal on the table would cost. A screen reads it once.
pub fn cost_of_help(view: &View) -> Option<HelpCost> {
    *view.read_once(|| view.session().cost_of_help(view.player, view.table.start()))
}

/// What the player is told before any help with a deal.
pub fn help_in_words(cost: Option<HelpCost>) -> Words {
    match cost {
        Some(HelpCost::DailyStreak) => say::help_costs_streak(),
        Some(HelpCost::WaitingGame | HelpCost::ThisGame) => say::help_costs_game(),
        None => say::help_costs_win(),
    }
}

fn question(view: &View, _: &TableMessages) -> Option<TableMessage> {
    let (cost, go_on) = view.get::<HelpWarning>().shown.clone()?;
    let words = say::help_warning(help_in_words(Some(cost)));
    let buttons = vec![
        chip(icon(Icon::Next, 16), say::go_on(), go_on, view.viewport.is_touch),
        dismiss_button(Icon::Close, say::dismiss(), Action::new(dismiss_help_warning)),
    ];
    let question = message_with_buttons(view, &words, buttons).outlined(Tone::Warning, 1.0);
    Some(TableMessage(MessageKind::Question, question))
}
