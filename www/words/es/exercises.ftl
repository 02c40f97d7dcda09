### The exercises, their solutions, and the page for a class.

list_more_than_1 = La lista tiene más de 1000 estudiantes. Divídela.
line_more_than_most = La línea { $line } tiene más de { $most } caracteres. Pon a cada estudiante en su propia línea.
lines_first_line_both = Las líneas { $first } y { $line } dicen «{ $name }», y recibirían los mismos números. Añade una inicial o un número a una de ellas.
model_was_tested_some = Se probó un modelo con algunas fotos. El F1 es 2 × aciertos / (2 × aciertos + falsas alarmas + omisiones).
tag = Etiqueta
what_f1_tree = ¿Cuál es el F1 de árbol?
counts_hits_only_once = Así cuentas los aciertos una sola vez, lo que da el índice de Jaccard.
precision_which_leaves_out = Esa es su precisión, que no tiene en cuenta las omisiones.
recall_which_leaves_out = Esa es su exhaustividad, que no tiene en cuenta las falsas alarmas.
what_macro_f1 = ¿Cuál es el macro-F1?
pools_counts_which_micro = Así juntas las cantidades, lo que da el micro-F1. Calcula la media de los tres valores de F1.
their_sum_divide_by = Esa es su suma. Divide entre 3.
what_micro_f1 = ¿Cuál es el micro-F1?
mean_over_tags_which = Esa es la media de las etiquetas, es decir, el macro-F1. Suma primero cada columna.
counts_hits_only_once_sentence = Así cuentas los aciertos una sola vez.
tag_f1_sum_value = Para { $tag }, F1 = { $sum } = { $value }.
macro_f1_their_mean = El macro-F1 es su media, { $mean }. La etiqueta rara cuenta tanto como la común.
micro_f1_pools_counts = El micro-F1 junta las cantidades: { $sum } = { $value }. En él domina la etiqueta común.
compare_two_trained_model = Compara los dos en un modelo entrenado
chain_step = De los { $left } etiquetadores que { $label ->
        [0] respondieron
       *[other] coinciden con ella hasta ahora
    }, { $saying_it } { $saying_it ->
        [one] dice
       *[other] dicen
    } { $tag }, así que la cadena dice que { $is_taken ->
        [true] sí
       *[false] no
    }.
gives_greedy_but_commonest = Eso da { $greedy }. Pero la respuesta más común es { $mode }.
chain_knows_exactly_decides = Una cadena la conoce con exactitud. Decide sol, luego barco y luego árbol, y cada vez toma el valor más probable, dadas sus decisiones anteriores.
chain_first_decides_whether = La cadena decide primero si hay sol. Dada su decisión, ¿cuál es la probabilidad de barco?
probability_both_together_divide = Esa es la probabilidad de ambas cosas a la vez. Divide entre la de la primera decisión.
ignores_first_choice_count = Así ignoras la primera decisión. Cuenta solo a los etiquetadores que coinciden con ella.
probability_no_boat = Esa es la probabilidad de que no haya barco.
what_does_chain_predict = ¿Qué predice la cadena?
mode_chain_never_looks = Esa es la moda. La cadena nunca mira hacia delante y nunca vuelve atrás.
decides_each_tag_alone = Así decides cada etiqueta por separado. La cadena solo cuenta a los etiquetadores que coinciden con ella hasta ese momento.
which_prediction_best_subset = ¿Qué predicción es la mejor para la pérdida 0/1 de subconjunto?
where_greedy_walk_ends = Ahí termina el camino voraz. Compara las respuestas completas.
see_tree_your_table = Mira el árbol de tu tabla
model_gives_these_probabilities = Un modelo da estas probabilidades para una foto. En cada etiqueta, una falsa alarma cuesta { $alarm } y una omisión cuesta { $miss }.
above_which_probability_should = ¿Por encima de qué probabilidad debes predecir una etiqueta?
costs_wrong_way_round = Los costos están al revés. Cuanto más cara es una omisión, más bajo es el umbral.
those_odds_divide_by = Esa es la razón entre los costos. Divide entre la suma de ambos.
one_half_right_only = Un medio solo es correcto si los dos errores cuestan lo mismo.
which_tags_do_you = ¿Qué etiquetas predices?
cuts_at_one_half = Así cortas en un medio. Usa el umbral que sale de los costos.
costs_wrong_way_round_sentence = Así tomas los costos al revés.
what_expected_cost_prediction = ¿Cuál es el costo esperado de esa predicción, sumando todas las etiquetas?
mean_tag_add_them = Esa es la media por etiqueta. Suma los costos.
saying_yes_costs_1 = Decir que sí cuesta (1 − p) × { $alarm } en promedio, y decir que no, p × { $miss }. Se igualan en p = { $alarm } / ({ $alarm } + { $miss }) = { $threshold }.
tags_above_give_answer = Las etiquetas que superan ese valor dan { $answer }.
each_tag_risks_only = En cada etiqueta solo te arriesgas a uno de los dos errores: { $sum } = { $total }.
see_what_your_costs = Mira el efecto de tus costos en un modelo entrenado
test_of_independence = { $place }, P(sol) × P(barco) = { $sun } × { $boat } = { $product }, y P(ambas) = { $both }: { $is_independent ->
        [true] es lo mismo, así que son independientes
       *[false] no es lo mismo, así que son dependientes
    }.
there_two_photos_b = Hay dos fotos, A y B, igual de probables. Para cada una, { $taggers } etiquetadores dicen si muestra sol y si muestra barco.
over_both_photos_what = En el total de las dos fotos, ¿cuál es la probabilidad de sol y barco a la vez?
adds_two_photos_each = Así sumas las dos fotos. Cada una tiene probabilidad un medio, así que calcula su media.
multiplies_marginals_which_holds = Así multiplicas las marginales, lo que solo vale para etiquetas independientes.
tags_marginally_dependent = ¿Son marginalmente dependientes las etiquetas?
pool_both_photos_first = Junta primero las dos fotos. Luego compara la probabilidad de ambas etiquetas con el producto de sus marginales.
they_conditionally_dependent_within = ¿Son condicionalmente dependientes, es decir, dependientes dentro de la foto A o dentro de la foto B?
test_each_photo_own = Comprueba cada foto por separado. Lo que valga para la tabla que junta las dos no dice nada al respecto.
over_both_photos = En el total de las dos fotos
on_photo_a = En la foto A
on_photo_b = En la foto B
see_your_two_photos = Mira tus dos fotos y su mezcla
total_taggers_each_give = Cada uno de { $total } etiquetadores da una de estas tres respuestas para una foto. Repártelos de modo que { $answer } sea la única predicción óptima para la pérdida 0/1 de subconjunto, pero no sea óptima para la pérdida de Hamming.
taggers = Etiquetadores
how_many_taggers_give = ¿Cuántos etiquetadores dan cada respuesta? Escribe tres números en el orden de la tabla, separados por espacios.
which_prediction_then_best = ¿Qué predicción es entonces la mejor para la pérdida de Hamming?
mode_which_you_just = Esa es la moda, a la que acabas de hacer perder. Toma la mayoría en cada etiqueta.
first_answer_must_commonest = La primera respuesta debe ser la más común. Pero si la diera la mitad de los etiquetadores, también tendría mayoría en cada etiqueta.
so_give_most_but = Así que dale más que a las otras, pero menos de la mitad: por ejemplo, { $a }, { $b } y { $c }.
any_two_groups_then = Entonces dos grupos cualesquiera suman más votos que el tercero, así que cada etiqueta queda como en dos de las tres respuestas: { $answer }.
try_your_own_numbers = Prueba tus propios números en la tabla
not_divided = Así cuentas las etiquetas erróneas. La pérdida de Hamming es su proporción, así que divide entre 3.
what_probability_truth_tag = ¿Cuál es la probabilidad de que la respuesta verdadera incluya la etiqueta { $tag }?
number_taggers_divide_by = Ese es el número de etiquetadores. Divide entre el total.
probability_tag_alone_add = Esa es la probabilidad de esta etiqueta sola. Suma todas las respuestas que la incluyen.
probability_absent = Esa es la probabilidad de que no esté.
which_prediction_best_hamming = ¿Qué predicción es la mejor para la pérdida de Hamming?
commonest_whole_answer_hamming = Esa es la respuesta completa más común. La pérdida de Hamming decide cada etiqueta por separado.
majority_each_tag_loss = Esa es la mayoría en cada etiqueta. Esta pérdida solo cuenta respuestas completas, así que toma la más común.
saying_taggers_say_tag = { $saying_it } de los { $taggers } etiquetadores { $saying_it ->
        [one] dice
       *[other] dicen
    } { $tag }, es decir, { $share }.
marginals_hamming_loss_takes = Las marginales son { $marginals }. La pérdida de Hamming toma cada etiqueta que supera 0,5, y en 0,5 admite ambas opciones: { $answer }.
subset_loss_takes_commonest = La pérdida 0/1 de subconjunto toma la respuesta completa más común: { $answer }.
see_every_loss_choice = Mira qué elige cada pérdida con tu tabla
you_predict_answer = Predices { $answer }.
what_your_risk_under = ¿Cuál es tu riesgo con la pérdida de Hamming, es decir, la proporción esperada de etiquetas en las que fallas?
share_tags_you_get = Esa es la proporción de etiquetas que aciertas.
treats_every_row_alike = Así tratas todas las filas por igual. Pondera cada una por sus etiquetadores.
what_your_risk_under_subset = ¿Cuál es tu riesgo con la pérdida 0/1 de subconjunto?
probability_being_wholly_right = Esa es la probabilidad de acertar del todo. La pérdida es el resto.
hamming_risk_here_one = Ese es el riesgo de Hamming. Aquí una etiqueta errónea cuesta lo mismo que tres.
count_each_row_wrong = Cuenta las etiquetas erróneas de cada fila y pondérala por sus etiquetadores: { $sum } = { $risk }.
only_agreeing_taggers_give = Solo { $agreeing } de los { $taggers } { $agreeing ->
        [one] da
       *[other] dan
    } exactamente tu respuesta, así que el riesgo 0/1 de subconjunto es 1 − { $agreeing }/{ $taggers } = { $risk }.
see_sum_term_by = Mira la suma, término a término
only_risk = Ese es su riesgo. El arrepentimiento es lo que queda al restarle el menor riesgo posible.
least_possible_risk_regret = Ese es el menor riesgo posible. El arrepentimiento es cuánto lo supera el de esta predicción.
regret_how_far_prediction = El arrepentimiento es cuánto supera el riesgo de una predicción al menor posible.
you_predict_what_best = Predices lo mejor para la pérdida de Hamming, pero te evalúan con la pérdida 0/1 de subconjunto. ¿Cuál es tu arrepentimiento?
you_predict_what_best_subset = Predices lo mejor para la pérdida 0/1 de subconjunto, pero te evalúan con la pérdida de Hamming. ¿Cuál es tu arrepentimiento?
marginals_so_hamming_loss = Las marginales son { $marginals }, así que la pérdida de Hamming elige { $by_tag }. La respuesta más común es { $mode }.
their_subset_risks_first = Sus riesgos 0/1 de subconjunto son { $first } y { $second }, así que la primera tiene un arrepentimiento de { $regret }.
their_hamming_risks_first = Sus riesgos de Hamming son { $first_sum } = { $first } y { $second_sum } = { $second }, así que la segunda tiene un arrepentimiento de { $regret }.
see_every_regret_your = Mira todos los arrepentimientos de tu tabla
subset_loss = Pérdida de subconjunto
hamming_loss_suits_project = La pérdida de Hamming conviene a un proyecto en el que cada etiqueta errónea cuesta lo mismo, tanto si sobra como si falta.
subset_loss_suits_project = La pérdida de subconjunto conviene a un proyecto en el que una sola etiqueta errónea arruina toda la respuesta.
micro_f1_suits_project = El micro-F1 conviene a un proyecto en el que las etiquetas son raras y cada una que se encuentra vale lo mismo.
macro_f1_suits_project = El macro-F1 conviene a un proyecto en el que un tipo raro de etiqueta importa tanto como uno común.
shop_fills_eight_tick = Una tienda rellena ocho casillas por producto. Un empleado corrige una a una las casillas erróneas, y tarda diez segundos en cada una.
building_six_heaters_each = Un edificio tiene seis calefactores, cada uno encendido o apagado. Cada calefactor mal puesto cuesta lo mismo durante esa hora.
pupil_ticks_ten_statements = Un alumno marca diez afirmaciones como verdaderas o falsas con ayuda de un programa. Cada marca errónea resta un punto.
farm_sprays_each_twelve = Una granja decide si fumiga o no cada uno de sus doce campos. Fumigar sin necesidad cuesta lo mismo que no fumigar cuando hacía falta.
bank_acts_message_without = Un banco solo tramita un mensaje sin intervención humana si todas sus intenciones son correctas. Cualquier otro mensaje se procesa de nuevo desde el principio.
robot_packs_parts_order = Un robot embala las piezas de un pedido. Si en una caja sobra o falta alguna pieza, se devuelve entera.
tax_form_five_boxes = Un formulario de impuestos tiene cinco casillas. La oficina lo rechaza a menos que todas estén bien.
program_picks_cables_repair = Un programa elige los cables para una visita de reparación. Si algún cable es incorrecto o falta, se pierde toda la visita.
library_gives_each_article = Una biblioteca asigna a cada artículo unas tres de sus 5000 palabras clave. Cada palabra clave correcta atrae tantos lectores como cualquier otra.
photo_site_2_000 = Un sitio de fotos tiene 2000 etiquetas, y a cada foto le corresponden unas cuatro. Quiere encontrar todas las que pueda, con pocas falsas.
job_board_marks_each = Un portal de empleo marca cada anuncio con unas pocas de sus 3000 habilidades. Cobra por cada habilidad correcta, sea cual sea.
news_site_links_each = Un sitio de noticias vincula cada noticia con unos dos de sus 10 000 lugares. Todos los vínculos correctos valen igual, y los falsos molestan a los lectores.
clinic_codes_notes_40 = Una clínica codifica sus notas según 40 enfermedades. Cada enfermedad tiene su propio equipo, y hay que atender igual de bien a los equipos de las raras.
survey_finds_30_kinds = Un estudio busca 30 especies de aves en grabaciones. Su informe dedica una página a cada especie, por poco que cante.
help_desk_detects_25 = Un servicio de asistencia detecta 25 idiomas en su correo. Ha prometido atender los idiomas minoritarios tan bien como los mayoritarios.
factory_looks_15_kinds = Una fábrica busca 15 tipos de defecto. Su inspector califica cada tipo por separado, y los tipos raros cuentan igual.
which_measure_suits_project = ¿Qué medida conviene al proyecto { $letter }?
each_project_needs_measure = Cada proyecto necesita una de estas medidas: { $measures }. Parte de lo que cuesta un error.
project = Proyecto
what_it_does = Qué hace
project_letter_reason = Proyecto { $letter }: { $reason }
see_which_measure_rule = Mira qué medida y qué regla convienen a cada tipo de costo
marginals_and_modes = Marginales y modas
find_best_prediction_each = Encuentra la mejor predicción para cada una de dos pérdidas.
risk_prediction = El riesgo de una predicción
work_out_expected_loss = Calcula una pérdida esperada.
price_wrong_loss = El precio de la pérdida equivocada
work_out_what_one = Calcula cuánto pierde la mejor predicción para una pérdida cuando se evalúa con la otra.
the_greedy_chain = La cadena voraz
walk_down_chain_see = Recorre una cadena y mira cómo se le escapa la moda.
two_kinds_of_dependence = Dos tipos de dependencia
tell_marginal_from_conditional = Distingue la dependencia marginal de la condicional.
micro_and_macro_averages = Promedios micro y macro
see_how_much_rare = Mira cuánto cuenta una etiqueta rara en cada uno.
a_threshold_from_costs = Un umbral a partir de los costos
turn_costs_two_mistakes = Convierte los costos de dos errores en una decisión.
make_two_losses_disagree = Haz que dos pérdidas discrepen
build_distribution_which_no = Construye una distribución en la que ninguna predicción sea la mejor para ambas.
a_vote_over_samples = Una votación entre muestras
turn_language_model_samples = Convierte las muestras de un modelo de lenguaje en una sola respuesta, de dos maneras.
choose_the_measure = Elige la medida
decide_how_mistakes_project = Decide cómo deben contarse los errores de un proyecto.
taggers_each_say_which = { $taggers } etiquetadores dicen qué muestra una foto, entre sol, barco y árbol. Sus respuestas son la distribución de la verdad. { $more }
tag_has_votes = { $tag } tiene { $votes }
you_ask_language_model = Preguntas { $total } veces a un modelo de lenguaje qué muestra una foto, entre sol, barco y árbol. Estas son sus muestras.
sample = Muestra
you_charged_each_wrong = Te cobran por cada etiqueta errónea. ¿Qué respuesta das?
commonest_whole_answer_count = Esa es la respuesta completa más común. Cuenta los votos de cada etiqueta.
you_paid_only_exactly = Solo te pagan por una respuesta exacta. ¿Cuál das?
vote_by_tag_count = Esa es la votación por etiqueta. Cuenta las respuestas completas.
only_first_sample_count = Esa es solo la primera muestra. Cuéntalas todas.
what_share_samples_exactly = ¿Qué proporción de las muestras coincide exactamente con tu respuesta a la primera pregunta?
share_commonest_answer = Esa es la proporción de la respuesta más común.
total_votes_tag_needs = De los { $total } votos, { $votes }. Una etiqueta necesita más de la mitad, lo que da { $answer }.
commonest_whole_answer_with = La respuesta completa más común es { $answer }, con { $count } muestras.
vote_by_tag_count_total = La votación por etiqueta coincide con { $count } de las { $total } muestras, es decir, { $share }. Quien hace una votación ya ha elegido una pérdida.
see_samples_counted_both = Mira las muestras contadas de las dos maneras
write_set_as_digits = Escribe un conjunto con dígitos: 101 es sol y árbol. Si hay varios igual de buenos, vale cualquiera.
two_decimal_places_enough = Bastan dos decimales.
write_number_such_as = Escribe un número, como 0,35, 0.35 o 7/20.
write_digit_each_tag = Escribe un dígito por etiqueta, como 101, o nombres, como sol + árbol.
choose_yes_or_no = Elige sí o no.
choose_one_from_list = Elige una opción de la lista.
write_three_whole_numbers = Escribe tres números enteros, como 2 5 3.
close_round_nearest_two = Estás cerca. Redondea a dos decimales o escribe una fracción.
they_do_not_add = No suman el número de etiquetadores.
first_answer_must_commoner = La primera respuesta debe ser más común que cada una de las otras.
once_half_taggers_give = En cuanto la mitad de los etiquetadores da la primera respuesta, esta también es óptima para la pérdida de Hamming.
and = y
write_number_as_decimal = Escribe el número en forma decimal, como 0,35 o 0.35, sin nada más en la casilla.
back_to_the_list = Volver a la lista
each_student_sheet_starts = La hoja de cada estudiante empieza en una página nueva.
all_exercises = Todos los ejercicios
homework_for_a_class = Tareas para una clase
site_cannot_keep_answers = Este sitio no puede mantener las respuestas en secreto: quien escriba el nombre de un estudiante verá la solución paso a paso. Para trabajos con nota, usa el banco de Moodle o el papel.
class_list = Lista de la clase
name_or_number_each = Un nombre o un número por línea, sin encabezado. La lista nunca sale de esta pestaña y se borra cuando la cierras.
secret_word = Palabra secreta
graded_work_changes_everybody = Es para trabajos con nota. Cambia los números de todos, de modo que el nombre ya no basta para encontrarlos. Déjala vacía si los estudiantes van a comprobar aquí sus hojas.
students_exercises_each = { $students } { $students ->
        [one] estudiante
       *[other] estudiantes
    }, con { $exercises } { $exercises ->
        [one] ejercicio
       *[other] ejercicios
    } por persona.
first_name_all_line = El primer nombre es «{ $name }». Toda la línea cuenta como nombre.
sheets_to_print = Hojas para imprimir
# Answer key.
key = Soluciones
key_as_csv = Soluciones en CSV
moodle_question_bank = Banco de preguntas de Moodle
practice_one_link_serves = Para practicar, un solo enlace sirve para toda la clase:
moodle_import_bank_as = En Moodle, importa el banco como «Formato Moodle XML». Cada ejercicio se convierte en una categoría: añade al cuestionario una pregunta aleatoria de cada una.
there_is_no_exercise = No existe el ejercicio «{ $slug }».
can_you_count_mistakes = ¿Sabes contar los errores sin ayuda?
try_with_pencil_paper = Inténtalo con lápiz y papel.
your_name_decides_your = Tu nombre decide tus números, y esta página comprueba cada una de tus respuestas.
start_with_first_exercise = Empezar por el primer ejercicio
teachers_can_set_them = Los docentes pueden { $set_them }.
set_them_class = asignarlos a una clase
right = ✓ Correcto.
not_yet_hint = ✕ Todavía no. { $hint }
go_through_again_or = Repásalo o mira la solución paso a paso.
no_answer_yet = Aún sin respuesta.
the_given_numbers = Los datos del ejercicio
check_your_answers_open = Para comprobar tus respuestas, abre { $online } y escribe tu nombre tal como aparece arriba.
exercise_number_of_all = Ejercicio { $number } de { $all }
its_lesson = Su lección
your_name = Tu nombre
decides_your_numbers_spell = Decide tus números. Escríbelo como en la lista de la clase y pulsa Enter.
your_name_given_you = Tu nombre te ha dado números nuevos. Si lo borras, volverán tus respuestas anteriores.
check = Comprobar
worked_solution = Solución paso a paso
next_exercise = Siguiente ejercicio
