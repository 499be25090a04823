share-button = Share
not-copied = Nothing was copied
not-copied-line = The clipboard did not take the text. Here it is:
copy-by-hand = This browser does not let Hunch copy. The text is selected, so you can copy it yourself.
send-title = Send it to your friend
send-line = They can open the link, scan it, or paste it under Play a code.
qr-code = QR code
no-qr-code = This game is too long for a QR code, so send the link.
