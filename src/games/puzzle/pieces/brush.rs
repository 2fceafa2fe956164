//! Draws pieces: the picture seen through each outline, with a bevel and a shadow or glow.

use image::{Rgba, RgbaImage};

use super::camera::Camera;
use crate::art::photo::Photo;
use crate::games::puzzle::art::outlines::Outlines;
use crate::games::puzzle::rules::{Piece, Puzzle, Spot};
use crate::geometry::{Point, Rect, TableRect, xy};
use crate::scene::{Atlas, Colour, Outline, Region, Sprite};
use crate::ui::widgets::Painter;

/// How far a piece's face (its part of the picture) is drawn beyond its outline, in pixels.
const FRINGE: f32 = 1.5;
/// Below this cell size, in pixels, `Brush::soften_seams` starts to hide the seams.
const SMALL_CELL: f32 = 40.0;
/// The picture and the piece outlines may each take this fraction of the texture atlas.
const ATLAS_SHARE: f32 = 0.4;

/// The shadow or glow drawn around a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halo {
    Shadow,
    /// The softer, offset shadow of a piece that is being held.
    Lifted,
    Glow(Colour),
}

/// Draws the pieces of one puzzle at one camera position and zoom.
pub struct Brush<'a> {
    puzzle: &'a Puzzle,
    photo: &'a Photo,
    outlines: Outlines<'a>,
    camera: Camera,
    /// Pieces that lie wholly outside this rectangle are not drawn.
    within: Rect,
    /// The whole picture in the atlas. If `None`, each piece's part of the picture is uploaded
    /// separately, as a "patch".
    picture: Option<Region>,
    /// The pixel size of the copy of the picture that the per-piece patches are cut from.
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
        // Estimate the visible pieces as the number that would fill the view side by side.
        // Scattered pieces leave gaps, so there are usually fewer.
        let (one, view) = (camera.pixels(cut.cell()), within.size());
        let in_view = ((view.x / one.x + 1.0) * (view.y / one.y + 1.0)).min(cut.count() as f32);
        let largest = camera.pixels(cut.largest());
        // Few pieces have both the greatest width and the greatest height, so estimate the atlas
        // space from a size halfway between a cell and that maximum.
        let typical = one.towards(largest, 0.5);
        let part = xy(typical.x / board.x, typical.y / board.y);
        let detail = photo.size_within(room, board, part, in_view);
        // While a sharper copy of the picture is awaited, uploading a few patches to the atlas is
        // far quicker than uploading the whole picture.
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

    /// Draws a group of joined pieces, or a single loose piece, with its halo.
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
        // A single piece's face and halo share one sprite, unless the shadow is offset. A group
        // draws all its halos first, so that none falls on a neighbour's face.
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

    /// Blends the plain picture over an assembled puzzle whose pieces are small on screen, because
    /// their bevels would look like dirt.
    pub fn soften_seams(&self, painter: &mut Painter) {
        let (cut, cover) = (self.puzzle.cut(), (1.0 - self.cell / SMALL_CELL).min(0.65));
        if cover > 0.0 && cut.fills_board() {
            painter.art(self.camera.rect(cut.board()), self.picture, Colour::WHITE.faded(cover));
        }
    }

    /// Fills a piece's shape, at its correct place on the board, with one colour.
    pub fn silhouette(&self, painter: &mut Painter, piece: Piece, colour: Colour) {
        self.wash(painter, piece, Spot::default(), colour);
    }

    /// Fills the shape of a piece that lies at `spot` with one colour.
    pub fn wash(&self, painter: &mut Painter, piece: Piece, spot: Spot, colour: Colour) {
        if let Some(mut sprite) = self.sprite(painter.atlas, piece, spot, false, colour, 1.0) {
            sprite.outline = sprite.outline.map(|outline| Outline { bevel: 0.1, ..outline });
            painter.sprite(sprite);
        }
    }

    /// Draws a piece's place as a bevelled shape pressed into the board. `colour` is the board's
    /// colour.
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

    /// Draws a coloured border `width` pixels wide around a piece. Draw the piece afterwards.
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
        // When zoomed far out, the outline's distance field is too short for a visible halo, so
        // draw four offset silhouettes instead.
        for turns in 0..4 {
            painter.sprite(sprite.moved(xy(width, 0.4 * width).turned(turns)));
        }
    }

    /// Builds a piece's sprite, or only its halo if `face` is false. Returns `None` if the piece is
    /// out of view or its art is not in the atlas.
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
        let distances = Region { rect: map_onto(ground, cut.cell_of(piece), cell.rect), ..cell };
        let source = match self.picture {
            _ if !face => distances,
            Some(picture) => {
                Region { rect: map_onto(ground, cut.board(), picture.rect), ..picture }
            }
            None => {
                let part = map_onto(cut.bounds_of(piece), cut.board(), Rect::UNIT);
                let picture = self.photo.around(atlas, self.detail, part)?;
                Region { rect: map_onto(ground, cut.board(), picture.rect), ..picture }
            }
        };
        let (channel, span) = (self.outlines.channel(piece), 2.0 * stored_reach * self.cell);
        let outline = Outline { distances, channel, span, bevel, blur: blur.max(1.0), face };
        Some(Sprite {
            turns: spot.turns,
            outline: Some(outline),
            ..Sprite::new(rect, source, halo)
        })
    }
}

/// Scales a piece's sprite about `centre`. An animation uses this instead of a new `Brush` for each
/// size, which would fill the atlas with outlines.
pub fn enlarged(sprite: Sprite, centre: Point, factor: f32) -> Sprite {
    let outline = sprite.outline.map(|it| Outline {
        span: it.span * factor,
        bevel: it.bevel * factor,
        blur: it.blur * factor,
        ..it
    });
    Sprite { rect: sprite.rect.moved(-centre).scaled(factor).moved(centre), outline, ..sprite }
}

/// Returns where `part` lies when `whole` is stretched over `onto`.
fn map_onto(part: TableRect, whole: TableRect, onto: Rect) -> Rect {
    let part = part.moved(-whole.min);
    Rect::of_size(whole.size().to_f32())
        .map_rect(Rect { min: part.min.to_f32(), max: part.max.to_f32() }, onto)
}
