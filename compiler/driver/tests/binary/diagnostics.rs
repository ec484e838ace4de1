//! How errors and warnings reach the user.

use serde_json::{Value, json};

use super::*;

const UNTIDY: &str = "module Main (main) where\nimport Data.List\nmain = pure ()\n";

#[test]
fn warnings_follow_their_flags() {
    let folder = Folder::with(&[("Main.hs", UNTIDY)]);
    let warnings = |flags: &str, status| folder.complaints(&format!("tenon -fno-code Main.hs {flags}"), status);
    assert_eq!(warnings("", 0), "");
    let all = warnings("-Wall", 0);
    assert_holds(&all, "Main.hs:2:1: warning: [-Wunused-imports]");
    assert_holds(&all, "Main.hs:3:1: warning: [-Wmissing-signatures]");
    assert_eq!(warnings("-Wall", 0), all, "a cached module shows its warnings again");
    assert!(!warnings("-Wall -Wno-unused-imports", 0).contains("unused-imports"));
    assert_eq!(warnings("-Wall -w -Werror", 0), "");
    assert_holds(&warnings("-Wall -Werror", 1), "Main.hs:2:1: error: [-Werror=unused-imports]");
    assert_holds(&warnings("-Werror=missing-signatures", 1), "Main.hs:3:1: error");
    assert_holds(&warnings("-W -Werror -Wwarn=unused-imports", 0), "Main.hs:2:1: warning");
}

#[test]
fn a_function_that_may_inline_before_its_rule_is_named() {
    let rule = "module Rule where\ndouble :: Int -> Int\ndouble n = n + n\n{-# RULES \"zero\" double 0 = 0 #-}\n";
    let folder = Folder::with(&[("Rule.hs", rule)]);
    assert_holds(&folder.complaints("tenon Rule.hs", 0), "may never fire, because `double` might inline first");
    folder.write("Rule.hs", &format!("{rule}{{-# INLINE [1] double #-}}\n"));
    assert_eq!(folder.complaints("tenon Rule.hs", 0), "");
}

#[test]
fn json_follows_the_schema_of_ghc() {
    let folder = Folder::with(&[("Main.hs", "main :: IO ()\nmain = absent\n")]);
    let error: Value = serde_json::from_str(&folder.complaints("tenon Main.hs -fdiagnostics-as-json", 1)).unwrap();
    let span = json!({ "file": "Main.hs", "start": { "line": 2, "column": 8 }, "end": { "line": 2, "column": 14 } });
    assert_eq!((&error["severity"], &error["span"]), (&json!("Error"), &span));
    assert_holds(error["message"][0].as_str().unwrap(), "absent");
    assert!(error["hints"].is_array() && error["version"].is_string() && error["ghcVersion"].is_string());
}

#[test]
fn colour_is_for_terminals() {
    let folder = Folder::with(&[("Main.hs", "main = absent\n")]);
    assert!(!folder.complaints("tenon Main.hs", 1).contains('\x1b'));
    assert!(folder.complaints("tenon Main.hs -fdiagnostics-color=always", 1).contains('\x1b'));
}

#[test]
fn faults_in_the_module_graph_have_places() {
    let folder = Folder::with(&[
        ("Slip.hs", "import Data.Mabye\n"),
        ("A.hs", "module A where\nimport B\n"),
        ("B.hs", "module B where\n\nimport A\n"),
        ("Misled.hs", "import C\n"),
        ("C.hs", "module D where\n"),
    ]);
    folder.refuses("tenon Slip.hs", "Slip.hs:1:8: error: cannot find the module `Data.Mabye`");
    folder.refuses("tenon Slip.hs", "did you mean `Data.Maybe`");
    folder.refuses("tenon A.hs", "B.hs:3:8: `B` imports `A`");
    folder.refuses("tenon Misled.hs", "C.hs:1:8: error: this file is imported as `C`");
}

#[test]
fn preprocessing_keeps_line_numbers() {
    let main = "{-# LANGUAGE CPP #-}\n#include \"MachDeps.h\"\n#if WORD_SIZE_IN_BITS < 64 || !MIN_VERSION_base(4,15,0)\n\
                old\n#endif\nmain = absent\n";
    let folder = Folder::with(&[("Main.hs", main), ("Stop.hs", "{-# LANGUAGE CPP #-}\n\n#error not here\n")]);
    folder.refuses("tenon Main.hs", "Main.hs:6:8: error");
    folder.refuses("tenon Stop.hs", "Stop.hs:3:");
}
