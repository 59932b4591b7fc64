//! Puts the prover's answers in a designer's words, with their files and lines.

use super::{
    ASSUMPTIONS, Answer, EndingProof, PlayerAction, Proof, ProofStep, Verdict,
    board::{Board, Goal, MoveId, To},
};
use rushlight_content::{
    Campaign, Gear, Kind, Loaded, Name, Place, Problem, Ruleset, Settings, Use, template,
};
use rushlight_sim::clock;
use std::collections::{HashMap, HashSet};

pub(super) struct Report<'a> {
    campaign: &'a Campaign,
    board: &'a Board<'a>,
    definitions: Vec<&'a Name>,
    places: HashMap<&'a Name, Use<'a>>,
    proof: Proof,
    unreached: HashSet<Goal>,
}

impl<'a> Report<'a> {
    pub(super) fn new(campaign: &'a Campaign, loaded: &'a Loaded, board: &'a Board) -> Self {
        let definitions = || loaded.uses().filter(|(_, used)| used.is_definition);
        let proof = Proof {
            verdict: Verdict::Proved,
            endings: Vec::new(),
            dead_end: Answer::No,
            problems: Vec::new(),
            undecided: Vec::new(),
            moves_tried: 0,
            assumptions: &ASSUMPTIONS,
        };
        let places = definitions().collect();
        // A campaign need not use all that its ruleset offers.
        let own = definitions()
            .filter(|(name, used)| name.kind != Kind::Item || !Ruleset::holds(used.file));
        let definitions = own.map(|(name, _)| name).collect();
        Self { campaign, board, definitions, places, proof, unreached: HashSet::new() }
    }

    /// Everything that a player should be able to reach. A node comes before its replies.
    pub(super) fn goals(&self) -> Vec<Goal> {
        let campaign = self.campaign;
        let ids = |kind| {
            self.definitions
                .iter()
                .filter(move |name| name.kind == kind)
                .map(|name| name.id.as_str())
        };
        let mut goals =
            Vec::from_iter(campaign.regions().map(|region| Goal::Region(region.id.clone())));
        goals.extend(campaign.settings().endings.keys().cloned().map(Goal::Ending));
        for quest in ids(Kind::Quest).filter_map(|id| campaign.quest(&id.into())) {
            goals.extend(
                quest.stages.keys().map(|stage| Goal::Stage(quest.id.clone(), stage.clone())),
            );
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
        goals.extend(
            ids(Kind::Item).filter(|id| !worn.contains(*id)).map(|id| Goal::Item(id.into())),
        );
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

    pub(super) fn add(&mut self, goal: &Goal, answer: Answer<Vec<MoveId>>) {
        let is_required = matches!(goal, Goal::Ending(_) | Goal::Region(_));
        // The replies of an unreached node are not reported as well.
        let is_implied = match goal {
            Goal::Reply(tree, node, _) => {
                self.unreached.contains(&Goal::Node(tree.clone(), node.clone()))
            }
            _ => false,
        };
        if !matches!(answer, Answer::Yes(_)) && !is_implied {
            let (subject, verb, name, place) = self.describe(goal);
            if answer == Answer::No {
                let problem =
                    self.problem(&name, place.as_ref(), format!("{subject} can never be {verb}"));
                self.proof.problems.push(if is_required { problem } else { problem.as_warning() });
            } else {
                self.proof.undecided.push(format!("whether {subject} can be {verb}"));
                if is_required {
                    self.proof.verdict = Verdict::NotDecided;
                }
            }
            self.unreached.insert(goal.clone());
        }
        if let Goal::Ending(id) = goal {
            let title = self.campaign.settings().endings[id].title.clone();
            let reached = self.steps(answer);
            self.proof.endings.push(EndingProof { id: id.clone(), title, reached });
        }
    }

    /// Whether some ending may be reachable. If none is, there is no point in looking for a dead
    /// end.
    pub(super) fn has_an_ending(&self) -> bool {
        self.proof.endings.iter().any(|ending| ending.reached != Answer::No)
    }

    pub(super) fn finish(mut self, dead_end: Answer<Vec<MoveId>>, moves_tried: usize) -> Proof {
        let origin = match &dead_end {
            Answer::Yes(moves) => {
                moves.iter().rev().find_map(|&id| self.board.moves[id].origin.as_ref())
            }
            _ => None,
        };
        let dead_end = self.steps(dead_end);
        match &dead_end {
            Answer::Yes(steps) => {
                let fatal = steps.last().map_or("the first move", |step| &step.words);
                let message = format!("the player can get stuck, with no ending left, by: {fatal}");
                let problem =
                    origin.map(|(name, place)| self.problem(name, place.as_ref(), message.clone()));
                self.proof
                    .problems
                    .insert(0, problem.unwrap_or(Problem::in_file(Settings::PATH, message)));
            }
            Answer::NotDecided => {
                self.proof.undecided.insert(0, "whether the player can get stuck".to_owned());
                self.proof.verdict = Verdict::NotDecided;
            }
            Answer::No => {}
        }
        let verdict = if self.proof.problems.iter().any(Problem::is_error) {
            Verdict::Failed
        } else {
            self.proof.verdict
        };
        Proof { verdict, dead_end, moves_tried, ..self.proof }
    }

    /// A goal's subject and verb for a message, its record, and its place in that record's file.
    fn describe(&self, goal: &Goal) -> (String, &'static str, Name, Option<Place>) {
        let campaign = self.campaign;
        let nodes = Place::top("nodes");
        match goal {
            Goal::Ending(id) => {
                (format!("the ending `{id}`"), "reached", Name::new(Kind::Ending, id), None)
            }
            Goal::Region(id) => {
                (format!("the region `{id}`"), "reached", Name::new(Kind::Region, id), None)
            }
            Goal::Item(id) => (format!("the item `{id}`"), "had", Name::new(Kind::Item, id), None),
            Goal::Stage(quest, id) => (
                format!("the stage `{id}` of `{quest}`"),
                "reached",
                Name::new(Kind::Quest, quest),
                Some(Place::top("stages").key(id)),
            ),
            Goal::Node(tree, id) => (
                format!("the line `{id}` of `{tree}`"),
                "heard",
                Name::new(Kind::Dialogue, tree),
                campaign.dialogue(tree).map(|tree| tree.place_of(id)),
            ),
            Goal::Reply(tree, id, index) => {
                let text =
                    campaign.dialogue(tree).map_or("", |tree| &tree.nodes[id].replies[*index].text);
                let script = campaign.dialogue(tree).filter(|tree| tree.script.is_some());
                let place = script
                    .map_or(nodes.field(id).field("replies").item(*index), |script| {
                        script.place_of(id)
                    });
                (
                    format!("the reply “{text}”"),
                    "given",
                    Name::new(Kind::Dialogue, tree),
                    Some(place),
                )
            }
        }
    }

    fn problem(&self, name: &Name, place: Option<&Place>, message: String) -> Problem {
        match self.places.get(name) {
            Some(used) => used.problem_at(place.unwrap_or(used.place), message),
            None => Problem::in_file(Settings::PATH, message),
        }
    }

    /// The text to show for a template variable. Only the hero's name is the same in every game, so
    /// the others stay in braces.
    fn value_of(&self, variable: &str) -> String {
        if variable == "hero" {
            self.campaign.settings().hero.name.clone()
        } else {
            format!("{{{variable}}}")
        }
    }

    fn steps(&self, answer: Answer<Vec<MoveId>>) -> Answer<Vec<ProofStep>> {
        let moves = match answer {
            Answer::Yes(moves) => moves,
            Answer::No => return Answer::No,
            Answer::NotDecided => return Answer::NotDecided,
        };
        let mut room = self.board.start.room;
        let mut steps = Vec::<ProofStep>::new();
        for made in moves.into_iter().map(|id| &self.board.moves[id]) {
            if let To::Room(next) = made.to {
                room = next;
            }
            let region = self.board.sites[room].region.clone().unwrap_or_default();
            let Some(action) = made.action.clone() else {
                // A move that the game makes is folded into the player's last step.
                if let Some(step) = steps.last_mut() {
                    step.region = region;
                    step.hours = step.hours.or(made.hours);
                }
                continue;
            };
            let place = made
                .origin
                .as_ref()
                .map(|(name, place)| self.problem(name, place.as_ref(), String::new()));
            let place = place.map(|problem| (problem.file, problem.line));
            let words = match action {
                PlayerAction::Reply { .. } => {
                    template::fill(&made.words, |name| self.value_of(name))
                }
                _ => made.words.clone(),
            };
            steps.push(ProofStep { words, action, region, hours: made.hours, place });
        }
        for step in &mut steps {
            if let Some((from, until)) = step.hours {
                step.words += &format!(", between {} and {}", clock(from), clock(until));
            }
        }
        Answer::Yes(steps)
    }
}
