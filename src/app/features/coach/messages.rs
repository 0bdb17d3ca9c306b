//! What the coach shows over the table: the game's status, and each reply with its buttons.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    reply::{Basis, CoachCommand, Reply},
    screen::{CoachScreen, SEES_HIDDEN_CARDS, in_words, status_in_words},
    state::Coach,
};
use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::StuckNotes,
        play::dealer::Dealer,
        ui::{
            kit::{chip, column, dismiss_button, icon, note, pill, row, text},
            message::message_with_buttons,
            overlay::{
                CornerItem, CornerItems, Importance, MessageKind, TableMessage, TableMessages,
            },
            pad_glyphs::pad_glyph,
            slot::FillSlot,
            stack::open,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    coach::Winnability,
    language::{Words, say},
    store::PadCommand,
};

pub fn plugin(app: &mut App) {
    app.fill(10, status)
        .fill(70, |view, TableMessages| {
            unchecked_deal(view).filter(|_| view.is_at_table()).map(|words| {
                TableMessage(MessageKind::Aside, message_with_buttons(view, words, Vec::new()))
            })
        })
        .fill(90, reply)
        .fill(0, |view, StuckNotes| unchecked_deal(view));
}

/// A small button, which also names the pad's button for it.
fn coach_chip(
    view: &View,
    shape: Icon,
    label: Words,
    command: CoachCommand,
    on_pad: Option<Widget>,
) -> Widget {
    let sign = on_pad.filter(|_| view.pad().is_some()).unwrap_or_else(|| icon(shape, 16));
    chip(sign, label, Action::new(command), view.viewport.is_touch)
}

/// The status in the corner of the table. Pressing it opens the coach's screen.
fn status(view: &View, _: &CornerItems) -> Option<CornerItem> {
    let parts = view.settings().coach;
    // The status does not know of a puzzle's limit on moves.
    let is_shown =
        parts.status && !view.table.board().is_won() && view.session().most_moves().is_none();
    let winnability = view.get::<Coach>().winnability.filter(|_| is_shown)?;
    let (shape, tone) = match winnability {
        Winnability::Winnable => (Some(Icon::Check), Tone::Quiet),
        Winnability::Thinking | Winnability::Unknown => (None, Tone::Quiet),
        _ => (Some(Icon::Close), Tone::Warning),
    };
    let words = status_in_words(view, winnability);
    let badge = row(5.0, shape.map(|shape| icon(shape, 12).ink(tone)))
        .with([text(&words, TextStyle::SmallBold).ink(tone)])
        .height(24.0)
        .padded(10.0, 0.0)
        .filled(Tone::Bar, 12.0);
    let role = if tone == Tone::Warning { Role::Alert } else { Role::Button };
    let badge =
        row(0.0, [badge]).on_press(open(CoachScreen)).filled(Tone::Clear, 12.0).spoken(role, words);
    let can_rewind =
        winnability == Winnability::NoLongerWinnable && parts.rewind && view.pad().is_none();
    let widget =
        row(6.0, [badge])
            .with(can_rewind.then(|| {
                coach_chip(view, Icon::Rewind, say::rewind(), CoachCommand::Rewind, None)
            }));
    let importance = match winnability {
        Winnability::NoLongerWinnable => Importance::Urgent,
        _ => Importance::Usual,
    };
    Some(CornerItem(importance, widget))
}

fn reply(view: &View, _: &TableMessages) -> Option<TableMessage> {
    let parts = view.settings().coach;
    let again = || pad_glyph(view, PadCommand::Hint);
    let (words, border, buttons) = match &view.get::<Coach>().reply {
        _ if !view.is_at_table() => return None,
        None if view.get::<Coach>().waiting.is_empty() => return None,
        None => (in_words(Winnability::Thinking), Tone::Line, Vec::new()),
        Some(reply @ Reply::Hint { words, basis, .. }) => {
            let confirm = pad_glyph(view, PadCommand::Confirm);
            let step =
                |label| Some(coach_chip(view, Icon::Next, label, CoachCommand::Hint, again()));
            let buttons = match reply.is_playing() {
                Some(true) => [
                    Some(coach_chip(
                        view,
                        Icon::Pause,
                        say::pause(),
                        CoachCommand::ShowMe,
                        confirm,
                    )),
                    step(say::coach_step()),
                ],
                Some(false) => [
                    Some(coach_chip(view, Icon::Play, say::go_on(), CoachCommand::ShowMe, confirm)),
                    step(say::coach_step()),
                ],
                None => {
                    let offers_show =
                        parts.show_me && view.pad().is_none() && *basis == Basis::Proof;
                    [
                        step(say::coach_play_it()),
                        offers_show.then(|| {
                            coach_chip(view, Icon::Play, say::show_me(), CoachCommand::ShowMe, None)
                        }),
                    ]
                }
            };
            (words.clone(), Tone::Accent, buttons.into_iter().flatten().collect())
        }
        Some(Reply::Mistake { words, .. }) => {
            let better = parts.hints.then(|| {
                coach_chip(view, Icon::Hint, say::coach_better_move(), CoachCommand::Hint, again())
            });
            (words.clone(), Tone::Warning, Vec::from_iter(better))
        }
        Some(Reply::Stuck) => {
            let rewind = parts.rewind.then(|| {
                coach_chip(view, Icon::Rewind, say::rewind(), CoachCommand::Rewind, again())
            });
            (say::coach_stuck(), Tone::Warning, Vec::from_iter(rewind))
        }
        Some(Reply::Nothing(winnability)) => {
            let can_rewind = *winnability == Winnability::NoLongerWinnable && parts.rewind;
            let rewind = can_rewind.then(|| {
                coach_chip(view, Icon::Rewind, say::rewind(), CoachCommand::Rewind, again())
            });
            let words = match winnability {
                Winnability::Unknown => say::coach_no_win_found(),
                _ => in_words(*winnability),
            };
            (words, Tone::Warning, Vec::from_iter(rewind))
        }
    };
    let aside = match view.get::<Coach>() {
        Coach { reply: None | Some(Reply::Stuck), .. } => None,
        Coach { reply: Some(Reply::Hint { basis: Basis::Fair, .. }), .. } => {
            Some(note(say::coach_fair_guess()))
        }
        coach => coach.has_unseen_cards.then(|| note(SEES_HIDDEN_CARDS)),
    };
    let said =
        column(0.0, [text(&words, TextStyle::BodyBold)]).with(aside).spoken(Role::Alert, words);
    let close = dismiss_button(Icon::Close, say::dismiss(), Action::new(CoachCommand::Dismiss));
    let buttons = row(6.0, buttons).with([close]);
    let content = if view.is_slim() {
        let buttons = buttons.styled(|node| node.justify_content = JustifyContent::End);
        let said = said.styled(|node| node.margin = UiRect::new(px(0), px(10), px(4), px(0)));
        pill([column(2.0, [said, buttons]).grow()]).styled(|node| node.width = percent(100))
    } else {
        pill([said.styled(|node| node.flex_shrink = 1.0), buttons])
    };
    let kind = if view.get::<Coach>().reply.is_some() {
        MessageKind::Reply
    } else {
        MessageKind::Question
    };
    Some(TableMessage(
        kind,
        content
            .outlined(border, 1.0)
            .styled(|node| node.padding = UiRect::new(px(16), px(6), px(6), px(6))),
    ))
}

/// Why a new game may not be winnable, though the settings ask for winnable ones.
fn unchecked_deal(view: &View) -> Option<Words> {
    // The coach goes on searching after the dealer has stopped, and its status is the better answer.
    let may_be_winnable = view.settings().coach.status
        && matches!(
            view.get::<Coach>().winnability,
            None | Some(Winnability::Thinking | Winnability::Winnable)
        );
    (view.get::<Dealer>().has_dealt_unchecked(view.table.game()) && !may_be_winnable)
        .then_some(say::coach_unchecked_deal())
}
