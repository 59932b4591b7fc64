//! Finds nodes that cannot be reached and loops that cannot be left, across jumps between trees.
//!
//! Each tree's survey lists the nodes that are unreachable or trapped within that tree alone. Only a
//! jump between trees can clear those candidates, so the searches here visit no other nodes.

use super::Draft;
use crate::{Dialogue, Kind, Name, Place, Problem, parse_cache::SourceFile};
use std::collections::{BTreeMap, BTreeSet};

/// The most nodes of a loop that a message names.
const MOST_NAMED: usize = 8;

/// The position of a node among all dialogues.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct NodeIndex {
    tree: usize,
    node: usize,
}

struct Trees<'a> {
    draft: &'a Draft,
    dialogues: Vec<&'a Dialogue>,
    /// The file of each of `dialogues`.
    files: Vec<&'a SourceFile>,
}

pub(super) fn check(draft: &Draft) -> Vec<Problem> {
    let mut trees = Trees { draft, dialogues: Vec::new(), files: Vec::new() };
    for (id, dialogue) in &draft.records.dialogues {
        trees.dialogues.push(dialogue);
        trees.files.push(&draft.homes[&Name::new(Kind::Dialogue, id)]);
    }
    let mut problems = trees.loops();
    // A tree that did not parse may jump anywhere.
    if !draft.excused.iter().any(|name| name.kind == Kind::Dialogue) {
        problems.extend(trees.unreachable());
    }
    problems
}

impl Trees<'_> {
    /// Follows every jump into another tree, and warns of the candidates that are still not reached.
    fn unreachable(&self) -> Vec<Problem> {
        let mut unreached = self.candidates(|source| &source.survey.flow.unreached);
        let jumps = self.files.iter().flat_map(|source| &source.survey.flow.jumps);
        let mut pending: Vec<_> = jumps
            .filter_map(|(tree, node)| self.find(self.tree_index(tree.as_str())?, node.as_str()))
            .collect();
        while let Some(node) = pending.pop() {
            if unreached.remove(&node) {
                pending.extend(self.targets(node).into_iter().flatten());
            }
        }
        let warning = |node: NodeIndex| {
            let message = format!("nothing leads to the node `{}`", self.id(node));
            self.problem(node, message).as_warning()
        };
        unreached.into_iter().map(warning).collect()
    }

    /// Reports each loop from which no choice of replies ends the conversation.
    fn loops(&self) -> Vec<Problem> {
        let mut trapped = self.candidates(|source| &source.survey.flow.trapped);
        // A candidate escapes if one of its replies leads out of the set, or to a node that escapes.
        let mut predecessors = BTreeMap::<_, Vec<_>>::new();
        let mut escaping = Vec::new();
        for &node in &trapped {
            for target in self.targets(node) {
                if let Some(target) = target
                    && trapped.contains(&target)
                {
                    predecessors.entry(target).or_default().push(node);
                } else {
                    escaping.push(node);
                }
            }
        }
        while let Some(node) = escaping.pop() {
            trapped.remove(&node);
            escaping.extend(predecessors.remove(&node).into_iter().flatten());
        }
        // Every path from a node that is still trapped ends in a loop, so following first replies finds
        // one. A walk that runs into an earlier walk has found no new loop.
        let mut problems = Vec::new();
        while let Some(&first) = trapped.first() {
            let mut walk = Vec::new();
            let mut at = Some(first);
            while let Some(node) = at
                && trapped.remove(&node)
            {
                walk.push(node);
                at = self.targets(node).into_iter().flatten().next();
            }
            if let Some(start) = walk.iter().position(|&node| Some(node) == at) {
                let cycle = walk[start..].iter().chain([&walk[start]]).take(MOST_NAMED);
                let names: Vec<_> = cycle.map(|&node| format!("`{}`", self.id(node))).collect();
                let message = format!("the player cannot leave the loop {}", names.join(" -> "));
                let help = "give one of its nodes a reply with no `next`".to_owned();
                problems.push(self.problem(walk[start], message).with_help(help));
            }
        }
        problems
    }

    fn candidates(&self, nodes_of: fn(&SourceFile) -> &Vec<usize>) -> BTreeSet<NodeIndex> {
        let mut candidates = BTreeSet::new();
        for (tree, &source) in self.files.iter().enumerate() {
            candidates.extend(nodes_of(source).iter().map(|&node| NodeIndex { tree, node }));
        }
        candidates
    }

    /// The nodes that the replies of `from` lead to. `None` is an end or a broken reference.
    fn targets(&self, from: NodeIndex) -> Vec<Option<NodeIndex>> {
        let mut targets = Vec::new();
        for (jump, next) in self.dialogues[from.tree].nodes[from.node].links() {
            let target_tree = match jump {
                Some(id) => self.tree_index(id.as_str()),
                None => Some(from.tree),
            };
            match (target_tree, next) {
                (Some(tree), Some(next)) => targets.push(self.find(tree, next.as_str())),
                (Some(tree), None) if jump.is_some() => {
                    for greeting in &self.dialogues[tree].start {
                        targets.push(self.find(tree, greeting.node.as_str()));
                    }
                }
                _ => targets.push(None),
            }
        }
        targets
    }

    fn tree_index(&self, id: &str) -> Option<usize> {
        self.draft.records.dialogues.get_index_of(id)
    }

    fn find(&self, tree: usize, node: &str) -> Option<NodeIndex> {
        Some(NodeIndex { tree, node: self.dialogues[tree].nodes.get_index_of(node)? })
    }

    fn id(&self, at: NodeIndex) -> &str {
        self.dialogues[at.tree].nodes.get_index(at.node).map_or("", |(id, _)| id.as_str())
    }

    fn problem(&self, at: NodeIndex, message: String) -> Problem {
        self.files[at.tree].problem(&Place::top("nodes").key(self.id(at)), message)
    }
}
