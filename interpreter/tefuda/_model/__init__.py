"""A checked game: its declarations, its rules as a checked tree, and the IR that they are lowered to."""
