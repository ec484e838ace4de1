//! Dictionaries: their constructors, the selectors of superclasses and methods, and the functions that build them.

use tenon_core::{Alt, ConKind, ConSpec, DataCon, Expr, FieldRun, Pattern, Role, Type, TypeList, Var};
use tenon_support::{Name, symbol};
use tenon_typecheck::interface::{Class, variable_types};
use tenon_typecheck::typed;

use crate::{Desugarer, Selection};

impl Desugarer<'_> {
    pub(crate) fn class(&mut self, class: &Class) {
        let con = self.dictionary_constructor(class);
        for index in 0..con.fields().len() {
            let (name, ty) = selector(class, index);
            let (variables, function) = ty.skolemise();
            let (predicate, field_type) = function.as_function().expect("a selector takes a dictionary");
            let record = self.supply.fresh_dictionary(symbol!("dictionary"), predicate);
            let field =
                Var { dictionary: index < class.superclasses.len(), ..self.supply.fresh(symbol!("field"), field_type) };
            let alts = vec![Alt::new(Pattern::Con(con), vec![field], field.into())];
            let runs = vec![FieldRun { start: index, types: TypeList::new(&variable_types(&variables)) }];
            self.define_selector(Role::Selector(index as u32), name, ty, Selection { variables, record, alts, runs });
        }
    }

    pub(crate) fn instance(&mut self, instance: &typed::Instance) {
        let (variables, givens) = self.bind_abstraction(&instance.abstraction);
        let mut fields: Vec<Expr> = instance.superclasses.iter().map(|&id| self.evidence(id)).collect();
        let types = variable_types(&variables);
        fields.extend(instance.methods.iter().map(|&(name, ty)| {
            Expr::Global(name, self.core_type(ty)).apply(&types, givens.iter().copied().map(Expr::Var).collect())
        }));
        let arguments: Vec<Type> = instance.arguments.iter().map(|&ty| self.core_type(ty)).collect();
        let dictionary = self.dictionary(instance.class, &arguments, fields);
        let function = Expr::lambda(variables, givens, dictionary);
        self.define_as(Role::Dictionary, instance.dictionary, self.core_type(instance.ty), function);
    }

    /// The dictionary of the class at these arguments, from its superclasses and then its methods.
    pub(crate) fn dictionary(&mut self, class: Name, arguments: &[Type], fields: Vec<Expr>) -> Expr {
        let class = self.declared_class(class);
        Expr::Con(self.dictionary_constructor(class), type_arguments(class, arguments), fields)
    }

    /// A field of a dictionary of the class at these arguments. Superclasses come before methods.
    pub(crate) fn dictionary_field(&self, class: Name, arguments: &[Type], index: usize, dictionary: Expr) -> Expr {
        let class = self.declared_class(class);
        let (name, ty) = selector(class, index);
        Expr::Global(name, ty).apply(&type_arguments(class, arguments), vec![dictionary])
    }

    fn declared_class(&self, name: Name) -> &'static Class {
        self.environment.class(name).unwrap_or_else(|| panic!("`{name:?}` is not a class"))
    }

    fn dictionary_constructor(&mut self, class: &Class) -> DataCon {
        *self.dictionaries.entry(class.name).or_insert_with(|| {
            let fields = class.superclasses.iter().copied().chain(class.methods.iter().map(|method| method.ty));
            let fields: Vec<Type> = fields.collect();
            let spec = ConSpec::lazy(class.name.prefixed("$Class"), &class.variables, &fields, class.predicate());
            DataCon::declare(class.name, ConKind::Dictionary, vec![ConSpec { ty: spec.ty.without_aliases(), ..spec }])
                [0]
        })
    }
}

/// The name and type of the function that selects a field of the class's dictionary.
fn selector(class: &Class, index: usize) -> (Name, Type) {
    let (name, field) = match index.checked_sub(class.superclasses.len()) {
        Some(method) => (class.methods[method].name, class.methods[method].ty),
        None => (class.name.prefixed(&format!("$super{index}")), class.superclasses[index]),
    };
    (name, Type::forall(&class.variables, Type::qualified(&[class.predicate()], field)).without_aliases())
}

/// The types for the class's variables. Its kind variables come first, and Core does not look at them.
fn type_arguments(class: &Class, arguments: &[Type]) -> TypeList {
    std::iter::repeat_n(Type::any(), class.variables.len() - arguments.len()).chain(arguments.iter().copied()).collect()
}
