-- error-line: 3
-- stderr: Eq
data Action = Action (Int -> Int) deriving Eq

main :: IO ()
main = pure ()
