{-# LANGUAGE NoImplicitPrelude, TypeFamilies #-}

-- | Strings, and the class behind overloaded string literals.
module Data.String (String, IsString (..), lines, words, unlines, unwords) where

import GHC.Internal.Basics (String)
import GHC.Internal.Words
import GHC.Types

class IsString a where
  fromString :: String -> a

instance a ~ Char => IsString [a] where
  fromString string = string
