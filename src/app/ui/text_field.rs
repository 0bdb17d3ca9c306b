//! The widget of a text field, and where its characters lie.

use bevy::{prelude::*, text::ComputedTextBlock};

use super::{
    kit::{RADIUS, block, note, row, text},
    stack::Screens,
    view::View,
    widget::{Tag, TextStyle, Tone, Widget},
};
use crate::{
    app::{
        base::{
            edited_text::EditedText,
            frame::{AddToStage, Phase},
            viewport::Viewport,
        },
        input::{controls::Placed, drag_area::DragArea},
    },
    language::Words,
};

const CARET_WIDTH: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<FieldLayout>().add_to(Phase::React, measure);
}

/// Marks the node that shows a field's text.
#[derive(Component)]
pub struct FieldText;

/// The open screen's field in the last layout, in pixels of the interface.
#[derive(Resource, Default)]
pub struct FieldLayout {
    /// Where the text starts in the window.
    start: f32,
    /// How far each place between two characters is from the start.
    places: Vec<f32>,
    /// How far a text that is too long has been moved to the left, to keep the caret in sight.
    shift: f32,
}

impl FieldLayout {
    /// The place in the text that is nearest to this distance from the window's left edge.
    pub fn place_at(&self, x: f32) -> usize {
        let distance = |place: &usize| (self.start + self.places[*place] - x).abs();
        (0..self.places.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    /// Text that was typed in this frame has not been laid out, and its places are then too few.
    fn offset_of(&self, place: usize) -> f32 {
        self.places.get(place).or(self.places.last()).copied().unwrap_or(0.0)
    }
}

/// A box with a sign and then the text, or the placeholder while there is none. The caret does not
/// blink, so that the game can sleep.
pub fn text_field(
    view: &View,
    sign: Widget,
    typed: &EditedText,
    style: TextStyle,
    placeholder: Words,
) -> Widget {
    let layout = view.get::<FieldLayout>();
    let height = (style.pixels() * 1.3).round();
    let from = |left: f32, widget: Widget| {
        widget.pinned([px(left - layout.shift + CARET_WIDTH / 2.0), auto(), auto(), auto()])
    };
    let [start, end] =
        [typed.selection().start, typed.selection().end].map(|it| layout.offset_of(it));
    let mark = |width: f32| block().width(width).height(height).filled(Tone::Accent, 1.0);
    let line = row(
        0.0,
        [
            from(start.min(end), mark((end - start).abs()).fade(0.8)),
            from(0.0, text(Words::verbatim(typed.as_str()), style).tagged(Tag::FieldText)),
            from(layout.offset_of(typed.caret()) - CARET_WIDTH / 2.0, mark(CARET_WIDTH)),
        ],
    );
    let line = line
        .with(typed.is_empty().then(|| note(placeholder).padded(6.0, 0.0)))
        .grow()
        .height(height)
        .styled(|node| node.overflow = Overflow::clip_x());
    let has_keys = view.get::<Screens>().current().is_some_and(|open| open.focus.is_none());
    row(4.0, [sign, line])
        .padded(10.0, 0.0)
        .filled(Tone::Bar, RADIUS)
        .outlined(if has_keys && !typed.is_empty() { Tone::Accent } else { Tone::Line }, 1.0)
        .tagged(Tag::Drag(DragArea::TextField))
}

fn measure(
    mut layout: ResMut<FieldLayout>,
    texts: Query<(&Text, &ComputedTextBlock, &ChildOf, Placed), With<FieldText>>,
    nodes: Query<Placed>,
    (screens, viewport): (Res<Screens>, Res<Viewport>),
) {
    let field = screens.current().and_then(|open| open.screen.text_field());
    let (Some(field), Ok((text, block, line, placed))) = (field, texts.single()) else {
        *layout = FieldLayout::default();
        return;
    };
    layout.start = placed.bounds().min.x / viewport.unit;
    layout.places = places_in(text, block).map(|x| x / viewport.unit).collect();
    let width = nodes.get(line.parent()).map_or(0.0, |it| it.bounds().width() / viewport.unit);
    let room = (width - CARET_WIDTH).max(0.0);
    let caret = layout.offset_of(field.text().caret());
    let overhang = layout.places.iter().copied().fold(0.0, f32::max) - room;
    layout.shift = layout.shift.clamp(caret - room, caret).min(overhang).max(0.0);
}

/// Where each character starts, and then where the last one ends, in device pixels.
fn places_in(text: &str, block: &ComputedTextBlock) -> impl Iterator<Item = f32> {
    let (mut clusters, mut x) = (Vec::new(), 0.0);
    for run in block.buffer().lines().flat_map(|line| line.runs()) {
        for cluster in run.visual_clusters() {
            let (left, right) = (x, x + cluster.advance());
            let sides = if cluster.is_rtl() { (right, left) } else { (left, right) };
            clusters.push((cluster.text_range(), sides));
            x = right;
        }
    }
    let sides_at = |byte| clusters.iter().find(|it| it.0.contains(&byte)).map_or((x, x), |it| it.1);
    let sides: Vec<(f32, f32)> = text.char_indices().map(|(byte, _)| sides_at(byte)).collect();
    let end = sides.last().map_or(0.0, |last| last.1);
    sides.into_iter().map(|it| it.0).chain([end])
}
