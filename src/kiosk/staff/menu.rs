//! The staff screen's main menu, the welcome on first start, and the confirmation questions.

use super::action::{Field, FolderUse, MachineView, Question, StaffAction, StaffView};
use super::content::{Content, setting_buttons};
use super::{settings, status};
use crate::kiosk::app_context::AppContext;
use crate::kiosk::purpose;
use crate::library::{Report, Supply, Visibility};
use crate::protocol::Power;
use crate::ui::Action;
use crate::ui::menus::prints;
use crate::ui::widgets::{Block, Control};

/// The menu shows a row of the kiosk's photos in a window at least this tall, before scaling.
const TALL: f32 = 630.0;

/// Each question, with the message id and the icon of its button.
const QUESTIONS: [(Question, &str, &str); 6] = [
    (Question::DeleteGames, "clear-games", "bin"),
    (Question::Power(Power::Restart), "reboot", "restart"),
    (Question::Power(Power::ShutDown), "shut-down", "power"),
    (Question::Leave, "leave-kiosk", "door"),
    (Question::Remove, "remove", "bin"),
    (Question::Erase, "erase", "bin"),
];

pub fn welcome<'a>(context: &AppContext) -> Content<'a> {
    let words = &context.words;
    let choose = context.button("choose-code", "lock", StaffView::Typing(Field::Code));
    let blocks = vec![
        settings::languages(context),
        Block::Name(words.say("purpose-setting")),
        purpose::answers(&setting_buttons(context), context.can_speak),
        Block::Point("lock", words.say("welcome-text")),
        Block::footer(choose, Vec::new()),
        Block::Note(words.say("welcome-once")),
        Block::Note(words.say("welcome-touch")),
    ];
    Content { card_width: Some(780.0), ..Content::new(words.say("welcome"), blocks) }
}

pub fn menu<'a>(report: &Report, context: &AppContext) -> Content<'a> {
    let (words, all) = (&context.words, context.gallery.collection());
    let shown = all.iter().filter(|photo| photo.visibility == Visibility::Shown);
    let shown = shown.map(|it| &it.picture).filter(|it| !context.gallery.is_withheld(it));
    let count = shown.clone().count();
    let has_photos = all.iter().any(|photo| photo.picture.collection().is_none());
    let photos = photo_entries(has_photos, context);
    let room = vec![
        context.entry("people", "people", StaffView::People),
        context.entry("settings", "settings", StaffView::Settings),
        context.entry("hours", "time", StaffView::Hours),
        context.entry("status", "statistics", StaffView::Status),
        context.entry("copies", "save", StaffView::Copies),
        context.entry("machine", "screen", MachineView::Menu),
    ];
    let asked = QUESTIONS.iter().filter(|(question, ..)| match question {
        Question::Remove | Question::Erase => false,
        // Parlour's own image has nothing to leave to.
        Question::Leave => context.setup.image.is_none(),
        _ => true,
    });
    let rare = asked.map(|&(question, name, icon)| {
        let button = context.button(name, icon, StaffView::Question(question));
        if question == Question::DeleteGames { button.destructive() } else { button }
    });
    let mut blocks = Vec::from_iter(status::alarm(report, context).map(Block::Alarm));
    blocks.push(Block::Heading(words.say("staff-photos")));
    if count > 0 && context.window.height() >= context.theme.px(TALL) {
        blocks.push(prints(shown.cloned(), count));
    }
    // The entries are kept to two rows, so that the whole menu fits a laptop's screen.
    let width = if photos.len() > 4 { 230.0 } else { 300.0 };
    blocks.extend([
        Block::list(width, photos),
        Block::Heading(words.say("staff-room")),
        Block::list(230.0, room),
        Block::minor(rare.collect()),
    ]);
    Content::new(words.say("staff"), blocks)
}

/// The buttons for looking after the photos of a kiosk or of a person, and for adding to them.
pub fn photo_entries(has_photos: bool, context: &AppContext) -> Vec<Control> {
    let (words, all) = (&context.words, context.gallery.collection());
    let waiting = all.iter().filter(|photo| photo.visibility == Visibility::Waiting).count();
    let mut phone = context.entry("phone", "phone", StaffView::Phone).primary(waiting > 0);
    if waiting > 0 {
        phone.label = words.count("phone-waiting", waiting);
    } else if !context.settings().phone {
        phone = phone.enabled(false).explained(words.say("phone-off"));
    }
    let mut entries = vec![
        context.entry("photos", "picture", StaffView::Photos).primary(waiting == 0 && has_photos),
        context.entry("stick", "stick", StaffView::Supply(Supply::Sticks)).primary(!has_photos),
        phone,
    ];
    if context.policy().may_use_files() {
        entries.push(context.entry("from-folder", "zip", StaffView::Folders(FolderUse::Import)));
    } else if context.player().is_none() {
        entries.push(context.entry("samples", "star", StaffView::Supply(Supply::Samples)));
    }
    entries.extend(arrange_albums(context));
    entries
}

/// The main menu on a desktop.
pub fn for_owner<'a>(context: &AppContext) -> Content<'a> {
    let (words, all) = (&context.words, context.gallery.pictures());
    let own = Vec::from_iter(all.iter().filter(|picture| picture.collection().is_none()));
    let mut arranging = vec![
        context
            .entry("photos", "picture", StaffView::Photos)
            .explained(words.say("photos-at-home"))
            .primary(!own.is_empty()),
        context.entry("picture-folder", "folder", StaffView::Folders(FolderUse::Show)),
    ];
    arranging.extend(arrange_albums(context));
    let mut adding = vec![
        context
            .entry("from-folder", "zip", StaffView::Folders(FolderUse::Import))
            .primary(own.is_empty()),
        context.entry("stick", "stick", StaffView::Supply(Supply::Sticks)),
    ];
    adding.extend(context.settings().phone.then(|| context.entry("phone", "phone", Action::Phone)));
    let mut blocks = vec![Block::Heading(words.say("your-photos"))];
    if !own.is_empty() && context.window.height() >= context.theme.px(TALL) {
        blocks.push(prints(own.iter().copied().cloned(), own.len()));
    }
    blocks.extend([
        Block::list(260.0, arranging),
        Block::Heading(words.say("copy-in")),
        Block::list(260.0, adding),
        Block::Heading(words.say("people-and-copies")),
        Block::list(
            260.0,
            vec![
                context.entry("people", "people", StaffView::People),
                context.entry("copies", "save", StaffView::Copies),
            ],
        ),
    ]);
    Content::new(words.say("arrange-photos"), blocks)
}

fn arrange_albums(context: &AppContext) -> Option<Control> {
    let has_albums = context.gallery.collection().iter().any(|photo| !photo.albums.is_empty());
    has_albums.then(|| context.entry("arrange-albums", "folder", StaffView::AlbumOrder))
}

/// Asks staff to confirm an action. `count` is how many photos or games would be deleted. While it
/// is `None` (still being counted), the confirming button is disabled. `photos` shows the selection.
pub fn question<'a>(
    question: Question,
    count: Option<usize>,
    photos: Block<'a>,
    context: &AppContext,
) -> Content<'a> {
    let &(_, name, icon) =
        QUESTIONS.iter().find(|(other, ..)| *other == question).unwrap_or(&QUESTIONS[0]);
    let yes = context.button(name, icon, StaffAction::Confirm(question)).destructive();
    let yes = Control { name: "yes".to_owned(), ..yes.enabled(count.is_some()) };
    let text = match count {
        Some(count) => context.words.count(&format!("{name}-text"), count),
        None => context.words.say("one-moment"),
    };
    let blocks = vec![
        if question == Question::Remove { photos } else { Block::Emblem(icon) },
        Block::Message(text),
        Block::footer(context.button("cancel", "close", StaffAction::Back), vec![yes]),
    ];
    Content::message(context.words.say(name), blocks)
}
