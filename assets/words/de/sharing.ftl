share-button = Teilen
not-copied = Nichts wurde kopiert
not-copied-line = Die Zwischenablage hat den Text nicht genommen. Hier ist er:
copy-by-hand = In diesem Browser darf Hunch nicht kopieren. Der Text ist markiert, du kannst ihn also selbst kopieren.
