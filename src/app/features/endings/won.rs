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
            kit::{button, column, icon, main_button, note, panel, row, text, tile, wrapping},
            presentation::Presentation,
            screen::Screen,
            stack::open,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    coach::is_known_to_fit,
    language::{Words, dates, say},
    rules::{DealNumber, Start},
    store::SideGameKind,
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
        let figure = |usual: Words, record: Words, is_record: bool, value: Words| {
            if is_record {
                tile(record, value).outlined(Tone::Accent, 1.0)
            } else {
                tile(usual, value).outlined(Tone::Clear, 1.0)
            }
        };
        let is_best_time = report.as_ref().is_some_and(|report| report.is_best_time);
        let is_fewest_moves = report.as_ref().is_some_and(|report| report.is_fewest_moves);
        let figures = [
            figure(
                say::time(),
                say::ending_best_time(),
                is_best_time,
                Words::clock(view.table.clock()),
            ),
            figure(
                say::moves(),
                say::ending_fewest_moves(),
                is_fewest_moves,
                view.table.game().move_count().into(),
            ),
        ];
        let streak = view.table.side_game_kind().is_none().then(|| Figure {
            name: say::streak(),
            value: tally.streak.into(),
            explanation: say::ending_streak_explained(),
        });
        let others = view.items(WinFigures).into_iter().chain(streak);
        let figures = row(6.0, figures).with(others.map(|it| {
            tile(it.name, it.value).outlined(Tone::Clear, 1.0).explained(it.explanation)
        }));
        let figures = figures.styled(|node| node.align_items = AlignItems::Stretch);
        let words = [
            text(game_title(start), TextStyle::Large),
            note(if view.table.is_assisted() {
                say::ending_with_help()
            } else if let Some(SideGameKind::Daily(day)) = view.table.side_game_kind() {
                match start.deal() {
                    Some(_) => say::ending_daily_deal(dates::in_digits(day.0)),
                    None => say::ending_daily_puzzle(dates::in_digits(day.0)),
                }
            } else if view.table.side_game_kind().is_some() {
                say::ending_side_game()
            } else {
                say::ending_tally(tally.won - tally.assisted, tally.finished())
            }),
        ];
        let words = column(2.0, words).with(view.items(WinNotes).into_iter().map(note));
        let banner = row(14.0, [icon(Icon::Trophy, 44).ink(Tone::Accent), words.grow()])
            .styled(|node| node.margin.bottom = px(8));
        let copy = view.first(CopyLink).map(|copy| button(say::copy_link(), copy));
        let about = [view.first(WinReviewButton), copy, view.first(WinRecordButton)];
        let onward = match next_deal(start) {
            _ if view.table.side_game_kind().is_some() => match view.first(WinNextButton) {
                Some(next) => vec![button(say::my_game(), back_to_own_game(view)), next],
                None => vec![main_button(say::my_game(), back_to_own_game(view))],
            },
            Some(next) => {
                let (label, deal) = (
                    say::ending_next_deal(Words::verbatim(next)),
                    Action::new(DealCommand::Start(Start::Deal(rules, next))),
                );
                // The main button must not lead to a deal that New game would have rejected under
                // the player's settings.
                if is_known_to_fit(rules, view.settings().new_games, next) {
                    vec![
                        button(say::ending_random_deal(), Action::new(DealCommand::New)),
                        main_button(&label, deal),
                    ]
                } else {
                    vec![
                        button(&label, deal),
                        main_button(say::new_game(), Action::new(DealCommand::New)),
                    ]
                }
            }
            None => vec![main_button(say::new_game(), Action::new(DealCommand::New))],
        };
        // A deal's number may have ten digits, so each button starts from the width of its words.
        let spread = |buttons: Vec<Widget>| {
            wrapping(8.0, buttons.into_iter().map(|it| it.styled(|node| node.flex_grow = 1.0)))
        };
        panel(
            say::ending_you_won(),
            450.0,
            vec![banner, figures],
            vec![spread(about.into_iter().flatten().collect()), spread(onward)],
        )
    }

    fn presentation(&self) -> Presentation {
        Presentation::Result
    }
}
