//! Rows of patterns to nested cases, column by column from the left.
//!
//! Neighbouring rows that test their first value in the same way form a block, which becomes one `case`. A block
//! that fails jumps to the next: see Note [Failure is a jump].

use std::collections::VecDeque;

use tenon_core::{Alt, Expr, Literal, Pattern as Tag, PrimOp, Type, Var, builtin};
use tenon_support::{FxHashSet, FxIndexMap, Name, symbol};
use tenon_syntax::ast;
use tenon_typecheck::Predicate;
use tenon_typecheck::typed::{self, BasicNumber, Constructor, ConstructorPattern, Pattern, View};

use super::{library, literal};
use crate::Desugarer;

/// Makes a row's right-hand side, given the label to jump to should its guards fail.
type Body<'t, D> = Box<dyn FnOnce(&mut D, Var) -> Expr + 't>;

pub(super) struct Row<'t, D> {
    /// Those that are left, with the next one last.
    patterns: Vec<&'t Pattern>,
    body: Body<'t, D>,
}

impl<'t, D> Row<'t, D> {
    pub(super) fn new(patterns: &'t [Pattern], body: impl FnOnce(&mut D, Var) -> Expr + 't) -> Self {
        Row { patterns: patterns.iter().rev().collect(), body: Box::new(body) }
    }

    pub(super) fn next_pattern(&self) -> Option<&'t Pattern> {
        self.patterns.last().copied()
    }

    /// Drops the next pattern, and puts these in its place.
    fn replace(mut self, patterns: impl DoubleEndedIterator<Item = &'t Pattern>) -> Self {
        self.patterns.pop();
        self.patterns.extend(patterns.rev());
        self
    }

    fn advance(self) -> Self {
        self.replace(std::iter::empty())
    }
}

/// What a row does with its next value.
#[derive(Clone, Copy)]
enum Test<'t> {
    Nothing,
    Force,
    Constructor(&'t ConstructorPattern),
    /// Compares a machine word, which may be the one field of a constructor.
    Word(Option<Name>, Literal),
    /// Applies a function, once for all the rows that name the same.
    View(&'t View),
    /// Anything else. The row is a block of its own.
    Other(&'t Pattern),
}

impl Desugarer<'_> {
    pub(super) fn rows(&mut self, values: &[Var], rows: Vec<Row<'_, Self>>, failure: Var) -> Expr {
        self.blocks(values, rows.into(), failure)
    }

    fn blocks(&mut self, values: &[Var], mut rows: VecDeque<Row<'_, Self>>, failure: Var) -> Expr {
        let block = match values.first() {
            None => rows.pop_front().map(|row| (Test::Nothing, row)).into_iter().collect(),
            Some(&value) => match self.test(&mut rows[0], value, false) {
                Test::Force => {
                    // The first row is always tried, so the value is evaluated for all of them.
                    for row in &mut rows {
                        self.test(row, value, true);
                    }
                    let body = self.blocks(values, rows, failure);
                    return self.switch(value, vec![Alt::default(body)]);
                }
                _ => self.take_block(&mut rows, value),
            },
        };
        if rows.is_empty() {
            return self.block(values, block, failure);
        }
        self.or_else(|this, next| this.block(values, block, next), |this| this.blocks(values, rows, failure))
    }

    fn take_block<'t>(&mut self, rows: &mut VecDeque<Row<'t, Self>>, value: Var) -> Vec<(Test<'t>, Row<'t, Self>)> {
        let mut block: Vec<(Test<'t>, Row<'t, Self>)> = Vec::new();
        // Each row has its own names for existential types, so two cannot share an alternative that binds some.
        let mut existential = FxHashSet::default();
        while let Some(row) = rows.front_mut() {
            let test = self.test(row, value, false);
            let fresh = match test {
                Test::Constructor(pattern) if !pattern.bound.variables.is_empty() => {
                    existential.insert(pattern.constructor)
                }
                _ => true,
            };
            let belongs = match (block.first().map(|(first, _)| *first), test) {
                (None, _) | (Some(Test::Nothing), Test::Nothing) => true,
                (Some(Test::Constructor(_)), Test::Constructor(_)) => fresh,
                (Some(Test::Word(wrapper, _)), Test::Word(other, _)) => wrapper == other,
                (Some(Test::View(first)), Test::View(view)) => self.is_same_term(&first.function, &view.function),
                _ => false,
            };
            if !belongs {
                break;
            }
            block.extend(rows.pop_front().map(|row| (test, row)));
        }
        block
    }

    /// Binds the variables and drops the newtypes at the head of the row's next pattern, and says what is left.
    fn test<'t>(&mut self, row: &mut Row<'t, Self>, value: Var, evaluated: bool) -> Test<'t> {
        let pattern = row.patterns.last_mut().expect("a row has a pattern for each value");
        loop {
            *pattern = match *pattern {
                Pattern::Wildcard => return Test::Nothing,
                Pattern::Bind(local, inner) => {
                    self.terms.locals.insert(local.id, value);
                    inner
                }
                Pattern::Bang(inner) if evaluated || !value.is_lifted() => inner,
                Pattern::Bang(_) => return Test::Force,
                Pattern::Constructor(inner) => match inner.constructor {
                    Constructor::Declared(name) if self.is_newtype(name) => &inner.fields[0].0,
                    _ => return Test::Constructor(inner),
                },
                Pattern::View(view) => return Test::View(view),
                other => {
                    return match self.machine_value(other) {
                        Some((wrapper, word @ Literal::Int(..))) => Test::Word(wrapper, word),
                        _ => Test::Other(other),
                    };
                }
            };
        }
    }

    fn machine_value(&self, pattern: &Pattern) -> Option<(Option<Name>, Literal)> {
        match pattern {
            Pattern::Literal(literal) => literal::unboxed(literal),
            Pattern::Number(number, _) => match number.at(self.core_type(number.ty))? {
                BasicNumber::Boxed(wrapper, value) => Some((Some(wrapper), value)),
                BasicNumber::Large(_) => None,
            },
            _ => None,
        }
    }

    fn block(&mut self, values: &[Var], mut block: Vec<(Test<'_>, Row<'_, Self>)>, failure: Var) -> Expr {
        let Some((&value, later)) = values.split_first() else { return (block.remove(0).1.body)(self, failure) };
        match block[0].0 {
            Test::Nothing | Test::Force => {
                self.rows(later, block.into_iter().map(|(_, row)| row.advance()).collect(), failure)
            }
            Test::Constructor(_) => self.constructor_block(value, later, block, failure),
            Test::Word(wrapper, word) => self
                .unbox(value, wrapper, word.ty(), failure, |this, word| this.word_block(word, later, block, failure)),
            Test::View(first) => self.view_block(value, later, first, block, failure),
            Test::Other(pattern) => self.single_row(value, later, pattern, block.remove(0).1, failure),
        }
    }

    fn constructor_block<'t>(
        &mut self,
        value: Var,
        later: &[Var],
        block: Vec<(Test<'t>, Row<'t, Self>)>,
        failure: Var,
    ) -> Expr {
        let mut groups: FxIndexMap<Constructor, Vec<_>> = FxIndexMap::default();
        for (test, row) in block {
            if let Test::Constructor(pattern) = test {
                groups.entry(pattern.constructor).or_default().push((pattern, row));
            }
        }
        let alts = groups.into_values().map(|rows| self.constructor_alternative(later, rows, failure)).collect();
        self.switch_or_fail(value, alts, failure)
    }

    fn constructor_alternative<'t>(
        &mut self,
        later: &[Var],
        rows: Vec<(&'t ConstructorPattern, Row<'t, Self>)>,
        failure: Var,
    ) -> Alt {
        let first = rows[0].0;
        let (existentials, mut binders) = self.bind_abstraction(&first.bound);
        for (pattern, _) in &rows[1..] {
            self.terms.givens.extend(pattern.bound.givens.iter().map(|given| given.id).zip(binders.iter().copied()));
        }
        let fields: Vec<Var> = first.fields.iter().map(|(field, ty)| self.parameter(Some(field), *ty)).collect();
        let rows = rows.into_iter().map(|(pattern, row)| row.replace(pattern.fields.iter().map(|(field, _)| field)));
        let body = self.rows(&[&fields, later].concat(), rows.collect(), failure);
        binders.extend(fields);
        let arguments = self.all_core_types(&first.arguments);
        match first.constructor {
            Constructor::Declared(name) => self.alternative(name, &arguments, existentials, binders, body),
            Constructor::Plain(con) => Alt { pattern: Tag::Con(con), type_params: existentials, fields: binders, body },
            Constructor::Sum(index) => self.sum_alternative(index as usize, &arguments, binders[0], body),
        }
    }

    fn view_block<'t>(
        &mut self,
        value: Var,
        later: &[Var],
        first: &View,
        block: Vec<(Test<'t>, Row<'t, Self>)>,
        failure: Var,
    ) -> Expr {
        let viewed = self.expr(&first.function).apply(&[], vec![value.into()]);
        let result = self.parameter(Some(&first.pattern), first.result);
        let inner = |(test, row): (Test<'t>, Row<'t, Self>)| match test {
            Test::View(view) => row.replace(std::iter::once(&view.pattern)),
            _ => row,
        };
        let body = self.rows(&[&[result], later].concat(), block.into_iter().map(inner).collect(), failure);
        super::matching::name_value(result, viewed, body)
    }

    /// Whether two view functions are plainly the same. A class has one instance for a type, so equal constraints
    /// have equal evidence; an implicit parameter has not.
    fn is_same_term(&self, first: &typed::Expr, second: &typed::Expr) -> bool {
        use typed::Expr::{Apply, Evidence, Literal, Number, Variable};
        let same_type = |(&one, &other): (&Type, &Type)| self.core_type(one) == self.core_type(other);
        match (first, second) {
            (Variable(typed::Variable::Global(one, _)), Variable(typed::Variable::Global(other, _))) => one == other,
            (Variable(typed::Variable::Local(one)), Variable(typed::Variable::Local(other))) => {
                let [var, other_var] = [one, other].map(|local| self.terms.locals.get(&local.id));
                one.id == other.id || var.is_some() && var == other_var
            }
            (Literal(one), Literal(other)) => one == other,
            (Number(one), Number(other)) => {
                (&one.literal, one.negated) == (&other.literal, other.negated) && same_type((&one.ty, &other.ty))
            }
            (Evidence(one), Evidence(other)) => {
                let [one, other] = [one, other].map(|&id| self.solutions.borrow_mut().predicate(id));
                one == other && matches!(Predicate::of(one), Predicate::Class(..))
            }
            (Apply(function, types, values), Apply(other, other_types, other_values)) => {
                (types.len(), values.len()) == (other_types.len(), other_values.len())
                    && self.is_same_term(function, other)
                    && types.iter().zip(other_types).all(same_type)
                    && values.iter().zip(other_values).all(|(one, other)| self.is_same_term(one, other))
            }
            _ => false,
        }
    }

    fn word_block(&mut self, word: Var, later: &[Var], block: Vec<(Test<'_>, Row<'_, Self>)>, failure: Var) -> Expr {
        let mut groups: FxIndexMap<i64, Vec<_>> = FxIndexMap::default();
        for (test, row) in block {
            if let Test::Word(_, Literal::Int(_, bits)) = test {
                groups.entry(bits).or_default().push(row.advance());
            }
        }
        let alternative = |(bits, rows)| Alt::new(Tag::Int(bits), Vec::new(), self.rows(later, rows, failure));
        let alts = groups.into_iter().map(alternative).collect();
        self.switch_or_fail(word, alts, failure)
    }

    /// Goes on with the machine value in `value`, or with `value` itself where it has no wrapper.
    fn unbox(
        &mut self,
        value: Var,
        wrapper: Option<Name>,
        ty: Type,
        failure: Var,
        inspect: impl FnOnce(&mut Self, Var) -> Expr,
    ) -> Expr {
        let Some(constructor) = wrapper else { return inspect(self, value) };
        let field = self.supply.fresh(symbol!("unboxed"), ty);
        let body = inspect(self, field);
        let alt = self.alternative(constructor, &[], Vec::new(), vec![field], body);
        self.switch_or_fail(value, vec![alt], failure)
    }

    fn switch_or_fail(&mut self, value: Var, mut alts: Vec<Alt>, failure: Var) -> Expr {
        if !matches!(alts[0].pattern, Tag::Con(con) if con.siblings as usize == alts.len()) {
            alts.push(Alt::default(self.fail(failure)));
        }
        self.switch(value, alts)
    }

    fn single_row<'t>(
        &mut self,
        value: Var,
        later: &[Var],
        pattern: &'t Pattern,
        row: Row<'t, Self>,
        failure: Var,
    ) -> Expr {
        let rest = |this: &mut Self| this.rows(later, vec![row.advance()], failure);
        let condition = match (pattern, self.machine_value(pattern)) {
            (Pattern::Lazy(inner, message), _) => return self.lazy_pattern(value, inner, message, rest),
            (_, Some((wrapper, constant))) => {
                return self.unbox(value, wrapper, constant.ty(), failure, |this, unboxed| {
                    let passed = rest(this);
                    this.compare(unboxed, constant, passed, failure)
                });
            }
            (Pattern::Literal(ast::Literal::String(text)), _) if text.0.is_empty() => {
                let empty = Alt::new(Tag::Con(builtin::nil()), Vec::new(), rest(self));
                return self.switch_or_fail(value, vec![empty], failure);
            }
            (Pattern::Literal(literal), _) => library::equal_strings(value.into(), self.literal(literal)),
            (Pattern::Number(number, Some(equals)), _) => {
                self.expr(equals).apply(&[], vec![value.into(), self.number(number)])
            }
            _ => unreachable!("`test` takes every other pattern"),
        };
        let (passed, failed) = (rest(self), self.fail(failure));
        self.branch(condition, passed, failed)
    }

    /// Compares with a constant that a `case` cannot switch on.
    fn compare(&mut self, value: Var, constant: Literal, passed: Expr, failure: Var) -> Expr {
        let equal = match constant {
            Literal::Double(_) => PrimOp::DoubleEq,
            Literal::Float(_) => PrimOp::FloatEq,
            _ => PrimOp::AddrEq,
        };
        let comparison = Expr::prim(equal, builtin::int_prim_type(), vec![value.into(), Expr::Lit(constant)]);
        let alts = vec![Alt::new(Tag::Int(0), Vec::new(), self.fail(failure)), Alt::default(passed)];
        Expr::case(comparison, self.supply.fresh(symbol!("equal"), builtin::int_prim_type()), alts)
    }
}
