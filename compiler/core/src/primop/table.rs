//! The one table of primops: variant, name, type, effect and cost.

use serde::{Deserialize, Serialize};

use super::{Effect, PrimRow};

macro_rules! primops {
    ($($variant:ident $name:literal $signature:literal $effect:ident $cost:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum PrimOp {
            $($variant,)*
        }

        impl PrimOp {
            pub const ALL: &[PrimOp] = &[$(PrimOp::$variant,)*];

            pub fn row(self) -> &'static PrimRow {
                static ROWS: &[PrimRow] =
                    &[$(PrimRow { name: $name, signature: $signature, effect: Effect::$effect, cost: $cost },)*];
                &ROWS[self as usize]
            }
        }
    };
}

pub(super) const FIXITIES: &str = "
infixr 0 `seq`
infix 4 ==#, /=#, <#, <=#, >#, >=#, ==##, /=##, <##, <=##, >##, >=##
infixl 6 +#, -#, +##, -##
infixl 7 *#, *##, /##
";

primops! {
    // The optimiser removes these, so lowering never sees them.
    Seq "seq" "a -> b -> b" Pure 0;
    Coerce "coerce" "Coercible a b => a -> b" Pure 0;
    OneShot "oneShot" "(a -> b) -> a -> b" Pure 0;
    RunState "runRW#" "(State# RealWorld -> o) -> o" Pure 0;
    RealWorld "realWorld#" "State# RealWorld" Pure 0;
    UnsafeCoerce "unsafeCoerce#" "a -> b" Partial 0;
    Lazy "lazy" "a -> a" Partial 0;

    // A state token that equals no other, so that what depends on it is neither shared nor floated. It costs nothing.
    FreshToken "freshToken#" "" Heap 0;

    // Control.
    Raise "raise#" "a -> b" Diverges 3;
    RaiseIO "raiseIO#" "a -> State# RealWorld -> (# State# RealWorld, b #)" External 3;
    Evaluate "seq#" "a -> State# s -> (# State# s, a #)" External 2;
    Dup "dup#" "a -> State# s -> (# State# s, a #)" External 10;
    DataToTag "dataToTag#" "a -> Int#" Partial 2;
    TagToEnum "tagToEnum#" "Int# -> a" Pure 1;

    // Takes any number of elements, and gives a `SmallArray#`.
    SmallArrayLiteral "smallArrayLiteral#" "" Pure 4;

    // Int#
    IntAdd "+#" "Int# -> Int# -> Int#" Pure 1;
    IntSub "-#" "Int# -> Int# -> Int#" Pure 1;
    IntMul "*#" "Int# -> Int# -> Int#" Pure 1;
    IntAnd "andI#" "Int# -> Int# -> Int#" Pure 1;
    IntOr "orI#" "Int# -> Int# -> Int#" Pure 1;
    IntXor "xorI#" "Int# -> Int# -> Int#" Pure 1;
    IntShiftLeft "uncheckedIShiftL#" "Int# -> Int# -> Int#" Pure 1;
    IntShiftRight "uncheckedIShiftRA#" "Int# -> Int# -> Int#" Pure 1;
    IntShiftRightLogical "uncheckedIShiftRL#" "Int# -> Int# -> Int#" Pure 1;
    IntEq "==#" "Int# -> Int# -> Int#" Pure 1;
    IntNe "/=#" "Int# -> Int# -> Int#" Pure 1;
    IntLt "<#" "Int# -> Int# -> Int#" Pure 1;
    IntLe "<=#" "Int# -> Int# -> Int#" Pure 1;
    IntGt ">#" "Int# -> Int# -> Int#" Pure 1;
    IntGe ">=#" "Int# -> Int# -> Int#" Pure 1;
    IntMulMayOverflow "mulIntMayOflo#" "Int# -> Int# -> Int#" Pure 1;
    IntQuot "quotInt#" "Int# -> Int# -> Int#" Partial 6;
    IntRem "remInt#" "Int# -> Int# -> Int#" Partial 6;
    IntNegate "negateInt#" "Int# -> Int#" Pure 1;
    IntNot "notI#" "Int# -> Int#" Pure 1;
    IntAddCarry "addIntC#" "Int# -> Int# -> (# Int#, Int# #)" Pure 1;
    IntSubCarry "subIntC#" "Int# -> Int# -> (# Int#, Int# #)" Pure 1;

    // Word#
    WordAdd "plusWord#" "Word# -> Word# -> Word#" Pure 1;
    WordSub "minusWord#" "Word# -> Word# -> Word#" Pure 1;
    WordMul "timesWord#" "Word# -> Word# -> Word#" Pure 1;
    WordAnd "and#" "Word# -> Word# -> Word#" Pure 1;
    WordOr "or#" "Word# -> Word# -> Word#" Pure 1;
    WordXor "xor#" "Word# -> Word# -> Word#" Pure 1;
    WordQuot "quotWord#" "Word# -> Word# -> Word#" Partial 6;
    WordRem "remWord#" "Word# -> Word# -> Word#" Partial 6;
    WordNot "not#" "Word# -> Word#" Pure 1;
    WordShiftLeft "uncheckedShiftL#" "Word# -> Int# -> Word#" Pure 1;
    WordShiftRight "uncheckedShiftRL#" "Word# -> Int# -> Word#" Pure 1;
    WordEq "eqWord#" "Word# -> Word# -> Int#" Pure 1;
    WordNe "neWord#" "Word# -> Word# -> Int#" Pure 1;
    WordLt "ltWord#" "Word# -> Word# -> Int#" Pure 1;
    WordLe "leWord#" "Word# -> Word# -> Int#" Pure 1;
    WordGt "gtWord#" "Word# -> Word# -> Int#" Pure 1;
    WordGe "geWord#" "Word# -> Word# -> Int#" Pure 1;

    // Char#
    CharEq "eqChar#" "Char# -> Char# -> Int#" Pure 1;
    CharNe "neChar#" "Char# -> Char# -> Int#" Pure 1;
    CharLt "ltChar#" "Char# -> Char# -> Int#" Pure 1;
    CharLe "leChar#" "Char# -> Char# -> Int#" Pure 1;
    CharGt "gtChar#" "Char# -> Char# -> Int#" Pure 1;
    CharGe "geChar#" "Char# -> Char# -> Int#" Pure 1;

    // Double#
    DoubleAdd "+##" "Double# -> Double# -> Double#" Pure 1;
    DoubleSub "-##" "Double# -> Double# -> Double#" Pure 1;
    DoubleMul "*##" "Double# -> Double# -> Double#" Pure 1;
    DoubleDiv "/##" "Double# -> Double# -> Double#" Pure 4;
    DoubleNegate "negateDouble#" "Double# -> Double#" Pure 1;
    DoubleEq "==##" "Double# -> Double# -> Int#" Pure 1;
    DoubleNe "/=##" "Double# -> Double# -> Int#" Pure 1;
    DoubleLt "<##" "Double# -> Double# -> Int#" Pure 1;
    DoubleLe "<=##" "Double# -> Double# -> Int#" Pure 1;
    DoubleGt ">##" "Double# -> Double# -> Int#" Pure 1;
    DoubleGe ">=##" "Double# -> Double# -> Int#" Pure 1;

    // Float#
    FloatAdd "plusFloat#" "Float# -> Float# -> Float#" Pure 1;
    FloatSub "minusFloat#" "Float# -> Float# -> Float#" Pure 1;
    FloatMul "timesFloat#" "Float# -> Float# -> Float#" Pure 1;
    FloatDiv "divideFloat#" "Float# -> Float# -> Float#" Pure 4;
    FloatNegate "negateFloat#" "Float# -> Float#" Pure 1;
    FloatEq "eqFloat#" "Float# -> Float# -> Int#" Pure 1;
    FloatNe "neFloat#" "Float# -> Float# -> Int#" Pure 1;
    FloatLt "ltFloat#" "Float# -> Float# -> Int#" Pure 1;
    FloatLe "leFloat#" "Float# -> Float# -> Int#" Pure 1;
    FloatGt "gtFloat#" "Float# -> Float# -> Int#" Pure 1;
    FloatGe "geFloat#" "Float# -> Float# -> Int#" Pure 1;

    // Conversions.
    IntToWord "int2Word#" "Int# -> Word#" Pure 0;
    WordToInt "word2Int#" "Word# -> Int#" Pure 0;
    IntToDouble "int2Double#" "Int# -> Double#" Pure 1;
    DoubleToInt "double2Int#" "Double# -> Int#" Pure 1;
    IntToFloat "int2Float#" "Int# -> Float#" Pure 1;
    FloatToInt "float2Int#" "Float# -> Int#" Pure 1;
    FloatToDouble "float2Double#" "Float# -> Double#" Pure 1;
    DoubleToFloat "double2Float#" "Double# -> Float#" Pure 1;
    CharToInt "ord#" "Char# -> Int#" Pure 0;
    IntToChar "chr#" "Int# -> Char#" Pure 0;
    Narrow8Int "narrow8Int#" "Int# -> Int#" Pure 1;
    Narrow16Int "narrow16Int#" "Int# -> Int#" Pure 1;
    Narrow32Int "narrow32Int#" "Int# -> Int#" Pure 1;
    Narrow8Word "narrow8Word#" "Word# -> Word#" Pure 1;
    Narrow16Word "narrow16Word#" "Word# -> Word#" Pure 1;
    Narrow32Word "narrow32Word#" "Word# -> Word#" Pure 1;
}
