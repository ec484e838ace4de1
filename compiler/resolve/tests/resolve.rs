//! A module in, its errors and warnings out. Each may import the small module `Lib`.

use expect_test::{Expect, expect};
use tenon_resolve::{Interface, Modules, Options, Resolved, Warnings, resolve_module};
use tenon_support::{Diagnostic, FileId, ModuleName};
use tenon_syntax::ast::Module;
use tenon_syntax::{Extensions, parse};

const LIB: &str = "module Lib (Shape (..), Sized (..), area, old, (+), (==)) where
infixl 6 +
infix 4 ==
data Shape = Circle { radius :: () } | Dot
class Sized a where size :: a -> ()
{-# DEPRECATED old \"use area\" #-}
(area, old, hidden, (+), (==)) = hidden";

struct Lib;

impl Modules for Lib {
    fn interface(&self, _: ModuleName) -> &'static Interface {
        Box::leak(Box::new(resolve(LIB, Warnings::default()).1.ok().unwrap().interface))
    }
}

fn resolve(source: &str, warnings: Warnings) -> (Module, Result<Resolved, Vec<Diagnostic>>) {
    let extensions = Extensions::from_names(["NoImplicitPrelude"].into_iter());
    let mut module = parse(source, FileId::register("T.hs".into(), source.into()), extensions).unwrap();
    let result = resolve_module(&mut module, &Lib, &Options { warnings, ..Options::default() });
    (module, result)
}

fn check(source: &str, expected: Expect) {
    let diagnostics = resolve(source, Warnings::selected(|_| true)).1.map_or_else(|errors| errors, |it| it.warnings);
    let line = |it: &Diagnostic| {
        [format!("{}: {}", it.span.start_position().line, it.message)].into_iter().chain(it.notes.clone())
    };
    expected
        .assert_eq(&diagnostics.iter().map(|it| line(it).collect::<Vec<_>>().join("; ") + "\n").collect::<String>());
}

#[test]
fn unknown_names_come_with_hints() {
    check(
        "import Lib (area)\nimport qualified Lib as L\nf = aera\ng = Dot\nh = M.area\ndata T = T b",
        expect![[r#"
        3: the variable `aera` is not in scope; did you mean `area`?
        4: the constructor `Dot` is not in scope; `Lib` exports it, but its import leaves it out
        5: the variable `M.area` is not in scope; it is imported as `Lib.area`
        6: the type variable `b` is not in scope
    "#]],
    );
}

#[test]
fn imports_name_what_is_exported() {
    check(
        "import Lib (hidden)\nimport Lib (Circle)\nimport Lib (Shape (Square))",
        expect![[r#"
        1: the module `Lib` does not export `hidden`
        2: the module `Lib` does not export `Circle`; it belongs to `Shape`: import `Shape(Circle)` or `Shape(..)`
        3: the module `Lib` does not export `Square` as part of `Shape`
    "#]],
    );
}

#[test]
fn hiding_a_type_with_parentheses_leaves_its_namesake() {
    check(
        "import Lib hiding (Dot (), Circle)\nf = (Dot, Circle)",
        expect![[r#"
        2: the constructor `Circle` is not in scope; `Lib` exports it, but its import leaves it out
    "#]],
    );
}

#[test]
fn clashes_are_errors_only_where_they_are_used() {
    check(
        "module M (module M, Lib.old) where\nimport Lib\narea = ()\nold = area",
        expect![[r#"
        1: two different things are exported as `old`
        4: `area` is ambiguous; it could be `Lib.area`, imported from `Lib`; qualify it, or hide one of them in its import
    "#]],
    );
}

#[test]
fn definitions_and_their_remarks_must_match() {
    check(
        "import Lib\nf x = x\ng :: ()\nf y y = y\ninstance Sized () where sise = ()\nh = Circle { size = () }",
        expect![[r#"
        3: the type signature for `g` has no definition beside it
        4: `f` has more than one definition
        4: `y` has more than one definition
        5: `sise` is not a method of the class `Sized`; did you mean `size`?
        6: the constructor `Circle` has no field `size`
    "#]],
    );
}

#[test]
fn operators_of_one_precedence_must_agree() {
    check(
        "import Lib\nf a = a == a == a\ng a = a + - a\nh a = (+ a == a)\nk a = a + a == - a + a",
        expect![[r#"
        2: `==` (infix 4) and `==` (infix 4) cannot be mixed without parentheses
        3: `+` (infixl 6) and prefix `-` (infixl 6) cannot be mixed without parentheses
        4: in a section, `+` (infixl 6) must bind less tightly than `==` (infix 4)
    "#]],
    );
}

#[test]
fn warnings_find_what_is_unused_shadowed_or_missing() {
    let source = "module M (f) where\nimport Lib (Shape (..), area, old)\nimport qualified Lib\n\
        f :: () -> ()\nf x = let loop y = loop old in \\x -> Circle {}\nspare = spare";
    check(
        source,
        expect![[r#"
        2: the import of `area` from `Lib` is redundant
        3: the import of `Lib` is redundant
        5: `x` is defined but not used
        5: `loop` is defined but not used
        5: `y` is defined but not used
        5: `old` is deprecated: use area
        5: this `x` shadows the one bound on line 5
        5: `x` is defined but not used
        5: this `Circle` has no value for `radius`
        6: the top-level `spare` has no type signature
        6: `spare` is defined but not used
    "#]],
    );
}

#[test]
fn deriving_uses_the_constructors() {
    check("module M (T) where\nimport Lib (Sized)\ndata T = A | B deriving Sized", expect![[""]]);
}

#[test]
fn a_pattern_binding_may_use_its_own_variables() {
    check("f :: ()\nf = let whole@(part, _) = (part, ()) in whole", expect![[""]]);
}

#[test]
fn a_signature_breaks_a_cycle_for_inference_only() {
    let (module, _) = resolve("c = a\na = b\nb :: ()\nb = a", Warnings::default());
    let mut order = Vec::new();
    for group in &module.bindings.groups {
        let parts = group.components.iter().map(|it| (it.recursive, it.bindings[0].binders[0].name.text.as_str()));
        order.push((group.recursive, parts.collect::<Vec<_>>()));
    }
    assert_eq!(order, [(true, vec![(false, "a"), (false, "b")]), (false, vec![(false, "c")])]);
}
