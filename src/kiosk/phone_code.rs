//! Shows the QR code that a phone scans to send photos, and lays out the space beside it for the
//! photos that arrive.

use super::app_context::AppContext;
use super::phone_link::LinkState;
use crate::geometry::{Rect, xy};
use crate::machine::Hotspot;
use crate::scene::{Colour, Millis};
use crate::ui::Action;
use crate::ui::widgets::{Align, Block, Painter};

/// The white border that a camera needs, in modules (the QR code's squares).
const QUIET_ZONE: i32 = 4;
/// The QR code screen and the staff screen close after this long without use.
pub const TIMEOUT: Millis = 5 * 60 * 1000;
/// Activity from a phone cannot keep the screen open for longer than this after the last local
/// input.
const LONGEST: Millis = 30 * 60 * 1000;

/// Splits `room` into a square for the QR code and the area that is left.
pub fn split(room: Rect, context: &AppContext) -> (Rect, Rect) {
    let (is_wide, gap) = (room.width() > room.height(), context.theme.px(18.0));
    let side = (0.42 * room.size().longer_side()).min(room.size().shorter_side()).round();
    if is_wide {
        let code = Rect::new(room.min.x, (room.centre().y - side / 2.0).round(), side, side);
        (code, Rect { min: room.min + xy(side + gap, 0.0), ..room })
    } else {
        let code = Rect::new((room.centre().x - side / 2.0).round(), room.min.y + gap, side, side);
        (code, Rect { min: xy(room.min.x, code.max.y + gap), ..room })
    }
}

/// The steps for using the QR code, what a phone is doing, or the reason why there is no code.
pub fn explanation<'a>(context: &AppContext) -> Vec<Block<'a>> {
    if let Some(activity) = context.phone.activity(context.now) {
        let renew = context.button("new-code", "restart", Action::NewPhoneCode);
        return vec![Block::Point("phone", context.words.say(activity)), Block::minor(vec![renew])];
    }
    if let Some(hotspot) = context.phone.hotspot() {
        return hotspot_steps(hotspot, context);
    }
    let steps = match context.phone.state() {
        _ if !context.settings().phone => vec![("close", "phone-off")],
        LinkState::Failed { reason, .. } => vec![("wifi", *reason)],
        _ => vec![("wifi", "phone-join"), ("phone", "phone-scan"), ("picture", "phone-send")],
    };
    steps.into_iter().map(|(icon, id)| Block::Point(icon, context.words.say(id))).collect()
}

/// The two steps on a hotspot, each with its own code. The second comes by itself once a phone has joined.
fn hotspot_steps<'a>(hotspot: &Hotspot, context: &AppContext) -> Vec<Block<'a>> {
    let (words, is_joining) = (&context.words, context.phone.hotspot_code().is_some());
    let tabs = [("hotspot-join", true), ("hotspot-open", false)].map(|(name, joins)| {
        context.button(name, "", Action::ShowHotspotCode(joins)).on(joins == is_joining)
    });
    let by_hand =
        [("name", hotspot.name.as_str().into()), ("password", hotspot.password.0.as_str().into())];
    let steps = match is_joining {
        true => [
            Block::Point("wifi", words.say("hotspot-scan")),
            Block::Point("lock", words.fill("hotspot-by-hand", by_hand)),
        ],
        false => [
            Block::Point("phone", words.say("phone-scan")),
            Block::Point("picture", words.say("phone-send")),
        ],
    };
    [Block::buttons(150.0, tabs.into())].into_iter().chain(steps).collect()
}

/// Whether a screen opened at `since` should close for lack of local input and phone activity.
pub fn has_timed_out(since: Millis, context: &AppContext) -> bool {
    let touched = since.max(context.last_input);
    let ends = (touched.max(context.phone.heard()) + TIMEOUT).min(touched + LONGEST);
    !context.wait_until(ends)
}

pub fn draw(painter: &mut Painter, place: Rect, context: &AppContext) {
    let theme = context.theme.paper();
    let LinkState::Listening { address, code: Some(code) } = context.phone.state() else {
        painter.rounded(place, theme.radius(), theme.button);
        return painter.icon("phone", place.centre(), theme.px(72.0), theme.muted);
    };
    let joining = context.phone.hotspot_code().zip(context.phone.hotspot());
    let (code, caption) = joining.map_or((code, address), |(code, hotspot)| (code, &hotspot.name));
    painter.rounded(place, theme.radius(), Colour::WHITE);
    painter.outline(place, theme.radius(), 1.0, theme.rule());
    let square = (place.width() / (code.size() + 2 * QUIET_ZONE + 1) as f32).floor().max(1.0);
    let corner = (place.centre() - xy(1.0, 1.0) * (square * code.size() as f32 / 2.0)).rounded();
    for y in 0..code.size() {
        let row: Vec<i32> = (0..code.size()).filter(|&x| code.get_module(x, y)).collect();
        for run in row.chunk_by(|left, right| left + 1 == *right) {
            let start = corner + xy(run[0] as f32, y as f32) * square;
            painter.fill(Rect::at(start, xy(run.len() as f32, 1.0) * square), Colour::BLACK);
        }
    }
    // The address is also written out, for a device that cannot scan the code.
    let line = Rect { min: xy(place.min.x, place.max.y - theme.small().line_height()), ..place };
    let line = line.moved(xy(0.0, -theme.px(3.0)));
    painter.text(theme.small(), caption, line, Align::Centre, Colour::BLACK.faded(0.7));
}

/// While photos are expected, draws a small sign that says so, for screens that do not show the code.
pub fn draw_activity(painter: &mut Painter, context: &AppContext) {
    let Some(activity) = context.phone.activity(context.now) else { return };
    let (theme, text) = (context.theme.paper(), context.words.say(&format!("{activity}-short")));
    let (side, gap) = (theme.px(17.0), theme.gap());
    let size = xy(side + theme.small().width(&text).ceil() + 3.0 * gap, side);
    let sign = Rect::at(xy(context.window.centre().x - size.x / 2.0, 0.0), size).rounded();
    // It hangs from the top edge, where no screen has any text.
    painter.rounded(Rect { min: sign.min - xy(0.0, side), ..sign }, gap, theme.accent);
    painter.icon(
        "phone",
        sign.min + xy(gap + side / 2.0, side / 2.0),
        theme.px(14.0),
        theme.on_accent,
    );
    let line = Rect { min: sign.min + xy(gap + side, 0.0), ..sign };
    painter.text(theme.small(), &text, line, Align::Left, theme.on_accent);
}
