//! The size of the boards in a section for which none is stated.

use crate::error::{Error, ParseErrorKind};
use crate::grid::size::Size;
use crate::parser::record::Shape;
use crate::parser::record::{Notation, Section};
use crate::parser::sizes::{create_size, get_default_size, get_flat_size, get_square_side};

/// What the rest of the input says about a section.
#[derive(Clone, Copy, Debug)]
pub struct SectionContext {
    pub line: u64,
    pub count: Option<u64>,
    /// The count, if the section is all of its group.
    pub expected_count: Option<u64>,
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
        let may_hold_flat_squares = row_count != width && get_square_side(width).is_some();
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
    Err(Error::at_line(line, kind).below_skipped_line(section.is_below_skipped_line))
}
