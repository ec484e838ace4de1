{-# LANGUAGE TypeFamilies #-}

-- | Version numbers.
module Data.Version (Version (..), showVersion, parseVersion, makeVersion) where

import Data.Char (isAlphaNum, isDigit)
import Data.List (intercalate, sort)
import GHC.IsList
import Text.ParserCombinators.ReadP

data Version = Version {versionBranch :: [Int], versionTags :: [String]}
  deriving (Read, Show)

instance Eq Version where
  x == y = versionBranch x == versionBranch y && sort (versionTags x) == sort (versionTags y)

instance Ord Version where
  compare x y = compare (versionBranch x) (versionBranch y)

instance IsList Version where
  type Item Version = Int
  fromList = makeVersion
  toList = versionBranch

makeVersion :: [Int] -> Version
makeVersion branch = Version branch []

showVersion :: Version -> String
showVersion (Version branch tags) = intercalate "." (map show branch) ++ concatMap ('-' :) tags

parseVersion :: ReadP Version
parseVersion = Version <$> sepBy1 (read <$> munch1 isDigit) (char '.') <*> many (char '-' *> munch1 isAlphaNum)
