-- Every flag and conversion of printf on awkward numbers, and its complaints.
import Text.Printf
import Control.Exception
import Data.Int

t :: String -> IO ()
t s = (evaluate (length s) >> putStrLn s) `catch` \e -> print (e::SomeException)

main :: IO ()
main = do
  mapM_ (\f -> t (f ++ ": " ++ concatMap (\x -> printf f (x::Double) ++ "|") [0,0.05,0.1,1.5,2.5,-123.456,1e7,12345678.9,1e21,1/0,0/0,-0.0,999999.95])) ["%f","%g","%e","%v","%.0f","%.2g","%.2e","%.0e","%#.0f","%10.3G","%+08.1f","%#g","%E","%.0g","%#.0e", "%#f"]
  mapM_ (\f -> t (f ++ ": " ++ concatMap (\x -> printf f (x::Int) ++ "|") [0,65,-65])) ["%d","%v","%u","%x","%#x","%#o","%#b","%.5d","%8.5d","%08.5d","%08d","%-08d","% d","%+d","%hhx","%hx","%lx","%llx","%#08X","%.0d","%+x","%#.5x","%c","%s","%i","%5c","%f"]
  mapM_ t [printf "%x" (-1::Integer), printf "%hhx" (-1::Integer),printf "%x" (-1::Int8), printf "%d" 'a', printf "%v %v %5.2s|%-5s|%05s" 'a' "b" "abc" "d" "e", printf "%d", printf "" 'a', printf "%", printf "%" 'a', printf "%d" "a", printf "%*d|%-*d|%.*f|%*d|" (5::Int) (1::Int) (5::Int) (2::Int) (2::Int) (1.5::Double) (-5::Int) (3::Int), printf "%*d" 'a' 'b', printf "%*d" "a" 'b',printf "%.2c" 'a', printf "%s" 'a', printf "%d" (1::Double), printf "%hd" (70000::Int), printf "%.f" (1.5::Double), printf "%v" (3::Word), printf "%5%", printf "%hs" "a", printf "%.*f" (-1::Int) (1.25::Double), printf "%g" (1.5e-3::Float)]
