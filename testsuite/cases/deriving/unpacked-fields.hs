{-# LANGUAGE UnboxedTuples, MagicHash #-}
import Control.Exception
import Data.IORef
import GHC.Exts

newtype Metres = Metres Double deriving (Show, Eq)
data Pair a = Pair !a Int deriving (Show, Eq)
data Place = Place {height :: !Metres, corner :: {-# UNPACK #-} !(Pair Char), note :: String} deriving (Show, Eq)
data Counter = Counter !(IORef Int)
data Raw = Raw (# Int#, Bool #)

-- Neither may be unpacked into the other for ever.
data Ping = Ping {-# UNPACK #-} !Pong
data Pong = Pong {-# UNPACK #-} !Ping

isBottom :: a -> IO Bool
isBottom value = (False <$ evaluate value) `catch` \(ErrorCall _) -> pure True

main :: IO ()
main = do
  let place = Place (Metres 2) (Pair 'a' 1) "top"
  print (place {height = Metres 3}, corner place, zipWith3 Place [Metres 2] [Pair 'a' 1] ["top"] == [place])
  mapM isBottom [place {height = undefined}, place {corner = Pair undefined 1}, place {corner = Pair 'b' undefined}] >>= print
  mapM isBottom [Place undefined] >>= print
  isBottom (Ping (Pong undefined)) >>= print
  Counter cell <- Counter <$> newIORef 1
  readIORef cell >>= print
  case Raw (# 1#, True #) of Raw (# n, b #) -> print (I# n, b)
