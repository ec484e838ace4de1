//! Value bindings: grouping clauses, attaching signatures and pragmas, and dependency order.

use crate::Resolver;
use crate::patterns::Binders;
use crate::warnings::Warning;
use std::mem::take;
use tenon_support::{Diagnostic, FxHashMap, FxIndexMap, Namespace, Span, Symbol, components};
use tenon_syntax::Extension;
use tenon_syntax::ast::*;

/// Written declarations, sorted by what they are.
#[derive(Default)]
pub(crate) struct Sorted {
    /// Unresolved. A pattern binding has no binders yet.
    pub bindings: Vec<Binding>,
    pub remarks: FxIndexMap<Symbol, Remarks>,
    pub implicit_parameters: Vec<(Ident, Expr)>,
}

/// All that is declared about one name, apart from its definition.
pub(crate) struct Remarks {
    /// Its first mention in any of them.
    pub name: Ident,
    pub signature: Option<(Span, Type)>,
    pub default_signature: Option<(Span, Type)>,
    pub fixity: Option<(Span, Fixity)>,
    pub inline: Option<(Span, InlinePragma)>,
    pub specialisations: Vec<Type>,
}

impl Sorted {
    fn remarks_on(&mut self, name: Ident) -> &mut Remarks {
        self.remarks.entry(name.text).or_insert_with(|| Remarks {
            name,
            signature: None,
            default_signature: None,
            fixity: None,
            inline: None,
            specialisations: Vec::new(),
        })
    }
}

/// What dependency analysis needs of a resolved binding.
struct Node {
    binding: Binding,
    /// For each binder, whether it has a signature without wildcards.
    is_declared: Vec<bool>,
}

impl Resolver<'_> {
    pub(crate) fn sort_declarations(&mut self, written: Vec<ValueDeclaration>) -> Sorted {
        let mut sorted = Sorted::default();
        let mut open_function = None;
        for declaration in written {
            let continued = open_function.take();
            let bare = |kind, binders, span| Binding { kind, binders, free_variables: Vec::new(), span };
            match declaration {
                ValueDeclaration::Clause(name, clause) => {
                    open_function = Some(name.text).filter(|_| !clause.patterns.is_empty());
                    match sorted.bindings.last_mut() {
                        Some(Binding { kind: BindingKind::Function(clauses), span, .. })
                            if continued == Some(name.text) =>
                        {
                            *span = span.to(clause.span);
                            clauses.push(clause);
                        }
                        _ => {
                            sorted.bindings.push(Binding { span: clause.span, ..Binding::function(name, vec![clause]) })
                        }
                    }
                }
                ValueDeclaration::Pattern(pattern, rhs, span) => {
                    sorted.bindings.push(bare(BindingKind::Pattern(pattern, rhs), Vec::new(), span));
                }
                ValueDeclaration::PatternSynonym(synonym, span) => {
                    let binders = vec![Binder::new(synonym.name)];
                    sorted.bindings.push(bare(BindingKind::PatternSynonym(synonym), binders, span));
                }
                ValueDeclaration::ImplicitParameter(name, value) => sorted.implicit_parameters.push((name, value)),
                ValueDeclaration::Signature(names, ty) => {
                    for (name, ty) in names.iter().zip(std::iter::repeat_n(ty, names.len())) {
                        self.set_once(&mut sorted.remarks_on(*name).signature, name, ty, "type signature");
                    }
                }
                ValueDeclaration::DefaultSignature(names, ty) => {
                    for name in names {
                        self.set_once(
                            &mut sorted.remarks_on(name).default_signature,
                            &name,
                            ty.clone(),
                            "default signature",
                        );
                    }
                }
                ValueDeclaration::Fixity(fixity, names) => {
                    for name in names {
                        self.set_once(&mut sorted.remarks_on(name).fixity, &name, fixity, "fixity declaration");
                    }
                }
                ValueDeclaration::Inline(name, pragma) => sorted.remarks_on(name).inline = Some((name.span, pragma)),
                ValueDeclaration::Specialise(name, types) => sorted.remarks_on(name).specialisations.extend(types),
            }
        }
        sorted
    }

    pub(crate) fn set_once<T>(&mut self, slot: &mut Option<(Span, T)>, name: &Ident, value: T, what: &str) {
        if let Some((other, _)) = slot.replace((name.span, value)) {
            self.duplicate(name, other, what);
        }
    }

    /// The variables that written declarations define.
    pub(crate) fn declared_binders(&self, written: &[ValueDeclaration]) -> Vec<Ident> {
        let mut binders: Vec<Ident> = Vec::new();
        for declaration in written {
            match declaration {
                ValueDeclaration::Clause(name, _) if binders.last().is_some_and(|last| last.text == name.text) => {}
                ValueDeclaration::Clause(name, _) => binders.push(*name),
                ValueDeclaration::Pattern(pattern, ..) => binders.extend(self.written_binders(pattern)),
                _ => {}
            }
        }
        binders
    }

    /// The variables that an unresolved function or pattern binding defines.
    pub(crate) fn variables_of(&self, binding: &Binding) -> Vec<Ident> {
        match &binding.kind {
            BindingKind::Function(_) => vec![binding.binders[0].name],
            BindingKind::Pattern(pattern, _) => self.written_binders(pattern),
            BindingKind::PatternSynonym(_) => Vec::new(),
        }
    }

    /// Resolves a `let` or `where`, and leaves its variables in scope.
    pub(crate) fn local_bindings(&mut self, bindings: &mut Bindings) {
        if bindings.written.is_empty() {
            return;
        }
        let mut sorted = self.sort_declarations(take(&mut bindings.written));
        if !sorted.bindings.is_empty() {
            self.reject_implicit_parameters(&mut sorted, "among other bindings");
        }
        bindings.implicit_parameters = self.implicit_parameters(take(&mut sorted.implicit_parameters));
        let first = self.next_local();
        for binding in &sorted.bindings {
            for mut variable in self.variables_of(binding) {
                self.bind_value(&mut variable, first, Some(Warning::UnusedLocalBinds));
                if let Some((_, fixity)) = sorted.remarks.get_mut(&variable.text).and_then(|it| it.fixity.take()) {
                    self.locals[variable.local_id().0 as usize].fixity = fixity;
                }
            }
        }
        bindings.groups = self.binding_groups(sorted, Binders::Local);
        self.discount_recursive_uses(&bindings.groups);
        self.mentions.extend(bindings.iter().flat_map(|binding| &binding.free_variables));
    }

    /// A group that only uses itself is unused.
    fn discount_recursive_uses(&mut self, groups: &[BindingGroup]) {
        for group in groups {
            let uses = group.iter().flat_map(|binding| &binding.free_variables).map(|&used| (used, true));
            let is_single = group.iter().flat_map(|binding| &binding.binders).nth(1).is_none();
            let own = group.iter().flat_map(|binding| &binding.binders).map(|binder| (binder.name.resolution, false));
            for (variable, is_used) in uses.chain(own.filter(|_| is_single)) {
                if let Resolution::Local(id) = variable {
                    self.locals[id.0 as usize].is_used = is_used;
                }
            }
        }
    }

    pub(crate) fn reject_implicit_parameters(&mut self, sorted: &mut Sorted, place: &str) {
        for (name, _) in sorted.implicit_parameters.drain(..) {
            self.error(name.span, format!("the implicit parameter `?{name}` cannot be bound {place}"));
        }
    }

    fn implicit_parameters(&mut self, written: Vec<(Ident, Expr)>) -> Vec<(Symbol, Expr)> {
        let mut seen = FxHashMap::default();
        let resolve = |(name, mut value): (Ident, Expr)| {
            if let Some(other) = seen.insert(name.text, name.span) {
                self.duplicate(&name, other, "definition");
            }
            self.expr(&mut value);
            (name.text, value)
        };
        written.into_iter().map(resolve).collect()
    }

    /// Resolves bindings whose variables are already in scope, and puts them in dependency order.
    pub(crate) fn binding_groups(&mut self, sorted: Sorted, binders: Binders) -> Vec<BindingGroup> {
        let Sorted { bindings, mut remarks, .. } = sorted;
        let nodes = bindings.into_iter().map(|binding| self.binding(binding, &mut remarks, binders)).collect();
        remarks.values().for_each(|remarks| self.reject_stray(remarks));
        let groups = dependency_order(nodes);
        let recursive = groups.iter().filter(|group| group.recursive && matches!(binders, Binders::TopLevel));
        recursive.for_each(|group| self.check_synonym_cycle(group));
        groups
    }

    /// Reports what is left of the remarks on a name after its definition has taken its own.
    pub(crate) fn reject_stray(&mut self, remarks: &Remarks) {
        let (span, what) = match remarks {
            Remarks { signature: Some((span, _)), .. } => (*span, "type signature"),
            Remarks { default_signature: Some((span, _)), .. } => (*span, "default signature"),
            Remarks { fixity: Some((span, _)), .. } => (*span, "fixity declaration"),
            Remarks { inline: Some((span, _)), .. } => (*span, "pragma"),
            _ => return,
        };
        self.error(span, format!("the {what} for `{}` has no definition beside it", remarks.name));
    }

    fn check_synonym_cycle(&mut self, group: &BindingGroup) {
        if let Some(synonym) = group.iter().find(|binding| matches!(binding.kind, BindingKind::PatternSynonym(_))) {
            let name = synonym.binders[0].name;
            self.error(name.span, format!("the pattern synonym `{name}` is defined in terms of itself"));
        }
    }

    fn binding(&mut self, mut binding: Binding, remarks: &mut FxIndexMap<Symbol, Remarks>, binders: Binders) -> Node {
        if self.has(Extension::Strict) && matches!(binders, Binders::Local) {
            as_pattern_binding(&mut binding);
        }
        let (mut is_declared, mut scoped_variables) = (Vec::new(), Vec::new());
        let ((), free_variables) = self.free_in(|resolver| {
            if let BindingKind::Pattern(pattern, _) = &mut binding.kind {
                resolver.scoped(|resolver| resolver.outer_pattern(pattern, binders));
                pattern.for_each_binder(&mut |name| binding.binders.push(Binder::new(*name)));
            }
            for binder in &mut binding.binders {
                resolver.pattern_variable(&mut binder.name, binders);
                let wildcards = resolver.wildcards;
                scoped_variables = resolver.attach(binder, remarks);
                is_declared.push(binder.signature.is_some() && resolver.wildcards == wildcards);
            }
            match &mut binding.kind {
                BindingKind::Function(clauses) => {
                    resolver.function(&binding.binders[0].name, clauses, &scoped_variables)
                }
                BindingKind::Pattern(_, rhs) => resolver.rhs(rhs),
                BindingKind::PatternSynonym(synonym) => {
                    resolver.with_type_variables(&scoped_variables, |resolver| resolver.pattern_synonym(synonym));
                }
            }
        });
        if let BindingKind::PatternSynonym(synonym) = &mut binding.kind {
            self.with_type_variables(&scoped_variables, |resolver| resolver.synonym_builder(synonym));
        }
        let is_type =
            |mention: &Resolution| matches!(mention, Resolution::Global(name) if name.namespace() == Namespace::Type);
        let (types, values): (Vec<_>, _) = free_variables.into_iter().partition(is_type);
        self.mentions.extend(types);
        binding.free_variables = values;
        Node { binding, is_declared }
    }

    /// Moves the signature and pragmas for a binder onto it, and gives the type variables that scope over its code.
    pub(crate) fn attach(&mut self, binder: &mut Binder, remarks: &mut FxIndexMap<Symbol, Remarks>) -> Vec<Ident> {
        let Some(remarks) = remarks.get_mut(&binder.name.text) else { return Vec::new() };
        binder.inline = remarks.inline.take().map(|(_, pragma)| pragma);
        binder.specialisations = remarks.specialisations.drain(..).map(SigType::new).collect();
        binder.specialisations.iter_mut().for_each(|ty| drop(self.signature(ty)));
        binder.signature = remarks.signature.take().map(|(_, ty)| SigType::new(ty));
        binder.signature.as_mut().map_or_else(Vec::new, |signature| self.signature(signature))
    }

    pub(crate) fn function(&mut self, name: &Ident, clauses: &mut [Clause], scoped_variables: &[Ident]) {
        self.check_arities(name, clauses);
        self.with_type_variables(scoped_variables, |resolver| resolver.clauses(clauses));
    }

    pub(crate) fn check_arities(&mut self, name: &Ident, clauses: &[Clause]) {
        if let Some(other) = clauses.iter().find(|clause| clause.patterns.len() != clauses[0].patterns.len()) {
            let error = Diagnostic::error(
                other.span,
                format!("the equations for `{name}` have different numbers of arguments"),
            );
            let label = |error: Diagnostic, clause: &Clause| {
                error.label(clause.span, format!("this has {}", clause.patterns.len()))
            };
            self.report([&clauses[0], other].into_iter().fold(error, label));
        }
    }
}

/// Turns `x = e` into a binding of the pattern `x`, on which `Strict` can put its bang.
fn as_pattern_binding(binding: &mut Binding) {
    if let BindingKind::Function(clauses) = &mut binding.kind
        && let Some(clause) = clauses.pop_if(|clause| clause.patterns.is_empty())
    {
        binding.kind = BindingKind::Pattern(Pattern::var(binding.binders.remove(0).name), clause.rhs);
    }
}

fn dependency_order(mut nodes: Vec<Node>) -> Vec<BindingGroup> {
    if let [only] = nodes.as_slice()
        && only.binding.binders.iter().all(|binder| !only.binding.free_variables.contains(&binder.name.resolution))
    {
        return Bindings::single(nodes.remove(0).binding, false).groups;
    }
    // Each defined name's node, and whether uses of it can be checked without inferring its type.
    let mut definers: FxHashMap<Resolution, (usize, bool)> = FxHashMap::default();
    for (index, Node { binding, is_declared }) in nodes.iter().enumerate() {
        definers.extend(
            binding.binders.iter().zip(is_declared).map(|(it, &declared)| (it.name.resolution, (index, declared))),
        );
        if let BindingKind::PatternSynonym(synonym) = &binding.kind {
            definers.extend(synonym.selectors.iter().map(|selector| (selector.resolution, (index, false))));
        }
    }
    let edges: Vec<Vec<(usize, bool)>> = nodes
        .iter()
        .map(|node| node.binding.free_variables.iter().filter_map(|it| definers.get(it).copied()).collect())
        .collect();
    let mut bindings: Vec<_> = nodes.into_iter().map(|node| Some(node.binding)).collect();
    let group = |outer: tenon_support::Component| {
        let members = &outer.members;
        let inferred = |member: usize| {
            edges[members[member]].iter().filter(|edge| !edge.1).filter_map(|edge| members.binary_search(&edge.0).ok())
        };
        let inner = if outer.recursive {
            components(members.len(), inferred)
        } else {
            vec![tenon_support::Component { members: vec![0], recursive: false }]
        };
        let component = |inner: tenon_support::Component| Component {
            recursive: inner.recursive,
            bindings: inner.members.iter().filter_map(|&member| bindings[members[member]].take()).collect(),
        };
        BindingGroup { recursive: outer.recursive, components: inner.into_iter().map(component).collect() }
    };
    components(edges.len(), |node| edges[node].iter().map(|edge| edge.0)).into_iter().map(group).collect()
}
