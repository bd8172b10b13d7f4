//! The numbered line above each grid.

use std::fmt::NumBuffer;

/// This many bytes of a header are copied at once, whatever its length.
pub const HEADER_COPY_BYTES: usize = 32;
const MAX_DIGIT_COUNT: usize = u64::MAX.ilog10() as usize + 1;
const DIGIT_PAIR_COUNT: usize = 100;

static DIGIT_PAIRS: [[u8; 2]; DIGIT_PAIR_COUNT] = {
    let mut pairs = [[0; 2]; DIGIT_PAIR_COUNT];
    let mut number = 0;
    while number < pairs.len() {
        pairs[number] = [b'0' + number as u8 / 10, b'0' + number as u8 % 10];
        number += 1;
    }
    pairs
};

pub struct Header {
    /// The line, split at each `{}`.
    pieces: Vec<String>,
    /// The padded lines for the numbers below 100, which a file of small groups repeats.
    cached_lines: Vec<Vec<u8>>,
}

/// The headers of consecutive boards, one for each of `digit_pairs`. They differ only in
/// those last two digits of the number.
#[derive(Clone, Copy)]
pub struct HeaderSeries<'a> {
    /// The start of a header that is too long for `text`. Its series has one board.
    pub prefix: &'a [u8],
    pub text: &'a [u8; HEADER_COPY_BYTES],
    /// The length of the header in `text`.
    pub text_len: usize,
    pub digit_offset: usize,
    pub digit_pairs: &'static [[u8; 2]],
}

impl Header {
    pub fn new(template: Option<&str>) -> Header {
        let line = template.map_or(String::new(), |template| format!("{template}\n"));
        let mut header = Header {
            pieces: line.split("{}").map(String::from).collect(),
            cached_lines: Vec::with_capacity(DIGIT_PAIR_COUNT),
        };
        for number in 0..DIGIT_PAIR_COUNT as u64 {
            let mut line = Vec::with_capacity(header.max_len() + HEADER_COPY_BYTES);
            header.render_line(number, &mut line);
            header.cached_lines.push(line);
        }
        header
    }

    /// The length of the line for the largest number.
    pub fn max_len(&self) -> usize {
        let text_len: usize = self.pieces.iter().map(String::len).sum();
        text_len + MAX_DIGIT_COUNT * (self.pieces.len() - 1)
    }

    /// The line for board `number`. In `buffer`, [`HEADER_COPY_BYTES`] of padding follow it.
    pub fn render_line<'a>(&self, number: u64, buffer: &'a mut Vec<u8>) -> &'a [u8] {
        let mut digits = NumBuffer::new();
        let digits = number.format_into(&mut digits);
        buffer.clear();
        buffer.extend(self.pieces[0].as_bytes());
        for piece in &self.pieces[1..] {
            buffer.extend(digits.as_bytes());
            buffer.extend(piece.as_bytes());
        }
        let line_len = buffer.len();
        buffer.extend([0; HEADER_COPY_BYTES]);
        &buffer[..line_len]
    }

    /// The longest series that starts at `number`.
    #[inline]
    pub fn create_series<'a>(&'a self, number: u64, buffer: &'a mut Vec<u8>) -> HeaderSeries<'a> {
        let padded_line = if number < DIGIT_PAIR_COUNT as u64 {
            &self.cached_lines[number as usize]
        } else {
            self.render_line(number, buffer);
            buffer
        };
        let line_len = padded_line.len() - HEADER_COPY_BYTES;
        let (prefix, text) = padded_line.split_at(line_len.saturating_sub(HEADER_COPY_BYTES));
        let text_len = line_len - prefix.len();
        let pairs = &DIGIT_PAIRS[(number % DIGIT_PAIR_COUNT as u64) as usize..];
        // Unused digits are written after the header, where the grid overwrites them.
        let (digit_pairs, digit_offset) = match &self.pieces[..] {
            _ if !prefix.is_empty() => (&pairs[..1], text_len),
            [_unnumbered] => (pairs, text_len),
            [_, suffix] if number > 9 => (pairs, text_len - suffix.len() - 2),
            _ => (&pairs[..1], text_len),
        };
        HeaderSeries {
            prefix,
            text: text.first_chunk().expect("padding"),
            text_len,
            digit_offset,
            digit_pairs,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn header_series_extends_to_the_next_hundred() {
        let header = Header::new(Some("case {}:"));
        let mut buffer = Vec::new();
        let series = header.create_series(1203, &mut buffer);
        assert_eq!(&series.text[..series.text_len], b"case 1203:\n");
        assert_eq!((series.digit_offset, series.digit_pairs.len()), (7, 97));
    }
}
