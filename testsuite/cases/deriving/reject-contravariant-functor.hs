-- error-line: 3
-- stderr: Functor
data Predicate a = Predicate (a -> Bool) deriving Functor

main :: IO ()
main = pure ()
