//! Several files change together or not at all, whatever stops the writer.

use crate::folder::Folder;
use rushlight_content::{Changes, Transaction, recover};
use std::{
    collections::BTreeMap,
    env, fs,
    io::Read,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};
use walkdir::WalkDir;

const WRITE_IN: &str = "RUSHLIGHT_WRITE_FOR_EVER_IN";
const FILES: usize = 40;

/// Every file and folder, hidden ones too.
fn contents(root: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let entries = WalkDir::new(root).min_depth(1).into_iter().flatten();
    let within = |path: &Path| path.strip_prefix(root).expect("a path inside").to_owned();
    entries.map(|entry| (within(entry.path()), fs::read(entry.path()).ok())).collect()
}

/// Rewrites many files, and moves one between `a` and `b`.
fn version(name: &str) -> Changes {
    let mut changes = Changes::default();
    (0..FILES).for_each(|index| changes.write(format!("data/{index}.ron"), name.repeat(2000)));
    changes.remove(format!("data/{}.ron", if name == "a" { "b" } else { "a" }));
    changes.write(format!("data/{name}.ron"), name);
    changes
}

/// This test's own program, running the test below as the writer.
fn writer(shell_setup: &str, root: &Path) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("{shell_setup} exec \"$0\" --nocapture killed_at_any_moment")])
        .arg(env::current_exe().expect("a path"))
        .env(WRITE_IN, root)
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    command
}

#[cfg(unix)]
#[test]
fn killed_at_any_moment_it_is_all_or_nothing_and_leaves_no_scratch() {
    if let Some(root) = env::var_os(WRITE_IN) {
        for name in ["b", "a"].iter().cycle().take(1000) {
            eprint!(".");
            version(name).commit(Path::new(&root)).unwrap();
        }
        return;
    }
    let folder = Folder::new();
    let root = folder.path("");
    let wholes = ["b", "a"].map(|name| {
        version(name).commit(&root).unwrap();
        contents(&root)
    });
    let mut undone = 0;
    for attempt in 0..400 {
        let mut child = writer("", &root).spawn().unwrap();
        child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        if attempt % 2 == 0 {
            thread::sleep(Duration::from_micros(attempt * 1700));
        } else {
            // The moves take only a moment, so wait for the first.
            let first = || fs::read(root.join("data/0.ron")).unwrap();
            let before = first();
            while first() == before && child.try_wait().unwrap().is_none() {}
        }
        child.kill().unwrap();
        child.wait().unwrap();
        undone += usize::from(recover(&root).unwrap().restored > 0);
        assert!(wholes.contains(&contents(&root)), "attempt {attempt}");
        if undone >= 3 && attempt >= 20 {
            return;
        }
    }
    panic!("only {undone} writers were stopped between two moves");
}

#[cfg(unix)]
#[test]
fn with_no_room_to_write_nothing_changes() {
    let folder = Folder::new();
    let root = folder.path("");
    version("a").commit(&root).unwrap();
    let before = contents(&root);
    // With the signal ignored a write fails, as on a full disk.
    let output = writer("trap '' XFSZ; ulimit -f 1;", &root).output().unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("cannot write the file"),
        "{output:?}"
    );
    assert_eq!(contents(&root), before);
}

#[test]
fn a_move_that_fails_midway_undoes_those_before_it() {
    let folder = Folder::new();
    folder.write("wall", "a file where a folder is needed");
    let before = contents(&folder.path(""));
    let mut changes = Changes::default();
    for path in ["data/world.ron", "new/deep/file.ron", "wall/file.ron"] {
        changes.write(path, "new");
    }
    assert_eq!(changes.commit(&folder.path("")).unwrap_err().file, "wall/file.ron");
    assert_eq!(contents(&folder.path("")), before);
}

#[test]
fn work_in_progress_is_left_alone_and_leaves_nothing_if_it_is_dropped() {
    let folder = Folder::new();
    let root = folder.path("new/campaign");
    let mut transaction = Transaction::begin(&root).unwrap();
    version("a").add_to(&mut transaction).unwrap();
    recover(&root).unwrap();
    assert!(transaction.staging().join("data/a.ron").exists());
    drop(transaction);
    assert!(!folder.path("new").exists());
}

#[test]
fn an_undo_keeps_what_was_edited_since_and_stays_inside_the_campaign() {
    let folder = Folder::new();
    let scratch = "game/.rushlight-writing-x";
    let written = crc32fast::hash(b"new");
    let files =
        ["moved", "edited", "../outside"].map(|file| format!("(\"{file}\", Some({written}))"));
    folder.write(
        &format!("{scratch}/journal.ron"),
        format!("(files: [{}], new_folders: [])", files.join(",")),
    );
    for (file, content) in [("moved", "new"), ("edited", "mine")] {
        folder.write(&format!("{scratch}/old/{file}"), "old");
        folder.write(&format!("game/{file}"), content);
    }
    folder.write("outside", "new");
    let note = recover(&folder.path("game")).unwrap().note().unwrap();
    assert!(note.ends_with("edited was edited since, and is left as it is"), "{note}");
    let read = |file| fs::read_to_string(folder.path(file)).unwrap();
    assert_eq!(["game/moved", "game/edited", "outside"].map(read), ["old", "mine", "new"]);
    assert!(!folder.path(scratch).exists());
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    folder.write("real", "old");
    fs::set_permissions(folder.path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("../real", folder.path("data/link")).unwrap();
    let mut changes = Changes::default();
    changes.write("data/link", "new");
    changes.commit(&folder.path("")).unwrap();
    assert!(folder.path("data/link").is_symlink());
    assert_eq!(fs::read_to_string(folder.path("real")).unwrap(), "new");
    assert_eq!(fs::metadata(folder.path("real")).unwrap().permissions().mode() & 0o777, 0o640);
}
