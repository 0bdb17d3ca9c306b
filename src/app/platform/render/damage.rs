//! Finds the part of the window that differs between two frames.

use bevy::prelude::*;

use super::quad::Quad;

/// A rectangle of whole pixels round every quad that has changed, or whose image is new.
pub fn damage(before: &[Quad], now: &[Quad], new_images: &[AssetId<Image>]) -> Rect {
    let is_same = |(old, new): &(&Quad, &Quad)| old == new;
    let behind = before.iter().zip(now).take_while(is_same).count();
    let (old, new) = (&before[behind..], &now[behind..]);
    let in_front = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
    let (old, new) = (&old[..old.len() - in_front], &new[..new.len() - in_front]);
    let redrawn = now.iter().filter(|quad| quad.image().is_some_and(|id| new_images.contains(&id)));
    let corners = old.iter().chain(new).chain(redrawn).flat_map(Quad::corners);
    let Rect { min, max } = corners.fold(Rect::EMPTY, |all, corner| all.union_point(corner));
    Rect { min: min.floor(), max: max.ceil() }
}

#[cfg(test)]
mod tests {
    use super::{super::quad::Paint, *};

    fn square(x: f32) -> Quad {
        Quad::filled(Rect::new(x, 0.0, x + 10.0, 10.0), LinearRgba::WHITE)
    }

    #[test]
    fn the_damage_covers_where_a_quad_was_and_where_it_is() {
        let before = [0.0, 20.0, 90.0].map(square);
        assert!(damage(&before, &before, &[]).is_empty());
        let moved = [0.0, 40.5, 90.0].map(square);
        assert_eq!(damage(&before, &moved, &[]), Rect::new(20.0, 0.0, 51.0, 10.0));
        assert_eq!(damage(&before, &before[..2], &[]), Rect::new(90.0, 0.0, 100.0, 10.0));
    }

    #[test]
    fn a_quad_that_has_not_moved_is_drawn_again_when_its_image_is_new() {
        let id = AssetId::default();
        let quads = [square(0.0), Quad { paint: Paint::Image { id, part: None }, ..square(20.0) }];
        assert_eq!(damage(&quads, &quads, &[id]), Rect::new(20.0, 0.0, 30.0, 10.0));
    }
}
