class-round-unfinished = Noch nicht fertig
class-tiles-lie = Eine Kachel mit dunklem Rand passt nur, wenn eine Antwort gelogen war.
