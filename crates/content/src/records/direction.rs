//! The steps of a cutscene.

use crate::{AssetPath, NpcId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One step of a cutscene. An actor is an NPC's id or `hero`, and a target is an actor or a marker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Direction {
    /// The actor walks to the target.
    Walk(NpcId, String),
    /// The actor turns to the target.
    Face(NpcId, String),
    /// The actor swings, falls or rises.
    Gesture(NpcId, Pose),
    /// The camera moves to the target, and follows it until the conversation ends.
    Camera(String),
    /// The scene fades to black over this many seconds.
    FadeOut(f32),
    /// The scene comes back from black over this many seconds.
    FadeIn(f32),
    /// Nothing happens for this many seconds.
    Wait(f32),
    /// A picture covers the scene.
    #[schemars(extend("x-new" = "Picture(\"assets/picture.png\")"))]
    Picture(#[schemars(extend("x-asset" = AssetPath::PICTURES))] AssetPath),
    /// The picture goes.
    HidePicture,
    /// A sound plays once.
    #[schemars(extend("x-new" = "Sound(\"assets/sound.ogg\")"))]
    Sound(#[schemars(extend("x-asset" = AssetPath::SOUNDS))] AssetPath),
    /// Music plays in place of the region's, until the party leaves the scene.
    #[schemars(extend("x-new" = "Music(\"assets/music.ogg\")"))]
    Music(#[schemars(extend("x-asset" = AssetPath::SOUNDS))] AssetPath),
}

/// What an actor can be told to do on the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Pose {
    /// Strikes a blow at the air.
    Swing,
    /// Lies down, unhurt.
    Fall,
    /// Gets up again.
    Rise,
}
