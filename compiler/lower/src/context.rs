//! What is known of the whole program before any of it is translated.

use tenon_core::{Binding, Bytes, DataCon, Expr, Literal, Operation, PrimOp, Program, Var};
use tenon_layout::{Descriptor, FIRST_TAG, WORD, function_tag, nullary};
use tenon_lir::{Data, Section, Symbol, Symbols, Word};
use tenon_support::{FxHashMap, FxHashSet, FxIndexMap, Name};

use crate::code::Runtime;
use crate::constructor;

pub struct Context<'core> {
    pub symbols: Symbols,
    pub runtime: Runtime,
    globals: FxHashMap<Name, Global<'core>>,
    /// The label of each type's first constructor that has fields; its siblings follow it.
    first_labels: FxHashMap<(Name, u32), usize>,
    /// By label, where the program mentions them.
    constructors: Vec<Option<DataCon>>,
    strings: FxIndexMap<Bytes, Symbol>,
    /// The program has threads, so no loop may run without heap checks.
    pub polls: bool,
    /// C code may call the program, so a safe foreign call may collect.
    pub has_callbacks: bool,
}

pub struct Global<'core> {
    /// Names the code, if there is any; symbols for the binding's parts begin with it.
    pub text: String,
    pub code: Symbol,
    pub object: Symbol,
    pub kind: GlobalKind<'core>,
    /// Evaluating it, or calling it with all of its arguments, can only raise an exception.
    pub diverges: bool,
}

#[derive(Clone, Copy)]
pub enum GlobalKind<'core> {
    /// Note [Calling conventions].
    Function {
        params: &'core [Var],
        is_direct: bool,
    },
    /// Static data, or an immediate.
    Value(Word),
    Thunk,
}

/// The pointer to a static object, which follows its mask.
pub fn static_pointer(object: Symbol, tag: usize) -> Word {
    Word::Address(object, (WORD + tag) as i32)
}

impl Global<'_> {
    pub fn value(&self) -> Word {
        match self.kind {
            GlobalKind::Function { params, .. } => static_pointer(self.object, function_tag(params.len())),
            GlobalKind::Value(word) => word,
            GlobalKind::Thunk => static_pointer(self.object, 0),
        }
    }
}

impl<'core> Context<'core> {
    pub fn new(program: &'core Program) -> Self {
        let symbols = Symbols::default();
        let mut context = Context {
            runtime: Runtime::new(&symbols),
            symbols,
            globals: FxHashMap::default(),
            first_labels: FxHashMap::default(),
            constructors: Vec::new(),
            strings: FxIndexMap::default(),
            polls: false,
            has_callbacks: !program.foreign_exports.is_empty(),
        };
        let mut used_as_values: FxHashSet<Name> = program.foreign_exports.iter().map(|export| export.binding).collect();
        used_as_values.insert(program.entry);
        program.bindings.iter().for_each(|binding| context.survey(&binding.body, &mut used_as_values));
        let mut texts = FxHashSet::default();
        for binding in &program.bindings {
            // A linker takes what follows `@` for a version.
            let mut text = format!("{}.{}", binding.name.module().as_str(), binding.name.as_str()).replace('@', "[at]");
            while !texts.insert(text.clone()) {
                text += "[other]";
            }
            context.declare(binding, text, !used_as_values.contains(&binding.name));
        }
        context.demote_unevaluated_values(program);
        context
    }

    fn survey(&mut self, expr: &Expr, used_as_values: &mut FxHashSet<Name>) {
        match expr {
            Expr::Global(name, _) => _ = used_as_values.insert(*name),
            Expr::App(function, _, args) if matches!(**function, Expr::Global(..)) => {
                return args.iter().for_each(|arg| self.survey(arg, used_as_values));
            }
            Expr::Lit(Literal::Bytes(bytes)) => {
                let (number, symbols) = (self.strings.len(), &self.symbols);
                self.strings.entry(*bytes).or_insert_with(|| symbols.intern(&format!("tenon.string[{number}]")));
            }
            Expr::Con(con, ..) => self.add_constructor(*con),
            Expr::Case(case) => {
                for alt in &case.alts {
                    if let tenon_core::Pattern::Con(con) = alt.pattern {
                        self.add_constructor(con);
                    }
                }
            }
            Expr::Prim(Operation::Prim(PrimOp::StartTimer), ..) => self.polls = true,
            Expr::Prim(Operation::Prim(PrimOp::NewCallback), ..) => self.has_callbacks = true,
            _ => {}
        }
        expr.for_each_child(|child| self.survey(child, used_as_values));
    }

    /// The instances of a data family share a type name, and may share labels.
    fn add_constructor(&mut self, con: DataCon) {
        if !con.fields().is_empty() && !con.is_unboxed_tuple() {
            let next = self.constructors.len();
            let first = *self.first_labels.entry((con.type_name, con.siblings)).or_insert(next);
            self.constructors.resize(next.max(first + con.siblings as usize), None);
            self.constructors[first + con.tag as usize] = Some(con);
        }
    }

    fn declare(&mut self, binding: &'core Binding, text: String, is_direct: bool) {
        let (code, object) = (self.symbols.intern(&text), self.symbols.intern(&format!("{text}[object]")));
        let (kind, body) = match &binding.body {
            Expr::Lam(lambda) => (GlobalKind::Function { params: &lambda.params, is_direct }, &lambda.body),
            Expr::Con(con, _, args) => {
                let immediate = match (constructor::as_number(*con), &args[..]) {
                    (Some(number), [Expr::Lit(literal)]) => number.immediate(*literal),
                    _ => args.is_empty().then_some(nullary(con.tag as usize) as i64),
                };
                let pointer = static_pointer(object, constructor::pointer_tag(*con));
                (GlobalKind::Value(immediate.map_or(pointer, Word::Int)), &binding.body)
            }
            body => (GlobalKind::Thunk, body),
        };
        let diverges = self.diverges(body);
        self.globals.insert(binding.name, Global { text, code, object, kind, diverges });
    }

    /// A constructor whose strict field is a top-level thunk has to be built at run time.
    fn demote_unevaluated_values(&mut self, program: &Program) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for binding in &program.bindings {
                if matches!(self.global(binding.name).kind, GlobalKind::Value(_)) && !self.is_static(&binding.body) {
                    self.globals.entry(binding.name).and_modify(|global| global.kind = GlobalKind::Thunk);
                    has_changed = true;
                }
            }
        }
    }

    /// Whether a closed term is a value that can be laid out without running anything.
    pub fn is_static(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Lam(_) => true,
            Expr::Lit(literal) => !matches!(literal, Literal::Void),
            Expr::Global(name, _) => !matches!(self.global(*name).kind, GlobalKind::Thunk),
            Expr::Con(con, _, args) => con.fields().iter().zip(args).all(|(field, arg)| match field.rep {
                tenon_core::Rep::Lifted => !field.strict || self.is_static(arg),
                tenon_core::Rep::Void => true,
                _ => self.is_static(arg),
            }),
            _ => false,
        }
    }

    /// Looks only at bindings that are already declared, so recursion counts as returning.
    fn diverges(&self, expr: &Expr) -> bool {
        let call_diverges = |name, count: usize| {
            self.globals.get(name).is_some_and(|global| match global.kind {
                GlobalKind::Function { params, .. } => global.diverges && count >= params.len(),
                _ => global.diverges,
            })
        };
        match expr {
            Expr::Prim(Operation::Prim(PrimOp::Raise | PrimOp::RaiseIO), ..) | Expr::Jump(..) => true,
            Expr::Global(name, _) => call_diverges(name, 0),
            Expr::App(function, _, args) => {
                matches!(&**function, Expr::Global(name, _) if call_diverges(name, args.len()))
            }
            Expr::Let(binding) => self.diverges(&binding.body),
            Expr::LetRec(_, body) => self.diverges(body),
            Expr::Join(points, false, body) => self.diverges(&points[0].lambda.body) && self.diverges(body),
            Expr::Case(case) if case.alts.is_empty() => self.diverges(&case.scrutinee),
            Expr::Case(case) => case.alts.iter().all(|alt| self.diverges(&alt.body)),
            _ => false,
        }
    }

    pub fn global(&self, name: Name) -> &Global<'core> {
        self.globals.get(&name).unwrap_or_else(|| panic!("the program does not define `{name}`"))
    }

    pub fn string(&self, bytes: Bytes) -> Symbol {
        self.strings[&bytes]
    }

    /// The constructor's [`Descriptor::label`].
    pub fn label(&self, con: DataCon) -> usize {
        self.first_labels[&(con.type_name, con.siblings)] + con.tag as usize
    }

    pub fn constructor_names(&self) -> String {
        self.constructors.iter().flat_map(|con| [con.map_or("", |con| con.name().as_str()), "\n"]).collect()
    }

    /// The static value that keeps the constants in `mask` alive: Note [Top-level constants].
    pub fn constant_table_pointer(&self, mask: u64) -> Word {
        static_pointer(self.constant_table(mask).symbol, FIRST_TAG)
    }

    pub fn constant_table(&self, mask: u64) -> Data {
        let words = [Word::Int(mask as i64), Word::Int(Descriptor::record(0, 0, 0).0 as i64)];
        Data::words(self.symbols.intern(&format!("tenon.constants[{mask:x}]")), Section::ReadOnly, words)
    }

    /// The string literals, and the table from labels to tags.
    pub fn data(&self) -> impl Iterator<Item = Data> {
        let tags = self.constructors.iter().flat_map(|con| con.map_or(0, |con| con.tag).to_le_bytes());
        let string = |(bytes, &symbol): (&Bytes, _)| Data::bytes(symbol, [bytes.as_slice(), &[0]].concat());
        self.strings.iter().map(string).chain([Data::bytes(self.runtime.tags, tags.collect())])
    }
}
