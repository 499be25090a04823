digits-row = { $in_place } no lugar, { $out_of_place } fora
