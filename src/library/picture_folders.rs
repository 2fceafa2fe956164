//! Where pictures are looked for.

use std::path::{Component, Path, PathBuf};

use crate::policy::Policy;

/// The folders of the system's wallpapers, which are shown only to somebody who asks for them.
pub const WALLPAPERS: [&str; 3] =
    ["/usr/share/backgrounds", "/usr/share/wallpapers", "/usr/share/rpd-wallpaper"];

#[derive(Debug, Default)]
pub struct PictureFolders {
    pub built_in: bool,
    pub paths: Vec<PathBuf>,
}

impl PictureFolders {
    /// Uses `paths` if there are any, and otherwise the user's Pictures folder if `policy` allows
    /// that. The built-in pictures are offered too.
    pub fn new(mut paths: Vec<PathBuf>, policy: Policy) -> PictureFolders {
        if paths.is_empty() && policy.may_see_own_pictures() {
            paths.extend(own_pictures());
        }
        PictureFolders { built_in: true, paths }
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
