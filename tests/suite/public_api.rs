//! The public items of each release, with whichever features the tests are built with.
//! `.ci/check-api` sees only the build without features, and this file covers the build with `app`.
//! It has nothing to run: it stops compiling if one of the items is lost.

#[expect(unused_imports, reason = "only the names are checked")]
use freecell::{
    notation::{
        BoardError, Dialect, IllegalMove, Replay, Solution, UnreadableMove, decode, read_board,
        write_board, write_solution,
    },
    rules::{
        Autoplay, Board, Card, Colour, DealNumber, DealNumberError, Game, Move, Options, PileId,
        Rank, Record, Refusal, ReplayError, Rules, RulesError, Setup, SetupError, Start, Step,
        Suit, UnknownVariant, Variant,
    },
    solver::{Goal, Solver, Verdict},
};

/// This is the only public item that `app` changes: with that feature, it can open the window.
const _: fn() -> std::process::ExitCode = freecell::cli::main;

#[cfg(all(feature = "app", not(feature = "themes")))]
compile_error!("the `app` feature must turn on `themes`");
