-- error-line: 3
-- stderr: Enum
data Shape = Dot | Line Int deriving Enum

main :: IO ()
main = pure ()
