//! Text as a template, to read or write cells a vector at a time.
//!
//! The text is split into *segments*, each at most one vector long and holding cells of only
//! one word. A [`TemplateMatcher`] gathers a segment's cells into bits, and a [`GridRenderer`]
//! does the reverse. Both access whole vectors, so buffers keep [`SIMD_PADDING_BYTES`] bytes
//! after their text.

mod matcher;
mod renderer;
mod segments;

pub use matcher::TemplateMatcher;
pub use renderer::{GridRenderer, RendererSegment};
pub use segments::{SIMD_PADDING_BYTES, run_unrolled};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::size::all_sizes;
    use crate::test_support::{Random, list_simd_levels};

    #[test]
    fn renderer_and_matcher_agree_with_display_at_every_simd_level() {
        let mut random = Random::new(4);
        for size in all_sizes().step_by(13) {
            let grid = random.create_grid(size);
            let expected = format!("{grid}\n");
            for level in list_simd_levels() {
                let renderer = GridRenderer::new(level, size, false);
                let mut text = vec![0; expected.len() + SIMD_PADDING_BYTES];
                let text_len = renderer.text_len();
                renderer.render_grids(grid.as_words(), text_len, &mut text);
                assert_eq!(&text[..text_len], expected.as_bytes(), "{size} {level:?}");

                let matcher = TemplateMatcher::from_grid_layout(level, size, false);
                let mut words = vec![u64::MAX; size.word_count()];
                assert_eq!(matcher.match_text(&text, &mut words), 1);
                assert_eq!(words, grid.as_words(), "{size} {level:?}");
            }
        }
    }

    #[test]
    fn matcher_rejects_any_changed_byte() {
        let size = "9x9".parse().unwrap();
        let all_off_text = renderer::format_uniform_grid(size, false, "0");
        for level in list_simd_levels() {
            let matcher = TemplateMatcher::from_grid_layout(level, size, false);
            for index in 0..all_off_text.len() {
                let mut text = [&all_off_text[..], &[0; SIMD_PADDING_BYTES]].concat();
                text[index] ^= 2;
                assert_eq!(
                    matcher.match_text(&text, &mut [0; 2]),
                    0,
                    "{index} {level:?}"
                );
            }
        }
    }
}
