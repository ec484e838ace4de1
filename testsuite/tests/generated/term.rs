//! A generated program: text with typed parts, so that it can be made smaller and stay well typed.

use std::fmt;
use std::ops::Range;

use crate::generate;
use crate::types::Type;

#[derive(Clone, Debug)]
pub struct Term {
    pub ty: Type,
    /// How many variables are in scope.
    pub depth: usize,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub enum Part {
    Text(String),
    /// With its place in the scope.
    Variable(String, usize),
    Term(Term),
}

/// Top-level declarations, among them the function `entry`. Its names end in `_@`, for the module to number.
#[derive(Clone, Debug)]
pub struct Sample(pub Vec<Part>);

impl Sample {
    /// The samples with one term replaced by a smaller one, the greatest gains first.
    pub fn reductions(&self) -> Vec<Sample> {
        let length = self.to_string().len();
        let mut smaller: Vec<Sample> = reductions(&self.0).into_iter().map(Sample).collect();
        smaller.retain(|sample| sample.to_string().len() < length);
        smaller.sort_by_cached_key(|sample| sample.to_string().len());
        smaller
    }
}

fn reductions(parts: &[Part]) -> Vec<Vec<Part>> {
    let mut all = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let Part::Term(term) = part else { continue };
        let mut replacements = vec![generate::simplest(&term.ty, term.depth)];
        term.for_each_inside(&mut |inner| {
            if inner.ty == term.ty && !inner.uses(&(term.depth..inner.depth)) {
                replacements.push(inner.clone());
            }
        });
        replacements.extend(reductions(&term.parts).into_iter().map(|parts| Term { parts, ..term.clone() }));
        all.extend(
            replacements.into_iter().map(|new| [&parts[..index], &[Part::Term(new)], &parts[index + 1..]].concat()),
        );
    }
    all
}

impl Term {
    fn for_each_inside(&self, visit: &mut impl FnMut(&Term)) {
        for part in &self.parts {
            if let Part::Term(inner) = part {
                visit(inner);
                inner.for_each_inside(visit);
            }
        }
    }

    fn uses(&self, places: &Range<usize>) -> bool {
        self.parts.iter().any(|part| match part {
            Part::Text(_) => false,
            Part::Variable(_, place) => places.contains(place),
            Part::Term(inner) => inner.uses(places),
        })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Part::Text(text) | Part::Variable(text, _) => out.write_str(text),
            Part::Term(Term { parts, ty, .. }) => match &parts[..] {
                [Part::Variable(name, _)] => write!(out, "({name} :: {ty})"),
                _ => {
                    out.write_str("((")?;
                    parts.iter().try_for_each(|part| part.fmt(out))?;
                    write!(out, ") :: {ty})")
                }
            },
        }
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|part| part.fmt(out))
    }
}

const HEADER: &str = "{-# LANGUAGE BangPatterns, FlexibleContexts, GADTs, UnboxedTuples #-}
import Control.Exception
import Control.Monad
import Control.Monad.ST
import Control.Monad.Trans.Except
import qualified Control.Monad.Trans.State.Lazy as Lazy
import Control.Monad.Trans.State.Strict
import Data.Bits
import Data.Int
import Data.List (find, foldl', partition)
import Data.Maybe
import Data.STRef
import Data.Word
import GHC.Exts (inline, lazy)
import Support
";

/// A main module that prints one line for each sample.
pub fn module(samples: &[Sample]) -> String {
    let numbered =
        samples.iter().enumerate().map(|(index, sample)| sample.to_string().replace("_@", &format!("_{index}")));
    let entries: Vec<String> = (0..samples.len()).map(|index| format!("entry_{index}")).collect();
    format!("{HEADER}\n{}\nmain = mapM_ report [{}]\n", numbered.collect::<Vec<_>>().join("\n"), entries.join(", "))
}
