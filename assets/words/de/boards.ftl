digits-row = { $in_place } am Platz, { $out_of_place } woanders
