//! The size of the boards in a section for which none is stated.

use super::record::{Notation, Section};
use super::row_splitter::Shape;
use crate::error::{Error, ParseErrorKind};
use crate::grid::size::Size;

/// A narrower row of an array is not suspected of being a whole board.
const MIN_FLAT_WIDTH: usize = 9;
/// The sizes that people write with a whole board to a row.
const FLAT_SIZES: [Size; 2] = [Size::new(5, 5).unwrap(), Size::JUDGE];

pub fn create_size(line: u64, row_count: usize, column_count: usize) -> Result<Size, Error> {
    Size::new(row_count, column_count).ok_or_else(|| {
        let kind = ParseErrorKind::SizeOutOfRange {
            row_count,
            column_count,
        };
        Error::at_line(line, kind)
    })
}

/// Rows of six cells make 5x6 boards, and other rows make squares.
pub fn get_default_size(width: usize) -> Option<Size> {
    if width == Size::JUDGE.cols() {
        Some(Size::JUDGE)
    } else {
        Size::new(width, width)
    }
}

/// The usual size of a board that fills one row of `width` cells.
pub fn get_flat_size(width: usize) -> Option<Size> {
    FLAT_SIZES.into_iter().find(|size| size.cells() == width)
}

/// The side of a square of `cell_count` cells, from 2.
pub fn get_square_side(cell_count: usize) -> Option<usize> {
    let side = cell_count.isqrt();
    (side > 1 && side * side == cell_count).then_some(side)
}

/// What the rest of the input says about a section.
#[derive(Clone, Copy, Debug)]
pub struct SectionContext {
    pub line: u64,
    pub count: Option<u64>,
    pub is_only_section: bool,
}

#[inline]
pub fn infer_size(section: &Section, context: SectionContext) -> Result<Size, Error> {
    let Shape { row_count, width } = section.shape;
    let line = context.line;
    let is_flat_width = get_flat_size(width).is_some();
    let holds_judge_boards = width.is_multiple_of(Size::JUDGE.cells());
    let matches_judge_count = |count: u64| {
        holds_judge_boards && (row_count * width / Size::JUDGE.cells()) as u64 == count
    };

    if section.notation == Notation::Matrix {
        let may_hold_flat_squares =
            row_count != width && width >= MIN_FLAT_WIDTH && get_square_side(width).is_some();
        if !is_flat_width && !may_hold_flat_squares {
            return create_size(line, row_count, width);
        }
    } else if row_count == 1 {
        let side = get_square_side(width).filter(|_| context.is_only_section);
        // A list of 30 cells may have been declared as 6x5.
        let is_judge_size = holds_judge_boards && section.notation != Notation::Lists;
        match (side, is_judge_size) {
            (Some(side), false) => return create_size(line, side, side),
            (None, true) => return Ok(Size::JUDGE),
            _ => {}
        }
    } else if context.count.is_some_and(matches_judge_count) {
        return Ok(Size::JUDGE);
    } else if context.count.is_some() || !(is_flat_width && row_count == width) {
        return match get_default_size(width) {
            Some(size) => Ok(size),
            None => create_size(line, row_count, width),
        };
    }
    let kind = ParseErrorKind::AmbiguousSize {
        row_count,
        row_length: width,
    };
    Err(Error::at_line(line, kind))
}
