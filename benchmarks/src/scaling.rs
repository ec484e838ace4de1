//! Checks that compile time and memory grow linearly, on generated programs that are each long in one way.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tenon_testsuite::{Case, Program};

use crate::report::table;
use crate::way::Way;

/// The source of each module of a program of some size.
type Generator = fn(usize) -> Vec<(String, String)>;

/// Each with its name and its smaller size.
const SHAPES: [(&str, usize, Generator); 8] = [
    ("project (lines)", 2000, project),
    ("do block", 500, do_block),
    ("list literal", 2000, list_literal),
    ("record", 30, record),
    ("derived constructors", 50, derived_constructors),
    ("instances", 200, instances),
    ("nested lets", 300, nested_lets),
    ("chain of functions", 500, chain_of_functions),
];

pub fn run(only: &str, factor: usize, ways: &[Way], out: &mut dyn Write) -> Result<()> {
    let (mut rows, mut all_built) = (Vec::new(), true);
    for (name, size, generate) in SHAPES.into_iter().filter(|shape| shape.0.contains(only)) {
        let size = size * factor.max(1);
        for way in ways {
            eprintln!("compiling {name} with {}", way.name);
            // The first build only fills the cache with the libraries.
            let builds: Result<Vec<(f64, u64)>> =
                [1, size, size * 10].into_iter().map(|size| build(generate(size), way)).collect();
            let mut row = vec![name.to_owned(), way.name.clone(), size.to_string()];
            match builds.as_deref() {
                Ok(&[_, small, large]) => {
                    row.extend([small, large].map(|(seconds, bytes)| format!("{seconds:.2} s, {} MB", bytes >> 20)));
                    row.push(format!("{:.1}x", large.0 / small.0));
                }
                _ => row.push("FAILED".into()),
            }
            all_built &= builds.inspect_err(|fault| eprintln!("{fault:#}")).is_ok();
            rows.push(row);
        }
    }
    let header = ["shape", "way", "size", "at that size", "at ten times", "growth"].map(String::from);
    out.write_all(table(header.into(), rows).as_bytes())?;
    ensure!(all_built, "not every program built and ran");
    Ok(())
}

/// The compiler's time and peak memory.
fn build(modules: Vec<(String, String)>, way: &Way) -> Result<(f64, u64)> {
    let folder = tempfile::tempdir()?;
    for (name, source) in modules {
        std::fs::write(folder.path().join(Path::new(&name).with_extension("hs")), source)?;
    }
    let program = Program::build(Case::find(folder.path())?.first().context("a program has a Main")?, &way.command)?;
    program.run(&[])?;
    Ok((program.build.elapsed.as_secs_f64(), program.build.peak_bytes))
}

fn repeat(count: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    (1..=count).map(item).collect::<Vec<_>>().join(separator)
}

/// A `Main` whose statements can use `seed`, which the compiler cannot know.
fn main_module(imports: &str, declarations: &str, statements: &str) -> Vec<(String, String)> {
    let start = "main :: IO ()\nmain = do\n  seed <- length <$> getArgs";
    let source = format!(
        "module Main (main) where\nimport System.Environment\n{imports}\n{declarations}\n{start}\n  {statements}\n"
    );
    vec![("Main".into(), source)]
}

/// Modules of about 200 lines. Each imports an earlier one, and `Main` uses them all.
fn project(lines: usize) -> Vec<(String, String)> {
    let count = lines.div_ceil(200);
    let module = |number: usize| {
        let section = |part: usize| {
            format!(
                "data Shape{part} = Dot{part} | Line{part} Int | Fork{part} Shape{part} Shape{part} deriving (Eq, Show)\n\n\
                 grow{part} :: Int -> Shape{part}\n\
                 grow{part} n\n  | n <= 0 = Dot{part}\n  | even n = Line{part} (n * {number})\n  \
                 | otherwise = Fork{part} (grow{part} (n - 1)) (grow{part} (n - 2))\n\n\
                 weigh{part} :: Shape{part} -> Maybe Int\n\
                 weigh{part} Dot{part} = Just {part}\n\
                 weigh{part} (Line{part} n) = if n > 99999 then Nothing else Just (sum [k * k | k <- [1 .. n `mod` 7]])\n\
                 weigh{part} (Fork{part} left right) = do\n  a <- weigh{part} left\n  b <- weigh{part} right\n  pure (a + b)\n\n\
                 score{part} :: Int -> Int\n\
                 score{part} n = maybe (length (show shape)) (+ 1) (weigh{part} shape)\n  where shape = grow{part} (n `mod` 9)\n"
            )
        };
        let (import, base) = match number / 2 {
            0 => (String::new(), "n".to_owned()),
            parent => (format!("import qualified Part{parent}"), format!("Part{parent}.total n")),
        };
        let total =
            format!("total :: Int -> Int\ntotal n = {base} + {}", repeat(10, " + ", |part| format!("score{part} n")));
        let source = format!("module Part{number} (total) where\n{import}\n{}\n{total}\n", repeat(10, "\n", section));
        (format!("Part{number}"), source)
    };
    let imports = repeat(count, "\n", |number| format!("import qualified Part{number}"));
    let statements = repeat(count, "\n  ", |number| format!("print (Part{number}.total (seed + {number}))"));
    (1..=count).map(module).chain(main_module(&imports, "", &statements)).collect()
}

fn do_block(size: usize) -> Vec<(String, String)> {
    let statement =
        |step| format!("seed <- if odd seed then seed + {step} <$ print seed else pure (seed `div` 2 + {step})");
    main_module("", "", &(repeat(size, "\n  ", statement) + "\n  print seed"))
}

fn list_literal(size: usize) -> Vec<(String, String)> {
    let rows = repeat(size, "\n  , ", |key| format!("({key}, \"entry {key}\", {key}.5)"));
    main_module("", &format!("table :: [(Int, String, Double)]\ntable =\n  [ {rows} ]"), "print (table !! seed)")
}

fn record(size: usize) -> Vec<(String, String)> {
    let fields = repeat(size, "\n  , ", |field| format!("field{field} :: Int"));
    let value = repeat(size, ", ", |field| format!("field{field} = seed + {field}"));
    let statements =
        format!("let wide = Wide {{ {value} }}\n  print (wide {{ field1 = 0 }}, wide < wide {{ field{size} = 9 }})");
    main_module("", &format!("data Wide = Wide\n  {{ {fields} }} deriving (Eq, Ord, Show)"), &statements)
}

fn derived_constructors(size: usize) -> Vec<(String, String)> {
    let constructors = repeat(size, "\n  | ", |number| format!("Kind{number} Int Bool"));
    let declaration = format!("data Kind\n  = {constructors}\n  deriving (Eq, Ord, Show, Read)");
    main_module("", &declaration, &format!("print (max (Kind{size} seed True) (read (show (Kind1 seed False))))"))
}

fn instances(size: usize) -> Vec<(String, String)> {
    let instance = |number| {
        format!(
            "newtype Unit{number} = Unit{number} Int\ninstance Sized Unit{number} where size (Unit{number} n) = n * {number}"
        )
    };
    let declarations = format!("class Sized a where size :: a -> Int\n{}", repeat(size, "\n", instance));
    main_module("", &declarations, &repeat(size, "\n  ", |number| format!("print (size (Unit{number} seed))")))
}

fn nested_lets(size: usize) -> Vec<(String, String)> {
    let lets = repeat(size, "\n", |step| format!("  let x{step} = x{} * 3 + x{} `div` 2 in", step - 1, step / 2));
    main_module("", &format!("nested :: Int -> Int\nnested x0 =\n{lets}\n  x{size}"), "print (nested (seed + 1))")
}

fn chain_of_functions(size: usize) -> Vec<(String, String)> {
    let link = |step| format!("step{step} :: Num a => a -> a\nstep{step} x = step{} (x * 3 + {step})", step - 1);
    main_module(
        "",
        &format!("step0 :: a -> a\nstep0 x = x\n{}", repeat(size, "\n", link)),
        &format!("print (step{size} seed)"),
    )
}
