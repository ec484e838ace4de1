{-# LANGUAGE MagicHash, TypeFamilies, UnboxedTuples, UnliftedFFITypes, UnliftedNewtypes #-}
import Foreign.C
import GHC.Exts

newtype Metres = Metres Double#
newtype Span = Span (# Metres, Int# #)
data Trip = Trip Metres String

type family Native a where
  Native Int = CInt

data family Handle a
newtype instance Handle Int = Handle CInt

foreign import ccall "sqrt" root :: Metres -> Metres
foreign import ccall "abs" magnitude :: Native Int -> IO (Handle Int)
foreign export ccall "tripled" tripled :: CInt -> CInt
foreign import ccall "tripled" tripledThroughC :: CInt -> CInt

tripled :: CInt -> CInt
tripled = (* 3)

stretch :: Span -> Metres
stretch (Span (# Metres size, times #)) = Metres (size *## int2Double# times)
{-# NOINLINE stretch #-}

main :: IO ()
main = do
  case Trip (root (stretch (Span (# Metres 8.0##, 2# #)))) "far" of Trip (Metres size) note -> print (D# size, note)
  Handle number <- magnitude (-5)
  print (number, tripledThroughC number)
