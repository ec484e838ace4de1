//! `Enum`, `Bounded` and `Ix`. An enumeration works on its tags, so its code does not grow with its constructors.

use tenon_core::known;
use tenon_syntax::ast::{Binding, Clause, Expr, ExprKind, Pattern, Statement};

use super::subject::Subject;
use super::writer::Writer;

pub(super) fn enumeration(subject: &Subject, writer: &mut Writer) -> Vec<Binding> {
    let (name, last) = (writer.string(subject.name.as_str()), writer.int(subject.last_tag()));
    let checked = |writer: &mut Writer, check, tag| {
        writer.untag().apply([writer.call(check, [writer.name(known::error()), name.clone(), last.clone(), tag])])
    };
    vec![
        writer.function(known::from_enum(), |writer, [value]| writer.tag(value)),
        writer.function(known::to_enum(), |writer, [tag]| checked(writer, known::checked_tag(), tag)),
        writer.function(known::succ(), |writer, [value]| checked(writer, known::next_tag(), writer.tag(value))),
        writer.function(known::pred(), |writer, [value]| checked(writer, known::previous_tag(), writer.tag(value))),
        writer.function(known::enum_from(), |writer, [first]| {
            untag_all(writer, writer.call(known::enum_from_to(), [writer.tag(first), last.clone()]))
        }),
        writer.function(known::enum_from_then(), |writer, values: [Expr; 2]| {
            let [first, second] = values.map(|value| writer.tag(value));
            let limit = writer.call(known::limit_tag(), [last.clone(), first.clone(), second.clone()]);
            untag_all(writer, writer.call(known::enum_from_then_to(), [first, second, limit]))
        }),
    ]
}

fn untag_all(writer: &mut Writer, tags: Expr) -> Expr {
    let untag = writer.untag();
    writer.call(known::map(), [untag, tags])
}

pub(super) fn bounded(subject: &Subject, writer: &mut Writer) -> Vec<Binding> {
    let bounds = [(known::min_bound(), 0), (known::max_bound(), subject.last_tag())].map(|(method, tag)| {
        let constructor = &subject.constructors[tag];
        writer.function(method, |writer, []| {
            writer.call(constructor.name(), constructor.fields.iter().map(|_| writer.name(method)))
        })
    });
    bounds.into()
}

pub(super) fn ix(subject: &Subject, writer: &mut Writer) -> Vec<Binding> {
    // An enumeration is like a product of one component, its tag.
    let components = |writer: &mut Writer| match subject.is_enumeration() {
        true => {
            let (pattern, value) = writer.variable();
            (pattern, vec![writer.tag(value)])
        }
        false => writer.open(&subject.constructors[0]),
    };
    let bounds = |writer: &mut Writer| -> (Pattern, Vec<Expr>) {
        let ((lower, lows), (upper, highs)) = (components(writer), components(writer));
        (
            writer.tuple_pattern([lower, upper]),
            lows.into_iter().zip(highs).map(|pair| writer.tuple(<[_; 2]>::from(pair))).collect(),
        )
    };
    let of_index = |writer: &mut Writer, method, body: &dyn Fn(&Writer, Vec<[Expr; 2]>) -> Expr| {
        let ((whole, ranges), (index, parts)) = (bounds(writer), components(writer));
        let body = body(writer, ranges.into_iter().zip(parts).map(Into::into).collect());
        writer.method(method, vec![Clause::new(vec![whole, index], body)])
    };

    let (whole, ranges) = bounds(writer);
    let (elements, parts) = writer.variables(ranges.len());
    let build = if subject.is_enumeration() { writer.untag() } else { writer.name(subject.constructors[0].name()) };
    let generator = |(element, range)| Statement::Bind(element, writer.call(known::range(), [range]));
    let all = ExprKind::Comprehension(
        Box::new(build.apply(parts)),
        elements.into_iter().zip(ranges).map(generator).collect(),
    );
    vec![
        writer.method(known::range(), vec![Clause::new(vec![whole], writer.expr(all))]),
        of_index(writer, known::in_range(), &|writer, pairs| {
            let tests = pairs.into_iter().map(|pair| writer.call(known::in_range(), pair)).collect();
            writer.chain(known::and(), tests, known::true_con())
        }),
        of_index(writer, known::unsafe_index(), &|writer, pairs| {
            pairs.into_iter().fold(writer.int(0), |outer, pair| {
                let size = writer.call(known::unsafe_range_size(), [pair[0].clone()]);
                writer.call(known::nested_index(), [outer, size, writer.call(known::unsafe_index(), pair)])
            })
        }),
    ]
}
