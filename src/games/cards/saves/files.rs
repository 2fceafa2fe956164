//! Tells the store how to keep a card game's saves and statistics.

use std::collections::HashSet;

use super::save::CardSave;
use super::statistics::{Event, Statistics};
use crate::games::cards::rules::{Position, Variant};
use crate::store::{
    AllGameFiles, Cause, Change, DataFolder, GameFiles, Journal, Ledger, Save, SaveId, Saves,
    Stamped,
};

/// How many of the most recently played games are kept. An older game is kept only if it is the
/// latest unfinished one of its kind. A kind is a combination of the variant, whether the game is
/// gentle, and whether it has been begun.
pub const KEPT_GAMES: usize = 8;

/// The format of a game's saves.
pub trait Stored: Position<Variant: Counted> {
    const FOLDER: &str;

    fn encode(save: &CardSave<Self>, saved: u64) -> String;

    /// Reads a file of any version that has been released.
    fn decode(bytes: &[u8]) -> Result<Stamped<CardSave<Self>>, Cause>;

    /// Whether a save belongs to gentle play.
    fn is_gentle(save: &CardSave<Self>) -> bool;
}

/// The format of a game's statistics.
pub trait Counted: Variant {
    const FILE: &str;

    fn encode(statistics: &Statistics<Self>) -> String;

    /// Reads a file of any version that has been released.
    fn decode(bytes: &[u8]) -> Result<Statistics<Self>, Cause>;
}

pub fn game_files<T: Stored>(data: &DataFolder) -> Vec<Box<dyn GameFiles>> {
    let statistics = Journal::<Statistics<T::Variant>>::new(data);
    vec![Box::new(Saves::<CardSave<T>>::new(data)), Box::new(statistics)]
}

impl<T: Stored> Save for CardSave<T> {
    const FOLDER: &str = T::FOLDER;

    fn id(&self) -> SaveId {
        self.id
    }

    fn with_id(self, id: SaveId) -> Self {
        CardSave { id, ..self }
    }

    fn encode(&self, saved: u64) -> String {
        T::encode(self, saved)
    }

    fn decode(bytes: &[u8]) -> Result<Stamped<Self>, Cause> {
        T::decode(bytes)
    }

    fn is_under_way(&self) -> bool {
        (self.started || self.game.can_undo()) && !self.game.table().is_won()
    }

    fn moves_made(&self) -> usize {
        self.game.moves().len()
    }

    /// Returns a filter that picks the saves to keep. Games with no moves are counted separately,
    /// so that one of them never displaces a game that somebody has begun.
    fn worth_keeping() -> impl FnMut(&Self) -> bool {
        let (mut count, mut kinds) = (0, HashSet::new());
        move |save @ CardSave { game, started, .. }| {
            let (is_begun, is_gentle) = (*started || game.can_undo(), T::is_gentle(save));
            let is_counted = is_begun && !is_gentle;
            count += usize::from(is_counted);
            let kind = (is_begun, is_gentle, game.name().map(|deal| deal.variant));
            (!game.table().is_won() && kinds.insert(kind)) || (is_counted && count <= KEPT_GAMES)
        }
    }
}

impl<V: Counted> Ledger for Statistics<V> {
    type Event = Event<V>;

    const FILE: &str = V::FILE;

    fn add(&mut self, &event: &Event<V>) {
        self.record(event);
    }

    fn encode(&self) -> String {
        V::encode(self)
    }

    fn decode(bytes: &[u8]) -> Result<Self, Cause> {
        V::decode(bytes)
    }
}

impl<V: Counted> Change for Event<V> {
    fn queue(self: Box<Self>, files: &mut AllGameFiles) {
        files.get::<Journal<Statistics<V>>>().record(*self);
    }
}
