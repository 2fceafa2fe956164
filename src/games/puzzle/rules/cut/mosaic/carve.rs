//! Cuts a shape out of a mesh, or trims a mesh to an outline.

use rustc_hash::FxHashMap;

use super::mesh::{Face, Mesh, Vertex};
use super::polygon::{Extent, Position, contains, sides};

/// For speed, the sides of the shape being cut out are processed in batches of this many, with one
/// search per batch for nearby mesh edges.
const STRETCH: usize = 32;

/// For each side of the mesh, the points where the outline of the figure (the shape being cut out)
/// crosses it. A key has the side's lower-numbered vertex first, and the crossings are in order
/// from that vertex.
type Crossings = FxHashMap<(Vertex, Vertex), Vec<Crossing>>;

#[derive(Clone, Copy)]
struct Crossing {
    vertex: Vertex,
    /// The position along the side, from 0 to 1.
    share: f64,
    /// Whether the side enters the figure here, when followed from its lower-numbered vertex.
    leads_in: bool,
}

/// Adds a clockwise `figure` as a new face, and removes its area from the faces that it overlaps,
/// which may split some of them. The figure is left out if it crosses no side, or grazes one so
/// closely that the crossings do not pair up.
pub fn carve(mesh: &mut Mesh, figure: &[Position]) {
    let extent = Extent::of(figure.iter().copied());
    let near: Vec<usize> =
        (0..mesh.faces.len()).filter(|&face| mesh.faces[face].extent.overlaps(extent)).collect();
    let (outline, crossings) = cross(mesh, figure, &near);
    let is_lost = |point| contains(figure, point);
    let remains = near.iter().map(|&face| remains(mesh, face, is_lost, &outline, &crossings));
    let Some(remains) = remains.collect::<Option<Vec<_>>>().filter(|_| !crossings.is_empty())
    else {
        return;
    };
    for &face in near.iter().rev() {
        mesh.faces.swap_remove(face);
    }
    for ring in remains.into_iter().flatten() {
        mesh.faces.push(ring);
    }
    mesh.faces.push(Face { is_figure: true, ..mesh.face(outline) });
}

/// Removes everything outside a clockwise `outline`. Returns `None` if the outline crosses no side,
/// or its crossings do not pair up.
pub fn trim(mesh: &mut Mesh, outline: &[Position]) -> Option<()> {
    // Reversing the outline swaps its inside and outside, so the code that cuts out a shape removes
    // everything around it instead.
    let surround: Vec<Position> = outline.iter().rev().copied().collect();
    let all: Vec<usize> = (0..mesh.faces.len()).collect();
    let (ring, crossings) = cross(mesh, &surround, &all);
    let is_lost = |point| !contains(outline, point);
    let remains = all.iter().map(|&face| remains(mesh, face, is_lost, &ring, &crossings));
    let remains = remains.collect::<Option<Vec<_>>>().filter(|_| !crossings.is_empty())?;
    mesh.faces = remains.into_iter().flatten().collect();
    Some(())
}

/// Adds vertices for the figure's corners and for the points where it crosses the `near` faces'
/// sides. Returns those vertices in order round the figure, and the crossings on each side.
fn cross(mesh: &mut Mesh, figure: &[Position], near: &[usize]) -> (Vec<Vertex>, Crossings) {
    let rings = near.iter().flat_map(|&face| sides(&mesh.faces[face].ring));
    let edges: Vec<(Vertex, Vertex)> = rings.filter(|(low, high)| low < high).collect();
    let (mut outline, mut crossings) = (Vec::new(), Crossings::default());
    let mut beside: Vec<(Vertex, Vertex)> = Vec::new();
    for (index, (from, to)) in sides(figure).enumerate() {
        if index % STRETCH == 0 {
            let reach = Extent::of(figure.iter().cycle().skip(index).take(STRETCH + 1).copied());
            let is_beside = |&(a, b): &(Vertex, Vertex)| {
                Extent::of([mesh.vertices[a], mesh.vertices[b]]).overlaps(reach)
            };
            beside = edges.iter().copied().filter(is_beside).collect();
        }
        outline.push(mesh.add_vertex(from));
        let mut found = Vec::new();
        for &edge in &beside {
            let (low, high) = (mesh.vertices[edge.0], mesh.vertices[edge.1]);
            let [start, end] = [from, to].map(|point| (high - low).cross(point - low));
            let [first, last] = [low, high].map(|point| (to - from).cross(point - from));
            if (start > 0.0) != (end > 0.0) && (first > 0.0) != (last > 0.0) {
                let share = first / (first - last);
                let vertex = mesh.add_vertex(low + (high - low) * share);
                let crossing = Crossing { vertex, share, leads_in: last > 0.0 };
                let on_edge = crossings.entry(edge).or_default();
                on_edge.insert(on_edge.partition_point(|other| other.share < share), crossing);
                found.push((start / (start - end), vertex));
            }
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        outline.extend(found.into_iter().map(|(_, vertex)| vertex));
    }
    (outline, crossings)
}

/// The faces that remain of `face` once the figure is removed. Each is bounded by the old sides
/// outside the figure, and by stretches of the figure's outline in reverse. Returns `None` if the
/// crossings do not pair up.
fn remains(
    mesh: &Mesh,
    face: usize,
    is_lost: impl Fn(Position) -> bool,
    outline: &[Vertex],
    crossings: &Crossings,
) -> Option<Vec<Face>> {
    let face = &mesh.faces[face];
    // The face's vertices with the crossings inserted. A crossing has `Some(true)` if the ring
    // enters the figure there, and `Some(false)` if it leaves.
    let mut ring: Vec<(Vertex, Option<bool>)> = Vec::new();
    for (from, to) in sides(&face.ring) {
        ring.push((from, None));
        let on_side = crossings.get(&(from.min(to), from.max(to))).into_iter().flatten();
        let first = ring.len();
        ring.extend(on_side.map(|it| (it.vertex, Some(it.leads_in == (from < to)))));
        if from > to {
            ring[first..].reverse();
        }
    }
    if ring.len() == face.ring.len() {
        let is_covered = is_lost(mesh.vertices[face.ring[0]]);
        let same = Face { ring: face.ring.clone(), ..*face };
        return Some(if is_covered { vec![] } else { vec![same] });
    }
    let mut ways_out: Vec<usize> =
        (0..ring.len()).filter(|&at| ring[at].1 == Some(false)).collect();
    let mut parts = Vec::new();
    while let Some(start) = ways_out.pop() {
        let (mut part, mut at) = (Vec::new(), start);
        loop {
            while ring[at].1 != Some(true) {
                part.push(ring[at].0);
                at = (at + 1) % ring.len();
                if ring[at].1 == Some(false) {
                    return None;
                }
            }
            let mut along = outline.iter().position(|&vertex| vertex == ring[at].0)?;
            at = loop {
                part.push(outline[along]);
                along = (along + outline.len() - 1) % outline.len();
                if let Some(back) = ring.iter().position(|&(vertex, _)| vertex == outline[along]) {
                    break back;
                }
            };
            if at == start {
                break;
            }
            ways_out.remove(ways_out.iter().position(|&way| way == at)?);
        }
        parts.push(mesh.face(part));
    }
    Some(parts)
}
