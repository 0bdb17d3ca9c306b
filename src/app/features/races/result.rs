//! The result of a race.

use std::{cmp::Ordering, sync::Arc};

use bevy::prelude::*;

use super::{panel::rival_name, rival::find_rival, screen::RaceScreen, start::RaceCommand};
use crate::{
    app::{
        base::action::Action,
        features::shared::{
            side_games::back_to_own_game,
            slots::{CopyLink, WinNotes, WinReviewButton},
        },
        play::titles::game_title,
        ui::{
            kit::{button, buttons, column, main_button, note, panel, row, text, tile},
            stack::open,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    rules::Record,
    store::{Rival, RivalKind},
};

fn help_had(view: &View, rival: &Rival) -> Option<Words> {
    let was_hinted = |record: &Record| record.steps.iter().any(|step| step.assisted);
    let (own, theirs) = (view.table.is_assisted(), rival.assisted || was_hinted(&rival.record));
    match (rival.who, own, theirs) {
        (RivalKind::Computer, ..) if was_hinted(view.table.game().record()) => {
            Some(say::race_coach_helped())
        }
        (RivalKind::Computer, ..) => Some(say::race_computer_is_help()),
        (_, true, true) => Some(say::race_both_helped()),
        (_, true, false) => Some(say::race_you_helped()),
        (RivalKind::Friend, false, true) => Some(say::race_friend_helped()),
        (RivalKind::Yourself, false, true) => Some(say::race_earlier_helped()),
        (_, false, false) => None,
    }
}

pub fn race_result(view: &View) -> Option<Widget> {
    let (rival, theirs, _) = find_rival(view)?;
    let (Rival { who, record, .. }, theirs) = (rival, theirs.game());
    let name = rival_name(*who);
    let times = [view.table.game().time(), record.time()];
    let moves =
        [view.table.game().move_count(), theirs.move_counts().nth(record.cursor).unwrap_or(0)];
    let line = |place: usize, name: Words| {
        let edge = |is_better: bool| if is_better { Tone::Accent } else { Tone::Clear };
        let time = say::race_time_with_tenths(
            Words::clock(times[place]),
            times[place].subsec_millis() / 100,
        );
        row(
            6.0,
            [
                text(name, TextStyle::BodyBold).width(84.0),
                tile(say::time(), time).outlined(edge(times[place] < times[1 - place]), 1.0),
                tile(say::moves(), moves[place])
                    .outlined(edge(moves[place] < moves[1 - place]), 1.0),
            ],
        )
    };
    let title = match times[0].cmp(&times[1]) {
        Ordering::Less => say::race_won(),
        Ordering::Equal => say::race_drawn(),
        Ordering::Greater => say::race_lost(),
    };

    let notes = help_had(view, rival).into_iter().chain(view.items(WinNotes)).map(note);
    let about = column(2.0, [note(game_title(&record.start))]).with(notes);
    let content = vec![about, line(0, say::race_you()), line(1, name)];
    let again = Action::new(RaceCommand::Rival(Arc::new(rival.clone())));
    // A friend waits for an answer. After any other race, the player may want another.
    let copy = view.first(CopyLink);
    let (usual, main) = if *who == RivalKind::Friend {
        let send = copy.map(|copy| main_button(say::race_send_back(), copy));
        (Some(button(say::race_again(), again)), send)
    } else {
        let copy = copy.map(|copy| button(say::copy_link(), copy));
        (copy, Some(main_button(say::race_again(), again)))
    };
    let commands = vec![
        buttons(view.first(WinReviewButton))
            .with(usual)
            .with([button(say::race_other_rivals(), open(RaceScreen))]),
        buttons([button(say::my_game(), back_to_own_game(view))]).with(main),
    ];
    Some(panel(title, 440.0, content, commands))
}
