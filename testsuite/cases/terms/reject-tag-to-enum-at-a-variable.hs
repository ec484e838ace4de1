-- error-line: 7
-- stderr: tagToEnum#
{-# LANGUAGE MagicHash #-}
import GHC.Exts

first :: a
first = tagToEnum# 0#

main :: IO ()
main = print (first :: Bool)
