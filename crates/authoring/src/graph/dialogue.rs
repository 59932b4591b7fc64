//! Writes each node of a dialogue on a card.

use super::layers;
use super::svg::{ACCENT, INK, LETTER, PAPER, Svg, WOOD, wrap};
use rushlight_content::{Dialogue, Document, Effect, Link, Node, Reply, Target, Transfer};
use rushlight_nav::{Rect, Vec2};

const COLUMNS: usize = 38;
const PADDING: f32 = 8.0;
const WIDTH: f32 = COLUMNS as f32 * LETTER.x + 2.0 * PADDING;
const GAP: Vec2 = Vec2::new(90.0, 22.0);
const NOTE: &str = "#3d6b66";

/// A line of a card.
#[derive(Clone, Debug)]
pub struct CardLine {
    /// The line's text.
    pub words: String,
    /// The part of the node that the line shows.
    pub role: LineRole,
}

/// What a line of a card is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRole {
    /// The node's id.
    Id,
    /// The node's text.
    Speech,
    /// The reply at this index.
    Reply(usize),
    /// A condition, an effect or a jump.
    Note,
}

/// A node, laid out.
#[derive(Clone, Debug)]
pub struct Card {
    /// The card's position and size.
    pub area: Rect,
    /// The card's lines, from top to bottom.
    pub lines: Vec<CardLine>,
    /// For each reply that leads to another card, the index of its line and of that card.
    pub links: Vec<(usize, usize)>,
}

/// A card for each node of the tree, in order.
pub fn cards(tree: &Dialogue) -> Vec<Card> {
    let mut cards: Vec<_> =
        tree.nodes.iter().map(|(id, node)| card(tree, id.as_str(), node)).collect();
    let starts = tree.start.iter().filter_map(|greeting| tree.nodes.get_index_of(&greeting.node));
    let height = |card: &Card| card.lines.len() as f32 * LETTER.y + 2.0 * PADDING;
    let boxes = Vec::from_iter(cards.iter().map(|card| layers::Item {
        height: height(card),
        targets: card.links.iter().map(|&(_, target)| target).collect(),
        goes_straight_on: card.lines.iter().all(|line| !matches!(line.role, LineRole::Reply(_))),
    }));
    for (card, (column, top)) in cards.iter_mut().zip(layers::arrange(&boxes, starts, GAP.y)) {
        let corner = Vec2::new(GAP.x / 2.0 + column as f32 * (WIDTH + GAP.x), GAP.y * 2.0 + top);
        card.area = Rect::new(corner, Vec2::new(WIDTH, height(card)));
    }
    cards
}

/// The tree as an SVG file.
pub fn dialogue(tree: &Dialogue) -> String {
    let mut svg = Svg::default();
    let title = tree.title.as_deref().unwrap_or(tree.id.as_str());
    let cards = cards(tree);
    svg.text(Vec2::new(GAP.x / 2.0, GAP.y / 2.0), INK, title);
    for (curve, is_back) in cards.iter().flat_map(|card| card.curves(&cards)) {
        svg.arrow(curve, if is_back { "#b9a58a" } else { WOOD }, is_back);
    }
    for card in &cards {
        svg.rect(card.area, PAPER, WOOD);
        for (row, CardLine { words, role }) in card.lines.iter().enumerate() {
            let colour = match role {
                LineRole::Id => ACCENT,
                LineRole::Speech => INK,
                LineRole::Reply(_) => WOOD,
                LineRole::Note => NOTE,
            };
            svg.text(card.line_area(row).min, colour, words);
        }
    }
    let size = cards.iter().fold(Vec2::ZERO, |size, card| size.max(card.area.max));
    svg.finish(title, size + GAP / 2.0)
}

fn card(tree: &Dialogue, id: &str, node: &Node) -> Card {
    let mut card = Card { area: Rect::default(), lines: Vec::new(), links: Vec::new() };
    // The steps within a Yarn node have ids that no writer chose.
    if tree.title_of(&id.into()) == id {
        card.write(id, LineRole::Id);
    }
    for greeting in tree.start.iter().filter(|greeting| greeting.node.as_str() == id) {
        let note = match &greeting.when {
            Some(when) => format!("start when {}", Document::quote(when)),
            None => "start".to_owned(),
        };
        card.write(&note, LineRole::Note);
    }
    if let Some(when) = &node.when {
        card.write(&format!("when {}", Document::quote(when)), LineRole::Note);
    }
    match node.speaker.as_ref().filter(|speaker| !speaker.is_empty()) {
        Some(speaker) => card.write(&format!("{speaker}: {}", node.text), LineRole::Speech),
        None if node.text.is_empty() && tree.script.is_some() => {}
        None => card.write(&node.text, LineRole::Speech),
    }
    for text in &node.later {
        card.write(&format!("later: {text}"), LineRole::Note);
    }
    card.write_effects(&node.effects);
    for direction in &node.directions {
        card.write(&format!("* {}", Document::quote(direction)), LineRole::Note);
    }
    for (index, reply) in node.replies.iter().enumerate() {
        if reply.jump.is_none()
            && let Some(next) = &reply.next
            && let Some(target) = tree.nodes.get_index_of(next)
        {
            card.links.push((card.lines.len(), target));
        }
        card.write(&format!("> {}", reply.text), LineRole::Reply(index));
        card.write_notes(reply);
    }
    for branch in &node.branches {
        let once = if branch.once { "once, " } else { "" };
        let words = branch
            .when
            .as_ref()
            .map_or("otherwise".to_owned(), |when| format!("if {}", Document::quote(when)));
        card.write_link(
            tree,
            &format!("{once}{words}"),
            (branch.jump.as_ref(), branch.next.as_ref()),
        );
    }
    match &node.script.transfer {
        Some(Transfer::Jump(Target::Node(script, title))) => {
            card.write_link(tree, "jump", (Some(script), Some(title)))
        }
        Some(Transfer::Detour(Target::Node(script, title))) => {
            card.write_link(tree, "detour", (Some(script), Some(title)))
        }
        Some(Transfer::Jump(Target::Computed(_)) | Transfer::Detour(Target::Computed(_))) => {
            card.write("to a node that is worked out", LineRole::Note);
        }
        Some(Transfer::Stop) => card.write("stops", LineRole::Note),
        None => {}
    }
    if node.goes_on() {
        card.write_link(tree, "then", (node.jump.as_ref(), node.next.as_ref()));
    }
    if card.lines.is_empty() {
        card.write("ends", LineRole::Note);
    }
    card
}

impl Card {
    /// The area of one of the card's lines.
    pub fn line_area(&self, row: usize) -> Rect {
        Rect::new(
            self.area.min + PADDING + Vec2::Y * LETTER.y * row as f32,
            LETTER.with_x(WIDTH - 2.0 * PADDING),
        )
    }

    /// As much as fits in a box of letters, for a card that is drawn small. What is said comes first.
    pub fn gist(&self, columns: usize, rows: usize) -> Vec<CardLine> {
        let mut parts = Vec::from_iter(self.lines.chunk_by(|a, b| a.role == b.role));
        parts.sort_by_key(|part| matches!(part[0].role, LineRole::Id | LineRole::Note));
        let mut gist = Vec::new();
        for part in parts {
            let text = Vec::from_iter(part.iter().map(|line| line.words.as_str())).join(" ");
            let lines = wrap(&text, columns.max(1)).into_iter();
            gist.extend(lines.map(|words| CardLine { words, role: part[0].role }));
        }
        if gist.len() > rows {
            gist.truncate(rows);
            if let Some(last) = gist.last_mut() {
                last.words =
                    last.words.chars().take(columns.saturating_sub(1)).chain(['…']).collect();
            }
        }
        gist
    }

    /// The four points of a Bézier curve for each link, and whether it leads back.
    pub fn curves(&self, all: &[Self]) -> impl Iterator<Item = ([Vec2; 4], bool)> {
        self.links.iter().map(|&(line, target)| {
            let from = self.line_area(line).centre().with_x(self.area.max.x);
            let to = &all[target];
            if to.area.min.x == self.area.min.x && to.area.min.y - self.area.max.y == GAP.y {
                let [top, bottom] =
                    [self.area.max.y, to.area.min.y].map(|y| self.area.centre().with_y(y));
                return ([top, top, top, bottom], false);
            }
            let is_back = to.area.min.x <= self.area.min.x;
            let (edge, lead) =
                if is_back { (to.area.max.x, Vec2::X) } else { (to.area.min.x, Vec2::NEG_X) };
            let end = to.line_area(0).centre().with_x(edge);
            ([from, from + Vec2::X * GAP.x / 2.0, end + lead * GAP.x / 2.0, end], is_back)
        })
    }

    fn write(&mut self, text: &str, role: LineRole) {
        self.lines.extend(wrap(text, COLUMNS).into_iter().map(|words| CardLine { words, role }));
    }

    /// Writes `words`, with an arrow if the link stays in `tree`, or else with where it leads.
    fn write_link(&mut self, tree: &Dialogue, words: &str, (jump, next): Link) {
        let next_here = next.filter(|_| jump.is_none_or(|other| *other == tree.id));
        match (next_here.and_then(|next| tree.nodes.get_index_of(next)), jump) {
            (Some(target), _) => {
                self.links.push((self.lines.len(), target));
                self.write(words, LineRole::Note);
            }
            (None, Some(other)) => self.write(
                &format!("{words}: {other} {}", next.map_or("", |next| next.as_str())),
                LineRole::Note,
            ),
            (None, None) => self.write(&format!("{words}: ends"), LineRole::Note),
        }
    }

    fn write_effects(&mut self, effects: &[Effect]) {
        for effect in effects {
            self.write(&format!("+ {}", Document::quote(effect)), LineRole::Note);
        }
    }

    fn write_notes(&mut self, reply: &Reply) {
        if let Some(when) = &reply.when {
            self.write(&format!("when {}", Document::quote(when)), LineRole::Note);
        }
        if reply.once {
            self.write("once", LineRole::Note);
        }
        self.write_effects(&reply.effects);
        match (&reply.jump, &reply.next) {
            (Some(tree), node) => self.write(
                &format!("jumps to {tree} {}", node.as_ref().map_or("", |node| node.as_str())),
                LineRole::Note,
            ),
            (None, None) => self.write("ends", LineRole::Note),
            (None, Some(_)) => {}
        }
    }
}
