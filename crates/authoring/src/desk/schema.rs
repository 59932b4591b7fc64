//! The fields of each kind of record, as a form shows them.

use Input::{Asset, Group, Id, List, OneOf, Raw, Switch, Table, Words};
use rushlight_content::Kind;

pub(super) struct Field {
    pub(super) name: &'static str,
    pub(super) input: Input,
    pub(super) help: &'static str,
    pub(super) is_required: bool,
}

/// A name and its arguments.
type Variant = (&'static str, &'static [Input]);

pub(super) enum Input {
    Words,
    /// A number or other RON, and what a new one is.
    Raw(&'static str),
    Switch,
    Id(Kind),
    /// With one of these extensions.
    Asset(&'static [&'static str]),
    OneOf(&'static [Variant]),
    List(&'static Input),
    /// Its keys and its values.
    Table(&'static Input, &'static Input),
    Group(&'static [Field]),
}

pub(super) fn fields_of(kind: Kind) -> &'static [Field] {
    match kind {
        Kind::Region => &REGION,
        Kind::Connection => &CONNECTION,
        Kind::Npc => &NPC,
        Kind::Item => &ITEM,
        Kind::Quest => &QUEST,
        Kind::Creature => &CREATURE,
        Kind::Dialogue => &DIALOGUE,
        Kind::Node => &NODE,
        Kind::Object => &OBJECT,
        Kind::Spell => &SPELL,
        Kind::Ending => &ENDING,
        _ => &[],
    }
}

const fn required(name: &'static str, input: Input, help: &'static str) -> Field {
    Field { name, input, help, is_required: true }
}

const fn optional(name: &'static str, input: Input, help: &'static str) -> Field {
    Field { name, input, help, is_required: false }
}

const NUMBER: Input = Raw("1");
const DICE: Input = Raw("\"1d6\"");
const POINT: Input = Raw("(0, 0, 0)");
const MODEL: Input = Asset(&["glb", "gltf"]);
const PICTURE: Input = Asset(&["png", "jpg", "jpeg"]);
const SOUND: Input = Asset(&["ogg", "wav"]);

static CONDITIONS: [Variant; 24] = [
    ("Flag", &[Words]),
    ("Counter", &[Words, NUMBER]),
    ("Item", &[Id(Kind::Item)]),
    ("Items", &[Id(Kind::Item), NUMBER]),
    ("Gold", &[NUMBER]),
    ("Started", &[Id(Kind::Quest)]),
    ("Ended", &[Id(Kind::Quest)]),
    ("Quest", &[Id(Kind::Quest), Id(Kind::Stage)]),
    ("Reached", &[Id(Kind::Quest), Id(Kind::Stage)]),
    ("Level", &[NUMBER]),
    ("Reputation", &[Words, NUMBER]),
    ("Ability", &[Words]),
    ("Time", &[Raw("6"), Raw("20")]),
    ("Visited", &[Id(Kind::Region)]),
    ("Heard", &[Id(Kind::Dialogue), Id(Kind::Node)]),
    ("InParty", &[Id(Kind::Npc)]),
    ("Open", &[Id(Kind::Object)]),
    ("Anxiety", &[Raw("0.5")]),
    ("Anxious", &[Id(Kind::Npc), Raw("0.5")]),
    ("Defeated", &[Id(Kind::Npc)]),
    ("Not", &[OneOf(&CONDITIONS)]),
    ("All", &[List(&OneOf(&CONDITIONS))]),
    ("Any", &[List(&OneOf(&CONDITIONS))]),
    ("Custom", &[Words]),
];

static EFFECTS: [Variant; 36] = [
    ("Set", &[Words]),
    ("Clear", &[Words]),
    ("Add", &[Words, NUMBER]),
    ("SetCounter", &[Words, NUMBER]),
    ("Give", &[Id(Kind::Item)]),
    ("GiveItems", &[Id(Kind::Item), NUMBER]),
    ("Take", &[Id(Kind::Item)]),
    ("TakeItems", &[Id(Kind::Item), NUMBER]),
    ("Earn", &[NUMBER]),
    ("Pay", &[NUMBER]),
    ("Quest", &[Id(Kind::Quest), Id(Kind::Stage)]),
    ("Experience", &[NUMBER]),
    ("Level", &[NUMBER]),
    ("Reputation", &[Words, NUMBER]),
    ("Learn", &[Words]),
    ("Forget", &[Words]),
    ("Wait", &[NUMBER]),
    ("WaitUntil", &[NUMBER]),
    ("Visit", &[Id(Kind::Region)]),
    ("Teleport", &[Id(Kind::Region)]),
    ("Recruit", &[Id(Kind::Npc)]),
    ("Dismiss", &[Id(Kind::Npc)]),
    ("Shop", &[Id(Kind::Npc)]),
    ("Fight", &[Id(Kind::Npc)]),
    ("Open", &[Id(Kind::Object)]),
    ("Shut", &[Id(Kind::Object)]),
    ("Unlock", &[Id(Kind::Connection)]),
    ("Lock", &[Id(Kind::Connection)]),
    ("Connect", &[Id(Kind::Connection)]),
    ("Disconnect", &[Id(Kind::Connection)]),
    ("End", &[Id(Kind::Ending)]),
    ("Hurt", &[DICE]),
    ("Heal", &[DICE]),
    ("Alarm", &[Raw("0.3")]),
    ("Say", &[Words]),
    ("Custom", &[Words]),
];

static LOCKS: [Variant; 10] = [
    ("None", &[]),
    ("FirstTraversal", &[]),
    ("Key", &[Id(Kind::Item)]),
    ("ConsumableKey", &[Id(Kind::Item)]),
    ("Quest", &[Id(Kind::Quest)]),
    ("Level", &[Raw("2")]),
    ("Reputation", &[Words, NUMBER]),
    ("Ability", &[Words]),
    ("Time", &[Raw("6"), Raw("20")]),
    ("Custom", &[Words]),
];

static REGION_KINDS: [Variant; 5] =
    [("Biome", &[]), ("Dungeon", &[]), ("Building", &[]), ("Zone", &[]), ("Room", &[])];

static BOUNDS: [Variant; 4] = [
    ("Sphere", &[Raw("20")]),
    ("Box", &[Raw("40"), Raw("20"), Raw("40")]),
    ("Cylinder", &[Raw("20"), Raw("20")]),
    ("Polygon", &[Raw("[(-20,-20),(20,-20),(0,20)]"), Raw("20")]),
];

static WEATHERS: [Variant; 5] =
    [("Clear", &[]), ("Rain", &[]), ("Storm", &[]), ("Snow", &[]), ("Mist", &[])];

static CROSSINGS: [Variant; 9] = [
    ("Path", &[]),
    ("Door", &[]),
    ("Portal", &[]),
    ("Waterway", &[]),
    ("Ladder", &[]),
    ("Bridge", &[]),
    ("Gap", &[]),
    ("Elevator", &[]),
    ("Custom", &[Words]),
];

static LOOKS: [Variant; 5] =
    [("Hidden", &[]), ("Path", &[]), ("River", &[]), ("Door", &[]), ("Portal", &[])];

static SLOTS: [Variant; 4] = [("Weapon", &[]), ("Shield", &[]), ("Helm", &[]), ("Armour", &[])];

static LOCKED: [Variant; 3] = [("Hidden", &[]), ("Greyed", &[]), ("Because", &[Words])];

static REGION: [Field; 19] = [
    required("name", Words, "The name that players see"),
    optional("kind", OneOf(&REGION_KINDS), "A dungeon has shorter sight and no fast travel"),
    optional("scene", Asset(&["rgs"]), "With none it plays on plain ground"),
    optional("centre", POINT, "(x, height, z) on the world map"),
    optional("bounds", OneOf(&BOUNDS), "How far it reaches from its centre"),
    optional("biome", Words, "forest, marsh, mountain, desert, savanna or tundra"),
    optional("difficulty", NUMBER, "From 1 to 10: more packs, and harder races"),
    optional("level", NUMBER, "The party cannot travel here below it"),
    optional("inside", Id(Kind::Region), "The region in whose scene it is a zone"),
    optional("known", Switch, "On the map before a visit"),
    optional("npcs", List(&Id(Kind::Npc)), "People who are here as well as at home"),
    optional("spawns", List(&Group(&SPAWN)), "The creatures that roam here"),
    optional("resources", List(&Group(&RESOURCE)), "What can be gathered each day"),
    optional(
        "objectives",
        Table(&Words, &OneOf(&CONDITIONS)),
        "Things to do here, and what completes each",
    ),
    optional("ambience", SOUND, "A sound that loops"),
    optional("music", SOUND, "Music that loops"),
    optional("weather", OneOf(&WEATHERS), "What falls from the sky"),
    optional(
        "fog",
        OneOf(&[("true", &[]), ("false", &[])]),
        "Whether it starts fogged, whatever its scene says",
    ),
    optional("light", Words, "A colour such as #ffe0c0 that multiplies the scene's"),
];

static SPAWN: [Field; 3] = [
    required("creature", Id(Kind::Creature), "What it is"),
    optional("weight", NUMBER, "How likely, against the others"),
    optional("pack", Raw("(1, 1)"), "(fewest, most)"),
];

static RESOURCE: [Field; 3] = [
    required("item", Id(Kind::Item), "What it gives"),
    optional("weight", NUMBER, "How likely, against the others"),
    optional("sprite", PICTURE, "In place of the herb"),
];

static CONNECTION: [Field; 19] = [
    optional("id", Words, "By default, its ends' ids. Exit nodes name it"),
    required("from", Id(Kind::Region), "One end"),
    required("to", Id(Kind::Region), "The other"),
    optional("kind", OneOf(&CROSSINGS), "How it is crossed"),
    optional("one_way", Switch, "It can be crossed only from the first end"),
    optional("lock", OneOf(&LOCKS), "What it takes to cross it"),
    optional("when", OneOf(&CONDITIONS), "What must hold at every crossing"),
    optional("refusal", Words, "What the player is told while it is locked"),
    optional("mode", Words, "A mode to win first, such as race"),
    optional("settings", Table(&Words, &NUMBER), "The mode's numbers, such as length and speed"),
    optional("spyglass", Switch, "Each end has a spyglass, and crossing takes no time"),
    optional("absent", Switch, "It is not there until an effect adds it"),
    optional("radius", Raw("90"), "How near its exit it is offered, in pixels"),
    optional("look", OneOf(&LOOKS), "How the map draws it"),
    optional("colour", Words, "Such as #8a6034"),
    optional("width", NUMBER, "On the map"),
    optional("from_position", POINT, "Where it leaves the first region"),
    optional("to_position", POINT, "Where it meets the second"),
    optional("path", List(&POINT), "The points that it goes by"),
];

static NPC: [Field; 13] = [
    required("name", Words, "The name that players see"),
    required("region", Id(Kind::Region), "Where they live"),
    optional("miniature", MODEL, "Their model"),
    optional("dialogue", Id(Kind::Dialogue), "Their conversation, if none has their own id"),
    optional("sprite", PICTURE, "A flat picture in place of a model"),
    optional("portrait", PICTURE, "Beside their words"),
    optional("marker", Words, "Where they stand if the scene has no node for them"),
    optional("faction", Words, "Reputation with it changes their prices"),
    optional("stock", Table(&Id(Kind::Item), &NUMBER), "What they sell, and how many"),
    optional("equipment", Group(&EQUIPMENT), "What they wear and hold"),
    optional("schedule", List(&Group(&APPOINTMENT)), "Where they are through the day"),
    optional("guard", Group(&GUARD), "Makes them watch for the party"),
    optional("stats", Group(&STATS), "How they fight"),
];

static EQUIPMENT: [Field; 4] = [
    optional("weapon", Id(Kind::Item), "In the right hand"),
    optional("shield", Id(Kind::Item), "In the left hand"),
    optional("helm", Id(Kind::Item), "On the head"),
    optional("armour", Id(Kind::Item), "On the torso"),
];

static APPOINTMENT: [Field; 5] = [
    required("hour", Raw("19"), "When they get there"),
    optional("region", Id(Kind::Region), "Other than their own"),
    optional("marker", Words, "A marker there to stand at"),
    optional("wander", NUMBER, "How far they stroll, in pixels"),
    optional("routes", List(&Words), "Routes there to walk"),
];

static GUARD: [Field; 2] = [
    optional("when", OneOf(&CONDITIONS), "They mind the party only while this holds"),
    optional("wary_routes", List(&Words), "Walked while they are anxious"),
];

static STATS: [Field; 9] = [
    optional("hit_points", NUMBER, "12 by default"),
    optional("armour", NUMBER, "What a d20 and the attack must reach; 10 by default"),
    optional("attack", NUMBER, "2 by default"),
    optional("damage", Words, "Dice such as 1d6+1"),
    optional("speed", NUMBER, "As a foe, in pixels a second"),
    optional("traps", NUMBER, "Their bonus against traps"),
    optional("spells", List(&Id(Kind::Spell)), "What they can cast"),
    optional("experience", NUMBER, "What defeating them gives"),
    optional("loot", List(&Group(&LOOT)), "What else may come of that"),
];

static LOOT: [Field; 2] = [
    required("effects", List(&OneOf(&EFFECTS)), "What happens"),
    optional("chance", NUMBER, "From 0 to 1"),
];

static ITEM: [Field; 13] = [
    required("name", Words, "The name that players see"),
    optional("description", Words, "Shown under its name"),
    optional("price", NUMBER, "Without one it cannot be traded"),
    optional("effects", List(&OneOf(&EFFECTS)), "What using it does"),
    optional("consumable", Switch, "Using it uses it up"),
    optional("when", OneOf(&CONDITIONS), "What using or wearing it takes"),
    optional("slot", OneOf(&SLOTS), "Where it is worn"),
    optional("damage", Words, "Dice such as 1d8"),
    optional("missile", Words, "What it shoots, such as arrow"),
    optional("protection", NUMBER, "What it adds to armour"),
    optional("model", MODEL, "By default, a keyword in its id finds one"),
    optional("armour", Words, "Its type of armour"),
    optional("colour", Words, "Such as #d09a78"),
];

static QUEST: [Field; 2] = [
    required("title", Words, "Its heading in the journal"),
    required("stages", Table(&Words, &Group(&STAGE)), "The states that it can be in"),
];

static STAGE: [Field; 3] = [
    required("text", Words, "Its entry in the journal"),
    optional("ends", Switch, "The quest is over here"),
    optional("effects", List(&OneOf(&EFFECTS)), "What happens when it is first reached"),
];

static CREATURE: [Field; 5] = [
    required("name", Words, "The name that players see"),
    optional("miniature", MODEL, "Its model"),
    optional("peaceful", Switch, "It never strikes first"),
    optional("equipment", Group(&EQUIPMENT), "What it wears and holds"),
    optional("stats", Group(&STATS), "How it fights"),
];

static OBJECT: [Field; 5] = [
    optional("when", OneOf(&CONDITIONS), "What using it takes"),
    optional("refusal", Words, "What the log says when it cannot be used"),
    optional("effects", List(&OneOf(&EFFECTS)), "What using it does"),
    optional("dialogue", Id(Kind::Dialogue), "A conversation that then opens"),
    optional("once", Switch, "A sign or a trigger works only the first time"),
];
static SPELL: [Field; 7] = [
    required("name", Words, "The name that players see"),
    required("missile", Id(Kind::Missile), "How it looks"),
    required("strength", Words, "Dice such as 2d6"),
    required("recharge", NUMBER, "Seconds until it can be cast again"),
    optional("heals", Switch, "It mends a friend"),
    optional("radius", NUMBER, "How far round its target it works, in pixels"),
    optional("slows", NUMBER, "For how many seconds"),
];
static ENDING: [Field; 2] =
    [required("title", Words, "Its heading"), required("text", Words, "What became of everyone")];
static DIALOGUE: [Field; 2] = [
    optional("title", Words, "For pictures of it"),
    required("start", List(&Group(&GREETING)), "The first that holds opens it"),
];

static GREETING: [Field; 2] = [
    optional("when", OneOf(&CONDITIONS), "With none it always holds"),
    required("node", Id(Kind::Node), "Where it opens"),
];

static NODE: [Field; 4] = [
    required("text", Words, "What is said. {hero} and other variables are filled in"),
    optional("speaker", Words, "If it is not whoever is being talked to"),
    optional("effects", List(&OneOf(&EFFECTS)), "What happens as it is said"),
    optional("replies", List(&Group(&REPLY)), "With none, the talk ends here"),
];

static REPLY: [Field; 7] = [
    required("text", Words, "What the player says"),
    optional("next", Id(Kind::Node), "With none, it ends the talk"),
    optional("when", OneOf(&CONDITIONS), "What it takes"),
    optional("effects", List(&OneOf(&EFFECTS)), "What happens"),
    optional("once", Switch, "It can be given only once"),
    optional("locked", OneOf(&LOCKED), "How it shows while its condition fails"),
    optional("jump", Id(Kind::Dialogue), "Another tree to go on in"),
];
