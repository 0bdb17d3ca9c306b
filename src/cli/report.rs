//! A verdict as text, for `solve` and `survey`.

use super::failure::Failure;
use crate::{
    notation::{Dialect, write_solution, write_trusted},
    rules::{Board, DealNumber, Game},
    solver::Verdict,
};

pub(super) enum Report {
    Winnable {
        explicit: String,
        /// If it was asked for, and the win survives autoplay.
        standard: Option<String>,
    },
    Unwinnable,
    Unknown,
    /// A game that was played by fair hints, whether or not they won.
    Played {
        is_won: bool,
        explicit: String,
    },
}

impl Report {
    /// Plays a win under the rules as it writes it.
    pub fn verified(
        board: &Board,
        verdict: &Verdict,
        with_standard: bool,
    ) -> Result<Self, Failure> {
        let Verdict::Winnable(moves) = verdict else { return Ok(Self::trusted(board, verdict)) };
        let explicit =
            write_solution(board, moves, Dialect::Explicit).map_err(|_| Failure::FalseWin)?;
        if !board.after_all(moves).is_won() {
            return Err(Failure::FalseWin);
        }
        let standard = with_standard.then(|| write_solution(board, moves, Dialect::Standard).ok());
        Ok(Self::Winnable { explicit, standard: standard.flatten() })
    }

    /// Takes the solver's word, since playing an easy win costs about half as much as finding it.
    pub fn trusted(board: &Board, verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Winnable(moves) => {
                Self::Winnable { explicit: write_trusted(board, moves), standard: None }
            }
            Verdict::Unwinnable => Self::Unwinnable,
            Verdict::Unknown => Self::Unknown,
        }
    }

    pub fn played(game: &Game) -> Result<Self, Failure> {
        let explicit =
            write_solution(&game.record().start.board(), &game.all_moves(), Dialect::Explicit);
        Ok(Self::Played {
            is_won: game.board().is_won(),
            explicit: explicit.map_err(|_| Failure::FalseWin)?,
        })
    }

    pub fn word(&self) -> &'static str {
        match self {
            Self::Winnable { .. } => "winnable",
            Self::Unwinnable => "unwinnable",
            Self::Unknown => "unknown",
            Self::Played { is_won: true, .. } => "won",
            Self::Played { is_won: false, .. } => "lost",
        }
    }

    /// The shorter form of the win, in lines. It is empty if there is none.
    pub fn solution(&self) -> &str {
        match self {
            Self::Winnable { explicit, standard } => standard.as_ref().unwrap_or(explicit),
            Self::Played { explicit, .. } => explicit,
            Self::Unwinnable | Self::Unknown => "",
        }
    }

    /// The length of the win in the standard dialect.
    pub fn move_count(&self) -> Option<usize> {
        match self {
            Self::Winnable { standard, .. } => Some(standard.as_ref()?.split_whitespace().count()),
            _ => None,
        }
    }

    /// The deal, the verdict and any win, as a line.
    pub fn row(&self, deal: DealNumber) -> String {
        let solution = one_line(self.solution());
        let gap = if solution.is_empty() { "" } else { " " };
        [&deal.to_string(), " ", self.word(), gap, &solution, "\n"].concat()
    }

    /// An object as a line. No move has a character that needs escaping.
    pub fn json(&self, deal: Option<DealNumber>) -> String {
        let deal = deal.map_or("null".to_owned(), |deal| deal.to_string());
        if let Self::Played { is_won, explicit } = self {
            let solution = one_line(explicit);
            return format!(r#"{{"deal": {deal}, "won": {is_won}, "solution": "{solution}"}}"#)
                + "\n";
        }
        let mut object = [r#"{"deal": "#, &deal, r#", "verdict": ""#, self.word(), "\""].concat();
        if let Self::Winnable { explicit, standard } = self {
            object.extend([r#", "solution": ""#, &one_line(explicit), "\""]);
            if let Some((standard, moves)) = standard.as_ref().zip(self.move_count()) {
                object += &format!(r#", "standard": "{}", "moves": {moves}"#, one_line(standard));
            }
        }
        object + "}\n"
    }
}

fn one_line(solution: &str) -> String {
    solution.trim_end().replace('\n', " ")
}
