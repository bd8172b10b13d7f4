//! The sizes that both passes know by their width.

use crate::error::{Error, ParseErrorKind};
use crate::grid::size::Size;

/// Fewer cells on a line are more likely a row than a whole square.
const MIN_FLAT_SIDE: usize = 3;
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

/// The side of a square that fills one row of `cell_count` cells, from 3.
pub fn get_square_side(cell_count: usize) -> Option<usize> {
    let side = cell_count.isqrt();
    (side >= MIN_FLAT_SIDE && side * side == cell_count).then_some(side)
}
