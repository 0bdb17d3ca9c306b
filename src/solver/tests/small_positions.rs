//! Random positions with only a few cards left, in random games with only a few columns.

use crate::rules::{
    Board, Card, GameId, PileId, Rank, Rules, Setup, Suit,
    description::{BaseRank, FaceDown, Foundations, Stock},
    tests::games::random::{Dice, description},
};

/// A description with one deck and no cell or reserve, which a tuned search or a deadlock test may suit.
fn plain_description(dice: &mut Dice) -> String {
    let places =
        ("places: (rows: [[2], [1, 3], [0, 2, 4]], face_down: true)".to_owned(), "FillPlaces");
    let columns = |rules: &str| (format!("columns: (count: 4, {rules})"), "Rows(count: 2)");
    let only_clear = if dice.below(2) == 0 { places } else { columns("space: Nothing") };
    let built = columns(&format!(
        "build: Down({}), moves: {}, space: {}, face_down: AllButTop",
        dice.pick(&["SameSuit", "AlternateColours", "AnySuit"]),
        dice.pick(&["OneCard", "Run", "SameSuitRun", "AnyFaceUpGroup"]),
        dice.pick(&["King", "Nothing"]),
    ));
    let stocks = ["Draw(passes: 1)", "Draw(cards: 3)", "DealRow(needs_every_column: false)"];
    let ((tableau, deal), foundations, stock) = match dice.below(6) {
        0 => (only_clear, "UpOrDown(wrap: true), goal: ClearTable", "DrawToFoundation"),
        1 => (
            only_clear,
            dice.pick(&[
                "Pairs(Total(13)), goal: ClearTable",
                "Pairs(Total(13))",
                "Pairs(SameRank)",
            ]),
            dice.pick(&[
                "Draw(top_shows: true, passes: 2)",
                "Draw(top_shows: true, passes: 1)",
                "Draw()",
            ]),
        ),
        2 => (columns("space: AnyCard"), "LowerOfSuit, goal: OnlyAcesLeft", stocks[2]),
        3 => (built, "FinishedRuns", dice.pick(&stocks)),
        _ => {
            (built, dice.pick(&["Suits(take_back: true)", "Suits(from: Ace)"]), dice.pick(&stocks))
        }
    };
    format!(
        "Game(version: 1, title: \"Plain\", {tableau}, stock: {stock}, foundations: {foundations}, deal: [{deal}])"
    )
}

pub fn small_games(dice: &mut Dice) -> Rules {
    loop {
        let mut text = if dice.below(2) == 0 { description(dice) } else { plain_description(dice) };
        for (many, few) in [("7", "2"), ("10", "3"), ("13", "3"), ("18", "4")] {
            text = text.replace(&format!("(count: {many},"), &format!("(count: {few},"));
        }
        // These add rules that the descriptions do not have.
        let changes = [
            ("cells: 10", "cells: 1"),
            (
                "Draw(cards: 2, passes: 2)",
                dice.pick(&["Draw(cards: 2, passes: 2)", "Draw()", "Draw(passes: 1)"]),
            ),
            ("UpOrDown(wrap: true)", dice.pick(&["UpOrDown(wrap: true)", "UpOrDown(wrap: false)"])),
        ];
        let text = changes.into_iter().fold(text, |text, (old, new)| text.replace(old, new));
        if let Ok(game) = GameId::load("small", &text) {
            return game.into();
        }
    }
}

/// A position of the game, unless the cards happened to fall where the rules do not allow them.
pub fn small_position(rules: Rules, dice: &mut Dice) -> Option<Board> {
    let (game, mut setup) = (rules.description(), Setup::new(rules));
    let mut left = send_most_cards_home(rules, &mut setup, dice);
    let mut take =
        |dice: &mut Dice| (!left.is_empty()).then(|| left.swap_remove(dice.below(left.len())));
    // The top rows of places are the last to leave.
    for place in 0..dice.below(game.places.count() + 1) as u8 {
        setup.place(PileId::Place(place), take(dice)?);
    }
    let is_redealt = matches!(game.stock, Some(Stock::Redeal { .. }));
    let takes_cards = |pile: &PileId| {
        !(pile.is_home()
            || matches!(pile, PileId::Place(_))
            || (is_redealt && *pile == PileId::Stock))
    };
    let mut piles: Vec<(PileId, Vec<Card>)> =
        rules.piles().filter(takes_cards).map(|it| (it, Vec::new())).collect();
    while let Some(card) = take(dice) {
        let has_room = |(pile, cards): &&mut (PileId, Vec<Card>)| match pile {
            PileId::Cell(_) => cards.is_empty(),
            PileId::Reserve(_) => cards.len() < game.reserve.cards.into(),
            _ => true,
        };
        let mut open: Vec<_> = piles.iter_mut().filter(has_room).collect();
        let choice = dice.below(open.len().max(1));
        open.get_mut(choice)?.1.push(card);
    }
    for (pile, cards) in piles {
        let may_hide = pile.is_column() && game.columns.face_down != FaceDown::Nothing;
        let hidden = if may_hide { dice.below(cards.len().max(1)) } else { 0 };
        cards[..hidden].iter().for_each(|&card| setup.place_face_down(pile, card));
        cards[hidden..].iter().for_each(|&card| setup.place(pile, card));
    }
    setup.into_board().ok()
}

/// Returns the cards that are not home.
fn send_most_cards_home(rules: Rules, setup: &mut Setup, dice: &mut Dice) -> Vec<Card> {
    let game = rules.description();
    let mut left: Vec<Card> = rules.deck().collect();
    let mut send = |left: &mut Vec<Card>, pile, face: Card| {
        setup.place(pile, face);
        left.remove(left.iter().position(|card| card.has_face_of(face)).unwrap());
    };
    match game.foundations {
        Foundations::Suits { from, also_down, .. } => {
            let base = Rank::ACE.after(if from == BaseRank::Deal { dice.below(13) } else { 0 });
            for pile in
                rules.piles().filter(|&it| it.is_home() && !matches!(it, PileId::KingFoundation(_)))
            {
                let full =
                    if game.has_second_foundations() { 13 } else { 13 * usize::from(game.decks) };
                let missing = dice.below(if game.has_second_foundations() { 3 } else { 5 });
                let suit = pile.suit().unwrap();
                let kings = if also_down { dice.below(3) } else { 0 };
                for steps in 0..full - missing - kings {
                    send(&mut left, pile, Card::new(base.after(steps), suit));
                }
                for rank in Rank::all().rev().take(kings) {
                    send(&mut left, PileId::KingFoundation(suit), Card::new(rank, suit));
                }
            }
        }
        Foundations::FinishedRuns => {
            for pile in rules.piles().filter(|pile| pile.is_home()).skip(1) {
                let suit = left[0].suit();
                Rank::all().rev().for_each(|rank| send(&mut left, pile, Card::new(rank, suit)));
            }
        }
        Foundations::Pairs(_) | Foundations::UpOrDown { .. } | Foundations::LowerOfSuit => {
            // A few neighbouring ranks stay, so that some of these positions can be won.
            let lowest = Rank::ACE.after(dice.pick(&[4, 4, 11]));
            let is_kept = |card: &Card, dice: &mut Dice| match game.foundations {
                Foundations::LowerOfSuit => card.rank() == Rank::ACE || dice.below(7) == 0,
                Foundations::Pairs(_) => {
                    matches!(card.rank().number(), 5..=8 | 13)
                        && card.id() < 52
                        && card.suit() >= Suit::Hearts
                }
                _ => {
                    card.rank().steps_above(lowest) < 5
                        && dice.below(2 * usize::from(game.decks)) == 0
                }
            };
            let mut gone: Vec<Card> =
                left.iter().copied().filter(|it| !is_kept(it, dice)).collect();
            gone.sort_by_key(|card| card.rank().steps_above(lowest) < 5);
            gone.into_iter().for_each(|card| send(&mut left, PileId::Discard, card));
        }
    }
    left
}
