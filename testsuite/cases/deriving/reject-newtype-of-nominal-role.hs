-- error-line: 6
-- stderr: Wrapped
class Joined m where
  joined :: m (m a) -> m a

newtype Wrapped m a = Wrapped (m a) deriving Joined

main :: IO ()
main = pure ()
