//! The staff's pages about the machine itself: its clock, sound, Wi-Fi, updates and erasure. This
//! file keeps what the helper has said, and the others show it.

mod clock;
mod menu;
mod sound;
mod update;
mod wifi;

use jiff::civil::DateTime;

use super::action::MachineView;
use super::content::Content;
use crate::kiosk::app_context::AppContext;
use crate::machine::{JoinOutcome, Networks, Reply, Request, Update, Zone};
use crate::picture::one_line;
use crate::protocol::{Effect, Platform, SoundReport};
use crate::scene::Millis;

/// The pause between one look for sound outputs or for an update and the next.
const POLL: Millis = 1500;
const NETWORK_POLL: Millis = 6000;

#[derive(Default)]
pub struct MachinePages {
    zones: Vec<Zone>,
    zone: String,
    /// The time that staff are setting.
    pub draft: DateTime,
    /// `Err` if NetworkManager is not there to ask.
    networks: Option<Result<Networks, ()>>,
    update: Option<Update>,
    progress: u8,
    pub sound: SoundReport,
    /// The requests that the helper has yet to finish, oldest first. It takes one at a time.
    pending: Vec<Request>,
    /// `None` if the page in view is to be polled as soon as the helper is free.
    next_poll: Option<Millis>,
}

impl MachinePages {
    pub fn enter(&mut self, view: &MachineView, context: &mut AppContext) {
        self.next_poll = None;
        match view {
            MachineView::Menu | MachineView::Clock if context.setup.has_helper => {
                self.ask(Request::ListZones, context)
            }
            MachineView::SetTime => self.draft = clock::local_time(context),
            MachineView::Update => self.update = None,
            _ => {}
        }
    }

    pub fn ask(&mut self, request: Request, context: &mut AppContext) {
        self.progress = 0;
        self.pending.push(request.clone());
        context.request(Effect::Machine(request));
    }

    /// Whether work is under way that the staff screen must stay open for.
    pub fn is_busy(&self) -> bool {
        self.joining().is_some() || self.is_installing()
    }

    pub fn is_installing(&self) -> bool {
        self.pending.iter().any(|it| matches!(it, Request::InstallUpdate(_)))
    }

    pub fn update_name(&self) -> Option<&'static str> {
        if self.is_installing() {
            Some("installing")
        } else {
            self.update.as_ref().map(update::name)
        }
    }

    fn joining(&self) -> Option<&str> {
        self.pending
            .iter()
            .find_map(|it| if let Request::Join { name, .. } = it { Some(&**name) } else { None })
    }

    /// Keeps what `view` shows up to date.
    pub fn poll(&mut self, view: &MachineView, context: &mut AppContext) {
        if !self.pending.is_empty() || self.next_poll.is_some_and(|it| context.wait_until(it)) {
            return;
        }
        let next = context.now + POLL;
        self.next_poll = Some(next);
        match view {
            MachineView::Menu | MachineView::Wifi if context.setup.has_helper => {
                self.ask(Request::ListNetworks { scans: *view == MachineView::Wifi }, context)
            }
            MachineView::Update => self.ask(Request::FindUpdate, context),
            MachineView::Sound => {
                context.request(Effect::Platform(Platform::ReportSound));
                context.wake_at(next);
            }
            _ => self.next_poll = None,
        }
    }

    pub fn receive(&mut self, reply: Reply, context: &mut AppContext) {
        match reply {
            Reply::Zones(zones, own) => (self.zones, self.zone) = (zones, own),
            Reply::Networks(networks) => self.networks = Some(Ok(networks)),
            Reply::Update(update) => self.update = Some(update),
            Reply::Progress(share) => self.progress = share,
            Reply::Join(JoinOutcome::Joined) => context.tell("wifi-joined"),
            Reply::Join(JoinOutcome::WrongPassword) => {
                context.warn(context.words.say("wifi-wrong-password"))
            }
            Reply::Join(JoinOutcome::Unreachable) => {
                context.warn(context.words.say("wifi-unreachable"))
            }
            Reply::Done | Reply::Failed(_) if self.pending.is_empty() => {}
            Reply::Done => self.finish(None, context),
            Reply::Failed(reason) => self.finish(Some(reason), context),
            Reply::Start(_) | Reply::HotspotOpen | Reply::PhoneJoined => {}
        }
    }

    fn finish(&mut self, failure: Option<String>, context: &mut AppContext) {
        let request = self.pending.remove(0);
        let interval = match request {
            Request::ListNetworks { .. } => Some(NETWORK_POLL),
            Request::FindUpdate => Some(POLL),
            _ => None,
        };
        // If the page has changed meanwhile, the new one is still waiting for its first poll.
        self.next_poll = self.next_poll.and(interval).map(|interval| context.now + interval);
        match (request, failure) {
            (Request::ListNetworks { .. }, Some(_)) => self.networks = Some(Err(())),
            (request, Some(reason)) => {
                let is_update = matches!(request, Request::InstallUpdate(_));
                let id = if is_update { "update-failed" } else { "machine-failed" };
                context.warn(context.words.fill(id, [("reason", one_line(&reason).into())]));
            }
            // The machine is about to restart, and the page must not offer the update again.
            (request @ Request::InstallUpdate(_), None) => self.pending.push(request),
            (Request::Join { .. } | Request::Forget(_), None) => self.networks = None,
            (Request::SetZone(_) | Request::SetTime(_), None) => context.drop_clock_shift(),
            _ => {}
        }
    }

    pub fn content<'a>(&'a self, view: &MachineView, context: &'a AppContext) -> Content<'a> {
        match view {
            MachineView::Menu => menu::content(self.summary(context), context),
            MachineView::Clock => clock::content(&self.zone, context),
            MachineView::Regions => clock::regions(&self.zones, &self.zone, context),
            MachineView::Zones(region) => clock::zones(region, &self.zones, &self.zone, context),
            MachineView::SetTime => clock::setting(self.draft, context),
            MachineView::Sound => sound::content(&self.sound, context),
            MachineView::Wifi => wifi::list(self.networks.as_ref(), self.joining(), context),
            MachineView::Network(network) => wifi::known(network, context),
            MachineView::Update if self.is_installing() => {
                update::installing(self.progress, context)
            }
            MachineView::Update => update::offer(self.update.as_ref(), context),
        }
    }

    /// What the menu says under the entries for the clock and the Wi-Fi.
    fn summary(&self, context: &AppContext) -> [String; 2] {
        [clock::summary(&self.zone, context), wifi::summary(self.networks.as_ref(), context)]
    }
}
