//! Captions inside photos, as ExifTool writes them.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::*;

pub fn tagged(folder: &Path, name: &str, tags: &[&str]) -> PathBuf {
    let file = folder.join(name);
    let format = image::ImageFormat::from_path(name).unwrap();
    fs::write(&file, samples::encode(samples::picture(), format)).unwrap();
    let mut exiftool = Command::new("exiftool");
    let output = exiftool.args(["-q", "-overwrite_original"]).args(tags).arg(&file).output();
    assert!(output.expect("scripts/test installs ExifTool").status.success(), "{tags:?}");
    file
}

fn caption(name: &str, tags: &[&str]) -> Option<String> {
    Source::File(tagged(tempfile::tempdir().unwrap().path(), name, tags)).caption()
}

#[test]
fn each_kind_serves_in_each_format_that_can_hold_it() {
    let every_format = &["a.jpg", "a.png", "a.webp", "a.tiff"][..];
    for (tag, names) in [
        ("XMP-dc:Description", every_format),
        ("EXIF:ImageDescription", every_format),
        ("IPTC:Caption-Abstract", &["a.jpg"]),
        ("XMP-dc:Title", &["a.jpg"]),
        ("EXIF:XPTitle", &["a.jpg"]),
    ] {
        for name in names {
            let found = caption(name, &[&format!("-{tag}=Léo & Zoë <1950>"), "-IPTC:Keywords=x"]);
            assert_eq!(found.as_deref(), Some("Léo & Zoë <1950>"), "{tag} in {name}");
        }
    }
    let utf_8 = ["-IPTC:CodedCharacterSet=UTF8", "-IPTC:Caption-Abstract=老港口"];
    assert_eq!(caption("a.jpg", &utf_8).as_deref(), Some("老港口"));
}

#[test]
fn boilerplate_is_no_caption_and_does_not_hide_one() {
    let camera = ["-Make=Canon", "-Model=EOS 5D"];
    for text in [
        "OLYMPUS DIGITAL CAMERA         ",
        "SONY DSC",
        "dav",
        r"DCIM\100GOPRO\GOPR1.JPG",
        "   ",
        "Canon EOS 5D",
        "IMG_7",
        "CameraID=0\nFrameCount=12\nconfigFilename=day.agc",
        "_cuva",
        "Scanner",
        "<Samsung D70 / D75 / S730 / S750>",
        "KONICA MINOLTA DIGITAL CAMERA",
        "Maker:L,Date:2017-9-27,Ver:5,Lens:Kan03",
    ] {
        let tag = format!("-EXIF:ImageDescription={text}");
        assert_eq!(caption("IMG_7.jpg", &[&tag, camera[0], camera[1]]), None, "{text}");
    }
    let tags = ["-XMP-dc:Description=SONY DSC", "-XMP-dc:Title=Dave"];
    assert_eq!(caption("a.jpg", &tags).as_deref(), Some("Dave"));
    for text in [
        "My first digital camera",
        "Dad and his Digital Camera",
        "The new scanner",
        "Canon, 1962",
        "E=mc2 on the board",
        "Jo",
    ] {
        assert_eq!(
            caption("a.jpg", &[&format!("-EXIF:ImageDescription={text}")]).as_deref(),
            Some(text)
        );
    }
}

#[test]
fn a_text_file_wins_and_an_empty_one_hides_the_caption() {
    let folder = tempfile::tempdir().unwrap();
    let photo = Source::File(tagged(folder.path(), "a.jpg", &["-XMP-dc:Description=Inside"]));
    for (text, wanted) in
        [("Beside", Some("Beside")), ("", None), ("\u{202b}ميناء\u{202c}", Some("ميناء"))]
    {
        fs::write(folder.path().join("a.txt"), text).unwrap();
        assert_eq!(photo.caption().as_deref(), wanted);
    }
}

#[test]
fn damaged_metadata_gives_a_line_of_text_or_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let tags = ["-XMP-dc:Title=One", "-IPTC:Caption-Abstract=Two", "-EXIF:ImageDescription=Three"];
    let file = tagged(folder.path(), "a.jpg", &tags);
    let whole = fs::read(&file).unwrap();
    for at in 0..1000 {
        let mut spoilt = whole.clone();
        spoilt[at] = [0xff, 0x00, 0x1b][at % 3];
        for bytes in [&spoilt[..], &whole[..at]] {
            fs::write(&file, bytes).unwrap();
            let caption = Source::File(file.clone()).caption().unwrap_or_default();
            assert!(!caption.contains(char::is_control), "{at}: {caption:?}");
        }
    }
}

#[test]
fn exif_with_far_too_many_pointers_is_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    for (pointers, wanted) in [(3u16, Some("Sea")), (100, None)] {
        let mut tiff = [&b"MM\0*\0\0\0\x08"[..], &(pointers + 1).to_be_bytes()].concat();
        tiff.extend(b"\x01\x0e\0\x02\0\0\0\x04Sea\0");
        for index in 0..u32::from(pointers) {
            tiff.extend(
                [&b"\x87\x69\0\x04\0\0\0\x01"[..], &(20 + 12 * index).to_be_bytes()].concat(),
            );
        }
        tiff.extend([0; 4]);
        fs::write(folder.path().join("a.tiff"), tiff).unwrap();
        assert_eq!(Source::File(folder.path().join("a.tiff")).caption().as_deref(), wanted);
    }
}
