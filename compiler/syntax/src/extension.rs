//! Language extensions: their names, what each implies, and the sets that make up the standard languages.

use std::fmt;

macro_rules! extensions {
    (supported: $($supported:ident)*; unsupported: $($unsupported:ident)*;) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Extension { $($supported,)* $($unsupported,)* }

        impl Extension {
            const SUPPORTED: &[Extension] = &[$(Extension::$supported),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Extension::$supported => stringify!($supported),)*
                    $(Extension::$unsupported => stringify!($unsupported),)*
                }
            }

            fn from_own_name(name: &str) -> Option<Extension> {
                match name {
                    $(stringify!($supported) => Some(Extension::$supported),)*
                    $(stringify!($unsupported) => Some(Extension::$unsupported),)*
                    _ => None,
                }
            }
        }
    };
}

extensions! {
    supported:
        AllowAmbiguousTypes ArrayLiterals AutoDeriveTypeable BangPatterns BinaryLiterals BlockArguments CApiFFI CPP
        CUSKs ConstrainedClassMethods ConstraintKinds DataKinds DatatypeContexts DefaultSignatures DeriveAnyClass
        DeriveDataTypeable DeriveFoldable DeriveFunctor DeriveGeneric DeriveLift DeriveTraversable DerivingStrategies
        DerivingVia DisambiguateRecordFields DoAndIfThenElse DuplicateRecordFields EmptyCase EmptyDataDecls
        EmptyDataDeriving ExistentialQuantification ExplicitForAll ExplicitNamespaces ExtendedDefaultRules
        FieldSelectors FlexibleContexts FlexibleInstances ForeignFunctionInterface FunctionalDependencies GADTSyntax
        GADTs GHCForeignImportPrim GeneralizedNewtypeDeriving HexFloatLiterals ImplicitParams ImplicitPrelude
        ImportQualifiedPost ImpredicativeTypes IncoherentInstances InstanceSigs InterruptibleFFI KindSignatures
        LambdaCase LexicalNegation LiberalTypeSynonyms MagicHash MonadComprehensions MonadFailDesugaring
        MonoLocalBinds MonoPatBinds MonomorphismRestriction MultiParamTypeClasses MultiWayIf NPlusKPatterns
        NamedFieldPuns NamedWildCards NegativeLiterals NondecreasingIndentation NullaryTypeClasses NumDecimals
        NumericUnderscores OverlappingInstances OverloadedLabels OverloadedLists OverloadedRecordDot OverloadedStrings
        PackageImports ParallelListComp PartialTypeSignatures PatternGuards PatternSynonyms PolyKinds PostfixOperators
        QualifiedDo QuantifiedConstraints RankNTypes RebindableSyntax RecordWildCards RecursiveDo RelaxedPolyRec
        RoleAnnotations ScopedTypeVariables StandaloneDeriving StandaloneKindSignatures StarIsType Strict StrictData
        TraditionalRecordSyntax TransformListComp TupleSections TypeAbstractions TypeApplications TypeFamilies
        TypeFamilyDependencies TypeInType TypeOperators TypeSynonymInstances UnboxedSums UnboxedTuples
        UndecidableInstances UndecidableSuperClasses UnicodeSyntax UnliftedFFITypes UnliftedNewtypes ViewPatterns;
    unsupported:
        AlternativeLayoutRule AlternativeLayoutRuleTransitional ApplicativeDo Arrows DeepSubsumption ExtendedLiterals
        JavaScriptFFI LinearTypes MultilineStrings OrPatterns OverloadedRecordUpdate ParallelArrays QuasiQuotes
        RelaxedLayout RequiredTypeArguments StaticPointers TemplateHaskell TemplateHaskellQuotes
        TypeData UnliftedDatatypes;
}

use Extension::*;

const ALIASES: &[(&str, Extension)] = &[
    ("DoRec", RecursiveDo),
    ("GeneralisedNewtypeDeriving", GeneralizedNewtypeDeriving),
    ("PatternSignatures", ScopedTypeVariables),
    ("PolymorphicComponents", RankNTypes),
    ("Rank2Types", RankNTypes),
    ("RecordPuns", NamedFieldPuns),
];

/// Safe Haskell's markers change nothing in a program that GHC accepts.
const SAFETY_MARKERS: &[&str] = &["Safe", "Trustworthy", "Unsafe"];

const EVERY_LANGUAGE: &[Extension] =
    &[ImplicitPrelude, StarIsType, MonomorphismRestriction, TraditionalRecordSyntax, FieldSelectors];
const HASKELL_98: &[Extension] = &[CUSKs, DatatypeContexts, NPlusKPatterns, NondecreasingIndentation];
const SINCE_2010: &[Extension] =
    &[DoAndIfThenElse, EmptyDataDecls, ForeignFunctionInterface, PatternGuards, RelaxedPolyRec];
const HASKELL_2010: &[Extension] = &[CUSKs, DatatypeContexts];
#[rustfmt::skip]
const SINCE_2021: &[Extension] = &[
    BangPatterns, BinaryLiterals, ConstrainedClassMethods, ConstraintKinds, DeriveDataTypeable, DeriveFoldable,
    DeriveFunctor, DeriveGeneric, DeriveLift, DeriveTraversable, EmptyCase, EmptyDataDeriving,
    ExistentialQuantification, ExplicitForAll, ExplicitNamespaces, FlexibleContexts, FlexibleInstances, GADTSyntax,
    GeneralizedNewtypeDeriving, HexFloatLiterals, ImportQualifiedPost, InstanceSigs, KindSignatures,
    MultiParamTypeClasses, NamedFieldPuns, NamedWildCards, NumericUnderscores, PolyKinds, PostfixOperators, RankNTypes,
    ScopedTypeVariables, StandaloneDeriving, StandaloneKindSignatures, TupleSections, TypeApplications, TypeOperators,
    TypeSynonymInstances,
];
const GHC_2024: &[Extension] =
    &[DataKinds, DerivingStrategies, DisambiguateRecordFields, GADTs, LambdaCase, MonoLocalBinds, RoleAnnotations];

const LANGUAGES: &[(&str, &[&[Extension]])] = &[
    ("Haskell98", &[EVERY_LANGUAGE, HASKELL_98]),
    ("Haskell2010", &[EVERY_LANGUAGE, SINCE_2010, HASKELL_2010]),
    ("GHC2021", &[EVERY_LANGUAGE, SINCE_2010, SINCE_2021]),
    ("GHC2024", &[EVERY_LANGUAGE, SINCE_2010, SINCE_2021, GHC_2024]),
];
const DEFAULT_LANGUAGE: &[&[Extension]] = &[EVERY_LANGUAGE, SINCE_2010, SINCE_2021, &[NondecreasingIndentation]];

impl Extension {
    fn from_name(name: &str) -> Option<Extension> {
        Extension::from_own_name(name).or_else(|| ALIASES.iter().find(|alias| alias.0 == name).map(|alias| alias.1))
    }

    fn is_supported(self) -> bool {
        (self as usize) < Extension::SUPPORTED.len()
    }

    fn implied(self) -> &'static [Extension] {
        match self {
            DeriveTraversable => &[DeriveFunctor, DeriveFoldable],
            DerivingVia => &[DerivingStrategies],
            DuplicateRecordFields | RecordWildCards => &[DisambiguateRecordFields],
            ExistentialQuantification | LiberalTypeSynonyms | QuantifiedConstraints | RankNTypes => &[ExplicitForAll],
            FlexibleInstances => &[TypeSynonymInstances],
            FunctionalDependencies => &[MultiParamTypeClasses],
            GADTs => &[MonoLocalBinds, GADTSyntax],
            ImpredicativeTypes => &[RankNTypes],
            MonadComprehensions => &[ParallelListComp],
            MultiParamTypeClasses => &[ConstrainedClassMethods],
            PolyKinds => &[KindSignatures],
            ScopedTypeVariables => &[ExplicitForAll],
            Strict => &[StrictData],
            TypeFamilies => &[ExplicitNamespaces, KindSignatures, MonoLocalBinds],
            TypeFamilyDependencies => &[TypeFamilies],
            TypeInType => &[DataKinds, PolyKinds],
            TypeOperators => &[ExplicitNamespaces],
            _ => &[],
        }
    }

    /// The message for code that needs this extension while it is off; `what` names the construct.
    pub fn needed_for(self, what: &str) -> String {
        format!("{what} needs the {self} extension; add `{{-# LANGUAGE {self} #-}}` at the top of the file")
    }
}

impl fmt::Display for Extension {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// The extensions in force in a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extensions(u128);

impl Default for Extensions {
    fn default() -> Extensions {
        Extensions::of_language(DEFAULT_LANGUAGE)
    }
}

impl Extensions {
    /// The set that `-X` flags and `LANGUAGE` pragmas give, in their order. The last language named is the base,
    /// wherever it stands. A name that [`check_extension_name`] refuses has no effect.
    pub fn from_names<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Extensions {
        let language = names.clone().filter_map(|name| LANGUAGES.iter().find(|language| language.0 == name)).last();
        let mut set = language.map_or_else(Extensions::default, |language| Extensions::of_language(language.1));
        for (extension, on) in names.filter_map(switch) {
            if on { set.enable(extension) } else { set.disable(extension) }
        }
        set
    }

    pub fn contains(self, extension: Extension) -> bool {
        self.0 & bit(extension) != 0
    }

    /// Switches an extension on, with those that it implies.
    pub fn enable(&mut self, extension: Extension) {
        self.0 |= bit(extension);
        extension.implied().iter().for_each(|&implied| self.enable(implied));
        match extension {
            RebindableSyntax => self.disable(ImplicitPrelude),
            StandaloneKindSignatures => self.disable(CUSKs),
            _ => {}
        }
    }

    pub fn disable(&mut self, extension: Extension) {
        self.0 &= !bit(extension);
    }

    fn of_language(parts: &[&[Extension]]) -> Extensions {
        Extensions(parts.iter().copied().flatten().fold(0, |bits, &extension| bits | bit(extension)))
    }
}

const _: () = assert!(Extension::SUPPORTED.len() <= u128::BITS as usize);

fn bit(extension: Extension) -> u128 {
    if extension.is_supported() { 1 << extension as u32 } else { 0 }
}

/// The extension that a name switches, and whether on or off.
fn switch(name: &str) -> Option<(Extension, bool)> {
    let on = Extension::from_name(name).map(|extension| (extension, true));
    on.or_else(|| Some((Extension::from_name(name.strip_prefix("No")?)?, false)))
}

/// Checks a name given to `-X` or `LANGUAGE`; the error is the message for the user.
pub fn check_extension_name(name: &str) -> Result<(), String> {
    match switch(name) {
        Some((extension, true)) if !extension.is_supported() => {
            Err(format!("the {extension} extension is unsupported in Tenon"))
        }
        Some(_) => Ok(()),
        None if SAFETY_MARKERS.contains(&name) || LANGUAGES.iter().any(|language| language.0 == name) => Ok(()),
        None => {
            let names = supported_extension_names();
            Err(match tenon_support::nearest(name, names.iter().map(String::as_str)) {
                Some(nearest) => format!("unknown extension `{name}`; did you mean `{nearest}`?"),
                None => format!("unknown extension `{name}`"),
            })
        }
    }
}

/// What `--supported-extensions` prints.
pub fn supported_extension_names() -> Vec<String> {
    let plain = LANGUAGES.iter().map(|language| language.0).chain(SAFETY_MARKERS.iter().copied());
    let switches = Extension::SUPPORTED.iter().map(|extension| extension.name()).chain(ALIASES.iter().map(|a| a.0));
    plain.map(String::from).chain(switches.flat_map(|name| [name.to_string(), format!("No{name}")])).collect()
}
