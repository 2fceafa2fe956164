//! Lays out text and grids of controls down a scrolling page. A grid's controls are created only
//! for the rows in or next to the view, so a grid can be of any length.

use super::bar::LEAST_CONTROL;
use super::control::Control;
use super::page::{Label, Page};
use super::painter::Align;
use super::theme::Theme;
use crate::geometry::{Rect, xy};

pub enum Block<'a> {
    /// A large heading, with space above it.
    Title(String),
    Heading(String),
    Text(String),
    /// Text that must not be missed, shown in the colour for emphasis.
    Alarm(String),
    /// A large, centred readout of a number being typed.
    Display(String),
    /// A row of a table. The first cell takes the fraction `first_share` of the width, and the
    /// other cells share the rest equally.
    Row {
        first_share: f32,
        cells: Vec<String>,
    },
    /// A table of small buttons, such as a calendar, with one column for each caption. A `None`
    /// cell is left blank.
    Sheet {
        captions: Vec<String>,
        cells: Vec<Option<Control>>,
    },
    /// A grid of `count` controls, each made on demand by `control`. `width` is a cell's minimum
    /// width, before scaling by the theme. If `tiles` is true, cells are tall enough for a picture;
    /// otherwise they have a button's height.
    Grid {
        width: f32,
        tiles: bool,
        count: usize,
        control: Box<dyn Fn(usize) -> Control + 'a>,
    },
}

impl<'a> Block<'a> {
    pub fn buttons(width: f32, controls: Vec<Control>) -> Block<'a> {
        Block::Grid {
            width,
            tiles: false,
            count: controls.len(),
            control: Box::new(move |index| controls[index].clone()),
        }
    }

    pub fn tiles(width: f32, count: usize, control: impl Fn(usize) -> Control + 'a) -> Block<'a> {
        Block::Grid { width, tiles: true, count, control: Box::new(control) }
    }
}

/// How many tiles with the minimum `width` (before scaling) fit in a row that is `room` pixels
/// wide.
pub fn tiles_in_row(width: f32, room: f32, theme: Theme) -> usize {
    gap_and_columns(width, true, room, theme).1
}

fn gap_and_columns(width: f32, tiles: bool, room: f32, theme: Theme) -> (f32, usize) {
    let gap = if tiles { 2.0 * theme.gap() } else { theme.gap() };
    (gap, (((room + gap) / (theme.px(width) + gap)) as usize).max(1))
}

/// Lays out the blocks from top to bottom within `view`, scrolled up by `scroll` pixels.
pub fn flow(blocks: &[Block], view: Rect, scroll: f32, theme: Theme) -> Page {
    let mut page = Page { view, ..Page::default() };
    let top = view.min.y - scroll.round();
    let mut y = top;
    for block in blocks {
        let line = |y: &mut f32, height: f32| {
            *y += height;
            Rect::new(view.min.x, *y - height, view.width(), height)
        };
        let labels = &mut page.scrolling_labels;
        match block {
            Block::Title(text) => {
                y += theme.gap();
                let rect = line(&mut y, theme.px(34.0));
                labels.push(Label::new(text.clone(), theme.heading(), theme.text, rect));
            }
            Block::Heading(text) => labels.push(Label::new(
                text.clone(),
                theme.strong(),
                theme.muted,
                line(&mut y, theme.px(28.0)),
            )),
            Block::Display(text) => {
                let rect = line(&mut y, theme.row());
                labels.push(
                    Label::new(text.clone(), theme.banner(), theme.emphasis, rect)
                        .aligned(Align::Centre),
                );
            }
            Block::Text(text) | Block::Alarm(text) => {
                let colour =
                    if matches!(block, Block::Text(_)) { theme.text } else { theme.emphasis };
                for text in theme.body().wrap(text, view.width()) {
                    labels.push(Label::new(
                        text,
                        theme.body(),
                        colour,
                        line(&mut y, theme.body().line_height()),
                    ));
                }
            }
            Block::Row { .. } if y > view.max.y || y + theme.body().line_height() < view.min.y => {
                y += theme.body().line_height()
            }
            Block::Row { first_share, cells } => {
                let rect = line(&mut y, theme.body().line_height());
                let (first, others) =
                    (rect.width() * first_share, (cells.len() as f32 - 1.0).max(1.0));
                let mut x = rect.min.x;
                for (index, text) in cells.iter().enumerate() {
                    let (width, colour) = if index == 0 {
                        (first, theme.muted)
                    } else {
                        ((rect.width() - first) / others, theme.text)
                    };
                    labels.push(Label::new(
                        text.clone(),
                        theme.body(),
                        colour,
                        Rect::new(x, rect.min.y, width - theme.gap(), rect.height()),
                    ));
                    x += width;
                }
            }
            Block::Sheet { captions, cells } => {
                let (head, gap) =
                    (line(&mut y, theme.small().line_height() + theme.px(4.0)), theme.px(3.0));
                let step =
                    xy((view.width() + gap) / captions.len() as f32, theme.px(LEAST_CONTROL) + gap);
                for (index, text) in captions.iter().enumerate() {
                    let rect = Rect::at(
                        head.min + xy(index as f32 * step.x, 0.0),
                        xy(step.x - gap, head.height()),
                    );
                    labels.push(
                        Label::new(text.clone(), theme.small(), theme.muted, rect)
                            .aligned(Align::Centre),
                    );
                }
                for row in cells.chunks(captions.len()) {
                    for (index, control) in row.iter().enumerate() {
                        let rect = Rect::at(
                            xy(view.min.x + index as f32 * step.x, y),
                            step - xy(gap, gap),
                        );
                        page.controls.extend(
                            control
                                .clone()
                                .map(|control| Control { clip: Some(view), ..control.at(rect) }),
                        );
                    }
                    y += step.y;
                }
                y -= gap;
            }
            Block::Grid { width, tiles, count, control } => {
                let (gap, columns) = gap_and_columns(*width, *tiles, view.width(), theme);
                let columns = if *tiles { columns } else { columns.min(*count).max(1) };
                let across = (view.width() + gap) / columns as f32;
                let down =
                    if *tiles { (across * 0.6).round() + theme.px(40.0) } else { theme.row() }
                        + gap;
                // Include an extra row above and below the view, so that keyboard focus can move
                // there.
                let rows = ((view.min.y - y) / down - 1.0) as usize
                    ..((view.max.y - y) / down + 2.0) as usize;
                for index in rows.start * columns..(rows.end * columns).min(*count) {
                    let corner = xy(
                        view.min.x + (index % columns) as f32 * across,
                        y + (index / columns) as f32 * down,
                    );
                    let control = control(index).at(Rect::at(corner, xy(across - gap, down - gap)));
                    page.controls.push(Control { clip: Some(view), ..control });
                }
                y += count.div_ceil(columns) as f32 * down - gap;
            }
        }
        page.content_height = y - top;
        y += theme.px(8.0);
    }
    page
}
