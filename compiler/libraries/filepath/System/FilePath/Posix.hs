-- | Taking POSIX paths apart and putting them together, without looking at the file system.
module System.FilePath.Posix
  ( FilePath, pathSeparator, pathSeparators, isPathSeparator, searchPathSeparator, isSearchPathSeparator
  , extSeparator, isExtSeparator, splitSearchPath, getSearchPath
  , splitExtension, takeExtension, replaceExtension, (-<.>), dropExtension, addExtension, hasExtension, (<.>)
  , splitExtensions, dropExtensions, takeExtensions, replaceExtensions, isExtensionOf, stripExtension
  , splitFileName, takeFileName, replaceFileName, dropFileName, takeBaseName, replaceBaseName
  , takeDirectory, replaceDirectory, combine, (</>), splitPath, joinPath, splitDirectories
  , splitDrive, joinDrive, takeDrive, hasDrive, dropDrive, isDrive
  , hasTrailingPathSeparator, addTrailingPathSeparator, dropTrailingPathSeparator
  , normalise, equalFilePath, makeRelative, isRelative, isAbsolute, isValid, makeValid
  ) where

import Data.List (dropWhileEnd, isSuffixOf, stripPrefix)
import System.Environment (getEnv)

infixr 7 <.>, -<.>
infixr 5 </>

pathSeparator, searchPathSeparator, extSeparator :: Char
pathSeparator = '/'
searchPathSeparator = ':'
extSeparator = '.'

pathSeparators :: [Char]
pathSeparators = [pathSeparator]

isPathSeparator, isSearchPathSeparator, isExtSeparator :: Char -> Bool
isPathSeparator = (== pathSeparator)
isSearchPathSeparator = (== searchPathSeparator)
isExtSeparator = (== extSeparator)

-- | An empty entry means the current directory.
splitSearchPath :: String -> [FilePath]
splitSearchPath text = case break isSearchPathSeparator text of
  (entry, rest) -> orDefault "." entry : if null rest then [] else splitSearchPath (drop 1 rest)

getSearchPath :: IO [FilePath]
getSearchPath = splitSearchPath <$> getEnv "PATH"

orDefault :: String -> String -> String
orDefault fallback text = if null text then fallback else text

-- | Splits after the last character that passes the test.
splitAfterLast :: (Char -> Bool) -> String -> (String, String)
splitAfterLast marks text = case break marks (reverse text) of (back, front) -> (reverse front, reverse back)

-- | The directory, which is empty where the path has none, and the file name.
splitLast :: FilePath -> (String, String)
splitLast = splitAfterLast isPathSeparator

splitExtension, splitExtensions :: FilePath -> (FilePath, String)
splitExtension path = case splitAfterLast (\c -> isExtSeparator c || isPathSeparator c) path of
  (front, back) | "." `isSuffixOf` front -> (init front, extSeparator : back)
  _ -> (path, "")
splitExtensions path = case break isExtSeparator <$> splitLast path of
  (directory, (name, extensions)) -> (directory ++ name, extensions)

takeExtension, takeExtensions, dropExtension, dropExtensions :: FilePath -> String
takeExtension = snd . splitExtension
takeExtensions = snd . splitExtensions
dropExtension = fst . splitExtension
dropExtensions = fst . splitExtensions

dotted :: String -> String
dotted extension = [extSeparator | not (all isExtSeparator (take 1 extension))] ++ extension

addExtension, (<.>), replaceExtension, (-<.>), replaceExtensions :: FilePath -> String -> FilePath
addExtension path extension = path ++ dotted extension
(<.>) = addExtension
replaceExtension = addExtension . dropExtension
(-<.>) = replaceExtension
replaceExtensions = addExtension . dropExtensions

hasExtension :: FilePath -> Bool
hasExtension = not . null . takeExtension

isExtensionOf :: String -> FilePath -> Bool
isExtensionOf extension = isSuffixOf (orDefault "." (dotted extension)) . takeExtensions

stripExtension :: String -> FilePath -> Maybe FilePath
stripExtension extension = fmap reverse . stripPrefix (reverse (dotted extension)) . reverse

splitFileName :: FilePath -> (String, String)
splitFileName path = case splitLast path of (directory, name) -> (orDefault "./" directory, name)

takeFileName, dropFileName, takeBaseName, takeDirectory :: FilePath -> FilePath
takeFileName = snd . splitFileName
dropFileName = fst . splitFileName
takeBaseName = dropExtension . takeFileName
takeDirectory = dropTrailingPathSeparator . dropFileName

replaceFileName, replaceBaseName, replaceDirectory :: FilePath -> String -> FilePath
replaceFileName path name = fst (splitLast path) </> name
replaceBaseName path name = joinDrive (fst (splitLast path)) (name <.> takeExtension path)
replaceDirectory path directory = joinDrive directory (takeFileName path)

-- | An absolute second path wins.
combine, (</>) :: FilePath -> FilePath -> FilePath
combine front back = if isAbsolute back then back else joinDrive front back
(</>) = combine

joinDrive :: FilePath -> FilePath -> FilePath
joinDrive front back = if null front || null back then front ++ back else addTrailingPathSeparator front ++ back

-- | Each part keeps the separators after it.
splitPath, splitDirectories :: FilePath -> [FilePath]
splitPath [] = []
splitPath path = case span isPathSeparator <$> break isPathSeparator path of
  (name, (separators, rest)) -> (name ++ separators) : splitPath rest
splitDirectories = map dropTrailingPathSeparator . splitPath

joinPath :: [FilePath] -> FilePath
joinPath = foldr combine ""

-- | The drive is the leading separators.
splitDrive :: FilePath -> (FilePath, FilePath)
splitDrive = span isPathSeparator

takeDrive, dropDrive :: FilePath -> FilePath
takeDrive = fst . splitDrive
dropDrive = snd . splitDrive

hasDrive, isDrive, isAbsolute, isRelative, hasTrailingPathSeparator, isValid :: FilePath -> Bool
hasDrive = not . null . takeDrive
isDrive path = hasDrive path && null (dropDrive path)
isAbsolute = hasDrive
isRelative = not . isAbsolute
hasTrailingPathSeparator = isSuffixOf "/"
isValid path = not (null path) && '\0' `notElem` path

addTrailingPathSeparator, dropTrailingPathSeparator, normalise, makeValid :: FilePath -> FilePath
addTrailingPathSeparator path = if hasTrailingPathSeparator path then path else path ++ "/"
dropTrailingPathSeparator path = orDefault path (dropWhileEnd isPathSeparator path)
normalise path = (if endsAsDirectory then addTrailingPathSeparator else id) (orDefault "." (root </> joinPath names))
  where
    root = take 1 (takeDrive path)
    names = filter (/= ".") (splitDirectories (dropDrive path))
    endsAsDirectory = any (`isSuffixOf` path) ["/", "/."]
makeValid = orDefault "_" . map (\c -> if c == '\0' then '_' else c)

equalFilePath :: FilePath -> FilePath -> Bool
equalFilePath x y = dropTrailingPathSeparator (normalise x) == dropTrailingPathSeparator (normalise y)

-- | Removes a directory from the front of a path, and never adds @..@.
makeRelative :: FilePath -> FilePath -> FilePath
makeRelative root path
  | equalFilePath root path = "."
  | takeDrive root /= takeDrive path = path
  | otherwise = go (dropDrive root) (dropDrive path)
  where
    firstName = fmap dropDrive . break isPathSeparator . dropDrive
    go "" rest = dropDrive rest
    go front rest = case (firstName front, firstName rest) of
      ((x, xs), (y, ys)) -> if equalFilePath x y then go xs ys else path
