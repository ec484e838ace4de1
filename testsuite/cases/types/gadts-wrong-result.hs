-- error-line: 5
-- stderr: Maybe
{-# LANGUAGE GADTs #-}
data Term a where
  Literal :: a -> Maybe a

main :: IO ()
main = return ()
