//! Measures the outline of a shape, which can take far longer to fill than its area suggests.
//!
//! The rasteriser goes down the picture row by row, and keeps each row's edges sorted. So it takes
//! one step for each row of each edge, and another wherever two edges cross.

use glam::Vec2;
use resvg::tiny_skia::{Path, PathSegment, Point, Transform};

use crate::theme::canvas::Rect;

/// The most cells across the grid on which crossings are counted.
const FINEST_GRID: f32 = 200.0;

/// The straight edges of a shape in pixels. A curve counts as the lines between its control
/// points, which are at least as long and cross at least as often.
pub(super) struct Edges(Vec<[Vec2; 2]>);

impl Edges {
    /// What lies outside `visible` is moved to its border, as the rasteriser does.
    pub(super) fn of(path: &Path, placing: Transform, visible: Rect) -> Self {
        let place = |mut point: Point| {
            placing.map_point(&mut point);
            Vec2::new(point.x, point.y).max(visible.min).min(visible.max)
        };
        let mut edges = Vec::with_capacity(path.points().len());
        let (mut start, mut last) = (Vec2::ZERO, Vec2::ZERO);
        for segment in path.segments() {
            let points: &[Point] = match segment {
                PathSegment::MoveTo(point) => {
                    edges.push([last, start]);
                    start = place(point);
                    last = start;
                    continue;
                }
                PathSegment::LineTo(end) => &[end],
                PathSegment::QuadTo(control, end) => &[control, end],
                PathSegment::CubicTo(first, second, end) => &[first, second, end],
                PathSegment::Close => {
                    edges.push([last, start]);
                    last = start;
                    continue;
                }
            };
            for point in points.iter().copied().map(place) {
                edges.push([last, point]);
                last = point;
            }
        }
        edges.push([last, start]);
        edges.retain(|[from, to]| from != to);
        Self(edges)
    }

    /// The total length of the edges, in pixels.
    pub(super) fn length(&self) -> f32 {
        self.0.iter().map(|[from, to]| (to - from).abs().max_element()).sum()
    }

    /// An approximate upper bound on the number of crossings: the pairs of edges that share a cell
    /// of a grid. Counting them takes one step for each pixel of [`Self::length`].
    pub(super) fn crossings(&self) -> f32 {
        let boxes = self.0.iter().map(|&[from, to]| Rect::from_corners(from, to));
        let Some(bounds) = boxes.reduce(Rect::union) else { return 0.0 };
        let finest = (self.0.len() as f32).sqrt().min(FINEST_GRID);
        let cells = bounds.size().min(Vec2::splat(finest)).ceil().max(Vec2::ONE);
        let scale = cells / bounds.size().max(Vec2::ONE);
        let mut counts = vec![0_u32; cells.element_product() as usize];
        let mut pairs = 0_u64;
        for edge in &self.0 {
            let [from, to] = edge.map(|point| (point - bounds.min) * scale);
            let steps = (to - from).abs().max_element().ceil().max(1.0);
            for step in 0..steps as u32 {
                let cell = from.lerp(to, (step as f32 + 0.5) / steps).min(cells - 1.0).as_uvec2();
                let count = &mut counts[(cell.y * cells.x as u32 + cell.x) as usize];
                pairs += u64::from(*count);
                *count += 1;
            }
        }
        pairs as f32
    }
}
