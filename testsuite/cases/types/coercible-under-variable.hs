-- error-line: 8
-- stderr: coerce
import Data.Coerce

newtype Age = Age Int

ages :: f Int -> f Age
ages = coerce

main :: IO ()
main = return ()
