//! Which Haskell types C can take and give, and the boxing and unboxing between the two.

use tenon_core::{Alt, CType, DataCon, Expr, Pattern, Rep, Type, TypeList, Var, builtin, known};
use tenon_support::symbol;
use tenon_syntax::Extension;

use crate::Desugarer;

/// A type that crosses to C.
#[derive(Clone, Copy)]
pub(super) struct Marshalled {
    pub ty: Type,
    /// The type of its machine value.
    pub unboxed: Type,
    pub c_type: CType,
    pub is_pointer: bool,
    boxing: Boxing,
}

#[derive(Clone, Copy)]
enum Boxing {
    None,
    Constructor(DataCon, TypeList),
    Bool,
}

/// The type of a foreign function, seen through newtypes, `IO` among them.
#[derive(Clone)]
pub(super) struct Signature {
    pub params: Vec<Marshalled>,
    /// The state token that an action takes last, and the unboxed tuple that it gives.
    pub action: Option<(Type, Type)>,
    /// `None` for `()`.
    pub result: Option<Marshalled>,
}

impl Desugarer<'_> {
    /// The error says which part of the type C cannot take.
    pub(super) fn signature(&mut self, ty: Type) -> Result<Signature, String> {
        let (mut params, mut result, mut token) = (Vec::new(), ty, None);
        while let Some((param, rest)) = self.foreign_representation(result).as_function().filter(|_| token.is_none()) {
            result = rest;
            match Rep::of(param) {
                Rep::Void => token = Some(param),
                _ => params.push(self.marshalled(param, "an argument")?),
            }
            if params.len() > usize::from(u8::MAX) {
                return Err("a foreign function takes at most 255 arguments".to_owned());
            }
        }
        let action = token.map(|token| (token, result));
        if let (Some(_), Some((_, &[_, value]))) = (action, result.as_con()) {
            result = value;
        }
        let is_unit = self.foreign_representation(result) == builtin::unit_type();
        Ok(Signature { params, action, result: (!is_unit).then(|| self.marshalled(result, "the result")).transpose()? })
    }

    pub(super) fn marshalled(&mut self, ty: Type, role: &str) -> Result<Marshalled, String> {
        let refusal = || {
            format!(
                "`{ty}` cannot be {role} of a foreign function; C takes only numbers, characters, `Bool` and pointers"
            )
        };
        let representation = self.foreign_representation(ty);
        let name =
            representation.as_con().map(|(name, _)| name).filter(|name| name.module().bundled).ok_or_else(refusal)?;
        let stem = name.as_str().trim_end_matches('#');
        let is_pointer = matches!(stem, "Ptr" | "FunPtr" | "StablePtr" | "Addr");
        let integer = |bits: &str, signed| {
            Some(CType::Int { bits: if bits.is_empty() { 64 } else { bits.parse().ok()? }, signed })
        };
        let c_type = match stem {
            _ if is_pointer => integer("64", false),
            "Double" => Some(CType::Double),
            "Float" => Some(CType::Float),
            "Char" => integer("32", false),
            "Bool" => integer("8", false),
            "ByteArray" | "MutableByteArray" => (Rep::of(representation) == Rep::Unlifted).then_some(CType::ByteArray),
            _ => stem
                .strip_prefix("Int")
                .map_or_else(|| integer(stem.strip_prefix("Word")?, false), |bits| integer(bits, true)),
        };
        let c_type = c_type.ok_or_else(refusal)?;
        let (unboxed, boxing) = match self.product(representation) {
            Some((constructor, types)) => {
                let con = self.layout(constructor.name).con;
                (con.instantiate(&types).0[0], Boxing::Constructor(con, types))
            }
            None if name == known::bool() => (builtin::int_prim_type(), Boxing::Bool),
            None if self.extensions.contains(Extension::UnliftedFFITypes) => (representation, Boxing::None),
            None => return Err(Extension::UnliftedFFITypes.needed_for(&format!("`{ty}` in a foreign declaration"))),
        };
        Ok(Marshalled { ty, unboxed, c_type, is_pointer, boxing })
    }

    /// Whether `pointer` is a pointer to a function of this signature.
    pub(super) fn points_to(&mut self, pointer: Marshalled, function: &Signature) -> bool {
        match pointer.boxing {
            Boxing::Constructor(_, types) if pointer.is_pointer => {
                self.signature(types[0]).is_ok_and(|target| target.agrees_with(function))
            }
            _ => pointer.is_pointer,
        }
    }

    /// A variable for the machine value of this type.
    pub(super) fn machine_variable(&mut self, marshalled: Marshalled) -> Var {
        self.supply.fresh(symbol!("raw"), marshalled.unboxed)
    }

    /// Binds `raw` to the machine value of `value`, around `body`.
    pub(super) fn with_unboxed(&mut self, marshalled: Marshalled, value: Expr, raw: Var, body: Expr) -> Expr {
        let evaluated = self.supply.fresh(symbol!("value"), marshalled.ty);
        match marshalled.boxing {
            Boxing::None => Expr::force(value, raw, body),
            Boxing::Constructor(con, _) => {
                Expr::case(value, evaluated, vec![Alt::new(Pattern::Con(con), vec![raw], body)])
            }
            Boxing::Bool => {
                let alt = |(name, number)| self.alternative(name, &[], Vec::new(), Vec::new(), Expr::int(number));
                let alts = [(known::false_con(), 0), (known::true_con(), 1)].map(alt);
                Expr::force(Expr::case(value, evaluated, alts.into()), raw, body)
            }
        }
    }

    pub(super) fn rebox(&mut self, marshalled: Marshalled, raw: Expr) -> Expr {
        match marshalled.boxing {
            Boxing::None => raw,
            Boxing::Constructor(con, types) => Expr::Con(con, types, vec![raw]),
            Boxing::Bool => {
                let [no, yes] =
                    [known::false_con(), known::true_con()].map(|name| self.construct(name, &[], Vec::new()));
                let alts = vec![Alt::new(Pattern::Int(0), Vec::new(), no), Alt::default(yes)];
                Expr::case(raw, self.machine_variable(marshalled), alts)
            }
        }
    }
}

impl Signature {
    /// Whether C sees the two as the same.
    fn agrees_with(&self, other: &Signature) -> bool {
        let in_c = |signature: &Signature| {
            let params: Vec<_> = signature.params.iter().map(|param| param.c_type).collect();
            (params, signature.result.map(|result| result.c_type))
        };
        in_c(self) == in_c(other)
    }

    pub(super) fn has_unlifted_types(&self) -> bool {
        self.params.iter().chain(&self.result).any(|marshalled| matches!(marshalled.boxing, Boxing::None))
    }
}

impl Marshalled {
    /// The type as C spells it.
    pub(super) fn in_c(self) -> String {
        match self.c_type {
            CType::Int { .. } if self.is_pointer => "void *".to_owned(),
            CType::Int { bits, signed } => format!("__{}INT{bits}_TYPE__", if signed { "" } else { "U" }),
            CType::Double => "double".to_owned(),
            CType::Float => "float".to_owned(),
            CType::ByteArray => "void *".to_owned(),
        }
    }
}

pub(super) fn unboxed_tuple_type(components: &[Type]) -> Type {
    builtin::tuple_type(builtin::TupleKind::Unboxed, components)
}

/// `(# token, value #)`
pub(super) fn returning(token: Var, value: Expr, ty: Type) -> Expr {
    Expr::Con(builtin::unboxed_tuple(2), TypeList::new(&[token.ty, ty]), vec![token.into(), value])
}

pub(super) fn unit() -> Expr {
    Expr::Con(builtin::tuple(0), TypeList::empty(), Vec::new())
}
