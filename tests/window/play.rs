//! Whole games, and what reaches the screen.

use std::thread::sleep;
use std::time::Duration;

use image::{RgbImage, imageops};
use serde_json::Value;

use crate::common::assert_refused;
use crate::desk::{Desk, Process, WAYLAND, differences, eventually, middle, placed};

/// The topmost unplaced piece whose centre is not covered by another piece.
fn uncovered(screen: &Value) -> Option<Value> {
    let pieces = screen["pieces"].as_array().unwrap();
    let covers = |upper: &Value, lower: &Value| {
        (0..2).all(|axis| {
            (middle(upper)[axis] - middle(lower)[axis]).abs()
                <= upper[axis + 2].as_i64().unwrap() / 2 + 1
        })
    };
    let free = |&(index, piece): &(usize, &Value)| {
        piece["placed"] == false
            && !pieces[index + 1..].iter().any(|upper| covers(&upper["rect"], &piece["rect"]))
    };
    pieces.iter().enumerate().rfind(free).map(|(_, piece)| piece.clone())
}

fn complete(desk: &Desk, grid: [i64; 2]) {
    assert_eq!(place(desk, grid, usize::MAX)["finished"], true);
}

/// Drags loose pieces to their places until `count` are placed or none is left. A rotated piece is
/// first clicked until it is upright.
fn place(desk: &Desk, [across, down]: [i64; 2], count: usize) -> Value {
    let mut screen = desk.until("a broken puzzle", |screen| screen["broken"] == true);
    while let Some(piece) = uncovered(&screen).filter(|_| placed(&screen) < count) {
        let [x, y, width, height] =
            [0, 1, 2, 3].map(|index| screen["board"][index].as_i64().unwrap());
        let home = [
            x + width * (2 * piece["column"].as_i64().unwrap() + 1) / (2 * across),
            y + height * (2 * piece["row"].as_i64().unwrap() + 1) / (2 * down),
        ];
        let before = screen.clone();
        screen = if piece["turns"] == 0 {
            desk.drag(middle(&piece["rect"]), home);
            desk.until("the piece placed", |screen| placed(screen) > placed(&before))
        } else {
            desk.click(middle(&piece["rect"]));
            desk.until("the piece turned", |screen| screen["pieces"] != before["pieces"])
        };
    }
    screen
}

/// Set `PARLOUR_TEST_PHOTO` to the path of a real photo to use it in place of the generated one.
#[test]
fn a_photo_is_finished_in_a_window_that_is_maximised_and_shrunk_on_the_way() {
    let desk = Desk::of_size([1366, 768]);
    // With no frame, a window at the top left has the same coordinates as the X screen.
    let no_frames =
        r#"<applications><application class="*"><decor>no</decor></application></applications>"#;
    desk.home.write(
        ".config/openbox/rc.xml",
        format!(
            r#"<openbox_config xmlns="http://openbox.org/3.4/rc">{no_frames}</openbox_config>"#
        ),
    );
    let _manager = desk.openbox();
    let photo = std::env::var_os("PARLOUR_TEST_PHOTO").unwrap_or("photo.png".into());
    let _game = Process::start(desk.parlour("--grid 4x3 --seed 1 --break").arg(photo));
    desk.screen();
    for (steps, size, count) in [
        (&["-e 0,0,0,800,480"][..], [800, 480], 4),
        (&["-b add,maximized_vert,maximized_horz"], [1366, 768], 8),
        (&["-b remove,maximized_vert,maximized_horz", "-e 0,0,0,700,420"], [700, 420], 12),
    ] {
        steps.iter().for_each(|step| desk.wmctrl(&format!("-r Parlour {step}")));
        desk.until("the bar at the new foot", |screen| {
            (size[1] - 50..size[1]).contains(&middle(&screen["controls"]["more"])[1])
        });
        assert_eq!(placed(&place(&desk, [4, 3], count)), count);
    }
    let screen = desk.screen();
    assert_eq!(screen["finished"], true);
    // The whole picture shows as it would in a window that had never been resized.
    let [x, y, width, height] = [0, 1, 2, 3].map(|at| screen["board"][at].as_u64().unwrap() as u32);
    let small = |picture: &RgbImage, [x, y, width, height]: [u32; 4]| {
        imageops::thumbnail(&*imageops::crop_imm(picture, x, y, width, height), 6, 6)
    };
    let name = screen["picture"].as_str().unwrap();
    // Whole tiles have no seams, like a finished picture.
    let flags = format!("{name} --style tiles --describe fresh.json");
    let fresh = desk.fresh_frame(&flags, (700, 420));
    let whole: Value =
        serde_json::from_slice(&std::fs::read(desk.home.path("fresh.json")).unwrap()).unwrap();
    let wanted = small(&fresh, [0, 1, 2, 3].map(|at| whole["board"][at].as_u64().unwrap() as u32));
    eventually("the finished picture", || {
        let shown = small(&desk.picture("-name Parlour")?, [x, y, width, height]);
        (differences(&shown, &wanted) <= 2).then_some(())
    });
}

#[test]
fn a_tile_puzzle_is_broken_and_solved_piece_by_piece() {
    let desk = Desk::new();
    let _game = desk.start("photo.png --style tiles --grid 4x3 --seed 2");
    desk.press("break");
    complete(&desk, [4, 3]);
}

#[test]
fn a_jigsaw_of_24_pieces_is_completed_with_and_without_rotation() {
    for rotation in [false, true] {
        let desk = Desk::new();
        desk.home.write("turns.toml", format!("rotation = {rotation}"));
        let _game = desk.start("photo.png --pieces 24 --seed 3 --break --config turns.toml");
        assert_eq!(
            desk.screen()["pieces"].as_array().unwrap().iter().any(|piece| piece["turns"] != 0),
            rotation
        );
        complete(&desk, [6, 4]);
    }
}

#[test]
fn spider_is_played_to_its_win_with_single_clicks() {
    let desk = Desk::new();
    let _game = desk.start("spider --suits 1 --deal 1");
    let (mut screen, mut last) = (desk.screen(), [0, 0]);
    let mut click = |at: [i64; 2], before: &Value| {
        // A second click this near would be half of a double click.
        if (at[0] - last[0]).abs() < 40 && (at[1] - last[1]).abs() < 40 {
            sleep(Duration::from_millis(600));
        }
        last = at;
        desk.click(at);
        desk.until("the cards move", |screen| screen["game"] != before["game"])
    };
    let length = |screen: &Value, column: usize| screen["cards"][column].as_array().unwrap().len();
    let run = |command: &str, game: &Value| -> Value {
        desk.home.write("game.json", game.to_string());
        serde_json::from_str(&desk.home.output(&format!("{command} --open game.json"))).unwrap()
    };
    let mut line = Vec::new();
    while screen["finished"] == false {
        if line.is_empty() {
            line = run("solve --seconds 100", &screen["game"])["moves"].as_array().unwrap().clone();
        }
        let (step, mut position) = (line.remove(0), screen["game"].clone());
        if step == "deal" {
            screen = click(middle(&screen["controls"]["stock"]), &screen);
            continue;
        }
        position["moves"] = [step.clone()].into();
        let expected = run("spider --print", &position);
        let [mut column, _, cards] = [0, 1, 2].map(|index| step[index].as_u64().unwrap() as usize);
        // Each click moves the cards to their next legal column. Keep clicking until they reach the
        // solver's column, or complete a run on the way.
        for walked in 0.. {
            assert!(walked < 10, "the walk never reached {step}");
            let card = &screen["cards"][column][length(&screen, column) - cards];
            let after = click([middle(card)[0], card[1].as_i64().unwrap() + 2], &screen);
            let grown = (0..10).find(|&other| length(&after, other) > length(&screen, other));
            screen = after;
            match grown {
                _ if screen["game"] == expected => break,
                Some(grown) => column = grown,
                None => {
                    line.clear();
                    break;
                }
            }
        }
    }
}

#[test]
fn a_turned_screen_takes_clicks_where_it_says_its_controls_are() {
    let desk = Desk::new();
    let _game = desk.start("photo.png --grid 3x2 --break --rotate 270");
    desk.press("hint");
    desk.until("a hint", |screen| placed(screen) == 1);
}

#[test]
fn keys_undo_redo_and_quit() {
    let desk = Desk::new();
    let mut game = desk.start("photo.png --grid 3x2 --break");
    for (key, count) in [("h", 1), ("ctrl+z", 0), ("ctrl+shift+z", 1)] {
        desk.xdotool(&format!("key {key}"));
        desk.until(key, |screen| placed(screen) == count);
    }
    desk.xdotool("key ctrl+q");
    assert!(game.ending().success());
}

#[test]
fn without_gl_it_plays_on_x11_and_says_so_in_one_line_if_gl_is_asked_for() {
    let desk = Desk::new();
    let no_gl = [("SDL_OPENGL_LIBRARY", "none.so"), ("SDL_VIDEO_EGL_DRIVER", "none.so")];
    let asked = desk.parlour("spider --renderer gl").envs(no_gl).output().unwrap();
    assert_refused(&asked, 1, "OpenGL");
    let _game = Process::start(desk.parlour("spider --renderer auto").envs(no_gl));
    assert_eq!(desk.screen()["screen"], "spider");
}

#[test]
fn it_starts_and_plays_under_wayland() {
    let desk = Desk::new();
    let _weston = desk.weston();
    let mut command = desk.parlour("photo.png --grid 3x2 --fullscreen");
    let _game = Process::start(
        command
            .stderr(std::fs::File::create(desk.home.path("log")).unwrap())
            .env_remove("DISPLAY")
            .envs(WAYLAND.iter().copied()),
    );
    desk.screen();
    // The compositor takes a moment to give a new window the pointer.
    eventually("a broken puzzle", || {
        // Weston tracks the pointer by adding up relative motions, sometimes from a wrong start.
        // Moving into a corner corrects that.
        desk.xdotool("mousemove 799 479 mousemove 0 0");
        desk.press("break");
        sleep(Duration::from_millis(300));
        (desk.screen()["broken"] == true).then_some(())
    });
    let log = std::fs::read_to_string(desk.home.path("log")).unwrap();
    assert!(!log.contains("xkbcommon"), "{log}");
}

#[test]
fn each_cut_is_finished_with_turned_pieces_after_being_resumed_half_way() {
    for cut in ["hexagon", "cairo", "wild", "Figures"] {
        let desk = Desk::new();
        desk.home.write("turns.toml", "rotation = true");
        let flags = format!("photo.png --cut {cut} --pieces 12 --seed 3 --config turns.toml");
        let mut game = desk.start(&format!("{flags} --break"));
        let step = |count: usize| {
            let mut screen = desk.screen();
            while let Some(piece) = uncovered(&screen).filter(|_| placed(&screen) < count) {
                assert!(piece["column"].is_null() && piece["row"].is_null());
                if piece["turns"] == 0 {
                    desk.drag(middle(&piece["rect"]), middle(&piece["home"]));
                } else {
                    desk.click(middle(&piece["rect"]));
                }
                screen = desk.until("a move", |after| after["pieces"] != screen["pieces"]);
            }
            screen
        };
        let half = step(5);
        desk.xdotool("key ctrl+q");
        assert!(game.ending().success());
        let _game = desk.start(&flags);
        assert_eq!(placed(&desk.screen()), placed(&half), "{cut}");
        assert_eq!(step(usize::MAX)["finished"], true, "{cut}");
    }
}

#[test]
fn somebody_who_opens_a_gift_finds_parlours_own_pictures_beside_it() {
    let desk = Desk::new();
    desk.home.output("pack gift.parlour photo.png --message Hello");
    let _game = desk.start("gift.parlour");
    desk.press("home");
    // Gentle play's home screen shows the pictures with no scrolling.
    desk.press("gentle");
    let home = desk.until("gentle play", |screen| screen["gentle"] == true);
    let names = home["controls"].as_object().unwrap().keys();
    assert!(names.filter(|name| name.starts_with("picture-")).count() > 1, "{home}");
}
