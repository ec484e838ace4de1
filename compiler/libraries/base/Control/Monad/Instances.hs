-- | A module that old programs import for instances which "Prelude" has.
module Control.Monad.Instances (Functor (..), Monad (..)) where
