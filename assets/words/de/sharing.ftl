share-button = Teilen
not-copied = Nichts wurde kopiert
not-copied-line = Die Zwischenablage hat den Text nicht genommen. Hier ist er:
copy-by-hand = In diesem Browser darf Hunch nicht kopieren. Der Text ist markiert, du kannst ihn also selbst kopieren.
send-title = Verschick dein Duell
send-line = Man kann den Link öffnen, scannen oder bei „Code spielen“ einfügen.
qr-code = QR-Code
no-qr-code = Dieses Spiel ist zu lang für einen QR-Code. Schick also den Link.
