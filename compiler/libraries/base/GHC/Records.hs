{-# LANGUAGE AllowAmbiguousTypes, FunctionalDependencies, NoImplicitPrelude #-}

-- | Record fields by name. The compiler solves 'HasField' for the fields that are in scope.
module GHC.Records (HasField (..)) where

class HasField x r a | x r -> a where
  getField :: r -> a
