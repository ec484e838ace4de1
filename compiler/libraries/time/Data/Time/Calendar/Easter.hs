-- | The date of Easter, by the Gregorian and by the Orthodox rule.
module Data.Time.Calendar.Easter
  ( sundayAfter, orthodoxPaschalMoon, orthodoxEaster, gregorianPaschalMoon, gregorianEaster
  ) where

import Data.Time.Internal.Calendar

-- | Strictly after.
sundayAfter :: Day -> Day
sundayAfter day = addDays (toInteger (7 - weekdayNumber day `mod` 7)) day

orthodoxPaschalMoon, orthodoxEaster, gregorianPaschalMoon, gregorianEaster :: Integer -> Day
orthodoxPaschalMoon year = addDays ((19 * (year `mod` 19) + 15) `mod` 30) (fromDate julian year 3 21)
orthodoxEaster = sundayAfter . orthodoxPaschalMoon
gregorianPaschalMoon year =
  addDays (if age == 29 || age == 28 && golden > 10 then age - 1 else age) (fromDate gregorian year 3 21)
  where
    golden = year `mod` 19
    century = year `div` 100
    age = (19 * golden + 15 + century - century `div` 4 - (8 * century + 13) `div` 25) `mod` 30
gregorianEaster = sundayAfter . gregorianPaschalMoon
