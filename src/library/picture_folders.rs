//! Where pictures are looked for.

use std::path::{Component, Path, PathBuf};

use crate::picture::Source;
use crate::policy::Policy;

/// The folders of the system's wallpapers, which are shown only to somebody who asks for them.
pub const WALLPAPERS: [&str; 3] =
    ["/usr/share/backgrounds", "/usr/share/wallpapers", "/usr/share/rpd-wallpaper"];

#[derive(Clone, Debug, Default)]
pub struct PictureFolders {
    pub built_in: bool,
    pub paths: Vec<PathBuf>,
    /// Where a desktop keeps the photos that are added to it. They are offered whatever `paths` is.
    pub added: Option<PathBuf>,
}

impl PictureFolders {
    /// Uses `paths` if there are any, and otherwise the user's Pictures folder if `policy` allows
    /// that. The built-in pictures are offered too.
    pub fn new(mut paths: Vec<PathBuf>, policy: Policy) -> PictureFolders {
        if paths.is_empty() && policy.may_see_own_pictures() {
            paths.extend(own_pictures());
        }
        let added = own_pictures().filter(|_| policy.may_see_own_pictures());
        PictureFolders { built_in: true, paths, added: added.map(|it| it.join("Parlour")) }
    }

    /// Every path to search.
    pub fn all(&self) -> Vec<PathBuf> {
        let added = self.added.clone().filter(|it| it.is_dir() && !is_within(it, &self.paths));
        self.paths.iter().cloned().chain(added).collect()
    }

    /// Whether this very file was asked for, and not just a folder that holds it.
    pub fn names(&self, picture: &Source) -> bool {
        matches!(picture, Source::File(file) if self.paths.contains(file))
    }
}

/// Whether `file` is one of `paths`, or is somewhere under one of them.
pub fn is_within(file: &Path, paths: &[PathBuf]) -> bool {
    let Ok(file) = std::path::absolute(file) else { return false };
    let stays_inside = |rest: &Path| rest.components().all(|part| part != Component::ParentDir);
    let holds_it = |path: PathBuf| file.strip_prefix(path).is_ok_and(stays_inside);
    paths.iter().flat_map(std::path::absolute).any(holds_it)
}

pub fn own_pictures() -> Option<PathBuf> {
    dirs::picture_dir().or_else(|| Some(dirs::home_dir()?.join("Pictures")))
}
