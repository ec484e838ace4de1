//! GHC's flags, as makefiles and judges use them.

use super::*;

#[test]
fn targets_are_files_or_modules() {
    let folder = Folder::with(&[
        ("hello.hs", HELLO),
        ("src/App/Start.hs", "module App.Start where\nimport Data.List\nbegin = putStrLn greeting\n"),
        ("lib/Data/List.hs", "module Data.List where\ngreeting = unwords [\"my\", \"own\"]\n"),
    ]);
    folder.run("tenon --make hello.hs");
    assert_eq!(folder.run("hello"), "hello\n");
    folder.run("tenon -isrc:lib App.Start -main-is App.Start.begin -o start -odir out -hidir out -j2");
    assert_eq!(folder.run("start"), "my own\n");
    folder.refuses("tenon -isrc:lib App.Start -o start", "-main-is");
    folder.refuses("tenon Absent.hs", "Absent.hs");
}

#[test]
fn tuning_flags_are_accepted_and_slips_are_named() {
    let folder = Folder::with(&[("Main.hs", HELLO)]);
    folder.run(
        "tenon -fno-code Main.hs -threaded -funbox-strict-fields -fspec-constr-count=9 -msse4.2 -H64m +RTS -A1g -RTS",
    );
    folder.run("tenon -fno-code Main.hs -package base -optlo-O3 -pgmlo opt -Wcompat -fno-warn-tabs -dsuppress-all");
    folder.refuses("tenon Main.hs -fllmv", "did you mean `-fllvm`");
    folder.refuses("tenon Main.hs -outptudir x", "did you mean `-outputdir`");
    folder.refuses("tenon Main.hs -Wunused-import", "did you mean `-Wunused-imports`");
    folder.refuses("tenon Main.hs -XLamdaCase", "did you mean `LambdaCase`");
    folder.refuses("tenon Main.hs -XTemplateHaskell", "unsupported");
    folder.refuses("tenon -c Main.hs", "`-c` is unsupported");
    folder.refuses("tenon Main.hs -package lens", "`lens` is not bundled");
    assert!(!folder.path("Main").exists());
}

#[test]
fn pragmas_hold_flags() {
    let folder = Folder::with(&[
        ("Good.hs", "{-# OPTIONS_GHC -O2 -XLambdaCase -cpp -DANSWER=42 #-}\nmain = (\\case () -> print ANSWER) ()\n"),
        ("Bad.hs", "-- A slip.\n{-# OPTIONS_GHC -fno-cse -fno-ces #-}\nmain = pure ()\n"),
    ]);
    folder.run("tenon Good.hs");
    assert_eq!(folder.run("Good"), "42\n");
    folder.refuses("tenon Bad.hs", "Bad.hs:2:");
}

#[test]
fn an_output_never_replaces_a_source() {
    let folder = Folder::with(&[("Main.hs", HELLO), ("Other.hs", "module Other where\n"), ("script", HELLO)]);
    for line in
        ["tenon Main.hs -o Main.hs", "tenon Main.hs -o ./Other.hs", "tenon -S Main.hs -o Main.hs", "tenon script"]
    {
        folder.refuses(line, "overwrite");
    }
    assert_eq!([folder.read("Main.hs"), folder.read("script")], [HELLO, HELLO]);
}

#[test]
fn a_failure_leaves_the_old_executable() {
    let folder = Folder::with(&[("Main.hs", HELLO)]);
    folder.run("tenon Main.hs");
    folder.write("Main.hs", "main = putStrLn 1 2\n");
    folder.refuses("tenon Main.hs", "Main.hs:1:");
    folder.write("Main.hs", "foreign import ccall absent_from_c :: IO ()\nmain = absent_from_c\n");
    folder.refuses("tenon Main.hs", "absent_from_c");
    assert_eq!(folder.run("Main"), "hello\n");
}

#[test]
fn c_files_and_libraries_are_linked() {
    let main = "{-# LANGUAGE CApiFFI #-}\nimport Foreign.C\nforeign import ccall twice :: CInt -> CInt\n\
                foreign import capi \"twice.h value START\" start :: CInt\nmain = print (twice start)\n";
    let folder = Folder::with(&[
        ("Main.hs", main),
        ("c/twice.h", "#define START 21\n"),
        ("twice.c", "int twice(int n) { return FACTOR * n; }\n"),
    ]);
    folder.run("tenon Main.hs twice.c -Ic -optc-DFACTOR=2 -lm -L.");
    assert_eq!(folder.run("Main"), "42\n");
    folder.write("c/twice.h", "#define START 4\n");
    folder.run("tenon Main.hs twice.c -Ic -optc-DFACTOR=2 -lm -L.");
    assert_eq!(folder.run("Main"), "8\n");
    folder.refuses("tenon Main.hs twice.c -Ic -optc-DFACTOR=2 -lnowhere", "nowhere");
}

#[test]
fn a_static_executable_needs_no_loader() {
    let folder = Folder::with(&[("Main.hs", "main = print (2 ^ 70)\n")]);
    folder.run("tenon Main.hs -optl-static");
    assert_eq!(folder.run("Main"), "1180591620717411303424\n");
    assert!(!String::from_utf8_lossy(&fs::read(folder.path("Main")).unwrap()).contains("/ld-linux"));
}

#[test]
fn a_missing_linker_is_named_with_its_package() {
    let folder = Folder::with(&[("Main.hs", HELLO)]);
    let outcome = Outcome::of(folder.command("tenon Main.hs").env("PATH", "/nowhere"));
    assert_eq!(outcome.status, Some(1));
    assert_holds(&outcome.stderr, "install `gcc`");
}

#[test]
fn intermediate_forms_can_be_seen() {
    let folder = Folder::with(&[(
        "Main.hs",
        "{-# NOINLINE triple #-}\ntriple :: Int -> Int\ntriple n = 3 * n\nmain = print (triple 2)\n",
    )]);
    for dump in ["ds", "simpl", "lir", "asm"] {
        assert_holds(&folder.run(&format!("tenon -v0 -O Main.hs -ddump-{dump}")), "triple");
    }
    assert_holds(&folder.run("tenon -v0 Main.hs -dshow-passes"), " ms");
    folder.run("tenon -S Main.hs");
    assert_holds(&folder.read("Main.s"), "triple");
    if cfg!(feature = "llvm") {
        folder.run("tenon -fllvm -keep-llvm-files Main.hs");
        assert_holds(&folder.read("Main.ll"), "define ");
    } else {
        folder.refuses("tenon -fllvm Main.hs", "feature `llvm`");
    }
}

#[test]
fn assertions_are_checked_without_optimisation() {
    let folder = Folder::with(&[("Main.hs", "import Control.Exception\nmain = assert False (putStrLn \"on\")\n")]);
    for (flags, status) in [("-O0", 1), ("-O", 0), ("-O -fno-ignore-asserts", 1), ("-fignore-asserts", 0)] {
        folder.run(&format!("tenon Main.hs {flags}"));
        assert_eq!(folder.complaints("Main", status).contains("assert, called at Main.hs:2:8"), status == 1);
    }
}

#[test]
fn functions_have_source_lines() {
    let folder = Folder::with(&[(
        "Main.hs",
        "main = print (fib 9)\n\nfib :: Int -> Int\nfib n = if n < 2 then n else fib (n - 1) + fib (n - 2)\n",
    )]);
    for back_end in ["-fasm", "-fllvm"].into_iter().take(1 + usize::from(cfg!(feature = "llvm"))) {
        folder.run(&format!("tenon -g -O {back_end} Main.hs"));
        let symbols = Outcome::of(Command::new("nm").arg("--line-numbers").arg(folder.path("Main"))).stdout;
        assert_holds(symbols.lines().find(|line| line.contains(" t Main.fib")).unwrap(), "Main.hs:4");
    }
}

#[test]
fn it_describes_itself() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("tenon --numeric-version"), concat!(env!("CARGO_PKG_VERSION"), "\n"));
    assert_holds(&folder.run("tenon --version"), env!("CARGO_PKG_VERSION"));
    assert_holds(&folder.run("tenon --help"), "-outputdir");
    assert_holds(&folder.run("tenon completions bash"), "complete -F");
    assert_holds(&folder.run("tenon manual"), ".TH tenon 1");
    let extensions = folder.run("tenon --supported-extensions");
    assert!(extensions.lines().any(|name| name == "GADTs") && !extensions.contains("TemplateHaskell"));
}
