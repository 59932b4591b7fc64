//! How loading grows with the amount of Yarn, and what one saved file costs beside RON.

use rushlight_content::{Campaign, LiveCampaign, write_atomically};
use std::{
    error::Error,
    path::Path,
    thread,
    time::{Duration, Instant},
};

/// Each file has a hundred lines of text: ten to a node.
fn script(file: usize, greeting: &str) -> String {
    let node = |number: usize| {
        let title = if number == 0 { "Start".to_owned() } else { format!("Part{file}_{number}") };
        let next =
            if number == 9 { "stop".to_owned() } else { format!("jump Part{file}_{}", number + 1) };
        format!(
            "title: {title}\n---\nAnn: {greeting}, {{hero()}}.\n<<if $met{file} and gold() >= 5>>\n    Ann: [b]You[/b] again.\n<<endif>>\n\
            -> Go on.\n    <<set $met{file} to true>>\n    <<{next}>>\n===\n"
        )
    };
    (0..10).map(node).collect()
}

fn tree(greeting: &str) -> String {
    let node = |number: usize| {
        let next = if number == 9 { String::new() } else { format!(r#"next: "{}""#, number + 1) };
        format!(
            r#""{number}": (text: "{greeting}, {{hero}}.", replies: [(text: "Go on.", when: Gold(5), {next})]),"#
        )
    };
    format!(r#"Dialogue(start: "0", nodes: {{{}}})"#, String::from_iter((0..10).map(node)))
}

fn write_campaign(root: &Path, lines: usize) -> Result<(), Box<dyn Error>> {
    write_atomically(
        &root.join("data/campaign.ron"),
        r#"Campaign(format: 1, title: "", start: "a")"#,
    )?;
    write_atomically(&root.join("data/world.ron"), r#"World(regions: [(id: "a", name: "")])"#)?;
    write_atomically(&root.join("data/dialogue/tree.ron"), tree("Hello"))?;
    for file in 0..lines / 100 {
        write_atomically(&root.join(format!("data/dialogue/{file}.yarn")), script(file, "Hello"))?;
    }
    Ok(())
}

fn median_millis(mut measure: impl FnMut(usize)) -> f64 {
    let mut times = Vec::from_iter((0..11).map(|round| {
        let began = Instant::now();
        measure(round);
        began.elapsed().as_secs_f64() * 1e3
    }));
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() -> Result<(), Box<dyn Error>> {
    let [small, large] = [tempfile::tempdir()?, tempfile::tempdir()?];
    write_campaign(small.path(), 3000)?;
    write_campaign(large.path(), 30_000)?;
    let load = |root: &Path| median_millis(|_| assert_eq!(Campaign::load(root).problems, []));
    // The two take turns, so that a busy moment on the machine slows both alike.
    let mut rounds = [(); 5].map(|()| (load(small.path()), load(large.path())));
    rounds.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
    let (few, many) = rounds[rounds.len() / 2];
    println!("30,000 lines load in {many:.0} ms, {:.1}x the time of 3,000", many / few);

    let mut live = LiveCampaign::open(large.path());
    let mut save = |file: &str, text: &dyn Fn(&str) -> String| {
        median_millis(|round| {
            let path = large.path().join("data/dialogue").join(file);
            write_atomically(&path, text(&format!("Hello {round}"))).expect("a writable file");
            while live.poll().is_none() {
                thread::sleep(Duration::from_millis(1));
            }
        })
    };
    let ron = save("tree.ron", &tree);
    let yarn = save("0.yarn", &|greeting| script(0, greeting));
    println!(
        "Among them, a saved script is in play after {yarn:.0} ms, {:.2}x the time of RON",
        yarn / ron
    );
    Ok(())
}
