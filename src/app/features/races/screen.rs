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
        play::titles::game_title,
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
    rules::Record,
    store::{Rival, RivalKind, RivalSpeed, Settings, SideGameKind},
    words::clock_face,
};

/// How far back in the history a best game is looked for.
const RECENT_GAMES: usize = 640;

/// A win of the player's own.
struct Best {
    label: &'static str,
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
    [best("Your best on this deal", here), best("Your fastest lately", anywhere)]
        .into_iter()
        .flatten()
        .collect()
}

fn option(label: &str, detail: String, command: RaceCommand) -> Widget {
    let spoken = format!("{label}: {detail}");
    let value = row(8.0, [note(detail), icon(Icon::Next, 16).ink(Tone::Accent)]);
    let line = setting_row(label, value).filled(Tone::Control, RADIUS);
    line.on_press(Action::new(command)).spoken(Role::Button, spoken)
}

#[derive(Debug)]
pub struct RaceScreen;

impl Screen for RaceScreen {
    fn build(&self, view: &View) -> Widget {
        let bests = view.read_once(|| best_games(view));
        let section = |title: &str| column(4.0, [heading(title).padded(10.0, 2.0)]);
        let computers = RivalSpeed::ALL.map(|speed| {
            option(
                speed.name(),
                format!("{} seconds a move", speed.seconds_a_move()),
                RaceCommand::Computer(speed),
            )
        });
        let own = bests.iter().map(|Best { label, record }| {
            let deal = record.start.deal().map(|number| format!("#{number}, ")).unwrap_or_default();
            option(
                label,
                format!("{deal}{}", clock_face(record.time())),
                RaceCommand::Rival(Arc::new(Rival {
                    who: RivalKind::Yourself,
                    record: record.clone(),
                    assisted: false,
                })),
            )
        });
        let now = view.settings();
        let knows_all = Sight::after_steps(view.table.game(), 0).is_complete();
        let aside = |words: &str| note(words).padded(10.0, 2.0);
        let content = vec![
            section(&format!("The computer, on {}", game_title(&view.table.start())))
                .with(computers)
                .with([aside(&format!(
                    "The computer {}shows you how to win. That counts as help, so {}.",
                    if knows_all { "" } else { "sees the hidden cards and " },
                    help_in_words(cost_of_help(view))
                ))]),
            section("Yourself").with(own).with(
                bests.is_empty().then(|| aside("Win a game without help, and you can race it.")),
            ),
            section("A friend").with([aside("Open or paste the link to a game that they won.")]),
            toggle(
                "Show the rival's table",
                now.show_rival,
                change_settings(Settings { show_rival: !now.show_rival, ..now.clone() }),
            ),
        ];
        panel(
            "Race",
            440.0,
            content,
            vec![buttons(
                view.first(PasteFromClipboard).map(|paste| button("Paste a link", paste)),
            )],
        )
    }
}
