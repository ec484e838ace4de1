-- Seeded documents of every combinator, in every mode and at several widths, lay out as under GHC.
import Control.Monad
import Control.Monad.State
import Data.List (foldl')
import Text.PrettyPrint
import qualified Text.PrettyPrint.Annotated.HughesPJ as A
import Text.PrettyPrint.HughesPJClass (prettyShow)
import Prelude hiding ((<>))

below :: Int -> State Int Int
below limit = state (\x -> (x `div` 65536 `mod` limit, (x * 25214903917 + 11) `mod` 281474976710656))

document :: Int -> State Int Doc
document depth = below (if depth == 0 then 4 else 18) >>= \kind -> case kind of
  0 -> pure empty
  _ | kind < 4 -> (\size -> text (take size (cycle (show kind)))) <$> below 9
    | kind < 8 -> liftM2 ([(<>), (<+>), ($$), ($+$)] !! (kind - 4)) inner inner
    | kind < 15 -> below 5 >>= fmap ([hcat, hsep, vcat, sep, cat, fsep, fcat] !! (kind - 8)) . (`replicateM` inner)
    | kind < 17 -> liftM2 (nest . subtract 2) (below 12) inner
    | otherwise -> liftM3 hang inner (below 5) inner
  where
    inner = document (depth - 1)

digest :: String -> Int
digest = foldl' (\total c -> (total * 131 + fromEnum c) `mod` 1000000007) 0

main :: IO ()
main = do
  let documents = evalState (replicateM 400 (document 4)) 1
  forM_ [PageMode, ZigZagMode, LeftMode, OneLineMode] $ \how ->
    print (how, [digest (concatMap (renderStyle (Style how width 1.5)) documents) | width <- [8, 20, 45, 100]])
  putStrLn (render (hang (text "let") 2 (fsep (punctuate comma (map int [1 .. 40])))))
  putStrLn (take 9 (render (vcat (map int [1 ..]))))
  print (length (render (foldl' (<+>) empty (map int [1 .. 20000]))), length (render (foldl' ($$) empty (map int [1 .. 20000]))))
  putStrLn (prettyShow (Just (Left 1 :: Either Int ()), "text", [1.5, 2 :: Double]))
  let marked = A.annotate 'x' (A.text "one" A.<+> A.annotate 'y' (A.text "two")) A.$$ A.annotate 'z' (A.int 3)
  print (A.renderSpans marked, A.renderDecorated (: "<") (: ">") marked)
