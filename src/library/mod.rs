//! Manages the photos: where they are found, which of them may be shown, their captions and albums,
//! and importing them. Any call into this module may block, so it belongs on a worker thread. The
//! exceptions are `albums` and `listing`, which the screens also use.

pub mod albums;
mod bad_files;
mod collection;
mod handle;
pub mod intake;
mod listing;
mod picture_folders;

pub use handle::Library;
pub use listing::{
    Added, Edit, ImportJob, ImportNews, ListedPhoto, MOST_CAPTION_LETTERS, Refusal, Report, Supply,
    Visibility,
};
pub use picture_folders::{PictureFolders, WALLPAPERS, own_pictures};
