-- A function makes a thunk, a callee evaluates it, and a collection replaces the function's pointer by the value.
import System.Mem (performMinorGC)

{-# NOINLINE use #-}
use :: [Int] -> IO ()
use numbers = print (length numbers) >> performMinorGC

main :: IO ()
main = mapM_ (\n -> let numbers = reverse [1 .. n] in use numbers >> print (head numbers)) . map length . words $ "ab cde"
