{-# LANGUAGE UndecidableInstances #-}

-- | What @tenon -e@ does with an expression.
module Tenon.Interactive (Evaluate (..), perform, finish) where

-- | Runs an action and prints its result, unless that is @()@; prints any other value.
class Evaluate a where
  evaluate :: a -> IO ()

instance {-# INCOHERENT #-} Show a => Evaluate a where
  evaluate = print

instance {-# INCOHERENT #-} Show a => Evaluate (IO a) where
  evaluate action = action >>= print

instance {-# INCOHERENT #-} Evaluate (IO ()) where
  evaluate = id

perform :: Evaluate (IO a) => IO a -> IO ()
perform = evaluate

-- | The last statement, since a block cannot end with a binding.
finish :: IO ()
finish = pure ()
