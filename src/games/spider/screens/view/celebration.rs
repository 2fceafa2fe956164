//! Draws a win: the kings rise, and the finished runs throw their cards into the air.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::cards::draw_card;
use super::scene::Scene;
use crate::games::spider::rules::Card;
use crate::games::spider::screens::win;
use crate::geometry::{Rect, xy};
use crate::scene::Millis;
use crate::ui::widgets::Painter;
use crate::ui::{Context, confetti};

/// The delay between the winning move and the celebration, so that the last run can leave the
/// table.
pub const WIN_DELAY: Millis = 750;
const BETWEEN_THROWS: Millis = 65;
const FLIGHT: Millis = 1500;
const BETWEEN_SHOWERS: Millis = 1300;

pub fn draw(painter: &mut Painter, won_at: Millis, scene: Scene, context: &Context) {
    let (session, start) = (scene.session, won_at + WIN_DELAY);
    let is_own = !session.was_shown() && !session.game().is_short();
    if is_own && !context.settings().reduced_motion {
        draw_fountain(painter, start, scene, context);
    }
    draw_kings(painter, start, scene, context);
    let has_record = !(session.broken().of_all.is_empty() && session.broken().of_clean.is_empty());
    for shower in 0..if has_record { 3 } else { 1 } {
        let start = start + shower * BETWEEN_SHOWERS;
        if !context.wait_until(start) {
            confetti::draw(painter, start, context);
        }
    }
}

fn draw_kings(painter: &mut Painter, start: Millis, scene: Scene, context: &Context) {
    let (layout, game) = (scene.tableau.layout(), scene.session.game());
    let (runs, first, card) = (game.table().removed(), layout.runs().start, layout.card());
    let centre =
        if game.is_short() { layout.room().centre() } else { win::centre(layout, context.theme) };
    let step =
        (0.82 * card.x).min((layout.room().width() - card.x) / (layout.runs().len() - 1) as f32);
    for (run, &suit) in runs.iter().enumerate().skip(first) {
        let from_middle = run as f32 - (first + runs.len() - 1) as f32 / 2.0;
        let arch = xy(from_middle * step, (from_middle * from_middle * 0.03 - 1.2) * card.x);
        let (from, to) =
            (layout.finished_run(run), Rect::around(centre + arch, card).kept_in(layout.room()));
        let share = context.glide(start + 70 * run as Millis, 420);
        if share > 0.0 {
            let rect = Rect::at(
                from.min.towards(to.min, share).rounded(),
                from.size().towards(to.size(), share),
            );
            painter.shadow(rect, layout.corner_radius(), context.theme.px(3.0), 0.45);
            draw_card(painter, Some(Card { suit, rank: Card::KING }), rect, layout, context);
        }
    }
}

/// Throws cards from the finished runs in arcs. Each grows to full size as it leaves its run, and
/// then falls out of the window.
fn draw_fountain(painter: &mut Painter, start: Millis, scene: Scene, context: &Context) {
    let (layout, window) = (scene.tableau.layout(), context.window);
    let runs = scene.session.game().table().removed().iter().enumerate();
    let cards = (1..Card::KING)
        .rev()
        .step_by(2)
        .flat_map(|rank| runs.clone().map(move |(run, &suit)| (run, Card { suit, rank })));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(start);
    for (turn, (run, card)) in (0..).zip(cards) {
        let [across, lift]: [f32; 2] = random.random();
        let time = context.progress(start + turn * BETWEEN_THROWS, FLIGHT);
        if time > 0.0 && time < 1.0 {
            let from = layout.finished_run(run);
            let end = xy((1.4 * across - 0.1) * window.width(), window.max.y);
            let rise = 4.0 * time * (1.0 - time) * (0.55 + 0.45 * lift) * from.min.y;
            let size = from.size().towards(layout.card(), (5.0 * time).min(1.0));
            let rect = Rect::at(from.min.towards(end, time) - xy(0.0, rise), size);
            draw_card(painter, Some(card), rect, layout, context);
        }
    }
}
