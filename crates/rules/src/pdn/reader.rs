//! Reads a file game by game.

use super::decode::{Decoder, decode, is_binary, with_encoding_rs};
use super::error::{Error, FileTooLarge, Located, Problem, excerpt};
use super::guess::{may_be_other_game, play_as_any_variant};
use super::lexer::{Cursor, Lexer};
use super::movetext::play_as;
use super::outline::Outline;
use super::record::Record;
use super::results::{BOTH_LOST, Verdict};
use super::warning::{Doubt, Warning, Warnings};
use super::{MAX_FILE_SIZE, MAX_PLIES};
use crate::Variant;
use std::borrow::Cow;

/// The games of a text, one at a time. A game that is refused does not cost the others.
#[derive(Debug, Clone)]
pub struct Reader<'a> {
    text: Cow<'a, str>,
    cursor: Cursor,
    games: usize,
    variant: Option<Variant>,
    warnings: Warnings,
    /// The variants that a warning has said were guessed. Once is enough for a collection without tags.
    guessed: Vec<Variant>,
}

impl<'a> Reader<'a> {
    /// Reads a text.
    pub fn new(text: &'a str) -> Result<Self, FileTooLarge> {
        Self::from_bytes(text.as_bytes())
    }

    /// Reads a file in UTF-8, UTF-16 or Windows-1254.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, FileTooLarge> {
        Self::with_decoder(bytes, None, with_encoding_rs)
    }

    /// For the browser, whose own decoder spares it a download of 130 kB.
    #[doc(hidden)]
    pub fn with_decoder(bytes: &'a [u8], code_page: Option<&str>, decoder: Decoder) -> Result<Self, FileTooLarge> {
        if bytes.len() > MAX_FILE_SIZE {
            return Err(FileTooLarge);
        }
        let (text, warnings) = (decode(bytes, code_page, decoder), Warnings::default());
        Ok(Self { text, cursor: Cursor::START, games: 0, variant: None, warnings, guessed: Vec::new() })
    }

    /// Sets the variant of games whose tags name none. With `None`, it is the one in which the moves are legal.
    #[must_use]
    pub fn assuming(self, variant: Option<Variant>) -> Self {
        Self { variant, ..self }
    }

    /// The same reader, with a copy of the text of its own.
    pub fn into_owned(self) -> Reader<'static> {
        let Self { text, cursor, games, variant, warnings, guessed } = self;
        Reader { text: text.into_owned().into(), cursor, games, variant, warnings, guessed }
    }

    /// Whether the file is no text at all, but a picture or the like. Its games would all be refused.
    pub fn is_binary(&self) -> bool {
        is_binary(&self.text)
    }

    /// What was doubtful in the text read so far, by line. At most [`MAX_WARNINGS`](super::MAX_WARNINGS) are kept.
    ///
    /// ```
    /// let mut reader = dama_rules::pdn::Reader::new("[GameType \"30\"]\n1. a3-a4 h6-h5\n3. b3-b4")?;
    /// assert!(reader.next().unwrap().is_ok());
    /// let warning = reader.warnings()[0].to_string();
    /// assert_eq!(warning, "line 3: \"3. b3-b4\" has the wrong number: this is White's move 2");
    /// # Ok::<(), dama_rules::pdn::FileTooLarge>(())
    /// ```
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings.kept
    }

    /// How many more warnings there were than are kept.
    pub fn warnings_left_out(&self) -> usize {
        self.warnings.count - self.warnings.kept.len()
    }

    /// How much of the text has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.text.is_empty() { 1.0 } else { self.cursor.offset as f64 / self.text.len() as f64 }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut lexer = Lexer::new(&self.text, self.cursor);
        self.warnings.game = self.games + 1;
        let outline = Outline::of_next_game(&mut lexer, &mut self.warnings);
        self.cursor = lexer.cursor;
        let record = play(outline?, self.variant, &mut self.guessed, &mut self.warnings);
        self.games += 1;
        Some(record.map_err(|(line, problem)| Error { game: self.games, line, problem }))
    }
}

fn play(
    outline: Outline,
    assumed: Option<Variant>,
    guessed: &mut Vec<Variant>,
    warnings: &mut Warnings,
) -> Result<Record, Located> {
    if outline.plies > MAX_PLIES {
        return Err((outline.last_line, Problem::TooLong));
    }
    if let Some((line, word)) = outline.prose_for_moves() {
        return Err((line, Problem::Unreadable(excerpt(word))));
    }
    let named = outline.header.variant()?.or(assumed);
    let attempt = named.map_or_else(|| play_as_any_variant(&outline), |variant| play_as(&outline, variant));
    warnings.append(attempt.warnings);
    if let (None, Some((line, text))) = (named, outline.opening) {
        if let Ok(variant) = attempt.record.as_ref().map(|record| record.start.variant())
            && !guessed.contains(&variant)
        {
            guessed.push(variant);
            warnings.add(line, text, Doubt::VariantGuessed { variant });
        }
        if may_be_other_game(&outline, attempt.record.is_ok()) {
            warnings.add(line, text, Doubt::MaybeOtherGame);
        }
    }
    let mut record = attempt.record?;
    record.tags.splice(..0, outline.header.tags);
    match outline.results.settle(record.final_position(), warnings) {
        Verdict::Score(result) => record.result = Some(result),
        Verdict::BothLost => record.tags.push(("Result".to_owned(), BOTH_LOST.to_owned())),
        Verdict::Resigned | Verdict::Unfinished => {}
    }
    Ok(record)
}
