//! Tries every command in every state of the real simulation, and compares what that finds with the prover.

use super::{Scenes, messages, proof, random};
use glam::Vec2;
use rushlight_authoring::prove::{Answer, Verdict};
use rushlight_content::{Campaign, Condition};
use rushlight_nav::Rect;
use rushlight_sim::{ActorId, Beginning, Command, Layout, World, rules::conditions};
use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

const CAMPAIGNS: u64 = 150;
/// A campaign with more states than this is passed over, to keep the test quick.
const MOST_STATES: usize = 400;

#[derive(Default)]
struct Truth {
    /// In the words of the prover's problems.
    seen: BTreeSet<String>,
    can_get_stuck: bool,
}

#[test]
fn the_prover_agrees_with_brute_force() {
    let small = Layout { bounds: Rect::new(Vec2::ZERO, Vec2::splat(240.0)), ..Layout::default() };
    let scenes = Scenes::from(random::REGIONS.map(|id| (id.into(), small.clone())));
    let mut verdicts = HashMap::<_, u32>::new();
    for seed in 0..CAMPAIGNS {
        let folder = random::campaign(seed);
        let campaign = Arc::new(Campaign::load(folder.root()).campaign.expect("no errors"));
        let Some(truth) = explore(&campaign, Arc::new(scenes.clone())) else { continue };
        let proof = proof(&folder, scenes.clone());
        let found = messages(&proof);
        let never =
            |subject: &String| found.iter().any(|message| message.starts_with(subject.as_str()));
        for subject in subjects(&campaign) {
            assert_eq!(!never(&subject), truth.seen.contains(&subject), "seed {seed}: {subject}");
        }
        let has_an_ending = truth.seen.iter().any(|subject| subject.contains("ending"));
        assert_eq!(
            matches!(proof.dead_end, Answer::Yes(_)),
            truth.can_get_stuck && has_an_ending,
            "seed {seed}: {:?}",
            proof.dead_end
        );
        assert_eq!(proof.undecided, [""; 0], "seed {seed}");
        *verdicts
            .entry((proof.verdict == Verdict::Proved, truth.can_get_stuck && has_an_ending))
            .or_default() += 1;
    }

    assert!(
        verdicts.len() == 3 && verdicts.values().all(|&count| count >= 5),
        "too little variety: {verdicts:?}"
    );
}

fn subjects(campaign: &Campaign) -> Vec<String> {
    let lines = campaign
        .npcs()
        .flat_map(|npc| ["m", "n"].map(|node| format!("the line `{node}` of `{}`", npc.id)));
    (campaign.regions().map(|region| format!("the region `{}`", region.id)))
        .chain(campaign.settings().endings.keys().map(|id| format!("the ending `{id}`")))
        .chain(["on", "far", "done"].map(|stage| format!("the stage `{stage}`")))
        .chain(lines)
        .collect()
}

fn explore(campaign: &Arc<Campaign>, scenes: Arc<Scenes>) -> Option<Truth> {
    let first = World::new(campaign.clone(), scenes.clone(), Beginning::default()).expect("a game");
    let mut truth = Truth::default();
    let mut known = HashMap::from([(state(&first), 0)]);
    let mut sources = vec![Vec::new()];
    let mut won = Vec::new();
    let mut pending = vec![(0, first)];
    while let Some((from, world)) = pending.pop() {
        truth.seen.extend(sights(&world));
        won.extend(world.is_over().then_some(from));
        for commands in options(&world) {
            let mut next =
                World::load(campaign.clone(), scenes.clone(), Beginning::default(), world.save())
                    .expect("a save");
            if commands.into_iter().all(|command| next.apply(command).is_ok()) {
                // Lines are heard on the way, even into a state that is known.
                truth.seen.extend(sights(&next));
                let to = *known.entry(state(&next)).or_insert_with(|| {
                    pending.push((sources.len(), next));
                    sources.push(Vec::new());
                    sources.len() - 1
                });
                sources[to].push(from);
            }
        }
        (known.len() <= MOST_STATES).then_some(())?;
    }
    let mut safe = BTreeSet::new();
    while let Some(state) = won.pop() {
        won.extend(safe.insert(state).then_some(&sources[state]).into_iter().flatten());
    }
    Some(Truth { can_get_stuck: safe.len() < known.len(), ..truth })
}

fn options(world: &World) -> Vec<Vec<Command>> {
    let single =
        |commands: Vec<Command>| commands.into_iter().map(|command| vec![command]).collect();
    if let Some(prompt) = world.prompt() {
        let numbers = prompt.offers.into_iter().filter_map(|offer| offer.number.ok());
        return single(
            numbers.map(|number| Command::Reply { number }).chain([Command::EndTalk]).collect(),
        );
    }
    if world.shop().is_some() {
        return single(vec![
            Command::Buy { item: "gem".into() },
            Command::Sell { item: "gem".into() },
            Command::CloseShop,
        ]);
    }
    let people = world
        .campaign()
        .npcs()
        .filter(|npc| world.scene().actor(&ActorId::Npc(npc.id.clone())).is_some());
    let journeys = world.scene().exits().map(|(exit, way)| {
        vec![
            Command::Place { actor: ActorId::Hero, x: exit.position.x, y: exit.position.y },
            Command::Travel { connection: way.id.clone() },
        ]
    });
    people.map(|npc| vec![Command::Converse { npc: npc.id.clone() }]).chain(journeys).collect()
}

fn sights(world: &World) -> Vec<String> {
    let story = world.story();
    let nodes =
        world.campaign().npcs().flat_map(|npc| ["m", "n"].map(|node| (npc.id.as_str(), node)));
    let heard = nodes.filter(|&(tree, node)| {
        conditions::holds(world.rules(), story, &Condition::Heard(tree.into(), node.into()))
    });
    (heard.map(|(tree, node)| format!("the line `{node}` of `{tree}`")))
        .chain(
            story
                .quests()
                .iter()
                .flat_map(|(_, stages)| stages)
                .map(|stage| format!("the stage `{stage}`")),
        )
        .chain(story.ending().map(|id| format!("the ending `{id}`")))
        .chain([format!("the region `{}`", world.region())])
        .collect()
}

/// The whole story, but for the counts of visits and the lines heard, of which the generator asks about one each.
fn state(world: &World) -> String {
    let story = format!("{:?}", world.story());
    let before = story.find("visits:").expect("a field");
    let after = story.find("objectives:").expect("a field");
    let replies = world.campaign().dialogues().flat_map(|tree| {
        tree.nodes.iter().flat_map(move |(id, node)| {
            let once = node.replies.iter().enumerate().filter(|(_, reply)| reply.once);
            once.map(move |(index, _)| world.story().times_replied(&tree.id, id, index))
        })
    });
    let spent = Vec::from_iter(replies);
    let asked = [Condition::Visited("b".into()), Condition::Heard("p".into(), "n".into())]
        .map(|asked| conditions::holds(world.rules(), world.story(), &asked));
    let open = (
        world.prompt().map(|prompt| (prompt.dialogue, prompt.node, prompt.only_goes_on)),
        world.shop().map(|trader| &trader.id),
    );
    format!(
        "{} {} {spent:?} {asked:?} {open:?} {}",
        &story[..before],
        &story[after..],
        world.region()
    )
}
