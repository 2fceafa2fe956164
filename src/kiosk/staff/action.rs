//! What the controls of the staff screen ask for.

use std::path::PathBuf;

use jiff::civil::DateTime;

use crate::geometry::Rect;
use crate::library::{Edit, LabelPart, PersonEdit, Supply};
use crate::machine::{Network, Request};
use crate::parcel::Outgoing;
use crate::picture::Source;
use crate::protocol::Power;
use crate::settings::Settings;
use crate::store::PersonId;
use crate::ui::typing::TextKey;
use crate::ui::{Action, Payload};

#[derive(Clone, Debug)]
pub enum StaffAction {
    Open(StaffView),
    Back,
    /// Replaces the saved settings that every visitor starts with.
    Change(Box<Settings>),
    Select(Source),
    /// Selects all the photos shown, or deselects them if all are selected already.
    SelectAll,
    /// Shows only the photos of one album or folder. `None` shows all photos.
    Filter(Option<String>),
    /// Applies an edit to the selected photos.
    Edit(Edit),
    /// Puts the selected photos in the named album. An empty name means no album.
    PutIn(String),
    /// Chooses whether `PutIn` leaves the photos in their other albums.
    KeepAlbums(bool),
    /// Adds the selected photos, each to the album that is named after its folder.
    KeepFolders,
    /// Copies these photos again, so that their labels replace the ones that they have here.
    TakeNewLabels(Vec<Source>),
    /// Applies an edit to an album. It may concern one photo, which need not be selected.
    EditAlbum(Option<Source>, Edit),
    /// Keeps what has been typed, and goes on to this part of the photo's label.
    TypeNext(LabelPart),
    /// Shows another folder in the view that chooses one.
    Browse(PathBuf),
    /// Makes this a desktop's picture folder.
    UseFolder(PathBuf),
    /// Opens the pages for this person.
    Arrange(PersonId),
    /// Replaces the saved settings of the person who is being arranged.
    ChangePersonal(Box<Settings>),
    EditPerson(PersonEdit),
    /// Makes this part of a photo the face or the logo. `None` removes it.
    SetEmblem(Option<(Source, Rect)>),
    /// Makes the frame round the face smaller or larger, by this factor.
    ScaleFace(f32),
    /// Starts writing or opening the file that the view is about.
    StartParcel,
    /// Asks the machine's helper for a change.
    Ask(Request),
    /// Changes the time that is about to be set.
    DraftTime(DateTime),
    TestSound,
    /// Turns the display off, to see whether a touch wakes it.
    StartWakeTest,
    Type(TextKey),
    Confirm(Question),
}

#[derive(Clone, Debug, PartialEq)]
pub enum StaffView {
    /// Invites staff to choose a code, when the packaged kiosk service starts without one.
    Welcome,
    Menu,
    Photos,
    /// The photos that can be copied in, from a USB stick, a folder, a zip file or the samples.
    Supply(Supply),
    /// What is left out of those, and why.
    LeftOut,
    /// Chooses a folder on a desktop.
    Folders(FolderUse),
    Phone,
    Filters,
    /// Asks which album to put the selected photos in.
    Albums,
    /// The list of albums, in which they are put in order.
    AlbumOrder,
    /// One album, which can be renamed and given a cover.
    Album(String),
    Copying,
    Settings,
    Hours,
    /// Sets one of a day's times. `end` is 0 for the opening time, and 1 for the closing time.
    Time {
        day: usize,
        end: usize,
    },
    /// Corrects the time for the opening hours, where there is no helper to set the clock.
    Clock,
    Machine(MachineView),
    WakeTest,
    /// Calibration of the touch panel.
    Touch,
    Status,
    People,
    /// The main menu for one person.
    Person,
    PersonalSettings,
    /// When the person has played.
    Visits,
    /// Chooses the photo for a face or the logo.
    Emblems,
    /// Chooses the part of this photo that is the face.
    Face(Source),
    /// The menu of backups and copies.
    Copies,
    /// Chooses an album to copy out.
    AlbumsToCopy,
    /// Writes a file. The file's name is made from the text.
    Writing(Outgoing, String),
    /// Chooses a `.parlour` file to open.
    Parcels,
    /// Shows what this file holds, and opens it.
    Parcel(PathBuf),
    Typing(Field),
    Question(Question),
}

#[derive(Clone, Debug, PartialEq)]
pub enum MachineView {
    Menu,
    Clock,
    /// The first step in choosing a time zone.
    Regions,
    /// The time zones of one part of the world, such as `Europe`.
    Zones(String),
    SetTime,
    Sound,
    Wifi,
    /// A network that has been joined before.
    Network(Network),
    Update,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FolderUse {
    /// Its photos are to be copied in.
    Import,
    /// Its photos are to be offered where they are.
    Show,
}

/// The texts that staff can be asked to type.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Title,
    Label(LabelPart),
    /// The name of a new album.
    Album,
    /// The new name of this album.
    Rename(String),
    /// The name of a new person, or the new name of the person who is being arranged.
    Person,
    Code,
    /// The confirmation of a new code. Holds what was typed the first time.
    CodeAgain(String),
    /// The staff code, as the last step before everything is erased.
    CodeToErase,
    /// The name of a Wi-Fi network that hides it.
    Network,
    /// The password of this Wi-Fi network.
    Password(String),
}

/// The actions that staff must confirm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Remove,
    RemovePerson,
    DeleteGames,
    Power(Power),
    Leave,
    Erase,
}

impl Field {
    /// The message id of the title that is shown above this field.
    pub fn title_id(&self) -> &'static str {
        match self {
            Field::Title => "title-setting",
            Field::Label(LabelPart::Title) => "caption",
            Field::Label(LabelPart::Story) => "story",
            Field::Label(LabelPart::Credit) => "credit",
            Field::Album | Field::Rename(_) => "album-name",
            Field::Person => "person-name",
            Field::Code => "choose-code",
            Field::CodeAgain(_) => "code-again",
            Field::CodeToErase => "erase-code",
            Field::Network => "wifi-name",
            Field::Password(_) => "wifi-password",
        }
    }
}

impl StaffView {
    /// The view's name in the output of `--describe`.
    pub fn name(&self) -> &'static str {
        match self {
            StaffView::Welcome => "welcome",
            StaffView::Menu => "menu",
            StaffView::Photos => "photos",
            StaffView::Supply(Supply::Sticks) => "stick",
            StaffView::Supply(Supply::Samples) => "samples",
            StaffView::Supply(Supply::Paths(_)) => "import",
            StaffView::LeftOut => "left-out",
            StaffView::Folders(_) => "folders",
            StaffView::AlbumOrder => "album-order",
            StaffView::Album(_) => "album",
            StaffView::Phone => "phone",
            StaffView::Filters => "filters",
            StaffView::Albums => "albums",
            StaffView::Copying => "copying",
            StaffView::Settings => "settings",
            StaffView::Hours => "hours",
            StaffView::Time { .. } => "time",
            StaffView::Clock => "clock",
            StaffView::Machine(MachineView::Menu) => "machine",
            StaffView::Machine(MachineView::Clock) => "date-and-time",
            StaffView::Machine(MachineView::Regions) => "regions",
            StaffView::Machine(MachineView::Zones(_)) => "zones",
            StaffView::Machine(MachineView::SetTime) => "set-time",
            StaffView::Machine(MachineView::Sound) => "sound",
            StaffView::Machine(MachineView::Wifi) => "wifi",
            StaffView::Machine(MachineView::Network(_)) => "network",
            StaffView::Machine(MachineView::Update) => "update",
            StaffView::WakeTest => "wake-test",
            StaffView::Touch => "touch",
            StaffView::People => "people",
            StaffView::Person => "person",
            StaffView::PersonalSettings => "personal-settings",
            StaffView::Visits => "visits",
            StaffView::Emblems => "emblems",
            StaffView::Face(_) => "face",
            StaffView::Copies => "copies",
            StaffView::AlbumsToCopy => "albums-to-copy",
            StaffView::Writing(..) => "writing",
            StaffView::Parcels => "parcels",
            StaffView::Parcel(_) => "parcel",
            StaffView::Status => "status",
            StaffView::Typing(Field::Code | Field::CodeAgain(_) | Field::CodeToErase) => "code",
            StaffView::Typing(_) => "typing",
            StaffView::Question(_) => "question",
        }
    }
}

impl From<StaffAction> for Action {
    fn from(action: StaffAction) -> Action {
        Action::Staff(Payload::new(action))
    }
}

impl From<StaffView> for Action {
    fn from(view: StaffView) -> Action {
        StaffAction::Open(view).into()
    }
}

impl From<MachineView> for Action {
    fn from(view: MachineView) -> Action {
        StaffView::Machine(view).into()
    }
}
