//! A text file of the campaign, however it was saved.

use crate::{Problem, problem::Excerpt, read_bytes};
use std::{
    ops::Range,
    path::{Path, PathBuf},
};

/// The largest data file, in bytes.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// The largest scene or prefab, in bytes.
pub const MAX_SCENE_BYTES: u64 = 256 << 20;

/// Longer lines are not quoted, so that many problems on one line cannot multiply its size.
const MAX_EXCERPT_BYTES: usize = 2000;

/// Characters are counted ahead in blocks of this size, so that a column on a long line is found at once.
const BLOCK_BYTES: usize = 256;

/// A file's text with `\n` line ends, which can point at places in itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    path: PathBuf,
    content: String,
    line_starts: Vec<usize>,
    chars_before_block: Vec<usize>,
}

impl Text {
    /// Reads the file at `path` under `root`, as UTF-8 or as its byte-order mark says.
    pub fn read(root: &Path, path: &Path, max_bytes: u64) -> Result<Self, Problem> {
        let bytes = read_bytes(&root.join(path), max_bytes)
            .map_err(|error| Problem::in_file(path, format!("cannot read the file: {error}")))?;
        Self::decode(path, &bytes)
    }

    /// Decodes `bytes`, the content of the file at `path`, as UTF-8 or as their byte-order mark says.
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        let (content, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = Self::new(path, content.replace("\r\n", "\n"));
        let is_junk = |c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
        if let Some(at) = text.content.find(is_junk) {
            let problem = text.problem(at..at, format!("this is not {} text", encoding.name()));
            return Err(problem.with_help("save the file as UTF-8".to_owned()));
        }
        // Read as one line, everything after the first comment would be lost.
        if text.line_starts.len() == 1 && text.content.contains('\r') {
            let problem = Problem::in_file(path, "its lines end with a carriage return alone");
            return Err(problem.with_help("save the file with LF or CRLF line ends".to_owned()));
        }
        if let Some(marker) = text.conflict_marker() {
            let help = "keep one side, and delete the lines of `<<<<<<<`, `=======` and `>>>>>>>`";
            let problem = text.problem_at(marker, "a merge conflict has not been resolved here");
            return Err(problem.with_help(help.to_owned()));
        }
        Ok(text)
    }

    /// The first line that version control left to mark a conflict. Some readers would skip it.
    fn conflict_marker(&self) -> Option<&str> {
        self.content
            .lines()
            .find(|line| line.starts_with("<<<<<<< ") || line.starts_with(">>>>>>> "))
    }

    pub(crate) fn new(path: &Path, content: String) -> Self {
        let later_lines = content.match_indices('\n').map(|(at, _)| at + 1);
        let later_blocks = content.as_bytes().chunks(BLOCK_BYTES).scan(0, |count, block| {
            *count += chars_starting_in(block);
            Some(*count)
        });
        Self {
            path: path.to_owned(),
            line_starts: [0].into_iter().chain(later_lines).collect(),
            chars_before_block: [0].into_iter().chain(later_blocks).collect(),
            content,
        }
    }

    /// The path from the campaign's folder.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The decoded text.
    pub fn as_str(&self) -> &str {
        &self.content
    }

    /// An error about the bytes `span` of [`as_str`](Self::as_str).
    pub fn problem(&self, span: Range<usize>, message: impl Into<String>) -> Problem {
        let start = self.content.floor_char_boundary(span.start);
        let number = self.line_starts.partition_point(|&line_start| line_start <= start);
        let (line_start, line) = self.line(number);
        let within = |at: usize| line.floor_char_boundary(at.max(start) - line_start);
        let marked = within(start)..within(span.end);
        let excerpt = if line.len() <= MAX_EXCERPT_BYTES {
            Some(Box::new(Excerpt { line: line.to_owned(), marked }))
        } else {
            None
        };
        Problem {
            line: number,
            column: self.chars_before(start) - self.chars_before(line_start) + 1,
            excerpt,
            ..Problem::in_file(&self.path, message)
        }
    }

    /// An error about `part`, which was sliced from [`as_str`](Self::as_str).
    pub fn problem_at(&self, part: &str, message: impl Into<String>) -> Problem {
        let start = part.as_ptr().addr().saturating_sub(self.content.as_ptr().addr());
        self.problem(start..start + part.len(), message)
    }

    /// The byte at a line and column, both counted from 1.
    pub fn offset(&self, line: usize, column: usize) -> usize {
        let (line_start, line) = self.line(line.clamp(1, self.line_starts.len()));
        let within = line.char_indices().nth(column.saturating_sub(1));
        line_start + within.map_or(line.len(), |(at, _)| at)
    }

    fn chars_before(&self, byte: usize) -> usize {
        let block = byte / BLOCK_BYTES;
        self.chars_before_block[block]
            + chars_starting_in(&self.content.as_bytes()[block * BLOCK_BYTES..byte])
    }

    /// The starting byte and the text of a line, counted from 1.
    fn line(&self, number: usize) -> (usize, &str) {
        let start = self.line_starts[number - 1];
        let end = (self.line_starts.get(number)).map_or(self.content.len(), |next| next - 1);
        (start, &self.content[start..end])
    }
}

/// In UTF-8, every byte but those of the form `10xxxxxx` starts a character.
fn chars_starting_in(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte >> 6 != 0b10).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_characters_all_along_a_long_line() {
        let first = "é\n";
        let long = "a灯é🕯".repeat(200);
        let text = Text::new(Path::new("any.ron"), format!("{first}{long}"));
        let starts = long.char_indices().map(|(at, _)| at).chain([long.len()]);
        for (at, column) in starts.map(|at| at + first.len()).zip(1..) {
            let problem = text.problem(at..at, "");
            assert_eq!((problem.line, problem.column), (2, column));
        }
    }
}
