//! Which files a folder gives, and in what order.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::picture::search::{Purpose, find, search_within};
use crate::picture::{Detail, PictureError, Source, load_here};

/// Makes a folder of files with these names, each holding only a JPEG's first two bytes.
fn folder_of(names: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for path in names.iter().map(|name| folder.path().join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, [0xff, 0xd8]).unwrap();
    }
    folder
}

fn names_under(root: &Path) -> Vec<String> {
    let found = find(&[root.into()]);
    assert_eq!(found.problems, []);
    found.files.iter().map(|file| file.strip_prefix(root).unwrap().display().to_string()).collect()
}

#[test]
fn the_order_is_natural() {
    let names = [
        "-x.jpg",
        "2/9.png",
        "2/10.png",
        "10.jpg",
        "a.jpg",
        "a (2).JPG",
        "B.jpg",
        "img2.jpg",
        "IMG010.jpg",
        "img11.jpg",
    ];
    assert_eq!(names_under(folder_of(&names).path()), names);
}

#[test]
fn only_pictures_are_listed() {
    let folder = folder_of(&[
        "a.jpg",
        "scan",
        ".b.jpg",
        "._a.jpg",
        ".cache/c.jpg",
        "@eaDir/d.jpg",
        "Finished in Parlour/a 1.jpg",
        "a.jpg.xmp",
        "a.THM",
        "a.mov",
        "a.dng",
    ]);
    fs::write(folder.path().join("notes"), "not a picture").unwrap();
    fs::write(folder.path().join(OsStr::from_bytes(b"caf\xe9.jpg")), "").unwrap();
    assert_eq!(names_under(folder.path()), ["a.jpg", "caf\u{fffd}.jpg", "scan"]);
}

#[test]
fn a_pipe_is_never_opened() {
    let folder = folder_of(&["a.jpg"]);
    let pipe = folder.path().join("pipe.jpg");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_eq!(names_under(folder.path()), ["a.jpg"]);
    let problems = find(std::slice::from_ref(&pipe)).problems;
    assert_eq!(problems, [(pipe.clone(), PictureError::NotAFile)]);
    assert_eq!(load_here(&Source::File(pipe), Detail::Base).unwrap_err(), PictureError::NotAFile);
}

#[test]
fn links_are_followed_but_not_round_a_loop() {
    let folder = folder_of(&["root/a.jpg", "linked/b.jpg", "neighbour/c.jpg"]);
    let root = folder.path().join("root");
    for (name, target) in [
        ("here", "."),
        ("up", ".."),
        ("more", "../linked"),
        ("self.jpg", "self.jpg"),
        ("gone.jpg", "gone"),
    ] {
        symlink(target, root.join(name)).unwrap();
    }
    assert_eq!(names_under(&root), ["a.jpg", "more/b.jpg"]);
}

#[test]
fn a_named_file_is_kept_and_a_bad_path_does_not_stop_the_rest() {
    let folder = folder_of(&["bare/a.txt", ".hidden.txt"]);
    let paths = ["absent", "bare", ".hidden.txt"].map(|name| folder.path().join(name));
    let found = find(&paths);
    let [absent, bare, hidden] = paths;
    assert_eq!(found.problems, [(absent, PictureError::Missing), (bare, PictureError::NoPictures)]);
    assert_eq!(found.files, [hidden]);
}

#[test]
fn a_search_stops_at_its_limits_and_keeps_what_it_has() {
    let folder = folder_of(&["1.jpg", "2.jpg", "3.jpg"]);
    for (max_pictures, max_entries) in [(2, 100), (100, 2)] {
        let found =
            search_within(&[folder.path().into()], Purpose::Play, max_pictures, max_entries);
        assert_eq!(found.files.len(), 2);
        assert_eq!(found.problems, [(folder.path().into(), PictureError::TooMany)]);
    }
}

#[test]
fn the_bins_and_snapshots_of_other_systems_are_passed_over() {
    let folder = folder_of(&[
        "#snapshot/GMT-2026.01.01/a.jpg",
        "@GMT-2026.01.01-12.00.00/a.jpg",
        "@Recently-Snapshot/a.jpg",
        "@Recycle/a.jpg",
        "Recycler/S-1-5/a.jpg",
        "holiday/~snapshot/hourly.0/a.jpg",
        "@home/a.jpg",
        "snapshots/a.jpg",
    ]);
    assert_eq!(names_under(folder.path()), ["@home/a.jpg", "snapshots/a.jpg"]);
}
