//! The blocks of rows between blank lines, which must agree with the height of the boards.

use crate::boards::periodic_vec::{Cursor, PeriodicVec};
use crate::error::ParseErrorKind;
use crate::grid::size::Size;
use crate::parser::record::{Gap, Section};
use std::collections::BTreeSet;
use std::iter;

/// The blocks of one section.
#[derive(Clone, Copy, Debug)]
pub struct Blocks<'a> {
    gaps: &'a PeriodicVec<Gap>,
    first_gap: Cursor,
    gap_count: usize,
    row_count: usize,
    /// 1 if the first gap counts a row that has become a count, else 0.
    removed_row_count: usize,
}

impl<'a> Blocks<'a> {
    /// Takes the gaps of `section` from `cursor`, and moves it past them.
    #[inline]
    pub fn from_section(
        gaps: &'a PeriodicVec<Gap>,
        cursor: &mut Cursor,
        section: &Section,
        has_removed_row: bool,
    ) -> Blocks<'a> {
        let first_gap = *cursor;
        gaps.skip_items(cursor, section.gap_count);
        Blocks {
            gaps,
            first_gap,
            gap_count: section.gap_count,
            row_count: section.shape.row_count,
            removed_row_count: has_removed_row.into(),
        }
    }

    /// Each gap's blank line count, with the index of the row below it.
    fn gaps(&self) -> impl Iterator<Item = (usize, u64)> {
        let gaps = self.gaps.iter_from(self.first_gap).take(self.gap_count);
        let located = gaps.scan(0, |row_index, gap| {
            *row_index += gap.preceding_row_count;
            Some((*row_index - self.removed_row_count, gap.blank_line_count))
        });
        located.skip_while(|&(row_index, _)| row_index == 0)
    }

    /// The height of each block. In a double-spaced section only the wider gaps count.
    pub fn heights(&self) -> impl Iterator<Item = usize> {
        let mut spacing = 0;
        if self.gap_count + 1 >= self.row_count && self.gaps().count() + 1 == self.row_count {
            spacing = self.gaps().map(|(_, count)| count).min().unwrap_or(0);
        }
        let wide_gaps = self.gaps().filter(move |&(_, count)| count > spacing);
        let ends = wide_gaps.map(|(row_index, _)| row_index);
        ends.chain(iter::once(self.row_count))
            .scan(0, |start, end| {
                let height = end - *start;
                *start = end;
                Some(height)
            })
    }

    /// Checks the blocks of a section that has `board_count` boards of `size`. With
    /// `requires_gaps`, a block must end after each board.
    #[inline]
    pub fn validate_heights(
        &self,
        size: Size,
        board_count: usize,
        requires_gaps: bool,
    ) -> Result<(), ParseErrorKind> {
        if self.has_gap_after_each_board(size, board_count) {
            return Ok(());
        }
        let mut separated_count = 1;
        if self.gap_count > 0 {
            separated_count = self.count_aligned_blocks(size, board_count)?;
        }
        if requires_gaps && separated_count < board_count {
            let row_count = self.row_count;
            return Err(ParseErrorKind::UnseparatedSquares { size, row_count });
        }
        Ok(())
    }

    /// Recognizes a large regular file from its few distinct gaps, without visiting each.
    #[inline]
    fn has_gap_after_each_board(&self, size: Size, board_count: usize) -> bool {
        let distinct_gaps = self.gaps.patterns();
        self.gap_count + 1 == board_count
            && distinct_gaps.len() < self.gap_count
            && self.removed_row_count == 0
            && size.rows() > 1
            && distinct_gaps
                .iter()
                .all(|gap| gap.preceding_row_count == size.rows())
    }

    /// The number of blocks that end where a board does. One stray blank line is accepted,
    /// but blocks that look like boards of another height are an error.
    fn count_aligned_blocks(
        &self,
        size: Size,
        board_count: usize,
    ) -> Result<usize, ParseErrorKind> {
        let create_error = |row_count| ParseErrorKind::BlockHeight { size, row_count };
        let mut partial_heights = BTreeSet::new();
        let mut block_count = 0;
        let mut aligned_count = 0;
        let mut row_in_board = 0;
        for height in self.heights() {
            if height != size.rows() && !height.is_multiple_of(size.rows()) {
                if !partial_heights.insert(height) && height > 1 {
                    return Err(create_error(height));
                }
                row_in_board = (row_in_board + height) % size.rows();
            }
            block_count += 1;
            aligned_count += usize::from(row_in_board == 0);
        }
        match partial_heights.first() {
            Some(&height) if block_count == board_count && board_count > 2 => {
                Err(create_error(height))
            }
            _ => Ok(aligned_count),
        }
    }
}
