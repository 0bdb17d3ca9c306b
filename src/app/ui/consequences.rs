//! Messages over the table about how a game counts. Each stays for as long as it is true.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    View,
    kit::{chip, column, icon, icon_button, pill, row, text},
    widget::{Tone, Type, Widget},
};
use crate::{
    app::{action::Action, art::Icon, coach::Ask, window::game_title},
    coach::Winnability,
    session::{HelpCost, Loss},
};

/// What the player is told before any help with a deal.
pub(super) fn help_in_words(cost: Option<HelpCost>) -> &'static str {
    match cost {
        Some(HelpCost::DailyStreak) => "today's daily deal could then not count for your streak",
        Some(HelpCost::WaitingGame | HelpCost::ThisGame) => {
            "the game of this deal that you have begun would then set no record"
        }
        None => "no win of this deal today would then set a record",
    }
}

pub(super) fn help_warning(view: &View) -> Option<Widget> {
    let (cost, go_on) = view.help_warning.shown.clone()?;
    let words = format!("This counts as help: {}. Ask again to go on.", help_in_words(Some(cost)));
    let close = icon_button(Icon::Close, "Dismiss", Action::Coach(Ask::Dismiss));
    let buttons = [
        chip(icon(Icon::Next, 16), "Go on", go_on, view.viewport.is_touch),
        close.height(28.0).padded(4.0, 0.0).filled(Tone::Clear, 14.0),
    ];
    Some(message(view, &words, buttons.into()).outlined(Tone::Warning, 1.0))
}

/// What there is to say about a deal until its first move.
pub(super) fn new_deal(view: &View) -> Vec<Widget> {
    let loss = view.play.undoable_loss().map(|Loss { start, streak }| {
        let streak =
            if streak > 0 { format!(", and ends your streak of {streak}") } else { String::new() };
        let words = format!("{} counts as a loss{streak}.", game_title(&start));
        let undo = chip(icon(Icon::Undo, 16), "Undo", Action::Undo, view.viewport.is_touch);
        message(view, &words, vec![undo.spoken(Role::Button, "Undo the new game")])
    });
    let helped = view.play.begins_assisted().then(|| {
        message(view, "You have had help with this deal today, so a win sets no record.", vec![])
    });
    let unchecked = unchecked_deal(view).map(|words| message(view, words, vec![]));
    [loss, helped, unchecked].into_iter().flatten().collect()
}

/// Why a new game may not be winnable, though the settings ask for winnable ones.
pub(super) fn unchecked_deal(view: &View) -> Option<&'static str> {
    // The coach goes on searching after the dealer has stopped, and its status is the better answer.
    let may_be_winnable = view.play.settings().coach.status
        && matches!(
            view.coach.winnability,
            None | Some(Winnability::Thinking | Winnability::Winnable)
        );
    (view.dealer.has_dealt_unchecked(view.play.game()) && !may_be_winnable)
        .then_some("No winnable deal turned up in a second, so this is a random one.")
}

fn message(view: &View, words: &str, buttons: Vec<Widget>) -> Widget {
    let said = column(0.0, [text(words, Type::BodyBold)]).spoken(Role::Alert, words);
    let said = said.styled(|node| node.flex_shrink = 1.0);
    if buttons.is_empty() {
        return pill([said]);
    }
    pill([said, row(6.0, buttons)]).styled(|node| {
        node.padding = UiRect::new(px(16), px(6), px(6), px(6));
        // Lines are wrapped to the width that is asked for, and not to the one that there is room for.
        node.width = if view.is_slim() { percent(100) } else { auto() };
    })
}
