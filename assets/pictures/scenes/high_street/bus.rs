//! A half-cab double-decker bus.

use super::super::super::kit::*;
use super::cars::{CHROME, Swelling, headlamp, sculpt, wheel};
use super::view::*;
use super::{lettering::write, people};

/// Paints the bus, 240 wide and 780 long, with the front corner on the driver's side at `x`, `z`.
pub fn bus(b: &mut Brush, x: f32, z: f32) {
    let paint = b.pick(&[0xd02a26, 0xd02a26, 0xd02a26, 0xc42428, 0x28804c, 0x2c60a4]);
    let (front, side) = (Face::front(x, z), Face::side(x + 240., z));
    Face::shadow(b, [x, z + 10., 240., 770.]);
    wheel(b, side.out(-205.), 70., 48., SOOT);
    let roof = [
        front.spot((0., 412.)),
        front.out(-20.).spot((14., 448.)),
        side.out(-50.).spot((30., 452.)),
        side.out(-30.).spot((750., 448.)),
        side.spot((780., 412.)),
    ];
    let [(left, brow), (_, crown), (near_x, near_y), (far_x, far_y), (right, tail)] = roof;
    let (brow, tail) = (brow + 9., tail + 9.);
    let dome = svg(&format!(
        "M{left} {brow} Q{left} {crown} {near_x} {near_y} L{far_x} {far_y} \
        Q{right} {far_y} {right} {tail} Z"
    ));
    let top = if b.season() == Season::Winter { SNOW } else { paint.light(0.45) };
    b.fade(&dome, &[top, paint, paint.dark(0.2)]);
    flank(b, side, paint);
    cab(b, front, paint);
    b.soft(&side.quad([-3., 250., 9., 172.]), 3., IVORY.alpha(0.4));
    let parts = [
        Swelling::new([128., 100., 62.], [42., 62., 64.], 6., paint),
        Swelling::new([206., 58., 66.], [34., 56., 70.], 3., 0x383844),
        Swelling::new([36., 56., 14.], [36., 46., 22.], 3., 0x383844),
    ];
    sculpt(b, [x, 0., z], &parts);
    side.stamp(b, (70., 46.), |b| b.fill(&svg("M-56 -22 C-62 76 62 76 56 -22 Z"), 0x14141c));
    wheel(b, side, 70., 48., paint.dark(0.2));
    front.out(5.).stamp(b, (126., 42.), |b| {
        let grille = svg("M-33 0 L-35 98 Q-34 116 0 119 Q34 116 35 98 L33 0 Z");
        b.fill(&grille, SOOT);
        for i in -4..=4 {
            b.rule((i as f32 * 7., 2.), (i as f32 * 7., 108.), 1.3, 0x8890a0);
        }
        b.line(&grille, 6.5, CHROME);
        b.line(&svg("M0 0 L0 124 M-28 106 L28 106"), 5., CHROME);
    });
    front.out(6.).panel(b, [92., 22., 68., 17.], SOOT);
    write(b, front.out(6.), "KXW 147", [95., 26., 62., 9.], IVORY);
    for x in [52., 194.] {
        headlamp(b, front.out(4.), (x, 112.));
    }
}

fn flank(b: &mut Brush, side: Face, paint: Colour) {
    let body = side.warp(&svg("M0 414 L780 414 L780 32 L130 32 L130 228 Q120 246 0 246 Z"));
    b.fade(&body, &[paint.light(0.15), paint, paint.light(0.06), paint, paint.dark(0.45)]);
    for i in 0..7 {
        let x = 14. + i as f32 * 108.;
        pane(b, side, [x, 334., 96., 64.], 0.75);
        if (1..6).contains(&i) {
            pane(b, side, [x + 18., 152., 96., 72.], 0.75);
            side.frame(b, [x + 12., 36., 108., 104.], 1., paint.dark(0.4));
        }
    }
    b.soft(&side.quad([150., 118., 520., 9.]), 3., IVORY.alpha(0.3));
    side.panel(b, [0., 238., 780., 14.], IVORY);
    side.panel(b, [130., 139., 560., 3.], GILT);
    side.panel(b, [690., 38., 80., 190.], 0x30242c);
    stand(b, side.out(-14.).point((716., 40.)), -1., |b| people::man(b, 0x283050));
    side.line(b, &svg("M742 38 L742 228"), 3.5, IVORY);
    let (words, ground, ink) = b.pick(&[
        ("TIME FOR TEA", 0xf4d060, 0x243c78),
        ("VISIT THE SEASIDE", 0x2c6ca8, IVORY),
        ("BEST MARMALADE", IVORY, 0xc85018),
    ]);
    side.panel(b, [70., 262., 640., 60.], ground);
    side.frame(b, [76., 267., 628., 50.], 2., ink);
    write(b, side, words, [95., 277., 590., 30.], ink);
    write(b, side, "CORPORATION", [190., 98., 300., 17.], GILT);
    side.stamp(b, (580., 46.), |b| b.fill(&svg("M-60 -16 C-62 78 62 78 60 -16 Z"), 0x14141c));
    wheel(b, side, 580., 48., paint.dark(0.2));
}

fn cab(b: &mut Brush, front: Face, paint: Colour) {
    let bulkhead = front.out(-130.);
    bulkhead.panel(b, [100., 40., 140., 210.], paint.dark(0.45));
    pane(b, bulkhead, [140., 160., 88., 62.], 0.);
    let cab_side = Face::side(front.origin[0] + 108., front.origin[2]);
    cab_side.panel(b, [0., 60., 130., 190.], paint.dark(0.25));
    pane(b, cab_side, [12., 166., 104., 60.], 0.);
    let body = front.warp(&svg("M0 414 Q120 426 240 414 L240 238 L108 238 L108 50 L0 50 Z"));
    let (left, right) = (body.bounds().left(), body.bounds().right());
    b.blend(
        &body,
        (left, 0.),
        (right, 0.),
        &[paint.dark(0.5), paint.dark(0.2), paint.dark(0.15), paint.dark(0.12), paint],
    );
    front.panel(b, [0., 238., 240., 14.], IVORY.dark(0.12));
    for area in [[14., 334., 101., 64.], [125., 334., 101., 64.], [11., 156., 88., 72.]] {
        pane(b, front, area, 1.);
    }
    front.line(
        b,
        &svg("M28 160 Q55 176 82 160 M70 226 L52 196 M0 215 L-16 212 L-16 192"),
        3.,
        SOOT,
    );
    front.panel(b, [22., 264., 196., 56.], SOOT);
    front.frame(b, [22., 264., 196., 56.], 2., CHROME);
    write(b, front, b.pick(&["24", "7", "12", "41"]), [28., 274., 56., 36.], IVORY);
    write(b, front, "HIGH STREET", [90., 296., 122., 15.], IVORY);
    write(b, front, b.pick(&["STATION", "TOWN HALL", "MARKET"]), [90., 273., 122., 15.], GILT);
}

/// Paints a window with rounded corners. `occupied` is the chance that someone sits behind it.
fn pane(b: &mut Brush, face: Face, [x, y, w, h]: Area, occupied: f32) {
    let corners =
        [(x + w - 9., y + 9.), (x + w - 9., y + h - 9.), (x + 9., y + h - 9.), (x + 9., y + 9.)];
    let outline = polygon(
        (0..20)
            .map(|i| polar(corners[i / 5], 9., ((i / 5) as f32 + (i % 5) as f32 / 4.) * PI / 2.)),
    );
    let glass = face.warp(&outline);
    let tones = if b.light() == Light::Dusk { [0xffe8a0, 0xe0a050] } else { [0xa8c4cc, 0x38404c] };
    b.inside(&glass, |b| {
        b.hazy(0, 0., |b| b.fade(&glass, &tones));
        face.out(-60.).frame(b, [x - 30., y - 9., w * 0.6, h + 20.], 7., 0x60584048);
        if b.chance(occupied) {
            let seat = face.out(-4.).point((x + w * b.range(0.45, 0.65), y - 130.));
            stand(b, seat, -1., |b| {
                if b.chance(0.5) { people::man(b, 0x585048) } else { people::woman(b) }
            });
        }
        b.fill(&face.moved(x, y).warp(&svg("M8 0 L26 0 L62 75 L44 75 Z")), 0xffffff.alpha(0.16));
    });
    face.line(b, &outline, 2.6, 0x381c24);
    face.line(b, &polyline([(x + 2., y + h - 13.), (x + w - 2., y + h - 13.)]), 1.5, CHROME);
}
