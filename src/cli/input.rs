//! A file or standard input, with its name for messages.

use super::hint::describe_error;
use super::options::SolvingOptions;
use super::output::add_write_context;
use super::platform;
use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use lightsout::{Error, Parser};
use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::Path;

/// How much UTF-16 is decoded at a time. More would slow the start of every run.
const DECODER_BUFFER_BYTES: usize = 1 << 14;

pub struct Input {
    pub name: String,
    pub file: File,
    pub is_stdin: bool,
}

/// The context of a failure to open an input.
#[derive(Debug, thiserror::Error)]
#[error("{name}: cannot open")]
pub struct OpenError {
    pub name: String,
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Input {
    pub fn open(path: &Path) -> Result<Input> {
        let is_stdin = is_stdin(path);
        let (name, file) = if is_stdin {
            ("<stdin>".into(), platform::open_stdin())
        } else {
            (path.display().to_string(), File::open(path))
        };
        let file = file.with_context(|| OpenError { name: name.clone() })?;
        Ok(Input {
            name,
            file,
            is_stdin,
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.file.is_terminal()
    }

    /// Its text as UTF-8, without a byte order mark.
    pub fn decode_text(&self) -> impl Read {
        self.create_decoder(true)
    }

    pub fn create_parser(&self, options: &SolvingOptions) -> Parser<'_> {
        // The parser skips a UTF-8 mark itself, and needs the file's offsets to be its own.
        Parser::new(self.create_decoder(false), options.size)
            .cells(options.symbols)
            .with_source_file(&self.file)
    }

    fn create_decoder(&self, strips_mark: bool) -> impl Read {
        DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(strips_mark)
            .build_with_buffer(&self.file, vec![0; DECODER_BUFFER_BYTES])
            .expect("the buffer is large enough")
    }

    /// Adds the input's name to an error that concerns it.
    pub fn add_file_context(&self, error: Error) -> anyhow::Error {
        match error {
            Error::Input { .. } => anyhow!("{}:{}", self.name, describe_error(&error)),
            Error::Write(error) => add_write_context(error),
            _ => anyhow::Error::new(error).context(self.name.clone()),
        }
    }
}
