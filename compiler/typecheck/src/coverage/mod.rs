//! The warnings about matches that miss values and about clauses that are never reached.
//!
//! The values of the first column are split by the constructors that the rows name there, and each part is followed
//! with the rows that let it through. A part that no row is left for is an example of what the match misses.

mod shape;

use tenon_core::{TyVar, Type};
use tenon_support::{Diagnostic, FxIndexMap, Name, Span};

use self::shape::{Head, Shape};
use crate::checker::Checker;
use crate::interface::DataConstructor;
use crate::typed::{self, Constructor, Match, MatchContext, Pattern};
use crate::unify::{Flexible, Overlap, Unifier, renamed};

/// How many examples a warning shows.
const EXAMPLE_LIMIT: usize = 4;
/// The parts can be exponentially many. A match that needs more steps than this for each clause gets no warnings.
const STEPS_PER_CLAUSE: usize = 2_000;

/// A match, reduced to what decides its coverage.
pub(crate) struct Coverage {
    columns: Vec<Type>,
    /// The first `ruled_out` stand for values that enclosing matches have taken.
    clauses: Vec<Clause>,
    ruled_out: usize,
    /// The local variable that a `case` examines, and the constructor that an enclosing match has found in it.
    subject: Option<u32>,
    known: Option<Constructor>,
    context: MatchContext,
    span: Span,
}

struct Clause {
    shapes: Vec<Shape>,
    /// Whether a guard or a view may still refuse values of these shapes.
    may_fail: bool,
    span: Span,
}

#[derive(Clone)]
struct Row<'m> {
    clause: usize,
    /// As [`Clause::may_fail`], or it has a view that the search could not follow.
    may_fail: bool,
    /// With the next one last.
    shapes: Vec<&'m Shape>,
}

struct Search<'m, 'c, 'a> {
    checker: &'c mut Checker<'a>,
    clauses: &'m [Clause],
    known: Option<Constructor>,
    reached: Vec<bool>,
    /// The constructors chosen on the way here, in prefix order with their arities; `None` for any value.
    path: Vec<Option<(Head, usize)>>,
    /// What the GADT constructors on the path say of types.
    equations: Vec<(Type, Type)>,
    examples: Vec<Vec<String>>,
    steps_left: usize,
}

impl Clause {
    fn of(clause: &typed::Clause) -> Clause {
        let mut may_fail = !clause.bodies.iter().any(|(guards, _)| guards.iter().all(shape::always_passes));
        let shapes = clause.patterns.iter().map(|pattern| Shape::of(pattern, &mut may_fail)).collect();
        Clause { shapes, may_fail, span: clause.span }
    }

    /// The clause for one column alone, if nothing else in it can refuse a value.
    fn narrowed(mut self, column: usize) -> Option<Clause> {
        let shapes = vec![self.shapes.swap_remove(column)];
        (!self.may_fail && self.shapes.iter().all(Shape::matches_everything)).then_some(Clause { shapes, ..self })
    }
}

impl Coverage {
    /// `None` where there is plainly nothing to warn about.
    pub(crate) fn of(matches: &Match, subject: Option<u32>) -> Option<Coverage> {
        let clauses = matches.clauses.iter().map(Clause::of).collect();
        Some(Coverage { subject, ..Coverage::new(&matches.parameters, clauses, matches.context, matches.span)? })
    }

    /// Takes in what holds inside the last of an enclosing match's `clauses`, if that match examines the same value.
    pub(crate) fn learn_from(&mut self, clauses: &[typed::Clause], outer_subject: Option<u32>) {
        let (Some(subject), Some((enclosing, earlier))) = (self.subject, clauses.split_last()) else { return };
        let is_same = |pattern: &Pattern| outer_subject == Some(subject) || shape::names_whole(pattern, subject);
        let Some(column) = enclosing.patterns.iter().position(is_same) else { return };
        self.known = self.known.or(Clause::of(enclosing).shapes[column].head().and_then(Head::constructor));
        let taken: Vec<_> = earlier.iter().filter_map(|clause| Clause::of(clause).narrowed(column)).collect();
        self.ruled_out += taken.len();
        self.clauses.splice(..0, taken);
    }

    pub(crate) fn of_binding(pattern: &Pattern, ty: Type, span: Span) -> Option<Coverage> {
        let mut may_fail = false;
        let shapes = vec![Shape::of(pattern, &mut may_fail)];
        Coverage::new(&[ty], vec![Clause { shapes, may_fail, span }], MatchContext::PatternBinding, span)
    }

    fn new(columns: &[Type], clauses: Vec<Clause>, context: MatchContext, span: Span) -> Option<Coverage> {
        let is_total = |clause: &Clause| !clause.may_fail && clause.shapes.iter().all(Shape::matches_everything);
        (!matches!(&clauses[..], [only] if is_total(only))).then(|| Coverage {
            columns: columns.to_vec(),
            clauses,
            ruled_out: 0,
            subject: None,
            known: None,
            context,
            span,
        })
    }

    pub(crate) fn report(&self, checker: &mut Checker) {
        let mut search = Search {
            checker,
            clauses: &self.clauses,
            known: self.known,
            reached: vec![false; self.clauses.len()],
            path: Vec::new(),
            equations: Vec::new(),
            examples: Vec::new(),
            steps_left: STEPS_PER_CLAUSE * (self.clauses.len() + 1),
        };
        let row = |clause: usize| Row {
            clause,
            may_fail: self.clauses[clause].may_fail,
            shapes: self.clauses[clause].shapes.iter().rev().collect(),
        };
        let columns: Vec<Type> = self.columns.iter().rev().copied().collect();
        search.split(&columns, (0..self.clauses.len()).map(row).collect());
        let Search { reached, examples, steps_left, .. } = search;
        if steps_left == 0 {
            return;
        }
        let (flag, what) = self.description();
        for (clause, _) in self.clauses.iter().zip(reached).skip(self.ruled_out).filter(|(_, reached)| !reached) {
            let message = format!("this clause of {what} is never reached: the earlier ones take all that it matches");
            checker.report(Diagnostic::warning("overlapping-patterns", clause.span, message));
        }
        if !examples.is_empty() {
            let warning = Diagnostic::warning(flag, self.span, format!("the patterns of {what} are non-exhaustive"));
            let note = |(index, example): (usize, &Vec<String>)| match index {
                EXAMPLE_LIMIT => "and more".to_owned(),
                _ if example.is_empty() => "all of its guards may fail".to_owned(),
                _ => format!("not matched: `{}`", example.join(" ")),
            };
            checker.report(examples.iter().enumerate().map(note).fold(warning, Diagnostic::note));
        }
    }

    /// The flag of the warning for missed values, and what to call the match.
    fn description(&self) -> (&'static str, String) {
        match self.context {
            MatchContext::Function(name) => ("incomplete-patterns", format!("`{name}`")),
            MatchContext::Case | MatchContext::Generated => ("incomplete-patterns", "this `case`".to_owned()),
            MatchContext::MultiIf => ("incomplete-patterns", "this `if`".to_owned()),
            MatchContext::Lambda => ("incomplete-uni-patterns", "this lambda".to_owned()),
            MatchContext::PatternBinding => ("incomplete-uni-patterns", "this binding".to_owned()),
            MatchContext::RecordUpdate => ("incomplete-record-updates", "this record update".to_owned()),
        }
    }
}

impl<'m> Search<'m, '_, '_> {
    /// `columns` has the type of the next value last.
    fn split(&mut self, columns: &[Type], mut rows: Vec<Row<'m>>) {
        self.steps_left = self.steps_left.saturating_sub(rows.len() + 1);
        if self.steps_left == 0 {
            return;
        }
        let Some((&ty, later)) = columns.split_last() else { return self.arrive(&rows) };
        let takes_all = |row: &Row| !row.may_fail && row.shapes.iter().all(|shape| matches!(shape, Shape::Any));
        rows.truncate(rows.iter().position(takes_all).map_or(rows.len(), |last| last + 1));
        let mut parts: FxIndexMap<&Head, (&'m Shape, Vec<Row<'m>>)> = FxIndexMap::default();
        let mut others: Vec<Row<'m>> = Vec::new();
        // A view splits the values only where all rows see them through it.
        let mut heads = rows.iter().filter_map(|row| row.shapes.last()?.head());
        let is_uniform = heads.next().is_none_or(|first| heads.all(|head| head == first));
        for mut row in rows {
            let shape = row.shapes.pop().expect("a row has a shape for each column");
            if let Shape::Node { head, fields, .. } = shape
                && (is_uniform || !head.is_view())
            {
                row.shapes.extend(fields.iter().rev().map(|(field, _)| field));
                let widened = || (shape, others.iter().map(|other| other.widened(fields.len())).collect());
                parts.entry(head).or_insert_with(widened).1.push(row);
            } else {
                row.may_fail |= !shape.matches_everything();
                parts.values_mut().for_each(|(shape, rows)| rows.push(row.widened(shape.arity())));
                others.push(row);
            }
        }
        let mut missing = self.missing(ty, &parts);
        if let Some(known) = self.known.take().map(Head::Constructor)
            && parts.contains_key(&known)
        {
            parts.retain(|&head, _| *head == known || head.constructor().is_none());
            missing.clear();
        }
        for (shape, rows) in parts.into_values() {
            let Shape::Node { head, existentials, fields } = shape else { continue };
            let known = self.equations.len();
            self.equations
                .extend(self.declared(head).into_iter().flat_map(|declared| refinement(declared, ty, existentials)));
            let columns: Vec<Type> = later.iter().copied().chain(fields.iter().rev().map(|&(_, ty)| ty)).collect();
            self.follow(Some((head.clone(), fields.len())), 0, &columns, rows);
            self.equations.truncate(known);
        }
        // Each missing constructor meets the same rows, so it is worth following only for an example of its own.
        for head in missing {
            let (arity, examples) = (head.as_ref().map_or(0, |head| head.1), self.examples.len());
            let known = self.equations.len();
            let declared = head.as_ref().and_then(|head| self.declared(&head.0));
            self.equations.extend(declared.into_iter().flat_map(|declared| refinement(declared, ty, &[])));
            self.follow(head, arity, later, others.clone());
            let refines = self.equations.len() > known;
            self.equations.truncate(known);
            if self.examples.len() == examples && !refines {
                break;
            }
        }
    }

    /// Goes on under `head`, whose first `skipped` fields nothing looks at.
    fn follow(&mut self, head: Option<(Head, usize)>, skipped: usize, columns: &[Type], rows: Vec<Row<'m>>) {
        let length = self.path.len();
        self.path.push(head);
        self.path.resize(length + 1 + skipped, None);
        self.split(columns, rows);
        self.path.truncate(length);
    }

    fn arrive(&mut self, rows: &[Row]) {
        for row in rows {
            self.reached[row.clause] = true;
            if !row.may_fail {
                return;
            }
        }
        if self.examples.len() <= EXAMPLE_LIMIT && self.is_consistent(&[]) {
            self.examples.push(shape::show_all(&self.path));
        }
    }

    /// Some constructors that no row names, with their arities; `None` stands for values that have none to list.
    fn missing<T>(&mut self, ty: Type, named: &FxIndexMap<&Head, T>) -> Vec<Option<(Head, usize)>> {
        let names: Vec<Name> = named.keys().filter_map(|head| head.name()).collect();
        if self.is_complete_set(&names) || named.keys().any(|head| head.is_view()) {
            return Vec::new();
        }
        let data_type = match named.keys().find_map(|head| head.constructor()) {
            Some(Constructor::Declared(name)) => {
                let environment = &self.checker.environment;
                environment.constructor(name).and_then(|declared| environment.data_type(declared.data_type))
            }
            Some(builtin) => {
                let all = shape::siblings(builtin, self.checker.shallow(ty)).into_iter();
                return all.filter(|(head, _)| !named.contains_key(head)).map(Some).collect();
            }
            // Only an empty `case` has to look for a type without values.
            None if self.clauses.is_empty() && !self.checker.is_unlifted(ty) => {
                let ty = self.checker.normalise(ty);
                self.checker.environment.data_type_of(ty).map(|(data_type, _)| data_type)
            }
            None => None,
        };
        let Some(data_type) = data_type else { return vec![None] };
        let if_missing = |&name: &Name| {
            let head = Head::Constructor(Constructor::Declared(name));
            let declared = self.declared(&head).filter(|_| !named.contains_key(&head))?;
            let can_build = declared.equalities.is_empty() || self.is_consistent(&refinement(declared, ty, &[]));
            can_build.then_some(Some((head, declared.fields.len())))
        };
        data_type.constructors.iter().filter_map(if_missing).take(EXAMPLE_LIMIT + 1).collect()
    }

    /// Whether these constructors and synonyms include all that some `COMPLETE` pragma lists.
    fn is_complete_set(&self, names: &[Name]) -> bool {
        let environment = &self.checker.environment;
        let homes = names.iter().map(|name| name.module()).take(EXAMPLE_LIMIT).chain([environment.module]);
        let mut sets = homes.flat_map(|module| environment.complete_sets(module));
        !names.is_empty() && sets.any(|set| set.iter().all(|name| names.contains(name)))
    }

    fn is_consistent(&mut self, more: &[(Type, Type)]) -> bool {
        let mut unifier = Unifier::new(Flexible::All);
        let mut unify =
            |&(left, right): &(Type, Type)| unifier.unify(self.checker.normalise(left), self.checker.normalise(right));
        self.equations.iter().chain(more).all(|equation| unify(equation) == Overlap::Unifiable)
    }

    fn declared(&self, head: &Head) -> Option<&'static DataConstructor> {
        self.checker.environment.constructor(head.name()?)
    }
}

impl Row<'_> {
    /// The row with this many more columns, which it does not look at.
    fn widened(&self, count: usize) -> Self {
        Row { shapes: self.shapes.iter().copied().chain(std::iter::repeat_n(&Shape::Any, count)).collect(), ..*self }
    }
}

/// What must hold for a GADT constructor to build a `ty`, with `existentials` for its own where a pattern names them.
fn refinement(declared: &DataConstructor, ty: Type, existentials: &[TyVar]) -> Vec<(Type, Type)> {
    if declared.equalities.is_empty() {
        return Vec::new();
    }
    let mut fresh = renamed(&[&declared.universals[..], &declared.existentials].concat());
    declared.existentials.iter().zip(existentials).for_each(|(&own, named)| fresh.insert(own, named.ty()));
    let equalities =
        declared.equalities.iter().map(|&(variable, refined)| (fresh.apply(variable.ty()), fresh.apply(refined)));
    equalities.chain([(fresh.apply(declared.result), ty)]).collect()
}
