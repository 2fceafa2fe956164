//! Lists the photos on USB sticks, and copies in those that staff choose.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::library::intake::{self, Offer};
use crate::library::{
    Added, ImportJob, ImportNews, Library, ListedPhoto, Refusal, Visibility, WALLPAPERS,
};
use crate::picture::{self, Patience, PictureError, Source, printable};
use crate::scene::fingerprint;

/// How many entries of each folder are checked to see whether a stick has come or gone.
const MOST_WATCHED: usize = 200;

pub fn run(
    job: ImportJob,
    library: &Library,
    is_wanted: &dyn Fn() -> bool,
    tell: impl Fn(ImportNews),
) {
    match job {
        ImportJob::List { folders, known } => {
            let folders = folders.unwrap_or_else(|| WALLPAPERS.map(PathBuf::from).into());
            let fingerprint = fingerprint(&top_entries(&folders));
            if known != Some(fingerprint) {
                let photos = picture::find(&folders).files.into_iter().map(listed).collect();
                tell(ImportNews::Listed { fingerprint, photos });
            }
        }
        ImportJob::Copy { photos, album } => {
            for picture in photos {
                let result =
                    copy(&picture, &album, library, &Patience { is_wanted, ..Patience::FULL });
                if !is_wanted() {
                    return;
                }
                tell(ImportNews::Copied { picture, result });
            }
        }
        ImportJob::Stop => {}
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

fn listed(file: PathBuf) -> ListedPhoto {
    // A stick's top folder is named after its device, which makes a useless album name. A folder on
    // a different device from its parent therefore gives no album.
    let device = |folder: &Path| folder.metadata().ok().map(|it| it.dev());
    let folder = file.parent().filter(|folder| folder.parent().and_then(device) == device(folder));
    let album = folder.and_then(Path::file_name).map(printable).unwrap_or_default();
    ListedPhoto { picture: Source::File(file), name: None, album, visibility: Visibility::Shown }
}

fn copy(
    picture: &Source,
    album: &str,
    library: &Library,
    patience: &Patience,
) -> Result<Added, Refusal> {
    let (Source::File(path), Some(photos)) = (picture, library.photos()) else {
        return Err(PictureError::NotAFile.into());
    };
    picture::glance(path)?;
    let file = File::open(path).map_err(PictureError::from)?;
    let length = file.metadata().map_err(PictureError::from)?.len();
    let offer = Offer {
        length,
        file_name: picture.name(),
        caption: picture.caption(),
        album: Some(album.to_owned()),
    };
    intake::take_in(library, file, offer, photos.accepted(), patience)
}
