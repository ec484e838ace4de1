//! The constraints whose evidence the compiler makes: implicit parameters and call stacks, `Typeable`, `KnownNat`,
//! `KnownSymbol` and `HasField`.

use tenon_core::{Type, TypeLiteral, TypeNode, builtin, known};
use tenon_support::{Name, Namespace, Span, Symbol};

use super::{Pass, Proof};
use crate::builtin_types::open_kind;
use crate::checker::Checker;
use crate::constraint::{Origin, Predicate, Reason, Wanted, equality};
use crate::evidence::{Evidence, EvidenceLiteral};
use crate::interface::ValueKind;

fn address(text: &str) -> Evidence {
    Evidence::Literal(EvidenceLiteral::Address(Symbol::new(text)))
}

fn global(name: Name, types: &[Type], arguments: Vec<Evidence>) -> Evidence {
    Evidence::Global { name, types: types.to_vec(), arguments }
}

fn only_method(dictionary: Evidence, predicate: Type) -> Evidence {
    Evidence::Select { from: Box::new(dictionary), predicate, index: 0 }
}

/// The kind as a program sees it at run time, with `Type` for the parts that are not known.
fn represented_kind(kind: Type) -> Type {
    match kind.node() {
        TypeNode::Con(..) | TypeNode::Fun(..) if kind != open_kind() => kind.map_children(represented_kind),
        TypeNode::Literal(_) => kind,
        _ => builtin::lifted_kind(),
    }
}

/// How many arrows a kind of the form `Type -> ... -> Type` has.
fn first_order_arity(kind: Type) -> Option<i64> {
    match *kind.node() {
        TypeNode::Fun(argument, result) if argument == builtin::lifted_kind() => Some(first_order_arity(result)? + 1),
        _ => (kind == builtin::lifted_kind()).then_some(0),
    }
}

impl Checker<'_> {
    pub(super) fn solve_implicit_parameter(
        &mut self,
        wanted: Wanted,
        name: Symbol,
        ty: Type,
        pass: &mut Pass,
    ) -> Proof {
        if let Reason::Occurrence(function) = wanted.origin.reason
            && self.is_call_stack(wanted.predicate)
            && !function.as_str().starts_with('?')
        {
            let origin = Origin::new(wanted.origin.span, Reason::Construct("this call"));
            let (outer, _) = self.solve_parts(Wanted { origin, ..wanted }, [wanted.predicate].into_iter(), pass);
            let arguments = [self.call_site(function, origin.span), outer].concat();
            self.evidence.solve(wanted.id, wanted.predicate, global(known::push_call_site(), &[], arguments));
            return Proof::Open;
        }
        let given = self.givens_of(known::implicit_parameter()).into_iter().find_map(|given| {
            match Predicate::of(given.predicate) {
                Predicate::ImplicitParameter(bound, ty) if bound == name => Some((given.id, ty)),
                _ => None,
            }
        });
        if let Some((id, given_type)) = given {
            self.solve_parts(wanted, [equality(given_type, ty)].into_iter(), pass);
            self.evidence.solve(wanted.id, wanted.predicate, Evidence::Variable(id));
        } else {
            // The uses of one parameter in one scope will all be bound by one given.
            let label = Type::new(TypeNode::Literal(TypeLiteral::Symbol(name)));
            let earlier = pass.determined.entry((known::implicit_parameter(), 0, vec![label])).or_insert(vec![ty]);
            self.improve(ty, earlier[0]);
            pass.left.simple.push(wanted);
        }
        Proof::Open
    }

    pub(super) fn is_call_stack(&mut self, predicate: Type) -> bool {
        let Predicate::ImplicitParameter(_, ty) = Predicate::of(self.head_normal(predicate)) else { return false };
        self.head_normal(ty).as_con().is_some_and(|(name, _)| name == known::call_stack())
    }

    fn call_site(&self, function: Symbol, span: Span) -> Vec<Evidence> {
        let (start, end) = (span.start_position(), span.end_position());
        let texts = [function.as_str(), self.environment.module.as_str(), &span.file.get().path].map(address);
        let numbers = [start.line, start.column, end.line, end.column];
        texts.into_iter().chain(numbers.map(|number| Evidence::Literal(EvidenceLiteral::Int(number.into())))).collect()
    }

    /// Solves a constraint in normal form, if its class is built in and its arguments are known well enough.
    pub(super) fn solve_builtin(
        &mut self,
        wanted: Wanted,
        predicate: Type,
        pass: &mut Pass,
    ) -> Option<(Evidence, Proof)> {
        let (class, arguments) = predicate.as_con().filter(|(class, _)| class.module().bundled)?;
        let (method, proof) = match (arguments, arguments.first().map(|first| *first.node())?) {
            (&[ty], _) if class == known::typeable() => self.type_representation(wanted, ty, pass)?,
            ([_], TypeNode::Literal(TypeLiteral::Natural(digits))) if class == known::known_nat() => {
                (Evidence::Literal(EvidenceLiteral::Integer(digits)), Proof::Closed)
            }
            ([_], TypeNode::Literal(TypeLiteral::Symbol(text))) if class == known::known_symbol() => {
                (Evidence::Literal(EvidenceLiteral::String(text)), Proof::Closed)
            }
            (&[_, record, field], TypeNode::Literal(TypeLiteral::Symbol(label))) if class == known::has_field() => {
                (self.field_selector(wanted, label, record, field, pass)?, Proof::Open)
            }
            _ => return None,
        };
        Some((Evidence::Build { predicate, fields: vec![method] }, proof))
    }

    fn type_representation(&mut self, wanted: Wanted, ty: Type, pass: &mut Pass) -> Option<(Evidence, Proof)> {
        if let Some((function, argument)) = ty.split_application() {
            let parts = [function, argument].map(|part| Type::con(known::typeable(), &[part]));
            let (dictionaries, proof) = self.solve_parts(wanted, parts.into_iter(), pass);
            let arguments = dictionaries.into_iter().zip(parts).map(|(part, predicate)| only_method(part, predicate));
            return Some((global(known::type_rep_application(), &[function, argument], arguments.collect()), proof));
        }
        let TypeNode::Con(name, _) = *ty.node() else { return self.literal_representation(wanted, ty, pass) };
        let text = if name.namespace() == Namespace::Value { format!("'{name}") } else { name.to_string() };
        let mut arguments = vec![address(name.module().as_str()), address(&text)];
        let kind = self.kind_of(ty);
        let kind = represented_kind(self.normalise(kind));
        if let Some(arity) = first_order_arity(kind) {
            arguments.push(Evidence::Literal(EvidenceLiteral::Int(arity)));
            return Some((global(known::type_rep_constructor(), &[ty], arguments), Proof::Closed));
        }
        let predicate = Type::con(known::typeable(), &[kind]);
        let (dictionary, proof) = self.solve_parts(wanted, [predicate].into_iter(), pass);
        arguments.extend(dictionary.into_iter().map(|dictionary| only_method(dictionary, predicate)));
        Some((global(known::type_rep_kinded(), &[ty, kind], arguments), proof))
    }

    /// A number or string is `Typeable` where it is known.
    fn literal_representation(&mut self, wanted: Wanted, ty: Type, pass: &mut Pass) -> Option<(Evidence, Proof)> {
        let (class, function) = match self.kind_of(ty).as_con()?.0 {
            _ if ty.flags().has_metas() => return None,
            kind if kind == known::nat_kind() => (known::known_nat(), known::type_rep_natural()),
            kind if kind == known::symbol_kind() => (known::known_symbol(), known::type_rep_symbol()),
            _ => return None,
        };
        let predicate = Type::con(class, &[ty]);
        let (dictionary, proof) = self.solve_parts(wanted, [predicate].into_iter(), pass);
        let value = dictionary.into_iter().map(|dictionary| only_method(dictionary, predicate));
        Some((global(function, &[ty], value.collect()), proof))
    }

    fn field_selector(
        &mut self,
        wanted: Wanted,
        label: Symbol,
        record: Type,
        field: Type,
        pass: &mut Pass,
    ) -> Option<Evidence> {
        let (data_type, _) = self.environment.data_type_of(record)?;
        let fields =
            self.environment.constructors_of(data_type).into_iter().flat_map(|constructor| &constructor.fields);
        let (_, selector) = fields.filter_map(|field| field.label).find(|found| found.0 == label)?;
        let value = self.environment.value(selector).filter(|_| self.names.contains(selector))?;
        if !matches!(value.kind, ValueKind::Field { has_selector: true, .. }) {
            return None;
        }
        let mut types = Vec::new();
        let selector_type = self.with_scratch_metas(|this| {
            value.ty.instantiate_with(|binder| {
                types.push(this.fresh_meta_for(binder.name, binder.kind));
                types[types.len() - 1]
            })
        });
        if selector_type.flags().has_foralls() {
            return None;
        }
        self.solve_parts(wanted, [equality(selector_type, Type::fun(record, field))].into_iter(), pass);
        Some(global(selector, &types, Vec::new()))
    }
}
