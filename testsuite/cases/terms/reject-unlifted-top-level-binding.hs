-- error-line: 6
-- stderr: unlifted
{-# LANGUAGE MagicHash #-}
import GHC.Exts

one = 1#

main :: IO ()
main = print (I# one)
