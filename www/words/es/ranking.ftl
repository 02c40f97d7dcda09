### The measures of a ranking on the Decisions page, each with its convention.

precision_at_1 = Con qué frecuencia es verdadera la primera etiqueta, en todas las filas.
precision_at_k = La proporción de verdaderas entre las k primeras, en todas las filas. En un empate gana la etiqueta anterior.

average_precision =
    .name = Precisión media
    .convention = La precisión hasta cada etiqueta verdadera de una fila, en las filas que tienen alguna.

coverage =
    .name = Cobertura
    .convention = La posición de la última etiqueta verdadera, desde 0, en las filas que tienen alguna. Menos es mejor.

macro_auc =
    .name = Macro-AUC
    .convention = Con qué frecuencia una fila con la etiqueta puntúa más que una sin ella, en las etiquetas que tienen filas de ambos tipos. El azar da ½.

brier =
    .name = Puntuación de Brier
    .convention = El error cuadrático medio de una probabilidad, en todas las celdas. Menos es mejor.
