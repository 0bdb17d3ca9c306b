//! The screen that follows a win.

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon, foreground::Foreground},
        features::shared::{
            side_games::back_to_own_game,
            slots::{
                CopyLink, Figure, WinFigures, WinNextButton, WinNotes, WinRecordButton,
                WinReviewButton, WinScreen,
            },
        },
        play::{dealer::DealCommand, tables::Tables, titles::game_title},
        table::celebration::ShowWin,
        ui::{
            kit::{button, column, icon, main_button, note, panel, row, text, tile},
            presentation::Presentation,
            screen::Screen,
            stack::open,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    coach::is_known_to_fit,
    rules::{DealNumber, Start},
    store::SideGameKind,
    words::clock_face,
};

pub fn plugin(app: &mut App) {
    app.add_observer(show);
}

fn show(
    win: On<ShowWin>,
    (tables, foreground): (Res<Tables>, Res<Foreground>),
    mut commands: Commands,
) {
    if win.0 == tables.main && foreground.is_table() {
        commands.queue(open(WonScreen));
    }
}

/// The next deal that is not known to be unwinnable.
fn next_deal(start: &Start) -> Option<DealNumber> {
    let mut later = (start.deal()?.get() + 1..).map_while(|next| DealNumber::new(next).ok());
    later.find(|next| !next.is_known_lost(start.rules())).filter(|next| next.get() > 0)
}

#[derive(Debug)]
pub struct WonScreen;

impl Screen for WonScreen {
    fn build(&self, view: &View) -> Widget {
        if let Some(other) = view.first(WinScreen) {
            return other;
        }
        let start = &view.table.start();
        let (rules, report) = (start.rules(), view.session().last_win());
        let tally = view.player.tally(rules);
        let figure = |usual: &str, record: &str, is_record: bool, value: String| {
            if is_record {
                tile(record, value).outlined(Tone::Accent, 1.0)
            } else {
                tile(usual, value).outlined(Tone::Clear, 1.0)
            }
        };
        let is_best_time = report.as_ref().is_some_and(|report| report.is_best_time);
        let is_fewest_moves = report.as_ref().is_some_and(|report| report.is_fewest_moves);
        let figures = [
            figure("Time", "Best time!", is_best_time, clock_face(view.table.clock())),
            figure(
                "Moves",
                "Fewest moves!",
                is_fewest_moves,
                view.table.game().move_count().to_string(),
            ),
        ];
        let streak = view.table.side_game_kind().is_none().then(|| Figure {
            name: "Streak",
            value: tally.streak.to_string(),
            explanation: "The games that you have won in a row with these rules.",
        });
        let others = view.items(WinFigures).into_iter().chain(streak);
        let figures = row(6.0, figures)
            .with(others.map(|it| figure(it.name, "", false, it.value).explained(it.explanation)));
        let words = [
            text(game_title(start), TextStyle::Large),
            note(if view.table.is_assisted() {
                "With help, so it sets no record".to_owned()
            } else if let Some(SideGameKind::Daily(day)) = view.table.side_game_kind() {
                format!("The daily deal of {}", day.0)
            } else if view.table.side_game_kind().is_some() {
                "A side game, so it counts in no statistics".to_owned()
            } else {
                format!("{} won of {} played", tally.won - tally.assisted, tally.finished())
            }),
        ];
        let words = column(2.0, words).with(view.items(WinNotes).into_iter().map(note));
        let banner = row(14.0, [icon(Icon::Trophy, 44).ink(Tone::Accent), words.grow()])
            .styled(|node| node.margin.bottom = px(8));
        let copy = view.first(CopyLink).map(|copy| button("Copy link", copy));
        let about = [view.first(WinReviewButton), copy, view.first(WinRecordButton)];
        let onward = match next_deal(start) {
            _ if view.table.side_game_kind().is_some() => match view.first(WinNextButton) {
                Some(next) => vec![button("My game", back_to_own_game(view)), next],
                None => vec![main_button("My game", back_to_own_game(view))],
            },
            Some(next) => {
                let (label, deal) = (
                    format!("Next: #{next}"),
                    Action::new(DealCommand::Start(Start::Deal(rules, next))),
                );
                // The main button must not lead to a deal that New game would have rejected under
                // the player's settings.
                if is_known_to_fit(rules, view.settings().new_games, next) {
                    vec![
                        button("Random deal", Action::new(DealCommand::New)),
                        main_button(&label, deal),
                    ]
                } else {
                    vec![
                        button(&label, deal),
                        main_button("New game", Action::new(DealCommand::New)),
                    ]
                }
            }
            None => vec![main_button("New game", Action::new(DealCommand::New))],
        };
        let spread = |buttons: Vec<Widget>| row(8.0, buttons.into_iter().map(Widget::grow));
        panel(
            "You won!",
            450.0,
            vec![banner, figures],
            vec![spread(about.into_iter().flatten().collect()), spread(onward)],
        )
    }

    fn presentation(&self) -> Presentation {
        Presentation::Result
    }
}
