//! Turns a script's statements into a dialogue's nodes.
//!
//! Statements are compiled in order. The links that lead on from what has been compiled so far are
//! kept as loose ends, and the next node to be made is joined to them all. An end that is still loose
//! when its Yarn node is over leads nowhere, which returns from a detour or ends the conversation.

use super::{
    fault::{ScriptFault, fault},
    lowering::Lowering,
    project::Project,
    syntax::{Block, Destination, Expr, ExprKind, Gate, Line, Passage, Script, Step, StepKind},
    templates::template,
    vocabulary::KitCommand,
};
use crate::{
    Branch, Condition, Dialogue, DialogueId, Effect, Expression, Greeting, Kind, Locked, Name,
    Node, NodeId, Operator, Pick, Place, Reply, ScriptFile, Statement, Target, Text, Transfer,
    language::text_id,
    survey::{Role, Survey},
};
use indexmap::IndexMap;
use std::{collections::HashMap, mem};

/// Each hint compares against every name, so a flood of faults would take quadratic time.
const MOST_FAULTS: usize = 50;

/// The text of a line of nothing but markup, which is still a line.
const BLANK_LINE: &str = "[i][/i]";

/// A link that has yet to be given a node to lead to. Each holds its node's index.
#[derive(Clone, Copy, PartialEq)]
enum LooseEnd {
    Next(usize),
    Reply(usize, usize),
    Branch(usize, usize),
}

struct Compiler<'a> {
    lowering: Lowering<'a>,
    file: &'a Text,
    text: &'a str,
    nodes: IndexMap<NodeId, Node>,
    ends: Vec<LooseEnd>,
    /// The id of the first node of the Yarn node in hand, and how many it has had.
    title: String,
    count: usize,
    is_tracked: bool,
    pick: Pick,
    /// How many lines have had each id that is made from the words.
    untagged: HashMap<String, usize>,
}

pub(crate) fn compile(
    id: &DialogueId,
    text: &Text,
    script: &Script,
    project: &Project,
) -> (Dialogue, Survey) {
    let has_tag = |name: &str| script.tags.iter().any(|tag| tag.text == name);
    let own_pick = [("saliency:first", Pick::First), ("saliency:best", Pick::Best)]
        .into_iter()
        .find(|(tag, _)| has_tag(tag));
    let mut compiler = Compiler {
        lowering: Lowering::new(project, id),
        file: text,
        text: text.as_str(),
        nodes: IndexMap::new(),
        ends: Vec::new(),
        title: String::new(),
        count: 0,
        is_tracked: true,
        pick: project.pick.or(own_pick.map(|(_, pick)| pick)).unwrap_or(Pick::LeastHeard),
        untagged: HashMap::new(),
    };
    let mut declared = Vec::new();
    for declaration in &script.declarations {
        let name = &declaration.name;
        compiler.lowering.mention_variable(Role::Sets, name);
        match compiler.lowering.formula(&declaration.value, project.types.variables.get(&name.text))
        {
            Ok(Expression::Value(value)) if !project.smart_variables.contains_key(&name.text) => {
                declared.push((name.text.clone(), value));
            }
            Ok(_) => {}
            Err(fault) => compiler.report(fault),
        }
    }
    for (index, passage) in script.passages.iter().enumerate() {
        compiler.passage(passage, index);
    }
    let Compiler { lowering: Lowering { mut survey, .. }, nodes, .. } = compiler;
    survey.mention(Role::Defines, Name::new(Kind::Dialogue, id), Place::of_span(&(0..0)));
    let start = if nodes.contains_key(Dialogue::START) {
        Dialogue::START
    } else {
        &script.passages[0].title.text
    };
    let dialogue = Dialogue {
        id: id.clone(),
        title: None,
        start: vec![Greeting { when: None, node: start.into() }],
        nodes,
        can_leave: !has_tag("cannot_leave"),
        script: Some(ScriptFile { path: text.path().to_owned(), declared }),
    };
    dialogue
        .warn_of_farming(&mut survey, |index| Place::of_span(&dialogue.nodes[index].script.span));
    list_texts(&dialogue, &mut survey);
    (dialogue, survey)
}

/// Lists what a player reads of the script's lines and options.
fn list_texts(dialogue: &Dialogue, survey: &mut Survey) {
    for (id, node) in &dialogue.nodes {
        if node.text != BLANK_LINE {
            survey.shows(text_id::line(dialogue, id, 0), &node.text, dialogue.place_of(id));
        }
        for (index, reply) in node.replies.iter().enumerate() {
            let place = Place::of_span(&reply.span);
            if reply.locked == Locked::Greyed {
                survey.shows_lack(reply.when.as_ref(), &place);
            }
            survey.shows(text_id::reply(dialogue, id, index), &reply.text, place);
        }
    }
}

impl Compiler<'_> {
    fn report(&mut self, ScriptFault { span, message, help }: ScriptFault) {
        self.lowering.survey.error(Place::of_span(&span), message).help = help;
    }

    fn passage(&mut self, passage: &Passage, index: usize) {
        let title = &passage.title;
        let name = Name::within(Kind::Node, self.lowering.dialogue, &title.text);
        self.lowering.mention(Role::Repeats, name, &title.span);
        self.ends.clear();
        self.title = title.text.clone();
        self.count = 0;
        self.is_tracked = passage.is_tracked;
        if !passage.when.is_empty() {
            // The node of the group's title picks one of its members.
            let hub = self.nodes.get_index_of(title.text.as_str());
            let hub =
                hub.unwrap_or_else(|| self.add(Node { pick: self.pick, ..Node::default() }, 0));
            self.ends.clear();
            if let Err(fault) = self.branch(hub, &passage.when, &passage.body, None) {
                self.report(fault);
            }
            let subtitle = passage.subtitle.as_ref().map(|subtitle| subtitle.text.clone());
            self.title = format!("{}.{}", title.text, subtitle.unwrap_or(index.to_string()));
            self.count = 0;
        }
        self.block(&passage.body);
        if self.count == 0 {
            self.add(Node::default(), 0);
        }
    }

    fn block(&mut self, block: &Block) {
        for step in block {
            if self.lowering.survey.faults.len() >= MOST_FAULTS {
                return;
            }
            let before = self.lowering.random_count;
            let first = self.nodes.len().saturating_sub(1);
            if let Err(fault) = self.step(step) {
                self.report(fault);
            }
            if self.lowering.random_count != before {
                for (_, node) in &mut self.nodes[first..] {
                    node.script.is_random = true;
                }
            }
        }
    }

    /// Adds a node after the loose ends, and makes its own `next` the only one.
    fn add(&mut self, mut node: Node, line_number: usize) -> usize {
        let id = if self.count == 0 {
            self.title.clone()
        } else {
            format!("{}~{}", self.title, self.count)
        };
        let id = NodeId::from(id.as_str());
        self.count += 1;
        for end in mem::take(&mut self.ends) {
            let link = match end {
                LooseEnd::Next(node) => &mut self.nodes[node].next,
                LooseEnd::Reply(node, index) => &mut self.nodes[node].replies[index].next,
                LooseEnd::Branch(node, index) => &mut self.nodes[node].branches[index].next,
            };
            *link = Some(id.clone());
        }
        node.script.line_number = line_number;
        let start = self.file.offset(line_number, 1);
        let row = self.text[start..].lines().next().unwrap_or_default();
        node.script.span = start + row.len() - row.trim_start().len()..start + row.len();
        node.script.is_untracked = !self.is_tracked;
        let (index, _) = self.nodes.insert_full(id, node);
        self.ends.push(LooseEnd::Next(index));
        index
    }

    /// The last node, if it is the only way here and does nothing after its line and its effects.
    fn plain_last_node(&mut self) -> Option<(usize, &mut Node)> {
        let index =
            self.nodes.len().checked_sub(1).filter(|&last| self.ends == [LooseEnd::Next(last)])?;
        let node = &mut self.nodes[index];
        let is_plain = node.when.is_none()
            && node.replies.is_empty()
            && node.branches.is_empty()
            && node.directions.is_empty()
            && node.script.transfer.is_none();
        if is_plain { Some((index, node)) } else { None }
    }

    fn step(&mut self, step: &Step) -> Result<(), ScriptFault> {
        let number = step.line_number;
        match &step.kind {
            StepKind::Line(line) if line.gate.once => {
                let hub = self.add(Node::default(), number);
                self.ends.clear();
                self.branch(hub, std::slice::from_ref(&line.gate), &Block::new(), Some(line))?;
                self.line(line, None)?;
                self.ends.push(LooseEnd::Next(hub));
            }
            StepKind::Line(line) => {
                let when = self.gate_condition(std::slice::from_ref(&line.gate))?;
                self.line(line, when)?;
            }
            StepKind::Options(options) => self.options(options, number)?,
            StepKind::LineGroup(items) => {
                let arms = items.iter().map(|(line, block)| (&line.gate, Some(line), block));
                self.arms(arms.collect(), self.pick, number)?;
            }
            StepKind::Clauses(clauses) => {
                self.arms(
                    clauses.iter().map(|(gate, block)| (gate, None, block)).collect(),
                    Pick::First,
                    number,
                )?;
            }
            StepKind::Set(name, value) => {
                let effect = self.lowering.assignment(name, value)?;
                self.effect(effect, number);
            }
            StepKind::Call(call) => {
                let call = self.lowering.formula(call, None)?;
                self.effect(Effect::Script(Statement::Call(call)), number);
            }
            StepKind::Command(_) => match self.command(step)? {
                KitCommand::Effect(effect) => self.effect(effect, number),
                KitCommand::Direction(direction) => {
                    self.add(Node { directions: vec![direction], ..Node::default() }, number);
                }
            },
            StepKind::Together(block) if self.lowering.project.types.is_loose => self.block(block),
            StepKind::Together(block) => {
                let mut node = Node::default();
                for step in block {
                    let KitCommand::Direction(direction) = self.command(step)? else {
                        return Err(fault(
                            &step.span,
                            "only a cutscene's directions can happen together",
                        ));
                    };
                    node.directions.push(direction);
                }
                self.add(node, number);
            }
            StepKind::Jump(destination) => {
                let target = self.target(destination)?;
                self.transfer(Some(Transfer::Jump(target)), number);
                self.ends.clear();
            }
            StepKind::Detour(destination) => {
                let target = self.target(destination)?;
                self.transfer(Some(Transfer::Detour(target)), number);
            }
            StepKind::Stop => {
                self.transfer(Some(Transfer::Stop), number);
                self.ends.clear();
            }
            StepKind::Return => {
                self.transfer(None, number);
                self.ends.clear();
            }
        }
        Ok(())
    }

    fn transfer(&mut self, transfer: Option<Transfer>, line_number: usize) {
        let index = self.add(Node::default(), line_number);
        self.nodes[index].script.transfer = transfer;
    }

    fn target(&mut self, destination: &Destination) -> Result<Target, ScriptFault> {
        Ok(match destination {
            Destination::Title(title) => {
                let (dialogue, node) = self.lowering.find_title(&title.text, &title.span)?;
                Target::Node(dialogue, node)
            }
            Destination::Computed(title) => Target::Computed(self.lowering.formula(title, None)?),
        })
    }

    fn command(&mut self, step: &Step) -> Result<KitCommand, ScriptFault> {
        let StepKind::Command(parts) = &step.kind else {
            return Err(fault(&step.span, "only a cutscene's directions can happen together"));
        };
        let inside = self.text[step.span.start + 2..step.span.end].trim_start();
        self.lowering.command(parts, step.span.end - inside.len(), &step.span)
    }

    /// Commands that follow one another are one list, and so happen whole or not at all.
    fn effect(&mut self, effect: Effect, line_number: usize) {
        match self.plain_last_node() {
            Some((_, node)) if node.text.is_empty() && !node.effects.is_empty() => {
                node.effects.push(effect)
            }
            _ => _ = self.add(Node { effects: vec![effect], ..Node::default() }, line_number),
        }
    }

    fn line(&mut self, line: &Line, when: Option<Condition>) -> Result<(), ScriptFault> {
        let mut node = Node { when, floats: line.has_tag("float"), ..Node::default() };
        let speaker = line.speaker.as_deref().unwrap_or_default();
        let speaker = template(&mut self.lowering, speaker, &mut node.script.values)?;
        if !speaker.is_empty() && self.text[line.span.clone()].starts_with(&speaker) {
            let span = line.span.start..line.span.start + speaker.len();
            self.lowering.mention(
                Role::Repeats,
                Name::new(Kind::Npc, speaker.to_lowercase()),
                &span,
            );
        }
        node.speaker = Some(speaker);
        node.text = template(&mut self.lowering, &line.parts, &mut node.script.values)?;
        if node.text.is_empty() {
            node.text = BLANK_LINE.to_owned();
        }
        node.script.line_id = Some(self.line_id(line));
        node.script.words = Some(line.span.clone());
        self.add(node, line.line_number);
        Ok(())
    }

    /// The id in the line's tag or, with none, one that is made from its script and its words.
    fn line_id(&mut self, line: &Line) -> String {
        if let Some(id) = line.tag("line").or(line.tag("shadow")) {
            return id.to_owned();
        }
        let typed = format!("{} {}", self.lowering.dialogue, &self.text[line.span.clone()]);
        let repeats = self.untagged.entry(typed.clone()).or_default();
        *repeats += 1;
        let checksum = crc32fast::hash(format!("{typed} {repeats}").as_bytes());
        let stem = String::from_iter(
            self.lowering.dialogue.as_str().chars().filter(|letter| letter.is_alphanumeric()),
        );
        format!("{stem}-{checksum:08x}")
    }

    fn options(
        &mut self,
        options: &[(Line, Block)],
        line_number: usize,
    ) -> Result<(), ScriptFault> {
        let hub = match self.plain_last_node() {
            Some((index, node)) if !node.floats && !node.text.is_empty() => index,
            _ => self.add(Node::default(), line_number),
        };
        // The hub's own `next` is taken when no option can be.
        let mut ends = vec![LooseEnd::Next(hub)];
        for (line, block) in options {
            let mut reply =
                Reply { once: line.gate.once, span: line.span.clone(), ..Reply::default() };
            reply.text = template(&mut self.lowering, &line.parts, &mut reply.values)?;
            reply.line_id = line.tag("line").or(line.tag("shadow")).map(str::to_owned);
            reply.when = self.gate_condition(std::slice::from_ref(&line.gate))?;
            reply.locked = if line.has_tag("greyed") { Locked::Greyed } else { Locked::Hidden };
            reply.leads_to = self.opening_words(block);
            self.ends = vec![LooseEnd::Reply(hub, self.nodes[hub].replies.len())];
            self.nodes[hub].replies.push(reply);
            self.block(block);
            ends.append(&mut self.ends);
        }
        self.ends = ends;
        Ok(())
    }

    /// Compiles a choice that the game makes between blocks, each of which may begin with a line.
    fn arms(
        &mut self,
        arms: Vec<(&Gate, Option<&Line>, &Block)>,
        pick: Pick,
        line_number: usize,
    ) -> Result<(), ScriptFault> {
        let hub = self.add(Node { pick, ..Node::default() }, line_number);
        let mut ends = mem::take(&mut self.ends);
        for (gate, line, block) in arms {
            self.branch(hub, std::slice::from_ref(gate), block, line)?;
            if let Some(line) = line {
                self.line(line, None)?;
            }
            self.block(block);
            ends.append(&mut self.ends);
        }
        self.ends = ends;
        Ok(())
    }

    /// Adds a branch to `hub`, as a loose end. It leads to `line`, if there is one, and then to `block`.
    fn branch(
        &mut self,
        hub: usize,
        gates: &[Gate],
        block: &Block,
        line: Option<&Line>,
    ) -> Result<(), ScriptFault> {
        let before = self.lowering.random_count;
        let complexity =
            |gate: &Gate| u32::from(gate.once) + gate.condition.as_ref().map_or(0, count_tests);
        let own_words = line.map_or("", |line| &self.text[line.span.clone()]);
        let branch = Branch {
            when: self.gate_condition(gates)?,
            once: gates.iter().any(|gate| gate.once),
            weight: gates.iter().map(complexity).sum(),
            leads_to: format!("{own_words} {}", self.opening_words(block)),
            ..Branch::default()
        };
        let node = &mut self.nodes[hub];
        node.script.is_random |= self.lowering.random_count != before;
        self.ends.push(LooseEnd::Branch(hub, node.branches.len()));
        node.branches.push(branch);
        Ok(())
    }

    /// How a block begins, as it is typed. A save recognises a link by this, since its node's id may change.
    fn opening_words(&self, block: &Block) -> String {
        let typed = |step: &Step| match &step.kind {
            StepKind::Line(line) => &self.text[line.span.clone()],
            _ => &self.text[step.span.clone()],
        };
        Vec::from_iter(block.iter().take(3).map(typed)).join(" ")
    }

    fn gate_condition(&mut self, gates: &[Gate]) -> Result<Option<Condition>, ScriptFault> {
        let mut conditions = Vec::new();
        for expr in gates.iter().flat_map(|gate| &gate.condition) {
            conditions.push(self.lowering.condition(expr)?);
        }
        Ok(if conditions.len() > 1 { Some(Condition::All(conditions)) } else { conditions.pop() })
    }
}

/// How many tests a condition joins. Yarn prefers the content whose conditions are the most particular.
fn count_tests(expr: &Expr) -> u32 {
    match &expr.kind {
        ExprKind::Binary(Operator::And | Operator::Or | Operator::Xor, operands) => {
            operands.iter().map(count_tests).sum()
        }
        ExprKind::Not(inner) => count_tests(inner),
        _ => 1,
    }
}
