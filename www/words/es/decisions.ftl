### The Decisions page.

rule_assumptions_do_not = Los supuestos de esta regla no se cumplen aquí (consulta «¿Son fiables las probabilidades?»), así que puede no ser la mejor posible.
can_probabilities_trusted = ¿Son fiables las probabilidades?
the_probabilities_are_off = Las probabilidades están mal calibradas.
repair_lowers_brier_score = Corregirlas baja la puntuación de Brier de { $before } a { $after }. Sin corrección, «F1 esperado» y «Tus costos» no son fiables.
a_repair_changes_little = Corregirlas cambia poco.
brier_score_before_as = La puntuación de Brier es { $before } con las originales y { $after } con las corregidas.
no_two_labels_errors = No se encontró ningún par de etiquetas cuyos errores vayan juntos, así que nada contradice la independencia que supone «F1 esperado».
expected_f1_also_takes = «F1 esperado» también supone que las etiquetas son independientes, lo que parece arriesgado: los errores en «{ $first }» y «{ $second }» van juntos{ $more ->
        [0] .
        [one] , igual que los de otro par.
       *[other] , igual que los de otros { $more } pares.
    }
calibrated = Calibradas
reliability = Fiabilidad
mean = Media
share_true = Verdaderas
cells = Celdas
share_that_is_true = Proporción de verdaderas
reliability_diagram = Diagrama de fiabilidad
table_under_numbers = Sus cifras están en la tabla de abajo.
each_row_repaired_by = Cada fila se corrige con un ajuste hecho en otras filas.
score_of = Puntuación de la etiqueta…
names_the_label = Nombra la etiqueta
whole_answers = Respuestas completas
not_a_score = No es una puntuación
use_of_name = Uso de { $name }
label_of_name = Etiqueta de { $name }
columns_of_the_scores = Columnas de las puntuaciones
columns_true_labels = Columnas de las etiquetas verdaderas
its_first_answers = Sus primeras respuestas
its_highest_scores = Sus mayores puntuaciones
what_if_miss_costs = ¿Y si una omisión cuesta más que una falsa alarma?
these_costs_imply_threshold = Estos costos implican un umbral de { $threshold }.
row_then_costs_own = Así, una fila cuesta { $own } en promedio, y con ½ cuesta { $half }.
move_the_threshold_there = Mover ahí el umbral
trusts_probabilities_these_off = Eso supone confiar en las probabilidades, que están mal calibradas mientras no se corrijan.
measure = Medida
rule = Regla
which_measure_should_you = ¿Qué medida conviene elegir?
start_from_what_mistake = Parte de lo que te cuesta un error. { $lesson } muestra por qué importa.
a_short_lesson = Una lección breve
what_happens_rare_labels = ¿Qué pasa con las etiquetas raras?
commoner_half = Más comunes
rarer_half = Más raras
a_label_f1 = F1 de la etiqueta
measure_label_by_label = { $measure }, etiqueta por etiqueta
column_each_label_commonest = Una columna por etiqueta, empezando por la más común. Sus cifras están en la tabla de etiquetas.
commoner_half_labels_mean = La mitad más común de las etiquetas tiene un F1 medio de { $common }, y la más rara, de { $rare }. La mitad más rara pesa { $of_macro } en el macro-F1 y { $of_micro } en el micro-F1. Etiquetas que aparecen, pero que la regla nunca predice: { $never }.
every_label_equally_wide = Todas con el mismo ancho
as_wide_as_true = Ancho según su frecuencia
all_labels_rarest_first = Todas las etiquetas, desde la más rara
these_count_rarest_download = Estas son las { $count } más raras. La descarga las incluye todas.
one_minus_macro_f1 = 1 − macro-F1
one_minus_micro_f1 = 1 − micro-F1
top = Top { $number }
give_one_file_true = abre un archivo de etiquetas verdaderas y otro de puntuaciones, o uno que tenga ambas
name_holds_megabytes_mb = { $name }: ocupa { $megabytes } MB, y el límite es de 200 MB
can_promise_precision = ¿Puede garantizar una precisión?
can_promise_precision_promised = Puede garantizar una precisión de { $precision } para { $promised } de las { $all } etiquetas.
each_promise_confidence_new = Cada garantía tiene una confianza de { $confidence }, en filas nuevas como estas. El precio es que solo encuentra { $share } de las etiquetas verdaderas.
label_without_promise_never = Una etiqueta sin garantía nunca se predice.
these_fewer_than_count = Estas no llegan a las { $count } filas verdaderas que exige cualquier garantía:
these_rows_do_not = Para estas, las filas no muestran esa precisión con ningún umbral:
how_good_ranking = ¿Es bueno el ranking?
no_threshold_changes_these = Ningún umbral cambia estas cifras.
undefined_here = Sin definir aquí
precision_at_k = Precisión en { $k }
ranking = Ranking
value = Valor
convention = Convención
use_this = usa esta
lower_is_better = menos es mejor
higher_is_better = más es mejor
rules_under_your_measure = Las reglas según tu medida
made_up_example_usual = En este ejemplo inventado, el corte habitual en un medio deja fuera el barco.
empty = Vacías
share_rows_which_predicts = La proporción de filas para las que no predice ninguna etiqueta.
all_labels_predicts_share = De todas las etiquetas que predice, la proporción que es verdadera.
all_true_labels_share = De todas las etiquetas verdaderas, la proporción que predice.
your_saved_rule = Tu regla guardada
rule_from_file_you = La regla del archivo que abriste.
rules = Reglas
rule_best_both = «{ $rule }» es la mejor en ambas.
line_joins_rules_no = La línea une las reglas a las que ninguna otra supera en ambas.
every_rule_under_every = Cada regla según cada medida
all_rules = Todas las reglas
each_figure_mean_one = Cada cifra es una media ± un error estándar. La pérdida es mejor cuanto más baja; el micro-F1 y el macro-F1, cuanto más altos. Cada fila la decide una regla optimizada en otras filas. Las reglas que fijas a mano nunca son la recomendada, porque puedes optimizarlas a ojo.
rules_across_against_up = Las reglas: { $across } frente a { $up }
pareto_plot_with_bars = Gráfico de Pareto, con barras de un error estándar. Sus cifras están en la tabla de reglas.
these_lie_outside_plot = Fuera del gráfico: { $outside }.
not_judged_reason = Sin evaluar: { $reason }.
close_the_saved_rule = Cerrar la regla guardada
what_shown_below_still = Lo que se ve abajo sigue siendo lo de antes.
try_the_banking_scores = Probar las puntuaciones del banco
scores_and_true_labels = Puntuaciones y etiquetas verdaderas
true_labels = Etiquetas verdaderas
choose_or_drop_file = Elige o suelta un archivo
or_many_answers_each = O muchas respuestas por elemento
use_scores_rows_model = Usa puntuaciones de filas con las que no se entrenó el modelo. Hace falta una columna de probabilidades o de logits por etiqueta.
true_labels_need_column = Las etiquetas verdaderas necesitan una columna de 0/1 por etiqueta, o una sola columna de etiquetas. Un mismo archivo puede contener ambas cosas, como en «spam, p_spam».
place_scores_you_can = En lugar de puntuaciones, puedes dar muchas respuestas completas por elemento, de personas o de un modelo de lenguaje. Pueden ir como una lista de listas en cada fila, una columna por respuesta, una línea por respuesta o la exportación de una herramienta de etiquetado.
each_row_one_item = Cada fila es un elemento. Las filas se emparejan por una columna de identificadores o, si no la hay, por su posición.
csv_workbooks_json_lines = Sirven CSV, libros de cálculo, JSON Lines, Parquet, .npy y .npz. Los límites son 200 MB, 200 000 filas, 1000 etiquetas y 20 millones de puntuaciones.
there_rows_items_with = *Hay { $rows } { $rows ->
        [one] elemento
       *[other] elementos
    }, con { $labels } { $labels ->
        [one] etiqueta
       *[other] etiquetas
    }.*
these_recordings_google_flan = *Son respuestas guardadas* de google/flan-t5-small, afinado con los mensajes al banco.
these_rows_test_messages = *Son { $rows } mensajes de prueba con { $labels } intenciones,* puntuados por la relevancia binaria.
now_give_scores_true = *Ahora abre las puntuaciones.* Las etiquetas verdaderas ya están abiertas.
now_give_true_labels = *Ahora abre las etiquetas verdaderas.* Las puntuaciones están abiertas, y una regla que no necesite optimizarse ya puede decidir con ellas.
there_rows_with_labels = *Hay { $rows } { $rows ->
        [one] fila
       *[other] filas
    }, con { $labels } { $labels ->
        [one] etiqueta
       *[other] etiquetas
    }.*
the_rule_in_file = La regla de { $file }
rule_after_the_repair = «{ $rule }», tras la corrección
cannot_use_rule_reason = No se puede usar esta regla: { $reason }.
take_the_rule_home = Llévate la regla
saved_rule = Regla guardada
rule_can_decide_all = *{ $rule }* puede decidir todas estas filas, y también otras nuevas.
download_labels = Descargar etiquetas
download_rule = Descargar regla
download_python = Descargar en Python
numpy_lines_apply = El código NumPy que la aplica
numpy_lines = Código NumPy
logits = logits
percentages = porcentajes
log_probabilities = log-probabilidades
probabilities = probabilidades
labels_whose_probability_above = las etiquetas cuya probabilidad supera { $threshold }
labels_above_half_always = las etiquetas que superan ½, y siempre la de mayor puntuación
no_label = el conjunto vacío
the_top_label = la etiqueta de mayor puntuación
the_top_count_labels = las { $count } etiquetas de mayor puntuación
set_with_highest_expected = el conjunto con el mayor F1 esperado
always_labels = siempre { $labels }
each_label_whose_probability = cada etiqueta cuya probabilidad supera su propio umbral
the_labels_above_half = las etiquetas que superan ½
thresholds = Umbrales
rule_contents = Recibe { $scores } de { $count } { $count ->
        [one] etiqueta
       *[other] etiquetas
    }{ $is_repaired ->
        [true] , aplica la corrección y predice
       *[false] { " " }y predice
    } { $decision }.
the_thresholds = Los umbrales
all_thresholds = Todos los umbrales
decided_labels = Etiquetas decididas
what_does_threshold_trade = ¿Qué se gana y qué se pierde con el umbral?
other_rows = Otras filas
false_alarm_label_struck = ✗ es una falsa alarma, y una etiqueta tachada es una omisión.
above_threshold = Más de { $threshold }
on_all_rows = En todas las filas
precision_recall_your_measure = Precisión, exhaustividad y tu medida con cada umbral
empty_rows = Filas vacías
row_number = Fila { $number }
no_identifier = N.º { $identifier }
which_rule_should_turn = ¿Qué regla debe convertir en etiquetas las puntuaciones de un modelo?
example_being_prepared = Se está preparando el ejemplo…
open_your_scores_find = Abre tus puntuaciones para averiguarlo.
no_retraining_needed_your = No hace falta reentrenar, y tus archivos nunca salen de este dispositivo.
at_half_empty_rows = Con ½, { $empty } de las filas no recibe ninguna etiqueta, y { $truly } realmente no tiene ninguna.
with_so_few_rows = Con tan pocas filas, hasta los errores estándar son poco precisos.
these_new_rows_measure = En estas filas nuevas, tu regla guardada obtiene { $own } en { $measure }, y ½ obtiene { $half }.
figures_rule_gains_gain = { $figures } «{ $rule }» la aventaja en { $gain }.
name_your_saved_rule = Si mides { $name }, tu regla guardada ya no es la mejor.
name_keep_your_saved = Si mides { $name }, conserva tu regla guardada.
figures_no_rule_fitted = { $figures } Ninguna regla ajustada a estas filas la supera más allá del ruido.
any_gain_from_these = Lo que se gane con estas puntuaciones no se distingue del ruido.
they_rank_rows_no = No ordenan las filas mejor que el azar, así que una regla solo puede aprender la frecuencia de las etiquetas.
these_scores_look_reversed = Estas puntuaciones parecen invertidas.
true_labels_get_lower = Las etiquetas verdaderas reciben las más bajas. Puede que sean las probabilidades de que la etiqueta esté ausente, o que las columnas estén mal emparejadas.
name_no_rule_beats = Si mides { $name }, ninguna regla supera a la línea base «{ $rule }».
ignores_scores_still_does = Ignora las puntuaciones, y aun así rinde mejor que ½.
for_name_keep_half = Si mides { $name }, quédate con ½.
no_rule_does_better = Ninguna regla rinde mejor, así que cualquier mejora queda dentro del ruido.
close_call_best_several = No está claro: de vez en cuando, la mejor de varias reglas gana eso mismo por suerte.
best_try = { $is_repaired ->
        [true] La mejora no se distingue del ruido: el mejor intento, «{ $rule }» con las probabilidades corregidas, solo supera en { $gain } al umbral de ½ con las originales.
       *[false] La mejora no se distingue del ruido: el mejor intento, «{ $rule }», solo supera al umbral de ½ en { $gain }.
    }
rule_at_threshold = «{ $rule }» en { $threshold }
use_rule = { $is_repaired ->
        [true] Si mides { $name }, usa { $rule }, con las probabilidades corregidas.
       *[false] Si mides { $name }, usa { $rule }.
    }
gain_of_rule = Gana { $gain } frente a { $is_repaired ->
        [true] ½ con las originales
       *[false] ½
    }: tu medida { $is_loss ->
        [true] baja
       *[false] sube
    } de { $before } a { $after }, sin reentrenar.
clearly_better = claramente mejor
clearly_worse = claramente peor
within_noise = igual salvo por el ruido
aims_at_measure_give = Apunta a esa medida. Abre las etiquetas verdaderas para ver cuánto gana.
for_measure_use_name = Si mides { $measure }, usa { $name }.
measure_vote_beats_greedy = En { $measure }, una votación supera a la decodificación voraz.
measure_vote_loses_greedy = En { $measure }, una votación pierde frente a la decodificación voraz.
measure_vote_within_noise = En { $measure }, una votación y la decodificación voraz son iguales salvo por el ruido.
against_greedy_decoding_one = Frente a la decodificación voraz, una sola muestra es { $sample }, y la cabeza sigmoide es { $sigmoids }.
clearly_better_than_vote = Es claramente mejor que la votación, así que puede que las primeras respuestas vengan de una fuente mejor.
against_single_answer_standing = Frente a una sola respuesta es { $standing }, con { $after } contra { $before }.
aims_at_measure_lead = Apunta a esta medida, y la ventaja de { $vote } puede ser cosa de suerte.
how_should_language_model = ¿Cómo debe responder un modelo de lenguaje?
which_vote_should_turn = ¿Qué votación debe convertir muchas respuestas en una?
if_you_count_tags = Si cuentas etiquetas
one_sigmoid_each_tag = Basta una sigmoide por etiqueta.
if_you_count_whole = Si cuentas respuestas completas
joint_model_pays_only = Un modelo conjunto solo compensa si las etiquetas dependen entre sí en una misma entrada y tienes datos suficientes.
if_you_use_language = Si usas un modelo de lenguaje
never_keep_one_sample = Nunca te quedes con una sola muestra. Usa la decodificación voraz, o vota del mismo modo en que cuentas.
should_you_change_anything = ¿Conviene cambiar algo?
one_sample = Una muestra
recommended = recomendada
votes_under_your_measure = Las votaciones según tu medida
two_answers_one_item = Dos respuestas para un elemento son iguales
vote_by_tag_vote = La votación por etiqueta y la votación por respuesta coinciden
somebody_gave_just_what = Alguien dio justo lo que dice la votación por etiqueta
how_far_answers_agree = Cuánto coinciden las respuestas
two_answers_one_item_same = Dos respuestas para un elemento son iguales en { $share } de los casos.
every_vote_under_every = Cada votación según cada medida
all_votes = Todas las votaciones
each_figure_mean_one_standard = Cada cifra es una media ± un error estándar. La pérdida es mejor cuanto más baja; el micro-F1 y el macro-F1, cuanto más altos.
answers_for_each_item = Respuestas por elemento
loss_by_number_answers = Pérdida según el número de respuestas
how_many_answers_worth = ¿Cuántas respuestas vale la pena tener?
loss_by_number_answers_heading = La pérdida según el número de respuestas
each_point_votes_over = En cada punto votan las primeras respuestas de cada elemento. Se usan hasta 2000 de los elementos que tienen respuestas suficientes.
take_the_labels_home = Llévate las etiquetas
tree_messages_model_written = Los mensajes del árbol los escribió un modelo.
model_learnt_from_polyai = El modelo aprendió de NLU++, de PolyAI (CC BY 4.0).
items_which_votes_differ = Elementos en los que difieren las votaciones
where_do_votes_differ = ¿Dónde difieren las votaciones?
votes_differ_any_all = Las votaciones difieren en { $any } de los { $all } elementos. En { $both } de ellos, la votación por etiqueta difiere de la votación por respuesta completa.
these_are_the_first = Estos son los { $count } primeros.
the_items = Los elementos
brackets_say_how_many = Los paréntesis indican cuántas respuestas del elemento son exactamente esa.
greedy_decoding = Decodificación voraz
the_likeliest_answer = La respuesta más probable
the_vote_by_tag = La votación por etiqueta
end = fin
word_has_share = { $word } tiene { $share }
over_all_paths_shares = Sumando todos los caminos, { $shares }.
has_as_a_whole = tiene { $share } en total.
tree_next_words = El árbol de palabras siguientes
what_might_it_write = ¿Qué podría escribir?
open_a_rule_file = Abre un rule.json para evaluarlo y aplicarlo aquí
