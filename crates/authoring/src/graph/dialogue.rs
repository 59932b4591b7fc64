//! A tree as cards in columns, by how many replies each is from the start.

use super::svg::{ACCENT, INK, LETTER, PAPER, Svg, WOOD, wrap};
use rushlight_content::{Dialogue, Document, Effect, Node, Reply};
use rushlight_nav::{Rect, Vec2};
use std::collections::VecDeque;

const COLUMNS: usize = 38;
const PADDING: f32 = 8.0;
const WIDTH: f32 = COLUMNS as f32 * LETTER.x + 2.0 * PADDING;
const GAP: Vec2 = Vec2::new(90.0, 22.0);
const NOTE: &str = "#3d6b66";

/// A line's words and colour.
type Line = (String, &'static str);

struct Card {
    area: Rect,
    lines: Vec<Line>,
    /// The line of each reply that leads to another card, and that card.
    links: Vec<(usize, usize)>,
}

/// The tree as an SVG file.
pub fn dialogue(tree: &Dialogue) -> String {
    let mut cards: Vec<_> =
        tree.nodes.iter().map(|(id, node)| card(tree, id.as_str(), node)).collect();
    let mut bottoms = Vec::new();
    for (index, column) in columns(tree, &cards) {
        bottoms.resize(bottoms.len().max(column + 1), GAP.y * 2.0);
        let height = cards[index].lines.len() as f32 * LETTER.y + 2.0 * PADDING;
        cards[index].area = Rect::new(
            Vec2::new(GAP.x / 2.0 + column as f32 * (WIDTH + GAP.x), bottoms[column]),
            Vec2::new(WIDTH, height),
        );
        bottoms[column] += height + GAP.y;
    }

    let (mut svg, title) = (Svg::default(), tree.title.as_deref().unwrap_or(tree.id.as_str()));
    svg.text(Vec2::new(GAP.x / 2.0, GAP.y / 2.0), INK, title);
    for card in &cards {
        for &(line, target) in &card.links {
            let (from, to) = (
                Vec2::new(
                    card.area.max.x,
                    card.area.min.y + PADDING + (line as f32 + 0.5) * LETTER.y,
                ),
                cards[target].area,
            );
            let is_back = to.min.x <= card.area.min.x;
            let (end, lead) =
                if is_back { (to.min.with_x(to.max.x), Vec2::X) } else { (to.min, Vec2::NEG_X) };
            let end = end + Vec2::Y * (PADDING + LETTER.y / 2.0);
            svg.arrow(
                [from, from + Vec2::X * GAP.x / 2.0, end + lead * GAP.x / 2.0, end],
                if is_back { "#b9a58a" } else { WOOD },
                is_back,
            );
        }
    }
    for Card { area, lines, .. } in &cards {
        svg.rect(*area, PAPER, WOOD);
        for ((words, colour), row) in lines.iter().zip(0u32..) {
            svg.text(area.min + PADDING + Vec2::Y * LETTER.y * row as f32, colour, words);
        }
    }
    svg.finish(
        title,
        Vec2::new(bottoms.len() as f32 * (WIDTH + GAP.x), bottoms.into_iter().fold(0.0, f32::max)),
    )
}

fn card(tree: &Dialogue, id: &str, node: &Node) -> Card {
    let mut card = Card { area: Rect::default(), lines: Vec::new(), links: Vec::new() };
    card.write(id, ACCENT);
    for greeting in tree.start.iter().filter(|greeting| greeting.node.as_str() == id) {
        card.write(
            &greeting
                .when
                .as_ref()
                .map_or("start".to_owned(), |when| format!("start when {}", Document::quote(when))),
            NOTE,
        );
    }
    card.write(
        &node.speaker.iter().fold(node.text.clone(), |text, speaker| format!("{speaker}: {text}")),
        INK,
    );
    card.write_effects(&node.effects);
    for reply in &node.replies {
        let target = reply
            .next
            .as_ref()
            .filter(|_| reply.jump.is_none())
            .and_then(|next| tree.nodes.get_index_of(next));
        card.links.extend(target.map(|target| (card.lines.len(), target)));
        card.write(&format!("> {}", reply.text), WOOD);
        card.write_notes(reply);
    }
    card
}

impl Card {
    fn write(&mut self, text: &str, colour: &'static str) {
        self.lines.extend(wrap(text, COLUMNS).into_iter().map(|line| (line, colour)));
    }

    fn write_effects(&mut self, effects: &[Effect]) {
        effects
            .iter()
            .for_each(|effect| self.write(&format!("+ {}", Document::quote(effect)), NOTE));
    }

    fn write_notes(&mut self, reply: &Reply) {
        reply
            .when
            .iter()
            .for_each(|when| self.write(&format!("when {}", Document::quote(when)), NOTE));
        reply.once.then(|| self.write("once", NOTE));
        self.write_effects(&reply.effects);
        match (&reply.jump, &reply.next) {
            (Some(tree), node) => self.write(
                &format!("jumps to {tree} {}", node.as_ref().map_or("", |node| node.as_str())),
                NOTE,
            ),
            (None, None) => self.write("ends", NOTE),
            (None, Some(_)) => {}
        }
    }
}

/// Each card's column, breadth first. Those that no greeting leads to begin again in the first.
fn columns(tree: &Dialogue, cards: &[Card]) -> Vec<(usize, usize)> {
    let starts = tree.start.iter().filter_map(|greeting| tree.nodes.get_index_of(&greeting.node));
    let (mut pending, mut rest) =
        (VecDeque::from_iter(starts.map(|index| (index, 0))), 0..cards.len());
    let (mut is_placed, mut placed) = (vec![false; cards.len()], Vec::new());
    while let Some((index, column)) = pending.pop_front().or_else(|| Some((rest.next()?, 0))) {
        if !std::mem::replace(&mut is_placed[index], true) {
            placed.push((index, column));
            pending.extend(cards[index].links.iter().map(|&(_, target)| (target, column + 1)));
        }
    }
    placed
}
