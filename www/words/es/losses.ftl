### The Losses page and its game.

greedy_path_ends_at = El camino voraz termina en { $greedy }, que es { $modes ->
        [one] la respuesta más común
       *[other] una de las respuestas más comunes
    }.
greedy_path_ends_at_greedy = El camino voraz termina en { $greedy }, y se le escapa { $modes ->
        [one] la respuesta más común
       *[other] una de las respuestas más comunes
    }, { $mode }.
way_meets_tie_leaves = Por el camino encuentra un empate, y deja fuera la etiqueta.
swap_first_and_second = Intercambiar { $first } con { $second }
branches_of_the_tree = Ramas del árbol
path = Camino
last_step = Último paso
whole_path = Todo el camino
role = Función
how_does_chain_decide = ¿Cómo decide una cadena?
the_tree = El árbol
chain_as_tree = La cadena como árbol
the_chain_path = el camino de la cadena
path_commonest_answer = el camino a la respuesta más común
which_these_sandwiches = ¿Cuáles de estos son sándwiches?
hot_dog_taco_burger = perro caliente,taco,hamburguesa
which_these_sports = ¿Cuáles de estos son deportes?
chess_darts_video_games = ajedrez,dardos,videojuegos
which_these_vegetables = ¿Cuáles de estos son verduras?
tomato_potato_corn = tomate,papa,maíz
one_more_for_answer = Una mano más para { $answer }
hands_for_words = Manos para { $words }
hands_for_each_answer = Manos para cada respuesta
what_does_your_own = ¿Qué dice tu propia clase?
ask_question_with_several = Haz una pregunta con varias opciones válidas y cuenta las manos levantadas para cada respuesta completa. Estas tres suelen dividir a una clase:
its_choices_with_commas = Sus opciones, con comas
ask_the_room = Preguntar a la clase
give_2_8_choices = Escribe de 2 a 8 opciones, separadas por comas.
or_give_export_tick = O abre la exportación de una pregunta del tipo «marca todas las que correspondan» de Google Forms, Microsoft Forms o Moodle. El archivo se queda en este dispositivo, y el enlace solo contiene los totales.
a_form_export = Exportación de un formulario
votes_agree = De { $who }, *{ $count }* { $count ->
        [one] dijo
       *[other] dijeron
    } { $answer }, que también es la { $is_split_evenly ->
        [true] mejor respuesta opción por opción
       *[false] mayoría en cada opción
    }.
votes_differ = De { $who }, *{ $count }* { $count ->
        [one] dijo
       *[other] dijeron
    } { $answer }. La { $is_split_evenly ->
        [true] mejor respuesta opción por opción
       *[false] mayoría en cada opción
    } es { $voted }, y eso lo { $voters ->
        [one] dijo
       *[other] dijeron
    } *{ $voters }*.
which_answer_best_photo = ¿Cuál es la mejor respuesta para esta foto?
count_hands_each_whole = Cuenta las manos para cada respuesta completa.
both_counts_choose_same = Ambos recuentos eligen la misma.
nothing_beats_answer_tag = Nada supera a { $answer }, ni etiqueta por etiqueta ni como respuesta completa.
tag_by_tag_nothing = Etiqueta por etiqueta, nada supera a { $by_tag }. Como respuesta completa, nada supera a { $whole }.
play_as_game = Probarlo como juego
best_for_loss = mejor en { $loss }
others = { $others } más
the_photo = La foto
people_by_whole_answer = Personas por respuesta completa
taggers_by_whole_answer = Etiquetadores por respuesta completa
same_people_choice_by = Las mismas personas, opción por opción
same_taggers_tag_by = Los mismos, etiqueta por etiqueta
with_groups_one_hamming = Con grupos de una etiqueta, es la pérdida de Hamming.
with_one_group_all = Con un solo grupo de todas, es la pérdida 0/1 de subconjunto.
among_them_hamming_loss = Entre ellas están la que elige la pérdida de Hamming y la que elige la 0/1 de subconjunto.
among_them_hamming_loss_choice = Entre ellas está la que elige la pérdida de Hamming.
among_them_subset_loss = Entre ellas está la que elige la pérdida 0/1 de subconjunto.
best_hamming_subset_loss = También es la mejor para la pérdida de Hamming y para la 0/1 de subconjunto.
hamming_loss_choice_too = También es la que elige la pérdida de Hamming.
subset_loss_choice_too = También es la que elige la pérdida 0/1 de subconjunto.
not_what_hamming_loss = No es lo que elige la pérdida de Hamming, ni lo que elige la 0/1 de subconjunto.
and_more = y más
there_loss_between_two = ¿Hay una pérdida intermedia entre los dos recuentos?
under_covering_loss_you = Con una pérdida de recubrimiento, pagas por cada uno de estos grupos que contenga un error:
best_answer_answers_with = La mejor respuesta es { $answers } con un riesgo de { $risk }. { $standing }
which_two_ways_can = ¿De qué dos maneras pueden ir juntas las etiquetas?
independent = independientes
dependent = dependientes
probability_for_photo_name = { $probability } para la foto { $name }
label_sets_at_input = Conjuntos de etiquetas en la entrada { $name }
there_no_dependence_either = No hay dependencia de ningún tipo.
there_marginal_dependence_only = Solo hay dependencia marginal: en cada foto las etiquetas son independientes, pero ambas dependen de la foto.
there_conditional_dependence_only = Solo hay dependencia condicional: se anula al juntar las dos fotos.
there_both_kinds_dependence = Hay dependencia de ambos tipos: las etiquetas son dependientes dentro de una foto y también en el total.
both_photos = Ambas fotos
two_photos_equally_likely = Las dos fotos son igual de probables, y puedes cambiar los pesos de cada una.
label_sets_over_both = Conjuntos de etiquetas en ambas entradas
probability_over_both = { $probability } en ambas
the_paper_example_1 = Ejemplo 1 del artículo
its_example_2 = Su ejemplo 2
no_tag = sin { $tag }
dependence_bits = { $dependence }: *{ $bits }* bits
weights = Pesos
weights_at_input = Pesos en la entrada { $input }
weight_set_at_input = Peso de { $set } en la entrada { $input }
weight_of_set = Peso de { $set }
problem_using_weight_now = { $problem } Por ahora se usa { $weight }.
at_least_one_weight = Al menos un peso debe ser mayor que 0.
joint_table = Tabla conjunta
set_y = Conjunto y
weight = Peso
change_what_taggers_say = Cambiar lo que dicen los etiquetadores
type_weight_or_drag = Escribe un peso o arrastra una barra.
make_independent = Hacer independientes
remove_a_tag = Quitar etiqueta
add_a_tag = Añadir etiqueta
hide_answers_nobody_gives = Ocultar las respuestas que nadie da
probability_up_to_scale = Probabilidad, hasta { $scale }
probability_of_set = Probabilidad de { $set }
example = Ejemplo
your_own_table = Tu propia tabla
real_people = Personas reales
simulated_taggers = Etiquetadores simulados
what_does_class_say = ¿Qué dice la clase?
file_being_read = Se está leyendo el archivo…
name_larger_than_limit = { $name } supera el límite de { $megabytes } MB.
name_could_not_read = No se pudo leer { $name }.
simulated_crowd = 100 etiquetadores simulados
which_answer_agrees_best = ¿Qué respuesta coincide más con { $who }?
shares_rounded_whole_people = Las proporciones se redondean a personas enteras.
your_answer = Tu respuesta
answer_no_tags = Responder «sin etiquetas»
# A button: give the answer.
answer = Responder
skip_to_the_end = Saltar al final
count_size_arrived = { $count ->
        [one] Ha
       *[other] Han
    } llegado { $count } de { $size }.
you_agree_all_right = coincides en las { $right } etiquetas: coincidencia exacta
you_agree_right_all = coincides en { $right } de { $all } etiquetas
count_say = { $count } { $count ->
        [one] responde
       *[other] responden
    }
how_the_taggers_split = Cómo se dividen los etiquetadores
another_count_give_other = { $count } más { $count ->
        [one] da otra respuesta
       *[other] dan otras respuestas
    }.
figure_stands_up_per = Cada figura representa hasta { $per_figure } personas.
of_all = de { $all }
you = Tú
majorities = Mayorías
commonest = Más común
tags_right = Etiquetas bien
whole_answers_right = Respuestas completas bien
you_won_both_boards = Ganaste en los dos marcadores.
you_won_tags_lost = Ganaste en etiquetas y perdiste en respuestas completas.
you_won_whole_answers = Ganaste en respuestas completas y perdiste en etiquetas.
you_won_neither_board = No ganaste en ningún marcador.
photo_no_answer_beats = En esta foto, ninguna respuesta supera a «{ $best }» en ninguno de los dos marcadores.
the_chain_classifiers = Los clasificadores de la cadena
group_number = Grupo { $number }
count_more = { $count } más
votes = Votos
groups_their_votes = Los grupos y sus votos
first_four_losses_agree = Las cuatro primeras pérdidas coinciden: { $set } es una respuesta óptima para todas.
first_four_losses_overlap = Las cuatro primeras pérdidas coinciden en parte: { $set } es una respuesta óptima para todas, pero sus empates difieren.
no_answer_best_all = Ninguna respuesta es la mejor para las cuatro primeras pérdidas a la vez.
minimisers = Minimizadores
loss = Pérdida
minimiser = Minimizador
risk = Riesgo
best_answer_each_loss = La mejor respuesta para cada pérdida
if_row_lists_several = Si una fila muestra varias, es que empatan.
all_minimisers = Todos los minimizadores
ways_on = Cómo seguir
change_how_taggers_split = Cambia cómo se dividen los etiquetadores
watch_methods_face_same = Mira a los métodos ante la misma elección
count_people = { $count } { $count ->
        [one] persona
       *[other] personas
    }
with_another_group_size = Con otro grupo de este tamaño, las dos diferirían { $times ->
        [0] menos de una vez
        [1] más o menos una vez
        [100] más de 99 veces
       *[other] unas { $times } veces
    } de cada 100.
risks_all_predictions_front = Riesgos de todas las predicciones. El frente empieza por { $answers }.
risks_of_all_predictions = Riesgos de todas las predicciones
on_the_front = En el frente
every_possible_answer_both = Todas las respuestas posibles, en ambos recuentos
lower_left_is_better = Abajo a la izquierda es mejor.
click_answer_work_out = Haz clic en una respuesta para calcular abajo sus pérdidas.
every_possible_prediction = Todas las predicciones posibles
when_do_two_counts = ¿Cuándo coinciden los dos recuentos, y cuánto pueden diferir?
proposition_2_they_agree = Proposición 2: coinciden si se cumple alguna de las dos condiciones
are_the_tags_independent = ¿Son independientes las etiquetas?
commonest_answer_share_above = ¿Supera ½ la proporción de la respuesta más común? Es { $mode }.
proposition_3_each_one = Proposición 3: cada uno acota al otro
hamming_risk_between_1 = El riesgo de Hamming está entre 1/{ $label_count } del riesgo 0/1 de subconjunto y la totalidad de este.
for_answer = Para { $answer }:
proposition_4_aiming_at = Proposición 4: apuntar a la pérdida de Hamming cuesta como máximo ½
subset_regret_marginal_modes = Arrepentimiento 0/1 de subconjunto de las modas marginales
proposition_5_aiming_at = Proposición 5: apuntar a la pérdida 0/1 de subconjunto cuesta aquí como máximo { $bound }
hamming_regret_joint_mode = Arrepentimiento de Hamming de la moda conjunta
so_both_losses_same = Así que ambas pérdidas tienen los mismos minimizadores.
both_losses_still_same = Aun así, ambas pérdidas tienen los mismos minimizadores, de modo que las condiciones no son necesarias.
here_their_minimisers_differ = Aquí sus minimizadores difieren.
table_so_close_tie = La tabla está tan cerca de un empate que el redondeo separa sus minimizadores.
name_regret = { $name }: *{ $regret }*
share_of_the_bound = , { $share } de la cota
worst_cases = Peores casos
worst_case_proposition_4 = Peor caso de la proposición 4
worst_case_proposition_5 = Peor caso de la proposición 5
the_vote_gives_first = La votación da { $first }.
vote_gives_first_but = La votación da { $first }, pero otras formas de desempatar pueden cambiar { $open }.
ties_sway_vote_gives = Los empates deciden la votación: da { $first } si cada grupo toma la primera de sus modas empatadas, y { $last } si toma la última.
group = Grupo
rakel_vote = La votación de RAKEL
how_does_rakel_vote = ¿Cómo funciona la votación de RAKEL?
tag_needs_at_least = Una etiqueta necesita al menos la mitad de sus votos.
the_groups_modes = Las modas de los grupos
share_tie = { $share } empate
here_sorting_by_marginals = Aquí, ordenar por las marginales también es lo mejor para ella.
here_marginals_leave_tie = Aquí las marginales dejan un empate que importa: el orden equivocado tiene un arrepentimiento de { $regret }.
here_sorting_by_marginals_regret = Aquí, ordenar por las marginales tiene un arrepentimiento de al menos { $regret }.
what_best_order_tags = ¿Cuál es el mejor orden de las etiquetas?
by_paper_theorem_1 = Según el teorema 1 del artículo, ordenar las etiquetas por { $marginal } minimiza la pérdida de ranking.
best_order = El mejor orden es { $order }
normalised_rank_loss_can = La pérdida de ranking normalizada puede necesitar algo más que las marginales.
these_two_tables_same = Estas dos tablas tienen las mismas marginales, pero no comparten ningún orden óptimo:
regret_points = arrepentimiento: { $points } p. p.
best_for = Mejor para
what_does_wrong_count = ¿Cuánto cuesta equivocarse de recuento?
each_row_takes_best = Cada fila toma la mejor respuesta para una pérdida, y cada columna da su arrepentimiento con otra pérdida. Si empatan varias respuestas, la celda muestra su intervalo.
regret_under_each_loss = Arrepentimiento con cada pérdida
risk_term_by_term = El riesgo, término a término
the_tagger_says = El etiquetador dice
how_answer_loss_worked = ¿Cómo se calcula la pérdida de una respuesta?
the_answer_is = La respuesta es
each_cell_multiplies_share = Cada celda multiplica la proporción de etiquetadores que dicen eso por la pérdida frente a ellos. La suma se llama riesgo.
terms_of_the_risk = Términos del riesgo
no_answer_wins_both = Ninguna respuesta puede ganar en ambos. «{ $first }» es la que acierta más etiquetas, pero { $matched ->
        [0] no coincide con nadie
       *[other] solo coincide con { $matched }
    } de un total de { $all }. «{ $second }» coincide con { $most }.
