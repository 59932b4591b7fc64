//! Asks what to make of a picture or a model, and shows it.

use crate::{
    own_art::{self, ArtKind, ArtOrder, ArtRole, PREVIEW_SIDE, SOCKET_DOTS},
    thumbnails::texture,
    ui::{FormCell, FormLine, Tone},
    workspace::{EditorRequest, Workspace},
};
use fyrox::resource::texture::TextureResource;
use glam::Vec2;
use rushlight_content::ModelStyle;
use std::path::PathBuf;

pub(crate) struct ArtOffer {
    file: PathBuf,
    at: Vec2,
    style: ModelStyle,
    preview: TextureResource,
    kind: ArtKind,
}

impl ArtOffer {
    /// The offer of a file that was dropped at a point of the map, or why there can be none.
    pub(crate) fn new(workspace: &Workspace, file: PathBuf, at: Vec2) -> Result<Self, String> {
        let campaign = workspace.session.campaign();
        let styles = campaign.into_iter().flat_map(|campaign| &campaign.miniatures().models);
        let mut styles = styles.filter(|(model, _)| file.ends_with(model.as_str()));
        let style = styles.next().map(|(_, style)| style.clone()).unwrap_or_default();
        Self::with_style(workspace, file, at, style)
    }

    fn with_style(
        workspace: &Workspace,
        file: PathBuf,
        at: Vec2,
        style: ModelStyle,
    ) -> Result<Self, String> {
        let found = own_art::inspect(workspace.session.root(), &file, &style)
            .map_err(|cause| format!("{} cannot be used: {cause}.", file.display()))?;
        Ok(Self { file, at, style, preview: texture(found.preview), kind: found.kind })
    }

    /// The offer's form. `offer_in` finds where it is kept within the dialog's state.
    pub(super) fn lines<S: 'static>(
        &self,
        offer_in: fn(&mut S) -> &mut Option<Self>,
    ) -> Vec<FormLine<S>> {
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let picture = FormCell::picture(self.preview.clone(), PREVIEW_SIDE as f32);
        let mut lines = Vec::new();
        let roles = match &self.kind {
            ArtKind::Picture(size) => {
                let words = format!(
                    "{name} is {} by {} pixels.\n\nA background lies under the whole scene, and sets the map's size.\n\n\
                    A ground is repeated within an outline.\n\nA prop stands upright, and people walk behind it.",
                    size.x, size.y
                );
                lines.push(FormLine::of([picture, FormCell::text(words, Tone::Plain)]));
                [
                    ("Make a background", ArtRole::Background),
                    ("Make a ground", ArtRole::Ground),
                    ("Make a prop", ArtRole::Prop),
                ]
            }
            ArtKind::Model { poses, .. } => {
                let dots =
                    SOCKET_DOTS.map(|(socket, _, colour)| format!("{}: {colour}", socket.name()));
                let words = format!(
                    "{name}\n\nIt should face you. The dots are where it holds and wears things.\n\n{}\n\n\
                    To move one, see Miniatures in Records.",
                    dots.join("\n")
                );
                lines.push(FormLine::of([picture, FormCell::text(words, Tone::Plain)]));
                lines.push(self.style_line(poses, offer_in));
                [
                    ("Make a person", ArtRole::Person),
                    ("Make a creature", ArtRole::Creature),
                    ("Make it the hero", ArtRole::Hero),
                ]
            }
        };
        let choices = roles.map(|(label, role)| {
            FormCell::button(label, move |state, workspace| {
                workspace.requests.extend(
                    offer_in(state)
                        .take()
                        .map(|offer| EditorRequest::UseArt(Box::new(offer.order(role)))),
                );
            })
        });
        let cancel = FormCell::button("Cancel", move |state, _| *offer_in(state) = None);
        lines.push(FormLine::of(choices.into_iter().chain([cancel])));
        lines
    }

    fn style_line<S: 'static>(
        &self,
        poses: &[String],
        offer_in: fn(&mut S) -> &mut Option<Self>,
    ) -> FormLine<S> {
        let current = self.style.pose.as_deref().unwrap_or_default();
        let pose = FormCell::pick_optional(
            poses.to_vec(),
            "(its own)",
            current,
            move |state, workspace, pose| {
                let pose = Some(pose.to_owned()).filter(|pose| !pose.is_empty());
                restyle(offer_in(state), workspace, |style| style.pose = pose);
            },
        );
        let turn = |label, axis: usize| {
            FormCell::button(label, move |state, workspace| {
                restyle(offer_in(state), workspace, |style| {
                    style.turn[axis] = (style.turn[axis] + 90.0) % 360.0
                });
            })
        };
        FormLine::of([pose, turn("Turn", 1), turn("Tip over", 0)]).labelled(
            "pose",
            "The animation whose first frame it stands in",
            0,
        )
    }

    fn order(self, role: ArtRole) -> ArtOrder {
        let linked_files = match self.kind {
            ArtKind::Model { linked_files, .. } => linked_files,
            ArtKind::Picture(_) => Vec::new(),
        };
        ArtOrder { file: self.file, linked_files, style: self.style, role, at: self.at }
    }
}

fn restyle(
    offer: &mut Option<ArtOffer>,
    workspace: &mut Workspace,
    change: impl FnOnce(&mut ModelStyle),
) {
    let Some(offer) = offer else { return };
    let mut style = offer.style.clone();
    change(&mut style);
    match ArtOffer::with_style(workspace, offer.file.clone(), offer.at, style) {
        Ok(restyled) => *offer = restyled,
        Err(cause) => workspace.alert(cause),
    }
}
