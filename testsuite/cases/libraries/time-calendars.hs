-- Calendars and clocks: sums over many days stand for whole tables of conversions.
import Data.Char (ord)
import Data.List (foldl')
import Data.Time
import Data.Time.Calendar.Easter
import Data.Time.Calendar.Julian
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Clock.POSIX
import Data.Time.Clock.System
import Data.Time.Clock.TAI

digest :: Show a => String -> [a] -> IO ()
digest name values = putStrLn (name ++ " " ++ show (last values) ++ " " ++ show (foldl' (\h c -> (31 * h + ord c) `mod` 1000000007) 0 (show values)))

main :: IO ()
main = do
  let days = map ModifiedJulianDay ([-800000, -799003 .. 200000] ++ [51400 .. 52000])
      ends = [fromGregorian 2000 month day | month <- [1 .. 4], day <- [1, 28, 30, 31]]
      numbered = [(year, a, b) | year <- [-1, 1900, 2000, 2020, 2021], a <- [-1, 0, 1, 2, 12, 13, 52, 53, 54], b <- [-1, 0, 1, 6, 7, 8, 29, 32]]
      onNumbers f = [f year a b | (year, a, b) <- numbered]
  digest "gregorian" [(toGregorian day, day, dayOfWeek day, day < ModifiedJulianDay 0 || read (show day) == day) | day <- days]
  digest "julian" [(toJulian day, showJulian day, showJulianYearAndDay day) | day <- days]
  digest "weeks" [(showWeekDate day, showOrdinalDate day, mondayStartWeek day, sundayStartWeek day) | day <- days]
  mapM_ (digest "clipped" . onNumbers) [fromGregorian, fromJulian, fromWeekDate, fromMondayStartWeek, fromSundayStartWeek]
  mapM_ (digest "valid" . onNumbers) [fromGregorianValid, fromWeekDateValid, fromMondayStartWeekValid, fromSundayStartWeekValid]
  digest "months" [(addGregorianMonthsClip n day, addGregorianMonthsRollOver n day, addGregorianYearsRollOver n day) | day <- ends, n <- [-13 .. 13]]
  digest "durations" [(diffGregorianDurationClip a b, diffGregorianDurationRollOver a b) | a <- ends, b <- ends]
  digest "easter" [(gregorianEaster year, orthodoxEaster year) | year <- [1955 .. 2048]]
  let moments = [posixSecondsToUTCTime (fromInteger n / 8) | n <- [-10000000000, -9876543211 .. 20000000000]]
  digest "moments" [(t, utcToZonedTime (minutesToTimeZone (-210)) t, diffUTCTime t (head moments), utcToSystemTime t, read (show t) == t) | t <- moments]
  let leap = UTCTime (fromGregorian 2016 12 31) 86400.5
      ahead day = Just (if day > utctDay leap then 37 else 36)
  print (leap, utcToTAITime ahead leap, utcToTAITime ahead leap >>= taiToUTCTime ahead, utcToSystemTime leap)
  print (take 9 [Monday ..], [Friday .. Monday], -1 / 3 :: NominalDiffTime, CalendarDiffTime 1 2.5, ModJulianDate 1.5, timeToTimeOfDay 86401)
  (\before after -> after >= before && utctDay after > fromGregorian 2020 1 1) <$> getCurrentTime <*> fmap zonedTimeToUTC getZonedTime >>= print
