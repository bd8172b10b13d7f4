//! The library's hints, as command-line options.

use lightsout::{Error, Hint, ParseErrorKind, Size, Symbols};

/// The message of `error`, with the options that may correct it.
pub fn describe_error(error: &Error) -> String {
    append_suggestion(error.to_string(), error)
}

/// Like [`describe_error`], without the line and column.
pub fn describe_error_kind(error: &Error) -> String {
    match error {
        Error::Input { kind, .. } => append_suggestion(kind.to_string(), error),
        _ => error.to_string(),
    }
}

fn append_suggestion(message: String, error: &Error) -> String {
    if let Error::Input { kind, hint, .. } = error
        && let Some(suggestion) = suggest_options(kind, hint.as_deref())
    {
        return format!("{message} ({suggestion})");
    }
    message
}

fn suggest_options(kind: &ParseErrorKind, hint: Option<&Hint>) -> Option<String> {
    match (kind, hint) {
        (_, Some(hint)) => Some(match hint.symbols {
            Some(symbols) => suggest_symbols(symbols),
            None => {
                let suggestions: Vec<String> = hint
                    .sizes
                    .iter()
                    .map(|&size| suggest_size(size, hint.cell_count))
                    .collect();
                suggestions.join("; ")
            }
        }),
        (ParseErrorKind::UnknownSymbols { .. }, None) => {
            Some("for other symbols, pass --cells XY, where X is off and Y is on".into())
        }
        (ParseErrorKind::IncludesAnswers, None) => {
            Some("to solve them all, put their count above them or pass --size".into())
        }
        (ParseErrorKind::SizeConflict { found, .. }, None) => Some(format!(
            "for {found} boards, omit --size or pass --size {found}"
        )),
        _ => None,
    }
}

fn suggest_size(size: Size, cell_count: usize) -> String {
    match cell_count / size.cells() {
        1 => format!("for one {size} board, pass --size {size}"),
        board_count => format!("for {board_count} boards of {size}, pass --size {size}"),
    }
}

fn suggest_symbols(symbols: Symbols) -> String {
    let format_option = |off: char, on: char| {
        // No symbol is a quotation mark, so the quoted pair is safe to paste into a shell.
        let quote = if off.is_alphanumeric() && on.is_alphanumeric() {
            ""
        } else {
            "'"
        };
        format!("--cells {quote}{off}{on}{quote} if {on} is on")
    };
    let (first, second) = (symbols.off(), symbols.on());
    format!(
        "pass {}, or {}",
        format_option(first, second),
        format_option(second, first)
    )
}
