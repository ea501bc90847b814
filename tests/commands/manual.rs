//! The manual against the product.

use std::path::{Path, PathBuf};

use super::{GENRES, assert_pinned, hapax};

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files =
        ["", "docs", "docs/genres"].iter().flat_map(|folder| root.join(folder).read_dir().unwrap());
    files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|e| e == "md"))
        .collect()
}

/// Runs each page's `sh` blocks in an empty folder, after writing its `file=NAME` blocks there.
/// They must print the lines of a `prints` block that follows, or else solve only unique puzzles.
#[cfg(unix)]
#[test]
fn every_command_in_the_manual_works() {
    use rayon::prelude::*;

    let bin = Path::new(super::HAPAX).parent().unwrap().display();
    let path = format!("{bin}:{}", std::env::var("PATH").unwrap());
    let run_page = |page: &PathBuf| {
        let (folder, text, mut blocks) =
            (tempfile::tempdir().unwrap(), std::fs::read_to_string(page).unwrap(), 0);
        let mut rest = text.split("```").skip(1).step_by(2).peekable();
        while let Some(block) = rest.next() {
            let (info, body) = block.split_once('\n').unwrap();
            if let Some((_, name)) = info.split_once("file=") {
                std::fs::write(folder.path().join(name.trim()), body).unwrap();
            } else if info == "sh" {
                // This test is itself the `cargo test` that the README shows.
                let script =
                    body.replace("cargo run --release --", "hapax").replace("cargo test", "true");
                let mut shell = std::process::Command::new("bash");
                shell
                    .args(["-e", "-o", "pipefail", "-c", &script])
                    .env("PATH", &path)
                    .current_dir(&folder);
                let ran = shell.stdin(std::process::Stdio::null()).output().unwrap();
                assert!(
                    ran.status.success(),
                    "{page:?}:\n{body}\n{}",
                    String::from_utf8_lossy(&ran.stderr)
                );
                let out = String::from_utf8_lossy(&ran.stdout);
                let shown = rest.peek().and_then(|next| next.strip_prefix("text prints\n"));
                let mut printed = out.lines();
                for line in shown.unwrap_or_default().lines() {
                    assert!(printed.any(|other| other == line), "{page:?}: no `{line}` in\n{out}");
                }
                let mut counts = out.lines().filter_map(|line| line.strip_prefix("solutions: "));
                assert!(shown.is_some() || counts.all(|n| n == "1"), "{page:?}:\n{body}\n{out}");
                blocks += 1;
            }
        }
        blocks
    };
    assert!(pages().par_iter().map(run_page).sum::<usize>() >= 20);
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        for target in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                target.contains("://") || page.with_file_name(target).exists(),
                "{page:?}: {target}"
            );
        }
    }
}

#[test]
fn the_page_of_rules_lists_them_as_they_are() {
    const START: &str = "<!-- The rest is made from the rule tables: BLESS=1 cargo test -->\n";
    let mut page =
        include_str!("../../docs/rules.md").split_inclusive(START).next().unwrap().to_owned();
    for genre in GENRES {
        let set = hapax(&format!("rules {genre} --format toml"), "").out;
        let value =
            |key| set.lines().find_map(|line| line.strip_prefix(key)).unwrap().trim_matches('"');
        let (rounds, following) = (value("rounds = "), value("following = "));
        page += &format!(
            "\n### {genre}\n\nA what-if follows the rules up to `{following}` for at most {rounds} rounds.\n\n"
        );
        page += "| tier | rule | effort | argument |\n| --- | --- | --- | --- |\n";
        for rule in hapax(&format!("rules {genre} --format jsonl"), "").records() {
            let [tier, name, text] =
                ["tier", "name", "text"].map(|key| rule[key].as_str().unwrap().replace('|', "\\|"));
            page += &format!("| {tier} | `{name}` | {} | {text} |\n", rule["effort"]);
        }
    }
    assert_pinned("docs/rules.md", &page);
}

#[test]
fn every_command_has_examples_and_is_in_the_man_page_and_the_completions() {
    let (help, man, bash) =
        (hapax("--help", "").out, hapax("man", "").out, hapax("completions bash", "").out);
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|name| *name != "help").collect();
    assert!(names.len() >= 12);
    for name in names {
        assert!(hapax(&format!("{name} --help"), "").out.contains("Examples:"), "{name}");
        assert!(
            man.contains(&format!(".SH \"HAPAX {}\"", name.to_uppercase())) && bash.contains(name),
            "{name}"
        );
    }
}
