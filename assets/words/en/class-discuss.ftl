class-round-unfinished = Not finished
class-tiles-lie = A tile with a dark edge fits only if an answer was a lie.
