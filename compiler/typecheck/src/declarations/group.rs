//! One group of mutually recursive declarations: first their kinds, then their definitions.

use tenon_core::Type;
use tenon_support::{FxHashMap, Name, components};
use tenon_syntax::ast::{self, TypeBody};

use super::Declarations;
use super::data::DataHead;
use super::headers::Kinded;
use crate::checker::Checker;
use crate::interface::{Definition, TypeConstructor, variable_types};
use crate::kinds::{Reader, for_each_name};

/// The types, families and constructors that a declaration introduces.
pub(super) fn declared_names(declaration: &ast::TypeDeclaration) -> Vec<Name> {
    let inner: Vec<_> = match &declaration.body {
        TypeBody::Data(body) => body.constructors.iter().map(|constructor| constructor.name).collect(),
        TypeBody::Class(class) => class.families.iter().map(|family| family.name).collect(),
        _ => Vec::new(),
    };
    inner.iter().chain([&declaration.name]).map(ast::Ident::name).collect()
}

impl Checker<'_> {
    pub(super) fn declare_group<'m>(&mut self, group: &'m [ast::TypeDeclaration], into: &mut Declarations<'m>) {
        let before = self.diagnostics.len();
        let members = self.infer_kinds(group);
        let kind_errors = self.diagnostics.len();
        // Reductions that were stuck for want of these definitions may not be any more.
        self.reduction.normal_forms.clear();

        self.define_synonyms(&members);
        for member in &members {
            if let TypeBody::TypeFamily(family) = &member.declaration.body {
                self.define_family(member, family);
            }
        }
        for member in &members {
            if let TypeBody::Data(body) = &member.declaration.body {
                let (name, scope) = (member.constructor.name, member.scope.clone());
                let head = Type::con(name, &variable_types(&member.constructor.parameters));
                let head =
                    DataHead { name, variables: member.variables.clone(), head, scope, span: member.declaration.span };
                self.define_data(head, body, into);
            }
        }
        self.define_classes(&members, into);
        self.infer_roles(&members);
        self.reduction.normal_forms.clear();
        if kind_errors > before {
            // The definitions read the same types again.
            self.diagnostics.truncate(kind_errors);
        }
    }

    fn infer_kinds<'m>(&mut self, group: &'m [ast::TypeDeclaration]) -> Vec<Kinded<'m>> {
        let mut headers = Vec::new();
        // Those with signatures first, since the headers of the others may mention them.
        let (signed, unsigned): (Vec<_>, Vec<_>) = group.iter().partition(|member| member.kind_signature.is_some());
        for declaration in signed.into_iter().chain(unsigned) {
            let header = self.read_header(declaration, None);
            let families = match &declaration.body {
                TypeBody::Class(class) => {
                    class.families.iter().map(|family| self.read_header(family, Some(&header))).collect()
                }
                _ => Vec::new(),
            };
            headers.extend([header].into_iter().chain(families));
        }
        headers.iter().for_each(|header| self.constrain_kinds(header));
        headers.iter().map(|header| self.settle_header(header)).collect()
    }

    /// Defines each synonym after those that it mentions.
    fn define_synonyms(&mut self, members: &[Kinded]) {
        let synonyms = members.iter().filter_map(|member| match &member.declaration.body {
            TypeBody::Synonym(expansion) => Some((member, expansion)),
            _ => None,
        });
        let synonyms: Vec<_> = synonyms.collect();
        let positions: FxHashMap<_, _> = synonyms.iter().map(|synonym| synonym.0.constructor.name).zip(0..).collect();
        let mentioned = |index: usize| {
            let mut found = Vec::new();
            for_each_name(synonyms[index].1, &mut |name| found.extend(positions.get(&name)));
            found
        };
        for component in components(synonyms.len(), mentioned) {
            if component.recursive {
                let names: Vec<_> = component.members.iter().map(|&index| synonyms[index].0.declaration.name).collect();
                let cycle = crate::report::list(names.iter());
                self.error(names[0].span, format!("a type synonym cannot be recursive, as is the case with {cycle}"));
            }
            for (member, written) in component.members.into_iter().map(|index| synonyms[index]) {
                let expansion = if component.recursive { Type::any() } else { self.read_synonym(member, written) };
                self.define_type(TypeConstructor {
                    definition: Definition::Synonym(Some(expansion)),
                    ..member.constructor.clone()
                });
            }
        }
    }

    fn read_synonym(&mut self, member: &Kinded, written: &ast::Type) -> Type {
        self.bind_type_variables(&member.scope);
        let mut reader = Reader::new(self);
        let expansion = reader.check(written, member.result);
        let expansion = reader.settle(&[]).apply(self, expansion);
        self.check_synonym(expansion, written.span);
        expansion
    }
}
