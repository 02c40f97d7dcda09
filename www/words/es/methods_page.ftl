### The Methods page.

mix_1 = mezcla 1
mix_2 = mezcla 2
worse_so_wider_gap = peor: más margen
cut_off = corte
fewest_tags_wrong = Para fallar en menos etiquetas
learn_tag_by_tag = Aprende etiqueta por etiqueta
fewest_answers_wrong = Para fallar en menos respuestas
learn_whole_answers = Aprende respuestas completas
five_methods_start_with = Cinco métodos para empezar
for_losses = para { $losses }
all_count_methods_by = Los { $count } métodos, según lo que estiman
below_m_number_tags = Abajo, m es el número de etiquetas, x es la entrada y § es una sección del artículo.
scene_link = { $wins ->
        [true] Un punto fuerte
       *[false] Un punto débil
    }{ $of_method } en el simulador
of_method = de { $method }
a_strength = Un punto fuerte
a_weakness = Un punto débil
base_learners = Clasificadores base
many_methods_split_task = Muchos métodos dividen la tarea en preguntas sueltas y encargan cada una a uno de estos. Los enlaces los prueban con XOR.
which_method_should_you = ¿Con qué método conviene empezar?
method_learns_either_each = Un método aprende cada etiqueta o aprende respuestas completas. Elige el tipo que corresponda a los errores que te salen caros.
marginal = Marginal
conditional = Condicional
see_playground = Verlo en el simulador
the_paper_table_1 = La tabla 1 del artículo
other_approaches_classed_by = Otros enfoques, clasificados por nosotros
which_kind_dependence_does = ¿Qué tipo de dependencia usa cada método?
br_stacking_suit_any = BR y el apilamiento sirven para cualquier pérdida que evalúe las etiquetas una a una, y las ordenan por su probabilidad. La pérdida objetivo es la que tú eliges: un método que estima la probabilidad de cada conjunto de etiquetas puede buscar la mejor predicción para esa pérdida. Una raya significa que el artículo no lo dice.
any_target_loss = Cualquier pérdida objetivo
loss_defined_by_kernel = Una pérdida definida por su kernel
a_covering_loss = Una pérdida de recubrimiento
no_loss_in_particular = Ninguna pérdida en particular
any_base_learner = Cualquier clasificador base.
linear_model_own = Un modelo lineal propio.
decision_stumps_own = Tocones de decisión propios.
neural_network_own = Una red neuronal propia.
the_training_rows_themselves = Las propias filas de entrenamiento.
logistic_regression = regresión logística
rules = reglas
an_rbf_svm = una SVM RBF
a_linear_svm = una SVM lineal
a_forest = un bosque
br_on_svm = BR con SVM
br_on_rules = BR con reglas
lp_on_svm_odds = LP con prob. SVM
lp_for_hamming = LP para Hamming
lp_on_svm = LP con SVM
