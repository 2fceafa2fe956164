//! Reading zip files, including damaged ones and those that are past the limits.

use std::path::{Path, PathBuf};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::picture::files::read_start;
use crate::picture::testing::write_zip;
use crate::picture::{Found, Omission, Purpose, forget_archives, search};

fn check(zip: &Path) -> Found {
    search(&[zip.into()], Purpose::Check)
}

fn problem(zip: &Path) -> PictureError {
    check(zip).problems.remove(0).1
}

/// Overwrites bytes at `offset` in every record that starts with `signature`.
fn patch(zip: &Path, signature: &[u8], offset: usize, new: &[u8]) {
    let mut bytes = fs::read(zip).unwrap();
    for at in Vec::from_iter(memchr::memmem::find_iter(&bytes, signature)) {
        bytes[at + offset..][..new.len()].copy_from_slice(new);
    }
    fs::write(zip, bytes).unwrap();
}

const LISTED_MEMBER: &[u8] = b"PK\x01\x02";

#[test]
fn a_photo_in_a_zip_decodes_but_a_zip_is_opened_only_when_asked_for() {
    let home = tempfile::tempdir().unwrap();
    let (zip, png) = (
        home.path().join("iCloud Photos.ZIP"),
        samples::encode(samples::picture(), image::ImageFormat::Png),
    );
    write_zip(
        &zip,
        [
            (&b"Gro\xe1mutter\\a.png"[..], png),
            (b"__MACOSX/._a.png", vec![1]),
            (b"more.zip", vec![2]),
        ],
    );
    let found = search(&[home.path().into()], Purpose::Import);
    assert_eq!(found.files, [zip.join("Großmutter/a.png")]);
    assert_eq!(found.left_out.0[&Omission::OtherArchive].examples, ["more.zip"]);
    assert_eq!(
        load_here(&Source::File(found.files[0].clone()), Detail::Trial).unwrap().original,
        SIZE
    );
    assert_eq!(problem(home.path()), PictureError::NoPictures);
    assert_eq!(search(&[zip], Purpose::Play).problems[0].1, PictureError::IsZip);
}

#[test]
fn a_zip_that_is_cut_off_locked_or_past_a_limit_is_refused_with_its_reason() {
    let home = tempfile::tempdir().unwrap();
    let zip = home.path().join("a.zip");
    let write = || write_zip(&zip, (0..80).map(|number| (format!("{number}.jpg"), vec![number])));
    let excess =
        || if let PictureError::ZipTooLarge(excess) = problem(&zip) { excess } else { panic!() };
    write();
    fs::write(&zip, &fs::read(&zip).unwrap()[..500]).unwrap();
    assert_eq!(problem(&zip), PictureError::ZipDamaged);
    write();
    patch(&zip, LISTED_MEMBER, 8, &[9]);
    assert_eq!(problem(&zip), PictureError::ZipLocked);
    write();
    patch(&zip, LISTED_MEMBER, 24, &4_000_000_000u32.to_le_bytes());
    assert!(excess().contains("256 GiB"));
    write_zip(&zip, [("a/".repeat(33) + "a.jpg", vec![1])]);
    assert!(excess().contains("32 deep"));

    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    (0..=500_000).for_each(|_| _ = archive.new_dir("a/").create().unwrap());
    fs::write(&zip, archive.finish().unwrap()).unwrap();
    assert!(excess().contains("500000 files"));
}

#[test]
fn a_member_never_gives_more_than_its_stated_length_or_than_may_be_held() {
    let home = tempfile::tempdir().unwrap();
    for (stated, is_wanted) in [
        (10u32, (|it| *it == PictureError::Damaged) as fn(&PictureError) -> bool),
        (300 << 20, |it| matches!(it, PictureError::TooLarge(_))),
    ] {
        let zip = home.path().join(format!("{stated}.zip"));
        write_zip(&zip, [("a.jpg", vec![0; 5_000_000])]);
        patch(&zip, LISTED_MEMBER, 24, &stated.to_le_bytes());
        let error = load_here(&Source::File(zip.join("a.jpg")), Detail::Trial).unwrap_err();
        assert!(is_wanted(&error), "{error}");
    }
}

#[test]
fn whatever_its_members_are_called_they_stay_inside_the_zip_and_read_back() {
    let (home, mut random) = (tempfile::tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
    let parts: [&[u8]; 10] =
        [b"/", b"\\", b"..", b"../", b"a", b"C:", b"\0", b"\xff", "é".as_bytes(), b"b.zip/"];
    for round in 0..200 {
        let name = |number: u8| {
            let start = (0..random.random_range(0..8))
                .flat_map(|_| parts.choose(&mut random).unwrap().to_vec());
            (Vec::from_iter(start.chain(format!("/{number}.jpg").bytes())), vec![number; 9])
        };
        let zip = home.path().join(format!("{round}.zip"));
        write_zip(&zip, Vec::from_iter((0..5).map(name)));
        for file in check(&zip).files {
            let inside = file.strip_prefix(&zip).unwrap();
            assert!(
                inside.components().all(|it| matches!(it, std::path::Component::Normal(_))),
                "{file:?}"
            );
            let number = file.file_stem().unwrap().to_str().unwrap().parse().unwrap();
            assert_eq!(read_start(&file, 100), Ok(vec![number; 9]));
        }
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 200, "nothing was unpacked");
}

#[test]
fn a_damaged_zip_gives_the_right_bytes_or_an_error() {
    let (home, mut random) = (tempfile::tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(2));
    let (zip, photo): (PathBuf, Vec<u8>) =
        (home.path().join("a.zip"), (0..200).map(|it| it % 13).collect());
    write_zip(&zip, [("a.jpg", photo.clone()), ("b/c.jpg", photo.clone())]);
    let (whole, mut readable) = (fs::read(&zip).unwrap(), 0);
    for _ in 0..2000 {
        let mut bytes = whole.clone();
        for _ in 0..random.random_range(1..4) {
            bytes[random.random_range(0..whole.len())] = random.random();
        }
        fs::write(&zip, bytes).unwrap();
        forget_archives();
        for read in check(&zip).files.iter().flat_map(|file| read_start(file, 1000)) {
            assert_eq!(read, photo);
            readable += 1;
        }
    }
    assert!((1000..3900).contains(&readable), "{readable}");
}
