//! The scenes that are played on each GPU driver. Each is a whole gesture or animation, so its first
//! and last frames are measured too.

use crate::bench::rig::{self, jigsaw};
use crate::geometry::{Point, xy};
use crate::scene::{Input, Key, Phase};
use crate::shell::testing::{MOUSE, Player};

pub const SIZE: Point = xy(1920.0, 1080.0);
/// A drag is released in this frame. The frames after it show the drop.
const RELEASE: u32 = 60;

/// Gives the player's input for the frame that has this number.
type Step = Box<dyn Fn(&mut Player, u32)>;

pub struct Scene {
    pub name: &'static str,
    pub set_up: fn() -> (Player, Step),
    pub frames: u32,
}

const fn scene(name: &'static str, frames: u32, set_up: fn() -> (Player, Step)) -> Scene {
    Scene { name, set_up, frames }
}

pub const ALL: [Scene; 12] = [
    scene("drag one of 96 pieces", 90, || drag_a_piece([12, 8])),
    scene("drag one of 1,000", 90, || drag_a_piece([40, 25])),
    scene("drag one of 10,000", 90, || drag_a_piece([125, 80])),
    scene("drag a group of 500", 90, || {
        let (player, grip) = rig::with_large_group(SIZE);
        (player, drag(grip))
    }),
    scene("pan, 1,000 pieces", 90, || {
        let mut player = jigsaw([40, 25], SIZE);
        let board = player.board();
        player.send(Input::Wheel { at: board.min, steps: 3.0 });
        (player, drag(board.centre()))
    }),
    scene("zoom, 1,000 pieces", 150, || zoom(jigsaw([40, 25], SIZE))),
    scene("zoom, 10,000 pieces", 150, || zoom(jigsaw([125, 80], SIZE))),
    scene("zoom, 999 of 1,000 placed", 150, || zoom(all_but_one_placed(40, 25))),
    scene("drag a card", 90, || {
        let player = spider();
        let card = rig::first_card(&player);
        (player, drag(card))
    }),
    scene("deal ten cards", 90, || (spider(), press_at_first(Key::Char('d')))),
    scene("finish 96 pieces", 300, || finish(12, 8)),
    scene("finish 1,000 pieces", 500, || finish(40, 25)),
];

fn spider() -> Player {
    let mut player = rig::spider(SIZE);
    // The coach has a thread of its own in the real program.
    player.advises = false;
    player.wait(5000);
    player
}

fn drag_a_piece(grid: [usize; 2]) -> (Player, Step) {
    let player = jigsaw(grid, SIZE);
    let from = rig::top_piece(&player);
    (player, drag(from))
}

/// Presses at `from`, moves five pixels a frame towards the middle of the window, and lets go.
fn drag(from: Point) -> Step {
    let sign = |from: f32, side: f32| if from < side / 2.0 { 1.0 } else { -1.0 };
    let way = xy(4.0 * sign(from.x, SIZE.x), 3.0 * sign(from.y, SIZE.y));
    Box::new(move |player, frame| {
        let phase = match frame {
            0 => Phase::Press,
            1..RELEASE => Phase::Move,
            RELEASE => Phase::Release,
            _ => return,
        };
        player.pointer(MOUSE, phase, from + way * frame as f32);
    })
}

/// Zooms in, rests until the table is sharp, zooms out and rests again.
fn zoom(player: Player) -> (Player, Step) {
    let board = player.board();
    let at = board.min.towards(board.centre(), 0.5);
    let step = move |player: &mut Player, frame: u32| match frame {
        0..15 => player.send(Input::Wheel { at, steps: 0.3 }),
        90..105 => player.send(Input::Wheel { at, steps: -0.3 }),
        _ => {}
    };
    (player, Box::new(step))
}

/// Places the last piece with a hint, and watches the celebration.
fn finish(across: usize, down: usize) -> (Player, Step) {
    (all_but_one_placed(across, down), press_at_first(Key::Char('h')))
}

fn all_but_one_placed(across: usize, down: usize) -> Player {
    let mut player = jigsaw([across, down], SIZE);
    for _ in 1..across * down {
        player.send(Input::Key(Key::Char('h')));
        player.effects.clear();
    }
    player.wait(10_000);
    player
}

fn press_at_first(key: Key) -> Step {
    Box::new(move |player, frame| {
        if frame == 0 {
            player.send(Input::Key(key));
        }
    })
}
