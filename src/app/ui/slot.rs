//! Places that any feature can add to, such as the menu.

use bevy::prelude::*;

use super::view::View;

/// A place that features add items to. A slot's fields say what the items are for, such as which
/// game.
pub trait Slot: 'static {
    type Item: 'static;
}

/// Declares each slot as a struct, with the type of its items after the arrow.
macro_rules! slots {
    ($($(#[$doc:meta])* $name:ident $(($($field:ty),*))? -> $item:ty;)*) => {$(
        $(#[$doc])*
        pub struct $name $(($(pub $field),*))?;

        impl $crate::app::ui::slot::Slot for $name {
            type Item = $item;
        }
    )*};
}
pub(crate) use slots;

/// The functions that fill a slot, each with its position.
#[derive(Resource)]
struct Sources<S: Slot>(Vec<(u16, Box<dyn Fn(&View, &S) -> Vec<S::Item> + Send + Sync>)>);

pub trait FillSlot {
    /// Adds a function that gives a slot's items. Items with a lower position come first.
    fn fill<S: Slot, Items: IntoIterator<Item = S::Item>>(
        &mut self,
        position: u16,
        items: impl Fn(&View, &S) -> Items + Send + Sync + 'static,
    ) -> &mut Self;
}

impl FillSlot for App {
    fn fill<S: Slot, Items: IntoIterator<Item = S::Item>>(
        &mut self,
        position: u16,
        items: impl Fn(&View, &S) -> Items + Send + Sync + 'static,
    ) -> &mut Self {
        let mut sources = self.world_mut().get_resource_or_insert_with(|| Sources::<S>(Vec::new()));
        sources.0.push((position, Box::new(move |view, slot| Vec::from_iter(items(view, slot)))));
        sources.0.sort_by_key(|&(position, _)| position);
        self
    }
}

impl View<'_> {
    /// All that the features put in a slot, in order.
    pub fn items<S: Slot>(&self, slot: S) -> Vec<S::Item> {
        let sources = self.world.get_resource::<Sources<S>>().into_iter().flat_map(|all| &all.0);
        sources.flat_map(|(_, items)| items(self, &slot)).collect()
    }

    /// The first item of a slot. There is none if the feature that fills the slot is absent.
    pub fn first<S: Slot>(&self, slot: S) -> Option<S::Item> {
        self.items(slot).into_iter().next()
    }
}
