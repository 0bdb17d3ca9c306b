//! Measures a parsed SVG: where it paints, and how much time and memory that will take.

use filtra_types::Primitive;
use glam::Vec2;
use resvg::{
    tiny_skia::{self as skia, Transform},
    usvg::{Group, Node, Paint, Path},
};

use crate::theme::{error::Problem, limits, shapes::Rect};

/// resvg keeps a filter's layer within this many times the canvas's area.
const LARGEST_LAYER: f32 = 25.0;
/// The width in pixels at which the work is judged.
const USUAL_WIDTH: f32 = 200.0;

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

/// Checks nodes that will be drawn as `pictures` pictures, each of the size of `view`.
pub(super) fn check(
    nodes: &[Node],
    placing: Transform,
    view: Rect,
    pictures: u32,
) -> Result<(), Problem> {
    let mut job = Job { view: view.size(), coats: 0.0, most: pictures as f32 };
    nodes.iter().try_for_each(|node| job.node(node, placing, Layers { top: 1.0, all: 1.0 }))
}

/// A coat is the work of filling the picture once.
struct Job {
    view: Vec2,
    coats: f32,
    most: f32,
}

/// The buffers that are open, in pictures' areas.
#[derive(Clone, Copy)]
struct Layers {
    top: f32,
    all: f32,
}

impl Layers {
    fn with(self, top: f32, copies: f32) -> Result<Self, Problem> {
        let all = self.all + top * copies;
        limits::SVG_LAYERS.allow(if all.is_nan() { u64::MAX } else { all as u64 })?;
        Ok(Self { top, all })
    }
}

impl Job {
    fn add(&mut self, coats: f32) -> Result<(), Problem> {
        self.coats += coats.max(0.0);
        limits::SVG_WORK.allow((self.coats / self.most) as u64)
    }

    fn area(&self, rect: Option<skia::Rect>, placing: Transform) -> f32 {
        let rect = rect.and_then(|rect| placed(rect, placing));
        rect.map_or(0.0, |rect| (rect.size() / self.view).element_product())
    }

    /// How many pixels a unit of length comes to.
    fn pixels(&self, placing: Transform) -> f32 {
        let (across, down) = placing.get_scale();
        across.max(down) * USUAL_WIDTH / self.view.x
    }

    fn node(&mut self, node: &Node, placing: Transform, layers: Layers) -> Result<(), Problem> {
        match node {
            Node::Group(group) => self.group(group, placing, layers),
            Node::Text(text) => self.group(text.flattened(), placing, layers),
            Node::Path(path) => self.path(path, placing, layers),
            // A bitmap is decoded each time that it is drawn.
            Node::Image(image) => {
                let pixels = image.size().width() * image.size().height();
                self.add(pixels / USUAL_WIDTH.powi(2) + layers.top)
            }
        }
    }

    fn path(&mut self, path: &Path, placing: Transform, layers: Layers) -> Result<(), Problem> {
        let points = path.data().points();
        let area = self.area(Some(path.data().bounds()), placing).min(layers.top);
        self.add(area + 0.01 + points.len() as f32 / 500.0)?;
        if let Some(dashes) = path.stroke().and_then(|stroke| stroke.dasharray()) {
            let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            self.add(length / dashes.iter().sum::<f32>() * dashes.len() as f32 / 100.0)?;
        }
        let paints = path.fill().map(|fill| fill.paint());
        for paint in paints.into_iter().chain(path.stroke().map(|stroke| stroke.paint())) {
            // A pattern's tile is drawn whole, however little of it shows.
            if let Paint::Pattern(pattern) = paint {
                let (across, down) = placing.pre_concat(pattern.transform()).get_scale();
                let placing = Transform::from_scale(across, down);
                let size =
                    Vec2::new(pattern.rect().width() * across, pattern.rect().height() * down);
                let tile = (size / self.view).max(Vec2::splat(0.01)).element_product();
                self.add(tile)?;
                self.group(pattern.root(), placing, layers.with(tile, 1.0)?)?;
            }
        }
        Ok(())
    }

    fn group(&mut self, group: &Group, placing: Transform, layers: Layers) -> Result<(), Problem> {
        let placing = placing.pre_concat(group.transform());
        let mut layers = layers;
        if group.should_isolate() {
            let largest = if group.filters().is_empty() { layers.top } else { LARGEST_LAYER };
            let bounds = group.layer_bounding_box().map(|bounds| bounds.to_rect());
            let area = self.area(bounds, placing).min(largest);
            let steps = group.filters().iter().flat_map(|filter| filter.nodes());
            layers = layers.with(area, 1.0 + steps.clone().count() as f32)?;
            self.add(area * 2.0)?;
            for step in steps {
                self.add(area.max(0.001) * filter_coats(step, self.pixels(placing)))?;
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

fn filter_coats(step: &filtra_types::Node<Group>, pixels_a_unit: f32) -> f32 {
    match &step.primitive {
        Primitive::Turbulence(noise) => 20.0 * noise.num_octaves.max(1) as f32,
        Primitive::ConvolveMatrix(convolve) => 10.0 + 2.0 * convolve.kernel.len() as f32,
        Primitive::Morphology(by) => 10.0 + (by.radius_x + by.radius_y).max(0.0) * pixels_a_unit,
        Primitive::Merge(_) => 2.0 * step.inputs.len() as f32,
        _ => 20.0,
    }
}
