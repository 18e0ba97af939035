//! Masks what the engine decides in a command's output: its moves, scores, node counts and verdicts.
//!
//! Only text in release 1's form is masked. Any other stays, and so shows as a difference.

use regex_lite::Regex;

const MOVE: &str = r"[a-h][1-8](?:-[a-h][1-8]|(?:x[a-h][1-8])+)";
const HUB_MOVE: &str = r"\d\d?(?:-\d\d?|(?:x\d\d?){2,})";

/// The output of the command `line`, as far as a program may rely on it.
pub fn of(line: &str, output: &str) -> String {
    let moves = format!("{MOVE}(?: {MOVE})*");
    match line.split(' ').next() {
        Some("analyse") => {
            let found = format!(r"  score +(?:[+-]\d+\.\d\d|win \d+|loss \d+)  nodes +\d+  {moves}$");
            let masked = mask(output, &[(&found, " SCORE NODES MOVES"), (&format!("^best {MOVE}$"), "best MOVE")]);
            // Only a limit of depth says how many lines there are.
            if line.contains("--depth") { masked } else { once_each(&mask(&masked, &[(r"^depth +\d+ ", "depth N ")])) }
        }
        Some("bench") => mask(output, &[(r" +[1-9]\d* nodes$", " N nodes"), (r"^[1-9]\d*$", "N")]),
        Some("puzzles") => {
            let puzzle = format!(r"^[WB]:W[Ka-h1-8,]+:B[Ka-h1-8,]+\t{moves}");
            let details = format!(r"\t[1-8]\t[a-z ]*(?:\t{moves})*$");
            once_each(&mask(output, &[(&puzzle, "FEN\tMOVES"), (&details, "\tLEVEL\tTHEMES\tOTHERS")]))
        }
        Some("review") => of_review(output),
        Some("hub") => {
            let found = format!(r#" score=-?\d+\.\d\d nodes=\d+ pv="{HUB_MOVE}(?: {HUB_MOVE})*"$"#);
            let done = format!("^done move={HUB_MOVE} ponder={HUB_MOVE}$");
            once_each(&mask(output, &[(&found, " SCORE NODES PV"), (&done, "done MOVE PONDER")]))
        }
        _ => output.to_owned(),
    }
}

/// Leaves the game with its own comments and variations, a mark for each move's chances, and whether it has a fault.
fn of_review(output: &str) -> String {
    // Where the lines of movetext break depends on what is in them. Each move gets its own once the faults are gone.
    let unwrapped = output.replace('\n', " ");
    let line = |label| format!(r" \(\{{{label}:(?:,? (?:gains|loses) \d+ (?:piece|king)s?)*\}}(?: \d+\.+| {MOVE})+\)");
    let verdict = format!(r"\] (?:Inaccuracy|Mistake|Blunder)\. {MOVE} was better\.\}}");
    let has_fault = [&verdict, &line("Better")].iter().all(|pattern| regex(pattern).is_match(&unwrapped));
    let masks = [
        (&*verdict, "]}"),
        (&line("(?:Better|With the best answer)"), ""),
        // A verdict's glyph takes the place of the game's own.
        (r"([a-h][1-8])[?!]{1,2}(?: \$[1-6]\b)*", "$1"),
        (r#"Accuracy "(?:100|\d\d?)""#, "Accuracy N"),
        (r"\[%chances (?:100|\d\d?)\]\}", "CHANCES}\n"),
    ];
    format!("{}\nwith a fault: {has_fault}", mask(&unwrapped, &masks))
}

fn regex(pattern: &str) -> Regex {
    Regex::new(&format!("(?m){pattern}")).expect("the patterns are valid")
}

fn mask(text: &str, masks: &[(&str, &str)]) -> String {
    masks.iter().fold(text.to_owned(), |text, (pattern, mask)| regex(pattern).replace_all(&text, *mask).into_owned())
}

/// Makes one line of each run of equal lines.
fn once_each(text: &str) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    lines.dedup();
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::of;

    /// `others` is the same output from another engine. Each of `breaks` is an edit that a program would notice.
    fn check(line: &str, output: &str, others: &str, breaks: &[(&str, &str)]) {
        assert_eq!(of(line, output), of(line, others));
        for (from, to) in breaks {
            assert_ne!(of(line, output), of(line, &others.replace(from, to)), "`{from}` became `{to}`");
        }
    }

    #[test]
    fn an_analysis_keeps_its_fields_and_the_depths_that_were_asked_for() {
        let first = "depth  1  score   +0.35  nodes         20  a3-a4\n";
        let output = format!("{first}best a3-a4");
        let deeper = format!("{first}depth  2  score  win 13  nodes       4100  b3-b4 b5xb3xd3\nbest b3-b4");
        let breaks = [("win 13", "#7"), ("nodes", "n"), ("b5xb3xd3", "34x20"), ("\nbest b3-b4", "")];
        check("analyse --nodes 9", &output, &deeper, &breaks);
        assert_ne!(of("analyse --depth 1", &output), of("analyse --depth 1", &deeper));
    }

    #[test]
    fn bench_keeps_its_variants_and_its_total() {
        let breaks = [("1234\n", "total 1234\n"), ("dameo", "Dameo"), ("1234", "0")];
        check("bench", "56\ndameo    56 nodes", "1234\ndameo  1234 nodes", &breaks);
    }

    #[test]
    fn puzzles_keep_their_columns() {
        let output = "W:Wa2:BKb7\ta2-a3\t3\tthreat";
        let others = "B:Wc2,d4:Bd5\td5xd3 c2-b2 d3-d2\t8\tsweep king\td5xd3 c2-b2 d3-e3\nW:Wa2:Bb7\ta2-b2\t1\t";
        check("puzzles --details", output, others, &[("\t8", "\t2400"), ("\t1\t", ""), ("\t", ";"), (others, "")]);
    }

    #[test]
    fn a_review_keeps_the_game_and_the_form_of_its_verdicts() {
        let output = "[WhiteAccuracy \"71\"]\n\n1. c3-c4! $1 {Mine [%chances 50]} 1... b6-b5? {[%chances 70] Mistake. \
            a6-a5 was\nbetter.} ({Better:} 1... a6-a5) *";
        let others = "[WhiteAccuracy \"9\"]\n\n1. c3-c4?? {Mine [%chances 5] Blunder. a3-a4 was better.} ({Better: \
            gains 2 pieces,\nloses 1 king} 1. a3-a4 a5xa3) ({With the best answer:} 1. c3-c4 c5xc3) 1... b6-b5\n\
            {[%chances 100]} *";
        let breaks = [("Mine ", ""), ("Blunder", "Bad"), ("Better:", "Try:"), ("s 5]", "s 0.05]"), ("White", "W")];
        check("review", output, others, &breaks);
        let faultless = "[WhiteAccuracy \"9\"]\n\n1. c3-c4 {Mine [%chances 5]} 1... b6-b5 {[%chances 5]} *";
        assert_ne!(of("review", output), of("review", faultless));
    }

    #[test]
    fn a_hub_search_keeps_its_arguments() {
        let output = "info depth=5 score=0.10 nodes=90 pv=\"41-33 17-25\"\ndone move=41-33 ponder=17-25";
        let others = "info depth=5 score=-1.00 nodes=7 pv=\"33x17x25 9x25x17\"\ndone move=33x17x25 ponder=9x25x17";
        check("hub", output, others, &[("-1.00", "-100"), ("pv=", "line="), (" ponder=9x25x17", ""), ("=5", "=4")]);
    }

    #[test]
    fn other_commands_are_not_masked() {
        assert_ne!(of("perft --depth 4", "7538"), of("perft --depth 4", "7539"));
    }
}
