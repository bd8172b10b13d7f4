//! Writes presses as grids, each under its header.

use super::header::{HEADER_COPY_BYTES, Header, HeaderSeries};
use super::impossible::ImpossibleLine;
use crate::boards::Span;
use crate::solver::Answers;
use crate::template::{GridRenderer, RendererSegment, SIMD_PADDING_BYTES, run_unrolled};
use fearless_simd::{Simd, dispatch};

/// Most headers fit in this much, and a narrow store seldom spans two cache lines.
const SHORT_HEADER_BYTES: usize = HEADER_COPY_BYTES / 2;

#[derive(Clone, Copy)]
pub struct GridWriter<'a> {
    pub renderer: &'a GridRenderer,
    pub header: &'a Header,
    pub impossible_line: &'a ImpossibleLine,
}

/// The renderer's tables as arguments, which are constants in the copies for small boards.
#[derive(Clone, Copy)]
struct GridLayout<'a> {
    segments: &'a [RendererSegment],
    word_count: usize,
}

impl GridWriter<'_> {
    /// Writes the answers, numbered by `spans`, at the start of `text`. Returns their length.
    pub fn write_answers(
        self,
        spans: &[Span],
        answers: &Answers,
        header_buffer: &mut Vec<u8>,
        text: &mut [u8],
    ) -> usize {
        dispatch!(self.renderer.level(), simd => run_unrolled(
            self.renderer.segments(),
            #[inline(always)]
            |segments| match self.renderer.word_count() {
                1 => {
                    let layout = GridLayout { segments, word_count: 1 };
                    self.write_spans(simd, layout, spans, answers, header_buffer, text)
                }
                word_count => {
                    let layout = GridLayout { segments, word_count };
                    self.write_spans(simd, layout, spans, answers, header_buffer, text)
                }
            },
        ))
    }

    #[inline(always)]
    fn write_spans<S: Simd>(
        self,
        simd: S,
        layout: GridLayout,
        spans: &[Span],
        answers: &Answers,
        header_buffer: &mut Vec<u8>,
        text: &mut [u8],
    ) -> usize {
        let word_count = layout.word_count;
        let mut index = 0;
        let mut offset = 0;
        for span in spans {
            let end = index + span.board_count;
            let mut number = span.first_number;
            while index < end {
                let series = self.header.create_series(number, header_buffer);
                let board_count = series.digit_pairs.len().min(end - index);
                if !series.prefix.is_empty() {
                    text[offset..][..series.prefix.len()].copy_from_slice(series.prefix);
                    offset += series.prefix.len();
                }
                let presses = &answers.presses[index * word_count..][..board_count * word_count];
                let solvable = &answers.solvable[index..][..board_count];
                offset +=
                    self.write_series(simd, layout, series, presses, solvable, &mut text[offset..]);
                index += board_count;
                number += board_count as u64;
            }
        }
        offset
    }

    /// The hot loop. It calls nothing, so that all it needs stays in registers.
    #[inline(always)]
    fn write_series<S: Simd>(
        self,
        simd: S,
        layout: GridLayout,
        series: HeaderSeries,
        presses: &[u64],
        solvable: &[bool],
        mut text: &mut [u8],
    ) -> usize {
        let GridLayout {
            segments,
            word_count,
        } = layout;
        let grid_len = self.renderer.text_len();
        let capacity = text.len();
        // Stating these bounds takes their checks out of the loop.
        let header_len = series.text_len.min(HEADER_COPY_BYTES);
        let digit_offset = series.digit_offset.min(HEADER_COPY_BYTES);
        let header = *series.text;
        let answers = presses.chunks_exact(word_count).zip(solvable);
        for ((board, &is_solvable), digits) in answers.zip(series.digit_pairs) {
            let answer = &mut text[..HEADER_COPY_BYTES + grid_len + SIMD_PADDING_BYTES];
            answer[..SHORT_HEADER_BYTES].copy_from_slice(&header[..SHORT_HEADER_BYTES]);
            if header_len > SHORT_HEADER_BYTES {
                answer[SHORT_HEADER_BYTES..HEADER_COPY_BYTES]
                    .copy_from_slice(&header[SHORT_HEADER_BYTES..]);
            }
            answer[digit_offset..][..digits.len()].copy_from_slice(digits);
            if is_solvable {
                let grid = &mut answer[header_len..][..grid_len + SIMD_PADDING_BYTES];
                GridRenderer::render_grid(simd, segments, board, grid);
                text = &mut text[header_len + grid_len..];
            } else {
                let line_len = self.impossible_line.write(&mut text[header_len..]);
                text = &mut text[header_len + line_len..];
            }
        }
        capacity - text.len()
    }
}
