//! Fast paths in front of the general parser. Each parses only text that matches its pattern,
//! gives the result that the general parser would, and otherwise consumes nothing.
//!
//! - `template` matches repeats of a known text, a vector at a time, and `file_ranges` does
//!   that for a file on all threads. Pass 1 then applies their effect.
//! - `spaced_rows` parses rows whose spacing changes from line to line.

mod file_ranges;
mod spaced_rows;
mod template;

pub use file_ranges::SourceFile;

use super::line_parser::{LineParser, Mode};
use super::scanner::Repetition;
use crate::error::Error;
use crate::grid::symbols::Symbols;
use crate::line_reader::LineReader;
use fearless_simd::Level;
use spaced_rows::SpacedRowParser;
use template::Template;

/// A template that matches fewer lines than this does not amortize its construction.
const MIN_USEFUL_LINE_COUNT: u64 = 64;
/// The bounds of the number of lines between two attempts, which doubles at each failure.
const MIN_RETRY_LINE_COUNT: u64 = 2;
const MAX_RETRY_LINE_COUNT: u64 = 1 << 16;
/// Once a template has matched this many bytes, the rest of a file is matched in parallel.
const PARALLEL_THRESHOLD_BYTES: usize = 1 << 20;

pub struct FastPaths {
    spaced_rows: Option<SpacedRowParser>,
    template: Option<Template>,
    next_attempt_line: u64,
    retry_line_count: u64,
    /// The lines that templates have matched, which shows tests that they are used.
    matched_line_count: u64,
}

impl FastPaths {
    /// `None` for symbols such as `12` or `0x`, with which a row could also be a size line.
    pub fn new(symbols: Symbols) -> Option<FastPaths> {
        let characters = [symbols.off(), symbols.on()];
        let is_binary = matches!(characters, ['0', '1'] | ['1', '0']);
        if !is_binary && characters.iter().any(char::is_ascii_digit) {
            return None;
        }
        Some(FastPaths {
            spaced_rows: SpacedRowParser::new(Level::new(), symbols),
            template: None,
            next_attempt_line: MIN_USEFUL_LINE_COUNT,
            retry_line_count: MIN_RETRY_LINE_COUNT,
            matched_line_count: 0,
        })
    }

    #[cfg(test)]
    pub fn matched_line_count(&self) -> u64 {
        self.matched_line_count
    }

    /// Parses as many lines as it can, which may be none.
    #[inline]
    pub fn parse_lines(
        &mut self,
        reader: &mut LineReader,
        parser: &mut LineParser,
        file: Option<&SourceFile>,
    ) -> Result<(), Error> {
        if reader.consumed_line_count() >= self.next_attempt_line
            && parser.scanner().can_start_period()
        {
            let line_count = self.parse_repeats(reader, parser, file)?;
            self.matched_line_count += line_count;
            self.retry_line_count = if line_count >= MIN_USEFUL_LINE_COUNT {
                MIN_RETRY_LINE_COUNT
            } else {
                MAX_RETRY_LINE_COUNT.min(2 * self.retry_line_count)
            };
            self.next_attempt_line = reader.consumed_line_count() + self.retry_line_count;
        }
        if let Some(spaced_rows) = &self.spaced_rows
            && parser.mode() == Mode::Buffered
            && !parser.is_before_data()
            && parser.scanner().is_at_top_level()
        {
            spaced_rows.parse_rows(reader, parser.scanner_mut(), self.next_attempt_line)?;
        }
        Ok(())
    }

    /// Parses the repeats of the cached template or a new one, and returns their line count.
    fn parse_repeats(
        &mut self,
        reader: &mut LineReader,
        parser: &mut LineParser,
        file: Option<&SourceFile>,
    ) -> Result<u64, Error> {
        let is_repeated =
            |template: &Template, reader: &LineReader| template.is_repeated_in(reader.lines());
        let template = match &mut self.template {
            Some(cached) if is_repeated(cached, reader) => cached,
            slot => match Template::learn_period(reader, parser)? {
                Some(learned) if is_repeated(&learned, reader) => slot.insert(learned),
                _ => return Ok(0),
            },
        };
        let Some(repetition) = measure_period(template.period_line_count(), reader, parser)? else {
            return Ok(0);
        };
        let first_line = reader.consumed_line_count();
        match_repeats(template, &repetition, reader, parser, file)?;
        Ok(reader.consumed_line_count() - first_line)
    }
}

/// Passes one period to the general parser, and returns its effect if that would repeat.
fn measure_period(
    line_count: u64,
    reader: &mut LineReader,
    parser: &mut LineParser,
) -> Result<Option<Repetition>, Error> {
    let mode = parser.mode();
    let start = parser.scanner().to_checkpoint();
    for _ in 0..line_count {
        parser.push_line(reader.next_line().expect("a line of the period"))?;
    }
    if parser.mode() != mode {
        return Ok(None);
    }
    Ok(start.measure_repetition(&parser.scanner().to_checkpoint(), line_count))
}

/// Consumes the text that matches `template`, reading more while it keeps matching.
fn match_repeats(
    template: &Template,
    repetition: &Repetition,
    reader: &mut LineReader,
    parser: &mut LineParser,
    mut file: Option<&SourceFile>,
) -> Result<(), Error> {
    let mut matched_byte_count = 0;
    loop {
        let cells = parser.scanner_mut().cells_mut();
        cells.reserve(reader.lines().len())?;
        let period_count = template.match_periods(reader.padded_lines(), |words, cell_count| {
            cells.push_units(words, cell_count)
        });
        let byte_count = period_count * template.period_len();
        reader.consume_lines(
            byte_count,
            period_count as u64 * template.period_line_count(),
        );
        parser.repeat_period(repetition, period_count)?;
        matched_byte_count += byte_count;

        let has_mismatch = reader.lines().len() >= template.unit_len();
        let has_boards_to_return =
            parser.mode() == Mode::Coprocess || parser.has_coprocess_boards();
        if has_mismatch || has_boards_to_return || reader.is_at_end() {
            return Ok(());
        }
        if matched_byte_count >= PARALLEL_THRESHOLD_BYTES
            && let Some(file) = file.take()
        {
            file.match_remainder(template, repetition, reader, parser)?;
        }
        parser.scanner().validate_limits()?;
        reader.fill_buffer()?;
    }
}
