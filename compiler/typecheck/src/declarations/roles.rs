//! Role inference. Each parameter starts as a phantom, or as annotated, and rises to what its uses demand.

use tenon_core::{TyVar, Type, TypeNode, known};
use tenon_support::{FxHashMap, Name};
use tenon_syntax::ast::{self, TypeBody};

use super::headers::Kinded;
use crate::checker::Checker;
use crate::interface::{Role, TypeConstructor};

/// The roles so far of the types in one group.
type Roles = FxHashMap<Name, Vec<Role>>;

fn annotated(member: &Kinded, position: usize) -> Option<Role> {
    Some(match member.declaration.roles.as_ref()?.0.get(position).copied()?? {
        ast::Role::Nominal => Role::Nominal,
        ast::Role::Representational => Role::Representational,
        ast::Role::Phantom => Role::Phantom,
    })
}

impl Checker<'_> {
    pub(super) fn infer_roles(&mut self, members: &[Kinded]) {
        members.iter().for_each(|member| self.check_annotation_form(member));
        let is_data = |member: &&Kinded| {
            matches!(member.declaration.body, TypeBody::Data(_)) && !member.constructor.parameters.is_empty()
        };
        let data_types: Vec<_> = members.iter().filter(is_data).collect();
        let initial = |member: &Kinded| {
            let is_primitive = member.constructor.name.as_str().ends_with('#');
            let default = if is_primitive { Role::Representational } else { Role::Phantom };
            (0..member.constructor.parameters.len())
                .map(|position| annotated(member, position).unwrap_or(default))
                .collect()
        };
        let mut roles: Roles = data_types.iter().map(|member| (member.constructor.name, initial(member))).collect();
        let mut has_risen = true;
        while std::mem::take(&mut has_risen) {
            for member in &data_types {
                let demanded = self.demanded_roles(member.constructor.name, &roles);
                has_risen |= roles.insert(member.constructor.name, demanded.clone()) != Some(demanded);
            }
        }
        for member in data_types {
            let roles = roles.remove(&member.constructor.name).unwrap_or_default();
            let too_weak = roles
                .iter()
                .enumerate()
                .find(|&(position, &role)| annotated(member, position).is_some_and(|own| own < role));
            if let (Some((position, role)), Some((_, span))) = (too_weak, &member.declaration.roles) {
                let (name, role) = (member.constructor.parameters[position].name(), format!("{role:?}").to_lowercase());
                self.error(*span, format!("the way that `{name}` is used needs the role `{role}`"));
            }
            self.define_type(TypeConstructor { roles, ..member.constructor.clone() });
        }
    }

    fn check_annotation_form(&mut self, member: &Kinded) {
        let Some((roles, span)) = &member.declaration.roles else { return };
        let (name, count) = (member.constructor.name, member.constructor.parameters.len());
        if !matches!(member.declaration.body, TypeBody::Data(_) | TypeBody::Class(_)) {
            self.error(*span, "only data types, newtypes and classes can have role annotations");
        } else if roles.len() != count {
            self.error(*span, format!("`{name}` needs {} here", crate::report::count(count, "role")));
        } else if matches!(member.declaration.body, TypeBody::Class(_)) {
            self.require(tenon_syntax::Extension::IncoherentInstances, *span, "a role annotation on a class");
        }
    }

    fn demanded_roles(&self, name: Name, roles: &Roles) -> Vec<Role> {
        let mut demanded = roles[&name].clone();
        let constructors =
            self.environment.data_type(name).map(|data_type| self.environment.constructors_of(data_type));
        for constructor in constructors.unwrap_or_default() {
            let parameters = constructor.result.as_con().map_or(&[][..], |(_, arguments)| arguments);
            let mut demand = |variable: TyVar, role: Role| {
                if let Some(position) = parameters.iter().position(|&parameter| parameter == variable.ty()) {
                    demanded[position] = demanded[position].max(role);
                }
            };
            let refined = constructor.equalities.iter().flat_map(|&(universal, ty)| [universal.ty(), ty]);
            for ty in refined.chain(constructor.universals.iter().map(|universal| universal.kind())) {
                self.visit_uses(ty, Role::Nominal, roles, &mut demand);
            }
            let fields = constructor.fields.iter().map(|field| &field.ty);
            for &ty in fields.chain(&constructor.context).chain(&constructor.datatype_context) {
                self.visit_uses(ty, Role::Representational, roles, &mut demand);
            }
        }
        demanded
    }

    /// Visits each variable in a type that is used at `role`, with the role that this demands of the variable.
    fn visit_uses(&self, ty: Type, role: Role, roles: &Roles, demand: &mut dyn FnMut(TyVar, Role)) {
        match *ty.node() {
            _ if !ty.flags().has_vars() || role == Role::Phantom => {}
            TypeNode::Var(variable) => demand(variable, role),
            TypeNode::Con(name, arguments) if role != Role::Nominal && name != known::coercible() => {
                let declared = || self.environment.type_constructor(name).map(|constructor| &constructor.roles);
                let own = roles.get(&name).or_else(declared);
                for (position, &argument) in arguments.iter().enumerate() {
                    let role = own.and_then(|own| own.get(position).copied()).unwrap_or(Role::Nominal);
                    self.visit_uses(argument, role, roles, demand);
                }
            }
            TypeNode::App(function, argument) => {
                self.visit_uses(function, role, roles, demand);
                self.visit_uses(argument, Role::Nominal, roles, demand);
            }
            TypeNode::Family(..) => ty.for_each_child(|child| self.visit_uses(child, Role::Nominal, roles, demand)),
            _ => ty.for_each_child(|child| self.visit_uses(child, role, roles, demand)),
        }
    }
}
