share-button = Partager
not-copied = Rien n’a été copié
not-copied-line = Le presse-papiers n’a pas pris le texte. Le voici :
copy-by-hand = Ce navigateur ne laisse pas Hunch copier. Le texte est sélectionné : tu peux le copier toi-même.
