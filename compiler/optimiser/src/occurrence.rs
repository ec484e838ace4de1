//! Occurrence analysis. It marks how each binder is used, and on the way
//! 1. drops dead bindings and splits recursive groups into their components;
//! 2. contifies: a function that is only ever tail-called becomes a join point.
//!
//! The simplifier relies on the marks, so every term that it reads has been through here.

use smallvec::SmallVec;
use tenon_core::{Case, Effect, Expr, JoinPoint, Lambda, Occurs, Operation, PrimOp, Rep, Type, TypeList, Var};
use tenon_support::{Name, components};

use crate::terms::{self, Step};

/// In nodes: larger branches are not checked for being the way out of a loop.
const LARGEST_EXIT: usize = 40;

/// What the analysis needs to know of the rest of the program.
pub trait Callees {
    /// For each parameter of a global: how many arguments its one call passes, or 0 if it is not called just once.
    fn single_calls(&self, name: Name) -> &[u8];

    fn contifies(&self) -> bool;
}

pub struct Analyser<'a> {
    callees: &'a dyn Callees,
    uses: Vec<Uses>,
    clock: u32,
    /// When the innermost lambda or loop began that may run the term at hand more than once.
    repeats_since: u32,
    /// The same, for a term that leaves all the loops of its region.
    exit_repeats_since: u32,
    /// For each enclosing `Case`: when its first alternative began, and when the current one did.
    branches: Vec<(u32, u32)>,
    /// Terms in tail position with respect to each other share a region.
    region: u32,
    /// The region that each one became part of when its function became a join point; itself otherwise.
    merged_into: Vec<u32>,
    /// For each enclosing recursive group, the members that the term at hand has mentioned.
    mentioned: Vec<Vec<usize>>,
    /// Whether a function has become a join point, which gives the simplifier more to do.
    pub contified: bool,
}

#[derive(Clone, Default)]
struct Uses {
    count: u32,
    declared_at: u32,
    last_seen: u32,
    repeated: bool,
    twice_on_a_path: bool,
    last_was_call: bool,
    /// For a `Let` or `LetRec`, while every use has passed just this many arguments.
    exact_arity: Option<usize>,
    call_regions: SmallVec<[u32; 2]>,
    /// Its recursive group's place in `mentioned`, and its own in the group.
    member: Option<(u32, u32)>,
}

impl<'a> Analyser<'a> {
    pub fn new(callees: &'a dyn Callees) -> Self {
        let (uses, branches, merged_into, mentioned) = Default::default();
        Self {
            callees,
            uses,
            clock: 0,
            repeats_since: 0,
            exit_repeats_since: 0,
            branches,
            region: 0,
            merged_into,
            mentioned,
            contified: false,
        }
    }

    /// The term may have free variables and labels.
    pub fn analyse(&mut self, expr: &mut Expr) {
        self.merged_into.clear();
        self.inner(expr);
    }

    fn expr(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Var(var) => self.used(*var, 0),
            Expr::Global(..) | Expr::Lit(_) => {}
            Expr::App(function, _, args) => {
                match &mut **function {
                    Expr::Var(var) => self.used(*var, args.len()),
                    Expr::Global(name, _) => self.mark_single_calls(*name, args),
                    Expr::Lam(lambda) if lambda.params.len() <= args.len() => {
                        self.in_region(|this| this.lambda(lambda, true)).1
                    }
                    function => self.inner(function),
                }
                args.iter_mut().for_each(|arg| self.stored(arg, false));
            }
            Expr::Lam(lambda) => {
                let once = lambda.params.iter().all(terms::is_one_shot);
                self.in_region(|this| this.lambda(lambda, once));
            }
            Expr::Prim(Operation::Prim(PrimOp::OneShot), _, args) if matches!(args[0], Expr::Lam(_)) => {
                *expr = args[0].take();
                terms::as_function_mut(expr).into_iter().for_each(|lambda| lambda.params[0].one_shot = true);
                self.expr(expr);
            }
            Expr::Con(_, _, args) | Expr::Prim(_, _, args) => args.iter_mut().for_each(|arg| self.stored(arg, false)),
            Expr::Jump(label, _, args) => {
                self.used(*label, args.len());
                args.iter_mut().for_each(|arg| self.stored(arg, false));
            }
            Expr::Let(_) => self.binding(expr),
            Expr::LetRec(bindings, body) => *expr = self.recursive_bindings(std::mem::take(bindings), body.take()),
            Expr::Join(points, true, body) => *expr = self.loops(std::mem::take(points), body.take()),
            Expr::Join(points, false, body) => {
                let JoinPoint { label, lambda } = &mut points[0];
                self.declare(*label);
                self.expr(body);
                match self.finish_label(label) {
                    Occurs::Never => *expr = body.take(),
                    _ => self.lambda(lambda, true),
                }
            }
            Expr::Case(case) => {
                if self.case(case) {
                    *expr = case.alts[0].body.take();
                }
            }
        }
    }

    fn in_region<T>(&mut self, analyse: impl FnOnce(&mut Self) -> T) -> (u32, T) {
        let region = self.merged_into.len() as u32;
        self.merged_into.push(region);
        let outer = (self.region, self.exit_repeats_since);
        (self.region, self.exit_repeats_since) = (region, self.repeats_since);
        let result = analyse(self);
        (self.region, self.exit_repeats_since) = outer;
        (region, result)
    }

    fn inner(&mut self, expr: &mut Expr) {
        self.in_region(|this| this.expr(expr));
    }

    /// An argument, a binding's value or a scrutinee. An action that is stored may well run many times, so taking a state token
    /// does not make it one-shot here.
    fn stored(&mut self, expr: &mut Expr, called_once: bool) {
        match expr {
            Expr::Global(..) | Expr::Lit(_) => {}
            Expr::Lam(lambda) => {
                let once = called_once || terms::is_marked_one_shot(&lambda.params);
                self.in_region(|this| this.lambda(lambda, once));
            }
            _ => self.inner(expr),
        }
    }

    fn lambda(&mut self, lambda: &mut Lambda, once: bool) {
        let outer = (self.repeats_since, self.exit_repeats_since);
        if !once {
            self.clock += 1;
            (self.repeats_since, self.exit_repeats_since) = (self.clock, self.clock);
        }
        self.parameters_and_body(lambda);
        (self.repeats_since, self.exit_repeats_since) = outer;
    }

    fn round_of_loop(&mut self, lambda: &mut Lambda) {
        self.clock += 1;
        let outer = std::mem::replace(&mut self.repeats_since, self.clock);
        self.parameters_and_body(lambda);
        self.repeats_since = outer;
    }

    /// A branch that does not jump runs once, however many rounds came before it.
    fn branch(&mut self, body: &mut Expr) {
        let outer = self.repeats_since;
        if outer != self.exit_repeats_since && terms::fits(body, LARGEST_EXIT) {
            let mut jumps = false;
            terms::for_each_tail(body, &mut |tail| jumps |= matches!(tail, Expr::Jump(..)));
            if !jumps {
                self.repeats_since = self.exit_repeats_since;
            }
        }
        self.expr(body);
        self.repeats_since = outer;
    }

    fn parameters_and_body(&mut self, lambda: &mut Lambda) {
        lambda.params.iter().for_each(|param| self.declare(*param));
        self.expr(&mut lambda.body);
        lambda.params.iter_mut().for_each(|param| self.finish(param));
    }

    fn mark_single_calls(&mut self, callee: Name, args: &mut [Expr]) {
        if !args.iter().any(|arg| matches!(arg, Expr::Lam(_))) {
            return;
        }
        let calls = self.callees.single_calls(callee);
        if args.len() >= calls.len() {
            for (lambda, &count) in
                args.iter_mut().zip(calls).filter_map(|(arg, count)| Some((terms::as_function_mut(arg)?, count)))
            {
                lambda.params.iter_mut().take(count.into()).for_each(|param| param.one_shot = true);
            }
        }
    }

    fn uses(&mut self, var: Var) -> &mut Uses {
        if self.uses.len() <= var.id as usize {
            self.uses.resize(var.id as usize + 64, Uses::default());
        }
        &mut self.uses[var.id as usize]
    }

    fn declare(&mut self, var: Var) {
        *self.uses(var) = Uses { declared_at: self.clock, ..Uses::default() };
    }

    fn declare_definition(&mut self, var: Var, value: &Expr) {
        self.declare(var);
        if self.callees.contifies() {
            self.uses(var).exact_arity = Some(terms::as_function(value).map_or(0, |lambda| lambda.params.len()));
        }
    }

    fn used(&mut self, var: Var, args: usize) {
        self.clock += 1;
        self.uses(var);
        let uses = &mut self.uses[var.id as usize];
        if uses.count > 0 && !uses.twice_on_a_path {
            let enclosing = self.branches.partition_point(|&(first, _)| first < uses.last_seen);
            uses.twice_on_a_path = enclosing == 0 || self.branches[enclosing - 1].1 < uses.last_seen;
        }
        uses.count += 1;
        uses.last_seen = self.clock;
        uses.repeated |= self.repeats_since > uses.declared_at;
        uses.last_was_call = args > 0;
        if uses.exact_arity != Some(args) {
            uses.exact_arity = None;
        } else if uses.call_regions.last() != Some(&self.region) {
            uses.call_regions.push(self.region);
        }
        if let Some((group, member)) = uses.member {
            self.mentioned[group as usize].push(member as usize);
        }
    }

    fn finish(&mut self, var: &mut Var) {
        let uses = self.uses(*var);
        var.occurs = match (uses.count, uses.repeated) {
            (0, _) => Occurs::Never,
            (1, false) => Occurs::Once,
            (1, true) if uses.last_was_call => Occurs::OnceRepeatedly,
            (_, false) if !uses.twice_on_a_path => Occurs::OncePerPath,
            _ => Occurs::Many,
        };
    }

    /// A jump leaves any loop that it is in, so it is never repeated.
    fn finish_label(&mut self, label: &mut Var) -> Occurs {
        self.uses(*label).repeated = false;
        self.finish(label);
        label.occurs
    }

    /// Whether every use is a call with just its arguments, in tail position here or in one of `also`.
    fn only_tail_called(&mut self, var: Var, also: &[u32]) -> bool {
        let uses = &self.uses[var.id as usize];
        let is_tail = |&(mut region): &u32| {
            while region != self.region && self.merged_into[region as usize] != region {
                region = self.merged_into[region as usize];
            }
            region == self.region || also.contains(&region)
        };
        uses.exact_arity.is_some() && uses.call_regions.iter().all(is_tail)
    }

    fn binding(&mut self, expr: &mut Expr) {
        let Expr::Let(binding) = expr else { unreachable!("the caller matched a `Let`") };
        self.declare_definition(binding.var, &binding.value);
        self.expr(&mut binding.body);
        self.finish(&mut binding.var);
        let var = binding.var;
        let is_function = terms::as_function(&binding.value).is_some();
        // A value that is used once is better inlined.
        let worthwhile =
            is_function || !(var.occurs == Occurs::Once || binding.value.is_atom() || terms::is_value(&binding.value));
        if var.occurs == Occurs::Never {
            *expr = binding.body.take();
        } else if worthwhile && self.only_tail_called(var, &[]) {
            let mut point = join_point(var, binding.value.take());
            self.finish_label(&mut point.label);
            self.lambda(&mut point.lambda, true);
            self.make_jumps(&mut binding.body, &[var]);
            *expr = Expr::Join(vec![point], false, Box::new(binding.body.take()));
        } else {
            let called_once = var.occurs == Occurs::Once && self.uses(var).exact_arity.is_some_and(|arity| arity > 0);
            self.stored(&mut binding.value, called_once);
        }
    }

    /// Analyses the body, and then each member of the group that turns out to be used.
    /// Gives the components of those members, innermost first.
    fn group(
        &mut self,
        vars: &[Var],
        body: &mut Expr,
        mut member: impl FnMut(&mut Self, usize),
    ) -> Vec<(Vec<usize>, bool)> {
        let group = self.mentioned.len();
        self.mentioned.push(Vec::new());
        for (index, &var) in vars.iter().enumerate() {
            self.uses(var).member = Some((group as u32, index as u32));
        }
        self.expr(body);
        let mut waiting = std::mem::take(&mut self.mentioned[group]);
        let mut edges: Vec<Option<Vec<usize>>> = vec![None; vars.len()];
        while let Some(index) = waiting.pop() {
            if edges[index].is_none() {
                member(self, index);
                waiting.extend(edges[index].insert(std::mem::take(&mut self.mentioned[group])).iter());
            }
        }
        self.mentioned.pop();
        vars.iter().for_each(|&var| self.uses(var).member = None);
        if let [only] = &edges[..] {
            return only.iter().map(|mentioned| (vec![0], !mentioned.is_empty())).collect();
        }
        let found = components(vars.len(), |index| edges[index].iter().flatten().copied());
        found
            .into_iter()
            .rev()
            .filter(|found| edges[found.members[0]].is_some())
            .map(|found| (found.members, found.recursive))
            .collect()
    }

    fn recursive_bindings(&mut self, mut bindings: Vec<(Var, Expr)>, mut body: Expr) -> Expr {
        bindings.iter().for_each(|(var, value)| self.declare_definition(*var, value));
        let vars: Vec<Var> = bindings.iter().map(|(var, _)| *var).collect();
        let mut regions = vec![0; vars.len()];
        let groups = self.group(&vars, &mut body, |this, index| {
            regions[index] = this.merged_into.len() as u32;
            this.stored_member(&mut bindings[index].1);
        });
        for (members, recursive) in groups {
            let mut group: Vec<(Var, Expr)> =
                members.iter().map(|&index| (vars[index], bindings[index].1.take())).collect();
            let regions: Vec<u32> = members.iter().map(|&index| regions[index]).collect();
            group.iter_mut().for_each(|(var, _)| self.finish(var));
            if group
                .iter()
                .all(|(var, value)| terms::as_function(value).is_some() && self.only_tail_called(*var, &regions))
            {
                regions.iter().for_each(|&region| self.merged_into[region as usize] = self.region);
                let labels: Vec<Var> = group.iter().map(|(var, _)| *var).collect();
                let points = group.into_iter().map(|(var, value)| join_point(var, value)).collect();
                body = Expr::Join(points, recursive, Box::new(body));
                self.make_jumps(&mut body, &labels);
            } else if recursive {
                body = Step::LetRec(group).around(body);
            } else {
                body = group.into_iter().fold(body, |body, (var, value)| Expr::let_in(var, value, body));
            }
        }
        body
    }

    /// A member of a recursive group is never one-shot. It opens exactly one region first.
    fn stored_member(&mut self, value: &mut Expr) {
        match terms::as_function_mut(value) {
            Some(lambda) => self.in_region(|this| this.lambda(lambda, false)).1,
            None => self.inner(value),
        }
    }

    fn loops(&mut self, mut points: Vec<JoinPoint>, mut body: Expr) -> Expr {
        let labels: Vec<Var> = points.iter().map(|point| point.label).collect();
        labels.iter().for_each(|&label| self.declare(label));
        let groups = self.group(&labels, &mut body, |this, index| this.round_of_loop(&mut points[index].lambda));
        let mut points: Vec<Option<JoinPoint>> = points.into_iter().map(Some).collect();
        groups.into_iter().fold(body, |body, (members, recursive)| {
            let mut group: Vec<JoinPoint> = members.into_iter().filter_map(|index| points[index].take()).collect();
            group.iter_mut().for_each(|point| _ = self.finish_label(&mut point.label));
            Expr::Join(group, recursive, Box::new(body))
        })
    }

    fn make_jumps(&mut self, expr: &mut Expr, labels: &[Var]) {
        self.contified = true;
        terms::for_each_tail_mut(expr, &mut |tail| match tail {
            Expr::Var(var) if labels.contains(var) => *tail = Expr::Jump(*var, TypeList::empty(), Vec::new()),
            Expr::App(function, types, args) => {
                if let Expr::Var(var) = **function
                    && labels.contains(&var)
                {
                    *tail = Expr::Jump(var, *types, std::mem::take(args));
                }
            }
            _ => {}
        });
    }

    /// Returns whether the `Case` does nothing, and its one alternative can stand for it.
    fn case(&mut self, case: &mut Case) -> bool {
        self.declare(case.binder);
        let branches = case.alts.len() > 1;
        if branches {
            self.branches.push((self.clock, self.clock));
        }
        for alt in &mut case.alts {
            if let Some(innermost) = self.branches.last_mut().filter(|_| branches) {
                innermost.1 = self.clock;
            }
            alt.fields.iter().for_each(|field| self.declare(*field));
            if branches {
                self.branch(&mut alt.body)
            } else {
                self.expr(&mut alt.body)
            }
            alt.fields.iter_mut().for_each(|field| self.finish(field));
        }
        if branches {
            self.branches.pop();
        }
        self.finish(&mut case.binder);
        let does_nothing = match &case.scrutinee {
            Expr::Prim(Operation::Prim(PrimOp::FreshToken), ..) => true,
            Expr::Prim(operation, ..) => case.binder.rep != Rep::Lifted && operation.effect() <= Effect::Partial,
            Expr::Var(var) => !var.is_lifted(),
            _ => false,
        };
        let is_dead = |var: &Var| var.occurs == Occurs::Never;
        if does_nothing && is_dead(&case.binder) && matches!(&case.alts[..], [only] if only.fields.iter().all(is_dead))
        {
            return true;
        }
        self.stored(&mut case.scrutinee, false);
        false
    }
}

fn join_point(var: Var, value: Expr) -> JoinPoint {
    let lambda = match value {
        Expr::Lam(lambda) => *lambda,
        body => Lambda { type_params: Vec::new(), params: Vec::new(), body },
    };
    JoinPoint { label: Var { ty: Type::any(), ..var }, lambda }
}
