//! One bit a cell, so that a stretch of a row is scanned 64 cells at a time.

use glam::IVec2;

/// A grid of bits. Cells outside it read as set, which ends every scan.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bitmap {
    size: IVec2,
    words_per_row: usize,
    /// Rows have a set bit before their first cell and after their last.
    words: Vec<u64>,
}

impl Bitmap {
    pub(crate) fn new(size: IVec2) -> Self {
        let words_per_row = (size.x as usize + 2).div_ceil(64);
        let mut bitmap =
            Self { size, words_per_row, words: vec![0; words_per_row * size.y as usize] };
        for y in 0..size.y {
            for x in [-1, size.x] {
                let (word, bit) = bitmap.locate(IVec2::new(x, y));
                bitmap.words[word] |= 1 << bit;
            }
        }
        bitmap
    }

    pub(crate) fn size(&self) -> IVec2 {
        self.size
    }

    #[inline]
    pub(crate) fn contains(&self, cell: IVec2) -> bool {
        (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32
    }

    #[inline]
    pub(crate) fn get(&self, cell: IVec2) -> bool {
        if !self.contains(cell) {
            return true;
        }
        let (word, bit) = self.locate(cell);
        self.words[word] >> bit & 1 == 1
    }

    pub(crate) fn set(&mut self, cell: IVec2, value: bool) {
        if self.contains(cell) {
            let (word, bit) = self.locate(cell);
            self.words[word] = self.words[word] & !(1 << bit) | u64::from(value) << bit;
        }
    }

    /// The cells that are set in one and not in the other.
    pub(crate) fn differences(&self, other: &Self) -> Vec<IVec2> {
        let mut cells = Vec::new();
        for (index, (mine, theirs)) in self.words.iter().zip(&other.words).enumerate() {
            let row = index / self.words_per_row;
            let first = index % self.words_per_row * 64;
            let mut bits = mine ^ theirs;
            while bits != 0 {
                cells.push(IVec2::new(first as i32 + bits.trailing_zeros() as i32 - 1, row as i32));
                bits &= bits - 1;
            }
        }
        cells
    }

    /// The column of the first set bit at or right of `cell`, which may be one past a row's end.
    #[inline]
    pub(crate) fn next_set(&self, cell: IVec2) -> i32 {
        let (mut word, bit) = self.locate(cell);
        let mut bits = self.words[word] >> bit;
        let mut x = cell.x;
        let mut span = 64 - bit as i32;
        while bits == 0 {
            word += 1;
            x += span;
            span = 64;
            bits = self.words[word];
        }
        x + bits.trailing_zeros() as i32
    }

    /// The column of the first set bit at or left of `cell`, which may be one before a row.
    #[inline]
    pub(crate) fn previous_set(&self, cell: IVec2) -> i32 {
        let (mut word, bit) = self.locate(cell);
        let mut bits = self.words[word] << (63 - bit);
        let mut x = cell.x;
        let mut span = bit as i32 + 1;
        while bits == 0 {
            word -= 1;
            x -= span;
            span = 64;
            bits = self.words[word];
        }
        x - bits.leading_zeros() as i32
    }

    /// The index of the word that holds `cell`, and of its bit in that word.
    #[inline]
    fn locate(&self, cell: IVec2) -> (usize, u32) {
        let column = (cell.x + 1) as usize;
        let word = cell.y as usize * self.words_per_row + column / 64;
        (word, (column % 64) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::ivec2;

    #[test]
    fn scans_cross_words_and_stop_at_the_edges() {
        let mut bitmap = Bitmap::new(ivec2(200, 2));
        bitmap.set(ivec2(130, 1), true);
        assert_eq!(bitmap.next_set(ivec2(3, 1)), 130);
        assert_eq!(bitmap.next_set(ivec2(3, 0)), 200);
        assert_eq!(bitmap.previous_set(ivec2(199, 1)), 130);
        assert_eq!(bitmap.previous_set(ivec2(129, 1)), -1);
    }
}
