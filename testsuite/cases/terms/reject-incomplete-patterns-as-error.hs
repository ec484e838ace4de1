-- flags: -Werror=incomplete-patterns
-- error-line: 6
-- stderr: (Just False) (_ : _)
-- ghc: skip, GHC words the example differently
check :: Maybe Bool -> [a] -> Int
check Nothing _ = 0
check (Just True) _ = 1
check _ [] = 2

main :: IO ()
main = print (check Nothing "")
