## A recipe is a puzzle as a short text. Its examples are typed, and stay as they are.

recipe-unknown-host = { $part } is not a host, such as fox or toll
recipe-missing = a part of the recipe is missing: it should look like { $example }
recipe-unexpected = { $part } does not belong in the recipe: it should look like { $example }
recipe-bad-number = in the recipe, { $cause }
recipe-repeated = { $part } is in the recipe twice
recipe-length = the list { $part } must have from { $least } to { $most } things in it
recipe-nothing-fits = after { $part } in the recipe, nothing is left to find
recipe-not-a-card = { $part } is not a card like even, prime, square, multiple3, factor24 or has1
recipe-not-a-row = { $part } is not a row like 351.0.2
recipe-bad-code = in the row { $part }, { $cause }
recipe-too-many-codes = { $part } makes more than { $most } codes
recipe-not-a-tunnel = { $part } is not a tunnel like ab or c2g, with letters from a to l
recipe-not-neighbours = the holes of the tunnel { $part } are not side by side
recipe-cut-off = the hole { $part } is not joined to the rest of the burrow
recipe-no-way-out = the hole { $part } has no way out
recipe-no-solution = this puzzle cannot be solved: the host can always get away
recipe-too-long = this puzzle needs more than { $most } guesses
recipe-too-big = this puzzle is too big to check
fact-ruled-out = It is none of these: { $numbers }.
fact-given = { $code } has already had { $in_place } in place and { $out_of_place } out of place.
fact-prices = Prices: { $list }.
fact-price = { $number } costs { $price }
fact-tunnels = Tunnels join { $list }.
fact-tunnel = { $one } and { $other }
fact-one-way-tunnels = One-way tunnels run { $list }.
fact-one-way-tunnel = from { $from } to { $to }
