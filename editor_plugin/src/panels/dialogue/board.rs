//! Draws a dialogue tree's cards, and finds the text under a point.

use crate::ui::{AMBER, CYAN, FADED, Marks, PAPER, PanZoom};
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_authoring::{
    graph::{Card, CardLine, LineRole, cards},
    session::{EditSession, Utterance, talk},
};
use rushlight_content::{Dialogue, NodeId};
use rushlight_nav::Rect;

const CARD: Color = Color::opaque(52, 50, 54);
const REPLY: Color = Color::opaque(222, 190, 140);
const NOTE: Color = Color::opaque(126, 196, 184);
const TEXT_SIZE: f32 = 14.0;
/// The zoom at which a conversation opens.
const READABLE: f32 = 0.85;
/// Text is never drawn smaller than this. A card that has no room for all of it shows its gist.
const SMALLEST_TEXT: f32 = 11.0;
/// The room that a letter takes, on average, at that size.
const SMALLEST_LETTER: Vec2 = vec2(5.4, 12.5);

#[derive(Default)]
pub(super) struct DialogueBoard {
    tree: Option<Dialogue>,
    cards: Vec<Card>,
}

/// A node's text, or one of its replies.
#[derive(Clone)]
pub(super) struct TextPlace {
    pub(super) utterance: Utterance,
    /// The area of the text's first line.
    pub(super) area: Rect,
}

/// Something to bring into view.
pub(super) enum FocusTarget {
    Start,
    Everything,
    Node(NodeId),
}

impl DialogueBoard {
    pub(super) fn new(session: &EditSession, id: &str) -> Self {
        let tree = session.dialogue(id).map(|tree| as_typed(session, tree.clone()));
        Self { cards: tree.as_ref().map(cards).unwrap_or_default(), tree }
    }

    pub(super) fn text_at(&self, point: Vec2, pan_zoom: PanZoom) -> Option<TextPlace> {
        let tree = self.tree.as_ref()?;
        let mut nodes = tree.nodes.keys().zip(&self.cards);
        let (id, card) = nodes.find(|(_, card)| card.area.contains(point))?;
        let role = (0..card.lines.len())
            .find(|&row| shows_all(pan_zoom) && card.line_area(row).contains(point))
            .map(|row| card.lines[row].role);
        let (role, reply) = match role {
            Some(role @ LineRole::Reply(index)) => (role, Some(index)),
            _ => (LineRole::Speech, None),
        };
        Some(TextPlace {
            utterance: Utterance { dialogue: tree.id.clone(), node: id.clone(), reply },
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
                pan_zoom.scale = pan_zoom.scale.max(READABLE);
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
        hover: Option<Vec2>,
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
            write(card, &mut marks);
        }
        for (node, margin, colour) in [(rehearsed_node, 4.0, CYAN), (selected, 0.0, AMBER)] {
            if let Some(card) = self.card(node) {
                marks.outline(&card.area.grown(margin).corners(), 2.0, colour);
            }
        }
        if let Some(line) = drag {
            marks.line(&line, 2.0, AMBER);
        }
        if let Some(at) = hover.filter(|_| !shows_all(pan_zoom))
            && let Some(card) = self.cards.iter().find(|card| card.area.contains(at))
        {
            magnify(card, &mut marks);
        }
        marks
    }

    fn card(&self, id: Option<&NodeId>) -> Option<&Card> {
        self.cards.get(self.tree.as_ref()?.nodes.get_index_of(id?)?)
    }
}

/// A compiled script has `{0}` for a line's first value. This puts back what its writer typed.
fn as_typed(session: &EditSession, mut tree: Dialogue) -> Dialogue {
    for (id, node) in &mut tree.nodes {
        let typed = |text: &str, reply| {
            let utterance = Utterance { dialogue: tree.id.clone(), node: id.clone(), reply };
            if text.contains("{0}") { talk::words_of(session, &utterance) } else { None }
        };
        if let Some(words) = typed(&node.text, None) {
            (node.speaker, node.text) = (None, words);
        }
        for (index, reply) in node.replies.iter_mut().enumerate() {
            if let Some(words) = typed(&reply.text, Some(index)) {
                reply.text = words;
            }
        }
    }
    tree
}

/// Whether cards are large enough on screen to show every line.
fn shows_all(pan_zoom: PanZoom) -> bool {
    TEXT_SIZE * pan_zoom.scale >= SMALLEST_TEXT
}

fn write(card: &Card, marks: &mut Marks) {
    let pan_zoom = marks.pan_zoom;
    if shows_all(pan_zoom) {
        for (row, line) in card.lines.iter().enumerate() {
            let corner = pan_zoom.to_screen(card.line_area(row).min);
            marks.screen_text(
                corner,
                (TEXT_SIZE * pan_zoom.scale).floor(),
                &line.words,
                colour(line),
            );
        }
        return;
    }
    let room =
        ((card.area.size() * pan_zoom.scale - vec2(4.0, -1.0)) / SMALLEST_LETTER).as_usizevec2();
    for (row, line) in card.gist(room.x, room.y).iter().enumerate().filter(|_| room.x > 3) {
        let corner = pan_zoom.to_screen(card.area.min) + vec2(3.0, row as f32 * SMALLEST_LETTER.y);
        marks.screen_text(corner, SMALLEST_TEXT, &line.words, colour(line));
    }
}

/// Draws the whole of a card at full size, beside its small self.
fn magnify(card: &Card, marks: &mut Marks) {
    let pan_zoom = marks.pan_zoom;
    let beside = pan_zoom.to_screen(card.area.min.with_x(card.area.max.x)) + Vec2::X * 8.0;
    let corner = beside.min(pan_zoom.size - card.area.size()).max(Vec2::ZERO);
    let area = Rect::new(corner, card.area.size());
    marks.cover(area.grown(1.5), AMBER);
    marks.cover(area, CARD);
    for (row, line) in card.lines.iter().enumerate() {
        marks.screen_text(
            corner + card.line_area(row).min - card.area.min,
            TEXT_SIZE,
            &line.words,
            colour(line),
        );
    }
}

fn colour(line: &CardLine) -> Color {
    match line.role {
        LineRole::Id => AMBER,
        LineRole::Speech => PAPER,
        LineRole::Reply(_) => REPLY,
        LineRole::Note => NOTE,
    }
}

fn bezier([a, b, c, d]: [Vec2; 4], share: f32) -> Vec2 {
    let middle = b.lerp(c, share);
    a.lerp(b, share).lerp(middle, share).lerp(middle.lerp(c.lerp(d, share), share), share)
}
