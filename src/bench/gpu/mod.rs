//! The benchmark that `scripts/bench-gpu` runs. It plays each scene on real GPU drivers whose kernel
//! side is a shim that draws nothing. Mesa chooses its driver once, so each has its own process.

mod drivers;
mod estimate;
mod frame;
mod measure;
mod scenes;
mod shim;

use std::env;
use std::error::Error;
use std::path::Path;

use drivers::{DRIVERS, Driver};
use frame::{Frame, Instructions};
use measure::Played;

use crate::render::tally::Shader;

/// Holds the driver's name in the process that measures it.
const CHILD: &str = "PARLOUR_GPU_DRIVER";
/// Set in the process that only compiles the shaders, whose instructions the parent counts.
const COMPILES: &str = "PARLOUR_GPU_COMPILES";
/// Passes those counts to the process that plays the scenes.
const COUNTS: &str = "PARLOUR_GPU_INSTRUCTIONS";

pub fn run() -> Result<(), Box<dyn Error>> {
    let Some(driver) = DRIVERS.iter().find(|it| env::var(CHILD).is_ok_and(|name| name == it.name))
    else {
        let folder = env::var("PARLOUR_GPU_DRIVERS").map_err(|_| "run scripts/bench-gpu")?;
        return DRIVERS.iter().try_for_each(|driver| supervise(driver, Path::new(&folder)));
    };
    if env::var_os(COMPILES).is_some() {
        return measure::compile_each_shader(driver);
    }
    let instructions: Instructions = serde_json::from_str(&env::var(COUNTS)?)?;
    print_heading(driver, instructions);
    for scene in &scenes::ALL {
        print_row(scene.name, &measure::play(scene, driver)?, driver, instructions);
    }
    Ok(())
}

/// Counts the driver's instructions in one process and plays the scenes in another. Fails if either
/// fails, or if the driver complains.
fn supervise(driver: &Driver, folder: &Path) -> Result<(), Box<dyn Error>> {
    let run = |debug: &str, variable: (&str, &str)| -> Result<String, Box<dyn Error>> {
        let mut command = driver.command(&env::current_exe()?, folder, debug);
        let output = command.envs([(CHILD, driver.name), variable]).output()?;
        print!("{}", String::from_utf8_lossy(&output.stdout));
        let log = String::from_utf8_lossy(&output.stderr).into_owned();
        if output.status.success() { Ok(log) } else { Err(failure(driver, &log)) }
    };
    let counts = drivers::count_instructions(&run(driver.listing_flag, (COMPILES, "1"))?)?;
    let log = run("perf", (COUNTS, &serde_json::to_string(&counts)?))?;
    if drivers::has_complaints(&log) { Err(failure(driver, &log)) } else { Ok(()) }
}

fn failure(driver: &Driver, log: &str) -> Box<dyn Error> {
    eprint!("{log}");
    format!("{} failed or took a slow path, as it reports above", driver.name).into()
}

fn print_heading(driver: &Driver, instructions: Instructions) {
    let counts = Shader::ALL.map(|it| format!("{it:?} {}", instructions[it as usize]));
    println!("\n## {} ({}) at 1920x1080\n", driver.hardware, driver.name);
    println!("Instructions for each pixel: {}.", counts.join(", "));
    println!("Each pair of figures is the median frame's and the slowest frame's.\n");
    println!(
        "| scene | game's CPU here, ms | drawing's CPU here, with the driver, ms | megapixels in the \
        slowest frame: clear, copy, sprite, piece | its draw calls and GPU jobs | GPU memory, MiB \
        | estimated ms on the hardware | frames over 16 ms |\n|---|---|---|---|---|---|---|---|"
    );
}

fn print_row(name: &str, played: &Played, driver: &Driver, instructions: Instructions) {
    let estimate = |frame: &Frame| driver.board.map(|it| it.millis(frame, instructions));
    // With no board to estimate for, rank the frames by the shader instructions that they run.
    let cost = |frame: &Frame| estimate(frame).unwrap_or_else(|| frame.instructions(instructions));
    let mut frames = Vec::from_iter(&played.frames);
    frames.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    let (median, slowest) = (frames[frames.len() / 2], frames[frames.len() - 1]);
    let pair = |of: &dyn Fn(&Frame) -> f32| format!("{:.2} / {:.2}", of(median), of(slowest));
    let pixels = Shader::ALL.map(|shader| format!("{:.1}", slowest.pixels(shader) / 1e6));
    let calls: usize = slowest.passes.iter().map(|pass| pass.calls).sum();
    let late = frames.iter().filter(|frame| cost(frame) > 16.0).count();
    let estimates = match driver.board {
        Some(_) => {
            format!("{:.1} / {:.1} | {late} of {}", cost(median), cost(slowest), frames.len())
        }
        None => " | ".to_owned(),
    };
    println!(
        "| {name} | {} | {} | {} | {calls}, {} | {:.0} | {estimates} |",
        pair(&|frame| frame.game_millis),
        pair(&|frame| frame.drawing_millis),
        pixels.join(", "),
        slowest.jobs,
        played.most_bytes as f32 / (1 << 20) as f32,
    );
}
