//! Finds room for a tab on each side that two faces share.

use super::mesh::{LONGEST, Mesh, Vertex};
use super::polygon::{Extent, InteriorPoint, Position, at, sides};
use crate::games::puzzle::rules::cut::pattern::FinePoint;
use crate::games::puzzle::rules::cut::tab::Tab;
use crate::games::puzzle::rules::rng::SeededRng;
use crate::geometry::xy;

const SHORTEST_SIDE: f64 = 0.3;
/// The lengths to leave straight at the start and end of a side, tried in order. A side needs a
/// straight end where it meets another at too sharp an angle.
const PLAIN_ENDS: [[f64; 2]; 6] =
    [[0.0, 0.0], [0.12, 0.0], [0.0, 0.12], [0.25, 0.0], [0.0, 0.25], [0.2, 0.2]];
const TRIES: usize = 10;
/// The least thickness of a piece around a blank (the socket that takes a neighbour's tab).
const WALL: f64 = 0.07;
/// The least distance from a blank (a tab's socket) to the `InteriorPoint` of its piece.
const INTERIOR_CLEARANCE: f64 = 0.15;

/// The running record for one face of the tabs and blanks (sockets) that it has been given.
struct Fitted {
    /// The discs (centre and radius) that a new blank must avoid: the earlier blanks, and the
    /// interior point.
    taken: Vec<(Position, f64)>,
    /// The number of tabs minus the number of blanks.
    surplus: i32,
    extent: Extent,
}

pub struct TabFitter<'a> {
    mesh: &'a Mesh,
    fitted: Vec<Fitted>,
    rng: SeededRng,
}

impl<'a> TabFitter<'a> {
    pub fn new(mesh: &'a Mesh, interiors: &[InteriorPoint], rng: SeededRng) -> TabFitter<'a> {
        let fitted = mesh.faces.iter().zip(interiors).map(|(face, interior)| Fitted {
            taken: vec![(interior.centre, INTERIOR_CLEARANCE - WALL)],
            surplus: 0,
            extent: face.extent,
        });
        TabFitter { mesh, fitted: fitted.collect(), rng }
    }

    /// Fits a tab to `side`, with `faces` to its right and left. The tab's points are relative to
    /// the start of the side. Returns `None` if there is no room, or if either face is a figure,
    /// since figures keep their plain outlines.
    pub fn fit(&mut self, side: (Vertex, Vertex), faces: [usize; 2]) -> Option<Tab> {
        if faces.iter().any(|&face| self.mesh.faces[face].is_figure) {
            return None;
        }
        let (from, to) = (self.mesh.vertices[side.0], self.mesh.vertices[side.1]);
        let whole = (to - from).length();
        let along = (to - from) * (1.0 / whole.max(1e-9));
        let (inset, length) = PLAIN_ENDS.into_iter().find_map(|[first, last]| {
            let (start, length) = (from + along * first, whole - first - last);
            let has_room =
                |&face: &usize| self.has_room_for_shoulders(face, side, start, along * length);
            (length >= SHORTEST_SIDE && faces.iter().all(has_room))
                .then_some((first as f32, length))
        })?;
        let unit = xy(along.x as f32, along.y as f32);
        let onto_side = |point: FinePoint| unit * (inset + point.x) + xy(-unit.y, unit.x) * point.y;
        // Bias the direction so that most pieces end up with about as many tabs as blanks.
        let [right, left] = faces.map(|face| self.fitted[face].surplus);
        let mut rightward = right - left + self.rng.whole(-1, 2) > 0;
        let mut size = (1.45 * length).min(0.95);
        for attempt in 0..TRIES {
            let tab = Tab::new(&mut self.rng, length as f32, size as f32, rightward, [0.0; 2]);
            let tab = tab.map(onto_side);
            let (centre, radius) = tab.head();
            let head = (from + at(centre.x.into(), centre.y.into()), f64::from(radius));
            let [taker, giver] = if rightward { faces } else { [faces[1], faces[0]] };
            let corner = at(head.1, head.1);
            let before = self.fitted[giver].extent;
            let extent = before.union(Extent { min: head.0 - corner, max: head.0 + corner });
            if extent.longer_side() <= LONGEST.max(before.longer_side())
                && self.has_room_for_head(taker, side, head)
            {
                self.fitted[taker].taken.push(head);
                self.fitted[taker].surplus -= 1;
                self.fitted[giver].surplus += 1;
                self.fitted[giver].extent = extent;
                return Some(tab);
            }
            rightward = !rightward;
            size *= if attempt % 2 == 1 { 0.88 } else { 1.0 };
        }
        None
    }

    /// Whether the face's other sides leave room for a tab's curved shoulders, along the part of
    /// `side` from `start` to `start + stretch`.
    fn has_room_for_shoulders(
        &self,
        face: usize,
        side: (Vertex, Vertex),
        start: Position,
        stretch: Position,
    ) -> bool {
        let (ring, length) = (&self.mesh.faces[face].ring, stretch.length());
        [0.02, 0.12, 0.3, 0.5, 0.7, 0.88, 0.98].into_iter().all(|share: f64| {
            let room = (0.5 * length * share.min(1.0 - share)).min(0.14);
            self.is_clear(ring, side, start + stretch * share, room)
        })
    }

    fn has_room_for_head(
        &self,
        face: usize,
        side: (Vertex, Vertex),
        (centre, radius): (Position, f64),
    ) -> bool {
        let is_apart =
            |&(other, reach): &(Position, f64)| (centre - other).length() >= radius + reach + WALL;
        self.fitted[face].taken.iter().all(is_apart)
            && self.is_clear(&self.mesh.faces[face].ring, side, centre, radius + WALL)
    }

    /// Whether every side of the ring except `own` is at least `room` away from `point`.
    fn is_clear(&self, ring: &[Vertex], own: (Vertex, Vertex), point: Position, room: f64) -> bool {
        let vertices = &self.mesh.vertices;
        sides(ring).all(|(from, to)| {
            own == (from, to)
                || own == (to, from)
                || point.squared_distance((vertices[from], vertices[to])) >= room * room
        })
    }
}
