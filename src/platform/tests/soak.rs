//! Runs a kiosk under random input, with real workers, files and GL. The environment variable
//! `SOAK_INPUTS` sets the number of inputs.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::*;
use crate::games::puzzle::saves::PuzzleSave;
use crate::games::spider::saves::SpiderSave;
use crate::library::{Library, PictureFolders};
use crate::picture;
use crate::scene::Input;
use crate::services::{OutcomeSender, Services};
use crate::shell::testing::Monkey;
use crate::shell::{App, Launch};
use crate::store::Store;

/// The number of inputs from one simulated visitor. After each visit the kiosk's idle timeout
/// passes, and the test samples the resources in use.
const VISIT: usize = 1000;
/// The number of visits whose samples are ignored. The caches of art, text and thumbnails take this
/// long to fill, and until they are full their growth looks like a leak.
const WARM_UP_VISITS: usize = 30;
/// The test compares this many visits after the warm-up with as many at the end.
const COMPARED_VISITS: usize = 15;
/// For each figure from [`usage`], how far its median over the last visits may lie above its peak in
/// the visits after the warm-up. The test uses that peak because memory sometimes dips for several
/// visits. A dip would lower the early median, and the recovery would then look like a leak.
const ALLOWED_GROWTH: [usize; 3] = [16, 2, 2];

/// Measures the process's resident memory in MiB, its live GL objects and its open files.
fn usage(window: &Window) -> [usize; 3] {
    let pages: usize =
        fs::read_to_string("/proc/self/statm").unwrap().split(' ').nth(1).unwrap().parse().unwrap();
    [pages / 256, window.renderer.live_objects(), fs::read_dir("/proc/self/fd").unwrap().count()]
}

/// The median of each figure in `samples`.
fn medians(samples: &[[usize; 3]]) -> [usize; 3] {
    [0, 1, 2].map(|kind| {
        let mut values: Vec<usize> = samples.iter().map(|sample| sample[kind]).collect();
        values.sort();
        values[values.len() / 2]
    })
}

/// Makes a folder of photos, each of a different size.
fn photos_in(home: &Path) -> PathBuf {
    let folder = home.join("srv");
    fs::create_dir(&folder).unwrap();
    for number in 1..=4 {
        let colour =
            |x: u32, y: u32| image::Rgb([(x / number) as u8, (y / 3) as u8, (x + y) as u8]);
        let photo = image::RgbImage::from_fn(400 * number, 300 * number, colour);
        photo.save(folder.join(format!("{number}.jpg"))).unwrap();
    }
    folder
}

#[test]
fn random_input_causes_no_panic_and_leaks_nothing() {
    in_own_process(&[GLES_2, &[]], || {
        let total: usize =
            std::env::var("SOAK_INPUTS").map_or(70_000, |inputs| inputs.parse().unwrap());
        let fewest = (WARM_UP_VISITS + 2 * COMPARED_VISITS) * VISIT;
        assert!(total >= fewest, "SOAK_INPUTS must be at least {fewest}");
        let (home, (sender, outcomes)) =
            (tempfile::tempdir().unwrap(), OutcomeSender::channel(|| {}));
        crate::platform::give_memory_back();
        let store = Store::open_in(home.path(), true, |problem| panic!("{problem}"));
        let folders =
            PictureFolders { built_in: true, paths: vec![photos_in(home.path())], added: None };
        // Decode in this process, because the test binary cannot act as the decoding helper.
        let library = Library::new(Some(store), folders, |source, detail, _| {
            picture::load_here(source, detail)
        });
        let services = Services::new(library, &sender).unwrap();
        let mut window = offscreen(WindowOptions::default());
        let mut launch = Launch { kiosk: true, idle: Some(600), ..Launch::default() };
        launch.settings.puzzle_mut().piece_counts = vec![4, 12, 48, 150];
        let (mut app, mut monkey) = (App::new(launch, window.screen().size), Monkey::new(2026));
        let (mut now, mut sent, mut samples) = (0, 0, Vec::new());
        let (mut puzzles, mut deals) = (HashSet::new(), HashSet::new());
        for round in 0.. {
            let visit_ends = sent / VISIT > samples.len();
            let mut inputs = if visit_ends { monkey.let_go() } else { monkey.inputs(&app) };
            inputs.retain(
                |input| !matches!(input, Input::Resized(size) if size.x > 640.0 || size.y > 480.0),
            );
            sent += inputs.len();
            inputs.into_iter().for_each(|input| app.input(input, now));
            now += if visit_ends { 700_000 } else { monkey.pause() };
            app.tick(now);
            if round % 25 == 0 || visit_ends {
                window.draw(&mut app);
            }
            for effect in app.take_effects() {
                puzzles.extend(effect.change::<PuzzleSave>().map(|save| save.id));
                deals.extend(effect.change::<SpiderSave>().map(|save| save.id));
                services.request(effect);
            }
            outcomes.try_iter().for_each(|outcome| app.receive(outcome, now));
            while app.is_loading() {
                app.receive(outcomes.recv_timeout(Duration::from_secs(60)).unwrap(), now);
            }
            if visit_ends {
                services.finish();
                samples.push(usage(&window));
                if sent >= total {
                    break;
                }
            }
        }
        let early_samples = &samples[WARM_UP_VISITS..][..COMPARED_VISITS];
        let early = medians(early_samples);
        let late = medians(&samples[samples.len() - COMPARED_VISITS..]);
        eprintln!(
            "{sent} inputs, {} puzzles, {} deals; MiB, GL objects and files went from {early:?} to {late:?}",
            puzzles.len(),
            deals.len()
        );
        assert!(puzzles.len() >= total / 5000 && deals.len() >= total / 10_000);
        for (kind, name) in ["memory", "GL objects", "open files"].into_iter().enumerate() {
            let peak = early_samples.iter().map(|sample| sample[kind]).max().unwrap();
            assert!(late[kind] <= peak + ALLOWED_GROWTH[kind], "{name} leaked: {samples:?}");
        }
    });
}
