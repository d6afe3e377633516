//! Rust allows modules to import each other in a circle, and no lint forbids it. So this reads the `use` lines.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;

fn read_sources(folder: &Path, module: &Module, sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut inner = module.clone();
        inner.extend((name != "mod" && name != "lib").then(|| name.to_owned()));
        if path.is_dir() {
            read_sources(&path, &inner, sources);
        } else if name != "Cargo" {
            sources.insert(inner, fs::read_to_string(path).unwrap());
        }
    }
}

/// Every path in the code, with one level of braces opened: `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths_in(source: &str) -> Vec<String> {
    let code: String = source.lines().flat_map(|line| [line.split("//").next().unwrap(), " "]).collect();
    let words = |text: &str| -> Vec<String> {
        text.split(|letter: char| !(letter.is_alphanumeric() || "_:".contains(letter)))
            .map(Into::into)
            .collect()
    };
    let mut paths: Vec<_> = words(&code).into_iter().filter(|word| word.contains("::")).collect();
    for (at, _) in code.match_indices("::{") {
        let (prefix, inside) = (words(&code[..at]).pop().unwrap(), code[at..].split('}').next().unwrap());
        paths.extend(words(&inside[3..]).iter().map(|word| format!("{prefix}::{word}")));
    }
    paths
}

fn imports(sources: &BTreeMap<Module, String>) -> BTreeMap<Module, Vec<Module>> {
    let resolve = |from: &Module, path: &str| {
        let mut module = from.clone();
        for segment in path.split("::") {
            match segment {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" | "" => {}
                name if sources.contains_key(&[&module[..], &[name.into()]].concat()) => {
                    module.push(name.into())
                }
                _ => break,
            }
        }
        // A path that ends in `::` is only the stem of a list.
        (module != *from && !path.ends_with("::")).then_some(module)
    };
    let of = |module, source| paths_in(source).iter().filter_map(|path| resolve(module, path)).collect();
    sources.iter().map(|(module, source)| (module.clone(), of(module, source))).collect()
}

/// What is left after taking away, again and again, the modules that import nothing that is left.
fn modules_that_reach_a_circle(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let mut left = imports(sources);
    while let Some(leaf) =
        left.keys().find(|module| left[*module].iter().all(|used| !left.contains_key(used)))
    {
        left.remove(&leaf.clone());
    }
    left.keys().map(|module| module.join("::")).collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let [mut sim, web] = ["src/sim", "src/web"].map(|folder| {
        let mut sources = BTreeMap::new();
        read_sources(Path::new(folder), &Vec::new(), &mut sources);
        sources
    });
    assert_eq!(modules_that_reach_a_circle(&sim), [""; 0]);
    assert_eq!(modules_that_reach_a_circle(&web), [""; 0]);

    let field = sim.get_mut(["heat", "field"].map(String::from).as_slice()).unwrap();
    field.push_str("use crate::{fire::Fire, layout::Place};");
    assert!(modules_that_reach_a_circle(&sim).contains(&"heat::field".into()));
}
