{-# LANGUAGE NoImplicitPrelude, TypeFamilies #-}

-- | The class behind overloaded list literals.
module GHC.IsList (IsList (..)) where

import GHC.Base
import GHC.Stack.Types

class IsList l where
  type Item l
  fromList :: [Item l] -> l
  fromListN :: Int -> [Item l] -> l
  toList :: l -> [Item l]
  fromListN _ = fromList
  {-# MINIMAL fromList, toList #-}

instance IsList [a] where
  type Item [a] = a
  fromList = id
  toList = id

instance IsList (NonEmpty a) where
  type Item (NonEmpty a) = a
  fromList (x : xs) = x :| xs
  fromList [] = errorWithoutStackTrace "NonEmpty.fromList: empty list"
  toList ~(x :| xs) = x : xs

instance IsList CallStack where
  type Item CallStack = (String, SrcLoc)
  fromList = fromCallSiteList
  toList = getCallStack
