//! Saves and options behave alike on disk and in a browser's database.

use rushlight_content::{
    Action, Audience, Database, Disk, Mirror, Options, Settings, Slots, Storage, StoredFile, Text,
    parse,
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::SystemTime,
};

#[derive(Clone, Debug, Default)]
struct Shelf(Arc<Mutex<BTreeMap<PathBuf, StoredFile>>>);

impl Database for Shelf {
    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    fn put(&self, path: &Path, file: Option<&StoredFile>) {
        let mut files = self.0.lock().expect("no earlier panic");
        match file {
            Some(file) => files.insert(path.to_owned(), file.clone()),
            None => files.remove(path),
        };
    }
}

impl Shelf {
    /// What a page that has just been opened knows.
    fn visit(&self) -> Arc<dyn Storage> {
        let mirror = Mirror::new(self.clone());
        for (path, file) in self.0.lock().expect("no earlier panic").iter() {
            mirror.learn(path, Some(file.clone()));
        }
        Arc::new(mirror)
    }
}

/// Runs `test` for each kind of storage. Each call of its second argument is a new run of the game.
fn in_each_storage(test: impl Fn(&Path, &dyn Fn() -> Arc<dyn Storage>)) {
    test(tempfile::tempdir().expect("a folder").path(), &|| Arc::new(Disk));
    let shelf = Shelf::default();
    test(Path::new("home"), &|| shelf.visit());
}

fn is_good(text: &Text) -> bool {
    text.as_str().starts_with("good")
}

#[test]
fn a_save_lasts_with_its_picture_and_its_backup() {
    in_each_storage(|folder, open| {
        let slots = || Slots::in_storage(open(), folder, "mill");
        slots().write("Day 1?", "good 1", is_good).unwrap();
        slots().write("Day 1?", "good 2", is_good).unwrap();
        slots().write_picture("Day 1?", b"picture").unwrap();
        assert_eq!(slots().list(), ["Day 1?"]);
        assert_eq!(Slots::in_storage(open(), folder, "other").list(), [""; 0]);
        assert_eq!(slots().picture("Day 1?").unwrap(), b"picture");
        assert!(slots().time_of("Day 1?").is_some() && !slots().has("Day 2"));

        let file = folder.join("mill").join(Slots::file_name_for("Day 1?"));
        assert_eq!(Slots::name_in(&file), "Day 1?");
        open().write(&file, b"spoilt").unwrap();
        let read = |text: &Text| match is_good(text) {
            true => Ok(text.as_str().to_owned()),
            false => Err(text.problem(0..0, "spoilt")),
        };
        let (backup, damage) = slots().read("Day 1?", read).unwrap();
        assert_eq!((backup.as_str(), damage.is_some()), ("good 1", true));

        slots().write("Day 1?", "good 3", is_good).unwrap();
        assert_eq!(slots().read("Day 1?", read).unwrap(), ("good 3".to_owned(), None));
        assert_eq!(open().read(&file.with_extension("unreadable-1"), 100).unwrap(), b"spoilt");
        assert!(open().read(&file, 3).is_err());
    });
}

#[test]
fn options_last() {
    in_each_storage(|folder, open| {
        let path = folder.join("options.ron");
        let mut options = Options::read(&*open(), &path).unwrap();
        options.volume = 0.25;
        options.write(&*open(), &path).unwrap();
        assert_eq!(Options::read(&*open(), &path), Ok(options));
    });
}

#[test]
fn players_have_every_key_but_the_authors_tools() {
    let withheld = |audience: Audience, fields: &str| {
        let text = format!(r#"Campaign(format: 1, title: "T", start: "a", {fields})"#);
        let settings: Settings =
            parse(&Text::decode(Path::new("c"), text.as_bytes()).unwrap()).unwrap();
        let actions = Action::TABLE.iter().map(|&(action, _)| action);
        Vec::from_iter(actions.filter(|&action| !audience.may(action, &settings)))
    };
    assert_eq!(withheld(Audience::Authors, ""), []);
    assert_eq!(withheld(Audience::Players, ""), [Action::Fog, Action::Console, Action::Workings]);
    assert_eq!(
        withheld(Audience::Players, "fog_button: true"),
        [Action::Console, Action::Workings]
    );
}
