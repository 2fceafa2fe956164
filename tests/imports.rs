//! Imports run one way: down the table in `docs/architecture.md`, and never round among siblings.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The source files under a folder, leaving out tests and their helpers.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let own = entries.filter(|path| !stem(path).starts_with("test"));
    own.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().to_owned()
}

/// Each name that follows `prefix` in a file.
fn names_after(prefix: &str, file: &Path) -> BTreeSet<String> {
    let name = |rest: &str| rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    fs::read_to_string(file).unwrap().split(prefix).skip(1).map(name).collect()
}

#[test]
fn each_module_imports_only_those_below_it_in_the_manual() {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let rows: Vec<&str> = manual.lines().filter_map(|line| line.strip_prefix("| `")).collect();
    let row_of = |module: &str| {
        let names = |row: &&str| row.split(" |").next().unwrap().split('`').any(|it| it == module);
        rows.iter().position(names).unwrap_or_else(|| panic!("the manual lacks `{module}`"))
    };
    for file in sources(Path::new("src")) {
        let module = stem(Path::new(file.iter().nth(1).unwrap()));
        for used in names_after("crate::", &file).into_iter().filter(|used| *used != module) {
            assert!(row_of(&used) > row_of(&module), "{} imports {used}", file.display());
        }
    }
}

#[test]
fn no_file_leads_back_to_itself_through_its_siblings() {
    let siblings = |file: &PathBuf| -> Vec<PathBuf> {
        let names = names_after("use super::", file).into_iter();
        names.map(|name| file.with_file_name(name + ".rs")).collect()
    };
    let mut left: BTreeMap<PathBuf, Vec<PathBuf>> =
        sources(Path::new("src")).into_iter().map(|file| (file.clone(), siblings(&file))).collect();
    assert!(left.values().flatten().any(|used| left.contains_key(used)));
    while let Some(free) =
        left.keys().find(|file| !left[*file].iter().any(|it| left.contains_key(it)))
    {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "there is a loop among {:?}", left.keys());
}
