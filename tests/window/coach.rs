//! Spider's coach, keys and calendar, with the real threads and clock.

use serde_json::Value;

use crate::desk::{Desk, Process, WAYLAND};

#[test]
fn the_coachs_plan_is_played_and_counted_on_x11_and_wayland() {
    for (is_wayland, size) in [(false, [1024, 600]), (true, [600, 1024])] {
        let desk = Desk::of_size(size);
        let _weston = is_wayland.then(|| desk.weston());
        desk.home.write(".config/parlour/settings.toml", "hints = \"coach\"");
        let mut command = desk.parlour_of_any_size("spider --suits 2 --deal 1 --fullscreen");
        let _game = Process::start(command.envs(WAYLAND.iter().copied().filter(|_| is_wayland)));
        let mut game = desk.until("Spider", |screen| screen["screen"] == "spider")["game"].clone();
        desk.until_covered();

        desk.xdotool("key h");
        let hint = desk.until("a hint", |screen| screen["hint"]["from"] == "coach")["hint"].clone();
        game["moves"] = hint["plan"].clone();
        desk.home.write("game.json", game.to_string());
        let after: Value =
            serde_json::from_str(&desk.home.output("spider --print --open game.json")).unwrap();
        desk.xdotool("key g");
        let screen = desk.until("the plan's end", |screen| screen["game"] == after);
        assert_eq!(screen["hints"], hint["plan"].as_array().unwrap().len());
    }
}

#[test]
fn the_deal_of_the_day_goes_by_the_players_own_date() {
    // These clocks are 25 hours apart, so their dates never agree.
    let [west, east] = ["WEST11", "EAST-14"].map(|zone| {
        let desk = Desk::new();
        let _game = Process::start(desk.parlour("spider --deal 2000000").env("TZ", zone));
        desk.until("Spider", |screen| screen["screen"] == "spider");
        ["new", "daily"].into_iter().for_each(|control| desk.press(control));
        desk.until("the day's deal", |screen| screen["game"]["deal"] != 2_000_000)["game"]["deal"]
            .clone()
    });
    assert_ne!(west, east);
}
