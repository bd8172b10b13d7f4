//! Splits one section into boards.

use super::blocks::Blocks;
use super::size_inference::{SectionContext, infer_size};
use crate::error::{Error, ParseErrorKind};
use crate::grid::size::Size;
use crate::parser::record::Section;
use crate::parser::record::Shape;

/// The size and the number of the boards in `section`.
#[inline]
pub fn split_section(
    section: &Section,
    blocks: &Blocks,
    stated_size: Option<Size>,
    context: SectionContext,
) -> Result<(Size, usize), Error> {
    let create_error = |kind| Error::at_line(context.line, kind);
    let Shape { row_count, width } = section.shape;
    let size = match stated_size {
        Some(size) => size,
        None => infer_size(section, context)?,
    };
    if width != size.cols() {
        if !width.is_multiple_of(size.cells()) {
            let (expected, found) = (size.cols(), width);
            return Err(create_error(ParseErrorKind::RowLength { expected, found }));
        }
        return Ok((size, row_count * (width / size.cells())));
    }
    // Most sections are one board, which needs no division.
    let board_count = if row_count == size.rows() {
        1
    } else {
        row_count / size.rows()
    };
    if board_count * size.rows() != row_count {
        let kind = match context.expected_count {
            Some(count) => ParseErrorKind::RowCountMismatch {
                count,
                size,
                row_count,
            },
            None => ParseErrorKind::IncompleteBoard { size, row_count },
        };
        return Err(create_error(kind).below_skipped_line(section.is_below_skipped_line));
    }
    let requires_gaps = stated_size.is_none() && context.count.is_none() && size != Size::JUDGE;
    let result = blocks.validate_heights(size, board_count, requires_gaps);
    result.map_err(create_error)?;
    Ok((size, board_count))
}
