### The words on charts. Keep them short.

the_least_loss_possible = The least loss possible
bars_three_standard_errors = Bars: three standard errors
areas_predictions_dots_tagged = Areas are predictions, and dots are tagged photos.
a_photo = a photo
painted = painted
bottom_left = bottom left
bottom = bottom
bottom_right = bottom right
left = left
centre = centre
right = right
top_left = top left
top = top
top_right = top right
region_at_the_place = { $region } at the { $place }
its_main_regions = Its main regions: { $regions }.
and_count_more_sets = and { $count ->
        [one] { $count } more set
       *[other] { $count } more sets
    }
across = across
up = up
where_hidden_unit = where a hidden unit is on
raises_the_unit_below = raises the unit below
lowers_it = lowers it
last_row_darker_likelier = In the last row, darker is likelier.
best_for_both = best for both
impossible = impossible
others = other methods
bars = Bars: { $bars }
pareto_front = Pareto front
picked = picked
greedy_mode = greedy, mode
greedy = greedy
mode = mode
both = both
the_chain = the chain's
greedy_path = greedy path
path_to_a_mode = path to a mode
