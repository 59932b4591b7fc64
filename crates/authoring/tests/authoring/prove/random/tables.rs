//! How each effect, condition, lock, object and node is written.
//!
//! A word that begins with `@` is a gap, which `Writer::fill` fills at random.

use rushlight_sim::SceneObjectKind;

/// A part of the game, whose effects change what its conditions ask about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// Every campaign has this one.
    Flags,
    Counters,
    Goods,
    Trade,
    Quests,
    Levels,
    Standing,
    Lore,
    Hours,
    Journeys,
    Company,
    Objects,
    Ways,
    Fights,
    Harm,
    Statuses,
    Alarm,
    Talk,
    Comings,
    Creatures,
    Dice,
    Checks,
    Character,
    Custom,
}

use Topic::*;

/// The name of a variant, its topic, and the ways to write it.
pub(crate) type Row = (&'static str, Topic, &'static [&'static str]);

pub(crate) const EFFECTS: &[Row] = &[
    ("Set", Flags, &[r#"Set("@flag")"#]),
    ("Clear", Flags, &[r#"Clear("@flag")"#]),
    ("If", Flags, &["If(@condition, [@effect], [])", "If(@condition, [@effect], [@effect])"]),
    ("Add", Counters, &[r#"Add("c", 1)"#, r#"Add("c", 2)"#, r#"Add("c", -1)"#]),
    ("SetCounter", Counters, &[r#"SetCounter("c", 0)"#, r#"SetCounter("c", @few)"#]),
    ("Give", Goods, &[r#"Give("@item")"#]),
    ("GiveItems", Goods, &[r#"GiveItems("@item", 2)"#]),
    ("Take", Goods, &[r#"Take("@item")"#]),
    ("TakeItems", Goods, &[r#"TakeItems("@item", @few)"#]),
    ("TakeUpTo", Goods, &[r#"TakeUpTo("@item", @few)"#]),
    ("Earn", Trade, &["Earn(2)", "Earn(4)"]),
    ("Pay", Trade, &["Pay(4)", "Pay(6)"]),
    ("PayUpTo", Trade, &["PayUpTo(4)"]),
    ("Shop", Trade, &[r#"Shop("p")"#]),
    ("Quest", Quests, &[r#"Quest("job", "@stage")"#]),
    ("SetQuest", Quests, &[r#"SetQuest("job", "@stage")"#]),
    ("Experience", Levels, &["Experience(50)", "Experience(100)"]),
    ("ExperienceFor", Levels, &[r#"ExperienceFor("hero", 100)"#, r#"ExperienceFor("q", 100)"#]),
    ("Level", Levels, &["Level(2)", "Level(3)"]),
    ("Reputation", Standing, &[r#"Reputation("guild", 25)"#, r#"Reputation("guild", -25)"#]),
    ("Approve", Standing, &[r#"Approve("q", 1)"#, r#"Approve("q", -1)"#]),
    ("Learn", Lore, &[r#"Learn("swim")"#]),
    ("Forget", Lore, &[r#"Forget("swim")"#]),
    ("Wait", Hours, &["Wait(12)"]),
    ("WaitUntil", Hours, &["WaitUntil(0)", "WaitUntil(12)"]),
    ("Visit", Journeys, &[r#"Visit("@place")"#]),
    ("Teleport", Journeys, &[r#"Teleport("@place")"#]),
    ("Recruit", Company, &[r#"Recruit("q")"#, r#"Recruit("@npc")"#]),
    ("Dismiss", Company, &[r#"Dismiss("q")"#]),
    ("Open", Objects, &[r#"Open("gate")"#]),
    ("Shut", Objects, &[r#"Shut("gate")"#]),
    ("Unlock", Ways, &[r#"Unlock("@way")"#]),
    ("Lock", Ways, &[r#"Lock("@way")"#]),
    ("Connect", Ways, &[r#"Connect("@way")"#]),
    ("Disconnect", Ways, &[r#"Disconnect("@way")"#]),
    ("Fight", Fights, &[r#"Fight("q")"#, r#"Fight("@npc")"#]),
    ("Hurt", Harm, &[r#"Hurt("1d4")"#, r#"Hurt("5000")"#]),
    ("Heal", Harm, &[r#"Heal("1d4")"#]),
    ("Inflict", Statuses, &[r#"Inflict("dazed", 60)"#]),
    ("Cure", Statuses, &[r#"Cure("dazed")"#]),
    ("Rest", Statuses, &["Rest"]),
    ("Alarm", Alarm, &["Alarm(1)", "Alarm(-1)"]),
    ("Say", Talk, &[r#"Say("Hm")"#]),
    ("Remark", Talk, &[r#"Remark("@npc", "Hm")"#]),
    ("Talk", Talk, &[r#"Talk("aside")"#]),
    ("Move", Comings, &[r#"Move("@npc", "@region")"#]),
    ("MoveTo", Comings, &[r#"MoveTo("@npc", "@region", "post")"#]),
    ("Remove", Comings, &[r#"Remove("@npc")"#]),
    ("Restore", Comings, &[r#"Restore("@npc")"#]),
    ("Spawn", Creatures, &[r#"Spawn("rat", "post")"#]),
    (
        "Chance",
        Dice,
        &[
            r#"Chance(0.5, [Set("@flag")], [])"#,
            r#"Chance(0.5, [Set("f")], [Clear("f")])"#,
            r#"Chance(0.5, [Set("@flag")], [Teleport("@region")])"#,
            r#"Chance(0.5, [Pay(3), Set("@flag")], [])"#,
        ],
    ),
    ("OneOf", Dice, &[r#"OneOf([[Set("f")], [Set("g")]])"#, r#"OneOf([[Clear("@flag")], []])"#]),
    ("Teach", Character, &[r#"Teach("hero", "feint")"#, r#"Teach("q", "feint")"#]),
    ("Custom", Custom, &[r#"Custom("magic")"#]),
    ("End", Harm, &[r#"End("won")"#]),
];

/// The effects that would make endless states if they could be repeated.
pub(crate) const ADDING: &[&str] = &[
    "Add",
    "Give",
    "GiveItems",
    "Earn",
    "Experience",
    "ExperienceFor",
    "Reputation",
    "Approve",
    "Spawn",
];

pub(crate) const CONDITIONS: &[Row] = &[
    ("Flag", Flags, &[r#"Flag("@flag")"#]),
    ("Not", Flags, &["Not(@condition)"]),
    ("All", Flags, &["All([@condition, @condition])", "All([@condition, Not(@condition)])"]),
    ("Any", Flags, &["Any([@condition, @condition])", "Any([@condition, Not(@condition)])"]),
    ("Counter", Counters, &[r#"Counter("c", @few)"#]),
    ("Exactly", Counters, &[r#"Exactly(Counter("c", @few))"#, r#"Exactly(Counter("c", 0))"#]),
    ("Item", Goods, &[r#"Item("@item")"#]),
    ("Items", Goods, &[r#"Items("@item", 2)"#]),
    ("Gold", Trade, &["Gold(4)", "Gold(6)"]),
    ("Item", Trade, &[r#"Item("gem")"#]),
    ("Exactly", Trade, &["Exactly(Gold(0))", "Exactly(Gold(2))"]),
    ("Started", Quests, &[r#"Started("job")"#]),
    ("Ended", Quests, &[r#"Ended("job")"#]),
    ("Quest", Quests, &[r#"Quest("job", "@stage")"#]),
    ("Reached", Quests, &[r#"Reached("job", "@stage")"#]),
    ("Level", Levels, &["Level(2)"]),
    ("Exactly", Levels, &["Exactly(Level(@few))"]),
    ("Reputation", Standing, &[r#"Reputation("guild", 25)"#, r#"Reputation("guild", 0)"#]),
    ("Approval", Standing, &[r#"Approval("q", 1)"#, r#"Approval("q", 0)"#]),
    ("Ability", Lore, &[r#"Ability("swim")"#]),
    ("Time", Hours, &["Time(6, 18)", "Time(18, 6)"]),
    ("In", Hours, &[r#"In("q", "@region")"#]),
    ("Visited", Journeys, &[r#"Visited("@place")"#]),
    ("At", Journeys, &[r#"At("@place")"#]),
    ("InParty", Company, &[r#"InParty("q")"#, r#"InParty("@npc")"#]),
    ("Item", Company, &[r#"Item("@item")"#]),
    ("Open", Objects, &[r#"Open("gate")"#]),
    ("Defeated", Fights, &[r#"Defeated("q")"#, r#"Defeated("@npc")"#]),
    ("Status", Statuses, &[r#"Status("dazed")"#]),
    ("Anxiety", Alarm, &["Anxiety(0.5)"]),
    ("Anxious", Alarm, &[r#"Anxious("q", 0.5)"#]),
    ("Heard", Talk, &[r#"Heard("p", "n")"#]),
    ("In", Comings, &[r#"In("@npc", "@region")"#]),
    ("Check", Checks, &[r#"Check("wits", 11)"#]),
    ("Try", Checks, &[r#"Try("wits", 11)"#]),
    ("Attribute", Character, &[r#"Attribute("might", @few)"#]),
    ("Class", Character, &[r#"Class("scout")"#, r#"Class("monk")"#]),
    ("Custom", Custom, &[r#"Custom("omen")"#]),
];

pub(crate) const LOCKS: &[Row] = &[
    ("None", Flags, &["None"]),
    ("FirstTraversal", Flags, &["FirstTraversal"]),
    ("Key", Goods, &[r#"Key("key")"#]),
    ("ConsumableKey", Goods, &[r#"ConsumableKey("key")"#]),
    ("Quest", Quests, &[r#"Quest("job")"#]),
    ("Level", Levels, &["Level(2)"]),
    ("Reputation", Standing, &[r#"Reputation("guild", 25)"#]),
    ("Ability", Lore, &[r#"Ability("swim")"#]),
    ("Time", Hours, &["Time(6, 18)", "Time(18, 6)"]),
    ("Custom", Custom, &[r#"Custom("omen")"#]),
];

/// What the first ending of a campaign may hang on.
pub(crate) struct Plot {
    pub(crate) topic: Topic,
    /// The condition of the ending.
    pub(crate) need: &'static str,
    /// An effect that makes it hold.
    pub(crate) help: &'static str,
    /// An effect that works against it.
    pub(crate) harm: &'static str,
}

const fn plot(topic: Topic, need: &'static str, help: &'static str, harm: &'static str) -> Plot {
    Plot { topic, need, help, harm }
}

/// Every topic that a campaign can draw has one.
pub(crate) const PLOTS: &[Plot] = &[
    plot(Counters, r#"Counter("c", 1)"#, r#"Add("c", 1)"#, r#"SetCounter("c", 0)"#),
    plot(Goods, r#"Item("key")"#, r#"Give("key")"#, r#"Take("key")"#),
    plot(Trade, r#"Item("gem")"#, r#"Shop("p")"#, "Pay(4)"),
    plot(Quests, r#"Quest("job", "far")"#, r#"Quest("job", "far")"#, r#"Quest("job", "done")"#),
    plot(Levels, "Level(2)", "Experience(100)", "Level(3)"),
    plot(Standing, r#"Approval("q", 1)"#, r#"Approve("q", 1)"#, r#"Approve("q", -1)"#),
    plot(Lore, r#"Ability("swim")"#, r#"Learn("swim")"#, r#"Forget("swim")"#),
    plot(Hours, "Time(18, 6)", "WaitUntil(0)", "WaitUntil(12)"),
    plot(Journeys, r#"Visited("b")"#, r#"Visit("b")"#, r#"Teleport("b")"#),
    plot(Company, r#"InParty("q")"#, r#"Recruit("q")"#, r#"Dismiss("q")"#),
    plot(Objects, r#"Open("gate")"#, r#"Open("gate")"#, r#"Shut("gate")"#),
    plot(Ways, r#"Visited("b")"#, r#"Unlock("w1")"#, r#"Lock("w1")"#),
    plot(Fights, r#"Defeated("q")"#, r#"Fight("q")"#, r#"Fight("p")"#),
    plot(Harm, r#"Flag("f")"#, r#"Set("f")"#, r#"Hurt("5000")"#),
    plot(Statuses, r#"Status("dazed")"#, r#"Inflict("dazed", 60)"#, r#"Cure("dazed")"#),
    plot(Alarm, "Anxiety(0.5)", "Alarm(1)", "Alarm(-1)"),
    plot(Talk, r#"Flag("f")"#, r#"Talk("aside")"#, r#"Clear("f")"#),
    plot(Comings, r#"In("q", "b")"#, r#"Move("q", "b")"#, r#"Remove("q")"#),
    plot(Creatures, r#"Flag("f")"#, r#"Spawn("rat", "post")"#, r#"Clear("f")"#),
    plot(Dice, r#"Flag("f")"#, r#"Chance(0.5, [Set("f")], [])"#, r#"Clear("f")"#),
    plot(Checks, r#"Flag("f")"#, r#"Set("f")"#, r#"Clear("f")"#),
    plot(Character, r#"Flag("f")"#, r#"Set("f")"#, r#"Clear("f")"#),
    plot(Custom, r#"Flag("f")"#, r#"Set("f")"#, r#"Clear("f")"#),
];

/// The ways to write the node `n`, which follows a reply at the node `m`. One may add the nodes `x` and `y`.
pub(crate) const NODES: &[(&str, &str)] = &[
    ("Line", r#""n": (text: "N", later: ["Again"], effects: [@effect], next: @onward)"#),
    ("Silent", r#""n": (effects: [@effect], next: @onward)"#),
    ("Conditional", r#""n": (text: "N", when: @when, effects: [@effect], next: @onward)"#),
    ("Floating", r#""n": (text: "N", floats: true, effects: [@effect], next: @onward)"#),
    (
        "Lines",
        r#""n": (text: "N", effects: [@effect], next: "x"), "x": (text: "X", effects: [@effect])"#,
    ),
    (
        "Replies",
        r#""n": (text: "N", replies: [(text: "Yes", when: @when, effects: [@effect])], next: @onward)"#,
    ),
    (
        "OnceReplies",
        r#""n": (text: "N", replies: [(text: "Yes", once: true, effects: [@gain]), (text: "No", once: true)])"#,
    ),
    ("Jump", r#""n": (text: "N", effects: [@effect], jump: "p", next: "m")"#),
    (
        "Directions",
        r#""n": (text: "N", directions: [Wait(0.5), Camera("hero")], next: "x"), "x": (text: "X", effects: [@effect], next: @onward)"#,
    ),
    (
        "OnceBranch",
        r#""n": (text: "N", branches: [(when: @when, once: true, next: "x")], next: @onward), "x": (text: "X", effects: [@gain])"#,
    ),
];

/// The ways to write a node `n` that picks among branches, by the name of its `Pick`.
pub(crate) const PICKS: &[(&str, &str)] = &[
    (
        "First",
        r#""n": (pick: First, branches: [(when: @when, next: "x"), (next: "y")]), "x": (text: "X", effects: [@effect]), "y": (text: "Y")"#,
    ),
    (
        "Best",
        r#""n": (pick: Best, branches: [(next: "y"), (when: @when, weight: 2, next: "x")]), "x": (text: "X", effects: [@effect]), "y": (text: "Y")"#,
    ),
    // Both branches are always open, so that their counts never drift apart.
    (
        "LeastHeard",
        r#""n": (pick: LeastHeard, branches: [(next: "y"), (next: "x")]), "x": (text: "X", effects: [@effect]), "y": (text: "Y")"#,
    ),
];

/// The bodies of a script's options.
pub(crate) const PASSAGES: &[(&str, &str)] = &[
    ("Command", "Done.\n@command"),
    ("If", "<<if @test>>\nYes.\n@command\n<<else>>\nNo.\n<<endif>>"),
    ("Variable", "<<set $f = not $f>>\nTurned. <<if $f>>"),
    ("Arithmetic", "<<set $n = ($n + 1) % 3>>\n<<if $n * 2 > 3>>\nHigh.\n@command\n<<endif>>"),
    ("Text", "<<if $word == \"b\">>\nSecond.\n@command\n<<endif>>\n<<set $word = \"b\">>"),
    (
        "JoinedText",
        "<<if $word + \"c\" == \"bc\">>\nJoined.\n@command\n<<endif>>\n<<set $word = \"b\">>",
    ),
    ("Once", "<<once>>\nFirst.\n@reward\n<<else>>\nLater.\n<<endonce>>"),
    ("OnceOption", "-> Take <<once>>\n    @reward\n-> Leave <<if @test>>\n    Left."),
    ("Detour", "<<detour Side>>\nBack.\n@command"),
    ("Jump", "@command\n<<jump Start>>"),
    ("LineGroup", "=> One.\n=> Two.\n    @command"),
    ("Visited", "<<if visited(\"Side\")>>\nKnown.\n@command\n<<endif>>\n<<detour Side>>"),
    (
        "VisitedCount",
        "<<detour Side>>\n<<if visited_count(\"Side\") >= 2>>\nOften.\n@command\n<<endif>>",
    ),
    ("Random", "<<if dice(2) == 1>>\nHeads.\n@command\n<<else>>\nTails.\n<<endif>>"),
];

/// What a campaign may have besides the rows of the other tables.
pub(crate) const FEATURES: &[&str] = &[
    "CannotLeave",
    "Greeting",
    "Schedule",
    "Guard",
    "SilentGuard",
    "Companion",
    "OwnGear",
    "Present",
    "UsableItem",
    "OnArrival",
    "OnVictory",
    "PlacedCreature",
    "ChanceLoot",
    "FallibleDice",
    "Zone",
    "DoorInWall",
    "PresenceGroup",
    "Resting",
    "OneWay",
];

/// Where a kind of object can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    /// In the gap of a wall, which it shuts.
    InWall,
    /// In a room, to be clicked.
    InRoom,
    /// On the floor, across the gap of a wall or out of the way.
    Underfoot,
}

pub(crate) const OBJECT_KINDS: [SceneObjectKind; 6] = [
    SceneObjectKind::Door,
    SceneObjectKind::Chest,
    SceneObjectKind::Sign,
    SceneObjectKind::Pickup,
    SceneObjectKind::Trigger,
    SceneObjectKind::Trap,
];

/// Scenes have no schema, so it is this match that a new kind of object breaks. Add it to `OBJECT_KINDS` too.
pub(crate) fn footing(kind: SceneObjectKind) -> Footing {
    match kind {
        SceneObjectKind::Door => Footing::InWall,
        SceneObjectKind::Chest | SceneObjectKind::Sign | SceneObjectKind::Pickup => Footing::InRoom,
        SceneObjectKind::Trigger | SceneObjectKind::Trap => Footing::Underfoot,
    }
}
