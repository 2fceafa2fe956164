//! Positions a gentle puzzle's board, tray of waiting pieces and finished picture, in a window of
//! any shape.

use crate::art::text::Font;
use crate::games::gentle::{Strip, cheer, margin, tile, unit};
use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::rules::{Cut, Piece};
use crate::geometry::{Point, Rect, xy};
use crate::picture::one_line;
use crate::ui::Context;

/// The board takes at least this fraction of the window's area, if it fits.
const LEAST_BOARD_SHARE: f32 = 0.45;
/// A small piece is enlarged in the tray until its cell is this fraction of the window's shorter side.
const LEAST_WAITING: f32 = 0.135;
/// The tray's minimum thickness, as a fraction of the window's shorter side.
const LEAST_TRAY: f32 = 0.24;
/// The possible numbers of slots in the tray. The layout weighs more slots against larger pieces.
const WAITING: [usize; 3] = [3, 4, 6];
/// When people play together: each tray's thickness, as a fraction of the window's shorter side, and
/// the most pieces that wait in one.
const SIDE_TRAY: f32 = 0.2;
const MOST_ON_A_SIDE: usize = 3;
/// The most lines for each of the title, the story and the credit under a finished picture.
const MOST_CAPTION_LINES: usize = 3;

#[derive(Clone, Debug)]
pub struct Layout {
    pub window: Rect,
    pub buttons: Buttons,
    pub board: Rect,
    pub camera: Camera,
    /// One tray, or one for each side. The slots go round the trays in turn.
    pub trays: Vec<Rect>,
    pub slots: Vec<Rect>,
    /// The scale of a piece in the tray relative to its size on the board.
    pub tray_scale: f32,
    /// A drop or tap may miss even the smallest cell by this many pixels.
    pub least_reach: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Buttons {
    Strip(Strip),
    /// For people who sit round the screen. They are clockwise from the top left.
    Corners([Rect; 4]),
}

pub struct FinishLayout {
    pub picture: Rect,
    /// The caption's lines, each with its font and its rectangle in the window.
    pub caption: Vec<(String, Font, Rect)>,
    /// The centre of the button that leaves the finished puzzle.
    pub next_button: Point,
}

impl Layout {
    pub fn new(cut: &Cut, context: &Context) -> Layout {
        if context.settings().puzzle().together {
            return Layout::all_round(cut, context);
        }
        let shape = cut.board().size().to_f32();
        let (right, down) = (xy(1.0, 0.0), xy(0.0, 1.0));
        let (left, top) = (Strip::at_left(context), Strip::at_top(context));
        let mut ways = [(left, right), (top, right), (left, down), (top, down)];
        if context.window.width() < context.window.height() {
            ways.reverse();
        }
        let share = board_share(cut.count());
        let tried =
            ways.map(|(strip, side)| (strip, divide(strip.rest, side, shape, share, context)));
        // The first arrangement is preferred. A later one wins if its board is over 5% larger, or is
        // large enough where the first's is not.
        let least = LEAST_BOARD_SHARE * context.window.area();
        let larger = |best: (Strip, [Rect; 2]), other: (Strip, [Rect; 2])| {
            let (old, new) = (best.1[0].area(), other.1[0].area());
            if new > 1.05 * old || (old < least && new >= least) { other } else { best }
        };
        let (strip, [board, tray]) = tried.into_iter().fold(tried[0], larger);
        let camera = Camera::showing(cut.board(), board);
        let ((largest, wanted), gap) = (waiting_size(cut, camera, context), margin(context) / 2.0);
        let scale = |slots: &[Rect]| (slots[0].width() / largest.x).min(wanted);
        let worth =
            |slots: &Vec<Rect>| (1e4 * scale(slots) * (slots.len() as f32).powf(0.15)) as u32;
        let choices =
            WAITING.map(|count| tile(count.min(cut.count()), largest, tray.grown(-gap), gap));
        let slots = choices.into_iter().max_by_key(worth).unwrap_or_default();
        let (window, tray_scale) = (context.window, scale(&slots));
        let least_reach = context.theme.row() / 2.0;
        let (buttons, trays) = (Buttons::Strip(strip), vec![tray]);
        Layout { window, buttons, board, camera, trays, slots, tray_scale, least_reach }
    }

    /// The board in the middle, a tray along each side, and a button in each corner.
    fn all_round(cut: &Cut, context: &Context) -> Layout {
        let (window, gap, depth) =
            (context.window, margin(context) / 2.0, (SIDE_TRAY * unit(context)).round());
        let (outer, inner) = (window.grown(-gap), window.grown(-gap - depth));
        let board =
            inner.grown(-gap - frame_width(context)).fit(cut.board().size().to_f32()).rounded();
        let trays = vec![
            Rect::spanning(xy(inner.min.x, inner.max.y), xy(inner.max.x, outer.max.y)),
            Rect::spanning(xy(inner.min.x, outer.min.y), xy(inner.max.x, inner.min.y)),
            Rect::spanning(xy(outer.min.x, inner.min.y), xy(inner.min.x, inner.max.y)),
            Rect::spanning(xy(inner.max.x, inner.min.y), xy(outer.max.x, inner.max.y)),
        ];
        let camera = Camera::showing(cut.board(), board);
        let (largest, wanted) = waiting_size(cut, camera, context);
        let each = cut.count().div_ceil(trays.len()).min(MOST_ON_A_SIDE);
        let slot = |index: usize| {
            let (room, share) = (trays[index % 4].grown(-gap), (index / 4) as f32);
            let along = if room.width() > room.height() {
                xy(room.width(), 0.0)
            } else {
                xy(0.0, room.height())
            };
            let step = along / each as f32;
            Rect::at(room.min + step * share, room.size() - along + step).fit(largest).rounded()
        };
        let slots = Vec::from_iter((0..4 * each).map(slot));
        let tray_scale = slots.iter().map(|slot| slot.width() / largest.x).fold(wanted, f32::min);
        let side = (0.62 * depth).max(context.theme.row());
        let middles = window.grown(-gap - depth / 2.0);
        let corners = [
            middles.min,
            xy(middles.max.x, middles.min.y),
            middles.max,
            xy(middles.min.x, middles.max.y),
        ];
        let buttons = Buttons::Corners(corners.map(|centre| Rect::around(centre, xy(side, side))));
        Layout {
            window,
            buttons,
            board,
            camera,
            trays,
            slots,
            tray_scale,
            least_reach: context.theme.row() / 2.0,
        }
    }

    pub fn is_in_tray(&self, at: Point) -> bool {
        self.trays.iter().any(|tray| tray.contains(at))
    }

    /// The window rectangle of the cell where a piece belongs.
    pub fn home(&self, piece: Piece, cut: &Cut) -> Rect {
        self.camera.rect(cut.cell_of(piece))
    }
}

/// The fraction of the window's area that the board takes, if it fits. The fewer the pieces, the larger
/// they are, and the more room they need to wait in.
fn board_share(pieces: usize) -> f32 {
    match pieces {
        ..=9 => 0.455,
        10..=36 => 0.5,
        _ => 0.64,
    }
}

/// The size on the board that any piece fits in, and the most by which a waiting piece is enlarged.
fn waiting_size(cut: &Cut, camera: Camera, context: &Context) -> (Point, f32) {
    let sizes = cut.pieces().map(|piece| Rect::of_size(camera.pixels(cut.bounds_of(piece).size())));
    let cell = camera.pixels(cut.cell()).shorter_side().max(1.0);
    (
        sizes.fold(Rect::default(), Rect::union).size(),
        (LEAST_WAITING * unit(context) / cell).max(1.0),
    )
}

/// Splits `room` into the board and the tray. `side` is the unit vector from the board towards the
/// tray, and `shape` gives the picture's aspect ratio. The board takes at most `share` of the window.
fn divide(room: Rect, side: Point, shape: Point, share: f32, context: &Context) -> [Rect; 2] {
    let (gap, frame) = (margin(context), frame_width(context));
    let most = room.size() - side * (LEAST_TRAY * unit(context) + gap) - xy(frame, frame) * 2.0;
    let enough = (share * context.window.area() / (shape.x * shape.y)).sqrt();
    let size = (shape * shape.scale_to_fit(most).min(enough)).rounded();
    let size = xy(size.x.max(1.0), size.y.max(1.0));
    // Limit the tray's thickness, because a very long window leaves more room than the pieces need.
    let spare = (room.size() - size).dot(side) - 2.0 * frame - gap;
    let (depth, across) = (spare.min(0.8 * unit(context)), xy(side.y, side.x));
    let used = room.size() - side * (spare - depth);
    let used = Rect::around(room.centre(), used).rounded();
    let corner = used.min + side * frame + across * ((room.size() - size).dot(across) / 2.0);
    let tray = Rect { min: used.min + side * (used.size().dot(side) - depth), ..used };
    [Rect::at(corner.rounded(), size), tray.rounded()]
}

pub fn frame_width(context: &Context) -> f32 {
    (0.01 * unit(context)).round()
}

impl FinishLayout {
    /// The picture as large as it can be between the `corners`, with no caption to face one way.
    pub fn between(corners: [Rect; 4], shape: Point, context: &Context) -> FinishLayout {
        let (window, inset) =
            (context.window.grown(-2.0 * margin(context)), corners[0].max + corners[0].min / 2.0);
        let rooms = [xy(inset.x, window.min.y), xy(window.min.x, inset.y)];
        let [wide, tall] =
            rooms.map(|min| Rect::spanning(min, context.window.max - min).fit(shape).rounded());
        let picture = if wide.area() > tall.area() { wide } else { tall };
        FinishLayout { picture, caption: Vec::new(), next_button: corners[2].centre() }
    }

    pub fn new(shape: Point, [title, story, credit]: [&str; 3], context: &Context) -> FinishLayout {
        let (gap, button) = (margin(context), cheer::next_button_side(context));
        let (window, frame) = (context.window.grown(-gap), frame_width(context));
        let side = if window.width() >= window.height() { xy(1.0, 0.0) } else { xy(0.0, 1.0) };
        let room = window.size() - side * (button + 2.0 * gap);
        let font = Font::bold(unit(context) * if title.len() > 80 { 0.042 } else { 0.06 });
        let title = font.wrap_within(title, room.x, MOST_CAPTION_LINES);
        let mut lines = Vec::from_iter(title.into_iter().map(|line| (line, font)));
        for (part, font) in [(story, context.theme.body()), (credit, context.theme.small())] {
            let wrapped = font.wrap(&one_line(part), room.x);
            // A longer part is left to the button that opens the whole label.
            if !part.is_empty() && wrapped.len() <= MOST_CAPTION_LINES {
                lines.extend(wrapped.into_iter().map(|line| (line, font)));
            }
        }
        let text = xy(0.0, lines.iter().map(|(_, font)| font.line_height()).sum());
        let size = shape * shape.scale_to_fit(room - text - xy(2.0 * frame, 3.0 * frame)).max(0.0);
        let used = xy(room.x, size.y + 3.0 * frame + text.y);
        let all = Rect::around(window.centre(), used + side * (button + 2.0 * gap));
        let corner = all.min + xy((room.x - size.x) / 2.0, frame);
        let picture = Rect::at(corner, size).rounded();
        let mut top = picture.max.y + 2.0 * frame;
        let place = |(line, font): (String, Font)| {
            let rect = Rect::new(all.min.x, top, room.x, font.line_height());
            top = rect.max.y;
            (line, font, rect)
        };
        let next_button = all.centre() + side * ((all.size().dot(side) - button) / 2.0);
        FinishLayout { picture, caption: lines.into_iter().map(place).collect(), next_button }
    }
}
