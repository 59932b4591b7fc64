//! What a region's tables put in its scene each day: packs of creatures, and things to gather.

use crate::{
    ActorId, Object, ObjectKind, World,
    dice::{Dice, stable_hash},
    life::Resident,
};
use rushlight_content::{AssetPath, CreatureId, Region};
use rushlight_nav::{Rect, Vec2};

const HERB: &str = "assets/sprites/props/herb.png";
const THINGS_TO_GATHER: u32 = 5;
/// How far from the entrance and the exits a pack keeps, and how far it roams, in pixels.
const WARY: f32 = 450.0;
const ROAM: f32 = 110.0;
/// Packs gather at markers whose names begin so, if the scene has any.
const LAIR: &str = "spawn";

impl World {
    pub(crate) fn scatter_resources(&mut self) {
        let campaign = self.campaign.clone();
        for region in
            campaign.region(&self.region).into_iter().chain(campaign.zones_of(&self.region))
        {
            let mut dice =
                Dice::new(self.seed, &format!("{} resources {}", region.id, self.day_entered));
            for index in 0..THINGS_TO_GATHER {
                let Some((resource, at)) = dice
                    .pick(&region.resources, |row| row.weight)
                    .and_then(|row| Some((row, self.open_ground(region, &mut dice, 0.0)?)))
                else {
                    continue;
                };
                self.stage.layout.objects.push(Object {
                    id: format!("{}-{}-day-{}", region.id, index + 1, self.day_entered)
                        .as_str()
                        .into(),
                    kind: ObjectKind::Pickup,
                    name: campaign
                        .item(&resource.item)
                        .map(|item| item.name.clone())
                        .unwrap_or_default(),
                    item: Some(resource.item.clone()),
                    footprint: Rect::new(at, Vec2::ZERO),
                    silhouettes: [
                        Some(Rect::new(at - Vec2::new(26.0, 44.0), Vec2::splat(52.0))),
                        None,
                    ],
                    sprite: resource.sprite.clone().or(AssetPath::try_from(HERB.to_owned()).ok()),
                    ..Object::default()
                });
            }
        }
    }

    /// Lists the scene's own creatures and the day's packs.
    pub(crate) fn spawn_packs(&mut self) {
        let (campaign, layout) = (self.campaign.clone(), &self.stage.layout);
        let placed = layout.dens.iter().map(|den| {
            creature(
                &den.creature,
                &format!("{} {}", self.region, den.node.id),
                den.position,
                den.wander,
            )
        });
        self.packs = placed.collect();
        let mut lairs = Vec::from_iter(
            layout.markers.iter().filter(|(name, _)| name.starts_with(LAIR)).map(|(_, at)| *at),
        );
        for region in
            campaign.region(&self.region).into_iter().chain(campaign.zones_of(&self.region))
        {
            let name = format!("{} packs {}", region.id, self.day_entered);
            let mut dice = Dice::new(self.seed, &name);
            for _ in 0..region.difficulty.div_ceil(2) {
                let Some(spawn) = dice.pick(&region.spawns, |row| row.weight) else { break };
                let Some(home) = lairs.pop().or_else(|| self.open_ground(region, &mut dice, WARY))
                else {
                    continue;
                };
                let size = dice.between(spawn.pack.0 as f32..spawn.pack.1 as f32 + 0.999) as usize;
                for at in self.stage.map.formation(&vec![home; size], home, 50.0, 0.0) {
                    self.packs.push(creature(
                        &spawn.creature,
                        &format!("{name} {}", self.packs.len()),
                        at,
                        ROAM,
                    ));
                }
            }
        }
        // The packs of other days are gone for good.
        self.lives.retain(|id, life| {
            !matches!(id, ActorId::Creature(..))
                || life.region != self.region
                || self.packs.iter().any(|pack| pack.id == *id)
        });
    }

    /// A random place in `region` that can be walked to, and is `clearance` from the ways in.
    fn open_ground(&mut self, region: &Region, dice: &mut Dice, clearance: f32) -> Option<Vec2> {
        let (entrance, zone) =
            (self.stage.layout.entrance_or_middle(), self.zone_middle(&region.id));
        let Rect { min, max } = zone.map_or(self.stage.layout.bounds.grown(-100.0), |middle| {
            Rect::new(middle, Vec2::ZERO).grown(150.0)
        });
        (0..40).map(|_| Vec2::new(dice.between(min.x..max.x), dice.between(min.y..max.y))).find(
            |&place| {
                let mut ways_in = self.exits.iter().map(|exit| exit.position).chain([entrance]);
                ways_in.all(|way_in| way_in.distance(place) >= clearance)
                    && self.stage.map.find_path(entrance, place, 0.0).reached
            },
        )
    }
}

/// `origin` tells it from every other creature in the world.
fn creature(kind: &CreatureId, origin: &str, home: Vec2, wander: f32) -> Resident {
    let id = ActorId::Creature(kind.clone(), stable_hash(origin) as u32);
    Resident { id, place: Some(home), wander, routes: Vec::new(), is_guest: false }
}
