//! Puts the prover's answers in a designer's words, with their files and lines.

use super::{
    answers::{Answers, Found},
    compile::FightOdds,
    limits::Undecided,
    model::{Fight, Goal, Origin},
    odds::PoorOdds,
    proof::{ASSUMPTIONS, Answer, EndingProof, Proof, ProofStep, Verdict},
    search::Context,
    steps,
};
use indexmap::IndexSet;
use rushlight_content::{
    Campaign, Gear, Kind, Loaded, Name, Place, Problem, Ruleset, Settings, Use,
};
use rushlight_sim::Opponent;
use rustc_hash::FxBuildHasher;
use std::collections::{BTreeMap, HashMap, HashSet};

const STUCK: &str = "whether the player can get stuck";

pub(super) struct Report<'a> {
    campaign: &'a Campaign,
    places: HashMap<&'a Name, Use<'a>>,
    /// Everything that a player should be able to reach. A node comes before its replies.
    goals: IndexSet<Goal, FxBuildHasher>,
}

impl<'a> Report<'a> {
    pub(super) fn new(campaign: &'a Campaign, loaded: &'a Loaded) -> Self {
        let definitions = || loaded.uses().filter(|(_, used)| used.is_definition);
        // A campaign need not use all that its ruleset offers.
        let own = definitions()
            .filter(|(name, used)| name.kind != Kind::Item || !Ruleset::holds(used.file));
        let goals = goals(campaign, &Vec::from_iter(own.map(|(name, _)| name)));
        Self { campaign, places: definitions().collect(), goals: goals.into_iter().collect() }
    }

    pub(super) fn asks_about(&self, goal: &Goal) -> bool {
        self.goals.contains(goal)
    }

    /// The proof of one that had to stop before it could ask anything.
    pub(super) fn of_nothing(&self, why: &Undecided, moves_tried: usize) -> Proof {
        let ending = |id: &String| self.ending(id, Answer::NotDecided);
        Proof {
            verdict: Verdict::NotDecided,
            endings: self.campaign.settings().endings.keys().map(ending).collect(),
            dead_end: Answer::NotDecided,
            problems: Vec::new(),
            undecided: vec![format!("whether the game can be finished: {why}")],
            moves_tried,
            assumptions: &ASSUMPTIONS,
        }
    }

    pub(super) fn of(
        &self,
        context: &Context,
        answers: &Answers,
        lost: &BTreeMap<Fight, FightOdds>,
        poor: Result<Vec<PoorOdds>, Undecided>,
    ) -> Proof {
        let mut proof = Proof {
            verdict: Verdict::Proved,
            endings: Vec::new(),
            dead_end: Answer::No,
            problems: Vec::new(),
            undecided: Vec::new(),
            moves_tried: context.effort.moves_tried(),
            assumptions: &ASSUMPTIONS,
        };
        // If something can happen that could change anything, then nothing is surely out of reach.
        let mystery =
            answers.goals.iter().find_map(|(&goal, found)| match &context.model.goals[goal] {
                Goal::Mystery(cause) if !matches!(found, Ok(None)) => {
                    Some(Undecided::HangsOn(cause.clone()))
                }
                _ => None,
            });
        let mut open = Vec::new();
        match (&answers.dead_end, &mystery) {
            _ if self.campaign.settings().endings.is_empty() => {}
            (Err(why), _) | (_, Some(why)) => {
                proof.dead_end = Answer::NotDecided;
                open.push(format!("{STUCK}: {why}"));
            }
            (Ok(_), None) => self.add_dead_end(context, &answers.dead_end, &mut proof),
        }

        let mut unreached = HashSet::new();
        for goal in &self.goals {
            let is_required = matches!(goal, Goal::Ending(_) | Goal::Region(_));
            let found =
                match context.model.goals.get_index_of(goal).map(|id| answers.goals.get(&id)) {
                    Some(Some(found)) => found,
                    Some(None) => continue,
                    None => &Ok(None),
                };
            let why = if let Ok(None) = found { mystery.as_ref() } else { found.as_ref().err() };
            if let Goal::Ending(id) = goal {
                let reached =
                    if why.is_some() { Answer::NotDecided } else { self.steps(context, found) };
                proof.endings.push(self.ending(id, reached));
            }
            if matches!(found, Ok(Some(_))) {
                continue;
            }
            unreached.insert(goal);
            // The replies of an unreached node are not reported as well.
            if matches!(goal, Goal::Reply(tree, node, _) if unreached.contains(&Goal::Node(tree.clone(), node.clone())))
            {
                continue;
            }
            let (subject, verb, origin) = self.describe(goal);
            match why {
                Some(why) if is_required => {
                    open.push(format!("whether {subject} can be {verb}: {why}"))
                }
                Some(why) => {
                    let Problem { file, line, .. } = self.problem(&origin, String::new());
                    proof
                        .undecided
                        .push(format!("whether {subject} can be {verb} ({file}:{line}): {why}"))
                }
                None => {
                    let problem = self.problem(&origin, format!("{subject} can never be {verb}"));
                    proof.problems.push(if is_required { problem } else { problem.as_warning() });
                }
            }
        }

        let hopeless = lost.iter().filter(|(_, odds)| **odds == FightOdds::Hopeless);
        proof.problems.extend(hopeless.map(|(fight, _)| self.hopeless(fight)));
        match poor {
            Ok(poor) => proof.problems.extend(poor.iter().map(|poor| self.poor_odds(poor))),
            Err(why) => open.push(format!("whether the party can win its fights: {why}")),
        }
        if proof.problems.iter().any(Problem::is_error) {
            proof.verdict = Verdict::Failed;
        } else if !open.is_empty() {
            proof.verdict = Verdict::NotDecided;
        }
        // An ending that is in doubt says more than that a dead end is.
        open.sort_by_key(|question| question.starts_with(STUCK));
        proof.undecided.splice(..0, open);
        proof
    }

    fn ending(&self, id: &str, reached: Answer<Vec<ProofStep>>) -> EndingProof {
        EndingProof {
            id: id.to_owned(),
            title: self.campaign.settings().endings[id].title.clone(),
            reached,
        }
    }

    fn add_dead_end(&self, context: &Context, found: &Found, proof: &mut Proof) {
        proof.dead_end = self.steps(context, found);
        let (Ok(Some(game)), Answer::Yes(steps)) = (found, &proof.dead_end) else { return };
        let fatal = steps.last().map_or("the first move", |step| &step.words);
        let message = format!("the player can get stuck, with no ending left, by: {fatal}");
        proof.problems.push(
            match game
                .played
                .iter()
                .rev()
                .find_map(|played| context.label(played.made).origin.as_ref())
            {
                Some(origin) => self.problem(origin, message),
                None => Problem::in_file(Settings::PATH, message),
            },
        );
    }

    fn steps(&self, context: &Context, found: &Found) -> Answer<Vec<ProofStep>> {
        let locate = |origin: &Origin| {
            let problem = self.problem(origin, String::new());
            (problem.file, problem.line)
        };
        match found {
            Ok(Some(game)) => Answer::Yes(steps::write(self.campaign, context, game, locate)),
            Ok(None) => Answer::No,
            Err(_) => Answer::NotDecided,
        }
    }

    fn hopeless(&self, fight: &Fight) -> Problem {
        let name = match fight {
            Fight::Npcs(npcs) => Name::new(Kind::Npc, &npcs[0]),
            Fight::Pack(kind, _) | Fight::Placed(_, _, kind) => Name::new(Kind::Creature, kind),
        };
        let message = format!(
            "the fight with `{}` cannot be won, even by the strongest party that can come to it",
            name.id
        );
        self.problem(&(name, None), message).as_warning()
    }

    fn poor_odds(&self, PoorOdds { foes, ending, level, wins, runs }: &PoorOdds) -> Problem {
        let name = match &foes[0] {
            Opponent::Npc(npc) => Name::new(Kind::Npc, npc),
            Opponent::Creature(kind, _) => Name::new(Kind::Creature, kind),
        };
        let message = format!(
            "the ending `{ending}` needs a fight with `{}`, which the party wins {}% of the time at level {level} ({wins} of {runs} runs)",
            name.id,
            wins * 100 / runs
        );
        self.problem(&(name, None), message).as_warning()
    }

    /// A goal's subject and verb for a message, and where it is written.
    fn describe(&self, goal: &Goal) -> (String, &'static str, Origin) {
        let record = |kind, id: &str| (Name::new(kind, id), None);
        match goal {
            Goal::Ending(id) => (format!("the ending `{id}`"), "reached", record(Kind::Ending, id)),
            Goal::Region(id) => {
                (format!("the region `{id}`"), "reached", record(Kind::Region, id.as_str()))
            }
            Goal::Item(id) => (format!("the item `{id}`"), "had", record(Kind::Item, id.as_str())),
            Goal::Stage(quest, id) => {
                let origin = (Name::new(Kind::Quest, quest), Some(Place::top("stages").key(id)));
                (format!("the stage `{id}` of `{quest}`"), "reached", origin)
            }
            Goal::Node(tree, id) => {
                let place = self.campaign.dialogue(tree).map(|tree| tree.place_of(id));
                (
                    format!("the line `{id}` of `{tree}`"),
                    "heard",
                    (Name::new(Kind::Dialogue, tree), place),
                )
            }
            Goal::Reply(tree, id, index) => {
                let dialogue = self.campaign.dialogue(tree);
                let text = dialogue.map_or("", |tree| &tree.nodes[id].replies[*index].text);
                let place = dialogue.map(|tree| tree.place_of_reply(id, *index));
                (format!("the reply “{text}”"), "given", (Name::new(Kind::Dialogue, tree), place))
            }
            Goal::Mystery(_) => unreachable!("nothing asks about a mystery"),
        }
    }

    fn problem(&self, (name, place): &Origin, message: String) -> Problem {
        match self.places.get(name) {
            Some(used) => used.problem_at(place.as_ref().unwrap_or(used.place), message),
            None => Problem::in_file(Settings::PATH, message),
        }
    }
}

fn goals(campaign: &Campaign, definitions: &[&Name]) -> Vec<Goal> {
    let ids = |kind| {
        definitions.iter().filter(move |name| name.kind == kind).map(|name| name.id.as_str())
    };
    let mut goals =
        Vec::from_iter(campaign.regions().map(|region| Goal::Region(region.id.clone())));
    goals.extend(campaign.settings().endings.keys().cloned().map(Goal::Ending));
    for quest in ids(Kind::Quest).filter_map(|id| campaign.quest(&id.into())) {
        goals.extend(quest.stages.keys().map(|stage| Goal::Stage(quest.id.clone(), stage.clone())));
    }
    // An item may be there only for someone to wear.
    let creatures =
        ids(Kind::Creature).filter_map(|id| Some(&campaign.creature(&id.into())?.equipment));
    let outfits = campaign
        .npcs()
        .map(|npc| &npc.equipment)
        .chain(creatures)
        .chain([&campaign.settings().hero.equipment]);
    let worn = HashSet::<_>::from_iter(
        outfits.flat_map(|outfit| outfit.worn()).map(|(_, gear)| Gear::to_string(gear)),
    );
    goals.extend(ids(Kind::Item).filter(|id| !worn.contains(*id)).map(|id| Goal::Item(id.into())));
    for tree in ids(Kind::Dialogue).filter_map(|id| campaign.dialogue(&id.into())) {
        for (id, node) in &tree.nodes {
            // A script has nodes that only join others.
            if tree.script.is_none() || !node.text.is_empty() {
                goals.push(Goal::Node(tree.id.clone(), id.clone()));
            }
            goals.extend(
                (0..node.replies.len())
                    .map(|index| Goal::Reply(tree.id.clone(), id.clone(), index)),
            );
        }
    }
    goals
}
