share-button = Compartilhar
not-copied = Nada foi copiado
not-copied-line = A área de transferência não aceitou o texto. Aqui está ele:
copy-by-hand = Este navegador não deixa o Hunch copiar. O texto está selecionado para você copiar.
send-title = Envie o convite para o duelo
send-line = Quem receber pode abrir o link, escanear ou colar em “Usar código”.
qr-code = QR code
no-qr-code = Este jogo não cabe em um QR code, então envie o link.
