//! How a game plugs its own files into the store.

use std::any::Any;
use std::fmt::Debug;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::content::Content;
use super::disk::{self, StoreResult};
use super::ids::SaveId;
use super::moves::Moves;
use super::photos::Photos;
use super::pictures::Pictures;
use super::problem::Reporter;
use super::thumbnails::ThumbnailCache;
use crate::picture::Source;
use crate::settings::SettingKeys;

/// The game-specific parts of the store: the keys of all the settings, and a function that creates
/// every game's `GameFiles`. It is built by `games::schema`.
#[derive(Clone, Copy)]
pub struct Schema {
    pub keys: SettingKeys,
    pub files: fn(&DataFolder) -> Vec<Box<dyn GameFiles>>,
}

/// The folder in which games keep their files, together with the shared services that a game's
/// `GameFiles` may need.
pub struct DataFolder {
    pub path: PathBuf,
    /// `None` unless this is a kiosk.
    pub photos: Option<Arc<Photos>>,
    pub reporter: Reporter,
    pub(super) thumbnails: Arc<ThumbnailCache>,
}

impl DataFolder {
    /// The name of the folder, inside this one, that holds the copies of saved games' photos.
    pub(super) const COPIES: &str = "pictures";

    /// Creates the `Pictures` that manages the copies of saved games' photos. Only one game may
    /// call this, because a `Pictures` deletes every copy that its own game does not use.
    pub fn pictures(&self) -> Pictures {
        let folder = self.path.join(DataFolder::COPIES);
        Pictures::new(folder, Arc::clone(&self.thumbnails), self.reporter.clone())
    }
}

/// Manages one kind of file that a game keeps, such as its saves or its statistics. The store calls
/// these methods on its own thread.
pub trait GameFiles: Any + Send {
    /// Writes the changes that have been queued.
    fn write(&mut self);

    /// Waits for any work that `write` has left running in the background.
    fn finish(&mut self) {}

    /// How many games have been begun and not finished.
    fn count_games(&mut self) -> usize {
        0
    }

    /// Queues the deletion of every saved game.
    fn delete_games(&mut self) {}

    /// Lists the saved games in these files that name or show a photo. A game that stores any such
    /// thing must implement this, so that the data is erased when staff remove the photo.
    fn traces(&mut self) -> Vec<Trace> {
        Vec::new()
    }

    /// Deletes the given saved games, which came from `traces`, without waiting for the next
    /// `write`.
    fn erase(&mut self, _traces: Vec<Trace>) -> StoreResult<()> {
        Ok(())
    }

    /// Rewrites the files that name a photo which has moved. They have just been unpacked, so nobody
    /// else is using them.
    fn relocate(&mut self, _moves: &Moves) -> StoreResult<()> {
        Ok(())
    }
}

/// A change that a game makes to one of its files.
pub trait Change: Any + Debug + Send {
    /// Applies the change in memory. It reaches the disk at the next `GameFiles::write`.
    fn queue(self: Box<Self>, files: &mut AllGameFiles);

    /// The id of the game, if this change is a complete save of one. A queued save can then be
    /// dropped when a newer save of the same game follows it.
    fn saved_game(&self) -> Option<SaveId> {
        None
    }
}

/// The `GameFiles` of all the games. Each has a different type, by which `get` finds it.
pub struct AllGameFiles(pub(super) Vec<Box<dyn GameFiles>>);

impl AllGameFiles {
    pub fn get<F: GameFiles>(&mut self) -> &mut F {
        let mut all = self.0.iter_mut().map(|files| &mut **files as &mut dyn Any);
        all.find_map(|files| files.downcast_mut()).expect("a game lists all its files")
    }
}

/// A saved game that must be erased if its photo is removed.
pub struct Trace {
    pub place: TracePlace,
    /// The game's picture. `None` if its files are too damaged to say.
    pub picture: Option<Source>,
    /// The game's own copy of its photo.
    pub copy: Option<PathBuf>,
    /// The length and hash of the game's photo, which a kiosk records instead of making a copy.
    pub content: Option<Content>,
}

pub enum TracePlace {
    /// A save, on disk or still in memory.
    Saved(SaveId),
    /// A damaged save's folder, which has been set aside.
    SetAside(PathBuf),
    /// A record in a `Journal`, such as the shelf.
    Record,
}

impl Trace {
    /// For a damaged save whose folder was set aside, whether any file in that folder contains the
    /// bytes `wanted`. Always false for an intact save.
    pub(super) fn holds(&self, wanted: &[u8]) -> bool {
        let TracePlace::SetAside(folder) = &self.place else { return false };
        let mut files = disk::names_in(folder).into_iter().flat_map(|it| fs::read(folder.join(it)));
        files.any(|bytes| bytes.windows(wanted.len().max(1)).any(|window| window == wanted))
    }
}
