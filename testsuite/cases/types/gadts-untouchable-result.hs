-- error-line: 6
-- stderr: signature
{-# LANGUAGE GADTs #-}
data Tag a where Number :: Tag Int

isNumber tag = case tag of Number -> True

main :: IO ()
main = return ()
