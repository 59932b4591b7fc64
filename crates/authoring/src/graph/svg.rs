//! Writes SVG, escaping the campaign's text.

use rushlight_nav::{Rect, Vec2};

pub(super) const INK: &str = "#2c1e14";
pub(super) const PAPER: &str = "#f4e8cc";
pub(super) const WOOD: &str = "#6b4a2b";
pub(super) const ACCENT: &str = "#b4550f";
/// The width of a character and the height of a line.
pub(super) const LETTER: Vec2 = Vec2::new(7.3, 16.0);

#[derive(Default)]
pub(super) struct Svg {
    body: String,
}

impl Svg {
    pub(super) fn rect(&mut self, area: Rect, fill: &str, stroke: &str) {
        let Vec2 { x, y } = area.min;
        let size = area.size();
        self.body += &format!(
            "<rect x='{x:.0}' y='{y:.0}' width='{:.0}' height='{:.0}' rx='5' fill='{fill}' stroke='{stroke}' stroke-width='1.5'/>\n",
            size.x, size.y
        );
    }

    /// Draws a line of text with its top left at `at`.
    pub(super) fn text(&mut self, at: Vec2, colour: &str, words: &str) {
        self.body += &format!(
            "<text x='{:.0}' y='{:.0}' fill='{colour}'>{}</text>\n",
            at.x,
            at.y + 12.0,
            escaped(words)
        );
    }

    /// Draws a line of text with its top centred on `at`.
    pub(super) fn caption(&mut self, at: Vec2, colour: &str, words: &str) {
        self.text(at - Vec2::X * words.chars().count() as f32 * LETTER.x / 2.0, colour, words);
    }

    /// Draws a translucent polygon.
    pub(super) fn area(&mut self, corners: &[Vec2], colour: &str) {
        self.body += &format!(
            "<polygon points='{}' fill='{colour}' fill-opacity='0.35' stroke='{colour}'/>\n",
            listed(corners)
        );
    }

    /// Draws straight segments through `points`.
    pub(super) fn line(&mut self, points: &[Vec2], colour: &str, width: f32, is_dashed: bool) {
        let dashes = if is_dashed { " stroke-dasharray='7 6'" } else { "" };
        self.body += &format!(
            "<polyline points='{}' fill='none' stroke='{colour}' stroke-width='{width}'{dashes}/>\n",
            listed(points)
        );
    }

    /// Draws a cubic Bézier curve with an arrowhead.
    pub(super) fn arrow(&mut self, [a, b, c, d]: [Vec2; 4], colour: &str, is_dashed: bool) {
        let dashes = if is_dashed { " stroke-dasharray='5 4'" } else { "" };
        let [a, b, c, d] = [a, b, c, d].map(|point| format!("{:.0},{:.0}", point.x, point.y));
        self.body += &format!(
            "<path d='M{a} C{b} {c} {d}' fill='none' stroke='{colour}' stroke-width='1.5'{dashes} marker-end='url(#tip)'/>\n"
        );
    }

    pub(super) fn finish(self, title: &str, Vec2 { x: width, y: height }: Vec2) -> String {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width:.0}' height='{height:.0}' viewBox='0 0 {width:.0} {height:.0}' font-family='monospace' font-size='12'>\n\
             <title>{}</title>\n\
             <marker id='tip' viewBox='0 0 8 8' refX='8' refY='4' markerWidth='6' markerHeight='6' orient='auto'><path d='M0,0 L8,4 L0,8 z' fill='{WOOD}'/></marker>\n\
             <rect width='100%' height='100%' fill='#fffaf0'/>\n{}</svg>\n",
            escaped(title),
            self.body
        )
    }
}

fn listed(points: &[Vec2]) -> String {
    Vec::from_iter(points.iter().map(|point| format!("{:.0},{:.0}", point.x, point.y))).join(" ")
}

fn escaped(words: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}

/// Lines of at most `columns` characters. A longer word is cut, and a CJK character counts as two.
pub(super) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    textwrap::wrap(&words, columns).into_iter().map(String::from).collect()
}
