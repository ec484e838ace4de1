-- error-line: 4
-- stderr: should have 1 argument
main :: IO ()
main = case Just 'a' of Just a b -> print a
