### The Decisions page's guide: what a mistake costs, and a remark on the measure and the rule that suit that.
### `measure` names one that rules are not tuned for.

labels =
    .cost = Cada etiqueta errónea cuesta lo mismo
    .remark = ½ es lo mejor solo si las probabilidades están calibradas. Con etiquetas raras, no predecir nada también da buen resultado.

prices =
    .cost = Una omisión y una falsa alarma no cuestan lo mismo
    .measure = Su costo medio
    .remark = Comprueba primero la calibración.

whole =
    .cost = Un solo error arruina toda la respuesta
    .remark = Solo un modelo conjunto puede hallar el conjunto más probable. Un umbral es la segunda mejor opción.

rows =
    .cost = La respuesta de cada fila debe estar casi toda bien
    .remark = Si eliges F1 o Jaccard como su pérdida objetivo, no necesita independencia.

common =
    .cost = Importa encontrar etiquetas, sobre todo las comunes
    .remark = Si las puntuaciones están calibradas, el mejor umbral ronda la mitad del F1 que alcanza.

rare =
    .cost = Las etiquetas raras importan tanto como las comunes
    .remark = Con pocas filas por etiqueta, suele ser mejor un único umbral compartido.

top =
    .cost = Alguien lee el principio de una lista
    .measure = Precisión en k
    .remark = Solo importa el orden, y el mejor es el de las probabilidades de cada etiqueta.
