//! Turns the files of a theme, and of those that it extends, into a [`Theme`].

mod chain;
mod deck;
mod files;
mod letters;

use std::{collections::HashMap, sync::Arc};

use glam::UVec2;

pub(super) use self::chain::{Chain, Layer};
use self::{
    chain::FieldValue,
    deck::{Words, is_pixel_art, per_card},
    files::{FileRef, Files, Role, styled},
};
use super::{
    Cascade, Motion, Palette, Rgba, Shadow, SoundKind, Theme, ThemeError,
    art::Art,
    effects::Effects,
    error::one_line,
    format::{Colours, Table, ThemeFile},
    loaded::{Loaded, Markers, Scheme},
    media,
};
use crate::rules::{Card, Rank, Suit};

/// The theme that each part of the look comes from.
#[derive(Clone, Copy)]
pub(super) struct ThemeParts<'a> {
    pub theme: &'a Chain,
    pub deck: &'a Chain,
    pub back: &'a Chain,
    pub table: &'a Chain,
    pub index_overlay: bool,
}

impl<'a> ThemeParts<'a> {
    pub(super) fn of(theme: &'a Chain) -> Self {
        Self { theme, deck: theme, back: theme, table: theme, index_overlay: false }
    }
}

pub(super) fn load(sources: ThemeParts) -> Result<Theme, ThemeError> {
    let (theme, files) = (sources.theme, &mut Files::default());
    let mut deck = deck::deck(files, sources.deck, sources.back)?;
    deck.index_overlay |= sources.index_overlay;
    let loaded = Loaded {
        title: theme.0[0].title(),
        credits: credits(sources),
        deck,
        back: deck::back(files, sources.back)?,
        markers: markers(files, sources.table)?,
        usual: scheme(files, sources, |file| &file.colours, |file| file.table.as_ref())?,
        high_contrast: scheme(
            files,
            sources,
            |file| &file.high_contrast,
            |file| file.high_contrast_table.as_ref(),
        )?,
        shadow: Shadow {
            colour: theme.get(|file| file.shadow.colour),
            blur: theme.get(|file| file.shadow.blur).0,
            drop: theme.get(|file| file.shadow.drop).0,
        },
        #[cfg(any(test, feature = "app"))]
        effects: effects(files, theme)?,
    };
    // A build with no window does not keep these parts, but `theme check` must still report errors
    // in them.
    #[cfg(not(any(test, feature = "app")))]
    effects(files, theme)?;
    Ok(Theme(Arc::new(loaded), None))
}

fn effects(files: &mut Files, chain: &Chain) -> Result<Effects, ThemeError> {
    let font = chain.find(|file| file.font.as_ref());
    let font =
        font.map(|font| files.checked(FileRef::new(font.layer, font.value), media::check_font));
    Ok(Effects {
        motion: motion(chain),
        cascade: cascade(chain),
        font: font.transpose()?,
        sounds: sounds(files, chain)?,
    })
}

fn credits(sources: ThemeParts) -> String {
    let mut all: Vec<String> = Vec::new();
    for layer in
        [sources.theme, sources.deck, sources.back, sources.table].iter().flat_map(|chain| &chain.0)
    {
        let lines = layer.file.credits.iter().flat_map(|credits| credits.trim().lines());
        let lines: Vec<_> = lines.take(100).map(|line| one_line(line, 500)).collect();
        let credit = format!("{}: {}", layer.title(), lines.join("\n"));
        if !lines.is_empty() && !all.contains(&credit) {
            all.push(credit);
        }
    }
    all.join("\n")
}

fn markers(files: &mut Files, chain: &Chain) -> Result<Markers, ThemeError> {
    let style = |art| styled(art, is_pixel_art(chain), false);
    let mut marker = |field: fn(&ThemeFile) -> Option<&String>| {
        let named = chain.find(field).map(|path| FileRef::new(path.layer, path.value));
        let art = named.map(|named| files.picture(named, Role::Card));
        art.transpose().map(|art| art.map(style))
    };
    let cell = marker(|file| file.markers.cell.as_ref())?;
    let column = marker(|file| file.markers.column.as_ref())?;
    let stock = marker(|file| file.markers.stock.as_ref())?;
    let foundation = chain.find(|file| file.markers.foundation.as_ref());
    let foundations = foundation.as_ref().map(|path| {
        let firsts = Card::all().filter(|card| [Rank::ACE, Rank::KING].contains(&card.rank()));
        per_card(files, (path.layer, path.value, Words::default()), firsts, Role::Card, style)
    });
    let foundations = foundations.transpose()?.unwrap_or_default();
    let letters = foundation.map(|path| letters::of_layer(files, path.layer)).transpose()?;
    Ok(Markers { cell, column, stock, foundations, letters: letters.unwrap_or_default() })
}

fn scheme(
    files: &mut Files,
    sources: ThemeParts,
    colours: fn(&ThemeFile) -> &Colours,
    table: fn(&ThemeFile) -> Option<&Table<String>>,
) -> Result<Scheme, ThemeError> {
    let FieldValue { value, layer, .. } = sources.table.stated(table);
    let (table, ends) = match *value {
        Table::Colour(colour) => (Table::Colour(colour), [colour; 2]),
        Table::Gradient { top, bottom } => (Table::Gradient { top, bottom }, [top, bottom]),
        Table::Glow { centre, edge } => (Table::Glow { centre, edge }, [centre, edge]),
        Table::Felt { centre, edge } => (Table::Felt { centre, edge }, [centre, edge]),
        Table::Picture { ref picture, tile } => {
            let picture = files.picture(FileRef::new(layer, picture), Role::Table)?;
            let colour = average(&picture);
            let picture = styled(picture, is_pixel_art(sources.table), false);
            (Table::Picture { picture, tile }, [colour; 2])
        }
    };
    let [felt_centre, felt_edge] = ends.map(|colour| colour.with_alpha(1.0));
    macro_rules! palette {
        ($($chain:ident: $($colour:ident)*;)*) => {
            Palette {
                felt_centre,
                felt_edge,
                $($($colour: sources.$chain.get(|file| colours(file).$colour),)*)*
            }
        };
    }
    let palette = palette! {
        deck: paper card_edge;
        table: marker marker_well held destination needed;
        theme: bar panel control control_hover line text quiet_text accent on_accent warning;
    };
    let paper = sources.deck.stated(|file| colours(file).paper);
    // Adjust inherited inks to a new paper colour, because an author who changes the paper may
    // forget the inks.
    let legible = |ink: FieldValue<Rgba>| {
        if ink.distance > paper.distance { ink.value.legible_on(paper.value) } else { ink.value }
    };
    let inks =
        Suit::ALL.map(|suit| legible(sources.deck.stated(|file| colours(file).inks.of(suit))));
    let four_inks =
        Suit::ALL.map(|suit| legible(sources.deck.stated(|file| colours(file).four_inks.of(suit))));
    Ok(Scheme { palette, table, inks, four_inks })
}

fn average(art: &Art) -> Rgba {
    let small = art.picture(UVec2::splat(16), Rgba::BLACK);
    let sum = |channel| small.data().iter().skip(channel).step_by(4).map(|&level| u32::from(level));
    Rgba(std::array::from_fn(|channel| (sum(channel).sum::<u32>() / 256) as u8))
}

fn motion(chain: &Chain) -> Motion {
    let shortest = chain.stated(|file| file.motion.shortest_flight);
    let longest = chain.stated(|file| file.motion.longest_flight);
    // If the shortest is above the longest, adjust the value that was inherited from further away.
    let (shortest_flight, longest_flight) = match (shortest.value.0, longest.value.0) {
        (short, long) if shortest.distance < longest.distance => (short, long.max(short)),
        (short, long) => (short.min(long), long),
    };
    Motion {
        easing: chain.get(|file| file.motion.easing),
        shortest_flight,
        longest_flight,
        settle: chain.get(|file| file.motion.settle).0,
        flip: chain.get(|file| file.motion.flip).0,
        shake: chain.get(|file| file.motion.shake).0,
        stagger: chain.get(|file| file.motion.stagger).0,
        gather: chain.get(|file| file.motion.gather).0,
        between_dealt_cards: chain.get(|file| file.motion.between_dealt_cards).0,
        between_home_moves: chain.get(|file| file.motion.between_home_moves).0,
    }
}

fn cascade(chain: &Chain) -> Cascade {
    Cascade {
        trail: chain.get(|file| file.cascade.trail),
        trail_life: chain.get(|file| file.cascade.trail_life).0,
        trail_spacing: chain.get(|file| file.cascade.trail_spacing).0,
        between_throws: chain.get(|file| file.cascade.between_throws).0,
        gravity: chain.get(|file| file.cascade.gravity).0,
        bounce: chain.get(|file| file.cascade.bounce).0,
    }
}

fn sounds(files: &mut Files, chain: &Chain) -> Result<HashMap<SoundKind, Arc<[u8]>>, ThemeError> {
    let stated = SoundKind::ALL.into_iter().filter_map(|kind| {
        let path = chain.find(|file| match kind {
            SoundKind::Deal => file.sounds.deal.as_ref(),
            SoundKind::PickUp => file.sounds.pick_up.as_ref(),
            SoundKind::Drop => file.sounds.drop.as_ref(),
            SoundKind::Home => file.sounds.home.as_ref(),
            SoundKind::Refusal => file.sounds.refusal.as_ref(),
            SoundKind::Win => file.sounds.win.as_ref(),
        })?;
        Some((kind, FileRef::new(path.layer, path.value)))
    });
    stated.map(|(kind, named)| Ok((kind, files.checked(named, media::check_sound)?))).collect()
}
