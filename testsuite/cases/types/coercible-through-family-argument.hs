-- error-line: 11
-- stderr: Age
{-# LANGUAGE TypeFamilies #-}
import Data.Coerce

newtype Age = Age Int
type family Payload a
data Packet a = Packet (Payload a)

relabel :: Packet Int -> Packet Age
relabel = coerce

main :: IO ()
main = return ()
