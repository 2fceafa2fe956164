//! Shows one moment of a review: the player's move and the better one side by side, the chance of
//! winning after each, and the lesson.

use super::action::CardAction;
use super::review::{Moment, Review};
use super::{panel, wording};
use crate::games::cards::rules::{Board, Game, Move, Pile, Position, is_column};
use crate::games::cards::table::view::Style;
use crate::games::cards::table::view::marks::WARNING;
use crate::games::cards::table::view::picture::Picture;
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{Align, Bar, Control, Label, Page, Painter};
use crate::words::{percent, sentences};

/// The least width of a column in a picture, before scaling. Columns that would not fit are left out.
const LEAST_COLUMN: f32 = 46.0;

/// The laid-out page of one moment. It is kept between frames, because explaining a move is slow.
pub struct ReviewPage {
    pub page: Page,
    pub bar: Rect,
    /// All its words, for speech and for `--describe`.
    pub text: String,
    sides: [Side; 2],
}

/// One of the two moves.
struct Side {
    frame: Rect,
    picture: Picture,
    /// The bar that shows the chance of winning, and the share of it that is filled.
    meter: (Rect, f32),
}

impl ReviewPage {
    pub fn new<T: Position>(review: &Review, game: &Game<T>, context: &Context) -> Option<Self> {
        let (theme, words) = (context.theme, &context.words);
        let Moment { turning, chances, lesson } = review.moment()?;
        let table = game.position(turning.moves);
        let (board, steps) = (table.board(), [turning.played[0], turning.better[0]]);

        let bar = Bar::new(context.window, buttons(review, context), [0.0; 2], theme);
        let mut room = panel::table(bar.rect, context).grown(-2.0 * theme.gap());
        let place = [
            ("move", (turning.moves + 1).into()),
            ("number", (review.shown + 1).into()),
            ("count", review.moments.len().into()),
        ];
        let heading = format!("{} {}", words.fill("review-heading", place), words.say(lesson));
        let advice = wording::advice(&table, &board, &turning.better, words);
        let (card, mut labels) = paper(&heading, &advice, room, context);
        room.max.y = card.min.y - 2.0 * theme.gap();

        let (frames, columns) = (frames(room, theme.px(12.0)), |frame: Rect| {
            columns_to_show(
                &board,
                steps,
                ((frame.width() / theme.px(LEAST_COLUMN)) as usize).saturating_sub(1),
            )
        });
        let mut said = vec![heading];
        let sides = [0, 1].map(|side| {
            let (colour, name) = [(WARNING, "review-yours"), (theme.accent, "review-better")][side];
            let chance = chances.map_or(side as f32, |chances| chances[side]);
            let outlook = match chances {
                Some(_) => words.count("review-chance", percent(chance.into())),
                None => words.say(["review-no-win", "review-wins"][side]),
            };
            let (name, head) = (words.say(name), frames[side].grown(-theme.px(10.0)));
            let line = Rect::at(head.min, xy(head.width(), theme.strong().line_height()));
            let step = wording::shift(steps[side], &board, words)
                .unwrap_or_else(|| words.say("review-deal"));
            said.extend([format!("{name}: {step}"), outlook.clone()]);
            labels.push(Label::new(name, theme.strong(), theme.text, line));
            labels
                .push(Label::new(outlook, theme.strong(), theme.text, line).aligned(Align::Right));
            let meter =
                Rect::new(head.min.x, line.max.y + theme.px(3.0), head.width(), theme.px(6.0));
            let picture = Picture { board: board.clone(), arrow: Some((steps[side], colour)) };
            Side {
                frame: frames[side],
                picture: picture.of_columns(&columns(frames[side])),
                meter: (meter, chance),
            }
        });
        let page = Page {
            card: Some(card),
            has_paper_card: true,
            controls: bar.controls,
            labels,
            ..Page::default()
        };
        Some(ReviewPage {
            page,
            bar: bar.rect,
            text: sentences(said.into_iter().chain([advice])),
            sides,
        })
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        let (theme, style) = (context.theme, Style::of(context));
        for Side { frame, picture, meter: (meter, share) } in &self.sides {
            let colour = picture.arrow.map_or(theme.accent, |(_, colour)| colour);
            painter.rounded(*frame, theme.radius(), Colour::BLACK.faded(0.28));
            painter.outline(*frame, theme.radius(), theme.px(2.0), colour);
            painter.rounded(*meter, meter.height() / 2.0, Colour::BLACK.faded(0.4));
            let filled = Rect::at(
                meter.min,
                xy((share * meter.width()).max(meter.height()), meter.height()),
            );
            painter.rounded(filled, meter.height() / 2.0, colour);
            picture.draw(painter, Rect { min: xy(frame.min.x, meter.max.y), ..*frame }, style);
        }
    }
}

fn buttons(review: &Review, context: &Context) -> Vec<Control> {
    let mut next = context.button("review-next", "onward", CardAction::ReviewNext).primary(true);
    if review.shown + 1 == review.moments.len() {
        next.label = context.words.say("review-done");
    }
    vec![
        context.button("back-to-game", "cards", CardAction::BackToGame),
        context.button("play-from-here", "play", CardAction::PlayFromHere),
        context.button("review-back", "back", CardAction::ReviewBack).enabled(review.shown > 0),
        next,
    ]
}

/// The paper at the foot of `room`, and the lines on it.
fn paper(heading: &str, text: &str, room: Rect, context: &Context) -> (Rect, Vec<Label>) {
    let (theme, mut labels) = (context.theme.paper(), Vec::new());
    let (padding, mut top) = (theme.px(12.0), 0.0);
    let width = room.width().min(theme.px(1000.0)) - 2.0 * padding;
    for (text, font, colour) in
        [(heading, theme.strong(), theme.emphasis), (text, theme.body(), theme.text)]
    {
        for line in font.wrap(text, width) {
            labels.push(Label::new(
                line,
                font,
                colour,
                Rect::new(0.0, top, width, font.line_height()),
            ));
            top += font.line_height();
        }
    }
    let corner = xy(room.centre().x - width / 2.0, room.max.y - padding - top).rounded();
    labels.iter_mut().for_each(|label| label.rect = label.rect.moved(corner));
    (Rect::at(corner, xy(width, top)).grown(padding), labels)
}

/// The halves of `room`: side by side, or on an upright screen one above the other.
fn frames(room: Rect, gap: f32) -> [Rect; 2] {
    let way = if room.width() > 1.25 * room.height() { xy(1.0, 0.0) } else { xy(0.0, 1.0) };
    let step = way * ((room.size().dot(way) + gap) / 2.0).ceil();
    let first = Rect { max: room.max - step, ..room };
    [first, first.moved(step)]
}

/// Up to `most` columns, in order: those that the moves use, and the nearest of the others. A game
/// with a top row is shown whole, since that row needs the width anyway.
fn columns_to_show(board: &Board, steps: [Move; 2], most: usize) -> Vec<Pile> {
    let piles = steps.into_iter().flat_map(|step| match step {
        Move::Shift { from, to, .. } => vec![from, to],
        Move::Deal => Vec::new(),
    });
    let used = Vec::from_iter(piles.filter(|&pile| is_column(pile)));
    let mut columns = Vec::from_iter(0..board.columns.len());
    columns.sort_by_key(|column| used.iter().map(|other| other.abs_diff(*column)).min());
    columns.truncate(if board.has_waste() { usize::MAX } else { most.max(used.len()) });
    columns.sort_unstable();
    columns
}
