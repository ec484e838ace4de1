-- error-line: 4
-- stderr: DeriveAnyClass
class Marked a
data Plain = Plain deriving Marked

main :: IO ()
main = pure ()
