//! Starting the programs, and what they answer.

use crate::{
    Scenario,
    executor::{Executor, list},
    program, repository,
};
use cucumber::{given, then, when};
use rushlight_tests::{as_player, program_path};
use serde_json::{Value, json};

#[given("the game is running")]
#[when("the game is started again")]
fn start(scenario: &mut Scenario) {
    start_with(scenario, String::new());
}

#[given(expr = "the game is running with {string}")]
#[when(expr = "the game is started with {string}")]
fn start_with(scenario: &mut Scenario, flags: String) {
    let flags: Vec<_> = flags.split_whitespace().chain(["--paused"]).collect();
    scenario.game = None;
    scenario.game = Some(Executor::start(&scenario.campaign, &flags));
}

#[given("the game is at its opening scene")]
fn start_watching(scenario: &mut Scenario) {
    scenario.game = Some(Executor::start_watching(&scenario.campaign, &["--paused"]));
}

#[when(expr = "I run {string}")]
fn run(scenario: &mut Scenario, line: String) {
    run_with_input(scenario, line, String::new());
}

#[when(expr = "I run {string} and answer {string}")]
fn run_with_input(scenario: &mut Scenario, line: String, answers: String) {
    scenario.campaign.write("answers.txt", &answers.replace(' ', "\n"));
    let input =
        std::fs::File::open(scenario.campaign.root().join("answers.txt")).expect("a readable file");
    let mut words = line.split_whitespace();
    let mut command = program(words.next().expect("a program's name"), &scenario.campaign);
    let output = command.args(words).stdin(input).current_dir(scenario.campaign.root()).output();
    scenario.output = Some(output.expect("the program runs"));
}

#[when(expr = "Neovim follows {string}")]
fn run_neovim(scenario: &mut Scenario, script: String) {
    let mut neovim = as_player("nvim".as_ref(), &scenario.campaign);
    neovim
        .args(["--headless", "--clean", "-n", "-S"])
        .arg(repository().join("tests/lsp").join(script));
    neovim.env("RUSHLIGHT", program_path("rushlight")).current_dir(scenario.campaign.root());
    let output = neovim.output().expect("Neovim is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[then(expr = "it exits with {int} and says {string}")]
fn exits(scenario: &mut Scenario, status: i32, words: String) {
    let output = scenario.output.as_ref().expect("an earlier step runs a program");
    let said = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(
        said.contains(&words) && output.status.code() == Some(status),
        "{}: {said}",
        output.status
    );
}

#[then(expr = "a request with the header {string} set to {string} is refused")]
fn refused(scenario: &mut Scenario, name: String, value: String) {
    let game = scenario.game();
    let (status, _) = game.try_post("/step", &json!({ "seconds": 1 }), &[(&name, &value)]);
    assert_eq!((status, &game.state()["seconds"]), (403, &json!(0.0)));
}

#[when(expr = "I press {string}")]
fn press(scenario: &mut Scenario, key: String) {
    scenario.game().post("/user_input/key", json!({ "key": key }));
}

#[when(regex = r#"^I (shift-)?click on "(.+)"$"#)]
fn click_on(scenario: &mut Scenario, shift: String, name: String) {
    scenario
        .game()
        .post("/user_input/click_object", json!({ "name": name, "shift": !shift.is_empty() }));
}

#[when(expr = "I type {string} in the console")]
fn console(scenario: &mut Scenario, line: String) {
    press(scenario, "Backquote".to_owned());
    type_line(scenario, line);
    press(scenario, "Escape".to_owned());
}

#[when(expr = "I type {string} and Enter")]
fn type_line(scenario: &mut Scenario, line: String) {
    scenario.game().post("/user_input/text", json!({ "text": line + "\n" }));
}

#[when(regex = "^I send (.+)$")]
fn send(scenario: &mut Scenario, command: String) {
    scenario.game().act(serde_json::from_str(&command).expect("JSON"));
}

#[then(regex = "^the state's (\\S+) is (.+)$")]
fn state_is(scenario: &mut Scenario, path: String, expected: String) {
    let expected: Value = serde_json::from_str(&expected).expect("JSON");
    scenario.game().state_when(|state| state.pointer(&format!("/{path}")) == Some(&expected));
}

#[then(regex = "^the events include (.+)$")]
fn event(scenario: &mut Scenario, expected: String) {
    let expected: Value = serde_json::from_str(&expected).expect("JSON");
    scenario.game().state_when(|state| list(&state["events"]).contains(&expected));
}

#[when(expr = "{float} second(s) pass(es)")]
fn wait(scenario: &mut Scenario, seconds: f32) {
    scenario.game().step(seconds);
}

#[when(expr = "the game in {string} is started")]
fn start_in(scenario: &mut Scenario, folder: String) {
    let mut command = program("executor", &scenario.campaign);
    command.arg("-C").arg(scenario.campaign.root().join(folder)).args([
        "--control",
        "0",
        "--paused",
    ]);
    scenario.game = None;
    scenario.game = Some(Executor::run(&mut command));
}

/// With no `name`, the one that is offered stays.
#[when(expr = "I save the game as {string}")]
fn save_as(scenario: &mut Scenario, name: String) {
    press(scenario, "Escape".to_owned());
    click_on(scenario, String::new(), "save".to_owned());
    type_line(scenario, name);
}

#[when(expr = "I erase {int} letters, and type {string} and Enter")]
fn retype(scenario: &mut Scenario, count: usize, line: String) {
    (0..count).for_each(|_| press(scenario, "Backspace".to_owned()));
    type_line(scenario, line);
}

#[then(expr = "the saves are {string}")]
fn saves(scenario: &mut Scenario, expected: String) {
    let state = scenario.game().state();
    let mut names = Vec::from_iter(list(&state["saves"]).iter().filter_map(Value::as_str));
    names.sort_unstable();
    assert_eq!(names.join(", "), expected);
}
