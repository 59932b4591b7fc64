//! The beginning of a game, and all that a party can do while it is free.

use super::{
    builder::Builder,
    conditions,
    debts::Debts,
    effects, hunts,
    objects::{self, Placed},
    party, presence, prowess, talk, travel,
};
use crate::prove::{
    action::PlayerAction,
    model::{Board, Debt, Fact, Goal, Label, Next, Number, SiteId, SiteKind, Step, Test, step},
};
use indexmap::IndexSet;
use rushlight_content::{AbilityTarget, Kind, Name, Npc, RegionId};
use rushlight_sim::{
    ActorId, Barrier, Doorway, Room, SceneObjectKind,
    rules::{self, items},
};

/// Adds a first move for each class that the hero can be of.
pub(super) fn start(builder: &mut Builder, site: SiteId) {
    let campaign = builder.campaign;
    let settings = campaign.settings();
    let scene = campaign.host_of(&settings.start);
    let room = builder.plans[scene].arrival(&settings.start);
    let plan = &builder.plans[scene].rooms[room];
    builder.describe(site, SiteKind::Paused, Vec::new());
    for (index, class) in prowess::classes(campaign).into_iter().enumerate() {
        let mut debts = Debts::default();
        let mut steps = vec![
            Step::WaitUntil(settings.rules.start_hour),
            builder.set(Fact::Class, index as i64),
        ];
        let story = prowess::new_story(campaign, class.clone());
        for (_, gear) in story.equipment(campaign, &ActorId::Hero).worn() {
            steps.extend(party::give(builder, &gear.id(), Number::Constant(1)));
        }
        steps.push(builder.see(Goal::Region(settings.start.clone())));
        for region in [scene].into_iter().chain(&plan.zone) {
            steps.push(builder.see(Goal::Region(region.clone())));
            steps.extend(effects::visit(builder, region, &mut debts).1);
        }
        steps.extend(effects::enter(builder, scene, room, &mut debts, &plan.areas));
        steps.extend(effects::attempt(builder, &settings.effects, &mut debts));
        steps.extend(builder.go_free(debts));
        let label = match class {
            Some(class) if index > 0 => {
                let name = campaign.ruleset().classes().get(&class).map_or("", |class| &class.name);
                Label::new(
                    PlayerAction::Create { class: class.clone() },
                    format!("Create a hero of the class {name}"),
                )
            }
            _ => Label::default(),
        };
        builder.offer(site, label, Test::TRUE, steps);
    }
}

/// Adds the moves that need no particular room: items, rest, companions, and foes who have come to the party.
pub(super) fn share_moves(builder: &mut Builder) {
    let campaign = builder.campaign;
    party::share_moves(builder, conditions::allows_item);
    for (id, item) in campaign.items() {
        let mut need =
            builder.is_set(Fact::Pack(id.clone())).and(conditions::allows_item(builder, id));
        let mut debts = Debts::default();
        let mut steps = match item
            .ability
            .as_ref()
            .and_then(|ability| campaign.ruleset().abilities().get(ability))
        {
            Some(ability) if item.consumable => {
                if !matches!(ability.target, AbilityTarget::User | AbilityTarget::Ally) {
                    need = need.and(builder.unknown(format!("using `{id}` on a foe")));
                }
                party::take(builder, id, Number::Constant(1))
            }
            None if !item.effects.is_empty() => {
                let (can_happen, steps) =
                    effects::whole(builder, &items::effects_of_use(id, item), &mut debts);
                need = need.and(can_happen);
                steps
            }
            _ => continue,
        };
        let label = Label::new(
            PlayerAction::UseItem { item: id.clone() },
            format!("Use the {}", item.name),
        );
        let label = label.of_record(Name::new(Kind::Item, id));
        let mut moves_party = false;
        step::walk(&steps, &mut |step| moves_party |= matches!(step, Step::Enter(_)));
        if debts.is_empty() && !moves_party && item.ability.is_none() {
            steps.push(Step::Go(Next::Stay));
            builder.share(Board::ANY_TIME, label, need, steps);
        } else {
            steps.extend(builder.go_free(debts));
            builder.share(Board::IN_ANY_ROOM, label, need, steps);
        }
    }

    let mut debts = Debts::default();
    let (can_happen, steps) =
        effects::whole(builder, &rules::effects::of_resting(campaign), &mut debts);
    let need =
        conditions::allows(builder, campaign.settings().rules.rest.when.as_ref()).and(can_happen);
    let steps = [steps, builder.go_free(debts)].concat();
    builder.share(Board::IN_ANY_ROOM, Label::new(PlayerAction::Rest, "Rest"), need, steps);

    for npc in builder.cast.foes.clone().iter().filter_map(|id| campaign.npc(id)) {
        let need = Test::all([
            builder.is_set(Fact::Lingers(npc.id.clone())),
            builder.is_set(Fact::Grudge(npc.id.clone())),
            builder.is_set(Fact::Defeated(npc.id.clone())).not(),
            conditions::allows(builder, npc.present.as_ref()),
        ]);
        let steps = begin_fight(builder, npc, Debts::default());
        builder.share(Board::IN_ANY_ROOM, attacking(npc), need, steps);
    }
    for npc in builder.cast.companions.clone().iter().filter_map(|id| campaign.npc(id)) {
        if let Some(dialogue) = campaign.dialogue_of(npc) {
            let steps = talk::begin(builder, dialogue, false, Debts::default());
            let need = party::has(builder, &npc.id);
            builder.share(Board::IN_ANY_ROOM, talking_to(npc), need, steps);
        }
    }
}

/// Adds the moves of one room.
pub(super) fn room(builder: &mut Builder, site: SiteId, scene: &RegionId, room: Room) {
    let campaign = builder.campaign;
    let plan = &builder.plans[scene];
    builder.describe(site, SiteKind::Room, vec![Board::ANY_TIME, Board::IN_ANY_ROOM]);
    travel::offer(builder, site, scene, room);
    for doorway in plan.doorways.iter().filter(|doorway| doorway.from == room) {
        pass(builder, site, scene, doorway);
    }

    // A trigger that the party stands in goes off when a deed makes its condition hold.
    let mut debts = Debts::default();
    let mut arming = Vec::new();
    for &index in &plan.rooms[room].areas {
        let is_live =
            objects::is_live(builder, Placed { scene, object: &plan.layout.objects[index] });
        if is_live != Test::TRUE {
            let debt = Debt::Area(scene.clone(), index);
            arming.extend(step::when(is_live.not(), vec![builder.mark(Fact::Owed(debt.clone()))]));
            debts.add(debt, false);
        }
    }
    let first_deed = builder.count_moves(site);

    let sent = builder.cast.posts.keys().cloned();
    let people = IndexSet::<_>::from_iter(
        plan.people.iter().map(|presence| presence.npc.clone()).chain(sent),
    );
    for npc in people.iter().filter_map(|id| campaign.npc(id)) {
        let stays = presence::stays(builder, npc, scene)
            .into_iter()
            .filter(|(_, rooms)| rooms.contains(&room));
        let is_here = Test::any(stays.map(|(is_there, _)| is_there));
        if is_here != Test::FALSE {
            meet(builder, site, scene, npc, is_here, &debts);
        }
    }
    for (object, rooms) in plan.layout.objects.iter().zip(&plan.objects) {
        if rooms.contains(&room) {
            objects::offer(builder, site, Placed { scene, object }, &debts);
        }
    }
    for region in campaign.regions_in_scene(scene) {
        let rows = region.resources.iter().filter(|row| row.weight > 0.0);
        for row in rows.filter(|_| plan.rooms_of_resources(&region.id).contains(&room)) {
            let steps = [
                party::give(builder, &row.item, Number::Constant(1)),
                builder.go_free(debts.clone()),
            ]
            .concat();
            let words = format!("Gather the {}", builder.item_name(&row.item));
            let label = Label::new(PlayerAction::Gather { item: row.item.clone() }, words);
            builder.offer(
                site,
                label.of_record(Name::new(Kind::Region, &region.id)),
                Test::TRUE,
                steps,
            );
        }
    }
    hunts::offer(builder, site, scene, room, &debts);
    builder.begin_moves_with(site, first_deed, &arming);
}

/// Adds what can be done with an NPC who is within reach while `is_here` holds.
fn meet(
    builder: &mut Builder,
    site: SiteId,
    scene: &RegionId,
    npc: &Npc,
    is_here: Test,
    debts: &Debts,
) {
    let label = |action, words| Label::new(action, words).of_record(Name::new(Kind::Npc, &npc.id));
    let dialogue = builder.campaign.dialogue_of(npc);
    let has_grudge = builder.is_set(Fact::Grudge(npc.id.clone()));
    if let Some(dialogue) = dialogue {
        let steps = talk::begin(builder, dialogue, false, debts.clone());
        builder.offer(site, talking_to(npc), is_here.clone().and(has_grudge.clone().not()), steps);
    }
    if npc.guard.is_some() {
        let mut spawns = builder.plans[scene].layout.npc_spawns.iter();
        let steps = match dialogue {
            Some(dialogue) => talk::begin(builder, dialogue, true, debts.clone()),
            // Words that are typed on a scene node have no effects.
            None if spawns.any(|spawn| spawn.npc == npc.id && spawn.words.is_some()) => return,
            None => begin_fight(builder, npc, debts.clone()),
        };
        let need = is_here.and(presence::minds_the_party(builder, npc));
        let action = PlayerAction::BeCaught { npc: npc.id.clone() };
        builder.offer(site, label(action, format!("Be caught by {}", npc.name)), need, steps);
    } else if builder.cast.foes.contains(&npc.id) {
        let steps = begin_fight(builder, npc, debts.clone());
        builder.offer(site, attacking(npc), is_here.and(has_grudge), steps);
    }
}

fn begin_fight(builder: &mut Builder, npc: &Npc, mut debts: Debts) -> Vec<Step> {
    [vec![builder.owe(&mut debts, Debt::Fight(npc.id.clone()))], builder.go_free(debts)].concat()
}

fn attacking(npc: &Npc) -> Label {
    let action = PlayerAction::Attack { npc: npc.id.clone() };
    Label::new(action, format!("Attack {}", npc.name)).of_record(Name::new(Kind::Npc, &npc.id))
}

fn talking_to(npc: &Npc) -> Label {
    let action = PlayerAction::Talk { npc: npc.id.clone() };
    Label::new(action, format!("Talk to {}", npc.name)).of_record(Name::new(Kind::Npc, &npc.id))
}

/// Adds the walk through a doorway.
fn pass(builder: &mut Builder, site: SiteId, scene: &RegionId, doorway: &Doorway) {
    let plan = &builder.plans[scene];
    let [from, to] = [doorway.from, doorway.to].map(|room| &plan.rooms[room]);
    let placed = |index: usize| Placed { scene, object: &plan.layout.objects[index] };
    let mut label = Label::new(PlayerAction::Walk { to: doorway.beyond }, "Walk on");
    if let Some(&left) = from.areas.iter().find(|index| !to.areas.contains(index)) {
        label = placed(left).label(PlayerAction::Walk { to: doorway.beyond }, "Walk out of");
    } else if let Some(zone) = from.zone.as_ref().filter(|_| to.zone.is_none()) {
        label.words = format!("Walk out of {}", builder.region_name(zone));
    }
    let mut needs = Vec::new();
    let mut steps = Vec::new();
    for &barrier in &doorway.needs {
        let action = PlayerAction::Pass { to: doorway.beyond, door: None };
        let (index, must_be_open) = match barrier {
            Barrier::WhileShut(index) => (index, true),
            Barrier::WhileOpen(index) => (index, false),
            Barrier::Group(index) => {
                let group = &plan.layout.groups[index];
                needs.push(presence::is_in_scene(builder, plan, &group.node).not());
                label = Label::new(action, format!("Go past where “{}” was", group.node.name));
                continue;
            }
        };
        let object = placed(index);
        let is_there = objects::is_present(builder, object);
        let is_open = objects::is_open(builder, object);
        let mut is_clear =
            is_there.clone().not().or(if must_be_open { is_open } else { is_open.not() });
        label = object.label(action, "Go past");
        // Opening a door again is a part of walking through it, so that no search need follow which are ajar.
        let is_door = object.object.kind == SceneObjectKind::Door
            && plan.objects[index].contains(&doorway.from);
        if is_door && must_be_open && doorway.needs.len() == 1 {
            let is_plain = object.object.record.is_none() && object.object.item.is_none();
            is_clear = Test::any([is_clear, Test::Always(is_plain), builder.is_set(object.used())]);
            steps.extend(step::when(is_there, vec![builder.mark(object.opened())]));
            label.action = Some(PlayerAction::Pass {
                to: doorway.beyond,
                door: Some(object.object.id.clone()),
            });
        }
        needs.push(is_clear);
    }
    for &index in to.menaces.iter().filter(|index| !from.menaces.contains(index)) {
        let spawn = &plan.layout.creature_spawns[index];
        let is_gone = presence::is_in_scene(builder, plan, &spawn.node)
            .not()
            .or(builder.is_set(Fact::Slain(scene.clone(), index)));
        needs.push(is_gone.or(
            builder.unknown(format!(
                "slipping past a `{}` that the party cannot beat",
                spawn.creature
            )),
        ));
    }

    let mut debts = Debts::default();
    if let Some(zone) = to.zone.as_ref().filter(|_| to.zone != from.zone) {
        let (visit, arrival) = effects::visit(builder, zone, &mut debts);
        steps.extend([visit, arrival].concat());
        if doorway.needs.is_empty() {
            label.words = format!("Walk into {}", builder.region_name(zone));
        }
    }
    let areas = doorway.crosses.iter().chain(&to.areas).filter(|index| !from.areas.contains(index));
    let areas = Vec::from_iter(areas.copied());
    if let Some(&first) = areas.first().filter(|_| doorway.needs.is_empty()) {
        label = placed(first).label(PlayerAction::Walk { to: doorway.beyond }, "Walk into");
    }
    steps.extend(effects::enter(builder, scene, doorway.to, &mut debts, &areas));
    steps.extend(builder.go_free(debts));
    builder.offer(site, label, Test::all(needs), steps);
}
