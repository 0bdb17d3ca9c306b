//! The coach: what it can do now, and which of its parts are on.

use crate::{
    app::{
        action::Action,
        coach::Ask,
        ui::{
            View,
            counsel::{SEES_HIDDEN_CARDS, in_words},
            kit::{
                button, buttons, column, heading, main_button, note, panel, stepper, text, toggle,
            },
            widget::{Type, Widget},
        },
    },
    coach::Winnability,
    store::{CoachParts, NewGames, Settings},
};

pub(super) fn build(view: &View) -> Widget {
    use NewGames::{Any, Easy, Hard, Medium, Winnable};
    let (now, board) = (view.play.settings(), view.play.board());
    let switch = |label, part: fn(&mut CoachParts) -> &mut bool| {
        let mut coach = now.coach;
        *part(&mut coach) ^= true;
        toggle(label, !*part(&mut coach), Action::Configure(Settings { coach, ..now.clone() }))
    };
    let parts = [
        switch("Hints", |it| &mut it.hints),
        switch("Say if the game is winnable", |it| &mut it.status),
        switch("Offer to rewind", |it| &mut it.rewind),
        switch("Offer to show the solution", |it| &mut it.show_me),
        switch("Par at the win", |it| &mut it.par),
    ];
    let new_games = stepper(
        "New games",
        [Any, Winnable, Easy, Medium, Hard],
        now.new_games,
        |wish| format!("{wish:?}"),
        |new_games| Action::Configure(Settings { new_games, ..now.clone() }),
    );
    let winnability = view.coach.winnability.filter(|_| now.coach.status && !board.is_won());
    let lines = [
        winnability.map(|it| text(in_words(it), Type::Large)),
        (board.rules().draw() > 0).then(|| note(format!("{SEES_HIDDEN_CARDS}."))),
        Some(note(
            "After a hint, a rewind or a review, a deal sets no record and adds to no streak, in this game or in any that you begin today.",
        )),
    ];
    let ask = |is_on: bool, ask| (is_on && !board.is_won()).then_some(Action::Coach(ask));
    let may_be_lost = winnability.is_none_or(|it| it == Winnability::NoLongerWinnable);
    let hint = ask(now.coach.hints, Ask::Hint);
    let commands = buttons([
        button("Rewind", ask(now.coach.rewind && may_be_lost, Ask::Rewind)),
        button("Show me", ask(now.coach.show_me, Ask::ShowMe)),
        hint.map_or_else(|| button("Hint", None), |hint| main_button("Hint", hint)),
    ]);
    let content = vec![
        column(2.0, lines.into_iter().flatten()).padded(10.0, 0.0),
        column(1.0, [heading("Parts").padded(10.0, 2.0)]).with(parts).with([new_games]),
    ];
    panel("Coach", 460.0, content, vec![commands])
}
