{-# LANGUAGE AllowAmbiguousTypes #-}

-- | Reading times by a format. Letters match in either case, and what is missing is taken from the start of 1970.
module Data.Time.Format.Parse
  ( ParseTime, parseTimeM, parseTimeOrError, readSTime, readPTime, parseTime, readTime, readsTime
  ) where

import Control.Applicative ((<|>))
import Control.Monad (when)
import Data.Char (isSpace, toUpper)
import Data.Fixed (Pico)
import Data.Maybe (fromMaybe, isJust, listToMaybe)
import Data.Time.Calendar
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Clock.POSIX (posixSecondsToUTCTime)
import Data.Time.Format.Locale
import Data.Time.Internal.Digits
import Data.Time.Internal.Types
import Text.ParserCombinators.ReadP

-- | What a specifier has read. Those that say the same thing share a letter.
data Field = Number Char Pico | Zone TimeZone

class ParseTime t where
  -- | Lengths of time give their own meaning to the specifiers.
  isDuration :: Bool
  isDuration = False

  -- | Takes the last field first.
  assemble :: [Field] -> Maybe t

-- | Takes whether spaces may surround the text.
parseTimeM :: (MonadFail m, ParseTime t) => Bool -> TimeLocale -> String -> String -> m t
parseTimeM spaces locale format input = either (fail . ("parseTimeM: " ++)) pure (parseWhole spaces locale format input)

parseTimeOrError :: ParseTime t => Bool -> TimeLocale -> String -> String -> t
parseTimeOrError spaces locale format =
  either (errorWithoutStackTrace . ("parseTimeOrError: " ++)) id . parseWhole spaces locale format

parseWhole :: ParseTime t => Bool -> TimeLocale -> String -> String -> Either String t
parseWhole spaces locale format input = case readP_to_S parser input of
  [(value, _)] -> Right value
  [] -> Left ("no parse of " ++ show input)
  _ -> Left ("multiple parses of " ++ show input)
  where
    parser = readPTime spaces locale format <* when spaces skipSpaces <* eof

readSTime :: ParseTime t => Bool -> TimeLocale -> String -> ReadS t
readSTime spaces locale = readP_to_S . readPTime spaces locale

readPTime :: forall t. ParseTime t => Bool -> TimeLocale -> String -> ReadP t
readPTime spaces locale format = if spaces then (skipSpaces *> value) <++ value else value
  where
    value = fields (isDuration @t) locale (pieces format) >>= maybe pfail pure . assemble . reverse

parseTime :: ParseTime t => TimeLocale -> String -> String -> Maybe t
parseTime = parseTimeM True

readTime :: ParseTime t => TimeLocale -> String -> String -> t
readTime = parseTimeOrError True

readsTime :: ParseTime t => TimeLocale -> String -> ReadS t
readsTime = readSTime True

fields :: Bool -> TimeLocale -> [Piece] -> ReadP [Field]
fields duration locale = go
  where
    go [] = pure []
    go (Literal c : rest)
      | not (isSpace c) = caseless [c] *> go rest
      | Literal following : _ <- rest, isSpace following = satisfy isSpace *> go rest
      | otherwise = munch1 isSpace *> go rest
    go (Specifier options c : rest)
      | Just literal <- lookup c (zip "%tn" "%\t\n") = go (Literal literal : rest)
      | duration =
          (:) . Number c <$> (skipSpaces *> signed (if alternate options then seconds natural else natural)) <*> go rest
      | Just format <- composite locale c = go (pieces format ++ rest)
      | otherwise = (++) <$> specifier locale options c <*> go rest

caseless :: String -> ReadP ()
caseless = mapM_ (\expected -> satisfy (\c -> toUpper c == toUpper expected))

specifier :: TimeLocale -> Options -> Char -> ReadP [Field]
specifier locale options c = case c of
  'z' -> pure . Zone <$> readOffset
  'Z' -> (pure . Zone <$> readZone (knownTimeZones locale)) <++ pure []
  'p' -> name 'p' 0 [fst (amPm locale), snd (amPm locale)]
  'P' -> specifier locale options 'p'
  'a' -> name 'u' 0 (map snd (wDays locale))
  'A' -> name 'u' 0 (map fst (wDays locale))
  'b' -> name 'm' 1 (map snd (months locale))
  'B' -> name 'm' 1 (map fst (months locale))
  'u' -> as 'u' (digits 1)
  'w' -> as 'u' (digits 1)
  'e' -> as 'd' (padded '_' 2)
  'k' -> as 'H' (padded '_' 2)
  'l' -> as 'I' (padded '_' 2)
  'j' -> as c (padded '0' 3)
  'q' -> as 'q' (if padFlag options == Just '-' then fraction else (/ 1e12) <$> digits 12)
  'Q' -> as 'q' ((char '.' *> (fraction <++ pure 0)) <++ pure 0)
  's' -> as c (signed natural)
  _ | c `elem` "YG" -> as c (signed (padded '_' 4))
    | c `elem` "Cf" -> as c (signed (padded '_' 2))
    | c `elem` "ygmdHIMSUVW" -> as c (padded '0' 2)
    | otherwise -> pfail
  where
    as letter = fmap (pure . Number letter)
    name letter first names =
      as letter (choice [fromInteger index <$ caseless known | (index, known) <- zip [first ..] names])
    padded usual size = case fromMaybe usual (padFlag options) of
      '0' -> digits size
      _ -> skipSpaces *> natural

exact :: [Field] -> Char -> Maybe Pico
exact known letter = listToMaybe [value | Number c value <- known, c == letter]

whole :: Integral a => [Field] -> Char -> Maybe a
whole known = fmap truncate . exact known

instance ParseTime Day where
  assemble known
    | any (isJust . small) "md" = fromGregorianValid year (orOne 'm') (orOne 'd')
    | Just ordinal <- small 'j' = fromOrdinalDateValid year ordinal
    | Just week <- small 'V' = fromWeekDateValid year week weekday
    | Just week <- small 'U' = fromSundayStartWeekValid year week (weekday `mod` 7)
    | Just week <- small 'W' = fromMondayStartWeekValid year week weekday
    | otherwise = fromGregorianValid year 1 1
    where
      small = whole known :: Char -> Maybe Int
      orOne = fromMaybe 1 . small
      weekday = maybe 4 (\number -> (number - 1) `mod` 7 + 1) (small 'u')
      short = fromMaybe 70 (whole known 'y' <|> whole known 'g')
      century = fromMaybe (if short < 69 then 20 else 19) (whole known 'C' <|> whole known 'f')
      year = fromMaybe (100 * century + short) (whole known 'Y' <|> whole known 'G')

instance ParseTime TimeOfDay where
  assemble known = do
    hour <- maybe (Just (fromMaybe 0 (whole known 'H'))) (inside 1 12) (whole known 'I')
    let adjusted = maybe hour (\half -> hour `mod` 12 + 12 * half) (whole known 'p')
    makeTimeOfDayValid adjusted (fromMaybe 0 (whole known 'M')) (sum (exact known 'S') + sum (exact known 'q'))

instance ParseTime LocalTime where
  assemble known = LocalTime <$> assemble known <*> assemble known

instance ParseTime TimeZone where
  assemble known = Just (fromMaybe (minutesToTimeZone 0) (listToMaybe [zone | Zone zone <- known]))

instance ParseTime ZonedTime where
  assemble known = case exact known 's' of
    Just elapsed -> (`utcToZonedTime` posixSecondsToUTCTime (NominalDiffTime (elapsed + sum (exact known 'q'))))
      <$> assemble known
    Nothing -> ZonedTime <$> assemble known <*> assemble known

instance ParseTime UTCTime where
  assemble = fmap zonedTimeToUTC . assemble

instance ParseTime UniversalTime where
  assemble = fmap (localTimeToUT1 0) . assemble

-- | The sum of the fields with the given letters, each in its unit.
total :: [(String, Pico)] -> [Field] -> Pico
total units known = sum [value * unit | Number c value <- known, (letters, unit) <- units, c `elem` letters]

instance ParseTime DiffTime where
  isDuration = True
  assemble = Just . DiffTime . total [("w", 604800), ("dD", 86400), ("hH", 3600), ("mM", 60), ("sS", 1)]

instance ParseTime NominalDiffTime where
  isDuration = True
  assemble = fmap (\(DiffTime time) -> NominalDiffTime time) . assemble

instance ParseTime CalendarDiffTime where
  isDuration = True
  assemble known = CalendarDiffTime (truncate (total [("y", 12), ("bB", 1)] known)) <$> assemble known

instance ParseTime CalendarDiffDays where
  isDuration = True
  assemble =
    fmap (\(CalendarDiffTime wholeMonths time) -> CalendarDiffDays wholeMonths (truncate (time / 86400))) . assemble
