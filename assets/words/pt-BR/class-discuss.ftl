class-round-unfinished = Sem terminar
class-tiles-lie = Uma peça de borda escura só combina se houve uma mentira.
