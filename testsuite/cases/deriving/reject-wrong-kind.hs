-- error-line: 3
-- stderr: kind
data Plain = Plain deriving Functor

main :: IO ()
main = pure ()
