//! What the game says, as an id and arguments. All the English of the rules is in the table here.

use rushlight_content::template;
use std::fmt;

/// A sentence or a phrase, which shows as English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    wording: &'static Wording,
    /// One for each of the wording's parameters.
    arguments: Vec<Argument>,
}

/// What fills one gap of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A name, or an author's own words.
    Text(String),
    /// An amount.
    Number(i64),
    /// A phrase that is a message itself.
    Phrase(Message),
}

/// One row of the table.
#[derive(Debug, PartialEq, Eq)]
pub struct Wording {
    /// What saves and translations know it by.
    pub id: &'static str,
    /// The names of its gaps.
    pub parameters: &'static [&'static str],
    /// Its text, with each gap in braces.
    pub english: &'static str,
}

impl Message {
    /// The message with this id, if there is one and it takes this many arguments.
    pub fn new(id: &str, arguments: Vec<Argument>) -> Option<Self> {
        let fits = |row: &&Wording| row.id == id && row.parameters.len() == arguments.len();
        Some(Self { wording: *WORDINGS.iter().find(|row| fits(row))?, arguments })
    }

    /// Which message it is.
    pub fn id(&self) -> &'static str {
        self.wording.id
    }

    /// Its arguments, each with the name of its gap.
    pub fn arguments(&self) -> impl Iterator<Item = (&'static str, &Argument)> {
        self.wording.parameters.iter().copied().zip(&self.arguments)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value_of = |gap: &str| match self.arguments().find(|(name, _)| *name == gap) {
            Some((_, Argument::Text(text))) => text.clone(),
            Some((_, Argument::Number(number))) => number.to_string(),
            Some((_, Argument::Phrase(phrase))) => phrase.to_string(),
            None => String::new(),
        };
        formatter.write_str(&template::fill(self.wording.english, value_of))
    }
}

macro_rules! arguments_from {
    ($variant:ident: $($source:ty),*) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

arguments_from!(Text: &str, &String, String);
arguments_from!(Number: u32, i32);
arguments_from!(Phrase: Message);

/// Makes a function for each row, so that the compiler checks every message's arguments.
macro_rules! messages {
    ($($id:ident($($gap:ident),*) = $english:literal;)*) => {
        /// Every message that the rules can say.
        pub static WORDINGS: &[&Wording] = &[$(&messages!(@row $id($($gap),*) $english)),*];
        $(pub(crate) fn $id($($gap: impl Into<Argument>),*) -> Message {
            Message {
                wording: &messages!(@row $id($($gap),*) $english),
                arguments: vec![$($gap.into()),*],
            }
        })*
    };
    (@row $id:ident($($gap:ident),*) $english:literal) => {
        Wording { id: stringify!($id), parameters: &[$(stringify!($gap)),*], english: $english }
    };
}

messages! {
    // An author's own words, or a problem with the campaign.
    verbatim(text) = "{text}";

    // What effects did.
    gained_item(item) = "Gained: {item}.";
    gained_items(item, count) = "Gained: {item} ×{count}.";
    lost_item(item) = "Parted with: {item}.";
    lost_items(item, count) = "Parted with: {item} ×{count}.";
    gained_gold(gold) = "Gained {gold} gold.";
    paid_gold(gold) = "Paid {gold} gold.";
    gained_experience(points) = "Gained {points} experience.";
    reached_level(level) = "The party reaches level {level}.";
    quest_changed(quest) = "Journal: {quest}";
    quest_ended(quest) = "Quest ended: {quest}";
    standing_rose(faction, amount) = "Standing with {faction}: +{amount}.";
    standing_fell(faction, amount) = "Standing with {faction}: -{amount}.";
    learnt(ability) = "Learnt {ability}.";
    time_passed(time, day) = "It is {time} on day {day}.";
    joined(name) = "{name} joins the party.";
    left(name) = "{name} leaves the party.";

    // What a condition lacks, and the sentences that hold such a phrase.
    lacks_item(item) = "{item}";
    lacks_items(item, count) = "{item} ×{count}";
    lacks_gold(gold) = "{gold} gold";
    lacks_level(level) = "level {level}";
    lacks_count(counter, count) = "{count} {counter}";
    lacks_standing(faction, standing) = "a standing of {standing} with {faction}";
    lacks_time(from, until) = "the time to be from {from} to {until}";
    lacks_progress(quest) = "progress in “{quest}”";
    lacks_visit(region) = "a visit to {region}";
    lacks_hearing() = "something that you have yet to hear";
    lacks_companion(name) = "{name} in the party";
    lacks_open(object) = "the {object} open";
    lacks_anxiety() = "nervous guards";
    lacks_defeat(name) = "{name} defeated";
    lacks_room(name) = "room in the party for {name}";
    lacks_dismissal(name) = "{name} to have left the party";
    lacks_undefeated(name) = "{name} undefeated";
    lacks_place(region) = "to be in {region}";
    lacks_someone_there(name, region) = "{name} to be in {region}";
    lacks_exactly(amount) = "exactly {amount}";
    lacks_something() = "something more";
    lacks_absence(thing) = "to be without {thing}";
    lacks_both(first, second) = "{first} and {second}";
    lacks_either(first, second) = "{first} or {second}";
    reply_needs(lack) = "Needs {lack}";
    object_needs(object, lack) = "{object}: needs {lack}.";
    connection_needs(lack) = "It needs {lack}.";
    effects_need(lack) = "Nothing comes of it: it needs {lack}.";
    command_needs(lack) = "needs {lack}";

    // Talk, objects and traps.
    leave() = "(Leave.)";
    go_on() = "(Continue.)";
    cannot_leave() = "This must be answered first.";
    endless_talk(place) = "{place}: this goes round for ever, with no line and no choice";
    no_such_node(place, title) = "{place}: there is no node `{title}`";
    not_on_stage(name) = "There is no actor or marker `{name}` here.";
    nothing_to_say(name) = "{name} has nothing to say.";
    no_way_to(name) = "There is no way to {name} from here.";
    out_of_reach(object) = "{object} is out of reach.";
    chest_empty() = "It is empty.";
    no_traps_found() = "The party finds no new traps.";
    trap_found(trap) = "Found a trap: {trap}. Click it to disarm it.";
    trap_disarmed(name) = "{name} disarms the trap.";
    trap_not_disarmed(name) = "{name} fails to disarm the trap.";
    trap_sprung(name, trap) = "{name} springs a trap: {trap}.";

    // Regions and travel.
    discovered(region) = "Discovered {region}.";
    objective_completed(objective) = "Objective completed: {objective}";
    one_way() = "There is no way back from this side.";
    bridge_raised() = "The bridge is raised.";
    way_closed() = "The way is closed.";
    way_blocked() = "The way there is blocked.";
    no_such_exit(connection) = "No exit here is called `{connection}`.";
    no_known_way() = "No known way there is open.";
    no_fast_travel_in_fight() = "There is no fast travel from a fight.";
    no_fast_travel_in_mode(mode) = "There is no fast travel from a {mode}.";
    no_spyglass() = "There is no spyglass to look through just now.";
    crossing_lost() = "The party ends up back where it set out.";
    race_status(hull, whole, percent) =
        "Steer with the mouse, or up and down.      Hull {hull} of {whole}      {percent}% of the way";

    // Guards and fights.
    alerted(name) = "{name} has seen the party!";
    attacks(name) = "{name} attacks!";
    casts(name, spell) = "{name} casts {spell}.";
    misses(attacker, target) = "{attacker} misses {target}.";
    hits(attacker, target, damage) = "{attacker} hits {target} for {damage}.";
    takes_damage(name, damage) = "{name} takes {damage} damage.";
    regains(name, amount) = "{name} regains {amount}.";
    falls(name) = "{name} falls.";

    // Saves.
    gone_since_save(fault) = "Since this save was made, {fault}.";

    // Commands that are refused.
    not_a_place() = "that is not a place";
    nobody_here(actor) = "there is nobody called `{actor}` here";
    nothing_here(object) = "there is nothing called `{object}` here";
    not_wearable(item) = "`{item}` cannot be worn";
    not_usable(item) = "`{item}` has no use";
    not_carried(item) = "the party does not carry `{item}`";
    not_for_sale(item) = "`{item}` is not for sale";
    no_shop() = "no shop is open";
    busy() = "the party is busy";
    nothing_to_steer() = "there is nothing to steer";
    not_an_enemy(actor) = "`{actor}` is not an enemy";
    spell_not_ready(spell) = "`{spell}` cannot be cast just now";
    game_over() = "the game is over";
    no_such_missile(missile) = "miniatures.ron has no missile `{missile}`";
    not_in_party(actor) = "`{actor}` is not in the party";
    empty_selection() = "someone must be selected";
    not_talking() = "nobody is being talked to";
    no_such_reply(number) = "there is no reply {number}";
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn every_wording_has_exactly_the_gaps_that_it_is_given() {
        for wording in WORDINGS {
            let gaps = template::pieces(wording.english).filter_map(|piece| match piece {
                template::Piece::Variable(name) => Some(name),
                _ => None,
            });
            let parameters = BTreeSet::from_iter(wording.parameters.iter().copied());
            assert_eq!(BTreeSet::from_iter(gaps), parameters, "{}", wording.id);
        }
    }

    #[test]
    fn braces_in_an_argument_stay_text() {
        assert_eq!(hits("{target}", "{{", 3).to_string(), "{target} hits {{ for 3.");
    }
}
