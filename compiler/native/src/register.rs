//! The processor's registers, and their roles in the two calling conventions.

use tenon_lir::{Convention, MAX_FLOAT_ARGUMENTS, MAX_FLOAT_RESULTS, MAX_INTEGER_ARGUMENTS, MAX_INTEGER_RESULTS, Type};

/// 0 to 15 are the general registers, numbered as the processor does; 16 to 31 are `xmm0` to `xmm15`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Register(u8);

pub const RAX: Register = Register(0);
pub const RCX: Register = Register(1);
pub const RDX: Register = Register(2);
const RBX: Register = Register(3);
pub const RSP: Register = Register(4);
const RBP: Register = Register(5);
const RSI: Register = Register(6);
const RDI: Register = Register(7);
const R8: Register = Register(8);
const R9: Register = Register(9);
const R10: Register = Register(10);
const R12: Register = Register(12);
const R13: Register = Register(13);
const R14: Register = Register(14);
const R15: Register = Register(15);

const fn xmm(number: u8) -> Register {
    Register(16 + number)
}

// Note [Scratch registers]
// The allocator never hands out `r11` or `xmm15`. With them the emitter can carry out any instruction however its
// operands overlap, so the allocator needs no two-address or early-clobber constraints.
pub const SCRATCH: Register = Register(11);
pub const FLOAT_SCRATCH: Register = xmm(15);

impl Register {
    pub const COUNT: usize = 32;

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn class(self) -> Class {
        if self.0 < 16 { Class::Integer } else { Class::Float }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Class {
    Integer,
    Float,
}

impl Class {
    pub fn of(ty: Type) -> Class {
        if ty.is_float() { Class::Float } else { Class::Integer }
    }

    pub fn allocatable(self) -> RegisterSet {
        RegisterSet(if self == Class::Integer { 0xffff } else { 0xffff << 16 }) & RegisterSet::ALLOCATABLE
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct RegisterSet(u32);

impl RegisterSet {
    pub const EMPTY: RegisterSet = RegisterSet(0);
    pub const ALLOCATABLE: RegisterSet = RegisterSet(!RegisterSet::of(&[RSP, SCRATCH, FLOAT_SCRATCH]).0);

    pub const fn of(registers: &[Register]) -> RegisterSet {
        match registers {
            [] => RegisterSet::EMPTY,
            [first, rest @ ..] => RegisterSet(1 << first.0 | RegisterSet::of(rest).0),
        }
    }

    pub fn contains(self, register: Register) -> bool {
        self.0 >> register.0 & 1 == 1
    }

    pub fn insert(&mut self, register: Register) {
        self.0 |= 1 << register.0;
    }

    pub fn remove(&mut self, register: Register) {
        self.0 &= !(1 << register.0);
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(mut self) -> impl Iterator<Item = Register> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| Register(self.0.trailing_zeros() as u8))?;
            self.remove(lowest);
            Some(lowest)
        })
    }

    /// The member that a convention or an instruction is least likely to ask for.
    pub fn least_wanted(self) -> Option<Register> {
        const INTEGERS: [Register; 14] = [R10, R15, R9, R8, RDI, RSI, RCX, RDX, RAX, R14, RBX, R12, RBP, R13];
        let highest = self.0.checked_ilog2().map(|number| Register(number as u8));
        INTEGERS.into_iter().find(|&register| self.contains(register)).or(highest)
    }
}

impl std::ops::BitOr for RegisterSet {
    type Output = RegisterSet;

    fn bitor(self, other: RegisterSet) -> RegisterSet {
        RegisterSet(self.0 | other.0)
    }
}

impl std::ops::BitAnd for RegisterSet {
    type Output = RegisterSet;

    fn bitand(self, other: RegisterSet) -> RegisterSet {
        RegisterSet(self.0 & other.0)
    }
}

impl std::ops::Sub for RegisterSet {
    type Output = RegisterSet;

    fn sub(self, other: RegisterSet) -> RegisterSet {
        RegisterSet(self.0 & !other.0)
    }
}

/// The registers that remain for a list of arguments or results.
pub struct Sequence {
    integers: &'static [Register],
    floats: &'static [Register],
}

impl Sequence {
    pub fn arguments(convention: Convention) -> Sequence {
        const INTEGERS: [Register; MAX_INTEGER_ARGUMENTS] = [R13, RBP, R12, RBX, R14, RSI, RDI, R8, R9, R15];
        const FLOATS: [Register; MAX_FLOAT_ARGUMENTS] = [xmm(1), xmm(2), xmm(3), xmm(4), xmm(5), xmm(6)];
        const C_FLOATS: [Register; 8] = [xmm(0), xmm(1), xmm(2), xmm(3), xmm(4), xmm(5), xmm(6), xmm(7)];
        match convention {
            Convention::Haskell => Sequence { integers: &INTEGERS, floats: &FLOATS },
            Convention::C => Sequence { integers: &[RDI, RSI, RDX, RCX, R8, R9], floats: &C_FLOATS },
        }
    }

    /// The same in both conventions.
    pub fn results() -> Sequence {
        const INTEGERS: [Register; MAX_INTEGER_RESULTS] = [RAX, RDX, RCX];
        const FLOATS: [Register; MAX_FLOAT_RESULTS] = [xmm(0), xmm(1)];
        Sequence { integers: &INTEGERS, floats: &FLOATS }
    }

    pub fn next(&mut self, ty: Type) -> Option<Register> {
        if ty.is_float() { &mut self.floats } else { &mut self.integers }.split_off_first().copied()
    }

    /// For a list that the verifier has seen to fit.
    pub fn take(&mut self, ty: Type) -> Register {
        self.next(ty).expect("the values fit the convention's registers")
    }
}

/// Holds the address for an indirect call. It carries no argument, and is rarely in use.
pub fn callee(convention: Convention) -> Register {
    if convention == Convention::C { R10 } else { RCX }
}

/// The registers that a call destroys.
pub fn destroyed_by_call(convention: Convention) -> RegisterSet {
    match convention {
        Convention::Haskell => RegisterSet::ALLOCATABLE,
        Convention::C => RegisterSet::ALLOCATABLE - const { RegisterSet::of(&[RBX, RBP, R12, R13, R14, R15]) },
    }
}
