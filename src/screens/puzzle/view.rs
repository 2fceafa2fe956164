//! Draws the puzzle, whole or broken.

use super::PuzzleScreen;
use super::brush::{Brush, Halo};
use super::camera::Camera;
use super::hand::Job;
use super::layout::frame_width;
use super::motion::FLASH;
use crate::geometry::{Point, Rect, xy};
use crate::puzzle::Piece;
use crate::scene::{Colour, Millis};
use crate::screens::confetti;
use crate::screens::context::Context;
use crate::screens::widgets::{Painter, table_colour};

const FRAME: Colour = Colour::hex(0xe9dfc8);
/// A finished picture takes this long to move from the table into its frame.
const ARRIVAL: Millis = 450;
/// Find rings each piece, up to this many.
const MOST_RINGS: usize = 60;

fn board_colour(context: &Context) -> Colour {
    table_colour(context.settings.table_colour)
        .mixed(Colour::BLACK, if context.theme.high_contrast { 0.5 } else { 0.24 })
}

impl PuzzleScreen {
    pub(super) fn draw_beneath(&mut self, painter: &mut Painter, context: &Context) {
        let theme = context.theme;
        painter.list.background = table_colour(context.settings.table_colour);
        let mut camera = self.camera;
        if self.progress.broken {
            self.draw_table(painter, context);
        } else {
            let (mut board, frame) = (self.board().rounded(), frame_width(theme));
            if let Some((from, start)) = self.finished {
                let share = context.glide(start, ARRIVAL);
                board = Rect {
                    min: from.min.towards(board.min, share),
                    max: from.max.towards(board.max, share),
                }
                .rounded();
                camera = Camera::showing(self.puzzle.cut().board(), board);
            }
            painter.shadow(board.grown(frame), 0.0, theme.px(8.0), 0.45);
            painter.frame(board, frame, FRAME);
            self.draw_picture(painter, board, Colour::WHITE);
        }
        painter.within(self.layout.room, |painter| {
            self.draw_motion(painter, camera, context);
            self.draw_marks(painter, context);
        });
        if self.is_docked() {
            painter.fill(self.layout.panel, theme.panel);
            self.draw_dock(painter, context);
        }
    }

    pub(super) fn draw_on_top(&mut self, painter: &mut Painter, context: &Context) {
        self.draw_held(painter, context);
        if let Some((_, start)) = self.finished {
            confetti::draw(painter, start, context);
        }
    }

    pub(super) fn draw_picture(&self, painter: &mut Painter, rect: Rect, tint: Colour) {
        let picture = self.photo.whole(painter.atlas, rect.size());
        painter.art(rect, picture, tint);
    }

    /// The blank board, its frame and grid, and the shade beyond the table's ends.
    pub(super) fn paint_board(&self, painter: &mut Painter, camera: Camera, context: &Context) {
        let cut = self.puzzle.cut();
        let board = camera.rect(cut.board()).rounded();
        if self.is_docked() {
            let table = camera.rect(self.puzzle.table()).rounded().grown(2.0);
            painter.frame(table, context.window.size().longer_side(), Colour::BLACK.faded(0.18));
        }
        let frame = if self.is_docked() {
            (self.cell_size() / 20.0).round().clamp(1.0, 5.0)
        } else {
            frame_width(context.theme)
        };
        painter.frame(board, frame, FRAME);
        painter.fill(board, board_colour(context));
        if self.view.ghost {
            self.draw_picture(painter, board, Colour::WHITE.faded(0.3));
        }
        if self.view.grid {
            let line = FRAME.faded(if context.theme.high_contrast { 0.8 } else { 0.3 });
            for column in 1..cut.grid.across {
                let x = camera.rect(cut.cell_of(column)).min.x.round();
                painter.fill(Rect::new(x, board.min.y, 1.0, board.height()), line);
            }
            for row in 1..cut.grid.down {
                let y = camera.rect(cut.cell_of(row * cut.grid.across)).min.y.round();
                painter.fill(Rect::new(board.min.x, y, board.width(), 1.0), line);
            }
        }
    }

    fn draw_motion(&self, painter: &mut Painter, camera: Camera, context: &Context) {
        if self.motion.flashes.is_empty() && self.motion.glides.is_empty() {
            return;
        }
        let brush = Brush::new(painter.atlas, &self.puzzle, &self.photo, camera, self.layout.room);
        for flash in &self.motion.flashes {
            let cover = if context.settings.reduced_motion {
                Some(context.theme.accent.faded(0.6 * (1.0 - context.progress(flash.start, FLASH))))
            } else {
                flash.is_off(context).then(|| board_colour(context))
            };
            if let Some(cover) = cover {
                flash.pieces.iter().for_each(|&piece| brush.silhouette(painter, piece, cover));
            }
        }
        let arrangement = self.puzzle.arrangement();
        let mut glides: Vec<_> = self
            .motion
            .glides
            .iter()
            .filter(|glide| self.puzzle.is_on_table(glide.piece))
            .collect();
        glides.sort_by_key(|glide| {
            (arrangement.spot(glide.piece).height, arrangement.group_of(glide.piece), glide.piece)
        });
        for together in
            glides.chunk_by(|a, b| arrangement.group_of(a.piece) == arrangement.group_of(b.piece))
        {
            let pieces: Vec<Piece> = together.iter().map(|glide| glide.piece).collect();
            let spot_of = |piece: Piece| {
                self.resting(piece)
                    .moved(together[pieces.partition_point(|&other| other < piece)].lag(context))
            };
            brush.group(painter, &pieces, spot_of, Halo::Shadow);
        }
    }

    /// The band being drawn `at` a pointer, in the window.
    fn band(&self, job: &Job, at: Point) -> Option<Rect> {
        let Job::Band(from) = *job else { return None };
        Some(Rect::spanning(self.camera.origin + self.camera.pixels(from), at).rounded())
    }

    /// Bands being drawn, and the rings of Find.
    fn draw_marks(&self, painter: &mut Painter, context: &Context) {
        let theme = context.theme;
        for band in self.hands.iter().filter_map(|hand| self.band(&hand.job, hand.at)) {
            painter.frame(band, theme.px(2.0), theme.accent);
        }
        if self.beacon.is_some() && self.progress.loose <= MOST_RINGS {
            let side =
                2.0 * theme.px(22.0).max(self.cell_size() * 0.95).min(theme.px(100.0)).round();
            for group in self.puzzle.stack().into_iter().filter(|&group| self.is_sought(group)) {
                let ring = Rect::around(self.cell_rect(group).centre().rounded(), xy(side, side));
                painter.outline(ring, side / 2.0, theme.px(3.0), theme.accent);
            }
        }
    }
}
