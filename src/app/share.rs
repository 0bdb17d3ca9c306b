//! Games as text, to and from the clipboard.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Play,
    action::Action,
    idle::Wake,
    input::{Requested, Stage, TakeTurn, Turn},
    platform::Errand,
    review::{self, Purpose, Reviewer},
    ui::{Screen, Screens, TableMessages, pasted_deal},
};
use crate::{
    coach::play_out,
    notation::{
        Dialect, Solution,
        link::{LinkError, Shared, read_link, write_link},
        read_board, write_board, write_solution,
    },
    rules::{Game, Options, Start, Variant},
    session::SideGameRequest,
    store::Settings,
};

/// In bytes.
const LONGEST_PASTE: usize = 1_000_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnSite>().add_systems(TakeTurn, (copy, paste).in_set(Stage::Consult));
}

/// The address of the page that the game is running in.
#[derive(Resource, Default)]
pub(super) struct OwnSite(pub Option<String>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Order {
    CopyLink,
    CopyBoard,
    CopyMoves,
    Paste,
}

fn copy(
    (turn, play, reviewer, own): (Res<Turn>, Res<Play>, Res<Reviewer>, Res<OwnSite>),
    mut errands: MessageWriter<Errand>,
    mut messages: ResMut<TableMessages>,
) {
    let Some(Action::Share(order)) = turn.action else { return };
    let (mut game, mut assisted) = (play.game().clone(), play.is_assisted());
    if play.is_viewing() {
        game.go_to(usize::MAX);
        assisted = reviewer.assisted;
    }
    let site = play.settings().site.as_deref().or(own.0.as_deref());
    let (what, text) = match order {
        Order::Paste => {
            errands.write(Errand::Paste);
            return;
        }
        Order::CopyLink => (
            if site.is_some() { "The link is" } else { "The game's code is" },
            write_link(&game, assisted, site).map_err(|error| error.to_string()),
        ),
        Order::CopyBoard => ("The board is", Ok(write_board(game.board()))),
        Order::CopyMoves => ("The moves are", write_moves(&game)),
    };
    messages.say(match text {
        Ok(text) => {
            errands.write(Errand::Copy(text));
            format!("{what} copied")
        }
        Err(error) => format!("{what} not copied: {error}"),
    });
}

fn write_moves(game: &Game) -> Result<String, String> {
    let (first, moves) = (game.record().start.board(), game.all_moves());
    let write = |dialect| write_solution(&first, &moves, dialect);
    write(Dialect::Standard)
        .or_else(|_| write(Dialect::Explicit))
        .map_err(|error| error.to_string())
}

fn paste(
    (turn, play, screens): (Res<Turn>, Res<Play>, Res<Screens>),
    mut requests: MessageWriter<Requested>,
    (mut messages, mut wake): (ResMut<TableMessages>, ResMut<Wake>),
) {
    let Some(Action::Paste(text)) = &turn.action else { return };
    wake.next_frame_if(true);
    match understand(text, &play, screens.top()) {
        Ok(action) => _ = requests.write(Requested(action)),
        Err(error) => messages.say(error),
    }
}

fn understand(text: &str, play: &Play, screen: Option<&Screen>) -> Result<Action, String> {
    if text.len() > LONGEST_PASTE {
        return Err("That is over the limit of 1 MB for a paste".to_owned());
    }
    match (read_link(text), Settings::site_in(text)) {
        (Ok(shared), _) => return Ok(SideGameRequest::Link(shared).into()),
        (Err(LinkError::Missing), Some(site)) if screen == Some(&Screen::Share) => {
            return Ok(Action::Configure(Settings { site: Some(site), ..play.settings().clone() }));
        }
        (Err(LinkError::Missing), None) => {}
        (Err(error), _) => return Err(format!("That link cannot be opened: {error}")),
    }
    let (rules, moves) = (play.board().rules(), Solution::read(text, play.board().rules()));
    if let Some(number) =
        pasted_deal(text).filter(|_| !text.trim().contains(' ') || text.contains('#'))
    {
        return Ok(Action::Open(Screen::SelectDeal {
            typed: number.to_string(),
            is_refused: false,
        }));
    }
    let board = read_board(text, rules.variant(), Options { columns: None, ..rules.options() })
        .or_else(|error| {
            read_board(text, Variant::FreeCell, Options::default()).map_err(|_| error)
        });
    match (board, moves) {
        (Ok(board), _) => Ok(SideGameRequest::Link(Shared {
            game: Game::new(Start::Board(board)),
            assisted: false,
        })
        .into()),
        (_, Ok(solution)) if !solution.is_empty() => watch(&solution, play.game()),
        (_, Err(error)) if error.is_in_solution() => {
            Err(format!("That solution cannot be read: {error}"))
        }
        (Err(error), _) => Err(format!("That is no link, solution or board. As a board: {error}")),
    }
}

/// A solution is for the deal on the table, or else for the position.
fn watch(solution: &Solution, game: &Game) -> Result<Action, String> {
    let [from_here, from_first] = [Start::Board(*game.board()), game.record().start]
        .map(|it| (it, solution.check(&it.board())));
    let (start, replay) =
        std::cmp::max_by_key(from_here, from_first, |(_, it)| (it.board.is_won(), it.played));
    if let Some(illegal) = replay.illegal {
        return Err(format!("Those moves do not fit this game: {illegal}"));
    }
    let record = Arc::new(play_out(start, &replay.moves).record().clone());
    Ok(Action::Review(review::Order::Open { record, assisted: true, purpose: Purpose::Watch }))
}
