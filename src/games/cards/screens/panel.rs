//! The toolbar with its score, and the table that it leaves for the cards.

use super::action::{CardAction, CardMenu};
use super::session::Session;
use crate::art::text::Font;
use crate::games::cards::CardGame;
use crate::games::cards::rules::{Board, STOCK, WASTE};
use crate::games::cards::settings::CardSize;
use crate::games::cards::table::{Fit, Layout, Tableau, speech};
use crate::geometry::{Rect, xy};
use crate::settings::Settings;
use crate::ui::widgets::{Align, Bar, Control, Label, Look, Page, Theme};
use crate::ui::{Action, Context, Sheet};

/// The width of the toolbar's area for the score, before scaling, and its width in a narrow window.
const STATUS_WIDTHS: [f32; 2] = [132.0, 120.0];
const NARROW_WINDOW: f32 = 600.0;
/// The height that a column is given, in card widths, and with the largest cards.
const COLUMN_HEIGHT: f32 = 4.9;
pub const SHORT_COLUMN_HEIGHT: f32 = 4.0;
/// An upright screen that is taller than this is too tall for a child to reach the top. The number
/// of pixels stands in where the screen's real size is unknown.
const TALL_MM: f32 = 400.0;
const TALL_PIXELS: f32 = 1200.0;
/// The share of such a screen's height, from the top, in which nothing needs to be touched.
const OUT_OF_REACH: f32 = 1.0 / 3.0;

/// What the toolbar is for. It has as many tools in either case, so that it keeps its height.
#[derive(Clone, Copy, PartialEq)]
pub enum Tools {
    Game,
    Lesson,
}

/// The felt that the toolbar leaves.
pub fn table(bar: Rect, context: &Context) -> Rect {
    Rect { max: context.window.max - xy(0.0, bar.height()), ..context.window }
}

/// How to fit the cards into `area`, by the player's settings.
pub fn fit(area: Rect, context: &Context) -> Fit {
    let (window, own) = (context.window, context.settings().cards());
    let is_tall = match context.pixels_per_mm {
        _ if window.height() <= window.width() => false,
        Some(density) => window.height() > TALL_MM * density,
        None => window.height() > TALL_PIXELS,
    };
    let top =
        if is_tall { area.min.y.max((OUT_OF_REACH * window.height()).ceil()) } else { area.min.y };
    Fit {
        area: Rect { min: xy(area.min.x, top), ..area },
        above: Rect { max: xy(area.max.x, top), ..area },
        column_height: if own.card_size == CardSize::Largest {
            SHORT_COLUMN_HEIGHT
        } else {
            COLUMN_HEIGHT
        },
        extra_height: 0.0,
        scale: match own.card_size {
            CardSize::Small => 0.7,
            CardSize::Medium => 0.85,
            CardSize::Large | CardSize::Largest => 1.0,
        },
        left_handed: own.left_handed,
        allows_two_rows: true,
        caption: 2.0 * context.theme.small().line_height() + context.theme.px(6.0),
    }
}

/// Lays out the cards in the space that the toolbar leaves. Returns the toolbar's place too.
pub fn layout<T: CardGame>(
    session: &Session<T>,
    board: &Board,
    tools: Tools,
    context: &Context,
) -> (Layout, Rect) {
    let usual = Theme::new(context.window.size(), context.pixels_per_mm, &Settings::default());
    let [own, plain] = [context.theme, usual].map(|theme| bar(session, tools, theme, context).rect);
    let (felt, window) = (table(own, context), context.window);
    // A small screen needs all its width for the cards.
    let side = (0.03 * (window.width() - 760.0))
        .clamp(0.008 * window.width(), 0.018 * window.width())
        .floor();
    let area =
        Rect { min: felt.min + xy(side, usual.px(18.0)), max: felt.max - xy(side, usual.px(6.0)) };
    // Cards are sized as if the toolbar had its usual height, so large text does not shrink them.
    let mut fit = Fit { extra_height: own.height() - plain.height(), ..fit(area, context) };
    if tools == Tools::Lesson {
        fit.column_height = SHORT_COLUMN_HEIGHT;
    }
    (Layout::new(board, fit), own)
}

fn bar<T: CardGame>(session: &Session<T>, tools: Tools, theme: Theme, context: &Context) -> Bar {
    let game = session.game();
    let [second, last] = match tools {
        Tools::Game => [
            context.button("new", "new", CardMenu::NewGame),
            context.button("more", "more", Sheet::More),
        ],
        Tools::Lesson => [
            context.button("lessons", "story", CardMenu::Lessons),
            context.button("back-to-game", "cards", CardAction::BackToGame),
        ],
    };
    let buttons = [
        context.button("home", "home", Action::Home),
        second,
        context.button("restart", "restart", CardAction::Restart).enabled(game.can_undo()),
        context.button("undo", "undo", CardAction::Undo).enabled(game.can_undo()),
        context.button("redo", "redo", CardAction::Redo).enabled(game.can_redo()),
        context.button("hint", "hint", CardAction::Hint).enabled(!session.is_won()),
        last,
    ];
    let flat = |tool: Control| {
        let is_divided = ["undo", "hint"].contains(&tool.name.as_str());
        tool.look(Look::Flat { is_toggle: false, is_divided })
    };
    let status = theme.px(STATUS_WIDTHS[usize::from(context.window.width() < NARROW_WINDOW)]);
    let status = if tools == Tools::Game { status } else { 0.0 };
    // The tools are centred in the window if it is wide enough.
    let balance = if context.window.width() > 6.5 * status { status } else { 0.0 };
    Bar::new(context.window, buttons.map(flat).into(), [status, balance], theme)
}

pub fn page<T: CardGame>(
    session: &Session<T>,
    tableau: &Tableau,
    tools: Tools,
    context: &Context,
) -> Page {
    let Bar { mut controls, ends: [status, _], .. } = bar(session, tools, context.theme, context);
    let (board, layout, mut labels) = (tableau.board(), tableau.layout(), Vec::new());
    if board.dealt_at_once > 0 && !session.is_won() {
        let name = context.words.say(if board.has_waste() { "stock-draw" } else { "stock" });
        let stock = Control::new("stock", name, CardAction::Deal.into())
            .note(speech::stock(board, &context.words));
        // A player who is used to real cards draws by dragging one to the waste.
        let release_area = board.has_waste().then(|| layout.lane(STOCK).union(layout.lane(WASTE)));
        controls.push(Control { release_area, ..stock.look(Look::Bare).at(layout.lane(STOCK)) });
        labels.extend(stock_caption(board, layout.stock_caption(), context));
    }
    if tools == Tools::Game && !context.settings().cards().hide_score {
        labels.extend(score(session, status, context));
    }
    Page { controls, labels, ..Page::default() }
}

fn stock_caption(board: &Board, caption: Rect, context: &Context) -> Vec<Label> {
    let (theme, words, rows) =
        (context.theme, &context.words, board.stock.len() / board.dealt_at_once);
    if caption.is_empty() || rows == 0 {
        return Vec::new();
    }
    let (height, wide) = (theme.small().line_height(), caption.grown(theme.px(5.0)));
    let line = |up: f32| Rect::new(wide.min.x, caption.max.y - up * height, wide.width(), height);
    let bold = Font::bold(theme.small().size as f32);
    let name = Label::new(words.say("stock"), bold, theme.text, line(2.0));
    let left = Label::new(words.count("rows-left", rows), theme.small(), theme.text, line(1.0));
    [name, left].map(|label| label.aligned(Align::Centre)).into()
}

fn score<T: CardGame>(session: &Session<T>, status: Rect, context: &Context) -> Vec<Label> {
    let (game, theme, words) = (session.game(), context.theme, &context.words);
    let line = |down: f32| status.grown(-theme.px(4.0)).moved(xy(0.0, theme.px(down)));
    let score = words.fill("score", [("score", game.score().into())]);
    let time = session.clock().show(0, context);
    let moves = words.fill(
        "moves-and-time",
        [("count", game.moves().len().into()), ("time", time.as_str().into())],
    );
    vec![
        Label::new(score, theme.strong(), theme.text, line(-10.0)),
        Label::new(moves, theme.small(), theme.muted, line(10.0)),
    ]
}
