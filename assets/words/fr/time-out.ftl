ending-timed = Jouer contre la montre
ending-practice = L’entraînement ne compte pas au classement.
ending-no-points = Trouve un mot pour entrer au classement.
score-words = Mots
score-bonus = Bonus temps
score = Score
ending-from-code = Un tour lancé avec un code ne compte pas au classement.
ending-sign-in = Garder mon score
ending-guest = Pour que ton score entre au classement, connecte-toi avant de quitter Top chrono.
ending-won = Ça s’ouvre !
ending-won-line = Tout en haut, un petit mot : « J’ai vu tes notes mardi, ma Zoé. Un goûter, et on révise ensemble ? Bisous, Maman. »
ending-lost = Trop tard !
ending-lost-line = Le mot était { $word }. Maman revient avec deux tasses : « Tu n’aurais pas quelque chose à me dire ? »
score-so-far = Ton score pour l’instant

round-untimed = Sans chrono
round-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
round-solved = { $place } · C’était bien { $word }
round-place = Question { $number } sur { $questions } pour Maman
round-word = Mot : { $blanks }
paused-carry-on = Continuer
paused = Pause
paused-line = Le chrono est arrêté. Maman est toujours à la cuisine.

scores-standing = Tu es numéro { $place } du classement, avec un record de { $points }.
scores-you = { $name } (toi)
scores-player = Nom
scores-date = Date
scores-none = Pas encore de score. À toi de commencer !
high-scores = Classement

time-out-practice = S’entraîner
story-grades = Oh non !
story-grades-line = Zoé a raté ses contrôles du trimestre. Tous. Même celui de sieste.
story-inbox = Et ce n’est pas tout
story-inbox-line = Le collège a envoyé le bulletin par e-mail. Il attend dans la messagerie de Maman, pas encore lu.
story-kettle = Une minute
story-kettle-line = Maman est partie faire du thé. L’eau met pile une minute à bouillir.
story-lock = Cinq questions
story-lock-line = La messagerie pose cinq questions secrètes. Zoé connaît-elle bien sa maman ?
play-game = Jouer
play-intro = L’histoire
how-to-play = Les règles
time-out-motto = Cinq mots de passe. Une minute. Une maman.
story-skip = Passer
how-to-letters = Ces questions protègent la messagerie de Maman. Chacune cache un mot. Tape ou touche ses lettres, dans l’ordre que tu veux.
how-to-time = Une bonne lettre remplit toutes ses cases. Une mauvaise te coûte 1 de tes 60 secondes.
how-to-points = Un mot vaut 10 points. Trouve les cinq, et chaque seconde qui reste vaut 1 point de plus.

time-out-best = Record : { $points }
time-out-title = Top chrono
time-out-blurb = Cinq mots secrets.
time-out-key-letters = A à Z
time-out-key-letters-do = Essayer une lettre
