//! `Show` and `Read`. Punctuation is left to the library, so a constructor costs one call and one more for each field.

use tenon_core::known;
use tenon_support::Symbol;
use tenon_syntax::ast::{Binding, ConstructorStyle, Expr};

use super::subject::{Alternative, Subject};
use super::writer::{Writer, box_of};

const ARGUMENT_PRECEDENCE: usize = 11;

pub(super) fn show(subject: &Subject, writer: &mut Writer) -> Vec<Binding> {
    vec![writer.function(known::shows_prec(), |writer, [precedence, value]| {
        let alternative = |constructor| {
            let (pattern, fields) = writer.open_boxed(constructor);
            (pattern, show_constructor(writer, constructor, precedence.clone(), fields))
        };
        let alternatives: Vec<_> = subject.constructors.iter().map(alternative).collect();
        writer.case(value, alternatives)
    })]
}

fn show_constructor(writer: &Writer, constructor: &Alternative, outer: Expr, fields: Vec<Expr>) -> Expr {
    let name = constructor.name().text();
    let shown = |precedence| {
        fields.iter().cloned().zip(&constructor.fields).map(move |(field, &ty)| {
            let shows = |precedence| writer.call(known::shows_prec(), [writer.int(precedence), field]);
            match box_of(ty) {
                Some(primitive) => writer.call(known::shows_unboxed(), [shows(0), writer.string(primitive.suffix)]),
                None => shows(precedence),
            }
        })
    };
    match constructor.declared.style {
        _ if fields.is_empty() => writer.call(known::shows_name(), [writer.string(&in_prefix_position(name))]),
        ConstructorStyle::Prefix => {
            let arguments = writer.list(shown(ARGUMENT_PRECEDENCE));
            writer.call(known::shows_prefix(), [outer, writer.string(&in_prefix_position(name)), arguments])
        }
        ConstructorStyle::Record => {
            let labels = writer.list(constructor.labels().map(|label| writer.string(&in_prefix_position(label))));
            writer.call(
                known::shows_record(),
                [outer, writer.string(&in_prefix_position(name)), labels, writer.list(shown(0))],
            )
        }
        ConstructorStyle::Infix => {
            let operator = writer.string(&if name.is_operator() { format!(" {name} ") } else { format!(" `{name}` ") });
            let own = precedence_of(constructor);
            writer.call(known::shows_infix(), [outer, writer.int(own), operator].into_iter().chain(shown(own + 1)))
        }
    }
}

pub(super) fn read(subject: &Subject, writer: &mut Writer) -> Vec<Binding> {
    let alternatives =
        writer.list(subject.constructors.iter().map(|constructor| read_constructor(writer, constructor)));
    vec![
        writer.function(known::read_prec(), |writer, []| writer.call(known::read_alternatives(), [alternatives])),
        writer.function(known::read_list(), |writer, []| writer.name(known::read_list_default())),
        writer.function(known::read_list_prec(), |writer, []| writer.name(known::read_list_prec_default())),
    ]
}

fn read_constructor(writer: &Writer, constructor: &Alternative) -> Expr {
    let named = [writer.string(constructor.name().as_str()), writer.name(constructor.name())];
    match constructor.declared.style {
        _ if constructor.fields.is_empty() => writer.call(known::read_name(), named),
        ConstructorStyle::Prefix => {
            let start = writer.call(known::read_name(), named);
            let whole =
                constructor.fields.iter().fold(start, |so_far, _| writer.call(known::read_argument(), [so_far]));
            writer.call(known::read_prefix(), [whole])
        }
        ConstructorStyle::Record => {
            let start = writer.call(known::read_name(), named);
            let whole = constructor.labels().enumerate().fold(start, |so_far, (position, label)| {
                let before = writer.string(if position == 0 { "{" } else { "," });
                writer.call(known::read_labelled(), [so_far, before, writer.string(label.as_str())])
            });
            writer.call(known::read_record(), [whole])
        }
        ConstructorStyle::Infix => {
            writer.call(known::read_infix(), [writer.int(precedence_of(constructor))]).apply(named)
        }
    }
}

fn precedence_of(constructor: &Alternative) -> usize {
    constructor.declared.fixity.precedence.unsigned_abs().into()
}

fn in_prefix_position(name: Symbol) -> String {
    if name.is_operator() { format!("({name})") } else { name.to_string() }
}
