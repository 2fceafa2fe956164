//! Patience, with the real pointer, threads and files.

use serde_json::json;

use crate::desk::{Desk, Process, WAYLAND, middle};

#[test]
fn a_game_is_drawn_dragged_clicked_finished_and_counted_on_x11_and_wayland() {
    for (is_wayland, size) in [(false, [1024, 600]), (true, [600, 1024])] {
        let desk = Desk::of_size(size);
        let _weston = is_wayland.then(|| desk.weston());
        let game = json!({
            "game": "patience", "draw": 1, "deal": 7,
            "columns": [["KC", "QH"], ["KS"], [], [], [], [], []], "face_down": [1, 0, 0, 0, 0, 0, 0],
            "stock": ["KH", "KD"], "foundations": ["QC", "QD", "JH", "QS"],
        });
        desk.home.write("game.json", game.to_string());
        let mut command = desk.parlour_of_any_size("patience --open game.json --fullscreen");
        let _game = Process::start(command.envs(WAYLAND.iter().copied().filter(|_| is_wayland)));
        desk.until("Patience", |screen| screen["screen"] == "patience");
        desk.until_covered();

        desk.press("stock");
        let screen = desk.until("a draw", |screen| screen["game"]["waste"] == json!(["KH"]));
        desk.drag(middle(&screen["cards"][0][1]), middle(&screen["cards"][1][0]));
        let screen = desk.until("the drag", |it| it["game"]["columns"][1] == json!(["KS", "QH"]));
        desk.click(middle(&screen["cards"][0][0]));
        desk.until("the click", |screen| screen["game"]["foundations"][0] == "KC");
        desk.until("the offer", |screen| screen["controls"]["finish"].is_array());
        desk.press("finish");
        desk.until("the win", |screen| screen["controls"]["play-again"].is_array());
        let statistics = desk.home.path(".local/share/parlour/patience-statistics.json");
        crate::desk::eventually("the record", || {
            std::fs::read_to_string(&statistics).ok().filter(|text| text.contains(r#""won""#))
        });
    }
}
