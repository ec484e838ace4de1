-- error-line: 5 6
-- stderr: injective
{-# LANGUAGE TypeFamilyDependencies #-}
type family Code a = r | r -> a where
  Code Int = Bool
  Code Char = Bool

main :: IO ()
main = return ()
