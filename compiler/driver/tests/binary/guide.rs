//! The examples in the user guide. A block that starts with `-- NAME` is a file, and a `console` block a session.

use super::*;

#[test]
fn the_examples_print_what_the_guide_says() {
    let (folder, mut commands) = (Folder::with(&[]), 0);
    for block in include_str!("../../../../docs/user-guide.md").split("```").skip(1).step_by(2) {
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
