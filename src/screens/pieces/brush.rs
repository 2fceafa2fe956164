//! Draws pieces: the picture seen through each outline, with a bevel and a shadow or glow.

use image::{Rgba, RgbaImage};

use super::camera::Camera;
use crate::art::outlines::Outlines;
use crate::art::photo::Photo;
use crate::geometry::{Point, Rect, TableRect, xy};
use crate::puzzle::{Piece, Puzzle, Spot};
use crate::scene::{Atlas, Colour, Outline, Region, Sprite};
use crate::screens::widgets::Painter;

/// How far a face is drawn beyond its outline, in pixels.
const FRINGE: f32 = 1.5;
/// In pixels.
const SMALL_CELL: f32 = 40.0;
/// The picture and the outlines may each take this much of the atlas.
const ATLAS_SHARE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halo {
    Shadow,
    /// The shadow of something held.
    Lifted,
    Glow(Colour),
}

pub struct Brush<'a> {
    puzzle: &'a Puzzle,
    photo: &'a Photo,
    outlines: Outlines<'a>,
    camera: Camera,
    /// Pieces outside this are left out.
    within: Rect,
    /// The whole picture, unless each piece needs a patch of finer detail.
    picture: Option<Region>,
    /// The size of the picture that those patches are cut from.
    detail: Point,
    /// A cell's shorter side, in pixels.
    cell: f32,
}

impl<'a> Brush<'a> {
    pub fn new(
        atlas: &mut Atlas,
        puzzle: &'a Puzzle,
        photo: &'a Photo,
        camera: Camera,
        within: Rect,
    ) -> Brush<'a> {
        let cut = puzzle.cut();
        let cell = camera.pixels(cut.cell()).shorter_side();
        let (board, room) = (camera.pixels(cut.board().size()), ATLAS_SHARE * atlas.room());
        // As many pieces as would fill the view side by side. Scattered ones leave gaps.
        let (one, view) = (camera.pixels(cut.cell()), within.size());
        let in_view = ((view.x / one.x + 1.0) * (view.y / one.y + 1.0)).min(cut.count() as f32);
        let largest = camera.pixels(cut.largest());
        // Few pieces are the largest both ways.
        let typical = one.towards(largest, 0.5);
        let part = xy(typical.x / board.x, typical.y / board.y);
        let detail = photo.size_within(room, board, part, in_view);
        // Until finer detail comes, a few patches are far quicker to put in than the whole.
        let needs_little = photo.lacks_detail(board) && in_view * part.x * part.y < 0.5;
        let sizes = if needs_little { &[][..] } else { &[board, detail] };
        let picture = sizes.iter().find_map(|&size| photo.whole_if_best(atlas, size, room));
        Brush {
            puzzle,
            photo,
            outlines: Outlines::new(atlas, cut, cell, in_view, room),
            camera,
            within,
            picture,
            detail,
            cell,
        }
    }

    /// Draws pieces that are joined, or a loose one.
    pub fn group(
        &self,
        painter: &mut Painter,
        pieces: &[Piece],
        spot_of: impl Fn(Piece) -> Spot,
        halo: Halo,
    ) {
        let reach = self.outlines.reach() * self.cell;
        let (colour, blur, drop) = match halo {
            Halo::Shadow => {
                (Colour::BLACK.faded(0.55), (self.cell * 0.08).clamp(1.0, 7.0).min(reach), 0.0)
            }
            Halo::Lifted => {
                (Colour::BLACK.faded(0.4), reach.min(12.0), (self.cell * 0.07).clamp(2.0, 9.0))
            }
            Halo::Glow(colour) => (colour, reach.min(12.0), 0.0),
        };
        // One quad serves a piece whose halo can fall on no other of its group.
        let together = pieces.len() == 1 && halo != Halo::Lifted;
        if !together {
            let (arrangement, cut) = (self.puzzle.arrangement(), self.puzzle.cut());
            for &piece in pieces {
                let joined =
                    |other: Piece| arrangement.group_of(other) == arrangement.group_of(piece);
                if (cut.is_edge(piece) || !cut.neighbours(piece).all(joined))
                    && let Some(shadow) =
                        self.sprite(painter.atlas, piece, spot_of(piece), false, colour, blur)
                {
                    painter.sprite(shadow.moved((xy(0.6, 1.0) * drop).rounded()));
                }
            }
        }
        if !together {
            self.faces(painter, pieces, spot_of);
        } else if let Some(face) =
            self.sprite(painter.atlas, pieces[0], spot_of(pieces[0]), true, colour, blur)
        {
            painter.sprite(face);
        }
    }

    /// Draws pieces with no halo.
    pub fn faces(&self, painter: &mut Painter, pieces: &[Piece], spot_of: impl Fn(Piece) -> Spot) {
        for &piece in pieces {
            if let Some(face) =
                self.sprite(painter.atlas, piece, spot_of(piece), true, Colour::CLEAR, 0.0)
            {
                painter.sprite(face);
            }
        }
    }

    /// Goes over the faces of a whole puzzle, since the bevels of small pieces look like dirt.
    pub fn soften_seams(&self, painter: &mut Painter) {
        let (cut, cover) = (self.puzzle.cut(), (1.0 - self.cell / SMALL_CELL).min(0.65));
        if cover > 0.0 && cut.fills_board() {
            painter.art(self.camera.rect(cut.board()), self.picture, Colour::WHITE.faded(cover));
        }
    }

    /// Covers a piece in its place with one colour.
    pub fn silhouette(&self, painter: &mut Painter, piece: Piece, colour: Colour) {
        if let Some(mut sprite) =
            self.sprite(painter.atlas, piece, Spot::default(), false, colour, 1.0)
        {
            sprite.outline = sprite.outline.map(|outline| Outline { bevel: 0.1, ..outline });
            painter.sprite(sprite);
        }
    }

    /// Shows a piece's place on a board of this colour, as if pressed into it.
    pub fn imprint(&self, painter: &mut Painter, piece: Piece, colour: Colour) {
        let bytes = colour.0;
        let plain = painter
            .atlas
            .picture(("imprint", bytes), [3, 3], || RgbaImage::from_pixel(3, 3, Rgba(bytes)));
        let sprite = self.sprite(painter.atlas, piece, Spot::default(), false, Colour::CLEAR, 0.0);
        if let Some((sprite, plain)) = sprite.zip(plain) {
            let outline = sprite.outline.map(|outline| Outline { face: true, ..outline });
            let source = plain.part(Rect::new(1.0, 1.0, 1.0, 1.0));
            painter.sprite(Sprite { source, outline, ..sprite });
        }
    }

    /// Draws a band of colour this many pixels wide around a piece, for the piece to go on top of.
    pub fn border(
        &self,
        painter: &mut Painter,
        piece: Piece,
        spot: Spot,
        colour: Colour,
        width: f32,
    ) {
        let Some(mut sprite) = self.sprite(painter.atlas, piece, spot, false, colour, 1.0) else {
            return;
        };
        sprite.outline = sprite.outline.map(|outline| Outline { bevel: 0.1, ..outline });
        // Far out, the distances do not reach far enough for a halo to be seen.
        for turns in 0..4 {
            painter.sprite(sprite.moved(xy(width, 0.4 * width).turned(turns)));
        }
    }

    fn sprite(
        &self,
        atlas: &mut Atlas,
        piece: Piece,
        spot: Spot,
        face: bool,
        halo: Colour,
        blur: f32,
    ) -> Option<Sprite> {
        let (cut, reach) = (self.puzzle.cut(), self.outlines.reach() * self.cell);
        let bevel = (self.cell * 0.04).clamp(0.8, 4.0).max(self.cell * 0.028).min(reach);
        let margin = (blur + bevel / 2.0).max(FRINGE).min(1.4 * reach);
        let ground = cut.bounds_of(piece).grown((f64::from(margin) / self.camera.scale.x) as i32);
        let rect = self.camera.rect(spot.carry(ground));
        if !rect.overlaps(self.within) {
            return None;
        }
        let (cell, stored_reach) = self.outlines.cell_of(atlas, piece)?;
        let distances = Region { rect: share_of(ground, cut.cell_of(piece), cell.rect), ..cell };
        let source = match self.picture {
            _ if !face => distances,
            Some(picture) => {
                Region { rect: share_of(ground, cut.board(), picture.rect), ..picture }
            }
            None => {
                let part = share_of(cut.bounds_of(piece), cut.board(), Rect::UNIT);
                let picture = self.photo.around(atlas, self.detail, part)?;
                Region { rect: share_of(ground, cut.board(), picture.rect), ..picture }
            }
        };
        let (channel, span) = (self.outlines.channel(piece), 2.0 * stored_reach * self.cell);
        let outline = Outline { distances, channel, span, bevel, blur: blur.max(1.0), face };
        Some(Sprite { rect, source, turns: spot.turns, tint: halo, outline: Some(outline) })
    }
}

/// Where `part` of `whole` lies when that is laid over `onto`.
fn share_of(part: TableRect, whole: TableRect, onto: Rect) -> Rect {
    let part = part.moved(-whole.min);
    Rect::of_size(whole.size().to_f32())
        .map_rect(Rect { min: part.min.to_f32(), max: part.max.to_f32() }, onto)
}
