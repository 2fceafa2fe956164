//! Bringing photos in and arranging them by touch, on real files.

use std::fs;

use super::room::{CODE, Room};
use super::*;
use crate::picture::testing::{write_folder, write_zip};

fn png(shade: u8) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_pixel(300, 200, [shade].into())
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

fn desktop() -> Room {
    let mut room = Room::new(|_| {});
    room.is_kiosk = false;
    room.restart();
    room
}

fn at_stick() -> Room {
    let mut room = Room::new(|_| {});
    room.settings.kiosk.sticks = vec![room.path("media")];
    room.restart();
    room.player.enter_code(CODE);
    room
}

impl Player {
    /// The labels of the controls whose names start with `kind`.
    pub fn labels_of(&self, kind: &str) -> Vec<String> {
        let [page, _] = self.app.pages();
        page.controls
            .into_iter()
            .filter(|it| it.name.starts_with(kind))
            .map(|it| it.label)
            .collect()
    }

    pub fn reads(&self, text: &str) -> bool {
        self.labels().join(" ").contains(text)
    }
}

#[test]
fn a_zip_on_a_stick_is_offered_with_what_it_leaves_out_and_its_folders_become_albums() {
    let mut room = at_stick();
    let files = [
        ("Sea/a.png", png(1)),
        ("Sea/b.png", png(2)),
        ("Farm/c.png", png(3)),
        ("Farm/film.mov", vec![1]),
    ];
    write_zip(&room.path("media/STICK/iCloud Photos.zip"), files);
    let player = &mut room.player;
    player.choose(&["stick"]);
    assert_eq!(player.labels_of("left-out"), ["Photos found: 3. Left out: 1. Why?"]);
    player.choose(&["left-out"]);
    assert!(player.reads("Videos: 1. film.mov"));
    player.choose(&["back", "select-all", "copy-in", "keep-folders"]);
    assert!(player.reads("Photos added: 3"));
    player.choose(&["ok", "back", "back-to-games"]);
    assert_eq!(player.labels_of("album-"), ["album", "Farm", "Sea"]);
}

#[test]
fn a_stick_with_only_raw_files_and_a_broken_zip_says_so() {
    let mut room = at_stick();
    write_folder(
        &room.path("media/STICK"),
        ["IMG_7001.DNG", "scan.pdf", "half.zip"].map(|name| (name, png(1))),
    );
    room.player.choose(&["stick"]);
    for text in
        ["no photos here", "raw files: 1", "IMG_7001.DNG", "documents: 1", "half.zip is incomplete"]
    {
        assert!(room.player.reads(text), "{text} is not in {:?}", room.player.labels());
    }
    assert!(!room.player.reads("Plug in"));
}

#[test]
fn a_zip_dropped_on_a_desktop_is_added_for_good() {
    let mut room = desktop();
    let zip = room.path("Wedding.zip");
    write_zip(&zip, [("a.png", png(1)), ("b.png", png(2))]);
    room.player.send(Input::Dropped(vec![zip.clone()]));
    room.player.wait(1500);
    room.player.choose(&["copy-in", "keep-folders", "ok"]);
    fs::remove_file(zip).unwrap();
    room.restart();
    assert_eq!(room.player.labels_of("album-"), ["Wedding"]);
}

#[test]
fn an_owner_chooses_a_folder_and_hides_a_photo_but_cannot_remove_one() {
    let mut room = desktop();
    write_folder(&room.path("srv/album/Mum"), [("Cake.png", png(1)), ("Private.png", png(2))]);
    room.player.choose(&["arrange-photos", "picture-folder"]);
    room.player
        .receive(crate::protocol::Outcome::Listed(crate::picture::list(room.path("srv/album"))));
    room.player.choose(&["folder-1", "use-folder", "photo-2"]);
    assert!(!room.player.has("remove"));
    room.player.choose(&["hide"]);
    room.player.wait(3_600_000);
    room.player.choose(&["back", "back-to-games"]);
    assert_eq!(room.player.labels_of("picture-")[..2], ["Cake", "Harbour"]);
    assert_eq!(room.player.app.settings().folders, [room.path("srv/album/Mum")]);
}

#[test]
fn a_desktops_puzzle_goes_on_when_its_photo_is_deleted() {
    let mut room = desktop();
    room.player.choose(&["picture-1", "break"]);
    fs::remove_file(room.path("srv/album/0.png")).unwrap();
    room.player.receive(room.library.run(crate::protocol::Lookup::Rescan).unwrap());
    assert_eq!(room.player.state()["broken"], true);
}

#[test]
fn albums_are_shared_ordered_renamed_and_given_covers_by_touch() {
    let mut room = at_stick();
    let player = &mut room.player;
    player.choose(&[
        "photos",
        "photo-2",
        "photo-3",
        "album",
        "keep-albums",
        "new-album",
        "key-z",
        "ok",
        "back",
    ]);
    player.choose(&[
        "arrange-albums",
        "move-up-2",
        "album-1",
        "photo-2",
        "rename",
        "key-o",
        "key-o",
        "ok",
    ]);
    assert!(player.reads("Zoo"));
    room.restart();
    assert_eq!(room.player.labels_of("album-"), ["Zoo", "album"]);
    let cover = room.player.app.pages()[0].named("album-1").unwrap().look.clone();
    let wanted = crate::ui::widgets::Cover::Picture(Source::File(room.path("srv/album/2.png")));
    assert_eq!(cover, crate::ui::widgets::Look::Album(wanted));
    room.player.choose(&["album-2"]);
    assert_eq!(room.player.labels_of("picture-").len(), 3, "they are still in their first album");
}

#[test]
fn a_story_is_typed_in_paragraphs_and_is_kept_however_its_view_is_left() {
    let mut room = at_stick();
    let photo = Source::File(room.path("srv/album/0.png"));
    room.player.choose(&[
        "photos",
        "photo-1",
        "caption",
        "key-a",
        "next-part",
        "key-b",
        "paragraph",
        "key-c",
        "back",
    ]);
    assert_eq!(room.library.label(&photo).to_text(), "A\n\nB\n\nC");
    room.player.choose(&[
        "caption",
        "next-part",
        "next-part",
        "key-d",
        "next-part",
        "next-part",
        "key-e",
    ]);
    room.player.wait(600_000);
    assert_eq!(room.library.label(&photo).to_text(), "A\n\nB\n\nCe\n\nCredit: D");
}
