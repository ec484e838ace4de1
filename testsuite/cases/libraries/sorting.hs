-- Sorting is stable at every small size, and its head needs no more than one pass.
import Data.List
import Data.Ord

-- | A seeded stream of numbers below a limit.
randoms :: Int -> Int -> [Int]
randoms limit seed = map (\x -> x `div` 65536 `mod` limit) (tail (iterate next (seed * 7919 + limit)))
  where
    next x = (x * 25214903917 + 11) `mod` 281474976710656

property :: String -> (Int -> Bool) -> IO ()
property name holds = putStrLn (name ++ ": " ++ maybe "holds" (("fails with seed " ++) . show) (find (not . holds) [1 .. 150]))

main :: IO ()
main = do
  let pairs seed = zip (take (seed - 1) (randoms (seed `mod` 20 + 1) seed)) [0 :: Int ..]
  property "sort" $ \seed -> sort (pairs seed) == foldr insert [] (pairs seed)
  property "sortBy" $ \seed -> sortBy (comparing fst) (pairs seed) == foldr (insertBy (comparing fst)) [] (pairs seed)
  property "sortOn" $ \seed -> sortOn (Down . fst) (pairs seed) == sortOn (\(x, i) -> (-x, i)) (pairs seed)
  print (length (sort [undefined :: Int]), fst (head (sort [(2, undefined), (1 :: Int, ()), (2, undefined)])))
