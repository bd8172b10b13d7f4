//! Parses lines that hold one row and otherwise only spaces, tabs and commas.

use crate::error::Error;
use crate::grid::size::{WORD_BITS, mask_low_bits};
use crate::grid::symbols::Symbols;
use crate::line_reader::LineReader;
use crate::parser::record::Notation;
use crate::parser::scanner::Scanner;
use crate::template::SIMD_PADDING_BYTES;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

const LANE_COUNT: usize = 32;

pub struct SpacedRowParser {
    level: Level,
    off_byte: u8,
    on_byte: u8,
}

#[derive(Debug, Default, PartialEq, Eq)]
struct ScannedLine {
    /// Meaningless past 64 cells.
    cells: u64,
    cell_count: usize,
    token_count: usize,
    has_delimiter: bool,
    /// With the terminator.
    byte_count: usize,
}

impl SpacedRowParser {
    /// `None` unless the symbols are ASCII.
    pub fn new(level: Level, symbols: Symbols) -> Option<SpacedRowParser> {
        let to_ascii = |symbol: char| u8::try_from(symbol).ok().filter(u8::is_ascii);
        Some(SpacedRowParser {
            level,
            off_byte: to_ascii(symbols.off())?,
            on_byte: to_ascii(symbols.on())?,
        })
    }

    /// Parses rows and blank lines up to line `last_line`.
    pub fn parse_rows(
        &self,
        reader: &mut LineReader,
        scanner: &mut Scanner,
        last_line: u64,
    ) -> Result<(), Error> {
        dispatch!(self.level, simd => self.parse_rows_simd(simd, reader, scanner, last_line))
    }

    #[inline(always)]
    fn parse_rows_simd<S: Simd>(
        &self,
        simd: S,
        reader: &mut LineReader,
        scanner: &mut Scanner,
        last_line: u64,
    ) -> Result<(), Error> {
        let text = reader.padded_lines();
        scanner.cells_mut().reserve(text.len())?;
        let first_line = reader.consumed_line_count();
        let mut line = first_line;
        let mut offset = 0;
        while line < last_line
            && let Some(scanned) = self.scan_line(simd, &text[offset..])
        {
            if scanned.cell_count == 0 {
                scanner.push_blank_line();
            } else if let Some(notation) = scanned.classify_row() {
                scanner.push_row(line + 1, notation, scanned.cells, scanned.cell_count)?;
            } else {
                break;
            }
            offset += scanned.byte_count;
            line += 1;
        }
        reader.consume_lines(offset, line - first_line);
        Ok(())
    }

    /// Scans the first line of `padded_text`. `None` if it has any other character.
    #[inline(always)]
    fn scan_line<S: Simd>(&self, simd: S, padded_text: &[u8]) -> Option<ScannedLine> {
        let mut line = ScannedLine::default();
        let mut carry = 0;
        let text = &padded_text[..padded_text.len() - SIMD_PADDING_BYTES];
        loop {
            if line.byte_count >= text.len() {
                return None;
            }
            let bytes = u8x32::from_slice(simd, &padded_text[line.byte_count..][..LANE_COUNT]);
            let cells = bytes.simd_eq(self.on_byte) | bytes.simd_eq(self.off_byte);
            let delimiters = bytes.simd_eq(b'\t') | bytes.simd_eq(b',');
            let other_mask = !(cells | delimiters | bytes.simd_eq(b' ')).to_bitmask() as u32;
            // The lanes before the first other byte, which must end the line.
            let line_mask = other_mask.wrapping_sub(1) & !other_mask;
            let cell_mask = cells.to_bitmask() as u32 & line_mask;
            let cell_bytes = bytes.compress(cells);
            let cell_count = cell_mask.count_ones() as usize;
            let on_bits = cell_bytes.simd_eq(self.on_byte).to_bitmask() & mask_low_bits(cell_count);

            line.cells |= on_bits.wrapping_shl(line.cell_count as u32);
            line.cell_count += cell_count;
            line.byte_count += other_mask.trailing_zeros() as usize;
            line.has_delimiter |= delimiters.to_bitmask() as u32 & line_mask != 0;
            line.token_count += (cell_mask & !((cell_mask << 1) | carry)).count_ones() as usize;
            carry = cell_mask >> (LANE_COUNT - 1);
            if other_mask != 0 {
                break;
            }
        }
        line.byte_count += match text[line.byte_count..] {
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => return None,
        };
        Some(line)
    }
}

impl ScannedLine {
    /// `None` if the general parser must decide.
    #[inline(always)]
    fn classify_row(&self) -> Option<Notation> {
        // One cell may be a count.
        if !(2..=WORD_BITS).contains(&self.cell_count) {
            return None;
        }
        // Empty fields matter only if no cell is off.
        if self.cells == mask_low_bits(self.cell_count) && self.has_delimiter {
            return None;
        }
        if self.token_count == self.cell_count {
            Some(Notation::Lines)
        } else if self.token_count == 1 {
            Some(Notation::Packed)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::list_simd_levels;

    #[test]
    fn scan_line_reads_across_vectors_at_every_simd_level() {
        let line = format!("{}10  1,\t0 \r\n", " ".repeat(31));
        let padded_text = [line.as_bytes(), &[b'1'; SIMD_PADDING_BYTES]].concat();
        let expected = ScannedLine {
            cells: 0b0101,
            cell_count: 4,
            token_count: 3,
            has_delimiter: true,
            byte_count: line.len(),
        };
        for level in list_simd_levels() {
            let parser = SpacedRowParser::new(level, Symbols::DIGITS).unwrap();
            let scanned = dispatch!(level, simd => parser.scan_line(simd, &padded_text));
            assert_eq!(scanned.as_ref(), Some(&expected), "{level:?}");
        }
    }
}
