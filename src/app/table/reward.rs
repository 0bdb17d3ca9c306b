//! The small rewards for a finished suit, a finished run and a streak.

use bevy::prelude::*;

use super::{
    cards::Landed,
    sparks::{Burst, Spark},
};
use crate::{
    app::{
        base::{
            art::{active_theme::ActiveTheme, picture::Picture},
            frame::{AddToStage, Phase},
            layout::Layout,
            player::Player,
        },
        play::{
            game::TableGame,
            happened::{GameEvent, Happened},
        },
    },
    rules::{
        Board, Card, Game, PileId,
        description::{Scoring, Stock},
    },
};

const SUIT_LENGTH: usize = 13;

pub fn plugin(app: &mut App) {
    app.add_message::<Rewarded>().add_to(Phase::Animate, (earn, give, sparkle));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reward {
    /// The foundations have a whole suit.
    Suit,
    /// A whole run has left its column, as in Spider.
    Run,
    /// This many cards have been played since the last draw. It is 2 or more.
    Streak(u8),
}

/// The card that earned a reward has landed.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rewarded {
    pub table: Entity,
    pub reward: Reward,
    pub card: Card,
}

/// The rewards that wait for their cards to land.
#[derive(Component, Default)]
pub struct Earned(Vec<(Card, Reward)>);

/// The reward for the last card that a change of the board brought to this foundation.
fn reward_at(pile: PileId, before: &Board, after: &Board, game: &Game) -> Option<Reward> {
    let has_grown = after.pile(pile).len() > before.pile(pile).len();
    let reward = match (pile, pile.suit()) {
        _ if !has_grown => return None,
        (PileId::FinishedRun(_), _) => Reward::Run,
        (_, Some(suit)) => {
            // In Bisley a suit is finished when its two piles meet.
            let piles = if after.rules().description().has_king_foundations() {
                &PileId::foundations_of(suit)[..2]
            } else {
                &[pile]
            };
            let cards: usize = piles.iter().map(|&pile| after.pile(pile).len()).sum();
            cards.is_multiple_of(SUIT_LENGTH).then_some(Reward::Suit)?
        }
        _ if after.rules().description().stock == Some(Stock::DrawToFoundation) => {
            let streak = (after == game.board()).then(|| game.score(Scoring::Streaks).streak)?;
            Reward::Streak(u8::try_from(streak).ok().filter(|&streak| streak >= 2)?)
        }
        _ => return None,
    };
    Some(reward)
}

fn earn(mut happened: MessageReader<Happened>, mut tables: Query<(&TableGame, &mut Earned)>) {
    for Happened { table, event, .. } in happened.read().filter(|it| it.event.changes_board()) {
        let Ok((game, mut earned)) = tables.get_mut(*table) else { continue };
        let GameEvent::Stepped(mut before, ref moves) = *event else {
            earned.0.clear();
            continue;
        };
        for &made in moves {
            let after = before.after(made);
            let homes = after.rules().piles().filter(|pile| pile.is_home());
            earned.0.extend(homes.filter_map(|pile| {
                Some((after.top(pile)?, reward_at(pile, &before, &after, game.game())?))
            }));
            before = after;
        }
    }
}

fn give(
    mut landed: MessageReader<Landed>,
    mut tables: Query<&mut Earned>,
    mut rewarded: MessageWriter<Rewarded>,
) {
    for &Landed { table, card, .. } in landed.read().filter(|landed| landed.pile.is_home()) {
        let Ok(mut earned) = tables.get_mut(table) else { continue };
        let due = earned.0.extract_if(.., |earned| earned.0 == card);
        rewarded.write_batch(due.map(|(card, reward)| Rewarded { table, reward, card }));
    }
}

fn sparkle(
    mut commands: Commands,
    mut rewarded: MessageReader<Rewarded>,
    tables: Query<(&TableGame, &Layout)>,
    (player, theme): (Res<Player>, Res<ActiveTheme>),
) {
    for &Rewarded { table, reward, card } in rewarded.read() {
        let Ok((game, layout)) = tables.get(table) else { continue };
        if player.settings().reduced_motion {
            continue;
        }
        let origin = layout.slot(game.board().find(card).0).center();
        let (gold, life) = (theme.palette.held.into(), 0.9);
        let stars = |count, reach| Burst {
            origin,
            count,
            reach,
            life,
            picture: Picture::Star,
            colour: gold,
        };
        commands.spawn((Spark::ripple(origin, gold), ChildOf(table)));
        match reward {
            Reward::Suit | Reward::Run => {
                Burst { picture: Picture::Pip(card.suit()), ..stars(9, 1.35) }
                    .spawn(table, &mut commands);
                Burst { colour: Color::WHITE, ..stars(12, 1.7) }.spawn(table, &mut commands);
            }
            Reward::Streak(length) => {
                let size = length.min(10);
                stars(2 * size, 1.0 + 0.08 * f32::from(size)).spawn(table, &mut commands);
            }
        }
    }
}
