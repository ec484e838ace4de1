-- Every short path of slashes, dots and letters gives GHC's result under each function.
import Control.Monad
import Data.List (foldl')
import System.FilePath

digest :: String -> Int
digest = foldl' (\total c -> (total * 131 + fromEnum c) `mod` 1000000007) 0

main :: IO ()
main = do
  let paths size = concatMap (`replicateM` "/.a") [0 .. size]
      one name f = putStrLn (name ++ " " ++ show (digest (concatMap (show . f) (paths 5))))
      two name f = putStrLn (name ++ " " ++ show (digest (concat [show (f x y) | x <- paths 3, y <- paths 3])))
  one "splitExtension" splitExtension >> one "splitExtensions" splitExtensions >> one "hasExtension" hasExtension
  one "splitFileName" splitFileName >> one "takeBaseName" takeBaseName >> one "takeDirectory" takeDirectory
  one "splitPath" splitPath >> one "splitDirectories" splitDirectories >> one "isDrive" isDrive
  one "normalise" normalise >> one "dropTrailingPathSeparator" dropTrailingPathSeparator
  one "splitSearchPath" (splitSearchPath . map (\c -> if c == '.' then ':' else c))
  two "combine" combine >> two "joinDrive" joinDrive >> two "makeRelative" makeRelative >> two "equalFilePath" equalFilePath
  two "addExtension" addExtension >> two "replaceExtension" replaceExtension >> two "replaceExtensions" replaceExtensions
  two "isExtensionOf" isExtensionOf >> two "stripExtension" stripExtension >> two "replaceFileName" replaceFileName
  two "replaceBaseName" replaceBaseName >> two "replaceDirectory" replaceDirectory
