//! Paragraphs and drawings, fitted to a width.

use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use terminal_size::{Height, Width};

/// The width of a page that is not a terminal.
const DEFAULT_WIDTH: usize = 80;
const DRAWING_SEPARATOR: &str = "  ";
const HEADING_STYLE: Style = Style::new().bold();
const LIGHT_STYLE: Style = AnsiColor::Yellow.on_default().bold();
const MARK_STYLE: Style = AnsiColor::Cyan.on_default();

/// Lines of ASCII that belong together.
pub type Drawing = Vec<String>;

pub struct Page {
    width: usize,
    has_color: bool,
    text: String,
}

impl Page {
    pub fn new(terminal_size: Option<(Width, Height)>, color_choice: ColorChoice) -> Page {
        Page {
            width: terminal_size.map_or(DEFAULT_WIDTH, |(Width(width), _)| width.into()),
            has_color: color_choice != ColorChoice::Never,
            text: String::new(),
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Removes and returns the text so far.
    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub fn add_blank_line(&mut self) {
        self.text.push('\n');
    }

    pub fn add_heading(&mut self, heading: &str) {
        self.add_styled_text(heading, HEADING_STYLE);
        self.text.push('\n');
    }

    /// Adds ASCII prose, wrapped between its words.
    pub fn add_paragraph(&mut self, prose: &str) {
        let mut line = String::new();
        for word in prose.split(' ') {
            if !line.is_empty() && line.len() + word.len() > self.width {
                self.text.extend([line.trim_end(), "\n"]);
                line.clear();
            }
            line.extend([word, " "]);
        }
        self.text.extend([line.trim_end(), "\n"]);
    }

    /// How many drawings of `drawing_width` fit side by side.
    pub fn count_drawings_per_row(&self, drawing_width: usize) -> usize {
        let separator_len = DRAWING_SEPARATOR.len();
        ((self.width + separator_len) / (drawing_width + separator_len)).max(1)
    }

    /// Adds drawings of one height side by side, with a blank line above each row of them.
    pub fn add_drawings(&mut self, drawings: &[Drawing]) {
        let width = drawings
            .iter()
            .flatten()
            .map(String::len)
            .max()
            .unwrap_or(0);
        let mut line = String::new();
        for row in drawings.chunks(self.count_drawings_per_row(width)) {
            self.add_blank_line();
            for line_index in 0..row[0].len() {
                line.clear();
                for drawing in row {
                    let part = &drawing[line_index];
                    line.push_str(part);
                    line.extend(std::iter::repeat_n(' ', width - part.len()));
                    line.push_str(DRAWING_SEPARATOR);
                }
                self.add_drawing_line(line.trim_end());
            }
        }
    }

    fn add_drawing_line(&mut self, line: &str) {
        if self.has_color {
            for (index, character) in line.char_indices() {
                let style = match character {
                    '#' | '@' => LIGHT_STYLE,
                    '[' | ']' | '+' | '<' => MARK_STYLE,
                    '.' => Style::new().dimmed(),
                    _ => Style::new(),
                };
                self.add_styled_text(&line[index..=index], style);
            }
        } else {
            self.text.push_str(line);
        }
        self.text.push('\n');
    }

    fn add_styled_text(&mut self, text: &str, style: Style) {
        if self.has_color && !style.is_plain() {
            self.text += &format!("{style}{text}{style:#}");
        } else {
            self.text.push_str(text);
        }
    }
}
