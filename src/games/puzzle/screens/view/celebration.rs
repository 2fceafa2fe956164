//! Draws the celebration of a finished puzzle, to the timetable in `stage::Celebration`.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::art::photo::Photo;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::results_card;
use crate::games::puzzle::screens::stage::Celebration;
use crate::geometry::{Rect, xy};
use crate::scene::{Colour, Millis};
use crate::ui::widgets::{Align, CREAM, GRAND, MOVING, Painter, Touch};
use crate::ui::{Context, confetti};

/// The picture is cropped to cover the window only if at least this fraction of it stays in view.
const LEAST_KEPT: f32 = 0.8;
/// The band of light that melts the seams is this fraction of the picture's width. It is drawn as
/// strips of differing opacity.
const BAND: f32 = 0.4;
const STRIPS: usize = 40;
/// The words of praise, each with the least grandeur that earns it.
const PRAISE: [(f32, &str); 3] =
    [(0.75, "puzzle-masterpiece"), (0.3, "puzzle-splendid"), (0.0, "puzzle-well-done")];
/// What the grandest celebration has beyond the one shower of confetti that every puzzle gets.
const MOST_EXTRA_SHOWERS: f32 = 3.0;
const MOST_FIREWORKS: f32 = 12.0;
const SPARKS: usize = 14;
const FIREWORK_TIME: Millis = 1300;

/// Where the picture is now. It goes from the `board` to fill the window, and then to `framed`.
pub fn place(celebration: Celebration, board: Rect, framed: Rect, context: &Context) -> Rect {
    let (window, shape) = (context.window, framed.size());
    let whole = window.fit(shape);
    let filling = match whole.area() >= LEAST_KEPT * window.area() {
        true => Rect::around(window.centre(), shape / window.size().scale_to_fit(shape)),
        false => whole,
    };
    let grown = board.towards(filling, context.glide(celebration.starts, GRAND));
    grown.towards(framed, context.glide(celebration.settles, MOVING))
}

/// Fills the window round the `picture` with a dim, blurred copy of it.
pub fn draw_backdrop(
    painter: &mut Painter,
    celebration: Celebration,
    photo: &Photo,
    picture: Rect,
    context: &Context,
) {
    let opacity =
        context.glide(celebration.starts, GRAND) - context.glide(celebration.settles, MOVING);
    let window = context.window;
    let smallest = photo.whole(painter.atlas, xy(1.0, 1.0));
    let middle = smallest.map(|it| it.part(Rect::of_size(it.rect.size()).fit(window.size())));
    let shade = if context.theme.high_contrast { 0.0 } else { 0.35 };
    let tint = context.theme.backdrop.mixed(Colour::WHITE, shade).faded(opacity);
    for strip in window.without(picture.clipped(window)) {
        painter.within(strip, |painter| painter.art(window, middle, tint));
    }
}

/// Draws a band of light that crosses the picture at `rect`, and leaves it with no seams.
pub fn draw_melting(
    painter: &mut Painter,
    celebration: Celebration,
    photo: &Photo,
    rect: Rect,
    context: &Context,
) {
    let done = context.progress(celebration.melts, celebration.has_melted - celebration.melts);
    let plain = photo.whole(painter.atlas, rect.size());
    let column = |from: f32, to: f32| {
        let x = |share: f32| (rect.min.x + share.clamp(0.0, 1.0) * rect.width()).round();
        Rect { min: xy(x(from), rect.min.y), max: xy(x(to), rect.max.y) }
    };
    let tail = done * (1.0 + BAND) - BAND;
    painter.within(column(0.0, tail), |painter| painter.art(rect, plain, Colour::WHITE));
    for strip in 0..STRIPS {
        let [from, to] = [strip, strip + 1].map(|edge| edge as f32 / STRIPS as f32);
        let (strip, along) = (column(tail + from * BAND, tail + to * BAND), (from + to) / 2.0);
        if !strip.is_empty() {
            let tint = Colour::WHITE.faded(1.0 - along);
            painter.within(strip, |painter| painter.art(rect, plain, tint));
            painter.fill(strip, CREAM.faded(0.2 * (1.0 - (TAU * along).cos())));
        }
    }
}

/// Draws what lies over the picture: the confetti and fireworks, the title, and at last the results
/// card as it slides in.
pub fn draw_above(painter: &mut Painter, field: &Playfield, context: &Context) {
    let Some(celebration) = field.stage().celebration() else { return };
    let extra = (MOST_EXTRA_SHOWERS * celebration.grandeur).round() as Millis;
    let showers = (0..=extra).map(|shower| celebration.melts + shower * (GRAND + MOVING));
    for start in showers.filter(|&start| !context.wait_until(start)) {
        confetti::draw(painter, start, context);
    }
    if !context.wait_until(celebration.ends) {
        return;
    }
    draw_fireworks(painter, celebration, context);
    let title = context.gallery.own_title(field.session().picture().source(), &context.words);
    draw_title(painter, celebration, &title.unwrap_or_default(), context);
    if !context.wait_until(celebration.settles) {
        let card = field.layout().panel;
        let drop = context.window.max.y - card.min.y;
        let by = xy(0.0, drop * (1.0 - context.glide(celebration.settles, MOVING))).rounded();
        let page = results_card::card(card.moved(by), field, context);
        page.draw(painter, context.theme, &context.gallery, |_| Touch::None);
    }
}

fn draw_fireworks(painter: &mut Painter, celebration: Celebration, context: &Context) {
    let (count, window) = ((MOST_FIREWORKS * celebration.grandeur) as Millis, context.window);
    let span = (celebration.settles - FIREWORK_TIME).saturating_sub(celebration.melts);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(celebration.starts);
    for firework in 0..count {
        let [across, down, turn]: [f32; 3] = random.random();
        let start = celebration.melts + span * (firework + 1) / count;
        let time = context.progress(start, FIREWORK_TIME);
        if context.now < start || time >= 1.0 {
            continue;
        }
        // They go off on the left and the right in turn, and leave the middle of the picture clear.
        let x = 0.5 + (0.2 + 0.2 * across) * if firework % 2 == 0 { -1.0 } else { 1.0 };
        let centre = Rect::UNIT.map(xy(x, 0.15 + 0.4 * down + 0.06 * time * time), window);
        let reach = 0.24 * window.size().shorter_side() * (1.0 - (1.0 - time).powi(3));
        for (share, side, colour) in [(1.0, 28.0, context.theme.accent), (0.6, 18.0, CREAM)] {
            for spark in 0..SPARKS {
                let angle = TAU * (spark as f32 + turn + share) / SPARKS as f32;
                let at = centre + xy(angle.cos(), angle.sin()) * (reach * share);
                painter.icon("star", at, context.theme.px(side), colour.faded(3.0 * (1.0 - time)));
            }
        }
    }
}

/// Draws a paper label that rises from the bottom of the window, with the praise and the title.
fn draw_title(painter: &mut Painter, celebration: Celebration, title: &str, context: &Context) {
    let (theme, window) = (context.theme.paper(), context.window);
    let risen = context.glide(celebration.has_melted - MOVING, MOVING)
        - context.glide(celebration.settles, MOVING);
    if risen <= 0.0 {
        return;
    }
    let praise = PRAISE.iter().find(|(least, _)| celebration.grandeur >= *least);
    let praise = praise.map_or_else(String::new, |(_, id)| context.words.say(id));
    let padding = xy(2.0 * theme.margin(), theme.px(12.0));
    let room = (window.width() - 2.0 * (theme.margin() + padding.x)).clamp(1.0, theme.px(800.0));
    let font = theme.title(title, room);
    let mut lines = vec![(praise, theme.heading(), theme.emphasis)];
    lines.extend(font.wrap_within(title, room, 3).into_iter().map(|line| (line, font, theme.text)));

    let width = lines.iter().map(|(text, font, _)| font.width(text).ceil()).fold(0.0, f32::max);
    let height: f32 = lines.iter().map(|(_, font, _)| font.line_height()).sum();
    let size = xy(width.min(room), height) + padding * 2.0;
    let top = window.max.y - risen * (size.y + 0.06 * window.height());
    let label = Rect::at(xy(window.centre().x - size.x / 2.0, top).rounded(), size);
    painter.panel(label, theme);
    let mut corner = label.min + padding;
    for (text, font, colour) in lines {
        let line = Rect::at(corner, xy(width.min(room), font.line_height()));
        painter.text(font, &text, line, Align::Centre, colour);
        corner.y = line.max.y;
    }
}
