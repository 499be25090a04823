class-round-unfinished = Pas encore fini
class-tiles-lie = Une case au bord foncé n’est possible que si une réponse était un mensonge.
