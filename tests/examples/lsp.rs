//! Times the problems after a keystroke in the language server, against `check`. `./dev bench lsp` runs it.

use lsp_server::{Message, Notification, Request};
use rushlight_tests::{Campaign, program};
use serde_json::{Value, json};
use std::{
    io::BufReader,
    process::Stdio,
    time::{Duration, Instant},
};

const FILES: usize = 300;
const KEYSTROKES: u32 = 40;

/// Makes a conversation of 100 lines, from its number and an item that it gives.
type Writer = fn(usize, &str) -> String;

fn main() {
    for (extension, write) in [("ron", tree as Writer), ("yarn", script)] {
        let campaign = Campaign::made_by(&["new", "."]);
        for number in 0..FILES {
            campaign
                .write(&format!("data/dialogue/p{number}.{extension}"), &write(number, "apple"));
            let npc = format!("Npc(name: \"Person {number}\", region: \"start\")");
            campaign.write(&format!("data/npcs/p{number}.ron"), &npc);
        }
        let check = (0..5).map(|_| check(&campaign)).min().unwrap_or_default();
        let keystroke = keystroke(&campaign, &format!("data/dialogue/p0.{extension}"), write);
        let ratio = keystroke.div_duration_f64(check);
        println!(
            "30,000 lines of {extension}: {ratio:.2}x the time of check ({keystroke:.1?} and {check:.0?})"
        );
    }
}

fn tree(_: usize, item: &str) -> String {
    let node = |node| {
        format!(
            "\"n{node}\": (\n  text: \"Line {node}.\",\n  replies: [(text: \"Go on.\", next: \"n{}\")],\n),\n",
            node + 1
        )
    };
    let nodes = String::from_iter((0..24).map(node));
    format!(
        "Dialogue(\nstart: \"n0\",\nnodes: {{\n{nodes}\"n24\": (text: \"Bye.\", effects: [Give(\"{item}\")])}})"
    )
}

fn script(number: usize, item: &str) -> String {
    let exchange = |line| {
        format!(
            "Person: Line {line}.\n-> Go on. <<if gold() > {line}>>\n    <<set $met_{number} to true>>\n-> Stop.\n"
        )
    };
    format!("title: Start\n---\n{}<<give {item}>>\n===\n", String::from_iter((0..24).map(exchange)))
}

fn check(campaign: &Campaign) -> Duration {
    let began = Instant::now();
    let output = program("rushlight", campaign).arg("check").current_dir(campaign.root()).output();
    assert!(output.expect("it runs").status.success());
    began.elapsed()
}

/// The mean time from a change to `file` until its problem has come back. Each change misspells an item anew.
fn keystroke(campaign: &Campaign, file: &str, write: Writer) -> Duration {
    let mut server = program("rushlight", campaign);
    let mut server =
        server.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it runs");
    let mut input = server.stdin.take().expect("a pipe");
    let mut output = BufReader::new(server.stdout.take().expect("a pipe"));
    let initialize = Request::new(1.into(), "initialize".to_owned(), json!({ "capabilities": {} }));
    Message::from(initialize).write(&mut input).expect("a server");
    let mut tell = |method: &str, params: Value| {
        Message::from(Notification::new(method.to_owned(), params))
            .write(&mut input)
            .expect("a server");
    };
    let path = campaign.root().join(file);
    let uri =
        format!("file://{}", urlencoding::encode(&path.to_string_lossy()).replace("%2F", "/"));
    tell("initialized", json!({}));
    tell(
        "textDocument/didOpen",
        json!({ "textDocument": { "uri": uri, "languageId": "", "version": 0, "text": "" } }),
    );
    let mut time = |version: u32| {
        let typo = format!("typo{version}x");
        let began = Instant::now();
        let changes = [json!({ "text": write(0, &typo) })];
        tell(
            "textDocument/didChange",
            json!({ "textDocument": { "uri": uri, "version": version }, "contentChanges": changes }),
        );
        let mut next = || Message::read(&mut output).expect("a server").expect("a message");
        while !matches!(next(), Message::Notification(told) if told.params.to_string().contains(&typo))
        {
        }
        began.elapsed()
    };
    // The first loads the campaign, and has its assets checked in the background.
    time(1);
    std::thread::sleep(Duration::from_secs(3));
    let total: Duration = (2..KEYSTROKES + 2).map(time).sum();
    drop(input);
    server.wait().expect("it ends");
    total / KEYSTROKES
}
