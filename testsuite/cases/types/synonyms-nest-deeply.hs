type One a = [a]
type Two a = One (One a)
type Four a = Two (Two a)
type Eight a = Four (Four a)
type Sixteen a = Eight (Eight a)
type SixtyFour a = Sixteen (Sixteen (Sixteen (Sixteen a)))

size :: SixtyFour a -> Int
size = length

main :: IO ()
main = print (size [[], [[]]])
