//! A live campaign under real saves.

use crate::folder::{Folder, TALK, talk};
use rushlight_content::LiveCampaign;
use std::{fs, thread::sleep, time::Duration};

const POLL: Duration = Duration::from_millis(5);

fn open(folder: &Folder) -> LiveCampaign {
    LiveCampaign::open(&folder.path("").canonicalize().expect("a folder"))
}

#[track_caller]
fn poll_until(live: &mut LiveCampaign, is_done: impl Fn(&LiveCampaign) -> bool) {
    let arrived = (0..4000).any(|_| {
        sleep(POLL);
        live.poll();
        is_done(live)
    });
    assert!(arrived, "nothing arrived; problems: {:?}", live.problems());
}

fn idle(live: &mut LiveCampaign) {
    for _ in 0..60 {
        sleep(POLL);
        live.poll();
    }
}

fn greeting(live: &LiveCampaign) -> Option<&str> {
    Some(&live.campaign()?.dialogue(&"ann".into())?.nodes["greet"].text)
}

#[test]
fn one_edit_is_one_reload() {
    let folder = Folder::new();
    let mut live = open(&folder);
    folder.write(TALK, talk("Well met."));
    poll_until(&mut live, |live| greeting(live) == Some("Well met."));
    idle(&mut live);
    assert_eq!(live.revision(), 1);
}

#[test]
fn saves_by_rename_all_arrive_and_scratch_files_are_never_parsed() {
    let folder = Folder::new();
    let mut live = open(&folder);
    for scratch in
        [".ann.ron.swp", "ann.ron~", "ann.ron.bak", ".#ann.ron", "#ann.ron#", "._ann.ron"]
    {
        folder.write(&format!("data/dialogue/{scratch}"), "not RON");
    }
    for save in 1..=5 {
        folder.write("data/dialogue/ann.ron.tmp", talk(&save.to_string()));
        fs::rename(folder.path("data/dialogue/ann.ron.tmp"), folder.path(TALK)).unwrap();
        poll_until(&mut live, |live| greeting(live) == Some(&save.to_string()));
    }
    assert_eq!((live.revision(), live.problems()), (5, &[][..]));
}

#[test]
fn a_broken_save_keeps_the_last_good_content() {
    let folder = Folder::new();
    let mut live = open(&folder);
    folder.write(TALK, &talk("Half")[..40]);
    poll_until(&mut live, |live| !live.problems().is_empty());
    assert_eq!((greeting(&live), live.revision()), (Some("Hello."), 0));
    folder.write(TALK, talk("Whole."));
    poll_until(&mut live, |live| live.problems().is_empty());
    assert_eq!((greeting(&live), live.revision()), (Some("Whole."), 1));
}

#[test]
fn an_error_from_the_start_clears_without_a_restart() {
    let folder = Folder::new();
    folder.write(TALK, "Dialogue(");
    let mut live = open(&folder);
    assert!(live.campaign().is_none() && live.problems().len() == 1);
    folder.write(TALK, talk("Mended."));
    poll_until(&mut live, |live| greeting(live) == Some("Mended."));
    assert_eq!(live.problems(), []);
}

#[test]
fn the_data_folder_can_be_replaced_whole() {
    let folder = Folder::new();
    let other = Folder::new();
    let mut live = open(&folder);
    other.write(TALK, talk("Swapped."));
    fs::remove_dir_all(folder.path("data")).unwrap();
    fs::rename(other.path("data"), folder.path("data")).unwrap();
    poll_until(&mut live, |live| greeting(live) == Some("Swapped."));
    folder.write(TALK, talk("And edited."));
    poll_until(&mut live, |live| greeting(live) == Some("And edited."));
}

#[test]
fn a_file_that_is_gone_for_a_moment_is_never_missed_and_one_that_stays_gone_is() {
    let folder = Folder::new();
    let mut live = open(&folder);
    fs::remove_file(folder.path(TALK)).unwrap();
    poll_until(&mut live, |live| !live.changed().is_empty());
    assert_eq!(greeting(&live), Some("Hello."));
    folder.write(TALK, talk("Back."));
    poll_until(&mut live, |live| greeting(live) == Some("Back."));
    assert_eq!(live.revision(), 1);
    fs::remove_file(folder.path(TALK)).unwrap();
    poll_until(&mut live, |live| greeting(live).is_none());
}

#[cfg(unix)]
#[test]
fn a_file_behind_a_link_reloads() {
    let folder = Folder::new();
    let other = Folder::new();
    fs::remove_file(folder.path(TALK)).unwrap();
    std::os::unix::fs::symlink(other.path(TALK), folder.path(TALK)).unwrap();
    let mut live = open(&folder);
    other.write(TALK, talk("From afar."));
    poll_until(&mut live, |live| greeting(live) == Some("From afar."));
}
