//! Translates one top-level binding into drafts and static data.
//!
//! There is no free-variable analysis. A closure's code is translated before the closure is built, and captures a
//! variable of an enclosing function when it first meets one.

mod allocate;
mod apply;
mod case;
mod closure;
mod primop;
mod speculate;

use tenon_core::{Binding, Expr, JoinPoint, Literal, Var};
use tenon_lir::{BlockId, Constant, Symbol};
use tenon_support::{FxHashMap, FxIndexMap};

use crate::Unit;
use crate::code::{Class, Code, Exit, Known, Object, Operand, Operands};
use crate::context::{Context, GlobalKind};

pub fn binding<'core>(context: &'core Context<'core>, binding: &'core Binding) -> Unit {
    let global = context.global(binding.name);
    let mut translator = Translator {
        context,
        unit: Unit::default(),
        name: &global.text,
        is_library: binding.name.module().bundled,
        parts: 0,
        frame: Frame::new(context, global.code),
        outer: Vec::new(),
    };
    let names = Names { code: global.code, object: global.object };
    match (global.kind, &binding.body) {
        (GlobalKind::Function { is_direct: true, .. }, Expr::Lam(lambda)) => translator.direct_function(lambda),
        (GlobalKind::Thunk, body) => _ = translator.thunk(body, None, Some(names)),
        (_, body) => _ = translator.prepare(body, None, Some(names)),
    }
    translator.unit
}

/// The symbols for a closure's code and, if it turns out to be static, for the object.
#[derive(Clone, Copy)]
struct Names {
    code: Symbol,
    object: Symbol,
}

struct Translator<'core> {
    context: &'core Context<'core>,
    unit: Unit,
    name: &'core str,
    is_library: bool,
    /// How many symbols have been made from `name`.
    parts: usize,
    /// The function being translated. Outside all functions, one that is never finished and holds only constants.
    frame: Frame<'core>,
    outer: Vec<Frame<'core>>,
}

struct Frame<'core> {
    code: Code<'core>,
    locals: FxHashMap<Var, Operand>,
    /// By the value in the enclosing function: what stands for it here.
    captures: FxIndexMap<tenon_lir::Value, Operand>,
    labels: FxHashMap<Var, (BlockId, &'core [Var])>,
    /// Objects that are described, but not yet allocated.
    pending: Vec<Object>,
    /// A recursive group is being described, so its members have no value yet.
    is_in_group: bool,
    /// While a thunk is being speculated, where to go if it turns out not to be cheap.
    give_up: Option<BlockId>,
}

impl<'core> Frame<'core> {
    fn new(context: &'core Context, symbol: Symbol) -> Self {
        Frame {
            code: Code::new(symbol, &context.symbols, &context.runtime),
            locals: FxHashMap::default(),
            captures: FxIndexMap::default(),
            labels: FxHashMap::default(),
            pending: Vec::new(),
            is_in_group: false,
            give_up: None,
        }
    }

    /// What stands here for an operand of the enclosing function.
    fn capture(&mut self, operand: Operand, enclosing: &Frame) -> Operand {
        let value = match enclosing.code.function.as_constant(operand.value) {
            Some(constant) => self.code.function.constant(constant),
            None => self.captures.entry(operand.value).or_insert_with(|| self.code.fresh(operand.class)).value,
        };
        Operand { value, known: if operand.known == Known::Thunk { Known::Nothing } else { operand.known }, ..operand }
    }

    fn lookup(&mut self, var: Var, outer: &mut [Frame]) -> Operand {
        if let Some(&operand) = self.locals.get(&var) {
            return operand;
        }
        let Some((enclosing, rest)) = outer.split_last_mut() else { panic!("`{var:?}` is not in scope") };
        let operand = self.capture(enclosing.lookup(var, rest), enclosing);
        self.locals.insert(var, operand);
        operand
    }
}

fn classes(vars: &[Var]) -> Vec<Class> {
    vars.iter().map(|var| var.rep.into()).collect()
}

fn sized_classes(vars: &[Var]) -> Vec<Class> {
    vars.iter().map(|var| var.rep.into()).filter(|&class| class != Class::Void).collect()
}

impl<'core> Translator<'core> {
    fn code(&mut self) -> &mut Code<'core> {
        &mut self.frame.code
    }

    fn fresh_symbol(&mut self) -> Symbol {
        self.parts += 1;
        self.context.symbols.intern(&format!("{}[{}]", self.name, self.parts))
    }

    fn bind(&mut self, var: Var, operand: Operand) {
        self.frame.locals.insert(var, operand.evaluated_if(!var.is_lifted()));
    }

    /// Binds variables to operands, of which there are none for those of no size.
    fn bind_sized(&mut self, vars: &[Var], operands: Operands) {
        let mut operands = operands.into_iter();
        for &var in vars.iter().filter(|var| Class::from(var.rep) != Class::Void) {
            self.bind(var, operands.next().expect("a variable with a size has an operand"));
        }
    }

    /// The operand for a variable, a top-level name or a literal.
    fn atom(&mut self, expr: &Expr) -> Option<Operand> {
        Some(match *expr {
            Expr::Var(var) if Class::from(var.rep) == Class::Void => self.code().void(),
            Expr::Var(var) => self.frame.lookup(var, &mut self.outer),
            Expr::Global(name, _) => {
                let global = self.context.global(name);
                let known = match global.kind {
                    GlobalKind::Function { params, .. } => Known::Closure { code: global.code, arity: params.len() },
                    GlobalKind::Value(_) => Known::Evaluated,
                    GlobalKind::Thunk => Known::Thunk,
                };
                Operand { value: self.code().constant(global.value()), class: Class::Pointer, known }
            }
            Expr::Lit(literal) => self.literal(literal),
            _ => return None,
        })
    }

    fn literal(&mut self, literal: Literal) -> Operand {
        let (constant, class) = match literal {
            Literal::Int(_, number) => (Constant::Int(number), Class::Word),
            Literal::Double(bits) => (Constant::F64(bits), Class::Double),
            Literal::Float(bits) => (Constant::F32(bits), Class::Float),
            Literal::Bytes(bytes) => (Constant::Address(self.context.string(bytes), 0), Class::Word),
            Literal::Label(label) => (Constant::Address(self.context.symbols.intern(label.as_str()), 0), Class::Word),
            Literal::Void => return self.code().void(),
        };
        Operand::new(self.code().function.constant(constant), class)
    }

    /// Evaluates a term and sends its results to `exit`.
    fn expr(&mut self, mut expr: &'core Expr, exit: Exit) {
        loop {
            if let Some(give_up) = self.frame.give_up.filter(|_| !speculate::is_step(expr)) {
                return self.code().go_to(give_up, &[]);
            }
            match expr {
                Expr::Var(_) | Expr::Global(..) | Expr::Lit(_) | Expr::Lam(_) => return self.leaf(expr, exit),
                Expr::Con(con, _, args) if con.is_unboxed_tuple() => {
                    let operands = self.arguments(args);
                    return self.code().deliver(&operands, exit);
                }
                Expr::Con(..) => return self.leaf(expr, exit),
                Expr::App(function, _, args) => return self.apply(function, args, exit),
                Expr::Prim(operation, _, args) => return self.operation(*operation, args, exit),
                Expr::Let(binding) => {
                    let operand = self.argument(&binding.value);
                    self.bind(binding.var, operand);
                    expr = &binding.body;
                }
                Expr::LetRec(bindings, body) => {
                    self.recursive_group(bindings);
                    expr = body;
                }
                Expr::Join(points, is_recursive, body) => return self.join(points, *is_recursive, body, exit),
                Expr::Jump(label, _, args) => return self.jump(*label, args),
                Expr::Case(case) => return self.case(case, exit),
            }
        }
    }

    /// Evaluates a term whose results have these classes. `None` if it never returns.
    fn results(&mut self, expr: &'core Expr, classes: &[Class]) -> Option<Operands> {
        let done = self.code().block(classes);
        self.expr(expr, Exit::To(done));
        self.code().resume(done)
    }

    fn leaf(&mut self, expr: &'core Expr, exit: Exit) {
        let diverges = matches!(expr, Expr::Global(name, _) if self.context.global(*name).diverges);
        let operand = match expr {
            Expr::Con(con, _, args) => self.constructor_result(*con, args),
            _ => self.argument(expr),
        };
        if diverges && !operand.is_evaluated() {
            self.code().mark_cold();
        }
        match exit {
            _ if operand.is_evaluated() || self.frame.give_up.is_some() => self.code().deliver(&[operand], exit),
            Exit::To(_) if diverges => _ = self.code().force(operand),
            _ => self.code().force_to(operand, exit),
        }
    }

    fn join(&mut self, points: &'core [JoinPoint], is_recursive: bool, body: &'core Expr, exit: Exit) {
        for JoinPoint { label, lambda } in points {
            let block = self.code().block(&sized_classes(&lambda.params));
            self.frame.labels.insert(*label, (block, &lambda.params));
        }
        self.expr(body, exit);
        for JoinPoint { label, lambda } in points {
            let block = self.frame.labels[label].0;
            let parameters =
                if is_recursive { Some(self.code().resume_loop(block)) } else { self.code().resume(block) };
            let Some(parameters) = parameters else { continue };
            self.bind_sized(&lambda.params, parameters);
            self.trust_evaluated(&lambda.params);
            if is_recursive && self.context.polls {
                self.code().check_heap();
            }
            self.expr(&lambda.body, exit);
        }
    }

    fn trust_evaluated(&mut self, params: &[Var]) {
        for param in params.iter().filter(|param| param.evaluated) {
            self.frame.locals.entry(*param).and_modify(|operand| *operand = operand.evaluated_if(true));
        }
    }

    fn jump(&mut self, label: Var, args: &'core [Expr]) {
        let (block, params) = self.frame.labels[&label];
        let mut operands = self.arguments(args);
        self.force_evaluated(params, &mut operands);
        self.code().deliver(&operands, Exit::To(block));
    }

    /// Gives a tag to each argument whose parameter relies on one.
    fn force_evaluated(&mut self, params: &[Var], operands: &mut [Operand]) {
        for (_, operand) in params.iter().zip(operands).filter(|(param, _)| param.evaluated) {
            *operand = self.force(*operand);
        }
    }

    fn force(&mut self, operand: Operand) -> Operand {
        match self.frame.give_up {
            Some(give_up) => self.code().peek(operand, give_up),
            None => self.code().force(operand),
        }
    }
}
