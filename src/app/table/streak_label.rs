//! Shows the length of a streak on the discard pile.

use accesskit::Role;
use bevy::prelude::*;

use super::reward::{Reward, Rewarded};
use crate::{
    app::{
        base::{
            frame::{AddToStage, Phase},
            layout::Layout,
        },
        play::{
            game::TableGame,
            happened::{GameEvent, Happened},
        },
        ui::{
            kit::{block, row, text},
            overlay::OverlayLayers,
            slot::FillSlot,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    rules::PileId,
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::React, follow).fill(6, labels);
}

/// The length of the streak whose last card has landed.
#[derive(Component, Default)]
pub struct ShownStreak(Option<u8>);

fn follow(
    (mut happened, mut rewarded): (MessageReader<Happened>, MessageReader<Rewarded>),
    mut tables: Query<&mut ShownStreak>,
) {
    let ends_streak = |it: &&Happened| match &it.event {
        GameEvent::Stepped(before, moves) => before.rules().turns_stock(moves[0]),
        event => event.changes_board(),
    };
    let longer = rewarded.read().filter_map(|it| match it.reward {
        Reward::Streak(length) => Some((it.table, Some(length))),
        Reward::Suit | Reward::Run => None,
    });
    for (table, length) in
        longer.chain(happened.read().filter(ends_streak).map(|it| (it.table, None)))
    {
        if let Ok(mut streak) = tables.get_mut(table) {
            streak.0 = length;
        }
    }
}

fn labels(view: &View, _: &OverlayLayers) -> [Widget; 1] {
    let labels = view.tables_in_play().into_iter().filter_map(|table| {
        let is_won = table.get::<TableGame>()?.board().is_won();
        let length = table.get::<ShownStreak>()?.0.filter(|_| !is_won)?;
        let slot = table.get::<Layout>()?.slot(PileId::Discard);
        let (min, size) = (slot.min / view.viewport.unit, slot.size() / view.viewport.unit);
        let label = row(
            0.0,
            [text(Words::verbatim(format!("×{length}")), TextStyle::BodyBold).ink(Tone::OnAccent)],
        )
        .padded(7.0, 1.0)
        .filled(Tone::Accent, 10.0)
        .spoken(Role::Label, say::streak_spoken(length));
        let frame = row(0.0, [label]).width(size.x).centred();
        Some(frame.pinned([px(min.x), px(min.y + size.y - 16.0), auto(), auto()]))
    });
    [block().with(labels).pinned([px(0); 4])]
}
