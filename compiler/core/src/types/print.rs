//! Types in source syntax.

use std::fmt::{self, Display, Formatter};

use tenon_support::Name;

use super::{TyVar, Type, TypeList, TypeLiteral, TypeNode};
use crate::builtin::{self, TupleKind};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Context {
    Top,
    Operand,
    Argument,
}

struct Shown(Type, Context);

impl Type {
    /// The type as it is written after a function, in parentheses where it needs them.
    pub fn as_argument(self) -> impl Display {
        Shown(self, Context::Argument)
    }
}

impl Display for Type {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Shown(*self, Context::Top).fmt(out)
    }
}

impl Display for Shown {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Shown(ty, context) = *self;
        let operand = |ty| Shown(ty, Context::Operand);
        match *ty.node() {
            TypeNode::Fun(..) | TypeNode::Qual(..) | TypeNode::Forall(..) if context > Context::Top => {
                write!(out, "({ty})")
            }
            TypeNode::App(..) if context == Context::Argument => write!(out, "({ty})"),
            TypeNode::Con(name, args) | TypeNode::Family(name, args) | TypeNode::Alias(name, args, _) => {
                application(out, name, &args, context)
            }
            TypeNode::App(function, argument) => write!(out, "{} {}", operand(function), argument.as_argument()),
            TypeNode::Fun(argument, result) => write!(out, "{} -> {result}", operand(argument)),
            TypeNode::Qual(constraint, body) => write!(out, "{} => {body}", operand(constraint)),
            TypeNode::Forall(..) => {
                let (vars, body) = ty.skolemise();
                write!(out, "forall")?;
                vars.iter().try_for_each(|var| write!(out, " {}", var.name()))?;
                write!(out, ". {body}")
            }
            TypeNode::Var(var) => write!(out, "{}", var.name()),
            TypeNode::Bound(index) => write!(out, "^{index}"),
            TypeNode::Literal(TypeLiteral::Natural(digits)) => write!(out, "{digits}"),
            TypeNode::Literal(TypeLiteral::Symbol(text)) => write!(out, "{:?}", text.as_str()),
            TypeNode::Literal(TypeLiteral::Char(code)) => write!(out, "{:?}", char::from_u32(code).unwrap_or_default()),
            TypeNode::Meta(id) => write!(out, "t{}", id.0),
            TypeNode::Any => write!(out, "Any"),
        }
    }
}

fn application(out: &mut Formatter, name: Name, args: &[Type], context: Context) -> fmt::Result {
    let separated = |separator| args.iter().map(Type::to_string).collect::<Vec<_>>().join(separator);
    match (builtin::as_tuple(name), args) {
        (Some((kind, arity)), [_, ..]) if arity == args.len() => match kind {
            TupleKind::Boxed | TupleKind::Constraint => write!(out, "({})", separated(", ")),
            TupleKind::Unboxed => write!(out, "(# {} #)", separated(", ")),
            TupleKind::UnboxedSum => write!(out, "(# {} #)", separated(" | ")),
        },
        (_, [element]) if name == builtin::list() => write!(out, "[{element}]"),
        (_, [_, _]) if name.text().is_operator() && context > Context::Top => {
            write!(out, "(")?;
            application(out, name, args, Context::Top)?;
            write!(out, ")")
        }
        (_, [left, right]) if name.text().is_operator() => {
            write!(out, "{} {name} {}", Shown(*left, Context::Operand), Shown(*right, Context::Operand))
        }
        _ => {
            let (open, close) = if context == Context::Argument && !args.is_empty() { ("(", ")") } else { ("", "") };
            if name.text().is_operator() { write!(out, "{open}({name})") } else { write!(out, "{open}{name}") }?;
            args.iter().try_for_each(|arg| write!(out, " {}", arg.as_argument()))?;
            write!(out, "{close}")
        }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Display::fmt(self, out)
    }
}

impl fmt::Debug for TypeList {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.as_slice(), out)
    }
}

impl fmt::Debug for TyVar {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Display::fmt(&self.name(), out)
    }
}
