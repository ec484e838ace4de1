-- error-line: 9
-- stderr: Classify
{-# LANGUAGE TypeFamilies #-}
type family Classify a where
  Classify Int = Bool
  Classify a = Char

classify :: a -> Classify a
classify _ = 'c'

main :: IO ()
main = return ()
