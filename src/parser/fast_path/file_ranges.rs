//! Matches a template against ranges of a regular file on all threads, with positional reads.

use super::template::Template;
use crate::boards::bit_vector::BitVector;
use crate::error::Error;
use crate::line_reader::LineReader;
use crate::parallel::{Workspace, for_each_ordered};
use crate::parser::line_parser::LineParser;
use crate::parser::scanner::Repetition;
use crate::template::SIMD_PADDING_BYTES;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::ops::ControlFlow;

/// A range fits a second-level cache, so the kernel's copy is still there when it is matched.
const RANGE_BYTES: usize = 1 << 18;

/// The file that a parser's input reads from.
#[derive(Debug)]
pub struct SourceFile<'a> {
    file: &'a File,
    /// The file's position before the first read.
    start_offset: u64,
}

#[derive(Default)]
struct RangeMatch {
    cells: BitVector,
    period_count: usize,
}

impl<'a> SourceFile<'a> {
    /// `None` for a pipe or a terminal.
    pub fn new(mut file: &'a File) -> Option<SourceFile<'a>> {
        let start_offset = file.stream_position().ok()?;
        Some(SourceFile { file, start_offset })
    }

    /// Parses the file from the reader's position up to the first range with a mismatch, and
    /// moves the reader to that mismatch.
    pub(super) fn match_remainder(
        &self,
        template: &Template,
        repetition: &Repetition,
        reader: &mut LineReader,
        parser: &mut LineParser,
    ) -> Result<(), Error> {
        let mut file = self.file;
        let metadata = file.metadata().map_err(Error::Read)?;
        let position = file.stream_position().map_err(Error::Read)?;
        // The two differ if the input buffers or decodes the file's bytes.
        let is_verbatim = position == self.start_offset + reader.read_byte_count();
        if !metadata.is_file() || !is_verbatim {
            return Ok(());
        }

        let first_offset = self.start_offset + reader.offset();
        let range_len = RANGE_BYTES - RANGE_BYTES % template.unit_len();
        let mut period_count: u64 = 0;
        let flow = for_each_ordered(
            &mut Workspace::default(),
            (first_offset..metadata.len()).step_by(range_len),
            |&mut offset, buffer: &mut Vec<u8>, result: &mut RangeMatch| {
                buffer.resize(range_len + SIMD_PADDING_BYTES, 0);
                // A failed read matches nothing, and the reader then reports it.
                let read_len = read_at(self.file, &mut buffer[..range_len], offset).unwrap_or(0);
                let padded_text = &buffer[..read_len + SIMD_PADDING_BYTES];
                result.cells.clear();
                result.period_count = template.match_periods(padded_text, |words, cell_count| {
                    result.cells.push_units(words, cell_count)
                });
            },
            |result| {
                period_count += result.period_count as u64;
                match append_match(result, repetition, parser) {
                    Ok(()) if result.period_count * template.period_len() == range_len => {
                        ControlFlow::Continue(())
                    }
                    outcome => ControlFlow::Break(outcome),
                }
            },
        );
        flow.break_value().unwrap_or(Ok(()))?;

        if period_count == 0 {
            // On Windows, a positional read moves the file's position.
            return file
                .seek(SeekFrom::Start(position))
                .map(drop)
                .map_err(Error::Read);
        }
        let end_offset = first_offset + period_count * template.period_len() as u64;
        file.seek(SeekFrom::Start(end_offset))
            .map_err(Error::Read)?;
        let line_count = period_count * template.period_line_count();
        reader.resume_at(
            end_offset - self.start_offset,
            line_count,
            template.last_byte(),
        );
        Ok(())
    }
}

fn append_match(
    result: &RangeMatch,
    repetition: &Repetition,
    parser: &mut LineParser,
) -> Result<(), Error> {
    let cells = parser.scanner_mut().cells_mut();
    cells.reserve(result.cells.len())?;
    cells.append(&result.cells);
    parser.repeat_period(repetition, result.period_count)?;
    parser.scanner().validate_limits()
}

fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    cfg_select! {
        unix => std::os::unix::fs::FileExt::read_at(file, buffer, offset),
        windows => std::os::windows::fs::FileExt::seek_read(file, buffer, offset),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}
