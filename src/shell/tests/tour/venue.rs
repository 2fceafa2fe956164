//! Sets up the app for a route, with a real store in a temporary folder and a few photos.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::sync::Mutex;

use tempfile::TempDir;

use crate::geometry::{Point, Rect};
use crate::library::intake::{Offer, take_in};
use crate::library::{Library, PersonEdit, PictureFolders, add_person};
use crate::picture::{self, Detail, Patience, PhotoLabel, Picture, PictureError, Source};
use crate::policy::Policy;
use crate::protocol::{Effect, Lookup, Platform};
use crate::settings::Settings;
use crate::shell::testing::{Player, gradient};
use crate::shell::tests::machine;
use crate::shell::{App, Launch};
use crate::store::Store;
use crate::ui::wall_clock::WallClock;

/// A kiosk's photos: each one's folder, its title, and the built-in picture that stands in for it.
/// These titles are the user's own text, which may be cut short.
pub const PHOTOS: [(&str, &str, &str); 5] = [
    ("", "The harbour at Whitby on the day of the regatta, summer 1962", "harbour"),
    ("", "Edith’s garden", "garden"),
    ("", "Balloon fiesta", "balloons"),
    ("Outings", "The point", "lighthouse"),
    ("Outings", "At the aquarium", "reef"),
];
const STORY: &str = "Edith’s garden

She planted the roses in the spring of 1958, the year that they moved to Mill Lane, and won the cup \
at the village show with them three summers running.

The bench was made from the old kitchen door.
Credit: the family album";
/// Noon on 17 May 2027, in milliseconds since 1970.
const NOW: u64 = 1_810_555_200_000;

pub struct Venue {
    pub player: Player,
    _home: TempDir,
}

impl Venue {
    pub fn open(mut launch: Launch, size: Point) -> Venue {
        // Prefer a folder in memory, where syncing files is faster than on a disk.
        let home = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap();
        let photos = home.path().join("Photos");
        for (shade, (album, title, _)) in (0..).zip(PHOTOS) {
            fs::create_dir_all(photos.join(album)).unwrap();
            let pixels = image::RgbImage::from_pixel(8, 8, image::Rgb([shade, 0, 0]));
            pixels.save(photos.join(album).join(format!("{title}.png"))).unwrap();
        }
        fs::write(photos.join("Edith’s garden.txt"), STORY).unwrap();
        let store = Store::open_at_home(home.path(), launch.kiosk);
        // A route on a desktop asks for the photos by naming any folder.
        let has_photos = launch.kiosk || !launch.settings.folders.is_empty();
        let folders = PictureFolders::new(
            Vec::from_iter(has_photos.then(|| photos.clone())),
            Policy::Visitor,
        );
        let library = Rc::new(Library::new(Some(store), folders, load));
        library.search();
        launch.collection = has_photos.then(|| library.collection());
        launch.clock = WallClock { since_1970: NOW, ..WallClock::default() };
        launch.can_speak = true;
        // A route asks for people by saying that the machine is for residents.
        if launch.settings.kiosk.purpose.is_some() {
            add_people(&library, &launch.settings, &photos);
        }
        launch.settings.kiosk.sticks = vec![home.path().join("Stick")];
        fs::create_dir(home.path().join("Stick")).unwrap();
        launch.household = library.household();
        let library = Rc::new(RefCell::new(library));
        let mut player = Player::new(Launch::default(), size, gradient);
        (player.app, player.solves) = (App::new(launch, size), true);
        player.library = Some(Rc::clone(&library));
        player.backend = Some(Box::new(move |effect| match effect {
            Effect::Machine(request) => machine::replies_to(&request),
            Effect::Platform(Platform::ReportSound) => vec![machine::three_outputs()],
            Effect::Import(_) | Effect::Listen(_) | Effect::Platform(_) => Vec::new(),
            Effect::Lookup(Lookup::ListFolder(_)) => library
                .borrow()
                .answer_now(Effect::Lookup(Lookup::ListFolder(Some(photos.clone())))),
            effect => library.borrow().answer_now(effect),
        }));
        player.wait(2000);
        Venue { player, _home: home }
    }
}

/// Adds five people. The first has a photo, which is also her face, and the last needs the staff code.
fn add_people(library: &Library, settings: &Settings, photos: &Path) {
    for (index, name) in
        ["Edith", "Frank", "Margaret Okonkwo", "Stanisław", "Vera"].into_iter().enumerate()
    {
        let id = add_person(library.store().unwrap(), name, settings).unwrap();
        let own = library.for_player(Some(id), false);
        own.edit_person(PersonEdit::NeedsCode(index == 4)).unwrap();
        if index == 0 {
            let (folder, file_name) =
                (own.folder_for_imports().unwrap(), "Edith’s garden.png".to_owned());
            let bytes = fs::read(photos.join(&file_name)).unwrap();
            let label = Some(
                PhotoLabel::from_text(PHOTOS[1].1)
                    .with_message("Happy birthday, Mum!\n\nWith love from us all."),
            );
            let offer = Offer { length: bytes.len() as u64, file_name, label, ..Offer::default() };
            let added = take_in(&own, &bytes[..], offer, &folder, &Patience::FULL).unwrap();
            own.set_emblem(Some((added.picture, Rect::UNIT))).unwrap();
        }
    }
}

/// Opens a built-in picture, or the one that stands in for a photo. Each is decoded only once.
fn load(source: &Source, detail: Detail, _: &Patience) -> Result<Picture, PictureError> {
    static DECODED: Mutex<BTreeMap<(String, bool), Picture>> = Mutex::new(BTreeMap::new());
    let source = match source {
        Source::BuiltIn(_) => source.clone(),
        Source::File(_) => {
            let photo = PHOTOS.iter().find(|photo| source.name().starts_with(photo.1));
            let name = photo.unwrap_or(&PHOTOS[0]).2;
            Source::built_in().into_iter().find(|it| it.name() == name).expect("a built-in picture")
        }
    };
    let is_small = matches!(detail, Detail::Thumbnail | Detail::Trial);
    let (key, mut decoded) = ((source.name(), is_small), DECODED.lock().unwrap());
    if !decoded.contains_key(&key) {
        let detail = if is_small { Detail::Thumbnail } else { Detail::Base };
        decoded.insert(key.clone(), picture::load_here(&source, detail)?);
    }
    let Picture { original, levels, outline } = &decoded[&key];
    Ok(Picture { original: *original, levels: levels.clone(), outline: outline.clone() })
}
