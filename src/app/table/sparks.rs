//! Small pictures that fly out from a point and fade, for rewards and fireworks.

use std::f32::consts::TAU;

use bevy::{math::ops, prelude::*};

use super::{
    drawing::{show_image, surrounding},
    layer,
};
use crate::app::base::{
    art::{cache::PictureCache, picture::Picture},
    frame::{AddToStage, Phase},
    layout::Layout,
    sleep::Wake,
    viewport::to_world,
};

/// The size of the largest spark, in card widths.
const LARGEST: f32 = 0.34;
/// How far a spark falls in its life, as a share of how far it flies.
const FALL: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, fly);
}

#[derive(Component)]
#[require(Sprite)]
pub struct Spark {
    picture: Picture,
    colour: Color,
    origin: Vec2,
    /// Where it flies to, in card widths from its origin.
    flight: Vec2,
    /// Its size, as a multiple of the picture's, at the start and at the end.
    scales: [f32; 2],
    /// The angle by which it turns in its life.
    spin: f32,
    life: f32,
    age: f32,
}

impl Spark {
    /// A card's outline, which widens from the card at this point.
    pub fn ripple(origin: Vec2, colour: Color) -> Self {
        let (picture, flight, scales) = (Picture::Halo, Vec2::ZERO, [1.0, 1.3]);
        Self { picture, colour, origin, flight, scales, spin: 0.0, life: 0.5, age: 0.0 }
    }
}

/// Sparks that fly out evenly in all directions.
pub struct Burst {
    pub origin: Vec2,
    pub count: u8,
    /// How far the fastest spark flies, in card widths.
    pub reach: f32,
    /// The seconds for which the sparks last.
    pub life: f32,
    pub picture: Picture,
    pub colour: Color,
}

impl Burst {
    pub fn spawn(self, table: Entity, commands: &mut Commands) {
        let Self { origin, count, reach, life, picture, colour } = self;
        for number in 0..count {
            let angle = TAU * (f32::from(number) + rand::random::<f32>()) / f32::from(count);
            let scale = rand::random_range(0.6..1.0);
            let spark = Spark {
                picture: picture.clone(),
                colour,
                origin,
                flight: Vec2::from_angle(angle) * reach * rand::random_range(0.65..1.0),
                scales: [scale, scale * 0.6],
                spin: rand::random_range(-1.5..1.5),
                life: life * rand::random_range(0.8..1.0),
                age: 0.0,
            };
            commands.spawn((spark, ChildOf(table)));
        }
    }
}

fn fly(
    mut commands: Commands,
    mut sparks: Query<(Entity, &mut Spark, &mut Sprite, &mut Transform, &ChildOf)>,
    layouts: Query<&Layout>,
    (mut pictures, mut wake, time): (ResMut<PictureCache>, ResMut<Wake>, Res<Time>),
) {
    for (entity, mut spark, mut sprite, mut transform, table) in &mut sparks {
        wake.next_frame_if(true);
        let share = spark.age / spark.life;
        spark.age += time.delta_secs();
        let Some(layout) = layouts.get(table.parent()).ok().filter(|_| share < 1.0) else {
            commands.entity(entity).despawn();
            continue;
        };
        let size = match spark.picture {
            Picture::Halo => surrounding(layout),
            _ => Vec2::splat(LARGEST * layout.card.x).round(),
        };
        let flown = 1.0 - ops::exp(-5.0 * share);
        let fall = Vec2::Y * spark.flight.length() * FALL * share * share;
        let at = spark.origin + (spark.flight * flown + fall) * layout.card.x;
        let image = pictures.image(spark.picture.clone(), size);
        show_image(&mut sprite, image, size, spark.colour.with_alpha((2.0 - 2.0 * share).min(1.0)));
        *transform = Transform {
            translation: to_world(at, layer::SPARKS),
            rotation: Quat::from_rotation_z(spark.spin * share),
            scale: Vec2::splat(spark.scales[0].lerp(spark.scales[1], flown)).extend(1.0),
        };
    }
}
