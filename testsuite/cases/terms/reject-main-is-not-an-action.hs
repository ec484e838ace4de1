-- error-line: 3 4
-- stderr: IO
main :: Int
main = 1
