//! The table of routes that the tour takes.

use crate::games::cards::jobs::{Advised, Thought};
use crate::games::cards::rules::{self as cards, Move};
use crate::games::patience::rules::testing::{careless_game, game as patience_game};
use crate::games::patience::rules::{Draw, Game as PatienceGame};
use crate::games::puzzle::rules::Style;
use crate::games::spider::rules::testing::game as spider_game;
use crate::games::spider::rules::{Deal, Game, Record, Suits};
use crate::kiosk::KioskSetup;
use crate::settings::Purpose;
use crate::shell::testing::{card_launch, game_named, puzzle_launch};
use crate::shell::tests::machine::image_launch;
use crate::shell::tests::staff::locked_launch;
use crate::shell::tests::{gentle_launch, pairs_launch, short_launch};
use crate::shell::{Launch, Start};

/// A route's name, how it starts, and its steps. A step is one of:
///
/// - the name of a control, which is scrolled to and tapped;
/// - `key:X`, which presses the key for the letter X;
/// - `wait:N`, which lets N seconds pass;
/// - `@code`, `@no-stick`, `@stick`, `@copied`, `@phone`, `@wifi-card`, `@hotspot`, `@sending` or `@pairs`, which `guide.rs` describes.
///
/// The screen is looked at first, and after each step. A leading `-` on a step skips that look.
pub type Route = (&'static str, fn() -> Launch, &'static str);

#[rustfmt::skip]
pub const ROUTES: &[Route] = &[
    ("home", Launch::default, "settings -close aids ignore-repeats -close phone @phone -home browse"),
    ("home-saved", || jigsaw(6, 4, true), "-key:h -key:h -key:h home unfinished delete-1 -keep -back calendar"),
    ("puzzle-start", || jigsaw(4, 3, false), "style -jigsaw pieces any-number -close picture crop"),
    ("puzzle-play", || jigsaw(12, 8, true), "sort trays name-tray -back more ways -close -more keys -close -more pause"),
    ("puzzle-finish", || jigsaw(3, 2, true), "-key:h -key:h -key:h -key:h -key:h -key:h wait:2 wait:10 home shelf statistics"),
    ("puzzle-tiles", || puzzle_launch(Style::Tiles, 4, 3, true), "more"),
    ("spider", spider, "-key:d more how-to-play -close -more looks -close -more keys -close new calendar -close -new by-number"),
    ("spider-first", first_spider, "lessons lesson-1 key:1 key:2 next-lesson hint -lessons lesson-5 -lessons lesson-10"),
    ("spider-coach", coached_spider, "hint -more give-up review-next play-from-here"),
    ("spider-plan", spider_with_plan, "hint hint-on"),
    ("spider-win", nearly_won_spider, "-key:2 wait:9"),
    ("patience", || patience(Draw::Three), "-key:d hint more how-to-play -close new -close -more statistics"),
    ("patience-review", || card_launch(careless_game()), "-more give-up back-to-game"),
    ("patience-win", || card_launch(patience_game(&["KS"], "", "KC KD KH QS")), "finish wait:9"),
    ("gentle-patience", gentle_patience, "hint -key:h -key:h -key:h wait:1"),
    ("spider-records", spider, "-more statistics recent-games reset-statistics"),
    ("pairs", || pairs_launch(9, 4), "new -close more how-to-play"),
    ("pairs-finish", || pairs_launch(3, 1), "@pairs"),
    ("gentle-patience-house", gentle_patience, "leave"),
    ("gentle-home", Launch::default, "gentle picture-5 size-4 leave"),
    ("gentle-puzzle", || gentle_launch(3, 2), "hint"),
    ("gentle-spider", || short_launch(1), "hint"),
    ("kiosk", locked_launch, "-spider -key:d wait:122 wait:30"),
    ("staff-welcome", first_start, "choose-code"),
    ("staff-photos", locked_launch, "@code photos filter -back photo-1 caption -back -photo-2 -photo-3 album -back remove"),
    ("staff-adding", locked_launch, "-@code -phone @phone @sending back -stick @no-stick @stick left-out -back select-all copy-in no-album @copied"),
    ("staff-albums", locked_launch, "-@code arrange-albums album-1 rename -back -back -back -photos -photo-1 -caption next-part next-part -back -photo-4 album"),
    ("own-photos", with_photos, "look-through slide-on slide-on slide-on -home arrange-photos from-folder -back photos photo-1"),
    ("own-story", with_photos, "-picture-2 -break -solve -wait:12 story"),
    ("gentle-photos", with_photos, "gentle picture-2 -size-1 -key:h -key:h -key:h -key:h -key:h -key:h -key:h -key:h -key:h -key:h -key:h -key:h wait:12 story"),
    ("staff-settings", locked_launch, "-@code settings title -back calibrate"),
    ("staff-machine", locked_launch, "-@code status -back shut-down -back clear-games -back hours keep-hours opens-1 -ok clock"),
    ("image-clock", image_launch, "@code machine date-and-time time-zone region-Europe zone-Europe/Berlin set-time"),
    ("image-wifi", image_launch, "-@code -machine wifi network-Lounge -back network-Office layer-2 ok -back -back -phone -@wifi-card @phone @hotspot hotspot-open"),
    ("image-upkeep", image_launch, "-@code -machine sound-output -back erase yes -back update install"),
    ("staff-waking", locked_launch, "-@code -settings wake-test -wake-start wait:50"),
    ("people", with_people, "people person-1 gentle -picture-1 -size-1 -key:h -key:h -key:h -key:h -key:h -key:h -key:h -key:h -key:h -key:h -key:h -key:h wait:6"),
    ("people-gentle", with_people, "-gentle wait:1"),
    ("people-staff", with_people, "-@code people log-visits -wait:1 copy-visits -back person-1 personal-settings gentle -back face photo-1 -back -back visits -back copies -back remove-person"),
    ("people-none", locked_launch, "-@code people add-person"),
    ("copies", with_people, "-@code copies open-parcel -back copy-album -back set-up -write -ok -open-parcel file-1 -back -back backup write -ok open-parcel file-1"),
    ("looks", locked_launch, "-@code -settings -bar-blue -accent-mint choose-logo -photo-1 -back -back-to-games wait:1"),
    ("together", together, "wait:1 hint -leave"),
    ("gift", || jigsaw(4, 3, true), "-more make-gift"),
];

fn with_people() -> Launch {
    let mut launch = locked_launch();
    launch.settings.kiosk.purpose = Some(Purpose::Residents);
    launch
}

fn together() -> Launch {
    let mut launch = jigsaw(6, 4, false);
    launch.settings.puzzle_mut().together = true;
    launch
}

fn jigsaw(across: usize, down: usize, is_broken: bool) -> Launch {
    puzzle_launch(Style::Jigsaw, across, down, is_broken)
}

fn with_photos() -> Launch {
    let mut launch = Launch::default();
    launch.settings.folders = vec!["photos".into()];
    launch
}

fn spider() -> Launch {
    card_launch(Game::deal(Deal { variant: Suits::Two, number: 3 }))
}

fn nearly_won_spider() -> Launch {
    let game = spider_game(&["K-2S", "AS"], "");
    card_launch(Record::of(game.table(), None).game().unwrap())
}

fn first_spider() -> Launch {
    Launch { start: Start::Game { game: game_named("spider"), request: None }, ..Launch::default() }
}

/// A game with three hasty deals to be reviewed.
fn coached_spider() -> Launch {
    let mut game = Game::deal(Deal { variant: Suits::Two, number: 3 });
    (0..3).for_each(|_| game.play(Move::Deal).unwrap());
    let mut launch = card_launch(game);
    launch.settings.cards_mut().coach = true;
    launch
}

/// A game in which the coach's plan has several moves.
fn spider_with_plan() -> Launch {
    let mut game = Game::deal(Deal { variant: Suits::Four, number: 3 });
    loop {
        let plan = game.table().plans(false, Thought::Quick, &|| false).remove(0);
        if plan.len() > 3 {
            break;
        }
        plan.into_iter().for_each(|step| game.play(step).unwrap());
    }
    let mut launch = card_launch(game);
    launch.settings.cards_mut().coach = true;
    launch
}

fn patience(variant: Draw) -> Launch {
    card_launch(PatienceGame::deal(cards::Deal { variant, number: 2 }))
}

fn gentle_patience() -> Launch {
    let mut launch = patience(Draw::One);
    launch.settings.gentle = true;
    launch
}

fn first_start() -> Launch {
    let setup = KioskSetup { is_first_start: true, ..KioskSetup::default() };
    Launch { kiosk: true, idle: Some(120), setup, ..Launch::default() }
}
