//! `Data`.

use tenon_core::known;
use tenon_syntax::ast::{Binding, Literal, Pattern, PatternKind};

use super::subject::Subject;
use super::writer::Writer;

pub(super) fn data(subject: &Subject, writer: &mut Writer) -> Vec<Binding> {
    let constructors = &subject.constructors;
    let mut methods = vec![
        writer.function(known::gfoldl(), |writer, [step, start, value]| {
            writer.by_constructor(value, constructors, |writer, tag, fields| {
                let start = start.clone().apply([writer.name(constructors[tag].name())]);
                fields.into_iter().fold(start, |so_far, field| step.clone().apply([so_far, field]))
            })
        }),
        writer.function(known::gunfold(), |writer, [step, start, description]| {
            let alternatives = constructors.iter().zip(1..).map(|(constructor, index)| {
                let literal = PatternKind::Literal { literal: Literal::PrimInt(index), negated: false };
                let start = start.clone().apply([writer.name(constructor.name())]);
                let built = constructor.fields.iter().fold(start, |so_far, _| step.clone().apply([so_far]));
                let is_last = index as usize == constructors.len();
                (
                    if is_last {
                        writer.wildcard()
                    } else {
                        writer.pattern(known::int_con(), [Pattern::new(literal, writer.span)])
                    },
                    built,
                )
            });
            writer.case(writer.call(known::constructor_index(), [description]), alternatives)
        }),
        writer.function(known::to_constr(), |writer, [value]| {
            let data_type = writer.call(known::data_type_of(), [value.clone()]);
            writer.call(known::constructor_at(), [data_type, writer.tag(value)])
        }),
        writer.function(known::data_type_of(), |writer, []| {
            let described = constructors.iter().map(|constructor| {
                let name = constructor.name().text();
                let labels = writer.list(constructor.labels().map(|label| writer.string(label.as_str())));
                let is_infix = if name.is_operator() { known::true_con() } else { known::false_con() };
                writer.tuple([writer.string(name.as_str()), labels, writer.name(is_infix)])
            });
            writer.call(known::described_type(), [writer.string(subject.name.as_str()), writer.list(described)])
        }),
    ];
    let cast = match subject.arguments.len() {
        1 => Some((known::data_cast1(), known::gcast1())),
        2 => Some((known::data_cast2(), known::gcast2())),
        _ => None,
    };
    if let Some((method, cast)) = cast.filter(|_| subject.has_only_plain_parameters()) {
        methods.push(writer.function(method, |writer, [function]| writer.call(cast, [function])));
    }
    methods
}
