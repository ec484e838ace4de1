-- The instances of one fixed-width integer type, SIZED, which is named NAME and has WIDTH bits. SIGNED is a Bool.
-- WIDEN converts to Int or Word, and NARROW converts back, wrapping.

instance Eq SIZED where
  x == y = WIDEN x == WIDEN y
  x /= y = WIDEN x /= WIDEN y

instance Ord SIZED where
  compare x y = compare (WIDEN x) (WIDEN y)
  x < y = WIDEN x < WIDEN y
  x <= y = WIDEN x <= WIDEN y
  x > y = WIDEN x > WIDEN y
  x >= y = WIDEN x >= WIDEN y

instance Show SIZED where
  showsPrec precedence x = showsPrec precedence (WIDEN x)

instance Read SIZED where
  readPrec = fmap NARROW readPrec
  readListPrec = readListPrecDefault
  readPlainText text = fmap NARROW (readPlainText text)

instance Num SIZED where
  x + y = NARROW (WIDEN x + WIDEN y)
  x - y = NARROW (WIDEN x - WIDEN y)
  x * y = NARROW (WIDEN x * WIDEN y)
  negate x = NARROW (negate (WIDEN x))
  abs x = NARROW (abs (WIDEN x))
  signum x = NARROW (signum (WIDEN x))
  fromInteger n = NARROW (fromInteger n)
  fromMachineInt n = NARROW (fromMachineInt n)
  fromMachineWord n = NARROW (fromMachineWord n)

instance Real SIZED where
  toRational x = toRational (WIDEN x)

instance Integral SIZED where
  quot x y = if SIGNED && y == -1 && x == minBound then overflowError else NARROW (quot (WIDEN x) (WIDEN y))
  div x y = if SIGNED && y == -1 && x == minBound then overflowError else NARROW (div (WIDEN x) (WIDEN y))
  rem x y = NARROW (rem (WIDEN x) (WIDEN y))
  mod x y = NARROW (mod (WIDEN x) (WIDEN y))
  quotRem x y = if SIGNED && y == -1 then (quot x y, 0) else let { !q = quot x y; !r = x - q * y } in (q, r)
  divMod x y = if SIGNED && y == -1 then (div x y, 0) else let { !q = div x y; !r = x - q * y } in (q, r)
  toInteger x = toInteger (WIDEN x)
  convertIntegral x = convertIntegral (WIDEN x)
  {-# INLINE quot #-}
  {-# INLINE div #-}
  {-# INLINE rem #-}
  {-# INLINE mod #-}
  {-# INLINE quotRem #-}
  {-# INLINE divMod #-}

instance Bounded SIZED where
  minBound = if SIGNED then unsafeShiftL 1 (WIDTH - 1) else 0
  maxBound = complement minBound

instance Enum SIZED where
  succ x = if x == maxBound then succError NAME else x + 1
  pred x = if x == minBound then predError NAME else x - 1
  toEnum n
    | (SIGNED || n >= 0) && fromIntegral (fromMachineInt n :: SIZED) == n = fromMachineInt n
    | otherwise = toEnumError NAME n (minBound :: SIZED, maxBound)
  fromEnum x
    | SIGNED || finiteBitSize x < 64 || fromIntegral x >= (0 :: Int) = fromIntegral x
    | otherwise = fromEnumError NAME x
  enumFrom from = enumFromTo from maxBound
  enumFromThen from next = enumFromThenTo from next (if next >= from then maxBound else minBound)
  enumFromTo from to = map NARROW (enumFromTo (WIDEN from) (WIDEN to))
  enumFromThenTo from next to = map NARROW (enumFromThenTo (WIDEN from) (WIDEN next) (WIDEN to))
  {-# INLINE enumFrom #-}
  {-# INLINE enumFromTo #-}
  {-# INLINE enumFromThenTo #-}

instance Ix SIZED where
  range (lower, upper) = enumFromTo lower upper
  unsafeIndex (lower, _) i = fromIntegral i - fromIntegral lower
  inRange (lower, upper) i = lower <= i && i <= upper

instance Bits SIZED where
  x .&. y = NARROW (WIDEN x .&. WIDEN y)
  x .|. y = NARROW (WIDEN x .|. WIDEN y)
  xor x y = NARROW (xor (WIDEN x) (WIDEN y))
  complement x = NARROW (complement (WIDEN x))
  shiftL x n = NARROW (shiftL (WIDEN x) n)
  shiftR x n = NARROW (shiftR (WIDEN x) n)
  unsafeShiftL x n = NARROW (unsafeShiftL (WIDEN x) n)
  unsafeShiftR x n = NARROW (unsafeShiftR (WIDEN x) n)
  rotate x n = fromMachineWord (unsafeShiftL bits (n .&. (WIDTH - 1)) .|. unsafeShiftR bits (negate n .&. (WIDTH - 1)))
    where
      bits = lowBits WIDTH (fromIntegral x)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just WIDTH
  isSigned _ = SIGNED
  popCount x = popCount (lowBits WIDTH (fromIntegral x))
  {-# INLINE shiftL #-}
  {-# INLINE shiftR #-}
  {-# INLINE rotate #-}

instance FiniteBits SIZED where
  finiteBitSize _ = WIDTH
  countLeadingZeros x = countLeadingZeros (lowBits WIDTH (fromIntegral x)) - (64 - WIDTH)
  countTrailingZeros x = countTrailingZeros (WIDEN x .|. shiftL 1 WIDTH)

#undef SIZED
#undef NAME
#undef WIDTH
#undef WIDEN
#undef NARROW
