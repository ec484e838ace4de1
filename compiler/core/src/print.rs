//! Core as text, for dumps and tests. Variables are numbered in order of appearance, so the text is stable.

use std::fmt::{self, Debug, Display, Formatter};

use tenon_support::{FxHashMap, Symbol};

use crate::{Alt, Binding, Bytes, Expr, Integral, Lambda, Literal, Operation, Pattern, Rule, TypeList, Var};

struct Printer<'a, 'b> {
    out: &'a mut Formatter<'b>,
    indent: usize,
    /// Whether to show types: the `{:#}` format.
    typed: bool,
    numbers: FxHashMap<u32, usize>,
    counts: FxHashMap<Symbol, usize>,
}

impl<'a, 'b> Printer<'a, 'b> {
    fn new(out: &'a mut Formatter<'b>) -> Self {
        Self { typed: out.alternate(), out, indent: 0, numbers: FxHashMap::default(), counts: FxHashMap::default() }
    }

    fn newline(&mut self) -> fmt::Result {
        write!(self.out, "\n{:1$}", "", self.indent)
    }

    fn var(&mut self, var: &Var) -> fmt::Result {
        let counts = &mut self.counts;
        match *self
            .numbers
            .entry(var.id)
            .or_insert_with(|| *counts.entry(var.name).and_modify(|count| *count += 1).or_default())
        {
            0 => write!(self.out, "{}", var.name),
            number => write!(self.out, "{}_{number}", var.name),
        }
    }

    fn binders(&mut self, vars: &[Var]) -> fmt::Result {
        vars.iter().try_for_each(|var| {
            write!(self.out, " {}{}", if self.typed { "(" } else { "" }, if var.evaluated { "!" } else { "" })?;
            self.var(var)?;
            if self.typed { write!(self.out, " : {})", var.ty) } else { Ok(()) }
        })
    }

    fn params(&mut self, lambda: &Lambda) -> fmt::Result {
        if self.typed {
            lambda.type_params.iter().try_for_each(|var| write!(self.out, " @{var:?}"))?;
        }
        self.binders(&lambda.params)
    }

    /// Prints a term after `=` or `->`: on the same line where it is simple.
    fn nested(&mut self, expr: &Expr) -> fmt::Result {
        self.indent += 2;
        match expr.erased() {
            Expr::Let(_) | Expr::LetRec(..) | Expr::Join(..) | Expr::Case(_) => self.newline()?,
            _ => write!(self.out, " ")?,
        }
        self.expr(expr)?;
        self.indent -= 2;
        Ok(())
    }

    fn atom(&mut self, expr: &Expr) -> fmt::Result {
        if expr.is_atom() && (!self.typed || matches!(expr, Expr::Var(_) | Expr::Global(..) | Expr::Lit(_))) {
            return self.expr(expr);
        }
        write!(self.out, "(")?;
        self.indent += 2;
        self.expr(expr)?;
        self.indent -= 2;
        write!(self.out, ")")
    }

    fn arguments(&mut self, types: TypeList, args: &[Expr]) -> fmt::Result {
        if self.typed {
            types.iter().try_for_each(|ty| write!(self.out, " @{}", ty.as_argument()))?;
        }
        args.iter().try_for_each(|arg| write!(self.out, " ").and_then(|()| self.atom(arg)))
    }

    fn definition(&mut self, keyword: &str, var: &Var, value: &Expr) -> fmt::Result {
        write!(self.out, "{keyword}")?;
        self.binders(&[*var])?;
        write!(self.out, " =")?;
        self.nested(value)?;
        self.newline()
    }

    fn pattern(&mut self, alt: &Alt) -> fmt::Result {
        match alt.pattern {
            Pattern::Con(con) => write!(self.out, "{con:?}"),
            Pattern::Int(value) => write!(self.out, "{value}"),
            Pattern::Default => write!(self.out, "_"),
        }?;
        self.binders(&alt.fields)?;
        write!(self.out, " ->")
    }

    fn expr(&mut self, expr: &Expr) -> fmt::Result {
        match if self.typed { expr } else { expr.erased() } {
            Expr::Var(var) => self.var(var),
            Expr::Global(name, _) => write!(self.out, "{name:?}"),
            Expr::Lit(literal) => write!(self.out, "{literal}"),
            Expr::App(function, types, args) => self.atom(function).and_then(|()| self.arguments(*types, args)),
            Expr::Lam(lambda) => {
                write!(self.out, "\\")?;
                self.params(lambda)?;
                write!(self.out, " ->")?;
                self.nested(&lambda.body)
            }
            Expr::Con(con, types, args) => write!(self.out, "{con:?}").and_then(|()| self.arguments(*types, args)),
            Expr::Prim(operation, _, args) => {
                match operation {
                    Operation::Prim(op) => write!(self.out, "{}", op.row().name),
                    Operation::Foreign(call) => write!(self.out, "{call:?}"),
                }?;
                self.arguments(TypeList::empty(), args)
            }
            Expr::Let(binding) => {
                self.definition("let", &binding.var, &binding.value).and_then(|()| self.expr(&binding.body))
            }
            Expr::LetRec(bindings, body) => {
                for (index, (var, value)) in bindings.iter().enumerate() {
                    self.definition(if index == 0 { "letrec" } else { "and" }, var, value)?;
                }
                self.expr(body)
            }
            Expr::Join(points, recursive, body) => {
                for (index, point) in points.iter().enumerate() {
                    write!(
                        self.out,
                        "{} ",
                        if index > 0 {
                            "and"
                        } else if *recursive {
                            "joinrec"
                        } else {
                            "join"
                        }
                    )?;
                    self.var(&point.label)?;
                    self.params(&point.lambda)?;
                    write!(self.out, " =")?;
                    self.nested(&point.lambda.body)?;
                    self.newline()?;
                }
                self.expr(body)
            }
            Expr::Jump(label, types, args) => {
                write!(self.out, "jump ")?;
                self.var(label)?;
                self.arguments(*types, args)
            }
            Expr::Case(case) => {
                write!(self.out, "case ")?;
                self.indent += 4;
                self.expr(&case.scrutinee)?;
                self.indent -= 4;
                write!(self.out, " of")?;
                self.binders(&[case.binder])?;
                if let [only] = &case.alts[..] {
                    write!(self.out, " | ")?;
                    self.pattern(only)?;
                    return self.newline().and_then(|()| self.expr(&only.body));
                }
                case.alts.iter().try_for_each(|alt| {
                    self.newline()?;
                    write!(self.out, "| ")?;
                    self.pattern(alt)?;
                    self.nested(&alt.body)
                })
            }
        }
    }
}

/// The alternate format, `{:#}`, shows types.
impl Display for Expr {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Printer::new(out).expr(self)
    }
}

impl Display for Binding {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{0:?} : {1}\n{0:?} =", self.name, self.ty)?;
        Printer::new(out).nested(&self.body)
    }
}

impl Display for Rule {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{:?} forall", self.name.as_str())?;
        let mut printer = Printer::new(out);
        printer.binders(&self.params)?;
        write!(printer.out, ".")?;
        printer.nested(&self.lhs)?;
        write!(printer.out, " =")?;
        printer.nested(&self.rhs)
    }
}

impl Display for Literal {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match *self {
            Literal::Int(Integral::Int, value) => write!(out, "{value}#"),
            Literal::Int(Integral::Word | Integral::Addr, value) => write!(out, "{}##", value as u64),
            Literal::Int(Integral::Char, code) => write!(out, "{:?}#", char::from_u32(code as u32).unwrap_or_default()),
            Literal::Double(bits) => write!(out, "{:?}##", f64::from_bits(bits)),
            Literal::Float(bits) => write!(out, "{:?}#", f32::from_bits(bits)),
            Literal::Bytes(bytes) => write!(out, "{bytes:?}#"),
            Literal::Label(symbol) => write!(out, "&{symbol}"),
            Literal::Void => write!(out, "void#"),
        }
    }
}

impl Debug for Bytes {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "\"{}\"", self.as_slice().escape_ascii())
    }
}

impl Debug for Var {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}_{}", self.name, self.id)
    }
}

impl Debug for Expr {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Display::fmt(self, out)
    }
}
