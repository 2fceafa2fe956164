//! Draws the two panels that float over a jigsaw's table: the reference picture and the minimap.

use image::{Rgba, RgbaImage};

use crate::games::puzzle::screens::session::Session;
use crate::games::puzzle::screens::stage::{BoxPicture, Map, Table};
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{CREAM, Painter, Theme, felt};

pub fn draw(painter: &mut Painter, table: &Table, session: &Session, context: &Context) {
    if let Some(map) = table.map(session, context) {
        draw_map(painter, map, table, session, context);
    }
    if let Some(picture) = table.box_picture() {
        draw_box(painter, picture, session, context.theme);
    }
}

fn draw_card(painter: &mut Painter, rect: Rect, theme: Theme) {
    painter.shadow(rect, theme.radius(), theme.px(8.0), 0.45);
    painter.rounded(rect, theme.radius(), theme.panel);
}

fn draw_box(painter: &mut Painter, picture: &BoxPicture, session: &Session, theme: Theme) {
    draw_card(painter, picture.rect(), theme);
    let strip = picture.strip();
    let handle = strip.min + xy(1.0, 1.0) * (strip.height() / 2.0);
    painter.icon("move", handle, theme.px(20.0), theme.muted);
    painter.within(picture.pane().grown(-theme.px(3.0)), |painter| {
        painter.picture(session.photo(), picture.board().rounded(), Colour::WHITE)
    });
    let (grip, side) = (picture.grip(), theme.px(24.0));
    let left = if picture.grows_leftwards() { grip.min.x } else { grip.max.x - side };
    let corner = Rect::new(left, grip.max.y - side, side, side);
    painter.rounded(corner, theme.radius(), theme.panel);
    painter.icon("resize", corner.centre(), theme.px(15.0), theme.text);
}

fn draw_map(painter: &mut Painter, map: Map, table: &Table, session: &Session, context: &Context) {
    let (theme, puzzle, layout) = (context.theme, session.puzzle(), table.layout());
    draw_card(painter, map.rect, theme);
    let pane = map.camera.rect(puzzle.table()).rounded();
    // The map is darker than the table, so that its pale pieces show whatever the table's colour.
    let cloth = felt(context.settings().table_colour);
    painter.fill(pane, cloth);
    painter.fill(map.camera.rect(puzzle.cut().board()).rounded(), cloth.mixed(Colour::BLACK, 0.5));
    let size = [pane.width(), pane.height()].map(|side| (side as u32).max(1));
    let key = ("map", session.photo().id(), session.revision(), size);
    let dots = painter.atlas.picture(key, size, || {
        let mut pixels = RgbaImage::new(size[0], size[1]);
        for piece in puzzle.cut().pieces().filter(|&piece| puzzle.is_on_table(piece)) {
            let cell = puzzle.arrangement().spot(piece).carry(puzzle.cut().cell_of(piece));
            let dot = map.camera.rect(cell).moved(-pane.min).rounded();
            let span =
                |from: f32, to: f32, side: u32| from as u32..(to.max(from + 1.0) as u32).min(side);
            for y in span(dot.min.y, dot.max.y, size[1]) {
                span(dot.min.x, dot.max.x, size[0]).for_each(|x| pixels[(x, y)] = Rgba([255; 4]));
            }
        }
        pixels
    });
    painter.art(pane, dots, CREAM);
    let view = map.camera.rect(layout.camera.ground(layout.room)).clipped(map.pane).rounded();
    painter.frame(view.grown(-1.0), theme.px(2.0) + 2.0, theme.on_accent);
    painter.frame(view, theme.px(2.0), theme.accent);
}
