//! The hint for a size, which comes only from the rows that failed.

use super::blocks::Blocks;
use crate::error::Hint;
use crate::grid::size::Size;
use crate::parser::record::Shape;
use crate::parser::sizes::{get_default_size, get_flat_size, get_square_side};

/// The sizes that a section shows as written, or as flat square or 5x6 boards. If
/// `board_count` is known, only those that give that many boards.
pub fn suggest_sizes(shape: Shape, blocks: &Blocks, board_count: Option<u64>) -> Option<Hint> {
    let Shape { row_count, width } = shape;
    let mut heights = blocks.heights();
    let first_height = heights.next()?;
    let has_equal_blocks = heights.all(|height| height == first_height);

    let mut sizes = Vec::new();
    if has_equal_blocks {
        let height = match board_count {
            Some(count @ 1..) if first_height == row_count => row_count / count as usize,
            _ => first_height,
        };
        // A height of 1 is more likely a flat board, or a count that is five times too large.
        if height > 1 || (row_count == 1 && get_flat_size(width).is_none()) {
            sizes.extend(Size::new(height, width));
        }
    }
    if first_height == row_count && width != Size::JUDGE.cols() && get_flat_size(width).is_none() {
        sizes.extend(get_default_size(width).filter(|size| row_count.is_multiple_of(size.rows())));
    }
    sizes.extend(suggest_flat_size(shape));
    if row_count == 1 && width.is_multiple_of(Size::JUDGE.cells()) {
        sizes.push(Size::JUDGE);
    }
    sizes.dedup();

    let cell_count = shape.cell_count();
    if let Some(count) = board_count {
        sizes.retain(|size| count * size.cells() as u64 == cell_count as u64);
    }
    (!sizes.is_empty()).then_some(Hint {
        symbols: None,
        sizes,
        cell_count,
    })
}

/// The size at which each row is a whole board.
fn suggest_flat_size(shape: Shape) -> Option<Size> {
    let side = match (shape.row_count, shape.width) {
        (_, width) if let Some(size) = get_flat_size(width) => return Some(size),
        (1, 4) => 2,
        // These rows are one square as written, even if it is too large.
        (row_count, width) if row_count == width => return None,
        (_, width) => get_square_side(width)?,
    };
    Size::new(side, side)
}
