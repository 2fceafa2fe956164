//! Lays out the toolbar along the bottom of the window.

use super::control::{Control, Look};
use super::theme::Theme;
use crate::geometry::{Rect, xy};

/// Toolbar buttons are widened to fill a row, but only up to this width (before theme scaling).
const WIDEST_TOOL: f32 = 84.0;

/// The smallest size of a control, in pixels on any screen. A finger needs 44, and the extra pixel
/// allows for edges being rounded to whole pixels.
pub const LEAST_CONTROL: f32 = 45.0;

pub struct Bar {
    pub rect: Rect,
    pub controls: Vec<Control>,
    /// The areas at the left and right ends of the bar that are kept free of tools.
    pub ends: [Rect; 2],
}

impl Bar {
    /// Lays out `tools` in as many rows as they need, up to four. `ends` are the widths to keep
    /// free at the left and right. If those would take more than half the window's width, they get
    /// a row of their own above the tools.
    pub fn new(window: Rect, tools: Vec<Control>, ends: [f32; 2], theme: Theme) -> Bar {
        if ends[0] + ends[1] <= window.width() / 2.0 {
            return Bar::between(window, tools, ends, theme);
        }
        let mut bar = Bar::between(window, tools, [0.0; 2], theme);
        bar.rect.min.y -= theme.row() + theme.gap();
        let row = Rect {
            max: xy(bar.rect.max.x, bar.rect.min.y + theme.row() + 2.0 * theme.gap()),
            ..bar.rect
        }
        .grown(-theme.gap());
        let [left, right] = ends.map(|end| end.min(row.width() - ends[0].min(ends[1])));
        bar.ends = [
            Rect::new(row.min.x, row.min.y, left, row.height()),
            Rect::new(row.max.x - right, row.min.y, right, row.height()),
        ];
        bar
    }

    fn between(window: Rect, tools: Vec<Control>, ends: [f32; 2], theme: Theme) -> Bar {
        let gap = theme.px(4.0);
        let room = (window.width() - ends[0] - ends[1] - 2.0 * theme.gap()).max(1.0);
        let width = |row: &[Control]| {
            row.iter().map(|tool| tool.natural_width(theme) + gap).sum::<f32>() - gap
        };
        let mut lengths = (1..=4).map(|rows| tools.len().div_ceil(rows).max(1));
        let fitting = lengths.find(|&length| tools.chunks(length).all(|row| width(row) <= room));
        let rows: Vec<&[Control]> =
            tools.chunks(fitting.unwrap_or(tools.len().div_ceil(4).max(1))).collect();

        // Several rows are made lower, unless the labels would then touch high contrast's outlines.
        let is_roomy = rows.len() == 1 || theme.high_contrast;
        let height = if is_roomy { theme.row() } else { theme.px(44.0) };
        let total = rows.len() as f32 * (height + gap) - gap + 2.0 * theme.gap();
        let rect = Rect { min: xy(window.min.x, window.max.y - total), ..window };
        let inner = rect.grown(-theme.gap());
        let used = room.min(
            rows.first()
                .map_or(0.0, |row| width(row).max(row.len() as f32 * theme.px(WIDEST_TOOL))),
        );
        let left = inner.min.x + ends[0] + (room - used) / 2.0;
        let place = |(index, row): (usize, &[Control])| {
            let mut row = row.to_vec();
            if let Look::Flat { is_divided, .. } = &mut row[0].look {
                *is_divided = false;
            }
            spread(
                row,
                Rect::new(left, inner.min.y + index as f32 * (height + gap), used, height),
                gap,
                theme,
            )
        };
        let end = |x: f32, width: f32| Rect::new(x, inner.min.y, width, inner.height());
        let controls = rows.into_iter().enumerate().flat_map(place).collect();
        Bar {
            rect,
            controls,
            ends: [end(inner.min.x, ends[0]), end(inner.max.x - ends[1], ends[1])],
        }
    }
}

/// Fills a row with controls, as equal in width as their labels allow.
pub fn spread(controls: Vec<Control>, row: Rect, gap: f32, theme: Theme) -> Vec<Control> {
    let natural: Vec<f32> = controls.iter().map(|control| control.natural_width(theme)).collect();
    let room = row.width() - gap * (controls.len() as f32 - 1.0);
    let mut widest_first = natural.clone();
    widest_first.sort_by(|a, b| b.total_cmp(a));
    let (mut left, mut sharing) = (room, natural.len() as f32);
    for width in widest_first {
        if width > left / sharing && sharing > 1.0 {
            (left, sharing) = (left - width, sharing - 1.0);
        }
    }
    let widths: Vec<f32> = natural.iter().map(|width| width.max(left / sharing)).collect();
    // If the row is too narrow, shrink only the width above the minimum, so that labels are cut
    // short before any control becomes too small for a finger.
    let least = LEAST_CONTROL.min(room / widths.len() as f32);
    let spare = |total: f32| total - least * widths.len() as f32;
    let squeeze = spare(room) / spare(widths.iter().sum()).max(1.0);
    let mut x = row.min.x;
    let place = |(control, width): (Control, f32)| {
        let rect = Rect::new(x, row.min.y, least + (width - least) * squeeze, row.height());
        x = rect.max.x + gap;
        control.at(rect)
    };
    controls.into_iter().zip(widths).map(place).collect()
}
