//! Has an earlier release replay the moves that today's engine prints.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::shell::command;

/// Fails if the release `old` cannot play a move in what the command `line` printed.
pub fn check(old: &Path, line: &str, printed: &str) -> Result<()> {
    let words: Vec<_> = line.split(' ').collect();
    let game = |fen: Option<&str>, moves: &str| {
        let setup = fen.map(|fen| format!("[FEN \"{fen}\"]\n")).unwrap_or_default();
        format!("[Event \"?\"]\n{setup}\n{moves} *\n\n")
    };
    let games: Vec<_> = match words[0] {
        "analyse" => {
            let fen = words.iter().copied().find(|word| word.contains(':'));
            let lines = printed.lines().filter_map(|row| row.strip_prefix("best ").or(row.rsplit("  ").next()));
            lines.map(|moves| game(fen, moves)).collect()
        }
        "puzzles" => {
            let rows = printed.lines().filter_map(|row| row.split_once('\t'));
            let lines = rows.flat_map(|(fen, rest)| rest.split('\t').map(move |column| (fen, column)));
            // The level is the only column that starts with a digit, and the themes are the only one with none.
            let is_line = |column: &str| column.find(|c: char| c.is_ascii_digit()) == Some(1);
            lines.filter(|(_, column)| is_line(column)).map(|(fen, moves)| game(Some(fen), moves)).collect()
        }
        "review" => {
            ensure!(pdn(old, &[], printed)? == printed, "it is not read back as it was written");
            return Ok(());
        }
        _ => return Ok(()),
    };
    if !games.is_empty() {
        let variant = words.iter().skip_while(|word| **word != "--variant").nth(1).context("no variant is named")?;
        let ends = pdn(old, &["--final", "--variant", variant], &games.concat())?.lines().count();
        ensure!(ends == games.len(), "{ends} of {} lines were played", games.len());
    }
    Ok(())
}

fn pdn(dama: &Path, flags: &[&str], games: &str) -> Result<String> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, games)?;
    let output = command(dama).arg("pdn").args(flags).arg(file.path()).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(String::from_utf8(output.stdout)?)
}
