//! The evidence for constraints, as the solver found it.

use num_bigint::BigInt;
use tenon_core::{Alt, Expr, Inline, Pattern, Role, Type, TypeList, Var, builtin};
use tenon_support::{Name, symbol};
use tenon_typecheck::{Evidence, EvidenceId, EvidenceLiteral, Given, Predicate};

use super::library;
use crate::Desugarer;

impl Desugarer<'_> {
    pub(crate) fn evidence(&mut self, id: EvidenceId) -> Expr {
        if let Some(&given) = self.terms.givens.get(&id) {
            return Expr::Var(given);
        }
        let evidence = self.solutions.get_mut().evidence(id);
        self.proof(&evidence)
    }

    pub(super) fn bind_given(&mut self, given: Given) -> Var {
        let predicate = self.core_type(given.predicate);
        let var = match Predicate::of(predicate) {
            Predicate::ImplicitParameter(name, ty) => self.supply.fresh(name, ty),
            _ => self.supply.fresh_dictionary(symbol!("dictionary"), predicate),
        };
        self.terms.givens.insert(given.id, var);
        var
    }

    /// Defines the closed evidence that the module's terms share. Translating some may ask for more.
    pub(super) fn shared_evidence(&mut self) {
        for index in 0.. {
            let Some((predicate, evidence)) = self.solutions.get_mut().shared().get(index).cloned() else { return };
            let (name, body) = (self.shared_name(index), self.proof(&evidence));
            match Predicate::of(predicate) {
                Predicate::ImplicitParameter(..) => self.define(name, predicate, body, Inline::DEFAULT),
                _ => self.define_as(Role::Dictionary, name, predicate, body),
            }
        }
    }

    fn shared_name(&self, index: usize) -> Name {
        Name::value(self.environment.module, &format!("$evidence{index}"))
    }

    fn proof(&mut self, evidence: &Evidence) -> Expr {
        match evidence {
            Evidence::Variable(id) => Expr::Var(self.terms.givens[id]),
            Evidence::Shared(index) => {
                Expr::Global(self.shared_name(*index), self.solutions.get_mut().shared()[*index].0)
            }
            Evidence::Trivial => Expr::Con(builtin::tuple(0), TypeList::empty(), Vec::new()),
            Evidence::Global { name, types, arguments } => self.global(*name).apply(types, self.proofs(arguments)),
            Evidence::Apply { function, types, arguments } => self.proof(function).apply(types, self.proofs(arguments)),
            Evidence::Abstract { variables, givens, body } => {
                let params = givens.iter().map(|&given| self.bind_given(given)).collect();
                Expr::lambda(variables.clone(), params, self.proof(body))
            }
            Evidence::Build { predicate, fields } => {
                let fields = self.proofs(fields);
                match Predicate::of(*predicate) {
                    Predicate::Class(class, arguments) => self.dictionary(class, arguments, fields),
                    _ => Expr::Con(builtin::tuple(fields.len()), TypeList::new(components(*predicate)), fields),
                }
            }
            Evidence::Select { from, predicate, index } => {
                let from = self.proof(from);
                match Predicate::of(*predicate) {
                    Predicate::Class(class, arguments) => self.dictionary_field(class, arguments, *index, from),
                    _ => self.component(from, components(*predicate), *index),
                }
            }
            Evidence::Let { bindings, body } => {
                let vars: Vec<Var> = bindings.iter().map(|(given, _)| self.bind_given(*given)).collect();
                let values: Vec<Expr> = bindings.iter().map(|(_, value)| self.proof(value)).collect();
                Expr::LetRec(vars.into_iter().zip(values).collect(), Box::new(self.proof(body)))
            }
            Evidence::Literal(EvidenceLiteral::Int(value)) => Expr::int(*value),
            Evidence::Literal(EvidenceLiteral::Address(text)) => library::bytes(text.as_str().as_bytes()),
            Evidence::Literal(EvidenceLiteral::String(text)) => self.string(&text.as_str().into()),
            Evidence::Literal(EvidenceLiteral::Integer(digits)) => {
                self.integer(&digits.as_str().parse::<BigInt>().expect("a type-level number is in decimal"))
            }
        }
    }

    fn proofs(&mut self, evidence: &[Evidence]) -> Vec<Expr> {
        evidence.iter().map(|evidence| self.proof(evidence)).collect()
    }

    /// One part of the evidence for a tuple of constraints.
    fn component(&mut self, tuple: Expr, parts: &[Type], index: usize) -> Expr {
        let fields: Vec<Var> =
            parts.iter().map(|&part| self.supply.fresh_dictionary(symbol!("dictionary"), part)).collect();
        let binder =
            self.supply.fresh_dictionary(symbol!("constraints"), builtin::tuple_type(builtin::TupleKind::Boxed, parts));
        let selected = fields[index].into();
        Expr::case(tuple, binder, vec![Alt::new(Pattern::Con(builtin::tuple(parts.len())), fields, selected)])
    }
}

fn components(tuple: Type) -> &'static [Type] {
    tuple.as_con().map_or(&[], |(_, parts)| parts)
}
