-- So many fields are compared from a list, which must be as lazy as comparing them in line.
data Wide a = Wide
  a a a a a a a a a a a a a a a
  a a a a a a a a a a a a a a a
  a a a a a a a a a a a a a a a
  deriving (Eq, Ord)

wide :: a -> a -> a -> Wide a
wide a b z = Wide
  a a a a a a a a a a a a a a a
  b b b b b b b b b b b b b b b
  b b b b b b b b b b b b b b z

main :: IO ()
main = mapM_ (\other -> print (plain == other, compare plain other, plain < other, plain >= other))
  [plain, wide 0 undefined undefined, wide 1 3 undefined, wide 1 2 2, wide 1 2 (0 / 0)]
  where
    plain = wide 1 2 3 :: Wide Double
