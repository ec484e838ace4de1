-- | International Atomic Time, which has no leap seconds.
module Data.Time.Clock.TAI
  ( AbsoluteTime, taiEpoch, addAbsoluteTime, diffAbsoluteTime, taiNominalDayStart
  , LeapSecondMap, utcDayLength, utcToTAITime, taiToUTCTime, taiClock
  ) where

import Control.DeepSeq (NFData)
import Data.Data (Data)
import Data.Fixed (div')
import Data.Time.Internal.Calendar
import Data.Time.Internal.Types

newtype AbsoluteTime = AbsoluteTime DiffTime
  deriving (Eq, Ord, NFData, Data)

instance Show AbsoluteTime where
  show time = maybe "" (show . utcToLocalTime utc) (taiToUTCTime (const (Just 0)) time) ++ " TAI"

taiEpoch :: AbsoluteTime
taiEpoch = AbsoluteTime 0

addAbsoluteTime :: DiffTime -> AbsoluteTime -> AbsoluteTime
addAbsoluteTime elapsed (AbsoluteTime time) = AbsoluteTime (time + elapsed)

diffAbsoluteTime :: AbsoluteTime -> AbsoluteTime -> DiffTime
diffAbsoluteTime (AbsoluteTime later) (AbsoluteTime earlier) = later - earlier

taiNominalDayStart :: Day -> AbsoluteTime
taiNominalDayStart (ModifiedJulianDay day) = AbsoluteTime (fromInteger (86400 * day))

-- | By how many seconds TAI is ahead of UTC on a day.
type LeapSecondMap = Day -> Maybe Int

dayStart :: LeapSecondMap -> Day -> Maybe AbsoluteTime
dayStart leaps day = (\ahead -> addAbsoluteTime (fromIntegral ahead) (taiNominalDayStart day)) <$> leaps day

utcDayLength :: LeapSecondMap -> Day -> Maybe DiffTime
utcDayLength leaps day = diffAbsoluteTime <$> dayStart leaps (succ day) <*> dayStart leaps day

utcToTAITime :: LeapSecondMap -> UTCTime -> Maybe AbsoluteTime
utcToTAITime leaps (UTCTime day time) = addAbsoluteTime time <$> dayStart leaps day

taiToUTCTime :: LeapSecondMap -> AbsoluteTime -> Maybe UTCTime
taiToUTCTime leaps time@(AbsoluteTime elapsed) = settle (ModifiedJulianDay (elapsed `div'` 86400))
  where
    settle day = do
      offset <- diffAbsoluteTime time <$> dayStart leaps day
      days <- (offset `div'`) <$> utcDayLength leaps day
      if days == 0 then Just (UTCTime day offset) else settle (addDays days day)

foreign import ccall unsafe "tenon_clock" readClock :: Int -> IO Int

-- | The resolution of the system's atomic clock, and how to read it.
taiClock :: Maybe (DiffTime, IO AbsoluteTime)
taiClock = Just (1e-9, (\now -> AbsoluteTime (86400 * 40587 + fromIntegral now / 1e9)) <$> readClock 11)
