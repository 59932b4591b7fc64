//! Conversations and cutscenes. It mirrors `rules::dialogue` and `rules::replies`.

use super::{
    builder::Builder,
    checks, conditions,
    debts::Debts,
    effects, formulas,
    sites::{Phase, SiteKey, TalkPoint},
    trade,
};
use crate::prove::{
    action::PlayerAction,
    model::{Board, Debt, Fact, Goal, Label, Number, Origin, SiteId, SiteKind, Step, Test, step},
};
use rushlight_content::{
    Dialogue, DialogueId, Kind, Link, Name, Node, NodeId, Pick, Place, Target, Transfer,
};
use rushlight_sim::rules::{dialogue, replies};
use std::{cmp::Reverse, mem};

/// Each stack of detours has sites of its own, so a deeper one is not followed.
const MOST_DETOURS: usize = 8;

/// Opens a conversation at the first greeting that holds. With none, the party is free.
pub(super) fn begin(
    builder: &mut Builder,
    dialogue: &Dialogue,
    must_stay: bool,
    debts: Debts,
) -> Vec<Step> {
    let point = TalkPoint {
        dialogue: dialogue.id.clone(),
        node: NodeId::default(),
        phase: Phase::Line,
        detours: Vec::new(),
        is_unread: false,
        is_cutscene: false,
        must_stay,
        debts,
    };
    greet(builder, dialogue, &point)
}

/// Adds the moves of one point of a conversation.
pub(super) fn point(builder: &mut Builder, site: SiteId, point: TalkPoint) {
    let dialogue =
        builder.campaign.dialogue(&point.dialogue).expect("a campaign has no broken links");
    let at = At { dialogue, node: &dialogue.nodes[&point.node], point };
    let steps = match at.point.phase {
        Phase::Reading | Phase::Replies => return wait(builder, site, &at),
        Phase::Line => say(builder, &at),
        Phase::Asking => ask(builder, &at),
        Phase::Onward => leave(builder, &at),
    };
    let origin = at.origin(dialogue.place_of(&at.point.node));
    builder.offer(site, Label { origin, ..Label::default() }, Test::TRUE, steps);
}

/// A point of a conversation, with its records.
#[derive(Clone)]
struct At<'a> {
    dialogue: &'a Dialogue,
    node: &'a Node,
    point: TalkPoint,
}

impl At<'_> {
    /// Names one of the node's conditions: its own, then its replies', then its branches'.
    fn holder(&self, index: usize) -> String {
        format!("{} {} {index}", self.point.dialogue, self.point.node)
    }

    fn origin(&self, place: Place) -> Option<Origin> {
        Some((Name::new(Kind::Dialogue, &self.point.dialogue), Some(place)))
    }

    fn spent(&self, index: usize) -> Fact {
        Fact::Spent(self.point.dialogue.clone(), self.point.node.clone(), index)
    }
}

/// Goes on to another phase of the node. Arrivals happen before the player has the next word.
fn go(builder: &mut Builder, point: &TalkPoint, phase: Phase) -> Vec<Step> {
    let mut point = Box::new(TalkPoint { phase, ..point.clone() });
    let has_arrived = point.debts.iter().any(|owed| matches!(owed.debt, Debt::Arrival(_)));
    if has_arrived && matches!(phase, Phase::Reading | Phase::Replies) {
        let debts = mem::take(&mut point.debts);
        return builder.go(SiteKey::Aftermath(debts, Some(point)));
    }
    builder.go(SiteKey::Talk(point))
}

fn greet(builder: &mut Builder, dialogue: &Dialogue, point: &TalkPoint) -> Vec<Step> {
    let mut steps = Vec::new();
    for greeting in &dialogue.start {
        let holds = conditions::allows(builder, greeting.when.as_ref());
        let is_sure = holds == Test::TRUE;
        steps.extend(step::when(holds, enter(builder, dialogue, &greeting.node, point)));
        if is_sure {
            return steps;
        }
    }
    [steps, builder.go_free(point.debts.clone())].concat()
}

/// Goes to a node, and rolls its random numbers.
fn enter(builder: &mut Builder, dialogue: &Dialogue, id: &NodeId, from: &TalkPoint) -> Vec<Step> {
    let mut steps = Vec::new();
    if let Some(node) = dialogue.nodes.get(id).filter(|node| node.script.is_random) {
        builder.rolls.clear();
        for condition in node.conditions() {
            conditions::allows(builder, condition);
        }
        effects::whole(builder, &node.effects, &mut Debts::default());
        for (fact, range) in mem::take(&mut builder.rolls) {
            steps.push(Step::Luck(
                (range.low..=range.high).map(|value| vec![Step::set(fact, value)]).collect(),
            ));
        }
    }
    let point = TalkPoint { dialogue: dialogue.id.clone(), node: id.clone(), ..from.clone() };
    [steps, go(builder, &point, Phase::Line)].concat()
}

fn say(builder: &mut Builder, at: &At) -> Vec<Step> {
    let At { dialogue, node, point } = at;
    let may_be_said = checks::may_hold(builder, &at.holder(0), node.when.as_ref());
    let passed_over = if node.when.is_some() { after_line(builder, at) } else { Vec::new() };
    // A cutscene's lines go on by themselves.
    if point.is_unread && !point.is_cutscene && dialogue::interrupts(node) {
        return step::branch(may_be_said, go(builder, point, Phase::Reading), passed_over);
    }
    let mut after = at.clone();
    let mut said = vec![builder.see(Goal::Node(dialogue.id.clone(), point.node.clone()))];
    if dialogue.title_of(&point.node) == point.node.as_str() {
        said.push(builder.mark(Fact::Heard(dialogue.id.clone(), point.node.clone())));
    }
    said.extend(effects::attempt(builder, &node.effects, &mut after.point.debts));
    after.point.is_cutscene |= !node.directions.is_empty();
    after.point.is_unread |= !node.text.is_empty() && !node.floats;
    after.point.is_unread &= !after.point.is_cutscene;
    said.extend(after_line(builder, &after));
    if node.when.as_ref().is_none_or(|when| when.checks().is_empty()) {
        return step::branch(may_be_said, said, passed_over);
    }
    let rolled =
        checks::settle(builder, &at.holder(0), node.when.as_ref(), said, passed_over.clone());
    step::branch(may_be_said, rolled, passed_over)
}

fn after_line(builder: &mut Builder, at: &At) -> Vec<Step> {
    if at.node.replies.is_empty() {
        go(builder, &at.point, Phase::Onward)
    } else if dialogue::falls_through(at.dialogue, at.node) {
        go(builder, &at.point, Phase::Asking)
    } else {
        await_reply(builder, at)
    }
}

fn ask(builder: &mut Builder, at: &At) -> Vec<Step> {
    let is_any_open =
        Test::any((0..at.node.replies.len()).map(|index| is_open(builder, at, index)));
    let onward =
        if is_any_open == Test::TRUE { Vec::new() } else { go(builder, &at.point, Phase::Onward) };
    step::branch(is_any_open, await_reply(builder, at), onward)
}

fn await_reply(builder: &mut Builder, at: &At) -> Vec<Step> {
    go(builder, &TalkPoint { is_unread: false, ..at.point.clone() }, Phase::Replies)
}

/// The test that a reply can be given.
fn is_open(builder: &mut Builder, at: &At, index: usize) -> Test {
    let reply = &at.node.replies[index];
    let is_spent = if reply.once { builder.is_set(at.spent(index)) } else { Test::FALSE };
    let may_hold = checks::may_hold(builder, &at.holder(1 + index), reply.when.as_ref());
    let certain = replies::certain_effects(builder.campaign, at.dialogue, reply);
    let (can_happen, _) = effects::whole(builder, &certain, &mut Debts::default());
    Test::all([is_spent.not(), may_hold, can_happen])
}

/// Adds what the player can do while the conversation waits.
fn wait(builder: &mut Builder, site: SiteId, at: &At) {
    let point = &at.point;
    if point.is_cutscene {
        builder.describe(site, SiteKind::Paused, Vec::new());
    } else {
        let mut shared = vec![Board::ANY_TIME];
        for owed in point.debts.iter() {
            if let Debt::Shop(trader) = &owed.debt {
                shared.push(trade::wares(builder, trader));
            }
        }
        builder.describe(site, SiteKind::Waiting, shared);
    }
    let origin = at.origin(at.dialogue.place_of(&point.node));
    let go_on = Label { origin: origin.clone(), ..Label::new(PlayerAction::Continue, "Go on") };
    builder.set_prompt(site, &point.dialogue, &point.node);
    if point.phase == Phase::Reading {
        let steps = go(builder, &TalkPoint { is_unread: false, ..point.clone() }, Phase::Line);
        builder.offer(site, go_on, Test::TRUE, steps);
    } else {
        let is_any_open = Test::any(Vec::from_iter(
            (0..at.node.replies.len()).map(|index| offer_reply(builder, site, at, index)),
        ));
        if is_any_open != Test::TRUE {
            let steps = go(builder, point, Phase::Onward);
            builder.offer(site, go_on, is_any_open.not(), steps);
        }
    }
    if !point.must_stay && !point.is_cutscene && at.dialogue.can_leave {
        let steps = builder.go_free(point.debts.clone());
        builder.offer(
            site,
            Label { origin, ..Label::new(PlayerAction::Leave, "Walk away") },
            Test::TRUE,
            steps,
        );
    }
}

/// Adds a reply's move, and returns the test that it can be given.
fn offer_reply(builder: &mut Builder, site: SiteId, at: &At, index: usize) -> Test {
    let reply = &at.node.replies[index];
    let mut after = at.point.clone();
    let mut given =
        vec![builder.see(Goal::Reply(after.dialogue.clone(), after.node.clone(), index))];
    given.extend(effects::whole(builder, &reply.effects, &mut after.debts).1);
    if reply.once {
        given.push(builder.mark(at.spent(index)));
    }
    given.extend(follow(builder, after, (reply.jump.as_ref(), reply.next.as_ref())));
    if reply.when.as_ref().is_some_and(|when| !when.checks().is_empty()) {
        let asked_again = after_line(builder, at);
        given =
            checks::settle(builder, &at.holder(1 + index), reply.when.as_ref(), given, asked_again);
    }
    let place = at.dialogue.place_of_reply(&at.point.node, index);
    let label = Label::new(PlayerAction::Reply { index }, format!("Say “{}”", reply.text));
    let is_open = is_open(builder, at, index);
    builder.offer(site, Label { origin: at.origin(place), ..label }, is_open.clone(), given);
    is_open
}

/// Takes the branch that the game picks or, with none open, the node's own way on.
fn leave(builder: &mut Builder, at: &At) -> Vec<Step> {
    let branches = &at.node.branches;
    let mut preferred = Vec::from_iter(0..branches.len());
    if at.node.pick != Pick::First {
        preferred.sort_by_key(|&index| Reverse(branches[index].weight));
    }
    let mut steps = Vec::new();
    if at.node.pick == Pick::LeastHeard {
        for (position, &index) in preferred.iter().enumerate() {
            let is_next = is_least_heard(builder, at, &preferred, position);
            steps.extend(step::when(is_next, try_branch(builder, at, index)));
        }
    }
    for index in preferred {
        steps.extend(try_branch(builder, at, index));
        if branches[index].when.is_none() && !branches[index].once {
            return steps;
        }
    }
    [steps, transfer(builder, at)].concat()
}

/// Takes a branch if it is open, and otherwise goes on to the steps that follow.
fn try_branch(builder: &mut Builder, at: &At, index: usize) -> Vec<Step> {
    let branch = &at.node.branches[index];
    let number = at.node.replies.len() + index;
    let mut taken = Vec::new();
    if branch.once {
        taken.push(builder.mark(at.spent(number)));
    }
    if at.node.pick == Pick::LeastHeard {
        taken.extend(count_turn(builder, at, index));
    }
    taken.extend(follow(builder, at.point.clone(), (branch.jump.as_ref(), branch.next.as_ref())));
    let rolled =
        checks::settle(builder, &at.holder(1 + number), branch.when.as_ref(), taken, Vec::new());
    step::when(is_spent(builder, at, index).not(), rolled)
}

fn is_spent(builder: &mut Builder, at: &At, branch: usize) -> Test {
    if at.node.branches[branch].once {
        builder.is_set(at.spent(at.node.replies.len() + branch))
    } else {
        Test::FALSE
    }
}

fn turns(builder: &mut Builder, at: &At, branch: usize) -> usize {
    builder.fact(Fact::Turns(at.point.dialogue.clone(), at.point.node.clone(), branch))
}

/// The test that no other open branch comes before the one at `position` of `preferred`.
fn is_least_heard(builder: &mut Builder, at: &At, preferred: &[usize], position: usize) -> Test {
    let own = turns(builder, at, preferred[position]);
    let others = preferred.iter().enumerate().filter(|(other, _)| *other != position);
    Test::all(others.map(|(other, &index)| {
        let holder = at.holder(1 + at.node.replies.len() + index);
        let may_hold = checks::may_hold(builder, &holder, at.node.branches[index].when.as_ref());
        let is_open = is_spent(builder, at, index).not().and(may_hold);
        // Of two that have been taken equally often, the preferred one comes first.
        let behind_by = Number::Constant((other < position).into());
        is_open.not().or(Test::reaches(
            Number::Fact(turns(builder, at, index)),
            Number::Fact(own).plus(behind_by),
        ))
    }))
}

/// Only the differences between branches' counts matter, so a full round takes one off each.
fn count_turn(builder: &mut Builder, at: &At, taken: usize) -> Vec<Step> {
    let counts = Vec::from_iter((0..at.node.branches.len()).map(|index| turns(builder, at, index)));
    let has_had_turn = |(index, &count)| is_spent(builder, at, index).or(Test::is_set(count));
    let is_round_over = Test::all(counts.iter().enumerate().map(has_had_turn));
    let new_round = counts.iter().map(|&count| Step::add(count, -1)).collect();
    [vec![Step::add(counts[taken], 1)], step::when(is_round_over, new_round)].concat()
}

/// Goes where the node itself leads.
fn transfer(builder: &mut Builder, at: &At) -> Vec<Step> {
    let campaign = builder.campaign;
    let mut point = at.point.clone();
    let mut steps = Vec::new();
    let target = match &at.node.script.transfer {
        None => return follow(builder, point, (at.node.jump.as_ref(), at.node.next.as_ref())),
        Some(Transfer::Stop) => {
            return [abandon_detours(builder, &mut point), builder.go_free(point.debts)].concat();
        }
        Some(Transfer::Detour(_)) if point.detours.len() >= MOST_DETOURS => {
            let mystery = Goal::Mystery(format!("detours more than {MOST_DETOURS} deep"));
            return [vec![builder.see(mystery)], builder.go_free(point.debts)].concat();
        }
        Some(Transfer::Detour(target)) => {
            point.detours.push((point.dialogue.clone(), point.node.clone()));
            target
        }
        Some(Transfer::Jump(target)) => {
            steps = abandon_detours(builder, &mut point);
            target
        }
    };
    match target {
        Target::Node(script, title) => {
            if let Some(script) = campaign.find_title(title.as_str(), script) {
                return [steps, enter(builder, script, title, &point)].concat();
            }
        }
        Target::Computed(formula) => {
            for script in campaign.dialogues().filter(|dialogue| dialogue.script.is_some()) {
                let is_meant = |title: &&NodeId| {
                    campaign
                        .find_title(title.as_str(), &at.dialogue.id)
                        .is_some_and(|found| found.id == script.id)
                };
                for title in script.nodes.keys().filter(is_meant) {
                    let is_it = formulas::is_text(builder, formula, title.as_str());
                    steps.extend(step::when(is_it, enter(builder, script, title, &point)));
                }
            }
        }
    }
    [steps, builder.go_free(point.debts)].concat()
}

/// Leaves the present Yarn node, and each that was waiting for it.
fn abandon_detours(builder: &mut Builder, point: &mut TalkPoint) -> Vec<Step> {
    let left = mem::take(&mut point.detours)
        .into_iter()
        .chain([(point.dialogue.clone(), point.node.clone())]);
    left.flat_map(|(dialogue, node)| count_visit(builder, &dialogue, &node)).collect()
}

/// Goes where a link leads. One that leads nowhere ends a detour, or the conversation.
fn follow(builder: &mut Builder, mut point: TalkPoint, link: Link) -> Vec<Step> {
    let campaign = builder.campaign;
    if link == (None, None) {
        let counted = count_visit(builder, &point.dialogue, &point.node);
        let Some(caller) = point.detours.pop() else {
            return [counted, builder.go_free(point.debts)].concat();
        };
        let next = campaign
            .dialogue(&caller.0)
            .and_then(|dialogue| dialogue.nodes[&caller.1].next.as_ref());
        (point.dialogue, point.node) = caller;
        return [counted, follow(builder, point, (None, next))].concat();
    }
    match (campaign.dialogue(link.0.unwrap_or(&point.dialogue)), link.1) {
        (Some(dialogue), Some(node)) => enter(builder, dialogue, node, &point),
        (Some(dialogue), None) => greet(builder, dialogue, &point),
        (None, _) => builder.go_free(point.debts),
    }
}

fn count_visit(builder: &mut Builder, dialogue: &DialogueId, node: &NodeId) -> Vec<Step> {
    let titles = builder
        .campaign
        .dialogue(dialogue)
        .map(|dialogue| dialogue::counted_titles(dialogue, node));
    let count =
        |title: &str| Step::add(builder.fact(Fact::Visits(dialogue.clone(), title.into())), 1);
    titles.unwrap_or_default().into_iter().map(count).collect()
}
