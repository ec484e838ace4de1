//! Functions, their blocks, and the values that flow between them.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::operation::named_enum;
use crate::{Address, Operation, Scalar, Symbol, Word};

named_enum! {
    /// Pointers, booleans and narrow integers are all `I64`.
    Type {
        I64 = "i64",
        F64 = "f64",
        F32 = "f32",
    }
}

impl Type {
    pub fn is_float(self) -> bool {
        self != Type::I64
    }
}

/// A block parameter, an instruction's result or a constant, within one function.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Value(pub u32);

impl Value {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub type Values = SmallVec<[Value; 4]>;

/// A value that no instruction defines, and that every block may use.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Constant {
    Int(i64),
    /// By its bits.
    F64(u64),
    F32(u32),
    /// A symbol's address plus an offset.
    Address(Symbol, i32),
    /// Whatever happens to be in the register: for an argument or result that nobody reads.
    Undefined(Type),
}

impl Constant {
    pub fn value_type(self) -> Type {
        match self {
            Constant::Int(_) | Constant::Address(..) => Type::I64,
            Constant::F64(_) => Type::F64,
            Constant::F32(_) => Type::F32,
            Constant::Undefined(ty) => ty,
        }
    }
}

impl From<Word> for Constant {
    fn from(word: Word) -> Constant {
        match word {
            Word::Int(value) => Constant::Int(value),
            Word::Address(symbol, offset) => Constant::Address(symbol, offset),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct BlockId(pub u32);

impl BlockId {
    /// Its parameters are the function's, and nothing jumps to it.
    pub const ENTRY: BlockId = BlockId(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub struct Function {
    pub symbol: Symbol,
    /// Of the entry point, in bytes; a power of two. The back ends may align it further.
    pub alignment: u32,
    /// Read-only words that end exactly at the entry point.
    pub prefix: Vec<Word>,
    /// Rarely runs, or runs once: it is placed apart, and compiled for speed of compilation.
    pub cold: bool,
    pub blocks: Vec<Block>,
    values: Vec<(Type, Option<Constant>)>,
    constants: FxHashMap<Constant, Value>,
}

#[derive(Clone, Default, Debug)]
pub struct Block {
    pub parameters: Values,
    pub instructions: Vec<Instruction>,
    pub terminator: Terminator,
    /// Rarely runs: it is placed out of line, and takes the spills. Blocks that only cold ones reach, or that can
    /// only end in `Unreachable`, are cold without saying so.
    pub cold: bool,
}

#[derive(Clone, Debug)]
pub enum Instruction {
    Assign(Value, Operation),
    Store(Scalar, Address, Value),
    Call(Box<Call>),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Convention {
    /// Note [The calling convention].
    Haskell,
    /// System V, variadic or not, with any number of arguments and at most one result. The upper bits of a result
    /// narrower than a word are arbitrary.
    C,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub convention: Convention,
    /// The call is direct if this is a constant address.
    pub callee: Value,
    pub arguments: Values,
    pub results: Values,
}

/// A block, and the values for its parameters.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Target {
    pub block: BlockId,
    pub arguments: Values,
}

impl Target {
    pub fn new(block: BlockId, arguments: &[Value]) -> Target {
        Target { block, arguments: arguments.into() }
    }
}

impl From<BlockId> for Target {
    fn from(block: BlockId) -> Target {
        Target::new(block, &[])
    }
}

named_enum! {
    /// How often a branch's condition holds. For a side that almost never runs, mark its block cold instead.
    Likelihood {
        Unknown = "unknown",
        Likely = "likely",
        Unlikely = "unlikely",
    }
}

#[derive(Clone, Default, Debug)]
pub enum Terminator {
    Jump(Target),
    /// Goes to `targets[0]` if `condition` is not zero, else to `targets[1]`.
    Branch {
        condition: Value,
        likelihood: Likelihood,
        targets: [Target; 2],
    },
    /// The cases' keys are distinct. A default block that is just `Unreachable` saves the range check.
    Switch {
        scrutinee: Value,
        cases: Vec<(i64, Target)>,
        default: Target,
    },
    Return(Values),
    /// Never grows the stack.
    TailCall {
        callee: Value,
        arguments: Values,
    },
    /// Control never gets here, as after a call that does not return.
    #[default]
    Unreachable,
}

impl Function {
    /// A function without blocks; [`crate::Builder`] is the usual way to make one.
    pub fn new(symbol: Symbol) -> Function {
        Function {
            symbol,
            alignment: 1,
            prefix: Vec::new(),
            cold: false,
            blocks: Vec::new(),
            values: Vec::new(),
            constants: FxHashMap::default(),
        }
    }

    /// A value for a block parameter or an instruction to define.
    pub fn new_value(&mut self, ty: Type) -> Value {
        self.values.push((ty, None));
        Value(self.values.len() as u32 - 1)
    }

    /// Equal constants are the same value.
    pub fn constant(&mut self, constant: Constant) -> Value {
        *self.constants.entry(constant).or_insert_with(|| {
            self.values.push((constant.value_type(), Some(constant)));
            Value(self.values.len() as u32 - 1)
        })
    }

    pub fn new_block(&mut self, parameter_types: &[Type]) -> BlockId {
        let parameters = parameter_types.iter().map(|&ty| self.new_value(ty)).collect();
        self.blocks.push(Block { parameters, ..Block::default() });
        BlockId(self.blocks.len() as u32 - 1)
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.values[value.index()].0
    }

    pub fn as_constant(&self, value: Value) -> Option<Constant> {
        self.values[value.index()].1
    }

    pub fn as_int(&self, value: Value) -> Option<i64> {
        match self.as_constant(value) {
            Some(Constant::Int(number)) => Some(number),
            _ => None,
        }
    }

    /// One more than the largest [`Value::index`].
    pub fn value_count(&self) -> usize {
        self.values.len()
    }

    pub fn block_ids(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        (0..self.blocks.len() as u32).map(BlockId)
    }

    pub fn parameters(&self) -> &[Value] {
        &self[BlockId::ENTRY].parameters
    }

    /// The number of instructions, terminators included.
    pub fn size(&self) -> usize {
        self.blocks.iter().map(|block| block.instructions.len() + 1).sum()
    }
}

impl std::ops::Index<BlockId> for Function {
    type Output = Block;

    fn index(&self, block: BlockId) -> &Block {
        &self.blocks[block.index()]
    }
}

impl std::ops::IndexMut<BlockId> for Function {
    fn index_mut(&mut self, block: BlockId) -> &mut Block {
        &mut self.blocks[block.index()]
    }
}

impl Instruction {
    pub fn results(&self) -> &[Value] {
        match self {
            Instruction::Assign(result, _) => std::slice::from_ref(result),
            Instruction::Store(..) => &[],
            Instruction::Call(call) => &call.results,
        }
    }

    pub fn operands(&self, mut visit: impl FnMut(Value)) {
        match self {
            Instruction::Assign(_, operation) => operation.operands(visit),
            Instruction::Store(_, address, value) => {
                [address.base, *value].into_iter().chain(address.index).for_each(visit)
            }
            Instruction::Call(call) => {
                visit(call.callee);
                call.arguments.iter().copied().for_each(visit);
            }
        }
    }

    pub fn operands_mut(&mut self, mut visit: impl FnMut(&mut Value)) {
        match self {
            Instruction::Assign(_, operation) => operation.operands_mut(visit),
            Instruction::Store(_, address, value) => {
                visit(value);
                address.operands_mut(visit);
            }
            Instruction::Call(call) => {
                visit(&mut call.callee);
                call.arguments.iter_mut().for_each(visit);
            }
        }
    }
}

impl Terminator {
    pub fn targets(&self) -> impl DoubleEndedIterator<Item = &Target> {
        let (cases, others): (&[(i64, Target)], &[Target]) = match self {
            Terminator::Jump(target) => (&[], std::slice::from_ref(target)),
            Terminator::Branch { targets, .. } => (&[], targets),
            Terminator::Switch { cases, default, .. } => (cases, std::slice::from_ref(default)),
            Terminator::Return(_) | Terminator::TailCall { .. } | Terminator::Unreachable => (&[], &[]),
        };
        cases.iter().map(|(_, target)| target).chain(others)
    }

    pub fn targets_mut(&mut self) -> impl Iterator<Item = &mut Target> {
        let (cases, others): (&mut [(i64, Target)], &mut [Target]) = match self {
            Terminator::Jump(target) => (&mut [], std::slice::from_mut(target)),
            Terminator::Branch { targets, .. } => (&mut [], targets),
            Terminator::Switch { cases, default, .. } => (cases, std::slice::from_mut(default)),
            Terminator::Return(_) | Terminator::TailCall { .. } | Terminator::Unreachable => (&mut [], &mut []),
        };
        cases.iter_mut().map(|(_, target)| target).chain(others)
    }

    pub fn successors(&self) -> impl DoubleEndedIterator<Item = BlockId> {
        self.targets().map(|target| target.block)
    }

    /// The operands other than the targets' arguments.
    pub fn own_operands(&self, mut visit: impl FnMut(Value)) {
        match self {
            Terminator::Branch { condition: value, .. } | Terminator::Switch { scrutinee: value, .. } => visit(*value),
            Terminator::Return(values) => values.iter().copied().for_each(visit),
            Terminator::TailCall { callee, arguments } => {
                visit(*callee);
                arguments.iter().copied().for_each(visit);
            }
            Terminator::Jump(_) | Terminator::Unreachable => {}
        }
    }

    pub fn operands(&self, mut visit: impl FnMut(Value)) {
        self.own_operands(&mut visit);
        self.targets().flat_map(|target| &target.arguments).copied().for_each(visit);
    }

    pub fn operands_mut(&mut self, mut visit: impl FnMut(&mut Value)) {
        match self {
            Terminator::Branch { condition: value, .. } | Terminator::Switch { scrutinee: value, .. } => visit(value),
            Terminator::Return(values) => values.iter_mut().for_each(&mut visit),
            Terminator::TailCall { callee, arguments } => {
                visit(callee);
                arguments.iter_mut().for_each(&mut visit);
            }
            Terminator::Jump(_) | Terminator::Unreachable => {}
        }
        self.targets_mut().flat_map(|target| &mut target.arguments).for_each(visit);
    }
}
