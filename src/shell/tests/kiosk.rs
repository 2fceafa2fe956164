//! The kiosk's lock, and what it does when nobody plays.

use std::rc::Rc;

use super::*;
use crate::games::puzzle::jobs::{Decode, Opened, PuzzleNews};
use crate::games::puzzle::options::Resume;
use crate::games::spider::saves::Event;
use crate::protocol::{Lookup, Platform};
use crate::scene::Layer;
use crate::settings::Opening;
use crate::shell::Start;

fn kiosk(change: impl FnOnce(&mut crate::settings::Settings)) -> Player {
    let mut launch =
        Launch { kiosk: true, idle: Some(60), ..puzzle_launch(Style::Jigsaw, 3, 2, true) };
    change(&mut launch.settings);
    start(launch)
}

fn quits(player: &Player) -> bool {
    player.effects.iter().any(|effect| matches!(effect, Effect::Platform(Platform::Quit)))
}

#[test]
fn across_and_down_stay_within_the_largest_count_on_offer() {
    let mut player = kiosk(|settings| settings.puzzle_mut().piece_counts = vec![4, 12]);
    ["more", "across"].into_iter().for_each(|control| player.tap(control));
    assert!(player.has("across-6") && !player.has("across-7"));
    ["across-6", "more", "down"].into_iter().for_each(|control| player.tap(control));
    assert!(player.has("down-2") && !player.has("down-3"));
}

#[test]
fn a_tap_on_a_kiosks_new_picture_breaks_it_but_not_a_drag_or_a_tap_on_a_finished_one() {
    let mut player = start(Launch { kiosk: true, ..puzzle_launch(Style::Jigsaw, 3, 2, false) });
    player.drag(player.board().centre(), player.board().centre() + xy(30.0, 0.0));
    assert_eq!(player.state()["broken"], false);
    player.click(player.board().centre());
    assert_eq!(player.state()["broken"], true);
    player.tap("solve");
    player.wait(10_000);
    player.click(player.board().centre());
    assert_eq!(player.state()["finished"], true);
}

#[test]
fn nothing_a_visitor_presses_quits_deletes_browses_or_changes_a_setting_for_good() {
    for seed in 0..6 {
        let code = (seed % 2 == 0).then(|| "804517".to_owned());
        let (mut player, mut monkey) =
            (kiosk(|settings| settings.kiosk.exit_code = code), Monkey::new(seed));
        player.keys(&[Key::Quit, Key::Fullscreen]);
        player.send(Input::Dropped(vec!["/etc".into()]));
        for _ in 0..400 {
            monkey.inputs(&player.app).into_iter().for_each(|input| player.send(input));
            player.wait(monkey.pause());
            for effect in player.effects.drain(..) {
                assert!(
                    !matches!(
                        effect,
                        Effect::Platform(Platform::Quit | Platform::ToggleFullscreen)
                            | Effect::Lookup(
                                Lookup::ListFolder(_)
                                    | Lookup::FindDropped(_)
                                    | Lookup::Edit { .. }
                                    | Lookup::Power(_)
                            )
                            | Effect::Import(_)
                            | Effect::Listen(_)
                            | Effect::Write(
                                Write::DeleteGames | Write::Settings(_) | Write::StaffSettings(_)
                            )
                    ) && effect.change::<Event>().is_none(),
                    "{effect:?}"
                );
            }
        }
    }
}

#[test]
fn idleness_warns_then_clears_the_screen_and_a_key_only_wakes() {
    let mut player = kiosk(|_| {});
    player.wait(61_000);
    assert_eq!(player.state()["menu"], "still-there");
    player.tap("carry-on");
    player.wait(59_000);
    assert!(player.state()["menu"].is_null() && player.state()["screen"] == "puzzle");
    player.wait(22_000);
    assert_eq!(player.state()["screen"], "attract");
    player.keys(&[Key::Enter]);
    assert_eq!(player.state()["screen"], "home");
}

#[test]
fn the_idle_warning_waits_for_a_mouse_that_is_on_its_way_to_click() {
    let mut player = kiosk(|_| {});
    player.wait(61_000);
    player.send(Input::Hover(Some(xy(100.0, 100.0))));
    player.wait(1500);
    assert_eq!(player.state()["menu"], "still-there");
    player.wait(1000);
    assert!(player.state()["menu"].is_null());
    player.wait(50_000);
    assert_eq!(player.state()["screen"], "puzzle");
}

#[test]
fn a_communal_puzzle_is_kept_and_waking_it_moves_nothing() {
    let mut player = kiosk(|settings| settings.kiosk.keep_game = true);
    let (pieces, hint) = (player.pieces(), player.control("hint").centre());
    player.wait(61_000);
    assert_eq!(player.state()["screen"], "attract");
    player.click(hint);
    assert_eq!(player.pieces(), pieces);
}

#[test]
fn a_visitors_settings_end_with_the_visit() {
    let mut player = kiosk(|settings| settings.kiosk.keep_game = true);
    let usual = player.control("hint");
    ["more", "settings", "large-text", "close"].into_iter().for_each(|control| player.tap(control));
    assert!(player.control("hint").height() > usual.height());
    player.wait(61_000);
    player.keys(&[Key::Enter]);
    assert_eq!(player.control("hint"), usual);
}

#[test]
fn the_attract_screen_moves_about_then_lets_the_display_sleep() {
    let (mut player, mut atlas) =
        (kiosk(|settings| settings.kiosk.sleep = Some(100)), Atlas::new(2048));
    player.wait(80_000);
    let is_board_at_left = |player: &mut Player, atlas: &mut Atlas| {
        let sprites = player.sprites(atlas);
        let board = sprites.iter().find(|sprite| sprite.rect.area() > 0.4 * SIZE.x * SIZE.y);
        board.unwrap().rect.centre().x < SIZE.x / 2.0
    };
    let before = is_board_at_left(&mut player, &mut atlas);
    player.wait(35_000);
    assert_ne!(is_board_at_left(&mut player, &mut atlas), before);
    assert!(!player.wait(70_000) && player.sprites(&mut atlas).is_empty());
    assert!(matches!(player.effects.last(), Some(Effect::Platform(Platform::Sleep(true)))));
}

#[test]
fn a_piece_glides_home_on_the_attract_screen_with_nothing_drawn_anew() {
    let (mut player, mut atlas) = (kiosk(|_| {}), Atlas::new(2048));
    player.wait(80_000);
    let frames: Vec<Vec<Layer>> = Vec::from_iter((0..270).map(|_| {
        player.wait(20);
        let layer = |(item, _)| if let Item::Layer(layer) = item { Some(layer) } else { None };
        player.app.frame(&mut atlas).items.into_iter().filter_map(layer).collect()
    }));
    let glides: Vec<_> =
        frames.split(|layers| layers.len() < 2).filter(|it| it.len() > 10).collect();
    assert!(glides.len() >= 2);
    for glide in &glides {
        let lags: Vec<f32> =
            glide.iter().map(|it| (it[1].onto.min - it[1].view.min).length()).collect();
        assert!(
            lags[0] > 10.0 && lags.iter().rev().is_sorted() && lags[lags.len() - 1] < 2.0,
            "{lags:?}"
        );
        let is_kept = |(a, b): (&Layer, &Layer)| Rc::ptr_eq(&a.sprites, &b.sprites);
        assert!(glide.iter().all(|layers| layers.iter().zip(&glide[0]).all(is_kept)));
    }
    assert_eq!(glides[1][0][0].sprites.len(), glides[0][0][0].sprites.len() + 1);
}

#[test]
fn staff_leave_with_the_chord_and_the_code_or_from_their_screen() {
    let mut player = kiosk(|_| {});
    player.keys(&[Key::StaffExit]);
    assert!(quits(&player));

    let mut player = kiosk(|settings| settings.kiosk.exit_code = Some("07".to_owned()));
    player.keys(&[Key::StaffExit, Key::Char('7'), Key::Enter]);
    assert!(!quits(&player));
    let taps = ["home", "title", "title", "title", "title", "title", "digit-0", "digit-7", "ok"];
    taps.into_iter().for_each(|control| player.tap(control));
    assert!(!quits(&player));
    player.choose(&["leave-kiosk", "yes"]);
    assert!(quits(&player));

    let mut player = kiosk(|settings| settings.kiosk.exit_code = Some("07".to_owned()));
    player.keys(&[Key::StaffExit, Key::Char('0'), Key::Char('7'), Key::Enter]);
    assert!(quits(&player));
}

impl Player {
    fn is_asleep(&self) -> bool {
        let state = |effect: &Effect| {
            if let Effect::Platform(Platform::Sleep(it)) = effect { Some(*it) } else { None }
        };
        self.effects.iter().rev().find_map(state).unwrap_or(false)
    }

    /// Sets the local clock to this time on Tuesday 6 January 1970, two hours ahead of UTC.
    pub fn set_clock(&mut self, hour: u64, minute: u64) {
        let since_1970 = ((5 * 24 + hour - 2) * 60 + minute) * 60_000;
        self.app.set_clock(
            crate::ui::wall_clock::WallClock { since_1970, ahead: 7_200_000, ..Default::default() },
            self.now,
        );
    }
}

#[test]
fn outside_its_hours_the_display_is_off_unless_someone_plays() {
    let mut player = kiosk(|settings| {
        (settings.kiosk.hours, settings.kiosk.keep_game) =
            (vec![Opening::parse("tue 9-17").unwrap()], true)
    });
    player.set_clock(16, 55);
    player.wait(299_000);
    assert!(player.state()["screen"] == "attract" && !player.is_asleep());
    player.wait(1000);
    assert!(player.is_asleep());

    player.click(xy(5.0, 5.0));
    player.wait(59_000);
    assert!(player.state()["screen"] == "puzzle" && !player.is_asleep());
    player.wait(1000);
    assert!(player.is_asleep());

    player.wait(1000);
    player.send(Input::Hover(Some(xy(50.0, 50.0))));
    assert!(player.state()["screen"] == "attract" && !player.is_asleep());
    player.wait(20_000);
    assert!(player.is_asleep());

    // Make the clock jump, as it does when a machine with no real-time clock is told the time.
    player.set_clock(8, 59);
    assert!(player.wait(59_000) && player.is_asleep());
    player.wait(1000);
    assert!(!player.is_asleep());
}

#[test]
fn the_time_before_sleep_starts_again_at_opening() {
    let mut player = kiosk(|settings| {
        (settings.kiosk.hours, settings.kiosk.sleep) =
            (vec![Opening::parse("9-17").unwrap()], Some(600))
    });
    player.set_clock(8, 0);
    for (minutes, is_asleep) in [(59, true), (1, false), (9, false), (1, true)] {
        player.wait(minutes * 60_000);
        assert_eq!(player.is_asleep(), is_asleep, "at {}", player.now);
    }
}

#[test]
fn the_attract_screen_shows_every_picture_before_any_again_whoever_comes_between() {
    let pictures: Vec<Source> =
        (0..20).map(|number| Source::File(format!("/{number}.jpg").into())).collect();
    let launch =
        Launch { kiosk: true, idle: Some(1), pictures: pictures.clone(), ..Launch::default() };
    let mut player = start(launch);
    while player.opened.len() < 60 {
        player.wait(70_000);
        player.keys(&[Key::Escape]);
    }
    let rounds: Vec<&[Source]> = player.opened.chunks(20).take(3).collect();
    assert!(rounds.iter().all(|round| pictures.iter().all(|picture| round.contains(picture))));
    assert!(rounds[0] != pictures && rounds[0] != rounds[1]);
    assert!(player.opened.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_saved_puzzle_is_returned_to_with_no_question_in_either_way_of_playing() {
    for is_gentle in [false, true] {
        let mut player = kiosk(|settings| settings.gentle = is_gentle);
        player.keys(&[Key::Char('h'); 2]);
        let (save, placed) = (player.last_puzzle_save(), player.placed());
        let start = Start::Saved { picture: save.picture.clone(), id: save.id };
        let mut launch = Launch { kiosk: true, start, ..Launch::default() };
        launch.settings.gentle = is_gentle;
        player.app = crate::shell::App::new(launch, SIZE);
        let Some(Decode::Open { ticket, picture, resume }) =
            player.app.take_effects().pop().and_then(Effect::into_job)
        else {
            panic!("nothing was opened");
        };
        assert_eq!(resume, Resume::This(save.id));
        let opened = Opened { save: Some(save), ..Opened::plain(&picture, gradient(&picture)) };
        player.app.receive(
            PuzzleNews::Opened { ticket, picture, result: Ok(Box::new(opened)) }.into(),
            player.now,
        );
        assert!(placed > 0 && player.placed() == placed);
    }
}

#[test]
fn a_seed_replays_every_shuffle_cut_and_deal() {
    let play = |seed| {
        let mut player = start(Launch { kiosk: true, idle: Some(60), seed, ..Launch::default() });
        player.choose(&["picture-1", "break"]);
        let pieces = player.pieces();
        player.choose(&["home", "spider", "new", "deal-new"]);
        let table = player.table();
        player.wait(200_000);
        (pieces, table, player.sprites(&mut Atlas::new(2048)), player.opened)
    };
    let (first, other) = (play(1), play(2));
    assert!(first == play(1));
    assert!(first.0 != other.0 && first.1 != other.1 && first.2 != other.2 && first.3 != other.3);
}

#[test]
fn a_visitor_who_is_only_looking_through_the_photos_is_warned_before_the_reset() {
    let mut room = super::room::Room::new(|_| {});
    room.player.choose(&["look-through"]);
    room.player.wait(121_000);
    assert_eq!(room.player.state()["screen"], "slides");
    assert!(room.player.has("carry-on"));
}
