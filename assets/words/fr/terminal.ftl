stream-failed = l’entrée ou la sortie a échoué : { $cause }
cannot-be-used = impossible d’utiliser { $name } : { $cause }
complaint = hunch : { $cause }.

takes-no-code = { $name } n’accepte pas de code
takes-no-date = seul daily accepte une date
carries-on = { $cause }, alors le jeu continue dans le terminal

review-unfinished =
    { $left ->
        [one] la manche n’est pas finie : { $secret } n’a pas été trouvé, et il reste { $left } essai
       *[other] la manche n’est pas finie : { $secret } n’a pas été trouvé, et il reste { $left } essais
    }
review-win = Victoire. { $headline }
review-loss = Défaite. { $headline }

standard-input = l’entrée standard
frame-seed = graine { $code }
frame-progress = Tirage { $bar } { $percent } %, encore { $time }

not-one-of = { $value } n’est pas dans cette liste : { $names }

terminal-type-or-command = Tape { $words }, ou bien { $command } suivi d’un nombre.
terminal-type = Tape { $words }.
terminal-unknown-answer = Ce n’est pas une des réponses possibles.
terminal-field = { $label } ?
terminal-long-line = Cette ligne est trop longue : elle dépasse { $most } caractères.
terminal-not-text = Cette ligne n’est pas du texte UTF-8.

class-file-failed = impossible de lire { $file } : { $cause }
class-too-many-games = ces résultats viennent de plus de { $most } parties
class-counts = résultats : { $new }, en double : { $repeated }, abîmés : { $damaged }
class-none-played = aucune partie de classe ni aucun duel n’a été joué sur cet appareil
