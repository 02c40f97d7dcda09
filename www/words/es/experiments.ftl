### The Experiments page.

curve_each_method_table = Una curva por método. Sus cifras están en la tabla de resultados.
subset_loss = Pérdida 0/1 de subconjunto
the_best_possible = lo mejor posible
both_counts_at_once = Ambos recuentos a la vez
both_losses_at_count = Ambas pérdidas con { $count } { $count ->
        [one] etiqueta
       *[other] etiquetas
    }
lower_left_better_all = Abajo a la izquierda es mejor. En todos los gráficos de esta página, las barras abarcan tres errores estándar a cada lado.
best = Mejor
angle_in_degrees = Ángulo en grados
labels_group_k = Etiquetas por grupo, k
chains_that_vote = Cadenas que votan
number_of_labels = Número de etiquetas
three_standard_errors = tres errores estándar
waiting = En espera
stopped = Detenido
what_was_claimed_what = Qué se afirmó y qué encuentra esta ejecución
verdicts_come_when_all = Los veredictos llegarán cuando terminen todas las repeticiones.
run_not_possible = Esta ejecución no es posible.
your_browser_running_experiment = Tu navegador está ejecutando el experimento…
the_run_was_stopped = La ejecución se detuvo.
run_tests_none_claims = Esta ejecución no pone a prueba ninguna de las afirmaciones.
run_your_browser_confirms = La ejecución en tu navegador confirma { $holding } de { $tested } { $tested ->
        [one] afirmación
       *[other] afirmaciones
    }.
holds = Se cumple
too_close_to_call = No concluyente
does_not_hold = No se cumple
not_tested = Sin comprobar
holding_all_checks_hold = Comprobaciones que se cumplen: { $holding } de { $all }
needs_other_methods_other = Esto requiere otros métodos, otros números de etiquetas o más repeticiones.
verdict_at_place_value = { $verdict }. Para { $place }, el valor es { $value }.
new_samples = Nuevas muestras
the_talk = la charla
the_paper = el artículo
as_source_there_models = Como en { $source }, hay { $models } modelos, cada uno con { $sets } conjuntos de entrenamiento de { $points } puntos. Cada modelo se optimiza y se prueba con 10 000 puntos.
as_source_there_points = Como en { $source }, hay { $points } puntos de entrenamiento. Hay { $repetitions } repeticiones y 10 000 puntos de prueba.
as_source_there_count = Como en { $source }, hay { $count } etiquetas.
setting_now_place_then = { $setting } { $now } en lugar de { $then }
departs_from_source_protocol = Esto se aparta del protocolo que sigue { $source }: { $changes }.
this_cannot_run_reason = Esto no se puede ejecutar: { $reason }.
which_data_methods_tested = ¿Con qué datos se prueban los métodos?
experiment = Experimento
with_source_noise_which = Con el ruido de la fuente, que tú has cambiado:
one_training_set_with = Un conjunto de entrenamiento, con una imagen para cada una de sus primeras etiquetas
one_random_distribution_as = Una distribución aleatoria, con una barra por conjunto de etiquetas
one_random_distributions = Una de las distribuciones aleatorias
the_study_data = Los datos del estudio
angle = Ángulo
download_csv = Descargar CSV
each_is_a_mean = { $is_complete ->
        [true] Cada cifra es una media ± { $error }.
       *[false] Cada cifra es una media ± { $error }, según las repeticiones hechas hasta ahora.
    }
name_of_chains = { $name } de { $chains }
first_to_last_labels = { $first } a { $last } etiquetas
all_angles = todos los ángulos
regret_method_subset_hamming = Arrepentimiento de { $method }: subconj. 0/1 − Hamming
quantity_rises = { $quantity } sube
quantity_falls = { $quantity } baja
quantity_within_margin = { $quantity } dentro de ±{ $margin }
