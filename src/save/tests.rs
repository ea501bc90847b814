//! What cannot be arranged from outside the process. `tests/bank` has the rest.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{Existing, Folder, Staged, commit};
use crate::Error;

fn names(folder: &Path) -> Vec<String> {
    let names =
        fs::read_dir(folder).unwrap().map(|e| e.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

/// Old files `a` and `b`, and new ones staged for them.
fn pair(folder: &Path) -> Vec<Staged> {
    let stage = |name| {
        fs::write(folder.join(name), "old").unwrap();
        Staged::open(&folder.join(name), Existing::Replace).unwrap().with(b"new").unwrap()
    };
    vec![stage("a"), stage("b")]
}

fn contents(folder: &Path) -> [String; 2] {
    ["a", "b"].map(|name| fs::read_to_string(folder.join(name)).unwrap())
}

#[test]
fn files_change_only_if_the_other_change_succeeds() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    assert!(commit(pair(folder), || Err(Error::input("no"))).is_err());
    assert_eq!(contents(folder), ["old", "old"]);
    assert_eq!(names(folder), ["a", "b"]);
    commit(pair(folder), || Ok(())).unwrap();
    assert_eq!(contents(folder), ["new", "new"]);
    assert_eq!(names(folder), ["a", "b"]);
}

#[test]
fn the_next_claim_finishes_a_commit_that_stopped_between_two_files() {
    let folder = TempDir::new().unwrap();
    let (folder, b) = (folder.path(), folder.path().join("b"));
    let block = || Ok(fs::remove_file(&b).and_then(|()| fs::create_dir(&b))?);
    assert!(commit(pair(folder), block).is_err());
    fs::remove_dir(&b).unwrap();
    drop(Staged::open(&b, Existing::Update).unwrap());
    assert_eq!(contents(folder), ["new", "new"]);
    assert_eq!(names(folder), ["a", "b"]);
}

#[test]
fn a_folder_gets_all_its_files_or_is_not_even_made() {
    let root = TempDir::new().unwrap();
    let path = root.path().join("deep/er");
    let start = || {
        let folder = Folder::open(&path, Existing::Refuse).unwrap();
        folder.add("a", b"1").and_then(|()| folder.add("b", b"2")).map(|()| folder)
    };
    drop(start().unwrap());
    assert!(names(root.path()).is_empty());
    start().unwrap().commit().unwrap();
    assert!(start().unwrap_err().to_string().ends_with("the file exists; --force overwrites it"));
    assert_eq!(contents(&path), ["1", "2"]);
    assert_eq!(names(&path), ["a", "b"]);
}
