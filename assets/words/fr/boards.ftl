digits-row = { $in_place } en place, { $out_of_place } ailleurs
