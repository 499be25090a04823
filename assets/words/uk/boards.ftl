digits-row = { $in_place } на місці, { $out_of_place } не там
