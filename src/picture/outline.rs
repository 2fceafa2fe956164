//! Finds the outline of a picture that has a transparent surround. Like the edge of a sticker, the
//! outline is one closed line, with no holes, that runs a little outside the visible pixels.

use std::collections::BTreeMap;

use image::{GrayImage, Luma, RgbaImage, imageops};

use crate::geometry::{Point, Rect, polygon_holds, sides, xy};

/// The longer side, in pixels, of the reduced alpha mask that is traced.
const MASK_SIDE: u32 = 256;
/// Blur widths in mask pixels. They are tried in turn until one joins the picture's separate parts.
const BLURS: [f32; 4] = [1.5, 4.0, 8.0, 14.0];
/// The value (0 to 255) of the blurred alpha mask along which the contour is traced. It is low, so
/// that the contour runs a little outside the visible pixels.
const THRESHOLD: f32 = 40.5;
const MOST_CORNERS: usize = 200;
/// A contour with more points than this is treated as noise.
const MOST_TRACED: usize = 4000;

/// The column and row of a pixel in the mask.
type Sample = (u32, u32);

/// Returns the outline, clockwise, in fractions of the picture's width and height. It is empty if
/// there is no single outline, or if it encloses too little or nearly all of the picture.
pub fn find(image: &RgbaImage) -> Vec<Point> {
    let mask = mask_of(image);
    let size = xy(mask.width() as f32, mask.height() as f32);
    let found =
        BLURS.into_iter().find_map(|blur| single_contour(&imageops::fast_blur(&mask, blur)));
    let outline = found.filter(|line| (0.02..0.92).contains(&(area(line) / (size.x * size.y))));
    outline.into_iter().flatten().map(|at| xy(at.x / size.x, at.y / size.y)).collect()
}

fn mask_of(image: &RgbaImage) -> GrayImage {
    let (width, height) = image.dimensions();
    let side = |pixels: u32| (pixels * MASK_SIDE / width.max(height)).max(1);
    let (across, down) = (side(width), side(height));
    GrayImage::from_fn(across, down, |x, y| {
        let span =
            |at: u32, pixels: u32, of: u32| at * pixels / of..((at + 1) * pixels).div_ceil(of);
        let shows = |y: u32| span(x, width, across).any(|x| image[(x, y)][3] >= 128);
        Luma([if span(y, height, down).any(shows) { 255 } else { 0 }])
    })
}

/// The simplified contour of the mask's largest shape. Returns `None` if the shapes outside that
/// contour add up to 1% or more of its area, if it has too many points, or if it crosses itself.
fn single_contour(mask: &GrayImage) -> Option<Vec<Point>> {
    let mut lines = trace(mask);
    lines.sort_by(|a, b| area(a).total_cmp(&area(b)));
    let largest = lines.pop().filter(|line| line.len() <= MOST_TRACED)?;
    let apart = lines.iter().filter(|line| !polygon_holds(&largest, line[0]));
    let left_out: f32 = apart.map(|line| area(line).max(0.0)).sum();
    (left_out < 0.01 * area(&largest)).then(|| simplified(largest)).filter(|line| is_simple(line))
}

/// Traces every contour by marching squares. The mask's outermost pixels count as empty, so that
/// every contour closes inside the mask.
fn trace(mask: &GrayImage) -> Vec<Vec<Point>> {
    let (width, height) = mask.dimensions();
    let value = |(x, y): Sample| {
        let is_rim = x == 0 || y == 0 || x + 1 == width || y + 1 == height;
        if is_rim { 0.0 } else { f32::from(mask[(x, y)][0]) }
    };
    // A contour crosses between an inside sample and an outside one. This maps each such pair to
    // the next pair along the contour.
    let mut next: BTreeMap<[Sample; 2], [Sample; 2]> = BTreeMap::new();
    for (x, y) in (1..height).flat_map(|y| (1..width).map(move |x| (x, y))) {
        let corners = [(x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y)];
        let corner = |index: usize| corners[index % 4];
        let is_inside = |index: usize| value(corner(index)) > THRESHOLD;
        for out in (0..4).filter(|&index| is_inside(index) && !is_inside(index + 1)) {
            let back = (out + 2..out + 4).find(|&index| is_inside(index)).unwrap_or(out + 4);
            next.insert([corner(out), corner(out + 1)], [corner(back), corner(back - 1)]);
        }
    }
    let place = |[inside, outside]: [Sample; 2]| {
        let middle = |(x, y): Sample| xy(x as f32 + 0.5, y as f32 + 0.5);
        let share = (value(inside) - THRESHOLD) / (value(inside) - value(outside));
        middle(inside).towards(middle(outside), share)
    };
    let mut lines = Vec::new();
    while let Some((&start, _)) = next.first_key_value() {
        let passed = std::iter::successors(Some(start), |at| next.remove(at));
        lines.push(passed.skip(1).map(place).collect());
    }
    lines
}

/// Repeatedly drops the corner that forms the smallest triangle with its neighbours, until there
/// are few enough corners and none is negligible.
fn simplified(mut line: Vec<Point>) -> Vec<Point> {
    loop {
        let weight = |at: usize| {
            let [before, after] = [line.len() - 1, 1].map(|step| line[(at + step) % line.len()]);
            cross(before - line[at], after - line[at]).abs()
        };
        let lightest =
            (0..line.len()).map(|at| (weight(at), at)).min_by(|a, b| a.0.total_cmp(&b.0));
        match lightest {
            Some((weight, at)) if line.len() > MOST_CORNERS || (weight < 0.1 && line.len() > 3) => {
                line.remove(at)
            }
            _ => return line,
        };
    }
}

fn is_simple(line: &[Point]) -> bool {
    let straddles = |(a, b): (Point, Point), (c, d): (Point, Point)| {
        // Compare bounding boxes first, since rounding can make distant collinear sides seem to
        // cross.
        Rect::spanning(a, b).grown(1.0).overlaps(Rect::spanning(c, d).grown(1.0))
            && cross(b - a, c - a) * cross(b - a, d - a) < 0.0
    };
    sides(line).all(|one| !sides(line).any(|other| straddles(one, other) && straddles(other, one)))
}

/// The signed area, which is positive for a clockwise contour.
fn area(line: &[Point]) -> f32 {
    sides(line).map(|(from, to)| cross(from, to)).sum::<f32>() / 2.0
}

fn cross(a: Point, b: Point) -> f32 {
    a.x * b.y - a.y * b.x
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    /// The outline, in pixels, of a 600 by 400 picture that is opaque wherever `shows` is true.
    fn outline_of(shows: impl Fn(Point) -> bool) -> Vec<Point> {
        let pixel = |x, y| Rgba([9, 9, 9, if shows(xy(x as f32, y as f32)) { 255 } else { 0 }]);
        let shares = find(&RgbaImage::from_fn(600, 400, pixel));
        shares.into_iter().map(|at| xy(at.x * 600.0, at.y * 400.0)).collect()
    }

    #[test]
    fn a_ring_is_cut_just_outside_its_rim_and_keeps_what_lies_in_its_hole() {
        let from_middle = |at: Point| (at - xy(250.0, 200.0)).length();
        let outline =
            outline_of(|at| from_middle(at) < 60.0 || (120.0..150.0).contains(&from_middle(at)));
        assert!(area(&outline) > 0.0 && outline.len() > 40);
        assert!(outline.iter().all(|&at| (150.0..160.0).contains(&from_middle(at))), "{outline:?}");
    }

    #[test]
    fn parts_that_lie_close_are_joined_and_specks_are_left_out() {
        let is_part = |at: Point| {
            (100.0..300.0).contains(&at.y) && (15.0..200.0).contains(&(at.x - 300.0).abs())
        };
        let outline = outline_of(|at| is_part(at) || (at - xy(20.0, 20.0)).length() < 4.0);
        let held = [xy(110.0, 200.0), xy(490.0, 200.0), xy(20.0, 20.0)]
            .map(|at| polygon_holds(&outline, at));
        assert_eq!(held, [true, true, false]);
    }

    #[test]
    fn an_opaque_empty_or_widely_parted_picture_has_none() {
        assert_eq!(outline_of(|_| true), []);
        assert_eq!(outline_of(|_| false), []);
        assert_eq!(outline_of(|at| (at.x - 300.0).abs() > 200.0), []);
        for (width, height) in [(1, 1), (2040, 1), (2, 2040)] {
            assert_eq!(find(&RgbaImage::from_pixel(width, height, Rgba([255; 4]))), []);
        }
    }
}
