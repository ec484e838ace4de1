//! Shapes: what is known of every value that can reach a place.

use std::rc::Rc;

use tenon_core::{DataCon, TypeList};

use crate::convention;

/// Constructors inside constructors are followed this deep.
const DEEPEST: usize = 4;

#[derive(Clone, Default, PartialEq)]
pub enum Shape {
    /// No value reaches it, as far as is known yet.
    #[default]
    Never,
    /// One of these, in order of tag.
    Built(Rc<[Built]>),
    /// A value, or a thunk that is cheap and cannot fail: it may be evaluated at any time.
    Evaluated,
    /// A thunk. As a result: a tail call of an unknown function, which must stay one.
    Unknown,
}

#[derive(Clone)]
pub struct Built {
    pub con: DataCon,
    /// The type arguments, where every value is seen being built. Otherwise some are only known to be evaluated, and
    /// it is their type that must show the constructor.
    pub seen_at: Option<TypeList>,
    pub fields: Vec<Shape>,
}

impl PartialEq for Built {
    fn eq(&self, other: &Self) -> bool {
        self.con == other.con && self.seen_at.is_some() == other.seen_at.is_some() && self.fields == other.fields
    }
}

impl Shape {
    pub fn built(con: DataCon, types: TypeList, fields: impl IntoIterator<Item = Shape>) -> Self {
        let fields =
            fields.into_iter().map(|field| if field.depth() < DEEPEST { field } else { Shape::Evaluated }).collect();
        Shape::Built(Rc::new([Built { con, seen_at: Some(types), fields }]))
    }

    fn depth(&self) -> usize {
        match self {
            Shape::Built(variants) => {
                1 + variants.iter().flat_map(|built| &built.fields).map(Shape::depth).max().unwrap_or(0)
            }
            _ => 0,
        }
    }

    /// The shape of a value once it has been evaluated.
    pub fn evaluated(self) -> Self {
        if self == Shape::Unknown { Shape::Evaluated } else { self }
    }

    pub fn either(&self, other: &Self) -> Self {
        match (self, other) {
            (Shape::Never, shape) | (shape, Shape::Never) => shape.clone(),
            (Shape::Unknown, _) | (_, Shape::Unknown) => Shape::Unknown,
            (Shape::Evaluated, Shape::Evaluated) => Shape::Evaluated,
            (Shape::Built(variants), Shape::Evaluated) | (Shape::Evaluated, Shape::Built(variants)) => {
                match &variants[..] {
                    [only] if convention::is_number_box(only.con) => {
                        Shape::Built(Rc::new([Built { seen_at: None, ..only.clone() }]))
                    }
                    _ => Shape::Evaluated,
                }
            }
            (Shape::Built(first), Shape::Built(second)) if first == second => self.clone(),
            // Polymorphism and GADTs bring different types together. A number's box stays, or it would come and go.
            (Shape::Built(first), Shape::Built(second)) if first[0].con.type_name != second[0].con.type_name => {
                if convention::is_number_box(first[0].con) { self } else { other }.either(&Shape::Evaluated)
            }
            (Shape::Built(first), Shape::Built(second)) => {
                let mut variants = first.to_vec();
                for built in second.iter() {
                    match variants.binary_search_by_key(&built.con.tag, |variant| variant.con.tag) {
                        Ok(index) if variants[index].con != built.con => return Shape::Evaluated,
                        Ok(index) => {
                            let variant = &mut variants[index];
                            variant.seen_at = built.seen_at.and(variant.seen_at);
                            variant
                                .fields
                                .iter_mut()
                                .zip(&built.fields)
                                .for_each(|(field, other)| *field = field.either(other));
                        }
                        Err(index) => variants.insert(index, built.clone()),
                    }
                }
                Shape::Built(variants.into())
            }
        }
    }

    /// The shape of a field, where a value of this shape has matched `con`.
    pub fn field(&self, con: DataCon, index: usize) -> Shape {
        match self {
            Shape::Never => Shape::Never,
            Shape::Built(variants) => match variants.iter().find(|built| built.con == con) {
                Some(built) => built.fields[index].clone(),
                None if variants[0].seen_at.is_some() && variants[0].con.type_name == con.type_name => Shape::Never,
                None => Shape::Unknown,
            },
            _ => Shape::Unknown,
        }
    }
}
