//! Reads the SQLite database of a Mac's photo library. Apple does not document it. The names of its
//! tables and columns are those that the osxphotos project has found.

use std::collections::HashMap;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, Result, Row};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// The photos of a library, by `key`.
pub type Catalogue = HashMap<String, Entry>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    /// Whether the owner has hidden or deleted the photo.
    pub is_withdrawn: bool,
    /// Whether this is one of a burst of shots, which the owner did not pick.
    pub is_spare: bool,
    pub title: String,
    pub description: String,
    /// What the file was called before it came into the library.
    pub file_name: String,
    pub albums: Vec<String>,
}

/// The key for a photo's UUID or, in an older library, for its path inside `Masters`. A Mac ignores
/// letter case, and whether an accent is a separate character, so a file's name may differ in those.
pub fn key(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// The database's write-ahead log, which holds its latest changes.
pub fn log_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

pub fn read(file: &Path) -> Result<Catalogue> {
    let database = open(file)?;
    let is_older = database.table_exists(None, "RKVersion")?;
    let queries = if is_older { older_queries(&database)? } else { newer_queries(&database)? };
    let mut catalogue = Catalogue::new();
    let mut photos = database.prepare(&queries.photos)?;
    for row in photos.query_map([], |row| Ok((key(&text(row, 0)), entry_in(row)?)))? {
        // In an older library a file has a row for each version, and the last is the one in view.
        let (key, mut entry) = row?;
        entry.is_withdrawn |= catalogue.get(&key).is_some_and(|earlier| earlier.is_withdrawn);
        catalogue.insert(key, entry);
    }
    // The photos are still of use if a later macOS keeps its albums in another way.
    let _ = add_albums(&database, &queries.albums, &mut catalogue);
    Ok(catalogue)
}

/// Opens the database so that no file beside it is made or changed, and so that it can be read on a
/// read-only stick.
fn open(file: &Path) -> Result<Connection> {
    // `immutable` ignores the log. To read the log without making an index file for it, SQLite must
    // be told that it has the database to itself.
    let way = if log_of(file).is_file() { "vfs=unix-none" } else { "immutable=1" };
    let uri =
        format!("file:{}?{way}", percent_encode(file.as_os_str().as_bytes(), NON_ALPHANUMERIC));
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let database = Connection::open_with_flags(uri, flags)?;
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    database.pragma_update(None, "locking_mode", "exclusive")?;
    database.pragma_update(None, "temp_store", "memory")?;
    Ok(database)
}

struct Queries {
    /// Gives a key, and then the fields of an `Entry` up to `file_name`.
    photos: String,
    /// Gives a key, and the name of an album that the photo is in.
    albums: String,
}

/// The queries for Photos since macOS 10.15.
fn newer_queries(database: &Connection) -> Result<Queries> {
    let assets = if database.table_exists(None, "ZASSET")? { "ZASSET" } else { "ZGENERICASSET" };
    let photos = format!(
        "SELECT photo.ZUUID, photo.ZHIDDEN OR photo.ZTRASHEDSTATE, photo.ZVISIBILITYSTATE = 2,
                more.ZTITLE, description.ZLONGDESCRIPTION, more.ZORIGINALFILENAME
         FROM {assets} photo
         LEFT JOIN ZADDITIONALASSETATTRIBUTES more ON more.ZASSET = photo.Z_PK
         LEFT JOIN ZASSETDESCRIPTION description ON description.Z_PK = more.ZASSETDESCRIPTION"
    );
    // The table that links photos to albums is named like `Z_30ASSETS`, with the columns `Z_30ALBUMS`
    // and `Z_3ASSETS`. The numbers change with each macOS.
    let find_links = "SELECT quote(link.name), album.name, photo.name
         FROM sqlite_master link, pragma_table_info(link.name) album, pragma_table_info(link.name) photo
         WHERE link.name GLOB 'Z_[0-9][0-9]ASSETS' AND album.name GLOB 'Z_[0-9][0-9]ALBUMS'
           AND (photo.name GLOB 'Z_[0-9]ASSETS' OR photo.name GLOB 'Z_[0-9][0-9]ASSETS')";
    let names = database.query_row(find_links, [], |row| Ok([0, 1, 2].map(|it| text(row, it))));
    let [links, album, photo] = names.unwrap_or_default();
    // An album of kind 2 is one that the owner has made.
    let albums = format!(
        "SELECT photo.ZUUID, album.ZTITLE FROM {links} link
         JOIN {assets} photo ON photo.Z_PK = link.{photo}
         JOIN ZGENERICALBUM album ON album.Z_PK = link.{album}
         WHERE album.ZKIND = 2 AND album.ZTRASHEDSTATE IS NOT 1"
    );
    Ok(Queries { photos, albums })
}

/// The queries for earlier versions of Photos, and for iPhoto 9 and Aperture.
fn older_queries(database: &Connection) -> Result<Queries> {
    let has_description = database.column_exists(None, "RKVersion", "extendedDescription")?;
    let description = if has_description { "version.extendedDescription" } else { "NULL" };
    let versions = "RKVersion version JOIN RKMaster master ON master.uuid = version.masterUuid";
    let photos = format!(
        "SELECT master.imagePath, master.isInTrash OR version.isHidden OR version.isInTrash,
                NOT version.showInLibrary, version.name, {description}, NULL
         FROM {versions} ORDER BY version.showInLibrary"
    );
    // An album of subclass 3 is one that the owner has made, unless it is a "magic" one.
    let albums = format!(
        "SELECT master.imagePath, album.name FROM {versions}
         JOIN RKAlbumVersion link ON link.versionId = version.modelId
         JOIN RKAlbum album ON album.modelId = link.albumId
         WHERE album.albumSubclass = 3 AND album.isInTrash IS NOT 1 AND album.isMagic IS NOT 1"
    );
    Ok(Queries { photos, albums })
}

fn entry_in(row: &Row) -> Result<Entry> {
    let flag = |column| row.get::<_, Option<bool>>(column).map(Option::unwrap_or_default);
    let [title, description, file_name] = [3, 4, 5].map(|column| text(row, column));
    let (is_withdrawn, is_spare) = (flag(1)?, flag(2)?);
    Ok(Entry { is_withdrawn, is_spare, title, description, file_name, albums: Vec::new() })
}

fn add_albums(database: &Connection, query: &str, catalogue: &mut Catalogue) -> Result<()> {
    for row in database.prepare(query)?.query_map([], |row| Ok([0, 1].map(|it| text(row, it))))? {
        let [photo, album] = row?;
        if let Some(entry) = catalogue.get_mut(&key(&photo)).filter(|_| !album.trim().is_empty()) {
            entry.albums.push(album);
        }
    }
    Ok(())
}

/// The text in a column, or nothing if it holds anything else.
fn text(row: &Row, column: usize) -> String {
    row.get(column).unwrap_or_default()
}
