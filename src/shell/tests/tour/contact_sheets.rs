//! Draws the tour onto contact sheets, for `scripts/contact-sheets`.

use std::path::{Path, PathBuf};

use image::{DynamicImage, GenericImage, ImageFormat, Rgba, RgbaImage};

use super::guide::{SIZES, Sight, dimensions, is_wanted, tour};
use crate::art::text::Font;
use crate::geometry::{Point, Rect, xy};
use crate::render::MemoryRenderer;
use crate::scene::{Atlas, Colour};
use crate::settings::Settings;
use crate::ui::widgets::{Align, Painter};

/// The length of a screen's longer side on a sheet, the height of its caption, and the space round it.
const LONG_SIDE: u32 = 660;
const CAPTION: u32 = 26;
const GAP: u32 = 8;

/// Set `TOUR_LANGUAGE` to make only one language's sheets.
#[test]
#[ignore = "writes pictures, and is run by scripts/contact-sheets"]
fn write_contact_sheets() {
    let Some(folder) = std::env::var_os("CONTACT_SHEETS").map(PathBuf::from) else { return };
    for size in SIZES {
        let dimensions = dimensions(size);
        for language in ["en", "de"] {
            if is_wanted("TOUR_SIZE", &dimensions) && is_wanted("TOUR_LANGUAGE", language) {
                write_set(&folder, &format!("{dimensions}-{language}"), size, language);
            }
        }
    }
}

/// Writes the sheets `set-1.png` and so on, and each screen at its full size in the folder `set`.
fn write_set(folder: &Path, set: &str, size: Point, language: &str) {
    std::fs::create_dir_all(folder.join(set)).unwrap();
    let mut cells = Vec::new();
    let prepare = |settings: &mut Settings| settings.language = Some(language.to_owned());
    let dead_ends = tour(size, prepare, |Sight { name, list, atlas, renderer }| {
        let screen =
            DynamicImage::from(renderer.draw(&list, atlas, &[Rect::of_size(size)]).remove(0));
        let file = name.replace(' ', "-").replace(['@', ':', '(', ')'], "") + ".png";
        screen.save_with_format(folder.join(set).join(file), ImageFormat::Png).unwrap();
        cells.push((name, screen.thumbnail(LONG_SIDE, LONG_SIDE).into_rgba8()));
    });
    dead_ends.iter().for_each(|line| eprintln!("{set} {line}"));
    let (columns, rows) = if size.x > size.y { (3, 4) } else { (5, 2) };
    for (number, cells) in (1..).zip(cells.chunks(columns * rows)) {
        let file = folder.join(format!("{set}-{number}.png"));
        DynamicImage::from(sheet(cells, columns)).save_with_format(file, ImageFormat::Png).unwrap();
    }
}

fn sheet(cells: &[(String, RgbaImage)], columns: usize) -> RgbaImage {
    let (width, height) = cells[0].1.dimensions();
    let [across, down] = [width + GAP, height + CAPTION + GAP];
    let size = [columns as u32 * across + GAP, cells.len().div_ceil(columns) as u32 * down];
    let mut sheet = RgbaImage::from_pixel(size[0], size[1], Rgba([0, 0, 0, 255]));
    let (mut atlas, mut renderer) = (Atlas::new(1024), MemoryRenderer::new());
    for (index, (name, screen)) in cells.iter().enumerate() {
        let (x, y) = (GAP + (index % columns) as u32 * across, (index / columns) as u32 * down);
        let line = Rect::of_size(xy(width as f32, CAPTION as f32));
        let list = atlas.frame(|atlas| {
            let mut painter = Painter::new(atlas, line.size());
            painter.text(Font::bold(15.0), name, line, Align::Left, Colour::WHITE);
            painter.list
        });
        sheet.copy_from(&renderer.draw(&list, &mut atlas, &[line])[0], x, y).unwrap();
        sheet.copy_from(screen, x, y + CAPTION).unwrap();
    }
    sheet
}
