### How each base learner predicts, by its id.

logistic =
    .name = Regresión logística
    .idea = La regresión logística traza rectas.

rules =
    .name = Ensamble de reglas
    .idea = Un ensamble de reglas construye sus regiones con cajas.

knn =
    .name = Vecinos más cercanos
    .idea = El método de los vecinos más cercanos copia las fotos que quedan cerca.

svm =
    .name = Máquina de vectores soporte
    .idea = Una SVM traza la recta que deja el mayor margen hasta las fotos.

forest =
    .name = Bosque aleatorio
    .idea = Un bosque aleatorio hace votar a muchos árboles de decisión.
