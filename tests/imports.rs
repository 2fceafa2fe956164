//! Imports run one way: down the table in `docs/architecture.md`, and never round among siblings.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// A module or an item, by its names from the top of the crate.
type Name = Vec<String>;

/// The paths that one file mentions, as they are written.
#[derive(Default)]
struct Mentions(Vec<Name>);

impl Mentions {
    fn add_tree(&mut self, above: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [above, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.0.push(with(&name.ident)),
            UseTree::Rename(renamed) => self.0.push(with(&renamed.ident)),
            UseTree::Glob(_) => self.0.push(above.to_vec()),
            UseTree::Group(group) => group.items.iter().for_each(|it| self.add_tree(above, it)),
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.ident == "tests" => {}
            Item::Use(import) => self.add_tree(&[], &import.tree),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

/// Everything of the crate's own that a module's source names through `crate` or `super`.
fn imports(module: &[String], source: &str) -> Vec<Name> {
    let mut mentions = Mentions::default();
    mentions.visit_file(&syn::parse_file(source).unwrap());
    let resolve = |path: Name| match path.iter().take_while(|name| *name == "super").count() {
        0 => (path[0] == "crate").then(|| path[1..].to_vec()),
        ups => Some([&module[..module.len() - ups], &path[ups..]].concat()),
    };
    mentions.0.into_iter().filter_map(resolve).collect()
}

/// The source files under a folder, leaving out tests and their helpers.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let own =
        entries.filter(|path| !path.file_name().unwrap().to_str().unwrap().starts_with("test"));
    own.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Each module of the crate, with its imports.
fn modules() -> BTreeMap<Name, Vec<Name>> {
    let module = |file: PathBuf| {
        let stem = file.with_extension("");
        let names = stem.iter().skip(1).map(|name| name.to_str().unwrap().to_owned());
        let name: Name = names.filter(|name| name != "mod").collect();
        let imports = imports(&name, &fs::read_to_string(file).unwrap());
        (name, imports)
    };
    sources(Path::new("src")).into_iter().map(module).collect()
}

/// The modules that lead back to themselves through their siblings, and those that lead to them.
/// A folder counts as one sibling, which imports whatever its files do.
fn in_loops(modules: &BTreeMap<Name, Vec<Name>>) -> Vec<String> {
    let mut left: BTreeMap<&[String], BTreeSet<&[String]>> = BTreeMap::new();
    for (module, imports) in modules {
        for import in imports {
            let shared = module.iter().zip(import).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (module.get(..=shared), import.get(..=shared)) {
                left.entry(from).or_default().insert(to);
            }
        }
    }
    let is_free =
        |left: &BTreeMap<_, BTreeSet<_>>, name| !left[name].iter().any(|it| left.contains_key(it));
    while let Some(free) = left.keys().copied().find(|name| is_free(&left, *name)) {
        left.remove(free);
    }
    left.keys().map(|name| name.join("::")).collect()
}

#[test]
fn each_module_imports_only_those_below_it_in_the_manual() {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let rows: Vec<&str> = manual.lines().filter_map(|line| line.strip_prefix("| `")).collect();
    let row_of = |module: &str| {
        let names = |row: &&str| row.split(" |").next().unwrap().split('`').any(|it| it == module);
        rows.iter().position(names).unwrap_or_else(|| panic!("the manual lacks `{module}`"))
    };
    for (module, imports) in modules() {
        for import in imports.iter().filter(|import| !import.is_empty() && import[0] != module[0]) {
            assert!(row_of(&import[0]) > row_of(&module[0]), "{module:?} imports {import:?}");
        }
    }
}

#[test]
fn no_module_leads_back_to_itself_through_its_siblings() {
    assert_eq!(in_loops(&modules()), [""; 0]);
}

#[test]
fn a_loop_is_found_however_it_is_written() {
    let loops = |source: &str| {
        let module = |name: &str, source: &str| {
            let name: Name = name.split("::").map(str::to_owned).collect();
            (name.clone(), imports(&name, source))
        };
        in_loops(&[module("top::a", "use super::b::B;"), module("top::b::inner", source)].into())
    };
    for source in [
        "use super::super::a::A;",
        "use crate::top::{c, a::{self, A}};",
        "use crate::{other, top::a as first};",
        "fn f() { crate::top::a::g() }",
        "struct S(Vec<super::super::a::A>);",
    ] {
        assert_eq!(loops(source), ["top::a", "top::b"], "{source}");
    }
    assert_eq!(loops("use super::a::A; mod tests { use crate::top::a; }"), [""; 0]);
}
