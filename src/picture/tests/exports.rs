//! Exports as Google, Apple and photo programs lay them out. Each is tried unpacked and as a zip file.

use std::path::PathBuf;

use super::*;
use crate::picture::testing::{write_folder, write_zip};
use crate::picture::{Found, Omission, Purpose, search};

const GOOGLE: &str = "Takeout/Google Photos";

fn record(description: &str) -> String {
    format!(
        r#"{{"title": "x", "description": "{description}", "photoTakenTime": {{"timestamp": "1"}}}}"#
    )
}

/// Searches `files`, given as `NAME` or `NAME=CONTENT`, under `top`. Checks the photos that are found,
/// given as `NAME` or `NAME=TITLE`, and how many are left out for each reason.
#[track_caller]
fn assert_finds(
    top: &str,
    files: &[&str],
    purpose: Purpose,
    photos: &[&str],
    left_out: &[(Omission, usize)],
) {
    let home = tempfile::tempdir().unwrap();
    let files = files.iter().map(|file| {
        let (name, content) = file.split_once('=').unwrap_or((file, file));
        (format!("{top}/{name}"), content.as_bytes().to_vec())
    });
    let [folder, zip] = ["unpacked", "export.zip"].map(|name| home.path().join(name));
    write_folder(&folder, files.clone());
    write_zip(&zip, files.rev());
    for root in [folder, zip] {
        let found = search(std::slice::from_ref(&root), purpose);
        let describe = |file: &PathBuf| {
            let name = file.strip_prefix(root.join(top)).unwrap().display().to_string();
            Source::File(file.clone())
                .caption()
                .map_or(name.clone(), |title| format!("{name}={title}"))
        };
        assert_eq!(Vec::from_iter(found.files.iter().map(describe)), photos, "{root:?}");
        assert_eq!(tallies(&found), left_out, "{root:?}");
    }
}

fn tallies(found: &Found) -> Vec<(Omission, usize)> {
    found.left_out.0.iter().map(|(&why, tally)| (why, tally.count)).collect()
}

#[test]
fn takeouts_captions_are_found_however_their_files_are_named() {
    let long = "A name so long that Takeout cuts its record sho.jpg";
    for (photo, name) in [
        ("IMG_2041.jpg", "IMG_2041.jpg.supplemental-metadata.json"),
        ("IMG_2041.jpg", "IMG_2041.jpg.json"),
        ("PXL_20230714_101502311.MP.jpg", "PXL_20230714_101502311.MP.jpg.supplemental-met.json"),
        ("IMG_2041.jpg", "IMG_2041.jpg.suppl.json"),
        (long, "A name so long that Takeout cuts its record sh.json"),
        ("IMG_2041(1).jpg", "IMG_2041.jpg(1).json"),
        ("IMG_2041(12).jpg", "IMG_2041.jpg.supplemental-metadata(12).json"),
        ("IMG_2041(1).jpg", "IMG_2041(1).jpg.json"),
        ("IMG_2041-edited.jpg", "IMG_2041.HEIC.supplemental-metadata.json"),
        ("IMG_2041-bearbeitet(1).jpg", "IMG_2041.jpg(1).json"),
    ] {
        let [own, other] = [(name, "Edith"), ("metadata.json", "About the album")]
            .map(|(name, text)| format!("{name}={}", record(text)));
        assert_finds(
            GOOGLE,
            &[photo, &own, &other],
            Purpose::Check,
            &[&format!("{photo}=Edith")],
            &[],
        );
    }
    let namesakes = [
        "a.jpg",
        "a(1).jpg",
        &format!("a.jpg.json={}", record("First")),
        "b.jpg",
        &format!("b.jpg.json={}", record("SONY DSC")),
    ];
    assert_finds(GOOGLE, &namesakes, Purpose::Check, &["a.jpg=First", "a(1).jpg", "b.jpg"], &[]);
}

#[test]
fn a_caption_or_an_original_in_another_part_of_a_takeout_is_found() {
    let home = tempfile::tempdir().unwrap();
    let [first, second] =
        [1, 2].map(|part| home.path().join(format!("takeout-20270101T090000Z-00{part}.zip")));
    write_zip(&first, [("Sea/a-edited.jpg", vec![1]), ("Old/b.jpg", vec![2])]);
    let records = [
        ("Sea/a.jpg.json", record("Edith")),
        ("Old/b.jpg.json", r#"{"trashed": true}"#.to_owned()),
    ];
    write_zip(
        &second,
        records
            .map(|(name, text)| (name, text.into_bytes()))
            .into_iter()
            .chain([("Sea/a.jpg", vec![3])]),
    );
    let found = search(&[home.path().into()], Purpose::Import);
    assert_eq!(found.files, [first.join("Sea/a-edited.jpg")]);
    assert_eq!(Source::File(found.files[0].clone()).caption().unwrap(), "Edith");
    assert_eq!(search(&[first], Purpose::Check).files, found.files, "with only one part named");
}

#[test]
fn photos_that_are_only_alike_are_all_offered() {
    let home = tempfile::tempdir().unwrap();
    write_zip(&home.path().join("anna.zip"), [("Photos/IMG_0001.JPG", vec![1])]);
    write_zip(&home.path().join("ben.zip"), [("Photos/IMG_E0001.JPG", vec![2])]);
    let scan = |mark| [vec![255; 10_000], vec![mark], vec![255; 90_000]].concat();
    write_folder(home.path(), [("a.tif", scan(1)), ("b.tif", scan(2)), ("c.tif", scan(2))]);
    let found = search(&[home.path().into()], Purpose::Import);
    assert_eq!((found.files.len(), tallies(&found)), (4, vec![(Omission::Duplicate, 1)]));
}

#[test]
fn deleted_photos_are_passed_over_whatever_the_bin_is_called() {
    let files = [
        "Sea/a.jpg",
        "Szemét/b.jpg",
        "Szemét/b-edited.jpg",
        r#"Szemét/b.jpg.json={"trashed": true}"#,
        "Papierkorb/c.jpg",
        "Sea/d.jpg",
        r#"Sea/d.jpg.json={"description": null, "inLockedFolder": true}"#,
    ];
    assert_finds(
        GOOGLE,
        &files,
        Purpose::Check,
        &["Sea/a.jpg"],
        &[(Omission::Deleted, 3), (Omission::Bin, 1)],
    );
    let table = "Photo Details.csv=imgName,fileChecksum,favorite,hidden,deleted\na.jpg,x,no,no,no\n\"b, c.jpg\",x,no,no,yes\nd.jpg,x,no,yes,no";
    let files = ["a.jpg", "b, c.jpg", "d.jpg", table, "Recently Deleted/e.jpg", "Trash/f.jpg"];
    assert_finds(
        "iCloud",
        &files,
        Purpose::Check,
        &["a.jpg", "Trash/f.jpg"],
        &[(Omission::Deleted, 2), (Omission::Bin, 1)],
    );
}

#[test]
fn an_edit_takes_the_place_of_its_original() {
    let files = [
        "a.jpg",
        "a-edited.jpg",
        "b.HEIC",
        "b-modifié.jpg",
        "c.jpg",
        "c-cake.jpg",
        "d-edited.jpg",
        "IMG_5210.HEIC",
        "IMG_5210.AAE",
        "IMG_E5210.JPG",
        "other/a.jpg",
    ];
    let edits = [
        "a-edited.jpg",
        "b-modifié.jpg",
        "c.jpg",
        "c-cake.jpg",
        "d-edited.jpg",
        "IMG_E5210.JPG",
        "other/a.jpg",
    ];
    assert_finds("photos", &files, Purpose::Check, &edits, &[(Omission::Original, 3)]);
    let home = tempfile::tempdir().unwrap();
    write_folder(home.path(), [("a.jpg", vec![1]), ("a-edited.jpg", vec![2])]);
    let named = ["a.jpg", "a-edited.jpg"].map(|name| home.path().join(name));
    assert_eq!(search(&named, Purpose::Play).files, named, "a file that is named is always tried");
}

#[test]
fn a_macs_library_gives_its_photos_and_none_of_its_previews() {
    let files = [
        "originals/A/A1.heic",
        "originals/B/B1.jpeg",
        "resources/renders/B/B1_1_201_a.jpeg",
        "resources/derivatives/A/A1_1_105_c.jpeg",
        "resources/derivatives/masters/A/A1_4_5005_c.jpeg",
        "scopes/cloudsharing/data/C.JPG",
    ];
    let left_out = [(Omission::Original, 1), (Omission::Previews, 2)];
    assert_finds(
        "Photos Library.photoslibrary",
        &files,
        Purpose::Check,
        &[files[0], files[2]],
        &left_out,
    );
}

#[test]
fn of_several_copies_the_one_with_a_label_or_in_an_album_is_offered() {
    let files = [
        "Photos from 2021/a.jpg=same",
        "Wedding/a.jpg=same",
        "Photos from 2021/a.jpg.json={}",
        "Wedding/a.jpg.json={}",
        "Zoo/a.jpg=twin",
        "Zoo/a.jpg.json={}",
    ];
    assert_finds(
        GOOGLE,
        &files,
        Purpose::Check,
        &["Wedding/a.jpg", "Zoo/a.jpg"],
        &[(Omission::Duplicate, 1)],
    );
    let files = ["a.jpg=same", "b.jpg=same", "b.txt=Edith", "c.jpg=twin"];
    assert_finds(
        "photos",
        &files,
        Purpose::Import,
        &["b.jpg=Edith", "c.jpg"],
        &[(Omission::Duplicate, 1)],
    );
    assert_finds("photos", &files, Purpose::Check, &["a.jpg", "b.jpg=Edith", "c.jpg"], &[]);
}

#[test]
fn what_cannot_be_used_is_counted_unless_it_goes_with_a_photo() {
    let files = [
        "a.jpg",
        "a.DNG",
        "a.MOV",
        "b.DNG",
        "c.NEF",
        "scan.pdf",
        "film.mp4",
        "old.rar",
        ".d.jpg.icloud",
        "notes.txt",
    ];
    let left_out = [
        (Omission::Raw, 2),
        (Omission::Document, 1),
        (Omission::OtherArchive, 1),
        (Omission::NotDownloaded, 1),
        (Omission::Video, 1),
    ];
    assert_finds("stick", &files, Purpose::Import, &["a.jpg"], &left_out);
}

#[test]
fn an_xmp_sidecar_gives_the_caption_under_either_name() {
    let xmp = r#"<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
        <rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:description><rdf:Alt>
        <rdf:li xml:lang="x-default">Tulips</rdf:li></rdf:Alt></dc:description></rdf:Description></rdf:RDF></x:xmpmeta>"#;
    for name in ["a.xmp", "a.jpg.xmp", "a.XMP"] {
        assert_finds(
            "photos",
            &["a.jpg", &format!("{name}={xmp}")],
            Purpose::Check,
            &["a.jpg=Tulips"],
            &[],
        );
    }
}

#[test]
fn a_scanners_infrared_channel_is_not_transparency() {
    use tiff::encoder::{TiffEncoder, colortype};
    use tiff::tags::ExtraSamples;
    let mut file = std::io::Cursor::new(Vec::new());
    let mut tiff = TiffEncoder::new(&mut file).unwrap();
    let mut page = tiff.new_image::<colortype::Gray8>(SIZE[0], SIZE[1]).unwrap();
    page.extra_samples(&[ExtraSamples::Unspecified]).unwrap();
    page.write_data(&[40, 90].repeat((SIZE[0] * SIZE[1]) as usize)).unwrap();
    assert_shows("grey and infrared", file.get_ref(), SIZE, [[40; 3]; 4]);
}
