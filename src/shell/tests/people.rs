//! People: adding and removing them, what is theirs, and that nobody else sees it.

use std::fs;
use std::path::{Path, PathBuf};

use rand::RngExt;

use super::room::{CODE, Room};
use super::*;
use crate::library::intake::{Offer, take_in};
use crate::library::{Edit, add_person};
use crate::picture::{Patience, PhotoLabel};
use crate::protocol::{Lookup, Outcome, PhoneNews};
use crate::settings::{Purpose, Settings};
use crate::store::PersonId;
use crate::ui::random;

pub fn among_residents(settings: &mut Settings) {
    settings.kiosk.purpose = Some(Purpose::Residents);
}

/// A PNG file's bytes, which differ for each `seed`.
pub fn png(seed: u8) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let pixels = image::RgbImage::from_fn(240, 160, |x, y| image::Rgb([seed, x as u8, y as u8]));
    pixels.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

impl Room {
    /// Adds a person with two photos, which are titled "NAME's photo", and restarts.
    pub fn add_person(&mut self, name: &str) -> PersonId {
        let id = add_person(self.library.store().unwrap(), name, &self.settings).unwrap();
        let own = self.library.for_player(Some(id), false);
        for seed in [name.as_bytes()[0], name.as_bytes()[0] + 100] {
            let (bytes, folder) = (png(seed), own.folder_for_imports().unwrap());
            let label = Some(PhotoLabel::from_text(&format!("{name}'s photo")));
            let offer = Offer { length: bytes.len() as u64, label, ..Offer::default() };
            take_in(&own, &bytes[..], offer, &folder, &Patience::FULL).unwrap();
        }
        drop(own);
        self.restart();
        id
    }

    pub fn name(&self) -> String {
        self.player.state()["person"].as_str().unwrap_or_default().to_owned()
    }

    /// The files in the home folder whose names or contents have this text.
    pub fn traces_of(&self, text: &str) -> Vec<PathBuf> {
        drop(self.store());
        let holds = |bytes: &[u8]| memchr::memmem::find(bytes, text.as_bytes()).is_some();
        let mut files = ["data", "cache", "config"].map(|it| files_under(&self.path(it))).concat();
        files.retain(|it| {
            holds(it.as_os_str().as_encoded_bytes()) || holds(&fs::read(it).unwrap_or_default())
        });
        files
    }

    /// Starts an ordinary puzzle of a picture, and places some pieces.
    pub fn begin(&mut self, picture: &str, pieces: usize) {
        self.player.choose(&[picture, "break"]);
        self.hints(pieces);
    }
}

impl Player {
    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|letter| self.choose(&[&format!("key-{letter}")]));
        self.choose(&["ok"]);
    }

    /// Every text that is drawn, once the thumbnails and their labels have arrived.
    pub fn texts(&mut self, atlas: &mut Atlas) -> String {
        self.app.frame(atlas);
        self.wait(0);
        Vec::from_iter(self.app.frame(atlas).texts.into_iter().map(|it| it.text)).join("|")
    }
}

#[test]
fn with_nobody_added_nobody_is_asked() {
    for gentle in [false, true] {
        let room = Room::new(|it| it.gentle = gentle);
        assert!(!room.player.has("people") && !room.player.has("goodbye"));
        assert!(room.traces_of("people").is_empty());
    }
}

#[test]
fn a_name_gets_its_capitals_and_heads_each_of_the_persons_pages() {
    let mut room = Room::new(|_| {});
    room.player.enter_code(CODE);
    room.player.choose(&["people", "add-person"]);
    room.player.choose(&["key-j", "key-o", "space"]);
    room.player.write("lee");
    assert_eq!(room.name(), "Jo Lee");
    for page in ["photos", "stick", "personal-settings"] {
        room.player.choose(&[page]);
        assert!(room.player.labels().iter().any(|it| it.starts_with("Jo Lee · ")), "{page}");
        room.player.choose(&["back"]);
    }
}

#[test]
fn staff_add_a_person_with_a_face_photos_and_aids_by_touch() {
    let stick = tempfile::tempdir().unwrap();
    fs::write(stick.path().join("Wedding.png"), png(7)).unwrap();
    let mut room =
        Room::new(|it| (it.kiosk.sticks, it.gentle) = (vec![stick.path().into()], false));
    let atlas = &mut Atlas::new(4096);
    room.player.enter_code(CODE);
    room.player.choose(&["people", "add-person"]);
    room.player.write("ann");
    assert_eq!((room.player.view(), room.name()), ("person".into(), "Ann".into()));
    room.player.choose(&[
        "stick",
        "select-all",
        "copy-in",
        "no-album",
        "ok",
        "back",
        "face",
        "photo-1",
    ]);
    room.player.texts(atlas);
    room.player.choose(&[
        "frame-smaller",
        "ok",
        "personal-settings",
        "high-contrast",
        "hold-time",
        "language-de",
    ]);
    assert!(room.player.texts(atlas).contains("Level and aids"), "staff keep their own language");
    room.player.choose(&["back", "back"]);
    assert_eq!((room.player.view(), room.name()), ("people".into(), String::new()));
    assert!(room.library.household().people[0].face.is_some());

    // Nobody has said that the room is not public, so she is behind the staff code.
    room.restart();
    assert!(!room.player.texts(atlas).contains("Wedding"));
    room.player.choose(&["people"]);
    assert_eq!(room.player.state()["menu"], "keypad");
    room.player.type_digits("1111");
    assert!(!room.player.has("person-1"));
    room.player.wait(3000);
    room.player.choose(&["people"]);
    room.player.type_digits(CODE);
    room.player.choose(&["person-1"]);
    let own = room.player.app.settings();
    assert_eq!(
        (own.high_contrast, own.aids.hold_time, own.language.as_deref()),
        (true, 300, Some("de"))
    );
    assert!(room.player.texts(atlas).contains("Wedding"));
    room.next_visitor();
    assert!(
        room.name().is_empty()
            && *room.player.app.settings()
                == Settings { kiosk: own_kiosk(&room), ..room.settings.clone() }
    );
}

fn own_kiosk(room: &Room) -> crate::settings::KioskSettings {
    crate::settings::KioskSettings { exit_code: None, ..room.settings.kiosk.clone() }
}

#[test]
fn a_person_keeps_their_level_and_follows_the_shared_screen_in_what_their_page_lacks() {
    let mut room = Room::new(|it| {
        among_residents(it);
        it.gentle = true;
    });
    room.add_person("Ann");
    let shared = &mut room.settings;
    (shared.gentle, shared.volume, shared.built_in_pictures) = (false, 25, false);
    shared.puzzle_mut().piece_counts = vec![12, 48];
    room.restart();
    room.player.choose(&["people", "person-1"]);
    let own = room.player.app.settings();
    assert_eq!((own.gentle, own.volume, own.built_in_pictures), (true, 25, false));
    assert_eq!(own.puzzle().piece_counts, [12, 48]);
}

#[test]
fn a_persons_page_has_only_the_settings_of_the_games_as_they_play_them() {
    let mut room = Room::new(among_residents);
    room.settings.gentle = true;
    room.add_person("Ann");
    room.player.enter_code(CODE);
    room.player.choose(&["people", "person-1", "personal-settings"]);
    let names =
        ["gentle-pieces-6", "gentle-follows", "pieces-12", "count-12", "together", "draw-3"];
    let shown = |player: &Player| {
        let [page, _] = player.app.pages();
        names.map(|name| page.named(name).is_some())
    };
    assert_eq!(shown(&room.player), [true, true, false, false, false, true]);
    room.player.choose(&["gentle", "patience"]);
    assert_eq!(shown(&room.player), [false, false, true, false, false, false]);
    room.player.choose(&["pieces-96"]);
    room.restart();
    room.player.choose(&["people", "person-1", "picture-1", "break"]);
    assert_eq!(room.player.pieces().len(), 96, "the shared screen offers only 6 and 12");
}

#[test]
fn people_without_faces_get_different_colours_and_keep_them() {
    let mut room = Room::new(among_residents);
    let colours = |room: &Room| {
        Vec::from_iter(room.library.household().people.iter().map(|person| person.colour))
    };
    let [_, mary, _] = ["Maud", "Mary", "Mabel"].map(|name| room.add_person(name));
    assert_eq!(colours(&room), [2, 1, 0]);
    room.store().people().remove(mary).unwrap();
    room.add_person("Zoe");
    assert_eq!(colours(&room), [2, 0, 1]);
}

#[test]
fn residents_can_play_together_for_one_visit_without_the_staff_code() {
    let mut room = Room::new(among_residents);
    room.add_person("Ann");
    room.player.choose(&["people", "together", "close"]);
    assert!(room.player.app.settings().puzzle().together);
    room.next_visitor();
    assert!(!room.player.app.settings().puzzle().together);
    (room.settings.gentle, room.settings.kiosk.lock_gentle) = (true, true);
    room.restart();
    room.player.choose(&["people"]);
    assert!(room.player.has("person-1") && !room.player.has("together"));
}

#[test]
fn a_resident_who_pauses_over_a_large_puzzle_comes_back_to_it() {
    let mut room = Room::new(|it| {
        among_residents(it);
        (it.gentle, it.puzzle_mut().pieces) = (true, 150);
    });
    room.add_person("Ann");
    room.player.choose(&["people", "person-1", "full-game", "leave-gentle"]);
    room.begin("picture-1", 3);
    room.next_visitor();
    assert_eq!((room.name(), &room.player.state()["gentle"]), (String::new(), &true.into()));
    room.restart();
    room.player.choose(&["people", "person-1"]);
    assert_eq!((room.player.pieces().len(), room.player.placed()), (150, 3));
    room.player.choose(&["home", "goodbye", "people", "person-1"]);
    assert!(room.player.has("resume-1"), "she left on purpose, so she starts at home");
}

#[test]
fn random_play_never_shows_one_persons_photo_name_or_game_to_anybody_else() {
    let (names, mut turns) = (["Agatha", "Bertram", "Cornelia"], 0);
    for seed in 0..4 {
        let mut room = Room::new(|it| (it.gentle, it.aids.speak) = (seed % 2 == 0, true));
        room.is_kiosk = seed != 3;
        room.restart();
        // On a kiosk, Agatha is behind the staff code.
        let mut ids = vec![room.add_person(names[0])];
        among_residents(&mut room.settings);
        ids.extend(names[1..].iter().map(|name| room.add_person(name)));
        let (mut random, mut monkey, atlas) =
            (random::seeded(seed), Monkey::new(seed), &mut Atlas::new(4096));
        monkey.avoids = &["arrange-photos", "phone", "browse", "quit", "make-gift", "save-picture"];
        let mut check = |room: &mut Room| {
            let (texts, state) = (room.player.texts(atlas), room.player.state());
            let is_choosing = state["menu"] == "people"
                || (state["screen"] == "home" && state["person"].is_null());
            for name in names.into_iter().filter(|name| *name != room.name()) {
                let may_be_named =
                    state["menu"] == "people" && (name != names[0] || !room.is_kiosk);
                let all = format!(
                    "{texts}{}",
                    if may_be_named || is_choosing { Value::Null } else { state.clone() }
                );
                assert!(
                    !all.contains(&format!("{name}'s")) && (may_be_named || !all.contains(name)),
                    "{name} in {all}"
                );
            }
            for (viewer, picture) in room.seen.borrow_mut().shown.drain(..) {
                let owner = ids.iter().find(|id| picture.path().contains(&id.to_string()));
                assert!(owner.is_none_or(|&owner| Some(owner) == viewer), "{picture:?}");
            }
        };
        for _ in 0..30 {
            let person = format!("person-{}", random.random_range(1..=3));
            for control in
                ["people", &person, "picture-1", "size-1", "break", "hint", "hint", "hint"]
            {
                if room.player.has(control) && random.random_ratio(7, 8) {
                    room.player.choose(&[control]);
                    check(&mut room);
                }
            }
            turns += usize::from(!room.name().is_empty());
            for _ in 0..random.random_range(0..6) {
                let mut inputs = monkey.inputs(&room.player.app);
                inputs.retain(|input| !matches!(input, Input::Resized(_) | Input::Dropped(_)));
                inputs.into_iter().for_each(|input| room.player.send(input));
                room.player.wait(monkey.pause());
                check(&mut room);
            }
            monkey.let_go().into_iter().for_each(|input| room.player.send(input));
            if room.is_kiosk && random.random_ratio(3, 4) {
                for _ in 0..3 {
                    room.player.wait(141_000);
                    check(&mut room);
                }
                room.player.keys(&[Key::Escape]);
                room.player.wait(2000);
            } else {
                room.restart();
            }
            check(&mut room);
        }
        for id in [None].into_iter().chain(ids.iter().copied().map(Some)) {
            let saves = room.library.for_player(id, true).store().unwrap().puzzles();
            let others = Vec::from_iter(
                ids.iter().filter(|&&other| Some(other) != id).map(PersonId::to_string),
            );
            assert!(
                saves.iter().all(|save| others.iter().all(|it| !save.picture.path().contains(it)))
            );
        }
    }
    assert!(turns > 40, "people played only {turns} times");
}

#[test]
fn a_persons_pages_never_leave_their_home_screen_behind() {
    let mut room = Room::new(|_| ());
    room.add_person("Ann");
    for leave in
        [|it: &mut Player| _ = it.wait(400_000), |it: &mut Player| it.keys(&[Key::Escape; 3])]
    {
        room.player.enter_code(CODE);
        // The staff screen must lock itself before the kiosk's own reset ends the visit.
        room.player.choose(&["settings", "idle-1800", "back", "people", "person-1", "photos"]);
        assert_eq!(room.name(), "Ann");
        leave(&mut room.player);
        assert_eq!(room.name(), "");
        room.restart();
    }
}

#[test]
fn a_phones_code_for_one_person_never_serves_another() {
    let mut room = Room::new(|_| ());
    ["Ann", "Bob"].into_iter().for_each(|name| _ = room.add_person(name));
    room.player.enter_code(CODE);
    room.player.choose(&["people", "person-1", "phone"]);
    room.player.receive(Outcome::Phone(PhoneNews::Listening("http://ann".into())));
    room.player.receive(Outcome::Phone(PhoneNews::Expecting(true)));
    room.player.choose(&["back", "back", "person-2"]);
    assert_eq!(room.player.state()["address"], "http://ann", "her family goes on sending");
    room.player.choose(&["phone"]);
    assert!(room.player.state()["address"].is_null());
}

#[test]
fn removing_a_person_leaves_nothing_of_theirs() {
    let mut room =
        Room::new(|it| (it.log_visits, it.kiosk.purpose) = (true, Some(Purpose::Residents)));
    let id = ["Zelda", "Bob"].map(|name| room.add_person(name))[0];
    room.player.choose(&["people", "person-2"]);
    room.player.texts(&mut Atlas::new(4096));
    room.begin("picture-1", 2);
    room.player.choose(&["home"]);
    room.player.enter_code(CODE);
    assert_eq!((room.player.view(), room.name()), ("menu".into(), String::new()));
    assert!(room.traces_of(&id.to_string()).len() > 6);
    room.player.choose(&["people", "person-2", "remove-person"]);
    assert!(room.player.has("copy-person"));
    room.player.choose(&["yes"]);
    assert!(room.player.has("person-1") && !room.player.has("person-2"));
    assert_eq!(room.traces_of("Zelda"), [] as [PathBuf; 0]);
    room.store().people().tidy().unwrap();
    assert_eq!(room.traces_of(&id.to_string()), [] as [PathBuf; 0]);
    assert!(!room.traces_of("Bob's photo").is_empty());
}

#[test]
fn a_removed_photo_takes_its_face_and_everybodys_puzzles_and_records_with_it() {
    let mut room =
        Room::new(|it| (it.puzzle_mut().pieces, it.kiosk.purpose) = (6, Some(Purpose::Residents)));
    let id = room.add_person("Ann");
    room.player.choose(&["people", "person-1"]);
    for picture in [&["picture-1"][..], &["album-1", "picture-3"]] {
        room.player.choose(picture);
        room.player.choose(&["break"]);
        room.hints(6);
        room.player.wait_for_results();
        room.player.choose(&["home"]);
    }
    room.restart();
    let own = room.library.for_player(Some(id), false);
    let private = own.collection()[0].picture.clone();
    own.set_emblem(Some((private.clone(), Rect::UNIT))).unwrap();
    assert_eq!(own.store().unwrap().shelf().len(), 2);
    assert!(
        own.edit(std::slice::from_ref(&private), Edit::Remove).is_ok()
            && own.household().player.unwrap().face.is_none()
    );
    drop(own);
    assert!(!room.traces_of("0.png").is_empty());
    let photos = vec![Source::File(room.path("srv/album/0.png"))];
    assert!(room.library.run(Lookup::Edit { photos, edit: Edit::Remove }).is_none());
    assert_eq!(
        [room.traces_of("0.png"), room.traces_of(&private.name())].concat(),
        [] as [PathBuf; 0]
    );
}

#[test]
fn visits_are_recorded_only_if_staff_ask() {
    for log_visits in [false, true] {
        let mut room = Room::new(|it| {
            (it.log_visits, it.kiosk.purpose) = (log_visits, Some(Purpose::Residents))
        });
        let id = room.add_person("Ann");
        room.player.choose(&["people", "person-1"]);
        for _ in 0..3 {
            room.player.wait(100_000);
            room.player.keys(&[Key::Down]);
        }
        room.next_visitor();
        let visits = room
            .library
            .for_player(Some(id), true)
            .store()
            .unwrap()
            .ledger::<crate::store::Visits>();
        let minutes = Vec::from_iter(visits.0.iter().map(|visit| visit.seconds / 60));
        assert_eq!(minutes, if log_visits { vec![5] } else { Vec::new() });
    }
}

#[test]
fn gentle_play_follows_the_player_only_if_staff_allow_it() {
    for follows in [true, false] {
        let mut room = Room::new(|it| {
            (it.gentle, it.kiosk.purpose) = (true, Some(Purpose::Residents));
            (it.puzzle_mut().gentle_pieces, it.puzzle_mut().gentle_follows) = (6, follows);
        });
        room.add_person("Ann");
        room.player.choose(&["people", "person-1"]);
        let mut sizes = Vec::new();
        for needs_help in [false, false, false, true, true, true] {
            room.player.choose(&["picture-1"]);
            while let Some(piece) = room.player.loose() {
                match needs_help {
                    true => room.player.keys(&[Key::Char('h')]),
                    false => room.player.drag(piece.rect.centre(), piece.own_place.centre()),
                }
                room.player.wait(700);
            }
            room.player.wait(5000);
            room.player.choose(&["next"]);
            sizes.push(room.player.app.settings().puzzle().gentle_pieces);
        }
        assert_eq!(sizes, if follows { [6, 6, 9, 6, 4, 4] } else { [6; 6] });
    }
}

#[test]
fn the_first_start_asks_whom_it_is_for() {
    let setup = crate::kiosk::KioskSetup { is_first_start: true, ..Default::default() };
    let mut player = start(Launch { kiosk: true, can_speak: true, setup, ..Launch::default() });
    let mut answer = |name| {
        player.choose(&[name]);
        let it = player.staffs_settings().unwrap();
        (
            it.kiosk.keep_game,
            it.kiosk.lock_gentle,
            it.aids.speak,
            it.puzzle().gentle_pieces,
            it.kiosk.is_for_strangers(),
        )
    };
    assert_eq!(answer("for-one-person"), (true, true, true, 12, false));
    assert_eq!(answer("for-residents"), (false, false, false, 0, false));
    assert_eq!(answer("for-public"), (false, false, false, 0, true));
}

#[test]
fn on_a_desktop_a_person_arranges_only_their_own_photos_and_keeps_their_own_settings() {
    let mut room = Room::new(|_| ());
    room.is_kiosk = false;
    room.restart();
    room.add_person("Ann");
    room.player.choose(&[
        "people",
        "person-1",
        "settings",
        "high-contrast",
        "close",
        "arrange-photos",
        "photos",
    ]);
    assert!(room.player.has("photo-2") && !room.player.has("photo-3"));
    room.player.choose(&["photo-1", "remove", "yes", "back", "back"]);
    assert!(room.name() == "Ann" && room.player.app.settings().high_contrast);
    room.player.choose(&["goodbye"]);
    assert!(!room.player.app.settings().high_contrast && !room.store().settings().high_contrast);
    assert_eq!(room.traces_of("/photos/photo-").len(), 1);
}
