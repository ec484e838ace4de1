//! Source text in, verdict out. What accepted programs mean is tested by running them, in `testsuite`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tenon_support::FileId;
use tenon_syntax::{Extensions, Included, MAX_NESTING, decode, file_options, parse, parse_header, preprocess, unlit};

fn register(source: &str) -> FileId {
    FileId::register("T.hs".into(), source.into())
}

fn errors(source: &str) -> Vec<String> {
    let file = register(source);
    let extensions = Extensions::from_names(file_options(source, file).languages.iter().map(|name| name.0.as_str()));
    let errors = parse(source, file, extensions).err().unwrap_or_default();
    errors.iter().map(|error| format!("{}: {}", error.span, error.message)).collect()
}

#[test]
fn blocks_end_where_their_item_cannot_go_on() {
    for source in [
        "f = (let a = 1; b = 2 in a, case x of y -> y)",
        "f = do\n  a\n  b\n  where a = 1",
        "f = do\n  if a\n  then b\n  else c",
        "f x = case x of\n  -1 -> a\n  -2 -> b",
        "f = R { a = do b\n, c = 1 }",
        "data T where\n  A :: T\n  deriving Eq",
        "f = do\r\n\ta\r\n        b\r\n",
    ] {
        assert_eq!(errors(source), [""; 0], "{source}");
    }
}

#[test]
fn each_faulty_declaration_is_reported() {
    expect_test::expect![[r#"
        [
            "T.hs:2:1: parse error: expected `)`, found `g`, which is not indented enough to continue the line before",
            "T.hs:3:1-7: parse error: expected a declaration, found an expression",
            "T.hs:4:10: parse error: expected a constructor with its fields",
            "T.hs:5:16: parse error: expected `else`, found the end of the file",
        ]
    "#]]
    .assert_debug_eq(&errors("f = (1\ng = 2\nh x y z\ndata T = a\ni = if a then b"));
}

#[test]
fn only_a_comment_may_hold_bytes_that_are_not_utf8() {
    assert_eq!(errors(&decode(b"\xef\xbb\xbf-- caf\xe9\rf = 1\rg = 2")), [""; 0]);
    let in_string = errors(&decode(b"f = \"caf\xe9\""));
    assert_eq!(in_string, ["T.hs:1:9: this is not valid UTF-8; save the file in that encoding"]);
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let source = format!("f = {}", "(".repeat(MAX_NESTING as usize + 1));
    let parser = std::thread::Builder::new().stack_size(1 << 30).spawn(move || errors(&source));
    assert_eq!(parser.unwrap().join().unwrap(), ["T.hs:1:25004: code may nest at most 25000 deep"]);
}

#[test]
fn the_header_is_read_without_the_rest() {
    let source = "module M (f) where\nimport A\nimport qualified B.C as D\nf = \"never closed";
    let header = parse_header(source, register(source), Extensions::default()).unwrap();
    let imports: Vec<_> = header.imports.iter().map(|import| import.module.as_str()).collect();
    assert_eq!(imports, ["A", "B.C", "Prelude"]);
}

#[test]
fn literate_source_keeps_its_lines_and_columns() {
    let source = "# Title\n> a\n\\begin{code}\nb\n\\end{code}\n";
    assert_eq!(unlit(source, register(source)).unwrap(), "\n  a\n\nb\n\n");
}

fn preprocessed(source: &str) -> Result<String, String> {
    let find =
        |name: &str, _: &_| Some(Included { path: name.into(), text: format!("#include <{name}>"), is_system: false });
    preprocess(register(source), "#define ONE 1", &find).map_err(|error| error.message)
}

#[test]
fn the_preprocessor_keeps_line_numbers() {
    let source = "#define PAIR(a, b) (a,\\\nb)\n#if ONE > 1\nx\n#else\nPAIR(ONE,\n2) \"ONE\"\n#endif\n__LINE__";
    assert_eq!(preprocessed(source).unwrap(), "\n\n\n\n\n(1, 2) \"ONE\"\n\n\n9\n");
}

#[test]
fn the_preprocessor_stops_at_endless_input() {
    assert_eq!(preprocessed("#define A A B\nA").unwrap(), "\nA B\n");
    assert_eq!(preprocessed("#define F(x) F(x)\nF(1)").unwrap_err(), "the macro `F` expands more than 200 deep");
    assert!(preprocessed("#include <self.h>").unwrap_err().ends_with("`#include` may nest at most 200 deep"));
}

const PIECES: &str = "f x M.y C 1 2.5e 0x ' 'a' \" \\ ( ) [ ] { } (# #) , ; ` = | -> <- :: => .. @ ! ~ - + : . _ é let in \
    do case of if then else where data type class instance deriving import module forall pattern {-# #-} {- -} RULES \
    INLINE \n \n\t #if #define #endif /* */";

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_a_tree_or_an_error(
        pieces in prop::collection::vec((prop::sample::select(PIECES.split(' ').collect::<Vec<_>>()), " ?"), 0..12)
    ) {
        let source: String = pieces.iter().flat_map(|(piece, space)| [*piece, space]).collect();
        let extensions = Extensions::from_names(["MagicHash", "UnboxedTuples", "PatternSynonyms"].into_iter());
        let text = preprocessed(&source).unwrap_or(source);
        prop_assert!(parse(&text, register(&text), extensions).err().is_none_or(|errors| !errors.is_empty()));
    }
}
