//! A campaign as a board game: places, and moves between them that test and change facts.

mod builder;
mod change;
mod facts;
mod forecast;
mod ground;
mod ledger;
mod settle;
mod shop;
mod talk;
mod test;

pub(crate) use change::{FactChange, FactId};
pub(crate) use facts::Fact;
use facts::{Facts, WorldFact};
pub(crate) use test::{Reading, Test};

use super::PlayerAction;
use rushlight_content::{
    Campaign, DialogueId, Effect, ItemId, Name, NodeId, NpcId, Place, QuestId, RegionId, StageId,
};
use rushlight_sim::{
    Customs, Rulebook, Story,
    rules::{dialogue, effects, trade},
};

pub(crate) type MoveId = usize;
/// A room of some scene, or a point in a conversation, a fight or a shop.
pub(crate) type SiteId = usize;
/// Moves that belong together: one person's, one object's, or one connection's.
pub(crate) type ActivityId = usize;

/// The site of the moves that can begin in any room.
pub(crate) const ANYWHERE: SiteId = 0;

pub(crate) struct Board<'a> {
    campaign: &'a Campaign,
    customs: Customs,
    pub(crate) facts: Vec<FactInfo>,
    pub(crate) sites: Vec<Site>,
    pub(crate) moves: Vec<Move>,
    /// The moves of each activity.
    pub(crate) activities: Vec<Vec<MoveId>>,
    pub(crate) start: Position,
    /// What the player has seen before the first move.
    pub(crate) opening: Vec<Goal>,
}

/// A fact, and the moves that have to do with it.
pub(crate) struct FactInfo {
    pub(crate) fact: Fact,
    /// Values outside these make no difference.
    pub(crate) least: i64,
    pub(crate) most: i64,
    pub(crate) can_fall: bool,
    pub(crate) readers: Vec<MoveId>,
    pub(crate) writers: Vec<MoveId>,
}

#[derive(Default)]
pub(crate) struct Site {
    /// The region whose scene it is in, if it is a room.
    pub(crate) region: Option<RegionId>,
    /// The move that walks away from it, if the player has a say here and it is not a room.
    pub(crate) way_out: Option<MoveId>,
    pub(crate) from_here: Vec<MoveId>,
    pub(crate) to_here: Vec<MoveId>,
}

/// Where a move leaves the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum To {
    Room(SiteId),
    /// In the same room, and in the middle of something.
    Within(SiteId),
    /// In the same room, and free.
    Back,
    End,
}

/// Where an effect takes the party once it is free to go.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Turn {
    Teleport(RegionId),
    Fight(NpcId),
    Talk(DialogueId),
}

#[derive(Clone)]
pub(crate) struct Move {
    pub(crate) activity: ActivityId,
    pub(crate) from: SiteId,
    pub(crate) to: To,
    pub(crate) test: Test,
    pub(crate) readings: Vec<Reading>,
    pub(crate) changes: Vec<FactChange>,
    pub(crate) goals: Vec<Goal>,
    /// There is none for a move that the game makes.
    pub(crate) action: Option<PlayerAction>,
    pub(crate) words: String,
    pub(crate) hours: Option<(f32, f32)>,
    /// The record that it comes from, and a place in its file.
    pub(crate) origin: Option<(Name, Option<Place>)>,
    effects: Vec<Effect>,
    /// A teleport, a fight or another conversation that waits for the conversation to end.
    deferred: Option<Turn>,
    /// A node of each Yarn node that it leaves.
    finishes: Vec<(DialogueId, NodeId)>,
    hears: Option<(DialogueId, NodeId)>,
}

/// Something that a designer means a player to be able to see.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    Ending(String),
    Region(RegionId),
    Stage(QuestId, StageId),
    Item(ItemId),
    Node(DialogueId, NodeId),
    Reply(DialogueId, NodeId, usize),
}

/// A state of play.
#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) room: SiteId,
    pub(crate) within: Option<SiteId>,
    /// Of each fact.
    pub(crate) values: Vec<i64>,
    story: Story,
}

impl Move {
    /// Its effects, with those that any of them may come to.
    pub(crate) fn all_effects(&self) -> Vec<&Effect> {
        let mut all = Vec::from_iter(&self.effects);
        let mut index = 0;
        while let Some(effect) = all.get(index) {
            match effect {
                Effect::If(_, then, otherwise) | Effect::Chance(_, then, otherwise) => {
                    all.extend(then.iter().chain(otherwise))
                }
                Effect::OneOf(lists) => all.extend(lists.iter().flatten()),
                _ => {}
            }
            index += 1;
        }
        all
    }
}

impl Board<'_> {
    /// Makes a move by the game's own rules, whether or not its test holds.
    pub(crate) fn play(&self, position: &mut Position, id: MoveId) {
        let rules = Rulebook { campaign: self.campaign, customs: &self.customs };
        let played = &self.moves[id];
        let Position { room, within, values, story } = position;
        (*room, *within) = match played.to {
            To::Room(next) => (next, None),
            To::Within(site) => (*room, Some(site)),
            To::Back | To::End => (*room, None),
        };
        // Most moves change nothing that is ever read.
        if played.changes.is_empty() {
            return;
        }
        self.change_story(story, played);
        let happening =
            Vec::from_iter(played.changes.iter().filter(|change| change.happens(values)));
        for change in happening {
            let FactInfo { fact, least, most, .. } = &self.facts[change.fact];
            let value = fact.measure(rules, story).unwrap_or(change.rises().into());
            values[change.fact] = value.clamp(*least, *most);
            if value != values[change.fact] {
                effects::force(rules, story, fact.less(value - values[change.fact]).as_slice());
            }
        }
    }

    /// The whole story after these moves, with even what no move reads, and the region that the party is then in.
    pub(crate) fn story_after(&self, moves: &[MoveId]) -> (Story, RegionId) {
        let mut story =
            effects::opening(Rulebook { campaign: self.campaign, customs: &self.customs });
        let mut room = self.start.room;
        for &id in moves {
            self.change_story(&mut story, &self.moves[id]);
            if let To::Room(next) = self.moves[id].to {
                room = next;
            }
        }
        (story, self.sites[room].region.as_ref().unwrap_or(&self.campaign.settings().start).clone())
    }

    fn change_story(&self, story: &mut Story, played: &Move) {
        let rules = Rulebook { campaign: self.campaign, customs: &self.customs };
        if let Some((tree, node)) = &played.hears {
            dialogue::hear(story, tree, node);
        }
        effects::force(rules, story, &played.effects);
        for (tree, node) in &played.finishes {
            if let Some(tree) = self.campaign.dialogue(tree) {
                dialogue::count_visit(story, tree, node);
            }
        }
        if let Some(PlayerAction::Buy { trader, item } | PlayerAction::Sell { trader, item }) =
            &played.action
            && let Some(trader) = self.campaign.npc(trader)
        {
            let (deal, regardless) = match played.action {
                Some(PlayerAction::Buy { .. }) => {
                    (trade::buy(self.campaign, story, trader, item), Effect::Give(item.clone()))
                }
                _ => (trade::sell(self.campaign, story, trader, item), Effect::Take(item.clone())),
            };
            // A search that overlooks the purse or the stock counts on the goods changing hands.
            if deal.is_err() {
                effects::force(rules, story, &[regardless]);
            }
        }
    }

    /// Whether `change` could make a difference to these values.
    pub(crate) fn would_tell(&self, change: &FactChange, values: &[i64]) -> bool {
        let FactInfo { least, most, .. } = self.facts[change.fact];
        !change.is_spent(values) && values[change.fact] != if change.rises() { most } else { least }
    }

    /// Whether a move only leads from one room to another.
    pub(crate) fn is_gate(&self, id: MoveId) -> bool {
        matches!(
            self.moves[id].action,
            Some(PlayerAction::Travel { .. } | PlayerAction::Pass { .. })
        )
    }

    /// The moves that lead from a room to another.
    pub(crate) fn gates(&self, room: SiteId) -> impl Iterator<Item = (MoveId, SiteId)> {
        self.sites[room].from_here.iter().filter(|&&id| self.is_gate(id)).filter_map(|&id| {
            match self.moves[id].to {
                To::Room(next) => Some((id, next)),
                _ => None,
            }
        })
    }

    /// Whether a move from this site begins an activity.
    pub(crate) fn is_entry(&self, site: SiteId) -> bool {
        site == ANYWHERE || self.sites[site].region.is_some()
    }

    /// Whether the game makes the next move from a site.
    pub(crate) fn is_forced(&self, site: SiteId) -> bool {
        !self.is_entry(site) && self.sites[site].way_out.is_none()
    }
}
