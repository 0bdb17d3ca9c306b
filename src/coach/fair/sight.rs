//! What a player can know about a position.

#[cfg(feature = "app")]
use crate::rules::Move;
use crate::rules::{Board, Card, CardSet, Game, PileId, description::Stock};

/// A position in which the cards that the player has not seen are in a fixed order. It holds nothing
/// of their real order, so nothing that is worked out from it can depend on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sight {
    board: Board,
    unseen: CardSet,
    memory: Memory,
}

/// Whether the cards of the stock stay known after the waste is turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Memory {
    Remembers,
    #[cfg(not(target_family = "wasm"))]
    Forgets,
}

impl Sight {
    /// What shows in a position, for a player who knows nothing of how it came about. The `unknown`
    /// cards are unseen too, though they may lie face up.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_position(board: &Board, unknown: CardSet) -> Self {
        Self::new(board, board.face_down().with(unknown), Memory::Forgets)
    }

    /// What has shown in a game up to its current position.
    pub fn of_game(game: &Game) -> Self {
        Self::after_steps(game, game.record().cursor)
    }

    /// What has shown in a game's first steps.
    pub fn after_steps(game: &Game, steps: usize) -> Self {
        let so_far = || game.boards().take(steps + 1);
        let unseen = so_far().map(Board::face_down).reduce(CardSet::shared_with);
        let board = so_far().last().unwrap_or(game.board());
        Self::new(board, unseen.unwrap_or_default(), Memory::Remembers)
    }

    fn new(board: &Board, unseen: CardSet, memory: Memory) -> Self {
        let mut cards = cards_of(board, unseen);
        cards.sort();
        // If the unseen cards are all alike, the player can work out where each is.
        let are_alike = cards.windows(2).all(|pair| pair[0].has_face_of(pair[1]));
        let board = board.with_replaced(unseen, &cards);
        Self { board, unseen: if are_alike { CardSet::default() } else { unseen }, memory }
    }

    /// The position, with the unseen cards in an order that means nothing.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves of a line, up to the first that shows something new.
    #[cfg(feature = "app")]
    pub fn known_part<'a>(&self, line: &'a [Move]) -> &'a [Move] {
        let mut board = self.board;
        let shows_card = |&made: &Move| {
            board.carry(made);
            board.rules().is_redeal(made)
                || board.face_down().shared_with(self.unseen) != self.unseen
        };
        line.iter().position(shows_card).map_or(line, |last| &line[..=last])
    }

    pub(super) fn unseen(&self) -> CardSet {
        self.unseen
    }

    /// Whether the player knows all that a search would use.
    pub fn is_complete(&self) -> bool {
        let rules = self.board.rules();
        let has_redeal = matches!(rules.description().stock, Some(Stock::Redeal { .. }))
            && rules.passes() != Some(self.board.pass());
        self.unseen == CardSet::default() && !has_redeal
    }

    /// Whether going through the stock would teach the player something, and cost nothing. With
    /// draws of several cards, each card that is played changes what later draws show.
    pub(super) fn should_look_through_stock(&self) -> bool {
        let rules = self.board.rules();
        self.memory == Memory::Remembers
            && rules.has_endless_stock()
            && rules.draw() > 1
            && self.board.pile(PileId::Stock).iter().any(|&card| self.unseen.contains(card))
    }

    /// Arrangements that the unseen cards may have. They are the same on every machine.
    pub(super) fn samples(&self) -> impl Iterator<Item = Board> {
        let mut cards = cards_of(&self.board, self.unseen);
        let mut state = cards.len() as u64;
        std::iter::repeat_with(move || {
            for last in (1..cards.len()).rev() {
                state = state
                    .wrapping_mul(6_364_136_223_846_793_005)
                    .wrapping_add(1_442_695_040_888_963_407);
                cards.swap(last, (((state >> 32) * (last as u64 + 1)) >> 32) as usize);
            }
            self.board.with_replaced(self.unseen, &cards)
        })
    }
}

/// The cards of a set, in the order in which they lie.
fn cards_of(board: &Board, set: CardSet) -> Vec<Card> {
    let all = board.rules().piles().flat_map(|pile| board.pile(pile));
    all.copied().filter(|&card| set.contains(card)).collect()
}
