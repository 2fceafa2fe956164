//! The views that write a file to a stick, and that choose and open a `.parlour` file.

use std::path::{Path, PathBuf};

use super::action::{StaffAction, StaffView};
use super::content::Content;
use crate::kiosk::app_context::AppContext;
use crate::parcel::{
    Contents, Drive, Kind, Opened, Outgoing, ParcelError, ParcelJob, ParcelNews, Preview, Progress,
    Step,
};
use crate::picture::{Source, printable};
use crate::protocol::Effect;
use crate::scene::Millis;
use crate::ui::widgets::{Block, Control};
use crate::words::Words;

/// How often to check whether a stick has been plugged in or pulled out.
const POLL: Millis = 1000;

#[derive(Default)]
pub struct ParcelWork {
    /// Where a file would be written, and the files that could be opened. `None` until that is known.
    found: Option<(Option<Drive>, Vec<PathBuf>)>,
    next_poll: Millis,
    state: State,
}

#[derive(Default)]
enum State {
    #[default]
    Waiting,
    Previewed(Preview),
    Busy(Progress),
    Written(PathBuf),
    Opened(Opened),
    Failed(ParcelError),
}

impl ParcelWork {
    pub fn is_busy(&self) -> bool {
        matches!(self.state, State::Busy(_))
    }

    /// Looks for sticks now and then, but not once work has begun, which a new job would cancel.
    pub fn poll(&mut self, context: &mut AppContext) {
        if matches!(self.state, State::Waiting) {
            if context.now >= self.next_poll {
                context.request(Effect::Parcel(ParcelJob::Look(
                    context.settings().kiosk.sticks.clone(),
                )));
                self.next_poll = context.now + POLL;
            }
            context.wake_at(self.next_poll);
        }
    }

    pub fn receive(&mut self, news: ParcelNews) {
        self.state = match (news, &self.state) {
            (ParcelNews::Found { drive, files }, _) => return self.found = Some((drive, files)),
            (ParcelNews::Inspected(result), State::Waiting) => {
                result.map_or_else(State::Failed, State::Previewed)
            }
            // This answers work that was stopped before the present work began.
            (
                ParcelNews::Written(Err(ParcelError::Cancelled))
                | ParcelNews::Opened(Err(ParcelError::Cancelled)),
                _,
            ) => return,
            (ParcelNews::Progress(progress), State::Busy(_)) => State::Busy(progress),
            (ParcelNews::Written(result), State::Busy(_)) => {
                result.map_or_else(State::Failed, State::Written)
            }
            (ParcelNews::Opened(result), State::Busy(_)) => {
                result.map_or_else(State::Failed, State::Opened)
            }
            _ => return,
        }
    }

    /// Starts the work that `view` is about.
    pub fn start(&mut self, view: &StaffView, context: &mut AppContext) {
        let (job, step) = match (view.clone(), self.drive().cloned()) {
            _ if self.is_busy() => return,
            (StaffView::Writing(what, name), Some(drive)) => {
                (ParcelJob::Write { what, name, drive }, Step::Writing)
            }
            (StaffView::Parcel(file), _) => (
                ParcelJob::Open { file, settings: Box::new(context.house_settings().clone()) },
                Step::Reading,
            ),
            _ => return,
        };
        self.state = State::Busy(Progress { step, share: 0.0 });
        context.request(Effect::Parcel(job));
    }

    fn drive(&self) -> Option<&Drive> {
        self.found.as_ref()?.0.as_ref()
    }

    pub fn list<'a>(&self, context: &AppContext) -> Content<'a> {
        let words = &context.words;
        let entry = |(index, file): (usize, &PathBuf)| {
            let (name, action) =
                (printable(file.file_stem().unwrap_or_default()), StaffView::Parcel(file.clone()));
            Control::new(format!("file-{}", index + 1), name, action.into()).icon("zip")
        };
        let blocks = match &self.found {
            Some((_, files)) if !files.is_empty() => {
                vec![Block::list(400.0, files.iter().enumerate().map(entry).collect())]
            }
            Some(_) if context.policy().has_staff() => message("stick", words.say("parcels-none")),
            Some(_) => message("stick", words.say("parcels-none-at-home")),
            None => message("stick", words.say("searching")),
        };
        Content::message(words.say("open-parcel"), blocks)
    }

    pub fn writing<'a>(&self, what: &Outgoing, context: &AppContext) -> Content<'a> {
        let words = &context.words;
        let id = match what {
            Outgoing::Backup => "backup",
            Outgoing::SetUp(_) => "set-up",
            Outgoing::Person => "copy-person",
            Outgoing::Album(_) => "copy-album",
            Outgoing::Visits(_) => "copy-visits",
        };
        let mut blocks = message("stick", words.say(&format!("{id}-text")));
        let write = |id| {
            Block::footer(
                named("write", context.button(id, "save", StaffAction::StartParcel)),
                Vec::new(),
            )
        };
        match self.drive() {
            Some(Drive { is_stick: true, .. }) => blocks.push(write("write-to-stick")),
            Some(Drive { folder, .. }) => blocks.extend([
                Block::Note(words.fill("write-at-home", [("folder", printable(folder).into())])),
                write("write-to-folder"),
            ]),
            None if self.found.is_some() => blocks.push(Block::Alarm(words.say("plug-in-stick"))),
            None => {}
        }
        self.or_progress(words.say(id), blocks, context)
    }

    pub fn opening<'a>(&self, file: &Path, context: &AppContext) -> Content<'a> {
        let blocks = match &self.state {
            State::Previewed(preview) => offer(preview, context),
            _ => message("zip", context.words.say("one-moment")),
        };
        self.or_progress(printable(file.file_stem().unwrap_or_default()), blocks, context)
    }

    /// Shows `before` until the work has begun, and then its progress and its result.
    fn or_progress<'a>(
        &self,
        title: String,
        before: Vec<Block<'a>>,
        context: &AppContext,
    ) -> Content<'a> {
        let words = &context.words;
        let ok = || Block::footer(context.button("ok", "check", StaffAction::Back), Vec::new());
        let (mut blocks, last) = match &self.state {
            State::Waiting | State::Previewed(_) => (before, None),
            &State::Busy(Progress { step, share }) => {
                let id = match step {
                    Step::Writing => "step-writing",
                    Step::Checking => "step-checking",
                    Step::Reading => "step-reading",
                };
                let stop = Block::minor(vec![context.button("stop", "close", StaffAction::Back)]);
                (
                    vec![
                        Block::Emblem("stick"),
                        Block::Message(words.say(id)),
                        Block::Meter(share),
                    ],
                    Some(stop),
                )
            }
            State::Written(file) if self.drive().is_some_and(|drive| drive.is_stick) => {
                let mut blocks = message("check", words.say("safe-to-pull"));
                blocks.push(Block::Message(Source::File(file.clone()).name()));
                (blocks, Some(ok()))
            }
            State::Written(file) => (
                message("check", words.fill("written-at-home", [("name", printable(file).into())])),
                Some(ok()),
            ),
            State::Opened(Opened::Restored) => (message("check", words.say("one-moment")), None),
            State::Opened(Opened::Person(_)) => {
                (message("check", words.say("person-added")), Some(ok()))
            }
            &State::Opened(Opened::Photos { added, refused, .. }) => {
                let counts = added.messages().map(|(id, it)| Block::Message(words.count(id, it)));
                let mut blocks = Vec::from_iter([Block::Emblem("check")].into_iter().chain(counts));
                blocks.extend(
                    (refused > 0).then(|| Block::Alarm(words.count("not-copied", refused))),
                );
                (blocks, Some(ok()))
            }
            State::Failed(error) => (message("close", words.say(error.message_id())), Some(ok())),
        };
        blocks.extend(last);
        Content { is_busy: self.is_busy(), ..Content::message(title, blocks) }
    }
}

fn message<'a>(icon: &'static str, text: String) -> Vec<Block<'a>> {
    vec![Block::Emblem(icon), Block::Message(text)]
}

fn named(name: &str, control: Control) -> Control {
    Control { name: name.to_owned(), ..control }
}

/// Says what the file holds and what it would replace, and offers to open it.
fn offer<'a>(preview: &Preview, context: &AppContext) -> Vec<Block<'a>> {
    let (words, Preview { kind, title, made, brings, replaces }) = (&context.words, preview);
    let (id, icon) = match kind {
        Kind::Backup => ("backup", "save"),
        Kind::SetUp => ("set-up", "settings"),
        Kind::Person => ("person", "person"),
        Kind::Album => ("album", "folder"),
        Kind::Gift => ("gift", "gift"),
    };
    if context.player().is_some() && matches!(kind, Kind::Backup | Kind::SetUp | Kind::Person) {
        return message(icon, words.say("parcel-not-here"));
    }
    let values = [
        ("name", title.as_str().into()),
        ("date", made.as_str().into()),
        ("count", brings.photos.into()),
    ];
    let mut blocks = vec![Block::Point(icon, words.fill(&format!("holds-{id}"), values))];
    if *kind == Kind::SetUp {
        blocks.push(Block::Note(words.say("set-up-keeps-photos")));
    }
    if matches!(kind, Kind::Backup | Kind::Person) {
        blocks.extend(table(*brings, *replaces, words));
    }
    let start = |id, icon| named("yes", context.button(id, icon, StaffAction::StartParcel));
    blocks.extend(match replaces.filter(|&here| here != Contents::default()) {
        // Keeping what is here is the obvious thing to do, and replacing it is not.
        Some(_) => vec![
            Block::Alarm(words.say(match (kind, context.policy().has_staff()) {
                (Kind::Backup, true) => "replaces-backup",
                (Kind::Backup, false) => "replaces-backup-at-home",
                _ => "replaces-person",
            })),
            Block::footer(
                context.button("cancel", "close", StaffAction::Back),
                vec![start("replace", "restart").destructive()],
            ),
        ],
        None if *kind == Kind::Backup => {
            vec![Block::footer(start("restore", "restart"), Vec::new())]
        }
        None => vec![Block::footer(start("take-in", "check"), Vec::new())],
    });
    blocks
}

fn table<'a>(brings: Contents, replaces: Option<Contents>, words: &Words) -> Vec<Block<'a>> {
    let columns = Vec::from_iter(
        [("in-the-file", brings)].into_iter().chain(replaces.map(|it| ("here-now", it))),
    );
    let row = |name: String, cell: &dyn Fn(&(&str, Contents)) -> String| Block::Row {
        first_share: 0.36,
        cells: [name].into_iter().chain(columns.iter().map(cell)).collect(),
    };
    vec![
        row(String::new(), &|(id, _)| words.say(id)),
        row(words.say("people"), &|(_, it)| it.people.to_string()),
        row(words.say("count-photos"), &|(_, it)| it.photos.to_string()),
        row(words.say("count-games"), &|(_, it)| it.games.to_string()),
    ]
}
