-- Unknown functions get too few, enough or too many arguments, of every representation and past the registers.
{-# LANGUAGE MagicHash, UnboxedTuples #-}
import GHC.Exts
import System.Mem (performMajorGC)

{-# NOINLINE opaque #-}
opaque :: a -> a
opaque x = x

type Wide = Int# -> String -> Double# -> Int -> Float# -> Int -> Int# -> String -> Int -> Double# -> Int -> String

{-# NOINLINE wide #-}
wide :: Wide
wide a b c d e f g h i j k = unwords [show (I# a), b, show (D# c, d, F# e, f, I# g), h, show (i, D# j, k)]

{-# NOINLINE staged #-}
staged :: Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int
staged a = opaque (\b c -> opaque (\d e f g -> foldl (\total digit -> 10 * total + digit) 0 [a, b, c, d, e, f, g]))

{-# NOINLINE results #-}
results :: Int -> (# Int#, String, Double#, Int, Float#, Double#, String, Int#, Double# #)
results n@(I# i) = (# i, show n, 0.5##, n + 1, 1.5#, int2Double# i, replicate n 'x', i *# i, 2.5## #)

main :: IO ()
main = do
  putStrLn (opaque wide 1# "b" 3.0## 4 5.0# 6 7# "h" 9 10.0## 11)
  let one = opaque (opaque wide 1#)
      three = opaque (one (show ()) 3.0##)
      eight = opaque (three 4 5.0# 6 7# (reverse "eight"))
  eight `seq` performMajorGC
  mapM_ putStrLn [eight 9 10.0## 11, opaque (eight 0 0.0##) 1, three 0 0.0# 0 0# "" 0 0.0## 0]
  print (opaque staged 1 2 3 4 5 6 7, opaque (opaque staged 7 6) 5 4 3 2 1, opaque (opaque staged 1 1 1 1) 2 2 2)
  case opaque results 3 of
    (# a, b, c, d, e, f, g, h, i #) -> performMajorGC >> print (I# a, b, D# c, d, F# e, D# f, g, I# h, D# i)
