class-round-unfinished = Sin terminar
class-tiles-lie = Una ficha con borde oscuro solo encaja si hubo una mentira.
