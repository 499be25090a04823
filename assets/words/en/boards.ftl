## The stages of Digits, Fox and Toll. Labels on a stage have little room, so keep them short.

digits-row = { $in_place } in place, { $out_of_place } out
digits-key = Digit { $digit }
digits-rub-out = Rub out a digit
digits-play-row = Play this code
digits-notes = My notes
digits-close-notes = Close my notes
digits-ordinal =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
digits-mark-place = Notes for place { $place }
digits-unmarked = { $digit } in place { $place }: no mark
digits-crossed = { $digit } in place { $place }: crossed out
digits-ticked = { $digit } in place { $place }: ticked
fox-could-be-here = I could be here now
fox-could-be-next = paws: where I could run
toll-key = a miss costs the price under it
toll-paid = coins paid: { $count }
toll-price = price: { $price }
