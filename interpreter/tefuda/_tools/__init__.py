"""Tools that work on any game: scenarios, fuzzing, bots and the lab."""
