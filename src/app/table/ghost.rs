//! A see-through card that shows a table's suggested move.

use std::f32::consts::PI;

use bevy::{math::ops, prelude::*};

use super::{drawing::show_image, hand::hands::Hands, layer, pose::AtRest};
use crate::{
    app::{
        base::{
            art::{
                active_theme::ActiveTheme,
                cache::PictureCache,
                picture::{Format, Picture},
            },
            foreground::Foreground,
            frame::{AddToStage, Phase},
            layout::Layout,
            player::Player,
            sleep::Wake,
            viewport::to_world,
        },
        play::game::{Suggestion, TableGame},
    },
    rules::{Board, Move},
};

/// The ghost flies `ROUNDS` times and then lies still. A flight takes `FLIGHT` seconds, and a new
/// one starts every `ROUND` seconds.
const FLIGHT: f32 = 0.5;
const ROUND: f32 = 1.5;
const ROUNDS: f32 = 3.0;
const OPACITY: f32 = 0.78;

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, animate);
}

#[derive(Component, Default)]
pub struct Ghost {
    showing: Option<(Board, Move)>,
    /// The seconds for which the move has been shown.
    age: f32,
}

fn animate(
    mut ghosts: Query<(&mut Ghost, &mut Sprite, &mut Transform, &mut Visibility, &ChildOf)>,
    tables: Query<(&TableGame, &Suggestion, &Hands, &Layout, &AtRest)>,
    (player, foreground, theme, time): (Res<Player>, Res<Foreground>, Res<ActiveTheme>, Res<Time>),
    (mut pictures, mut wake): (ResMut<PictureCache>, ResMut<Wake>),
) {
    for (mut ghost, mut sprite, mut transform, mut visibility, table) in &mut ghosts {
        let Ok((game, suggestion, hands, layout, at_rest)) = tables.get(table.parent()) else {
            continue;
        };
        let board = game.board();
        let showing = suggestion.shown_move().map(|made| (*board, made));
        if ghost.showing != showing {
            *ghost = Ghost { showing, age: 0.0 };
        }
        // The ghost waits for the real cards to land, and is hidden while a player holds cards.
        let has_room = (at_rest.0 || ghost.age > 0.0)
            && hands.iter().all(|hand| hand.held.is_none())
            && (foreground.is_table() || matches!(game, TableGame::Replay(_)));
        let shown = showing.filter(|_| has_room);
        visibility.set_if_neq(if shown.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let Some((_, made)) = shown else { continue };

        let last = ROUND * (ROUNDS - 1.0) + FLIGHT;
        ghost.age = if player.settings().reduced_motion {
            last
        } else {
            (ghost.age + time.delta_secs()).min(last)
        };
        wake.next_frame_if(ghost.age < last);
        let (card, round) = (board.moving(made)[0], ghost.age % ROUND);
        let (pile, index) = board.find(card);
        let [from, to] =
            [layout.card_rect(board, pile, index), layout.landing_rect(board, made, card)]
                .map(|rect| rect.center());
        // The ghost of a pair stops short, so that its partner's rank can still be read.
        let to = to + Vec2::Y * if board.rules().is_pair(made) { layout.card.x * 0.4 } else { 0.0 };
        let done = EaseFunction::CubicInOut.sample_clamped(round / FLIGHT);
        let at = from.lerp(to, done) - Vec2::Y * ops::sin(done * PI) * layout.card.x * 0.15;
        let fade = (round / 0.08).min((ROUND - round) / 0.2).min(1.0);
        let tint = match suggestion {
            Suggestion::Mistake(_) => Color::WHITE.mix(&theme.palette.warning.into(), 0.7),
            _ => Color::WHITE,
        };
        let image = if board.rules().turns_stock(made) {
            pictures.image(Picture::Back, layout.card)
        } else {
            pictures.image(
                Picture::face_of(card),
                Format { rank_height: Some(layout.rank_height), ..layout.card.into() },
            )
        };
        show_image(&mut sprite, image, layout.card, tint.with_alpha(OPACITY * fade));
        transform.set_if_neq(Transform::from_translation(to_world(at, layer::GHOST)));
    }
}
