//! Works the real editor. A process can open it only once, so each sitting is a run of this same program.

mod proofs;
mod safety;
mod tour;
mod tutorial;

use rushlight_nav::Vec2;
use rushlight_tests::{
    Campaign, program_path,
    robot::{Robot, drive, drive_start_screen},
};
use std::{env, fs, process::Command};
use walkdir::WalkDir;

/// From the left of a label to its control, in a form.
const FIELD: f32 = 160.0;
const SITTING: &str = "RUSHLIGHT_SITTING";
const FOLDER: &str = "RUSHLIGHT_SITTING_IN";

fn main() {
    if let (Ok(sitting), Some(folder)) = (env::var(SITTING), env::var_os(FOLDER)) {
        let campaign = Campaign::at(folder.into());
        if sitting == "start" {
            return make_a_campaign(&campaign);
        }
        let script = match sitting.as_str() {
            "tutorial" => tutorial::follow,
            "tour" => tour::go_round,
            "dead-end" => proofs::write_and_mend_a_dead_end,
            "until-a-crash" => safety::work_until_a_crash,
            _ => safety::go_on_after_the_crash,
        };
        return drive(&campaign, |robot| script(robot, &campaign));
    }

    let folder = tempfile::tempdir().expect("a folder");
    let campaign = Campaign::at(folder.path().join("my-game"));
    assert_eq!(sit("start", &campaign), Some(0));
    // A campaign from an earlier release has no side doors, and is given them when one is hung.
    let files = WalkDir::new(campaign.root()).into_iter().flatten();
    for file in
        files.filter(|file| file.file_name().to_string_lossy().starts_with("door-iron-side"))
    {
        fs::remove_file(file.path()).expect("a file");
    }
    assert_eq!(sit("tutorial", &campaign), Some(0));
    tutorial::check_where_things_are(&campaign);
    tutorial::play_it_through(&campaign);
    println!("The tutorial can be followed.");

    assert_eq!(sit("tour", &Campaign::made_by(&["new", "."])), Some(0));
    println!("Every node can be added, and an idle editor draws nothing.");

    let campaign = Campaign::made_by(&["new", "."]);
    proofs::prepare(&campaign);
    assert_eq!(sit("dead-end", &campaign), Some(0));
    println!("The editor finds a dead end unasked.");

    let campaign = Campaign::made_by(&["new", "."]);
    safety::prepare(&campaign);
    assert_eq!(sit("until-a-crash", &campaign), Some(safety::CRASH));
    assert_eq!(sit("after-the-crash", &campaign), Some(0));
    safety::check_nothing_is_left(&campaign);
    println!("The editor loses no work.");
}

/// Returns the exit status.
fn sit(sitting: &str, campaign: &Campaign) -> Option<i32> {
    let mut command = Command::new(env::current_exe().expect("the test knows its own path"));
    // The robot reads widgets and never pixels, so Mesa need not draw. That saves most of the time.
    command.env("LP_NO_RAST", "1");
    // A test is not beside `rushlight`, as the editor is.
    command.env("PATH", program_path("rushlight").with_file_name(""));
    command.env(SITTING, sitting).env(FOLDER, campaign.root()).status().expect("it runs").code()
}

fn fill(robot: &Robot, label: &str, text: &str) {
    robot.press_beside(label, FIELD);
    robot.enter(text);
}

fn pick(robot: &Robot, label: &str, choice: &str) {
    robot.press_beside(label, FIELD);
    robot.find("Type to narrow the list");
    robot.enter(choice);
}

/// Turns the wheel over the form on the right until words show there. A positive turn goes up.
fn scroll_to(robot: &Robot, words: &str, turn: f32) {
    robot.scroll_until(Vec2::new(1265.0, 400.0), turn, words);
}

fn make_a_campaign(campaign: &Campaign) {
    let parent = campaign.root().parent().expect("a folder").to_string_lossy();
    let chosen = drive_start_screen(|robot| {
        fill(robot, "in", "somewhere");
        robot.press("Make it");
        robot.find("Give the folder in full");
        fill(robot, "in", &parent);
        robot.press_to_end("Make it");
    });
    assert_eq!(chosen.as_deref(), Some(campaign.root()));
}
