//! A visitor sees only what somebody chose to show, and a photo that is removed is gone.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};

use crate::desk::{Desk, Process, eventually};
use crate::staff::{choose, open_staff_screen};

const CONFIG: &str =
    "folders = 'srv'\npieces = 4\nphone_address = '127.0.0.1'\nkiosk.exit_code = '1234'";

/// The picture that the home screen's first tile opens.
fn first_picture(desk: &Desk) -> String {
    choose(desk, "picture-1");
    let screen = desk.until("a puzzle", |screen| screen["screen"] == "puzzle");
    screen["picture"].as_str().unwrap().to_owned()
}

/// The pictures and albums that a visitor can choose from.
fn count_tiles(desk: &Desk) -> usize {
    let screen = desk.screen();
    let names = screen["controls"].as_object().unwrap().keys();
    names.filter(|name| name.starts_with("picture-") || name.starts_with("album-")).count()
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.is_file().then(|| path.to_owned())),
    }
}

/// Uploads a photo in the way that the phone's web page does.
fn send(desk: &Desk, query: &str, photo: &[u8]) {
    let screen = desk.until("the phone's address", |screen| screen["address"].is_string());
    let (host, path) =
        screen["address"].as_str().unwrap()["http://".len()..].split_once('/').unwrap();
    let head = format!(
        "POST /{path}photos?{query} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
        photo.len()
    );
    let (mut stream, mut answer) = (TcpStream::connect(host).unwrap(), String::new());
    stream.write_all(&[head.as_bytes(), photo].concat()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 20"), "{answer}");
}

#[test]
fn a_kiosk_that_is_given_no_folder_shows_nothing_of_the_owners() {
    let desk = Desk::new();
    desk.home.add_photo("Pictures/private.png");
    desk.home.write("k.toml", "folder = 'srv'");
    for settings in ["", "folders = '~/Pictures'"] {
        desk.home.write(".config/parlour/settings.toml", settings);
        for arguments in ["", "--config missing.toml", "--config k.toml"] {
            let _kiosk = desk.start(&format!("--kiosk {arguments}"));
            // Coming back to the home screen searches the folders again.
            choose(&desk, "spider home");
            let picture = first_picture(&desk);
            choose(&desk, "picture");
            desk.xdotool("key Next Next Next Next sleep 0.5");
            let controls = desk.screen()["controls"].clone();
            let is_last = controls["picture-23"].is_array() && controls["picture-24"].is_null();
            assert!(
                picture == "harbour" && is_last,
                "{settings} {arguments}: {picture} {controls}"
            );
        }
    }
}

#[test]
fn a_photo_that_was_sent_captioned_played_and_finished_leaves_no_trace_once_it_is_removed() {
    let desk = Desk::new();
    desk.home.write("k.toml", format!("{CONFIG}\nkiosk.sticks = 'stick'\nkiosk.keep_game = true"));
    desk.home.add_photo("stick/browsed.png");
    let photo = fs::read(desk.home.path("photo.png")).unwrap();
    let _kiosk = desk.start("--kiosk --config k.toml");
    open_staff_screen(&desk);
    choose(&desk, "stick photo-1 back phone");
    send(&desk, "name=wedding.png&caption=Brighton", &photo);
    send(&desk, "name=refused.png&caption=Margate", &[&photo[..], b"2"].concat());
    choose(&desk, "photo-2 remove yes photo-1 accept no-album back photos photo-1 caption");
    desk.xdotool("type zeppelin");
    choose(&desk, "ok back back-to-games");
    let file = PathBuf::from(first_picture(&desk));
    choose(&desk, "break hint hint hint hint");
    desk.xdotool("key h h h h");
    desk.until("it finished", |screen| screen["message"].to_string().contains("Brightonzeppelin"));
    choose(&desk, "home picture-1 break hint home");
    open_staff_screen(&desk);
    choose(&desk, "photos photo-1 remove yes");

    let stem = file.file_stem().unwrap().to_str().unwrap();
    let words = ["wedding", "Brighton", "zeppelin", "refused", "Margate", "browsed", stem];
    let is_trace = |file: &PathBuf| {
        let bytes = fs::read(file).unwrap_or_default();
        let text = format!("{} {}", file.display(), String::from_utf8_lossy(&bytes));
        // A thumbnail is a JPEG. The built-in pictures have none on disk.
        let is_picture = text.contains("JFIF") || text.contains("IHDR");
        is_picture || words.iter().any(|word| text.contains(word))
    };
    let traces = || {
        let own = ["photo.png", "stick/browsed.png"].map(|name| desk.home.path(name));
        let files = files_under(&desk.home.path("")).into_iter();
        Vec::from_iter(files.filter(|file| !own.contains(file)).filter(is_trace))
    };
    let mut last = None;
    eventually("every trace go", || {
        let found = traces();
        if last.replace(found.clone()).as_ref() != Some(&found) {
            println!("left: {found:?}");
        }
        found.is_empty().then_some(())
    });
}

#[test]
fn a_hidden_photo_stays_hidden_when_its_folder_is_renamed() {
    let desk = Desk::new();
    desk.home.write("k.toml", CONFIG);
    ["srv/Old/a.png", "srv/Old/b.png", "srv/Old/c.png"]
        .into_iter()
        .for_each(|it| desk.home.add_photo(it));
    let kiosk = desk.start("--kiosk --config k.toml");
    open_staff_screen(&desk);
    choose(&desk, "photos photo-1 hide photo-2 remove yes");
    drop(kiosk);
    fs::rename(desk.home.path("srv/Old"), desk.home.path("srv/New")).unwrap();
    let _kiosk = desk.start("--kiosk --config k.toml");
    assert_eq!(count_tiles(&desk), 1);
    assert!(first_picture(&desk).ends_with("New/c.png"));
}

#[test]
fn a_photo_that_staff_hide_leaves_a_second_kiosk_on_the_same_home_at_once() {
    let (desk, other) = (Desk::new(), Desk::new());
    desk.home.write("k.toml", CONFIG);
    ["srv/a.png", "srv/b.png"].into_iter().for_each(|name| desk.home.add_photo(name));
    let mut command =
        other.parlour(&format!("--kiosk --config {}", desk.home.path("k.toml").display()));
    let _second = Process::start(command.env("HOME", desk.home.path("")));
    assert!(first_picture(&other).ends_with("a.png"));
    let _first = desk.start("--kiosk --config k.toml");
    open_staff_screen(&desk);
    choose(&desk, "photos photo-1 hide");
    other.until("the home screen", |screen| screen["screen"] == "home");
    assert_eq!(count_tiles(&other), 1);
}
