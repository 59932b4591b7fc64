//! An export is all or nothing, and replaces only its like.

use crate::{Workshop, files_in};
use rushlight_content::{Audience, Transaction, recover};
use rushlight_export::{ExportError, Target};
use std::{fs, io::Write, path::Path};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).expect("a folder").flatten();
    let mut names = Vec::from_iter(entries.map(|entry| entry.file_name().display().to_string()));
    names.sort();
    names
}

#[test]
fn a_failed_export_leaves_nothing_new_and_keeps_the_last() {
    let workshop = Workshop::with(&[]);
    workshop.export(Target::Linux, "out").unwrap();
    let before = files_in(&workshop.path("out"));
    workshop.write("kit/players/windows/rushlight-player.exe", "no program");
    for out in ["deep/out", "out"] {
        assert!(matches!(workshop.export(Target::Windows, out), Err(ExportError::BadPlayer(..))));
    }
    assert_eq!(names(&workshop.top), ["campaign", "kit", "out"]);
    assert_eq!(names(&workshop.path("campaign")), ["data"]);
    assert_eq!(files_in(&workshop.path("out")), before);
}

#[test]
fn any_export_replaces_any_other_and_leaves_none_of_its_files() {
    let workshop = Workshop::with(&[]);
    for target in Target::ALL.into_iter().chain([Target::Linux]) {
        let fresh = format!("fresh-{target}");
        workshop.export(target, &fresh).unwrap();
        let exported = workshop.export(target, "out").unwrap();
        assert!(workshop.path("out").join(&exported.start).is_file());
        assert_eq!(files_in(&workshop.path("out")), files_in(&workshop.path(&fresh)));
        workshop.write("out/.DS_Store", "left by a file manager");

        workshop.export(target, "out.zip").unwrap();
        let mut zip = ZipArchive::new(fs::File::open(workshop.path("out.zip")).unwrap()).unwrap();
        let mode = zip.by_name(&exported.start).unwrap().unix_mode().unwrap();
        assert_eq!(mode & 0o111 != 0, target != Target::Web);
        zip.extract(workshop.path(&format!("unzipped-{target}"))).unwrap();
        assert_eq!(
            files_in(&workshop.path(&format!("unzipped-{target}"))),
            files_in(&workshop.path(&fresh))
        );
    }
}

#[test]
fn nothing_else_is_ever_replaced() {
    let workshop = Workshop::with(&[]);
    workshop.write("notes/plot.txt", "mine");
    workshop.write("hidden/.git/HEAD", "mine");
    workshop.write("forged/rushlight-export.json", "{}");
    workshop.write("plain", "mine");
    workshop.write("photos.zip", "mine");
    for out in ["notes", "hidden", "forged", "plain", "photos.zip", "kit"] {
        assert!(matches!(workshop.export(Target::Linux, out), Err(ExportError::Taken(_))), "{out}");
    }
    for out in ["campaign", "", "campaign/new/../.."] {
        assert!(
            matches!(workshop.export(Target::Linux, out), Err(ExportError::Around(_))),
            "{out}"
        );
    }
    for out in ["campaign/data/out", "campaign/new/../assets/out.zip"] {
        assert!(
            matches!(workshop.export(Target::Linux, out), Err(ExportError::Inside(_))),
            "{out}"
        );
    }
    assert_eq!(workshop.read("notes/plot.txt"), b"mine");
}

#[test]
fn an_export_that_somebody_has_worked_in_is_kept() {
    let workshop = Workshop::with(&[]);
    for (out, file) in [("a", "data/world.ron"), ("b", "README.txt"), ("c", ".git/HEAD")] {
        workshop.export(Target::Linux, out).unwrap();
        workshop.write(&format!("{out}/{file}"), "mine");
        let error = workshop.export(Target::Linux, out).unwrap_err().to_string();
        assert!(error.starts_with(&format!("`{file}` has been added")), "{error}");
        assert_eq!(workshop.read(&format!("{out}/{file}")), b"mine");
    }

    workshop.export(Target::Linux, "out.zip").unwrap();
    let file = fs::File::options().read(true).write(true).open(workshop.path("out.zip")).unwrap();
    let mut zip = ZipWriter::new_append(file).unwrap();
    zip.start_file("README.txt", SimpleFileOptions::DEFAULT).unwrap();
    zip.write_all(b"mine").unwrap();
    zip.finish().unwrap();
    assert!(matches!(workshop.export(Target::Linux, "out.zip"), Err(ExportError::Edited { .. })));
}

#[test]
fn only_a_playtest_is_for_authors() {
    let workshop = Workshop::with(&[]);
    for (is_playtest, audience) in [(false, Audience::Players), (true, Audience::Authors)] {
        assert_eq!(workshop.export_as(Target::Linux, "out", is_playtest).unwrap().start, "mill");
        assert_eq!(Audience::of(&workshop.path("out")), audience);
    }
}

#[test]
fn the_campaigns_next_command_clears_up_after_a_killed_export() {
    let workshop = Workshop::with(&[]);
    let note = Transaction::begin(&workshop.path("campaign")).unwrap();
    note.also_covers(&workshop.top).unwrap();
    let draft = Transaction::begin(&workshop.top).unwrap();
    for transaction in [note, draft] {
        // A dead program's lock is held by nobody.
        fs::remove_file(transaction.staging().with_file_name("lock")).unwrap();
        std::mem::forget(transaction);
    }
    recover(&workshop.path("campaign")).unwrap();
    assert_eq!(names(&workshop.top), ["campaign", "kit"]);
    assert_eq!(names(&workshop.path("campaign")), ["data"]);
}
