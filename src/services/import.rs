//! Lists the photos on USB sticks, in folders and in zip files, and copies in those that are chosen.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use crate::library::intake::{self, Offer, Relabelling};
use crate::library::{
    Added, ImportJob, ImportNews, Library, ListedPhoto, Refusal, Remark, WALLPAPERS, survey,
};
use crate::picture::{self, Patience, PictureError, Source};
use crate::scene::fingerprint;

/// How many entries of each folder are checked to see whether a stick has come or gone.
const MOST_WATCHED: usize = 200;

pub fn run(
    job: ImportJob,
    library: &Library,
    is_wanted: &dyn Fn() -> bool,
    tell: impl Fn(ImportNews),
) {
    let copy_all = |photos: Vec<ListedPhoto>, relabelling: Relabelling| {
        let patience = Patience { is_wanted, ..Patience::FULL };
        for photo in photos {
            let result = copy(&photo, relabelling, library, &patience);
            if !is_wanted() {
                return;
            }
            tell(ImportNews::Copied { picture: photo.picture, result });
        }
    };
    match job {
        ImportJob::List { folders, known } => {
            let folders = folders.unwrap_or_else(|| WALLPAPERS.map(PathBuf::from).into());
            let fingerprint = fingerprint(&top_entries(&folders));
            if known != Some(fingerprint) {
                tell(ImportNews::Listed { fingerprint, survey: survey(&folders) });
            }
        }
        ImportJob::Copy(photos) => copy_all(photos, Relabelling::IfNone),
        ImportJob::Relabel(photos) => copy_all(photos, Relabelling::Merge),
        ImportJob::Stop => {
            picture::forget_archives();
            picture::mac_library::forget_catalogues();
        }
    }
}

/// The entries in the top two levels of `folders`, each with its device number. Mounting or
/// removing a stick changes the result.
fn top_entries(folders: &[PathBuf]) -> Vec<(PathBuf, Option<u64>)> {
    let inside = |folder: &PathBuf| {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .map_while(Result::ok)
            .take(MOST_WATCHED)
            .map(|entry| entry.path())
    };
    let first: Vec<PathBuf> = folders.iter().flat_map(inside).collect();
    let with_device = |path: PathBuf| (path.clone(), path.metadata().ok().map(|it| it.dev()));
    first.iter().flat_map(inside).chain(first.clone()).map(with_device).collect()
}

fn copy(
    photo: &ListedPhoto,
    relabelling: Relabelling,
    library: &Library,
    patience: &Patience,
) -> Result<Added, Refusal> {
    let (Source::File(path), Some(folder)) = (&photo.picture, library.folder_for_imports()) else {
        return Err(PictureError::NotAFile.into());
    };
    picture::glance(path)?;
    // The files beside the photo are not copied, so its label is read now.
    let label = photo.picture.label();
    let remark = label.is_err().then_some(Remark::UnreadableText);
    let (file_name, albums) = (photo.picture.name(), photo.album_names());
    let offer =
        Offer { file_name, label: Some(label.unwrap_or_default()), albums, relabelling, length: 0 };
    let mut added = picture::with_content(path, |content, length| {
        intake::take_in(library, content, Offer { length, ..offer }, &folder, patience)
    })??;
    added.remarks.extend(remark);
    Ok(added)
}
