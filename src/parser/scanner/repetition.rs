//! Extrapolates the effect of one period of text on pass 1 to any number of periods.
//!
//! If a text takes pass 1 to a state that equals the one before, except for line numbers and
//! the length of the open section, then repeating the text repeats its effect.

use super::array::ArrayParser;
use super::normalizer::Normalizer;
use super::record_builder::{BuilderState, RecordBuilder};
use crate::error::Error;
use crate::parser::record::OpenSection;

/// The part of the state of pass 1 that does not grow with the input.
#[derive(Debug, PartialEq, Eq)]
struct ComparedState {
    open_comment_line: Option<u64>,
    arrays: ArrayParser,
    builder: BuilderState,
    open_section: Option<OpenSection>,
    dependence_count: u64,
}

/// Pass 1 between two lines.
pub struct Checkpoint {
    state: ComparedState,
    record_count: usize,
    gap_count: usize,
    open_row_count: usize,
}

impl Checkpoint {
    pub(super) fn new(
        normalizer: &Normalizer,
        arrays: &ArrayParser,
        builder: &RecordBuilder,
    ) -> Checkpoint {
        let records = &builder.records;
        Checkpoint {
            state: ComparedState {
                open_comment_line: normalizer.open_comment_line(),
                arrays: arrays.clone(),
                builder: builder.state,
                open_section: records.open_section,
                dependence_count: records.cells.dependence_count(),
            },
            record_count: records.entries.len(),
            gap_count: records.gaps.len(),
            open_row_count: records.open_row_count(),
        }
    }

    /// The effect of the `line_count` lines from this checkpoint to `end`, if it would repeat.
    pub fn measure_repetition(self, end: &Checkpoint, line_count: u64) -> Option<Repetition> {
        let repetition = Repetition {
            line_count,
            record_count: end.record_count - self.record_count,
            gap_count: end.gap_count - self.gap_count,
            row_count: end.open_row_count.checked_sub(self.open_row_count)?,
        };
        let mut expected = self.state;
        repetition.advance_state(&mut expected.builder, &mut expected.open_section, 1);
        (expected == end.state).then_some(repetition)
    }
}

/// What one period adds.
#[derive(Clone, Copy, Debug)]
pub struct Repetition {
    line_count: u64,
    record_count: usize,
    gap_count: usize,
    row_count: usize,
}

impl Repetition {
    pub(super) fn apply_periods(
        &self,
        builder: &mut RecordBuilder,
        period_count: usize,
    ) -> Result<(), Error> {
        let records = &mut builder.records;
        self.advance_state(&mut builder.state, &mut records.open_section, period_count);
        let result = records.entries.repeat_tail(self.record_count, period_count);
        result.map_err(Error::from_allocation)?;
        let result = records.gaps.repeat_tail(self.gap_count, period_count);
        result.map_err(Error::from_allocation)
    }

    /// A period either adds records, or adds rows to the open section.
    fn advance_state(
        &self,
        builder: &mut BuilderState,
        open_section: &mut Option<OpenSection>,
        period_count: usize,
    ) {
        if self.record_count > 0 {
            let line_count = self.line_count * period_count as u64;
            builder.previous_record_line += line_count;
            if let Some(open) = open_section {
                open.line += line_count;
            }
        } else if let Some(open) = open_section {
            open.section.shape.row_count += self.row_count * period_count;
            open.section.gap_count += self.gap_count * period_count;
            if self.gap_count == 0 {
                open.row_count_since_gap += self.row_count * period_count;
            }
        }
    }
}
