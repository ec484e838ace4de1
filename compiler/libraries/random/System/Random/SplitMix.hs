-- | The generator of Steele, Lea and Flood, /Fast splittable pseudorandom number generators/. It is not for
-- cryptography.
module System.Random.SplitMix
  ( SMGen, mkSMGen, initSMGen, seedSMGen, unseedSMGen, nextWord64, nextWord32, nextInt, nextDouble, splitSMGen
  ) where

import Control.DeepSeq
import Data.Bits
import Data.Word
import Foreign.Marshal.Utils (with)
import Foreign.Ptr (Ptr)
import Foreign.Storable (peek)

foreign import ccall unsafe "getrandom" getRandom :: Ptr Word64 -> Word -> Word32 -> IO Int

-- | A counter and its odd increment.
data SMGen = SMGen {-# UNPACK #-} !Word64 {-# UNPACK #-} !Word64
  deriving (Show, Read)

instance NFData SMGen where
  rnf = rwhnf

mkSMGen :: Word64 -> SMGen
mkSMGen seed = SMGen (mix seed) (mixIncrement (seed + 0x9e3779b97f4a7c15))

-- | A generator seeded by the operating system.
initSMGen :: IO SMGen
initSMGen = with 0 (\seed -> getRandom seed 8 0 >> mkSMGen <$> peek seed)

seedSMGen :: Word64 -> Word64 -> SMGen
seedSMGen counter increment = SMGen counter (increment .|. 1)

unseedSMGen :: SMGen -> (Word64, Word64)
unseedSMGen (SMGen counter increment) = (counter, increment)

nextWith :: (Word64 -> a) -> SMGen -> (a, SMGen)
nextWith convert (SMGen counter increment) = let !x = convert (mix next) in (x, SMGen next increment)
  where
    !next = counter + increment
{-# INLINE nextWith #-}

nextWord64 :: SMGen -> (Word64, SMGen)
nextWord64 g = nextWith id g
{-# INLINE nextWord64 #-}

nextWord32 :: SMGen -> (Word32, SMGen)
nextWord32 g = nextWith fromIntegral g
{-# INLINE nextWord32 #-}

nextInt :: SMGen -> (Int, SMGen)
nextInt = nextWith fromIntegral

-- | From zero up to, but without, one.
nextDouble :: SMGen -> (Double, SMGen)
nextDouble = nextWith (\x -> fromIntegral (unsafeShiftR x 11) / 0x20000000000000)

splitSMGen :: SMGen -> (SMGen, SMGen)
splitSMGen (SMGen counter increment) = (SMGen later increment, SMGen (mix (counter + increment)) (mixIncrement later))
  where
    later = counter + 2 * increment

foldDown :: Int -> Word64 -> Word64
foldDown distance x = x `xor` unsafeShiftR x distance

-- | The finaliser of MurmurHash3.
mix :: Word64 -> Word64
mix x = foldDown 33 (foldDown 33 (foldDown 33 x * 0xff51afd7ed558ccd) * 0xc4ceb9fe1a85ec53)

-- | Stafford's variant 13, made odd and given enough changes between neighbouring bits.
mixIncrement :: Word64 -> Word64
mixIncrement x = if popCount (foldDown 1 mixed) >= 24 then mixed else mixed `xor` 0xaaaaaaaaaaaaaaaa
  where
    mixed = foldDown 31 (foldDown 27 (foldDown 30 x * 0xbf58476d1ce4e5b9) * 0x94d049bb133111eb) .|. 1
