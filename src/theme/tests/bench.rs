//! `cargo test --release bench_deck -- --ignored --nocapture`

use std::time::Instant;

use super::*;

#[test]
#[ignore = "a benchmark"]
fn bench_deck() {
    // The size of a card in a 1920 × 1080 window.
    let size = UVec2::new(172, 241);
    let milliseconds = |start: Instant| start.elapsed().as_secs_f64() * 1000.0;
    let run = || {
        let start = Instant::now();
        let theme = Library::built_in().load(&Choice::default()).unwrap();
        let loading = milliseconds(start);
        let painter = Painter::new(theme, Access::default());
        let [first, again] = [(); 2].map(|()| {
            let start = Instant::now();
            let faces = Card::all().map(|card| painter.face(card, size, None));
            let deck: Vec<_> = faces.chain([painter.back(size)]).collect();
            assert!(deck.iter().all(|picture| middle(picture).alpha() == 1.0));
            milliseconds(start)
        });
        [loading, first, again]
    };
    let runs = [(); 9].map(|()| run());
    let names =
        ["Loading the classic theme", "Rasterising its deck for 1080p", "Again, after a resize"];
    for (step, name) in names.into_iter().enumerate() {
        let mut times = runs.map(|run| run[step]);
        times.sort_by(f64::total_cmp);
        println!("{name}: {:.1} ms (median of {})", times[times.len() / 2], times.len());
    }
}
