/* A comment
   over two lines. */
#define SHAPES
#define SHAPE(name, sides) sidesOf/**/name :: Int; \
  sidesOf/**/name = sides
