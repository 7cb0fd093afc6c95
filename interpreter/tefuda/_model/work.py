"""The one budget of work. A unit is about one operation of generated Python.

The table of operations prices what rules do, and the runtime adds what grows with the match, such as lasting effects.
"""

# Between two decisions, or for one invariant or heuristic. Real effects take a few thousand.
BUDGET = 25_000_000
# An event that something hears, a round of `repeat`, a check of `whenever` or a phase.
STEP = 500
# Calling a routine, with as much of its work as it does not count itself.
CALL = 30
# A pass over a list is counted only if it costs more than this, since counting would take as long. Each pays a share.
SHORT_PASS = 256
