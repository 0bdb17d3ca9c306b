//! An unchecked arrangement of cards, and the one place where it becomes a valid board.

use super::{
    Board, Card, PileId, Rank, Rules,
    card::CardSet,
    description::{BaseRank, FaceDown, Stock},
    foundations::is_finished_run,
};

/// Cards laid out pile by pile, not yet checked.
#[derive(Clone, Debug)]
pub struct Setup {
    rules: Rules,
    placed: Vec<PlacedCard>,
    pass: u8,
}

#[derive(Clone, Copy, Debug)]
struct PlacedCard {
    pile: PileId,
    card: Card,
    is_face_down: bool,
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
    /// A card was laid more often than this, which is how many of it the game's deck has.
    #[error("{0} appears too often: this game's deck has {1} of it")]
    TooMany(Card, usize),
    /// The deal sets the foundations' first rank, but no card is on a foundation.
    #[error("no card is on a foundation, so the rank that they start with is not known")]
    NoBaseRank,
    /// The game does not have that many passes through the stock.
    #[error("this game has no pass {0}")]
    NoSuchPass(u8),
}

impl Setup {
    /// An empty table.
    pub fn new(rules: Rules) -> Self {
        Self { rules, placed: Vec::new(), pass: 1 }
    }

    /// Lays a card on top of a pile: face down on the stock, face up elsewhere.
    pub fn place(&mut self, pile: PileId, card: Card) {
        self.placed.push(PlacedCard { pile, card, is_face_down: false });
    }

    /// Lays a card face down on top of a pile.
    pub fn place_face_down(&mut self, pile: PileId, card: Card) {
        self.placed.push(PlacedCard { pile, card, is_face_down: true });
    }

    /// Says which pass through the stock, or which deal of a game with redeals, is being played.
    pub(crate) fn set_pass(&mut self, pass: u8) {
        self.pass = pass;
    }

    /// Checks that each card lies once, where the game allows it.
    pub fn into_board(self) -> Result<Board, SetupError> {
        let rules = self.rules;
        if !(1..=rules.passes().unwrap_or(1)).contains(&self.pass) {
            return Err(SetupError::NoSuchPass(self.pass));
        }
        let base = self.base_rank()?;
        let mut unused = UnusedCards::of(rules);
        let mut heights = vec![0; rules.piles().count()];
        let (mut placed, mut face_down) = (Vec::new(), CardSet::default());
        for &PlacedCard { pile, card: face, is_face_down } in &self.placed {
            let slot = rules.slot(pile).ok_or(SetupError::NoSuchPile(face, pile))?;
            let card = unused.take(face)?;
            if !self.may_rest(pile, heights[slot], card, base) {
                return Err(SetupError::Misplaced(face, pile));
            }
            heights[slot] += 1;
            placed.push((pile, card));
            face_down.set(card, is_face_down);
        }
        unused.finish()?;
        let board = Board::from_placed(rules, &placed, face_down, self.pass);
        rules.piles().try_for_each(|pile| check_pile(&board, pile, face_down))?;
        Ok(board.settled())
    }

    fn base_rank(&self) -> Result<Rank, SetupError> {
        if self.rules.description().base_rank() != Some(BaseRank::Deal) {
            return Ok(Rank::ACE);
        }
        let first = self.placed.iter().find(|placed| placed.pile.is_home());
        first.map(|placed| placed.card.rank()).ok_or(SetupError::NoBaseRank)
    }

    /// Whether a card may lie in a pile with this many cards under it.
    fn may_rest(&self, pile: PileId, under: usize, card: Card, base: Rank) -> bool {
        let game = self.rules.description();
        match pile {
            PileId::Cell(_) | PileId::Place(_) => under == 0,
            PileId::Reserve(_) => under < game.reserve.cards.into(),
            PileId::Foundation(suit) | PileId::SecondFoundation(suit) => {
                let has_room = under < 13 || !game.has_second_foundations();
                has_room && card.suit() == suit && card.rank() == base.after(under)
            }
            PileId::KingFoundation(suit) => {
                card.suit() == suit && usize::from(card.rank().number()) + under == 13
            }
            PileId::Stock => !matches!(game.stock, Some(Stock::Redeal { .. })),
            PileId::Column(_) | PileId::Waste | PileId::FinishedRun(_) | PileId::Discard => true,
        }
    }
}

/// Checks what depends on a whole pile, or on the piles around it. `said_down` are the cards that
/// were laid face down.
fn check_pile(board: &Board, pile: PileId, said_down: CardSet) -> Result<(), SetupError> {
    let (game, cards) = (board.rules().description(), board.pile(pile));
    if matches!(pile, PileId::FinishedRun(_)) && !cards.is_empty() && !is_finished_run(cards) {
        return Err(SetupError::Misplaced(cards[0], pile));
    }
    // No card can have left from under another.
    if let Some(cover) = board.piles_covering(pile).next().filter(|_| cards.is_empty()) {
        return Err(SetupError::Misplaced(board.pile(cover)[0], cover));
    }
    let is_said_down = |card: &&Card| said_down.contains(**card);
    let may_be_down = match pile {
        PileId::Stock => cards.len(),
        PileId::Column(_) if game.columns.face_down != FaceDown::Nothing => {
            cards.iter().take(cards.len().saturating_sub(1)).take_while(is_said_down).count()
        }
        PileId::Reserve(_) => cards.len().saturating_sub(1),
        PileId::Place(_) => usize::from(game.places.face_down && board.is_covered(pile)),
        _ => 0,
    };
    let wrong = cards.iter().skip(may_be_down).find(is_said_down);
    wrong.map_or(Ok(()), |&card| Err(SetupError::FaceDown(card)))
}

/// The cards of a deck that have not been given a place yet.
pub(super) struct UnusedCards {
    rules: Rules,
    cards: Vec<Card>,
}

impl UnusedCards {
    pub fn of(rules: Rules) -> Self {
        Self { rules, cards: rules.deck().collect() }
    }

    /// Takes a card with this face. Where the deck has several, each call gives another.
    pub fn take(&mut self, face: Card) -> Result<Card, SetupError> {
        match (
            self.cards.iter().position(|card| card.has_face_of(face)),
            self.rules.copies_of(face),
        ) {
            (Some(index), _) => Ok(self.cards.remove(index)),
            (None, 1) => Err(SetupError::Duplicate(face)),
            (None, copies) => Err(SetupError::TooMany(face, copies)),
        }
    }

    pub fn finish(self) -> Result<(), SetupError> {
        if self.cards.is_empty() { Ok(()) } else { Err(SetupError::Missing(self.cards)) }
    }
}
