{-# LANGUAGE NoImplicitPrelude #-}

-- | The checked conversion to 'Char'.
module GHC.Char (chr) where

import GHC.Internal.Primitives
import GHC.Num
import GHC.Show

chr :: Int -> Char
chr code
  | (fromMachineInt code :: Word) <= 0x10FFFF = unsafeChr code
  | otherwise = badCode code

badCode :: Int -> a
badCode code = errorWithoutStackTrace ("Prelude.chr: bad argument: " ++ showSignedInt 9 code "")
{-# NOINLINE badCode #-}
