-- The macros that fit the shared code to Map.
#define NAME "Map"
#define KIND "map"
#define KEY k
#define MAP Map k
#define SET Set.Set k
#define TREE Map k a
#define OTHER Map k b
#define ENTRY (k, a)
#define VALUE(text) text
#define MISSING WhenMissing f k
#define MATCHED WhenMatched f k
#define SIMPLE(tactic) tactic Identity k
#define ORDERED Ord k =>
#define ORDERED_AND(constraint) (Ord k, constraint) =>
#define KEYS(wanted) wanted k =>
#define ORDERED_KEYS(wanted) (Ord k, wanted k) =>
#define EVERY(wanted) (wanted k, wanted a) =>
#define ORDERED_EVERY(wanted) (Ord k, wanted k, wanted a) =>
