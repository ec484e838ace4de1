//! Drives the harness, with a shell script in the compiler's place.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use clap::Parser;
use tenon_benchmarks::Arguments;

const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/version-1.json");

/// Its first flag is what the program will print, or `refuse`.
const COMPILER: &str = r#"#!/bin/sh
[ "$1" = refuse ] && echo "no such luck" >&2 && exit 1
answer=$1
while [ "$1" != -o ]; do shift; done
printf '#!/bin/sh\necho %s\n' "$answer" > "$2" && chmod +x "$2"
"#;

/// Whether it succeeded, and all that it said. `HERE` in an argument stands for the folder.
fn harness(folder: &Path, arguments: &[&str]) -> (bool, String) {
    let folder = folder.to_str().unwrap();
    let arguments = ["harness"].iter().chain(arguments).map(|argument| argument.replace("HERE", folder));
    let mut report = Vec::new();
    let fault = tenon_benchmarks::run(Arguments::parse_from(arguments), &mut report).err();
    let said = String::from_utf8(report).unwrap() + &fault.iter().map(|fault| format!("{fault:#}")).collect::<String>();
    (fault.is_none(), said.replace(folder, "HERE"))
}

#[test]
fn a_wrong_answer_or_a_failed_build_is_never_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("compiler"), COMPILER).unwrap();
    fs::set_permissions(folder.join("compiler"), fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.join("answer.hs"), "").unwrap();
    fs::write(folder.join("answer.stdout"), "42\n").unwrap();
    let ways = ["--way=HERE/compiler 42", "--way=HERE/compiler 41", "--way=HERE/compiler refuse"];
    let (succeeded, report) =
        harness(folder, &[&ways[..], &["HERE/answer.hs", "--runs=2", "--save=HERE/out.json"]].concat());
    assert!(!succeeded);
    assert!(report.contains("(HERE/compiler 41): wrong output") && report.contains("-42\n+41"), "{report}");
    assert!(report.contains("(HERE/compiler refuse): does not compile (exit 1):\nno such luck"), "{report}");
    assert!(!report.contains("as fast as"), "{report}");
    assert_eq!(harness(folder, &["show", "HERE/out.json"]), (false, report));
}

#[test]
fn results_of_version_1_are_reported_compared_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let (succeeded, report) = harness(folder.path(), &["show", SAVED, "--chart=HERE/chart.svg"]);
    assert!(succeeded, "{report}");
    assert!(report.contains("8.000 +10%"), "{report}");
    assert!(
        report.contains("new runs 2.00x as fast as old, over 2 programs; the worst is lazy/half<&> at 0.50x"),
        "{report}"
    );
    assert!(fs::read_to_string(folder.path().join("chart.svg")).unwrap().contains("lazy/half&lt;&amp;&gt;"));
    assert!(harness(folder.path(), &["show", SAVED, SAVED]).1.contains("new (after) runs 2.00x"));
}

#[test]
fn results_of_an_unknown_version_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("later.json"), r#"{"version": 99}"#).unwrap();
    let (succeeded, message) = harness(folder.path(), &["show", "HERE/later.json"]);
    assert!(!succeeded && message.contains("its version is 99"), "{message}");
}
