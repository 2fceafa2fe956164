//! The pages on which staff join and forget Wi-Fi networks.

use crate::kiosk::app_context::AppContext;
use crate::kiosk::staff::action::{Field, MachineView, StaffAction, StaffView};
use crate::kiosk::staff::content::Content;
use crate::machine::{Network, Networks, Request, Security};
use crate::ui::Action;
use crate::ui::widgets::{Block, Control, Look};

/// Below this strength, out of 100, photos come slowly.
const WEAK: u8 = 40;

/// `None` while the helper is looking, and `Err` if it cannot.
type Found<'a> = Option<&'a Result<Networks, ()>>;

pub fn summary(found: Found, context: &AppContext) -> String {
    let words = &context.words;
    let Some(Ok(networks)) = found else { return words.say("wifi-optional") };
    match networks.wireless.iter().find(|it| it.is_joined) {
        Some(network) => words.fill("wifi-on", [("name", network.name.as_str().into())]),
        None if networks.is_wired => words.say("wifi-wired"),
        None => words.say("wifi-optional"),
    }
}

pub fn list<'a>(found: Found, joining: Option<&str>, context: &AppContext) -> Content<'a> {
    let (words, title) = (&context.words, context.words.say("wifi"));
    let message = match (joining, found) {
        (Some(name), _) => words.fill("wifi-joining", [("name", name.into())]),
        (_, None) => words.say("wifi-looking"),
        (_, Some(Err(()))) => words.say("wifi-unmanaged"),
        (_, Some(Ok(networks))) if !networks.has_wifi => words.say("wifi-no-card"),
        (_, Some(Ok(networks))) => {
            let entries = networks.wireless.iter().map(|network| entry(network, context));
            let other = context.button("wifi-other", "write", StaffView::Typing(Field::Network));
            let blocks = vec![
                Block::Text(words.say(if networks.wireless.is_empty() {
                    "wifi-none"
                } else {
                    "wifi-text"
                })),
                Block::list(260.0, entries.collect()),
                Block::minor(vec![other]),
            ];
            return Content::new(title, blocks);
        }
    };
    Content::message(title, vec![Block::Emblem("wifi"), Block::Message(message)])
}

fn join(network: &Network) -> Action {
    StaffAction::Ask(Request::Join { name: network.name.clone(), password: None }).into()
}

fn ask_for_password(network: &Network) -> Action {
    StaffView::Typing(Field::Password(network.name.clone())).into()
}

fn state(network: &Network, context: &AppContext) -> String {
    context.words.say(match network.strength {
        _ if network.is_joined => "wifi-connected",
        _ if network.security == Security::Unsupported => "wifi-unsupported",
        0 => "wifi-away",
        1..WEAK => "wifi-weak",
        _ => "wifi-strong",
    })
}

fn entry(network: &Network, context: &AppContext) -> Control {
    let (icon, action) = match network.security {
        _ if network.is_known => (
            if network.is_joined { "check" } else { "wifi" },
            MachineView::Network(network.clone()).into(),
        ),
        Security::Open => ("wifi", join(network)),
        _ => ("lock", ask_for_password(network)),
    };
    Control::new(format!("network-{}", network.name), network.name.clone(), action)
        .icon(icon)
        .look(Look::Entry)
        .explained(state(network, context))
        .on(network.is_joined)
        .enabled(network.is_known || network.security != Security::Unsupported)
}

/// The page about a network that has been joined before.
pub fn known<'a>(network: &Network, context: &AppContext) -> Content<'a> {
    let main = match network.is_joined {
        true => context.button("ok", "check", StaffAction::Back),
        false => context.button("wifi-join", "wifi", join(network)),
    };
    let forget = StaffAction::Ask(Request::Forget(network.name.clone()));
    let mut minor = vec![context.button("wifi-forget", "bin", forget).destructive()];
    if network.security != Security::Open && !network.is_joined {
        minor.push(context.button("wifi-new-password", "lock", ask_for_password(network)));
    }
    let blocks = vec![
        Block::Emblem("wifi"),
        Block::Message(state(network, context)),
        Block::footer(main, minor),
    ];
    Content::message(network.name.clone(), blocks)
}
