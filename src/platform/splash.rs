//! Shows Parlour's mark in the kernel's frame buffer, while a machine starts or erases itself.
//!
//! The picture stays there when the game takes the display, so it also covers a restart of the game.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;

use image::{Rgba, RgbaImage};

use crate::art::text::Font;
use crate::geometry::{Point, Rect, xy};
use crate::render::MemoryRenderer;
use crate::scene::{Atlas, Colour};
use crate::ui::widgets::{Align, CREAM, Painter};
use crate::words::{LANGUAGES, Words};

const GROUND: Colour = Colour::hex(0x1f1510);
/// The part of the screen that is drawn, before scaling. The rest is plain.
const PANEL: Point = xy(780.0, 460.0);

/// `message` is the id of a text to show under the mark, and `done` a percentage for a bar above that.
pub fn show(message: Option<&str>, done: Option<u8>) -> io::Result<()> {
    let mut numbers = Vec::new();
    for name in ["virtual_size", "stride", "bits_per_pixel"] {
        let text = fs::read_to_string(format!("/sys/class/graphics/fb0/{name}"))?;
        numbers.extend(text.trim().split(',').filter_map(|it| it.parse::<usize>().ok()));
    }
    let [width, height, stride, bits @ (16 | 24 | 32)] = numbers[..] else {
        return Err(io::Error::other("the frame buffer has an unknown format"));
    };
    let encode = |&Rgba([red, green, blue, _]): &Rgba<u8>| {
        let [red, green, blue] = [red, green, blue].map(u32::from);
        let value = match bits {
            16 => (red >> 3) << 11 | (green >> 2) << 5 | blue >> 3,
            _ => u32::from_le_bytes([blue as u8, green as u8, red as u8, 255]),
        };
        value.to_le_bytes().into_iter().take(bits / 8)
    };
    let scale = (width as f32 / 1024.0).min(height as f32 / 600.0).min(2.0);
    let panel = panel(scale, message, done);
    let mut row = Vec::from_iter(encode(&Rgba(GROUND.0))).repeat(width);
    row.resize(stride, 0);
    let mut screen = row.repeat(height);
    let (left, top) =
        ((width - panel.width() as usize) / 2, (height - panel.height() as usize) / 2);
    for (y, pixels) in (top..).zip(panel.rows()) {
        let bytes = Vec::from_iter(pixels.flat_map(encode));
        screen[y * stride + left * bits / 8..][..bytes.len()].copy_from_slice(&bytes);
    }
    File::options().write(true).open("/dev/fb0")?.write_all_at(&screen, 0)
}

fn panel(scale: f32, message: Option<&str>, done: Option<u8>) -> RgbaImage {
    let (area, mut atlas) = (Rect::of_size(PANEL * scale).rounded(), Atlas::new(2048));
    let list = atlas.frame(|atlas| {
        let mut painter = Painter::new(atlas, area.size());
        let line =
            |top: f32, height: f32| Rect::new(0.0, top * scale, area.width(), height * scale);
        painter.fill(area, GROUND);
        let mark = if message.is_some() { line(10.0, 150.0) } else { line(110.0, 150.0) };
        painter.icon("logo", mark.centre(), mark.height().round(), Colour::WHITE);
        let Some(message) = message else {
            painter.text(
                Font::bold(44.0 * scale),
                "Parlour",
                line(270.0, 70.0),
                Align::Centre,
                CREAM,
            );
            return painter.list;
        };
        if let Some(done) = done {
            let bar =
                Rect::new(140.0 * scale, 200.0 * scale, 500.0 * scale, 14.0 * scale).rounded();
            painter.fill(bar, CREAM.faded(0.2));
            painter.fill(
                Rect::at(bar.min, xy(bar.width() * f32::from(done) / 100.0, bar.height())),
                CREAM,
            );
        }
        // The kiosk's own language is in its data, which may not be there to read.
        for (index, language) in (0u8..).zip(LANGUAGES) {
            let (text, top) =
                (Words::new(language.code).say(message), 250.0 + 44.0 * f32::from(index));
            painter.text(Font::regular(20.0 * scale), &text, line(top, 40.0), Align::Centre, CREAM);
        }
        painter.list
    });
    MemoryRenderer::new().draw(&list, &mut atlas, &[area]).remove(0)
}
