//! The win effects other than the cascade. The cards fly in a formation, and leave the table.

pub mod paths;

use bevy::prelude::*;

use self::paths::Turn;
use super::{
    cards::{Pile, Position},
    celebration::Celebration,
    pose::{Goal, Place, Pose},
    shown_board::ShownBoard,
    sparks::Burst,
};
use crate::app::base::{
    art::{active_theme::ActiveTheme, picture::Picture},
    frame::{AddToStage, Phase},
    layout::Layout,
    sleep::Wake,
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Animate, fly);
}

fn fly(
    mut commands: Commands,
    mut tables: Query<(Entity, &mut Celebration, &Layout, &ShownBoard)>,
    mut cards: Query<(Entity, &Pile, &Position, &mut Pose, &mut Goal, &ChildOf)>,
    (theme, time, mut wake): (Res<ActiveTheme>, Res<Time>, ResMut<Wake>),
) {
    for (table, mut celebration, layout, shown) in &mut tables {
        let Celebration::Formation(formation, before) = *celebration else { continue };
        let now = before + time.delta_secs();
        *celebration = Celebration::Formation(formation, now);
        wake.next_frame_if(true);
        let mut own: Vec<_> = cards.iter_mut().filter(|card| card.5.parent() == table).collect();
        // The cards leave one pile after another, each from its top.
        own.sort_by_key(|(_, pile, position, ..)| (pile.0, usize::MAX - position.index));
        let count = own.len();
        for (order, (entity, pile, position, mut pose, mut goal, _)) in own.into_iter().enumerate()
        {
            let turn = Turn { order, count };
            let at = layout.card_rect(&shown.board, pile.0, position.index).center();
            if let Some(flying) = formation.pose(turn, now, Pose { at, ..goal.pose }, layout) {
                commands.entity(entity).remove::<bevy_tweening::TweenAnim>();
                (*pose, goal.place) = (flying, Place::Thrown);
            }
            if let Some((when, origin)) = formation.burst(turn, layout)
                && (before..now).contains(&when)
            {
                let reach = 0.5 * layout.table.size().min_element() / layout.card.x;
                for (colour, reach) in
                    [(theme.palette.held.into(), reach), (Color::WHITE, reach * 0.4)]
                {
                    Burst { origin, count: 24, reach, life: 1.4, picture: Picture::Star, colour }
                        .spawn(table, &mut commands);
                }
            }
        }
        if now >= formation.length() {
            celebration.end(table, &mut commands);
        }
    }
}
