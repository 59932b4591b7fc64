//! Writes a dead end on disk and mends it, while the editor proves in the background.

use rushlight_tests::{Campaign, robot::Robot};

const TALK_FILE: &str = "data/dialogue/neighbour.yarn";
const TALK: &str = r#"title: Start
---
<<if flag("sulking")>>
    <<clear_flag sulking>>
    Hazel: Hmph.
<<else>>
    Hazel: Shall we call it a day?
    -> Yes, let's.
        <<give apple>>
        <<end home>>
    -> Not with you.
        <<set_flag sulking>>
<<endif>>
===
"#;
/// Without this line Hazel sulks for ever, and only she can end the game.
const FORGIVING: &str = "    <<clear_flag sulking>>\n";
const PLAY: &str = "Play from before the last step";

/// Gives the campaign an ending that can always be reached.
pub(crate) fn prepare(campaign: &Campaign) {
    let ending = r#"start: "start", endings: {"home": (title: "Home", text: "The day is over.")},"#;
    campaign.replace("data/campaign.ron", r#"start: "start","#, ending);
    campaign.write(TALK_FILE, TALK);
}

pub(crate) fn write_and_mend_a_dead_end(robot: &Robot, campaign: &Campaign) {
    robot.press("Proof");
    robot.find("Proved");
    assert!(!robot.shows(PLAY));
    robot.press("Problems");
    robot.find("No problems");

    campaign.replace(TALK_FILE, FORGIVING, "");
    robot.find("Errors: 1");
    robot.find(TALK_FILE);
    assert!(!robot.shows(PLAY), "the Proof tab came to the front by itself");
    robot.press("Proof");
    robot.find("Failed");
    robot.find(PLAY);

    // No proof can run while the script is broken, so the old result must be marked.
    campaign.write(TALK_FILE, &TALK.replace("<<endif>>", ""));
    robot.find("The proof begins when");
    robot.find("Out of date. Failed");

    robot.press("Problems");
    campaign.write(TALK_FILE, TALK);
    robot.find("No problems");
    robot.press("Proof");
    robot.find("Proved");
    assert!(!robot.shows(PLAY));
}
