//! Lays out text and grids of controls down a scrolling page. A grid's controls are created only
//! for the rows in or next to the view, so a grid can be of any length.

use super::bar::LEAST_CONTROL;
use super::control::Control;
use super::cover::Cover;
use super::footer;
use super::ornament::Ornament;
use super::page::{Label, Page};
use super::painter::Align;
use super::pen::Pen;
use super::theme::Theme;
use crate::geometry::{Rect, xy};

/// The space between one block and the next, and between columns, before scaling.
const SPACING: f32 = 8.0;
const GUTTER: f32 = 20.0;
/// `Block::Columns` puts its columns side by side in a page at least this wide, before scaling.
const WIDE: f32 = 690.0;
/// The least width of one of `Block::Figures`, before scaling.
const FIGURE_WIDTH: f32 = 205.0;

pub enum Block<'a> {
    /// A large heading, with space above it.
    Title(String),
    /// The name of a group of controls.
    Heading(String),
    /// The name of one setting.
    Name(String),
    Text(String),
    /// The title of a story, which may take several lines.
    Headline(String),
    /// A paragraph of a story, in larger text.
    Prose(String),
    /// Small text that explains what is next to it.
    Note(String),
    /// Centred text, for a question or a message.
    Message(String),
    /// A paragraph with an icon beside it.
    Point(&'static str, String),
    /// Pictures, each with a paragraph under it, in as many columns as fit.
    Figures(Vec<(Cover, String)>),
    /// A large, centred icon.
    Emblem(&'static str),
    /// A bar that is filled by this fraction.
    Meter(f32),
    /// A row of pictures that cannot be pressed. They are the first few of `total`.
    Prints {
        covers: Vec<Cover>,
        total: usize,
    },
    /// Entries and switches, each as tall as its explanation needs, and each perhaps with a small
    /// companion button at its right. `width` is a column's minimum width, before scaling.
    List {
        width: f32,
        rows: Vec<(Control, Option<Control>)>,
    },
    /// The one obvious button, and small ones for what is rare or destructive.
    Footer {
        main: Option<Box<Control>>,
        minor: Vec<Control>,
    },
    /// Two columns, of which the first takes the fraction `first_share` of the width. On a narrow
    /// page the second goes below the first.
    Columns {
        first_share: f32,
        columns: [Vec<Block<'a>>; 2],
    },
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

    pub fn list(width: f32, controls: Vec<Control>) -> Block<'a> {
        Block::List { width, rows: controls.into_iter().map(|control| (control, None)).collect() }
    }

    pub fn footer(main: Control, minor: Vec<Control>) -> Block<'a> {
        Block::Footer { main: Some(Box::new(main)), minor }
    }

    /// A footer that has only small buttons.
    pub fn minor(minor: Vec<Control>) -> Block<'a> {
        Block::Footer { main: None, minor }
    }

    /// A setting's name and explanation, with the controls that change it.
    pub fn setting(name: String, explanation: Option<String>, controls: Block<'a>) -> Block<'a> {
        let text = [Block::Name(name)].into_iter().chain(explanation.map(Block::Note)).collect();
        Block::Columns { first_share: 0.36, columns: [text, vec![controls]] }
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
    let mut pen = Pen { page: &mut page, theme, left: view.min.x, width: view.width(), y: top };
    write_all(&mut pen, blocks);
    page.content_height = pen.y - top;
    page
}

/// The height that the blocks take on a page of this width.
pub fn height_of(blocks: &[Block], width: f32, theme: Theme) -> f32 {
    flow(blocks, Rect::new(0.0, 0.0, width, 0.0), 0.0, theme).content_height
}

fn write_all(pen: &mut Pen, blocks: &[Block]) {
    for (index, block) in blocks.iter().enumerate() {
        // An explanation keeps close to the name above it.
        if index > 0 && !matches!((&blocks[index - 1], block), (Block::Name(_), Block::Note(_))) {
            pen.y += pen.theme.px(SPACING);
        }
        write(pen, block);
    }
}

fn write(pen: &mut Pen, block: &Block) {
    let theme = pen.theme;
    match block {
        Block::Title(text) => {
            pen.y += theme.gap();
            let rect = pen.line(theme.px(34.0));
            pen.label(Label::new(text.clone(), theme.heading(), theme.text, rect));
        }
        Block::Heading(text) => pen.heading(text),
        Block::Name(text) => pen.paragraph(text, theme.strong(), theme.text, Align::Left),
        Block::Text(text) => pen.paragraph(text, theme.body(), theme.text, Align::Left),
        Block::Headline(text) => pen.paragraph(text, theme.heading(), theme.emphasis, Align::Left),
        Block::Prose(text) => pen.paragraph(text, theme.prose(), theme.text, Align::Left),
        Block::Note(text) => pen.paragraph(text, theme.small(), theme.muted, Align::Left),
        Block::Alarm(text) => pen.paragraph(text, theme.body(), theme.emphasis, Align::Left),
        Block::Message(text) => pen.paragraph(text, theme.body(), theme.text, Align::Centre),
        Block::Display(text) => {
            let (rect, font) = (pen.line(theme.row()), theme.title(text, pen.width));
            pen.label(Label::new(text.clone(), font, theme.emphasis, rect).aligned(Align::Centre));
        }
        Block::Point(icon, text) => pen.point(icon, text),
        Block::Figures(figures) => write_figures(pen, figures),
        Block::Emblem(icon) => pen.emblem(icon),
        Block::Meter(share) => pen.meter(*share),
        Block::Prints { covers, total } => pen.prints(covers, *total),
        Block::List { width, rows } => pen.list(*width, rows),
        Block::Footer { main, minor } => footer::lay_out(pen, main.as_deref(), minor),
        Block::Columns { first_share, columns } => write_columns(pen, *first_share, columns),
        Block::Row { first_share, cells } => pen.table_row(*first_share, cells),
        Block::Sheet { captions, cells } => write_sheet(pen, captions, cells),
        Block::Grid { width, tiles, count, control } => {
            write_grid(pen, *width, *tiles, *count, control)
        }
    }
}

fn write_columns(pen: &mut Pen, first_share: f32, [first, second]: &[Vec<Block>; 2]) {
    if pen.width < pen.theme.px(WIDE) {
        write_all(pen, first);
        pen.y += pen.theme.px(SPACING);
        return write_all(pen, second);
    }
    let gutter = pen.theme.px(GUTTER);
    let width = (pen.width - gutter) * first_share;
    let places = [(first, 0.0, width), (second, width + gutter, pen.width - width - gutter)];
    let [left, right] = places.map(|(blocks, indent, width)| {
        let mut column = pen.column(indent, width);
        write_all(&mut column, blocks);
        column.y
    });
    pen.y = left.max(right);
}

fn write_figures(pen: &mut Pen, figures: &[(Cover, String)]) {
    let (theme, gutter) = (pen.theme, pen.theme.px(GUTTER));
    let most = (((pen.width + gutter) / (theme.px(FIGURE_WIDTH) + gutter)) as usize).max(1);
    let across = figures.len().div_ceil(figures.len().div_ceil(most).max(1)).max(1);
    let width = ((pen.width + gutter) / across as f32 - gutter).floor();
    for (index, row) in figures.chunks(across).enumerate() {
        pen.y += if index > 0 { gutter } else { 0.0 };
        let feet = row.iter().enumerate().map(|(place, (cover, text))| {
            let mut column = pen.column(place as f32 * (width + gutter), width);
            let picture = column.line((0.74 * width).round());
            column.ornament(Ornament::Print(cover.clone()), picture.rounded());
            column.y += theme.px(SPACING);
            column.paragraph(text, theme.body(), theme.text, Align::Left);
            column.y
        });
        pen.y = feet.fold(f32::MIN, f32::max);
    }
}

fn write_sheet(pen: &mut Pen, captions: &[String], cells: &[Option<Control>]) {
    let theme = pen.theme;
    let (head, gap) = (pen.line(theme.small().line_height() + theme.px(4.0)), theme.px(3.0));
    let step = xy((pen.width + gap) / captions.len() as f32, theme.px(LEAST_CONTROL) + gap);
    for (index, text) in captions.iter().enumerate() {
        let corner = head.min + xy(index as f32 * step.x, 0.0);
        let rect = Rect::at(corner, xy(step.x - gap, head.height()));
        pen.label(
            Label::new(text.clone(), theme.small(), theme.muted, rect).aligned(Align::Centre),
        );
    }
    for row in cells.chunks(captions.len()) {
        for (index, control) in row.iter().enumerate() {
            if let Some(control) = control {
                let corner = xy(pen.left + index as f32 * step.x, pen.y);
                pen.control(control.clone(), Rect::at(corner, step - xy(gap, gap)));
            }
        }
        pen.y += step.y;
    }
    pen.y -= gap;
}

fn write_grid(
    pen: &mut Pen,
    width: f32,
    tiles: bool,
    count: usize,
    control: &dyn Fn(usize) -> Control,
) {
    let (theme, view, y) = (pen.theme, pen.page.view, pen.y);
    let (gap, columns) = gap_and_columns(width, tiles, pen.width, theme);
    let columns = if tiles { columns } else { columns.min(count).max(1) };
    let across = (pen.width + gap) / columns as f32;
    let down = if tiles { (across * 0.6).round() + theme.px(40.0) } else { theme.row() } + gap;
    // Include an extra row above and below the view, so that keyboard focus can move there.
    let rows = ((view.min.y - y) / down - 1.0) as usize..((view.max.y - y) / down + 2.0) as usize;
    for index in rows.start * columns..(rows.end * columns).min(count) {
        let corner =
            xy(pen.left + (index % columns) as f32 * across, y + (index / columns) as f32 * down);
        pen.control(control(index), Rect::at(corner, xy(across - gap, down - gap)));
    }
    pen.y += count.div_ceil(columns) as f32 * down - gap;
}
