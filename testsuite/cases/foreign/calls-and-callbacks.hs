{-# LANGUAGE CApiFFI #-}
import Foreign
import Foreign.C

newtype Angle = Angle CDouble
type Comparison = Ptr CInt -> Ptr CInt -> IO CInt
type Wide = Int8 -> Double -> Word16 -> Float -> Int -> Int -> Int -> Bool -> Int32 -> Char -> Double

foreign import ccall unsafe "math.h cos" cosine :: Angle -> Double
foreign import ccall "toupper" upper :: Char -> IO Char
foreign import ccall "&abs" absolute :: FunPtr (CInt -> CInt)
foreign import ccall "dynamic" callInt :: FunPtr (CInt -> CInt) -> CInt -> CInt
foreign import ccall "wrapper" comparison :: Comparison -> IO (FunPtr Comparison)
foreign import ccall "wrapper" wide :: Wide -> IO (FunPtr Wide)
foreign import ccall "dynamic" callWide :: FunPtr Wide -> Wide
foreign import ccall qsort :: Ptr CInt -> CSize -> CSize -> FunPtr Comparison -> IO ()
foreign import capi "limits.h value SHRT_MAX" largestShort :: CShort
foreign import capi "stdio.h snprintf" format :: CString -> CSize -> CString -> CDouble -> IO CInt

main :: IO ()
main = do
  upper 'a' >>= \letter -> print (cosine (Angle 0), letter, callInt absolute (-3), largestShort)
  order <- comparison (\a b -> (-) <$> peek a <*> peek b)
  withArrayLen [3, -1, 2] $ \count array -> qsort array (fromIntegral count) 4 order >> peekArray count array >>= print
  freeHaskellFunPtr order
  total <- wide $ \a b c d e f g h i j ->
    sum [fromIntegral a, b, fromIntegral c, realToFrac d, fromIntegral (e + f + g + fromEnum h + fromEnum j), fromIntegral i]
  print (callWide total (-1) 0.5 65535 0.25 1 2 3 True (-100) 'a')
  allocaBytes 16 $ \text -> withCString "%.2f" (\pattern -> format text 16 pattern 1.5) >> peekCString text >>= putStrLn
