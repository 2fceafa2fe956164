//! Checks that every line of text on the tour is whole, in its box, and stands out from what is
//! drawn behind it.

use std::collections::BTreeMap;

use image::RgbaImage;

use super::guide::{SIZES, Sight, dimensions, is_wanted, tour};
use super::venue::PHOTOS;
use crate::geometry::{Point, Rect, xy};
use crate::render::MemoryRenderer;
use crate::scene::{Atlas, Colour, DrawList, DrawnText, Item};
use crate::settings::Settings;
use crate::ui::widgets::{Align, Painter, Theme};
use crate::words::{LANGUAGES, Words};

const LEAST_CONTRAST: f32 = 4.5;
/// This share of the pixels behind a line may have less contrast, for a speck in a texture.
const SPECKS: f32 = 0.02;
/// A line counts as hidden once later sprites cover this share of it, as under a menu.
const HIDDEN: f32 = 0.2;

/// Returns what is wrong with the text of this screen.
fn faults(Sight { list, atlas, renderer, .. }: Sight) -> Vec<String> {
    let window = Rect::of_size(list.size);
    let mut is_glyph = vec![false; list.items.len()];
    list.texts.iter().for_each(|text| is_glyph[text.glyphs.clone()].fill(true));
    let (mut faults, mut in_view) = (Vec::new(), Vec::<(&DrawnText, Rect)>::new());
    for text in &list.texts {
        let Some(ink) = list.items[text.glyphs.clone()].iter().map(bounds).reduce(Rect::union)
        else {
            continue;
        };
        let shown = ink.clipped(text.clip).clipped(window).covering();
        let later = (text.glyphs.end..list.items.len()).filter(|&index| !is_glyph[index]);
        let cover = later.map(|index| bounds(&list.items[index]).clipped(list.items[index].1));
        let covered: f32 =
            cover.filter(|it| it.overlaps(shown)).map(|it| it.clipped(shown).area()).sum();
        let is_scrolled_away = text.clip != window && shown.is_empty();
        if is_scrolled_away || covered > HIDDEN * shown.area() {
            continue;
        }
        let mut report = |fault: &str| faults.push(format!("“{}” {fault}", text.text));
        if is_cut_short(&text.text) {
            report("is cut short");
        }
        // A view that scrolls may cut a line at its top or bottom, but never at a side.
        let sides =
            Rect { min: xy(text.clip.min.x, ink.min.y), max: xy(text.clip.max.x, ink.max.y) };
        let room = if text.clip == window { window } else { sides };
        if [Some(room), text.control].into_iter().flatten().any(|it| !it.grown(2.0).encloses(ink)) {
            report("is outside its box");
        }
        if let Some((other, _)) =
            in_view.iter().find(|it| it.1.grown(-2.0).overlaps(shown.grown(-2.0)))
        {
            report(&format!("is on “{}”", other.text));
        }
        in_view.extend((!shown.is_empty()).then_some((text, shown)));
    }
    in_view.retain(|(text, _)| !text.is_disabled);
    let others = list.items.iter().zip(is_glyph).filter(|it| !it.1).map(|it| it.0.clone());
    let without_text = DrawList { items: others.collect(), texts: Vec::new(), ..list };
    let parts = Vec::from_iter(in_view.iter().map(|it| it.1));
    for ((text, _), behind) in in_view.iter().zip(renderer.draw(&without_text, atlas, &parts)) {
        let contrast = contrast_on(text.colour, &behind);
        if contrast < LEAST_CONTRAST {
            faults.push(format!("“{}” has a contrast of {contrast:.1}", text.text));
        }
    }
    faults
}

fn bounds((item, _): &(Item, Rect)) -> Rect {
    match item {
        Item::Sprite(sprite) => sprite.rect,
        Item::Layer(layer) => layer.onto,
    }
}

/// Whether the text ends in an ellipsis that is not part of its wording, and is not a photo's title.
fn is_cut_short(text: &str) -> bool {
    let Some(start) = text.strip_suffix('…') else { return false };
    let is_whole = |code: &str| {
        let words = Words::new(code);
        let counts = || [("count", 1.into()), ("total", PHOTOS.len().into())];
        ["thinking", "one-moment", "searching", "picture-saving", "copying"]
            .iter()
            .any(|id| words.has(id) && words.fill(id, counts()).ends_with(text))
    };
    !PHOTOS.iter().any(|photo| photo.1.contains(start))
        && !LANGUAGES.iter().any(|it| is_whole(it.code))
}

/// The contrast ratio, as WCAG defines it, of `ink` on the worst of the pixels `behind` it.
fn contrast_on(ink: Colour, behind: &RgbaImage) -> f32 {
    let mut counts = BTreeMap::<[u8; 3], usize>::new();
    for &[red, green, blue, _] in behind.as_chunks().0.iter().step_by(3) {
        *counts.entry([red, green, blue]).or_default() += 1;
    }
    let ratio = |ground: [u8; 3]| {
        let ground = ground.map(f32::from);
        let clear = 1.0 - f32::from(ink.0[3]) / 255.0;
        let ink = std::array::from_fn(|index| f32::from(ink.0[index]) + clear * ground[index]);
        let [ink, ground] = [ink, ground].map(|colour| luminance(colour) + 0.05);
        (ink / ground).max(ground / ink)
    };
    let mut specks = (SPECKS * counts.values().sum::<usize>() as f32) as usize;
    let mut ratios =
        Vec::from_iter(counts.into_iter().map(|(ground, count)| (ratio(ground), count)));
    ratios.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (ratio, count) in ratios {
        let Some(left) = specks.checked_sub(count) else { return ratio };
        specks = left;
    }
    f32::INFINITY
}

fn luminance([red, green, blue]: [f32; 3]) -> f32 {
    Colour([red, green, blue, 255.0].map(|level| level.round() as u8)).luminance()
}

fn assert_legible(sizes: &[Point], language: &str, prepare: fn(&mut Settings)) {
    let mut report = Vec::new();
    for &size in sizes.iter().filter(|&&size| is_wanted("TOUR_SIZE", &dimensions(size))) {
        // Each fault is reported only for the first screen that has it.
        let mut found = BTreeMap::new();
        let prepare = |settings: &mut Settings| {
            settings.language = Some(language.to_owned());
            prepare(settings);
        };
        let dead_ends = tour(size, prepare, |sight| {
            let name = sight.name.clone();
            faults(sight).into_iter().for_each(|it| _ = found.entry(it).or_insert(name.clone()));
        });
        let mut lines = Vec::from_iter(found.into_iter().map(|(it, name)| format!("{name}: {it}")));
        lines.sort();
        let with_size = |line| format!("{} {language} {line}", dimensions(size));
        report.extend(lines.into_iter().chain(dead_ends).map(with_size));
    }
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}

/// The two smallest windows, in which text has the least room.
const SMALL: [Point; 2] = [SIZES[0], SIZES[3]];

#[test]
fn all_text_can_be_read_in_english() {
    assert_legible(&SIZES, "en", |_| {});
}

#[test]
fn all_text_can_be_read_in_german() {
    assert_legible(&SIZES, "de", |_| {});
}

#[test]
fn all_text_can_be_read_in_french_with_high_contrast() {
    assert_legible(&SMALL, "fr", |settings| settings.high_contrast = true);
}

#[test]
fn all_text_can_be_read_in_spanish_with_large_text() {
    assert_legible(&SMALL, "es", |settings| settings.large_text = true);
}

#[test]
fn the_check_finds_text_that_is_faint_cut_short_or_out_of_place() {
    let (mut atlas, size) = (Atlas::new(1024), xy(300.0, 200.0));
    let font = Theme::new(size, None, &Settings::default()).body();
    let list = atlas.frame(|atlas| {
        let mut painter = Painter::new(atlas, size);
        painter.fill(Rect::new(0.0, 30.0, 300.0, 30.0), Colour::hex(0x808080));
        for (text, x, y, width) in [
            ("Fine", 9.0, 0.0, 200.0),
            ("Faint", 9.0, 30.0, 200.0),
            ("Much too long for its box", 9.0, 60.0, 50.0),
            ("Astray", 280.0, 90.0, 200.0),
            ("Over", 9.0, 0.0, 200.0),
        ] {
            painter.text(font, text, Rect::new(x, y, width, 30.0), Align::Left, Colour::WHITE);
        }
        painter.list
    });
    let renderer = &mut MemoryRenderer::new();
    let found = faults(Sight { name: String::new(), list, atlas: &mut atlas, renderer }).join("\n");
    for fault in
        ["…” is cut short", "“Astray” is outside", "“Over” is on", "“Faint” has a contrast of 3.9"]
    {
        assert!(found.contains(fault), "{found}");
    }
    assert_eq!(found.lines().count(), 4, "{found}");
}
