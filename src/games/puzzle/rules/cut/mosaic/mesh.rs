//! Polygons that share their corners and sides: the pieces before they have tabs.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::polygon::{Extent, Position, sides};

/// A soft limit on a piece's length, in mesh units, which applies when merging faces and adding
/// tabs. It matters because the longest piece sets the spacing of all the pieces when they are laid
/// out.
pub const LONGEST: f64 = 1.8;

pub type Vertex = usize;
/// Maps each directed side, from one vertex to the next, to the face that it belongs to.
pub type Owners = FxHashMap<(Vertex, Vertex), usize>;

#[derive(Debug)]
pub struct Face {
    /// The face's vertices, clockwise.
    pub ring: Vec<Vertex>,
    pub extent: Extent,
    pub is_figure: bool,
}

#[derive(Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Position>,
    pub faces: Vec<Face>,
}

impl Mesh {
    /// Builds a mesh from clockwise polygons. Corners with equal keys become one shared vertex.
    pub fn welded<K: Eq + Hash>(polygons: impl Iterator<Item = Vec<(K, Position)>>) -> Mesh {
        let (mut mesh, mut known) = (Mesh::default(), FxHashMap::default());
        for polygon in polygons {
            let corners = polygon.into_iter().map(|(key, position)| match known.entry(key) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(entry) => *entry.insert(mesh.add_vertex(position)),
            });
            let mut ring: Vec<Vertex> = corners.collect();
            ring.dedup();
            if ring.first() == ring.last() {
                ring.pop();
            }
            mesh.faces.push(mesh.face(ring));
        }
        mesh
    }

    pub fn add_vertex(&mut self, position: Position) -> Vertex {
        self.vertices.push(position);
        self.vertices.len() - 1
    }

    pub fn face(&self, ring: Vec<Vertex>) -> Face {
        let extent = Extent::of(ring.iter().map(|&vertex| self.vertices[vertex]));
        Face { ring, extent, is_figure: false }
    }

    pub fn polygon(&self, face: &Face) -> Vec<Position> {
        face.ring.iter().map(|&vertex| self.vertices[vertex]).collect()
    }

    pub fn owners(&self) -> Owners {
        let mut owners = Owners::default();
        owners.reserve(self.faces.iter().map(|face| face.ring.len()).sum());
        for (number, face) in self.faces.iter().enumerate() {
            owners.extend(sides(&face.ring).map(|side| (side, number)));
        }
        owners
    }
}
