//! Turns byte offsets into the protocol's lines and columns, and back.

use lsp_types::{Position, PositionEncodingKind, Range};
use rushlight_content::Problem;
use std::ops;

/// What a column counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16,
    Utf32,
}

/// A file's text, with `\n` line ends and no byte-order mark.
pub(crate) struct Lines {
    text: String,
    starts: Vec<usize>,
    encoding: Encoding,
}

impl Encoding {
    /// The first that the client offers. Every client can count in UTF-16.
    pub(crate) fn choose(offered: &[PositionEncodingKind]) -> Self {
        let known = |kind| {
            [Self::Utf8, Self::Utf16, Self::Utf32].into_iter().find(|own| own.kind() == kind)
        };
        offered.iter().cloned().find_map(known).unwrap_or(Self::Utf16)
    }

    pub(crate) fn kind(self) -> PositionEncodingKind {
        match self {
            Self::Utf8 => PositionEncodingKind::UTF8,
            Self::Utf16 => PositionEncodingKind::UTF16,
            Self::Utf32 => PositionEncodingKind::UTF32,
        }
    }

    fn width(self, character: char) -> usize {
        match self {
            Self::Utf8 => character.len_utf8(),
            Self::Utf16 => character.len_utf16(),
            Self::Utf32 => 1,
        }
    }
}

impl Lines {
    pub(crate) fn new(text: &str, encoding: Encoding) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let starts =
            [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { text, starts, encoding }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The byte at a position. One that is past the end of its line, or of the text, means that end.
    pub(crate) fn offset(&self, position: Position) -> usize {
        let (start, line) = self.line(position.line as usize);
        let mut column = 0;
        let within = line.char_indices().find(|&(_, character)| {
            column += self.encoding.width(character);
            column > position.character as usize
        });
        start + within.map_or(line.len(), |(at, _)| at)
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let before = self.text[self.starts[line]..offset].chars();
        let column: usize = before.map(|character| self.encoding.width(character)).sum();
        Position::new(line as u32, column as u32)
    }

    pub(crate) fn range(&self, span: &ops::Range<usize>) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    /// The bytes that a problem underlines, kept within their line.
    pub(crate) fn span_of(&self, problem: &Problem) -> ops::Range<usize> {
        let (start, line) = self.line(problem.line.saturating_sub(1));
        let within = line
            .char_indices()
            .nth(problem.column.saturating_sub(1))
            .map_or(line.len(), |(at, _)| at);
        start + within..start + line.floor_char_boundary(within + problem.marked().len())
    }

    /// The first byte and the text of the line that holds `offset`.
    pub(crate) fn line_at(&self, offset: usize) -> (usize, &str) {
        self.line(self.starts.partition_point(|&start| start <= offset) - 1)
    }

    /// Each line, with its first byte.
    pub(crate) fn each(&self) -> impl Iterator<Item = (usize, &str)> {
        (0..self.starts.len()).map(|index| self.line(index))
    }

    fn line(&self, index: usize) -> (usize, &str) {
        let start = self.starts.get(index).copied().unwrap_or(self.text.len());
        (start, self.text[start..].split('\n').next().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_in_each_encoding_and_come_back_to_their_bytes() {
        for (encoding, column) in [(Encoding::Utf8, 9), (Encoding::Utf16, 4), (Encoding::Utf32, 3)]
        {
            let lines = Lines::new("\u{feff}a\r\né灯🕯x", encoding);
            let x = lines.text().find('x').unwrap();
            assert_eq!(lines.position(x), Position::new(1, column));
            for (at, _) in lines.text().char_indices() {
                assert_eq!(lines.offset(lines.position(at)), at);
            }
            assert_eq!([0, 7].map(|line| lines.offset(Position::new(line, 99))), [1, x + 1]);
        }
    }
}
