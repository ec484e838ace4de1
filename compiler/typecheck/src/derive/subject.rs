//! The data type that an instance is derived for, as that instance sees it.

use tenon_core::{Substitution, TyVar, Type, builtin};
use tenon_support::{Name, symbol};

use super::{Outcome, Request, eta_reduce};
use crate::checker::Checker;
use crate::interface::{DataConstructor, DataType, variable_types};

pub(super) struct Subject {
    pub data_type: &'static DataType,
    /// The data type or data family, with the arguments that the instance gives it.
    pub name: Name,
    pub arguments: &'static [Type],
    /// What stands for the arguments that the class leaves out, such as the element type of a functor.
    pub missing: Vec<TyVar>,
    pub constructors: Vec<Alternative>,
}

pub(super) struct Alternative {
    pub declared: &'static DataConstructor,
    /// Without synonyms.
    pub fields: Vec<Type>,
    /// Its own context, and each side of its equalities.
    pub restrictions: Vec<Type>,
    pub datatype_context: Vec<Type>,
}

impl Subject {
    pub fn new(checker: &Checker, request: &Request) -> Outcome<Subject> {
        let not_data = "its last argument is not a data type or newtype";
        let partial = *request.instance.arguments.last().ok_or(not_data)?;
        let (name, arguments) = partial.as_con().ok_or(not_data)?;
        let missing: Vec<_> = (0..request.arity).map(|_| TyVar::new(symbol!("a"), builtin::lifted_kind())).collect();
        let ty = partial.apply(&variable_types(&missing));
        let (data_type, _) = checker.environment.data_type_of(ty).ok_or(not_data)?;
        let is_builtin = |constructor: Name| constructor.module() == builtin::prim_module();
        let is_hidden = |&&constructor: &&Name| !is_builtin(constructor) && !checker.names.contains(constructor);
        if let Some(hidden) = data_type.constructors.iter().find(is_hidden) {
            return Err(format!("the constructor `{hidden}` is not in scope"));
        }
        let alternative = |declared: &'static DataConstructor| {
            let mut given = Substitution::default();
            given.match_type(&declared.universals, declared.result, ty);
            let here = |ty: Type| given.apply(ty.without_aliases());
            let equated = declared.equalities.iter().flat_map(|&(variable, ty)| [variable.ty(), ty]);
            Alternative {
                declared,
                fields: declared.fields.iter().map(|field| here(field.ty)).collect(),
                restrictions: declared.context.iter().copied().chain(equated).map(here).collect(),
                datatype_context: declared.datatype_context.iter().copied().map(here).collect(),
            }
        };
        let constructors = checker.environment.constructors_of(data_type).into_iter().map(alternative).collect();
        Ok(Subject { data_type, name, arguments, missing, constructors })
    }

    /// The type that a newtype wraps, without the arguments that the class leaves out.
    pub fn representation(&self) -> Outcome<Type> {
        if !self.data_type.is_newtype {
            return Err(format!("`{}` is not a newtype", self.name));
        }
        let field = self.constructors[0].fields[0];
        let reduced = eta_reduce(field, self.missing.len(), &[]);
        let reduced = reduced.filter(|reduced| reduced.apply(&variable_types(&self.missing)) == field);
        reduced.ok_or_else(|| "the type of the newtype's field does not end in its last parameters".to_owned())
    }

    pub fn is_enumeration(&self) -> bool {
        let is_plain = |constructor: &Alternative| constructor.fields.is_empty() && constructor.declared.is_vanilla();
        !self.constructors.is_empty() && self.constructors.iter().all(is_plain)
    }

    pub fn fields(&self) -> impl Iterator<Item = Type> {
        self.constructors.iter().flat_map(|constructor| constructor.fields.iter().copied())
    }

    pub fn last_tag(&self) -> usize {
        self.constructors.len().saturating_sub(1)
    }
}

impl Alternative {
    pub fn name(&self) -> Name {
        self.declared.name
    }

    pub fn labels(&self) -> impl Iterator<Item = tenon_support::Symbol> {
        self.declared.fields.iter().filter_map(|field| Some(field.label?.0))
    }
}
