//! What is shown after a win: how the game was won, which records it broke, and the celebration.

use super::action::CardAction;
use super::records;
use super::session::{BrokenRecords, Session};
use crate::games::cards::CardGame;
use crate::games::cards::saves::Feat;
use crate::games::cards::table::Tableau;
use crate::games::cards::table::view::celebration;
use crate::geometry::{Rect, xy};
use crate::scene::Millis;
use crate::ui::widgets::{Align, Label, Page, Painter};
use crate::ui::{Context, clock, confetti};
use crate::words::Words;

const BETWEEN_SHOWERS: Millis = 1300;

pub struct Line {
    pub text: String,
    /// Whether the line is highlighted, because it reports a new record or a streak of daily wins.
    is_highlighted: bool,
}

/// The lines of text that describe the win, starting with the title.
pub fn lines<T: CardGame>(session: &Session<T>, context: &Context) -> Vec<Line> {
    let (game, words, help) = (session.game(), &context.words, session.help());
    let title = match session.was_shown() {
        true => "shown-win",
        false if help.is_none() => "clean-win",
        false => "you-won",
    };
    let time = clock::exact(session.clock().read(context.now));
    let figures = [
        ("score", game.score().into()),
        ("count", game.moves().len().into()),
        ("time", time.into()),
    ];
    let help = (!help.is_partly_unknown).then(|| records::help_in_words(help, words));
    let facts = [words.say(title), words.fill("win-summary", figures)].into_iter().chain(help);

    let today = context.today();
    let in_a_row = game.name().and_then(|deal| {
        let statistics = session.statistics().read();
        let tally = statistics.of(deal.variant);
        let is_ticked = tally.days.contains(&deal.day_of(today)?) && !session.was_shown();
        is_ticked.then(|| words.count("daily-won", tally.days_in_a_row(today)))
    });
    let news = records_in_words(session.broken(), words).into_iter().chain(in_a_row);
    facts
        .map(|text| Line { text, is_highlighted: false })
        .chain(news.map(|text| Line { text, is_highlighted: true }))
        .collect()
}

fn records_in_words(
    BrokenRecords { of_all, of_clean }: &BrokenRecords,
    words: &Words,
) -> Option<String> {
    let name = |feat: &Feat| {
        words.say(match feat {
            Feat::FirstWin => "feat-first",
            Feat::Score => "feat-score",
            Feat::Time => "feat-time",
            Feat::Moves => "feat-moves",
            Feat::Streak => "feat-streak",
        })
    };
    let only_clean: Vec<&Feat> = of_clean.iter().filter(|feat| !of_all.contains(feat)).collect();
    let groups = [("new-record", of_all.iter().collect()), ("new-clean-record", only_clean)];
    let sentence = |(id, feats): (&str, Vec<&Feat>)| {
        let any = !feats.is_empty();
        any.then(|| words.fill(id, [("feats", words.list(feats.into_iter().map(name)).into())]))
    };
    groups.into_iter().filter_map(sentence).reduce(|all, clean| format!("{all} {clean}"))
}

/// When the celebration starts, which is once the last card has landed. `None` before a win.
pub fn start<T: CardGame>(session: &Session<T>, tableau: &Tableau) -> Option<Millis> {
    Some(session.won_at()?.max(tableau.settles_at()))
}

/// The paper that reports the win, with the button for playing again. It lies on `table`, with room
/// above it for the kings.
pub fn page<T: CardGame>(session: &Session<T>, table: Rect, context: &Context) -> Page {
    let theme = context.theme.paper();
    let (padding, mut labels, mut top) = (theme.margin(), Vec::new(), 0.0);
    let width = theme.px(440.0).min(table.width() - 4.0 * padding);
    for (index, Line { text, is_highlighted }) in lines(session, context).into_iter().enumerate() {
        let (font, colour) = match (index, is_highlighted) {
            (0, _) => (theme.title(&text, width), theme.emphasis),
            (_, true) => (theme.strong(), theme.emphasis),
            (_, false) => (theme.body(), theme.text),
        };
        for text in font.wrap(&text, width) {
            let line = Rect::new(0.0, top, width, font.line_height());
            labels.push(Label::new(text, font, colour, line).aligned(Align::Centre));
            top = line.max.y + theme.px(2.0);
        }
    }
    let size = xy(theme.px(240.0).min(width), theme.row());
    let button = Rect::at(xy((width - size.x) / 2.0, top + 2.0 * theme.gap()), size);
    let contents = Rect::of_size(xy(width, button.max.y));
    let centre = xy(table.centre().x, table.min.y + 0.66 * table.height());
    let card = Rect::around(centre, contents.grown(padding).size())
        .kept_in(table.grown(-theme.gap()))
        .rounded();
    let corner = card.min + xy(padding, padding);
    labels.iter_mut().for_each(|label| label.rect = label.rect.moved(corner));
    let again = context.button("play-again", "new", CardAction::NewGame).primary(true);
    let controls = vec![again.at(button.moved(corner))];
    Page { card: Some(card), has_paper_card: true, controls, labels, ..Page::default() }
}

/// Draws what lies behind the paper: the kings, and for the player's own win a fountain of cards.
pub fn draw<T: CardGame>(
    painter: &mut Painter,
    session: &Session<T>,
    tableau: &Tableau,
    table: Rect,
    context: &Context,
) {
    let Some(start) = start(session, tableau).filter(|&start| !context.wait_until(start)) else {
        return;
    };
    if !session.was_shown() && !context.settings().reduced_motion {
        celebration::draw_fountain(painter, tableau, start, context);
    }
    let paper = page(session, table, context).card.unwrap_or_default();
    let stage = Rect { max: xy(table.max.x, paper.min.y), ..table };
    celebration::draw_kings(painter, tableau, stage, start, context);
    let has_record = !(session.broken().of_all.is_empty() && session.broken().of_clean.is_empty());
    for shower in (0..if has_record { 3 } else { 1 }).map(|it| start + it * BETWEEN_SHOWERS) {
        if !context.wait_until(shower) {
            confetti::draw(painter, shower, context);
        }
    }
}
