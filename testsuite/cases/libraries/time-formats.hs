-- Every specifier of formatTime under every flag, reading it back, and ISO 8601.
import Data.Time
import Data.Time.Format.ISO8601

row :: FormatTime t => t -> String -> String -> IO ()
row value specifiers flags = putStrLn (concat [formatTime defaultTimeLocale ('%' : flags ++ [c]) value ++ "|" | c <- specifiers])

parse :: ParseTime t => String -> String -> Maybe t
parse = parseTimeM True defaultTimeLocale

main :: IO ()
main = do
  let zoned = ZonedTime (LocalTime (fromGregorian 2023 1 1) (TimeOfDay 3 4 5.0625)) (TimeZone (-330) False "Xst")
  mapM_ (row zoned "aAbBcCdDefFgGhHIjklmMpPqQrRsStTuUVwWxXyYzZ%") ["", "-", "_", "0", "^", "#", "6", "_6", "-6", "06", "E", "3", "0E"]
  mapM_ (row (fromGregorian 987 3 4) "YyCGgfFHz") ["", "0"]
  row (fromGregorian (-5) 3 4) "YyCF" "" >> row midnight "IlQqY" "" >> row (minutesToTimeZone 90) "zZ" "E"
  mapM_ (\flags -> row (694861.25 :: NominalDiffTime) "wdDhHmMsS" flags >> row (-61.25 :: DiffTime) "wdDhHmMsS" flags) ["", "0", "E", "2E", "0E", "4"]
  row (CalendarDiffDays 14 10) "ybBwdD" ""
  mapM_ (print . (uncurry parse :: (String, String) -> Maybe ZonedTime))
    [ ("%FT%T%Q%Ez", " 2024-02-29T23:59:60.25+01:30 "), ("%F", "2023-02-29"), ("%F", "2023-2-3"), ("%-d/%-m/%Y", "3/2/2023")
    , ("%Y%m%d", "20230203"), (rfc822DateFormat, "sun,  1 JAN 2023 03:04:05 pdt"), ("%I:%M %p", "12:30 am"), ("%l%P", "1pm")
    , ("%y %j", "69 060"), ("%y", "68"), ("%G-W%V-%u", "2020-W53-7"), ("%Y %U %a", "2023 05 Tue"), ("%s%Q %z", "1700000000.5 -0100")
    , ("%H", "24"), ("%B %e, %Y", "March  7, 1999"), ("%c", "Sun Jan  1 03:04:05 UTC 2023"), ("%T %Z", "01:02:03 Z"), ("%d %d", "01") ]
  print (parse "%h:%M:%ES" "100:02:03.5" :: Maybe NominalDiffTime, read "2001-02-03 04:05:06 UTC" :: UTCTime, read "01:02:03.5" :: TimeOfDay)
  print (iso8601Show zoned, iso8601Show (zonedTimeToUTC zoned), iso8601Show utc, map iso8601Show [CalendarDiffDays 14 10, mempty])
  print (map iso8601Show [CalendarDiffTime 14 100000.5, CalendarDiffTime 0 60, CalendarDiffTime 1 0, mempty])
  print (map iso8601ParseM ["2023-01-01T08:34:05.0625Z", "2023-13-01T00:00:00Z"] :: [Maybe UTCTime], map iso8601ParseM ["P1Y2W", "PT1H0.5S", "P3D"] :: [Maybe CalendarDiffTime])
  print [formatShow (format extension) (fromGregorian 2021 1 3) | format <- [calendarFormat, weekDateFormat, expandedOrdinalDateFormat 6], extension <- [BasicFormat, ExtendedFormat]]
