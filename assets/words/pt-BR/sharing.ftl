share-button = Compartilhar
not-copied = Nada foi copiado
not-copied-line = A área de transferência não aceitou o texto. Aqui está ele:
copy-by-hand = Este navegador não deixa o Hunch copiar. O texto está selecionado para você copiar.
