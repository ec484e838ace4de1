//! Declarations of types, classes and instances, and the other forms that only the top level has.

use super::*;

/// A declaration that introduces a type-level name.
#[derive(Clone, Debug)]
pub struct TypeDeclaration {
    pub name: Ident,
    /// Kind variables that the head mentions without binding them.
    pub implicit: Vec<Ident>,
    /// In an associated family, a parameter named like one of the class's has that variable's `LocalId`.
    pub parameters: Vec<TypeBinder>,
    /// `data T a :: kind`, or the result kind of a family.
    pub result_kind: Option<Type>,
    /// From `type T :: kind`.
    pub kind_signature: Option<SigType>,
    /// From `type role T ...`; `None` stands for `_`.
    pub roles: Option<(Vec<Option<Role>>, Span)>,
    pub body: TypeBody,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum TypeBody {
    Data(DataBody),
    Synonym(Type),
    Class(Box<ClassBody>),
    DataFamily,
    TypeFamily(TypeFamily),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Nominal,
    Representational,
    Phantom,
}

#[derive(Clone, Debug)]
pub struct DataBody {
    pub is_newtype: bool,
    /// `data Eq a => T a`
    pub context: Vec<Type>,
    pub constructors: Vec<Constructor>,
    pub deriving: Vec<DerivingClause>,
}

#[derive(Clone, Debug)]
pub struct Constructor {
    pub name: Ident,
    /// In GADT syntax without a `forall`, all its type variables. The declaration's parameters are not in scope there.
    pub implicit: Vec<Ident>,
    /// The variables of its `forall`.
    pub binders: Vec<TypeBinder>,
    pub context: Vec<Type>,
    pub fields: Vec<Field>,
    pub style: ConstructorStyle,
    /// The result type, in GADT syntax.
    pub result: Option<Type>,
    /// Filled in by the resolver, for derived `Show` and `Read`.
    pub fixity: Fixity,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConstructorStyle {
    Prefix,
    Infix,
    Record,
}

#[derive(Clone, Debug)]
pub struct Field {
    /// Resolves to the selector, whose name differs from the label where a module declares that label for two types.
    pub label: Option<Ident>,
    /// Under `StrictData` the resolver has already turned `Unmarked` into `Strict`, except in newtypes.
    pub strictness: Strictness,
    /// `UNPACK` or `NOUNPACK`.
    pub unpack: Option<bool>,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    Unmarked,
    Strict,
    Lazy,
}

#[derive(Clone, Debug)]
pub struct DerivingClause {
    pub strategy: Option<DerivingStrategy>,
    /// Each is a class without its last argument.
    pub classes: Vec<SigType>,
}

#[derive(Clone, Debug)]
pub enum DerivingStrategy {
    Stock,
    Newtype,
    AnyClass,
    /// Its variables scope over the classes, or over the head of a standalone declaration.
    Via(SigType),
}

#[derive(Clone, Debug, Default)]
pub struct TypeFamily {
    /// `= r | r -> a b`
    pub injectivity: Option<Injectivity>,
    /// The equations of a closed family.
    pub equations: Option<Vec<FamilyInstance>>,
}

#[derive(Clone, Debug)]
pub struct Injectivity {
    pub result: Ident,
    pub determined: Vec<Ident>,
}

#[derive(Clone, Debug, Default)]
pub struct ClassBody {
    pub superclasses: Vec<Type>,
    pub dependencies: Vec<FunctionalDependency>,
    /// Associated type and data families.
    pub families: Vec<TypeDeclaration>,
    pub family_defaults: Vec<FamilyInstance>,
    /// As parsed. Empty after resolution, which fills `methods` and `defaults` from it.
    pub written: Vec<ValueDeclaration>,
    pub methods: Vec<Method>,
    /// Functions. Their binders have no signature; the type variables of the method's own `forall` scope over them.
    pub defaults: Vec<Binding>,
    pub minimal: Option<Minimal>,
}

#[derive(Clone, Debug)]
pub struct FunctionalDependency {
    pub from: Vec<Ident>,
    pub to: Vec<Ident>,
}

#[derive(Clone, Debug)]
pub struct Method {
    pub name: Ident,
    /// The class's variables are in scope, and so are not among `implicit`.
    pub signature: SigType,
    pub default_signature: Option<SigType>,
}

/// The formula of a `MINIMAL` pragma.
#[derive(Clone, Debug)]
pub enum Minimal {
    Method(Ident),
    All(Vec<Minimal>),
    Any(Vec<Minimal>),
}

/// A type or data instance, an equation of a closed family, or the default of an associated type.
#[derive(Clone, Debug)]
pub struct FamilyInstance {
    /// The variables that it binds without a `forall`. Those of an enclosing class instance are not among them.
    pub implicit: Vec<Ident>,
    pub binders: Vec<TypeBinder>,
    /// The family applied to its arguments; see [`Type::spine`].
    pub head: Type,
    pub body: FamilyInstanceBody,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum FamilyInstanceBody {
    Type(Type),
    Data { result_kind: Option<Type>, body: DataBody },
}

/// `forall binders. context => head`
#[derive(Clone, Debug)]
pub struct InstanceHead {
    pub overlap: Option<Overlap>,
    pub implicit: Vec<Ident>,
    pub binders: Vec<TypeBinder>,
    pub context: Vec<Type>,
    /// The class applied to its arguments; see [`Type::spine`].
    pub head: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Overlap {
    Overlappable,
    Overlapping,
    Overlaps,
    Incoherent,
}

#[derive(Clone, Debug)]
pub struct Instance {
    pub head: InstanceHead,
    pub families: Vec<FamilyInstance>,
    /// As parsed. Empty after resolution, which fills `methods` from it.
    pub written: Vec<ValueDeclaration>,
    /// Functions, each for a distinct method of the class. A binder's signature is an `InstanceSigs` one.
    pub methods: Vec<Binding>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct StandaloneDeriving {
    pub strategy: Option<DerivingStrategy>,
    pub head: InstanceHead,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct ForeignImport {
    pub name: Ident,
    pub entity: ForeignEntity,
    /// Whether it was marked `unsafe`.
    pub is_unsafe: bool,
    pub signature: SigType,
    pub span: Span,
}

/// What a foreign import stands for. Header names are dropped, except for `capi`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ForeignEntity {
    /// `ccall "f"`
    Function(Symbol),
    /// `ccall "&symbol"`
    Address(Symbol),
    Dynamic,
    Wrapper,
    /// `capi "header.h f"`, or with `is_value`, `capi "header.h value X"`.
    CApi {
        header: Option<Symbol>,
        name: Symbol,
        is_value: bool,
    },
    /// `prim "name"`: a row of the primop table.
    Primitive(Symbol),
    /// `forward "Module.name"`: a value of a module that is not imported.
    Forward(ModuleName, Symbol),
}

#[derive(Clone, Debug)]
pub struct ForeignExport {
    pub name: Ident,
    pub symbol: Symbol,
    pub signature: SigType,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub name: Symbol,
    pub phase: Phase,
    /// The first of two `forall`s.
    pub type_binders: Vec<TypeBinder>,
    /// A signature's `implicit` holds the type variables that it is the first to mention.
    pub binders: Vec<(Ident, Option<SigType>)>,
    pub lhs: Expr,
    pub rhs: Expr,
    pub span: Span,
}

/// A `COMPLETE` pragma.
#[derive(Clone, Debug)]
pub struct CompleteSet {
    pub constructors: Vec<Ident>,
}

/// A top-level declaration that says something about another, to which the resolver attaches it.
#[derive(Clone, Debug)]
pub enum Annotation {
    KindSignature(Ident, Type),
    Roles(Ident, Vec<Option<Role>>, Span),
    /// `DEPRECATED` or `WARNING`.
    Deprecation(Vec<Ident>, String),
}
