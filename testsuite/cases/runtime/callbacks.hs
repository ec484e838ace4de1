-- C calls back into Haskell that allocates and collects, while the caller holds values.
import Control.Monad
import Data.IORef
import Foreign
import Foreign.C
import System.Mem (performMajorGC)

type Order = Ptr CInt -> Ptr CInt -> IO CInt

type Mixed = Int -> Double -> Int -> Int -> Int -> Int -> Int -> Int -> Float -> IO Double

foreign import ccall "wrapper" wrapOrder :: Order -> IO (FunPtr Order)
foreign import ccall "wrapper" wrapMixed :: Mixed -> IO (FunPtr Mixed)
foreign import ccall "dynamic" callMixed :: FunPtr Mixed -> Mixed
foreign import ccall "qsort" qsort :: Ptr CInt -> CSize -> CSize -> FunPtr Order -> IO ()

main :: IO ()
main = do
  calls <- newIORef []
  order <- wrapOrder $ \left right -> do
    (a, b) <- (,) <$> peek left <*> peek right
    modifyIORef calls (show a :)
    when (a > b) performMajorGC
    pure (a - b)
  held <- mapM newIORef "held"
  withArrayLen [5, 3, 9, 1, 7, 2] $ \count array -> qsort array (fromIntegral count) 4 order >> peekArray count array >>= print
  mapM readIORef held >>= putStrLn
  readIORef calls >>= print . not . null
  freeHaskellFunPtr order
  mixed <- wrapMixed (\a b c d e f g h i -> print (a, b, [c, d, e, f, g, h], i) >> pure (b * 2))
  callMixed mixed 1 2.5 3 4 5 6 7 8 9.5 >>= print
