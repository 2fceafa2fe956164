//! `parlour pack`, `backup` and `restore`, and opening a `.parlour` file, in the real binary.

#[allow(dead_code, reason = "the other tests use the rest")]
mod common;

use std::fs;
use std::process::Command;

use common::{Home, assert_refused};
use serde_json::Value;

fn described(home: &Home, arguments: &str) -> Value {
    home.output(&format!("{arguments} --screenshot out.png --describe out.json"));
    serde_json::from_slice(&fs::read(home.path("out.json")).unwrap()).unwrap()
}

#[test]
fn a_gift_opens_with_its_cut_and_has_nothing_hidden_in_it() {
    let home = Home::new();
    image::open(home.path("photo.png"))
        .unwrap()
        .into_rgb8()
        .save(home.path("IMG_0413.jpg"))
        .unwrap();
    let tags = [
        "-q",
        "-overwrite_original",
        "-GPSLatitude=51.5",
        "-Make=Snoopcam",
        "-XMP:City=Whitby",
        "-Comment=Aside",
    ];
    assert!(
        Command::new("exiftool")
            .args(tags)
            .arg(home.path("IMG_0413.jpg"))
            .status()
            .unwrap()
            .success()
    );
    home.output("pack gift.parlour IMG_0413.jpg --pieces 30 --cut wild --message Hello");
    let gift = String::from_utf8_lossy(&fs::read(home.path("gift.parlour")).unwrap()).into_owned();
    assert!(
        gift.contains("Hello")
            && ["Exif", "Snoopcam", "Whitby", "Aside", "IMG_0413"]
                .iter()
                .all(|it| !gift.contains(it))
    );
    let listed = home.output("check gift.parlour");
    assert!(
        listed.starts_with("ok\t") && listed.trim_end().ends_with("gift.parlour/pictures/1.jpg"),
        "{listed}"
    );
    let screen = described(&home, "gift.parlour --break");
    assert_eq!(screen["pieces"].as_array().unwrap().len(), 30);
    assert!(screen["pieces"][0]["column"].is_null() && !screen.to_string().contains("Hello"));

    home.output("pack album.parlour IMG_0413.jpg photo.png");
    assert_eq!(home.output("check album.parlour").lines().count(), 2);
    assert_eq!(described(&home, "album.parlour")["staff"], "parcel");
}

#[test]
fn a_mistake_overwrites_nothing() {
    let home = Home::new();
    let photo = fs::read(home.path("photo.png")).unwrap();
    home.write("cut.parlour", "PK");
    home.output("pack gift.parlour photo.png");
    for (arguments, status, cause) in [
        ("pack photo.png photo.png", 2, "must end in .parlour"),
        ("pack a.parlour gone.jpg", 1, "gone.jpg: there is no such file"),
        ("backup photo.png", 1, "is not a backup"),
        ("restore photo.png", 1, "not a file that Parlour has made"),
        ("restore gift.parlour", 1, "not a backup"),
        ("restore gone.parlour", 1, "no such file"),
        ("cut.parlour", 1, "cut.parlour: it is incomplete or damaged"),
    ] {
        assert_refused(&home.parlour(arguments).output().unwrap(), status, cause);
    }
    assert!(fs::read(home.path("photo.png")).unwrap() == photo && !home.path("a.parlour").exists());
}
