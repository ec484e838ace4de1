//! The one table of primops: variant, name, type, effect and cost. Loads and stores of numbers are in `access`, and
//! the primops that can be written over these are Haskell, in the modules under `GHC.Prim`.

use serde::{Deserialize, Serialize};

use super::{Access, Effect, PrimRow};

macro_rules! primops {
    ($($variant:ident $name:literal $signature:literal $effect:ident $cost:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum PrimOp {
            $($variant,)*
            /// A load or store of one number.
            Memory(Access),
        }

        impl PrimOp {
            pub fn all() -> impl Iterator<Item = PrimOp> {
                [$(PrimOp::$variant,)*].into_iter().chain(Access::all().map(PrimOp::Memory))
            }

            pub fn row(self) -> &'static PrimRow {
                match self {
                    $(PrimOp::$variant => {
                        &PrimRow { name: $name, signature: $signature, effect: Effect::$effect, cost: $cost }
                    })*
                    PrimOp::Memory(access) => access.row(),
                }
            }
        }
    };
}

pub(super) const FIXITIES: &str = "
infixr 0 `seq`
infix 4 ==#, /=#, <#, <=#, >#, >=#, ==##, /=##, <##, <=##, >##, >=##
infixl 6 +#, -#, +##, -##
infixl 7 *#, *##, /##
infixl 9 **##
";

primops! {
    // The optimiser removes these, so lowering never sees them.
    Seq "seq" "a -> b -> b" Pure 0;
    Coerce "coerce" "Coercible a b => a -> b" Pure 0;
    OneShot "oneShot" "function -> function" Pure 0;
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
    // The second argument if the first is not zero, and else the third. Unlike a branch, it copies no context.
    SelectInt "selectInt#" "Int# -> Int# -> Int# -> Int#" Pure 1;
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
    WordToDouble "word2Double#" "Word# -> Double#" Pure 4;
    WordToFloat "word2Float#" "Word# -> Float#" Pure 4;
    DoubleToWord "double2Word#" "Double# -> Word#" Pure 1;
    FloatToWord "float2Word#" "Float# -> Word#" Pure 1;
    DoubleToBits "castDoubleToWord#" "Double# -> Word#" Pure 1;
    BitsToDouble "castWordToDouble#" "Word# -> Double#" Pure 1;
    FloatToBits "castFloatToWord#" "Float# -> Word#" Pure 1;
    BitsToFloat "castWordToFloat#" "Word# -> Float#" Pure 1;

    // Arithmetic with two words, and on bits.
    IntQuotRem "quotRemInt#" "Int# -> Int# -> (# Int#, Int# #)" Partial 6;
    IntMulWide "timesInt2#" "Int# -> Int# -> (# Int#, Int#, Int# #)" Pure 3;
    WordQuotRem "quotRemWord#" "Word# -> Word# -> (# Word#, Word# #)" Partial 6;
    WordQuotRemWide "quotRemWord2#" "Word# -> Word# -> Word# -> (# Word#, Word# #)" Partial 8;
    WordAddCarry "addWordC#" "Word# -> Word# -> (# Word#, Int# #)" Pure 1;
    WordSubCarry "subWordC#" "Word# -> Word# -> (# Word#, Int# #)" Pure 1;
    WordAddWide "plusWord2#" "Word# -> Word# -> (# Word#, Word# #)" Pure 1;
    WordMulWide "timesWord2#" "Word# -> Word# -> (# Word#, Word# #)" Pure 2;
    PopCount "popCnt#" "Word# -> Word#" Pure 1;
    LeadingZeros "clz#" "Word# -> Word#" Pure 1;
    TrailingZeros "ctz#" "Word# -> Word#" Pure 1;
    ByteSwap "byteSwap#" "Word# -> Word#" Pure 1;

    // Functions of floating-point numbers.
    DoubleAbs "fabsDouble#" "Double# -> Double#" Pure 1;
    DoubleSqrt "sqrtDouble#" "Double# -> Double#" Pure 5;
    DoubleExp "expDouble#" "Double# -> Double#" Pure 20;
    DoubleExpm1 "expm1Double#" "Double# -> Double#" Pure 20;
    DoubleLog "logDouble#" "Double# -> Double#" Pure 20;
    DoubleLog1p "log1pDouble#" "Double# -> Double#" Pure 20;
    DoubleSin "sinDouble#" "Double# -> Double#" Pure 20;
    DoubleCos "cosDouble#" "Double# -> Double#" Pure 20;
    DoubleTan "tanDouble#" "Double# -> Double#" Pure 20;
    DoubleAsin "asinDouble#" "Double# -> Double#" Pure 20;
    DoubleAcos "acosDouble#" "Double# -> Double#" Pure 20;
    DoubleAtan "atanDouble#" "Double# -> Double#" Pure 20;
    DoubleSinh "sinhDouble#" "Double# -> Double#" Pure 20;
    DoubleCosh "coshDouble#" "Double# -> Double#" Pure 20;
    DoubleTanh "tanhDouble#" "Double# -> Double#" Pure 20;
    DoubleAsinh "asinhDouble#" "Double# -> Double#" Pure 20;
    DoubleAcosh "acoshDouble#" "Double# -> Double#" Pure 20;
    DoubleAtanh "atanhDouble#" "Double# -> Double#" Pure 20;
    DoublePower "**##" "Double# -> Double# -> Double#" Pure 20;
    FloatAbs "fabsFloat#" "Float# -> Float#" Pure 1;
    FloatSqrt "sqrtFloat#" "Float# -> Float#" Pure 5;
    FloatExp "expFloat#" "Float# -> Float#" Pure 20;
    FloatExpm1 "expm1Float#" "Float# -> Float#" Pure 20;
    FloatLog "logFloat#" "Float# -> Float#" Pure 20;
    FloatLog1p "log1pFloat#" "Float# -> Float#" Pure 20;
    FloatSin "sinFloat#" "Float# -> Float#" Pure 20;
    FloatCos "cosFloat#" "Float# -> Float#" Pure 20;
    FloatTan "tanFloat#" "Float# -> Float#" Pure 20;
    FloatAsin "asinFloat#" "Float# -> Float#" Pure 20;
    FloatAcos "acosFloat#" "Float# -> Float#" Pure 20;
    FloatAtan "atanFloat#" "Float# -> Float#" Pure 20;
    FloatSinh "sinhFloat#" "Float# -> Float#" Pure 20;
    FloatCosh "coshFloat#" "Float# -> Float#" Pure 20;
    FloatTanh "tanhFloat#" "Float# -> Float#" Pure 20;
    FloatAsinh "asinhFloat#" "Float# -> Float#" Pure 20;
    FloatAcosh "acoshFloat#" "Float# -> Float#" Pure 20;
    FloatAtanh "atanhFloat#" "Float# -> Float#" Pure 20;
    FloatPower "powerFloat#" "Float# -> Float# -> Float#" Pure 20;
    DoubleFloor "floorDouble#" "Double# -> Double#" Pure 1;
    DoubleCeiling "ceilingDouble#" "Double# -> Double#" Pure 1;
    DoubleRound "roundDouble#" "Double# -> Double#" Pure 1;

    // Addr#
    NullAddr "nullAddr#" "Addr#" Pure 0;
    AddrAdd "plusAddr#" "Addr# -> Int# -> Addr#" Pure 1;
    AddrSub "minusAddr#" "Addr# -> Addr# -> Int#" Pure 1;
    AddrRem "remAddr#" "Addr# -> Int# -> Int#" Partial 6;
    AddrToInt "addr2Int#" "Addr# -> Int#" Pure 0;
    IntToAddr "int2Addr#" "Int# -> Addr#" Pure 0;
    AddrEq "eqAddr#" "Addr# -> Addr# -> Int#" Pure 1;
    AddrNe "neAddr#" "Addr# -> Addr# -> Int#" Pure 1;
    AddrLt "ltAddr#" "Addr# -> Addr# -> Int#" Pure 1;
    AddrLe "leAddr#" "Addr# -> Addr# -> Int#" Pure 1;
    AddrGt "gtAddr#" "Addr# -> Addr# -> Int#" Pure 1;
    AddrGe "geAddr#" "Addr# -> Addr# -> Int#" Pure 1;

    // MutVar#
    NewMutVar "newMutVar#" "a -> State# s -> (# State# s, MutVar# s a #)" Heap 3;
    ReadMutVar "readMutVar#" "MutVar# s a -> State# s -> (# State# s, a #)" Heap 1;
    WriteMutVar "writeMutVar#" "MutVar# s a -> a -> State# s -> State# s" Heap 3;
    SameMutVar "sameMutVar#" "MutVar# s a -> MutVar# s a -> Int#" Pure 1;

    // SmallArray#
    NewSmallArray "newSmallArray#" "Int# -> a -> State# s -> (# State# s, SmallMutableArray# s a #)" Heap 8;
    ReadSmallArray "readSmallArray#" "SmallMutableArray# s a -> Int# -> State# s -> (# State# s, a #)" Heap 1;
    WriteSmallArray "writeSmallArray#" "SmallMutableArray# s a -> Int# -> a -> State# s -> State# s" Heap 3;
    IndexSmallArray "indexSmallArray#" "SmallArray# a -> Int# -> (# a #)" Partial 1;
    SizeofSmallArray "sizeofSmallArray#" "SmallArray# a -> Int#" Pure 1;
    SizeofSmallMutableArray "sizeofSmallMutableArray#" "SmallMutableArray# s a -> Int#" Pure 1;
    SameSmallMutableArray "sameSmallMutableArray#" "SmallMutableArray# s a -> SmallMutableArray# s a -> Int#" Pure 1;
    UnsafeFreezeSmallArray "unsafeFreezeSmallArray#"
        "SmallMutableArray# s a -> State# s -> (# State# s, SmallArray# a #)" Heap 0;
    UnsafeThawSmallArray "unsafeThawSmallArray#"
        "SmallArray# a -> State# s -> (# State# s, SmallMutableArray# s a #)" Heap 1;
    CopySmallArray "copySmallArray#"
        "SmallArray# a -> Int# -> SmallMutableArray# s a -> Int# -> Int# -> State# s -> State# s" Heap 8;
    CopySmallMutableArray "copySmallMutableArray#"
        "SmallMutableArray# s a -> Int# -> SmallMutableArray# s a -> Int# -> Int# -> State# s -> State# s" Heap 8;
    CloneSmallArray "cloneSmallArray#" "SmallArray# a -> Int# -> Int# -> SmallArray# a" Partial 12;
    CloneSmallMutableArray "cloneSmallMutableArray#"
        "SmallMutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, SmallMutableArray# s a #)" Heap 12;
    FreezeSmallArray "freezeSmallArray#"
        "SmallMutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, SmallArray# a #)" Heap 12;
    ThawSmallArray "thawSmallArray#"
        "SmallArray# a -> Int# -> Int# -> State# s -> (# State# s, SmallMutableArray# s a #)" Heap 12;
    GetSizeofSmallMutableArray "getSizeofSmallMutableArray#"
        "SmallMutableArray# s a -> State# s -> (# State# s, Int# #)" Heap 1;
    ShrinkSmallMutableArray "shrinkSmallMutableArray#" "SmallMutableArray# s a -> Int# -> State# s -> State# s" Heap 2;
    DoubletonSmallArray "doubletonSmallArray#" "a -> a -> SmallArray# a" Pure 4;

    // Array#
    NewArray "newArray#" "Int# -> a -> State# s -> (# State# s, MutableArray# s a #)" Heap 8;
    ReadArray "readArray#" "MutableArray# s a -> Int# -> State# s -> (# State# s, a #)" Heap 1;
    WriteArray "writeArray#" "MutableArray# s a -> Int# -> a -> State# s -> State# s" Heap 3;
    IndexArray "indexArray#" "Array# a -> Int# -> (# a #)" Partial 1;
    SizeofArray "sizeofArray#" "Array# a -> Int#" Pure 1;
    SizeofMutableArray "sizeofMutableArray#" "MutableArray# s a -> Int#" Pure 1;
    SameMutableArray "sameMutableArray#" "MutableArray# s a -> MutableArray# s a -> Int#" Pure 1;
    UnsafeFreezeArray "unsafeFreezeArray#" "MutableArray# s a -> State# s -> (# State# s, Array# a #)" Heap 0;
    UnsafeThawArray "unsafeThawArray#" "Array# a -> State# s -> (# State# s, MutableArray# s a #)" Heap 1;
    CopyArray "copyArray#" "Array# a -> Int# -> MutableArray# s a -> Int# -> Int# -> State# s -> State# s" Heap 8;
    CopyMutableArray "copyMutableArray#"
        "MutableArray# s a -> Int# -> MutableArray# s a -> Int# -> Int# -> State# s -> State# s" Heap 8;
    CloneArray "cloneArray#" "Array# a -> Int# -> Int# -> Array# a" Partial 12;
    CloneMutableArray "cloneMutableArray#"
        "MutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, MutableArray# s a #)" Heap 12;
    FreezeArray "freezeArray#" "MutableArray# s a -> Int# -> Int# -> State# s -> (# State# s, Array# a #)" Heap 12;
    ThawArray "thawArray#" "Array# a -> Int# -> Int# -> State# s -> (# State# s, MutableArray# s a #)" Heap 12;

    // ByteArray#
    NewByteArray "newByteArray#" "Int# -> State# s -> (# State# s, MutableByteArray# s #)" Heap 6;
    NewPinnedByteArray "newPinnedByteArray#" "Int# -> State# s -> (# State# s, MutableByteArray# s #)" Heap 10;
    NewAlignedPinnedByteArray "newAlignedPinnedByteArray#"
        "Int# -> Int# -> State# s -> (# State# s, MutableByteArray# s #)" Heap 10;
    IsByteArrayPinned "isByteArrayPinned#" "ByteArray# -> Int#" Pure 4;
    IsMutableByteArrayPinned "isMutableByteArrayPinned#" "MutableByteArray# s -> Int#" Pure 4;
    ByteArrayContents "byteArrayContents#" "ByteArray# -> Addr#" Pure 1;
    MutableByteArrayContents "mutableByteArrayContents#" "MutableByteArray# s -> Addr#" Pure 1;
    SizeofByteArray "sizeofByteArray#" "ByteArray# -> Int#" Pure 1;
    SizeofMutableByteArray "sizeofMutableByteArray#" "MutableByteArray# s -> Int#" Pure 1;
    GetSizeofMutableByteArray "getSizeofMutableByteArray#"
        "MutableByteArray# s -> State# s -> (# State# s, Int# #)" Heap 1;
    SameMutableByteArray "sameMutableByteArray#" "MutableByteArray# s -> MutableByteArray# s -> Int#" Pure 1;
    ShrinkMutableByteArray "shrinkMutableByteArray#" "MutableByteArray# s -> Int# -> State# s -> State# s" Heap 2;
    UnsafeFreezeByteArray "unsafeFreezeByteArray#"
        "MutableByteArray# s -> State# s -> (# State# s, ByteArray# #)" Heap 0;
    CompareByteArrays "compareByteArrays#" "ByteArray# -> Int# -> ByteArray# -> Int# -> Int# -> Int#" Partial 8;
    CopyByteArray "copyByteArray#"
        "ByteArray# -> Int# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s" Heap 8;
    CopyMutableByteArray "copyMutableByteArray#"
        "MutableByteArray# s -> Int# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s" Heap 8;
    CopyByteArrayToAddr "copyByteArrayToAddr#" "ByteArray# -> Int# -> Addr# -> Int# -> State# s -> State# s" Heap 8;
    CopyMutableByteArrayToAddr "copyMutableByteArrayToAddr#"
        "MutableByteArray# s -> Int# -> Addr# -> Int# -> State# s -> State# s" Heap 8;
    CopyAddrToByteArray "copyAddrToByteArray#"
        "Addr# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s" Heap 8;
    SetByteArray "setByteArray#" "MutableByteArray# s -> Int# -> Int# -> Int# -> State# s -> State# s" Heap 8;

    // The collector.
    Touch "touch#" "a -> State# RealWorld -> State# RealWorld" Heap 0;
    SamePointer "reallyUnsafePtrEquality#" "a -> a -> Int#" Partial 1;
    IsEvaluated "isEvaluated#" "a -> Int#" Partial 2;
    PerformGC "performGC#" "Int# -> State# RealWorld -> State# RealWorld" External 5;
    AllocatedBytes "allocatedBytes#" "State# RealWorld -> (# State# RealWorld, Int# #)" External 5;
    NewWeak "newWeak#" "a -> b -> c -> Int# -> State# RealWorld -> (# State# RealWorld, Weak# b #)" External 5;
    DeRefWeak "deRefWeak#" "Weak# a -> State# RealWorld -> (# State# RealWorld, Int#, a #)" External 5;
    FinalizeWeak "finalizeWeak#"
        "Weak# a -> State# RealWorld -> (# State# RealWorld, Int#, State# RealWorld -> (# State# RealWorld, b #) #)" External 5;
    AddCFinalizerToWeak "addCFinalizerToWeak#"
        "Addr# -> Addr# -> Int# -> Addr# -> Weak# b -> State# RealWorld -> (# State# RealWorld, Int# #)" External 5;
    TakeFinalizer "takeFinalizer#" "State# RealWorld -> (# State# RealWorld, Int#, a #)" External 5;
    MakeStablePtr "makeStablePtr#" "a -> State# RealWorld -> (# State# RealWorld, StablePtr# a #)" External 5;
    DeRefStablePtr "deRefStablePtr#" "StablePtr# a -> State# RealWorld -> (# State# RealWorld, a #)" External 5;
    FreeStablePtr "freeStablePtr#" "StablePtr# a -> State# RealWorld -> State# RealWorld" External 5;
    EqStablePtr "eqStablePtr#" "StablePtr# a -> StablePtr# a -> Int#" Pure 1;
    MakeStableName "makeStableName#" "a -> State# RealWorld -> (# State# RealWorld, StableName# a #)" External 5;
    EqStableName "eqStableName#" "StableName# a -> StableName# b -> Int#" Pure 1;
    StableNameToInt "stableNameToInt#" "StableName# a -> Int#" Pure 1;

    // What handlers and threads are made of. `try#` gives 0 and the result, or 1 and the exception.
    Try "try#"
        "(State# RealWorld -> (# State# RealWorld, a #)) -> State# RealWorld -> (# State# RealWorld, Int#, a #)" External 5;
    Interrupt "interrupt#" "a -> State# RealWorld -> State# RealWorld" External 5;
    ThreadState "threadState#" "Addr#" Pure 0;
    SetHandlers "setHandlers#"
        "(State# RealWorld -> (# State# RealWorld, a #)) -> b -> b -> State# RealWorld -> State# RealWorld" External 5;
    StartTimer "startTimer#" "State# RealWorld -> State# RealWorld" External 5;
    NewCoroutine "newCoroutine#"
        "(State# RealWorld -> (# State# RealWorld, a #)) -> State# RealWorld -> (# State# RealWorld, Coroutine# #)" External 5;
    RunningCoroutine "runningCoroutine#" "State# RealWorld -> (# State# RealWorld, Coroutine# #)" External 5;
    SwitchCoroutine "switchCoroutine#" "Coroutine# -> Int# -> State# RealWorld -> State# RealWorld" External 5;

    // Makes a C function that runs the action on a frame of its arguments: Note [Callback frames].
    NewCallback "newCallback#"
        "(Addr# -> State# RealWorld -> (# State# RealWorld, a #)) -> State# RealWorld -> (# State# RealWorld, Addr# #)" External 5;
}
