//! Nothing is done twice, and nothing stale or damaged is used.

use super::*;

fn cache_files(folder: &Folder) -> Vec<PathBuf> {
    fs::read_dir(folder.cache.join("tenon")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn an_edit_rechecks_only_what_depends_on_it() {
    let folder = Folder::with(&[
        ("Main.hs", "import A\nimport B\nmain = print (a + b)\n"),
        ("A.hs", "module A where\na :: Int\na = 1\n"),
        ("B.hs", "module B where\nb :: Int\nb = 2\n"),
    ]);
    folder.run("tenon Main.hs");
    assert_eq!(folder.run("tenon Main.hs"), "");
    folder.write("B.hs", "module B where\nb :: Int\nb = 5\n");
    let progress = folder.run("tenon Main.hs");
    assert!(
        progress.contains("Compiling B") && progress.contains("Compiling Main") && !progress.contains("Compiling A")
    );
    assert_eq!(folder.run("Main"), "6\n");
    assert_holds(&folder.run("tenon Main.hs -fforce-recomp"), "Compiling A");
    assert_eq!(folder.run("tenon Main.hs -O"), "Linking Main ...\n");
    folder.write("Main", "not the program");
    folder.run("tenon Main.hs -O");
    assert_eq!(folder.run("Main"), "6\n");
}

#[test]
fn changed_macros_and_includes_are_noticed() {
    let folder = Folder::with(&[
        ("Main.hs", "#include \"limit.h\"\nmain = print (LIMIT + EXTRA)\n"),
        ("h/limit.h", "#define LIMIT 10\n"),
    ]);
    let result = |flags: &str| folder.run(&format!("tenon -v0 -cpp -Ih Main.hs {flags}")) + &folder.run("Main");
    assert_eq!(result("-DEXTRA=1"), "11\n");
    assert_eq!(result("-DEXTRA=2"), "12\n");
    folder.write("h/limit.h", "#define LIMIT 20\n");
    assert_eq!(result("-DEXTRA=2"), "22\n");
}

#[test]
fn a_cache_fills_heals_shrinks_and_clears() {
    let folder = Folder::with(&[("Main.hs", HELLO)]).with_own_cache();
    let compilers = ["one", "two"].map(|name| folder.command(&format!("tenon -v0 Main.hs -o {name}")).spawn().unwrap());
    assert!(compilers.into_iter().all(|mut compiler| compiler.wait().unwrap().success()));
    assert_eq!(folder.run("one") + &folder.run("two"), "hello\nhello\n");

    for (index, path) in cache_files(&folder).iter().enumerate() {
        let mut bytes = fs::read(path).unwrap();
        let middle = bytes.len() / 2;
        match bytes.get_mut(middle) {
            Some(byte) if index % 2 == 0 => *byte ^= 1,
            _ => bytes.truncate(middle),
        }
        fs::write(path, bytes).unwrap();
    }
    folder.run("tenon Main.hs");
    assert_eq!(folder.run("Main"), "hello\n");

    assert!(folder.command("tenon -v0 Main.hs -O").env("TENON_CACHE_MEGABYTES", "0").status().unwrap().success());
    assert!(cache_files(&folder).iter().all(|path| fs::metadata(path).unwrap().len() == 0));
    assert_holds(&folder.run("tenon -fno-code Main.hs"), "library modules");
    folder.run("tenon clear-cache");
    assert!(!folder.cache.join("tenon").exists());
}
