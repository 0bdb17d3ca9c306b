//! The screen for choosing a rival.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::start::RaceCommand;
use crate::{
    app::{
        base::{action::Action, art::icon::Icon, player::change_settings},
        features::shared::{
            help_warning::{cost_of_help, help_in_words},
            slots::PasteFromClipboard,
        },
        play::titles::{deal_title, game_title},
        ui::{
            kit::{
                RADIUS, button, buttons, column, heading, icon, note, panel, row, setting_row,
                toggle,
            },
            screen::Screen,
            view::View,
            widget::{Tone, Widget},
        },
    },
    coach::Sight,
    language::{Words, say},
    rules::Record,
    store::{Rival, RivalKind, RivalSpeed, Settings, SideGameKind},
};

/// How far back in the history a best game is looked for.
const RECENT_GAMES: usize = 640;

/// A win of the player's own.
struct Best {
    label: Words,
    record: Record,
}

/// The fastest unaided win of the deal on the table, and the fastest of any deal.
fn best_games(view: &View) -> Vec<Best> {
    let start = view.table.start();
    let own = view
        .player
        .history(start.rules(), 0, RECENT_GAMES)
        .into_iter()
        .filter(|it| it.won && !it.assisted);
    let mut wins: Vec<Record> = own.map(|game| game.record).collect();
    let is_all_own =
        |kind: &SideGameKind| matches!(kind, SideGameKind::Daily(_) | SideGameKind::Race(_));
    let aside =
        view.player.side_games().into_iter().filter(|it| it.has_won() && is_all_own(&it.kind));
    let aside = aside.filter_map(|it| it.attempt()).filter(|it| it.is_won_now() && !it.assisted);
    wins.extend(
        aside.map(|it| it.game.record().clone()).filter(|it| it.start.rules() == start.rules()),
    );
    wins.sort_by_key(Record::time);
    let here = wins.iter().find(|record| record.start == start);
    let anywhere =
        wins.iter().find(|record| record.start.deal().is_some()).filter(|&it| Some(it) != here);
    let best = |label, record: Option<&Record>| Some(Best { label, record: record?.clone() });
    [best(say::race_best_here(), here), best(say::race_fastest(), anywhere)]
        .into_iter()
        .flatten()
        .collect()
}

fn option(label: Words, detail: Words, command: RaceCommand) -> Widget {
    let spoken = say::label_and_value(&label, &detail);
    let value = row(8.0, [note(detail), icon(Icon::Next, 16).ink(Tone::Accent)]);
    let line = setting_row(label, value).filled(Tone::Control, RADIUS);
    line.on_press(Action::new(command)).spoken(Role::Button, spoken)
}

#[derive(Debug)]
pub struct RaceScreen;

impl Screen for RaceScreen {
    fn build(&self, view: &View) -> Widget {
        let bests = view.read_once(|| best_games(view));
        let section = |title: Words| column(4.0, [heading(title).padded(10.0, 2.0)]);
        let computers = RivalSpeed::ALL.map(|speed| {
            option(
                speed.name(),
                say::race_pace(speed.seconds_a_move()),
                RaceCommand::Computer(speed),
            )
        });
        let own = bests.iter().map(|Best { label, record }| {
            let deal = record.start.deal().map(|_| deal_title(&record.start));
            option(
                label.clone(),
                Words::list(deal.into_iter().chain([Words::clock(record.time())])),
                RaceCommand::Rival(Arc::new(Rival {
                    who: RivalKind::Yourself,
                    record: record.clone(),
                    assisted: false,
                })),
            )
        });
        let now = view.settings();
        let knows_all = Sight::after_steps(view.table.game(), 0).is_complete();
        let cost = help_in_words(cost_of_help(view));
        let aside = |words: Words| note(words).padded(10.0, 2.0);
        let content = vec![
            section(say::race_computer_on(game_title(&view.table.start()))).with(computers).with([
                aside(match knows_all {
                    true => say::race_computer_shows(cost),
                    false => say::race_computer_sees_and_shows(cost),
                }),
            ]),
            section(say::race_yourself())
                .with(own)
                .with(bests.is_empty().then(|| aside(say::race_no_best()))),
            section(say::race_a_friend()).with([aside(say::race_friend_note())]),
            toggle(
                say::race_show_rival(),
                now.show_rival,
                change_settings(Settings { show_rival: !now.show_rival, ..now.clone() }),
            ),
        ];
        panel(
            say::race(),
            440.0,
            content,
            vec![buttons(
                view.first(PasteFromClipboard).map(|paste| button(say::race_paste_a_link(), paste)),
            )],
        )
    }
}
