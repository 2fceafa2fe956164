//! A Mac's photo library, with a database as each generation of Photos writes it.

use std::fs;
use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use crate::picture::testing::{write_folder, write_zip};
use crate::picture::{Found, Omission, Purpose, Source, search};

/// The name has characters that mean something in the address that SQLite is given.
const LIBRARY: &str = "Gran's #1 photos? 100%.photoslibrary";

const NEWER: &str = "
    CREATE TABLE ZASSET (Z_PK INTEGER PRIMARY KEY, ZUUID, ZHIDDEN, ZTRASHEDSTATE, ZVISIBILITYSTATE);
    CREATE TABLE ZADDITIONALASSETATTRIBUTES (ZASSET, ZTITLE, ZASSETDESCRIPTION, ZORIGINALFILENAME);
    CREATE TABLE ZASSETDESCRIPTION (Z_PK INTEGER PRIMARY KEY, ZLONGDESCRIPTION);
    CREATE TABLE ZGENERICALBUM (Z_PK INTEGER PRIMARY KEY, ZTITLE, ZKIND, ZTRASHEDSTATE);
    CREATE TABLE Z_29KEYASSETS (Z_29ALBUMSBEINGKEYASSETS, Z_3KEYASSETS);
    CREATE TABLE Z_30ASSETS (Z_30ALBUMS, Z_3ASSETS, Z_FOK_3ASSETS);
    INSERT INTO ZASSET VALUES (1, 'A1', 0, 0, 0), (2, 'A2', 1, 0, 0), (3, 'A3', 0, 1, 0),
        (4, 'A4', 0, 0, 2), (5, 'A5', 0, 0, 0), (6, 'A6', NULL, NULL, NULL), (7, 'A7', 0, 0, 0);
    INSERT INTO ZADDITIONALASSETATTRIBUTES VALUES (1, 'Edith', 1, 'IMG_1.HEIC'),
        (5, NULL, 2, 'IMG_5.HEIC'), (6, '', 3, 'Our first boat.jpg'), (7, NULL, NULL, 'IMG_0413.JPG');
    INSERT INTO ZASSETDESCRIPTION VALUES (1, 'On the pier.'), (2, 'Tulips'), (3, 'OLYMPUS DIGITAL CAMERA');
    INSERT INTO ZGENERICALBUM VALUES (1, 'Whitby', 2, 0), (2, 'Deleted', 2, 1), (3, 'Import', 1506, 0),
        (4, 'Family', 2, 0);
    INSERT INTO Z_30ASSETS VALUES (1, 1, 9), (2, 1, 9), (3, 1, 9), (4, 1, 9), (1, 5, 9), (1, 2, 9);";

const NEWER_PHOTOS: [&str; 9] = [
    "originals/A/A1.heic",
    "originals/A/A2.heic",
    "originals/A/A3.heic",
    "originals/A/A4.heic",
    "originals/A/A5.heic",
    "originals/A/A6.jpeg",
    "originals/A/A7.jpeg",
    "resources/renders/A/A2_1_201_a.jpeg",
    "resources/renders/A/A5_1_201_a.jpeg",
];

const OLDER: &str = "
    CREATE TABLE RKMaster (uuid, imagePath, isInTrash);
    CREATE TABLE RKVersion (modelId, masterUuid, name, extendedDescription, isHidden, isInTrash, showInLibrary);
    CREATE TABLE RKAlbum (modelId, name, albumSubclass, isInTrash, isMagic);
    CREATE TABLE RKAlbumVersion (versionId, albumId);
    INSERT INTO RKMaster VALUES ('a', '2015/a.JPG', 0), ('b', '2015/Renée.jpg', 0), ('c', '2015/c.jpg', 1),
        ('d', '2015/Holiday.jpg', 0);
    INSERT INTO RKVersion VALUES (1, 'a', 'Edith', NULL, 0, 0, 1), (2, 'a', 'a', NULL, 0, 0, 0),
        (3, 'b', NULL, NULL, 1, 0, 1), (4, 'c', NULL, NULL, 0, 0, 1), (5, 'd', 'Holiday', NULL, 0, 0, 1);
    INSERT INTO RKAlbum VALUES (1, 'Whitby', 3, 0, 0), (2, 'Last import', 3, 0, 1);
    INSERT INTO RKAlbumVersion VALUES (1, 1), (1, 2);";

/// Makes a library in `home`. With `keeps_log`, the rows are only in the write-ahead log, as the latest
/// changes are while Photos is running.
fn make(home: &Path, photos: &[&str], database: &str, sql: &str, keeps_log: bool) -> PathBuf {
    let library = home.join(LIBRARY);
    write_folder(&library, photos.iter().map(|name| (name, name.as_bytes().to_vec())));
    let file = library.join(database);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let database = Connection::open(&file).unwrap();
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keeps_log).unwrap();
    database.pragma_update(None, "journal_mode", "wal").unwrap();
    database.execute_batch(sql).unwrap();
    drop(database);
    let _ = fs::remove_file(file.with_extension("sqlite-shm"));
    library
}

/// Every file under `folder`, by its path within `top`.
fn files_in(top: &Path, folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.strip_prefix(top).unwrap().to_str().unwrap().to_owned();
        match path.is_dir() {
            true => files.extend(files_in(top, &path)),
            false => files.push((name, fs::read(&path).unwrap())),
        }
    }
    files.sort();
    files
}

/// Each photo as `NAME|TITLE|STORY|ALBUMS`.
fn describe(found: &Found) -> Vec<String> {
    let describe = |file: &PathBuf| {
        let photo = Source::File(file.clone());
        let (label, albums) = (photo.label().unwrap(), found.albums[file].join(","));
        [photo.name(), label.title, label.story, albums].join("|")
    };
    found.files.iter().map(describe).collect()
}

fn count(found: &Found, why: Omission) -> usize {
    found.left_out.0.get(&why).map_or(0, |tally| tally.count)
}

#[test]
fn a_library_gives_its_titles_and_albums_but_nothing_hidden_or_deleted() {
    let catalina = NEWER.replace("TABLE ZASSET ", "TABLE ZGENERICASSET ");
    let catalina = catalina.replace("INTO ZASSET ", "INTO ZGENERICASSET ");
    let catalina = catalina.replace("Z_30", "Z_26").replace("_3ASSETS", "_34ASSETS");
    for (sql, keeps_log) in [(NEWER, false), (NEWER, true), (&catalina, true)] {
        let [home, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let library = make(home.path(), &NEWER_PHOTOS, "database/Photos.sqlite", sql, keeps_log);
        // A library keeps this file from before its upgrade.
        fs::write(library.join("database/photos.db"), "").unwrap();
        assert_eq!(library.join("database/Photos.sqlite-wal").exists(), keeps_log);
        let (before, zip) = (files_in(home.path(), &library), elsewhere.path().join("a.zip"));
        write_zip(&zip, before.clone());
        let places =
            [(home.path(), Purpose::Play), (&library, Purpose::Import), (&zip, Purpose::Import)];
        for (place, purpose) in places {
            let found = search(&[place.to_owned()], purpose);
            let expected = [
                "A1.heic|Edith|On the pier.|Whitby,Family",
                "A6.jpeg|Our first boat||",
                "A7.jpeg|||",
                "A5_1_201_a.jpeg|Tulips||Whitby",
            ];
            assert_eq!(describe(&found), expected, "{place:?}");
            assert_eq!([Omission::Deleted, Omission::Spare].map(|it| count(&found, it)), [3, 1]);
        }
        assert!(files_in(home.path(), &library) == before, "the library was changed");
    }
}

#[test]
fn an_older_library_is_read_too() {
    let photos = ["a.jpg", "Rene\u{301}e.jpg", "c.jpg", "Holiday.jpg"]
        .map(|it| format!("Masters/2015/{it}"));
    let iphoto = OLDER.replace("extendedDescription", "other");
    for (database, sql) in [("database/photos.db", OLDER), ("Database/apdb/Library.apdb", &iphoto)]
    {
        let home = tempfile::tempdir().unwrap();
        let library = make(home.path(), &photos.each_ref().map(|it| &**it), database, sql, false);
        let found = search(&[library], Purpose::Import);
        assert_eq!(describe(&found), ["a.jpg|Edith||Whitby", "Holiday.jpg|||"]);
        assert_eq!(count(&found, Omission::Deleted), 2);
    }
}

#[test]
fn a_photo_that_is_hidden_later_goes_from_the_next_search() {
    let home = tempfile::tempdir().unwrap();
    let library = make(home.path(), &NEWER_PHOTOS[..1], "database/Photos.sqlite", NEWER, true);
    assert_eq!(search(std::slice::from_ref(&library), Purpose::Play).files.len(), 1);
    make(home.path(), &[], "database/Photos.sqlite", "UPDATE ZASSET SET ZHIDDEN = 1", true);
    assert_eq!(search(&[library], Purpose::Play).files.len(), 0);
}

#[test]
fn a_library_that_cannot_say_what_is_hidden_offers_nothing() {
    let home = tempfile::tempdir().unwrap();
    let sql = NEWER.replace("ZHIDDEN", "ZRENAMED");
    let library = make(home.path(), &NEWER_PHOTOS, "database/Photos.sqlite", &sql, false);
    let found = search(std::slice::from_ref(&library), Purpose::Import);
    assert_eq!((found.files.len(), count(&found, Omission::Unlisted)), (0, NEWER_PHOTOS.len()));
    let named = [library.join(NEWER_PHOTOS[0])];
    assert_eq!(search(&named, Purpose::Play).files, named);
}

#[test]
fn a_database_that_is_cut_short_never_reveals_a_hidden_photo() {
    let home = tempfile::tempdir().unwrap();
    let library = make(home.path(), &NEWER_PHOTOS, "database/Photos.sqlite", NEWER, false);
    let file = library.join("database/Photos.sqlite");
    let (whole, mut random) = (fs::read(&file).unwrap(), StdRng::seed_from_u64(1));
    for length in [0, 1].into_iter().chain((0..30).map(|_| random.random_range(0..whole.len()))) {
        fs::write(&file, &whole[..length]).unwrap();
        let found = search(std::slice::from_ref(&library), Purpose::Play);
        assert!(!found.files.iter().any(|it| it.ends_with("A2_1_201_a.jpeg")), "{length}");
    }
}
