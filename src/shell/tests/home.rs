//! The home screen, the built-in pictures and the puzzle of the day.

use std::fs;

use super::room::Room;
use super::*;
use crate::games::puzzle::jobs::{DailyJob, ListedPuzzle, PuzzleNews};
use crate::games::puzzle::saves::PuzzleSummary;
use crate::picture::DailyPicture;
use crate::protocol::{Job, Outcome};
use crate::store::SaveId;
use crate::ui::widgets::{Cover, Look};

/// An owner's desktop with three photos, real files, and a clock that stands at day 0.
fn desktop() -> Room {
    let mut room = Room::new(|_| {});
    room.is_kiosk = false;
    room.restart();
    room
}

fn cover_of(player: &Player, name: &str) -> Cover {
    match player.app.pages()[0].named(name).unwrap().look.clone() {
        Look::Tile { cover, .. } => cover,
        look => panic!("{look:?}"),
    }
}

/// Finishes the puzzle that has just been opened, and goes home.
fn finish(room: &mut Room) {
    room.player.choose(&["break"]);
    while !room.player.is_finished() {
        room.hints(1);
    }
    room.player.wait(10_000);
    room.player.choose(&["home"]);
}

#[test]
fn the_games_stay_in_view_with_300_unfinished_puzzles_and_20_000_photos() {
    let mut room = desktop();
    room.player.choose(&["picture-1", "break", "hint", "home"]);
    let summary = room.store().puzzles().remove(0);
    let listed = |_| ListedPuzzle {
        summary: PuzzleSummary { id: SaveId::new(), ..summary.clone() },
        label: Default::default(),
    };
    let photos = (0..20_000).map(|number| Source::File(format!("/photos/{number}.jpg").into()));
    let pictures = Vec::from_iter(photos.chain(Source::built_in()));
    for size in [xy(800.0, 480.0), xy(480.0, 800.0), xy(1920.0, 1080.0)] {
        let mut player =
            Player::new(Launch { pictures: pictures.clone(), ..Launch::default() }, size, gradient);
        player.receive(PuzzleNews::Saves((0..300).map(listed).collect()).into());
        let cards = "resume-1 unfinished daily-puzzle calendar patience spider daily-spider pairs picture-1";
        for name in cards.split(' ') {
            assert!(player.control(name).height() >= 44.0, "{name} in {size:?}");
        }
        player.send(Input::Wheel { at: size / 2.0, steps: -40.0 });
        assert!(player.has("picture-20023"), "the last built-in picture is within reach");
        player.choose(&["all-photos"]);
        player.send(Input::Wheel { at: size / 2.0, steps: -1e6 });
        assert!(player.has("picture-20000"));
    }
}

#[test]
fn the_latest_puzzle_is_shown_as_it_lies_and_can_be_deleted_only_from_the_list() {
    let mut room = desktop();
    room.player.choose(&["picture-1", "break", "hint", "home"]);
    assert!(matches!(cover_of(&room.player, "resume-1"), Cover::Painted(_)));
    assert!(!room.player.has("delete-1"));
    room.player.choose(&["unfinished", "delete-1", "delete"]);
    assert!(room.store().puzzles().is_empty() && room.player.has("spider"));
}

#[test]
fn the_puzzle_of_the_day_needs_no_wait_and_stays_ticked_when_photos_are_added() {
    let mut room = desktop();
    room.player.choose(&["daily-puzzle"]);
    assert!(room.player.message().contains("1 January"), "{}", room.player.message());
    let picture = room.player.state()["picture"].clone();
    finish(&mut room);
    fs::copy(room.path("srv/album/0.png"), room.path("srv/new.png")).unwrap();
    // The painting ends only now, and must not change the picture that has been played.
    let file = picture.as_str().unwrap();
    assert!(Box::new(DailyJob::Paint(0)).run(&room.library, &|| false).is_none());
    assert!(fs::read(file).unwrap() == DailyPicture::of_day(0).standard_jpeg().unwrap());
    room.restart();
    let [page, _] = room.player.app.pages();
    assert_eq!(cover_of(&room.player, "daily-puzzle"), Cover::Jigsaw(Source::File(file.into())));
    assert_eq!(page.named("daily-puzzle").unwrap().badge, "check");
    assert_eq!(page.named("calendar").unwrap().label, "1 day in a row");

    room.player.choose(&["shelf"]);
    assert_eq!(room.player.app.pages()[0].named("finished-1").unwrap().label, "1 January");
    room.player.choose(&["back", "calendar", "month-before", "day-31"]);
    let yesterday = fs::read(room.player.state()["picture"].as_str().unwrap()).unwrap();
    assert!(
        yesterday != DailyPicture::of_day(-1).standard_jpeg().unwrap(),
        "a past day is painted"
    );
    finish(&mut room);
    room.player.choose(&["calendar"]);
    assert!(room.player.labels().contains(&"2 days in a row".to_owned()));
    room.player.choose(&["statistics"]);
    let labels = room.player.labels().join("|");
    assert!(
        labels.contains("Pieces put together|24|") && labels.contains("Most days in a row|2|"),
        "{labels}"
    );
}

#[test]
fn a_painted_day_takes_the_place_of_the_standard_edition_and_differs_from_it() {
    let mut room = desktop();
    let picture = DailyPicture::of_day(0);
    assert_eq!(cover_of(&room.player, "daily-puzzle"), Cover::Jigsaw(picture.standard()));
    let painted = Box::new(DailyJob::Paint(0)).run(&room.library, &|| false).unwrap();
    room.player.receive(Outcome::Answer(painted));
    let Cover::Jigsaw(Source::File(file)) = cover_of(&room.player, "daily-puzzle") else {
        panic!()
    };
    let [own, standard] = [&fs::read(file).unwrap()[..], picture.standard_jpeg().unwrap()]
        .map(|jpeg| image::load_from_memory(jpeg).unwrap().into_rgb8());
    let differs = |(one, other): &(&u8, &u8)| one.abs_diff(**other) > 24;
    assert!(own.iter().zip(standard.iter()).filter(differs).count() > own.len() / 3);
}

#[test]
fn the_deal_of_the_day_starts_from_the_home_screen() {
    let mut from_home = start(Launch::default());
    from_home.tap("daily-spider");
    let mut from_menu = start(Launch::default());
    from_menu.choose(&["spider", "close", "new", "daily"]);
    assert_eq!(from_home.state()["game"], from_menu.state()["game"]);
}

#[test]
fn built_in_pictures_stay_beside_a_kiosks_photos_until_staff_turn_them_off() {
    let mut room = Room::new(|_| {});
    assert!(
        room.player.has("picture-3") && room.player.labels().contains(&"Towns and travel".into())
    );
    room.player.enter_code(super::room::CODE);
    room.player.choose(&["settings", "built-in-pictures", "back", "back-to-games"]);
    assert!(
        room.player.has("picture-3") && !room.player.labels().contains(&"Towns and travel".into())
    );
}

#[test]
fn gentle_play_shows_the_childrens_pictures_only_inside_their_collection() {
    let mut launch = Launch::default();
    launch.settings.gentle = true;
    let mut player = start(launch);
    let childrens = ["picture-21", "picture-22", "picture-23"];
    for _ in 0..10 {
        assert!(!childrens.iter().any(|name| player.has(name)));
        if !player.has("collection-children") {
            player.tap("turn-page");
        }
    }
    player.tap("collection-children");
    assert!(childrens.iter().all(|name| player.has(name)));
}

#[test]
fn a_long_title_is_not_cut_short_and_stacked_accents_stay_on_their_own_line() {
    let mut launch = Launch::default();
    launch.settings.title = Some("The Whitstable Library Puzzle Table".into());
    let player = Player::new(launch, xy(1080.0, 1920.0), gradient);
    assert!(player.labels().join(" ").contains("The Whitstable Library Puzzle Table"));

    let picture = Source::File(format!("/a{}.jpg", "\u{301}".repeat(200)).into());
    let mut player = start(Launch { pictures: vec![picture], ..Launch::default() });
    let (tile, items) =
        (player.control("picture-1"), player.app.frame(&mut Atlas::new(2048)).items);
    let above = Rect::new(tile.min.x, tile.min.y + 20.0, 40.0, 40.0);
    let is_glyph_there = |(item, clip): &(Item, Rect)| matches!(item, Item::Sprite(it) if it.rect.width() < 12.0 && it.rect.height() < 12.0 && it.rect.clipped(*clip).overlaps(above));
    assert!(!items.iter().any(is_glyph_there));
}
