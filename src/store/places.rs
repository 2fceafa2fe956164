//! The folders in which Parlour keeps one user's files.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Places {
    pub config: PathBuf,
    /// A desktop's data. A kiosk's is in a folder inside it.
    pub data: PathBuf,
    pub cache: PathBuf,
}

impl Places {
    pub const KIOSK: &str = "kiosk";

    /// The XDG folders. If there is no home folder, they are impossible paths under `/dev/null`. Every
    /// write then fails, and the player is told once.
    pub fn of_user() -> Places {
        let own = |folder: Option<PathBuf>| folder.unwrap_or("/dev/null".into()).join("parlour");
        let [config, data, cache] =
            [dirs::config_dir(), dirs::data_dir(), dirs::cache_dir()].map(own);
        Places { config, data, cache }
    }

    /// A person's settings, data and thumbnails are all in their one folder.
    pub fn of_person(folder: &Path) -> Places {
        Places { config: folder.to_owned(), data: folder.to_owned(), cache: folder.join("cache") }
    }

    pub fn data_of(&self, is_kiosk: bool) -> PathBuf {
        if is_kiosk { self.data.join(Places::KIOSK) } else { self.data.clone() }
    }
}
