digits-row = { $in_place } en su lugar, { $out_of_place } en otro
digits-key = Cifra { $digit }
digits-rub-out = Borrar una cifra
digits-play-row = Jugar este código
digits-notes = Mis notas
digits-close-notes = Cerrar mis notas
digits-ordinal =
    { $place ->
        [1] 1.º
        [2] 2.º
        [3] 3.º
       *[other] { $place }.º
    }
digits-mark-place = Notas del lugar { $place }
digits-unmarked = { $digit } en el lugar { $place }: sin marca
digits-crossed = { $digit } en el lugar { $place }: tachado
digits-ticked = { $digit } en el lugar { $place }: confirmado
fox-could-be-here = podría estar aquí
fox-could-be-next = huellas: adónde podría correr
toll-key = un fallo cuesta el precio de abajo
toll-paid = monedas pagadas: { $count }
toll-price = precio: { $price }
