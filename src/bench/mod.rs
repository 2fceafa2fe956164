//! The benchmark that `scripts/bench` runs. Not part of the stable interface.

pub mod gpu;
mod listing;
mod people;
mod rig;

use std::error::Error;
use std::hint::black_box;
use std::rc::Rc;
use std::time::Instant;

use crate::games::puzzle::rules::{CutKind, Grid, Puzzle, Recipe, Style};
use crate::geometry::{Point, Rect, xy};
use crate::platform::{Window, WindowOptions};
use crate::render::RendererKind;
use crate::scene::{Colour, DrawList, Input, Item, Layer, LayerSlot, Phase};
use crate::shell::testing::{MOUSE, Player};
use rig::{BATCHES, cpu_millis, jigsaw};

const FRAMES: u32 = 40;

/// Prints a table of frame costs for each window size, then tables of the time to cut a puzzle,
/// to start with many people, and to list photos.
pub fn run() -> Result<(), Box<dyn Error>> {
    for size in [[1366, 768], [1920, 1080]] {
        let options = WindowOptions { size: Some(size), ..WindowOptions::default() };
        let by_shaders = {
            let window =
                &mut Window::open(WindowOptions { renderer: RendererKind::Gl, ..options })?;
            [full_repaint(window), full_screen_copy(window)]
        };
        let mut window = Window::open(options)?;
        println!("\n{}x{}, {}\n", size[0], size[1], window.renderer.driver());
        println!("| frame | CPU, ms | ratio | goal |\n|---|---|---|---|");
        measure(&mut window, by_shaders);
    }
    println!("\n| cut | 2,000 pieces, ms | 20,000 pieces, ms | ratio |\n|---|---|---|---|");
    for (name, cut) in CutKind::NAMES {
        let [few, many] = [2000, 20_000].map(|pieces| {
            let plain = Recipe::plain(Grid::about(pieces, [4000, 3000]), Style::Jigsaw, 1);
            cpu_millis(20, |_| drop(black_box(Puzzle::new(Recipe { cut, ..plain }, [4000, 3000]))))
        });
        println!("| {name} | {few:.1} | {many:.1} | {:.1} |", many / few);
    }
    people::run()?;
    listing::run()
}

/// Prints the rows of one window size's table. The second argument holds the costs, in
/// milliseconds, of a full repaint and a full-screen copy when drawn with shaders.
fn measure(window: &mut Window, [repaint_by_shaders, copy]: [f64; 2]) {
    let size = window.screen().size;
    let row = |name: &str, millis: f64, against: Option<(f64, &str, &str)>| match against {
        Some((other, what, goal)) => {
            println!("| {name} | {millis:.2} | {:.3} of {what} | {goal} |", millis / other)
        }
        None => println!("| {name} | {millis:.2} | | |"),
    };
    let repaint = full_repaint(window);
    row("full-screen copy, by shaders", copy, None);
    row("full repaint, 1,000 pieces, by shaders", repaint_by_shaders, Some((copy, "a copy", "")));
    row("full repaint, 1,000 pieces", repaint, Some((copy, "a copy", "3")));

    let [hundred, thousand, ten_thousand] = [[12, 8], [40, 25], [125, 80]].map(|grid| {
        let mut player = jigsaw(grid, size);
        let from = rig::top_piece(&player);
        drag(window, &mut player, from)
    });
    row("drag one of 96 pieces", hundred, None);
    row("drag one of 1,000", thousand, Some((repaint, "a repaint", "0.1")));
    row("drag one of 10,000", ten_thousand, Some((hundred, "one of 96", "1.5")));
    for (name, cut) in CutKind::NAMES.into_iter().skip(1) {
        let mut player = rig::thousand_of(cut, size);
        let from = rig::top_piece(&player);
        row(
            &format!("drag one of 1,000, {name}"),
            drag(window, &mut player, from),
            Some((thousand, "a classic one", "1.5")),
        );
    }
    let mut cards = rig::spider(size);
    let card = rig::first_card(&cards);
    row("drag a card", drag(window, &mut cards, card), Some((repaint, "a repaint", "0.1")));

    let against_copy = Some((copy, "a copy", "1.5"));
    for (grid, name) in [([40, 25], "1,000"), ([125, 80], "10,000")] {
        let mut player = jigsaw(grid, size);
        let board = player.board();
        player.send(Input::Wheel { at: board.min, steps: 3.0 });
        player.wait(500);
        row(
            &format!("pan, {name} pieces"),
            drag(window, &mut player, board.centre()),
            against_copy,
        );
        let zoom = |_: &mut Window, player: &mut Player, frame: u32| {
            player.send(Input::Wheel {
                at: board.min,
                steps: if frame % 20 < 10 { 0.3 } else { -0.3 },
            })
        };
        row(
            &format!("zoom, {name} pieces"),
            frames(window, &mut player, FRAMES, zoom),
            against_copy,
        );
        let started = Instant::now();
        let sharpen = frames(window, &mut player, 4, |window, player, frame| {
            zoom(window, player, frame);
            player.wait(100);
        });
        let waited = started.elapsed().as_millis() / u128::from(4 * BATCHES + 1);
        row(&format!("the sharp frame after it ({waited} ms by the clock)"), sharpen, None);
    }
    let (mut player, grip) = rig::with_large_group(size);
    row("drag a group of 500", drag(window, &mut player, grip), against_copy);

    let mut player = jigsaw([40, 25], size);
    window.draw(&mut player.app);
    let still = |_: &u32| {
        player.wait(16);
        window.draw(&mut player.app)
    };
    println!("\nA still screen drew {} of 600 frames.", (0..600).filter(still).count());
}

/// Returns the CPU milliseconds that one call of `step` and the frame after it take on average.
fn frames(
    window: &mut Window,
    player: &mut Player,
    count: u32,
    step: impl Fn(&mut Window, &mut Player, u32),
) -> f64 {
    window.draw(&mut player.app);
    cpu_millis(count, |frame| {
        step(window, player, frame);
        player.wait(16);
        assert!(window.draw(&mut player.app), "a measured frame drew nothing");
    })
}

/// Drags whatever is at `from` back and forth, four pixels a frame, on the side towards the middle
/// of the window. Returns the CPU milliseconds per frame.
fn drag(window: &mut Window, player: &mut Player, from: Point) -> f64 {
    let way = xy(if from.x < window.screen().size.x / 2.0 { 4.0 } else { -4.0 }, 0.0);
    let at = |frame: u32| from + way * (10.0 + (frame % 80).abs_diff(40) as f32);
    player.pointer(MOUSE, Phase::Press, from);
    player.pointer(MOUSE, Phase::Move, at(0));
    let cost = frames(window, player, FRAMES, |_, player, frame| {
        player.pointer(MOUSE, Phase::Move, at(frame + 1))
    });
    player.pointer(MOUSE, Phase::Release, at(FRAMES));
    cost
}

fn full_repaint(window: &mut Window) -> f64 {
    let mut player = jigsaw([40, 25], window.screen().size);
    frames(window, &mut player, 4, |window, _, _| window.renderer.invalidate())
}

/// Returns the CPU milliseconds to draw one textured quad over the whole window, unfiltered and
/// unblended. This is the baseline for frames that change the whole screen.
fn full_screen_copy(window: &mut Window) -> f64 {
    let whole = Rect::of_size(window.screen().size);
    let sprites = Rc::default();
    cpu_millis(FRAMES, |frame| {
        let view = Rect::at(xy((frame % 2) as f32, 0.0), whole.size());
        let layer = Layer {
            slot: LayerSlot::Table,
            sprites: Rc::clone(&sprites),
            background: Colour::BLACK,
            view,
            onto: whole,
            solid: view,
        };
        window.show(&DrawList {
            items: vec![(Item::Layer(layer), whole)],
            ..DrawList::new(whole.size())
        });
    })
}
