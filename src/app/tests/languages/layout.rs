//! Finds the text on the screen that is not translated, or that does not fit.

use bevy::{
    prelude::*,
    text::TextLayoutInfo,
    ui::{CalculatedClip, UiGlobalTransform},
};

use crate::app::{
    base::viewport::Viewport, input::control_id::ControlId, tests::table::Table,
    ui::scroll::Scrolled,
};

/// A line of text is taller than its letters, so it may reach this far out of its place.
const SLACK: Vec2 = Vec2::new(1.5, 3.0);

/// What is printed on keys and gamepads.
const PRINTED: [&str; 5] = ["LB", "RB", "LS", "RS", "RT"];

fn place(node: EntityRef) -> Rect {
    let (size, at) =
        (node.get::<ComputedNode>().unwrap().size, node.get::<UiGlobalTransform>().unwrap());
    Rect::from_center_size(at.translation, size)
}

fn overlaps(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().cmpgt(2.0 * SLACK).all()
}

/// A text or an icon.
struct Piece {
    name: String,
    ink: Rect,
    /// The nearest ancestor that is placed by itself, such as a screen or a message.
    layer: Entity,
}

impl Table {
    /// The texts that have a word without accents. Under the pseudo-language, those are untranslated.
    pub fn plain_words(&mut self, names: &[String]) -> Vec<String> {
        let mut all = [self.words(), self.spoken(), vec![self.title().to_owned()]].concat();
        let world = self.app.world_mut();
        let mut nodes = world.query::<&bevy::a11y::AccessibilityNode>();
        all.extend(nodes.iter(world).filter_map(|node| node.description().map(str::to_owned)));
        all.retain(|text| {
            let text = names.iter().fold(text.clone(), |text, name| text.replace(name, ""));
            let mut words = text.split(|it: char| !it.is_ascii_alphabetic());
            words.any(|word| word.len() > 1 && !PRINTED.contains(&word))
        });
        all
    }

    /// Each text that leaves its box or the window, or that runs into another.
    pub fn misfits(&mut self) -> Vec<String> {
        let window = Rect::from_corners(Vec2::ZERO, self.get::<Viewport>().size);
        let world = self.app.world_mut();
        let nodes = Vec::from_iter(
            world.query_filtered::<Entity, Or<(With<Text>, With<ImageNode>)>>().iter(world),
        );
        let (mut pieces, mut misfits) = (Vec::<Piece>::new(), Vec::new());
        for node in nodes.into_iter().map(|entity| world.entity(entity)) {
            let ancestors = || {
                std::iter::successors(Some(node), |it| {
                    Some(world.entity(it.get::<ChildOf>()?.parent()))
                })
            };
            let is_pinned =
                |it: &EntityRef| it.get::<Node>().unwrap().position_type == PositionType::Absolute;
            let layer = ancestors().find(is_pinned).unwrap().id();
            let (mut name, mut ink) = ("a picture".to_owned(), place(node));
            if let Some((text, glyphs)) = node.get::<Text>().zip(node.get::<TextLayoutInfo>()) {
                (name, ink) =
                    (format!("{:.40}", text.0), Rect::from_corners(ink.min, ink.min + glyphs.size));
                let (mut is_scrolled, inner) =
                    (false, Rect { min: ink.min + SLACK, max: ink.max - SLACK });
                let mut boxes = Vec::new();
                for ancestor in ancestors() {
                    is_scrolled |= ancestor.contains::<Scrolled>();
                    let is_filled =
                        ancestor.get::<BackgroundColor>().is_some_and(|it| it.0.alpha() > 0.0);
                    let is_box = is_filled
                        || ancestor.contains::<ControlId>()
                        || ancestor.contains::<Scrolled>();
                    boxes.extend(is_box.then_some((place(ancestor), is_scrolled)));
                }
                let leaves = |(around, is_scrolled): (Rect, bool)| {
                    let is_out = inner.min.cmplt(around.min) | inner.max.cmpgt(around.max);
                    is_out.x || (is_out.y && !is_scrolled)
                };
                if !text.0.is_empty()
                    && boxes.into_iter().chain([(window, is_scrolled)]).any(leaves)
                {
                    misfits.push(format!("\"{name}\" leaves its box"));
                }
            }
            let ink = node.get::<CalculatedClip>().map_or(ink, |it| it.clip.intersect(ink));
            let under = pieces
                .iter()
                .find(|it| it.layer == layer && it.name != name && overlaps(it.ink, ink));
            misfits.extend(under.map(|it| format!("\"{name}\" runs into \"{}\"", it.name)));
            pieces.push(Piece { name, ink, layer });
        }
        misfits
    }
}
