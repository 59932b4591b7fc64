//! The story that a game of the prover's has come to, for staging a fight.

use super::{
    luck::measure,
    model::Fact,
    search::{Context, Game},
};
use rushlight_content::{Campaign, Effect};
use rushlight_sim::{Customs, Rulebook, Story, rules::effects};

/// It has the party, its experience and its things, and what guards' conditions usually ask about.
pub(super) fn of_game(campaign: &Campaign, context: &Context, game: &Game) -> Story {
    let customs = Customs::default();
    let rules = Rulebook { campaign, customs: &customs };
    let mut story = effects::opening(rules);
    let followed = (0..game.values.len()).filter(|&fact| context.table.follows[fact]);
    let mut facts =
        Vec::from_iter(followed.map(|fact| (context.fact(fact), game.values[fact].low)));
    // Stages give rewards, leavers make room, and experience goes to whoever is then in the party.
    facts.sort_by_key(|(fact, value)| match fact {
        Fact::Reached(..) => 0,
        Fact::InParty(_) => 1 + value,
        _ => 3,
    });
    for (fact, value) in facts {
        let Some(lacking) =
            measure(fact, rules, &story).map(|now| value - now).filter(|&lacking| lacking != 0)
        else {
            continue;
        };
        let more = u32::try_from(lacking).unwrap_or(0);
        let effect = match fact.clone() {
            Fact::Reached(quest, stage) if lacking > 0 => Effect::Quest(quest, stage),
            Fact::InParty(npc) if lacking > 0 => Effect::Recruit(npc),
            Fact::InParty(npc) => Effect::Dismiss(npc),
            Fact::Flag(flag) if lacking > 0 => Effect::Set(flag),
            Fact::Flag(flag) => Effect::Clear(flag),
            Fact::Ability(ability) if lacking > 0 => Effect::Learn(ability),
            Fact::Counter(name) => Effect::Add(name, lacking as i32),
            Fact::Reputation(faction) => Effect::Reputation(faction, lacking as i32),
            Fact::Experience => Effect::Experience(more),
            Fact::Pack(item) => Effect::GiveItems(item, more),
            _ => continue,
        };
        effects::force(rules, &mut story, &[effect]);
    }
    story
}
