//! The names in conditions and effects.

use super::{Kind, MarkerUse, Name, Role, Survey, Surveyed};
use crate::{AssetPath, Condition, Direction, Effect, Hero, NpcId, Place, language::text_id};

/// A thousand days.
const LONGEST_WAIT: f32 = 24_000.0;
/// In seconds.
const LONGEST_PAUSE: f32 = 600.0;
/// In seconds.
const LONGEST_STATUS: f32 = 1e6;

impl Surveyed for Condition {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let first = place.item(0);
        match self {
            Self::Flag(flag) => survey.reads(Kind::Flag, flag, first),
            Self::Counter(counter, _) => survey.reads(Kind::Counter, counter, first),
            Self::Item(item) | Self::Items(item, _) => survey.reads(Kind::Item, item, first),
            Self::Started(quest) | Self::Ended(quest) => survey.reads(Kind::Quest, quest, first),
            Self::Quest(quest, stage) | Self::Reached(quest, stage) => {
                survey.reads_within(Kind::Stage, quest, stage, place)
            }
            Self::Reputation(faction, _) => survey.reads(Kind::Faction, faction, first),
            Self::Ability(ability) => survey.reads(Kind::Ability, ability, first),
            Self::Time(from, until) => {
                survey.within(*from, 0.0..=24.0, first);
                survey.within(*until, 0.0..=24.0, place.item(1));
            }
            Self::In(npc, region) => {
                survey.reads(Kind::Npc, npc, first);
                survey.reads(Kind::Region, region, place.item(1));
            }
            Self::Exactly(inner) => {
                if !matches!(
                    **inner,
                    Self::Counter(..)
                        | Self::Items(..)
                        | Self::Gold(_)
                        | Self::Level(_)
                        | Self::Reputation(..)
                        | Self::Approval(..)
                ) {
                    survey.error(first.clone(), "only `Counter`, `Items`, `Gold`, `Level`, `Reputation` and `Approval` have an exact amount");
                }
                inner.survey(&first, survey);
            }
            Self::Visited(region) | Self::At(region) => survey.reads(Kind::Region, region, first),
            Self::Heard(tree, node) => survey.reads_within(Kind::Node, tree, node, place),
            Self::Anxiety(least) => survey.within(*least, 0.0..=1.0, first),
            Self::Anxious(npc, least) => {
                survey.reads(Kind::Npc, npc, first);
                survey.within(*least, 0.0..=1.0, place.item(1));
            }
            Self::InParty(npc) | Self::Defeated(npc) | Self::Approval(npc, _) => {
                survey.reads(Kind::Npc, npc, first)
            }
            Self::Check(skill, difficulty) | Self::Try(skill, difficulty) => {
                survey.reads(Kind::Skill, skill, first);
                survey.within(*difficulty as f32, -1000.0..=1000.0, place.item(1));
            }
            Self::Attribute(attribute, _) => survey.reads(Kind::Attribute, attribute, first),
            Self::Class(class) => survey.reads(Kind::Class, class, first),
            Self::Status(status) => survey.reads(Kind::Status, status, first),
            Self::Open(object) => survey.reads(Kind::Object, object, first),
            Self::Not(inner) => inner.survey(&first, survey),
            Self::All(parts) | Self::Any(parts) => parts.survey(&first, survey),
            Self::Custom(name) => survey.sets(Kind::Custom, name, first),
            // A script lists its own names as it is compiled.
            Self::Gold(_) | Self::Level(_) | Self::Script(_) => {}
        }
    }
}

impl Surveyed for Effect {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let first = place.item(0);
        match self {
            Self::Set(flag) => survey.sets(Kind::Flag, flag, first),
            Self::Clear(flag) => survey.reads(Kind::Flag, flag, first),
            Self::Add(counter, _) | Self::SetCounter(counter, _) => {
                survey.sets(Kind::Counter, counter, first)
            }
            Self::Give(item)
            | Self::GiveItems(item, _)
            | Self::Take(item)
            | Self::TakeItems(item, _)
            | Self::TakeUpTo(item, _) => survey.reads(Kind::Item, item, first),
            Self::Quest(quest, stage) | Self::SetQuest(quest, stage) => {
                survey.reads_within(Kind::Stage, quest, stage, place)
            }
            Self::Reputation(faction, _) => survey.sets(Kind::Faction, faction, first),
            Self::Learn(ability) => survey.sets(Kind::Ability, ability, first),
            Self::Forget(ability) => survey.reads(Kind::Ability, ability, first),
            Self::Wait(hours) => survey.within(*hours, 0.0..=LONGEST_WAIT, first),
            Self::WaitUntil(hour) => survey.within(*hour, 0.0..=24.0, first),
            Self::Visit(region) | Self::Teleport(region) => {
                survey.reads(Kind::Region, region, first)
            }
            Self::Recruit(npc)
            | Self::Dismiss(npc)
            | Self::Shop(npc)
            | Self::Fight(npc)
            | Self::Approve(npc, _)
            | Self::Remove(npc)
            | Self::Restore(npc) => survey.reads(Kind::Npc, npc, first),
            Self::Open(object) | Self::Shut(object) => survey.reads(Kind::Object, object, first),
            Self::Unlock(way) | Self::Lock(way) | Self::Connect(way) | Self::Disconnect(way) => {
                survey.reads(Kind::Connection, way, first)
            }
            Self::Say(text) => survey.text(text_id::said(text), text, &first),
            Self::Remark(npc, text) => {
                survey.reads(Kind::Npc, npc, first);
                survey.text(text_id::said(text), text, &place.item(1));
            }
            Self::Talk(dialogue) => survey.reads(Kind::Dialogue, dialogue, first),
            Self::Move(npc, region) | Self::MoveTo(npc, region, _) => {
                survey.reads(Kind::Npc, npc, first);
                survey.reads(Kind::Region, region, place.item(1));
                if let Self::MoveTo(.., marker) = self {
                    survey.markers.push((
                        marker.clone(),
                        MarkerUse::Post(region.clone()),
                        place.item(2),
                    ));
                }
            }
            Self::Spawn(creature, marker) => {
                survey.reads(Kind::Creature, creature, first);
                survey.markers.push((marker.clone(), MarkerUse::Spawn, place.item(1)));
            }
            Self::If(condition, then, otherwise) => {
                condition.survey(&first, survey);
                then.survey(&place.item(1), survey);
                otherwise.survey(&place.item(2), survey);
            }
            Self::Chance(chance, then, otherwise) => {
                survey.within(*chance, 0.0..=1.0, first);
                then.survey(&place.item(1), survey);
                otherwise.survey(&place.item(2), survey);
            }
            Self::OneOf(lists) => lists.survey(&first, survey),
            Self::End(ending) => survey.reads(Kind::Ending, ending, first),
            Self::Custom(name) => survey.sets(Kind::Custom, name, first),
            Self::Alarm(change) => survey.within(*change, -1.0..=1.0, first),
            Self::ExperienceFor(actor, _) => survey.actor(actor, first),
            Self::Teach(actor, ability) => {
                survey.actor(actor, first);
                survey.requires_ability(ability, place.item(1));
            }
            Self::Inflict(status, seconds) => {
                survey.reads(Kind::Status, status, first);
                survey.within(*seconds, 0.0..=LONGEST_STATUS, place.item(1));
            }
            Self::Cure(status) => survey.reads(Kind::Status, status, first),
            Self::Script(_)
            | Self::Rest
            | Self::Hurt(_)
            | Self::Heal(_)
            | Self::Earn(_)
            | Self::Pay(_)
            | Self::PayUpTo(_)
            | Self::Experience(_)
            | Self::Level(_) => {}
        }
    }
}

impl Surveyed for Direction {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let first = place.item(0);
        match self {
            Self::Walk(actor, target) | Self::Face(actor, target) => {
                survey.actor(actor, first);
                survey.target(target, place.item(1));
            }
            Self::Gesture(actor, _) => survey.actor(actor, first),
            Self::Camera(target) => survey.target(target, first),
            Self::FadeOut(seconds) | Self::FadeIn(seconds) | Self::Wait(seconds) => {
                survey.within(*seconds, 0.0..=LONGEST_PAUSE, first);
            }
            Self::Picture(picture) => survey.asset(picture, AssetPath::PICTURES, first),
            Self::Sound(sound) | Self::Music(sound) => {
                survey.asset(sound, AssetPath::SOUNDS, first)
            }
            Self::HidePicture => {}
        }
    }
}

impl Survey {
    fn actor(&mut self, actor: &NpcId, place: Place) {
        if actor.as_str() != Hero::ID {
            self.reads(Kind::Npc, actor, place);
        }
    }

    /// A target that is not an actor is a marker, which only a scene can vouch for.
    fn target(&mut self, target: &str, place: Place) {
        self.mention(Role::Repeats, Name::new(Kind::Npc, target), place.clone());
        self.markers.push((target.to_owned(), MarkerUse::Target, place));
    }

    /// For an owner's id and then an id inside it, as the first two items at `place`.
    fn reads_within(
        &mut self,
        kind: Kind,
        owner: impl AsRef<str>,
        id: impl AsRef<str>,
        place: &Place,
    ) {
        if let Some(owners) = kind.owner() {
            self.reads(owners, &owner, place.item(0));
        }
        self.mention(Role::Reads, Name::within(kind, owner, id), place.item(1));
    }
}
