//! A source file that is cut short or garbled compiles, or gets a diagnostic. It never gets a panic or a hang.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tempfile::TempDir;
use tenon_testsuite::{Case, Program, project_root, tenon};

const FOLDERS: [&str; 6] = ["language", "extensions", "deriving", "types", "terms", "syntax"];
const USUAL_COUNT: u32 = 150;

#[derive(Clone, Debug)]
enum Damage {
    Truncate(Index),
    DropLine(Index),
    DropWord(Index),
    /// By a similar word of the same file, so that the result often parses and reaches the later stages.
    ReplaceWord(Index, Index),
    ReplaceByte(Index, u8),
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        1 => any::<Index>().prop_map(Damage::Truncate),
        2 => any::<Index>().prop_map(Damage::DropLine),
        2 => any::<Index>().prop_map(Damage::DropWord),
        8 => any::<(Index, Index)>().prop_map(|(old, new)| Damage::ReplaceWord(old, new)),
        1 => any::<(Index, u8)>().prop_map(|(place, byte)| Damage::ReplaceByte(place, byte)),
    ]
}

impl Damage {
    fn apply(&self, source: &[u8]) -> Vec<u8> {
        let words = || source.chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()).collect();
        let (mut pieces, place): (Vec<&[u8]>, _) = match self {
            Damage::Truncate(place) => return source[..place.index(source.len())].to_vec(),
            Damage::ReplaceByte(place, byte) => {
                let place = place.index(source.len());
                return [&source[..place], &[*byte], &source[place + 1..]].concat();
            }
            Damage::DropLine(place) => (source.split_inclusive(|&byte| byte == b'\n').collect(), place),
            Damage::DropWord(place) | Damage::ReplaceWord(place, _) => (words(), place),
        };
        let visible: Vec<usize> = (0..pieces.len()).filter(|&index| !pieces[index].trim_ascii().is_empty()).collect();
        let place = *place.get(&visible);
        let class = |word: &[u8]| (word[0].is_ascii_uppercase(), word[0].is_ascii_lowercase());
        pieces[place] = match self {
            Damage::ReplaceWord(_, new) => {
                let similar = pieces.iter().copied().filter(|word| class(word) == class(pieces[place]));
                *new.get(&similar.collect::<Vec<_>>())
            }
            _ => &[],
        };
        pieces.concat()
    }
}

fn single_files(folder: &Path) -> Vec<Case> {
    let mut cases = Case::find(folder).expect("the cases are readable");
    cases.retain(|case| case.main_file().parent() == Some(folder));
    cases
}

#[test]
fn damaged_source_compiles_or_gets_a_diagnostic() {
    let compiler = [tenon().expect("the compiler is needed").into(), "-O0".into(), "-dcore-lint".into()];
    let cases = FOLDERS.iter().flat_map(|folder| single_files(&project_root().join("testsuite/cases").join(folder)));
    let files: Vec<_> = cases.map(|case| case.main_file()).collect();
    let cases = std::env::var("TENON_DAMAGES").map_or(USUAL_COUNT, |count| count.parse().expect("it is a number"));
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), max_shrink_iters: 0, ..Config::default() };
    let outcome = TestRunner::new(Config { failure_persistence: None, ..config }).run(
        &(select(files), damage()),
        |(original, damage)| {
            let folder = TempDir::new()?;
            let file = folder.path().join("Damaged").with_extension(original.extension().unwrap_or_default());
            let damaged = damage.apply(&std::fs::read(&original)?);
            std::fs::write(&file, &damaged)?;
            let text = String::from_utf8_lossy(&damaged);
            let built = Case::find(&file).and_then(|cases| Program::build(&cases[0], &compiler));
            let build = built.map_err(|fault| TestCaseError::fail(format!("{fault:#}\n{text}")))?.build;
            let is_diagnostic = build.status == 1 && build.stderr.contains("Damaged.");
            let is_clean = (build.status == 0 || is_diagnostic) && !build.stderr.contains("internal error");
            prop_assert!(is_clean, "exit {}:\n{}\n{text}", build.status, build.stderr);
            Ok(())
        },
    );
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
