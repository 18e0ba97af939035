//! Checks which of the server's top-level modules import which, tests included.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Stands for `lib.rs`, which declares every module: naming one of its items closes a cycle.
const ROOT: &str = "lib";

type Imports = BTreeMap<String, BTreeSet<String>>;

fn read_imports() -> Imports {
    let mut imports = Imports::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut imports);
    let modules: BTreeSet<String> = imports.keys().cloned().collect();
    for (module, names) in &mut imports {
        let owner = |name: &String| if modules.contains(name) { name.clone() } else { ROOT.into() };
        *names = if module == ROOT { modules.clone() } else { names.iter().map(owner).collect() };
        names.remove(module);
    }
    imports
}

fn read_folder(folder: &Path, parents: &[&str], imports: &mut Imports) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = if name == "mod" { parents.to_vec() } else { [parents, &[name]].concat() };
        if path.is_dir() {
            read_folder(&path, &module, imports);
        } else if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("src/layers.rs") {
            let names = names_from_root(&fs::read_to_string(&path).unwrap(), module.len());
            imports.entry(module[0].into()).or_default().extend(names);
        }
    }
}

/// The first segment of each path that starts at the crate's root, in a file `depth` modules below it.
fn names_from_root(source: &str, depth: usize) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let lines: Vec<&str> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = lines.join("\n");
    // Inside the inline tests that end a file, the root is one step further up.
    let (body, tests) = code.split_once("mod tests {").unwrap_or((&code, ""));
    for (code, depth) in [(body, depth), (tests, depth + 1)] {
        for prefix in ["crate::".into(), "super::".repeat(depth)] {
            code.split(&prefix).skip(1).for_each(|rest| names.extend(first_segments(rest)));
        }
    }
    names
}

/// `a` for `a::b`, and `a` and `d` for `{a::{b, c}, d}`.
fn first_segments(path: &str) -> Vec<String> {
    let segment = |text: &str| text.trim().chars().take_while(|&c| c.is_alphanumeric() || "_*".contains(c)).collect();
    let Some(group) = path.strip_prefix('{') else { return vec![segment(path)] };
    let (mut segments, mut depth) = (vec![segment(group)], 0);
    for (at, c) in group.char_indices() {
        match c {
            '{' => depth += 1,
            '}' if depth == 0 => break,
            '}' => depth -= 1,
            ',' if depth == 0 => segments.push(segment(&group[at + 1..])),
            _ => {}
        }
    }
    segments.retain(|segment: &String| !segment.is_empty());
    segments
}

/// The shortest chain of one or more imports from one module to another, as `a -> b -> c`.
fn chain(imports: &Imports, from: &str, to: &str) -> Option<String> {
    let (mut queue, mut seen) = (std::collections::VecDeque::from([(from, from.to_owned())]), BTreeSet::new());
    while let Some((module, path)) = queue.pop_front() {
        for next in imports[module].iter().filter(|next| seen.insert(*next)) {
            let path = format!("{path} -> {next}");
            if next == to {
                return Some(path);
            }
            queue.push_back((next, path));
        }
    }
    None
}

#[test]
fn no_module_is_in_an_import_cycle() {
    let imports = read_imports();
    let shortest = imports.keys().filter_map(|module| chain(&imports, module, module)).min_by_key(String::len);
    assert_eq!(shortest, None, "these modules import each other");
}

#[test]
fn games_and_the_lobby_do_not_need_each_other_and_the_bus_needs_neither() {
    let imports = read_imports();
    for (from, to) in [("games", "lobby"), ("lobby", "games"), ("bus", "games"), ("bus", "lobby"), ("bus", "store")] {
        assert_eq!(chain(&imports, from, to), None);
    }
    assert_eq!(chain(&imports, "site", "games").as_deref(), Some("site -> games"));
}

#[test]
fn every_way_of_naming_the_root_is_read() {
    let source = "use crate::a::X;\nuse crate::{\n    b::{Y, z},\n    c,\n};\n// crate::comment\n\
        use super::sibling;\nuse super::super::d;\nfn f() { crate::E::new() }\n\
        mod tests {\nuse super::super::sibling;\nuse super::super::super::*;\n}";
    assert_eq!(Vec::from_iter(names_from_root(source, 2)), ["*", "E", "a", "b", "c", "d"]);
}
