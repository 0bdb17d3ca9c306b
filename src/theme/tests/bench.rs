//! `cargo test --release bench_deck -- --ignored --nocapture`

use std::time::Instant;

use super::*;
use crate::theme::in_parallel;

/// The size of a card in a 1920 × 1080 window.
const SIZE: UVec2 = UVec2::new(172, 241);
const RUNS: usize = 9;

/// Times some painting. Each run loads its own theme, so that the time includes parsing.
fn report(name: &str, run: impl Fn(&Painter) -> usize, pictures: usize) {
    let mut times = [(); RUNS].map(|()| {
        let painter = Painter::new(classic(), ColourSettings::default());
        let start = Instant::now();
        assert_eq!(run(&painter), pictures);
        start.elapsed()
    });
    times.sort();
    println!("{name}: {:.1?} (median of {RUNS})", times[RUNS / 2]);
}

fn classic() -> Theme {
    Library::built_in().load(&ThemeChoice::default()).unwrap()
}

#[test]
#[ignore = "a benchmark"]
fn bench_deck() {
    let deck: Vec<_> = Card::all().map(Some).chain([None]).collect();
    let paint = |painter: &Painter, card: &Option<Card>| {
        card.map_or_else(|| painter.back(SIZE), |card| painter.face(card, SIZE, None))
    };
    report("Loading the classic theme", |_| classic().0.deck.ranks.len(), 52);
    let together = |painter: &Painter| in_parallel(&deck, |card| paint(painter, card)).len();
    report("Rasterising its deck for 1080p", together, 53);
    let alone = |painter: &Painter| {
        deck.iter().filter(|card| paint(painter, card).width() == SIZE.x).count()
    };
    report("The same on one thread", alone, 53);
}
