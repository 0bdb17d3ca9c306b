//! Small SVGs that would take minutes to read or to draw.

use super::*;

const PICTURE_LIMIT: &str = "5,000 coats of paint for a picture";
const THEME_LIMIT: &str = "30,000 coats of paint for a theme";

fn with_back(content: &str) -> Home {
    let home = Home::with(r#"(back: "art.svg")"#);
    home.add("art.svg", svg(content));
    home
}

/// Points all over the card, in no order.
fn scribble(points: u32) -> String {
    (0..points).map(|at| format!("{} {} ", at * 37 % 50, at * at.min(9_999) % 71)).collect()
}

fn coats(count: usize) -> String {
    "<rect width='50' height='70'/>".repeat(count)
}

fn gradient(stops: usize) -> String {
    let stop = |at| format!("<stop offset='{}'/>", at as f32 / stops as f32);
    format!("<linearGradient id='g'>{}</linearGradient>", (0..stops).map(stop).collect::<String>())
}

#[test]
fn an_outline_may_take_only_so_long_to_fill() {
    let dashes = |length: f32| {
        format!(
            "<path d='M5 5L45 65' stroke='red' stroke-width='30' stroke-linecap='round' \
             stroke-dasharray='{length}'/>"
        )
    };
    let path = |points, style: &str| format!("<path {style} d='M{}'/>", scribble(points));
    let stroked = "fill='none' stroke='red'";
    let magnified = format!("<path {stroked} transform='scale(1e7)' d='M0 0C{}'/>", scribble(300));
    for slow in [dashes(0.001), path(100_000, ""), path(30_000, stroked), magnified] {
        with_back(&slow).assert_refused(PICTURE_LIMIT);
    }
    for ordinary in [dashes(0.5), path(2_000, ""), path(2_000, stroked)] {
        with_back(&ordinary).load("mine");
    }
}

#[test]
fn text_may_take_only_so_long_to_lay_out() {
    let spans = |count| format!("<text y='9'>{}</text>", "<tspan>a</tspan>".repeat(count));
    let along_a_path = format!(
        "<path id='p' d='M{}'/><text><textPath href='#p'>{}</textPath></text>",
        scribble(100_000),
        "a".repeat(5_000)
    );
    let reused = format!("<g id='t'>{}</g>{}", spans(500), "<use href='#t'/>".repeat(20));
    let one_long_line = format!("<text>{}</text>", "a".repeat(90_000));
    let spaces = format!("<text xml:space='preserve'>a{}</text>", " ".repeat(90_000));
    for slow in [spans(20_000), along_a_path, reused, one_long_line, spaces] {
        with_back(&slow).assert_refused("steps of laying out text");
    }
    with_back(&spans(200)).load("mine");
}

#[test]
fn paint_and_markers_may_be_used_only_so_often() {
    let dots = "<rect width='1' height='1'/>".repeat(400);
    let many = format!("<g id='a' fill='url(#g)'>{dots}</g>{}", "<use href='#a'/>".repeat(300));
    let marked = format!(
        "<marker id='m'><path d='M0 0h1v1'/></marker><path marker-mid='url(#m)' d='M0 0{}'/>",
        "h0".repeat(120_000)
    );
    let filters = format!("<rect width='9' height='9' filter='{}'/>", "blur(1)".repeat(120_000));
    for slow in [gradient(2) + &many, marked, filters] {
        with_back(&slow).assert_refused("100,000 uses of gradients");
    }
    with_back(&gradient(3_000)).assert_refused("2,000 parts for a gradient");
    let painted = |id: &str| format!("<g fill='url(#{id})'>{}</g>", coats(600));
    with_back(&(gradient(200) + &painted("g"))).assert_refused(PICTURE_LIMIT);
    let pattern = "<pattern id='p' width='0.1' height='0.1'><rect width='1' height='1'/></pattern>";
    with_back(&(pattern.to_owned() + &painted("p"))).assert_refused(PICTURE_LIMIT);
}

#[test]
fn a_shape_may_be_only_so_enormous() {
    for slow in [
        "<path d='M0 0a1e70 1e70 0 1 1 1e60 1'/>".to_owned(),
        "<circle r='1e36'/>".repeat(10),
        format!("<svg viewBox='0 0 1e36 1e36'>{}</svg>", "<circle r='50%'/>".repeat(10)),
        format!("<g style='stroke-width: 1e9'><path stroke='red' d='M0 0C{}'/></g>", scribble(99)),
    ] {
        with_back(&slow).assert_refused("enormous arcs and strokes");
    }
    with_back("<circle r='50%'/><rect width='9' height='9' rx='1em'/><circle r='2em'/><path d='M0 0a9e6 9e6 0 0 1 9 9'/>")
        .load("mine");
}

#[test]
fn what_the_parser_reads_again_and_again_is_counted() {
    let (dashes, lines) = ("1 ".repeat(100_000), "<path d='M0 0h1'/>".repeat(2_000));
    let inherited = format!("<g stroke='red' stroke-dasharray='{dashes}'>{lines}</g>");
    let (comments, uses) = ("<!---->".repeat(30_000), "<use href='#a'/>".repeat(10_000));
    for slow in [inherited, format!("<g id='a'>{comments}</g>{uses}")] {
        with_back(&slow).assert_refused("256 MB of SVG");
    }
    let attributes: String = (0..200_000).map(|number| format!(" a{number}='>'")).collect();
    let home = with_back(&format!("\n<g{attributes}/>"));
    home.assert_refused("art.svg:2:1: this is over the limit of 256 attributes");
}

#[test]
fn a_picture_counts_for_each_time_that_it_is_drawn_and_for_its_size() {
    let home = with_back(&coats(1_500));
    home.load("mine");
    for field in [r#"parts: (suit: "art.svg")"#, r#"table: Picture(path: "art.svg")"#] {
        home.add("theme.ron", format!("({field})")).assert_refused(THEME_LIMIT);
    }
    let cards = Card::all().map(|card| format!("<use id='{}' href='#a'/>", usual_id(card)));
    let sheet = format!("<g id='a'>{}</g>{}", coats(1_000), cards.collect::<String>());
    home.add("theme.ron", r#"(faces: Sheet(path: "art.svg"))"#).add("art.svg", svg(&sheet));
    home.assert_refused(THEME_LIMIT);
}

#[test]
fn each_cell_of_a_grid_counts_by_itself() {
    let cell = |column: u8| {
        format!(
            "(back: (path: \"art.svg\", cell: (column: {column}, row: 1, columns: 9, rows: 9)))"
        )
    };
    let home = with_back(&"<rect width='6' height='8'/>".repeat(6_000));
    home.add("theme.ron", cell(1)).assert_refused(PICTURE_LIMIT);
    home.add("theme.ron", cell(9)).load("mine");
}
