-- | Writing times by a format. A specifier for a part that a type lacks gives nothing.
module Data.Time.Format.Render (FormatTime, formatTime) where

import Control.Applicative ((<|>))
import Data.Char (toLower)
import Data.Fixed (Fixed (..), Pico)
import Data.List (dropWhileEnd)
import Data.Maybe (fromMaybe, isJust)
import Data.Time.Calendar
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Clock.POSIX (utcTimeToPOSIXSeconds)
import Data.Time.Format.Locale
import Data.Time.Internal.Digits (showPadded)
import Data.Time.Internal.Types

class FormatTime t where
  field :: TimeLocale -> Options -> t -> Char -> Maybe String

formatTime :: FormatTime t => TimeLocale -> String -> t -> String
formatTime locale format value = concatMap piece (pieces format)
  where
    piece (Literal c) = [c]
    piece (Specifier options c) =
      map (recase options)
        (fromMaybe "" (text options . pure <$> lookup c (zip "%tn" "%\t\n") <|> field locale options value c))

-- | How a field is padded unless the format says otherwise: whether at all, to what width, and with what.
data Padding = Padding Bool Int Char

zeros, optionalZeros :: Int -> Padding
zeros size = Padding True size '0'
optionalZeros size = Padding False size '0'

-- | The width and the character, or nothing.
resolve :: Options -> Padding -> Maybe (Int, Char)
resolve options (Padding usually size filler) = case padFlag options of
  Just '0' -> Just (chosen, '0')
  Just flag | flag == '_' || isJust (width options) -> Just (chosen, ' ')
  Nothing | usually || isJust (width options) -> Just (chosen, filler)
  _ -> Nothing
  where
    chosen = fromMaybe size (width options)

filling :: Options -> Padding -> String -> String
filling options padding content =
  maybe "" (\(size, filler) -> replicate (size - length content) filler) (resolve options padding)

text :: Options -> String -> String
text options content = filling options (Padding False 1 ' ') content ++ content

number :: Integral a => Options -> Padding -> a -> Maybe String
number options padding value = Just (['-' | value < 0] ++ filling options padding content ++ content)
  where
    content = show (abs (toInteger value))

-- | The digits after the point, cut to the width and padded on the right.
decimals :: Options -> Padding -> Pico -> String
decimals options padding (MkFixed picoseconds) = content ++ filling options padding content
  where
    content =
      dropWhileEnd (== '0')
        (take (fromMaybe 12 (width options)) (showPadded 12 (abs picoseconds `mod` 10 ^ (12 :: Int))))

withPoint :: String -> String
withPoint content = ['.' | not (null content)] ++ content

-- | One of the given specifiers that abbreviate a format.
expand :: FormatTime t => String -> TimeLocale -> Options -> t -> Char -> Maybe String
expand allowed locale options value c
  | c `elem` allowed = (\format -> text options (formatTime locale format value)) <$> composite locale c
  | otherwise = Nothing

instance FormatTime DayOfWeek where
  field locale options weekday c = case c of
    'u' -> number options (zeros 1) (fromEnum weekday)
    'w' -> number options (zeros 1) index
    'a' -> Just (text options (snd (wDays locale !! index)))
    'A' -> Just (text options (fst (wDays locale !! index)))
    _ -> Nothing
    where
      index = fromEnum weekday `mod` 7

instance FormatTime Day where
  field locale options day c = case c of
    'Y' -> number options (optionalZeros 4) year
    'y' -> twoDigits (year `mod` 100)
    'C' -> number options (optionalZeros 2) (year `div` 100)
    'B' -> Just (text options (fst (months locale !! (month - 1))))
    'b' -> Just (text options (snd (months locale !! (month - 1))))
    'm' -> twoDigits month
    'd' -> twoDigits date
    'e' -> number options (Padding True 2 ' ') date
    'j' -> number options (zeros 3) (snd (toOrdinalDate day))
    'G' -> number options (optionalZeros 4) weekYear
    'g' -> twoDigits (weekYear `mod` 100)
    'f' -> number options (optionalZeros 2) (weekYear `div` 100)
    'V' -> twoDigits week
    'U' -> twoDigits (fst (sundayStartWeek day))
    'W' -> twoDigits (fst (mondayStartWeek day))
    _ -> expand "DFxh" locale options day c <|> field locale options (dayOfWeek day) c
    where
      (year, month, date) = toGregorian day
      (weekYear, week, _) = toWeekDate day
      twoDigits :: Integral a => a -> Maybe String
      twoDigits = number options (zeros 2)

instance FormatTime TimeOfDay where
  field locale options time@(TimeOfDay hour minute second) c = case c of
    'H' -> number options (zeros 2) hour
    'I' -> number options (zeros 2) clockHour
    'k' -> number options (Padding True 2 ' ') hour
    'l' -> number options (Padding True 2 ' ') clockHour
    'M' -> number options (zeros 2) minute
    'S' -> number options (zeros 2) (floor second :: Integer)
    'q' -> Just (decimals options (zeros 12) second)
    'Q' -> Just (withPoint (decimals options (optionalZeros 12) second))
    'p' -> Just (text options half)
    'P' -> Just (text options (map toLower half))
    _ -> expand "RTXr" locale options time c
    where
      clockHour = (hour - 1) `mod` 12 + 1
      half = (if hour < 12 then fst else snd) (amPm locale)

instance FormatTime TimeZone where
  field _ options zone c
    | c == 'Z' && not (null (timeZoneName zone)) = Just (text options (timeZoneName zone))
    | c /= 'z' && c /= 'Z' = Nothing
    | alternate options = (\front -> sign : front ++ ':' : showPadded 2 minutes) <$> number options (zeros 2) hours
    | otherwise = (sign :) <$> number options {width = max 4 <$> width options} (zeros 4) (100 * hours + minutes)
    where
      (sign, hours, minutes) = offsetParts zone

instance FormatTime LocalTime where
  field locale options local@(LocalTime day time) c =
    expand "c" locale options local c <|> field locale options day c <|> field locale options time c

instance FormatTime ZonedTime where
  field _ options zoned 's' = number options (zeros 1) (floor (utcTimeToPOSIXSeconds (zonedTimeToUTC zoned)) :: Integer)
  field locale options zoned@(ZonedTime local zone) c =
    expand "c" locale options zoned c <|> field locale options local c <|> field locale options zone c

instance FormatTime UTCTime where
  field locale options = field locale options . utcToZonedTime utc

instance FormatTime UniversalTime where
  field locale options = field locale options . ut1ToLocalTime 0

-- | A small letter counts whole units, and a capital those that the next larger unit leaves over.
instance FormatTime DiffTime where
  field _ options (DiffTime time) c = case c of
    'w' -> count 1 (units 604800)
    'd' -> count 1 (units 86400)
    'D' -> count 1 (units 86400 `rem` 7)
    'h' -> count 1 (units 3600)
    'H' -> count 2 (units 3600 `rem` 24)
    'm' -> count 1 (units 60)
    'M' -> count 2 (units 60 `rem` 60)
    's' -> exactly 1 (units 1)
    'S' -> exactly 2 (units 1 `rem` 60)
    _ -> Nothing
    where
      units size = truncate time `quot` size :: Integer
      count size = number options (optionalZeros size)
      exactly size whole
        | alternate options = (\front -> ['-' | time < 0] ++ front ++ part) <$> count size (abs whole)
        | otherwise = count size whole
      part = withPoint (decimals options {width = Nothing} (Padding (isJust (width options)) 12 '0') time)

instance FormatTime NominalDiffTime where
  field locale options (NominalDiffTime time) = field locale options (DiffTime time)

instance FormatTime CalendarDiffTime where
  field locale options (CalendarDiffTime total time) c = case c of
    'y' -> number options (optionalZeros 1) (total `quot` 12)
    'b' -> number options (optionalZeros 1) total
    'B' -> number options (optionalZeros 2) (total `rem` 12)
    _ -> field locale options time c

instance FormatTime CalendarDiffDays where
  field locale options (CalendarDiffDays total days) c
    | c `elem` "ybBwdD" = field locale options (CalendarDiffTime total (fromInteger (86400 * days))) c
    | otherwise = Nothing
