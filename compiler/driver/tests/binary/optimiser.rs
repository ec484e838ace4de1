//! What the optimiser makes of small programs, and what it says about rules.

use super::*;

/// The text of the definitions in a dump whose names start with `prefix`.
fn definitions(dump: &str, prefix: &str) -> String {
    let found: Vec<&str> =
        dump.split("\n\n").filter(|text| text.lines().next().is_some_and(|first| first.contains(prefix))).collect();
    assert!(!found.is_empty(), "`{prefix}` is not in:\n{dump}");
    found.join("\n")
}

/// The optimised Core of `subject`, which `program` defines and `main` refers to.
fn optimised(program: &str) -> String {
    let folder = Folder::with(&[("Main.hs", &format!("{program}\n{{-# NOINLINE subject #-}}\n"))]);
    definitions(&folder.run("tenon -v0 -O2 -dcore-lint -ddump-simpl Main.hs"), "Main.subject")
}

#[test]
fn a_tail_recursive_search_is_a_loop_that_builds_no_result() {
    let core = optimised(
        "subject :: Int -> [Int] -> Bool
subject n xs = maybe False (const True) (go xs) where
  go [] = Nothing
  go (y : ys) = if y > n then Just y else go ys
main = print (subject 1 [2])",
    );
    assert_holds(&core, "joinrec");
    assert!(!core.contains("Just"), "{core}");
}

#[test]
fn an_overloaded_local_function_loses_its_dictionaries() {
    let core = optimised(
        "subject :: Int -> Double -> (Int, Double)
subject n x = (power n 3, power x n) where
  power b e = if e == 0 then 1 else b * power b (e - 1)
main = print (subject 2 3)",
    );
    assert_holds(&core, "*##");
    assert!(!core.contains("$fNum"), "{core}");
}

#[test]
fn every_pass_can_be_switched_off() {
    let folder = Folder::with(&[(
        "Main.hs",
        "main = print (sum [x * y | x <- [1 .. 9], y <- map (+ x) [1 .. x], odd y] :: Int)",
    )]);
    let rows = include_str!("../../../../docs/optimiser.md")
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split_once(" |"));
    let passes: Vec<&str> = rows
        .flat_map(|(names, _)| names.split(['`', ',', ' ']))
        .filter(|name| name.starts_with(char::is_alphabetic))
        .collect();
    assert!(passes.contains(&"join-points"));
    for pass in passes {
        folder.run(&format!("tenon -v0 -O2 -dcore-lint -fno-{pass} Main.hs"));
        assert_eq!(folder.run("Main"), "1430\n", "-fno-{pass}");
    }
}

const RULE: &str = "f, g :: Int -> Int
f x = x + 1
g x = x * 2
{-# NOINLINE f #-}
{-# NOINLINE g #-}
main = print (f (g 1))
";

#[test]
fn a_firing_is_reported_with_its_place() {
    let folder = Folder::with(&[("Main.hs", &format!("{RULE}{{-# RULES \"f/g\" forall x. f (g x) = x #-}}\n"))]);
    assert_holds(&folder.run("tenon -v0 -O2 -ddump-rule-firings Main.hs"), "Rule fired: f/g (Main) in Main.main");
    assert_eq!(folder.run("Main"), "1\n");
}

#[test]
fn a_looping_rule_is_stopped_and_named() {
    let folder = Folder::with(&[("Main.hs", &format!("{RULE}{{-# RULES \"again\" forall x. f x = f x #-}}\n"))]);
    assert_holds(&folder.complaints("tenon -v0 -O2 Main.hs", 0), "the rule \"again\" keeps firing");
    assert_eq!(folder.run("Main"), "3\n");
}

#[test]
fn a_filled_array_takes_one_store_for_its_header_and_one_an_element() {
    let program = "{-# LANGUAGE MagicHash, UnboxedTuples #-}
import GHC.Exts
subject :: a -> a -> a -> SmallArray# a
subject a b c = case runRW# fill of (# _, array #) -> array
 where
  fill s = case newSmallArray# 3# a s of
    (# t, m #) -> unsafeFreezeSmallArray# m (writeSmallArray# m 2# c (writeSmallArray# m 1# b t))
{-# NOINLINE subject #-}
main = getLine >>= \\line -> print (I# (sizeofSmallArray# (subject line (tail line) (init line))))
";
    let lir =
        definitions(&Folder::with(&[("Main.hs", program)]).run("tenon -v0 -O2 -ddump-lir Main.hs"), "Main.subject");
    assert_eq!(lir.lines().filter(|line| line.contains("store") && !line.contains("shadow")).count(), 4, "{lir}");
}
