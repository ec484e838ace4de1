//! Runs LIR through the clean-ups and both back ends: hand-written text, and random programs beside an interpreter.
//!
//! `TENON_LIR_SEEDS=FIRST..LAST` picks other random programs, for a long run or to look at one.

mod generate;
mod interpret;
mod run;

use tenon_lir::Module;

use crate::interpret::Interpreter;
use crate::run::{BACK_ENDS, BackEnd, MEMORY_BYTES, prepare, run};

/// How many random programs go into one executable.
const BATCH: usize = 100;

#[test]
fn random_programs_agree_natively() {
    check_random(0..600, &[BackEnd::Native]);
}

#[test]
fn random_programs_agree_through_llvm() {
    check_random(1000..1040, &BACK_ENDS[1..]);
}

fn check_random(seeds: std::ops::Range<u64>, back_ends: &[BackEnd]) {
    let chosen = std::env::var("TENON_LIR_SEEDS").ok().map(|text| {
        let (first, last) = text.split_once("..").expect("TENON_LIR_SEEDS is FIRST..LAST");
        first.parse().unwrap()..last.parse().unwrap()
    });
    for seeds in chosen.unwrap_or(seeds).collect::<Vec<u64>>().chunks(BATCH) {
        let mut memory = [0; MEMORY_BYTES];
        fastrand::Rng::with_seed(0).fill(&mut memory[..MEMORY_BYTES - 16]);
        let mut module = Module::default();
        let tests: Vec<_> = seeds.iter().map(|&seed| generate::program(&mut module, seed)).collect();
        let interpret = |module: &Module| -> Vec<Vec<u8>> {
            let each = tests.iter().map(|test| {
                let mut interpreter = Interpreter { module, memory: memory.to_vec() };
                interpreter.call(test.index() as u64, vec![0]);
                interpreter.memory
            });
            each.collect()
        };
        let expected = interpret(&module);
        let compare = |stage: &str, found: Vec<Vec<u8>>| {
            let wrong = (0..seeds.len()).find(|&index| found.get(index) != Some(&expected[index]));
            assert_eq!(wrong.map(|index| seeds[index]), None, "this seed goes wrong in {stage}");
        };
        prepare(&mut module, &tests);
        compare("the clean-ups", interpret(&module));
        back_ends.iter().for_each(|&back_end| compare(&format!("{back_end:?}"), run(&module, back_end, &memory)));
    }
}

#[test]
fn the_text_form_reads_back() {
    let mut module = Module::default();
    let tests: Vec<_> = (0..20).map(|seed| generate::program(&mut module, seed)).collect();
    prepare(&mut module, &tests);
    let once = tenon_lir::parse(&module.to_string()).unwrap();
    let twice = tenon_lir::parse(&once.to_string()).unwrap();
    assert_eq!(once.to_string(), twice.to_string());
    assert_eq!(once.to_string().lines().count(), module.to_string().lines().count());
}

/// Runs `@test` on zeroed memory, and expects these words at its start.
fn check(text: &str, expected: &[i64]) {
    let mut module = tenon_lir::parse(text).unwrap();
    let test = module.symbols.intern("test");
    prepare(&mut module, &[test]);
    for back_end in BACK_ENDS {
        let memory = run(&module, back_end, &[0; MEMORY_BYTES]).concat();
        let words: Vec<i64> =
            memory.as_chunks().0.iter().take(expected.len()).map(|&it| i64::from_le_bytes(it)).collect();
        assert_eq!(words, expected, "{back_end:?}");
    }
}

#[test]
fn tail_calls_of_different_arities_do_not_grow_the_stack() {
    let text = "
        function @test { b0(memory: i64): tail_call @narrow(memory, 50000000) }
        function @narrow { b0(memory: i64, n: i64):
            call_c @labs(n) -> (same: i64)
            branch same, b1, b2
          b1: tail_call @wide(memory, f32(1.5), same, 2, 3, f64(2.0), 4, 5, 6, 7, 8, 1)
          b2: store i64 any[memory], 42 return () }
        function @wide { b0(memory: i64, x: f32, n: i64, a: i64, b: i64, y: f64, c: i64, d: i64, e: i64, f: i64,
                            g: i64, step: i64):
            next = sub n, step
            tail_call @narrow(memory, next) }";
    check(text, &[42]);
}

#[test]
fn a_prefix_ends_at_the_aligned_entry() {
    let text = r#"
        data @table align 8 writable (7, @"odd name+"+3)
        function @"odd name+" align 64 prefix (11, @table+8, 13) { b0: return (5) }
        function @rare align 8 cold prefix (17) { b0: tail_call @"odd name+"() }
        function @test { b0(memory: i64):
            tagged = load i64 any[@table, 8]
            code = sub tagged, 3
            low = and code, 63
            first = load i64 any[code, -24]
            link = load i64 any[code, -16]
            again = load i64 any[link, -8]
            other = load i64 any[@rare, -8]
            call @rare() -> (result: i64)
            store i64 any[memory], low
            store i64 any[memory, 8], first
            store i64 any[memory, 16], again
            store i64 any[memory, 24], other
            store i64 any[memory, 32], result
            return () }"#;
    check(text, &[0, 11, 7, 17, 5]);
}

#[test]
fn c_functions_may_be_variadic_or_called_through_their_address() {
    let text = r#"
        data @format align 1 ("%.1f|%ld\x00")
        data @function align 8 writable (@floor)
        function @test { b0(memory: i64):
            floor = load i64 any[@function]
            call_c floor(f64(2.75)) -> (whole: f64)
            call_c @sprintf(memory, @format, whole, 123)
            return () }"#;
    check(text, &[i64::from_le_bytes(*b"2.0|123\0")]);
}

#[test]
fn division_by_constants_is_exact_at_the_edges() {
    let divisors = (2..24).chain([641, 1 << 32, 1_000_000_007, i64::MAX - 1, i64::MAX]).flat_map(|it: i64| [it, -it]);
    let mut text = String::from("function @test { b0(memory: i64): \n");
    let mut checks = String::new();
    for (index, divisor) in divisors.chain([i64::MIN]).enumerate() {
        let near = |centre: i64| [centre.wrapping_sub(1), centre, centre.wrapping_add(1)];
        let multiples = [i64::MAX / divisor * divisor, (u64::MAX / divisor as u64 * divisor as u64) as i64];
        for dividend in [0, divisor, i64::MIN].into_iter().chain(multiples).flat_map(near) {
            text += &format!("call @by{index}(memory, {dividend}, {divisor})\n");
        }
        checks +=
            &format!("function @by{index} {{ b0(memory: i64, x: i64, divisor: i64): wrong = load i64 any[memory]\n");
        for op in ["sdiv", "udiv", "srem", "urem"] {
            checks +=
                &format!("a = {op} x, {divisor} b = {op} x, divisor differ = ne a, b wrong = add wrong, differ\n");
        }
        checks += "store i64 any[memory], wrong store i64 any[memory, 8], 1 return () }\n";
    }
    check(&format!("{text} return () }}\n{checks}"), &[0, 1]);
}
