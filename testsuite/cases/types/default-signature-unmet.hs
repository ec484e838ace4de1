-- error-line: 10
-- stderr: Show
{-# LANGUAGE DefaultSignatures #-}
class Describe a where
  describe :: a -> String
  default describe :: Show a => a -> String
  describe = show

data Opaque = Opaque
instance Describe Opaque

main :: IO ()
main = return ()
