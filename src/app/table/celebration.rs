//! The stages of a win: the last cards go home, an effect plays, and the result is shown.

use bevy::prelude::*;
use rand::seq::IteratorRandom;

use super::{formation::paths::Formation, pose::AtRest};
use crate::{
    app::{
        base::{
            foreground::Foreground,
            frame::{AddToStage, FollowUp, Phase},
            player::Player,
        },
        input::{
            dispatch::{AddInput, Handling, Priority},
            intent::{Intent, TableGesture},
        },
        play::{
            game::TableGame,
            happened::{GameEvent, Happened},
            tables::Tables,
        },
    },
    store::WinEffect,
};

pub fn plugin(app: &mut App) {
    app.add_intent_handler(Priority::BeforeScreen, skip)
        .add_to(FollowUp::Tables, follow_game)
        .add_to(Phase::Animate, begin_effect);
}

/// The game on this table is won, and it is time to show the result.
#[derive(Event)]
pub struct ShowWin(pub Entity);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Celebration {
    #[default]
    None,
    /// The game is won, and the last cards are on their way home.
    Finishing,
    /// The cascade is running. This holds the seconds until the next throw.
    Cascade(f32),
    /// The cards have flown in this formation for this many seconds.
    Formation(Formation, f32),
}

impl Celebration {
    pub fn is_cascading(self) -> bool {
        matches!(self, Self::Cascade(_))
    }

    /// Whether a win effect is moving the cards.
    pub fn has_effect(self) -> bool {
        matches!(self, Self::Cascade(_) | Self::Formation(..))
    }

    /// The start of an effect. A random one is never the same as the `last` one.
    fn starting(effect: WinEffect, last: Self) -> Self {
        let formation = |formation| Self::Formation(formation, 0.0);
        match effect {
            WinEffect::Cascade => Self::Cascade(0.0),
            WinEffect::Wheel => formation(Formation::Wheel),
            WinEffect::Fireworks => formation(Formation::Fireworks),
            WinEffect::Ribbon => formation(Formation::Ribbon),
            WinEffect::Random => {
                let named = WinEffect::ALL.into_iter().filter(|&it| it != WinEffect::Random);
                let others = named.map(|it| Self::starting(it, last)).filter(|&it| it != last);
                others.choose(&mut rand::rng()).unwrap_or(last)
            }
        }
    }

    pub fn end(&mut self, table: Entity, commands: &mut Commands) {
        *self = Self::None;
        commands.trigger(ShowWin(table));
    }
}

/// Once the game is won, input that would have moved a card ends the effect or shows the result.
fn skip(
    In(intent): In<Intent>,
    mut games: Query<(&TableGame, &mut Celebration)>,
    (tables, foreground): (Res<Tables>, Res<Foreground>),
    mut commands: Commands,
) -> Handling {
    let table = intent.table().unwrap_or(tables.main);
    let won = games.get_mut(table).ok().filter(|(game, _)| game.board().is_won());
    let Some((_, mut celebration)) = won.filter(|_| foreground.is_table()) else {
        return Handling::Pass;
    };
    let ends = match *celebration {
        Celebration::Cascade(_) | Celebration::Formation(..) => intent != Intent::LetGo,
        // The last keys of a typed solution, or the second click of a double click, must not skip
        // the effect.
        Celebration::Finishing => intent == Intent::Cancel,
        // Escape must still open the menu, because a browser has no other key for it.
        Celebration::None if intent == Intent::Cancel => return Handling::Pass,
        Celebration::None => matches!(
            intent,
            Intent::Confirm | Intent::Select | Intent::Table(_, TableGesture::Tap { .. })
        ),
    };
    if ends {
        celebration.end(table, &mut commands);
    }
    if intent.needs_cards() { Handling::Done } else { Handling::Pass }
}

/// A winning move starts the celebration. A game that comes to the table won shows its result at once.
fn follow_game(
    mut happened: MessageReader<Happened>,
    mut tables: Query<(&TableGame, &mut Celebration)>,
    mut commands: Commands,
) {
    for &Happened { table, ref event, .. } in happened.read().filter(|it| it.event.changes_board())
    {
        let Ok((game, mut celebration)) = tables.get_mut(table) else { continue };
        let is_won = game.board().is_won() && game.session().is_some();
        match event {
            GameEvent::Stepped(..) if is_won => *celebration = Celebration::Finishing,
            GameEvent::Dealt(_) if is_won => celebration.end(table, &mut commands),
            _ => *celebration = Celebration::None,
        }
    }
}

fn begin_effect(
    mut tables: Query<(Entity, &mut Celebration, &AtRest)>,
    (player, foreground): (Res<Player>, Res<Foreground>),
    mut commands: Commands,
    mut last: Local<Celebration>,
) {
    for (table, mut celebration, at_rest) in &mut tables {
        if *celebration == Celebration::Finishing && at_rest.0 && foreground.is_table() {
            *last = Celebration::starting(player.settings().win_effect, *last);
            *celebration = *last;
            if player.settings().reduced_motion {
                celebration.end(table, &mut commands);
            }
        }
    }
}
