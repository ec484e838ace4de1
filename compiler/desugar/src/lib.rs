//! Turns the typed tree and the declarations of a checked module into Core.

mod class;
mod data;
mod expr;
mod foreign;
mod layout;
mod pragma;
mod representation;

use std::cell::RefCell;

use tenon_core::{Alt, Binding, Expr, FieldRun, Inline, Module, Role, Selector, TyVar, Type, Var, VarSupply};
use tenon_support::{Diagnostic, FxHashMap, FxIndexMap, Name, Span};
use tenon_syntax::{Extensions, ast};
use tenon_typecheck::{Environment, Solutions, typed};

pub struct Desugared {
    pub module: Module,
    /// C source that must be linked with the module; usually empty.
    pub c_stubs: String,
    /// If an error is among them, the module is incomplete.
    pub diagnostics: Vec<Diagnostic>,
}

pub fn desugar_module(
    source: &ast::Module,
    typed: &typed::Module,
    environment: &Environment,
    solutions: Solutions,
) -> Desugared {
    let module = Module {
        name: source.header.name,
        imports: source.header.imports.iter().map(|import| import.module).collect(),
        bindings: FxIndexMap::default(),
        selectors: FxIndexMap::default(),
        rules: Vec::new(),
        newtypes: Vec::new(),
        foreign_exports: Vec::new(),
    };
    let mut desugarer = Desugarer {
        typed,
        environment,
        extensions: source.extensions,
        solutions: RefCell::new(solutions),
        declared_types: RefCell::default(),
        supply: VarSupply::default(),
        layouts: FxHashMap::default(),
        dictionaries: FxHashMap::default(),
        rule_spans: Vec::new(),
        terms: expr::State::default(),
        output: Desugared { module, c_stubs: String::new(), diagnostics: Vec::new() },
    };
    environment.local.data_types.values().for_each(|data_type| desugarer.data_type(data_type.get()));
    environment.local.classes.values().for_each(|class| desugarer.class(class.get()));
    source.foreign_imports.iter().for_each(|import| desugarer.foreign_import(import));
    for (export, (function, ty)) in source.foreign_exports.iter().zip(&typed.foreign_exports) {
        desugarer.foreign_export(export, function, *ty);
    }
    typed.instances.iter().for_each(|instance| desugarer.instance(instance));
    typed.rules.iter().for_each(|rule| desugarer.rule(rule));
    desugarer.values(typed);
    desugarer.mark_constructor_like(&source.bindings);
    desugarer.warn_of_early_inlining();
    desugarer.output
}

/// The line that each top-level value or method is defined on. The program's entry point has that of `main`.
pub fn definition_lines(source: &ast::Module, module: &typed::Module, main: Option<Name>) -> Vec<(Name, u32)> {
    fn line_of(value: &typed::Expr) -> Option<u32> {
        match value {
            typed::Expr::Abstract(_, body) => line_of(body),
            typed::Expr::Function(clauses) => Some(clauses.span.start_position().line),
            _ => None,
        }
    }
    let line = |binding: &typed::Binding| match binding {
        typed::Binding::Value { variable: typed::Variable::Global(name, _), value, .. } => {
            Some((*name, line_of(value)?))
        }
        _ => None,
    };
    let binders = source.bindings.iter().flat_map(|binding| &binding.binders);
    let mut lines: Vec<_> =
        binders.map(|binder| (binder.name.name(), binder.name.span.start_position().line)).collect();
    let entry = lines.iter().find(|(name, _)| Some(*name) == main).map(|&(_, line)| line);
    lines.extend(entry.map(|line| (typed::entry_point(source.header.name), line)));
    lines.extend(module.bindings.iter().filter_map(line));
    lines
}

struct Desugarer<'a> {
    typed: &'a typed::Module,
    environment: &'a Environment<'a>,
    extensions: Extensions,
    solutions: RefCell<Solutions>,
    declared_types: RefCell<FxHashMap<Type, Type>>,
    /// It starts again after each definition.
    supply: VarSupply,
    /// By constructor.
    layouts: FxHashMap<Name, &'static layout::Layout>,
    /// By class.
    dictionaries: FxHashMap<Name, tenon_core::DataCon>,
    /// Where each of the module's rules is written.
    rule_spans: Vec<Span>,
    terms: expr::State,
    output: Desugared,
}

struct Selection {
    variables: Vec<TyVar>,
    record: Var,
    alts: Vec<Alt>,
    runs: Vec<FieldRun>,
}

impl Desugarer<'_> {
    /// The type of a top-level variable.
    fn global_type(&self, name: Name) -> Type {
        let value = self.environment.value(name).unwrap_or_else(|| panic!("`{name:?}` has no type"));
        self.declared_type(value.ty)
    }

    fn global(&self, name: Name) -> Expr {
        Expr::Global(name, self.global_type(name))
    }

    fn define(&mut self, name: Name, ty: Type, body: Expr, inline: Inline) {
        self.add(Binding { inline, ..Binding::new(name, ty, body) });
    }

    fn define_as(&mut self, role: Role, name: Name, ty: Type, body: Expr) {
        self.add(Binding { role, ..Binding::new(name, ty, body) });
    }

    /// Defines `\record -> case record of alts`, where an alternative binds only its run of fields.
    fn define_selector(&mut self, role: Role, name: Name, ty: Type, selection: Selection) {
        let Selection { variables, record, alts, runs } = selection;
        let body = Expr::lambda(variables, vec![record], Expr::case(record.into(), self.supply.rename(record), alts));
        self.output
            .module
            .selectors
            .insert(name, Selector::new(Binding { role, ..Binding::new(name, ty, body) }, runs).into());
        self.supply = VarSupply::default();
    }

    fn add(&mut self, binding: Binding) {
        self.output.module.bindings.insert(binding.name, binding.into());
        self.supply = VarSupply::default();
    }
}
