/* The classes that the newtypes for C's numeric types derive. */
#define ARITHMETIC Eq, Ord, Show, Read, Enum, Num, Real, Storable
#define INTEGRAL ARITHMETIC, Bounded, Integral, Ix, Bits, FiniteBits
#define FLOATING ARITHMETIC, Fractional, Floating, RealFrac, RealFloat
