-- error-line: 5
-- stderr: width
{-# LANGUAGE ImplicitParams #-}
main :: IO ()
main = print (?width :: Int)
