share-button = Compartir
not-copied = No se copió nada
not-copied-line = El portapapeles no aceptó el texto. Aquí lo tienes:
copy-by-hand = Este navegador no deja que Hunch copie. El texto está seleccionado para que lo copies tú.
send-title = Envía tu desafío
send-line = Quien lo reciba puede abrir el enlace, escanearlo o pegarlo en «Usar código».
qr-code = Código QR
no-qr-code = Este juego no cabe en un código QR, así que envía el enlace.
