//! Missiles in flight, their bursts, and the numbers that rise from a blow.

use super::{HOVER, Shading, Standing, faded, fights};
use crate::render::Picture;
use fyrox::core::color::Color;
use glam::{Vec2, Vec3};
use rushlight_content::{Message, language::interface};
use rushlight_miniatures::{Figure, ModelCache};
use rushlight_nav::Rect;
use rushlight_sim::ActorId;
use rushlight_sim::{Event, SceneView, Visibility, World};
use std::collections::BTreeMap;

const BURST_SECONDS: f32 = 0.6;
const NUMBER_SECONDS: f32 = 1.1;
/// How far a number rises, and the room that it keeps from any other, in pixels.
const RISE: f32 = 44.0;
/// The room that a floating number takes for each of its characters, with a gap.
const LETTER_ROOM: Vec2 = Vec2::new(14.0, 22.0);
/// How high missiles fly, as a share of a sprite's size.
const HEIGHT: f32 = 0.3;
/// How far a spell lights the ground, in pixels.
const GLOW: f32 = 170.0;
/// How fast missiles spin, in radians a second.
const SPIN: f32 = 12.0;
/// A remark stays for this long, and for longer the more letters it has.
const REMARK_SECONDS: f32 = 2.5;
const LETTERS_A_SECOND: f32 = 16.0;

struct Burst {
    missile: String,
    at: Vec2,
    /// How far the burst has played, from 0 to 1.
    progress: f32,
}

/// Words over a place on the map.
#[derive(Clone, PartialEq)]
pub(crate) struct Caption {
    pub(crate) at: Vec2,
    pub(crate) words: Message,
    pub(crate) colour: Color,
    pub(crate) size: f32,
    pub(crate) kind: CaptionKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CaptionKind {
    /// Words alone, such as the damage of a blow.
    Bare,
    /// A name, on a dark plate over what it names.
    Name,
    /// What someone says. It is on a plate too, and moves aside so that it can be read whole.
    Remark,
}

#[derive(Default)]
pub(crate) struct Effects {
    bursts: Vec<Burst>,
    /// The outlines of areas, each with how far it has faded, from 0 to 1.
    flashes: Vec<(Vec<Vec2>, f32)>,
    /// The floating numbers, each with how far it has risen, from 0 to 1.
    numbers: Vec<(Caption, f32)>,
    /// What each actor has just said, and the seconds for which it stays.
    remarks: BTreeMap<ActorId, (Message, f32)>,
}

impl Effects {
    /// The short lines over those who have just spoken.
    pub(crate) fn remarks(&self, scene: SceneView) -> Vec<Caption> {
        let caption = |(id, (words, _)): (_, &(Message, _))| {
            let at = scene.actor(id)?.position - Vec2::Y * 118.0;
            Some(Caption {
                at,
                words: words.clone(),
                colour: Color::opaque(255, 244, 214),
                size: 17.0,
                kind: CaptionKind::Remark,
            })
        };
        self.remarks.iter().filter_map(caption).collect()
    }

    pub(crate) fn captions(&self) -> impl Iterator<Item = Caption> {
        self.numbers.iter().map(|(caption, risen)| Caption {
            at: caption.at - Vec2::Y * RISE * risen,
            ..caption.clone()
        })
    }

    /// The areas of the abilities that have just landed.
    pub(crate) fn draw_flashes(&self, picture: &mut Picture) {
        for (outline, progress) in &self.flashes {
            fights::draw_area(outline, Color::opaque(255, 236, 190), 1.0 - progress, picture);
        }
    }

    pub(crate) fn handle_event(&mut self, world: &World, event: &Event) {
        let scene = world.scene();
        let plain = Color::opaque(215, 215, 215);
        let number = match event {
            Event::Hurt { actor, damage } if scene.party().any(|member| member.id == *actor) => {
                Some((actor, Message::plain(format!("–{damage}")), Color::opaque(255, 96, 80)))
            }
            Event::Hurt { actor, damage } => {
                Some((actor, Message::plain(format!("–{damage}")), Color::opaque(255, 226, 110)))
            }
            Event::Healed { actor, amount } => {
                Some((actor, Message::plain(format!("+{amount}")), Color::opaque(130, 240, 140)))
            }
            Event::Missed(actor) => Some((actor, interface::missed(), plain)),
            Event::Interrupted(actor) => Some((actor, interface::was_interrupted(), plain)),
            Event::LevelledUp(actor) => Some((actor, interface::levelled_up(), HOVER)),
            Event::Alerted(actor) => Some((actor, Message::plain("!"), Color::opaque(255, 96, 80))),
            _ => None,
        };
        if let Some((id, words, colour)) = number
            && let Some(actor) = scene.actor(id)
        {
            self.add_number(Caption {
                at: actor.position - Vec2::Y * 50.0,
                words,
                colour,
                size: 22.0,
                kind: CaptionKind::Bare,
            });
        }
        if let Event::Used { ability, from, at, .. } = event
            && let Some(ability) = world.campaign().ruleset().abilities().get(ability)
        {
            self.flashes
                .extend(world.fight().outline(ability, *from, *at).map(|outline| (outline, 0.0)));
        }
        if let Event::Remarked { actor, text } = event {
            let seconds =
                REMARK_SECONDS + text.to_string().chars().count() as f32 / LETTERS_A_SECOND;
            self.remarks.insert(actor.clone(), (text.clone(), seconds));
        }
        if let Event::Landed { missile, at } = event {
            self.bursts.push(Burst { missile: missile.clone(), at: *at, progress: 0.0 });
        }
    }

    /// Begins a number above any that is in its way. They all rise as fast, and so stay apart.
    fn add_number(&mut self, mut number: Caption) {
        let is_in_the_way = |number: &Caption, other: &Caption| {
            let letters = (number.words.to_string().chars().count()
                + other.words.to_string().chars().count()) as f32;
            let room = LETTER_ROOM * Vec2::new(1.0 + letters / 2.0, 1.0);
            (number.at - other.at).abs().cmplt(room).all()
        };
        while self.captions().any(|other| is_in_the_way(&number, &other)) {
            number.at.y -= LETTER_ROOM.y / 2.0;
        }
        self.numbers.push((number, 0.0));
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.flashes.retain_mut(|(_, progress)| {
            *progress += seconds / BURST_SECONDS;
            *progress < 1.0
        });
        for burst in &mut self.bursts {
            burst.progress += seconds / BURST_SECONDS;
        }
        for (_, risen) in &mut self.numbers {
            *risen += seconds / NUMBER_SECONDS;
        }
        self.remarks.retain(|_, (_, left)| {
            *left -= seconds;
            *left > 0.0
        });
        self.numbers.retain(|(_, risen)| *risen < 1.0);
        self.bursts.retain(|burst| burst.progress < 1.0);
    }

    pub(crate) fn draw(
        &self,
        scene: SceneView,
        models: &mut ModelCache,
        shading: &mut Shading,
    ) -> Vec<Standing> {
        let campaign = scene.campaign();
        let mut standing = Vec::new();
        let size = ModelCache::sprite_size(campaign, None);
        let mut add = |figure: Option<Figure>, at: Vec2, opacity: f32| {
            let Some(figure) = figure else { return };
            if scene.visibility(at) != Visibility::InSight {
                return;
            }
            if figure.pieces().iter().any(|piece| piece.glows) {
                shading.add_pool(at, GLOW * opacity, Vec3::ONE);
            }
            let area = Rect::new(at - Vec2::Y * HEIGHT * size, Vec2::ZERO).grown(size / 2.0);
            // A little to the south, so that it is in front of whoever it hits.
            standing.push(Standing::figure(
                at + Vec2::Y * 8.0,
                figure,
                area,
                faded(Color::WHITE, opacity),
            ));
        };
        for missile in scene.missiles() {
            let heading = missile.target - missile.position;
            let spin = scene.seconds() as f32 * SPIN;
            add(models.missile(campaign, &missile.look, heading, spin), missile.position, 1.0);
        }
        for Burst { missile, at, progress } in &self.bursts {
            add(models.burst(campaign, missile, *progress), *at, 1.0 - progress.powi(3));
        }
        standing
    }
}
