//! Manages the photos: where they are found, which of them may be shown, their labels and albums,
//! and importing them. Any call into this module may block, so it belongs on a worker thread. The
//! exceptions are `albums`, `edit` and `listing`, which the screens also use.

pub mod albums;
mod bad_files;
mod collection;
mod edit;
mod editing;
pub mod folder_albums;
mod handle;
mod household;
pub mod intake;
mod label_change;
mod label_part;
mod listing;
mod picture_folders;
mod survey;

pub use edit::Edit;
pub use handle::Library;
pub use household::{Household, PersonEdit, add_person};
pub use label_change::LabelChange;
pub use label_part::LabelPart;
pub use listing::{
    Added, AddedCounts, ImportJob, ImportNews, InAlbum, ListedPhoto, Novelty, Refusal, Remark,
    Report, Supply, Survey, Visibility,
};
pub use picture_folders::{PictureFolders, WALLPAPERS, own_pictures};
pub use survey::survey;
