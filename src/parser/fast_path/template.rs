//! A text that repeats with different cells: a row, a board with its count, an array element.

use crate::boards::periodic_vec::find_period;
use crate::error::Error;
use crate::grid::size::WORD_BITS;
use crate::grid::symbols::{Symbols, normalize_char};
use crate::line_reader::{LineReader, measure_line};
use crate::parser::line_parser::LineParser;
use crate::template::TemplateMatcher;
use fearless_simd::Level;

/// A period is searched for in this many lines, and failing that, in the shorter window.
const WINDOW_LINE_COUNTS: [usize; 2] = [512, 32];
const MAX_PERIOD_BYTES: usize = 1 << 15;
/// Short periods are matched several at a time, up to this many bytes or one word of cells.
const UNIT_BYTES: usize = 128;
/// The matcher's output is buffered this many words at a time, which any period fits.
const BUFFER_WORD_COUNT: usize = MAX_PERIOD_BYTES / WORD_BITS;

pub struct Template {
    /// One period with every cell off, and with every cell on.
    all_off_text: Vec<u8>,
    all_on_text: Vec<u8>,
    period_line_count: u64,
    /// A unit is the periods that `matcher` matches at once.
    unit_period_count: usize,
    unit_cell_count: usize,
    matcher: TemplateMatcher,
}

impl Template {
    /// Finds a period in the buffered lines. It passes that period to `parser`, which shows
    /// which characters are cells.
    pub fn learn_period(
        reader: &mut LineReader,
        parser: &mut LineParser,
    ) -> Result<Option<Template>, Error> {
        let Some(line_lens) = find_period_line_lens(reader.lines()) else {
            return Ok(None);
        };
        let mut texts = [String::new(), String::new()];
        let mut cell_count = 0;
        for &line_len in &line_lens {
            let raw_line = String::from_utf8_lossy(&reader.lines()[..line_len]).into_owned();
            let columns = parser.scanner().find_cell_columns(&raw_line);
            let previous_cell_count = parser.cell_count();
            parser.push_line(reader.next_line().expect("a line of the period"))?;
            let line_cell_count = parser.cell_count() - previous_cell_count;
            cell_count += line_cell_count;
            // Any earlier columns are a count.
            let columns = columns?;
            let cell_columns = &columns[columns.len() - line_cell_count..];
            let symbols = parser.scanner().records().symbols;
            if !append_uniform_lines(&mut texts, &raw_line, cell_columns, symbols) {
                return Ok(None);
            }
        }
        let [all_off_text, all_on_text] = texts.map(String::into_bytes);
        Ok(Template::new(
            all_off_text,
            all_on_text,
            line_lens.len() as u64,
            cell_count,
        ))
    }

    fn new(
        all_off_text: Vec<u8>,
        all_on_text: Vec<u8>,
        period_line_count: u64,
        cell_count: usize,
    ) -> Option<Template> {
        // Joined, two such periods would have a CRLF where the general parser saw two lines.
        let joins_to_crlf = all_off_text.ends_with(b"\r") && all_off_text.starts_with(b"\n");
        if cell_count == 0 || joins_to_crlf {
            return None;
        }
        let unit_period_count = (UNIT_BYTES / all_off_text.len())
            .min(WORD_BITS / cell_count)
            .max(1);
        let unit_cell_count = unit_period_count * cell_count;
        let matcher = TemplateMatcher::new(
            Level::new(),
            &all_off_text.repeat(unit_period_count),
            &all_on_text.repeat(unit_period_count),
            unit_cell_count,
            WORD_BITS,
        )?;
        Some(Template {
            all_off_text,
            all_on_text,
            period_line_count,
            unit_period_count,
            unit_cell_count,
            matcher,
        })
    }

    pub fn period_len(&self) -> usize {
        self.all_off_text.len()
    }

    pub fn period_line_count(&self) -> u64 {
        self.period_line_count
    }

    pub fn unit_len(&self) -> usize {
        self.matcher.text_len()
    }

    pub fn last_byte(&self) -> u8 {
        self.all_off_text[self.all_off_text.len() - 1]
    }

    /// Whether `text` starts with two periods.
    pub fn is_repeated_in(&self, text: &[u8]) -> bool {
        let Some(prefix) = text.get(..2 * self.period_len()) else {
            return false;
        };
        let expected = self.all_off_text.iter().zip(&self.all_on_text).cycle();
        prefix
            .iter()
            .zip(expected)
            .all(|(byte, (off, on))| byte == off || byte == on)
    }

    /// Matches the whole units that `padded_text` starts with, and returns the number of their
    /// periods. `push_units` gets their words, and the number of cells in a unit.
    pub fn match_periods(
        &self,
        mut padded_text: &[u8],
        mut push_units: impl FnMut(&mut [u64], usize),
    ) -> usize {
        let mut buffer = [0; BUFFER_WORD_COUNT];
        let unit_word_count = self.unit_cell_count.div_ceil(WORD_BITS);
        let max_unit_count = BUFFER_WORD_COUNT / unit_word_count;
        let mut total_unit_count = 0;
        loop {
            let unit_count = self.matcher.match_text(padded_text, &mut buffer);
            push_units(
                &mut buffer[..unit_count * unit_word_count],
                self.unit_cell_count,
            );
            total_unit_count += unit_count;
            if unit_count < max_unit_count {
                return total_unit_count * self.unit_period_count;
            }
            padded_text = &padded_text[unit_count * self.unit_len()..];
        }
    }
}

/// The lengths of the lines of the first period of `text`, judging by the lengths alone.
fn find_period_line_lens(mut text: &[u8]) -> Option<Vec<usize>> {
    let mut line_lens = Vec::new();
    while line_lens.len() < WINDOW_LINE_COUNTS[0]
        && let Some(line_len) = measure_line(text)
    {
        line_lens.push(line_len);
        text = &text[line_len..];
    }
    let period = WINDOW_LINE_COUNTS
        .iter()
        .find_map(|&line_count| find_period(&line_lens[..line_count.min(line_lens.len())]))?;
    line_lens.truncate(period);
    (line_lens.iter().sum::<usize>() <= MAX_PERIOD_BYTES).then_some(line_lens)
}

/// Appends the line to `texts` with every cell off, and with every cell on. Returns `false`
/// if a cell is not one symbol, as `true` is not.
fn append_uniform_lines(
    texts: &mut [String; 2],
    raw_line: &str,
    cell_columns: &[usize],
    symbols: Symbols,
) -> bool {
    let mut cell_columns = cell_columns.iter().peekable();
    for (column, character) in raw_line.chars().enumerate() {
        let normalized = normalize_char(character);
        let mut variants = [character; 2];
        if cell_columns.next_if_eq(&&column).is_some() {
            if symbols.parse_cell(normalized).is_none() {
                return false;
            }
            // A full-width digit stays full-width.
            let shift = u32::from(character) - u32::from(normalized);
            let shift_symbol =
                |symbol: char| char::from_u32(u32::from(symbol) + shift).unwrap_or(symbol);
            variants = [symbols.off(), symbols.on()].map(shift_symbol);
        }
        texts[0].push(variants[0]);
        texts[1].push(variants[1]);
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn template_rejects_a_period_whose_repeats_form_crlf() {
        let create_template =
            |text: &str| Template::new(text.into(), text.replace('0', "1").into(), 2, 2);
        assert!(create_template("\r0 0\r").is_some());
        assert!(create_template("\n0 0\r").is_none());
    }
}
