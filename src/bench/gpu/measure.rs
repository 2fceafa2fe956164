//! Plays a scene in an offscreen window, and records what each frame asks of the processor and GPU.

use std::error::Error;
use std::rc::Rc;

use image::RgbaImage;

use super::drivers::{Driver, MARKER};
use super::frame::Frame;
use super::scenes::{SIZE, Scene};
use super::shim;
use crate::bench::rig::cpu_time;
use crate::geometry::Rect;
use crate::platform::{Window, WindowOptions};
use crate::render::{BackBuffer, RendererKind, tally};
use crate::scene::{
    Colour, DrawList, Item, LEAST_WORK_IN_A_FRAME, Layer, LayerSlot, Outline, Sprite,
};
use crate::shell::testing::Player;

/// On the console SDL draws into three buffers in turn. An offscreen window has only one.
const BUFFERS: usize = 3;
/// Each scene is played this often, and each frame is given its least CPU time.
const RUNS: usize = 3;

pub struct Played {
    /// The frames in which anything changed.
    pub frames: Vec<Frame>,
    /// The most GPU memory in use, including the window's buffers.
    pub most_bytes: u64,
}

pub fn play(scene: &Scene, driver: &Driver) -> Result<Played, Box<dyn Error>> {
    let mut best = play_once(scene, driver)?;
    for _ in 1..RUNS {
        for (best, again) in best.frames.iter_mut().zip(play_once(scene, driver)?.frames) {
            best.game_millis = best.game_millis.min(again.game_millis);
            best.drawing_millis = best.drawing_millis.min(again.drawing_millis);
        }
    }
    best.frames.retain(|frame| !frame.passes.is_empty());
    if best.frames.is_empty() {
        Err(format!("{} drew nothing", scene.name).into())
    } else {
        Ok(best)
    }
}

fn play_once(scene: &Scene, driver: &Driver) -> Result<Played, Box<dyn Error>> {
    let bytes_before = shim::bytes_in_use();
    let (mut window, (mut player, step)) = (open(driver)?, (scene.set_up)());
    // Use the limit that `PaintingPace` would choose on a Pi 3.
    window.atlas.set_work_in_a_frame(LEAST_WORK_IN_A_FRAME);
    let mut most_bytes = 0;
    let mut frame = |step: &dyn Fn(&mut Player)| {
        let (start, jobs) = (cpu_time(), shim::calls(driver.submit_call));
        step(&mut player);
        player.wait(16);
        let list = player.app.frame(&mut window.atlas);
        let composed = cpu_time();
        draw(&mut window, &list);
        let drawn = cpu_time();
        most_bytes = most_bytes.max(shim::bytes_in_use() - bytes_before);
        Frame {
            game_millis: (composed - start).as_secs_f32() * 1000.0,
            drawing_millis: (drawn - composed).as_secs_f32() * 1000.0,
            passes: tally::take(),
            jobs: shim::calls(driver.submit_call) - jobs,
        }
    };
    // The screen has been showing for a while before the scene starts.
    (0..60).for_each(|_| drop(frame(&|_| {})));
    let frames = (0..scene.frames).map(|number| frame(&|player| step(player, number))).collect();
    let other_buffers = (BUFFERS as u64 - 1) * 4 * (SIZE.x * SIZE.y) as u64;
    Ok(Played { frames, most_bytes: most_bytes + other_buffers })
}

fn open(driver: &Driver) -> Result<Window, Box<dyn Error>> {
    let (size, renderer) = (Some([SIZE.x as u32, SIZE.y as u32]), RendererKind::Gl);
    let window =
        Window::open(WindowOptions { size, renderer, offscreen: true, ..Default::default() })?;
    match window.renderer.driver() {
        name if name.starts_with(driver.renderer) => Ok(window),
        name => Err(format!("{name} was loaded instead of {}", driver.name).into()),
    }
}

fn draw(window: &mut Window, list: &DrawList) {
    window.renderer.draw(list, &mut window.atlas, || BackBuffer::Aged(BUFFERS));
    window.renderer.gpu().iter().for_each(|gpu| gpu.flush());
}

/// Uses each of `Shader::ALL` for the first time, in order, and logs a `MARKER` before each.
pub fn compile_each_shader(driver: &Driver) -> Result<(), Box<dyn Error>> {
    let (mut window, rect) = (open(driver)?, Rect::new(0.0, 0.0, 8.0, 8.0));
    let region = window.atlas.art("any", [8, 8], || RgbaImage::new(8, 8)).ok_or("no atlas")?;
    let sprite = Sprite::new(rect, region, Colour::WHITE);
    let outline =
        Outline { distances: region, channel: 0, span: 8.0, bevel: 1.0, blur: 1.0, face: true };
    let layer = Item::Layer(Layer {
        slot: LayerSlot::Table,
        sprites: Rc::default(),
        background: Colour::BLACK,
        view: rect,
        onto: rect,
        solid: rect,
    });
    let piece = Item::Sprite(Sprite { outline: Some(outline), ..sprite });
    let gpu = window.renderer.gpu().ok_or("no GL context")?;
    eprintln!("{MARKER}");
    gpu.touch_window();
    for item in [layer, Item::Sprite(sprite), piece] {
        eprintln!("{MARKER}");
        draw(&mut window, &DrawList { items: vec![(item, rect)], ..DrawList::new(SIZE) });
    }
    Ok(())
}
