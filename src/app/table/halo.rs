//! Draws the light around a highlighted card or place.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{
    cards::{Card, Marker},
    drawing::{show_image, surrounding},
    hand::hands::Hands,
    highlight::Highlights,
    layer,
};
use crate::{
    app::{
        base::{
            art::{active_theme::ActiveTheme, cache::PictureCache, picture::Picture},
            frame::{AddToStage, Phase},
            layout::Layout,
            sleep::Wake,
        },
        play::game::TableGame,
    },
    rules::PileId,
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, light);
}

/// The seconds in which a halo fades in or out.
const FADE: f32 = 0.1;

/// The light around a card or an empty place.
#[derive(Component, Default)]
#[require(Sprite)]
pub struct Halo {
    strength: f32,
    /// The last kind of highlight, which is still needed while the halo fades out.
    kind: Kind,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    /// The player with this number holds the card.
    Held(usize),
    #[default]
    Destination,
    Landing,
    Needed,
}

fn light(
    mut halos: Query<(&ChildOf, &mut Halo, &mut Sprite, &mut Transform, &mut Visibility)>,
    owners: Query<(AnyOf<(&Card, &Marker)>, &Transform, &ChildOf), Without<Halo>>,
    tables: Query<(&Highlights, &TableGame, &Layout)>,
    theme: Res<ActiveTheme>,
    (mut pictures, mut wake, time): (ResMut<PictureCache>, ResMut<Wake>, Res<Time>),
) {
    let mut images = EntityHashMap::default();
    for (child_of, mut halo, mut sprite, mut transform, mut visibility) in &mut halos {
        let Ok(((card, marker), owner, table)) = owners.get(child_of.parent()) else { continue };
        let Ok((highlights, game, layout)) = tables.get(table.parent()) else { continue };
        let size = surrounding(layout);
        let [solid, dashed] = &*images.entry(table.parent()).or_insert_with(|| {
            [Picture::Halo, Picture::DashedHalo].map(|picture| pictures.image(picture, size))
        });
        let card = card.map(|card| card.0);
        let held = card
            .and_then(|card| highlights.grip_on(card))
            .map(|(grip, index)| (grip.player, index));
        let suggested = highlights.suggested.iter().position(|&other| Some(other) == card);
        let (player, in_run) = held.or(suggested.map(|index| (0, index))).unzip();
        let is_open_end = |&pile: &PileId| match game.board().top(pile) {
            None => marker.is_some_and(|marker| marker.0 == pile),
            top => top == card,
        };
        let kind = match player {
            Some(player) => Some(Kind::Held(player)),
            None if highlights.landing.iter().any(is_open_end) => Some(Kind::Landing),
            None if highlights.destinations.iter().any(is_open_end) => Some(Kind::Destination),
            None => card.filter(|card| highlights.needed.contains(card)).map(|_| Kind::Needed),
        };
        let is_in_place = card.is_some() && game.board().rules().has(PileId::Place(0));
        let step = time.delta_secs() / FADE;
        halo.strength = (halo.strength + if kind.is_some() { step } else { -step }).clamp(0.0, 1.0);
        halo.kind = kind.unwrap_or(halo.kind);
        wake.next_frame_if(halo.strength != f32::from(u8::from(kind.is_some())));
        visibility.set_if_neq(if halo.strength > 0.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });

        // A held run has one outline around all its cards. A destination's outline lies under the
        // pile, so that it hides no rank.
        let (image, colour, z) = match halo.kind {
            Kind::Held(player) => (
                solid,
                Hands::colour(player, &theme.palette),
                in_run.map_or(transform.translation.z, |index| -0.5 - index as f32),
            ),
            Kind::Destination | Kind::Landing => (
                if halo.kind == Kind::Landing { solid } else { dashed },
                theme.palette.destination.into(),
                // A place lies over other cards, and its outline must show on them.
                if is_in_place { -0.5 } else { layer::UNDER_PILES - owner.translation.z },
            ),
            Kind::Needed => (solid, theme.palette.needed.into(), -0.5),
        };
        transform.set_if_neq(Transform::from_xyz(0.0, 0.0, z));
        show_image(&mut sprite, image.clone(), size, colour.with_alpha(halo.strength));
    }
}
