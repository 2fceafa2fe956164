//! Checks the direction of imports. A module may import only those below it in the table in
//! `docs/architecture.md`, and there may be no cycle between files or between folders at any depth.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Item, Token, UseTree, Visibility};

/// The path of a module or an item, split into its segments.
type Name = Vec<String>;

/// The paths that one source file mentions, as written and not yet resolved.
#[derive(Default)]
struct Source {
    /// Every path that the file uses, except in its re-exports.
    paths: Vec<Name>,
    /// For each name that the file re-exports, the path behind it.
    exports: BTreeMap<String, Name>,
}

/// The paths that a `use` names, each with the name that it is given.
fn leaves(above: &[String], tree: &UseTree) -> Vec<(String, Name)> {
    let with = |name: &syn::Ident| [above, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&with(&path.ident), &path.tree),
        UseTree::Name(name) => vec![(name.ident.to_string(), with(&name.ident))],
        UseTree::Rename(renamed) => vec![(renamed.rename.to_string(), with(&renamed.ident))],
        UseTree::Glob(_) => vec![("*".to_owned(), above.to_vec())],
        UseTree::Group(group) => group.items.iter().flat_map(|it| leaves(above, it)).collect(),
    }
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.ident == "tests" => {}
            Item::Use(import) if matches!(import.vis, Visibility::Inherited) => {
                self.paths.extend(leaves(&[], &import.tree).into_iter().map(|(_, path)| path))
            }
            Item::Use(export) => self.exports.extend(leaves(&[], &export.tree)),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths
                .push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// Looks inside the macros that take a list of expressions, such as `vec!` and `format!`.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }
}

/// The crate's modules.
struct Crate(BTreeMap<Name, Source>);

impl Crate {
    /// Takes each module's name, such as `a::b`, and its code.
    fn parse(modules: impl IntoIterator<Item = (String, String)>) -> Crate {
        let parse = |(name, code): (String, String)| {
            let mut source = Source::default();
            source.visit_file(&syn::parse_file(&code).unwrap());
            (name.split("::").map(str::to_owned).collect(), source)
        };
        Crate(modules.into_iter().map(parse).collect())
    }

    fn read() -> Crate {
        Crate::parse(files(Path::new("src")).into_iter().map(|file| {
            let name = file.with_extension("").display().to_string().replace('/', "::");
            let name = name.trim_start_matches("src::").trim_end_matches("::mod").to_owned();
            (name, fs::read_to_string(file).unwrap())
        }))
    }

    /// The module that defines what `path` names in `module`. It follows re-exports, so that a
    /// loop cannot hide behind one. Returns `None` for anything outside the crate.
    fn definer(&self, module: &[String], path: &[String]) -> Option<Name> {
        let (mut at, mut rest) = (module.to_vec(), path);
        while let [name, after @ ..] = rest {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            let export = self.0.get(&at).and_then(|source| source.exports.get(name));
            match (name.as_str(), export) {
                ("crate", _) => at.clear(),
                ("super", _) => _ = at.pop(),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => at = child,
                _ if rest.len() == path.len() && export.is_none() => return None,
                // A macro is exported by its own name alone, as in `pub(crate) use name;`.
                (_, Some(behind)) if behind.len() == 1 => break,
                (_, Some(behind)) => return self.definer(&at, &[behind, after].concat()),
                (_, None) => break,
            }
            rest = after;
        }
        Some(at).filter(|at| !at.is_empty())
    }

    /// Each pair of a module and another whose code it uses.
    fn imports(&self) -> BTreeSet<(&Name, Name)> {
        let mut all = BTreeSet::new();
        for (module, source) in &self.0 {
            let used = source.paths.iter().filter_map(|path| self.definer(module, path));
            all.extend(used.filter(|other| other != module).map(|other| (module, other)));
        }
        all
    }

    /// The files and folders that are in a loop of imports, or between two loops. Within a folder,
    /// each file, each inner folder as a whole, and the folder's `mod.rs` count as one member each.
    fn loops(&self) -> Vec<String> {
        let member = |name: &Name, depth: usize| match name.get(..=depth) {
            Some(member) => member.join("::"),
            None => format!("{}::mod", name.join("::")),
        };
        let mut edges = BTreeSet::new();
        for (from, to) in self.imports() {
            let depth = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            edges.insert((member(from, depth), member(&to, depth)));
        }
        // Repeatedly remove the imports that cannot be in a cycle: those from a member that nothing
        // imports, and those to a member that imports nothing.
        loop {
            let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
            let count = edges.len();
            edges.retain(|(from, to)| ends.contains(from) && starts.contains(to));
            if edges.len() == count {
                return starts.into_iter().collect();
            }
        }
    }
}

/// The source files under a folder, leaving out tests and their helpers.
fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let own =
        entries.filter(|path| !path.file_name().unwrap().to_str().unwrap().starts_with("test"));
    own.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn each_module_imports_only_those_below_it_in_the_manual() {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let rows: Vec<&str> = manual.lines().filter_map(|line| line.strip_prefix("| `")).collect();
    let row_of = |module: &str| {
        let names = |row: &&str| row.split(" |").next().unwrap().split('`').any(|it| it == module);
        rows.iter().position(names).unwrap_or_else(|| panic!("the manual lacks `{module}`"))
    };
    for (module, import) in Crate::read().imports().iter().filter(|(a, b)| a[0] != b[0]) {
        assert!(row_of(&import[0]) > row_of(&module[0]), "{module:?} imports {import:?}");
    }
}

#[test]
fn no_module_leads_back_to_itself_through_its_siblings() {
    assert_eq!(Crate::read().loops(), [""; 0]);
}

#[test]
fn only_the_list_of_games_imports_a_game() {
    let code = Crate::read();
    let is_game = |name: &&Name| {
        let folder = Path::new("src").join(name.join("/"));
        fs::read_to_string(folder.join("mod.rs")).is_ok_and(|it| it.contains("static DEFINITION"))
    };
    let games: Vec<&Name> = code.0.keys().filter(is_game).collect();
    assert!(games.len() >= 2);
    for (module, import) in code.imports() {
        let Some(game) = games.iter().find(|game| import.starts_with(game)) else { continue };
        // Code outside `games` may import the puzzle, because choosing a picture starts it.
        let may_know_it = module[0] == "bench" || (game[1] == "puzzle" && module[0] != "games");
        let is_own = module.starts_with(game) || *module == ["games", "list"];
        assert!(may_know_it || is_own, "{module:?} imports {import:?}");
    }
}

fn loops(modules: &[(&str, &str)]) -> Vec<String> {
    Crate::parse(modules.iter().map(|&(name, code)| (name.to_owned(), code.to_owned()))).loops()
}

#[test]
fn a_loop_is_found_however_it_is_written() {
    let loops = |source: &str| {
        let top = ("top", "pub use a::A as Exported;");
        loops(&[top, ("top::a", "use super::b::B;"), ("top::b", ""), ("top::b::inner", source)])
    };
    for source in [
        "use super::super::a::A;",
        "use crate::top::{c, a::{self, A}};",
        "use crate::{other, top::a as first};",
        "fn f() { crate::top::a::g() }",
        "struct S(Vec<super::super::a::A>);",
        "use crate::top::Exported;",
        "fn f() { vec![crate::top::a::g()]; }",
    ] {
        assert_eq!(loops(source), ["top::a", "top::b"], "{source}");
    }
    assert_eq!(loops("use super::a::A; mod tests { use crate::top::a; }"), [""; 0]);
}

#[test]
fn a_loop_is_found_between_deep_folders_and_between_a_folder_and_its_own_files() {
    let folders =
        ["a", "a::b", "a::b::c", "a::b::d", "a::b::c::x", "a::b::d::y"].map(|it| (it, ""));
    let files = [
        ("a::b::c::x::one", "use crate::a::b::d::y::Y;"),
        ("a::b::d::two", "use super::super::c::C;"),
    ];
    assert_eq!(loops(&[&folders[..], &files].concat()), ["a::b::c", "a::b::d"]);

    let child = ("a::child", "use super::Parent; pub struct Child;");
    assert_eq!(loops(&[("a", "struct Parent(child::Child);"), child]), ["a::child", "a::mod"]);
    assert_eq!(loops(&[("a", "pub use child::Child; struct Parent;"), child]), [""; 0]);
}
