### The name and the meaning of each decision rule, by its id.

none =
    .name = Sin etiquetas
    .means = Esta línea base no predice ninguna etiqueta para ninguna fila.

commonest =
    .name = Conjunto más común
    .means = Esta línea base predice para todas las filas la respuesta verdadera más común.

half =
    .name = Más de ½
    .means = Toma todas las etiquetas cuya probabilidad supera ½. Si las probabilidades son correctas, es la mejor regla para la pérdida de Hamming.

at-least-one =
    .name = Al menos una
    .means = Toma todas las etiquetas que superan ½, y siempre la de mayor puntuación.

top-k =
    .name = Top k
    .means = Toma las k etiquetas de mayor puntuación. En un empate gana la etiqueta anterior.

threshold =
    .name = Tu umbral
    .means = Toma todas las etiquetas que superan el umbral que tú fijas.

tuned =
    .name = Umbral optimizado
    .means = Busca, con filas etiquetadas, el umbral único que es mejor para tu medida.

tuned-per-label =
    .name = Umbral por etiqueta
    .means = Busca, con filas etiquetadas, el mejor umbral para el F1 de cada etiqueta. Una etiqueta rara tiene pocas filas con las que optimizarlo.

expected-f1 =
    .name = F1 esperado
    .means = En cada fila toma las primeras etiquetas cuyo F1 esperado es el mayor. Confía en las probabilidades y trata las etiquetas como independientes.

costs =
    .name = Tus costos
    .means = Su umbral es el costo de una falsa alarma dividido entre la suma de ambos costos. Confía en las probabilidades.

precision-floor =
    .name = Precisión mínima
    .means = Cada etiqueta recibe el umbral más bajo con el que su precisión se mantiene por encima de tu nivel, con la confianza que fijes. Si las filas no permiten demostrarlo para una etiqueta, esta nunca se predice.
