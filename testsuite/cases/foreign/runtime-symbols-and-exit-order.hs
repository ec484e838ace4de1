module Main (main) where

import Foreign
import Foreign.C
import System.IO

foreign import ccall "wrapper" wrap :: IO () -> IO (FunPtr (IO ()))
foreign import ccall "freeHaskellFunctionPtr" release :: FunPtr (IO ()) -> IO ()
foreign import ccall "getProgArgv" getProgArgv :: Ptr CInt -> Ptr (Ptr CString) -> IO ()
foreign import ccall "&puts" puts :: FinalizerPtr CChar

main :: IO ()
main = do
  wrap (pure ()) >>= release
  alloca $ \count -> getProgArgv count nullPtr >> peek count >>= print . (> 0)
  print (snd (properFraction (-0.0 :: Double) :: (Integer, Double)))
  hFlush stdout
  mapM_ (\text -> newCString text >>= newForeignPtr puts) ["older", "newer"]
