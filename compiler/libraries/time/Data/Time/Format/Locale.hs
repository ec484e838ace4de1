-- | The names in dates and times, and the parts of a format.
module Data.Time.Format.Locale
  ( TimeLocale (..), defaultTimeLocale, iso8601DateFormat, rfc822DateFormat, Piece (..), Options (..), pieces, composite
  ) where

import Data.Char (isDigit, toLower, toUpper)
import Data.Time.Internal.Types

-- | Names come in full and abbreviated, and the week starts on Sunday.
data TimeLocale = TimeLocale
  { wDays :: [(String, String)]
  , months :: [(String, String)]
  , amPm :: (String, String)
  , dateTimeFmt :: String
  , dateFmt :: String
  , timeFmt :: String
  , time12Fmt :: String
  , knownTimeZones :: [TimeZone]
  }
  deriving (Eq, Ord, Show)

defaultTimeLocale :: TimeLocale
defaultTimeLocale = TimeLocale
  { wDays = names "Sunday Monday Tuesday Wednesday Thursday Friday Saturday"
  , months = names "January February March April May June July August September October November December"
  , amPm = ("AM", "PM")
  , dateTimeFmt = "%a %b %e %H:%M:%S %Z %Y"
  , dateFmt = "%m/%d/%y"
  , timeFmt = "%H:%M:%S"
  , time12Fmt = "%I:%M:%S %p"
  , knownTimeZones = commonZones
  }
  where
    names text = [(name, take 3 name) | name <- words text]

-- | Takes the format of a time to follow the date, if any.
iso8601DateFormat :: Maybe String -> String
iso8601DateFormat time = "%Y-%m-%d" ++ maybe "" ('T' :) time

rfc822DateFormat :: String
rfc822DateFormat = "%a, %_d %b %Y %H:%M:%S %Z"

data Piece = Literal Char | Specifier Options Char

data Options = Options
  { -- | One of the flags @-@, @_@ and @0@.
    padFlag :: Maybe Char
  , recase :: Char -> Char
  , width :: Maybe Int
  , alternate :: Bool
  }

pieces :: String -> [Piece]
pieces [] = []
pieces ('%' : format)
  | (flags, afterFlags) <- span (`elem` "-_0^#") format
  , (number, afterWidth) <- span isDigit afterFlags
  , (marker, c : rest) <- splitAt (fromEnum (take 1 afterWidth == "E")) afterWidth =
      let options = Options Nothing id (if null number then Nothing else Just (read number)) (not (null marker))
       in Specifier (foldl flag options flags) c : pieces rest
  where
    flag options '^' = options {recase = toUpper}
    flag options '#' = options {recase = toLower}
    flag options padding = options {padFlag = Just padding}
pieces (c : rest) = Literal c : pieces rest

-- | The format that a specifier abbreviates.
composite :: TimeLocale -> Char -> Maybe String
composite locale c = lookup c
  [ ('c', dateTimeFmt locale), ('x', dateFmt locale), ('X', timeFmt locale), ('r', time12Fmt locale)
  , ('R', "%H:%M"), ('T', "%H:%M:%S"), ('D', "%m/%d/%y"), ('F', "%Y-%m-%d"), ('h', "%b")
  ]
