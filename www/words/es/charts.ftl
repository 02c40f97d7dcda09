### The words on charts. Keep them short.

the_least_loss_possible = La menor pérdida posible
bars_three_standard_errors = Barras: tres errores estándar
areas_predictions_dots_tagged = Áreas: predicciones. Puntos: fotos etiquetadas.
a_photo = una foto
painted = pintada
bottom_left = abajo a la izquierda
bottom = abajo
bottom_right = abajo a la derecha
left = a la izquierda
centre = en el centro
right = a la derecha
top_left = arriba a la izquierda
top = arriba
top_right = arriba a la derecha
region_at_the_place = { $region } { $place }
its_main_regions = Sus regiones principales: { $regions }.
and_count_more_sets = y { $count } { $count ->
        [one] conjunto
       *[other] conjuntos
    } más
across = horiz.
up = vert.
where_hidden_unit = unidad oculta activa
raises_the_unit_below = excita la de abajo
lowers_it = la inhibe
last_row_darker_likelier = Última fila: más oscuro, más probable.
best_for_both = mejor en ambos
impossible = imposible
others = otros métodos
bars = Barras: { $bars }
pareto_front = frente de Pareto
picked = elegida
greedy_mode = voraz, moda
greedy = voraz
mode = moda
both = ambos
the_chain = de la cadena
greedy_path = camino voraz
path_to_a_mode = camino a una moda
