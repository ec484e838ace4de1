-- error-line: 7
-- stderr: unlifted
{-# LANGUAGE MagicHash #-}
import GHC.Exts

three :: Int
three = I# (id 3#)

main :: IO ()
main = return ()
