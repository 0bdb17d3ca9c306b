//! Measures a parsed SVG: where it paints, and how much time and memory drawing it will take.
//!
//! Time is counted in *coats*, as in coats of paint. One coat is the time needed to fill a picture
//! of the usual size with one colour.

use filtra_types::Primitive;
use glam::Vec2;
use resvg::{
    tiny_skia::{self as skia, PathStroker, Transform},
    usvg::{BaseGradient, ColorInterpolation, Group, Node, Paint, Path, Pattern, Stroke},
};

use super::edges::Edges;
use crate::theme::{
    canvas::{Rect, fit},
    error::Problem,
    limits,
};

/// The size in pixels at which the cost is estimated.
const USUAL_SIZE: Vec2 = Vec2::new(200.0, 280.0);
/// resvg limits a filter's layer to this many picture sizes on each side of the picture.
const FILTER_REACH: f32 = 2.0;
/// The area of the largest such layer, as a multiple of the picture's area.
const LARGEST_LAYER: f32 = (1.0 + 2.0 * FILTER_REACH) * (1.0 + 2.0 * FILTER_REACH);

/// How many shapes, points, dashes and so on take as long as one coat.
const SHAPES_A_COAT: f32 = 100.0;
const HIDDEN_SHAPES_A_COAT: f32 = 1_000.0;
const HIDDEN_GROUPS_A_COAT: f32 = 5_000.0;
const POINTS_A_COAT: f32 = 500.0;
const HIDDEN_POINTS_A_COAT: f32 = 50_000.0;
const DASHES_A_COAT: f32 = 100.0;
const EDGE_PIXELS_A_COAT: f32 = 5_000.0;
const CROSSINGS_A_COAT: f32 = 50_000.0;
const STOPS_A_COAT: f32 = 500.0;
const DECODED_PIXELS_A_COAT: f32 = 40_000.0;

/// The coats that it takes to cover a picture with a bitmap or a pattern, and with a layer.
const RESAMPLING_COATS: f32 = 10.0;
const LAYER_COATS: f32 = 2.0;

fn placed(rect: skia::Rect, placing: Transform) -> Option<Rect> {
    let rect = rect.transform(placing)?;
    Some(Rect::new(rect.left(), rect.top(), rect.right(), rect.bottom()))
}

/// The box around what a node shows. resvg's own includes what is invisible or clipped away.
pub(super) fn extent(node: &Node, placing: Transform) -> Option<Rect> {
    match node {
        Node::Group(group) => group_extent(group, placing),
        Node::Text(text) => group_extent(text.flattened(), placing),
        Node::Image(image) if image.is_visible() => placed(image.bounding_box(), placing),
        Node::Path(path) if path.is_visible() => {
            let is_stroked = path.stroke().is_some_and(|stroke| stroke.opacity().get() > 0.0);
            let is_filled = path.fill().is_some_and(|fill| fill.opacity().get() > 0.0);
            let bounds = if is_stroked { path.stroke_bounding_box() } else { path.bounding_box() };
            placed(bounds.filter(|_| is_stroked || is_filled)?, placing)
        }
        _ => None,
    }
}

fn group_extent(group: &Group, placing: Transform) -> Option<Rect> {
    let placing = placing.pre_concat(group.transform());
    let parts = group.children().iter().filter_map(|node| extent(node, placing));
    let all = parts.reduce(Rect::union).filter(|_| group.opacity().get() > 0.0)?;
    match group.clip_path() {
        Some(clip) => all.within(group_extent(clip.root(), placing.pre_concat(clip.transform()))?),
        None => Some(all),
    }
}

/// Whether what lies outside a picture's frame is drawn.
#[derive(Clone, Copy)]
pub(super) enum Overflow {
    /// The picture fills the canvas.
    Hidden,
    /// The picture may be a small part of the canvas, as a pip is.
    Drawn,
}

/// The coats that it takes to draw the nodes as one picture, whose frame is `view`.
pub(super) fn coats(
    nodes: &[Node],
    placing: Transform,
    view: Rect,
    overflow: Overflow,
) -> Result<f32, Problem> {
    let picture = Rect::sized(USUAL_SIZE);
    let placing = fit(view, picture, false).pre_concat(placing);
    let margin = match overflow {
        Overflow::Hidden => 0.0,
        Overflow::Drawn => 10.0,
    };
    let visible = surrounding(picture, margin);
    let mut estimator = Estimator { coats: 0.0, filtered: surrounding(visible, FILTER_REACH) };
    let layers = Layers { top: 1.0, all: 1.0, visible };
    nodes.iter().try_for_each(|node| estimator.node(node, placing, layers))?;
    Ok(estimator.coats)
}

/// A rectangle with a margin of `pictures` picture sizes on each side.
fn surrounding(rect: Rect, pictures: f32) -> Rect {
    Rect::from_corners(rect.min - USUAL_SIZE * pictures, rect.max + USUAL_SIZE * pictures)
}

/// The area of a rectangle, as a multiple of the picture's area.
fn area(rect: Rect) -> f32 {
    (rect.size() / USUAL_SIZE).element_product()
}

/// The number of pixels in one unit of length.
fn pixels(placing: Transform) -> f32 {
    let (across, down) = placing.get_scale();
    across.max(down)
}

struct Estimator {
    coats: f32,
    /// The pixels that the layer of a filter can cover.
    filtered: Rect,
}

/// The buffers that are open.
#[derive(Clone, Copy)]
struct Layers {
    /// The area of the layer that is being drawn on, as a multiple of the picture's area. `all` is
    /// the total for every layer.
    top: f32,
    all: f32,
    /// The pixels that the top one can cover.
    visible: Rect,
}

impl Layers {
    fn with(self, top: f32, copies: f32) -> Result<Self, Problem> {
        let all = self.all + top * copies;
        limits::SVG_LAYERS.allow(if all.is_nan() { u64::MAX } else { all as u64 })?;
        Ok(Self { top, all, ..self })
    }

    /// How much of the top layer a box covers, or `None` if it misses that.
    fn covered_by(self, rect: skia::Rect, placing: Transform) -> Option<f32> {
        // A box that is too large to place covers everything.
        let part = placed(rect, placing).unwrap_or(self.visible).within(self.visible)?;
        Some(area(part).min(self.top))
    }
}

impl Estimator {
    fn add(&mut self, coats: f32) -> Result<(), Problem> {
        self.coats += coats.max(0.0);
        limits::SVG_WORK.allow(self.coats as u64)
    }

    fn node(&mut self, node: &Node, placing: Transform, layers: Layers) -> Result<(), Problem> {
        match node {
            Node::Group(group) => self.group(group, placing, layers),
            Node::Text(text) => self.group(text.flattened(), placing, layers),
            Node::Path(path) => self.path(path, placing, layers),
            // A bitmap is decoded each time that it is drawn.
            Node::Image(image) => {
                let pixels = image.size().width() * image.size().height();
                let bounds = image.size().to_rect(0.0, 0.0);
                let covered = bounds.and_then(|bounds| layers.covered_by(bounds, placing));
                self.add(
                    pixels / DECODED_PIXELS_A_COAT + covered.unwrap_or(0.0) * RESAMPLING_COATS,
                )?;
                self.add(1.0 / SHAPES_A_COAT)
            }
        }
    }

    fn path(&mut self, path: &Path, placing: Transform, layers: Layers) -> Result<(), Problem> {
        if let Some(fill) = path.fill() {
            self.fill(path.data(), fill.paint(), placing, layers)?;
        }
        if let Some(stroke) = path.stroke() {
            self.stroke(path.data(), stroke, placing, layers)?;
        }
        self.add(1.0 / HIDDEN_SHAPES_A_COAT)
    }

    /// A stroke is drawn by filling its outline. The cost of each step is added before the step is
    /// taken, so that measuring an expensive stroke stops early.
    fn stroke(
        &mut self,
        line: &skia::Path,
        stroke: &Stroke,
        placing: Transform,
        layers: Layers,
    ) -> Result<(), Problem> {
        let detail = PathStroker::compute_resolution_scale(&placing);
        let bounds = line.bounds();
        let reach = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].map(f32::abs);
        let reach = reach.into_iter().fold(0.0, f32::max) * detail;
        let each_point = stroking_coats(stroke.width().get() * detail, reach);
        self.add(line.points().len() as f32 * each_point)?;
        if let Some(dashes) = stroke.dasharray() {
            let length: f32 = line.points().windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            // Closing a line can double its length.
            let repeats = 1.0 + 2.0 * length / dashes.iter().sum::<f32>();
            let count = repeats * dashes.len() as f32 / 2.0;
            self.add(count * (1.0 / DASHES_A_COAT + each_point))?;
        }
        let pen = stroke.to_tiny_skia();
        let dashed = pen.dash.as_ref().and_then(|dash| line.dash(dash, detail));
        match dashed.as_ref().unwrap_or(line).stroke(&pen, detail) {
            Some(outline) => self.fill(&outline, stroke.paint(), placing, layers),
            None => Ok(()),
        }
    }

    fn fill(
        &mut self,
        shape: &skia::Path,
        paint: &Paint,
        placing: Transform,
        layers: Layers,
    ) -> Result<(), Problem> {
        let points = shape.points().len() as f32;
        let covered = layers.covered_by(shape.bounds(), placing);
        self.add(points / HIDDEN_POINTS_A_COAT)?;
        if covered.is_some() {
            self.add(1.0 / SHAPES_A_COAT + points / POINTS_A_COAT)?;
            let edges = Edges::of(shape, placing, layers.visible);
            self.add(edges.length() / EDGE_PIXELS_A_COAT)?;
            self.add(edges.crossings() / CROSSINGS_A_COAT)?;
        }
        let covered = covered.unwrap_or(0.0);
        match paint {
            Paint::Color(_) => self.add(covered),
            Paint::LinearGradient(gradient) => self.add(gradient_coats(gradient, covered)),
            Paint::RadialGradient(gradient) => self.add(gradient_coats(gradient, covered)),
            Paint::Pattern(pattern) => {
                self.add(covered * RESAMPLING_COATS)?;
                self.tile(pattern, placing, layers)
            }
        }
    }

    /// A pattern's tile is drawn whole, however little of it shows.
    fn tile(
        &mut self,
        pattern: &Pattern,
        placing: Transform,
        layers: Layers,
    ) -> Result<(), Problem> {
        let (across, down) = placing.pre_concat(pattern.transform()).get_scale();
        let size = Vec2::new(pattern.rect().width() * across, pattern.rect().height() * down);
        let visible = Rect::sized(size.max(USUAL_SIZE / 100.0));
        self.add(area(visible))?;
        let layers = Layers { visible, ..layers.with(area(visible), 1.0)? };
        self.group(pattern.root(), Transform::from_scale(across, down), layers)
    }

    fn group(&mut self, group: &Group, placing: Transform, layers: Layers) -> Result<(), Problem> {
        let placing = placing.pre_concat(group.transform());
        let mut layers = layers;
        self.add(1.0 / HIDDEN_GROUPS_A_COAT)?;
        if group.should_isolate() {
            let mut room = layers;
            if !group.filters().is_empty() {
                room = Layers {
                    top: LARGEST_LAYER,
                    visible: layers.visible.union(self.filtered),
                    ..room
                };
            }
            let bounds = group.layer_bounding_box();
            let Some(area) = bounds.and_then(|it| room.covered_by(it.to_rect(), placing)) else {
                return Ok(());
            };
            let steps = group.filters().iter().flat_map(|filter| filter.nodes());
            layers = room.with(area, 1.0 + steps.clone().count() as f32)?;
            self.add(1.0 / SHAPES_A_COAT + area * LAYER_COATS)?;
            for step in steps {
                self.add(area.max(0.001) * filter_coats(step, pixels(placing)))?;
                if let Primitive::Image(image) = &step.primitive {
                    self.group(image, placing, layers)?;
                }
            }
        }
        let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
        let clips = clips.map(|clip| (clip.root(), placing.pre_concat(clip.transform())));
        let masks = std::iter::successors(group.mask(), |mask| mask.mask());
        let mut covers = layers;
        for (cover, placing) in clips.chain(masks.map(|mask| (mask.root(), placing))) {
            covers = covers.with(layers.top, 1.0)?;
            self.add(layers.top * 2.0)?;
            self.group(cover, placing, covers)?;
        }
        group.children().iter().try_for_each(|node| self.node(node, placing, layers))
    }
}

/// The cost of outlining a stroke at one of its points, given its width and its distance from the
/// origin in pixels. A curve is split until its outline is accurate to a quarter of a pixel. That
/// takes thousands of pieces when the numbers are too large for 32-bit floats to be so exact.
fn stroking_coats(width: f32, reach: f32) -> f32 {
    const EXACT_PIXELS: f32 = 4e6;
    let for_size = width / EXACT_PIXELS + (reach / EXACT_PIXELS).powi(2);
    1.0 / POINTS_A_COAT + for_size.min(50.0)
}

/// Each pixel is compared with every stop.
fn gradient_coats(gradient: &BaseGradient, area: f32) -> f32 {
    // resvg imitates linear light by adding stops.
    let is_linear = gradient.color_interpolation() == ColorInterpolation::LinearRGB;
    let stops = gradient.stops().len() as f32 * if is_linear { 32.0 } else { 1.0 };
    stops / STOPS_A_COAT + area * (2.0 + stops / 10.0)
}

fn filter_coats(step: &filtra_types::Node<Group>, pixels_a_unit: f32) -> f32 {
    match &step.primitive {
        Primitive::Turbulence(noise) => 20.0 * noise.num_octaves.max(1) as f32,
        Primitive::ConvolveMatrix(convolve) => 10.0 + 2.0 * convolve.kernel.len() as f32,
        Primitive::Morphology(by) => 10.0 + (by.radius_x + by.radius_y).max(0.0) * pixels_a_unit,
        Primitive::Merge(_) => 2.0 * step.inputs.len() as f32,
        _ => 20.0,
    }
}
