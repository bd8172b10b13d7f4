//! A board's size, and the bit layout of its cells.
//!
//! A row is a `u64` with the leftmost cell in bit 0. A board is a few words, each holding
//! as many whole rows as fit, and zeros above them. So 5x6 is one word:
//!
//! ```text
//! bit   63 .. 30   29 .. 24   ...   11 .. 6   5 .. 0
//!          0        row 5            row 2    row 1
//! ```

use std::fmt;
use std::str::FromStr;

/// The bits in a word.
pub(crate) const WORD_BITS: usize = u64::BITS as usize;

/// The rows and columns of a board, written `5x6`. Sizes are ordered by rows, then by columns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    row_count: u8,
    column_count: u8,
    rows_per_word: u8,
    word_count: u8,
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX: usize = 64;

    /// 5x6, the size of the judges' boards.
    pub const JUDGE: Size = Size::new(5, 6).unwrap();

    /// `None` unless both sides are 1 to [`Size::MAX`].
    pub const fn new(row_count: usize, column_count: usize) -> Option<Size> {
        if row_count == 0 || column_count == 0 || row_count > Size::MAX || column_count > Size::MAX
        {
            return None;
        }
        let rows_per_word = WORD_BITS / column_count;
        Some(Size {
            row_count: row_count as u8,
            column_count: column_count as u8,
            rows_per_word: rows_per_word as u8,
            word_count: row_count.div_ceil(rows_per_word) as u8,
        })
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.row_count as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn cols(self) -> usize {
        self.column_count as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    #[inline]
    pub(crate) fn word_count(self) -> usize {
        self.word_count.into()
    }

    #[inline]
    pub(crate) fn rows_per_word(self) -> usize {
        self.rows_per_word.into()
    }

    #[inline]
    pub(crate) fn cells_per_word(self) -> usize {
        self.rows_per_word() * self.cols()
    }

    /// Each row and column, in reading order.
    pub(crate) fn positions(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.rows()).flat_map(move |row| (0..self.cols()).map(move |column| (row, column)))
    }

    /// The word index and the bit index of a cell.
    #[inline]
    pub(crate) fn locate_cell(self, row: usize, column: usize) -> (usize, usize) {
        let rows_per_word = self.rows_per_word();
        (
            row / rows_per_word,
            row % rows_per_word * self.cols() + column,
        )
    }

    /// Unpacks the words of `board` into one `u64` for each row.
    #[inline]
    pub(crate) fn split_rows(self, board: &[u64], rows: &mut [u64]) {
        let row_mask = mask_low_bits(self.cols());
        for (word, rows) in board.iter().zip(rows.chunks_mut(self.rows_per_word())) {
            for (index, row) in rows.iter_mut().enumerate() {
                *row = (word >> (index * self.cols())) & row_mask;
            }
        }
    }

    /// Packs one `u64` for each row into the words of `board`.
    #[inline]
    pub(crate) fn join_rows(self, rows: &[u64], board: &mut [u64]) {
        for (word, rows) in board.iter_mut().zip(rows.chunks(self.rows_per_word())) {
            let shifted = rows
                .iter()
                .enumerate()
                .map(|(index, row)| row << (index * self.cols()));
            *word = shifted.fold(0, |word, row| word | row);
        }
    }
}

/// A word with its lowest `count` bits set.
#[inline]
pub(crate) fn mask_low_bits(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.row_count, self.column_count)
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Size({self})")
    }
}

/// The text is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected rows by columns, each 1 to {}, as in 5x6", Size::MAX)]
pub struct ParseSizeError;

/// Reads `5x6`, `5X6`, `5×6`, or `5` for a square.
impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Size, ParseSizeError> {
        let (row_text, column_text) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (row_text.parse(), column_text.parse()) {
            (Ok(row_count), Ok(column_count)) => {
                Size::new(row_count, column_count).ok_or(ParseSizeError)
            }
            _ => Err(ParseSizeError),
        }
    }
}

/// Every valid size.
#[cfg(test)]
pub(crate) fn all_sizes() -> impl Iterator<Item = Size> {
    (1..=Size::MAX).flat_map(|row_count| {
        (1..=Size::MAX).filter_map(move |column_count| Size::new(row_count, column_count))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn size_parses_its_display_text() {
        for size in all_sizes() {
            assert_eq!(size.to_string().parse(), Ok(size));
        }
        assert_eq!(format!("{:?}", Size::JUDGE), "Size(5x6)");
    }

    #[test]
    fn join_rows_agrees_with_locate_cell_and_split_rows() {
        for size in all_sizes() {
            let (row, column) = (size.rows() - 1, size.cols() / 2);
            let mut rows = vec![0; size.rows()];
            rows[row] = 1 << column;
            let mut board = vec![0; size.word_count()];
            size.join_rows(&rows, &mut board);
            let (word, bit) = size.locate_cell(row, column);
            assert_eq!(board[word], 1 << bit);

            let mut unpacked = vec![u64::MAX; size.rows()];
            size.split_rows(&board, &mut unpacked);
            assert_eq!(unpacked, rows);
        }
    }
}
