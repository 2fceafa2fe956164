//! Parcels from strangers, and restores that are cut short.

use std::collections::BTreeMap;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::drive::write_file;
use super::*;
use crate::picture::testing::{write_folder, write_zip};
use crate::store::restore::{self, Part};
use crate::store::tests::STEPS_LEFT;
use crate::store::{Places, Presence, Store};

const BACKUP: &str = r#"{"format": "parlour", "version": 1, "kind": "backup",
    "folders": {"desktop": "/a", "kiosk": "/a/kiosk", "pictures": "/b"}}"#;

type Files = BTreeMap<String, Vec<u8>>;

fn files(list: &[(&str, &str)]) -> Files {
    list.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect()
}

fn files_in(top: &Path, folder: &Path) -> Files {
    let mut all = Files::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        match fs::read(&path) {
            Ok(bytes) => {
                drop(all.insert(path.strip_prefix(top).unwrap().display().to_string(), bytes))
            }
            Err(_) => all.extend(files_in(top, &path)),
        }
    }
    all
}

struct Machine(TempDir);

impl Machine {
    fn with(files: Files) -> Machine {
        let home = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap();
        write_folder(home.path(), files);
        Machine(home)
    }

    fn places(&self) -> Places {
        let [config, data, cache] = ["config", "data", "cache"].map(|it| self.0.path().join(it));
        Places { config, data, cache }
    }

    fn pictures(&self) -> PathBuf {
        self.0.path().join("Pictures")
    }

    fn files(&self) -> Files {
        files_in(self.0.path(), self.0.path())
    }

    fn back_up(&self, file: &Path) {
        write_plan(file, &backup(&self.places(), &Part::ALL, Some(&self.pictures())).unwrap())
            .unwrap();
    }

    fn restore(&self, file: &Path, is_at_screen: bool) -> Result<(), ParcelError> {
        let (parcel, store) = (Parcel::open(file)?, Store::open_in(self.0.path(), false, drop));
        let parts = parcel.parts(&Part::ALL)?;
        let stage =
            stage_backup(&parcel, &parts, &store, &self.pictures(), is_at_screen, &|_| true)?;
        stage.commit(&self.pictures())?;
        Ok(restore::finish(&self.places()).map(drop)?)
    }
}

fn lived_in(word: &str) -> Files {
    let title = format!("title = '{word}'");
    let own = [format!("data/{word}.json"), format!("data/kiosk/photos/{word}.jpg")];
    let person = "data/kiosk/people/0123456789abcdef/photos/a.jpg";
    let settings = ["config/settings.toml", "config/staff.toml"];
    files(
        &[&*own[0], &own[1], person, "data/spider/a", settings[0], settings[1]]
            .map(|name| (name, &*title)),
    )
}

#[test]
fn a_restore_is_all_or_nothing_wherever_the_power_is_cut() {
    let (stick, mut wanted) = (TempDir::new().unwrap(), lived_in("new"));
    let file = stick.path().join("a.parlour");
    wanted.extend(files(&[("Pictures/a.jpg", "a"), ("Pictures/a.txt", "Edith")]));
    Machine::with(wanted.clone()).back_up(&file);
    let stays = files(&[
        ("Pictures/mine.jpg", "b"),
        ("data/window.json", "c"),
        ("data/kiosk/config-1.toml", "d"),
    ]);
    wanted.extend(stays.clone());
    let before = Files::from_iter(lived_in("old").into_iter().chain(stays));
    let mut endings = Vec::new();
    for steps in 0.. {
        let machine = Machine::with(before.clone());
        let cut_after = |steps, work: &dyn Fn()| {
            STEPS_LEFT.set(steps);
            let is_cut = panic::catch_unwind(AssertUnwindSafe(work)).is_err();
            STEPS_LEFT.set(usize::MAX);
            is_cut
        };
        let is_cut = cut_after(steps, &|| machine.restore(&file, false).unwrap());
        // The power fails again during the next start.
        cut_after(steps % 4, &|| drop(restore::finish(&machine.places())));
        restore::finish(&machine.places()).unwrap();
        let after = machine.files();
        assert!(after == before || after == wanted, "after {steps} steps: {:?}", after.keys());
        endings.push(after == wanted);
        if !is_cut {
            break;
        }
    }
    assert!(endings.is_sorted() && !endings[0] && endings.len() > 12, "{endings:?}");
}

#[test]
fn a_strangers_backup_writes_nothing_outside_its_folders_and_opens_no_folder_to_visitors() {
    let (stick, machine) = (TempDir::new().unwrap(), Machine::with(Files::new()));
    let file = stick.path().join("a.parlour");
    let staff =
        "folders = ['/home']\ntitle = 'Oak'\n[kiosk]\nexit_code = '1'\nsticks = '/'\nidle = 60\n";
    write_zip(
        &file,
        files(&[
            ("manifest.json", BACKUP),
            ("kiosk/staff.toml", staff),
            ("desktop/../../../outside", "x"),
            ("/etc/parlour/kiosk.toml", "x"),
            ("desktop/kiosk/notes.jsonl", "x"),
            ("desktop/.restore/ready", "x"),
            ("kiosk/config-1.toml", "x"),
            ("pictures/.bashrc", "x"),
            ("pictures/run.desktop", "x"),
        ]),
    );
    let settings = |machine: &Machine| {
        String::from_utf8(machine.files().remove("config/staff.toml").unwrap()).unwrap()
    };
    machine.restore(&file, false).unwrap();
    assert_eq!(Vec::from_iter(machine.files().keys()), ["config/staff.toml", "data/outside"]);
    assert_eq!(settings(&machine), "title = 'Oak'\n[kiosk]\nexit_code = '1'\nidle = 60\n");

    // A machine keeps its own code. Staff at the screen keep the one that they have just used.
    let locked = Machine::with(files(&[("config/staff.toml", "kiosk.exit_code = '2580'")]));
    locked.restore(&file, false).unwrap();
    assert!(settings(&locked).contains("2580"));
    let by_touch = Machine::with(Files::new());
    by_touch.restore(&file, true).unwrap();
    assert!(!settings(&by_touch).contains("exit_code"));
}

#[test]
fn a_file_that_is_no_parcel_is_refused_with_its_cause() {
    let stick = TempDir::new().unwrap();
    let file = stick.path().join("a.parlour");
    let album = r#"{"format": "parlour", "version": 1, "kind": "album", "pictures": [{"file": "a"}, {"file": "a"}]}"#;
    for (manifest, cause) in [
        ("{}", "not a file that Parlour"),
        (&BACKUP.replace("1,", "2,").replace("backup", "suitcase"), "newer Parlour"),
        (&BACKUP.replace("backup", "suitcase"), "damaged"),
        (album, "picture is missing"),
        (&(" ".repeat(33 << 20) + BACKUP), "too large"),
    ] {
        write_zip(&file, files(&[("manifest.json", manifest), ("a", "")]));
        let error = Parcel::open(&file).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_damaged_backup_restores_whole_or_changes_nothing() {
    let (stick, wanted, before) = (TempDir::new().unwrap(), lived_in("new"), lived_in("old"));
    let file = stick.path().join("a.parlour");
    Machine::with(wanted.clone()).back_up(&file);
    let (whole, mut random, mut refused) =
        (fs::read(&file).unwrap(), Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for round in 0..400 {
        let (mut bytes, place) = (whole.clone(), random.random_range(0..whole.len()));
        match round % 4 {
            0 => bytes.truncate(place),
            _ => bytes[place] ^= 1 << random.random_range(0..8),
        }
        fs::write(&file, bytes).unwrap();
        let machine = Machine::with(before.clone());
        let outcome = machine.restore(&file, false);
        refused += usize::from(outcome.is_err());
        assert!(
            machine.files() == *(if outcome.is_ok() { &wanted } else { &before }),
            "round {round}: {outcome:?}"
        );
    }
    assert!(refused > 200, "{refused}");
}

#[test]
fn a_file_gets_its_name_only_once_it_reads_back_the_same() {
    let stick = TempDir::new().unwrap();
    let file = stick.path().join("a.parlour");
    fs::write(&file, "earlier").unwrap();
    let fill = |output: &mut dyn std::io::Write| Ok(output.write_all(&[1; 1 << 20])?);
    let spoil = |_| fs::write(stick.path().join("a.parlour.part"), [0; 1 << 20]).is_ok();
    assert_eq!(write_file(&file, 1, &fill, &spoil), Err(ParcelError::NotVerified));
    assert_eq!(write_file(&file, 1, &fill, &|_| false), Err(ParcelError::Cancelled));
    assert_eq!(write_file(&file, u64::MAX, &fill, &|_| true), Err(ParcelError::NoRoom));
    assert_eq!(files_in(stick.path(), stick.path()), files(&[("a.parlour", "earlier")]));
    let drive = Drive { folder: stick.path().into(), is_stick: true };
    assert_eq!(
        [drive.free_name("a", "parlour"), drive.free_name("../Zoë: ?", "csv")],
        ["a (2).parlour", "Zoë.csv"]
    );
}

#[test]
fn nothing_is_restored_while_another_parlour_runs() {
    let machine = Machine::with(lived_in("old"));
    let [first, second] = [(); 2].map(|()| Presence::enter(&machine.places()));
    assert_eq!([first.alone(|| ()), second.alone(|| ())], [None, None]);
    drop(second);
    assert_eq!(first.alone(|| ()), Some(()));
}
