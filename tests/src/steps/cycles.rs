//! Looks for modules that import each other in a circle.

use crate::{Scenario, repository};
use cucumber::then;
use pathfinding::prelude::strongly_connected_components;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use syn::{ItemMod, ItemUse, UseTree, Visibility, visit::Visit};
use walkdir::WalkDir;

/// The names in a path, from the root of its crate.
type ItemPath = Vec<String>;

/// The paths that one file mentions, as they are typed.
#[derive(Default)]
struct Mentions {
    /// Those that it uses. One that it only passes on, by `pub use`, is not among them.
    used: Vec<ItemPath>,
    /// All that it imports, by the name that each has there.
    imported: BTreeMap<String, ItemPath>,
}

struct Crate(BTreeMap<ItemPath, Mentions>);

#[then("no modules import each other in a circle")]
fn no_circles(_: &mut Scenario) {
    let mut folders =
        ["game", "editor_plugin", "executor"].map(|name| repository().join(name)).to_vec();
    let crates = fs::read_dir(repository().join("crates")).expect("a folder");
    folders.extend(crates.flatten().map(|entry| entry.path()));
    let mut links = 0;
    for folder in folders {
        let source = Crate::read(&folder.join("src"));
        let modules = Vec::from_iter(source.0.keys().cloned());
        links += modules.iter().map(|module| source.needs(module).len()).sum::<usize>();
        let mut circles = strongly_connected_components(&modules, |module| source.needs(module));
        circles.retain(|circle| circle.len() > 1);
        assert!(circles.is_empty(), "in {}: {circles:?}", folder.display());
    }
    assert!(links > 500, "only {links} imports were found");
}

impl Crate {
    fn read(folder: &Path) -> Self {
        let mut modules = BTreeMap::new();
        for file in WalkDir::new(folder).into_iter().flatten() {
            if file.path().extension().is_none_or(|extension| extension != "rs") {
                continue;
            }
            let stem = file.path().strip_prefix(folder).expect("a file inside").with_extension("");
            let mut module =
                Vec::from_iter(stem.iter().map(|name| name.to_string_lossy().into_owned()));
            module.retain(|name| !["mod", "lib"].contains(&name.as_str()));
            if module == ["main"] && !folder.join("lib.rs").exists() {
                module.clear();
            }
            let text = fs::read_to_string(file.path()).expect("a source file");
            let mut mentions = Mentions::default();
            mentions.visit_file(&syn::parse_file(&text).expect("Rust"));
            modules.insert(module, mentions);
        }
        Self(modules)
    }

    /// The other modules whose items `module` uses.
    fn needs(&self, module: &ItemPath) -> BTreeSet<ItemPath> {
        let homes = self.0[module].used.iter().filter_map(|path| self.home(module, path));
        homes.filter(|home| home != module).collect()
    }

    /// The module that defines what `path` means in `module`, unless that is in another crate.
    fn home(&self, module: &ItemPath, path: &[String]) -> Option<ItemPath> {
        let mut home = module.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [home.as_slice(), std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => home.clear(),
                "super" => _ = home.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => home = child,
                _ if index == 0 => return None,
                _ => {
                    return match self.0[&home].imported.get(name) {
                        Some(origin) => self.home(&home, origin),
                        None => Some(home),
                    };
                }
            }
        }
        Some(home)
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &ItemUse) {
        for path in paths_in(&item.tree) {
            if matches!(item.vis, Visibility::Inherited) {
                self.used.push(path.clone());
            }
            self.imported.insert(path[path.len() - 1].clone(), path);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    /// The path in `pub(in path)` uses nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    /// A module that is written inside a file is that file's tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

fn paths_in(tree: &UseTree) -> Vec<ItemPath> {
    match tree {
        UseTree::Path(first) => {
            let rests = paths_in(&first.tree).into_iter();
            rests.map(|rest| [vec![first.ident.to_string()], rest].concat()).collect()
        }
        UseTree::Name(last) => vec![vec![last.ident.to_string()]],
        UseTree::Rename(last) => vec![vec![last.ident.to_string()]],
        UseTree::Glob(_) => vec![vec!["self".to_owned()]],
        UseTree::Group(group) => group.items.iter().flat_map(paths_in).collect(),
    }
}
