//! What a file or a folder is, judged by its name alone.

use super::found::Omission;
use crate::picture::exports::mac_library::is_library;

/// Files with these extensions are listed without being opened. That keeps a large folder quick,
/// and means that a damaged picture gets an error message instead of being silently left out.
const PICTURES: &[&str] = &[
    "jpg", "jpeg", "jpe", "jfif", "png", "webp", "gif", "bmp", "tif", "tiff", "jxl", "heic",
    "heif", "hif", "avif",
];
/// Files that describe a photo or a folder. Some start with the same bytes as a JPEG.
const SIDECARS: &[&str] =
    &["xmp", "aae", "thm", "pp3", "dop", "txt", "xml", "ini", "db", "lrv", "message"];
#[rustfmt::skip]
const UNUSABLE: &[(Omission, &[&str])] = &[
    (Omission::Video, &["mp4", "mov", "m4v", "mp", "avi", "mkv", "webm", "mts", "3gp", "mpg", "wmv"]),
    (Omission::Raw, &["dng", "cr2", "cr3", "crw", "nef", "nrw", "arw", "sr2", "orf", "raf", "rw2", "pef", "srw"]),
    (Omission::Document, &["pdf", "doc", "docx", "odt", "ppt", "pptx", "pages"]),
    (Omission::OtherFormat, &["psd", "xcf", "svg", "jp2", "pcd", "pct"]),
    (Omission::OtherArchive, &["7z", "rar", "tgz", "tar", "gz"]),
];
/// Recycle bins, snapshots and preview caches that other systems hide without a leading dot.
#[rustfmt::skip]
const SYSTEM_FOLDERS: &[&str] = &[
    // Synology
    "@eaDir", "#recycle", "#snapshot", "@sharesnap", "@sharebin", "@tmp",
    // QNAP
    "@Recycle", "@Recently-Snapshot", "@Transcode", "@__thumb",
    // NetApp, Buffalo and Netatalk
    "~snapshot", "trashbox", "Network Trash Folder", "Temporary Items",
    // Windows
    "$RECYCLE.BIN", "RECYCLER", "System Volume Information", "FOUND.000",
    // macOS, Android and Linux
    "__MACOSX", "LOST.DIR", "lost+found",
];
/// The prefix of a snapshot folder's name on Windows and Samba.
const SNAPSHOT: &[u8] = b"@GMT-";

/// The folders in which iCloud's copy of an account's data puts deleted photos.
const ICLOUD_BIN: &str = "Recently Deleted";
/// What Google Takeout calls its bin in some languages, and its locked folder. In any language, a deleted photo is also
/// marked in its record, so this list only matters if the records have been thrown away.
#[rustfmt::skip]
const GOOGLE_BINS: &[&str] = &[
    "Locked Folder", "Trash", "Bin", "Papierkorb", "Corbeille", "Papelera", "Cestino", "Prullenbak", "Lixeira",
    "Lixo", "Kosz", "Koš", "Papperskorg", "Papirkurv", "Roskakori", "Корзина", "ゴミ箱",
];
/// The folders of a Mac's photo library that hold whole photos. `resources` holds previews, but also the
/// folder `renders`, which has the edited photos.
const LIBRARY_PHOTOS: &[&str] = &["originals", "Masters", "Modified", "resources"];
/// The extensions of Lightroom's folders of previews.
const PREVIEW_FOLDERS: &[&str] = &["lrdata", "lrcat-data"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Picture,
    /// A JSON file, which may be Google Takeout's record of a photo.
    Record,
    /// iCloud's table of the photos in an export.
    Table,
    Zip,
    Unusable(Omission),
    /// A sidecar, or a file that the system hides.
    Ignored,
    /// The name says nothing, so the file's first bytes must decide.
    Unknown,
}

pub fn kind_of_file(name: &str) -> Kind {
    let extension = extension_of(name);
    let unusable = || UNUSABLE.iter().find(|(_, all)| is_among(extension, all));
    match () {
        // A Mac leaves `.NAME.icloud` in place of a file that it has not downloaded.
        () if extension == "icloud" && is_among(extension_of(stem_of(name)), PICTURES) => {
            Kind::Unusable(Omission::NotDownloaded)
        }
        () if name.starts_with('.') => Kind::Ignored,
        () if is_among(extension, PICTURES) => Kind::Picture,
        () if is_among(extension, &["json"]) => Kind::Record,
        () if is_among(extension, &["zip"]) => Kind::Zip,
        () if extension == "csv" && name.starts_with("Photo Details") => Kind::Table,
        () if is_among(extension, SIDECARS) => Kind::Ignored,
        () => unusable().map_or(Kind::Unknown, |&(why, _)| Kind::Unusable(why)),
    }
}

/// Whether a file's name is that of a picture.
pub fn has_picture_name(name: &str) -> bool {
    kind_of_file(name) == Kind::Picture
}

/// Whether a folder is one that the system hides, and that people do not know is there.
pub fn is_hidden_folder(name: &str) -> bool {
    name.starts_with('.') || name.as_bytes().starts_with(SNAPSHOT) || is_among(name, SYSTEM_FOLDERS)
}

/// Why the photos in a folder are not ones that a person would call theirs, if that is so.
/// `parent` and `grandparent` are the names of the folders above it.
pub fn omission_of_folder([grandparent, parent, name]: [&str; 3]) -> Option<Omission> {
    let is_preview = is_among(extension_of(name), PREVIEW_FOLDERS)
        || (is_library(parent) && !is_among(name, LIBRARY_PHOTOS))
        || (is_library(grandparent) && parent == "resources" && name != "renders");
    let is_bin =
        name == ICLOUD_BIN || (parent.starts_with("Google") && GOOGLE_BINS.contains(&name));
    is_preview.then_some(Omission::Previews).or(is_bin.then_some(Omission::Bin))
}

/// Whether a camera or a phone made this folder, such as `DCIM` or `100CANON`.
pub fn is_camera_folder(name: &str) -> bool {
    let is_numbered = name.split_at_checked(3).is_some_and(|(number, rest)| {
        let is_capital = |letter: char| matches!(letter, 'A'..='Z' | '0'..='9' | '_');
        number.parse::<u16>().is_ok() && rest.len() == 5 && rest.chars().all(is_capital)
    });
    is_numbered || is_among(name, &["DCIM", "Camera"])
}

/// Whether this is like Google Takeout's `Photos from 2021`, in any language. Such a folder has a
/// copy of every photo of that year, including those that are in albums.
pub fn is_year_folder(name: &str) -> bool {
    let start = name.to_lowercase();
    let is_of_photos =
        ["photos", "foto", "bilder", "zdjęcia", "фото"].iter().any(|it| start.starts_with(it));
    is_of_photos && name.rsplit(' ').next().is_some_and(|year| year.parse::<u16>().is_ok())
}

pub fn stem_of(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn extension_of(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}
