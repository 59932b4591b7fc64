//! Creating the hero.

use crate::{
    actor::ActorId,
    message,
    state::{HeroChoices, Story},
};
use rushlight_content::{AssetPath, Campaign, ClassId, Message};

/// The most characters in the hero's name.
pub const LONGEST_NAME: usize = 24;

/// The hero as `campaign.ron` has them, which is where the player's choices begin.
pub fn suggested(campaign: &Campaign) -> HeroChoices {
    let hero = &campaign.settings().hero;
    let mut choices = HeroChoices {
        name: hero.name.chars().take(LONGEST_NAME).collect(),
        figure: hero.miniature.clone(),
        class: hero.stats.class.clone().filter(|own| classes(campaign).contains(&own)),
        ..HeroChoices::default()
    };
    choices.class = choices.class.or(classes(campaign).first().map(|&first| first.clone()));
    let most = hero.creation.as_ref().map_or(0, |creation| creation.most);
    for (attribute, &score) in &hero.stats.attributes {
        let points = (score.max(0) as u32).min(most).min(points_left(campaign, &choices));
        choices.attributes.insert(attribute.clone(), points);
    }
    choices
}

/// The classes that the hero can be of.
pub fn classes(campaign: &Campaign) -> Vec<&ClassId> {
    match &campaign.settings().hero.creation {
        Some(creation) if !creation.classes.is_empty() => creation.classes.iter().collect(),
        _ => campaign.ruleset().classes().keys().collect(),
    }
}

/// The models that the hero can have.
pub fn figures(campaign: &Campaign) -> Vec<&AssetPath> {
    let hero = &campaign.settings().hero;
    let others = hero.creation.iter().flat_map(|creation| &creation.figures);
    let others = others.filter(|figure| Some(*figure) != hero.miniature.as_ref());
    hero.miniature.iter().chain(others).collect()
}

/// The points that have yet to be given to an attribute.
pub fn points_left(campaign: &Campaign, choices: &HeroChoices) -> u32 {
    let points = campaign.settings().hero.creation.as_ref().map_or(0, |creation| creation.points);
    choices.attributes.values().fold(points, |left, &given| left.saturating_sub(given))
}

/// Why the campaign does not allow these choices, if it does not.
pub fn fault(campaign: &Campaign, choices: &HeroChoices) -> Option<Message> {
    let Some(creation) = &campaign.settings().hero.creation else {
        return Some(message::no_creation());
    };
    let HeroChoices { name, figure, class, attributes } = choices;
    if name.trim().is_empty()
        || name.chars().count() > LONGEST_NAME
        || name.contains(char::is_control)
    {
        return Some(message::bad_name(LONGEST_NAME as u32));
    }
    let figure = figure.iter().filter(|figure| !figures(campaign).contains(figure));
    let class = class.iter().filter(|class| !classes(campaign).contains(class));
    let attribute =
        attributes.keys().filter(|id| !campaign.ruleset().attributes().contains_key(*id));
    let mut unknown = (figure.map(AssetPath::as_str))
        .chain(class.map(ClassId::as_str))
        .chain(attribute.map(|id| id.as_str()));
    if let Some(id) = unknown.next() {
        return Some(message::not_on_offer(Message::plain(id)));
    }
    let given: u64 = attributes.values().map(|&points| u64::from(points)).sum();
    if given > creation.points.into() || attributes.values().any(|&points| points > creation.most) {
        return Some(message::too_many_points(creation.points, creation.most));
    }
    None
}

/// Makes the hero as chosen, with the gear of their class.
pub fn create(campaign: &Campaign, story: &mut Story, choices: HeroChoices) {
    let class = choices.class.as_ref().and_then(|class| campaign.ruleset().classes().get(class));
    // The hero's own gear suits their own class, and the story may ask for it.
    let is_own_class = choices.class == campaign.settings().hero.stats.class;
    if let Some(class) =
        class.filter(|class| !is_own_class && class.equipment.worn().next().is_some())
    {
        for slot in campaign.slots() {
            let gear = class.equipment.get(&slot).cloned();
            story.roster.get_mut(&ActorId::Hero).equipment.insert(slot, gear);
        }
    }
    story.hero = Some(HeroChoices { name: choices.name.trim().to_owned(), ..choices });
}
