//! What a cutscene is showing, and what it waits for.

use crate::actor::ActorId;
use rushlight_content::AssetPath;
use rushlight_nav::Vec2;

/// The state of a conversation that has had a direction.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Staging {
    /// How dark the scene is, from 0 to 1.
    pub darkness: f32,
    /// The picture that covers the scene.
    pub picture: Option<AssetPath>,
    /// The darkness that it is fading to.
    pub(crate) fading_to: f32,
    /// The seconds that are left of the fade.
    pub(crate) fade_seconds: f32,
    /// The actor or the marker that the camera follows.
    pub(crate) camera: Option<String>,
    /// Each walker, and the corners that it has yet to reach.
    pub(crate) walks: Vec<(ActorId, Vec<Vec2>)>,
    /// The seconds that are left of the longest wait.
    pub(crate) wait_seconds: f32,
    /// Whether directions are under way, so that the conversation waits for them.
    pub(crate) is_directing: bool,
    /// The seconds until the line on show goes on by itself.
    pub(crate) reading_seconds: f32,
}
