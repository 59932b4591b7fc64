//! What the programs remember of scenes from one run to the next.

use super::aside;
use crate::Scenario;
use cucumber::{given, then, when};
use rushlight_content::Campaign;
use rushlight_game::scene::{Library, SceneCache, Scenes};
use rushlight_sim::Layouts;
use rushlight_tests::program;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};
use walkdir::WalkDir;

/// A scene that had to be read again would have its entry written again.
#[then("a second check says the same, and writes nothing in the campaign or the cache")]
fn second_check(scenario: &mut Scenario) {
    let campaign = &scenario.campaign;
    let check = || {
        let mut command = program("rushlight", campaign);
        command.arg("check").current_dir(campaign.root()).output().expect("it runs")
    };
    let own_files = times_of_writing(campaign.root());
    let first = check();
    let entries = times_of_writing(campaign.cache());
    assert!(!entries.is_empty(), "nothing was cached");
    let second = check();
    assert_eq!(second, first);
    assert_eq!(times_of_writing(campaign.root()), own_files);
    assert_eq!(times_of_writing(campaign.cache()), entries);
    scenario.output = Some(second);
}

#[then("each layout comes back from the cache as the engine reads it")]
fn same_layouts(scenario: &mut Scenario) {
    let folder = &scenario.campaign;
    aside(|| {
        let campaign = Campaign::load(folder.root()).campaign.expect("no errors");
        let read_all = |layouts: &dyn Layouts| {
            Vec::from_iter(
                campaign.regions().map(|region| layouts.layout(region).expect("a scene")),
            )
        };
        let cache = || SceneCache::in_folder(folder.root(), Some(folder.cache()));
        read_all(&cache());
        let entries = times_of_writing(folder.cache());
        let library = Library::new(Scenes::open(folder.root()).expect("an engine"));
        assert!(read_all(&cache()) == read_all(&library), "the layouts differ");
        assert!(!entries.is_empty() && times_of_writing(folder.cache()) == entries);
    });
}

#[when("every file of the cache is damaged")]
fn damage(scenario: &mut Scenario) {
    let files = times_of_writing(scenario.campaign.cache());
    assert!(!files.is_empty(), "nothing was cached");
    for (index, file) in files.keys().enumerate() {
        let mut bytes = fs::read(file).expect("a readable file");
        let middle = bytes.len() / 2;
        match index % 3 {
            0 => bytes[middle..].fill(0),
            1 => bytes.truncate(middle),
            _ => bytes.clear(),
        }
        fs::write(file, bytes).expect("a writable file");
    }
}

#[given("the cache cannot be written")]
fn block(scenario: &mut Scenario) {
    // A file in the folder's place stops even a user whom permissions do not.
    fs::write(scenario.campaign.cache().join("rushlight"), "").expect("a writable folder");
}

/// When each file under `folder` was last written.
fn times_of_writing(folder: &Path) -> BTreeMap<PathBuf, SystemTime> {
    let mut times = BTreeMap::new();
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let metadata = entry.metadata().expect("a readable folder");
        if metadata.is_file() {
            times.insert(entry.into_path(), metadata.modified().expect("a time"));
        }
    }
    times
}
