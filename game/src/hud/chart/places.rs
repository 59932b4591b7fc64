//! The emblems and the names of the regions.

use super::view::{Camera, SHEET};
use crate::{
    hud::{
        Intent,
        panel::{Buttons, Tip},
        theme::Theme,
        widgets::{centred, column},
    },
    skin::{
        Image,
        art::{self, Art},
    },
};
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode, widget::WidgetBuilder};
use glam::{Vec2, Vec3Swizzles, vec2};
use rushlight_content::{Campaign, Kind, Message, Region, RegionId, RegionKind, name_of};
use rushlight_nav::Rect;

const EMBLEM: f32 = 42.0;
/// An emblem with no room for its full size is drawn at this.
const SMALL_EMBLEM: f32 = 20.0;
const NAME_HEIGHT: f32 = 20.0;
/// No more emblems than this fit on the sheet.
const MOST_EMBLEMS: usize = 150;

#[derive(PartialEq)]
pub(super) struct Landmark {
    id: RegionId,
    name: Message,
    at: Vec2,
    emblem: &'static Art,
    pub(super) is_picked: bool,
    /// The quests that lead here.
    pub(super) quests: Vec<Message>,
}

impl Landmark {
    pub(super) fn of(campaign: &Campaign, region: &Region, is_settled: bool) -> Self {
        let emblem = match (region.kind, region.biome.as_deref()) {
            (RegionKind::Dungeon, _) => &art::MAP_DUNGEON,
            (RegionKind::Building, _) => &art::MAP_BUILDING,
            (RegionKind::Zone, _) => &art::MAP_ZONE,
            (RegionKind::Room, _) => &art::MAP_ROOM,
            (_, Some("forest")) => &art::MAP_FOREST,
            (_, Some("marsh")) => &art::MAP_MARSH,
            (_, Some("mountain")) => &art::MAP_MOUNTAIN,
            (_, Some("desert")) => &art::MAP_DESERT,
            (_, Some("savanna")) => &art::MAP_SAVANNA,
            (_, Some("tundra")) => &art::MAP_TUNDRA,
            _ if is_settled => &art::MAP_SETTLEMENT,
            _ => &art::MAP_MEADOW,
        };
        let name = name_of(campaign, Kind::Region, &region.id);
        Self {
            id: region.id.clone(),
            name,
            at: region.centre.xz(),
            emblem,
            is_picked: false,
            quests: Vec::new(),
        }
    }
}

/// The widgets of as many `landmarks` as there is room for, the first first. Zooming in makes room for the rest.
/// No name is put under the party's `flag`, which has its corner there.
pub(super) fn build(
    landmarks: &[Landmark],
    camera: Camera,
    flag: Option<Vec2>,
    context: &mut BuildContext,
    theme: &Theme,
    buttons: &mut Buttons,
) -> Vec<Handle<UiNode>> {
    let mut taken = Vec::new();
    let emblems = landmarks.iter().filter_map(|landmark| {
        let middle = Rect::new(camera.to_sheet(landmark.at), Vec2::ZERO);
        Some((
            landmark,
            take_first_free(
                &[EMBLEM, SMALL_EMBLEM].map(|side| middle.grown(side / 2.0)),
                &mut taken,
            )?,
        ))
    });
    let emblems = Vec::from_iter(emblems.take(MOST_EMBLEMS));

    taken.extend(flag.map(|corner| Rect::new(corner + vec2(8.0, 2.0), vec2(24.0, 22.0))));

    let mut widgets = Vec::new();
    let placed = |area: Rect| {
        theme
            .sized(WidgetBuilder::new(), area.size().x, area.size().y)
            .with_desired_position(theme.size(area.min.x, area.min.y))
    };
    for (landmark, emblem) in emblems {
        let Landmark { id, name, .. } = landmark;
        let picture =
            theme.image(context, centred(), &Image::Art(landmark.emblem), emblem.size().x - 2.0);
        let button = theme.glow(context, placed(emblem).with_child(picture), landmark.is_picked);
        widgets.push(buttons.add(format!("region-{id}"), Intent::Inspect(id.clone()), button));
        buttons.explain(
            button,
            Tip::Words(Message::join([name].into_iter().chain(&landmark.quests).cloned(), "  ·  ")),
        );
        if !landmark.quests.is_empty() {
            let mark = Rect::new(vec2(emblem.min.x - 6.0, emblem.min.y - 6.0), Vec2::splat(22.0));
            widgets.push(theme.image(context, placed(mark), &Image::Art(&art::MAP_QUEST), 22.0));
        }

        let size = vec2(theme.width_of(name, 13.0) + 14.0, NAME_HEIGHT);
        let reach = (emblem.size() + size) / 2.0;
        let choices = [Vec2::Y, Vec2::X, Vec2::NEG_X, Vec2::NEG_Y, vec2(0.6, 1.0), vec2(-0.6, 1.0)];
        let choices =
            choices.map(|side| Rect::new(emblem.centre() + reach * side - size / 2.0, size));
        if let Some(area) = take_first_free(&choices, &mut taken) {
            let colours = &theme.colours;
            let (ink, rim) = if landmark.is_picked {
                (colours.accent, colours.accent)
            } else {
                (colours.text, colours.rim)
            };
            let label = theme
                .line(name, ink, 13.0)
                .build(context, WidgetBuilder::new().with_height(theme.px(NAME_HEIGHT - 2.0)));
            let label = column(context, WidgetBuilder::new(), vec![label]);
            let plate = theme.plate(context, placed(area).with_child(label), rim);
            widgets.push(buttons.add_for_pointer(
                format!("name-{id}"),
                Intent::Inspect(id.clone()),
                plate,
            ));
        }
    }
    widgets
}

/// The first of `choices` that is on the sheet and clear of all that is `taken`, which it is then added to.
fn take_first_free(choices: &[Rect], taken: &mut Vec<Rect>) -> Option<Rect> {
    let sheet = Rect::new(Vec2::ZERO, SHEET);
    let area = *choices.iter().find(|area| {
        sheet.contains(area.min)
            && sheet.contains(area.max)
            && !taken.iter().any(|other| other.overlaps(area.grown(-2.0)))
    })?;
    taken.push(area);
    Some(area)
}
