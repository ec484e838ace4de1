-- error-line: 9
-- stderr: Show
{-# LANGUAGE DefaultSignatures #-}
class Pretty a where
  pretty :: a -> String
  default pretty :: Show a => a -> String
  pretty = show

instance Pretty (a -> b)

main :: IO ()
main = return ()
