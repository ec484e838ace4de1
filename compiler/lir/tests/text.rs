//! The verifier and the clean-ups, with text in and text out.

use expect_test::{Expect, expect};

fn check_cleaned(text: &str, expected: Expect) {
    let mut module = tenon_lir::parse(text).unwrap();
    tenon_lir::verify(&module).unwrap();
    tenon_lir::clean_up(&mut module);
    tenon_lir::verify(&module).unwrap();
    // Reading the text back numbers the values in order.
    expected.assert_eq(&tenon_lir::parse(&module.to_string()).unwrap().to_string());
}

fn check_rejected(text: &str, expected: &str) {
    let fault = tenon_lir::parse(text).and_then(|module| tenon_lir::verify(&module)).unwrap_err();
    assert_eq!(fault.lines().next(), Some(expected));
}

#[test]
fn the_verifier_names_each_fault() {
    check_rejected(
        "function @f { b0(x: f64): y = add x, 1 return (y) }",
        "b0: instruction 0: the operands have the wrong types",
    );
    check_rejected("function @f { b0: jump b1(1) b1: return () }", "b0: b1 takes 0 arguments, not 1");
    check_rejected("function @f { b0: jump b0 }", "b0 cannot be jumped to");
    check_rejected("function @f { b0: return (1, 2, 3, 4) }", "b0: too many results");
    check_rejected("function @f { b0: return () } data @f align 8 ()", "f is defined twice");
    check_rejected(
        "function @f { b0(x: i64): switch x (1: b1, 1: b1) else b1 b1: return () }",
        "b0: a switch repeats a key",
    );
    check_rejected(
        "function @f { b0(x: i64): branch x, b1, b2 b1: y = neg x jump b2 b2: return (y) }",
        "b2: v1 is used where it is not defined",
    );
}

#[test]
fn the_parser_names_the_line_of_a_fault() {
    check_rejected("function @f {\nb0(x: i64):\n  y = frobnicate x, x\n", "line 3: `frobnicate` is not an operation");
}

#[test]
fn a_self_call_becomes_a_loop_without_its_fixed_parameters() {
    check_cleaned(
        "function @sum { b0(limit: i64, i: i64, total: i64):
           done = gt i, limit
           branch done, b1, b2
         b1: return (total)
         b2: next = add i, 1  more = add total, i  tail_call @sum(limit, next, more) }",
        expect![[r#"

            function @sum {
            b0(v0: i64, v1: i64, v2: i64):
              jump b1(v1, v2)
            b1(v3: i64, v4: i64):
              v5 = gt v3, v0
              branch v5, b2, b3
            b2:
              return (v4)
            b3:
              v6 = add v4, v3
              v8 = add v3, 1
              jump b1(v8, v6)
            }
        "#]],
    );
}

#[test]
fn a_store_is_forwarded_past_another_class_but_not_past_a_call() {
    check_cleaned(
        "function @f { b0(stack: i64, object: i64, x: i64):
           top = add stack, 8
           store i64 shadow[top], x
           store i64 field[object], 0
           before = load i64 shadow[stack, 8]
           call @g(before)
           after = load i64 shadow[top]
           store i64 shadow[stack, 8], after
           return (after) }",
        expect![[r#"

            function @f {
            b0(v0: i64, v1: i64, v2: i64):
              store i64 shadow[v0, 8], v2
              store i64 field[v1], 0
              call @g(v2)
              v5 = load i64 shadow[v0, 8]
              return (v5)
            }
        "#]],
    );
}

#[test]
fn a_repeated_test_is_decided_and_a_small_diamond_selects() {
    check_cleaned(
        "function @f { b0(i: i64, size: i64):
           inside = ult i, size
           branch inside, b1, b2
         b1: outside = ule size, i  branch outside, b2, b3
         b2: call @fail() unreachable
         b3: small = lt i, 10  branch small, b4(i), b4(10)
         b4(least: i64): return (least) }",
        expect![[r#"

            function @f {
            b0(v0: i64, v1: i64):
              v2 = ult v0, v1
              branch v2, b1, b2
            b1:
              v4 = lt v0, 10
              v5 = select v4, v0, 10
              return (v5)
            b2:
              call @fail()
              unreachable
            }
        "#]],
    );
}

#[test]
fn a_slice_is_located_before_the_loop_and_a_field_is_loaded_where_it_is_used() {
    check_cleaned(
        "function @f { b0(array: i64, offset: i64, count: i64):
           spare = load i64 field[array]
           branch count, b1(0), b2
         b1(i: i64):
           place = add offset, i
           store i64 payload[array + place * 8, 16], i
           next = add i, 1
           more = lt next, count
           branch more, b1(next), b3
         b2: return (spare)
         b3: return (0) }",
        expect![[r#"

            function @f {
            b0(v0: i64, v1: i64, v2: i64):
              branch v2, b1, b5
            b1:
              v4 = shl v1, 3
              v5 = add v4, v0
              jump b2(0)
            b2(v7: i64):
              store i64 payload[v5 + v7 * 8, 16], v7
              v9 = add v7, 1
              v10 = lt v9, v2
              branch v10, b3, b4
            b3:
              jump b2(v9)
            b4:
              return (0)
            b5:
              v11 = load i64 field[v0]
              return (v11)
            }
        "#]],
    );
}

#[test]
fn div_and_mod_by_a_power_of_two_are_a_shift_and_a_mask() {
    check_cleaned(
        "function @f { b0(x: i64):
           quotient = sdiv x, 8  product = mul quotient, 8  remainder = sub x, product
           sign = sar remainder, 63  correction = and 8, sign
           div = add quotient, sign  mod = add remainder, correction
           return (div, mod) }",
        expect![[r#"

            function @f {
            b0(v0: i64):
              v2 = sar v0, 3
              v4 = and v0, 7
              return (v2, v4)
            }
        "#]],
    );
}
