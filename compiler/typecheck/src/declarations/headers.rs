//! The kinds of declared types. A header is read first, the bodies of its group then constrain its metas, and what
//! is left of those is generalised.

use tenon_core::{Substitution, TyVar, Type, TypeNode, Visibility, builtin};
use tenon_support::{Name, symbol};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, LocalId, TypeBody};

use super::ScopedVariables;
use crate::builtin_types::{constraint_kind, open_kind};
use crate::checker::Checker;
use crate::interface::{Definition, Entry, Family, TypeConstructor};
use crate::kinds::{Bound, Reader, Settled, Wildcards};
use crate::unify::contains;

/// A declaration while its kind is inferred.
pub(super) struct Header<'m> {
    pub declaration: &'m ast::TypeDeclaration,
    /// The class of an associated family.
    class: Option<Name>,
    /// What the written kind variables stand for.
    kind_variables: ScopedVariables,
    parameters: Vec<Bound>,
    result: Type,
    /// The whole kind, where a signature or annotations give it. Recursion may then be polymorphic in it.
    complete: Option<Type>,
}

/// A declaration whose kind is known.
pub(super) struct Kinded<'m> {
    pub declaration: &'m ast::TypeDeclaration,
    pub constructor: &'static TypeConstructor,
    /// The written kind variables, then the parameters.
    pub variables: Vec<TyVar>,
    pub scope: ScopedVariables,
    pub result: Type,
}

impl Header<'_> {
    fn scope(&self) -> ScopedVariables {
        let parameters = self.parameters.iter().filter_map(|bound| Some((bound.id?, bound.variable.ty())));
        self.kind_variables.iter().copied().chain(parameters).collect()
    }
}

fn is_open_family(declaration: &ast::TypeDeclaration) -> bool {
    matches!(&declaration.body, TypeBody::DataFamily | TypeBody::TypeFamily(ast::TypeFamily { equations: None, .. }))
}

/// Whether the header's annotations leave nothing for the body to determine.
fn is_fully_annotated(declaration: &ast::TypeDeclaration) -> bool {
    let has_result = match &declaration.body {
        TypeBody::Synonym(_) | TypeBody::TypeFamily(_) => declaration.result_kind.is_some(),
        TypeBody::Data(body) => !body.is_newtype,
        TypeBody::Class(_) | TypeBody::DataFamily => true,
    };
    is_open_family(declaration) || has_result && declaration.parameters.iter().all(|parameter| parameter.kind.is_some())
}

impl Checker<'_> {
    /// Reads the header of a declaration, and enters its name with the kind so far.
    pub(super) fn read_header<'m>(
        &mut self,
        declaration: &'m ast::TypeDeclaration,
        class: Option<&Header>,
    ) -> Header<'m> {
        let signature = declaration.kind_signature.as_ref().map(|signature| self.read_kind_signature(signature));
        let class_name = class.map(|class| class.declaration.name.name());
        let mut header = Header {
            declaration,
            class: class_name,
            kind_variables: Vec::new(),
            parameters: Vec::new(),
            result: Type::any(),
            complete: signature,
        };
        let mut reader = Reader::new(self);
        match signature {
            Some(signature) => reader.match_signature(&mut header, signature),
            None => reader.read_annotations(&mut header, class.map_or(&[], |class| &class.parameters)),
        }
        let meaning = |variable: &ast::Ident| (variable.local_id(), self.type_variables[&variable.local_id()]);
        header.kind_variables = declaration.implicit.iter().map(meaning).collect();
        if !header.kind_variables.is_empty() {
            self.require(Extension::PolyKinds, declaration.implicit[0].span, "a kind variable");
        }
        if signature.is_none() && is_fully_annotated(declaration) && class.is_none_or(|class| class.complete.is_some())
        {
            header.complete = Some(self.generalise_kind(&header).0);
        }
        let kind = header.complete.unwrap_or_else(|| self.written_kind(&header));
        self.enter_type(&header, kind, header.parameters.iter().map(|bound| bound.variable).collect());
        if header.complete.is_none() && class.is_none() {
            self.pending_kinds.insert(declaration.name.name());
        }
        header
    }

    fn read_kind_signature(&mut self, signature: &ast::SigType) -> Type {
        let mut reader = Reader::new(self);
        let (bound, body) = reader.bind_leading(signature);
        let kind = reader.kind(body);
        reader.default_kinds();
        let bound = self.sort_by_dependency(&bound);
        let kind = self.quantify(&bound, kind);
        self.metas.erase_from(0, kind)
    }

    /// Reads the body only for what it tells of the kinds in the header.
    pub(super) fn constrain_kinds(&mut self, header: &Header) {
        let kinds = header.parameters.iter().map(|bound| bound.variable.kind()).chain([header.result]);
        if kinds.map(|kind| self.zonk(kind).flags()).all(|flags| !flags.has_metas() && !flags.has_vars()) {
            let has_open_families =
                matches!(&header.declaration.body, TypeBody::Class(class) if !class.families.is_empty());
            if !has_open_families {
                return;
            }
        }
        self.bind_type_variables(&header.scope());
        let mut reader = Reader::new(self);
        match &header.declaration.body {
            TypeBody::Data(body) => reader.constrain_by_constructors(body, header.result),
            TypeBody::Synonym(expansion) => _ = reader.check(expansion, header.result),
            TypeBody::Class(class) => {
                reader.context(&class.superclasses);
                let signatures =
                    class.methods.iter().flat_map(|method| method.default_signature.iter().chain([&method.signature]));
                for signature in signatures {
                    reader.bind_flexible(&signature.implicit, &[]);
                    reader.check(&signature.body, open_kind());
                }
            }
            TypeBody::TypeFamily(ast::TypeFamily { equations: Some(equations), .. }) if header.complete.is_none() => {
                for equation in equations {
                    reader.bind_flexible(&equation.implicit, &equation.binders);
                    reader.wildcards = Wildcards::Metas;
                    let (_, kind) = reader.infer(&equation.head);
                    if let ast::FamilyInstanceBody::Type(result) = &equation.body {
                        reader.check(result, kind);
                    }
                }
            }
            TypeBody::TypeFamily(_) | TypeBody::DataFamily => {}
        }
    }

    /// Enters the declaration with its final kind and parameters.
    pub(super) fn settle_header<'m>(&mut self, header: &Header<'m>) -> Kinded<'m> {
        let declaration = header.declaration;
        self.pending_kinds.remove(&declaration.name.name());
        if let (TypeBody::Data(_), TypeNode::Meta(_)) = (&declaration.body, self.shallow(header.result).node()) {
            self.equate_kinds(header.result, builtin::lifted_kind());
        }
        let (kind, inferred) = self.generalise_kind(header);
        let mut settled = Settled {
            bound: Vec::new(),
            substitution: Substitution::new(&inferred, &vec![Type::any(); inferred.len()]),
        };
        let kind_variables = self.written_kind_variables(header);
        settled.extend(self, &kind_variables);
        settled.extend(self, &header.parameters);
        let mut result = settled.apply(self, header.result);
        if matches!(declaration.body, TypeBody::Data(_) | TypeBody::DataFamily) {
            result = self.add_unnamed_parameters(result, &mut settled);
            self.check_data_result(result, declaration);
        }
        let variables = settled.variables();
        let meaning = |&(id, ty): &(LocalId, Type)| (id, settled.apply(self, ty));
        let scope = header.scope().iter().map(meaning).collect();
        let constructor =
            self.enter_type(header, header.complete.unwrap_or(kind), variables[kind_variables.len()..].to_vec());
        Kinded { declaration, constructor, variables, scope, result }
    }

    /// Adds a variable for each arrow of `data T a :: Type -> Type`, and gives the kind that is left.
    pub(super) fn add_unnamed_parameters(&mut self, mut kind: Type, settled: &mut Settled) -> Type {
        loop {
            kind = self.head_normal(kind);
            let (name, own, is_visible) = match *kind.node() {
                TypeNode::Fun(own, _) => (symbol!("_"), own, true),
                TypeNode::Forall(binder, _) => (binder.name, binder.kind, binder.visibility == Visibility::Required),
                _ => return kind,
            };
            let variable = TyVar::new(name, own);
            settled.bound.extend(is_visible.then_some(Bound { id: None, variable, visibility: Visibility::Specified }));
            kind = match *kind.node() {
                TypeNode::Fun(_, rest) => rest,
                _ => kind.instantiate(&[if is_visible { variable.ty() } else { Type::any() }]),
            };
        }
    }

    fn check_data_result(&mut self, result: Type, declaration: &ast::TypeDeclaration) {
        let may_be_unlifted = match &declaration.body {
            TypeBody::Data(body) if body.is_newtype => self.has(Extension::UnliftedNewtypes),
            TypeBody::Data(_) => self.environment.module.bundled,
            _ => true,
        };
        let is_open = matches!(declaration.body, TypeBody::DataFamily) && result.as_con().is_none();
        if !(result == builtin::lifted_kind()
            || result == Type::any()
            || is_open
            || may_be_unlifted && self.is_unlifted_kind(result))
        {
            let (name, kind) = (declaration.name, self.show(result));
            self.error(name.span, format!("the kind of the data type `{name}` has to end in `Type`, not in `{kind}`"));
        }
    }

    fn written_kind_variables(&mut self, header: &Header) -> Vec<Bound> {
        let mut found: Vec<Bound> = Vec::new();
        for &(id, ty) in &header.kind_variables {
            let is_new =
                |variable: &TyVar| found.iter().chain(&header.parameters).all(|bound| bound.variable != *variable);
            let variable = self.shallow(ty).as_var().filter(is_new);
            found.extend(variable.map(|variable| Bound { id: Some(id), variable, visibility: Visibility::Specified }));
        }
        self.sort_by_dependency(&found)
    }

    /// The kind, quantified over its written variables only.
    fn written_kind(&mut self, header: &Header) -> Type {
        let body = header.parameters.iter().rfold(self.zonk(header.result), |rest, bound| {
            let kind = self.zonk(bound.variable.kind());
            let is_dependent = rest.flags().has_vars() && contains(rest, bound.variable.ty());
            if is_dependent {
                Type::quantify(bound.variable, kind, Visibility::Required, rest)
            } else {
                Type::fun(kind, rest)
            }
        });
        let variables = self.written_kind_variables(header);
        self.quantify(&variables, body)
    }

    /// The closed kind, and the variables that it quantifies over although the header does not name them.
    fn generalise_kind(&mut self, header: &Header) -> (Type, Vec<TyVar>) {
        let kind = self.written_kind(header);
        for id in self.metas.of(kind) {
            let own = self.metas.erase_from(0, self.metas[id].kind);
            let solution = self.default_kind(id).unwrap_or_else(|| TyVar::new(self.metas[id].name, own).ty());
            self.metas.solve(id, solution);
        }
        let (kind, mut inferred) = (self.zonk(kind), Vec::new());
        kind.collect_vars(&mut inferred);
        let quantify = |body, &variable: &TyVar| {
            let own = self.metas.erase_from(0, variable.kind());
            Type::quantify(variable, if own.flags().has_vars() { Type::any() } else { own }, Visibility::Inferred, body)
        };
        (inferred.iter().rfold(kind, quantify), inferred)
    }

    fn enter_type(&mut self, header: &Header, kind: Type, parameters: Vec<TyVar>) -> &'static TypeConstructor {
        let definition = match &header.declaration.body {
            TypeBody::Data(_) => Definition::Data,
            TypeBody::Synonym(_) => Definition::Synonym(None),
            TypeBody::Class(_) => Definition::Class,
            TypeBody::DataFamily => Definition::DataFamily(header.class),
            TypeBody::TypeFamily(_) => Definition::Family(Family {
                class: header.class,
                takes_result_kind: self.hides_result_kind(header),
                ..Family::default()
            }),
        };
        self.define_type(TypeConstructor {
            name: header.declaration.name.name(),
            kind,
            parameters,
            roles: Vec::new(),
            definition,
        })
    }

    /// The bundled families of any result kind, such as `TypeError`, have no equations to tell apart.
    fn hides_result_kind(&mut self, header: &Header) -> bool {
        let (mut shown, mut needed) = (Vec::new(), Vec::new());
        for bound in &header.parameters {
            shown.push(bound.variable);
            self.zonk(bound.variable.kind()).collect_vars(&mut shown);
        }
        self.zonk(header.result).collect_vars(&mut needed);
        !self.environment.module.bundled && needed.iter().any(|variable| !shown.contains(variable))
    }

    pub(super) fn define_type(&mut self, constructor: TypeConstructor) -> &'static TypeConstructor {
        let (name, entry) = (constructor.name, Entry::new(constructor));
        let defined = entry.get();
        self.environment.local.types.insert(name, entry);
        defined
    }
}

impl Reader<'_, '_> {
    fn read_annotations(&mut self, header: &mut Header, of_class: &[Bound]) {
        let declaration = header.declaration;
        let (lifted, is_open) = (builtin::lifted_kind(), is_open_family(declaration));
        self.bind_implicit(&declaration.implicit);
        for binder in &declaration.parameters {
            let id = Some(binder.name.local_id());
            let shared = of_class.iter().find(|bound| bound.id == id);
            let kind =
                if is_open && binder.kind.is_none() && shared.is_none() { lifted } else { self.binder_kind(binder) };
            if let Some(shared) = shared {
                self.expect_kind(binder.name.span, shared.variable.kind(), kind);
            }
            header.parameters.push(shared.copied().unwrap_or_else(|| self.bound(id, binder.name.text, kind)));
        }
        header.result = match (&declaration.result_kind, &declaration.body) {
            (Some(kind), _) => self.kind(kind),
            (None, TypeBody::Class(_)) => constraint_kind(),
            (None, TypeBody::Data(body)) if !(body.is_newtype && self.checker.has(Extension::UnliftedNewtypes)) => {
                lifted
            }
            (None, _) if is_open => lifted,
            (None, _) => self.fresh_kind(),
        };
    }

    /// Gives the parameters their kinds from a standalone kind signature.
    fn match_signature(&mut self, header: &mut Header, mut kind: Type) {
        let declaration = header.declaration;
        self.bind_flexible(&declaration.implicit, &[]);
        for binder in &declaration.parameters {
            kind = self.skolemise_kind(kind);
            let own = match *kind.node() {
                TypeNode::Fun(own, _) | TypeNode::Forall(tenon_core::Binder { kind: own, .. }, _) => own,
                TypeNode::Any => kind,
                _ => {
                    let message = format!("`{}` has more parameters than its kind signature allows", declaration.name);
                    self.checker.error(binder.name.span, message);
                    Type::any()
                }
            };
            if let Some(written) = &binder.kind {
                let annotation = self.kind(written);
                self.expect_kind(written.span, annotation, own);
            }
            let bound = self.bound(Some(binder.name.local_id()), binder.name.text, own);
            header.parameters.push(bound);
            kind = match *kind.node() {
                TypeNode::Fun(_, rest) => rest,
                TypeNode::Forall(..) => kind.instantiate(&[bound.variable.ty()]),
                _ => Type::any(),
            };
        }
        header.result = self.skolemise_kind(kind);
        let written = declaration.result_kind.as_ref().map(|written| self.kind(written));
        if let Some(expected) = written.or(matches!(declaration.body, TypeBody::Class(_)).then(constraint_kind)) {
            self.expect_kind(declaration.name.span, header.result, expected);
        }
    }

    fn skolemise_kind(&mut self, mut kind: Type) -> Type {
        loop {
            kind = self.checker.head_normal(kind);
            match *kind.node() {
                TypeNode::Forall(binder, _) if binder.visibility != Visibility::Required => {
                    kind = kind.instantiate(&[TyVar::new(binder.name, binder.kind).ty()]);
                }
                _ => return kind,
            }
        }
    }

    /// Reads constructors for the sake of the kinds of the variables around them.
    pub(super) fn constrain_by_constructors(&mut self, body: &ast::DataBody, result: Type) {
        self.context(&body.context);
        let is_unlifted = body.is_newtype && self.checker.has(Extension::UnliftedNewtypes);
        for constructor in &body.constructors {
            self.bind_flexible(&constructor.implicit, &constructor.binders);
            self.context(&constructor.context);
            let field_kind = if is_unlifted && constructor.result.is_none() { result } else { open_kind() };
            for field in &constructor.fields {
                self.check(&field.ty, field_kind);
            }
            if let Some(result) = &constructor.result {
                self.check(result, open_kind());
            }
        }
    }
}
