-- flags: -Werror
-- error-line: 6
check :: Bool -> Bool -> Int
check True _ = 0
check False _ = 1
check _ True = 2

main :: IO ()
main = print (check True True)
