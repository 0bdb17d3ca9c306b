//! The dotted arrow that leads from the cards of a suggested move to their destination.

use bevy::prelude::*;

use super::{drawing::show_image, hand::hands::Hands, layer, pose::AtRest};
use crate::{
    app::{
        base::{
            art::{active_theme::ActiveTheme, cache::PictureCache, picture::Picture},
            foreground::Foreground,
            frame::{AddToStage, Phase},
            layout::Layout,
            player::Player,
            sleep::Wake,
            viewport::{Viewport, to_world},
        },
        play::game::{Suggestion, TableGame},
    },
    rules::{Board, Move},
};

/// The seconds in which the arrow grows to its full length.
const GROWING: f32 = 0.45;
// These lengths are in card widths.
const DOT: f32 = 0.11;
const START: f32 = 0.19;
const HEAD: f32 = 0.46;
const BETWEEN_DOTS: f32 = 0.155;
/// On small cards, the arrow is as large as it would be on cards of this many logical pixels.
const LEAST_CARD: f32 = 72.0;
const MOST_DOTS: u8 = 64;

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, (aim, draw));
}

#[derive(Component, Default)]
#[require(Transform, Visibility::Hidden)]
pub struct HintArrow {
    showing: Option<(Board, Move)>,
    /// The share of the arrow's length that is drawn.
    grown: f32,
}

/// A part of the arrow. Dot 0 is at its start.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub enum ArrowPiece {
    Dot(u8),
    Head,
}

impl ArrowPiece {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MOST_DOTS).map(Self::Dot).chain([Self::Head])
    }
}

/// A quadratic Bézier curve.
struct Path([Vec2; 3]);

impl Path {
    fn of(made: Move, board: &Board, layout: &Layout) -> Self {
        let (pile, index) = board.find(board.moving(made)[0]);
        let source = layout.card_rect(board, pile, index);
        let (from, to) = if made.to.is_column() && board.rules().turns_stock(made) {
            // A row goes to every column, so the arrow only points at the stock.
            let stock = layout.top_rect(board, made.from).center();
            let inwards = (layout.table.center() - stock).normalize_or(Vec2::Y);
            (stock + inwards * layout.card.x * 1.7, stock)
        } else if index + 1 < board.pile(pile).len() && pile.is_column() {
            // The first card of a run shows only its strip, so the arrow starts after the index.
            let after_index = (layout.card.x * 0.84).max(layout.rank_height * 3.1);
            let strip = Vec2::new(after_index, layout.blank_row() * 0.6);
            (source.min + strip, layout.top_rect(board, made.to).center())
        } else {
            (source.center(), layout.top_rect(board, made.to).center())
        };
        let sideways = (to - from).perp() * 0.16;
        let bends = [from.midpoint(to) + sideways, from.midpoint(to) - sideways];
        // The lower bend hides fewer ranks, as the columns end at different heights.
        let bend = if bends[0].y > bends[1].y { bends[0] } else { bends[1] };
        Self([from, bend.clamp(layout.table.min, layout.table.max), to])
    }

    fn at(&self, share: f32) -> Vec2 {
        let [from, bend, to] = self.0;
        from.lerp(bend, share).lerp(bend.lerp(to, share), share)
    }

    fn heading(&self, share: f32) -> Vec2 {
        let [from, bend, to] = self.0;
        (bend - from).lerp(to - bend, share)
    }

    /// The length is close enough for spacing dots.
    fn length(&self) -> f32 {
        let middle = self.at(0.5);
        self.0[0].distance(middle) + middle.distance(self.0[2])
    }
}

fn aim(
    mut arrows: Query<(&mut HintArrow, &mut Visibility, &ChildOf)>,
    tables: Query<(&TableGame, &Suggestion, &Hands, &AtRest)>,
    (player, foreground, time, mut wake): (Res<Player>, Res<Foreground>, Res<Time>, ResMut<Wake>),
) {
    for (mut arrow, mut visibility, table) in &mut arrows {
        let Ok((game, suggestion, hands, at_rest)) = tables.get(table.parent()) else { continue };
        let showing = suggestion.shown_move().map(|made| (*game.board(), made));
        if arrow.showing != showing {
            *arrow = HintArrow { showing, grown: 0.0 };
        }
        // The arrow waits for the cards to land, and is hidden while a player holds cards.
        let is_shown = showing.is_some()
            && (at_rest.0 || arrow.grown > 0.0)
            && hands.iter().all(|hand| hand.held.is_none())
            && (foreground.is_table() || matches!(game, TableGame::Replay(_)));
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        if is_shown {
            let step =
                if player.settings().reduced_motion { 1.0 } else { time.delta_secs() / GROWING };
            arrow.grown = (arrow.grown + step).min(1.0);
            wake.next_frame_if(arrow.grown < 1.0);
        }
    }
}

fn draw(
    arrows: Query<(&HintArrow, &Children, &ChildOf)>,
    mut pieces: Query<(&ArrowPiece, &mut Sprite, &mut Transform, &mut Visibility)>,
    tables: Query<(&Suggestion, &Layout)>,
    (theme, viewport, mut pictures): (Res<ActiveTheme>, Res<Viewport>, ResMut<PictureCache>),
) {
    for (arrow, children, table) in &arrows {
        let (Some((board, made)), Ok((suggestion, layout))) =
            (arrow.showing, tables.get(table.parent()))
        else {
            continue;
        };
        let unit = layout.card.x.max(LEAST_CARD * viewport.density);
        let path = Path::of(made, &board, layout);
        let length = path.length().max(1.0) / unit;
        let dots = (length / BETWEEN_DOTS).round().clamp(1.0, MOST_DOTS.into());
        let reach = EaseFunction::CubicOut.sample_clamped(arrow.grown);
        let colour = match suggestion {
            Suggestion::Mistake(_) => theme.palette.warning,
            _ => theme.palette.held,
        };
        let [dot, head] = [(Picture::Dot, START), (Picture::Arrowhead, HEAD)]
            .map(|(picture, size)| pictures.image(picture, Vec2::splat(size * unit)));
        let mut pieces = pieces.iter_many_mut(children);
        while let Some((&piece, mut sprite, mut transform, mut visibility)) = pieces.fetch_next() {
            let (share, image, size, z) = match piece {
                ArrowPiece::Dot(0) => (0.0, &dot, START, 0.0),
                ArrowPiece::Dot(number) => (f32::from(number) / dots, &dot, DOT, 0.0),
                ArrowPiece::Head => (reach, &head, HEAD, 1.0),
            };
            if piece != ArrowPiece::Head && share > (reach - 0.4 * HEAD / length).max(0.0) {
                visibility.set_if_neq(Visibility::Hidden);
                continue;
            }
            visibility.set_if_neq(Visibility::Inherited);
            show_image(&mut sprite, image.clone(), Vec2::splat(size * unit).round(), colour);
            transform.set_if_neq(
                Transform::from_translation(to_world(path.at(share), layer::HINT + z))
                    .with_rotation(Quat::from_rotation_z(-path.heading(share).to_angle())),
            );
        }
    }
}
