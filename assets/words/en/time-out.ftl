## Ending

ending-timed = Play against the clock
ending-practice = Practice is not ranked.
ending-no-points = Solve a word to get into the High Scores.
# This and the next two stand under a number. Keep them short.
score-words = Words
score-bonus = Time bonus
score = Score
ending-from-code = A round from a code is not ranked.
ending-sign-in = Sign in to keep it
ending-guest = A guest's score is ranked only if you sign in before you leave Time Out.
ending-won = You're in!
ending-won-line = On top of the inbox is a note: "Saw them on Tuesday, Nell. Tea, then a study plan? Love, Mum."
ending-lost = Time out!
ending-lost-line = The word was { $word }. Mum is back, with two mugs: "Is there something you want to tell me?"
score-so-far = Your score so far

## Round

round-untimed = No clock
# Beside the clock. Keep it short.
round-points = { $points } points
# $place is round-place.
round-solved = { $place } · { $word } was right
round-place = Mum's question { $number } of { $questions }
round-word = Word: { $blanks }
paused-carry-on = Carry on
paused = Paused
paused-line = The clock has stopped. Mum is still at the kettle.

## Scores

scores-standing = You are in place { $place }, with a best of { $points }.
scores-you = { $name } (you)
# This, score and scores-date head a narrow table.
scores-player = Player
scores-date = Date
scores-none = No scores yet. Be the first!
high-scores = High Scores

## Start

time-out-practice = Practice
story-grades = Oh no
# Nell is a student. Give her a name, and a family, that suit the language.
story-grades-line = Nell has failed her midterms. Every one of them. Even the one about naps.
story-inbox = It gets worse
story-inbox-line = The school has emailed the grades. They are sitting in Mum's inbox, unread.
story-kettle = One minute
story-kettle-line = Mum has gone to put the kettle on. It takes exactly a minute to boil.
story-lock = Five questions
story-lock-line = The inbox asks five security questions. How well does Nell know her mum?
play-game = Play Game
play-intro = Play Intro
how-to-play = How to Play
time-out-motto = Five passwords. One minute. One mum.
story-skip = Skip
how-to-letters = These are the questions that guard Mum's inbox. Each hints at one word. Type or tap its letters, in any order.
how-to-time = A right letter fills all its places. A wrong one costs 1 of your 60 seconds.
how-to-points = A word is 10 points. Solve all five, and each second left is 1 more.

## Time out

time-out-best = Best: { $points }
time-out-title = Time Out
time-out-blurb = Five passwords.
# The first and last letters of the alphabet.
time-out-key-letters = A to Z
time-out-key-letters-do = Try a letter
