//! Buffers a reader's bytes as complete lines, which end in LF, CRLF or CR.

use crate::error::limit::{Limit, MAX_LINE_BYTES};
use crate::error::{Error, ParseErrorKind};
use crate::template::SIMD_PADDING_BYTES;
use memchr::{memchr, memchr2, memrchr2};
use std::io::{ErrorKind, Read};

/// Reads grow with the input, so that a small file gets a small buffer.
const MIN_READ_BYTES: usize = 1 << 12;
const MAX_READ_BYTES: usize = 1 << 18;

const CTRL_Z: u8 = 0x1a;

pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The length of the first line of `text`, with its terminator.
pub fn measure_line(text: &[u8]) -> Option<usize> {
    let end = memchr2(b'\n', b'\r', text)?;
    let is_crlf = text[end..].starts_with(b"\r\n");
    Some(end + 1 + usize::from(is_crlf))
}

/// One line, without its terminator.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub bytes: &'a [u8],
    /// From 1.
    pub number: u64,
}

impl<'a> Line<'a> {
    pub fn decode_text(self) -> Result<&'a str, Error> {
        match str::from_utf8(self.bytes) {
            // UTF-16 without a byte order mark is often valid UTF-8, but contains NUL.
            Ok(text) if !text.contains('\0') => Ok(text),
            _ => Err(Error::at_line(self.number, ParseErrorKind::InvalidEncoding)),
        }
    }
}

/// ```text
/// buffer: | consumed | complete lines | partial line | padding
///                  start         lines_end          end
/// ```
pub struct LineReader<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    start: usize,
    lines_end: usize,
    end: usize,
    /// The length of the suffix that is dropped if the input ends there: a Ctrl-Z, then only
    /// more of them and line terminators.
    ctrl_z_suffix_len: usize,
    /// The last byte read was a consumed CR, so an LF may still belong to it.
    is_after_cr: bool,
    is_at_end: bool,
    read_byte_count: u64,
    consumed_line_count: u64,
}

impl<'a> LineReader<'a> {
    pub fn new(input: impl Read + 'a) -> LineReader<'a> {
        LineReader {
            input: Box::new(input),
            buffer: vec![0; SIMD_PADDING_BYTES],
            start: 0,
            lines_end: 0,
            end: 0,
            ctrl_z_suffix_len: 0,
            is_after_cr: false,
            is_at_end: false,
            read_byte_count: 0,
            consumed_line_count: 0,
        }
    }

    /// Whether every line has been buffered.
    pub fn is_at_end(&self) -> bool {
        self.is_at_end
    }

    pub fn consumed_line_count(&self) -> u64 {
        self.consumed_line_count
    }

    /// Reads once, which may block.
    pub fn fill_buffer(&mut self) -> Result<(), Error> {
        let partial_len = self.end - self.lines_end;
        if partial_len > MAX_LINE_BYTES {
            let kind = ParseErrorKind::LimitExceeded(Limit::LineLength);
            return Err(Error::at_line(self.consumed_line_count + 1, kind));
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.lines_end -= self.start;
            self.end -= self.start;
            self.start = 0;
        }
        let previous_end = self.end;
        self.read_bytes(MAX_LINE_BYTES + 1 - partial_len)?;
        if self.is_at_end {
            self.terminate_last_line();
        } else {
            self.find_lines_end(previous_end);
        }
        if self.is_after_cr && self.lines().starts_with(b"\n") {
            self.start += 1;
        }
        self.is_after_cr = false;
        Ok(())
    }

    fn read_bytes(&mut self, max_len: usize) -> Result<(), Error> {
        let preferred_len = self.read_byte_count.min(MAX_READ_BYTES as u64) as usize;
        let requested_len = preferred_len.max(MIN_READ_BYTES).min(max_len);
        let required_len = self.end + requested_len + SIMD_PADDING_BYTES;
        if let Some(missing_len) = required_len.checked_sub(self.buffer.len()) {
            self.buffer
                .try_reserve(missing_len)
                .map_err(Error::from_allocation)?;
            self.buffer.resize(required_len, 0);
        }
        let target = &mut self.buffer[self.end..][..requested_len];
        let read_len = loop {
            match self.input.read(target) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.map_err(Error::Read)?,
            }
        };
        self.end += read_len;
        self.read_byte_count += read_len as u64;
        self.is_at_end = read_len == 0;
        Ok(())
    }

    /// Scans each byte a bounded number of times, however long its line is.
    fn find_lines_end(&mut self, previous_end: usize) {
        let scan_start = previous_end - self.ctrl_z_suffix_len;
        let new_bytes = &self.buffer[previous_end..self.end];
        let is_suffix_byte = |byte: &&u8| **byte == CTRL_Z || is_line_end(byte);
        let trailing_len = new_bytes.iter().rev().take_while(is_suffix_byte).count();
        if trailing_len == new_bytes.len() && self.ctrl_z_suffix_len > 0 {
            self.ctrl_z_suffix_len += trailing_len;
        } else {
            let ctrl_z_index = memchr(CTRL_Z, &new_bytes[new_bytes.len() - trailing_len..]);
            self.ctrl_z_suffix_len = ctrl_z_index.map_or(0, |index| trailing_len - index);
        }
        let scanned = &self.buffer[scan_start..self.end - self.ctrl_z_suffix_len];
        if let Some(index) = memrchr2(b'\n', b'\r', scanned) {
            self.lines_end = scan_start + index + 1;
        }
    }

    fn terminate_last_line(&mut self) {
        self.end -= self.ctrl_z_suffix_len;
        self.ctrl_z_suffix_len = 0;
        if self.lines_end < self.end {
            self.buffer[self.end] = b'\n';
            self.end += 1;
            self.lines_end = self.end;
        }
    }

    /// Consumes the next line, if it has been buffered.
    #[inline]
    pub fn next_line(&mut self) -> Option<Line<'_>> {
        let start = self.start;
        let len = memchr2(b'\n', b'\r', self.lines())?;
        self.consume_lines(len + 1, 1);
        Some(Line {
            bytes: &self.buffer[start..][..len],
            number: self.consumed_line_count,
        })
    }

    /// Consumes the next line, reading until it is complete. `None` at the end of the input.
    pub fn read_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        while self.lines().is_empty() && !self.is_at_end {
            self.fill_buffer()?;
        }
        Ok(self.next_line())
    }

    /// The complete lines that are buffered and not consumed.
    #[inline]
    pub fn lines(&self) -> &[u8] {
        &self.buffer[self.start..self.lines_end]
    }

    /// The same, followed by [`SIMD_PADDING_BYTES`] arbitrary bytes.
    #[inline]
    pub fn padded_lines(&self) -> &[u8] {
        &self.buffer[self.start..self.lines_end + SIMD_PADDING_BYTES]
    }

    /// Consumes `line_count` lines in `byte_count` bytes, and the LF of a CRLF that this splits.
    #[inline]
    pub fn consume_lines(&mut self, byte_count: usize, line_count: u64) {
        self.start += byte_count;
        self.consumed_line_count += line_count;
        if byte_count > 0 && self.buffer[self.start - 1] == b'\r' {
            self.is_after_cr = self.start == self.end;
            self.start += usize::from(self.lines().starts_with(b"\n"));
        }
    }

    /// The number of bytes taken from the input.
    pub fn read_byte_count(&self) -> u64 {
        self.read_byte_count
    }

    /// The offset in the input of the first byte that is not consumed.
    pub fn offset(&self) -> u64 {
        self.read_byte_count - (self.end - self.start) as u64
    }

    /// Discards the buffer, after the caller has parsed `line_count` lines that end in
    /// `last_byte` by other means, and has moved the input to `offset`.
    pub fn resume_at(&mut self, offset: u64, line_count: u64, last_byte: u8) {
        self.start = self.end;
        self.lines_end = self.end;
        self.ctrl_z_suffix_len = 0;
        self.is_after_cr = last_byte == b'\r';
        self.read_byte_count = offset;
        self.consumed_line_count += line_count;
    }
}
