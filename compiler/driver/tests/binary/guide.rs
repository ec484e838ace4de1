//! The examples in the docs. A block that starts with `-- NAME` is a file, and a `console` block a session.

use super::*;

#[test]
fn the_examples_print_what_the_docs_say() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    for page in ["user-guide", "join-points", "fusion", "rules", "array-literals", "dup"] {
        run_examples(&fs::read_to_string(docs.join(page).with_extension("md")).unwrap());
    }
}

fn run_examples(page: &str) {
    let (folder, mut commands) = (Folder::with(&[]), 0);
    for block in page.split("```").skip(1).step_by(2) {
        let (language, text) = block.split_once('\n').unwrap();
        if let Some((name, _)) = text.strip_prefix("-- ").and_then(|rest| rest.split_once('\n')) {
            folder.write(name, text);
        }
        for step in text.split("$ ").skip(1).filter(|_| language == "console") {
            let (line, printed) = step.split_once('\n').unwrap();
            assert_eq!(folder.run(line), printed, "`{line}`");
            commands += 1;
        }
    }
    assert!(commands > 0);
}
