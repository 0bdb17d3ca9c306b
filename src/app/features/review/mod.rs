//! Looking through a game that is over, with the solver's estimates. A review is a table of its own.

pub mod invitation;
pub mod reviewer;
pub mod screen;
pub mod start;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::{
            HistoryNotes, OfferWonGame, PastGameButtons, PastPlay, WatchSolution, WinReviewButton,
        },
        play::titles::deal_title,
        ui::{
            kit::{button, icon_button, text},
            slot::FillSlot,
            view::View,
            widget::{TextStyle, Widget},
        },
    },
    language::{Words, say},
};
use reviewer::Purpose;
use start::OpenReview;

const REVIEW_IS_HELP: Words = say::review_is_help();

pub fn plugin(app: &mut App) {
    app.add_plugins(reviewer::plugin)
        .fill(0, after_win)
        .fill(0, beside_past_game)
        .fill(0, |_, HistoryNotes| [REVIEW_IS_HELP])
        .fill(0, |_, WatchSolution(record)| {
            [Action::new(OpenReview(PastPlay::new(record.clone(), true), Purpose::Watch))]
        })
        .fill(0, |_, OfferWonGame(play)| [invitation::invite(play.clone())]);
}

fn after_win(view: &View, _: &WinReviewButton) -> [Widget; 1] {
    let play = PastPlay::new(view.table.game().record().clone(), view.table.is_assisted());
    let review = button(say::review(), Action::new(OpenReview(play, Purpose::Study)));
    [review.explained(say::review_button_explained())]
}

fn beside_past_game(view: &View, PastGameButtons(play): &PastGameButtons) -> [Widget; 1] {
    // A game that was restarted or undone, and then left, is reviewed as far as it had gone.
    let whole = PastPlay::new(play.record.redone(), play.assisted);
    let review = (whole.record.cursor > 0).then(|| Action::new(OpenReview(whole, Purpose::Study)));
    let label = say::review_of_deal(deal_title(&play.record.start));
    [icon_button(Icon::Review, &label, review)
        .with((!view.is_slim()).then(|| text(say::review(), TextStyle::NoteBold)))]
}
