share-button = Share
not-copied = Nothing was copied
not-copied-line = The clipboard did not take the text. Here it is:
copy-by-hand = This browser does not let Hunch copy. The text is selected, so you can copy it yourself.
