//! Fast path: skips output that equals the expected text, except for line terminators, blank
//! lines and trailing spaces.

use crate::line_reader::{LineReader, is_line_end};

/// Consumes `expected`, which has `line_count` lines, if it is buffered and comes next.
pub fn skip_equal_text(output: &mut LineReader, mut expected: &[u8], mut line_count: u64) -> bool {
    let mut text = output.lines();
    let mut is_at_line_start = true;
    loop {
        let prefix_len = measure_common_prefix(text, expected);
        is_at_line_start = expected[..prefix_len]
            .last()
            .map_or(is_at_line_start, is_line_end);
        text = &text[prefix_len..];
        expected = &expected[prefix_len..];
        match expected {
            [] => break,
            [b'\n', rest @ ..] => {
                expected = rest;
                is_at_line_start = true;
            }
            _ if is_at_line_start => line_count += 1,
            _ => return false,
        }
        while let [b' ' | b'\t', rest @ ..] = text {
            text = rest;
        }
        match text {
            [b'\r', b'\n', rest @ ..] | [b'\r' | b'\n', rest @ ..] => text = rest,
            _ => return false,
        }
    }
    output.consume_lines(output.lines().len() - text.len(), line_count);
    true
}

fn measure_common_prefix(a: &[u8], b: &[u8]) -> usize {
    let mut len = 0;
    while let (Some(&a), Some(&b)) = (a[len..].first_chunk(), b[len..].first_chunk()) {
        match (u128::from_le_bytes(a) ^ u128::from_le_bytes(b)).lowest_one() {
            None => len += a.len(),
            Some(bit) => return len + bit as usize / 8,
        }
    }
    let rest = a[len..].iter().zip(&b[len..]);
    len + rest.take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skip_equal_text_ignores_and_counts_blank_lines() {
        let mut output = LineReader::new(&b"case 1 \r\n\r\n0 1\r\nrest\n"[..]);
        output.fill_buffer().unwrap();
        assert!(!skip_equal_text(&mut output, b"case 1\n0 0\n", 2));
        assert!(skip_equal_text(&mut output, b"case 1\n0 1\n", 2));
        assert_eq!(
            (output.consumed_line_count(), output.lines()),
            (3, &b"rest\n"[..])
        );
    }
}
