//! Counts the curves into which the SVG parser will split arcs and the outlines of strokes.
//!
//! The parser stays within a tenth of a unit of the true shape. So a few bytes that give an
//! enormous radius or width can become millions of curves.

use resvg::usvg::roxmltree::{Document, Node};
use svgtypes::{Length, LengthListParser, LengthUnit, PathParser, PathSegment};

/// The radius of a circle or a corner is a 32-bit number.
const LARGEST_RADIUS: f64 = f32::MAX as f64;

pub(super) struct Arcs {
    /// The largest length that 100% can mean in the file.
    largest_frame: f64,
    /// The largest length that 1em can mean.
    largest_font: f64,
}

impl Arcs {
    pub(super) fn within(document: &Document) -> Self {
        // Font sizes can multiply each other without limit, if the file sets any.
        let largest_font =
            if document.input_text().contains("font") { LARGEST_RADIUS } else { 12.0 };
        let unknown = Self { largest_frame: LARGEST_RADIUS, largest_font };
        let is_frame = |node: &Node| {
            matches!(node.tag_name().name(), "svg" | "symbol" | "use" | "marker" | "pattern")
        };
        let frames = document.descendants().filter(is_frame);
        let sizes = frames.flat_map(|frame| lengths(frame, &["width", "height", "viewBox"]));
        let size = |length: Length| match length.unit {
            LengthUnit::Percent if length.number <= 100.0 => 0.0,
            _ => unknown.upper_bound(length),
        };
        Self { largest_frame: sizes.map(size).fold(100.0, f64::max), ..unknown }
    }

    /// The largest number of units that a length can mean.
    fn upper_bound(&self, length: Length) -> f64 {
        const UNITS_IN_AN_INCH: f64 = 96.0;
        let unit = match length.unit {
            LengthUnit::None | LengthUnit::Px => 1.0,
            LengthUnit::Percent => self.largest_frame / 100.0,
            LengthUnit::Em | LengthUnit::Ex => self.largest_font,
            _ => UNITS_IN_AN_INCH,
        };
        length.number.abs() * unit
    }

    /// An upper bound on how many more curves than usual an element's arcs will have.
    pub(super) fn extra_curves(&self, node: Node) -> u64 {
        let curves = match node.tag_name().name() {
            "path" => {
                let paths = node.attributes().filter(|attribute| attribute.name() == "d");
                paths.map(|path| extra_in_path(path.value())).sum()
            }
            "circle" | "ellipse" | "rect" => {
                let radii = lengths(node, &["r", "rx", "ry"]);
                let radii = radii.map(|radius| self.upper_bound(radius));
                extra_in_circle(radii.fold(0.0, f64::max).min(LARGEST_RADIUS))
            }
            _ => 0.0,
        };
        curves as u64
    }
}

/// About how many more pieces than usual the outline of a stroke of this width has, for each byte
/// of its path. It is 0 for any stroke that fits on a card.
pub(super) fn extra_in_outline(width: &str) -> u64 {
    const WIDTH_A_PIECE: f64 = 20_000.0;
    let width = width.trim().parse().map_or(0.0, |width: Length| width.number);
    (width / WIDTH_A_PIECE) as u64
}

fn lengths<'a>(node: Node<'a, 'a>, names: &'a [&str]) -> impl Iterator<Item = Length> + 'a {
    let values = node.attributes().filter(|attribute| names.contains(&attribute.name()));
    values.flat_map(|it| LengthListParser::from(it.value()).map_while(Result::ok))
}

fn extra_in_circle(radius: f64) -> f64 {
    const USUAL: f64 = 16.0;
    ((12.0 * radius).powf(1.0 / 6.0) - USUAL).max(0.0)
}

fn extra_in_path(path: &str) -> f64 {
    if !path.contains(['a', 'A']) {
        return 0.0;
    }
    // No two points so far are further apart than `reach`.
    let (mut reach, mut curves) = (0.0, 0.0);
    for segment in PathParser::from(path).map_while(Result::ok) {
        reach += match segment {
            PathSegment::MoveTo { x, y, .. }
            | PathSegment::LineTo { x, y, .. }
            | PathSegment::CurveTo { x, y, .. }
            | PathSegment::SmoothCurveTo { x, y, .. }
            | PathSegment::Quadratic { x, y, .. }
            | PathSegment::SmoothQuadratic { x, y, .. }
            | PathSegment::EllipticalArc { x, y, .. } => x.abs() + y.abs(),
            PathSegment::HorizontalLineTo { x, .. } => x.abs(),
            PathSegment::VerticalLineTo { y, .. } => y.abs(),
            PathSegment::ClosePath { .. } => 0.0,
        };
        if let PathSegment::EllipticalArc { rx, ry, .. } = segment {
            let (long, short) = (rx.abs().max(ry.abs()), rx.abs().min(ry.abs()));
            // Radii that are too small to join the arc's ends are enlarged until they do.
            if short > 0.0 {
                curves += extra_in_circle(long * (reach / short).max(1.0));
            }
        }
    }
    curves
}
