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
    rules::Record,
    store::{Rival, RivalKind},
    words::clock_face,
};

fn help_had(view: &View, rival: &Rival) -> Option<&'static str> {
    let was_hinted = |record: &Record| record.steps.iter().any(|step| step.assisted);
    let (own, theirs) = (view.table.is_assisted(), rival.assisted || was_hinted(&rival.record));
    match (rival.who, own, theirs) {
        (RivalKind::Computer, ..) if was_hinted(view.table.game().record()) => {
            Some("You had the coach's help.")
        }
        (RivalKind::Computer, ..) => {
            Some("Racing the computer is help, so this win sets no record.")
        }
        (_, true, true) => Some("Both sides had help."),
        (_, true, false) => Some("You had help."),
        (RivalKind::Friend, false, true) => Some("Your friend had help."),
        (RivalKind::Yourself, false, true) => Some("Your earlier game had help."),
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
    let line = |place: usize, name: &str| {
        let edge = |is_better: bool| if is_better { Tone::Accent } else { Tone::Clear };
        let time = format!("{}.{}", clock_face(times[place]), times[place].subsec_millis() / 100);
        row(
            6.0,
            [
                text(name, TextStyle::BodyBold).width(84.0),
                tile("Time", time).outlined(edge(times[place] < times[1 - place]), 1.0),
                tile("Moves", moves[place].to_string())
                    .outlined(edge(moves[place] < moves[1 - place]), 1.0),
            ],
        )
    };
    let title = match times[0].cmp(&times[1]) {
        Ordering::Less => "You won the race!",
        Ordering::Equal => "A dead heat!",
        Ordering::Greater => "Second this time",
    };

    let notes =
        help_had(view, rival).map(str::to_owned).into_iter().chain(view.items(WinNotes)).map(note);
    let about = column(2.0, [note(game_title(&record.start))]).with(notes);
    let content = vec![about, line(0, "You"), line(1, name)];
    let again = Action::new(RaceCommand::Rival(Arc::new(rival.clone())));
    let send = if *who == RivalKind::Friend { "Copy link to send back" } else { "Copy link" };
    let commands = vec![
        buttons(view.first(WinReviewButton))
            .with([button("Race again", again), button("Other rivals", open(RaceScreen))]),
        buttons([button("My game", back_to_own_game(view))])
            .with(view.first(CopyLink).map(|copy| main_button(send, copy))),
    ];
    Some(panel(title, 440.0, content, commands))
}
