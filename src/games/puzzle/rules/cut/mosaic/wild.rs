//! The Wild cut: the Voronoi cells of random points (sites), spread out by mutual repulsion.

use super::mesh::Mesh;
use super::polygon::{Extent, Position, at, sides};
use crate::games::puzzle::rules::grid::Grid;
use crate::games::puzzle::rules::rng::SeededRng;

/// Sites (the points that Voronoi cells form around) repel each other within this distance.
const REACH: f64 = 1.15;
/// How many rounds of repulsion are run. More would even the cells out into hexagons.
const ROUNDS: usize = 10;
/// The extra distance, beyond `REACH`, at which a clearing repels sites. A clearing is the space
/// kept for an animal- or object-shaped piece.
const CLEARING: f64 = 0.25;
/// Stand-in site numbers for the frame's top, right, bottom and left, where these bound a cell.
const FRAME: [usize; 4] = [usize::MAX, usize::MAX - 1, usize::MAX - 2, usize::MAX - 3];

/// Picks a random site (Voronoi seed point) in or near each cell of the grid. This leaves no large
/// gaps, yet is irregular enough that no rows are visible.
pub fn sites(grid: Grid, size: Position, rng: &mut SeededRng) -> Vec<Position> {
    let site = |piece| {
        let (column, row) = grid.column_and_row(piece);
        let mut share = |index: usize, count: usize| {
            let share = (index as f64 + f64::from(rng.between(-0.45, 1.45))) / count as f64;
            // A site that falls outside the frame is mirrored back in.
            1.0 - (1.0 - share.abs()).abs()
        };
        size.times(at(share(column, grid.across), share(row, grid.down)))
    };
    grid.pieces().map(site).collect()
}

/// Spreads the `sites` out, leaving room around the `clearings`, and returns their Voronoi cells.
pub fn cells(mut sites: Vec<Position>, clearings: &[Position], size: Position) -> Mesh {
    let around = Buckets::new(clearings, size);
    for _ in 0..ROUNDS {
        let buckets = Buckets::new(&sites, size);
        let inside = Extent { min: at(0.05, 0.05), max: size - at(0.05, 0.05) };
        let pushed = |&site: &Position| {
            // The picture's border pushes a site inwards, as if the site had a mirror image beyond
            // the border that repelled it.
            let from_frame = |from: f64, side: f64| {
                (REACH - 2.0 * from).max(0.0) - (REACH - 2.0 * (side - from)).max(0.0)
            };
            let mut push = at(from_frame(site.x, size.x), from_frame(site.y, size.y));
            let mut add = |source: Position, reach: f64, strength: f64| {
                let away = site - source;
                if (1e-12..reach * reach).contains(&away.dot(away)) {
                    push = push + away * (strength * (reach / away.length() - 1.0));
                }
            };
            buckets.visit(site, REACH, |other| add(sites[other], REACH, 1.0));
            let reach = REACH + CLEARING;
            around.visit(site, reach, |clearing| add(clearings[clearing], reach, 1.3));
            inside.nearest_to(site + push * 0.3)
        };
        sites = sites.iter().map(pushed).collect();
    }
    let buckets = Buckets::new(&sites, size);
    Mesh::welded((0..sites.len()).map(|site| cell(site, &sites, &buckets, size)))
}

/// The Voronoi cell of site `own`. Each corner has a key for `Mesh::welded`: the three sites, or
/// sides of the frame, that meet there.
fn cell(
    own: usize,
    sites: &[Position],
    buckets: &Buckets,
    size: Position,
) -> Vec<([usize; 3], Position)> {
    let site = sites[own];
    // Start with the whole frame, and clip it by each nearby site. Each entry is a corner relative
    // to the site, and the other site or frame side that bounds the edge starting there.
    let frame = [at(0.0, 0.0), at(size.x, 0.0), size, at(0.0, size.y)];
    let mut ring: Vec<(Position, usize)> =
        frame.map(|it| it - site).into_iter().zip(FRAME).collect();
    let (mut clipped, mut searched, mut reach) = (Vec::new(), 0.0, 1.7);
    loop {
        buckets.visit(site, reach, |other| {
            let towards = sites[other] - site;
            let squared = towards.dot(towards);
            let beyond = |corner: Position| corner.dot(towards) - squared / 2.0;
            let is_new = searched * searched < squared && squared <= reach * reach;
            if !is_new || ring.iter().all(|&(corner, _)| beyond(corner) <= 0.0) {
                return;
            }
            clipped.clear();
            for ((from, bound), (to, _)) in sides(&ring) {
                let (start, end) = (beyond(from), beyond(to));
                if start <= 0.0 {
                    clipped.push((from, bound));
                }
                if (start <= 0.0) != (end <= 0.0) {
                    let crossing = from + (to - from) * (start / (start - end));
                    clipped.push((crossing, if start <= 0.0 { other } else { bound }));
                }
            }
            std::mem::swap(&mut ring, &mut clipped);
        });
        // Another site can clip a corner only if it is within twice that corner's distance from
        // this site, so the search can stop at that radius.
        let needed = 2.0 * ring.iter().map(|(corner, _)| corner.length()).fold(0.0, f64::max);
        if needed <= reach {
            break;
        }
        (searched, reach) = (reach, needed.min(2.0 * reach));
    }
    let corner = |((_, before), (corner, after)): ((Position, usize), (Position, usize))| {
        let mut key = [own, before, after];
        key.sort_unstable();
        (key, site + corner)
    };
    sides(&ring).map(corner).collect()
}

/// A spatial index that sorts points into unit squares.
struct Buckets {
    grid: Grid,
    /// The points' indices, square by square. `starts` says where each square's indices begin.
    points: Vec<usize>,
    starts: Vec<usize>,
}

impl Buckets {
    fn new(points: &[Position], size: Position) -> Buckets {
        let grid = Grid { across: size.x as usize + 1, down: size.y as usize + 1 };
        let square = |point: Position| point.y as usize * grid.across + point.x as usize;
        let mut starts = vec![0; grid.count() + 1];
        points.iter().for_each(|&point| starts[square(point)] += 1);
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut sorted = vec![0; points.len()];
        for (number, &point) in points.iter().enumerate() {
            starts[square(point)] -= 1;
            sorted[starts[square(point)]] = number;
        }
        Buckets { grid, points: sorted, starts }
    }

    /// Visits every point within `reach`, and some beyond.
    fn visit(&self, centre: Position, reach: f64, mut visit: impl FnMut(usize)) {
        let span = |middle: f64, count: usize| {
            ((middle - reach) as usize, ((middle + reach) as usize + 1).min(count))
        };
        let ((left, right), (top, bottom)) =
            (span(centre.x, self.grid.across), span(centre.y, self.grid.down));
        for first in (top..bottom).map(|row| row * self.grid.across) {
            let row = &self.points[self.starts[first + left]..self.starts[first + right]];
            row.iter().for_each(|&point| visit(point));
        }
    }
}
