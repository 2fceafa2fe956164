//! Plays a picture with a transparent background, from cutting it to reopening it once finished.

use image::{Rgba, RgbaImage};

use crate::desk::{Desk, Process, WAYLAND, eventually, middle, placed};

#[test]
fn a_disc_is_cut_along_its_outline_finished_saved_as_a_picture_and_shelved() {
    for is_wayland in [false, true] {
        let desk = Desk::new();
        let disc = RgbaImage::from_fn(600, 400, |x, y| {
            let is_inside = (x as i32 - 300).pow(2) + (y as i32 - 200).pow(2) < 180 * 180;
            Rgba([(x / 3) as u8, (y / 2) as u8, 90, if is_inside { 255 } else { 0 }])
        });
        disc.save(desk.home.path("disc.png")).unwrap();
        let _weston = is_wayland.then(|| desk.weston());
        let mut game = desk.parlour("disc.png --pieces 9 --seed 1 --fullscreen");
        let _game = Process::start(game.envs(WAYLAND.iter().copied().filter(|_| is_wayland)));
        desk.screen();
        desk.until_covered();
        desk.press("style");
        desk.press("outline");
        desk.until("a square board", |it| {
            it["board"][2].as_i64() < Some(it["board"][3].as_i64().unwrap() * 11 / 10)
        });
        desk.xdotool("key Escape b");
        let mut screen = desk.until("it broken", |screen| screen["broken"] == true);

        let pieces = screen["pieces"].as_array().unwrap().clone();
        desk.xdotool("keydown shift");
        for (count, piece) in (1..=2).zip(&pieces) {
            desk.click(middle(&piece["rect"]));
            desk.until("a selection", |it| {
                it["message"].as_str().is_some_and(|it| it.contains(&format!(": {count}.")))
            });
        }
        desk.xdotool("keyup shift");
        for piece in pieces.iter().rev() {
            desk.drag(middle(&piece["rect"]), middle(&piece["home"]));
            screen = desk.until("it placed", |after| placed(after) > placed(&screen));
        }
        assert_eq!(screen["finished"], true);

        desk.press("closeup");
        desk.press("save-picture");
        let file = desk.home.path("Pictures/Finished in Parlour/disc 1.png");
        let saved = eventually("the picture", || image::open(&file).ok()).into_rgba8();
        assert_eq!([saved[(20, 20)][3], saved[(180, 180)][3]], [0, 255]);
        ["back", "home", "shelf", "finished-1"].into_iter().for_each(|control| desk.press(control));
        desk.until("it again", |screen| screen["finished"] == true);
    }
}
