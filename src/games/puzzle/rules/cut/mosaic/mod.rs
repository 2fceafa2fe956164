//! The cuts that are not in rows and columns: a mesh of polygons, with tabs where there is room.
//!
//! Only arithmetic and square roots are used, because they give the same results on every machine.

mod carve;
mod exact;
mod figures;
mod merge;
mod mesh;
mod polygon;
mod silhouettes;
mod tabs;
mod tilings;
mod wild;

use super::kind::CutKind;
use super::lattice::Lattice;
use super::pattern::{FinePoint, Pattern, STEPS, Shape};
use super::tab::Tab;
use crate::games::puzzle::rules::grid::Piece;
use crate::games::puzzle::rules::part;
use crate::games::puzzle::rules::rng::SeededRng;
use crate::geometry::{Rect, TablePoint, TableRect, xy};
use mesh::{Mesh, Vertex};
use polygon::{Extent, InteriorPoint, Position, at, sides};
use tabs::TabFitter;

/// The greatest aspect ratio of a cell in the mesh. For longer cells, the mesh is built at this
/// ratio and then stretched.
const MOST_OBLONG: f64 = 1.5;
/// The `purpose` arguments of `SeededRng::new`, which give the mesh and the tabs separate random
/// streams. The classic cut and the scattering of pieces use 0 to 4.
const SITES: [usize; 3] = [5, 0, 0];
const TABS: [usize; 3] = [6, 0, 0];

#[derive(Debug)]
pub struct Mosaic {
    lattice: Lattice,
    fills_board: bool,
    /// The sides of each piece, clockwise.
    sides: Vec<Vec<Side>>,
    /// All the tabs, each stored once for the two pieces that share it. A tab's points are relative
    /// to the start of the shared side in the lower-numbered piece.
    tabs: Vec<Tab>,
    shapes: Vec<Shape>,
}

#[derive(Debug)]
struct Side {
    /// The corner at which the side starts, in table units.
    start: Position,
    neighbour: Option<Piece>,
    tab: Option<usize>,
}

impl Mosaic {
    pub fn filling(kind: CutKind, lattice: Lattice, seed: u64) -> Mosaic {
        Mosaic::new(mesh_of(kind, lattice, seed, &[]), lattice, seed)
    }

    /// Fills the board with `count` pieces of the Wild or the Figures cut.
    pub fn exactly(count: usize, kind: CutKind, lattice: Lattice, seed: u64) -> Mosaic {
        let (grid, size, mut rng) = (lattice.grid, mesh_size(lattice), SeededRng::new(seed, SITES));
        let mesh = match kind {
            CutKind::Figures => exact::with_figures(count, grid, size, &mut rng),
            _ => exact::plain(count, grid, size, &mut rng),
        };
        Mosaic::new(mesh, lattice, seed)
    }

    /// Cuts only the area inside `outline`. Returns `None` if the mesh cannot be trimmed to it, as
    /// when the outline lies within one piece.
    pub fn inside(
        outline: &[TablePoint],
        kind: CutKind,
        lattice: Lattice,
        seed: u64,
    ) -> Option<Mosaic> {
        // A tiny irregular shift stops the outline from passing exactly through a mesh vertex.
        let place =
            |&corner: &TablePoint| (share(corner) + at(3.1e-6, 4.3e-6)).times(mesh_size(lattice));
        let outline: Vec<Position> = outline.iter().map(place).collect();
        let mut mesh = mesh_of(kind, lattice, seed, &outline);
        carve::trim(&mut mesh, &outline)?;
        merge::merge_fragments(&mut mesh);
        Some(Mosaic { fills_board: false, ..Mosaic::new(mesh, lattice, seed) })
    }

    /// The fraction of the board's area that lies inside `outline`.
    pub fn share_inside(outline: &[TablePoint]) -> f64 {
        polygon::area(&outline.iter().copied().map(share).collect::<Vec<_>>())
    }

    fn new(mut mesh: Mesh, lattice: Lattice, seed: u64) -> Mosaic {
        let (size, board) = (mesh_size(lattice), lattice.board().size());
        let scale = at(f64::from(board.x) / size.x, f64::from(board.y) / size.y);
        let interiors = put_in_reading_order(&mut mesh, size.y / lattice.grid.down as f64);
        let owners = mesh.owners();
        let mut fitter = TabFitter::new(&mesh, &interiors, SeededRng::new(seed, TABS));
        let mut mosaic =
            Mosaic { lattice, fills_board: true, sides: vec![], tabs: vec![], shapes: vec![] };
        let mut tab_extents = Vec::new();
        for (piece, face) in mesh.faces.iter().enumerate() {
            let side = |(from, to): (Vertex, Vertex)| {
                let start = mesh.vertices[from].times(scale);
                let neighbour = owners.get(&(to, from)).copied();
                let tab = neighbour.and_then(|other: Piece| {
                    if other < piece {
                        let twin = mesh.faces[other].ring.iter().position(|&it| it == to)?;
                        return mosaic.sides[other][twin].tab;
                    }
                    let tab = fitter.fit((from, to), [piece, other])?;
                    let tab = tab.map(|it| xy(it.x * scale.x as f32, it.y * scale.y as f32));
                    tab_extents.push(extent_of(&tab, start));
                    mosaic.tabs.push(tab);
                    Some(mosaic.tabs.len() - 1)
                });
                Side { start, neighbour, tab }
            };
            let sides: Vec<Side> = sides(&face.ring).map(side).collect();
            let plain = Extent::of(sides.iter().map(|side| side.start));
            let tabs = sides.iter().filter_map(|side| Some(tab_extents[side.tab?]));
            let is_edge = sides.iter().any(|side| side.neighbour.is_none());
            let interior = interiors[piece].centre.times(scale);
            mosaic.shapes.push(shape(tabs.fold(plain, Extent::union), interior, is_edge, lattice));
            mosaic.sides.push(sides);
        }
        mosaic
    }
}

impl Pattern for Mosaic {
    fn shapes(&self) -> Vec<Shape> {
        self.shapes.clone()
    }

    fn add_neighbours(&self, piece: Piece, list: &mut Vec<Piece>) {
        let first = list.len();
        for neighbour in self.sides[piece].iter().filter_map(|side| side.neighbour) {
            if !list[first..].contains(&neighbour) {
                list.push(neighbour);
            }
        }
    }

    fn outline(&self, piece: Piece, steps: usize) -> Vec<FinePoint> {
        let (sides, corner) = (&self.sides[piece], self.shapes[piece].cell.min);
        let start = |side: &Side| {
            let offset = side.start - at(corner.x.into(), corner.y.into());
            xy(offset.x as f32, offset.y as f32)
        };
        let mut outline = Vec::with_capacity(30 * steps + sides.len());
        for (side, next) in sides.iter().zip(sides.iter().cycle().skip(1)) {
            outline.push(start(side));
            let Some(tab) = side.tab else { continue };
            let (first, backwards) = (outline.len(), side.neighbour < Some(piece));
            let origin = start(if backwards { next } else { side });
            let (tab, end) = (&self.tabs[tab], start(if backwards { side } else { next }));
            // Add a tab's end points only where they differ from the ends of the side.
            let is_short = |gap: FinePoint| gap.length() > 0.01 * (end - origin).length();
            outline.extend(is_short(tab.start()).then(|| origin + tab.start()));
            tab.trace(steps, |point| outline.push(origin + point));
            outline.pop_if(|last| !is_short(*last - end));
            if backwards {
                outline[first..].reverse();
            }
        }
        outline
    }

    /// The largest block of cells that no piece outside the group reaches into.
    fn solid_part(&self, is_member: &dyn Fn(Piece) -> bool) -> TableRect {
        let mut is_full = vec![self.fills_board; self.lattice.grid.count()];
        for shape in self.shapes.iter().filter(|_| !self.fills_board) {
            self.lattice.cells_under(shape.bounds).for_each(|cell| is_full[cell] = true);
        }
        let leaves_gaps = |&(piece, shape): &(Piece, &Shape)| {
            !is_member(piece) || (shape.is_edge && !self.fills_board)
        };
        for (_, other) in self.shapes.iter().enumerate().filter(leaves_gaps) {
            self.lattice.cells_under(other.bounds).for_each(|cell| is_full[cell] = false);
        }
        let block = self.lattice.largest_block(|cell| is_full[cell]);
        block.grown(-(self.lattice.cell.shorter_side() / 10).min(block.size().shorter_side() / 2))
    }
}

/// Builds the mesh for a kind of cut. Figures are kept inside `outline`, unless it is empty.
fn mesh_of(kind: CutKind, lattice: Lattice, seed: u64, outline: &[Position]) -> Mesh {
    let (grid, size, mut rng) = (lattice.grid, mesh_size(lattice), SeededRng::new(seed, SITES));
    match kind {
        CutKind::Classic => tilings::squares(grid, size),
        CutKind::Hexagon => tilings::hexagons(grid, size),
        CutKind::Cairo => tilings::cairo(grid.count(), size),
        CutKind::Wild => wild::cells(wild::sites(grid, size, &mut rng), &[], size),
        CutKind::Figures => {
            figures::mesh(wild::sites(grid, size, &mut rng), size, outline, &mut rng)
        }
    }
}

fn share(corner: TablePoint) -> Position {
    at(corner.x.into(), corner.y.into()) * (1.0 / f64::from(part::SIDE))
}

/// The picture's size in mesh units, in which an average piece has an area of 1.
fn mesh_size(Lattice { grid, cell }: Lattice) -> Position {
    let shape = f64::from(cell.x) / f64::from(cell.y);
    let stretch = shape.clamp(1.0 / MOST_OBLONG, MOST_OBLONG).sqrt();
    at(grid.across as f64 * stretch, grid.down as f64 / stretch)
}

/// Sorts the faces into reading order by their interior points, in rows of height `row`. Returns
/// those points in the new order.
fn put_in_reading_order(mesh: &mut Mesh, row: f64) -> Vec<InteriorPoint> {
    let faces = std::mem::take(&mut mesh.faces).into_iter();
    let mut faces: Vec<_> =
        faces.map(|face| (InteriorPoint::of(&mesh.polygon(&face)), face)).collect();
    faces.sort_by_cached_key(|(interior, _)| {
        ((interior.centre.y / row) as usize, (interior.centre.x * 1e6) as u64)
    });
    let interiors;
    (interiors, mesh.faces) = faces.into_iter().unzip();
    interiors
}

fn extent_of(tab: &Tab, start: Position) -> Extent {
    let mut around = Rect::default();
    tab.trace(STEPS, |point| around = around.union(Rect { min: point, max: point }));
    Extent::of([around.min, around.max].map(|it| start + at(it.x.into(), it.y.into())))
}

fn shape(extent: Extent, interior: Position, is_edge: bool, lattice: Lattice) -> Shape {
    let whole = |point: Position| -> TablePoint { xy(point.x as i32, point.y as i32) };
    let bounds = TableRect { min: whole(extent.min), max: whole(extent.max) + xy(1, 1) };
    let (bounds, interior) = (bounds.clipped(lattice.board()), whole(interior));
    let (before, after) = (interior - bounds.min, bounds.max - interior);
    let half = xy(
        (lattice.cell.x / 2).min(before.x).min(after.x).max(1),
        (lattice.cell.y / 2).min(before.y).min(after.y).max(1),
    );
    Shape { cell: TableRect { min: interior - half, max: interior + half }, bounds, is_edge }
}
