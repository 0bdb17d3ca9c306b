//! Opens pasted text: a link, a deal number, a board or a solution.

use bevy::prelude::*;

use super::screen::ShareScreen;
use crate::{
    app::{
        base::{action::Action, notices::Notices, player::change_settings},
        features::shared::{
            pasted_deal::pasted_deal,
            side_games::open_side_game,
            slots::{OpenSelectDeal, WatchSolution},
        },
        input::{
            dispatch::{AddInput, Handling, Priority},
            intent::Intent,
        },
        ui::{stack::Screens, view::View},
    },
    coach::play_out,
    language::{Words, say},
    notation::{
        Solution,
        link::{LinkError, Shared, read_link},
        read_board, read_board_of,
    },
    rules::{Game, Options, Start, Variant},
    session::SideGameRequest,
    store::Settings,
};

/// The size limit of a paste, in bytes.
const LONGEST_PASTE: usize = 1_000_000;

/// The answer when the feature that would open the text is absent.
const CANNOT_OPEN: Words = say::paste_cannot_open();

pub fn plugin(app: &mut App) {
    app.add_intent_handler(Priority::Last, paste);
}

fn paste(In(intent): In<Intent>, world: &mut World) -> Handling {
    let Intent::Paste(text) = intent else { return Handling::Pass };
    match understand(&text, &View::new(world)) {
        Ok(action) => action.apply(world),
        Err(error) => world.resource_mut::<Notices>().say(error),
    }
    Handling::Done
}

fn understand(text: &str, view: &View) -> Result<Action, Words> {
    if text.len() > LONGEST_PASTE {
        return Err(say::paste_too_long());
    }
    match (read_link(text), Settings::site_in(text)) {
        (Ok(shared), _) => return Ok(open_side_game(SideGameRequest::Link(shared))),
        (Err(LinkError::Missing), Some(site))
            if view.get::<Screens>().top::<ShareScreen>().is_some() =>
        {
            return Ok(change_settings(Settings { site: Some(site), ..view.settings().clone() }));
        }
        (Err(LinkError::Missing), None) => {}
        (Err(error), _) => return Err(say::paste_bad_link(error)),
    }
    let (rules, moves) = (view.rules(), Solution::read(text, view.rules()));
    if let Some(number) =
        pasted_deal(text).filter(|_| !text.trim().contains(' ') || text.contains('#'))
    {
        return view.first(OpenSelectDeal(number)).ok_or(CANNOT_OPEN);
    }
    let board = read_board_of(text, rules.game(), Options { columns: None, ..rules.options() })
        .or_else(|error| {
            read_board(text, Variant::FreeCell, Options::default()).map_err(|_| error)
        });
    match (board, moves) {
        (Ok(board), _) => Ok(open_side_game(SideGameRequest::Link(Shared {
            game: Game::new(Start::Board(board)),
            assisted: false,
        }))),
        (_, Ok(solution)) if !solution.is_empty() => watch(&solution, view),
        (_, Err(error)) if error.is_in_solution() => {
            Err(say::paste_bad_solution(Words::verbatim(error)))
        }
        (Err(error), _) => Err(say::paste_bad_board(Words::verbatim(error))),
    }
}

/// The action that plays through a solution, from the table's deal or from its current position,
/// whichever fits better.
fn watch(solution: &Solution, view: &View) -> Result<Action, Words> {
    let game = view.table.game();
    let [from_here, from_first] = [Start::Board(*game.board()), game.record().start]
        .map(|it| (it, solution.check(&it.board())));
    let (start, replay) =
        std::cmp::max_by_key(from_here, from_first, |(_, it)| (it.board.is_won(), it.played));
    if let Some(illegal) = replay.illegal {
        return Err(say::paste_illegal_move(
            illegal.number,
            Words::verbatim(illegal.written()),
            illegal.refusal,
        ));
    }
    let record = play_out(start, &replay.moves).record().clone();
    view.first(WatchSolution(record)).ok_or(CANNOT_OPEN)
}
