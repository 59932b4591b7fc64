//! What has been spent stays spent, however its file is edited.

use crate::story::Story;
use rushlight_sim::Command;

const PAY: &str = r#"(text: "About my rewrad.", once: true, effects: [Earn(10)])"#;
const ASK: &str = r#"(text: "Who are you?", once: true, effects: [Set("met")])"#;

fn write(story: &mut Story, node: &str, replies: &[&str]) {
    let nodes = format!(r#""{node}": (text: "Yes?", replies: [{}])"#, replies.join(","));
    story.edit("dialogue/ann.ron", &format!(r#"Dialogue(start: "{node}", nodes: {{{nodes}}})"#));
}

fn offers(story: &mut Story) -> Vec<String> {
    story.apply(Command::Converse { npc: "ann".into() });
    story.offers()
}

#[test]
fn no_edit_offers_a_spent_reply_again_in_play_or_after_a_load() {
    let mended = PAY.replace("rewrad", "reward");
    let reworded = PAY.replace("About my rewrad.", "Pay up!");
    let richer = PAY.replace("10", "25");
    let new = r#"(text: "Lovely day.", once: true, effects: [Earn(10)])"#;
    let edits: [(&str, &[&str], &[&str]); 7] = [
        ("a", &[&mended, ASK], &["1 Who are you?"]),
        ("a", &[&reworded, ASK], &["1 Who are you?"]),
        ("a", &[&richer, ASK], &["1 Who are you?"]),
        ("a", &[ASK, &reworded], &["1 Who are you?"]),
        ("a", &[new, &mended, ASK], &["1 Lovely day.", "2 Who are you?"]),
        ("a", &[new, ASK, PAY], &["1 Lovely day.", "2 Who are you?"]),
        ("renamed", &[ASK, &mended], &["1 Who are you?"]),
    ];
    for (node, replies, expected) in edits {
        let mut story = Story::new();
        write(&mut story, "a", &[PAY, ASK]);
        offers(&mut story);
        story.apply(Command::Reply { number: 1 });
        let save = story.world.save().text();
        write(&mut story, node, replies);
        assert_eq!(offers(&mut story), expected);
        story.load(&save);
        assert_eq!(offers(&mut story), expected);
    }
}

#[test]
fn a_spent_reply_that_is_removed_and_put_back_is_still_spent() {
    let mut story = Story::new();
    write(&mut story, "a", &[PAY, ASK]);
    offers(&mut story);
    story.apply(Command::Reply { number: 1 });
    write(&mut story, "a", &[ASK]);
    story.load(&story.world.save().text());
    write(&mut story, "a", &[PAY, ASK]);
    assert_eq!(offers(&mut story), ["1 Who are you?"]);
}

#[test]
fn two_replies_with_the_same_words_are_separate() {
    let mut story = Story::new();
    write(&mut story, "a", &[PAY, PAY]);
    for left in [2, 1] {
        assert_eq!(offers(&mut story).len(), left);
        story.apply(Command::Reply { number: 1 });
        story.load(&story.world.save().text());
    }
    assert_eq!(
        (offers(&mut story), story.world.story().gold()),
        (vec!["1 (Leave.)".to_owned()], 20)
    );
}

#[test]
fn a_completed_objective_stays_so_when_it_is_reworded_and_moved() {
    let mut story = Story::new();
    let world = |objectives: &str| {
        format!(r#"World(regions: [(id: "green", name: "G", objectives: {{{objectives}}})])"#)
    };
    story.edit("world.ron", &world(r#""Get rich": Gold(5)"#));
    story.console("earn 5");
    story.wait(0.1);
    story.console("pay 5");
    let save = story.world.save().text();
    story.edit("world.ron", &world(r#""Grow": Level(2), "Fill a purse": Gold(5)"#));
    story.load(&save);
    let completed = [0, 1].map(|index| story.world.story().has_completed(&"green".into(), index));
    assert_eq!(completed, [false, true]);
}
