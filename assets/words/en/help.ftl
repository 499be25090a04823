## Hints

nudge-title = Think about this
# It takes the place of Hint after a nudge. Keep it short.
nudge-show-move = Show me
nudge-only-one = Only one answer is still possible. Can you see it?
nudge-try-each = Only { $count } are left. Is any trick quicker than trying them one by one?
nudge-codes =
    { $count ->
        [1] Only this code fits: { $codes }.
       *[other] These { $count } codes fit: { $codes }. Which guess tells them apart best?
    }
# $count numbers are left, 2 or more, and best play costs $needed. $reminder is the balloons left,
# or the last guess. $below and $above count the numbers on each side of it, and $fewer is the less.
# A best move leaves $most_left at most. A new host adds a line.
nudge =
    { $host ->
        [balloons]
            { $reminder ->
                [1] You have one balloon, so you cannot risk a pop. Which guess cannot be too high?
                [2] You can do it in { $needed } guesses. If this one pops, could you still count up from { $lowest } in time?
               *[other] { $count } numbers are left, and a pop costs a balloon. Should more of them be below your guess, or above it?
            }
        [warmer]
            { $has_reminder ->
                [0] Your first guess only sets up your second. From where could the half-way line cut the { $count } numbers evenly?
               *[other] The line falls half-way between { $reminder } and your guess. Can you aim it so that no pile has more than { $most_left }?
            }
        [echo]
            { $fewer ->
                [0] You will guess again before I answer, and that can help only one side. How would you split { $count } numbers, so that the other side needs no help?
               *[other] Below { $reminder }: { $below } left. Above it: { $above } left. Which side needs your help more, and where would you cut it?
            }
        [fibber]
            { $fitting ->
                [0] My lie is used up, so now I tell the truth. Where is the middle of the { $count } that are left?
               *[other]
                    { $needing_a_lie ->
                        [0] All { $count } numbers are heavy: each could survive a lie. My answer will turn one side light. How can you keep the heavy side small?
                       *[other] Heavy numbers, which fit every answer: { $fitting }. Light ones, which need a lie: { $needing_a_lie }. Where would they balance?
                    }
            }
        [clues]
            { $is_card ->
                [0] A card costs a guess, too. With { $count } numbers left, would one really save you any?
               *[other] Look for a card whose bigger pile has { $most_left }. Could your other cards split both of its piles?
            }
        [fox] I could be in { $count } holes, and each run takes me to the other colour of a chessboard. Can you chase one colour into a corner?
        [toll] Add a guess's price to the cost of its harder side. Can you find one that makes { $needed }?
       *[other] Which move leaves no more than { $most_left }?
    }
why-shuts-out = If I am not there, I cannot run to hole { $place } next. That is one less place to look.
why-waits = It shuts me out of no hole, but I must run, and then I am easier to trap.
why-weight = It shares out the weight: whatever I answer, no more than { $most_fitting } will still fit every answer.
why-balances = It costs { $price }. Then the numbers below cost { $lower }, and those above { $higher }. So you pay { $count } at most.
why-costs-least =
    { $rest ->
        [0] It costs { $price }, and then the last number is free. So you pay { $count } at most.
       *[other] It costs { $price }, and then the rest cost { $rest }. So you pay { $count } at most.
    }

## The review's title

review-loses-at-once = That was too risky
review-misses-sure-guess = Only one was left
review-lets-it-escape = That let me slip away
review-changes-nothing = That told you nothing new
review-costs-too-much = That guess cost too much
review-leaves-dear-pile = It left a costly pile
review-prepares-badly = A hard place to go on from
review-leaves-heavy-pile = One pile was too heavy
review-leaves-big-pile = One pile was too big
review-leaves-too-many = That left too many
review-leaves-hard-pile = One pile was too hard
review-leaves-hard-half = An even split, but a hard half

## The review's explanation

review-cost-a-star =
    { $turn ->
        [1] Your first guess cost a star.
        [2] Your second guess cost a star.
        [3] Your third guess cost a star.
       *[other] On turn { $turn }, your guess cost a star.
    }
review-lost =
    { $turn ->
        [1] Your first guess lost the puzzle.
        [2] Your second guess lost the puzzle.
        [3] Your third guess lost the puzzle.
       *[other] On turn { $turn }, your guess lost the puzzle.
    }
review-hardest = I always pick the hardest pile, so I said "{ $answer }".
review-only-pile = It left just one pile.
review-ran = After it, I could be in { $count } holes. They are the pile.
# $needs is an amount, such as "5 guesses". $had is what was left of the target.
review-guesses-short = That pile needs { $needs }, and you had { $had } left.
review-coins-short = You paid { $price }, and that pile costs { $needs } more, but you had only { $had } to spend.
review-even-the-best = Even the best next move, { $next }, could leave { $most_left } of them.
review-check-first = Before you guess, check what is still possible.
# $case is what the host said: lost, high or other. A new host adds a line.
review-advice =
    { $host ->
        [balloons]
            { $case ->
                [lost] With one balloon, only the lowest number that is left is safe.
                [high] That jump was too long. After a pop you must go slower, and with one balloon, one by one.
               *[other] That jump was too short, and left too much above it. Jump as far as you could still count up after a pop.
            }
        [warmer] The line half-way between two guesses cuts the piles. So each guess also decides where your next line can go.
        [echo] You guess again before you hear, and that guess helps only one side. So make one side small, and guess in the big one.
        [fibber] A solid tile fits every answer, so it can survive a lie. A hollow one cannot. Count the solid ones as heavier.
        [digits] A good guess sorts the codes into many small piles, even if it cannot be right.
        [clues] A pile is easy only if it is small, or if the cards that you still hold can split it.
        [fox] The lit holes are where I can run next. Look where you shut me out of a hole, and then do not let me back in.
        [toll] Add the price of a guess to the cost of its harder side. The best guess has the smallest sum.
       *[other] Make your hardest pile as easy as you can.
    }
review-idea = The idea

## The review's panels

review-you-guessed = You guessed
review-you-asked = You asked
review-better = This was better
# $answer is such as "7 is too high", and it leaves $count numbers.
review-pile = { $answer }: { $count } left.
review-pile-lost = Loses at once
# $amount is such as "5 guesses".
review-needs = Needs { $amount }
review-costs = Costs { $price } + { $needs } = { $total }
# $cost is one of the two messages above.
review-too-many = { $cost }: { $excess } too many
# $piles is 2 or more.
review-other-piles = The other { $piles } piles have { $most } or fewer each, and need { $needs } at most.
review-then = The best move after that is { $next }:
review-just-as-good = Just as good: { $moves }.
review-enough = Every one of its piles can be done in time.
review-last-guess = The round tile is the last guess. The next answer depends on it.

## Practice at the review's hard pile

hard-pile-begin =
    { $piles ->
        [2] Play that half
       *[other] Play that pile
    }
hard-pile-title = Just practice
hard-pile-challenge =
    { $had ->
        [0] See what this pile takes.
       *[other] You have { $amount } for this pile. Is that enough?
    }
hard-pile-found = That took { $amount }.
hard-pile-not-found = That pile beat you.
hard-pile-lesson = Even the best play needs { $needs } here, and you had { $had }. So the move before it was the one to change.
