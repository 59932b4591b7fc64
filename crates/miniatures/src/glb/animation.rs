//! Finds a model's animations by name, and reads their channels.

use super::{
    ModelError,
    accessor::{self, Rows},
    file::GltfFile,
};
use crate::clips::Clip;
use glam::Vec4;
use gltf::json::{
    self,
    animation::{Interpolation, Property},
    validation::Checked::Valid,
};

/// One animation, read once so that it can be sampled at many times.
pub(super) struct Animation {
    pub(super) channels: Vec<Channel>,
}

/// How one property of one node changes.
pub(super) struct Channel {
    pub(super) node: usize,
    pub(super) property: Property,
    times: Vec<f32>,
    values: Rows,
    interpolation: Interpolation,
}

/// Finds the animation called `wanted` or, with none, one that suits `clip`. Exporters decorate a name, as
/// in `Armature|Idle`, `Man_Idle` or `IdleLoop`.
pub(super) fn find<'a>(
    animations: &'a [json::Animation],
    clip: Clip,
    wanted: Option<&str>,
) -> Result<Option<&'a json::Animation>, ModelError> {
    let named =
        || animations.iter().filter_map(|animation| Some((animation.name.as_deref()?, animation)));
    let best_for = |word: &str| {
        let word = word.to_lowercase();
        let rank = |name: &str| {
            let name = name.to_lowercase();
            let parts = || name.split('|');
            // An exact match, then `Idle_A`, then the file's first: `1H_Melee_Attack` before `Block_Attack`.
            if parts().any(|part| part == word) {
                Some(0)
            } else if wanted.is_none() && parts().any(|part| part.starts_with(&word)) {
                Some(1)
            } else if wanted.is_none() && has_word(&name, &word, clip) {
                Some(2 + if clip == Clip::Idle { name.len() } else { 0 })
            } else {
                None
            }
        };
        let ranked = named().filter_map(|(name, animation)| Some((rank(name)?, animation)));
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, animation)| animation)
    };
    match wanted {
        None => Ok(clip.words().iter().find_map(|word| best_for(word))),
        Some(wanted) => best_for(wanted).map(Some).ok_or_else(|| {
            ModelError::no_such("animation", wanted, &Vec::from_iter(named().map(|(name, _)| name)))
        }),
    }
}

/// A short word must begin one of the name's own, or `Soldier_Wave` would be a way to die.
fn has_word(name: &str, word: &str, clip: Clip) -> bool {
    let is_long = word.len() > 3 || clip == Clip::Idle;
    if is_long {
        name.contains(word)
    } else {
        name.split(['_', '-', ' ', '.']).any(|part| part.starts_with(word))
    }
}

impl Animation {
    pub(super) fn read(file: &GltfFile, animation: &json::Animation) -> Result<Self, ModelError> {
        let mut channels = Vec::new();
        for channel in &animation.channels {
            let (Some(sampler), Valid(property)) =
                (animation.samplers.get(channel.sampler.value()), channel.target.path)
            else {
                continue;
            };
            let times = accessor::read(file, sampler.input, &[1])?;
            channels.push(Channel {
                node: channel.target.node.value(),
                property,
                times: times.numbers().iter().map(|&time| time as f32).collect(),
                values: accessor::read(file, sampler.output, &[1, 3, 4])?,
                interpolation: if let Valid(kind) = sampler.interpolation {
                    kind
                } else {
                    Interpolation::Linear
                },
            });
        }
        Ok(Self { channels })
    }

    /// How long it lasts.
    pub(super) fn seconds(&self) -> f32 {
        self.channels.iter().filter_map(|channel| channel.times.last().copied()).fold(0.0, f32::max)
    }
}

impl Channel {
    /// Its value at `seconds`. A row that the file lacks is `otherwise`.
    pub(super) fn vector(&self, seconds: f32, otherwise: Vec4) -> Vec4 {
        let (before, after, share) = self.keys_at(seconds);
        let [from, mut to] =
            [before, after].map(|row| Vec4::from(self.values.row(row, otherwise.into())));
        // A rotation and its negative are the same, and the nearer of the two is the short way round.
        if self.property == Property::Rotation && from.dot(to) < 0.0 {
            to = -to;
        }
        from.lerp(to, share)
    }

    /// The weights of at most `most` morph targets at `seconds`.
    pub(super) fn weights(&self, seconds: f32, most: usize) -> Vec<f32> {
        let rows_per_key = if self.interpolation == Interpolation::CubicSpline { 3 } else { 1 };
        let targets = self.values.len() / self.times.len().max(1) / rows_per_key;
        let (before, after, share) = self.keys_at(seconds);
        let [from, to] =
            [before, after].map(|row| self.values.numbers().iter().skip(row * targets));
        from.zip(to)
            .take(targets.min(most))
            .map(|(from, to)| (from + (to - from) * f64::from(share)) as f32)
            .collect()
    }

    /// The rows of the keys on either side of `seconds`, and how far it is from the one to the other.
    fn keys_at(&self, seconds: f32) -> (usize, usize, f32) {
        let next = self.times.partition_point(|&time| time <= seconds);
        let before = next.saturating_sub(1);
        let after = next.min(self.times.len().saturating_sub(1));
        let span =
            self.times.get(before).zip(self.times.get(after)).filter(|(start, end)| start < end);
        let share = span.map_or(0.0, |(start, end)| (seconds - start) / (end - start));
        match self.interpolation {
            Interpolation::Step => (before, before, 0.0),
            Interpolation::Linear => (before, after, share),
            // A spline has a tangent on each side of every value. At a miniature's size they do not show.
            Interpolation::CubicSpline => (before * 3 + 1, after * 3 + 1, share),
        }
    }
}
