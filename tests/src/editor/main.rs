//! Works the real editor. A process can open it only once, so each sitting is a run of this same program.

mod proofs;
mod safety;
mod tutorial;

use rushlight_tests::{
    Campaign,
    robot::{Robot, drive},
};
use std::{env, process::Command};

/// From the left of a label to its control, in the kit's forms and in the stock inspector.
const FIELD: f32 = 160.0;
const SITTING: &str = "RUSHLIGHT_SITTING";
const FOLDER: &str = "RUSHLIGHT_SITTING_IN";

fn main() {
    if let (Ok(sitting), Some(folder)) = (env::var(SITTING), env::var_os(FOLDER)) {
        let campaign = Campaign::at(folder.into());
        let script = match sitting.as_str() {
            "tutorial" => tutorial::follow,
            "dead-end" => proofs::write_and_mend_a_dead_end,
            "until-a-crash" => safety::work_until_a_crash,
            _ => safety::go_on_after_the_crash,
        };
        return drive(&campaign, |robot| script(robot, &campaign));
    }

    let campaign = Campaign::made_by(&["new", "."]);
    assert_eq!(sit("tutorial", &campaign), Some(0));
    tutorial::meet_the_npc(&campaign);
    println!("The tutorial can be followed.");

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
    command.env(SITTING, sitting).env(FOLDER, campaign.root()).status().expect("it runs").code()
}

fn fill(robot: &Robot, label: &str, text: &str) {
    robot.press_beside(label, FIELD);
    robot.enter(text);
}

fn pick(robot: &Robot, label: &str, choice: &str) {
    robot.press_beside(label, FIELD);
    robot.press(choice);
}
