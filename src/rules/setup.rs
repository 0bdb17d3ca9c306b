//! An unchecked arrangement of cards, and the one place where it becomes a valid board.

use super::{Board, Card, PileId, Rank, Rules, card::CardSet};

/// Cards laid out pile by pile, not yet checked.
#[derive(Clone, Debug)]
pub struct Setup {
    rules: Rules,
    placed: Vec<(PileId, Card)>,
    face_down: CardSet,
}

/// Why an arrangement is not a position of the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A card was put on a pile that the game lacks.
    #[error("{0} is on {1}, which this game does not have")]
    NoSuchPile(Card, PileId),
    /// A card was laid twice.
    #[error("{0} appears twice")]
    Duplicate(Card),
    /// These cards were never laid.
    #[error("missing from the board: {}", .0.iter().map(Card::to_string).collect::<Vec<_>>().join(" "))]
    Missing(Vec<Card>),
    /// A card is out of order on a foundation, or shares a cell or a reserve place.
    #[error("{0} cannot lie there on {1}")]
    Misplaced(Card, PileId),
    /// A card is face down where the game keeps it face up.
    #[error("{0} cannot be face down there")]
    FaceDown(Card),
}

impl Setup {
    /// An empty table.
    pub fn new(rules: Rules) -> Self {
        Self { rules, placed: Vec::new(), face_down: CardSet::default() }
    }

    /// Lays a card on top of a pile: face down on the stock, face up elsewhere.
    pub fn place(&mut self, pile: PileId, card: Card) {
        self.placed.push((pile, card));
        self.face_down.set(card, pile == PileId::Stock);
    }

    /// Lays a card face down on top of a pile.
    pub fn place_face_down(&mut self, pile: PileId, card: Card) {
        self.placed.push((pile, card));
        self.face_down.set(card, true);
    }

    /// Checks that each card lies once, where the game allows it.
    pub fn into_board(self) -> Result<Board, SetupError> {
        let mut piles = vec![Vec::new(); self.rules.piles().count()];
        let mut seen = CardSet::default();
        for &(pile, card) in &self.placed {
            let slot = self.rules.slot(pile).ok_or(SetupError::NoSuchPile(card, pile))?;
            if seen.contains(card) {
                return Err(SetupError::Duplicate(card));
            }
            if !may_lie_on(pile, &piles[slot], card) {
                return Err(SetupError::Misplaced(card, pile));
            }
            seen.set(card, true);
            piles[slot].push(card);
        }
        let missing: Vec<Card> = Card::all().filter(|&card| !seen.contains(card)).collect();
        if !missing.is_empty() {
            return Err(SetupError::Missing(missing));
        }
        for (pile, cards) in self.rules.piles().zip(&piles) {
            self.check_faces(pile, cards)?;
        }
        Ok(Board::from_placed(self.rules, &self.placed, self.face_down))
    }

    /// Checks the face-down cards of a pile. Outside the stock, they may only be the bottom cards
    /// of a Klondike column, and the column's top card must be face up.
    fn check_faces(&self, pile: PileId, cards: &[Card]) -> Result<(), SetupError> {
        let is_down = |card: &&Card| self.face_down.contains(**card);
        let hidden = match pile {
            PileId::Stock => cards.len(),
            PileId::Column(_) if self.rules.description().stock => {
                cards.iter().take(cards.len().saturating_sub(1)).take_while(is_down).count()
            }
            _ => 0,
        };
        cards[hidden..].iter().find(is_down).map_or(Ok(()), |&card| Err(SetupError::FaceDown(card)))
    }
}

fn may_lie_on(pile: PileId, under: &[Card], card: Card) -> bool {
    let rank = usize::from(card.rank().number());
    match pile {
        PileId::Cell(_) | PileId::Reserve(_) => under.is_empty(),
        PileId::Foundation(suit) => card.suit() == suit && rank == under.len() + 1,
        PileId::KingFoundation(suit) => {
            card.suit() == suit && rank + under.len() == usize::from(Rank::KING.number())
        }
        PileId::Column(_) | PileId::Stock | PileId::Waste => true,
    }
}
