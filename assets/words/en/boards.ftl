## The stages of Digits, Fox and Toll. Labels on a stage have little room, so keep them short.

digits-row = { $in_place } in place, { $out_of_place } out
