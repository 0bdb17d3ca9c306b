//! Seeded random choices, and random descriptions.

use crate::rules::GameId;

/// A small generator, so that every run makes the same choices.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % count
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// The text of a description whose parts are chosen independently, so it is often impossible.
pub fn description(dice: &mut Dice) -> String {
    let suit_rule = dice.pick(&["AlternateColours", "SameSuit", "SameColour", "AnySuit"]);
    let build =
        dice.pick(&["Down(*)", "Down(*)", "Up(*)", "UpOrDown(*)", "Never"]).replace('*', suit_rule);
    let (tableau, deal) = if dice.below(6) == 0 {
        let face_down = dice.pick(&[false, true]);
        (
            format!("places: (rows: [[2, 6], [1, 3, 5, 7], [0, 2, 5, 8]], face_down: {face_down})"),
            "FillPlaces",
        )
    } else {
        let columns = format!(
            "columns: (count: {}, build: {build}, wrap: {}, moves: {}, space: {}, face_down: {})",
            dice.pick(&[1, 4, 5, 7, 10, 13, 18]),
            dice.pick(&[false, false, true]),
            dice.pick(&[
                "OneCard",
                "OneCard",
                "Supermove",
                "Run",
                "SameSuitRun",
                "TopCardOrWholeColumn",
                "AnyFaceUpGroup"
            ]),
            dice.pick(&["AnyCard", "AnyCard", "King", "LastRank", "Nothing"]),
            dice.pick(&["Nothing", "AllButTop"]),
        );
        (
            columns,
            dice.pick(&[
                "Rows(count: 1)",
                "Rows(count: 2), KingsDown",
                "AllToColumns",
                "AllToColumns",
            ]),
        )
    };
    let (foundations, first_step) = dice.pick(&[
        ("Suits(take_back: true)", ""),
        ("Suits(from: Ace)", "AcesToFoundations,"),
        ("Suits(also_down: true)", ""),
        ("Suits(one_pile_a_suit: true, take_back: true)", "AcesToFoundations,"),
        ("Suits(from: Deal)", "NextCardToFoundation,"),
        ("Suits(from: Deal, one_pile_a_suit: true)", "FirstRankToFoundations,"),
        ("FinishedRuns", ""),
        ("Pairs(Total(13))", ""),
        ("Pairs(SameRank), goal: ClearTable", ""),
        ("UpOrDown(wrap: true), goal: ClearTable", "CardToFoundation(\"AS\"),"),
        ("LowerOfSuit, goal: OnlyAcesLeft", ""),
    ]);
    let (spare, spare_step) = dice.pick(&[
        ("", ""),
        ("cells: 3,", ""),
        ("cells: 10,", "FillCells,"),
        ("reserve: (piles: 2, cards: 3, fills_spaces: true),", "FillReserve,"),
        ("reserve: (piles: 4),", "FillReserve,"),
    ]);
    let stock = dice.pick(&[
        "None",
        "Draw(cards: 3)",
        "Draw(cards: 2, passes: 2)",
        "Draw(top_shows: true, passes: 2)",
        "DrawToFoundation",
        "DealRow(needs_every_column: true)",
        "DealRow(needs_every_column: false)",
        "Redeal(times: 2, cards_in_column: 13)",
    ]);
    format!(
        "Game(version: 1, title: \"Random\", decks: {}, suits: {}, {tableau}, {spare} stock: {stock}, foundations: {foundations}, deal: [{first_step} {spare_step} {deal}])",
        dice.pick(&[1, 1, 2]),
        dice.pick(&[4, 4, 4, 2, 1]),
    )
}

/// Valid games with random rules.
pub fn games(seed: u64) -> impl Iterator<Item = GameId> {
    let mut dice = Dice(seed);
    std::iter::repeat_with(move || GameId::load("random", &description(&mut dice))).flatten()
}
