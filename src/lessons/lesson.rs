//! A lesson, and how far a game has followed it.

use std::sync::LazyLock;

use super::file::{FILES, LessonFile};
use crate::{
    language::Words,
    notation::{Dialect, Solution, read_board_of},
    rules::{Autoplay, Board, Game, GameId, Move, Options},
};

pub(crate) struct Lesson {
    pub name: &'static str,

    /// The position before each step, and then the one after the last step.
    boards: Vec<Board>,

    moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The lesson teaches a game's rules. It has the name of that game.
    Rules,
    Strategy,
}

/// Where a game stands in its lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The player is to make this move, which is the step with this index.
    Step(usize, Move),
    /// The player left the lesson's moves this many steps ago.
    Astray(usize),
    /// The player has made all of the lesson's moves, and has made this many more alone.
    Alone(usize),
}

impl Lesson {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<[Lesson; FILES.len()]> = LazyLock::new(|| {
            FILES.map(|(name, text)| Lesson::read(name, text).expect("a test reads every lesson"))
        });
        &*ALL
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.name == name)
    }

    pub(super) fn read(name: &'static str, text: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let LessonFile { game, board, steps } = ron::from_str(text)?;
        let mut board = read_board_of(&board, game.parse::<GameId>()?, Options::default())?;
        let (mut boards, mut moves) = (vec![board], Vec::new());
        for played in steps {
            let replay = Solution::read(&played, board.rules())?.replay(&board, Dialect::Standard);
            replay.illegal.map_or(Ok(()), Err)?;
            board = replay.board;
            moves.extend(replay.moves.first());
            boards.push(board);
        }

        Ok(Self { name, boards, moves })
    }

    pub fn first_board(&self) -> Board {
        self.boards[0]
    }

    pub fn topic(&self) -> Topic {
        if self.first_board().rules().game().name() == self.name {
            Topic::Rules
        } else {
            Topic::Strategy
        }
    }

    pub fn step_count(&self) -> usize {
        self.boards.len() - 1
    }

    /// What the player is told before the step with this index, or after the last step.
    pub fn words(&self, index: usize) -> Words {
        let step =
            if index < self.step_count() { (index + 1).to_string() } else { "end".to_owned() };
        self.message(&step)
    }

    pub fn title(&self) -> Words {
        match self.topic() {
            Topic::Rules => self.first_board().rules().game().into(),
            Topic::Strategy => self.message("title"),
        }
    }

    fn message(&self, ending: &str) -> Words {
        Words::named(&format!("lesson-{}-{ending}", self.name)).unwrap_or_default()
    }

    /// Any free cell or empty column may stand in for the one that the lesson uses.
    pub fn stage(&self, game: &Game) -> Stage {
        let cursor = game.record().cursor;
        let shapes: Vec<_> = self.boards.iter().map(Board::shape).collect();
        let indices: Vec<Option<usize>> = (game.boards().take(cursor + 1))
            .map(|board| shapes.iter().position(|&shape| shape == board.shape()))
            .collect();
        if let Some(end) = indices.iter().position(|&index| index == Some(self.step_count())) {
            return Stage::Alone(cursor - end);
        }
        let step = indices[cursor].and_then(|index| {
            let leads_on = |&next: &Move| {
                let mut after = game.board().after(next);
                after.autoplay(Autoplay::Safe);
                after.shape() == shapes[index + 1]
            };
            let Move { from, to, .. } = self.moves[index];
            let likeness =
                |it: &Move| (it.to == to, it.to.is_cell() == to.is_cell(), it.from == from);
            let fitting = game.board().legal_moves().into_iter().filter(leads_on);
            Some(Stage::Step(index, fitting.max_by_key(likeness)?))
        });
        step.unwrap_or(Stage::Astray(indices.iter().rev().take_while(|it| it.is_none()).count()))
    }
}
