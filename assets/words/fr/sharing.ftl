share-button = Partager
not-copied = Rien n’a été copié
not-copied-line = Le presse-papiers n’a pas pris le texte. Le voici :
copy-by-hand = Ce navigateur ne laisse pas Hunch copier. Le texte est sélectionné : tu peux le copier toi-même.
send-title = À qui lances-tu ce duel ?
send-line = Il suffit d’ouvrir le lien, de le scanner, ou de le coller dans « Jouer un code ».
qr-code = Code QR
no-qr-code = Cette partie est trop longue pour un code QR, alors envoie le lien.
