//! The Figures cut: the irregular cells of the Wild cut, with some pieces shaped like animals and
//! objects.

use super::carve::carve;
use super::merge::merge_fragments;
use super::mesh::Mesh;
use super::polygon::{Extent, Position, at, contains, sides};
use super::silhouettes::{DRAWINGS, outline};
use super::wild;
use crate::games::puzzle::rules::rng::SeededRng;

/// The longer side of a figure (an animal- or object-shaped piece), in mesh units. One unit is
/// about the width of an ordinary piece.
const SIZE: f64 = 1.7;
/// The least distances from a figure's centre to the frame, and to another figure's centre. They
/// leave room for a piece in between.
const FROM_FRAME: f64 = 1.45;
const APART: f64 = 2.9;

/// Builds a mesh in which figures (animal- and object-shaped pieces) replace some of the Voronoi
/// `sites`. A board under about three pieces wide gets no figures. If the outline `within` is not
/// empty, each figure's centre is also at least `FROM_FRAME` inside it.
pub fn mesh(
    mut sites: Vec<Position>,
    size: Position,
    within: &[Position],
    rng: &mut SeededRng,
) -> Mesh {
    let has_room = size.x.min(size.y) >= 2.0 * FROM_FRAME - 0.3;
    let wanted = if has_room { (sites.len() / 10).min(6 + sites.len() / 60) } else { 0 };
    let margin = at(FROM_FRAME.min(size.x / 2.0), FROM_FRAME.min(size.y / 2.0));
    let allowed = Extent { min: margin, max: size - margin };
    let mut centres: Vec<Position> = Vec::new();
    let is_within = |centre: Position| {
        let is_clear = |side| centre.squared_distance(side) >= FROM_FRAME * FROM_FRAME;
        within.is_empty() || (contains(within, centre) && sides(within).all(is_clear))
    };
    rng.shuffle(&mut sites);
    sites.retain(|&site| {
        let centre = allowed.nearest_to(site);
        let is_taken = centres.len() < wanted
            && (centre - site).length() < 0.7
            && centres.iter().all(|&other| (other - centre).length() >= APART)
            && is_within(centre);
        if is_taken {
            centres.push(centre);
        }
        !is_taken
    });

    let mut mesh = wild::cells(sites, &centres, size);
    let mut drawings = DRAWINGS.map(outline);
    rng.shuffle(&mut drawings);
    for (&centre, drawing) in centres.iter().zip(drawings.iter().cycle()) {
        carve(&mut mesh, &placed(drawing, centre, rng));
    }
    merge_fragments(&mut mesh);
    mesh
}

/// Scales a drawing and centres it on `centre`, with a slight random tilt and random mirroring.
fn placed(drawing: &[Position], centre: Position, rng: &mut SeededRng) -> Vec<Position> {
    let (tilt, mirrored) = (f64::from(rng.between(-0.35, 0.35)), rng.below(2) == 0);
    let facing = at(if mirrored { -1.0 } else { 1.0 }, 1.0);
    let turned =
        |point: &Position| at(point.x - tilt * point.y, point.y + tilt * point.x).times(facing);
    let mut figure: Vec<Position> = drawing.iter().map(turned).collect();
    if mirrored {
        figure.reverse();
    }
    let extent = Extent::of(figure.iter().copied());
    let (middle, scale) = ((extent.min + extent.max) * 0.5, SIZE / extent.longer_side());
    figure.into_iter().map(|point| centre + (point - middle) * scale).collect()
}
