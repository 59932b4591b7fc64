//! Experience, levels, and the talents that levels offer.

use crate::{actor::ActorId, message, refusal::Refusal, state::Story};
use rushlight_content::{Campaign, Class, Message, Talent, TalentId};

/// A choice that a level offers, and that the player has yet to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenChoice<'a> {
    /// The level that offers it.
    pub level: u32,
    /// The talents that can be picked.
    pub talents: Vec<&'a TalentId>,
}

/// What one level's choice has come to.
enum Pick<'a> {
    Made(&'a TalentId),
    Open(OpenChoice<'a>),
}

/// How much experience a character has.
pub fn experience(campaign: &Campaign, story: &Story, id: &ActorId) -> u32 {
    if *id == ActorId::Hero {
        return story.experience;
    }
    let own = match story.roster.get(id).and_then(|character| character.experience) {
        Some(own) => own,
        None if story.roster.is_in_party(campaign, id) => story.experience,
        None => 0,
    };
    own.max(campaign.settings().rules.experience_for(first_level(campaign, id)))
}

/// A character's level, from 1.
pub fn level(campaign: &Campaign, story: &Story, id: &ActorId) -> u32 {
    campaign
        .settings()
        .rules
        .level_at(experience(campaign, story, id))
        .max(first_level(campaign, id))
}

/// Gives each of `receivers` this much experience.
pub(super) fn award(campaign: &Campaign, story: &mut Story, receivers: &[ActorId], points: u32) {
    // Those who have no count of their own would otherwise follow the hero's.
    for member in story.party(campaign).iter().skip(1) {
        keep_own_count(campaign, story, member);
    }
    for id in receivers {
        let total = experience(campaign, story, id).saturating_add(points);
        if *id == ActorId::Hero {
            story.experience = total;
        } else {
            story.roster.get_mut(id).experience = Some(total);
        }
    }
}

/// Has a companion keep the experience that they have now, whether or not they stay in the party.
pub(super) fn keep_own_count(campaign: &Campaign, story: &mut Story, id: &ActorId) {
    story.roster.get_mut(id).experience = Some(experience(campaign, story, id));
}

/// Brings someone who is about to join up to their share of the hero's experience.
pub(super) fn catch_up(campaign: &Campaign, story: &mut Story, id: &ActorId) {
    let share = f64::from(story.experience) * f64::from(campaign.settings().rules.catch_up);
    story.roster.get_mut(id).experience = Some(experience(campaign, story, id).max(share as u32));
}

/// The first choice that the player has to make for a party member, if there is one.
pub fn open_choice<'a>(
    campaign: &'a Campaign,
    story: &Story,
    id: &ActorId,
) -> Option<OpenChoice<'a>> {
    let class = campaign.ruleset().classes().get(story.class_of(campaign, id)?)?;
    let picks = picks(campaign, story, id, class, level(campaign, story, id));
    picks.into_iter().find_map(|pick| match pick {
        Pick::Open(choice) => Some(choice),
        Pick::Made(_) => None,
    })
}

/// Makes a party member's first open choice.
pub fn pick_talent(
    campaign: &Campaign,
    story: &mut Story,
    id: &ActorId,
    talent: &TalentId,
) -> Result<(), Refusal> {
    if !story.roster.is_in_party(campaign, id) {
        return Err(Refusal::NotInParty(id.clone()));
    }
    let choice = open_choice(campaign, story, id).filter(|choice| choice.talents.contains(&talent));
    let choice =
        choice.ok_or_else(|| Refusal::Misfit(message::not_on_offer(Message::plain(talent))))?;
    story.roster.get_mut(id).talents.insert(choice.level, talent.clone());
    Ok(())
}

/// The talents that a character of this class and level has.
pub fn talents<'a>(
    campaign: &'a Campaign,
    story: &Story,
    id: &ActorId,
    class: &'a Class,
    level: u32,
) -> Vec<(&'a TalentId, &'a Talent)> {
    let made = picks(campaign, story, id, class, level).into_iter().filter_map(|pick| match pick {
        Pick::Made(talent) => campaign.ruleset().talents().get_key_value(talent),
        Pick::Open(_) => None,
    });
    made.collect()
}

/// Each level's choice. Nobody has a talent twice, and whoever is not in the party takes the first on offer.
fn picks<'a>(
    campaign: &'a Campaign,
    story: &Story,
    id: &ActorId,
    class: &'a Class,
    level: u32,
) -> Vec<Pick<'a>> {
    let given = id.record(campaign).map_or(&[][..], |record| &record.stats.talents);
    let is_players = story.roster.is_in_party(campaign, id);
    let mut taken = Vec::new();
    let mut picks = Vec::new();
    for (number, row) in (1..=level).zip(&class.levels) {
        let offered = || row.choose.iter().filter(|talent| !taken.contains(talent));
        let picked = story.roster.get(id).and_then(|character| character.talents.get(&number));
        let made = (offered().find(|talent| Some(*talent) == picked))
            .or_else(|| offered().find(|talent| given.contains(talent)));
        match made.or(offered().next().filter(|_| !is_players)) {
            Some(talent) => {
                taken.push(talent);
                picks.push(Pick::Made(talent));
            }
            None if offered().next().is_some() => {
                picks.push(Pick::Open(OpenChoice { level: number, talents: offered().collect() }));
            }
            None => {}
        }
    }
    picks
}

fn first_level(campaign: &Campaign, id: &ActorId) -> u32 {
    id.record(campaign).map_or(1, |record| record.stats.level)
}
