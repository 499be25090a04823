share-button = Compartir
not-copied = No se copió nada
not-copied-line = El portapapeles no aceptó el texto. Aquí lo tienes:
copy-by-hand = Este navegador no deja que Hunch copie. El texto está seleccionado para que lo copies tú.
