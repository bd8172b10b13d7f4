//! Extrapolates the effect of one period of text on pass 1 to any number of periods.
//!
//! If a text takes pass 1 to a state that equals the one before, except for line numbers and
//! the length of the open section, then repeating the text repeats its effect.

use crate::error::Error;
use crate::parser::array::ArrayParser;
use crate::parser::line_parser::{LineParser, Mode};
use crate::parser::record::OpenSection;
use crate::parser::record_builder::BuilderState;

/// The part of the state of pass 1 that does not grow with the input.
#[derive(Debug, PartialEq, Eq)]
struct CollectorState {
    mode: Mode,
    open_comment_line: Option<u64>,
    arrays: ArrayParser,
    builder: BuilderState,
    open_section: Option<OpenSection>,
}

impl CollectorState {
    fn new(parser: &LineParser) -> CollectorState {
        let collector = &parser.collector;
        CollectorState {
            mode: parser.mode(),
            open_comment_line: collector.normalizer.open_comment_line(),
            arrays: collector.arrays.clone(),
            builder: collector.builder.state,
            open_section: collector.builder.records.open_section,
        }
    }

    fn row_count(&self) -> usize {
        self.open_section
            .map_or(0, |open| open.section.shape.row_count)
    }
}

/// Pass 1 before a period.
pub struct Checkpoint {
    state: CollectorState,
    record_count: usize,
    gap_count: usize,
}

impl Checkpoint {
    pub fn new(parser: &LineParser) -> Checkpoint {
        let records = &parser.collector.builder.records;
        Checkpoint {
            state: CollectorState::new(parser),
            record_count: records.entries.len(),
            gap_count: records.gaps.len(),
        }
    }

    /// The effect of the `line_count` lines since the checkpoint, if it would repeat.
    pub fn measure_repetition(self, parser: &LineParser, line_count: u64) -> Option<Repetition> {
        let current = Checkpoint::new(parser);
        let repetition = Repetition {
            line_count,
            record_count: current.record_count - self.record_count,
            gap_count: current.gap_count - self.gap_count,
            row_count: current
                .state
                .row_count()
                .checked_sub(self.state.row_count())?,
        };
        let mut expected = self.state;
        repetition.advance_state(&mut expected.builder, &mut expected.open_section, 1);
        (expected == current.state).then_some(repetition)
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
    /// Applies `period_count` periods, whose cells have been appended.
    pub fn apply_periods(&self, parser: &mut LineParser, period_count: usize) -> Result<(), Error> {
        let mode = parser.mode();
        let builder = &mut parser.collector.builder;
        let records = &mut builder.records;
        self.advance_state(&mut builder.state, &mut records.open_section, period_count);
        let result = records.entries.repeat_tail(self.record_count, period_count);
        result.map_err(Error::from_allocation)?;
        let result = records.gaps.repeat_tail(self.gap_count, period_count);
        result.map_err(Error::from_allocation)?;
        if mode == Mode::Coprocess {
            builder.discard_records();
        }
        Ok(())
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
