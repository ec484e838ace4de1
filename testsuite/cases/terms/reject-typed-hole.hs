-- error-line: 4
-- stderr: count :: Int
describe :: Int -> String
describe count = _text ++ "!"

main :: IO ()
main = putStrLn (describe 1)
