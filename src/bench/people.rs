//! Compares a kiosk's start with 100 people of 200 photos each, and with 20,000 public photos.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;

use super::rig::cpu_millis;
use crate::games;
use crate::geometry::xy;
use crate::library::{Library, PictureFolders, add_person};
use crate::picture::testing::write_folder;
use crate::picture::{self, PhotoLabel, Source};
use crate::protocol::Then;
use crate::settings::Settings;
use crate::shell::{App, Launch};
use crate::store::{Places, Store};

const PEOPLE: usize = 100;
const PHOTOS_EACH: usize = 200;

pub fn run() -> Result<(), Box<dyn Error>> {
    let [public, private] = [tempfile::tempdir()?, tempfile::tempdir()?];
    add_photos(&library(public.path()), PEOPLE * PHOTOS_EACH)?;
    let (house, mut person) = (library(private.path()), None);
    for number in 0..PEOPLE {
        let store = house.store().ok_or("no store")?;
        person = Some(add_person(store, &format!("Person {number}"), &Settings::default())?);
        add_photos(&house.for_player(person, false), PHOTOS_EACH)?;
    }
    let [with_photos, with_people] = [&public, &private]
        .map(|home| cpu_millis(1, |_| drop(black_box(start(&library(home.path()))))));
    let mut app = start(&house);
    let switch = cpu_millis(5, |_| app.switch_player(Then::Play, &house.for_player(person, true)));
    println!("\n| a kiosk | CPU, ms | ratio | goal |\n|---|---|---|---|");
    println!("| start with 20,000 photos | {with_photos:.1} | | |");
    println!(
        "| start with 100 people of 200 photos | {with_people:.1} | {:.3} | 1 |",
        with_people / with_photos
    );
    println!("| change to one of those people | {switch:.1} | {:.3} | |", switch / with_photos);
    Ok(())
}

fn library(home: &Path) -> Library {
    let [config, data, cache] = ["config", "data", "cache"].map(|name| home.join(name));
    let store = Store::open(Places { config, data, cache }, true, games::schema(), drop);
    Library::new(
        Some(store),
        PictureFolders { built_in: true, ..PictureFolders::default() },
        picture::load,
    )
}

/// Everything that a start does before the window is drawn.
fn start(library: &Library) -> App {
    let launch =
        Launch { kiosk: true, collection: Some(library.collection()), ..Launch::default() };
    App::new(launch.with_player(library), xy(1366.0, 768.0))
}

/// Adds photos with titles. A start opens none of them, so they need not be real.
fn add_photos(library: &Library, count: usize) -> Result<(), Box<dyn Error>> {
    let photos = library.photos().ok_or("no photos")?;
    let names = Vec::from_iter((0..count).map(|number| format!("photo-{number:016x}.jpg")));
    write_folder(photos.accepted(), names.iter().map(|name| (name, vec![0; 100])));
    let files = Vec::from_iter(names.iter().map(|name| Source::File(photos.accepted().join(name))));
    Ok(photos
        .change(&files, |photo, note| note.label = Some(PhotoLabel::from_text(&photo.name())))?)
}
