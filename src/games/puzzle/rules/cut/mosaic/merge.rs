//! Merges faces that are too small to pick up into a neighbour.

use std::collections::BTreeMap;

use super::mesh::{LONGEST, Mesh, Owners, Vertex};
use super::polygon::{InteriorPoint, area, sides};

const LEAST_AREA: f64 = 0.35;
/// The radius of a disc that must fit in a piece.
const LEAST_ROOM: f64 = 0.2;

pub fn merge_fragments(mesh: &mut Mesh) {
    let mut owners = mesh.owners();
    let mut waiting: Vec<usize> = (0..mesh.faces.len()).collect();
    while let Some(face) = waiting.pop() {
        if is_fragment(mesh, face)
            && let Some(neighbour) = merge(mesh, &mut owners, face)
        {
            waiting.push(neighbour);
        }
    }
    mesh.faces.retain(|face| !face.ring.is_empty());
}

/// Merges the smallest faces into their neighbours until only `count` are left.
pub fn merge_down_to(mesh: &mut Mesh, count: usize) {
    let (mut owners, mut left) = (mesh.owners(), mesh.faces.len());
    let mut smallest: Vec<usize> = (0..left).filter(|&face| !mesh.faces[face].is_figure).collect();
    smallest.sort_by_cached_key(|&face| (area(&mesh.polygon(&mesh.faces[face])) * 1e9) as u64);
    for face in smallest {
        if left > count && merge(mesh, &mut owners, face).is_some() {
            left -= 1;
        }
    }
    mesh.faces.retain(|face| !face.ring.is_empty());
}

/// Gives a face's area to a neighbour, which it returns, and leaves the face with an empty ring.
fn merge(mesh: &mut Mesh, owners: &mut Owners, face: usize) -> Option<usize> {
    let (neighbour, ring) = best_union(mesh, owners, face)?;
    owners.extend(sides(&ring).map(|side| (side, neighbour)));
    mesh.faces[neighbour] = mesh.face(ring);
    mesh.faces[face].ring.clear();
    Some(neighbour)
}

fn is_fragment(mesh: &Mesh, face: usize) -> bool {
    let face = &mesh.faces[face];
    let polygon = mesh.polygon(face);
    !face.is_figure
        && !polygon.is_empty()
        && (area(&polygon) < LEAST_AREA || InteriorPoint::of(&polygon).room < LEAST_ROOM)
}

/// Picks the neighbour to merge a face into, preferring a long shared border and penalising a
/// result longer than `LONGEST`. Returns that neighbour and the merged ring.
fn best_union(mesh: &Mesh, owners: &Owners, face: usize) -> Option<(usize, Vec<Vertex>)> {
    let own = &mesh.faces[face];
    let mut shared: BTreeMap<usize, f64> = BTreeMap::new();
    for (from, to) in sides(&own.ring) {
        if let Some(&other) = owners.get(&(to, from)).filter(|&&it| !mesh.faces[it].is_figure) {
            *shared.entry(other).or_default() += (mesh.vertices[to] - mesh.vertices[from]).length();
        }
    }
    let cost = |&(other, length): &(usize, f64)| {
        let excess = own.extent.union(mesh.faces[other].extent).longer_side() - LONGEST;
        4.0 * excess.max(0.0) - length
    };
    let mut choices: Vec<(usize, f64)> = shared.into_iter().collect();
    choices.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    choices
        .into_iter()
        .find_map(|(other, _)| Some((other, union(&own.ring, &mesh.faces[other].ring)?)))
}

/// The ring around two adjacent faces, or `None` if it would have a hole or touch itself.
fn union(one: &[Vertex], other: &[Vertex]) -> Option<Vec<Vertex>> {
    let all: Vec<(Vertex, Vertex)> = sides(one).chain(sides(other)).collect();
    let outer = || all.iter().copied().filter(|&(from, to)| !all.contains(&(to, from)));
    let next: BTreeMap<Vertex, Vertex> = outer().collect();
    let &start = next.keys().next()?;
    let rest = |vertex: &Vertex| next.get(vertex).copied().filter(|&after| after != start);
    let ring: Vec<Vertex> = std::iter::successors(Some(start), rest).take(all.len()).collect();
    (ring.len() == outer().count()).then_some(ring)
}
