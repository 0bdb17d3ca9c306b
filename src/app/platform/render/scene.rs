//! Lists the quads of a frame, from Bevy's sprites and interface nodes.

use bevy::{
    ecs::query::QueryData,
    math::Affine2,
    prelude::*,
    sprite::Anchor,
    text::TextLayoutInfo,
    ui::{CalculatedClip, UiStack},
};

use super::quad::{Paint, Quad};

/// A shadow fades out over this many of its blur radii, where the radius is a standard deviation.
const SHADOW_REACH: f32 = 2.35;

#[derive(QueryData)]
pub struct UiNode {
    layout: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
    fill: &'static BackgroundColor,
    border: &'static BorderColor,
    outline: Option<&'static Outline>,
    shadow: Option<&'static BoxShadow>,
    image: Option<&'static ImageNode>,
    text: Option<(&'static TextLayoutInfo, &'static TextColor)>,
}

/// The quads from the back to the front. The backdrop fills the window, the sprites lie on it, and
/// the interface lies over them.
pub fn quads(
    window: Single<&Window>,
    backdrop: Res<ClearColor>,
    sprites: Query<(Entity, &Sprite, &Anchor, &GlobalTransform)>,
    (parents, visibilities): (Query<&ChildOf>, Query<&Visibility>),
    (nodes, stack): (Query<UiNode>, Res<UiStack>),
) -> Vec<Quad> {
    let is_visible = |entity| {
        let family = [entity].into_iter().chain(parents.iter_ancestors(entity));
        let stated = visibilities.iter_many(family).find(|it| **it != Visibility::Inherited);
        stated != Some(&Visibility::Hidden)
    };
    let mut sprites: Vec<_> = sprites.iter().filter(|sprite| is_visible(sprite.0)).collect();
    sprites.sort_by(|one, other| one.3.translation().z.total_cmp(&other.3.translation().z));
    let whole = Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2());
    let mut quads = vec![Quad::filled(whole, backdrop.0.with_alpha(1.0).into())];
    for (_, sprite, anchor, transform) in sprites {
        quads.extend(sprite_quad(sprite, anchor, transform));
    }
    for node in nodes.iter_many(&stack.uinodes).filter(|node| !node.layout.is_empty()) {
        add_node(&node, &mut quads);
    }
    quads.retain(|quad| quad.colour.alpha > 0.0 && quad.size.min_element() > 0.0);
    quads
}

fn sprite_quad(sprite: &Sprite, anchor: &Anchor, transform: &GlobalTransform) -> Option<Quad> {
    let (size, world) = (sprite.custom_size?, transform.affine());
    // In Bevy's world, y points up.
    let flip = |vector: Vec3A| Vec2::new(vector.x, -vector.y);
    let placed = Affine2::from_cols(flip(world.x_axis), -flip(world.y_axis), flip(world.w_axis));
    Some(Quad {
        transform: placed * Affine2::from_translation(anchor.0 * size * Vec2::new(-1.0, 1.0)),
        size,
        clip: None,
        colour: sprite.color.into(),
        paint: Paint::Image { id: sprite.image.id(), part: sprite.rect },
    })
}

fn add_node(node: &UiNodeItem, quads: &mut Vec<Quad>) {
    let mut add = |centre: Vec2, size: Vec2, colour: Color, paint: Paint| {
        quads.push(Quad {
            transform: Affine2::from(node.transform) * Affine2::from_translation(centre),
            size,
            clip: node.clip.map(|clip| clip.clip),
            colour: colour.into(),
            paint,
        });
    };
    let layout = node.layout;
    let (size, radius, width) =
        (layout.size, layout.border_radius.top_left, layout.border.min_inset);
    let pixels = |length: Val| match length {
        Val::Px(length) => length / layout.inverse_scale_factor,
        _ => 0.0,
    };
    for shadow in node.shadow.iter().flat_map(|all| all.iter()) {
        let reach = (SHADOW_REACH * pixels(shadow.blur_radius)).max(0.5);
        let offset = Vec2::new(pixels(shadow.x_offset), pixels(shadow.y_offset));
        add(offset, size + 2.0 * reach, shadow.color, Paint::Shadow { reach });
    }
    let inner_radius = (radius - width.max_element()).max(0.0);
    add(Vec2::ZERO, size - 2.0 * width, node.fill.0, Paint::Fill { radius: inner_radius });
    if width != Vec2::ZERO {
        add(Vec2::ZERO, size, node.border.left, Paint::Ring { radius, width });
    }
    if let Some(outline) = node.outline {
        let (radius, width) = (layout.outline_radius().top_left, Vec2::splat(layout.outline_width));
        add(Vec2::ZERO, layout.outlined_node_size(), outline.color, Paint::Ring { radius, width });
    }
    let content = layout.content_box();
    if let Some(image) = node.image {
        let paint = Paint::Image { id: image.image.id(), part: image.rect };
        add(content.center(), content.size(), image.color, paint);
    }
    let Some((text, ink)) = node.text else { return };
    for glyph in &text.glyphs {
        let atlas = &glyph.atlas_info;
        let colour = if atlas.is_alpha_mask { ink.0 } else { Color::WHITE };
        let paint = Paint::Image { id: atlas.texture, part: Some(atlas.rect) };
        add(content.min + glyph.position, atlas.rect.size(), colour, paint);
    }
}
