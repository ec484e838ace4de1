//! `Eq` and `Ord`. Only like constructors with fields get a clause; all other pairs compare their tags.

use tenon_core::known;
use tenon_support::Name;
use tenon_syntax::ast::{Binding, Clause, Expr};

use super::subject::Subject;
use super::writer::Writer;

/// GHC writes `<` itself for types of up to this many constructors, which a NaN in a field shows.
const FEW_CONSTRUCTORS: usize = 6;

/// Up to this size `==` matches on constructors, so that after `x == K` the optimiser knows what `x` is.
const SMALL_ENUMERATION: usize = 4;

/// With more fields than this the comparisons are made from a list. In line, each would keep all later fields alive,
/// and the code would grow with the square of their number.
const WIDE: usize = 40;

pub(super) fn eq(subject: &Subject, writer: &mut Writer) -> Vec<Binding> {
    if subject.constructors.is_empty() {
        return vec![writer.function(known::equal(), |writer, [_, _]| writer.name(known::true_con()))];
    }
    if subject.is_enumeration() && subject.constructors.len() <= SMALL_ENUMERATION {
        let same =
            subject.constructors.iter().map(|constructor| (writer.pattern(constructor.name(), []), known::true_con()));
        let cases = same.chain([(writer.wildcard(), known::false_con())]);
        let clauses = cases.map(|(pattern, result)| Clause::new(vec![pattern.clone(), pattern], writer.name(result)));
        return vec![writer.method(known::equal(), clauses.collect())];
    }
    vec![pairwise(known::equal(), subject, writer, |writer, pairs| {
        let tests: Vec<_> = pairs.into_iter().map(|pair| writer.call(known::equal(), pair)).collect();
        if tests.len() > WIDE {
            return writer.call(known::all_true(), [writer.list(tests)]);
        }
        writer.chain(known::and(), tests, known::true_con())
    })]
}

pub(super) fn ord(subject: &Subject, writer: &mut Writer) -> Vec<Binding> {
    if subject.constructors.is_empty() {
        return vec![writer.function(known::compare(), |writer, [_, _]| writer.name(known::equal_con()))];
    }
    let mut methods = vec![lexicographic(known::compare(), [known::less_con(), known::greater_con()], subject, writer)];
    if subject.constructors.len() <= FEW_CONSTRUCTORS || subject.fields().next().is_none() {
        let less = |writer: &Writer, first, second| writer.call(known::less(), [first, second]);
        methods.extend([
            lexicographic(known::less(), [known::true_con(), known::false_con()], subject, writer),
            writer.function(known::greater(), |writer, [a, b]| less(writer, b, a)),
            writer.function(known::at_most(), |writer, [a, b]| writer.call(known::not(), [less(writer, b, a)])),
            writer.function(known::at_least(), |writer, [a, b]| writer.call(known::not(), [less(writer, a, b)])),
        ]);
    }
    methods
}

/// The method that gives one of `results` at the first field that is smaller or larger, and else asks the last field.
fn lexicographic(method: Name, results: [Name; 2], subject: &Subject, writer: &mut Writer) -> Binding {
    pairwise(method, subject, writer, |writer, mut pairs| {
        let last = writer.call(method, pairs.pop().expect("only constructors with fields have a clause"));
        let mut orders: Vec<_> = pairs.into_iter().map(|pair| writer.call(known::compare(), pair)).collect();
        if orders.len() > WIDE {
            orders = vec![writer.call(known::first_difference(), [writer.list(orders)])];
        }
        orders.into_iter().rfold(last, |rest, order| {
            let [smaller, larger] = results.map(|result| writer.name(result));
            let outcomes = [(known::less_con(), smaller), (known::equal_con(), rest), (known::greater_con(), larger)];
            writer.case(order, outcomes.map(|(con, body)| (writer.pattern(con, []), body)))
        })
    })
}

fn pairwise(
    method: Name,
    subject: &Subject,
    writer: &mut Writer,
    body: impl Fn(&Writer, Vec<[Expr; 2]>) -> Expr,
) -> Binding {
    let mut clauses = Vec::new();
    for constructor in subject.constructors.iter().filter(|constructor| !constructor.fields.is_empty()) {
        let [(left, firsts), (right, seconds)] = [(); 2].map(|()| writer.open_boxed(constructor));
        let pairs = firsts.into_iter().zip(seconds).map(Into::into).collect();
        clauses.push(Clause::new(vec![left, right], body(writer, pairs)));
    }
    if subject.constructors.len() > 1 || clauses.is_empty() {
        let (parameters, values) = writer.variables(2);
        clauses.push(Clause::new(parameters, writer.call(method, values.into_iter().map(|value| writer.tag(value)))));
    }
    writer.method(method, clauses)
}
