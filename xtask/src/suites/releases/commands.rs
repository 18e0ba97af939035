//! Runs the same command lines on an earlier release's binary and on today's, and compares what they give: exactly,
//! but for the engine's choices, which need only keep their form and be legal.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use super::{legality, shapes};
use crate::shell::{Run, command, files_under};

const VARIANTS: [&str; 3] = ["turkish", "dameo", "dameo-diagonal"];

const IN_EACH_VARIANT: &[&str] = &[
    "moves",
    "moves W:WKa1,d4,e4:Bd5,e6,a6,Kh8",
    "perft --depth 4",
    "perft --depth 3 B:WKa1,d4,e4:Bd5,e6,a6,Kh8",
    "analyse --depth 6 --lines 2",
    "analyse --nodes 20000 --hash 4 --threads 1 W:WKa6,Kc4:BKf2",
    "tables probe W:WKc1,d2:BKa7",
    "tables build --pieces 3",
    "puzzles",
    "puzzles --details",
];

/// `SITE` stands for a copy of the release's database fixture.
const OTHERS: &[&str] = &[
    "bench --scalar",
    "review --nodes 2000 turkish-annotated.pdn",
    "admin --data-dir SITE reports",
    "admin --data-dir SITE bans",
    "admin --data-dir SITE ban nobody",
    "admin --data-dir SITE close nothing",
    "admin --data-dir SITE backup copy.sqlite",
    "admin --data-dir SITE backup copy.sqlite",
    "admin --data-dir nowhere reports",
    "moves --variant turkish W:Wa9:Bb7",
    "moves --variant chess",
    "analyse --variant dameo --seconds -1",
    "analyse --variant dameo W:W:Bb7",
    "tables probe --variant dameo W:WKc1,d2,e2:BKa7",
    "pdn missing.pdn",
    "serve --listen nowhere",
    "serve --public-url https://dama.example/path",
];

/// Release 1 kept silent about these. Each is a command line, and the one line that it now adds to its errors.
const NEW_WARNINGS: &[(&str, &str)] = &[
    ("pdn turkish-typed.txt", "line 1: \"D3-D4\" starts a game that names no variant: turkish was guessed"),
    ("pdn dameo-hyphens.txt", "line 1: \"d1-d4\" starts a game that names no variant: dameo was guessed"),
    ("pdn turkish-annotated.pdn", DRAWN_BUT_LOST),
    ("pdn --final --variant turkish turkish-annotated.pdn", DRAWN_BUT_LOST),
    ("review --nodes 2000 turkish-annotated.pdn", DRAWN_BUT_LOST),
];
const DRAWN_BUT_LOST: &str = "line 3: \"1/2-1/2\" was kept as the result, but White has lost on the board";

/// Each is sent once the answer to the one before has ended with the word beside it.
const HUB_SESSION: &[(&str, &str)] = &[
    ("set-param name=variant value=dameo\nset-param name=hash value=4\ninit", "ready"),
    ("set-param name=skill value=9", "error"),
    ("pos pos=Wee", "error"),
    ("go think", "done"),
    ("new-game\npos moves=\"1-28\"\nlevel depth=5\ngo analyze", "done"),
    ("level nodes=x", "error"),
    ("unknown\nping", "pong"),
];

/// A command line and what it gave.
struct Outcome {
    line: String,
    status: String,
    printed: String,
    errors: String,
}

impl Outcome {
    fn shape(&self) -> String {
        shapes::of(&self.line, &format!("{}\n{}\n{}", self.status, self.printed, self.errors))
    }
}

pub fn compare(old: &Path, new: &Path, old_source: &Path) -> Result<()> {
    let (mut before, now) = (transcript(old, old_source)?, transcript(new, old_source)?);
    for (line, warning) in NEW_WARNINGS {
        let outcome =
            before.iter_mut().find(|run| run.line == *line).with_context(|| format!("`{line}` is not run"))?;
        outcome.errors += &format!("dama: {}: warning: {warning}\n", line.rsplit(' ').next().unwrap_or(line));
    }
    let mut faults = Vec::new();
    for (before, outcome) in before.iter().zip(&now) {
        let (line, before, now) = (&outcome.line, before.shape(), outcome.shape());
        if before != now {
            let differing = before.lines().zip(now.lines()).find(|(before, now)| before != now);
            let (before, now) = differing.unwrap_or((&before, &now));
            faults.push(format!("`dama {line}` gave `{before}`, and now `{now}`"));
        }
        let printed = &outcome.printed;
        if let Err(error) =
            if line == "hub" { replay_in_hub(old, printed) } else { legality::check(old, line, printed) }
        {
            faults.push(format!("the earlier release refuses what `dama {line}` prints: {error:#}"));
        }
    }
    let offers = compare_help(old, new, &[], &mut faults)?;
    let announced = hub(new, &[("hub", "wait")])?;
    let lost = |line: &&str| line.starts_with("param") && !announced.lines().any(|now| now == *line);
    faults.extend(hub(old, &[("hub", "wait")])?.lines().filter(lost).map(|line| format!("`dama hub` lost `{line}`")));
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    eprintln!(
        "{} command lines give the same output or form, and {offers} flags, variables and defaults remain",
        before.len()
    );
    Ok(())
}

/// Runs each command line in a new folder of the release's sample files.
fn transcript(dama: &Path, source: &Path) -> Result<Vec<Outcome>> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("SITE"))?;
    fs::copy(source.join("crates/server/tests/fixtures/site-1.sqlite"), folder.path().join("SITE/dama.sqlite"))?;
    let in_variant = |variant| IN_EACH_VARIANT.iter().map(move |line| format!("{line} --variant {variant}"));
    let mut lines: Vec<String> = VARIANTS.into_iter().flat_map(in_variant).collect();
    lines.extend(OTHERS.iter().map(|&line| line.to_owned()));
    for file in files_under(&source.join("crates/rules/tests/records"), &|path| path.ends_with("expected.tsv"))? {
        let name = file.file_name().context("a file has a name")?.to_string_lossy();
        fs::copy(&file, folder.path().join(&*name))?;
        lines.extend([format!("pdn {name}"), format!("pdn --final --variant turkish {name}")]);
    }

    let timings = Regex::new(r" *[\d.]+ (s,|million leaves|a second)| (time|nps)=[\d.]+")?;
    let mut transcript = Vec::new();
    for line in lines {
        let output = isolated(dama, folder.path()).args(line.split(' ')).output()?;
        let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        let errors = timings.replace_all(&err, "").into_owned();
        transcript.push(Outcome { line, status: output.status.to_string(), printed: out.into_owned(), errors });
    }
    // How many `info` lines come before the last depends on the machine's speed.
    let session = hub(dama, HUB_SESSION)?;
    let said = session.lines().filter(|line| !line.starts_with("info") || line.contains("depth=5"));
    let printed = said.map(|line| timings.replace_all(line, "")).collect::<Vec<_>>().join("\n");
    transcript.push(Outcome { line: "hub".into(), status: String::new(), printed, errors: String::new() });
    Ok(transcript)
}

/// Has `old` play each line of the search in [`HUB_SESSION`], and its answer.
fn replay_in_hub(old: &Path, said: &str) -> Result<()> {
    let found = Regex::new(r#"pv="(.*)"|done move=(.*)"#)?;
    let lines = found.captures_iter(said).filter_map(|found| found.get(1).or(found.get(2)));
    let positions = lines.map(|line| format!("pos moves=\"1-28 {}\"\n", line.as_str().replace("ponder=", "")));
    let request = format!("set-param name=variant value=dameo\n{}ping", positions.collect::<String>());
    let answer = hub(old, &[(&request, "pong")])?;
    ensure!(answer == "pong\n", "{answer}");
    Ok(())
}

/// None of the user's `DAMA_*` variables, which could name a real site, and none of their tables.
fn isolated(dama: &Path, folder: &Path) -> Command {
    let mut command = command(dama);
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("DAMA_")) {
        command.env_remove(name);
    }
    command.current_dir(folder).env("DAMA_TABLES", "tables").env("DAMA_DATA_DIR", "data");
    command
}

fn hub(dama: &Path, session: &[(&str, &str)]) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let mut engine = isolated(dama, folder.path()).arg("hub").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = engine.stdin.take().context("no input")?;
    let output = BufReader::new(engine.stdout.take().context("no output")?);
    let (sender, answers) = std::sync::mpsc::channel();
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let mut said = String::new();
    let talked = session.iter().try_for_each(|(request, last_word)| {
        writeln!(input, "{request}")?;
        loop {
            let answer = answers.recv_timeout(std::time::Duration::from_secs(60));
            let answer = answer.with_context(|| format!("`dama hub` never answered `{request}` with `{last_word}`"))?;
            said += &format!("{answer}\n");
            if answer.starts_with(last_word) {
                return anyhow::Ok(());
            }
        }
    });
    engine.kill()?;
    engine.wait()?;
    talked.map(|()| said)
}

/// The help may be reworded and grow, but keeps each subcommand, flag, variable and default. Gives their number.
fn compare_help(old: &Path, new: &Path, path: &[&str], faults: &mut Vec<String>) -> Result<usize> {
    let help = |dama| isolated(dama, &env::temp_dir()).args(path).arg("--help").read();
    let (before, now) = (help(old)?, help(new)?);
    let pattern = Regex::new(r"(?m)^ +(-\w, )?--[\w-]+( <\w+>)?|\[env: \w+|\[default: [^\]]*\]")?;
    let offers = |help| pattern.find_iter(help).map(|found| found.as_str().trim()).collect::<Vec<_>>();
    let (offered, kept) = (offers(&before), offers(&now));
    let lost = offered.iter().filter(|offer| !kept.contains(offer));
    faults.extend(lost.map(|offer| format!("`dama {}` lost `{offer}`", path.join(" "))));

    let mut count = offered.len();
    let listed = before.lines().skip_while(|line| *line != "Commands:").skip(1);
    for name in listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help") {
        count += compare_help(old, new, &[path, &[name]].concat(), faults)?;
    }
    Ok(count)
}
