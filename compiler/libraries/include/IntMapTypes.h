-- The macros that fit the shared code to IntMap.
#define NAME "IntMap"
#define KIND "map"
#define KEY Key
#define MAP IntMap
#define SET Set.IntSet
#define TREE IntMap a
#define OTHER IntMap b
#define ENTRY (Key, a)
#define VALUE(text) text
#define MISSING WhenMissing f
#define MATCHED WhenMatched f
#define SIMPLE(tactic) tactic Identity
#define ORDERED
#define ORDERED_AND(constraint) constraint =>
#define KEYS(wanted)
#define ORDERED_KEYS(wanted)
#define EVERY(wanted) wanted a =>
#define ORDERED_EVERY(wanted) wanted a =>
