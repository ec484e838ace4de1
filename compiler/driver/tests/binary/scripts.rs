//! `tenon run` and `tenon -e`.

use super::*;

#[test]
fn a_script_runs_with_its_arguments_and_status() {
    let script = format!(
        "#!/usr/bin/env -S {TENON} run\nimport Helper\nimport System.Environment\nimport System.Exit\n\
         main = getArgs >>= \\arguments -> if null arguments then exitWith (ExitFailure code) else print arguments\n"
    );
    let folder =
        Folder::with(&[("bin/tool", &script), ("bin/Helper.hs", "module Helper where\ncode :: Int\ncode = 3\n")]);
    assert_eq!(folder.run("tenon run bin/tool -O0 --help 'a b'"), "[\"-O0\",\"--help\",\"a b\"]\n");
    assert_eq!(folder.run("tenon run -v1 bin/tool again"), "[\"again\"]\n", "the second run compiles nothing");
    // A copy made by another process is open for writing in none of this one's children.
    assert!(
        Command::new("install").args([folder.path("bin/tool"), folder.path("bin/copy")]).status().unwrap().success()
    );
    assert_eq!(folder.complaints("bin/copy", 3), "");
}

#[test]
fn expressions_are_printed_or_run() {
    let folder = Folder::with(&[("Shapes.hs", "module Shapes () where\nimport Data.Char\nsides = 4\n")]);
    assert_eq!(folder.run("tenon -e '1 + 2' -e 'putStrLn \"run\"' -e 'Data.List.sort [2, 1]'"), "3\nrun\n[1,2]\n");
    assert_eq!(folder.run("tenon -e 'import Data.Bits' -e 'let x = 6' -e 'pure (shiftL x 1 :: Int)'"), "12\n");
    assert_eq!(folder.run("tenon Shapes.hs -e \"(sides, toUpper 'a')\""), "(4,'A')\n");
    folder.refuses("tenon -e absent", "absent");
}
