digits-row = { $in_place } en su lugar, { $out_of_place } en otro
