//! The commands of the rules and the engine, as a user runs them.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use dama_engine::{Rating, Tables};
use dama_rules::Variant;

/// With a folder of tables of the test's own, never the user's.
fn dama(tables: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.env("DAMA_TABLES", tables);
    command
}

fn run_in(tables: &Path, arguments: &str) -> (bool, String, String) {
    let Output { status, stdout, stderr } = dama(tables).args(arguments.split(' ')).output().unwrap();
    (status.success(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn printed(arguments: &str) -> String {
    let (success, output, errors) = run_in(tempfile::tempdir().unwrap().path(), arguments);
    assert!(success, "{errors}");
    output
}

#[test]
fn moves_perft_and_probe_print_only_their_result() {
    assert_eq!(printed("moves --variant turkish W:Wd4:Bd5,e6,a7"), "d4xd6xf6 B:Wf6:Ba7\n");
    assert_eq!(printed("moves --variant turkish B:Wd4:Bd6,e6,a7 --after d6-d5"), "d4xd6xf6 B:Wf6:Ba7\n");
    assert_eq!(printed("moves --variant dameo W:W:Ba7"), "");
    assert_eq!(printed("perft --variant dameo-diagonal --depth 3"), "127282\n");
    assert_eq!(printed("perft --variant turkish --depth 0"), "1\n");
    assert_eq!(printed("tables probe --variant dameo W:WKc1,d2:BKa7"), "win 31\n");
}

#[test]
fn analysis_ends_with_the_best_move() {
    let output = printed("analyse --variant turkish --depth 4 --lines 2 W:Wa2,d4,f4:Bd5,f5,Kd7,h7,Kg6");
    assert!(output.starts_with("depth  1  score"), "{output}");
    assert!(["best d4xd6xd8", "best f4xf6xh6xh8"].contains(&output.lines().last().unwrap()), "{output}");
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, cause) in [
        ("moves --variant chess", "unknown variant \"chess\""),
        ("moves --variant dameo W:Wa8:B", "crowning row"),
        ("moves --variant turkish --after a3-a5", "cannot play a3-a5"),
        ("bot --server dama.example --token t", "must begin with https://"),
        ("perft --variant dameo --depth 200", "200 is not in"),
        ("analyse --variant dameo --seconds -1", "-1 is not a number of seconds"),
        ("analyse --variant dameo W:W:Ba7", "White has no move"),
        ("tables build --variant dameo --pieces 5", "5 is not in"),
        ("tables probe --variant dameo W:Wa2,b2:Ba7,b7", "run `dama tables build --variant dameo --pieces 4`"),
        ("tables probe --variant dameo W:Wa2,b2,c2:Ba7,b7", "has 5 pieces"),
    ] {
        let (success, output, errors) = run_in(tempfile::tempdir().unwrap().path(), arguments);
        assert!(!success && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn a_damaged_table_file_is_reported_and_ignored() {
    let (folder, mut bytes) = (tempfile::tempdir().unwrap(), Tables::built_in(Variant::Turkish).to_bytes());
    bytes[1_000] ^= 1;
    std::fs::write(folder.path().join("turkish-4.tables"), bytes).unwrap();
    let (success, output, errors) = run_in(folder.path(), "analyse --variant turkish --depth 2 W:WKa6,Kc4:BKf2");
    assert!(success && output.contains("win 11"), "{output}");
    assert!(errors.contains("turkish-4.tables: it is damaged"), "{errors}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_machine_with_too_few_cores_or_too_little_memory_says_so() {
    let limited = "ulimit -v 300000; exec taskset -c \"$(taskset -cp $$ | grep -o '[0-9]*$')\" \"$0\" \"$@\"";
    let (mut command, tables) = (Command::new("sh"), tempfile::tempdir().unwrap());
    command.args(["-c", limited, env!("CARGO_BIN_EXE_dama")]).env("DAMA_TABLES", tables.path());
    let output =
        command.args("analyse --variant dameo --depth 2 --threads 64 --hash 1280".split(' ')).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && errors.contains("threads is 1, not 64"), "{errors}");
    assert!(errors.contains("MB, not 1280"), "{errors}");
}

#[test]
fn an_interrupted_table_build_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut build = dama(folder.path());
    let mut child = build.args(["tables", "build", "--variant", "turkish"]).stderr(Stdio::piped()).spawn().unwrap();
    let progress = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(progress.ends_with('%'), "{progress}");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

struct Hub {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    _tables: tempfile::TempDir,
}

impl Hub {
    fn start() -> Self {
        let tables = tempfile::tempdir().unwrap();
        let mut child = dama(tables.path()).arg("hub").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child, _tables: tables }
    }

    /// Everything said up to and including the reply, which alone may be a `done`.
    fn ask(&mut self, commands: &str, reply: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{commands}").unwrap();
        let mut said = String::new();
        for line in self.lines.by_ref().map(Result::unwrap) {
            said += &format!("{line}\n");
            if line.starts_with(reply) {
                return said;
            }
            assert!(!line.starts_with("done"), "{said}");
        }
        panic!("no {reply} in: {said}");
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }
}

#[test]
fn hub_introduces_itself_and_ignores_what_it_does_not_know() {
    let mut hub = Hub::start();
    let greeting = hub.ask("hub", "wait");
    for parameter in ["variant", "threads", "hash", "skill", "tables"] {
        assert!(greeting.contains(&format!("param name={parameter} ")), "{greeting}");
    }
    assert_eq!(hub.ask("dance x=\"1\nset-param name=book value=true\n\ninit extra=1", "ready"), "ready\n");
}

#[test]
fn hub_numbers_a_capture_as_start_end_and_victims() {
    let said = Hub::start().ask("pos moves=\"21-29 45-37\"\nlevel depth=2\ngo think", "done");
    assert!(said.contains("done move=29x61x37x53"), "{said}");
}

#[test]
fn hub_refuses_bad_input_and_gives_no_move_for_a_refused_position() {
    let mut hub = Hub::start();
    for (command, cause) in [
        ("set-param name=variant value=chess", "unknown variant 'chess'"),
        ("set-param name=skill value=9", "skill goes from 1 to 8, not 9"),
        ("level move-time=nan", "nan is not a number of seconds"),
        ("pos pos=Weee", "64 squares, not 3"),
        ("pos moves=21-37", "21-37 is illegal"),
    ] {
        assert!(hub.ask(command, "error message=\"").contains(cause), "{command}");
    }
    assert_eq!(hub.ask("go think", "done"), "error message=\"the last position was refused\"\ndone\n");
    assert!(hub.ask("pos\nlevel time=-0.5 inc=0.6\ngo think", "done").contains("done move="));
}

#[test]
fn hub_announces_a_range_of_ratings_that_holds_the_default_and_refuses_the_rest() {
    let (mut hub, max) = (Hub::start(), Rating::MAX.points());
    assert!(hub.ask("hub", "wait").contains(&format!("param name=rating value=0 type=int min=0 max={max}\n")));
    for (sent, kept) in [(0, 0), (1, Rating::MIN.points()), (max, max), (1_234, 1_234)] {
        let said = hub.ask(&format!("set-param name=rating value={sent}\nhub"), "wait");
        assert!(said.starts_with("id ") && said.contains(&format!("name=rating value={kept} ")), "{said}");
    }
    for sent in [&(max + 1).to_string(), "-1", "66136", "strong"] {
        let said = hub.ask(&format!("set-param name=rating value={sent}\nhub"), "wait");
        assert!(said.contains(&format!("rating goes from 0 to {max}, not {sent}")), "{said}");
        assert!(said.contains("name=rating value=1234 "), "{said}");
    }
}

#[test]
fn hub_plays_at_the_rating_or_else_the_skill_and_analyses_at_full_strength() {
    let mut hub = Hub::start();
    let max = Rating::MAX.points();
    for (skill, rating, go, uses_all_nodes) in [
        (8, Rating::MIN.points(), "think", false),
        (8, Rating::MIN.points(), "analyze", true),
        (8, 0, "think", true),
        (1, max, "think", true),
        (1, 0, "think", false),
    ] {
        let settings = format!("set-param name=skill value={skill}\nset-param name=rating value={rating}");
        let said = hub.ask(&format!("{settings}\nlevel nodes=20000\ngo {go}"), "done");
        let nodes: u64 = said.rsplit("nodes=").next().unwrap().split(' ').next().unwrap().parse().unwrap();
        assert_eq!(nodes >= 20_000, uses_all_nodes, "{settings}: {said}");
    }
}

#[test]
fn hub_answers_an_endless_search_when_stopped_and_a_ponder_search_when_it_hits() {
    let mut hub = Hub::start();
    hub.ask("set-param name=variant value=dameo\nlevel infinite\ngo analyze\nping", "pong");
    assert!(hub.ask("stop", "done").contains("done move="));
    hub.ask("level depth=3\ngo ponder\nping", "pong");
    std::thread::sleep(std::time::Duration::from_millis(100));
    hub.ask("ping", "pong");
    assert!(hub.ask("ponder-hit", "done").contains(" ponder="));
    // Dropping it closes the input, which must end this search too.
    hub.ask("level infinite\ngo think\nping", "pong");
}

#[test]
fn help_has_examples_and_shells_get_completions() {
    assert!(printed("--help").starts_with("Play Dameo and Turkish draughts.\n\nWith no command"));
    assert!(printed("--help").contains("Examples:\n  dama "));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(printed(&format!("completions {shell}")).contains("analyse"), "{shell}");
    }
}
