//! Shape analysis: which arguments and results are always evaluated, or always built by known constructors.
//!
//! It runs forwards over the whole program, starting from the hope that nothing reaches anywhere. One analysis gives
//! constructor specialisation (a loop's state travels as a tag and fields), constructed results (nested ones, and sums),
//! arguments that need no check, and cheap thunks that can be computed at once because their operands are evaluated.

mod lattice;
mod passing;

use tenon_core::{Case, ConKind, DataCon, Expr, Lambda, Newtypes, Pattern, Type, Var, known};
use tenon_support::{FxHashMap, FxHashSet, Name};

use self::lattice::Shape;
use crate::options::Feature;
use crate::program::Program;
use crate::terms;
use crate::worker_wrapper::{self, Plan};
use crate::world::{Stage, World};

/// In nodes: the largest thunk that is computed early.
const LARGEST_SPECULATED: usize = 48;
/// A type with more constructors is never unboxed.
const MOST_VARIANTS: u32 = 4;

pub fn run(program: &mut Program, world: &World) {
    let mut analysis = Analysis::new(program, world);
    while analysis.is_stale.contains(&true) {
        for (index, binding) in program.bindings.iter().enumerate() {
            while std::mem::take(&mut analysis.is_stale[index]) {
                analysis.current = index;
                match analysis.globals.get(&binding.name) {
                    Some(&function) => analysis.body(function),
                    None => _ = analysis.expr(&binding.body, false),
                }
            }
        }
    }
    let mut plans: Vec<Plan> = analysis
        .bindings
        .iter_mut()
        .map(|state| Plan { forced: std::mem::take(&mut state.forced), ..Plan::default() })
        .collect();
    for function in &analysis.functions {
        let convention = passing::choose(world, function, &analysis.bindings[function.binding].uses);
        match function.var {
            Some(var) => _ = plans[function.binding].locals.insert(var, convention),
            None => plans[function.binding].own = Some(convention),
        }
    }
    worker_wrapper::apply(program, world, plans);
}

/// What is done with a variable.
#[derive(Clone, Copy, Default, PartialEq)]
struct Uses {
    /// It is taken apart or returned, so unboxing it can gain.
    is_matched: bool,
    /// It is stored or passed on whole, so unboxing it would mean building it again.
    is_kept: bool,
}

impl Uses {
    const MATCHED: Self = Self { is_matched: true, is_kept: false };
    const KEPT: Self = Self { is_matched: false, is_kept: true };
}

/// A top-level function, a local one that is only ever called, or a join point.
struct Function<'p> {
    lambda: &'p Lambda,
    binding: usize,
    /// `None` at the top level.
    var: Option<Var>,
    /// `None` for a join point, which has no result of its own.
    ty: Option<Type>,
    params: Vec<Shape>,
    result: Shape,
    is_result_matched: bool,
    /// The bindings that call it.
    callers: FxHashSet<usize>,
}

#[derive(Default)]
struct BindingState {
    /// By variable id.
    shapes: Vec<Shape>,
    uses: Vec<Uses>,
    functions: FxHashMap<Var, usize>,
    escaping: FxHashSet<Var>,
    forced: FxHashSet<Var>,
}

struct Analysis<'p> {
    world: &'p World<'p>,
    functions: Vec<Function<'p>>,
    globals: FxHashMap<Name, usize>,
    bindings: Vec<BindingState>,
    /// The bindings to visit again, because something that they rely on has changed.
    is_stale: Vec<bool>,
    current: usize,
    is_unboxable: FxHashMap<DataCon, bool>,
}

impl<'p> Analysis<'p> {
    fn new(program: &'p Program, world: &'p World<'p>) -> Self {
        let state = |body: &Expr| {
            let count = body.supply().limit() as usize;
            BindingState {
                shapes: vec![Shape::Never; count],
                uses: vec![Uses::default(); count],
                escaping: terms::escaping_functions(body),
                ..BindingState::default()
            }
        };
        let mut analysis = Self {
            world,
            functions: Vec::new(),
            globals: FxHashMap::default(),
            bindings: program.bindings.iter().map(|binding| state(&binding.body)).collect(),
            is_stale: vec![true; program.bindings.len()],
            current: 0,
            is_unboxable: FxHashMap::default(),
        };
        for (index, binding) in program.bindings.iter().enumerate() {
            analysis.current = index;
            if let Some(lambda) = terms::as_function(&binding.body) {
                let function = analysis.add_function(lambda, None, Some(binding.ty));
                analysis.globals.insert(binding.name, function);
            }
        }
        program.roots().for_each(|root| analysis.escapes(root));
        analysis
    }

    fn add_function(&mut self, lambda: &'p Lambda, var: Option<Var>, ty: Option<Type>) -> usize {
        let params = vec![Shape::Never; lambda.params.len()];
        let callers = FxHashSet::default();
        self.functions.push(Function {
            lambda,
            binding: self.current,
            var,
            ty,
            params,
            result: Shape::Never,
            is_result_matched: false,
            callers,
        });
        self.functions.len() - 1
    }

    fn state(&mut self) -> &mut BindingState {
        &mut self.bindings[self.current]
    }

    fn bind(&mut self, var: Var, shape: Shape) {
        let is_evaluated = var.evaluated || !var.is_lifted();
        self.state().shapes[var.id as usize] = if is_evaluated { shape.evaluated() } else { shape };
    }

    fn declare(&mut self, var: Var, lambda: &'p Lambda, ty: Option<Type>) -> usize {
        if !self.state().functions.contains_key(&var) {
            let function = self.add_function(lambda, Some(var), ty);
            self.state().functions.insert(var, function);
        }
        self.state().functions[&var]
    }

    fn escapes(&mut self, name: Name) {
        if let Some(&function) = self.globals.get(&name) {
            (0..self.functions[function].params.len()).for_each(|index| self.pass(function, index, &Shape::Unknown));
        }
    }

    fn pass(&mut self, function: usize, index: usize, shape: &Shape) {
        let function = &mut self.functions[function];
        let merged = function.params[index].either(shape);
        if merged != function.params[index] {
            function.params[index] = merged;
            self.is_stale[function.binding] = true;
        }
    }

    /// Analyses a function, and tells its callers if there is news.
    fn body(&mut self, function: usize) {
        let Function { lambda, is_result_matched, .. } = self.functions[function];
        let uses = |this: &mut Self| {
            lambda.params.iter().map(|param| this.state().uses[param.id as usize]).collect::<Vec<_>>()
        };
        let before = uses(self);
        let result = self.enter(function, is_result_matched).either(&self.functions[function].result);
        if result != self.functions[function].result || uses(self) != before {
            self.functions[function].result = result;
            self.functions[function].callers.iter().for_each(|&caller| self.is_stale[caller] = true);
        }
    }

    fn enter(&mut self, function: usize, is_matched: bool) -> Shape {
        let lambda = self.functions[function].lambda;
        for (index, &param) in lambda.params.iter().enumerate() {
            self.bind(param, self.functions[function].params[index].clone());
        }
        self.expr(&lambda.body, is_matched)
    }

    fn note(&mut self, var: Var, uses: Uses) {
        let known = &mut self.state().uses[var.id as usize];
        *known = Uses { is_matched: known.is_matched || uses.is_matched, is_kept: known.is_kept || uses.is_kept };
    }

    /// The shape of the term's value. `is_matched` says whether somebody takes that apart.
    fn expr(&mut self, expr: &'p Expr, is_matched: bool) -> Shape {
        match expr {
            Expr::Var(_) | Expr::Global(..) | Expr::Lit(_) | Expr::Con(..) => {
                self.stored(expr, Uses::MATCHED).evaluated()
            }
            Expr::App(function, _, args) if args.is_empty() => self.expr(function, is_matched),
            Expr::App(head, _, args) => {
                let function = match head.erased() {
                    Expr::Global(name, _) => self.globals.get(name).copied(),
                    Expr::Var(var) => self.state().functions.get(var).copied(),
                    _ => None,
                };
                match function.filter(|&function| args.len() >= self.functions[function].params.len()) {
                    Some(function) => self.call(function, args, is_matched),
                    None => {
                        self.expr(head, false);
                        self.keep_all(args);
                        Shape::Unknown
                    }
                }
            }
            Expr::Lam(lambda) if lambda.params.is_empty() => self.expr(&lambda.body, is_matched),
            Expr::Lam(lambda) => {
                lambda.params.iter().for_each(|&param| self.bind(param, Shape::Unknown));
                self.expr(&lambda.body, false);
                Shape::Evaluated
            }
            Expr::Prim(operation, _, args) => {
                self.keep_all(args);
                match operation.effect() {
                    _ if crate::simplify::never_returns(*operation) => Shape::Never,
                    tenon_core::Effect::Pure | tenon_core::Effect::Heap => Shape::Evaluated,
                    _ => Shape::Unknown,
                }
            }
            Expr::Jump(label, _, args) => {
                let target = self.state().functions[label];
                self.call(target, args, false);
                Shape::Never
            }
            Expr::Let(binding) => {
                self.declare_if_function(binding.var, &binding.value);
                let is_function = self.state().functions.contains_key(&binding.var);
                if !is_function {
                    self.thunk(binding.var, &binding.value);
                }
                let shape = self.expr(&binding.body, is_matched);
                self.local_function(binding.var);
                shape
            }
            Expr::LetRec(bindings, body) => {
                for (var, value) in bindings {
                    self.declare_if_function(*var, value);
                    self.bind(*var, if terms::is_value(value) { Shape::Evaluated } else { Shape::Unknown });
                }
                let shape = self.expr(body, is_matched);
                for (var, value) in bindings {
                    if !self.local_function(*var) {
                        self.stored(value, Uses::KEPT);
                    }
                }
                shape
            }
            Expr::Join(points, _, body) => {
                let targets: Vec<usize> =
                    points.iter().map(|point| self.declare(point.label, &point.lambda, None)).collect();
                let mut shape = self.expr(body, is_matched);
                for target in targets {
                    self.functions[target].is_result_matched = is_matched;
                    self.body(target);
                    shape = shape.either(&self.functions[target].result);
                }
                shape
            }
            Expr::Case(case) => self.case(case, is_matched),
        }
    }

    fn declare_if_function(&mut self, var: Var, value: &'p Expr) {
        if let Some(lambda) = terms::as_function(value).filter(|_| !self.state().escaping.contains(&var)) {
            self.declare(var, lambda, Some(var.ty));
        }
    }

    /// Analyses the function that `var` is, if it is one of those that are followed.
    fn local_function(&mut self, var: Var) -> bool {
        self.state().functions.get(&var).copied().inspect(|&function| self.body(function)).is_some()
    }

    fn thunk(&mut self, var: Var, value: &'p Expr) {
        let shape = self.stored(value, Uses::KEPT);
        match shape != Shape::Unknown && !terms::is_value(value) && !value.is_atom() {
            true => self.state().forced.insert(var),
            false => self.state().forced.remove(&var),
        };
        self.bind(var, shape);
    }

    fn keep_all(&mut self, args: &'p [Expr]) {
        args.iter().for_each(|arg| _ = self.stored(arg, Uses::KEPT));
    }

    fn call(&mut self, function: usize, args: &'p [Expr], is_matched: bool) -> Shape {
        let Function { lambda, binding, .. } = self.functions[function];
        self.functions[function].callers.insert(self.current);
        for (index, (arg, param)) in args.iter().zip(&lambda.params).enumerate() {
            let stays_boxed = matches!(self.functions[function].params[index], Shape::Evaluated | Shape::Unknown);
            let shape =
                self.stored(arg, if stays_boxed { Uses::KEPT } else { self.bindings[binding].uses[param.id as usize] });
            self.pass(function, index, &shape);
        }
        if args.len() > lambda.params.len() {
            self.keep_all(&args[lambda.params.len()..]);
            return Shape::Unknown;
        }
        if is_matched && !std::mem::replace(&mut self.functions[function].is_result_matched, true) {
            self.is_stale[binding] = true;
        }
        self.functions[function].result.clone()
    }

    /// The shape of a term that is not evaluated here.
    fn stored(&mut self, expr: &'p Expr, uses: Uses) -> Shape {
        match expr.erased() {
            Expr::Var(var) => {
                self.note(*var, uses);
                self.state().shapes[var.id as usize].clone()
            }
            Expr::Global(name, _) => {
                self.escapes(*name);
                self.constant(expr)
            }
            Expr::Con(con, types, args) => {
                let uses = if self.may_unbox(*con) { uses } else { Uses::KEPT };
                let fields: Vec<Shape> = args.iter().map(|arg| self.stored(arg, uses)).collect();
                self.constructed(*con, *types, args, fields)
            }
            Expr::Lit(_) => Shape::Evaluated,
            Expr::Lam(_) => self.expr(expr, false),
            _ => {
                let shape = self.expr(expr, false);
                let is_speculated = self.world.options.allows(Feature::Speculation)
                    && terms::fits(expr, LARGEST_SPECULATED)
                    && self.is_total(expr);
                if is_speculated { shape.evaluated() } else { Shape::Unknown }
            }
        }
    }

    fn constructed(&mut self, con: DataCon, types: tenon_core::TypeList, args: &[Expr], fields: Vec<Shape>) -> Shape {
        if !self.may_unbox(con) {
            return Shape::Evaluated;
        }
        let types =
            if con.is_unboxed_tuple() { args.iter().map(|arg| self.world.type_of(arg)).collect() } else { types };
        Shape::built(
            con,
            types,
            fields
                .into_iter()
                .zip(con.fields())
                .map(|(shape, field)| if field.strict { shape.evaluated() } else { shape }),
        )
    }

    /// The shape of a global, or of an atom inside one.
    fn constant(&mut self, atom: &Expr) -> Shape {
        let Expr::Global(name, _) = atom.erased() else { return Shape::Evaluated };
        let unfolding = self.world.unfolding(*name, Stage::Whole);
        match unfolding.constructor {
            // A filler is no value of its type, so it must not be taken apart.
            _ if *name == terms::absent_name() => Shape::Unknown,
            Some(Expr::Con(con, types, args)) if self.may_unbox(*con) => {
                let field = |arg: &Expr| match arg.erased() {
                    Expr::Global(name, _) if !self.world.unfolding(*name, Stage::Whole).is_value => Shape::Unknown,
                    _ => Shape::Evaluated,
                };
                let fields = args.iter().map(field).collect();
                self.constructed(*con, *types, args, fields)
            }
            _ if unfolding.is_value => Shape::Evaluated,
            _ => Shape::Unknown,
        }
    }

    /// Values of a recursive type end up in the heap anyway, and a small `Integer` is not there to begin with.
    fn may_unbox(&mut self, con: DataCon) -> bool {
        fn mentions(ty: Type, name: Name) -> bool {
            let mut found = ty.as_con().is_some_and(|(head, _)| head == name);
            ty.for_each_child(|child| found = found || mentions(child, name));
            found
        }
        *self.is_unboxable.entry(con).or_insert_with(|| {
            let is_small = con.siblings <= MOST_VARIANTS
                && con.boxed_siblings > 0
                && con.spec.existentials == 0
                && !con.spec.refines_types;
            let is_recursive = || con.instantiate(&[]).0.iter().any(|&field| mentions(field, con.type_name));
            con.is_unboxed_tuple()
                || is_small && con.kind == ConKind::Data && con.type_name != known::integer() && !is_recursive()
        })
    }

    /// Whether evaluating the term, whose variables have their shapes, is quick and cannot fail.
    fn is_total(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Var(var) => self.bindings[self.current].shapes[var.id as usize] != Shape::Unknown,
            Expr::Lit(_) => true,
            Expr::Con(_, _, args) => args.iter().all(Expr::is_atom),
            Expr::Prim(operation, _, args) => terms::is_total(*operation, args) && operation.cost() <= 6,
            Expr::Case(case) => {
                let covers = match case.alts.last().map(|alt| alt.pattern) {
                    Some(Pattern::Con(con)) => con.siblings as usize == case.alts.len(),
                    Some(Pattern::Default) => true,
                    Some(Pattern::Int(_)) => {
                        case.alts.len() == 2
                            && matches!(case.scrutinee, Expr::Prim(..))
                            && case.alts.iter().all(|alt| matches!(alt.pattern, Pattern::Int(0 | 1)))
                    }
                    None => false,
                };
                let is_well_typed = match (&case.scrutinee, case.alts.first().map(|alt| alt.pattern)) {
                    (Expr::Var(var), Some(Pattern::Con(con))) => self.world.shows_constructor(var.ty, con).is_some(),
                    _ => true,
                };
                covers
                    && self.is_total(&case.scrutinee)
                    && case.alts.iter().all(|alt| self.is_total(&alt.body))
                    && is_well_typed
            }
            _ => false,
        }
    }

    fn case(&mut self, case: &'p Case, is_matched: bool) -> Shape {
        let takes_apart = case.alts.iter().any(|alt| matches!(alt.pattern, Pattern::Con(_)));
        let scrutinee = match terms::as_var(&case.scrutinee) {
            Some(_) => self.stored(&case.scrutinee, Uses { is_matched: takes_apart, is_kept: false }).evaluated(),
            None => {
                let is_matched = takes_apart || self.state().uses[case.binder.id as usize].is_matched;
                self.expr(&case.scrutinee, is_matched).evaluated()
            }
        };
        self.bind(case.binder, scrutinee.clone());
        let mut result = Shape::Never;
        for alt in &case.alts {
            if let Pattern::Con(con) = alt.pattern {
                for (index, (&var, field)) in alt.fields.iter().zip(con.fields()).enumerate() {
                    let shape = scrutinee.field(con, index);
                    self.bind(var, if field.strict { shape.evaluated() } else { shape });
                }
            }
            result = result.either(&self.expr(&alt.body, is_matched));
        }
        if let Some(var) = terms::as_var(&case.scrutinee) {
            let of_binder = self.state().uses[case.binder.id as usize];
            self.note(var, of_binder);
        }
        result
    }
}
