//! Finds nodes that cannot be reached and loops that cannot be left, across jumps between trees.
//!
//! Each tree's survey has settled most nodes, so this looks only at those that it left in doubt.

use super::Draft;
use crate::{Dialogue, Kind, Name, Place, Problem, parse_cache::SourceFile};
use std::collections::{BTreeMap, BTreeSet};

/// The most nodes of a loop that a message names.
const MOST_NAMED: usize = 8;

/// A tree's place among the trees, and a node's place in it.
type NodeIndex = (usize, usize);

struct Trees<'a> {
    draft: &'a Draft,
    all: Vec<(&'a Dialogue, &'a SourceFile)>,
}

pub(super) fn check(draft: &Draft) -> Vec<Problem> {
    let with_source =
        |(id, tree)| (std::ops::Deref::deref(tree), &*draft.homes[&Name::new(Kind::Dialogue, id)]);
    let trees = Trees { draft, all: draft.records.dialogues.iter().map(with_source).collect() };
    let mut problems = trees.loops();
    // A tree that did not parse may jump anywhere.
    if !draft.excused.iter().any(|name| name.kind == Kind::Dialogue) {
        problems.extend(trees.unreachable());
    }
    problems
}

impl Trees<'_> {
    fn unreachable(&self) -> Vec<Problem> {
        let mut unreached = self.in_doubt(|source| &source.survey.flow.unreached);
        let jumps = self.all.iter().flat_map(|(_, source)| &source.survey.flow.jumps);
        let mut pending: Vec<_> = jumps
            .filter_map(|(tree, node)| self.find(self.tree_index(tree.as_str())?, node.as_str()))
            .collect();
        while let Some(spot) = pending.pop() {
            if unreached.remove(&spot) {
                pending.extend(self.targets(spot).into_iter().flatten());
            }
        }
        unreached
            .into_iter()
            .map(|spot| {
                self.problem(spot, format!("nothing leads to the node `{}`", self.id(spot)))
                    .as_warning()
            })
            .collect()
    }

    fn loops(&self) -> Vec<Problem> {
        let mut trapped = self.in_doubt(|source| &source.survey.flow.trapped);
        let mut sources = BTreeMap::<_, Vec<_>>::new();
        let mut free = Vec::new();
        for &spot in &trapped {
            for target in self.targets(spot) {
                match target.filter(|target| trapped.contains(target)) {
                    Some(target) => sources.entry(target).or_default().push(spot),
                    None => free.push(spot),
                }
            }
        }
        while let Some(spot) = free.pop() {
            trapped.remove(&spot);
            free.extend(sources.remove(&spot).into_iter().flatten());
        }
        // Whichever way one goes from a trapped node, one comes round to a loop.
        let mut problems = Vec::new();
        while let Some(&first) = trapped.first() {
            let mut walk = Vec::new();
            let mut at = Some(first);
            while let Some(spot) = at.filter(|spot| trapped.remove(spot)) {
                walk.push(spot);
                at = self.targets(spot).into_iter().flatten().next();
            }
            if let Some(start) = walk.iter().position(|&spot| Some(spot) == at) {
                let names = walk[start..]
                    .iter()
                    .chain([&walk[start]])
                    .map(|&spot| format!("`{}`", self.id(spot)));
                let names: Vec<_> = names.take(MOST_NAMED).collect();
                let problem = self.problem(
                    walk[start],
                    format!("the player cannot leave the loop {}", names.join(" -> ")),
                );
                problems.push(
                    problem.with_help("give one of its nodes a reply with no `next`".to_owned()),
                );
            }
        }
        problems
    }

    fn in_doubt(&self, nodes_of: fn(&SourceFile) -> &Vec<usize>) -> BTreeSet<NodeIndex> {
        let spots = |(tree, (_, source)): (usize, &(_, &SourceFile))| {
            Vec::from_iter(nodes_of(source).iter().map(|&node| (tree, node)))
        };
        self.all.iter().enumerate().flat_map(spots).collect()
    }

    /// Where each reply can lead; none where that is nowhere.
    fn targets(&self, (tree, node): NodeIndex) -> Vec<Option<NodeIndex>> {
        let mut targets = Vec::new();
        for reply in &self.all[tree].0.nodes[node].replies {
            match (
                reply.jump.as_ref().map_or(Some(tree), |id| self.tree_index(id.as_str())),
                &reply.next,
            ) {
                (Some(tree), Some(next)) => targets.push(self.find(tree, next.as_str())),
                (Some(tree), None) if reply.jump.is_some() => {
                    targets.extend(
                        self.all[tree]
                            .0
                            .start
                            .iter()
                            .map(|greeting| self.find(tree, greeting.node.as_str())),
                    );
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
        Some((tree, self.all[tree].0.nodes.get_index_of(node)?))
    }

    fn id(&self, (tree, node): NodeIndex) -> &str {
        self.all[tree].0.nodes.get_index(node).map_or("", |(id, _)| id.as_str())
    }

    fn problem(&self, spot: NodeIndex, message: String) -> Problem {
        self.all[spot.0].1.problem(&Place::top("nodes").key(self.id(spot)), message)
    }
}
