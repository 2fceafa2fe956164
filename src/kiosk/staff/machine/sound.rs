//! The page on which staff choose where sound comes out, and try it.

use crate::kiosk::app_context::AppContext;
use crate::kiosk::staff::action::StaffAction;
use crate::kiosk::staff::content::{Content, change};
use crate::protocol::{SoundOutput, SoundReport, SoundSocket};
use crate::ui::widgets::{Block, Control, Look};

pub fn content<'a>(report: &SoundReport, context: &AppContext) -> Content<'a> {
    let (words, chosen) = (&context.words, &context.visitor_defaults.sound_output);
    let choose = |id: Option<String>| change(context, |settings| settings.sound_output = id);
    let button = |output: &SoundOutput| {
        let state = match () {
            _ if !output.is_plugged_in => words.say("output-unplugged"),
            _ if report.in_use.as_ref() == Some(&output.id) => words.say("output-in-use"),
            _ => output.name.clone(),
        };
        let (name, id) = (format!("output-{}", output.id), Some(output.id.clone()));
        Control::new(name, name_of(output, report, context), choose(id.clone()))
            .look(Look::Entry)
            .explained(state)
            .on(id == *chosen)
    };
    let mut blocks = Vec::new();
    if !report.picks_card {
        blocks.extend([Block::Emblem("speak"), Block::Message(words.say("output-by-system"))]);
    } else if report.outputs.is_empty() {
        blocks.extend([Block::Emblem("speak"), Block::Message(words.say("output-none"))]);
    } else {
        let is_automatic = !report.outputs.iter().any(|it| Some(&it.id) == chosen.as_ref());
        let automatic = context.button("output-automatic", "", choose(None)).look(Look::Entry);
        let automatic = automatic.explained(words.say("output-order")).on(is_automatic);
        let outputs = report.outputs.iter().map(button);
        blocks.push(Block::list(260.0, [automatic].into_iter().chain(outputs).collect()));
    }
    if let Some(reason) =
        report.failure.as_ref().filter(|_| !report.picks_card || !report.outputs.is_empty())
    {
        blocks.extend([Block::Alarm(words.say("output-failed")), Block::Note(reason.clone())]);
    }
    blocks.push(Block::footer(
        context.button("test-sound", "play", StaffAction::TestSound),
        Vec::new(),
    ));
    Content { card_width: Some(720.0), ..Content::new(words.say("sound-output"), blocks) }
}

/// Such as "USB speaker", with a number if there are several of its kind.
fn name_of(output: &SoundOutput, report: &SoundReport, context: &AppContext) -> String {
    let name = context.words.say(match output.socket {
        SoundSocket::Usb => "output-usb",
        SoundSocket::Hdmi => "output-hdmi",
        SoundSocket::BuiltIn => "output-built-in",
    });
    let alike = Vec::from_iter(report.outputs.iter().filter(|it| it.socket == output.socket));
    match alike.iter().position(|it| it.id == output.id) {
        Some(index) if alike.len() > 1 => format!("{name} {}", index + 1),
        _ => name,
    }
}
