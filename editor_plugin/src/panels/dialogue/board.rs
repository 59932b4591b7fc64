//! Draws a dialogue tree's cards, and finds the text under a point.

use crate::ui::{AMBER, CYAN, FADED, Marks, PAPER, PanZoom};
use fyrox::core::color::Color;
use glam::Vec2;
use rushlight_authoring::graph::{Card, LineRole, cards};
use rushlight_content::{Dialogue, NodeId, Place};
use rushlight_nav::Rect;

const CARD: Color = Color::opaque(52, 50, 54);
const REPLY: Color = Color::opaque(222, 190, 140);
const NOTE: Color = Color::opaque(126, 196, 184);
const TEXT_SIZE: f32 = 14.0;
/// The least zoom at which cards can be read.
const READABLE: f32 = 0.85;

#[derive(Default)]
pub(super) struct DialogueBoard {
    tree: Option<Dialogue>,
    cards: Vec<Card>,
}

/// A node's text, or one of its replies.
#[derive(Clone)]
pub(super) struct TextPlace {
    pub(super) node: NodeId,
    pub(super) reply: Option<usize>,
    pub(super) text: String,
    /// The area of the text's first line.
    pub(super) area: Rect,
}

/// Something to bring into view.
pub(super) enum FocusTarget {
    Start,
    Everything,
    Node(NodeId),
}

impl TextPlace {
    pub(super) fn place(&self) -> Place {
        let node = Place::top("nodes").field(&self.node);
        self.reply.map_or(node.clone(), |index| node.field("replies").item(index))
    }
}

impl DialogueBoard {
    pub(super) fn new(tree: Option<Dialogue>) -> Self {
        Self { cards: tree.as_ref().map(cards).unwrap_or_default(), tree }
    }

    pub(super) fn text_at(&self, point: Vec2) -> Option<TextPlace> {
        let mut nodes = self.tree.as_ref()?.nodes.iter().zip(&self.cards);
        let ((id, node), card) = nodes.find(|(_, card)| card.area.contains(point))?;
        let role = (0..card.lines.len())
            .find(|&row| card.line_area(row).contains(point))
            .map(|row| card.lines[row].role);
        let (role, reply) = match role {
            Some(role @ LineRole::Reply(index)) => (role, Some(index)),
            _ => (LineRole::Speech, None),
        };
        Some(TextPlace {
            node: id.clone(),
            reply,
            text: reply.map_or(&node.text, |index| &node.replies[index].text).clone(),
            area: card.line_area(card.lines.iter().position(|line| line.role == role).unwrap_or(0)),
        })
    }

    pub(super) fn aim(&self, pan_zoom: &mut PanZoom, focus_target: &FocusTarget) {
        let Some(all) = self.cards.iter().map(|card| card.area.grown(16.0)).reduce(Rect::union)
        else {
            return;
        };
        match focus_target {
            FocusTarget::Everything => pan_zoom.fit(all, 1.0),
            FocusTarget::Start => {
                pan_zoom.scale = READABLE;
                pan_zoom.centre = all.min + pan_zoom.size / 2.0 / READABLE;
            }
            FocusTarget::Node(id) => {
                let Some(area) = self.card(Some(id)).map(|card| card.area.grown(16.0)) else {
                    return;
                };
                let view = pan_zoom.view();
                // Pans just far enough to show the card. Its top left wins if it does not fit.
                pan_zoom.centre += (area.max - view.max).max(Vec2::ZERO).min(area.min - view.min);
            }
        }
    }

    pub(super) fn marks(
        &self,
        pan_zoom: PanZoom,
        selected: Option<&NodeId>,
        rehearsed_node: Option<&NodeId>,
        drag: Option<[Vec2; 2]>,
    ) -> Marks {
        let mut marks = Marks::new(pan_zoom);
        for (curve, is_back) in self.cards.iter().flat_map(|card| card.curves(&self.cards)) {
            let colour = if is_back { FADED.with_new_alpha(90) } else { REPLY };
            let points =
                Vec::from_iter((0..=16u8).map(|step| bezier(curve, f32::from(step) / 16.0)));
            marks.line(&points, 1.5, colour);
            marks.arrowhead(curve[3], curve[3] - curve[2], colour);
        }
        for card in self.cards.iter().filter(|card| card.area.overlaps(pan_zoom.view())) {
            marks.fill(&card.area.corners(), CARD);
            marks.outline(&card.area.corners(), 1.0, FADED.with_new_alpha(120));
            for (row, line) in card.lines.iter().enumerate() {
                let colour = match line.role {
                    LineRole::Id => AMBER,
                    LineRole::Speech => PAPER,
                    LineRole::Reply(_) => REPLY,
                    _ => NOTE,
                };
                marks.text(card.line_area(row).min, TEXT_SIZE, &line.words, colour);
            }
        }
        for (node, margin, colour) in [(rehearsed_node, 4.0, CYAN), (selected, 0.0, AMBER)] {
            if let Some(card) = self.card(node) {
                marks.outline(&card.area.grown(margin).corners(), 2.0, colour);
            }
        }
        if let Some(line) = drag {
            marks.line(&line, 2.0, AMBER);
        }
        marks
    }

    fn card(&self, id: Option<&NodeId>) -> Option<&Card> {
        self.cards.get(self.tree.as_ref()?.nodes.get_index_of(id?)?)
    }
}

fn bezier([a, b, c, d]: [Vec2; 4], share: f32) -> Vec2 {
    let middle = b.lerp(c, share);
    a.lerp(b, share).lerp(middle, share).lerp(middle.lerp(c.lerp(d, share), share), share)
}
